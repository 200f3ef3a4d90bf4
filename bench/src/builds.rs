//! What a small consumer costs: the time of a clean build, and the size of its binary.

use std::fs;

use crate::context::Context;
use crate::package::{self, Package};
use crate::stats::interleave;
use crate::table::{Figure, Row, Target, Unit};
use crate::{Result, process, project};

struct Consumer {
    title: &'static str,
    libraries: &'static [&'static str],
    /// The C functions that both programs call.
    calls: &'static [&'static str],
    with_cuspan: &'static str,
    with_cudarc: &'static str,
}

const CONSUMERS: [Consumer; 2] = [
    Consumer {
        title: "driver and NVRTC",
        libraries: &["driver", "nvrtc"],
        calls: &["nvrtcVersion", "cuInit", "cuDriverGetVersion"],
        with_cuspan: include_str!("../programs/driver_cuspan.rs"),
        with_cudarc: include_str!("../programs/driver_cudarc.rs"),
    },
    Consumer {
        title: "runtime",
        libraries: &["runtime"],
        calls: &[
            "cudaRuntimeGetVersion",
            "cudaDriverGetVersion",
            "cudaGetDeviceCount",
        ],
        with_cuspan: include_str!("../programs/runtime_cuspan.rs"),
        with_cudarc: include_str!("../programs/runtime_cudarc.rs"),
    },
];

const DEBUG: &[&str] = &["build", "--offline"];
const RELEASE: &[&str] = &["build", "--offline", "--release"];

const BUILDS: [(&str, &[&str]); 2] = [("debug build", DEBUG), ("release build", RELEASE)];

/// How many times as fast as with cudarc each clean build should be.
const TIMES_FASTER: f64 = 2.0;

/// This is well above what the loader needs, and is there to catch accidents.
const MOST_BYTES_ADDED: f64 = 128e3;

impl Consumer {
    /// cuspan's, then cudarc's.
    fn packages(&self, cx: &Context) -> Result<[Package; 2]> {
        let name = |binding| format!("{}-{binding}", self.libraries[0]);
        let ours = package::cuspan(cx, self.libraries);
        let theirs = package::cudarc(self.libraries);
        Ok([
            Package::new(cx, &name("cuspan"), &ours, self.with_cuspan)?,
            Package::new(cx, &name("cudarc"), &theirs, self.with_cudarc)?,
        ])
    }

    /// How many functions are named in `binary` that neither the program nor the loader calls.
    fn unused_names(&self, cx: &Context, binary: &[u8]) -> Result<usize> {
        let text = String::from_utf8_lossy(binary);
        let mut count = 0;
        for library in self.libraries {
            let config = project::library_config(&cx.root, library)?;
            let describe = config.get("wrappers").and_then(|it| it.get("describe"));
            let helpers = format!("{:?} {describe:?}", config.get("loading"));
            for name in project::functions(&cx.root, library)? {
                // A name within a used one can't be told from it.
                let is_used =
                    self.calls.iter().any(|call| call.contains(&name)) || helpers.contains(&name);
                count += usize::from(!is_used && text.contains(&name));
            }
        }
        Ok(count)
    }
}

pub fn times(cx: &Context) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    let mut measure = |title: &str, packages: &[Package; 2]| -> Result<()> {
        for (kind, arguments) in BUILDS {
            let costs = interleave(cx.runs, packages, |package| {
                package.clean()?;
                process::cost(package.cargo(arguments))
            })?;
            rows.push(Row::new(
                &format!("{title}: {kind}"),
                Figure::time(&costs[0]),
                &[("cudarc", Figure::time(&costs[1]))],
                Target::TimesFaster(TIMES_FASTER),
            ));
        }
        Ok(())
    };
    for consumer in &CONSUMERS {
        measure(consumer.title, &consumer.packages(cx)?)?;
    }
    measure("a kernel with `gpu`", &kernel_packages(cx)?)?;
    Ok(rows)
}

/// A program that compiles and launches a kernel: cuspan's, then cudarc's.
fn kernel_packages(cx: &Context) -> Result<[Package; 2]> {
    let ours = include_str!("../programs/kernel_cuspan.rs");
    let theirs = include_str!("../programs/kernel_cudarc.rs");
    let cudarc = package::cudarc(&["driver", "nvrtc"]);
    Ok([
        Package::new(cx, "kernel-cuspan", &package::cuspan(cx, &["gpu"]), ours)?,
        Package::new(cx, "kernel-cudarc", &cudarc, theirs)?,
    ])
}

pub fn sizes(cx: &Context) -> Result<Vec<Row>> {
    let binary = |package: &Package| -> Result<Vec<u8>> {
        package.cargo(RELEASE).run()?;
        Ok(fs::read(package.release_binary())?)
    };
    let source = include_str!("../programs/no_binding.rs");
    let plain = binary(&Package::new(cx, "no-binding", "", source)?)?;
    let added =
        |with: &[u8]| Figure::new(Unit::Kilobytes, [with.len() as f64 - plain.len() as f64]);
    let mut rows = Vec::new();
    for consumer in &CONSUMERS {
        let [ours, theirs] = consumer.packages(cx)?;
        let (ours, theirs) = (binary(&ours)?, binary(&theirs)?);
        rows.push(Row::new(
            &format!("{}: added to a stripped binary", consumer.title),
            added(&ours),
            &[("cudarc", added(&theirs))],
            Target::AtMost(MOST_BYTES_ADDED),
        ));
        rows.push(Row::new(
            &format!("{}: unused functions named in it", consumer.title),
            Figure::new(Unit::Count, [consumer.unused_names(cx, &ours)? as f64]),
            &[],
            Target::AtMost(0.0),
        ));
    }
    Ok(rows)
}
