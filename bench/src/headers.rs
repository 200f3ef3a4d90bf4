//! NVIDIA's headers in the generator's cache, which the peers read too.

use std::env;
use std::path::PathBuf;

use toml::{Table, Value};
use xshell::cmd;

use crate::context::Context;
use crate::project::{self, RELEASES_FILE};
use crate::{Result, files};

/// Has the generator fetch the headers of these libraries in these releases, and no others.
pub fn fetch(cx: &Context, libraries: &[&str], releases: &[&str]) -> Result<()> {
    let mut wanted = Vec::new();
    for library in libraries {
        let config = project::library_config(&cx.root, library)?;
        let wheels = config.get("headers").and_then(|it| it.get("wheels"));
        let wheels = wheels.and_then(Value::as_array).into_iter().flatten();
        for wheel in wheels.filter_map(Value::as_str) {
            for release in releases {
                // Not every release has every wheel.
                wanted.extend(folder(cx, release, wheel).ok());
            }
        }
    }
    if wanted.iter().all(|it| it.is_dir()) {
        return Ok(());
    }

    let part = project::part(cx, "fetch", libraries, releases)?;
    // The check fetches first, and what it then finds is of no interest here.
    let output = cx
        .generator(&part, &["check", "--from-headers"])?
        .output()?;
    match wanted.iter().find(|it| !it.is_dir()) {
        Some(missing) => {
            let errors = String::from_utf8_lossy(&output.stderr);
            Err(format!("cannot fetch {}\n{errors}", missing.display()).into())
        }
        None => Ok(()),
    }
}

/// The folder that has one wheel's headers, once they are fetched.
pub fn folder(cx: &Context, release: &str, wheel: &str) -> Result<PathBuf> {
    let releases: Table = files::read(&cx.root.join(RELEASES_FILE))?.parse()?;
    let name = || {
        let pin = releases
            .get("release")?
            .get(release)?
            .get("wheels")?
            .get(wheel)?;
        let parts = ["package", "version", "sha256"].map(|key| pin.get(key)?.as_str());
        Some(parts.into_iter().collect::<Option<Vec<_>>>()?.join("-"))
    };
    let name = name().ok_or_else(|| format!("{release} pins no wheel {wheel}"))?;
    let variable = |name| {
        env::var_os(name)
            .filter(|it| !it.is_empty())
            .map(PathBuf::from)
    };
    let cache = variable("CUSPAN_CACHE_DIR")
        .or_else(|| Some(variable("XDG_CACHE_HOME")?.join("cuspan")))
        .or_else(|| Some(variable("HOME")?.join(".cache/cuspan")));
    let cache = cache.ok_or("set CUSPAN_CACHE_DIR")?;
    Ok(cache.join("headers").join(name))
}

/// The C compiler's `stddef.h` and other built-in headers, for bindgen: a libclang may come without its own.
pub fn of_compiler(cx: &Context) -> Result<String> {
    Ok(cmd!(cx.sh, "cc -print-file-name=include").read()?)
}
