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

    let probed = loading.version.iter().flat_map(|probe| &probe.function);
    for name in probed.chain(&loading.lookup) {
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
    Ok(())
}
