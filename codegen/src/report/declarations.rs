//! How each kind of declaration is printed, and how two of one name differ.

use rustc_hash::FxHashMap;

use super::changes::{Aspect, Change, Described, Kind, MemberChange};
use crate::spec::{
    Alias, CType, Constant, Direction, EntryPoint, Enum, Enumerator, Field, Function, Parameter,
    Record, RecordKind, Signature, Skipped, Typedef, Value, Variable,
};

/// A change of `what`, if `describe` says one thing of `old` and another of `new`.
fn differs<T>(what: Aspect, old: &T, new: &T, describe: impl Fn(&T) -> String) -> Option<Change> {
    let (old, new, members) = (describe(old), describe(new), Vec::new());
    (old != new).then_some(Change {
        what,
        old,
        new,
        members,
    })
}

/// The change from `old` to `new` of something that has the type `ty`. It is one of `what` unless
/// only the names of parameters differ.
fn retyped<T: Described>(what: Aspect, old: &T, new: &T, ty: fn(&T) -> CType) -> Option<Change> {
    let is_renamed = nameless(&ty(old)) == nameless(&ty(new));
    let what = if is_renamed {
        Aspect::ParameterNames
    } else {
        what
    };
    differs(what, old, new, T::headline)
}

/// `ty` without the details that C ignores when it compares types.
pub(super) fn nameless(ty: &CType) -> CType {
    match ty {
        CType::Pointer(to) => CType::Pointer(nameless(to).into()),
        CType::ConstPointer(to) => CType::ConstPointer(nameless(to).into()),
        CType::Array { of, len, .. } => CType::Array {
            of: nameless(of).into(),
            len: *len,
            len_name: None,
        },
        CType::Function(signature) => {
            let bare = |it: &Parameter| Parameter {
                name: None,
                ty: nameless(&it.ty),
                array_len: None,
                direction: None,
            };
            CType::Function(Box::new(Signature {
                returns: nameless(&signature.returns),
                parameters: signature.parameters.iter().map(bare).collect(),
                variadic: signature.variadic,
            }))
        }
        other => other.clone(),
    }
}

fn with_members<T: Described>(what: Aspect, old: &T, new: &T) -> Option<Change> {
    // Unnamed bit-fields share a label, so each is known by how many came before it.
    fn numbered<T: Described>(item: &T) -> Vec<((&str, usize), String)> {
        let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
        let lines = item.member_lines().into_iter();
        lines
            .map(|(name, line)| {
                (
                    (
                        name,
                        *counts.entry(name).and_modify(|n| *n += 1).or_default(),
                    ),
                    line,
                )
            })
            .collect()
    }
    let (before, after) = (numbered(old), numbered(new));
    let mut arrived: FxHashMap<_, _> = after.iter().cloned().collect();
    let mut pairs = Vec::new();
    for (key, line) in before {
        pairs.push((key.0, Some(line), arrived.remove(&key)));
    }
    let newcomers = after
        .into_iter()
        .filter(|(key, _)| arrived.contains_key(key));
    pairs.extend(newcomers.map(|(key, line)| (key.0, None, Some(line))));
    let members: Vec<_> = pairs
        .into_iter()
        .filter(|(_, old, new)| old != new)
        .map(|(name, old, new)| MemberChange {
            name: name.into(),
            old,
            new,
        })
        .collect();
    let (old, new) = (old.headline(), new.headline());
    (old != new || !members.is_empty()).then_some(Change {
        what,
        old,
        new,
        members,
    })
}

/// `record` as C code sees it: with the fields of each anonymous member in that member's place.
pub(crate) fn flattened<'a>(
    record: &Record,
    named: &impl Fn(&str) -> Option<&'a Record>,
) -> Record {
    let spread = |field: &Field| match (&field.name, named(field.label())) {
        (None, Some(member)) => {
            let shifted = |inner: &Field| Field {
                offset: field.offset + inner.offset,
                ..inner.clone()
            };
            flattened(member, named)
                .fields()
                .iter()
                .map(shifted)
                .collect()
        }
        _ => vec![field.clone()],
    };
    let mut flat = record.clone();
    if let Some(layout) = &mut flat.layout {
        layout.fields = record.fields().iter().flat_map(spread).collect();
    }
    flat
}

pub(super) fn entry_point(entry: &EntryPoint) -> String {
    let text = format!("{} at version {}", entry.name, entry.version);
    match entry.per_thread_version {
        same if same == entry.version => text,
        version => format!("{text}, or {version} with a per-thread default stream"),
    }
}

fn directions(function: &Function) -> String {
    let word = |parameter: &Parameter| match parameter.direction {
        Some(Direction::In) => "in",
        Some(Direction::Out) => "out",
        Some(Direction::InOut) => "in and out",
        None => "unstated",
    };
    let words: Vec<_> = function.signature.parameters.iter().map(word).collect();
    format!("({})", words.join(", "))
}

impl Described for Function {
    fn kind(&self) -> Kind {
        Kind::Function
    }

