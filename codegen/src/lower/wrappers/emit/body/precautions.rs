//! The statements for each [`Precaution`], before the call and after it.

use super::Body;
use crate::config::TextRule;
use crate::lower::spell;
use crate::lower::wrappers::emit::has_reached;
use crate::lower::wrappers::plan::{Input, Pass, Precaution, TextCheck};
use crate::names;

impl Body<'_, '_> {
    pub(super) fn take_precautions(&mut self) {
        let plan = self.plan;
        for check in &plan.text_checks {
            self.check_text(check);
        }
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
                Some(Precaution::FreeOnFailure { .. } | Precaution::StartWithRoom) | None => {}
            }
        }
    }

    fn check_text(&mut self, check: &TextCheck) {
        let argument = &self.plan[check.argument];
        let (name, culprit) = (&argument.name, self.culprit(argument));
        let texts = match argument.pass {
            Pass::Input(Input::Texts) => name.clone(),
            _ => format!("&[{name}]"),
        };
        self.push(match &check.rule {
            TextRule::Depth => format!("call::shallow({culprit}, {texts})?;"),
            TextRule::Words(words) => {
                let words: Vec<&str> = words.iter().map(|it| &**it).collect();
                format!("call::without_words({culprit}, {texts}, &{words:?})?;")
            }
            TextRule::Number { start, least, most } => {
                let start: &str = start;
                format!("call::option_in_range({culprit}, {texts}, {start:?}, {least}, {most})?;")
            }
        });
    }

    /// Whether something is freed or kept, by whether the call failed.
    pub(super) fn has_aftercare(&self) -> bool {
        let mut arguments = self.plan.arguments.iter();
        arguments.any(|it| {
            matches!(
                it.precaution,
                Some(Precaution::FreeOnFailure { .. } | Precaution::KeepIf { .. })
            )
        })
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
                    let can_free = match plan.frees_failures_since {
                        Some(release) => format!("&& {}", has_reached(release)),
                        None => String::new(),
                    };
                    self.push(format!(
                        "if status.is_err() && !{name}.0.is_null() {can_free} {{
                            let _ = unsafe {{ {free}({borrow}{name}) }};
                        }}"
                    ));
                }
                Some(Precaution::KeepIf { .. }) => {
                    self.push(format!("if status.is_ok() {{ {name}.hand_over(); }}"));
                }
                Some(Precaution::AtMost(_) | Precaution::StartWithRoom) | None => {}
            }
        }
        self.push("status?;".into());
    }
}
