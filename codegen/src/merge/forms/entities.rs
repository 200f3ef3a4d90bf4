//! Follows each type through the releases, also where its tag or its place in its holder changes.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Timeline;
use crate::Result;
use crate::config::{Exception, Pattern, Types};
use crate::project::Library;
use crate::spec::{CType, Declaration, Enum, Field, History, MergedSpec, Record, Typedef};

pub type EntityId = usize;

#[derive(Clone, Copy, Debug)]
pub enum Decl<'a> {
    Record(&'a Record),
    Enum(&'a Enum),
    Typedef(&'a Typedef),
}

impl<'a> Decl<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Self::Record(item) => &item.name,
            Self::Enum(item) => &item.name,
            Self::Typedef(item) => &item.name,
        }
    }

    pub fn is_foreign(self) -> bool {
        match self {
            Self::Record(item) => item.foreign,
            Self::Enum(item) => item.foreign,
            Self::Typedef(item) => item.foreign,
        }
    }
}

/// One type in all releases.
pub struct Entity<'a> {
    /// By release.
    pub declarations: Vec<Option<Decl<'a>>>,
    /// For a type without a name, the record that declares it.
    pub holder: Option<EntityId>,
    /// The releases in which a new form starts.
    pub splits: BTreeSet<usize>,
    /// For a typedef, the releases in which it names another type than it first did.
    pub drifted: BTreeSet<usize>,
}

impl<'a> Entity<'a> {
    pub fn present(&self) -> impl DoubleEndedIterator<Item = (usize, Decl<'a>)> + Clone {
        let declarations = self.declarations.iter().enumerate();
        declarations.filter_map(|(at, declaration)| Some((at, (*declaration)?)))
    }

    pub fn first(&self) -> (usize, Decl<'a>) {
        self.present()
            .next()
            .expect("an entity is made from a declaration")
    }

    /// The last release before `at` that has it.
    pub fn before(&self, at: usize) -> Option<usize> {
        self.declarations[..at].iter().rposition(Option::is_some)
    }

    pub fn record(&self, at: usize) -> Option<&'a Record> {
        match self.declarations[at] {
            Some(Decl::Record(record)) => Some(record),
            _ => None,
        }
    }

    pub fn is_split_between(&self, old: usize, new: usize) -> bool {
        old < new && self.splits.range(old + 1..=new).next().is_some()
    }

    pub fn runs(&self) -> Vec<Vec<usize>> {
        let present = self.present().map(|(at, _)| at);
        super::runs(present, |old, new| self.is_split_between(old, new))
    }
}

/// The entities by what one release calls them.
#[derive(Default)]
struct Scope<'a> {
    tags: FxHashMap<&'a str, EntityId>,
    typedefs: FxHashMap<&'a str, EntityId>,
}

pub struct Graph<'a> {
    pub spec: &'a MergedSpec,
    pub config: &'a Types,
    pub timeline: &'a Timeline,
    pub entities: Vec<Entity<'a>>,
    /// The macros and enumerators that give the length of a public array.
    pub lengths: FxHashSet<&'a str>,
    scopes: Vec<Scope<'a>>,
}

/// A field, with its offset in the outermost record.
pub type Leaf<'a> = (&'a Field, u64);

impl<'a> Graph<'a> {
    pub fn new(spec: &'a MergedSpec, config: &'a Types, timeline: &'a Timeline) -> Self {
        let (entities, lengths, scopes) = Default::default();
        let mut graph = Self {
            spec,
            config,
            timeline,
            entities,
            lengths,
            scopes,
        };
        let mut known = Scope::default();
        for (at, &release) in timeline.releases.iter().enumerate() {
            graph.scopes.push(Scope::default());
            let typedefs: Vec<&Typedef> = spec
                .typedefs
                .iter()
                .filter_map(|it| it.at(release))
                .collect();
            let records = spec
                .records
                .iter()
                .filter_map(|it| it.at(release))
                .map(Decl::Record);
            let enums = spec
                .enums
                .iter()
                .filter_map(|it| it.at(release))
                .map(Decl::Enum);
            // Holders sort before what they hold, and records come before the enums in them.
            for declaration in records.chain(enums) {
                graph.add_tagged(&mut known, &typedefs, at, declaration);
            }
            for typedef in typedefs {
                let id = graph.add(
                    known.typedefs.get(&*typedef.name).copied(),
                    at,
                    Decl::Typedef(typedef),
                );
                known.typedefs.insert(&typedef.name, id);
                graph.scopes[at].typedefs.insert(&typedef.name, id);
            }
        }
        for (_, record) in spec.records.iter().flat_map(History::declarations) {
            for field in record.fields() {
                let is_public = !graph.is_reserved(record, field);
                field.ty.walk(&mut |ty| {
                    if let (
                        true,
                        CType::Array {
                            len_name: Some(name),
                            ..
                        },
                    ) = (is_public, ty)
                    {
                        graph.lengths.insert(name);
                    }
                });
            }
        }
        graph
    }

