//! Rust's name resolution, as far as modules, blocks and `use` go.
//!
//! Declare everything, call [`Scopes::link`], then resolve. What an item is, is the caller's to
//! know: here it is a number.

mod resolve;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use syn::UseTree;

use super::source::name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ScopeId(usize);

/// Rust's namespaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Space {
    Type,
    Value,
    Macro,
}

const SPACES: [Space; 3] = [Space::Type, Space::Value, Space::Macro];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Meaning {
    Module(ScopeId),
    Item(usize),
    /// A variant or associated item of an item.
    Member(usize, String),
    /// A path into a crate that was not declared, or a name from the prelude.
    Outside(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    Private,
    /// `pub(crate)` and the like, or public but hidden.
    Inside,
    Public,
}

/// Who may use a name.
#[derive(Clone, Debug)]
pub(crate) struct Exposure {
    pub reach: Reach,
    /// The `cfg` conditions on it.
    pub gates: Vec<String>,
}

impl From<Reach> for Exposure {
    fn from(reach: Reach) -> Self {
        Self {
            reach,
            gates: Vec::new(),
        }
    }
}

impl From<&syn::Visibility> for Reach {
    fn from(visibility: &syn::Visibility) -> Self {
        match visibility {
            syn::Visibility::Public(_) => Self::Public,
            syn::Visibility::Restricted(_) => Self::Inside,
            syn::Visibility::Inherited => Self::Private,
        }
    }
}

struct Binding {
    exposure: Exposure,
    /// For an import, the scope and the path that it is written with.
    import: Option<(ScopeId, Vec<String>)>,
    /// By [`Space`].
    meanings: [Option<Meaning>; 3],
}

struct Scope {
    parent: Option<ScopeId>,
    root: ScopeId,
    is_block: bool,
    /// Indices into `Scopes::bindings`, as are `globs`.
    names: BTreeMap<String, Vec<usize>>,
    globs: Vec<usize>,
    /// In a crate's root: other names for crates, good in the whole crate.
    renames: BTreeMap<String, String>,
}

#[derive(Default)]
pub(crate) struct Scopes {
    scopes: Vec<Scope>,
    bindings: Vec<Binding>,
    crates: FxHashMap<String, ScopeId>,
}

impl Scopes {
    /// A new crate's root. Other crates can use it if it has a name that is still free.
    pub(crate) fn add_crate(&mut self, name: Option<&str>) -> ScopeId {
        let root = self.add(None, false);
        if let Some(name) = name {
            self.crates.entry(name.replace('-', "_")).or_insert(root);
        }
        root
    }

    pub(crate) fn add_module(
        &mut self,
        parent: ScopeId,
        name: &str,
        exposure: Exposure,
    ) -> ScopeId {
        let module = self.add(Some(parent), false);
        self.define(
            parent,
            name,
            &[Space::Type],
            Meaning::Module(module),
            exposure,
        );
        module
    }

    fn add(&mut self, parent: Option<ScopeId>, is_block: bool) -> ScopeId {
        let id = ScopeId(self.scopes.len());
        self.scopes.push(Scope {
            parent,
            root: parent.map_or(id, |parent| self.root(parent)),
            is_block,
            names: BTreeMap::new(),
            globs: Vec::new(),
            renames: BTreeMap::new(),
        });
        id
    }

    pub(crate) fn root(&self, scope: ScopeId) -> ScopeId {
        self.scopes[scope.0].root
    }

    /// Lets the crate at `root` call the crate `package` by `name`.
    pub(crate) fn rename_crate(&mut self, root: ScopeId, name: &str, package: &str) {
        let renames = &mut self.scopes[root.0].renames;
        let package = package.replace('-', "_");
        let package = renames.get(&package).cloned().unwrap_or(package);
        renames.insert(name.replace('-', "_"), package);
    }

    pub(crate) fn define(
        &mut self,
        scope: ScopeId,
        name: &str,
        spaces: &[Space],
        meaning: Meaning,
        exposure: Exposure,
    ) {
        let meanings = SPACES.map(|space| spaces.contains(&space).then(|| meaning.clone()));
        self.bind(
            scope,
            Some(name),
            Binding {
                exposure,
                import: None,
                meanings,
            },
        );
    }

    /// Without a name, the binding is a glob.
    fn bind(&mut self, scope: ScopeId, name: Option<&str>, binding: Binding) {
        let scope = &mut self.scopes[scope.0];
        let list = match name {
            Some("_") => return,
            Some(name) => scope.names.entry(name.into()).or_default(),
            None => &mut scope.globs,
        };
        list.push(self.bindings.len());
        self.bindings.push(binding);
    }

    fn import(
        &mut self,
        scope: ScopeId,
        name: Option<&str>,
        path: Vec<String>,
        exposure: &Exposure,
    ) {
        let binding = Binding {
            exposure: exposure.clone(),
            import: Some((scope, path)),
            meanings: Default::default(),
        };
        self.bind(scope, name, binding);
    }

    pub(crate) fn add_use(&mut self, scope: ScopeId, item: &syn::ItemUse, exposure: &Exposure) {
        let start = Vec::from_iter(item.leading_colon.map(|_| String::new()));
        let mut trees = vec![(start, &item.tree)];
        while let Some((mut path, tree)) = trees.pop() {
            let (ident, rename) = match tree {
                UseTree::Name(leaf) => (&leaf.ident, None),
                UseTree::Rename(leaf) => (&leaf.ident, Some(name(&leaf.rename))),
                UseTree::Glob(_) => {
                    self.import(scope, None, path, exposure);
                    continue;
                }
                UseTree::Path(step) => {
                    path.push(name(&step.ident));
                    trees.push((path, &step.tree));
                    continue;
                }
                UseTree::Group(group) => {
                    trees.extend(group.items.iter().map(|tree| (path.clone(), tree)));
                    continue;
                }
            };
            if ident != "self" || path.is_empty() {
                path.push(name(ident));
            }
            let bound = rename.or(path.last().cloned()).unwrap_or_default();
            self.import(scope, Some(&bound), path, exposure);
        }
    }

    pub(crate) fn add_extern_crate(
        &mut self,
        scope: ScopeId,
        item: &syn::ItemExternCrate,
        exposure: &Exposure,
    ) {
        let package = name(&item.ident);
        let bound = item
            .rename
            .as_ref()
            .map_or(package.clone(), |(_, it)| name(it));
        if scope == self.root(scope) {
            self.rename_crate(scope, &bound, &package);
        }
        self.import(scope, Some(&bound), vec![String::new(), package], exposure);
    }
}
