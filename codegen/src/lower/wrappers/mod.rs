//! Wrappers, made from the specs by general rules and from what `library.toml` adds.

mod body;
mod naming;
mod portable;
mod roles;
mod safety;
mod status;
mod validate;
mod versions;

use std::collections::HashMap;

use serde::Serialize;

use self::body::Body;
use self::portable::{Common, Portable};
pub use self::roles::roles;
use self::status::Status;
use super::functions::Sorted;
use super::{Context, docs, spell};
use crate::Result;
use crate::config::{Exception, Returns, Role, Wrappers};
use crate::lower::WrapperName;
use crate::model::{Function, Place, Ty};
use crate::render::Page;
use crate::spec::Name;

#[derive(Default)]
pub struct Coverage {
    pub wrappers: Vec<WrapperName>,
    pub left_to_sys: Vec<(Name, String)>,
}

/// What the crate's root declares.
#[derive(Default, Serialize)]
pub struct Modules {
    has_error: bool,
    has_groups: bool,
    has_portable: bool,
    has_kernel_args: bool,
    forms: Vec<String>,
}

#[derive(Clone, Serialize)]
struct Wrapper {
    docs: Vec<String>,
    name: String,
    c_name: Name,
    aliases: Vec<Name>,
    is_unsafe: bool,
    sys: String,
    body: Body,
    /// How the C function's result is read: `status`, `ready`, `count`, `text`, `value` or `void`.
    reading: &'static str,
    not_ready: Option<String>,
    returns: String,
    value: String,
}

impl Wrapper {
    fn safety_docs(&self) -> Vec<String> {
        if !self.is_unsafe {
            return Vec::new();
        }
        let general =
            "- Nothing that the call frees, resets or changes may still be in use, on any thread.";
        let heading = ["", "# Safety", ""].map(String::from);
        heading
            .into_iter()
            .chain(self.body.duties.iter().cloned())
            .chain([general.into()])
            .collect()
    }
}

struct Lowering<'a> {
    cx: &'a Context<'a>,
    config: &'a Wrappers,
    status: Status,
    sorted: Sorted<Wrapper>,
    portable: Vec<Portable>,
    coverage: Coverage,
    has_kernel_args: bool,
    /// The function whose wrapper has each name.
    owners: HashMap<String, &'a Name>,
}

/// Adds the crate's wrappers to `pages`. `with_types` are the modules of forms that have types.
pub fn pages(
    cx: &Context<'_>,
    with_types: &[String],
    pages: &mut Vec<Page>,
) -> Result<(Modules, Coverage)> {
    let finish = |sorted: Sorted<Wrapper>, pages: &mut Vec<Page>| {
        let has_groups = sorted.has_groups();
        let (made, forms) = sorted.pages(
            cx,
            ["src/wrappers", "src"],
            "wrappers.rs.j2",
            "The wrappers, by API group.",
            with_types,
        );
        pages.extend(made);
        Modules {
            has_groups,
            forms,
            ..Modules::default()
        }
    };
    let Some(config) = &cx.library.config.wrappers else {
        return Ok((finish(Sorted::new(), pages), Coverage::default()));
    };
    validate::entries(cx, config)?;
    let (portable, coverage, has_kernel_args, owners) = Default::default();
    let status = Status::new(cx, config)?;
    let mut lowering = Lowering {
        cx,
        config,
        status,
        sorted: Sorted::new(),
        portable,
        coverage,
        has_kernel_args,
        owners,
    };
    let stood_for: Vec<&Name> = cx
        .api
        .functions
        .iter()
        .filter_map(|function| function.stands_for.as_ref())
        .collect();
    for forms in cx.api.functions.chunk_by(|a, b| a.name == b.name) {
        // The wrapper of the plain name calls it, and is found under its name too.
        if !stood_for.contains(&&forms[0].name) {
            lowering.function(forms)?;
        }
    }
    let Lowering {
        status,
        sorted,
        portable,
        coverage,
        has_kernel_args,
        ..
    } = lowering;
    pages.push(cx.page("src/error.rs", "error.rs.j2", &status));
    if !portable.is_empty() {
        #[derive(Serialize)]
        struct View<'a> {
            structs: Vec<&'a Common>,
            functions: &'a [Portable],
        }
        let mut structs: Vec<&Common> = portable.iter().map(|it| &it.common).collect();
        structs.sort_by_key(|common| &common.name);
        structs.dedup_by_key(|common| &common.name);
        pages.push(cx.page(
            "src/portable.rs",
            "portable.rs.j2",
            &View {
                structs,
                functions: &portable,
            },
        ));
    }
    Ok((
        Modules {
            has_error: true,
            has_portable: !portable.is_empty(),
            has_kernel_args,
            ..finish(sorted, pages)
        },
        coverage,
    ))
}

