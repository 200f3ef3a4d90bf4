//! Follows paths through the declared scopes.

use std::collections::{BTreeSet, VecDeque};

use super::{Meaning, Reach, SPACES, ScopeId, Scopes, Space};
use crate::limits;

impl Scopes {
    /// Resolves the imports, again and again until none changes, since each may need any other.
    /// Only a cycle of imports, which does not compile, uses up the rounds.
    pub(crate) fn link(&mut self) {
        for _ in 0..limits::SOURCE_DEPTH.most {
            let mut has_changed = false;
            for index in 0..self.bindings.len() {
                let Some((scope, path)) = &self.bindings[index].import else {
                    continue;
                };
                let mut meanings =
                    SPACES.map(|space| self.follow(*scope, path, space, Some(index)));
                // In `use Local as Other`, the namespaces that lack `Local` must not guess a crate.
                let is_outside = |it: &Meaning| matches!(it, Meaning::Outside(_));
                if path.len() == 1 && !meanings.iter().flatten().all(is_outside) {
                    meanings = meanings.map(|meaning| meaning.filter(|it| !is_outside(it)));
                }
                has_changed |= meanings != self.bindings[index].meanings;
                self.bindings[index].meanings = meanings;
            }
            if !has_changed {
                return;
            }
        }
    }

    /// What `path`, written in `scope`, means.
    pub(crate) fn resolve(&self, scope: ScopeId, path: &[String], space: Space) -> Option<Meaning> {
        self.follow(scope, path, space, None)
    }

    /// An import does not see itself, which is `skip`.
    fn follow(
        &self,
        scope: ScopeId,
        path: &[String],
        space: Space,
        skip: Option<usize>,
    ) -> Option<Meaning> {
        let space_at = |at: usize| {
            if at + 1 == path.len() {
                space
            } else {
                Space::Type
            }
        };
        let module = self.module_of(scope);
        let (mut meaning, used) = match path.first()?.as_str() {
            "" => (self.crate_named(scope, path.get(1)?), 2),
            "crate" => (Meaning::Module(self.root(scope)), 1),
            "self" | "super" => (Meaning::Module(module), 0),
            first => {
                let blocks = self.outwards(scope).take_while(|it| *it != module);
                let found = blocks
                    .chain([module])
                    .find_map(|it| self.find(it, first, space_at(0), scope, skip));
                let meaning = found.map(|(meaning, _)| meaning.clone());
                (meaning.unwrap_or_else(|| self.crate_named(scope, first)), 1)
            }
        };
        for (at, name) in path.iter().enumerate().skip(used) {
            meaning = match (meaning, name.as_str()) {
                (meaning, "self") => meaning,
                (Meaning::Module(module), "super") => {
                    Meaning::Module(self.module_of(self.scopes[module.0].parent?))
                }
                (Meaning::Module(module), _) => self
                    .find(module, name, space_at(at), scope, skip)?
                    .0
                    .clone(),
                (Meaning::Item(item), _) => Meaning::Member(item, name.clone()),
                (Meaning::Member(..), _) => return None,
                (Meaning::Outside(mut path), _) => {
                    limits::TYPE_DEPTH.check(path.len()).ok()?;
                    path.push(name.clone());
                    Meaning::Outside(path)
                }
            };
        }
        Some(meaning).filter(|it| space == Space::Type || !matches!(it, Meaning::Module(_)))
    }

    pub(super) fn crate_named(&self, scope: ScopeId, name: &str) -> Meaning {
        let root = self.root(scope);
        let name = self.scopes[root.0].renames.get(name).map_or(name, |it| it);
        match self.crates.get(name) {
            Some(root) => Meaning::Module(*root),
            None if name == "self" => Meaning::Module(root),
            None => Meaning::Outside(vec![name.into()]),
        }
    }

    pub(super) fn outwards(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |it| self.scopes[it.0].parent)
    }

    pub(super) fn module_of(&self, scope: ScopeId) -> ScopeId {
        let module = self.outwards(scope).find(|it| !self.scopes[it.0].is_block);
        module.unwrap_or(scope)
    }

    /// `name` in `scope` or through its globs, as seen from `viewer`, and the bindings on the way.
    fn find(
        &self,
        scope: ScopeId,
        name: &str,
        space: Space,
        viewer: ScopeId,
        skip: Option<usize>,
    ) -> Option<(&Meaning, Vec<usize>)> {
        let mut queue = VecDeque::from([(scope, viewer, Vec::new())]);
        let mut seen = BTreeSet::new();
        while let Some((scope, viewer, trail)) = queue.pop_front() {
            let is_within = self.outwards(viewer).any(|it| it == scope);
            let is_visible = |index: &&usize| {
                Some(**index) != skip
                    && (is_within || self.bindings[**index].exposure.reach > Reach::Private)
            };
            let here = &self.scopes[scope.0];
            let named = here
                .names
                .get(name)
                .into_iter()
                .flatten()
                .filter(is_visible);
            // What comes from outside is in every namespace for all we know, so it yields.
            let best = named
                .filter_map(|&it| Some((self.bindings[it].meanings[space as usize].as_ref()?, it)))
                .min_by_key(|(meaning, _)| matches!(meaning, Meaning::Outside(_)));
            if let Some((meaning, index)) = best {
                return Some((meaning, [&trail[..], &[index]].concat()));
            }
            for &glob in here.globs.iter().filter(is_visible) {
                if let Some(Meaning::Module(module)) =
                    self.bindings[glob].meanings[Space::Type as usize]
                    && seen.insert(module)
                {
                    queue.push_back((module, scope, [&trail[..], &[glob]].concat()));
                }
            }
        }
        None
    }

    /// Each name that other crates find in `module`, with the `cfg` conditions on it. A glob of
    /// something outside is named `*`.
    pub(crate) fn exports(&self, module: ScopeId) -> Vec<(&str, &Meaning, Vec<String>)> {
        let is_public = |index: &usize| self.bindings[*index].exposure.reach == Reach::Public;
        let gates = |index: &usize| self.bindings[*index].exposure.gates.clone();
        let (mut names, mut exports) = (BTreeSet::new(), Vec::new());
        let (mut queue, mut seen) = (vec![module], BTreeSet::new());
        while let Some(scope) = queue.pop() {
            names.extend(self.scopes[scope.0].names.keys());
            for glob in self.scopes[scope.0].globs.iter().filter(|it| is_public(it)) {
                match &self.bindings[*glob].meanings[Space::Type as usize] {
                    Some(Meaning::Module(inner)) if seen.insert(*inner) => queue.push(*inner),
                    Some(outside @ Meaning::Outside(_)) => {
                        exports.push(("*", outside, gates(glob)))
                    }
                    _ => {}
                }
            }
        }
        for name in names {
            let found = SPACES
                .iter()
                .filter_map(|space| self.find(module, name, *space, module, None));
            for (meaning, trail) in found.filter(|(_, trail)| trail.iter().all(is_public)) {
                exports.push((name, meaning, trail.iter().flat_map(gates).collect()));
            }
        }
        exports.dedup();
        exports
    }
}
