//! One crate's items, and those of the crate of shared types, with their names resolved.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use syn::{Item, Type};

use super::attributes::{self, Hidden, Platform};
use super::macros;
use crate::inspect::rust::scopes::{Meaning, Reach, ScopeId, Scopes, Space};
use crate::inspect::rust::source::{self, Folders, name, segments};
use crate::{Error, ErrorKind, Result, limits};

/// Gives the text of a file by its path from the project's root, if there is one.
pub(crate) type Reader<'a> = &'a (dyn Fn(&Path) -> Result<Option<String>> + Sync);

pub(super) struct Declared {
    pub scope: ScopeId,
    pub file: Rc<Path>,
    pub item: Item,
}

#[derive(Default)]
pub(super) struct World {
    pub hidden: Hidden,
    pub scopes: Scopes,
    /// By the number that `scopes` knows.
    pub items: Vec<Declared>,
    /// Each module's path from its crate's name.
    pub modules: FxHashMap<ScopeId, String>,
    /// For a type, its `impl` blocks and the macros that are called on it.
    pub attached: FxHashMap<usize, Vec<usize>>,
    /// Those that the crate being read has defined so far.
    pub macros: FxHashMap<String, Vec<macros::Rule>>,
}

impl World {
    /// Reads the crate in `folder`, and returns its root.
    pub(crate) fn add_crate(
        &mut self,
        name: &str,
        folder: &Path,
        read: Reader<'_>,
    ) -> Result<ScopeId> {
        self.macros.clear();
        let root = self.scopes.add_crate(Some(name));
        self.modules.insert(root, name.replace('-', "_"));
        let file = folder.join("src/lib.rs");
        self.add_file(root, vec![(file.clone(), Folders::beside(&file))], read)?;
        Ok(root)
    }

    fn add_file(
        &mut self,
        scope: ScopeId,
        places: Vec<(PathBuf, Folders)>,
        read: Reader<'_>,
    ) -> Result<()> {
        let first = places
            .first()
            .map(|(file, _)| file.clone())
            .unwrap_or_default();
        let depth = self.modules[&scope].matches("::").count();
        limits::TYPE_DEPTH
            .check(depth)
            .map_err(|error| error.in_file(&first))?;
        for (file, folders) in places {
            if let Some(text) = read(&file)? {
                let items = source::parse(&file, &text)?.items;
                return self.add_items(scope, items, &file.into(), &folders, read);
            }
        }
        let what = format!("the module {} has no file", self.modules[&scope]);
        Err(Error::new(
            ErrorKind::Source,
            what,
            "add the file, or correct the `mod` that names it",
        )
        .in_file(first))
    }

    fn add_items(
        &mut self,
        scope: ScopeId,
        items: Vec<Item>,
        file: &Rc<Path>,
        folders: &Folders,
        read: Reader<'_>,
    ) -> Result<()> {
        // A call is expanded only when its turn comes, since what precedes it may define the macro.
        for item in items {
            let expanded = macros::expand_items(item, &self.macros, 0);
            self.add_expanded(scope, expanded, file, folders, read)?;
        }
        Ok(())
    }

    fn add_expanded(
        &mut self,
        scope: ScopeId,
        items: Vec<Item>,
        file: &Rc<Path>,
        folders: &Folders,
        read: Reader<'_>,
    ) -> Result<()> {
        let hidden = self.hidden;
        for mut item in items {
            if !attributes::is_compiled(attributes::of(&item), Platform::Linux) {
                continue;
            }
            match &mut item {
                Item::Macro(syn::ItemMacro {
                    ident: Some(ident),
                    mac,
                    ..
                }) => {
                    self.macros.insert(ident.to_string(), macros::rules(mac));
                }
                Item::Impl(block) => macros::expand_in(block, &self.macros),
                _ => {}
            }
            let exposure = |visibility| hidden.exposure(attributes::of(&item), visibility);
            let meaning = Meaning::Item(self.items.len());
            let mut define = |ident, visibility, space| {
                self.scopes.define(
                    scope,
                    &name(ident),
                    &[space],
                    meaning.clone(),
                    exposure(visibility),
                );
            };
            match &item {
                Item::Fn(it) => define(&it.sig.ident, &it.vis, Space::Value),
                Item::Const(it) => define(&it.ident, &it.vis, Space::Value),
                Item::Static(it) => define(&it.ident, &it.vis, Space::Value),
                Item::Struct(it) => define(&it.ident, &it.vis, Space::Type),
                Item::Enum(it) => define(&it.ident, &it.vis, Space::Type),
                Item::Union(it) => define(&it.ident, &it.vis, Space::Type),
                Item::Trait(it) => define(&it.ident, &it.vis, Space::Type),
                Item::Type(it) => define(&it.ident, &it.vis, Space::Type),
                Item::Use(it) => self.scopes.add_use(scope, it, &exposure(&it.vis)),
                Item::ExternCrate(it) => {
                    self.scopes.add_extern_crate(scope, it, &exposure(&it.vis))
                }
                Item::Macro(syn::ItemMacro {
                    ident: Some(ident),
                    attrs,
                    ..
                }) if attributes::has(attrs, "macro_export") => {
                    let (root, exposure) = (
                        self.scopes.root(scope),
                        hidden.exposure(attrs, Reach::Public),
                    );
                    self.scopes
                        .define(root, &name(ident), &[Space::Macro], meaning, exposure);
                }
                _ => {}
            }
            match item {
                Item::Mod(module) => self.add_module(scope, module, file, folders, read)?,
                item => self.items.push(Declared {
                    scope,
                    file: file.clone(),
                    item,
                }),
            }
        }
        Ok(())
    }

