//! Expressions that turn a C value into a Rust one.

use super::super::Scope;
use super::super::method::{Method, Outcome, Planner};
use super::super::owner::Owner;
use super::{Record, is_text_array};
use crate::lower::rust::{Block, Expr, Infix, Path, Prefix, Type, call, number, spell, variable};
use crate::lower::wrappers::plan::{Argument, Output, Pass};
use crate::lower::wrappers::shapes::{integer, pointee};
use crate::lower::wrappers::versions::is_versioned;
use crate::model::{Field, Ty, TypeDef, TypeId, TypeKind};
use crate::spec::{Builtin, Name};
use crate::{Error, Result, names};

/// A Rust value, and how it is made.
#[derive(Clone)]
pub(in super::super) struct Reading {
    pub ty: Type,
    pub code: Expr,
    pub(super) needs: Needs,
}

/// What a value needs from the code around it.
#[derive(Clone, Default)]
pub(super) struct Needs {
    /// The owners of the handles in it.
    pub owners: Vec<Name>,
    pub has_lifetime: bool,
    /// The name and the type of a union's tag that the value does not hold itself.
    pub tag: Option<(Name, Ty)>,
}

impl Reading {
    fn new(ty: Type, code: Expr) -> Self {
        let needs = Needs::default();
        Self { ty, code, needs }
    }
}

impl Needs {
    fn include(&mut self, part: &Self) {
        self.owners.extend_from_slice(&part.owners);
        self.has_lifetime |= part.has_lifetime;
        self.tag = self.tag.take().or(part.tag.clone());
    }
}

/// A variable or a field to read.
#[derive(Clone, Copy)]
pub(super) struct Place<'p> {
    expr: &'p Expr,
    is_reference: bool,
    /// The struct in which a tag is looked for, and the expression for it.
    holder: Option<(Record<'p>, &'p Expr)>,
}

impl<'p> Place<'p> {
    fn new(expr: &'p Expr) -> Self {
        Self {
            expr,
            is_reference: false,
            holder: None,
        }
    }

    fn value(&self) -> Expr {
        match self.is_reference {
            true => self.expr.clone().prefixed(Prefix::Deref),
            false => self.expr.clone(),
        }
    }

