//! Decides what each function's name means in each release, and which symbol each form binds to.

use std::collections::{BTreeMap, BTreeSet};

use super::definitions::Builder;
use super::entities::{Graph, find};
use crate::model::{Binding, Function, Place, Span, Target, Ty, Variable};
use crate::names::without_version;
use crate::spec::{self, CType, History, Name, Release};

/// The declaration that a name stands for, in each release where it stands for one.
type Meanings<'a> = BTreeMap<usize, &'a spec::Function>;

impl<'a> Graph<'a> {
    fn function(&self, name: &str, at: usize) -> Option<&'a spec::Function> {
        find(&self.spec.functions, name)?.at(self.timeline.releases[at])
    }

    fn macro_target(&self, name: &str, at: usize) -> Option<&'a spec::Function> {
        let alias = find(&self.spec.aliases, name)?.at(self.timeline.releases[at])?;
        self.function(&alias.target, at)
    }

    /// The function that `name` is a macro for, in the first release that has the name at all.
    fn first_target(&self, name: &str) -> Option<&'a spec::Function> {
        let has_name = |&at: &usize| {
            self.function(name, at)
                .or(self.macro_target(name, at))
                .is_some()
        };
        self.macro_target(name, self.timeline.all().find(has_name)?)
    }

    /// A name keeps its first meaning, and a macro wins over a function of its name.
    fn meanings(&self, name: &str) -> Meanings<'a> {
        let target = self.first_target(name);
        let mut meanings = Meanings::new();
        for at in self.timeline.all() {
            let meant = target.and_then(|target| self.function(&target.name, at));
            let meaning = meant.or_else(|| self.function(name, at)).or_else(|| {
                let (&before, last) = meanings.last_key_value()?;
                self.successor(name, last, before, at)
            });
            meanings.extend(meaning.map(|meaning| (at, meaning)));
        }
        meanings
    }

    /// The plain function that has taken over the signature of the suffixed `name`.
    fn successor(
        &self,
        name: &str,
        last: &spec::Function,
        before: usize,
        at: usize,
    ) -> Option<&'a spec::Function> {
        let base = without_version(name).filter(|base| self.macro_target(base, at).is_none())?;
        let plain = self
            .function(base, at)
            .filter(|plain| plain.entry_point.is_none())?;
        self.compare(before, at)
            .same_signature(&last.signature, &plain.signature)
            .then_some(plain)
    }
}

pub fn forms(builder: &Builder<'_, '_>) -> Vec<Function> {
    let graph = builder.graph;
    let mut aliases: BTreeMap<&Name, Vec<Name>> = BTreeMap::new();
    for name in graph
        .spec
        .aliases
        .iter()
        .map(|history| &history.newest().name)
    {
        if let (None, Some(target)) = (find(&graph.spec.functions, name), graph.first_target(name))
        {
            aliases.entry(&target.name).or_default().push(name.clone());
        }
    }
    let mut functions = Vec::new();
    for history in &graph.spec.functions {
        let name = &history.newest().name;
        let meanings = graph.meanings(name);
        let differs = |old, new| {
            !graph
                .compare(old, new)
                .same_signature(&meanings[&old].signature, &meanings[&new].signature)
        };
        let runs = super::runs(meanings.keys().copied(), differs);
        let forms = Forms {
            builder,
            name,
            history,
            meanings: &meanings,
            runs: &runs,
        };
        functions.extend((0..runs.len()).map(|form| forms.function(form, aliases.get(name))));
    }
    functions
}

struct Forms<'f, 'g, 'a> {
    builder: &'f Builder<'g, 'a>,
    name: &'a Name,
    history: &'a History<spec::Function>,
    meanings: &'f Meanings<'a>,
    runs: &'f [Vec<usize>],
}

