//! The statements before the call.

use super::{Body, check};
use crate::lower::rust::{Elements, Expr, Infix, Literal, Pattern, Prefix, Statement, Type};
use crate::lower::rust::{call, number, spell, variable};
use crate::lower::wrappers::emit::checked;
use crate::lower::wrappers::plan::{
    Argument, BufferSize, Input, Length, Output, Pass, Pointee, Position,
};
use crate::model::{Function, StatedSize};
use crate::names;

const ZERO_BYTE: Expr = Expr::Literal(Literal::Suffixed(0, "u8"));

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

    /// A call of `helper`, which may refuse `argument`.
    pub(super) fn checked(
        &self,
        helper: &str,
        argument: &Argument<'_>,
        rest: impl IntoIterator<Item = Expr>,
    ) -> Expr {
        checked(helper, &self.plan.function.name, &argument.name, rest).tried()
    }

    fn declare_length(&mut self, argument: &Argument<'_>, length: &Length) {
        let list = &self.plan[length.of];
        let mut len = if length.in_bytes {
            call("size_of_val", [variable(&list.name)])
        } else {
            self.measure(list)
        };
        for &other in &length.shared_with {
            let other = &self.plan[other];
            let lengths = [len.clone(), variable(&other.name).method("len", [])];
            let same = self.checked("call::same_len", other, lengths).into();
            self.push(match other.pass {
                Pass::Input(Input::Slice { optional: true, .. }) => {
                    Statement::when_some(&other.name, variable(&other.name).borrowed(false), [same])
                }
                _ => same,
            });
        }
        if length.may_overflow {
            len = self.checked("call::count", list, [len]);
        }
        let pattern = Pattern::variable(&argument.name, length.by_pointer);
        self.push(Statement::Let(pattern, len));
    }

    /// An expression for the length of `list`, after any statement that makes it a slice.
    fn measure(&mut self, list: &Argument<'_>) -> Expr {
        let name = &list.name;
        let as_ref = variable(name).method("as_ref", []);
        match list.pass {
            Pass::Output(Output::Text(room)) => return size_of(room),
            Pass::Input(Input::Slice { optional: true, .. }) => {
                let len = Expr::closure("list", variable("list").method("len", []));
                return as_ref.method("map_or", [number(0), len]);
            }
            Pass::Input(Input::Memory {
                counts_elements: false,
                ..
            }) => return call("size_of_val", [variable(name)]),
            Pass::Input(Input::Bytes) => self.push(Statement::bind(name, as_ref)),
            Pass::Input(Input::Image { .. }) => self.terminate_image(name),
            _ => {}
        }
        variable(name).method("len", [])
    }

    fn terminate_image(&mut self, name: &str) {
        let image = call("call::image", [variable(name).method("as_ref", [])]);
        self.push(Statement::bind(name, image));
    }

    /// Sets the fields in which the struct `name` states its version and its size.
    fn stamp(&mut self, name: &str, value: &Pointee<'_>) {
        if let Some(stamp) = &value.stamp {
            let field = variable(name).field(&names::identifier(stamp.field));
            let version = Expr::Path(spell::path(stamp.constant, stamp.place));
            self.push(Statement::Assign(field, version));
        }
        if let Some(size) = value.size {
            self.push(set_size(name, size));
        }
    }

    fn convert(&mut self, argument: &Argument<'_>, input: &Input<'_>) {
        let (name, value) = (&argument.name, variable(&argument.name));
        let (helper, value) = match input {
            Input::Reference { to, optional, .. } => {
                return self.prepare_reference(name, to, *optional);
            }
            Input::Image { .. } if argument.precaution.is_some() => return,
            Input::Image { has_length: false } => return self.terminate_image(name),
            Input::Text { optional: false } => ("call::text", value),
            Input::Text { optional: true } => ("call::optional_text", value),
            Input::Path { optional: false } => ("call::path", value.method("as_ref", [])),
            Input::Path { optional: true } => ("call::optional_path", value),
            Input::Texts => ("call::Texts::new", value),
            _ => return,
        };
        let converted = self.checked(helper, argument, [value]);
        self.push(Statement::bind(name, converted));
    }

    fn prepare_reference(&mut self, name: &str, to: &Pointee<'_>, is_optional: bool) {
        if to.is_copied {
            let copy = match is_optional {
                true => variable(name).method("copied", []),
                false => variable(name).prefixed(Prefix::Deref),
            };
            self.push(Statement::bind_mut(name, copy));
        }
        match to.size {
            Some(size) if is_optional => {
                if !to.is_copied {
                    self.push(Statement::bind_mut(name, variable(name)));
                }
                let value = variable(name).borrowed(true);
                self.push(Statement::when_some(name, value, [set_size(name, size)]));
            }
            _ => self.stamp(name, to),
        }
    }

    fn make_room(&mut self, position: Position, output: &Output<'_>) {
        let (api, name) = (self.api, &self.plan[position].name);
        let needed = variable("needed");
        // A byte more than the library is told of, since some write their NUL past that size.
        let text_buffer = |size: Expr| {
            let size = size.infix(Infix::Add, number(1));
            Expr::Vec(Elements::repeated(ZERO_BYTE, size))
        };
        let zeros = |element, count| Elements::repeated(spell::zero(api, element), count);
        let start = match output {
            Output::Value(value) => spell::zero(api, &value.ty),
            Output::ByteArray { len } => Expr::Array(Elements::repeated(ZERO_BYTE, number(*len))),
            Output::Array { element, len } => Expr::Array(zeros(element, number(*len))),
            Output::KeptText => call("ptr::null", []),
            Output::Text(room) => text_buffer(size_of(*room)),
            Output::QueriedText if self.plan.starts_with_room() => {
                Expr::Vec(Elements::Listed(vec![ZERO_BYTE]))
            }
            Output::QueriedText => Type::named("u8").within("Vec").item("new").call([]),
            Output::QueriedList { .. } if self.plan.starts_with_room() => {
                call("call::zeroed_vec", [number(1)]).in_unsafe()
            }
            Output::QueriedList { .. } => call("Vec::new", []),
            Output::SizedText { size } | Output::SizedBytes { size } => {
                self.ask_size(position, size);
                text_buffer(needed)
            }
            Output::SizedList { element, size } => {
                self.ask_size(position, size);
                Expr::Vec(zeros(element, needed))
            }
            Output::DividedList {
                element,
                total,
                step,
            } => {
                self.divide(*total, *step);
                Expr::Vec(zeros(element, needed))
            }
        };
        self.push(Statement::bind_mut(name, start));
        if let Output::Value(value) = output {
            self.stamp(name, value);
        }
    }

    /// Sets `needed` to `total / step`, rounded up. A step of 0 gives no room and a null pointer,
    /// which the library refuses.
    fn divide(&mut self, total: Position, step: Position) {
        let [total, step] = [total, step].map(|it| variable(&self.plan[it].name));
        let rounded = total.method("checked_next_multiple_of", [step.clone()]);
        let divide = Expr::closure("it", variable("it").infix(Infix::Divide, step));
        let needed = rounded.method("map_or", [number(0), divide]);
        self.push(Statement::bind("needed", needed));
    }

    /// Sets `needed` by a call of `size`, which takes the same arguments but for `output`.
    fn ask_size(&mut self, output: Position, size: &Function) {
        let arguments = self.plan.arguments.iter();
        let mut arguments: Vec<Expr> = arguments.map(|it| variable(&it.name)).collect();
        arguments[output.0] = variable("needed").raw_borrowed();
        let result = call(spell::path(&size.name, size.place), arguments).in_unsafe();
        self.push(Statement::bind_mut("needed", number(0)));
        self.push(check(size, result).tried());
        let needed = call("call::length", [variable("needed")]);
        self.push(Statement::bind("needed", needed));
    }
}

/// The statement that makes the struct `name` state its size.
fn set_size(name: &str, size: &StatedSize) -> Statement {
    let field = variable(name).field(&names::identifier(&size.field));
    let Some(((_, oldest), later)) = size.by_release.split_first() else {
        return Statement::Assign(field, number(size.newest));
    };
    let later = later.iter().map(|(since, size)| {
        Expr::Tuple(vec![
            number(since.major),
            number(since.minor),
            number(*size),
        ])
    });
    let arguments = [spell::library(), number(*oldest), Expr::slice(later)];
    Statement::Assign(field, call("call::stated_size", arguments))
}

fn size_of(room: BufferSize<'_>) -> Expr {
    match room {
        BufferSize::Bytes(bytes) => number(bytes),
        BufferSize::Constant(it) => {
            Expr::Path(spell::path(&it.name, it.place)).cast(Type::named("usize"))
        }
    }
}
