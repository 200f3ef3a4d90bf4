//! Typed getters and setters for the attributes that C passes as `void *`.
//!
//! `access` finds the part that each parameter of the C function plays, and `value` resolves an
//! attribute's type. `templates/attributes.j2` writes one private method for each C function, and a
//! public one for each attribute, which calls it.

mod access;
mod value;

use std::collections::BTreeSet;

use heck::ToSnakeCase;
use serde::Serialize;

use self::access::Access;
use self::value::Value;
use super::Scope;
use super::method::TAKEN;
use super::owner::Owner;
use crate::config::{Attributes, ValueType};
use crate::lower::docs::History;
use crate::lower::exports::{Callable, ErrorType, SelfKind};
use crate::lower::promises::{Promise, Promises, Subject, meaning};
use crate::lower::rust::Type;
use crate::lower::{MethodName, spell};
use crate::model::{Api, Availability, Place};
use crate::spec::Name;
use crate::{Error, Result, names};

/// The attributes that one enum names.
#[derive(Serialize)]
pub(super) struct Family<'a> {
    get: Access<'a>,
    set: Option<Access<'a>>,
    key_type: Type,
    has_receiver: bool,
    /// Setters take `&mut self`.
    pub is_mutable: bool,
    has_lists: bool,
    has_single_values: bool,
    members: Vec<Attribute<'a>>,
}

#[derive(Serialize)]
struct Attribute<'a> {
    c_name: &'a Name,
    key: String,
    getter: String,
    setter: Option<String>,
    value: Value,
    about: Option<String>,
    history: History,
    getter_availability: Availability,
    setter_availability: Option<Availability>,
}

impl Family<'_> {
    pub(super) fn methods(&self, owner: &Name) -> Vec<MethodName> {
        let mut methods = Vec::new();
        for member in &self.members {
            for name in [&member.getter].into_iter().chain(&member.setter) {
                methods.push(MethodName {
                    owner: owner.clone(),
                    name: name.clone(),
                    is_attribute: true,
                });
            }
        }
        methods
    }

    /// The name and the signature of each getter and setter.
    pub(super) fn exports(&self) -> Vec<(String, Callable)> {
        let method = |access: &Access<'_>, is_mutable| Callable {
            receiver: self.has_receiver.then_some(match is_mutable {
                true => SelfKind::Mutable,
                false => SelfKind::Shared,
            }),
            parameters: access.parameters.iter().map(|it| it.ty.clone()).collect(),
            error: Some(ErrorType::Plain),
            ..Callable::default()
        };
        let mut methods = Vec::new();
        for Attribute {
            getter,
            setter,
            value,
            ..
        } in &self.members
        {
            let mut get = method(&self.get, false);
            get.returns = Some(match value.is_list() {
                true => value.shown.clone().within("Vec"),
                false => value.shown.clone(),
            });
            methods.push((getter.clone(), get));
            if let Some((name, access)) = setter.as_ref().zip(self.set.as_ref()) {
                let mut set = method(access, self.is_mutable);
                set.parameters.push(value.shown.clone());
                set.is_unsafe = value.can_dangle;
                methods.push((name.clone(), set));
            }
        }
        methods
    }

    /// Adds what each getter and setter of the type at `owner` passes.
    pub(super) fn promise(&self, api: &Api, owner: &str, promises: &mut Promises) {
        for member in &self.members {
            let (key, held) = (meaning(api, member.c_name), member.value.held_otherwise());
            let held = held.map_or(String::new(), |it| format!(" as {it}"));
            let setter = member.setter.as_ref().zip(self.set.as_ref());
            for (name, access) in [(&member.getter, &self.get)].into_iter().chain(setter) {
                let promise = Promise::Is(format!("{key} of {}{held}", access.function.name));
                promises.add(&Subject::method(owner, name), "attribute", promise);
            }
        }
    }

    /// The C functions that a safe getter or setter calls.
    pub(super) fn safely_reached(&self) -> Vec<Name> {
        let mut reached = vec![self.get.function.name.clone()];
        let is_safely_set = |it: &Attribute<'_>| it.setter.is_some() && !it.value.can_dangle;
        if let Some(set) = &self.set
            && self.members.iter().any(is_safely_set)
        {
            reached.push(set.function.name.clone());
        }
        reached
    }
}

/// The families of `owner`, whose other methods have the names `methods`.
pub(super) fn plan_all<'o, 'a>(
    scope: Scope<'o, 'a>,
    owner: &'o Owner<'o, 'a>,
    methods: impl Iterator<Item = String>,
) -> Result<Vec<Family<'a>>> {
    let mut tables: Vec<&Attributes> = owner.config.attributes.iter().collect();
    if let Some(other) = &owner.config.attributes_of {
        let Some(other) = scope.cx.library.config.owned.get(other) else {
            let (what, remedy) = (format!("there is no type `{other}`"), "correct the name");
            return Err(scope.error(owner.name, "attributes_of", what, remedy));
        };
        tables.extend(&other.attributes);
    }
    let mut planner = Planner {
        scope,
        owner,
        taken: methods.chain(TAKEN.map(String::from)).collect(),
    };
    tables.into_iter().map(|it| planner.family(it)).collect()
}