impl Forms<'_, '_, '_> {
    fn function(&self, form: usize, aliases: Option<&Vec<Name>>) -> Function {
        let timeline = self.builder.graph.timeline;
        let run = &self.runs[form];
        let (first, newest) = (self.meanings[&run[0]], self.meanings[&run[run.len() - 1]]);
        let mut signature = self.builder.signature(run[0], &first.signature);
        // `library.toml` names parameters, so a later release must not rename them.
        let settled = self.meanings[&timeline.by_precedence(run)[0]];
        for (parameter, settled) in signature
            .parameters
            .iter_mut()
            .zip(&settled.signature.parameters)
        {
            parameter.name = settled.name.clone().unwrap_or(parameter.name.clone());
            parameter.direction = settled.direction;
        }
        let is_in_header = |at: &usize| {
            self.meanings[at].name == first.name
                || self.history.at(timeline.releases[*at]).is_some()
        };
        let deprecated = run
            .iter()
            .rev()
            .take_while(|at| self.meanings[at].deprecated)
            .last();
        let mut function = Function {
            name: self.name.clone(),
            aliases: aliases.cloned().unwrap_or_default(),
            plain_name: aliases
                .into_iter()
                .flatten()
                .find(|alias| self.is_plain_name(alias))
                .cloned(),
            stands_for: Some(first.name.clone()).filter(|symbol| symbol != self.name),
            place: timeline.place(self.runs, form),
            lifetime: timeline.lifetime(run.iter().copied().filter(is_in_header)),
            deprecated: deprecated.map(|&at| timeline.releases[at]),
            group: newest.group.clone(),
            signature,
            spans: Vec::new(),
        };
        function.spans = self.spans(form, &function);
        function
    }

    /// A macro that comes after names are settled must not rename the function's wrapper.
    fn is_plain_name(&self, alias: &Name) -> bool {
        let graph = self.builder.graph;
        let latest = graph.timeline.settled.max(self.history.introduced());
        let unversioned = self
            .name
            .split('_')
            .filter(|part| without_version(&format!("_{part}")).is_none());
        unversioned.eq(alias.split('_'))
            && find(&graph.spec.aliases, alias).is_some_and(|it| it.introduced() <= latest)
    }

    fn binding(&self, at: usize) -> Binding {
        let declared = self.meanings[&at];
        let namesakes = self
            .meanings
            .values()
            .rev()
            .filter(|it| it.name == declared.name);
        let entry_point = namesakes.clone().find_map(|it| it.entry_point.clone());
        let mut fallbacks: Vec<Name> = namesakes.filter_map(|it| it.forwards_to.clone()).collect();
        fallbacks.dedup();
        // Only a series of symbols, one for each release, has a plain one that stands for them all.
        let firsts = firsts_of_series(&fallbacks, &self.builder.graph.timeline.releases);
        let renamed = declared.forwards_to.as_ref().filter(|_| firsts.is_empty());
        if firsts.is_empty() {
            fallbacks.clear();
        }
        fallbacks.extend(Vec::from_iter(
            firsts
                .into_iter()
                .rev()
                .filter(|name| !fallbacks.contains(name)),
        ));
        Binding {
            symbol: renamed.unwrap_or(&declared.name).clone(),
            per_thread_symbol: declared.per_thread_symbol.clone(),
            fallbacks,
            entry_point,
        }
    }

    fn spans(&self, form: usize, function: &Function) -> Vec<Span> {
        let (api, timeline) = (&self.builder.api, self.builder.graph.timeline);
        let run = &self.runs[form];
        let reached = api.reached(function.signature.types());
        let with_forms: Vec<_> = reached
            .iter()
            .map(|id| api.def(*id))
            .filter(|def| def.place != Place::Root)
            .collect();
        let target = |at: usize| {
            // A release without the name counts with the nearest one that has it.
            let nearest = self
                .meanings
                .range(..=at)
                .next_back()
                .or(self.meanings.iter().next());
            let nearest = nearest.map_or(at, |(&nearest, _)| nearest);
            let has_its_types = with_forms
                .iter()
                .all(|def| def.lifetime.contains(timeline.releases[at]));
            let variable = find(&self.builder.graph.spec.variables, self.name);
            match self.runs.iter().find(|other| other.contains(&nearest)) {
                _ if variable.is_some_and(|it| it.at(timeline.releases[at]).is_some()) => {
                    Target::Absent
                }
                Some(other) if other != run && nearest == at => {
                    Target::OtherForm(timeline.releases[other[0]])
                }
                Some(other) if other == run && (nearest == at || has_its_types) => {
                    Target::Bound(self.binding(nearest))
                }
                _ => Target::Absent,
            }
        };
        let mut spans: Vec<Span> = Vec::new();
        let mut previous: Option<Release> = None;
        for (at, &since) in timeline.releases.iter().enumerate() {
            let target = target(at);
            // A release between two that were read may have either ABI.
            if let (
                Some(Span {
                    target: Target::Bound(_),
                    ..
                }),
                Target::OtherForm(_),
                Some(gap),
            ) = (spans.last(), &target, previous.map(next_minor))
                && gap.major == since.major
                && gap < since
            {
                spans.push(Span {
                    since: gap,
                    target: Target::Unverified,
                });
            }
            if spans.last().is_none_or(|last| last.target != target) {
                spans.push(Span { since, target });
            }
            previous = Some(since);
        }
        if let (
            Some(Span {
                target: Target::Bound(_),
                ..
            }),
            Some(newest),
        ) = (spans.last(), previous)
            && self.may_outgrow()
        {
            spans.push(Span {
                since: next_minor(newest),
                target: Target::Unverified,
            });
        }
        spans
    }

    /// Whether the function writes to a record that has changed size within one major.
    fn may_outgrow(&self) -> bool {
        let graph = self.builder.graph;
        let Some((&at, declared)) = self.meanings.last_key_value() else {
            return false;
        };
        let mut queue: Vec<(&CType, bool)> =
            declared.signature.types().map(|ty| (ty, false)).collect();
        let mut seen = BTreeSet::new();
        let is_pinned = self.binding(at).entry_point.is_some();
        while let Some((ty, is_written)) = queue.pop().filter(|_| !is_pinned) {
            match graph.resolve(at, ty) {
                CType::Pointer(to) => queue.push((to, true)),
                CType::ConstPointer(to) | CType::Array { of: to, .. } => queue.push((to, false)),
                ty => {
                    let Some((id, record)) = graph
                        .record(at, ty)
                        .filter(|(id, _)| seen.insert((*id, is_written)))
                    else {
                        continue;
                    };
                    let size = |at: usize| {
                        Some((
                            graph.timeline.releases[at].major,
                            graph.entities[id].record(at)?.layout.as_ref()?.size,
                        ))
                    };
                    let sizes: Vec<_> = graph.timeline.all().filter_map(size).collect();
                    if is_written
                        && sizes
                            .windows(2)
                            .any(|two| two[0].0 == two[1].0 && two[0].1 != two[1].1)
                    {
                        return true;
                    }
                    queue.extend(record.fields().iter().map(|field| (&field.ty, false)));
                }
            }
        }
        false
    }
}

