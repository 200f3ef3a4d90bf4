//! `add-release`. The tree changes in one step at the end, so a failure leaves it as it was.

mod edit;

use std::path::PathBuf;

use edit::Source;

use super::record::Recorder;
use super::roles::open_decisions;
use super::{Access, Outcome, Session};
use crate::config::{ReleaseConfig, Schema};
use crate::fetch::{self, Cache};
use crate::inspect::abi;
use crate::inspect::report::{Printer, Side, Style, write_changes, write_decisions};
use crate::lower::LeftOut;
use crate::pipeline::{Options, Parse, Plan, Specs};
use crate::project::{Library, Project, RELEASES_FILE, include_folder};
use crate::spec::{MergedSpec, Update, find_history};
use crate::{Error, ErrorKind, Result};

#[derive(Debug, clap::Args)]
pub struct AddRelease {
    /// The exact version to read: 13.2.1
    update: Update,
    /// Read the headers in this folder instead of wheels; may be given more than once
    #[arg(long, value_name = "DIR")]
    include: Vec<PathBuf>,
    /// How to print the report
    #[arg(long, value_enum, default_value_t = Style::Text)]
    format: Style,
}

pub(super) fn run(session: &Session<'_>, arguments: &AddRelease) -> Result<Outcome> {
    let (before, lock) = session.open(Access::Write)?;
    let templates = session.templates(&before)?;
    let update = &arguments.update;
    let folder = |path: &PathBuf| include_folder(&before.root, &session.folder, path);
    let folders = arguments.include.iter().map(folder);
    let folders = folders.collect::<Result<Vec<_>>>()?;
    let replaced = before.releases.releases.get(&update.release());
    if let Some(old) = replaced {
        if old.update > *update {
            let what = format!(
                "the specs have {}, which is newer than {update}",
                old.update
            );
            let remedy = "to go back, remove that release from this file first";
            let error = Error::new(ErrorKind::Usage, what, remedy);
            return Err(error.near(RELEASES_FILE, &format!("\"{}\"", old.update)));
        }
        if old.update == *update && (folders.is_empty() || old.include == folders) {
            let product = &before.releases.project.product;
            return Ok(
                format!("{product} {update} is in the specs already; nothing changed.\n").into(),
            );
        }
    }
    let old_specs = replaced.and_then(|_| Specs::committed(&before).ok());
    let release = match folders.is_empty() {
        true => from_wheels(&before, update)?,
        false => from_folders(&before, update, folders)?,
    };

    let mut source = Source::read(&before.root)?;
    let mut recorder = Recorder::new(&before);
    // The wrappers that exist must stay, and no new function may get one on trust.
    if before
        .libraries
        .values()
        .any(|it| it.config.wrappers.is_some())
    {
        if before.releases.schema == Schema::One {
            source.limit_trust();
        }
        if replaced.is_some() && before.series().trusts_rules(update.release()) {
            let plan = Plan::new(&before, &templates, &Options::all(Parse::IfStale))?;
            recorder.record_those_in_use(&plan)?;
        }
    }
    source.set(&release)?;
    let project = Project::edited(
        &before.root,
        &[(RELEASES_FILE.into(), source.0.normalized())].into(),
    )?;
    let project = recorder.apply(project)?;
    let plan = Plan::new(&project, &templates, &Options::all(Parse::IfStale))?;
    let (verdict, is_break) = abi::verdict(&project, &plan.output)?;

    let mut printer = Printer::new(arguments.format);
    let decisions = open_decisions(&project, &plan)?;
    write_decisions(&mut printer, &decisions, session.host.program);
    list_unknown_versions(&mut printer, &project, &release);
    let replaced = replaced.zip(old_specs.as_ref());
    let replaced = replaced.map(|(old, specs)| Side {
        update: &old.update,
        specs: &specs.merged,
    });
    if let Some(sides) = sides(&project, &plan.merged, update, replaced) {
        let product = &project.releases.project.product;
        write_changes(&mut printer, product, sides, &plan.output.crates);
    }
    list_unwrapped(&mut printer, &plan, update);
    if !verdict.is_empty() {
        printer.heading(1, "ABI check");
        printer.block("text", verdict.lines());
    }
    let mut files = recorder.files();
    files.push((RELEASES_FILE.into(), source.0.as_saved()));
    let summary = plan.write(&lock, false, &files)?;
    progress!("added {update}: {}", summary.trim_end());
    Ok(Outcome {
        text: printer.finish(),
        is_finding: is_break,
    })
}

