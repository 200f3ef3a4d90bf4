//! The generator on NVIDIA's headers: its time beside bindgen's, and its memory.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::context::Context;
use crate::process::{self, Cost};
use crate::stats::interleave;
use crate::table::{Figure, Row, Target};
use crate::{Result, files, headers, package, project};

const BINDGEN_VERSION: &str = "0.73.2";

/// The release whose `cuda.h` is set against `check`.
const ONE_RELEASE: &str = "13.1";

/// Each library that both tools parse, with its main header and the wheels that it needs.
const PARSED: [(&str, &str, &[&str]); 4] = [
    ("driver", "cuda.h", &["runtime"]),
    ("runtime", "cuda_runtime_api.h", &["runtime", "crt"]),
    ("nvrtc", "nvrtc.h", &["nvrtc"]),
    ("nvml", "nvml.h", &["nvml"]),
];

const CORE: [&str; 8] = [
    "driver",
    "runtime",
    "nvrtc",
    "nvjitlink",
    "nvvm",
    "nvfatbin",
    "cufile",
    "nvml",
];

pub const FROM_HEADERS: &[&str] = &["regen", "--from-headers"];

/// One contender's turn, and what it cost.
type Turn<'a> = &'a dyn Fn() -> Result<Cost>;

pub fn times(cx: &Context) -> Result<Vec<Row>> {
    let libraries = PARSED.map(|(library, ..)| library);
    let releases = project::releases(cx)?;
    let releases: Vec<&str> = releases.iter().map(String::as_str).collect();
    headers::fetch(cx, &libraries, &releases)?;
    let bindgen = install_bindgen(cx)?;
    let bind = |release: &str, header: &str, wheels: &[&str]| {
        let mut command = Command::new(&bindgen);
        command.arg(headers::folder(cx, release, wheels[0])?.join(header));
        command.arg("-o").arg(cx.scratch.join("bindings.rs"));
        command.args(["--", "-idirafter", &headers::of_compiler()?]);
        for wheel in wheels {
            command.arg("-I").arg(headers::folder(cx, release, wheel)?);
        }
        process::cost(&mut command)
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
    let bind_one = || bind(ONE_RELEASE, PARSED[0].1, PARSED[0].2);
    // A first run brings libclang into the page cache for both.
    bind_one()?;

    let part = project::part(cx, "part", &libraries, &releases)?;
    process::output(&mut cx.generator(&part, &["regen"])?)?;
    let regen = || from_headers(cx, &part);
    let regens = interleave::<Turn, _>(cx.runs, &[&regen, &bind_all], |turn| turn())?;

    let whole = project::whole(cx)?;
    let check = || {
        let libraries = CORE.iter().flat_map(|library| ["--lib", library]);
        process::cost(cx.generator(&whole, &["check"])?.args(libraries))
    };
    let checks = interleave::<Turn, _>(3 * cx.runs, &[&check, &bind_one], |turn| turn())?;

    let headers = releases.len() * PARSED.len();
    Ok(vec![
        Row::with_cpu_ratio(
            &format!("`regen --from-headers`, {headers} headers"),
            Figure::time(&regens[0]),
            ("bindgen, serially,", Figure::time(&regens[1])),
            Target::TimesFaster(7.0),
        ),
        Row::with_cpu_ratio(
            "`check`, eight core libraries",
            Figure::time(&checks[0]),
            ("bindgen on one `cuda.h`", Figure::time(&checks[1])),
            Target::TimesFaster(1.0),
        ),
    ])
}

pub fn memory(cx: &Context) -> Result<Vec<Row>> {
    let whole = project::whole(cx)?;
    // This fetches any headers that are missing, so that pip's memory is in no sample.
    process::output(&mut cx.generator(&whole, FROM_HEADERS)?)?;
    let commands = [FROM_HEADERS, &["check"]];
    let costs = interleave(cx.runs, &commands, |arguments| {
        process::cost(&mut cx.generator(&whole, arguments)?)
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
    process::cost(&mut cx.generator(project, FROM_HEADERS)?)
}

fn install_bindgen(cx: &Context) -> Result<PathBuf> {
    let root = cx.scratch.join("bindgen-cli");
    let program = root.join("bin/bindgen");
    let version = process::output(Command::new(&program).arg("--version"));
    if !version.is_ok_and(|text| text.contains(BINDGEN_VERSION)) {
        eprintln!("building bindgen {BINDGEN_VERSION}");
        let mut cargo = package::cargo();
        cargo.args([
            "install",
            "bindgen-cli",
            "--version",
            BINDGEN_VERSION,
            "--locked",
        ]);
        cargo.args([
            "--no-default-features",
            "--features",
            "runtime,prettyplease",
        ]);
        process::output(cargo.arg("--root").arg(root))?;
    }
    Ok(program)
}
