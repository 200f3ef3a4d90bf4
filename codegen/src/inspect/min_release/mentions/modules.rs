//! Follows `mod` and `include!` into other files.

use std::path::Path;

use proc_macro2::TokenStream;

use super::Walker;
use crate::inspect::min_release::files::{Kind, Reading};
use crate::inspect::rust::scopes::ScopeId;
use crate::inspect::rust::source::{Folders, arguments, name, path_in};

/// The paths in `cfg_attr(.., path = "..")`, however deep.
fn conditional_paths(meta: &syn::Meta) -> Vec<String> {
    let mut paths = Vec::new();
    if meta.path().is_ident("cfg_attr") {
        for inner in arguments(meta).iter().skip(1) {
            paths.extend(path_in(inner));
            paths.extend(conditional_paths(inner));
        }
    }
    paths
}

impl Walker<'_> {
    /// Any target may be the one, so each file that the module may be in is a module of its name.
    pub(super) fn read_module(&mut self, module: &syn::ItemMod) {
        let ident = &module.ident;
        let exposure = self.exposure(&module.vis, &module.attrs);
        let metas = || module.attrs.iter().map(|it| &it.meta);
        let others: Vec<String> = metas().flat_map(conditional_paths).collect();
        let has_others = !others.is_empty();
        for path in others
            .into_iter()
            .map(Some)
            .chain([metas().find_map(path_in)])
        {
            let scopes = &mut self.sources.scopes;
            let scope = scopes.add_module(self.scope, &name(ident), exposure.clone());
            if let Some((_, items)) = &module.content {
                let inside = self.folders.inside(ident, path.as_deref());
                let outer = std::mem::replace(&mut self.folders, inside);
                self.nested(|this| {
                    this.scope = scope;
                    this.visit_items(items);
                });
                self.folders = outer;
                // Walking it once for each path would take exponential time.
                if has_others {
                    let why = format!("the other paths of `mod {ident}` are not followed");
                    self.unread(ident.span(), why);
                }
                return;
            }
            let mut files = self.folders.files(ident, path.as_deref()).into_iter();
            match files.find_map(|(file, folders)| Some((file.canonicalize().ok()?, folders))) {
                Some((file, folders)) => self.read_file(&file, scope, folders, Kind::Module),
                None if path.is_none() && has_others => {}
                None => self.unread(
                    ident.span(),
                    format!("the file of `mod {ident}` was not found"),
                ),
            }
        }
    }

    pub(super) fn read_included(&mut self, ident: &syn::Ident, argument: TokenStream) {
        let path = syn::parse2::<syn::LitStr>(argument).ok();
        let file = path.and_then(|it| self.real.with_file_name(it.value()).canonicalize().ok());
        match file {
            Some(file) => self.read_file(&file, self.scope, Folders::beside(&file), Kind::Included),
            None => self.unread(
                ident.span(),
                "the file of this `include!` was not found".into(),
            ),
        }
    }

    fn read_file(&mut self, file: &Path, scope: ScopeId, folders: Folders, kind: Kind) {
        if self.error.is_none() {
            let reading = Reading {
                scope,
                folders,
                kind,
                depth: self.depth + 1,
                is_conditional: kind == Kind::Included && self.within.len() > 1,
            };
            let is_chosen = self.file.is_some();
            self.error = self.sources.read_file(file, reading, is_chosen).err();
        }
    }
}
