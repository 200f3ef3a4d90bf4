//! Expressions that turn a C value into a Rust one.

use super::super::Scope;
use super::super::method::{Method, Outcome, Planner};
use super::super::owner::Owner;
use super::{Record, is_text_array};
use crate::lower::spell;
use crate::lower::wrappers::plan::{Argument, Output, Pass};
use crate::lower::wrappers::shapes::{integer, pointee};
use crate::lower::wrappers::versions::is_versioned;
use crate::model::{Field, Ty, TypeKind};
use crate::spec::{Builtin, Name};
use crate::{Error, Result, names};

/// A Rust value, and how it is made.
#[derive(Clone, Default)]
pub(in super::super) struct Reading {
    pub ty: String,
    pub code: String,
    /// The owners of the handles in it.
    pub(super) owners: Vec<Name>,
    pub(super) has_lifetime: bool,
    /// The tag that `code` expects in the variable `tag`, and its type.
    pub(super) tag: Option<(Name, Ty)>,
}

impl Reading {
    fn new(ty: impl Into<String>, code: String) -> Self {
        Self {
            ty: ty.into(),
            code,
            ..Self::default()
        }
    }

    fn within(self, ty: String, code: String) -> Self {
        Self { ty, code, ..self }
    }

    /// Counts what `part` holds and needs as this value's too.
    pub(super) fn include(&mut self, part: &Self) {
        self.owners.extend_from_slice(&part.owners);
        self.has_lifetime |= part.has_lifetime;
        self.tag = self.tag.take().or(part.tag.clone());
    }
}

/// A variable or a field to read.
#[derive(Clone, Copy)]
pub(super) struct Place<'p> {
    path: &'p str,
    is_reference: bool,
    /// The struct in which a tag is looked for, and its path.
    holder: Option<(Record<'p>, &'p str)>,
}

impl<'p> Place<'p> {
    pub(super) fn variable(path: &'p str) -> Self {
        Self {
            path,
            is_reference: false,
            holder: None,
        }
    }

    fn value(&self) -> String {
        format!("{}{}", if self.is_reference { "*" } else { "" }, self.path)
    }

