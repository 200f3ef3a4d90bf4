//! Finds the types that several libraries have, so that each becomes one Rust type.
//!
//! The driver's `CUstream` and cuBLAS's `cudaStream_t` both point to `struct CUstream_st`. It is
//! defined once, in the crate of shared types, and each library re-exports it under its own name.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Api, EnumDef, RecordDef, SharedTypes, Ty, TypeDef, TypeId, TypeKind};
use crate::project::{Project, RELEASES_FILE};
use crate::spec::{LibraryName, NumberClass, TypeName};
use crate::{Error, ErrorKind, Result};

/// A definition among all libraries.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct DefId {
    /// An index into the list of APIs.
    library: usize,
    id: TypeId,
}

impl DefId {
    fn def(self, apis: &[Api]) -> &TypeDef {
        apis[self.library].def(self.id)
    }
}

/// What two libraries' types must have in common to be compared at all.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    is_handle: bool,
    /// The tag, which a handle takes from its target. `same_as` in `library.toml` can replace it:
    /// the runtime's `struct cudaArray` is the driver's `struct CUarray_st`.
    tag: TypeName,
}

impl Key {
    fn of(project: &Project, api: &Api, def: &TypeDef) -> Option<Self> {
        let (is_handle, tagged) = match &def.kind {
            TypeKind::Handle(Ty::Named(target)) => (true, api.def(*target)),
            _ => (false, def),
        };
        let (_, tag) = tagged.spec_names.first()?;
        let same_as = &project.libraries[&api.library].config.types.same_as;
        let tag = same_as.get(tag).unwrap_or(tag).clone();
        Some(Self { is_handle, tag })
    }
}

/// Marks the shared types in `apis`, and gives those that the crate of shared types defines.
pub fn share(project: &Project, apis: &mut [Api]) -> Result<SharedTypes> {
    let groups = groups(project, apis);
    if let Some(declared) = &project.releases.shared_types {
        check_declared(declared, &owners_by_tag(project, apis))?;
    }
    let owners = owners(project, apis, &groups);

    // What a shared definition is written with must be shared too.
    let mut defined = BTreeSet::new();
    let mut queue: Vec<DefId> = owners.values().copied().collect();
    while let Some(item) = queue.pop() {
        let item = owners.get(&item).copied().unwrap_or(item);
        if defined.insert(item) {
            for part in item.def(apis).kind.parts() {
                part.each_named(&mut |id| queue.push(DefId { id, ..item }));
            }
        }
    }
    let own = defined.iter().map(|&item| (item, item));
    for (item, owner) in own.chain(owners) {
        let def = owner.def(apis);
        apis[item.library].types[item.id.0].shared = Some((def.name.clone(), def.place));
    }
    let (mut shared, mut names) = (SharedTypes::new(), BTreeSet::new());
    for item in defined {
        // Two libraries may bring the same alias.
        if names.insert(&item.def(apis).shared) {
            shared.push((item.library, item.id));
        }
    }
    Ok(shared)
}

/// The definitions of each tag, the one with the best claim to own it first.
///
/// That is the one that `[shared_types]` names. Failing that, a library whose own headers declare the
/// type comes before one to which it is foreign, and among equals the first by name wins.
fn groups(project: &Project, apis: &[Api]) -> BTreeMap<Key, Vec<DefId>> {
    let mut groups: BTreeMap<Key, Vec<DefId>> = BTreeMap::new();
    for (library, api) in apis.iter().enumerate() {
        for (index, def) in api.types.iter().enumerate() {
            if let Some(key) = Key::of(project, api, def) {
                let id = TypeId(index);
                groups.entry(key).or_default().push(DefId { library, id });
            }
        }
    }
    let declared = project.releases.shared_types.as_ref();
    for (key, group) in &mut groups {
        let owner = declared.and_then(|it| it.get(&key.tag));
        group.sort_by_key(|&item| {
            let is_declared = owner == Some(&apis[item.library].library);
            (!is_declared, item.def(apis).foreign, item)
        });
    }
    groups
}

/// For each definition that another library's can stand in for, that *owner*.
fn owners(
    project: &Project,
    apis: &[Api],
    groups: &BTreeMap<Key, Vec<DefId>>,
) -> BTreeMap<DefId, DefId> {
    let mut owners = BTreeMap::new();
    for group in groups.values() {
        for (index, &item) in group.iter().enumerate() {
            let mut earlier = group[..index].iter();
            if let Some(&owner) = earlier.find(|&&it| can_own(project, apis, it, item)) {
                owners.insert(item, owner);
            }
        }
    }
    owners
}

/// The libraries that share the type of each tag, its owner first.
pub fn owners_by_tag(project: &Project, apis: &[Api]) -> BTreeMap<TypeName, Vec<LibraryName>> {
    let groups = groups(project, apis);
    let owners = owners(project, apis, &groups);
    let is_shared = |it: &&DefId| owners.contains_key(it) || owners.values().any(|to| to == *it);
    let mut by_tag: BTreeMap<TypeName, Vec<LibraryName>> = BTreeMap::new();
    for (key, group) in &groups {
        for item in group.iter().filter(is_shared) {
            let sharers = by_tag.entry(key.tag.clone()).or_default();
            let library = &apis[item.library].library;
            if !sharers.contains(library) {
                sharers.push(library.clone());
            }
        }
    }
    by_tag
}

