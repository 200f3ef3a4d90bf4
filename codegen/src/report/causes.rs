//! Says in words why a declaration differs between two releases: which value, field or parameter.

use std::collections::BTreeSet;

use super::changes::Described;
use super::declarations::{flattened, nameless};
use crate::spec::{CType, Enum, Field, Function, Record, ReleaseSpec, find};
use crate::text;

/// One library in two releases.
pub(super) struct Pair {
    pub old: ReleaseSpec,
    pub new: ReleaseSpec,
}

impl Pair {
    /// How the struct or union that the specs call `old` and `new` changed. Empty if it did not.
    pub(super) fn of_record(&self, old: &str, new: &str) -> Vec<String> {
        let (Some(old), Some(new)) = (flat(&self.old, old), flat(&self.new, new)) else {
            return Vec::new();
        };
        let mut causes = Vec::new();
        match (&old.layout, &new.layout) {
            (Some(old), Some(new)) => {
                if old.size != new.size {
                    causes.push(format!("its size goes from {} to {}", old.size, new.size));
                }
                if old.align != new.align {
                    let (old, new) = (old.align, new.align);
                    causes.push(format!("its alignment goes from {old} to {new}"));
                }
            }
            (None, Some(_)) => return vec!["it was opaque, and is now defined".into()],
            (Some(_), None) => return vec!["it is now opaque".into()],
            (None, None) => {}
        }
        if old.kind != new.kind {
            causes.push(format!("it is now a {}", Described::kind(&new).noun()));
        }
        causes.extend(self.of_fields(old.fields(), new.fields()));
        causes
    }

    fn of_fields(&self, old: &[Field], new: &[Field]) -> Vec<String> {
        let namesake = |fields: &[Field], field: &Field| {
            let mut fields = fields.iter();
            fields.find(|it| it.label() == field.label()).cloned()
        };
        let (mut causes, mut added, mut moved) = (Vec::new(), Vec::new(), Vec::new());
        for field in new {
            let Some(before) = namesake(old, field) else {
                added.push(format!("{} at {}", field.label(), field.offset));
                continue;
            };
            causes.extend(self.of_field(&before, field));
            if before.offset != field.offset {
                let (name, from, to) = (field.label(), before.offset, field.offset);
                moved.push(format!("{name} from {from} to {to}"));
            }
        }
        let gone = old.iter().filter(|it| namesake(new, it).is_none());
        let gone: Vec<String> = gone.map(|it| it.label().to_owned()).collect();
        for (verb, fields) in [("new", added), ("gone", gone), ("moved", moved)] {
            if !fields.is_empty() {
                causes.push(format!("{verb}: {}", some_of(&fields)));
            }
        }
        causes
    }

    /// How a field changed, other than in its offset.
    fn of_field(&self, old: &Field, new: &Field) -> Option<String> {
        let name = new.label();
        if nameless(&old.ty) != nameless(&new.ty) {
            let (from, to) = (old.ty.declare(name), new.ty.declare(name));
            return Some(match &new.ty {
                CType::Array {
                    len_name: Some(length),
                    ..
                } => format!("{from} becomes {to}, whose length is {length}"),
                _ => format!("{from} becomes {to}"),
            });
        }
        if old.bits != new.bits {
            return Some(format!("{name} has other bits"));
        }
        let (_, from) = held(&self.old, &old.ty)?;
        let (record, to) = held(&self.new, &new.ty)?;
        (from != to).then(|| format!("{name} holds {record}, which goes from {from} to {to} bytes"))
    }

    /// The values of the enum that changed, except those of the `harmless` enumerators.
    pub(super) fn of_enum(&self, old: &str, new: &str, harmless: &BTreeSet<&str>) -> Vec<String> {
        let (Some(old), Some(new)) = (find(&self.old.enums, old), find(&self.new.enums, new))
        else {
            return Vec::new();
        };
        let mut causes = Vec::new();
        if old.underlying.size() != new.underlying.size() {
            let (old, new) = (old.underlying.c_name(), new.underlying.c_name());
            causes.push(format!("its integer type goes from {old} to {new}"));
        }
        for item in &new.enumerators {
            if let Some(from) = value_in(old, &item.name)
                && from != item.value
                && !harmless.contains(&*item.name)
            {
                causes.push(format!("{} goes from {from} to {}", item.name, item.value));
            }
        }
        causes
    }

    pub(super) fn of_typedef(&self, name: &str) -> Vec<String> {
        match (
            find(&self.old.typedefs, name),
            find(&self.new.typedefs, name),
        ) {
            (Some(old), Some(new)) if nameless(&old.ty) != nameless(&new.ty) => {
                vec![format!("it was {}, and is {}", old.ty, new.ty)]
            }
            _ => Vec::new(),
        }
    }

    /// How a value changed: that of a macro, or of an enumerator that is the length of an array.
    pub(super) fn of_constant(&self, name: &str) -> Vec<String> {
        let describe = |spec: &ReleaseSpec| match find(&spec.constants, name) {
            Some(constant) => Some(constant.headline()),
            None => {
                let value = spec.enums.iter().find_map(|it| value_in(it, name))?;
                Some(format!("{name} = {value}"))
            }
        };
        match (describe(&self.old), describe(&self.new)) {
            (Some(old), Some(new)) if old != new => vec![format!("{old} becomes {new}")],
            _ => Vec::new(),
        }
    }

    pub(super) fn of_function(&self, name: &str) -> Vec<String> {
        let ty = |it: &Function| nameless(&CType::Function(it.signature.clone().into()));
        match (meaning(&self.old, name), meaning(&self.new, name)) {
            (Some(old), Some(new)) if ty(old) != ty(new) => vec![
                format!("it was {}", old.headline()),
                format!("it is {}", new.headline()),
            ],
            _ => Vec::new(),
        }
    }
}

/// The first few of `items` and how many more there are, for a list that `diff` has in full.
pub(super) fn some_of(items: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 4;
    if items.len() <= SHOWN + 1 {
        return text::in_a_sentence(items);
    }
    let shown: Vec<&str> = items[..SHOWN].iter().map(AsRef::as_ref).collect();
    format!("{} and {} more", shown.join(", "), items.len() - SHOWN)
}

fn flat(spec: &ReleaseSpec, name: &str) -> Option<Record> {
    let record = find(&spec.records, name)?;
    Some(flattened(record, &|name| find(&spec.records, name)))
}

/// The name and size of the record that `ty` is, or is an array of.
fn held<'a>(spec: &'a ReleaseSpec, ty: &'a CType) -> Option<(&'a str, u64)> {
    match ty {
        CType::Typedef(name) => {
            let (_, size) = held(spec, &find(&spec.typedefs, name)?.ty)?;
            Some((name, size))
        }
        CType::Array { of, .. } => held(spec, of),
        CType::Record(name) => Some((name, find(&spec.records, name)?.layout.as_ref()?.size)),
        _ => None,
    }
}

fn value_in(item: &Enum, name: &str) -> Option<i128> {
    let mut enumerators = item.enumerators.iter();
    enumerators.find(|it| *it.name == *name).map(|it| it.value)
}

/// The function of this name, or the one that a macro of this name stands for.
fn meaning<'a>(spec: &'a ReleaseSpec, name: &str) -> Option<&'a Function> {
    let target = || find(&spec.functions, &find(&spec.aliases, name)?.target);
    find(&spec.functions, name).or_else(target)
}