struct Planner<'o, 'a> {
    scope: Scope<'o, 'a>,
    owner: &'o Owner<'o, 'a>,
    /// The names of the type's methods so far.
    taken: BTreeSet<String>,
}

impl<'a> Planner<'_, 'a> {
    fn refusal(&self, entry: &Name, what: &str, remedy: &str) -> Error {
        let what = format!("`{entry}` {what}");
        self.scope.error(self.owner.name, entry, what, remedy)
    }

    fn family(&mut self, table: &'a Attributes) -> Result<Family<'a>> {
        let get = self.access(&table.get)?;
        let set = table.set.as_ref().map(|it| self.access(it)).transpose()?;
        self.check(table, &get, set.as_ref())?;
        let mut members = Vec::new();
        for enumerator in get.keys {
            let name = &enumerator.name;
            let stated = table.read_write.get(name);
            let Some(ty) = stated.or(table.read_only.get(name)) else {
                continue;
            };
            let value = Value::resolve(self.scope.cx, ty)
                .map_err(|what| self.refusal(name, &what, "correct its type"))?;
            if matches!(ty, ValueType::List(_)) && (stated.is_some() || !get.reports_size) {
                let what = "is a list, so it must be read-only, and its getter must report a size";
                return Err(self.refusal(name, what, "list it under `left_out`"));
            }
            let stem = stem(table, name);
            let availability = |access: &Access<'_>| {
                let mut call = self.scope.cx.function_availability(access.function);
                self.scope.cx.narrow(&mut call, enumerator.lifetime);
                call
            };
            members.push(Attribute {
                getter_availability: availability(&get),
                setter_availability: set.as_ref().map(availability),
                c_name: name,
                key: names::identifier(name),
                getter: self.claim(name, &stem)?,
                setter: match stated {
                    Some(_) => Some(self.claim(name, &format!("set_{stem}"))?),
                    None => None,
                },
                value,
                about: self.scope.cx.about_value(&enumerator.c_name),
                history: self.scope.cx.history(enumerator.lifetime, Place::Root),
            });
        }
        let has_receiver = self.owner.handle.is_some();
        Ok(Family {
            key_type: spell::ty(self.scope.cx.api, get.key_type),
            has_receiver,
            is_mutable: has_receiver && set.is_some() && !table.shared,
            has_lists: members.iter().any(|it| it.value.is_list()),
            has_single_values: members.iter().any(|it| !it.value.is_list()),
            get,
            set,
            members,
        })
    }

    fn access(&mut self, function: &Name) -> Result<Access<'a>> {
        let wrapper = self.scope.wrapper(self.owner.name, function, None)?;
        let access = Access::new(self.scope.cx, self.owner, wrapper).map_err(|why| {
            let what = format!("can't pass attributes: {why}");
            self.refusal(function, &what, "name another function")
        })?;
        self.claim(function, &access.helper)?;
        Ok(access)
    }

    fn check(&self, table: &Attributes, get: &Access<'_>, set: Option<&Access<'_>>) -> Result<()> {
        let typed = || table.read_write.keys().chain(table.read_only.keys());
        let mut seen = BTreeSet::new();
        for name in typed().chain(table.left_out.keys()) {
            if !get.keys.iter().any(|it| it.name == *name) {
                let what = format!("is no attribute of `{}`", table.get);
                return Err(self.refusal(name, &what, "correct the name"));
            }
            if !seen.insert(name) {
                return Err(self.refusal(name, "is listed twice", "remove one entry"));
            }
        }
        if let Some(name) = table.names.keys().find(|it| !typed().any(|key| key == *it)) {
            return Err(self.refusal(name, "has a name, and no type", "correct the entry"));
        }
        let Some(set) = set else {
            return match table.read_write.keys().next() {
                Some(name) => Err(self.refusal(name, "has nothing to set it", "state `set`")),
                None => Ok(()),
            };
        };
        let api = self.scope.cx.api;
        let what = if api.resolve(set.key_type) != api.resolve(get.key_type) {
            "takes other attributes than `get` does"
        } else if table.read_write.is_empty() {
            "has nothing to set"
        } else if table.shared && set.changes_handle {
            "writes to the handle, so its setters can't be `shared`"
        } else {
            return Ok(());
        };
        Err(self.refusal(&set.function.name, what, "correct the table"))
    }

    /// `name` as that of a new method.
    fn claim(&mut self, entry: &Name, name: &str) -> Result<String> {
        let name = names::identifier(name);
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !self.taken.insert(name.clone())
        {
            let what = format!("can't have a method called `{name}`");
            return Err(self.refusal(entry, &what, "give it another under `names`"));
        }
        Ok(name)
    }
}

/// `CUBLASLT_MATMUL_DESC_EPILOGUE` is `epilogue`.
fn stem(table: &Attributes, enumerator: &Name) -> String {
    if let Some(name) = table.names.get(enumerator) {
        return name.to_string();
    }
    let mut prefixes = table.prefixes.iter();
    let rest = prefixes.find_map(|it| enumerator.strip_prefix(&**it));
    rest.unwrap_or(enumerator).to_snake_case()
}
