//! The invariants of a release's spec, on which every later stage relies.

use rustc_hash::FxHashMap;

use super::{CType, Declaration, ReleaseSpec};
use crate::limits;

/// A broken invariant.
#[derive(Debug, thiserror::Error)]
#[error("`{name}` {problem}")]
pub(crate) struct InvalidSpec {
    pub name: String,
    problem: &'static str,
}

fn fault<T>(name: &str, problem: &'static str) -> Result<T, InvalidSpec> {
    let name = name.into();
    Err(InvalidSpec { name, problem })
}

/// The item called `name` in a list that is sorted by name.
pub fn find<'a, T: Declaration>(list: &'a [T], name: &str) -> Option<&'a T> {
    let index = list.binary_search_by(|item| item.name().cmp(name)).ok()?;
    Some(&list[index])
}

fn sorted<T: Declaration>(list: &[T]) -> Result<(), InvalidSpec> {
    match list.windows(2).find(|two| two[0].name() >= two[1].name()) {
        Some(two) => fault(two[1].name(), "is out of order, or listed twice"),
        None => Ok(()),
    }
}

/// Larger than any object that Rust can lay out.
const MOST_BYTES: u64 = 1 << 46;

struct Checker<'a> {
    spec: &'a ReleaseSpec,
    /// How deep each typedef (`true`) and record goes.
    depths: FxHashMap<(bool, &'a str), u64>,
}

impl<'a> Checker<'a> {
    /// How many levels `ty` has. A record behind a pointer is one, which lets it point to itself.
    fn depth(&mut self, ty: &'a CType, above: u64, by_value: bool) -> Result<u64, InvalidSpec> {
        let too_deep = || fault(&ty.to_string(), "contains itself, or nests past the limit");
        if above > limits::TYPE_DEPTH.most {
            return too_deep();
        }
        let undeclared = |name| fault(name, "is used, but not declared");
        let below = match ty {
            CType::Void | CType::Builtin(_) => 0,
            CType::Enum(name) => {
                find(&self.spec.enums, name).map_or_else(|| undeclared(name), |_| Ok(0))?
            }
            CType::Pointer(to) | CType::ConstPointer(to) => self.depth(to, above + 1, false)?,
            CType::Array { of, .. } => self.depth(of, above + 1, by_value)?,
            CType::Function(signature) => self.deepest(signature.types(), above, false)?,
            CType::Typedef(name) => match (find(&self.spec.typedefs, name), by_value) {
                (None, _) => return undeclared(name),
                (Some(typedef), true) => self.depth(&typedef.ty, above + 1, true)?,
                (Some(typedef), false) => self.named((true, name), [&typedef.ty], above)?,
            },
            CType::Record(name) => match find(&self.spec.records, name) {
                None => return undeclared(name),
                Some(_) if !by_value => 0,
                Some(record) => {
                    let fields = record.layout.iter().flat_map(|layout| &layout.fields);
                    self.named((false, name), fields.map(|field| &field.ty), above)?
                }
            },
        };
        if above + below > limits::TYPE_DEPTH.most {
            return too_deep();
        }
        Ok(below + 1)
    }

    fn deepest(
        &mut self,
        types: impl IntoIterator<Item = &'a CType>,
        above: u64,
        by_value: bool,
    ) -> Result<u64, InvalidSpec> {
        let deeper = |most: u64, ty| Ok(most.max(self.depth(ty, above + 1, by_value)?));
        types.into_iter().try_fold(0, deeper)
    }

    fn named(
        &mut self,
        key: (bool, &'a str),
        types: impl IntoIterator<Item = &'a CType>,
        above: u64,
    ) -> Result<u64, InvalidSpec> {
        if let Some(&depth) = self.depths.get(&key) {
            return Ok(depth);
        }
        let depth = self.deepest(types, above, !key.0)?;
        self.depths.insert(key, depth);
        Ok(depth)
    }
}

impl ReleaseSpec {
    pub(crate) fn validate(&self) -> Result<(), InvalidSpec> {
        sorted(&self.functions)?;
        sorted(&self.variables)?;
        sorted(&self.records)?;
        sorted(&self.enums)?;
        sorted(&self.typedefs)?;
        sorted(&self.constants)?;
        sorted(&self.aliases)?;
        sorted(&self.skipped)?;
        let mut checker = Checker {
            spec: self,
            depths: FxHashMap::default(),
        };
        for record in &self.records {
            let Some(layout) = &record.layout else {
                continue;
            };
            let outside = layout.fields.iter().any(|field| field.offset > layout.size);
            if outside || layout.size > MOST_BYTES || !layout.align.is_power_of_two() {
                return fault(&record.name, "has a layout that no type can have");
            }
            checker.deepest(layout.fields.iter().map(|field| &field.ty), 0, true)?;
        }
        let signatures = self
            .functions
            .iter()
            .flat_map(|item| item.signature.types());
        let types = signatures
            .chain(self.typedefs.iter().map(|item| &item.ty))
            .chain(self.variables.iter().map(|item| &item.ty))
            .chain(self.constants.iter().map(|item| &item.ty));
        checker.deepest(types, 0, false).map(drop)
    }
}
