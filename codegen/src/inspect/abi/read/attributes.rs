//! Reads `cfg`, `derive`, `repr` and the like.

use quote::ToTokens;
use syn::{Attribute, Meta};

use crate::inspect::rust::scopes::{Exposure, Reach};
use crate::inspect::rust::source::arguments;

/// A 64-bit target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Platform {
    Linux,
    Windows,
}

/// Whether a `cfg` condition holds with every feature on.
fn holds(condition: &Meta, platform: Platform) -> bool {
    let is_windows = platform == Platform::Windows;
    let mut parts = arguments(condition)
        .into_iter()
        .map(|it| holds(&it, platform));
    let name = condition.path().get_ident().map(ToString::to_string);
    let value = condition
        .require_name_value()
        .map(|it| it.value.to_token_stream().to_string());
    match (
        name.as_deref().unwrap_or_default(),
        value.unwrap_or_default().trim_matches('"'),
    ) {
        ("all", _) => parts.all(|it| it),
        ("any", _) => parts.any(|it| it),
        ("not", _) => !parts.all(|it| it),
        ("feature", _)
        | ("target_pointer_width", "64")
        | ("target_arch", "x86_64")
        | ("target_endian", "little") => true,
        ("windows", _) | ("target_os" | "target_family", "windows") | ("target_env", "msvc") => {
            is_windows
        }
        ("unix", _)
        | ("target_os", "linux")
        | ("target_family", "unix")
        | ("target_env", "gnu") => !is_windows,
        _ => false,
    }
}

/// Each attribute called `name`, with those of a `cfg_attr` that holds.
pub(super) fn named(attributes: &[Attribute], name: &str, platform: Platform) -> Vec<Meta> {
    let mut found = Vec::new();
    for Attribute { meta, .. } in attributes {
        let is_comment = matches!(meta, Meta::NameValue(it) if it.path.is_ident("doc"));
        if meta.path().is_ident(name) && !is_comment {
            found.push(meta.clone());
        } else if meta.path().is_ident("cfg_attr") {
            let mut parts = arguments(meta).into_iter();
            if parts
                .next()
                .is_some_and(|condition| holds(&condition, platform))
            {
                found.extend(parts.filter(|it| it.path().is_ident(name)));
            }
        }
    }
    found
}

pub(super) fn has(attributes: &[Attribute], name: &str) -> bool {
    !named(attributes, name, Platform::Linux).is_empty()
}

/// The arguments of each attribute called `name`.
pub(super) fn listed(attributes: &[Attribute], name: &str, platform: Platform) -> Vec<Meta> {
    named(attributes, name, platform)
        .iter()
        .flat_map(arguments)
        .collect()
}

pub(crate) fn is_compiled(attributes: &[Attribute], platform: Platform) -> bool {
    listed(attributes, "cfg", platform)
        .iter()
        .all(|it| holds(it, platform))
}

pub(super) fn text(meta: &Meta) -> String {
    meta.to_token_stream()
        .to_string()
        .replace(" (", "(")
        .replace(" ,", ",")
}

/// The `cfg` conditions on an item.
pub(crate) fn gates(attributes: &[Attribute]) -> Vec<String> {
    let conditions = listed(attributes, "cfg", Platform::Linux);
    conditions.iter().map(text).collect()
}

/// What becomes of public items that are `#[doc(hidden)]`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Hidden {
    #[default]
    LeftOut,
    /// For the loader, whose hidden items are what every generated crate calls.
    Recorded,
}

impl Hidden {
    pub(crate) fn exposure(self, attributes: &[Attribute], reach: impl Into<Reach>) -> Exposure {
        let is_hidden = listed(attributes, "doc", Platform::Linux)
            .iter()
            .any(|it| it.path().is_ident("hidden"));
        let widest = if is_hidden && self == Self::LeftOut {
            Reach::Inside
        } else {
            Reach::Public
        };
        Exposure {
            reach: reach.into().min(widest),
            gates: gates(attributes),
        }
    }

    pub(crate) fn is_public(self, attributes: &[Attribute], visibility: &syn::Visibility) -> bool {
        is_compiled(attributes, Platform::Linux)
            && self.exposure(attributes, visibility).reach == Reach::Public
    }
}

/// The attributes of the kinds of item that bear on an API.
pub(super) fn of(item: &syn::Item) -> &[Attribute] {
    macro_rules! any {
        ($($kind:ident)*) => {
            match item {
                $(syn::Item::$kind(it) => &it.attrs,)*
                _ => &[],
            }
        };
    }
    any!(Const Enum ExternCrate Fn Impl Macro Mod Static Struct Trait Type Union Use)
}
