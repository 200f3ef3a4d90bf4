//! The generator on NVIDIA's headers: its time beside bindgen's, and its memory.

use std::path::{Path, PathBuf};

use xshell::cmd;

use crate::context::Context;
use crate::process::{self, Cost};
use crate::stats::interleave;
use crate::table::{Figure, Row, Target};
use crate::{Result, files, headers, package, project};

const BINDGEN_VERSION: &str = "0.73.2";

/// Each library that both tools parse, with its main header and the wheels that it needs.
const PARSED: [(&str, &str, &[&str]); 4] = [
    ("driver", "cuda.h", &["runtime"]),
    ("runtime", "cuda_runtime_api.h", &["runtime", "crt"]),
    ("nvrtc", "nvrtc.h", &["nvrtc"]),
    ("nvml", "nvml.h", &["nvml"]),
];

pub const FROM_HEADERS: &[&str] = &["regen", "--from-headers"];

/// Runs one contender once, and returns what that cost.
type Run<'a> = &'a dyn Fn() -> Result<Cost>;

pub fn times(cx: &Context) -> Result<Vec<Row>> {
    let libraries = PARSED.map(|(library, ..)| library);
    let releases = project::releases(cx)?;
    let releases: Vec<&str> = releases.iter().map(String::as_str).collect();
    headers::fetch(cx, &libraries, &releases)?;
    let bindgen = install_bindgen(cx)?;
    let bind = |release: &str, header: &str, wheels: &[&str]| {
        let header = headers::folder(cx, release, wheels[0])?.join(header);
        let (output, built_in) = (cx.scratch.join("bindings.rs"), headers::of_compiler(cx)?);
        let mut command = cmd!(
            cx.sh,
            "{bindgen} {header} -o {output} -- -idirafter {built_in}"
        );
        for wheel in wheels {
            command = command.arg("-I").arg(headers::folder(cx, release, wheel)?);
        }
        process::cost(command)
    };
    let bind_all = || {
        let mut total = Cost::default();
        for release in &releases {
            for (_, header, wheels) in PARSED {
                total = total.then(bind(release, header, wheels)?);
            }
        }
        Ok(total)
    };
    // A first run brings libclang into the page cache for both.
    bind(
        releases.first().ok_or("the project has no release")?,
        PARSED[0].1,
        PARSED[0].2,
    )?;

    let part = project::part(cx, "part", &libraries, &releases)?;
    cx.run_generator(&part, &["regen"])?;
    let regen = || from_headers(cx, &part);
    let regens = interleave::<Run, _>(cx.runs, &[&regen, &bind_all], |run| run())?;

    let headers = releases.len() * PARSED.len();
    Ok(vec![Row::with_cpu_ratio(
        &format!("`regen --from-headers`, {headers} headers"),
        Figure::time(&regens[0]),
        ("bindgen, serially,", Figure::time(&regens[1])),
        Target::TimesFaster(7.0),
    )])
}

pub fn memory(cx: &Context) -> Result<Vec<Row>> {
    let whole = project::whole(cx)?;
    // This fetches any headers that are missing, so that pip's memory is in no sample.
    cx.run_generator(&whole, FROM_HEADERS)?;
    let commands = [FROM_HEADERS, &["check"]];
    let costs = interleave(cx.runs, &commands, |arguments| {
        process::cost(cx.generator(&whole, arguments)?)
    })?;
    let rows = commands.iter().zip(costs).map(|(arguments, costs)| {
        let measure = format!("peak memory of `{}`, all libraries", arguments.join(" "));
        Row::new(&measure, Figure::memory(&costs), &[], Target::AtMost(500e6))
    });
    Ok(rows.collect())
}

/// Parses every header and writes every crate, none of which is there beforehand.
pub fn from_headers(cx: &Context, project: &Path) -> Result<Cost> {
    files::remove_folder(&project.join("generated"))?;
    process::cost(cx.generator(project, FROM_HEADERS)?)
}

fn install_bindgen(cx: &Context) -> Result<PathBuf> {
    let root = cx.scratch.join("bindgen-cli");
    let program = root.join("bin/bindgen");
    let version = cmd!(cx.sh, "{program} --version").read();
    if !version.is_ok_and(|text| text.contains(BINDGEN_VERSION)) {
        eprintln!("building bindgen {BINDGEN_VERSION}");
        package::cargo(&cx.sh)
            .args(["install", "bindgen-cli", "--locked"])
            .args(["--version", BINDGEN_VERSION])
            .args(["--no-default-features", "--features=runtime,prettyplease"])
            .arg("--root")
            .arg(root)
            .run()?;
    }
    Ok(program)
}