impl<'a> Lowering<'a> {
    /// The roles of all parameters, or why the function stays in `sys`.
    fn roles(&self, function: &Function) -> Result<Vec<Role>, String> {
        if let Some(reason) = Exception::reason_for(&self.config.skip, &function.name) {
            return Err(reason.to_string());
        }
        if function.signature.variadic {
            return Err("It is variadic.".into());
        }
        let api = self.cx.api;
        let (mut known, mut open) = (Vec::new(), Vec::new());
        for (role, parameter) in roles(api, self.config, function)
            .into_iter()
            .zip(&function.signature.parameters)
        {
            let def = roles::pointee(api, &parameter.ty).and_then(|(to, _)| api.named(to));
            let lacks_stamp = def.is_some_and(|def| {
                versions::is_versioned(self.cx, def) && versions::stamp(self.cx, def).is_none()
            });
            match role.filter(|role| !lacks_stamp || matches!(role, Role::Raw(_))) {
                Some(role) => known.push(role),
                None => open.push(parameter.name.to_string()),
            }
        }
        match open.is_empty() {
            true => Ok(known),
            false => Err(format!(
                "No rule is certain of {}, and library.toml does not decide.",
                docs::listed(&open)
            )),
        }
    }

    fn function(&mut self, forms: &'a [Function]) -> Result<()> {
        let mut made = Vec::new();
        let mut reason = None;
        for function in forms {
            match self.roles(function) {
                Ok(roles) => {
                    let wrapper = self.wrapper(function, &roles, None)?;
                    self.add(function, wrapper.clone())?;
                    self.add_versions(function, &roles)?;
                    made.push((function, roles, wrapper));
                }
                Err(why) => reason = Some(why),
            }
        }
        self.coverage
            .left_to_sys
            .extend(reason.map(|reason| (forms[0].name.clone(), reason)));
        if let Some(portable) = portable::portable(self.cx, self.config, &made) {
            let (name, function) = (portable.name.clone(), forms[0].name.clone());
            self.coverage.wrappers.push(WrapperName {
                name,
                function,
                place: None,
            });
            self.portable.push(portable);
        }
        Ok(())
    }

    /// An old library refuses a new version of a struct, so each version gets a wrapper.
    fn add_versions(&mut self, function: &'a Function, roles: &[Role]) -> Result<()> {
        let api = self.cx.api;
        let typed = function
            .signature
            .parameters
            .iter()
            .zip(roles)
            .filter(|(_, role)| matches!(role, Role::In { .. } | Role::InOut { .. } | Role::Out));
        let mut structs = typed
            .filter_map(|(parameter, _)| Some(api.resolve(roles::pointee(api, &parameter.ty)?.0)));
        let Some((own, def)) = structs.find_map(|ty| {
            Some((
                ty,
                api.named(ty)
                    .filter(|def| versions::is_versioned(self.cx, def))?,
            ))
        }) else {
            return Ok(());
        };
        for (number, other) in versions::siblings(self.cx, def) {
            let mut wrapper = self.wrapper(function, roles, Some(&(own.clone(), other.clone())))?;
            wrapper.name += &format!("_as_v{number}");
            if let Some(other) = api.named(&other) {
                let note = format!(
                    "It passes `{}`, which a library older than {} may refuse.",
                    other.name, other.lifetime.introduced
                );
                wrapper.docs.insert(2, note);
            }
            self.add(function, wrapper)?;
        }
        Ok(())
    }

    fn add(&mut self, function: &'a Function, wrapper: Wrapper) -> Result<()> {
        let name = wrapper.name.clone();
        if let Some(other) = self
            .owners
            .insert(name.clone(), &function.name)
            .filter(|other| **other != function.name)
        {
            let what = format!(
                "{other} and {} would both have the wrapper `{name}`",
                function.name
            );
            return Err(self.cx.library.error(
                "[wrappers]",
                what,
                "name one of them under `[wrappers.names]`",
            ));
        }
        self.status.has_queries |= wrapper.body.query.is_some();
        let place: Place = function.place;
        let mut names = vec![name.clone()];
        // A macro that is more than the name without its version is a name that people look for.
        if name == naming::wrapper(self.config, function) {
            let others = function
                .aliases
                .iter()
                .filter(|alias| Some(*alias) != function.plain_name.as_ref());
            let others = others.map(|alias| naming::plain(self.config, alias));
            names.extend(
                others.filter(|other| self.owners.insert(other.clone(), &function.name).is_none()),
            );
        }
        let spelled: Vec<&str> = names.iter().map(String::as_str).collect();
        self.sorted.add(
            self.cx,
            self.cx.group_module(function),
            place,
            "crate",
            &spelled,
            wrapper,
        );
        let listed = |name| WrapperName {
            name,
            function: function.name.clone(),
            place: Some(place),
        };
        self.coverage.wrappers.extend(names.into_iter().map(listed));
        Ok(())
    }