    fn add(&mut self, earlier: Option<EntityId>, at: usize, declaration: Decl<'a>) -> EntityId {
        let is_free = |id: &EntityId| {
            let entity = &self.entities[*id];
            let kinds = [entity.first().1, declaration].map(|it| std::mem::discriminant(&it));
            entity.declarations[at].is_none() && kinds[0] == kinds[1]
        };
        let id = earlier.filter(is_free).unwrap_or_else(|| {
            let declarations = vec![None; self.timeline.releases.len()];
            let (holder, splits, drifted) = Default::default();
            self.entities.push(Entity {
                declarations,
                holder,
                splits,
                drifted,
            });
            self.entities.len() - 1
        });
        self.entities[id].declarations[at] = Some(declaration);
        id
    }

    fn add_tagged(
        &mut self,
        known: &mut Scope<'a>,
        typedefs: &[&Typedef],
        at: usize,
        declaration: Decl<'a>,
    ) {
        let name = declaration.name();
        let nested = name
            .rsplit_once('.')
            .and_then(|(holder, step)| Some((*self.scopes[at].tags.get(holder)?, step)));
        let earlier = match nested {
            Some((holder, step)) => self.earlier_member(holder, step, at, declaration),
            None => known
                .tags
                .get(name)
                .copied()
                .or_else(|| self.renamed(typedefs, at, name)),
        };
        let id = self.add(earlier, at, declaration);
        self.entities[id].holder = nested.map(|(holder, _)| holder);
        known.tags.insert(name, id);
        self.scopes[at].tags.insert(name, id);
    }

    /// A member is the one of its name; an anonymous one, the one that shares a field with it.
    fn earlier_member(
        &self,
        holder: EntityId,
        step: &str,
        at: usize,
        new: Decl<'a>,
    ) -> Option<EntityId> {
        let before = self.entities[holder].before(at)?;
        let old_holder = self.entities[holder].record(before)?;
        let (Decl::Record(new), true) = (new, step.starts_with(|c: char| c.is_ascii_digit()))
        else {
            return self.scopes[before]
                .tags
                .get(&*format!("{}.{step}", old_holder.name))
                .copied();
        };
        let anonymous = old_holder
            .fields()
            .iter()
            .filter(|field| field.name.is_none());
        let shares_a_field = |id: &EntityId| {
            let old = self.entities[*id]
                .record(before)
                .map_or(&[][..], Record::fields);
            let mut fields = new.fields().iter();
            fields.any(|field| old.iter().any(|it| it.name == field.name))
        };
        anonymous
            .filter_map(|field| self.entity(before, &field.ty))
            .find(shares_a_field)
    }

    /// The type whose tag is gone, and whose typedef now names `tag`.
    fn renamed(&self, typedefs: &[&Typedef], at: usize, tag: &str) -> Option<EntityId> {
        let before = at.checked_sub(1)?;
        let names_it = |it: &&&Typedef| matches!(&it.ty, CType::Record(name) | CType::Enum(name) if **name == *tag);
        typedefs.iter().filter(names_it).find_map(|typedef| {
            let old = CType::Typedef(typedef.name.clone());
            let id = self.entity(before, self.resolve(before, &old))?;
            let old_tag = self.entities[id].declarations[before]?.name();
            let release = self.timeline.releases[at];
            let stays = find(&self.spec.records, old_tag)
                .is_some_and(|it| it.at(release).is_some())
                || find(&self.spec.enums, old_tag).is_some_and(|it| it.at(release).is_some());
            (!stays).then_some(id)
        })
    }

    /// The entity that `ty` names in release `at`.
    pub fn entity(&self, at: usize, ty: &CType) -> Option<EntityId> {
        match ty {
            CType::Typedef(name) => self.scopes[at].typedefs.get(&**name).copied(),
            CType::Record(name) | CType::Enum(name) => self.scopes[at].tags.get(&**name).copied(),
            _ => None,
        }
    }

    /// The typedef, or else the tag, called `name` in release `at`.
    pub fn entity_named(&self, at: usize, name: &str) -> Option<EntityId> {
        let scope = &self.scopes[at];
        scope
            .typedefs
            .get(name)
            .or_else(|| scope.tags.get(name))
            .copied()
    }

