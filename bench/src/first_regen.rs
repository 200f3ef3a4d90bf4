//! What a newcomer waits for: the first `cargo xtask regen`, beside that of an older checkout.

use std::path::{Path, PathBuf};

use crate::context::Context;
use crate::stats::interleave;
use crate::table::{Figure, Row, Target};
use crate::{Result, files, package, process};

const MEASURE: &str = "the first `cargo xtask regen`";

pub fn rows(cx: &Context) -> Result<Vec<Row>> {
    let Some(older) = &cx.older else {
        let reason = "name a checkout to compare with, as in --older ../released";
        return Ok(vec![Row::not_run(MEASURE, reason)]);
    };
    let copies = [
        copy(cx, &cx.root, "first-regen")?,
        copy(cx, older, "first-regen-older")?,
    ];
    let costs = interleave(cx.runs, &copies, |checkout| {
        files::remove_folder(&checkout.join("target"))?;
        process::cost(package::plain_cargo(checkout).args(["xtask", "regen"]))
    })?;
    Ok(vec![Row::with_cpu_ratio(
        MEASURE,
        Figure::time(&costs[0]),
        ("the older checkout", Figure::time(&costs[1])),
        Target::TimesFaster(1.5),
    )])
}

/// A copy of `checkout` in which nothing is built, with the crates that xtask needs downloaded.
fn copy(cx: &Context, checkout: &Path, name: &str) -> Result<PathBuf> {
    let folder = cx.scratch.join(name);
    files::remove_folder(&folder)?;
    files::copy_checkout(checkout, &folder, &cx.scratch)?;
    let fetch = ["fetch", "--manifest-path", "xtask/Cargo.toml"];
    process::output(package::plain_cargo(&folder).args(fetch))?;
    Ok(folder)
}