    fn add_module(
        &mut self,
        parent: ScopeId,
        module: syn::ItemMod,
        file: &Rc<Path>,
        folders: &Folders,
        read: Reader<'_>,
    ) -> Result<()> {
        let (name, exposure) = (
            name(&module.ident),
            self.hidden.exposure(&module.attrs, &module.vis),
        );
        let scope = self.scopes.add_module(parent, &name, exposure);
        self.modules
            .insert(scope, format!("{}::{name}", self.modules[&parent]));
        let paths = attributes::named(&module.attrs, "path", Platform::Linux);
        let path = paths.iter().find_map(source::path_in);
        let inside = folders.inside(&module.ident, path.as_deref());
        let places = folders.files(&module.ident, path.as_deref());
        match module.content {
            Some((_, items)) => self.add_items(scope, items, file, &inside, read),
            None => self.add_file(scope, places, read),
        }
    }

    /// Resolves the imports, and finds what is attached to each type.
    pub(super) fn link(&mut self) {
        self.scopes.link();
        for (number, Declared { scope, item, .. }) in self.items.iter().enumerate() {
            let nominal = |ty: &Type| self.nominal(*scope, ty);
            let owners = match item {
                // `impl From<Ours> for u32` is listed with `Ours`.
                Item::Impl(block) => {
                    let named = block
                        .trait_
                        .iter()
                        .flat_map(|(path, _)| type_arguments(path));
                    Vec::from_iter([&*block.self_ty].into_iter().chain(named).find_map(nominal))
                }
                Item::Macro(call) if call.ident.is_none() => {
                    let types =
                        syn::punctuated::Punctuated::<Type, syn::Token![,]>::parse_terminated;
                    call.mac
                        .parse_body_with(types)
                        .iter()
                        .flatten()
                        .filter_map(nominal)
                        .collect()
                }
                _ => continue,
            };
            for owner in owners {
                self.attached.entry(owner).or_default().push(number);
            }
        }
    }

    pub(super) fn resolve(
        &self,
        scope: ScopeId,
        path: &syn::Path,
        space: Space,
    ) -> Option<Meaning> {
        self.scopes.resolve(scope, &segments(path), space)
    }

    /// The struct, union or enum that `ty` is, through any aliases without generics.
    pub(crate) fn nominal<'a>(&'a self, mut scope: ScopeId, mut ty: &'a Type) -> Option<usize> {
        for _ in 0..limits::TYPE_DEPTH.most {
            let Type::Path(syn::TypePath {
                qself: None, path, ..
            }) = ty
            else {
                return None;
            };
            let Meaning::Item(number) = self.resolve(scope, path, Space::Type)? else {
                return None;
            };
            match &self.items[number].item {
                Item::Type(alias) => (scope, ty) = (self.items[number].scope, &alias.ty),
                _ => return Some(number),
            }
        }
        None
    }

    /// The items of the `impl` blocks of a type that are not for a trait, each with its block.
    pub(crate) fn inherent(
        &self,
        ty: usize,
    ) -> impl Iterator<Item = (ScopeId, &syn::ItemImpl, &syn::ImplItem)> {
        let attached = self.attached.get(&ty).into_iter().flatten();
        let blocks = attached.filter_map(|number| match &self.items[*number] {
            Declared {
                scope,
                item: Item::Impl(block),
                ..
            } if block.trait_.is_none() => Some((*scope, block)),
            _ => None,
        });
        blocks.flat_map(|(scope, block)| block.items.iter().map(move |item| (scope, block, item)))
    }
}

/// The types between the angle brackets at the end of `path`.
pub(crate) fn type_arguments(path: &syn::Path) -> Vec<&Type> {
    let Some(syn::PathArguments::AngleBracketed(list)) =
        path.segments.last().map(|it| &it.arguments)
    else {
        return Vec::new();
    };
    let types = list.args.iter().filter_map(|argument| match argument {
        syn::GenericArgument::Type(ty) => Some(ty),
        _ => None,
    });
    types.collect()
}

/// The fields of a struct, a union, or all the variants of an enum.
pub(super) fn fields(item: &Item) -> Vec<&syn::Field> {
    match item {
        Item::Struct(it) => it.fields.iter().collect(),
        Item::Union(it) => it.fields.named.iter().collect(),
        Item::Enum(it) => it
            .variants
            .iter()
            .flat_map(|variant| &variant.fields)
            .collect(),
        _ => Vec::new(),
    }
}

/// One spelling for each thing outside: `core::ffi::c_int` is `i32`, `std::option::Option` is
/// `Option`.
pub(crate) fn outside_name(path: &[String]) -> String {
    let path: Vec<&str> = path.iter().map(String::as_str).collect();
    let ["std" | "core" | "alloc", rest @ ..] = &path[..] else {
        return path.join("::");
    };
    let name = match rest {
        ["ffi", name] | ["os", "raw", name] if name.starts_with("c_") => name,
        [
            "option" | "result" | "string" | "vec" | "boxed" | "marker" | "clone" | "default"
            | "convert" | "cmp" | "iter" | "primitive",
            name,
        ]
        | ["fmt", name @ ("Debug" | "Display")]
        | ["hash", name @ "Hash"] => name,
        _ => return format!("std::{}", rest.join("::")),
    };
    let same_everywhere = match *name {
        "c_schar" => "i8",
        "c_uchar" => "u8",
        "c_short" => "i16",
        "c_ushort" => "u16",
        "c_int" => "i32",
        "c_uint" => "u32",
        "c_longlong" => "i64",
        "c_ulonglong" => "u64",
        "c_float" => "f32",
        "c_double" => "f64",
        other => other,
    };
    same_everywhere.into()
}