    fn reference(&self) -> String {
        format!("{}{}", if self.is_reference { "" } else { "&" }, self.path)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'o, 'a> {
    pub scope: Scope<'o, 'a>,
    pub owners: &'o [Owner<'o, 'a>],
    /// How the code names the module of views: with `::` at its end, or empty.
    pub views: &'static str,
    pub lifetime: &'static str,
}

impl<'a> Reader<'_, 'a> {
    fn fail<T>(&self, record: Record<'_>, what: String, remedy: &str) -> Result<T> {
        Err(self.scope.record_error(record.key, what, remedy))
    }

    /// `None` if `ty` is or holds what no Rust value can stand for.
    pub(super) fn value(&self, ty: &Ty, at: Place<'_>) -> Result<Option<Reading>> {
        let api = self.scope.cx.api;
        let is_plain = |it: &&Owner<'_, '_>| it.free.is_none() && it.config.made_by.is_empty();
        let mut holders = self.owners.iter().filter(|it| it.holds(api, ty));
        if let Some(owner) = holders.find(|it| is_plain(it) && it.entered(self.owners).is_none()) {
            let name = format!("super::{}", owner.name);
            return Ok(Some(Reading {
                ty: self.generic(&name, owner.has_lifetime()),
                code: format!("{name}::wrap({})", at.value()),
                owners: vec![owner.name.clone()],
                has_lifetime: owner.has_lifetime(),
                tag: None,
            }));
        }
        if let Some(record) = self.scope.record(ty) {
            return self.record(record, at).map(Some);
        }
        let is_enum = matches!(api.named(ty).map(|it| &it.kind), Some(TypeKind::Enum(_)));
        Ok(match api.resolve(ty) {
            _ if is_text_array(api, ty) => {
                let code = format!("call::array_text({})", at.reference());
                Some(Reading::new("String", code))
            }
            Ty::Array { of, len } => self.element(of, at)?.map(|it| {
                let (ty, each) = (format!("[{}; {len}]", it.ty), closure(&it.code));
                match &*it.code {
                    "*it" => it.within(ty, at.value()),
                    _ => it.within(ty, format!("{}.each_ref().map({each})", at.path)),
                }
            }),
            Ty::Builtin(_) => Some(Reading::new(spell::ty(api, ty), at.value())),
            _ => is_enum.then(|| Reading::new(spell::ty(api, ty), at.value())),
        })
    }

    fn generic(&self, name: &str, has_lifetime: bool) -> String {
        match has_lifetime {
            true => format!("{name}<{}>", self.lifetime),
            false => name.into(),
        }
    }

    /// An element of the list `at`, to which `it` refers.
    fn element(&self, ty: &Ty, at: Place<'_>) -> Result<Option<Reading>> {
        if let Some(record) = self.scope.record(ty) {
            self.require_no_lent_list(record)?;
        }
        let (path, is_reference) = ("it", true);
        self.value(
            ty,
            Place {
                path,
                is_reference,
                ..at
            },
        )
    }

    fn require_no_lent_list(&self, record: Record<'a>) -> Result<()> {
        let Some((field, _)) = record.lent_list(self.scope.cx.api) else {
            return Ok(());
        };
        let what = format!("`{}` is a pointer, within a list or a struct", field.name);
        self.fail(record, what, "only an argument may have one under `lists`")
    }

    /// A `Vec` of the slice `at`.
    pub(super) fn list(&self, element: &Ty, at: Place<'_>) -> Result<Option<Reading>> {
        Ok(self.element(element, at)?.map(|it| {
            let code = match &*it.code {
                "*it" => format!("{}.to_vec()", at.path),
                code => format!("{}.iter().map({}).collect()", at.path, closure(code)),
            };
            let ty = format!("Vec<{}>", it.ty);
            it.within(ty, code)
        }))
    }

    fn record(&self, record: Record<'a>, at: Place<'_>) -> Result<Reading> {
        let (rules, api) = (record.rules, self.scope.cx.api);
        if let Some(field) = rules.only.as_ref().and_then(|it| record.field(it)) {
            return self.field(record, field, at.path);
        }
        let Some(view) = &rules.view else {
            let what = "a method returns it".into();
            return self.fail(record, what, "give it a `view`, or `only`");
        };
        let mut whole = self.parts(record)?.1;
        let mut arguments = vec![at.reference()];
        if record.lent_list(api).is_some() {
            arguments.push("&list".into());
        }
        if let Some((name, ty)) = whole.tag.take() {
            let (code, tag) = self.tag(name, ty, at)?;
            arguments.push(code);
            whole.tag = tag;
        }
        let name = format!("{}{view}", self.views);
        let ty = self.generic(&name, whole.has_lifetime);
        Ok(whole.within(ty, format!("{name}::read({})", arguments.join(", "))))
    }

    /// The expression for the tag `name`, and the tag itself if it must come from further out.
    fn tag(&self, name: Name, ty: Ty, at: Place<'_>) -> Result<(String, Option<(Name, Ty)>)> {
        let api = self.scope.cx.api;
        let Some((holder, path)) = at.holder else {
            return Ok(("tag".into(), Some((name, ty))));
        };
        match holder.field(&name) {
            None => Ok(("tag".into(), Some((name, ty)))),
            Some(field) if api.resolve(&field.ty) == api.resolve(&ty) => {
                Ok((format!("{path}.{}", names::identifier(&name)), None))
            }
            Some(_) => {
                let what = format!("the tag `{name}` is not of the type of the union's cases");
                self.fail(holder, what, "correct `tags` or `cases`")
            }
        }
    }

    /// Each field of the view of `record` with the C field behind it, and what they add up to. A
    /// union's are in the order of its cases.
    pub(super) fn parts(&self, record: Record<'a>) -> Result<(Vec<(&'a Field, Reading)>, Reading)> {
        let rules = record.rules;
        let has_version = is_versioned(self.scope.cx, record.def);
        let is_shown = |it: &&Field| {
            !(has_version && it.offset == 0
                || rules.describes_another(&it.name)
                || rules.hidden.contains(&it.name))
        };
        let members = rules
            .cases
            .values()
            .filter_map(|it| record.field(&it.member));
        let fields: Vec<&Field> = match record.is_union() {
            true => members.collect(),
            false => record.fields().filter(is_shown).collect(),
        };
        let (mut parts, mut whole) = (Vec::new(), Reading::default());
        for field in fields {
            let part = self.field(record, field, "raw")?;
            if whole.tag.is_some() && part.tag.is_some() && whole.tag != part.tag {
                let what = "it needs two tags that are not among its fields".into();
                return self.fail(record, what, "list one of those unions under `hidden`");
            }
            whole.include(&part);
            parts.push((field, part));
        }
        // The library need not have written the member that its tag names.
        let may_be_invalid = |it: &&(&Field, Reading)| !self.takes_any_bytes(&it.0.ty);
        if record.is_union()
            && let Some((field, _)) = parts.iter().find(may_be_invalid)
        {
            let what = format!("the member `{}` is not just numbers", field.name);
            return self.fail(record, what, "remove its case");
        }
        Ok((parts, whole))
    }

