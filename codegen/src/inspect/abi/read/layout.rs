//! Works out from the source what the compiler would: layouts, `Send` and `Sync`.

use std::collections::BTreeSet;

use syn::visit::{self, Visit};
use syn::{Item, Type};

use super::attributes::{self, Platform};
use super::values::Setting;
use super::world::{Declared, World, fields, outside_name, type_arguments};
use crate::inspect::abi::item::Layout;
use crate::inspect::rust::scopes::{Meaning, ScopeId, Space};
use crate::limits;

const POINTER: Layout = Layout(8, 8);

impl World {
    /// The layout of a type whose `repr` fixes it, and the offset of each of its fields.
    pub(super) fn layout(
        &self,
        number: usize,
        platform: Platform,
        depth: u64,
    ) -> Option<(Layout, Vec<u64>)> {
        let Declared { scope, item, .. } = &self.items[number];
        let (mut is_fixed, mut least, mut most) = (false, 1, u64::MAX);
        for hint in attributes::listed(attributes::of(item), "repr", platform) {
            let bytes = hint
                .require_list()
                .and_then(|it| it.parse_args::<syn::LitInt>()?.base10_parse());
            match &*hint.path().get_ident()?.to_string() {
                "C" | "transparent" => is_fixed = true,
                "align" => least = least.max(bytes.ok()?),
                "packed" => most = bytes.unwrap_or(1),
                _ => {}
            }
        }
        if !is_fixed || !matches!(item, Item::Struct(_) | Item::Union(_)) {
            return None;
        }
        let (mut size, mut align, mut offsets) = (0u64, least, Vec::new());
        for field in fields(item) {
            let Layout(bytes, wanted) = match attributes::is_compiled(&field.attrs, platform) {
                true => self.layout_of(&field.ty, *scope, platform, depth + 1)?,
                false => Layout(0, 1),
            };
            let offset = match item {
                Item::Union(_) => 0,
                _ => size.checked_next_multiple_of(wanted.min(most))?,
            };
            (size, align) = (
                size.max(offset.checked_add(bytes)?),
                align.max(wanted.min(most)),
            );
            offsets.push(offset);
        }
        Some((
            Layout(size.checked_next_multiple_of(align)?, align),
            offsets,
        ))
    }

    fn layout_of(
        &self,
        ty: &Type,
        scope: ScopeId,
        platform: Platform,
        depth: u64,
    ) -> Option<Layout> {
        // A level of nesting in C is an alias or array, a field, and a record here.
        limits::SOURCE_DEPTH.check(depth).ok()?;
        let inner = |ty| self.layout_of(ty, scope, platform, depth + 1);
        let path = match ty {
            Type::Ptr(_) | Type::FnPtr(_) => return Some(POINTER),
            Type::Paren(it) => return inner(&it.elem),
            Type::Tuple(it) if it.elems.is_empty() => return Some(Layout(0, 1)),
            Type::Array(it) => {
                let length = self
                    .value(&it.len, Setting { scope, owner: None }, 0)
                    .ok()?;
                let Layout(size, align) = inner(&it.elem)?;
                return Some(Layout(size.checked_mul(length.parse().ok()?)?, align));
            }
            Type::Path(it) => &it.path,
            _ => return None,
        };
        let name = match self.resolve(scope, path, Space::Type)? {
            Meaning::Outside(path) => outside_name(&path),
            Meaning::Item(number) => {
                return match &self.items[number] {
                    Declared {
                        scope,
                        item: Item::Type(alias),
                        ..
                    } => self.layout_of(&alias.ty, *scope, platform, depth + 1),
                    _ => Some(self.layout(number, platform, depth)?.0),
                };
            }
            _ => return None,
        };
        let size = match &*name {
            "PhantomData" | "PhantomPinned" => return Some(Layout(0, 1)),
            // C has an `Option` only of a function pointer.
            "Option" => return inner(type_arguments(path).first()?).filter(|it| *it == POINTER),
            "std::mem::MaybeUninit" | "std::mem::ManuallyDrop" | "std::cell::UnsafeCell" => {
                return inner(type_arguments(path).first()?);
            }
            "bool" | "u8" | "i8" | "c_char" => 1,
            "u16" | "i16" => 2,
            "u32" | "i32" | "f32" | "char" => 4,
            "c_long" | "c_ulong" if platform == Platform::Windows => 4,
            "u64" | "i64" | "f64" | "usize" | "isize" | "c_long" | "c_ulong"
            | "std::ptr::NonNull" => 8,
            "u128" | "i128" => 16,
            _ => return None,
        };
        Some(Layout(size, size))
    }

    /// Whether a type has the auto trait `name`, by its fields or by an `impl`.
    pub(crate) fn has_auto_trait(&self, number: usize, name: &str) -> bool {
        let mut search = Search {
            world: self,
            name,
            scope: self.items[number].scope,
            queue: vec![number],
            holds: true,
        };
        let mut seen = BTreeSet::new();
        while let Some(number) = search.queue.pop() {
            if !seen.insert(number) || self.implements(number, name) {
                continue;
            }
            let Declared { scope, item, .. } = &self.items[number];
            search.scope = *scope;
            fields(item)
                .iter()
                .for_each(|field| search.visit_type(&field.ty));
            if let Item::Type(alias) = item {
                search.visit_type(&alias.ty);
            }
        }
        search.holds
    }

    fn implements(&self, number: usize, name: &str) -> bool {
        let mut attached = self.attached.get(&number).into_iter().flatten();
        attached.any(|it| match &self.items[*it].item {
            Item::Impl(syn::ItemImpl {
                trait_: Some((path, _)),
                ..
            }) => ends_in(path, name),
            _ => false,
        })
    }
}

fn ends_in(path: &syn::Path, name: &str) -> bool {
    path.segments.last().is_some_and(|it| it.ident == name)
}

/// Looks for a part of a type that lacks the auto trait `name`. Types of other crates count as
/// having it, but for those of the standard library that are known not to.
struct Search<'a> {
    world: &'a World,
    name: &'a str,
    scope: ScopeId,
    queue: Vec<usize>,
    holds: bool,
}

impl Visit<'_> for Search<'_> {
    fn visit_type(&mut self, ty: &Type) {
        match ty {
            Type::FnPtr(_) => return,
            Type::Ptr(_) => self.holds = false,
            Type::TraitObject(object) => {
                let mut bounds = object.bounds.iter();
                self.holds &= bounds.any(|it| matches!(it, syn::TypeParamBound::Trait(it) if ends_in(&it.path, self.name)));
                return;
            }
            Type::Path(it) => match self.world.resolve(self.scope, &it.path, Space::Type) {
                Some(Meaning::Item(number)) => self.queue.push(number),
                Some(Meaning::Outside(path)) => {
                    let path = outside_name(&path);
                    let is_local = path == "std::ptr::NonNull" || path.starts_with("std::rc::");
                    self.holds &=
                        !(is_local || self.name == "Sync" && path.starts_with("std::cell::"));
                }
                _ => {}
            },
            _ => {}
        }
        visit::visit_type(self, ty);
    }
}
