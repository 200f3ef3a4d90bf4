//! The status that a library's functions return, and the view of the crate's `Error`.

use serde::Serialize;

use super::shapes::{integer, is_bytes, is_mutable_pointer, is_text, pointee};
use crate::Result;
use crate::config::{Returns, Wrappers};
use crate::lower::rust::{Expr, Path, Type};
use crate::lower::{Context, spell};
use crate::model::{Api, EnumDef, Function, Ty, TypeKind};
use crate::names;
use crate::spec::Name;

pub(crate) struct Status<'a> {
    api: &'a Api,
    /// As the functions' declarations write it.
    written: &'a Ty,
    code: Code<'a>,
}

/// The enum that says whether a call succeeded.
struct Code<'a> {
    ty: &'a Ty,
    def: &'a EnumDef,
    success: &'a Name,
    /// The field that holds it, where the status is a struct.
    field: Option<&'a Name>,
}

#[derive(Serialize)]
pub(crate) struct ErrorView {
    title: String,
    path: Type,
    code: Type,
    code_field: Option<String>,
    describe: Option<Describe>,
    last_message: Option<LastMessage>,
    out_of_memory: Vec<Expr>,
    too_small: Option<Expr>,
    newer_ptx: Option<Expr>,
    has_counts: bool,
    has_readiness: bool,
    pub has_queries: bool,
}

/// The function that describes a status.
#[derive(Serialize)]
struct Describe {
    path: Path,
    /// Otherwise it writes the text's address through a pointer.
    returns_text: bool,
}

/// The function that gives the library's last message.
#[derive(Serialize)]
struct LastMessage {
    path: Path,
    /// It takes a buffer and its size. Otherwise it returns the text.
    fills_buffer: bool,
    /// It takes a handle, for which it gets null.
    takes_handle: bool,
}

fn last_message(api: &Api, function: &Function) -> Option<LastMessage> {
    let returns_text = is_text(api, &function.signature.returns);
    let is_buffer =
        |ty| is_mutable_pointer(api, ty) && pointee(api, ty).is_some_and(|it| is_bytes(api, it.ty));
    let is_handle = |ty| {
        api.named(ty)
            .is_some_and(|it| matches!(it.kind, TypeKind::Handle(_)))
    };
    let (fills_buffer, takes_handle) = match &function.signature.parameters[..] {
        [] if returns_text => (false, false),
        [handle] if returns_text && is_handle(&handle.ty) => (false, true),
        [buffer, size] if is_buffer(&buffer.ty) && integer(api, &size.ty).is_some() => {
            (true, false)
        }
        _ => return None,
    };
    Some(LastMessage {
        path: spell::path(&function.name, function.place),
        fills_buffer,
        takes_handle,
    })
}

fn code_of<'a>(api: &'a Api, ty: &'a Ty) -> Option<Code<'a>> {
    match &api.named(ty)?.kind {
        TypeKind::Enum(def) => Some(Code {
            ty: api.resolve(ty),
            def,
            success: def.success.as_ref()?,
            field: None,
        }),
        TypeKind::Record(def) => {
            let name = def.status_field.as_ref()?;
            let field = def.fields.iter().find(|field| field.name == *name)?;
            Some(Code {
                field: Some(name),
                ..code_of(api, &field.ty)?
            })
        }
        _ => None,
    }
}

impl<'a> Status<'a> {
    pub(crate) fn find(cx: &Context<'a>) -> Result<Self> {
        let api = cx.api;
        for function in &api.functions {
            let written = &function.signature.returns;
            if let Some(code) = code_of(api, written) {
                return Ok(Self { api, written, code });
            }
        }
        Err(cx.library.error_at(
            &["wrappers"],
            "wrappers need a status, and no function returns one",
            "name the enum under `[types.statuses]`, or remove `[wrappers]`",
        ))
    }

    pub(crate) fn ty(&self) -> &'a Ty {
        self.api.resolve(self.written)
    }

    /// The path of the enumerator that means success.
    pub(crate) fn success(&self) -> Expr {
        self.path_of(self.code.success)
    }

    pub(crate) fn has(&self, name: &Name) -> bool {
        self.code.def.enumerators.iter().any(|it| it.name == *name)
    }

    /// The path of the status called `name`.
    pub(crate) fn path_of(&self, name: &Name) -> Expr {
        spell::ty(self.api, self.code.ty).item(&names::identifier(name))
    }

    pub(crate) fn error_view(&self, cx: &Context<'_>, config: &Wrappers) -> Result<ErrorView> {
        let describe = |name: &Name| {
            let mut forms = self.api.forms_of(name).iter();
            forms.find_map(|it| self.describer(it)).ok_or_else(|| {
                let kind = "function from a status to text";
                cx.library.unmatched("wrappers.describe", name, kind)
            })
        };
        let last_message =
            |name: &Name| {
                let mut forms = self.api.forms_of(name).iter();
                forms.find_map(|it| last_message(self.api, it)).ok_or_else(|| {
                let kind = "function that returns text, or writes it into a buffer of a given size";
                cx.library.unmatched("wrappers.last_message", name, kind)
            })
            };
        let returns = || config.returns.values();
        Ok(ErrorView {
            title: cx.title(),
            path: spell::ty(self.api, self.written),
            code: spell::ty(self.api, self.code.ty),
            code_field: self.code.field.map(|name| names::identifier(name)),
            describe: config.describe.as_ref().map(describe).transpose()?,
            last_message: config.last_message.as_ref().map(last_message).transpose()?,
            out_of_memory: Vec::from_iter(config.out_of_memory.iter().map(|it| self.path_of(it))),
            too_small: config.too_small.as_ref().map(|name| self.path_of(name)),
            newer_ptx: config.newer_ptx.as_ref().map(|name| self.path_of(name)),
            has_counts: returns().any(|it| *it == Returns::Count),
            has_readiness: returns().any(|it| matches!(it, Returns::NotReady(_))),
            has_queries: false,
        })
    }

    fn describer(&self, function: &Function) -> Option<Describe> {
        let (api, signature) = (self.api, &function.signature);
        let leads_to_text = |ty| pointee(api, ty).is_some_and(|it| is_text(api, it.ty));
        let (code, returns_text) = match &signature.parameters[..] {
            [code] if is_text(api, &signature.returns) => (code, true),
            [code, text] if leads_to_text(&text.ty) => (code, false),
            _ => return None,
        };
        (api.resolve(&code.ty) == self.code.ty).then(|| Describe {
            path: spell::path(&function.name, function.place),
            returns_text,
        })
    }
}
