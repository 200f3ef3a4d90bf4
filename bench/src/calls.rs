//! What a call costs, the first one and any other, against a fake driver.

use std::path::PathBuf;

use xshell::Cmd;

use crate::context::Context;
use crate::fake::FakeDriver;
use crate::load::Load;
use crate::package::{self, Package};
use crate::stats::interleave;
use crate::table::{Figure, Row, Target, Unit};
use crate::{Result, files, headers};

/// Where a loop happens to start moves a call this short by more than the bindings differ.
const ALIGNMENT: &str = "-Cllvm-args=-align-all-functions=6 -Cllvm-args=-align-loops=64";

const NVIDIA: &str = "cuda-bindings";
const NVIDIA_DEPENDENCY: &str = "cuda-bindings = { version = \"=0.5.0\", optional = true }\n";

const TIMED_ITERATIONS: &str = "2000000";

/// Quick samples for each of the user's runs.
const SAMPLES: usize = 41;

/// The built program, and the driver that it calls.
struct Caller {
    program: PathBuf,
    driver: FakeDriver,
}

pub fn rows(cx: &Context) -> Result<Vec<Row>> {
    let dependencies = package::cuspan(cx, &["driver"]) + &package::cudarc(&["driver"]);
    let source = include_str!("../programs/calls.rs");
    let package = Package::new(cx, "calls", &(dependencies + NVIDIA_DEPENDENCY), source)?;
    let build = || {
        let build = package.cargo(&["build", "--offline", "--release"]);
        build.env("RUSTFLAGS", ALIGNMENT)
    };
    let mut rows = Vec::new();
    let mut names = vec!["cuspan", "bare", "cudarc", NVIDIA];
    if let Err(error) = build_with_nvidia(cx, build()) {
        eprintln!("warning: {NVIDIA} is left out: {error}");
        rows.push(Row::not_run(
            &format!("calls of {NVIDIA}"),
            &error.to_string(),
        ));
        names.pop();
        build().run()?;
    }
    let written = include_str!("../programs/driver.c");
    let caller = Caller {
        program: package.release_binary(),
        driver: FakeDriver::new(cx, "fake-driver", written, "NOT_SUPPORTED")?,
    };
    let row = |measure: &str, unit, samples: Vec<Vec<f64>>, load, target| {
        let figures = samples
            .into_iter()
            .map(|it| Figure::new(unit, it).under(load));
        let all: Vec<_> = names.iter().copied().zip(figures).collect();
        Row::new(measure, all[0].1, &all[1..], target)
    };
    let runs = cx.runs * SAMPLES;
    for (measure, threads) in [("a call, one thread", "1"), ("a call, two threads", "2")] {
        let sample = |name: &&str| caller.seconds(&[name, TIMED_ITERATIONS, threads]);
        let (times, load) = Load::during(|| interleave(runs, &names, sample));
        rows.push(row(
            measure,
            Unit::Nanoseconds,
            times?,
            load,
            Target::AtMostTimes(1.03),
        ));
    }
    let measure = "a call, instructions per iteration";
    rows.push(
        match interleave(1, &names, |name| caller.instructions(name)) {
            // No load changes a count.
            Ok(counts) => row(
                measure,
                Unit::Count,
                counts,
                Load::default(),
                Target::AtMostMore(3.0),
            ),
            Err(error) => Row::not_run(measure, &error.to_string()),
        },
    );
    let (times, load) = Load::during(|| interleave(runs, &names, |name| caller.seconds(&[name])));
    let measure = "first call, loading included";
    rows.push(row(
        measure,
        Unit::Microseconds,
        times?,
        load,
        Target::AtMostTimes(2.0),
    ));
    Ok(rows)
}

/// NVIDIA's crate runs bindgen on a toolkit's headers, so it is given a folder that has only those.
fn build_with_nvidia(cx: &Context, build: Cmd<'_>) -> Result<()> {
    let toolkit = cx.scratch.join("toolkit");
    headers::fetch(cx, &["curand"], &["13.1"])?;
    for wheel in ["runtime", "crt", "curand"] {
        let folder = headers::folder(cx, "13.1", wheel)?;
        files::copy(&folder, &toolkit.join("include"))?;
    }
    let includes = format!("-idirafter '{}'", headers::of_compiler(cx)?);
    Ok(build
        .env("CUDA_TOOLKIT_PATH", toolkit)
        .env("BINDGEN_EXTRA_CLANG_ARGS", includes)
        .args(["--features", NVIDIA])
        .run()?)
}

impl Caller {
    fn seconds(&self, arguments: &[&str]) -> Result<f64> {
        let printed = self.driver.command(&self.program).args(arguments).read()?;
        Ok(printed.trim().parse()?)
    }

    fn instructions(&self, name: &str) -> Result<f64> {
        let arguments = |iterations| [name.into(), iterations, "1".into()];
        self.driver.instructions(&self.program, arguments)
    }
}
