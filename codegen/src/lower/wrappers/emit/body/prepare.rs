//! The statements before the call.

use super::Body;
use crate::lower::spell;
use crate::lower::wrappers::plan::{
    Argument, Input, Length, Output, Pass, Pointee, Position, Room,
};
use crate::model::{Function, StatedSize};
use crate::names;

impl Body<'_, '_> {
    pub(super) fn prepare(&mut self) {
        let plan = self.plan;
        // Lengths are taken first, while the names still mean what the caller gave.
        for argument in &plan.arguments {
            match &argument.pass {
                Pass::Length(length) if !plan[length.of].is_queried() => {
                    self.declare_length(argument, length);
                }
                _ => {}
            }
        }
        for position in plan.positions() {
            match &plan[position].pass {
                Pass::Input(input) => self.convert(&plan[position], input),
                Pass::Output(output) => self.make_room(position, output),
                _ => {}
            }
        }
    }

    /// The function's and the argument's names, for an error about that argument.
    pub(super) fn culprit(&self, argument: &Argument<'_>) -> String {
        format!("\"{}\", \"{}\"", self.plan.function.name, argument.name)
    }

    fn declare_length(&mut self, argument: &Argument<'_>, length: &Length) {
        let list = &self.plan[length.of];
        let len = if length.in_bytes {
            format!("size_of_val({})", list.name)
        } else {
            self.measure(list)
        };
        for &other in &length.shared_with {
            let other = &self.plan[other];
            let (name, culprit) = (&other.name, self.culprit(other));
            let same = format!("call::same_len({culprit}, {len}, {name}.len())?;");
            self.push(match other.pass {
                Pass::Input(Input::Slice { optional: true, .. }) => {
                    format!("if let Some({name}) = &{name} {{ {same} }}")
                }
                _ => same,
            });
        }
        let binding = if length.by_pointer { "let mut" } else { "let" };
        let value = if length.may_overflow {
            format!("call::count({}, {len})?", self.culprit(list))
        } else {
            len
        };
        self.push(format!("{binding} {} = {value};", argument.name));
    }

    /// An expression for the length of `list`, after any statement that makes it a slice.
    fn measure(&mut self, list: &Argument<'_>) -> String {
        let name = &list.name;
        match list.pass {
            Pass::Output(Output::Text(room)) => return size_of(room),
            Pass::Input(Input::Slice { optional: true, .. }) => {
                return format!("{name}.as_ref().map_or(0, |list| list.len())");
            }
            Pass::Input(Input::Memory {
                counts_elements: false,
                ..
            }) => return format!("size_of_val({name})"),
            Pass::Input(Input::Bytes) => self.push(format!("let {name} = {name}.as_ref();")),
            Pass::Input(Input::Image { .. }) => self.terminate_image(name),
            _ => {}
        }
        format!("{name}.len()")
    }

    fn terminate_image(&mut self, name: &str) {
        self.push(format!("let {name} = call::image({name}.as_ref());"));
    }

    fn stamp(&mut self, name: &str, value: &Pointee<'_>) {
        if let Some(stamp) = &value.stamp {
            let field = names::identifier(stamp.field);
            let version = spell::path(stamp.constant, stamp.place);
            self.push(format!("{name}.{field} = {version};"));
        }
        if let Some(size) = value.size {
            self.push(set_size(name, size));
        }
    }