    fn reference(&self) -> Expr {
        match self.is_reference {
            true => self.expr.clone(),
            false => self.expr.clone().borrowed(false),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'o, 'a> {
    pub scope: Scope<'o, 'a>,
    owners: &'o [Owner<'o, 'a>],
    /// The code is for the module of views, and not for that of an owning type.
    is_in_views: bool,
    lifetime: &'static str,
    /// The variable that holds a tag which no struct has.
    tag: &'o str,
}

impl<'o, 'a> Reader<'o, 'a> {
    pub(super) fn in_views(scope: Scope<'o, 'a>, owners: &'o [Owner<'o, 'a>]) -> Self {
        Self {
            scope,
            owners,
            is_in_views: true,
            lifetime: "'a",
            tag: "tag",
        }
    }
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
            let path = owner.path_from_sibling();
            return Ok(Some(Reading {
                ty: self.generic(path.clone(), owner.has_lifetime()),
                code: call(path.join("wrap"), [at.value()]),
                needs: Needs {
                    owners: vec![owner.name.clone()],
                    has_lifetime: owner.has_lifetime(),
                    tag: None,
                },
            }));
        }
        if let Some(record) = self.scope.record(ty) {
            return self.record(record, at).map(Some);
        }
        let is_enum = matches!(api.named(ty).map(|it| &it.kind), Some(TypeKind::Enum(_)));
        Ok(match api.resolve(ty) {
            _ if is_text_array(api, ty) => {
                let code = call("call::array_text", [at.reference()]);
                Some(Reading::new(Type::named("String"), code))
            }
            Ty::Array { of, len } => self.element(of, at)?.map(|it| Reading {
                ty: it.ty.array(*len),
                code: match conversion(it.code) {
                    Some(each) => at.expr.clone().method("each_ref", []).method("map", [each]),
                    None => at.value(),
                },
                needs: it.needs,
            }),
            Ty::Builtin(_) => Some(Reading::new(spell::ty(api, ty), at.value())),
            _ => is_enum.then(|| Reading::new(spell::ty(api, ty), at.value())),
        })
    }

    fn generic(&self, path: Path, has_lifetime: bool) -> Type {
        Type::with_lifetime(path, has_lifetime.then_some(self.lifetime))
    }

    fn path_of_view(&self, view: &str) -> Path {
        match self.is_in_views {
            true => view.into(),
            false => Path::from("super::views").join(view),
        }
    }

    /// An element of the list `at`, to which `it` refers.
    fn element(&self, ty: &Ty, at: Place<'_>) -> Result<Option<Reading>> {
        if let Some(record) = self.scope.record(ty) {
            self.require_no_lent_list(record)?;
        }
        let (expr, is_reference) = (&variable("it"), true);
        self.value(
            ty,
            Place {
                expr,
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
        let list = at.expr.clone();
        Ok(self.element(element, at)?.map(|it| Reading {
            ty: it.ty.within("Vec"),
            code: match conversion(it.code) {
                Some(each) => list
                    .method("iter", [])
                    .method("map", [each])
                    .method("collect", []),
                None => list.method("to_vec", []),
            },
            needs: it.needs,
        }))
    }

    fn record(&self, record: Record<'a>, at: Place<'_>) -> Result<Reading> {
        let (rules, api) = (record.rules, self.scope.cx.api);
        if let Some(field) = rules.only.as_ref().and_then(|it| record.field(it)) {
            return self.field(record, field, at.expr);
        }
        let Some(view) = &rules.view else {
            let what = "a method returns it".into();
            return self.fail(record, what, "give it a `view`, or `only`");
        };
        let mut whole = self.parts(record)?.1;
        let mut arguments = vec![at.reference()];
        if record.lent_list(api).is_some() {
            arguments.push(variable("list").borrowed(false));
        }
        if let Some((name, ty)) = whole.tag.take() {
            let (code, tag) = self.tag(name, ty, at)?;
            arguments.push(code);
            whole.tag = tag;
        }
        let path = self.path_of_view(view);
        Ok(Reading {
            ty: self.generic(path.clone(), whole.has_lifetime),
            code: call(path.join("read"), arguments),
            needs: whole,
        })
    }

    /// The expression for the tag `name`, and the tag itself if it must come from further out.
    fn tag(&self, name: Name, ty: Ty, at: Place<'_>) -> Result<(Expr, Option<(Name, Ty)>)> {
        let api = self.scope.cx.api;
        let Some((holder, base)) = at.holder else {
            return Ok((variable(self.tag), Some((name, ty))));
        };
        match holder.field(&name) {
            None => Ok((variable(self.tag), Some((name, ty)))),
            Some(field) if api.resolve(&field.ty) == api.resolve(&ty) => {
                Ok((member(base, &name), None))
            }
            Some(_) => {
                let what = format!("the tag `{name}` is not of the type of the union's cases");
                self.fail(holder, what, "correct `tags` or `cases`")
            }
        }
    }

    /// Each field of the view of `record` with the C field behind it, and what they need. A
    /// union's are in the order of its cases.
    pub(super) fn parts(&self, record: Record<'a>) -> Result<(Vec<(&'a Field, Reading)>, Needs)> {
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
        let (mut parts, mut whole) = (Vec::new(), Needs::default());
        for field in fields {
            let part = self.field(record, field, &variable("raw"))?;
            if whole.tag.is_some() && part.needs.tag.is_some() && whole.tag != part.needs.tag {
                let what = "it needs two tags that are not among its fields".into();
                return self.fail(record, what, "list one of those unions under `hidden`");
            }
            whole.include(&part.needs);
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
    fn field(&self, record: Record<'a>, field: &'a Field, base: &Expr) -> Result<Reading> {
        let (api, rules, name) = (self.scope.cx.api, record.rules, &field.name);
        let Some(mut reading) = self.bare_field(record, field, base)? else {
            let what = format!("no Rust value stands for `{name}`");
            let remedy = "give its type an entry, or list it under `lists`, `tags` or `hidden`";
            return self.fail(record, what, remedy);
        };
        let mut conditions = Vec::new();
        if let (Some(&absent), Some(ty)) = (rules.none_if.get(name), integer(api, &field.ty)) {
            let absent = match (absent, ty.is_signed()) {
                (-1, false) => Type::named(ty.rust_name()).item("MAX"),
                _ => number(absent),
            };
            conditions.push(member(base, name).infix(Infix::NotEqual, absent));
        }
        if let Some(status) = rules.valid_if.get(name) {
            let ty = record.field(status).map(|it| api.resolve(&it.ty));
            if ty != Some(self.scope.status.ty()) {
                let what = format!("`{status}` is no status");
                return self.fail(record, what, "correct `valid_if`");
            }
            conditions.push(
                member(base, status)
                    .method("result", [])
                    .method("is_ok", []),
            );
        }
        if let Some(condition) = conditions.into_iter().reduce(|a, b| a.infix(Infix::And, b)) {
            let some = Block::new([], call("Some", [reading.code]));
            let none = Block::new([], Expr::path("None"));
            reading.code = Expr::If(condition.into(), some, Some(none));
            reading.ty = reading.ty.within("Option");
        }
        Ok(reading)
    }

    fn bare_field(
        &self,
        record: Record<'a>,
        field: &Field,
        base: &Expr,
    ) -> Result<Option<Reading>> {
        let (api, rules, name) = (self.scope.cx.api, record.rules, &field.name);
        let value = member(base, name);
        let at = Place {
            holder: Some((record, base)),
            ..Place::new(&value)
        };
        let (element, len) = match api.resolve(&field.ty) {
            Ty::Array { of, len } => (Some(&**of), *len),
            _ => (None, 0),
        };
        if rules.bools.contains(name) {
            return Ok(Some(truth(value)));
        }
        if rules.uuids.contains(name) {
            let byte = element.and_then(|it| integer(api, it));
            let fits = len == 16 && matches!(byte, Some(Builtin::UnsignedChar | Builtin::Uint8));
            return Ok(
                fits.then(|| Reading::new(Type::named("String"), call("call::uuid_text", [value])))
            );
        }
        if let Some(count) = rules.lists.get(name) {
            let lent = record.lent_list(api).filter(|it| it.0.name == *name);
            let counted = call("call::counted", [at.reference(), member(base, count)]);
            let (element, expr) = match (element, lent) {
                (Some(element), _) => (element, &counted),
                (_, Some((_, element))) => (element, &variable("list")),
                _ => return Ok(None),
            };
            return self.list(element, Place { expr, ..at });
        }
        let inner = self.scope.record(&field.ty);
        inner.map(|it| self.require_no_lent_list(it)).transpose()?;
        match (inner.filter(Record::is_union), rules.tags.get(name)) {
            (Some(union), Some(tag)) => {
                let (code, tag) = self.tag(tag.clone(), self.cases(union)?.0, at)?;
                let view = union.rules.view.as_deref().unwrap_or_default();
                let path = self.path_of_view(view);
                let code = call(path.clone().join("read"), [at.reference(), code]);
                let mut reading = Reading::new(Type::named(path), code);
                reading.needs.tag = tag;
                Ok(Some(reading))
            }
            (None, None) if pointee(api, &field.ty).is_none() => self.value(&field.ty, at),
            _ => Ok(None),
        }
    }

    /// The type of the tag of `union`, and the path of each case's value.
    pub(super) fn cases(&self, union: Record<'a>) -> Result<(Ty, Vec<Expr>)> {
        let api = self.scope.cx.api;
        let (mut ty, mut paths) = (Ty::Void, Vec::new());
        for case in union.rules.cases.values() {
            let has_it = |it: &TypeDef| match &it.kind {
                TypeKind::Enum(def) => def.enumerators.iter().any(|it| it.name == case.tag),
                _ => false,
            };
            let enumerator = api.types.iter().position(has_it).map(|index| {
                let ty = Ty::Named(TypeId(index));
                let name = names::identifier(&case.tag);
                (spell::ty(api, &ty).item(&name), ty)
            });
            let constant = api.constants.iter().find(|it| it.name == case.tag);
            let constant =
                constant.map(|it| (Expr::Path(spell::path(&it.name, it.place)), it.ty.clone()));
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

/// The field that C calls `name`, of the struct `base`.
fn member(base: &Expr, name: &Name) -> Expr {
    base.clone().field(&names::identifier(name))
}

/// An integer as a `bool`.
fn truth(integer: Expr) -> Reading {
    Reading::new(
        Type::named("bool"),
        integer.infix(Infix::NotEqual, number(0)),
    )
}

/// The function that converts the element `it` as `code` does. `None` if `code` only copies it.
fn conversion(code: Expr) -> Option<Expr> {
    let element = [variable("it")];
    match code {
        Expr::Prefix(Prefix::Deref, copied) if *copied == element[0] => None,
        // A view's `read` takes the element's own type, so it needs no closure to coerce it.
        Expr::Call(function, arguments)
            if arguments == element
                && matches!(&*function, Expr::Path(it) if it.ends_with("read")) =>
        {
            Some(*function)
        }
        code => Some(Expr::closure("it", code)),
    }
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
            let reading = truth(variable(name));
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
        let value = variable(name);
        let read = |reader: Reader<'_, 'a>| {
            let reading = match is_list {
                true => reader.list(ty, Place::new(&value)),
                false => reader.value(ty, Place::new(&value)),
            };
            let what = || format!("no Rust value stands for `{name}`");
            reading?.ok_or_else(|| self.refusal(what(), "give it an entry under `[records]`"))
        };
        let mut reader = Reader {
            is_in_views: false,
            ..Reader::in_views(self.scope, self.owners)
        };
        // A first reading shows which lifetime and which tag the real one needs.
        let needs = read(reader)?.needs;
        for owner in self
            .owners
            .iter()
            .filter(|it| needs.owners.contains(it.name))
        {
            let made = self.made(method, owner.handle.as_ref().unwrap_or(&Ty::Void))?;
            if made.is_some_and(|it| it.borrows_receiver) {
                reader.lifetime = "'_";
            }
        }
        if let Some((tag, ty)) = &needs.tag {
            let output = method.plan.returned().find(|it| self.is_tag(it, tag, ty));
            reader.tag = &output.ok_or_else(|| self.no_tag(tag))?.name;
        }
        read(reader)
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
            Outcome::Viewed(reading) => reading.needs.tag.clone(),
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
            } else if matches!(outcome, Outcome::Viewed(it) if it.ty == Type::named("bool")) {
                bools.retain(|it| *it != argument.parameter.name);
            }
        }
        bools.first().map_or(Ok(()), |name| {
            let what = format!("`{name}` is no integer that it returns");
            Err(self.refusal(what, "correct `bools`"))
        })
    }
}
