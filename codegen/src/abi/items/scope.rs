//! The types that one crate can name, and the one spelling that a baseline has for each.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::SHARED_TYPES;
use super::paths::{Home, Paths, Way};
use crate::config::LibraryConfig;
use crate::config::project::Project;
use crate::generate::Output;
use crate::lower::exports::Exports;
use crate::model::{Api, Place, Signature, Ty, TypeDef, TypeId, TypeKind};
use crate::names;
use crate::spec::{Builtin, Name};

/// A definition, in the library whose model it is generated from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DefId {
    /// An index into [`Output::crates`].
    pub library: usize,
    pub id: TypeId,
}

pub(super) struct Scope<'a> {
    project: &'a Project,
    output: &'a Output,
    /// Each definition of the crate of shared types, by its name and place there.
    shared: FxHashMap<&'a (Name, Place), DefId>,
    /// The paths of each type that is an item of this crate.
    pub types: BTreeMap<DefId, Paths>,
    /// Whether this is the crate of shared types.
    pub defines_shared: bool,
}

impl<'a> Scope<'a> {
    fn new(project: &'a Project, output: &'a Output, defines_shared: bool) -> Self {
        let shared = output.shared.iter().filter_map(|it| {
            let (library, id) = (it.library, it.id);
            let key = output.crates[library].api.def(id).shared.as_ref()?;
            Some((key, DefId { library, id }))
        });
        Self {
            project,
            output,
            shared: shared.collect(),
            types: BTreeMap::new(),
            defines_shared,
        }
    }

    pub(super) fn of_library(project: &'a Project, output: &'a Output, library: usize) -> Self {
        let mut scope = Self::new(project, output, false);
        for (index, def) in scope.api(library).types.iter().enumerate() {
            let id = scope.definition(library, TypeId(index));
            scope.add_name(id, Home::Both, def.place, &def.name);
        }
        scope
    }

    pub(super) fn of_shared_types(project: &'a Project, output: &'a Output) -> Self {
        let mut scope = Self::new(project, output, true);
        for ((name, place), id) in scope.shared.clone() {
            scope.add_name(id, Home::Root, *place, name);
        }
        scope
    }

    /// An alias of a struct, an enum or a handle is no item of its own, but a path of that type.
    fn add_name(&mut self, id: DefId, home: Home, place: Place, name: &Name) {
        let target = self.named_behind(id);
        let is_renamed = |of: DefId| self.defined_name(of) != name;
        // An alias of an enum or a handle is a re-export, so that it can be called to make a value.
        let is_alias = target != id
            && matches!(
                self.def(target).kind,
                TypeKind::Record(_) | TypeKind::Opaque
            );
        let way = match is_alias {
            true if is_renamed(id) => Way::RenamedAlias,
            true => Way::Alias,
            false if is_renamed(target) => Way::Renamed,
            false => Way::Defined,
        };
        let paths = self.types.entry(target).or_default();
        paths.add(home, place, &names::item(name), way);
    }

    pub(super) fn api(&self, library: usize) -> &'a Api {
        &self.output.crates[library].api
    }

    pub(super) fn exports(&self, library: usize) -> &'a Exports {
        &self.output.crates[library].exports
    }

    pub(super) fn config(&self, library: usize) -> &'a LibraryConfig {
        &self.project.libraries[&self.api(library).library].config
    }

    pub(super) fn def(&self, id: DefId) -> &'a TypeDef {
        self.api(id.library).def(id.id)
    }

    /// The definition behind a type of `library`, which is another library's if it is shared.
    pub(super) fn definition(&self, library: usize, id: TypeId) -> DefId {
        match &self.api(library).def(id).shared {
            Some(key) => self.shared[key],
            None => DefId { library, id },
        }
    }

    fn defined_name(&self, id: DefId) -> &'a Name {
        let def = self.def(id);
        def.shared.as_ref().map_or(&def.name, |(name, _)| name)
    }

    /// The struct, union, enum or handle that `id` is an alias of; otherwise `id` itself.
    fn named_behind(&self, id: DefId) -> DefId {
        let mut target = id;
        loop {
            match &self.def(target).kind {
                TypeKind::Alias(Ty::Named(next)) => target = self.definition(target.library, *next),
                TypeKind::Alias(_) => return id,
                _ => return target,
            }
        }
    }

    /// `ty`, a type of `library`, with its aliases expanded.
    pub(super) fn spell(&self, library: usize, ty: &Ty) -> String {
        match ty {
            Ty::Void => "c_void".into(),
            Ty::Builtin(builtin) => builtin_name(*builtin).into(),
            Ty::Named(id) => self.spell_definition(self.definition(library, *id)),
            Ty::Pointer { to, is_const: true } => format!("*const {}", self.spell(library, to)),
            Ty::Pointer { to, .. } => format!("*mut {}", self.spell(library, to)),
            Ty::Array { of, len } => format!("[{}; {len}]", self.spell(library, of)),
            Ty::Function(it) => format!("Option<{}>", self.spell_function_pointer(library, it)),
        }
    }

    fn spell_definition(&self, id: DefId) -> String {
        if let TypeKind::Alias(target) = &self.def(id).kind {
            return self.spell(id.library, target);
        }
        match self.types.get(&id) {
            Some(paths) => paths.first().into(),
            // A shared type that this crate reaches through another, and does not re-export.
            None => {
                let name = names::item(self.defined_name(id));
                format!("{}::_::{name}", SHARED_TYPES.replace('-', "_"))
            }
        }
    }

    pub(super) fn spell_parameters(&self, library: usize, signature: &Signature) -> String {
        let parameters = signature.parameters.iter();
        let mut types: Vec<String> = parameters.map(|it| self.spell(library, &it.ty)).collect();
        types.extend(signature.variadic.then(|| "...".into()));
        types.join(", ")
    }

    /// `None` for `void`.
    pub(super) fn spell_result(&self, library: usize, signature: &Signature) -> Option<String> {
        let is_void = *self.api(library).resolve(&signature.returns) == Ty::Void;
        (!is_void).then(|| self.spell(library, &signature.returns))
    }

    pub(super) fn spell_function_pointer(&self, library: usize, signature: &Signature) -> String {
        let parameters = self.spell_parameters(library, signature);
        let arrow = arrow(self.spell_result(library, signature));
        format!("unsafe extern \"C\" fn({parameters}){arrow}")
    }
}

/// The end of a signature that has this result.
pub(super) fn arrow(result: Option<String>) -> String {
    result.map_or(String::new(), |ty| format!(" -> {ty}"))
}

/// A type of C that is the same on every platform goes by Rust's name: `c_int` is `i32`.
pub(super) fn builtin_name(builtin: Builtin) -> &'static str {
    portable_name(builtin.rust_name())
}

pub(super) fn portable_name(name: &str) -> &str {
    match name {
        "c_schar" => "i8",
        "c_uchar" => "u8",
        "c_short" => "i16",
        "c_ushort" => "u16",
        "c_int" => "i32",
        "c_uint" => "u32",
        "c_longlong" => "i64",
        "c_ulonglong" => "u64",
        other => other,
    }
}