    fn takes_any_bytes(&self, ty: &Ty) -> bool {
        let api = self.scope.cx.api;
        match (api.resolve(ty), api.named(ty).map(|it| &it.kind)) {
            _ if self.owners.iter().any(|it| it.holds(api, ty)) => false,
            (Ty::Builtin(builtin), _) => *builtin != Builtin::Bool,
            (Ty::Array { of, .. }, _) => self.takes_any_bytes(of),
            (_, Some(TypeKind::Record(it))) => it.stored().all(|it| self.takes_any_bytes(&it.ty)),
            (_, kind) => matches!(kind, Some(TypeKind::Enum(_))),
        }
    }

    /// The field `field` of the `record` at `base`.
    fn field(&self, record: Record<'a>, field: &'a Field, base: &str) -> Result<Reading> {
        let (api, rules, name) = (self.scope.cx.api, record.rules, &field.name);
        let path_of = |name: &Name| format!("{base}.{}", names::identifier(name));
        let Some(mut reading) = self.bare_field(record, field, base)? else {
            let what = format!("no Rust value stands for `{name}`");
            let remedy = "give its type an entry, or list it under `lists`, `tags` or `hidden`";
            return self.fail(record, what, remedy);
        };
        let mut conditions = Vec::new();
        if let (Some(&absent), Some(ty)) = (rules.none_if.get(name), integer(api, &field.ty)) {
            let absent = match (absent, ty.is_signed()) {
                (-1, false) => format!("{}::MAX", ty.rust_name()),
                _ => absent.to_string(),
            };
            conditions.push(format!("{} != {absent}", path_of(name)));
        }
        if let Some(status) = rules.valid_if.get(name) {
            let ty = record.field(status).map(|it| api.resolve(&it.ty));
            if ty != Some(self.scope.status.ty()) {
                let what = format!("`{status}` is no status");
                return self.fail(record, what, "correct `valid_if`");
            }
            conditions.push(format!("{}.result().is_ok()", path_of(status)));
        }
        if !conditions.is_empty() {
            let (condition, value) = (conditions.join(" && "), &reading.code);
            reading.code = format!("if {condition} {{ Some({value}) }} else {{ None }}");
            reading.ty = format!("Option<{}>", reading.ty);
        }
        Ok(reading)
    }

