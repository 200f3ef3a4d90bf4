//! Runs Cargo, and reads the parts of its JSON that `min-release` needs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde::Deserialize;

use super::canonical;
use crate::model::Numbering;
use crate::{Error, ErrorKind, Result, text};

/// `--force-warn` overrides `#[allow]`, `#[deny]` and `--cap-lints`.
const RUSTC_FLAGS: [&str; 4] = ["--cfg", "cuspan_releases", "--force-warn", "deprecated"];

/// What `cargo metadata --no-deps` prints.
#[derive(Deserialize)]
pub(super) struct Workspace {
    #[serde(rename = "workspace_root")]
    pub root: PathBuf,
    #[serde(rename = "packages")]
    pub members: Vec<Package>,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
pub(super) struct Package {
    pub id: String,
    pub manifest_path: PathBuf,
    metadata: serde_json::Value,
}

/// One line of `cargo check --message-format=json`.
#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub(super) enum Message {
    CompilerArtifact(Artifact),
    CompilerMessage(CompilerMessage),
    #[serde(other)]
    Other,
}

/// A crate that compiled.
#[derive(Deserialize)]
pub(super) struct Artifact {
    pub package_id: String,
    manifest_path: PathBuf,
    target: Target,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
pub(super) struct Target {
    name: String,
    pub src_path: PathBuf,
}

#[derive(Deserialize)]
pub(super) struct CompilerMessage {
    pub package_id: String,
    pub target: Target,
    pub message: Diagnostic,
}

#[derive(Deserialize)]
pub(super) struct Diagnostic {
    message: String,
    level: String,
    code: Option<Code>,
    spans: Vec<Place>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
pub(super) struct Place {
    pub file_name: PathBuf,
    pub line_start: usize,
    is_primary: bool,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    /// Where the macro is called.
    span: Place,
}

impl Workspace {
    /// The workspace that holds `folder`.
    pub(super) fn around(folder: &Path) -> Result<Self> {
        let arguments = ["metadata", "--no-deps", "--format-version=1"];
        let output = run(cargo(folder).args(arguments))?;
        if !output.status.success() {
            let remedy = "name files of a Cargo package whose manifest is in order";
            let error = Error::new(ErrorKind::Source, "`cargo metadata` failed:", remedy);
            return Err(error.with_detail(&String::from_utf8_lossy(&output.stderr)));
        }
        serde_json::from_slice(&output.stdout).map_err(|cause| unreadable(&cause))
    }

    /// The file that rustc calls `name`.
    pub(super) fn file(&self, name: &Path) -> PathBuf {
        canonical(&self.root.join(name))
    }

    /// Checks every target of `packages`, with the marks turned on.
    pub(super) fn check(
        &self,
        packages: &BTreeSet<String>,
        arguments: &[String],
    ) -> Result<Vec<Message>> {
        let mut command = cargo(&self.root);
        command.args(["check", "--all-targets", "--message-format=json", "--quiet"]);
        command.args(packages.iter().map(|id| format!("--package={id}")));
        // Other flags make Cargo compile everything again, so the user's builds are kept apart.
        command.env(
            "CARGO_TARGET_DIR",
            self.target_directory.join("min-release"),
        );
        command.env("CARGO_ENCODED_RUSTFLAGS", self.rustflags(arguments)?);
        progress!("running `cargo check` in {}", self.root.display());
        let output = run(command.args(arguments))?;

        // A procedural macro may print lines of its own among Cargo's.
        let stdout = String::from_utf8_lossy(&output.stdout);
        let lines = stdout.lines().filter(|it| it.starts_with("{\"reason\":"));
        let messages: Result<Vec<Message>, _> = lines.map(serde_json::from_str).collect();
        let messages = messages.map_err(|cause| unreadable(&cause))?;
        match output.status.success() {
            true => Ok(messages),
            false => Err(does_not_compile(&messages, &output)),
        }
    }

