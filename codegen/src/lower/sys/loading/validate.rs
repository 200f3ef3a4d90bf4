//! Checks the `[loading]` table against the library's functions.

use crate::Result;
use crate::config::{Exception, Kind};
use crate::lower::Context;

pub(super) fn validate(cx: &Context<'_>) -> Result<()> {
    let loading = &cx.library.config.loading;
    let functions = cx.api.functions.iter().map(|function| &*function.name);
    let listed = Exception::patterns(&loading.exported_early)
        .chain(Exception::patterns(&loading.not_exported));
    cx.library
        .require_matches("loading", listed, "function", functions)?;

    let probed = loading
        .version
        .iter()
        .flat_map(|probe| probe.function.iter().chain(&probe.if_exported));
    for name in probed.chain(&loading.lookup).chain(&loading.cuda_version) {
        if cx.api.forms_of(name).is_empty() {
            return Err(cx.library.unmatched("loading", name, "function"));
        }
    }
    if loading.tool.is_some() && loading.kind != Kind::Toolkit {
        return Err(cx.library.error(
            "loading.tool",
            "only a toolkit's libraries are matched with one another",
            "set `kind = \"toolkit\"`, or remove `tool`",
        ));
    }
    if loading.linux.is_empty() && loading.windows.is_empty() {
        return Err(cx.library.error(
            "[loading]",
            "the library has no file name",
            "list one under `linux` or `windows`",
        ));
    }
    validate_annex(cx)?;
    validate_addon_keys(cx)?;
    super::signatures::validate(cx)
}

fn validate_annex(cx: &Context<'_>) -> Result<()> {
    let loading = &cx.library.config.loading;
    let Some(annex) = &loading.annex else {
        return Ok(());
    };
    let mut functions = cx.api.functions.iter();
    let (what, remedy) = if !functions.any(|it| it.name.starts_with(&*annex.prefix)) {
        ("no function has the annex's prefix", "correct `prefix`")
    } else if annex.linux.is_empty() && annex.windows.is_empty() {
        (
            "the annex has no file name",
            "list one under `linux` or `windows`",
        )
    } else if loading.lookup.is_some() {
        (
            "a library with `lookup` gives all its functions itself",
            "remove the annex",
        )
    } else {
        return Ok(());
    };
    Err(cx.library.error("annex", what, remedy))
}

fn validate_addon_keys(cx: &Context<'_>) -> Result<()> {
    let loading = &cx.library.config.loading;
    let (keys, what, remedy): (&[(&str, bool)], _, _) = if loading.kind == Kind::Addon {
        let has_both_folders = loading.wheel_folder.is_some() && loading.site_folder.is_some();
        let mut files = loading.linux.iter().chain(&loading.windows);
        (
            &[
                ("site_folder", has_both_folders),
                ("same_build_companions", loading.same_build_companions),
                ("major", files.any(|file| file.major.is_some())),
            ],
            "doesn't fit this add-on",
            "remove it: an add-on has one wheel folder, one file name for every major of CUDA, \
             and lists the files of its own build as sublibraries",
        )
    } else {
        (
            &[
                ("site_folder", loading.site_folder.is_some()),
                ("cuda_version", loading.cuda_version.is_some()),
                ("linux_sublibraries", !loading.linux_sublibraries.is_empty()),
                (
                    "windows_sublibraries",
                    !loading.windows_sublibraries.is_empty(),
                ),
            ],
            "is only for an add-on",
            "set `kind = \"addon\"`, or remove it",
        )
    };
    match keys.iter().find(|(_, is_wrong)| *is_wrong) {
        Some((key, _)) => Err(cx.library.error(key, format!("`{key}` {what}"), remedy)),
        None => Ok(()),
    }
}