    fn bare_field(&self, record: Record<'a>, field: &Field, base: &str) -> Result<Option<Reading>> {
        let (api, rules, name) = (self.scope.cx.api, record.rules, &field.name);
        let path = format!("{base}.{}", names::identifier(name));
        let at = Place {
            holder: Some((record, base)),
            ..Place::variable(&path)
        };
        let (element, len) = match api.resolve(&field.ty) {
            Ty::Array { of, len } => (Some(&**of), *len),
            _ => (None, 0),
        };
        if rules.bools.contains(name) {
            return Ok(Some(Reading::new("bool", format!("{path} != 0"))));
        }
        if rules.uuids.contains(name) {
            let byte = element.and_then(|it| integer(api, it));
            let fits = len == 16 && matches!(byte, Some(Builtin::UnsignedChar | Builtin::Uint8));
            return Ok(fits.then(|| Reading::new("String", format!("call::uuid_text({path})"))));
        }
        if let Some(count) = rules.lists.get(name) {
            let count = names::identifier(count);
            let counted = format!("call::counted(&{path}, {base}.{count})");
            let lent = record.lent_list(api).filter(|it| it.0.name == *name);
            return match (element, lent) {
                (Some(element), _) => self.list(
                    element,
                    Place {
                        path: &counted,
                        ..at
                    },
                ),
                (_, Some((_, element))) => self.list(element, Place { path: "list", ..at }),
                _ => Ok(None),
            };
        }
        let inner = self.scope.record(&field.ty);
        inner.map(|it| self.require_no_lent_list(it)).transpose()?;
        match (inner.filter(Record::is_union), rules.tags.get(name)) {
            (Some(union), Some(tag)) => {
                let (code, tag) = self.tag(tag.clone(), self.cases(union)?.0, at)?;
                let view = union.rules.view.as_deref().unwrap_or_default();
                let ty = format!("{}{view}", self.views);
                let reading = Reading::new(&ty, format!("{ty}::read(&{path}, {code})"));
                Ok(Some(Reading { tag, ..reading }))
            }
            (None, None) if pointee(api, &field.ty).is_none() => self.value(&field.ty, at),
            _ => Ok(None),
        }
    }

    /// The type of the tag of `union`, and the path of each case's value.
    pub(super) fn cases(&self, union: Record<'a>) -> Result<(Ty, Vec<String>)> {
        let api = self.scope.cx.api;
        let (mut ty, mut paths) = (Ty::Void, Vec::new());
        for case in union.rules.cases.values() {
            let has_it = |it: &crate::model::TypeDef| matches!(&it.kind, TypeKind::Enum(def) if def.enumerators.iter().any(|it| it.name == case.tag));
            let enumerator = api.types.iter().position(has_it).map(|index| {
                let ty = Ty::Named(crate::model::TypeId(index));
                let name = names::identifier(&case.tag);
                (format!("{}::{name}", spell::ty(api, &ty)), ty)
            });
            let constant = api.constants.iter().find(|it| it.name == case.tag);
            let constant = constant.map(|it| (spell::path(&it.name, it.place), it.ty.clone()));
            let found = enumerator.or(constant);
            let Some((path, own)) = found.filter(|it| paths.is_empty() || it.1 == ty) else {
                let what = format!("`{}` is no enumerator or constant of the tag", case.tag);
                return self.fail(union, what, "correct `cases`");
            };
            ty = own;
            paths.push(path);
        }
        Ok((ty, paths))
    }
}

/// A function of `it`, without a closure where its name will do.
fn closure(code: &str) -> String {
    let function = code.strip_suffix("::read(it)");
    function.map_or_else(|| format!("|it| {code}"), |it| format!("{it}::read"))
}