    /// The user's own flags, from the environment or Cargo's configuration, and then ours.
    fn rustflags(&self, arguments: &[String]) -> Result<String> {
        let encoded = || {
            let config = cargo_config2::Config::load_with_cwd(&self.root)?;
            let targets = config.build_target_for_config(target_in(arguments))?;
            let own = targets.first().map(|it| config.rustflags(it)).transpose()?;
            let mut flags = own.flatten().unwrap_or_default();
            flags.flags.extend(RUSTC_FLAGS.map(String::from));
            flags.encode()
        };
        encoded().map_err(|cause| {
            let what = format!("cannot read Cargo's configuration: {cause}");
            Error::new(ErrorKind::Tool, what, "see that `cargo check` works here")
        })
    }
}

impl Package {
    pub(super) fn is_generated(&self) -> bool {
        self.metadata.get("cuspan").is_some()
    }
}

impl Artifact {
    /// How the crate numbers its releases, if it is a generated one.
    pub(super) fn numbering(&self) -> Result<Option<Numbering>> {
        if !self.target.name.starts_with("cuspan") {
            return Ok(None);
        }
        let text = text::read(&self.manifest_path)?;
        let read = || {
            let manifest: serde_json::Value = toml::from_str(&text).map_err(|it| it.to_string())?;
            let table = manifest.pointer("/package/metadata/cuspan");
            let numbering = table.map(Numbering::deserialize).transpose();
            numbering.map_err(|it| it.to_string())
        };
        read().map_err(|cause: String| {
            let what = format!("cannot read `[package.metadata.cuspan]`: {cause}");
            Error::new(ErrorKind::Schema, what, "update cuspan-codegen")
                .in_file(&self.manifest_path)
        })
    }

    /// The files that rustc read for the crate. It lists them in `NAME.d`, beside `libNAME.rmeta`,
    /// each on a line that ends with a colon.
    pub(super) fn sources(&self, workspace: &Workspace) -> Result<Vec<PathBuf>> {
        let mut sources = vec![workspace.file(&self.target.src_path)];
        for output in &self.filenames {
            let stem = output.file_stem().and_then(|it| it.to_str());
            let Some(name) = stem.and_then(|it| it.strip_prefix("lib")) else {
                continue;
            };
            let list = text::read_optional(&output.with_file_name(format!("{name}.d")))?;
            let files = list.iter().flat_map(|it| it.lines());
            let files = files.filter_map(|line| line.strip_suffix(':'));
            sources.extend(files.map(|it| workspace.file(it.replace("\\ ", " ").as_ref())));
        }
        Ok(sources)
    }
}

impl Diagnostic {
    /// The item and the note of "use of deprecated function `item`: note".
    pub(super) fn deprecation(&self) -> Option<(&str, &str)> {
        self.code.as_ref().filter(|it| it.code == "deprecated")?;
        let (item, note) = self.message.split_once('`')?.1.split_once("`: ")?;
        // rustc calls an item that the crate `cuspan` re-exports `cuspan::cuspan_driver::init`.
        let inner = item.strip_prefix("cuspan::");
        Some((
            inner.filter(|it| it.starts_with("cuspan_")).unwrap_or(item),
            note,
        ))
    }

    /// Where the code is written. If that is in a macro, each call that led there follows.
    pub(super) fn places(&self) -> Vec<&Place> {
        let primary = self.spans.iter().find(|it| it.is_primary);
        std::iter::successors(primary, |it| Some(&it.expansion.as_ref()?.span)).collect()
    }
}

fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder);
    command
}

fn run(command: &mut Command) -> Result<Output> {
    command.output().map_err(|cause| {
        let what = format!("cannot run {}: {cause}", command.get_program().display());
        Error::new(
            ErrorKind::Tool,
            what,
            "install Rust, and put `cargo` on PATH",
        )
    })
}

/// The value of `--target` among Cargo's arguments.
fn target_in(arguments: &[String]) -> Option<&str> {
    let mut words = arguments.iter().flat_map(|it| it.splitn(2, '='));
    words.find(|it| *it == "--target")?;
    words.next()
}

fn unreadable(cause: &serde_json::Error) -> Error {
    let what = format!("cannot read what Cargo printed: {cause}");
    Error::new(ErrorKind::Tool, what, "update Rust and cuspan-codegen")
}

fn does_not_compile(messages: &[Message], output: &Output) -> Error {
    let remedy = "make `cargo check --all-targets` pass, then run this again";
    let mut error = Error::new(ErrorKind::Source, "`cargo check` failed:", remedy);
    // A library is compiled twice, with and without its tests, and has its errors each time.
    let mut shown = BTreeSet::new();
    for message in messages {
        if let Message::CompilerMessage(CompilerMessage { message, .. }) = message
            && let Some(rendered) = &message.rendered
            && message.level.starts_with("error")
            && shown.insert(rendered)
        {
            error = error.with_detail(rendered);
        }
    }
    error.with_detail(&String::from_utf8_lossy(&output.stderr))
}