fn next_minor(release: Release) -> Release {
    Release::new(release.major, release.minor.saturating_add(1))
}

/// For symbols that end in their release (`__open_12_4`), those of each major's first release.
fn firsts_of_series(symbols: &[Name], releases: &[Release]) -> BTreeSet<Name> {
    let first_of_major = |symbol: &Name| {
        releases.iter().find_map(|Release { major, minor }| {
            let stem = symbol.strip_suffix(&format!("_{major}_{minor}"))?;
            Some(Name::made_up(&format!("{stem}_{major}_0")))
        })
    };
    symbols.iter().filter_map(first_of_major).collect()
}

/// A variable has its first type alone, and is refused on a release that gives it another. A name
/// that is a function in any release stays that.
pub fn variables(builder: &Builder<'_, '_>) -> Vec<Variable> {
    let (graph, timeline) = (builder.graph, builder.graph.timeline);
    let variable = |history: &History<spec::Variable>| {
        let declared = |at: usize| Some((at, history.at(timeline.releases[at])?));
        let (start, first) = timeline.all().find_map(declared)?;
        let is_same =
            |&(at, it): &(usize, &spec::Variable)| graph.compare(start, at).same(&first.ty, &it.ty);
        let span = |at: usize| {
            let (symbol, (per_thread_symbol, fallbacks, entry_point)) =
                (first.name.clone(), Default::default());
            let target = match declared(at).is_none_or(|it| is_same(&it)) {
                true => Target::Bound(Binding {
                    symbol,
                    per_thread_symbol,
                    fallbacks,
                    entry_point,
                }),
                false => Target::Absent,
            };
            Span {
                since: timeline.releases[at],
                target,
            }
        };
        let mut spans: Vec<Span> = timeline.all().map(span).collect();
        spans.dedup_by(|a, b| a.target == b.target);
        let to = match builder.lower(start, &first.ty) {
            Ty::Array { of, len: 0 } => of,
            ty => ty.into(),
        };
        Some(Variable {
            name: first.name.clone(),
            lifetime: timeline.lifetime(
                timeline
                    .all()
                    .filter_map(declared)
                    .filter(is_same)
                    .map(|(at, _)| at),
            ),
            pointer: Ty::Pointer {
                to,
                is_const: first.is_const,
            },
            spans,
        })
    };
    let variables = graph.spec.variables.iter();
    variables
        .filter(|it| find(&graph.spec.functions, it.name()).is_none())
        .filter_map(variable)
        .collect()
}
