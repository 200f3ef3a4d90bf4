//! What the command line asks for, and the machine that it runs on.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf, absolute};
use std::process::Command;

use lexopt::prelude::*;

use crate::{Result, process};

const USAGE: &str = "\
Measure cuspan beside its peers

Usage: cargo xtask bench [OPTIONS]

Options:
      --only <GROUP>      Only this group; may be given more than once
      --runs <N>          Runs of each slow measure; quick ones take a multiple [default: 3]
      --scratch <DIR>     Where peers are built and kept [default: target/bench]
      --older <DIR>       A checkout whose first `cargo xtask regen` is compared with this one's
      --build-gpu         Only build the program of the group `gpu`, and print its path
      --generator <FILE>  The optimised generator; `cargo xtask bench` passes itself
  -h, --help              Print help
";

pub struct Context {
    /// The checkout that is measured.
    pub root: PathBuf,
    pub scratch: PathBuf,
    pub runs: usize,
    /// The checkout that `first-regen` compares with.
    pub older: Option<PathBuf>,
    /// Whether to build the program of the group `gpu`, and measure nothing.
    pub builds_gpu: bool,
    generator: Option<PathBuf>,
    only: Vec<String>,
}

impl Context {
    /// `None` if help was asked for, and has been printed.
    pub fn from_arguments(groups: &[&str]) -> Result<Option<Self>> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
        let root = root.ok_or("bench/ is not in a checkout")?;
        let mut cx = Self {
            root: root.into(),
            scratch: root.join("target/bench"),
            runs: 3,
            older: None,
            builds_gpu: false,
            generator: None,
            only: Vec::new(),
        };
        let known = groups.join(", ");
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Long("only") => cx.only.push(parser.value()?.string()?),
                Long("runs") => cx.runs = parser.value()?.parse::<NonZeroUsize>()?.get(),
                Long("scratch") => cx.scratch = absolute(parser.value()?)?,
                Long("older") => cx.older = Some(checkout(absolute(parser.value()?)?)?),
                Long("build-gpu") => cx.builds_gpu = true,
                Long("generator") => cx.generator = Some(absolute(parser.value()?)?),
                Short('h') | Long("help") => {
                    println!("{USAGE}\nGroups: {known}");
                    return Ok(None);
                }
                _ => return Err(format!("{}; try --help", argument.unexpected()).into()),
            }
        }
        match cx.only.iter().find(|name| !groups.contains(&name.as_str())) {
            Some(name) => Err(format!("there is no group {name:?}; name one of: {known}").into()),
            None => Ok(Some(cx)),
        }
    }

    pub fn wants(&self, group: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|name| name == group)
    }

    /// The generator, about to run in `project`.
    pub fn generator(&self, project: &Path, arguments: &[&str]) -> Result<Command> {
        let program = self.generator.as_ref();
        let mut command = Command::new(program.ok_or("no --generator was given")?);
        command.current_dir(project).args(arguments);
        Ok(command)
    }
}

fn checkout(folder: PathBuf) -> Result<PathBuf> {
    if folder.join("xtask/Cargo.toml").is_file() {
        return Ok(folder);
    }
    let folder = folder.display();
    Err(format!("{folder} has no xtask/Cargo.toml; give --older a checkout of cuspan").into())
}

/// A sentence on the processor, the compiler and how busy the machine is.
pub fn machine() -> String {
    let read = |path| fs::read_to_string(path).unwrap_or_default();
    let (processors, load) = (read("/proc/cpuinfo"), read("/proc/loadavg"));
    let model = processors.lines().find_map(|line| {
        let (_, name) = line.strip_prefix("model name")?.split_once(": ")?;
        Some(name)
    });
    let rustc = process::output(Command::new("rustc").arg("-V")).unwrap_or_default();
    format!(
        "{}, {} cores, rustc {}, load {} at the start.",
        model.unwrap_or(std::env::consts::ARCH),
        std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
        rustc.split(' ').nth(1).unwrap_or("unknown"),
        load.split(' ').next().unwrap_or("unknown"),
    )
}