    fn wrapper(
        &mut self,
        function: &Function,
        roles: &[Role],
        swap: Option<&(Ty, Ty)>,
    ) -> Result<Wrapper> {
        let (cx, name) = (self.cx, &function.name);
        let refuse =
            |what: String, remedy| cx.library.error(name, format!("{name}: {what}"), remedy);
        let body = body::build(cx, self.config, function, roles, swap);
        let body = body.map_err(|(parameter, why)| {
            refuse(
                format!("`{parameter}` can't be wrapped: {why}"),
                "correct its role under `[wrappers.parameters]`",
            )
        })?;
        let is_unsafe = !self.config.safe.contains(name);
        if let (false, Some(duty)) = (is_unsafe, body.duties.first()) {
            return Err(refuse(
                format!("it is listed as safe, but {}", &duty[2..]),
                "take it off the `safe` list",
            ));
        }
        self.has_kernel_args |= roles.contains(&Role::Args);

        let returned = &function.signature.returns;
        let is_status = *cx.api.resolve(returned) == self.status.ty;
        let (reading, answer, not_ready) = match self.config.returns.get(name) {
            None if is_status => ("status", None, None),
            Some(Returns::NotReady(status)) if is_status && body.outputs.is_empty() => (
                "ready",
                Some("bool".into()),
                Some(self.status.enumerator(cx, status)?),
            ),
            Some(Returns::Count) if roles::integer(cx.api, returned).is_some() => {
                ("count", Some("usize".into()), None)
            }
            None if *cx.api.resolve(returned) == Ty::Void => ("void", None, None),
            None if roles::is_text(cx.api, returned) => ("text", Some("String".into()), None),
            None | Some(Returns::Value) => ("value", Some(spell::ty(cx.api, returned)), None),
            Some(_) => {
                return Err(refuse(
                    "its result does not fit what `returns` says".into(),
                    "correct the entry",
                ));
            }
        };
        if body.query.is_some() && reading != "status" {
            return Err(refuse(
                "a list can be queried only of a function that returns the status".into(),
                "give it another role",
            ));
        }
        let tuple = |parts: Vec<String>| {
            if parts.len() == 1 {
                parts.concat()
            } else {
                format!("({})", parts.join(", "))
            }
        };
        let values = answer
            .iter()
            .map(|_| "answer".into())
            .chain(body.outputs.iter().map(|it| it.value.clone()));
        let mut summary = format!("Calls `{name}`");
        if !body.outputs.is_empty() {
            let outputs: Vec<String> = body
                .outputs
                .iter()
                .map(|it| format!("`{}`", it.c_name))
                .collect();
            summary += &format!(
                ", and returns {}{}",
                if answer.is_some() {
                    "its result, then "
                } else {
                    ""
                },
                docs::listed(&outputs)
            );
        }
        summary += if reading == "ready" {
            ". Not ready is `Ok(false)`."
        } else {
            "."
        };
        let mut wrapper = Wrapper {
            docs: [summary, String::new()]
                .into_iter()
                .chain(cx.function_docs(function))
                .collect(),
            name: naming::wrapper(self.config, function),
            c_name: name.clone(),
            aliases: [name]
                .into_iter()
                .chain(&function.aliases)
                .chain(&function.stands_for)
                .cloned()
                .collect(),
            is_unsafe,
            sys: spell::path(name, function.place),
            value: tuple(values.collect()),
            returns: tuple(
                answer
                    .into_iter()
                    .chain(body.outputs.iter().map(|it| it.ty.clone()))
                    .collect(),
            ),
            body,
            reading,
            not_ready,
        };
        let own_name = wrapper.name.clone();
        wrapper.aliases.retain(|alias| **alias != own_name);
        wrapper.docs.extend(wrapper.safety_docs());
        Ok(wrapper)
    }
}
