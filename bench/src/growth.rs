//! How the generator's time and memory grow with its input, on synthetic headers.

use std::path::PathBuf;

use crate::context::Context;
use crate::stats::interleave;
use crate::table::{Figure, Row, Target};
use crate::{Result, files, generator, project};

/// The base project has about as many declarations as `cuda.h`: each family is eight.
const FAMILIES: usize = 125;
const RELEASES: usize = 4;

const PROJECT: &str = r#"schema = 2

[project]
product = "synthetic"
version = "0.1.0"
settled = "1.0"
"#;

const LIBRARY: &str = r#"schema = 2

[library]
title = "the synthetic library"
description = "A library that is only headers"

[headers]
include = ["syn.h"]

[loading]
kind = "plain"
linux = [{ name = "libsyn.so.1" }]
windows = []
version = [{ style = "number", function = "synGetVersion" }]

[types]
statuses = { synResult = "SYN_SUCCESS" }

[wrappers]
prefixes = ["syn"]
"#;

pub fn rows(cx: &Context) -> Result<Vec<Row>> {
    let projects = [
        synthetic(cx, FAMILIES, RELEASES)?,
        synthetic(cx, 10 * FAMILIES, RELEASES)?,
        synthetic(cx, FAMILIES, 10 * RELEASES)?,
    ];
    let costs = interleave(cx.runs, &projects, |it| generator::from_headers(cx, it))?;
    let mut rows = Vec::new();
    for (grown, what) in costs[1..].iter().zip(["declarations", "releases"]) {
        let figures = [Figure::time, Figure::memory];
        for (figure, quantity) in figures.into_iter().zip(["time", "memory"]) {
            rows.push(Row::new(
                &format!("ten times the {what}: {quantity}"),
                figure(grown),
                &[("base", figure(&costs[0]))],
                Target::AtMostTimes(12.0),
            ));
        }
    }
    Ok(rows)
}

fn synthetic(cx: &Context, families: usize, releases: usize) -> Result<PathBuf> {
    let folder = project::empty(cx, &format!("synthetic-{families}-{releases}"))?;
    let mut config = PROJECT.to_owned();
    for release in 0..releases {
        let name = format!("1.{release}");
        config += &format!("\n[release.\"{name}\"]\nupdate = \"{name}\"\ninclude = [\"{name}\"]\n");
        files::write(&folder.join(name).join("syn.h"), header(families, release))?;
    }
    files::write(&folder.join("specs/releases.toml"), config)?;
    files::write(&folder.join("specs/syn/library.toml"), LIBRARY)?;
    cx.run_generator(&folder, &["roles", "accept", "--all"])?;
    Ok(folder)
}

/// One release's header. In each release, one family in forty gains an enumerator, a field and a
/// function, and one in 125 changes a signature.
fn header(families: usize, release: usize) -> String {
    let mut text = String::from(
        "typedef enum { SYN_SUCCESS = 0, SYN_ERROR = 1 } synResult;\n\
         synResult synGetVersion(int *version);\n",
    );
    for n in 0..families {
        let grown = |text: String| {
            if release > n % 40 {
                text
            } else {
                String::new()
            }
        };
        let enumerator = grown(format!(", SYN_MODE{n}_NEW"));
        let field = grown("int added; ".into());
        let function = grown(format!("synResult synThing{n}Reset(synThing{n} thing);\n"));
        let index = if release > n % 125 {
            "long long"
        } else {
            "int"
        };
        text += &format!(
            "#define SYN_LIMIT{n} ({n} + 1)\n\
             typedef struct synThing{n}_st *synThing{n};\n\
             typedef enum {{ SYN_MODE{n}_OFF, SYN_MODE{n}_ON{enumerator} }} synMode{n};\n\
             typedef struct {{ synMode{n} mode; void *data; char name[16]; {field}}} synInfo{n};\n\
             synResult synThing{n}Create(synThing{n} *thing, synMode{n} mode);\n\
             synResult synThing{n}GetInfo(synThing{n} thing, synInfo{n} *info);\n\
             synResult synThing{n}Seek(synThing{n} thing, {index} index);\n\
             synResult synThing{n}Destroy(synThing{n} thing);\n\
             {function}"
        );
    }
    text
}
