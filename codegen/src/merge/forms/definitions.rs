//! Makes one definition for each form of each type.

use rustc_hash::FxHashSet;

use super::entities::{ByEntity, Decl, EntityId, Graph};
use super::naming::{Naming, opaque_target};
use super::timeline::{ReleaseIndex, Run};
use super::{constants, fields};
use crate::Result;
use crate::config::Pattern;
use crate::model::{Api, Parameter, Signature, Ty, TypeDef, TypeId, TypeKind};
use crate::project::Library;
use crate::spec::{self, CType, Name};

/// The [`Api`] while it is made. Once [`Builder::new`] has returned, it has all its types.
pub(super) struct Builder<'g, 'a> {
    pub graph: &'g Graph<'a>,
    pub naming: Naming,
    pub api: Api,
    /// Each entity's forms, oldest first. An absorbed typedef has none.
    forms: ByEntity<Vec<Form>>,
    /// For each of `api.types`, its entity and run, until it is defined.
    undefined: Vec<Option<(EntityId, Run)>>,
}

struct Form {
    since: ReleaseIndex,
    def: TypeId,
}

impl<'g, 'a> Builder<'g, 'a> {
    pub(super) fn new(graph: &'g Graph<'a>, library: &Library) -> Result<Self> {
        let mut builder = Self {
            graph,
            naming: Naming::new(graph),
            api: Api {
                library: library.name.clone(),
                releases: graph.spec.releases.clone(),
                types: Vec::new(),
                functions: Vec::new(),
                variables: Vec::new(),
                constants: Vec::new(),
            },
            forms: ByEntity::default(),
            undefined: Vec::new(),
        };
        // Types refer to each other in circles, so all get their ids before any is defined.
        for id in graph.entities.ids() {
            builder.declare(id);
        }
        for index in 0..builder.api.types.len() {
            builder.define(TypeId(index));
        }
        builder.add_other_names();
        builder.apply_config(library)?;
        Ok(builder)
    }

    fn declare(&mut self, id: EntityId) {
        let (entity, timeline) = (&self.graph.entities[id], self.graph.timeline);
        let runs = if self.naming.absorbed.contains_key(&id) {
            Vec::new()
        } else {
            entity.runs()
        };
        let mut forms = Vec::new();
        for (form, run) in runs.iter().enumerate() {
            let (mut spec_names, mut layouts) = (Vec::new(), Vec::new());
            for &at in run {
                let release = timeline.release(at);
                match entity.declarations[at] {
                    Some(Decl::Enum(item)) => spec_names.push((release, item.name.clone())),
                    Some(Decl::Record(item)) => {
                        spec_names.push((release, item.name.clone()));
                        layouts.extend(item.layout.iter().map(|it| (release, it.size, it.align)));
                    }
                    _ => {}
                }
            }
            spec_names.dedup_by(|a, b| a.1 == b.1);
            layouts.dedup_by_key(|(_, size, align)| (*size, *align));
            forms.push(Form {
                since: run[0],
                def: TypeId(self.api.types.len()),
            });
            self.undefined.push(Some((id, run.clone())));
            self.api.types.push(TypeDef {
                name: self.naming.names[id].clone(),
                spec_names,
                place: timeline.place(&runs, form),
                lifetime: timeline.lifetime(run.iter().copied()),
                foreign: entity.first_declaration().is_foreign(),
                shared: None,
                layouts,
                kind: TypeKind::Opaque,
            });
        }
        self.forms.push(forms);
    }

    fn define(&mut self, def: TypeId) {
        let Some((id, run)) = self.undefined[def.0].take() else {
            return;
        };
        let graph = self.graph;
        let kind = match graph.entities[id].declarations[run[0]] {
            Some(Decl::Typedef(typedef)) => self.typedef(id, run[0], typedef),
            Some(Decl::Enum(_)) => TypeKind::Enum(constants::enumeration(self, id, &run)),
            _ => fields::record(self, id, &run).map_or(TypeKind::Opaque, TypeKind::Record),
        };
        self.api.types[def.0].kind = kind;
    }

    fn typedef(&self, id: EntityId, at: ReleaseIndex, typedef: &spec::Typedef) -> TypeKind {
        if Pattern::any_matches(&self.graph.config.handles, &typedef.name) {
            return TypeKind::Handle(Ty::Void);
        }
        match opaque_target(self.graph, at, &typedef.ty) {
            Some(target) if self.naming.handles.get(&target) == Some(&id) => {
                TypeKind::Handle(Ty::Named(self.form(target, at)))
            }
            _ => TypeKind::Alias(self.ty(at, &typedef.ty)),
        }
    }

    /// The size and alignment of `ty`, whose definition may still have to be made.
    pub(super) fn layout(&mut self, ty: &Ty) -> (u64, u64) {
        match ty {
            Ty::Array { of, .. } => {
                self.layout(of);
            }
            Ty::Named(id) => {
                self.define(*id);
                if let TypeKind::Alias(target) = self.api.def(*id).kind.clone() {
                    self.layout(&target);
                }
            }
            _ => {}
        }
        self.api.layout(ty).unwrap_or((0, 1))
    }

    /// The definition that the entity has in release `at`.
    pub(super) fn form(&self, id: EntityId, at: ReleaseIndex) -> TypeId {
        let forms = &self.forms[self.naming.absorbed.get(&id).copied().unwrap_or(id)];
        let current = forms.iter().rfind(|form| form.since <= at);
        current.unwrap_or(&forms[0]).def
    }