impl<'o, 'a> Planner<'_, 'o, 'a> {
    /// What `argument` becomes, if it is a record with an entry, a list of them, or a truth value.
    pub(in super::super) fn viewed(
        &self,
        method: &Method<'o, 'a>,
        argument: &Argument<'a>,
    ) -> Result<Option<Outcome<'o, 'a>>> {
        let (api, name) = (self.scope.cx.api, &argument.name);
        let (ty, is_list) = match &argument.pass {
            Pass::Output(Output::Value(value)) => (&value.ty, false),
            Pass::Output(Output::QueriedList { element } | Output::SizedList { element, .. }) => {
                (*element, true)
            }
            _ => return Ok(None),
        };
        if self.entry.bools.contains(&argument.parameter.name) && integer(api, ty).is_some() {
            let reading = Reading::new("bool", format!("{name} != 0"));
            return Ok((!is_list).then_some(Outcome::Viewed(reading)));
        }
        let Some(record) = self.scope.record(ty).filter(|it| !it.is_union()) else {
            return Ok(None);
        };
        if let Some((field, _)) = record.lent_list(api) {
            let what = format!("nothing makes room for `{}`", field.name);
            return Err(self.refusal(what, "give the struct the role `inout`, and `takes`"));
        }
        if let Some((field, ty)) = self.scope.only_field(ty).filter(|_| !is_list)
            && let Some(made) = self.made(method, ty)?
        {
            return Ok(Some(Outcome::OwnerIn(made, field)));
        }
        let reading = self.read(method, ty, is_list, name)?;
        Ok(Some(Outcome::Viewed(reading)))
    }

    /// Reads the variable `name`, which is a record of type `ty`, or a list of them.
    pub(super) fn read(
        &self,
        method: &Method<'o, 'a>,
        ty: &Ty,
        is_list: bool,
        name: &str,
    ) -> Result<Reading> {
        let read = |lifetime| {
            let (scope, owners, views) = (self.scope, self.owners, "super::views::");
            let reader = Reader {
                scope,
                owners,
                views,
                lifetime,
            };
            let reading = match is_list {
                true => reader.list(ty, Place::variable(name)),
                false => reader.value(ty, Place::variable(name)),
            };
            let what = || format!("no Rust value stands for `{name}`");
            reading?.ok_or_else(|| self.refusal(what(), "give it an entry under `[records]`"))
        };
        let mut reading = read("'a")?;
        let held = reading.owners.clone();
        for owner in self.owners.iter().filter(|it| held.contains(it.name)) {
            let handle = owner.handle.clone().unwrap_or(Ty::Void);
            if self
                .made(method, &handle)?
                .is_some_and(|it| it.borrows_receiver)
            {
                reading = read("'_")?;
            }
        }
        if let Some((tag, ty)) = &reading.tag {
            let output = method.plan.returned().find(|it| self.is_tag(it, tag, ty));
            let output = output.ok_or_else(|| self.no_tag(tag))?;
            reading.code = reading
                .code
                .replace(", tag)", &format!(", {})", output.name));
        }
        Ok(reading)
    }

    fn is_tag(&self, argument: &Argument<'_>, name: &Name, ty: &Ty) -> bool {
        let api = self.scope.cx.api;
        let Pass::Output(Output::Value(value)) = &argument.pass else {
            return false;
        };
        argument.parameter.name == *name && api.resolve(&value.ty) == api.resolve(ty)
    }

    fn no_tag(&self, tag: &Name) -> Error {
        let what = format!("no field and no output is the tag `{tag}`");
        self.refusal(what, "correct `tags` under `[records]`")
    }

    /// Drops each output that is the tag of another, and refuses `bools` that name no output.
    pub(in super::super) fn settle_outcomes(&self, method: &mut Method<'o, 'a>) -> Result<()> {
        let tags = method.outcomes.iter().filter_map(|it| match it {
            Outcome::Viewed(reading) => reading.tag.clone(),
            _ => None,
        });
        let tags: Vec<(Name, Ty)> = tags.collect();
        let mut bools = self.entry.bools.clone();
        for (argument, outcome) in method.plan.returned().zip(&mut method.outcomes) {
            if tags
                .iter()
                .any(|(name, ty)| self.is_tag(argument, name, ty))
            {
                *outcome = Outcome::Tag;
            } else if matches!(outcome, Outcome::Viewed(it) if it.ty == "bool") {
                bools.retain(|it| *it != argument.parameter.name);
            }
        }
        bools.first().map_or(Ok(()), |name| {
            let what = format!("`{name}` is no integer that it returns");
            Err(self.refusal(what, "correct `bools`"))
        })
    }
}