    fn headline(&self) -> String {
        self.signature.declare(&self.name)
    }

    fn changes(&self, new: &Self) -> Vec<Change> {
        let ty = |it: &Self| CType::Function(it.signature.clone().into());
        let entry = |it: &Self| it.entry_point.as_ref().map_or("none".into(), entry_point);
        let symbol = |it: &Self| {
            let symbol = it.forwards_to.as_ref().unwrap_or(&it.name);
            let per_thread = it.per_thread_symbol.iter();
            per_thread.fold(symbol.to_string(), |text, it| {
                format!("{text}, or {it} per thread")
            })
        };
        let state = |it: &Self| {
            if it.deprecated {
                "deprecated"
            } else {
                "not deprecated"
            }
            .into()
        };
        let group = |it: &Self| it.group.as_deref().unwrap_or("none").into();
        let signature = retyped(Aspect::Signature, self, new, ty);
        let keeps_parameters = signature.is_none();
        let changes = [
            signature,
            differs(Aspect::EntryPoint, self, new, entry),
            differs(Aspect::Symbol, self, new, symbol),
            differs(Aspect::Deprecation, self, new, state),
            differs(Aspect::Directions, self, new, directions).filter(|_| keeps_parameters),
            differs(Aspect::Group, self, new, group),
        ];
        changes.into_iter().flatten().collect()
    }
}

impl Described for Record {
    fn kind(&self) -> Kind {
        match self.kind {
            RecordKind::Struct => Kind::Struct,
            RecordKind::Union => Kind::Union,
        }
    }

    fn headline(&self) -> String {
        let head = format!("{} {}", Described::kind(self).noun(), self.name);
        match &self.layout {
            Some(layout) => format!("{head}: size {}, alignment {}", layout.size, layout.align),
            None => format!("{head}: opaque"),
        }
    }

    fn changes(&self, new: &Self) -> Vec<Change> {
        Vec::from_iter(with_members(Aspect::Layout, self, new))
    }

    fn member_lines(&self) -> Vec<(&str, String)> {
        let fields = self.fields().iter();
        fields
            .map(|field| (field.label(), field.headline()))
            .collect()
    }

    fn is_foreign(&self) -> bool {
        self.foreign
    }
}

impl Described for Enum {
    fn kind(&self) -> Kind {
        Kind::Enum
    }

    fn headline(&self) -> String {
        format!("enum {}: {}", self.name, self.underlying.c_name())
    }

    fn changes(&self, new: &Self) -> Vec<Change> {
        Vec::from_iter(with_members(Aspect::Enumerators, self, new))
    }

    fn member_lines(&self) -> Vec<(&str, String)> {
        let items = self.enumerators.iter();
        items.map(|item| (&*item.name, item.headline())).collect()
    }

    fn is_foreign(&self) -> bool {
        self.foreign
    }
}

impl Described for Typedef {
    fn kind(&self) -> Kind {
        Kind::Typedef
    }

    fn headline(&self) -> String {
        format!("typedef {}", self.ty.declare(&self.name))
    }

    fn changes(&self, new: &Self) -> Vec<Change> {
        Vec::from_iter(retyped(Aspect::Type, self, new, |it| it.ty.clone()))
    }

    fn is_foreign(&self) -> bool {
        self.foreign
    }
}

/// For the kinds of declaration that fit on one line.
macro_rules! one_line {
    ($($item:ident: $kind:ident, $aspect:ident, $headline:expr;)*) => {$(
        impl Described for $item {
            fn kind(&self) -> Kind {
                Kind::$kind
            }

            fn headline(&self) -> String {
                let headline: fn(&Self) -> String = $headline;
                headline(self)
            }

            fn changes(&self, new: &Self) -> Vec<Change> {
                Vec::from_iter(differs(Aspect::$aspect, self, new, Self::headline))
            }
        }
    )*};
}

one_line! {
    Enumerator: Enumerator, Value, |it| format!("{} = {}", it.name, it.value);
    Alias: Macro, Target, |it| format!("#define {} {}", it.name, it.target);
    Skipped: Skipped, Reason, |it| format!("{}: {}", it.name, it.reason);
    Variable: Variable, Type, |it| {
        let note = if it.is_const { " (read-only)" } else { "" };
        format!("extern {}{note}", it.ty.declare(&it.name))
    };
    Constant: Constant, Value, |it| {
        let declared = it.ty.declare(&it.name);
        match &it.value {
            Value::Integer(value) => format!("{declared} = {value}"),
            Value::Float(value) => format!("{declared} = {value:?}"),
            Value::Text(value) => format!("{declared} = {value:?}"),
        }
    };
    Field: Field, Layout, |it| {
        let declared = nameless(&it.ty).declare(it.name.as_deref().unwrap_or_default());
        match it.bits {
            Some((first, width)) => format!("{declared} : {width} at offset {}, bit {first}", it.offset),
            None => format!("{declared} at offset {}", it.offset),
        }
    };
}