    /// What `ty` means in release `at`.
    pub(super) fn ty(&self, at: ReleaseIndex, ty: &CType) -> Ty {
        let graph = self.graph;
        match ty {
            CType::Void => Ty::Void,
            CType::Builtin(builtin) => Ty::Builtin(*builtin),
            CType::Array { of, len, .. } => Ty::Array {
                of: self.ty(at, of).into(),
                len: *len,
            },
            // Rust has no type for a function itself, so its typedef stands for the pointer.
            CType::Function(signature) => Ty::Function(self.signature(at, signature).into()),
            CType::Pointer(to) | CType::ConstPointer(to) => {
                // A pointer to an opaque record is its handle, however the header writes it.
                let handle =
                    opaque_target(graph, at, ty).and_then(|it| self.naming.handles.get(&it));
                match handle.filter(|&&handle| graph.entities[handle].first_release() <= at) {
                    Some(&handle) => Ty::Named(self.form(handle, at)),
                    None if matches!(graph.resolve(at, to), CType::Function(_)) => self.ty(at, to),
                    None => Ty::Pointer {
                        to: self.ty(at, to).into(),
                        is_const: matches!(ty, CType::ConstPointer(_)),
                    },
                }
            }
            CType::Typedef(_) | CType::Record(_) | CType::Enum(_) => {
                let id = graph
                    .entity(at, ty)
                    .expect("a valid spec declares each type that it uses");
                match graph.entities[id].declarations[at] {
                    // Its name keeps its first meaning, which is not what this release means.
                    Some(Decl::Typedef(typedef)) if graph.entities[id].drifted.contains(&at) => {
                        self.ty(at, &typedef.ty)
                    }
                    _ => Ty::Named(self.form(id, at)),
                }
            }
        }
    }

    pub(super) fn signature(&self, at: ReleaseIndex, signature: &spec::Signature) -> Signature {
        let parameter = |(index, parameter): (usize, &spec::Parameter)| Parameter {
            name: parameter
                .name
                .clone()
                .unwrap_or_else(|| Name::made_up(&format!("arg{index}"))),
            ty: self.ty(at, &parameter.ty),
            array_len: parameter.array_len,
            direction: parameter.direction,
        };
        Signature {
            returns: self.ty(at, &signature.returns),
            parameters: signature
                .parameters
                .iter()
                .enumerate()
                .map(parameter)
                .collect(),
            variadic: signature.variadic,
        }
    }

    /// Adds an alias for each tag that is not its type's name (`CUDA_MEMCPY2D_st`), and for each
    /// macro that names a type.
    fn add_other_names(&mut self) {
        let graph = self.graph;
        let mut wanted: Vec<(Name, EntityId)> = Vec::new();
        for (id, forms) in self.forms.iter() {
            let tags = forms
                .iter()
                .flat_map(|form| &self.api.def(form.def).spec_names);
            wanted.extend(tags.filter_map(|(_, tag)| Some((tag.c_name()?, id))));
        }
        for history in &graph.spec.aliases {
            let at = graph.timeline.index_of(history.introduced());
            let target = history
                .declarations()
                .next()
                .and_then(|(_, it)| graph.entity_named(at, &it.target));
            if let Some(id) = target {
                let id = self.naming.absorbed.get(&id).copied().unwrap_or(id);
                wanted.push((history.newest().name.clone(), id));
            }
        }
        for (name, id) in wanted {
            if !self.naming.taken.insert(name.clone()) {
                continue;
            }
            for form in &self.forms[id] {
                let target = self.api.def(form.def);
                let alias = TypeDef {
                    name: name.clone(),
                    spec_names: Vec::new(),
                    place: target.place,
                    lifetime: target.lifetime,
                    foreign: target.foreign,
                    shared: None,
                    layouts: Vec::new(),
                    kind: TypeKind::Alias(Ty::Named(form.def)),
                };
                self.api.types.push(alias);
            }
        }
    }

    /// Applies what `library.toml` says of a type under any of its names.
    fn apply_config(&mut self, library: &Library) -> Result<()> {
        let config = self.graph.config;
        let mut unused: FxHashSet<&Name> = config
            .statuses
            .keys()
            .chain(config.status_structs.keys())
            .collect();
        for index in 0..self.api.types.len() {
            let name = self.api.types[index].name.clone();
            let &Ty::Named(id) = self.api.resolve(&Ty::Named(TypeId(index))) else {
                continue;
            };
            let own_name = id.0 == index;
            match &mut self.api.types[id.0].kind {
                TypeKind::Enum(def) => {
                    let lowercase = name.to_lowercase();
                    let says_so =
                        own_name && (lowercase.contains("flag") || lowercase.contains("mask"));
                    def.is_flags |= says_so || Pattern::any_matches(&config.flags, &name);
                    let has =
                        |success: &&Name| def.enumerators.iter().any(|it| it.name == **success);
                    if let Some(success) = config.statuses.get(&name).filter(has) {
                        def.success = Some(success.clone());
                        unused.remove(&name);
                    }
                }
                TypeKind::Record(def) => {
                    def.closed |= Pattern::any_matches(&config.closed, &name);
                    def.windows_packed |= config.windows_packed.contains(&name);
                    def.windows_align = config
                        .windows_align
                        .get(&name)
                        .copied()
                        .or(def.windows_align);
                    let has = |field: &&Name| def.fields.iter().any(|it| it.name == **field);
                    if let Some(field) = config.status_structs.get(&name).filter(has) {
                        def.status_field = Some(field.clone());
                        unused.remove(&name);
                    }
                }
                _ => {}
            }
        }
        match unused.into_iter().min() {
            Some(name) => Err(library.unmatched("statuses", name, "type with such a member")),
            None => Ok(()),
        }
    }
}