fn from_wheels(project: &Project, update: &Update) -> Result<ReleaseConfig> {
    let index = project.releases.project.index_package.as_ref();
    let index = index.ok_or_else(|| {
        let what = "the project has no `index_package` that names a release's wheels";
        let remedy = "give the folder of its headers with --include";
        Error::new(ErrorKind::Usage, what, remedy).near(RELEASES_FILE, "[project]")
    })?;
    let release = ReleaseConfig {
        update: update.clone(),
        include: Vec::new(),
        without: Vec::new(),
        trust_rules: false,
        wheels: fetch::find_pins(&Cache::locate()?, &project.releases, index, update)?,
    };
    warn_of_absent(project, &release);
    Ok(release)
}

fn from_folders(
    project: &Project,
    update: &Update,
    include: Vec<PathBuf>,
) -> Result<ReleaseConfig> {
    let exists = |header: &str| {
        include
            .iter()
            .any(|it| project.root.join(it).join(header).is_file())
    };
    let is_absent = |library: &&Library| {
        !library
            .config
            .headers
            .include
            .first()
            .is_some_and(|it| exists(it))
    };
    let absent: Vec<&Library> = project.libraries.values().filter(is_absent).collect();
    if absent.len() == project.libraries.len() {
        let headers = absent
            .iter()
            .filter_map(|it| it.config.headers.include.first());
        let headers: Vec<&str> = headers.map(|header| &**header).collect();
        let remedy = format!("give the folder that holds {}", headers.join(" or "));
        let error = Error::new(ErrorKind::Usage, "no library has its header here", remedy);
        return Err(error.in_file(&include[0]));
    }
    let release = ReleaseConfig {
        update: update.clone(),
        without: absent.iter().map(|library| library.name.clone()).collect(),
        include,
        trust_rules: false,
        wheels: Default::default(),
    };
    warn_of_absent(project, &release);
    Ok(release)
}

fn warn_of_absent(project: &Project, release: &ReleaseConfig) {
    for Library { name, config, .. } in project.libraries.values() {
        if !release.has(name, &config.headers) {
            progress!("warning: {} has no headers of {name}", release.update);
        }
    }
}

/// Compares `update` with the one that it replaces; failing that, with the release before it; and
/// failing that, with the one after.
fn sides<'a>(
    project: &'a Project,
    specs: &'a [MergedSpec],
    update: &'a Update,
    replaced: Option<Side<'a>>,
) -> Option<[Side<'a>; 2]> {
    let added = Side { update, specs };
    let releases = project.releases.releases.values();
    let mut sides = releases.map(|it| Side {
        update: &it.update,
        specs,
    });
    match replaced.or(sides.clone().rfind(|side| side.update < update)) {
        Some(earlier) => Some([earlier, added]),
        None => Some([added, sides.find(|side| side.update > update)?]),
    }
}

/// Lists the libraries whose own version in the release is not that of a wheel, as NVML's is not.
fn list_unknown_versions(printer: &mut Printer, project: &Project, added: &ReleaseConfig) {
    let release = added.update.release();
    let lacks_row = |Library { name, config, .. }: &&Library| {
        let is_pinned = added.own_pin(&config.headers).is_some();
        added.has(name, &config.headers) && config.loading.lacks_own_version(release, is_pinned)
    };
    let libraries: Vec<&Library> = project.libraries.values().filter(lacks_row).collect();
    if libraries.is_empty() {
        return;
    }
    printer.heading(1, &format!("Needs a version ({})", libraries.len()));
    for Library { name, .. } in libraries {
        let remedy = format!(
            "the loader can't tell {release} until specs/{name}/library.toml has the library's \
             version in it, under `known` in [[loading.version]]"
        );
        printer.item(&name.to_string(), Some(&remedy));
    }
}

fn list_unwrapped(printer: &mut Printer, plan: &Plan, update: &Update) {
    let mut left = Vec::new();
    for (spec, bound) in plan.merged.iter().zip(&plan.output.crates) {
        // A function that another release has too was in the crate before.
        let is_new = |name: &str| {
            find_history(&spec.functions, name).is_some_and(|history| {
                let mut others = spec.releases.iter().filter(|read| read.update != *update);
                others.all(|read| history.at(read.release).is_none())
            })
        };
        // Those that wait for a decision open the report.
        let functions = (bound.left_to_sys.iter())
            .filter(|(name, why)| is_new(name) && !matches!(why, LeftOut::Unrecorded));
        left.extend(
            functions.map(|(name, reason)| (format!("{}::sys::{name}", spec.library), reason)),
        );
    }
    if !left.is_empty() {
        printer.heading(
            1,
            &format!("New functions without a wrapper ({})", left.len()),
        );
        left.iter()
            .for_each(|(path, reason)| printer.item(path, Some(&reason.to_string())));
    }
}
