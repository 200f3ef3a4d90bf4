//! The statements for each [`Precaution`], before the call and after it.

use super::Body;
use crate::lower::spell;
use crate::lower::wrappers::plan::Precaution;
use crate::names;

impl Body<'_, '_> {
    pub(super) fn take_precautions(&mut self) {
        let plan = self.plan;
        for argument in &plan.arguments {
            let name = &argument.name;
            match argument.precaution {
                Some(Precaution::AtMost(most)) => {
                    let culprit = self.culprit(argument);
                    self.push(format!("call::at_most({culprit}, {name}, {most})?;"));
                }
                Some(Precaution::KeepIf {
                    options,
                    of,
                    option,
                }) => {
                    let options = &plan[options].name;
                    let (of, option) = (spell::ty(self.api, of), names::identifier(option));
                    self.push(format!(
                        "let mut {name} = call::LentImage::new({name}, {options}.contains(&{of}::{option}));"
                    ));
                }
                Some(Precaution::FreeOnFailure { .. }) | None => {}
            }
        }
    }

    /// Whether something is freed or kept, by whether the call failed.
    pub(super) fn has_aftercare(&self) -> bool {
        let mut arguments = self.plan.arguments.iter();
        arguments.any(|it| !matches!(it.precaution, None | Some(Precaution::AtMost(_))))
    }

    pub(super) fn check_with_aftercare(&mut self, call: &str) {
        let plan = self.plan;
        let function = &plan.function.name;
        self.push(format!("let status = check(\"{function}\", {call});"));
        for argument in &plan.arguments {
            let name = &argument.name;
            match argument.precaution {
                Some(Precaution::FreeOnFailure { free, by_pointer }) => {
                    let free = spell::path(&free.name, free.place);
                    let borrow = if by_pointer { "&raw mut " } else { "" };
                    self.push(format!(
                        "if status.is_err() && !{name}.0.is_null() {{
                            let _ = unsafe {{ {free}({borrow}{name}) }};
                        }}"
                    ));
                }
                Some(Precaution::KeepIf { .. }) => {
                    self.push(format!("if status.is_ok() {{ {name}.hand_over(); }}"));
                }
                Some(Precaution::AtMost(_)) | None => {}
            }
        }
        self.push("status?;".into());
    }
}