/// A shared type has its owner's name, so the owner must not be left to the order of the alphabet.
fn check_declared(
    declared: &BTreeMap<TypeName, LibraryName>,
    found: &BTreeMap<TypeName, Vec<LibraryName>>,
) -> Result<()> {
    let fail = |what: String, remedy: &str| Error::new(ErrorKind::Config, what, remedy);
    for (tag, owner) in declared {
        if !found.get(tag).is_some_and(|it| it.contains(owner)) {
            let what = format!("{owner} shares no type with the tag `{tag}`");
            let remedy = "under [shared_types], name a library that does, or remove the line";
            return Err(fail(what, remedy).near(RELEASES_FILE, tag));
        }
    }
    let mut lines = String::new();
    for (tag, sharers) in found.iter().filter(|(tag, _)| !declared.contains_key(*tag)) {
        let others: Vec<&str> = sharers[1..].iter().map(|it| it.as_str()).collect();
        let others = others.join(", ");
        lines += &format!("{:?} = \"{}\" # or {others}\n", &**tag, sharers[0]);
    }
    if lines.is_empty() {
        return Ok(());
    }
    let what = "several libraries have these types, and none is declared their owner:".into();
    let remedy =
        "add the lines under [shared_types], each with the library that had the type first";
    let error = fail(what, remedy).with_detail(&lines);
    Err(error.near(RELEASES_FILE, "[shared_types]"))
}

fn can_own(project: &Project, apis: &[Api], owner: DefId, other: DefId) -> bool {
    let (owner_def, other_def) = (owner.def(apis), other.def(apis));
    // Of several forms, it is the one of the release in which the other library first has the type.
    let library = |it: DefId| &project.libraries[&apis[it.library].library];
    let first = library(other).project_release(other_def.lifetime.introduced);
    let is_comparable = project.series_of(library(owner)).library.is_none();
    let is_its_form = owner_def.place.module().is_none()
        || is_comparable && first.is_some_and(|it| owner_def.lifetime.contains(it));
    let mut comparison = Comparison {
        owner: &apis[owner.library],
        other: &apis[other.library],
        assumed: BTreeSet::new(),
    };
    owner.library != other.library && is_its_form && comparison.covers(owner.id, other.id)
}

/// Whether the owner's types can stand in for the other's. Two libraries may use one tag for
/// different things.
struct Comparison<'a> {
    owner: &'a Api,
    other: &'a Api,
    /// The pairs of records met so far, which may lead back to themselves.
    assumed: BTreeSet<(TypeId, TypeId)>,
}

impl Comparison<'_> {
    fn covers(&mut self, owner: TypeId, other: TypeId) -> bool {
        match (&self.owner.def(owner).kind, &self.other.def(other).kind) {
            (TypeKind::Opaque, TypeKind::Opaque) | (TypeKind::Handle(_), TypeKind::Handle(_)) => {
                true
            }
            (TypeKind::Enum(owner), TypeKind::Enum(other)) => covers_enum(owner, other),
            (TypeKind::Record(owner_def), TypeKind::Record(other_def)) => {
                !self.assumed.insert((owner, other)) || self.same_record(owner_def, other_def)
            }
            _ => false,
        }
    }

    fn same_record(&mut self, owner: &RecordDef, other: &RecordDef) -> bool {
        (owner.kind, owner.size, owner.align) == (other.kind, other.size, other.align)
            && owner.fields.len() == other.fields.len()
            && owner.fields.iter().zip(&other.fields).all(|(a, b)| {
                (&a.name, a.offset, a.access) == (&b.name, b.offset, b.access)
                    && self.same(&a.ty, &b.ty)
            })
    }

    /// As between releases, names, `const` and signedness don't count, and an enum is a number.
    fn same(&mut self, owner: &Ty, other: &Ty) -> bool {
        if let (Some(a), Some(b)) = (pointee(self.owner, owner), pointee(self.other, other)) {
            return is_unknown(self.owner, a) || is_unknown(self.other, b) || self.same(a, b);
        }
        match (self.owner.resolve(owner), self.other.resolve(other)) {
            (Ty::Void, Ty::Void) => true,
            (Ty::Named(a), Ty::Named(b)) if self.owner.record(owner).is_some() => {
                self.covers(*a, *b)
            }
            (
                Ty::Array { of: a, len },
                Ty::Array {
                    of: b,
                    len: other_len,
                },
            ) => len == other_len && self.same(a, b),
            (Ty::Function(a), Ty::Function(b)) => {
                (a.variadic, a.parameters.len()) == (b.variadic, b.parameters.len())
                    && a.types().zip(b.types()).all(|(a, b)| self.same(a, b))
            }
            (a, b) => {
                number(self.owner, a).is_some_and(|class| Some(class) == number(self.other, b))
            }
        }
    }
}

/// The owner may have more enumerators, since it may have been read in more releases.
fn covers_enum(owner: &EnumDef, other: &EnumDef) -> bool {
    owner.repr.class() == other.repr.class()
        && other.enumerators.iter().all(|item| {
            let mut own = owner.enumerators.iter();
            own.any(|it| it.name == item.name && (it.value == item.value || it.moves))
        })
}

/// What a pointer or a handle points to.
fn pointee<'a>(api: &'a Api, ty: &'a Ty) -> Option<&'a Ty> {
    match (api.resolve(ty), api.named(ty).map(|def| &def.kind)) {
        (Ty::Pointer { to, .. }, _) => Some(to),
        (_, Some(TypeKind::Handle(to))) => Some(to),
        _ => None,
    }
}

/// Whether a pointer to `ty` says nothing about the bytes there.
fn is_unknown(api: &Api, ty: &Ty) -> bool {
    *api.resolve(ty) == Ty::Void
        || api
            .named(ty)
            .is_some_and(|def| matches!(def.kind, TypeKind::Opaque))
}

fn number(api: &Api, ty: &Ty) -> Option<NumberClass> {
    match (ty, api.named(ty).map(|def| &def.kind)) {
        (Ty::Builtin(builtin), _) => Some(builtin.class()),
        (_, Some(TypeKind::Enum(def))) => Some(def.repr.class()),
        _ => None,
    }
}