    fn convert(&mut self, argument: &Argument<'_>, input: &Input<'_>) {
        let (name, culprit) = (&argument.name, self.culprit(argument));
        let conversion = match input {
            Input::Reference { to, optional, .. } => {
                if to.is_copied && *optional {
                    self.push(format!("let mut {name} = {name}.copied();"));
                } else if to.is_copied {
                    self.push(format!("let mut {name} = *{name};"));
                }
                match to.size {
                    Some(size) if *optional => {
                        if !to.is_copied {
                            self.push(format!("let mut {name} = {name};"));
                        }
                        let set = set_size(name, size);
                        self.push(format!("if let Some({name}) = &mut {name} {{ {set} }}"));
                    }
                    _ => self.stamp(name, to),
                }
                return;
            }
            Input::Image { .. } if argument.precaution.is_some() => return,
            Input::Image { has_length: false } => return self.terminate_image(name),
            Input::Text { optional: false } => format!("text({culprit}, {name})"),
            Input::Text { optional: true } => format!("optional_text({culprit}, {name})"),
            Input::Path { optional: false } => format!("path({culprit}, {name}.as_ref())"),
            Input::Path { optional: true } => format!("optional_path({culprit}, {name})"),
            Input::Texts => format!("Texts::new({culprit}, {name})"),
            _ => return,
        };
        self.push(format!("let {name} = call::{conversion}?;"));
    }

    fn make_room(&mut self, position: Position, output: &Output<'_>) {
        let (api, name) = (self.api, &self.plan[position].name);
        let start = match output {
            Output::Value(value) => spell::zero(api, &value.ty),
            Output::ByteArray { len } => format!("[0u8; {len}]"),
            Output::Array { element, len } => format!("[{}; {len}]", spell::zero(api, element)),
            Output::KeptText => "ptr::null()".into(),
            // A byte more than the library is told of, since some write their NUL past that size.
            Output::Text(room) => format!("vec![0u8; {} + 1]", size_of(*room)),
            Output::QueriedText if self.plan.starts_with_room() => "vec![0u8]".into(),
            Output::QueriedText => "Vec::<u8>::new()".into(),
            Output::QueriedList { .. } if self.plan.starts_with_room() => {
                "unsafe { call::zeroed_vec(1) }".into()
            }
            Output::QueriedList { .. } => "Vec::new()".into(),
            Output::SizedText { size } | Output::SizedBytes { size } => {
                self.ask_size(position, size);
                "vec![0u8; needed + 1]".into()
            }
            Output::SizedList { element, size } => {
                self.ask_size(position, size);
                format!("vec![{}; needed]", spell::zero(api, element))
            }
            // A step of 0 gives no room and a null pointer, which the library refuses.
            Output::DividedList {
                element,
                total,
                step,
            } => {
                let (total, step) = (&self.plan[*total].name, &self.plan[*step].name);
                self.push(format!(
                    "let needed = {total}.checked_next_multiple_of({step}).map_or(0, |it| it / {step});"
                ));
                format!("vec![{}; needed]", spell::zero(api, element))
            }
        };
        self.push(format!("let mut {name} = {start};"));
        if let Output::Value(value) = output {
            self.stamp(name, value);
        }
    }

    /// Sets `needed` by a call of `size`, which takes the same arguments but for `output`.
    fn ask_size(&mut self, output: Position, size: &Function) {
        let mut arguments: Vec<&str> = self.plan.arguments.iter().map(|it| &*it.name).collect();
        arguments[output.0] = "&raw mut needed";
        let (name, path) = (&size.name, spell::path(&size.name, size.place));
        self.push(format!(
            "let mut needed = 0;
            check(\"{name}\", unsafe {{ {path}({}) }})?;
            let needed = call::length(needed);",
            arguments.join(", ")
        ));
    }
}

/// The statement that makes the struct `name` state its size.
fn set_size(name: &str, size: &StatedSize) -> String {
    let field = names::identifier(&size.field);
    let Some(((_, oldest), later)) = size.by_release.split_first() else {
        return format!("{name}.{field} = {};", size.newest);
    };
    let later: Vec<String> = later
        .iter()
        .map(|(since, size)| format!("({}, {}, {size})", since.major, since.minor))
        .collect();
    format!(
        "{name}.{field} = call::stated_size(&crate::library::LIBRARY, {oldest}, &[{}]);",
        later.join(", ")
    )
}

fn size_of(room: Room<'_>) -> String {
    match room {
        Room::Bytes(bytes) => bytes.to_string(),
        Room::Constant(it) => format!("{} as usize", spell::path(&it.name, it.place)),
    }
}