    pub fn declaration(&self, at: usize, ty: &CType) -> Option<Decl<'a>> {
        self.entities[self.entity(at, ty)?].declarations[at]
    }

    /// `ty` with its typedefs looked through, up to one that `library.toml` makes a handle.
    pub fn resolve<'t>(&self, at: usize, mut ty: &'t CType) -> &'t CType
    where
        'a: 't,
    {
        while let CType::Typedef(name) = ty
            && !Pattern::any_matches(&self.config.handles, name)
            && let Some(Decl::Typedef(typedef)) = self.declaration(at, ty)
        {
            ty = &typedef.ty;
        }
        ty
    }

    /// The record that `ty` is in release `at`.
    pub fn record(&self, at: usize, ty: &CType) -> Option<(EntityId, &'a Record)> {
        let id = self.entity(at, self.resolve(at, ty))?;
        Some((id, self.entities[id].record(at)?))
    }

    /// Whether the bytes of `field` are there for later releases to give a meaning.
    pub fn is_reserved(&self, record: &Record, field: &Field) -> bool {
        let Some(name) = &field.name else {
            return field.bits.is_some();
        };
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        let words = ["reserved", "pad", "padding", "unused", "rsvd"];
        let looks_so =
            name.starts_with('_') || words.iter().any(|word| stem.eq_ignore_ascii_case(word));
        looks_so
            && Exception::reason_for(
                &self.config.not_reserved,
                &format!("{}.{name}", record.name),
            )
            .is_none()
    }

    /// The named fields of `record` that are not reserved, with those of its anonymous members.
    pub fn leaves(&self, at: usize, record: &'a Record) -> Vec<Leaf<'a>> {
        let mut leaves = Vec::new();
        for field in record
            .fields()
            .iter()
            .filter(|field| !self.is_reserved(record, field))
        {
            match (&field.name, self.record(at, &field.ty)) {
                (None, Some((_, inner))) => {
                    let inner = self.leaves(at, inner).into_iter();
                    leaves.extend(inner.map(|(leaf, offset)| (leaf, offset + field.offset)));
                }
                _ => leaves.push((field, field.offset)),
            }
        }
        leaves
    }

    pub fn size(&self, at: usize, ty: &CType) -> u64 {
        let ty = self.resolve(at, ty);
        match (ty, self.declaration(at, ty)) {
            (CType::Builtin(builtin), _) => builtin.size(),
            (CType::Array { of, len, .. }, _) => self.size(at, of).saturating_mul(*len),
            (_, Some(Decl::Enum(item))) => item.underlying.size(),
            (_, Some(Decl::Record(item))) => item.layout.as_ref().map_or(0, |layout| layout.size),
            _ => 8,
        }
    }

    /// Fails on an entry of `[types]` that matches nothing.
    pub fn check_config(&self, library: &Library) -> Result<()> {
        let (spec, config) = (self.spec, self.config);
        let types = self.entities.iter().map(|entity| entity.first().1.name());
        let constants = spec.constants.iter().map(History::name);
        let enumerators = spec.enums.iter().flat_map(History::declarations);
        let enumerators: Vec<&str> = enumerators
            .flat_map(|(_, item)| item.member_names())
            .collect();
        let records = spec.records.iter().flat_map(History::declarations);
        let records = records.filter(|_| !config.not_reserved.is_empty());
        let path = |(_, record): (_, &'a Record)| {
            record
                .fields()
                .iter()
                .map(|field| format!("{}.{}", record.name, field.label()))
        };
        let fields: Vec<String> = records.flat_map(path).collect();
        for (key, patterns) in [
            ("closed", &config.closed),
            ("flags", &config.flags),
            ("handles", &config.handles),
        ] {
            library.require_matches(key, patterns, "type", types.clone())?;
        }
        library.require_matches("unsigned", &config.unsigned, "constant", constants.clone())?;
        let values = constants.chain(enumerators.iter().copied());
        library.require_matches(
            "moving",
            Exception::patterns(&config.moving),
            "constant or enumerator",
            values,
        )?;
        let fields = fields.iter().map(String::as_str);
        library.require_matches(
            "not_reserved",
            Exception::patterns(&config.not_reserved),
            "field",
            fields,
        )?;
        let exact = config
            .same_as
            .keys()
            .chain(config.members.keys())
            .map(|name| &**name);
        let mut exact = exact.chain(config.windows_align.keys().map(|name| &**name));
        if let Some(name) = exact.find(|name| !types.clone().any(|it| it == *name)) {
            return Err(library.unmatched("types", name, "type"));
        }
        let changes = |name: &str, release| {
            find(&spec.records, name).is_some_and(|it| it.changed().contains(&release))
        };
        match config
            .verdicts
            .iter()
            .find(|it| !changes(&it.name, it.release))
        {
            Some(verdict) => Err(library.unmatched(
                "verdicts",
                &verdict.name,
                "struct that changes in that release",
            )),
            None => Ok(()),
        }
    }
}

/// The history called `name` in a list that is sorted by name.
pub fn find<'a, T: Declaration>(list: &'a [History<T>], name: &str) -> Option<&'a History<T>> {
    Some(&list[list.binary_search_by(|item| item.name().cmp(name)).ok()?])
}
