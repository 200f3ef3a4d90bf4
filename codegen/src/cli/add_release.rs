//! `add-release`. The tree changes in one step at the end, so a failure leaves it as it was.

use std::path::PathBuf;

use super::record::Recorder;
use super::regen::{chosen, warn_of_missing_probes};
use super::releases_file::ReleasesFile;
use super::roles::open_decisions;
use super::{Access, Outcome, Session};
use crate::config::{ReleaseConfig, Token};
use crate::fetch::{self, Cache};
use crate::inspect::abi;
use crate::lower::LeftOut;
use crate::pipeline::{Options, Parse, Plan, Specs};
use crate::project::{Library, Project, RELEASES_FILE, Series, include_folder};
use crate::render::Templates;
use crate::report::{Printer, Side, Style, write_changes, write_decisions};
use crate::spec::{MergedSpec, Update, find_history};
use crate::tree::Lock;
use crate::{Error, ErrorKind, Result};

#[derive(Debug, clap::Args)]
pub struct AddRelease {
    /// The exact version to read: 13.2.1
    update: Update,
    /// The library that this is a release of, if it has releases of its own
    #[arg(long = "lib", value_name = "LIBRARY")]
    library: Option<String>,
    /// With --lib, the package of its wheel, if no earlier release has that one
    #[arg(long, requires = "library", conflicts_with = "include")]
    package: Option<Token>,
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
    let named = chosen(&before, arguments.library.as_slice())?;
    let series = before.common_series(&named)?;
    if let ([name], None) = (&named[..], series.library) {
        let what = format!(
            "{name} has the releases of {}, and none of its own",
            series.product
        );
        let remedy = "leave out --lib, to add the release to every library that has it";
        return Err(Error::new(ErrorKind::Usage, what, remedy));
    }
    let replaced = series.releases.get(&update.release());
    if let Some(old) = replaced {
        if old.update > *update {
            let what = format!(
                "the specs have {}, which is newer than {update}",
                old.update
            );
            let remedy = "to go back, remove that release from this file first";
            let error = Error::new(ErrorKind::Usage, what, remedy);
            return Err(error.near(series.file(), &format!("\"{}\"", old.update)));
        }
        if old.update == *update && (folders.is_empty() || old.include == folders) {
            let name = format!("{} {update}", series.product);
            return catch_up(&before, &templates, &lock, &name);
        }
    }
    let old_specs = replaced.and_then(|_| Specs::committed(&before).ok());
    let release = match (folders.is_empty(), series.library) {
        (false, _) => from_folders(&before, series, update, folders)?,
        (true, None) => from_index(&before, update)?,
        (true, Some(name)) => from_own_wheel(&before, &before.libraries[name], arguments)?,
    };
    warn_of_absent(&before, series, &release);
    let update = &release.update;

    let mut source = ReleasesFile::read(&before.root, series.file())?;
    let mut recorder = Recorder::new(&before);
    // The wrappers that exist must stay, and no new function may get one on trust.
    if before
        .libraries
        .values()
        .any(|it| it.config.wrappers.is_some())
    {
        if series.trusts_all() {
            source.limit_trust();
        }
        if replaced.is_some() && series.trusts_rules(update.release()) {
            let plan = Plan::new(&before, &templates, &Options::all(Parse::IfStale))?;
            recorder.record_those_in_use(&plan)?;
        }
    }
    source.set(&release)?;
    if let Some(last) = series.added_last_before(update.release()) {
        source.set_added_after(update.release(), last);
    }
    let project = Project::edited(&before.root, &[source.as_edit()].into())?;
    let project = recorder.apply(project)?;
    let plan = Plan::new(&project, &templates, &Options::all(Parse::IfStale))?;
    warn_of_missing_probes(&project, &plan);
    let (verdict, is_break) = abi::verdict(&project, &plan.output)?;

    let series = project.common_series(&named)?;
    let libraries = project.libraries_in(series);
    let in_series = |specs: &[MergedSpec]| -> Vec<MergedSpec> {
        let is_in = |spec: &&MergedSpec| libraries.iter().any(|it| it.name == spec.library);
        specs.iter().filter(is_in).cloned().collect()
    };
    let crates = plan.output.crates.iter();
    let crates = Vec::from_iter(crates.filter(|it| {
        libraries
            .iter()
            .any(|library| library.name == it.api.library)
    }));
    let new_specs = in_series(&plan.merged);
    let old_specs = old_specs.map(|it| in_series(&it.merged));

    let mut printer = Printer::new(arguments.format);
    let decisions = open_decisions(&project, &plan)?;
    write_decisions(&mut printer, &decisions, session.host.program);
    list_unknown_versions(&mut printer, &libraries, &release);
    let replaced = replaced.zip(old_specs.as_ref());
    let replaced = replaced.map(|(old, specs)| Side {
        update: &old.update,
        specs,
    });
    if let Some(sides) = sides(series, &new_specs, update, replaced) {
        write_changes(&mut printer, series.product, sides, &crates);
    }
    list_unwrapped(&mut printer, &plan, &libraries, update);
    list_undescribed(&mut printer, &plan, &libraries, update);
    if !verdict.is_empty() {
        printer.heading(1, "ABI check");
        printer.block("text", verdict.lines());
    }
    let mut files = recorder.files();
    files.push(source.as_saved());
    let summary = plan.write(&lock, false, &files)?;
    progress!("added {update}: {}", summary.trim_end());
    Ok(Outcome {
        text: printer.finish(),
        is_finding: is_break,
    })
}

/// A release may be listed, by hand or by a merge, with nothing made from it yet.
fn catch_up(project: &Project, templates: &Templates, lock: &Lock, name: &str) -> Result<Outcome> {
    let plan = Plan::new(project, templates, &Options::all(Parse::IfStale))?;
    if plan.is_up_to_date() {
        return Ok(format!("{name} is in the specs already; nothing changed.\n").into());
    }
    let (verdict, is_break) = abi::verdict(project, &plan.output)?;
    let summary = plan.write(lock, false, &[])?;
    Ok(Outcome {
        text: format!("{name} was listed already, but files were behind: {summary}{verdict}"),
        is_finding: is_break,
    })
}

/// The wheels that the project's index package names for `update`.
fn from_index(project: &Project, update: &Update) -> Result<ReleaseConfig> {
    let index = project.releases.project.index_package.as_ref();
    let index = index.ok_or_else(|| {
        let what = "the project has no `index_package` that names a release's wheels";
        let remedy = "give the folder of its headers with --include";
        Error::new(ErrorKind::Usage, what, remedy).near(RELEASES_FILE, "[project]")
    })?;
    let wheels = fetch::find_pins(&Cache::locate()?, &project.releases, index, update)?;
    Ok(ReleaseConfig::of_wheels(update.clone(), wheels))
}

/// The one wheel of a library with releases of its own, from the newest package that has it.
fn from_own_wheel(
    project: &Project,
    library: &Library,
    arguments: &AddRelease,
) -> Result<ReleaseConfig> {
    let headers = &library.config.headers;
    let releases = project.releases_of(library).rev();
    let pins = releases.filter_map(|(_, release)| release.own_pin(headers));
    let mut packages: Vec<Token> = pins.map(|pin| pin.package.clone()).collect();
    packages.dedup();
    if let Some(package) = &arguments.package {
        packages = vec![package.clone()];
    }
    let Some(component) = headers.wheels.first().filter(|_| !packages.is_empty()) else {
        let what = format!("{} is not read from wheels", library.name);
        let remedy = "give the folder of its headers with --include";
        return Err(library.error("headers.wheels", what, remedy));
    };
    let wheel = fetch::pin_version(&Cache::locate()?, &packages, &arguments.update)?;
    Ok(wheel.as_release(component, &arguments.update))
}

fn from_folders(
    project: &Project,
    series: Series<'_>,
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
    let libraries = project.libraries_in(series);
    let absent: Vec<&Library> = libraries.iter().copied().filter(is_absent).collect();
    if absent.len() == libraries.len() {
        let headers = absent
            .iter()
            .filter_map(|it| it.config.headers.include.first());
        let headers: Vec<&str> = headers.map(|header| &**header).collect();
        let remedy = format!("give the folder that holds {}", headers.join(" or "));
        let error = Error::new(ErrorKind::Usage, "no library has its header here", remedy);
        return Err(error.in_file(&include[0]));
    }
    Ok(ReleaseConfig {
        update: update.clone(),
        without: absent.iter().map(|library| library.name.clone()).collect(),
        include,
        trust_rules: false,
        added_after: None,
        wheels: Default::default(),
    })
}

fn warn_of_absent(project: &Project, series: Series<'_>, release: &ReleaseConfig) {
    for Library { name, config, .. } in project.libraries_in(series) {
        if !release.has(name, &config.headers) {
            progress!("warning: {} has no headers of {name}", release.update);
        }
    }
}

/// Compares `update` with the one that it replaces; failing that, with the release before it; and
/// failing that, with the one after.
fn sides<'a>(
    series: Series<'a>,
    specs: &'a [MergedSpec],
    update: &'a Update,
    replaced: Option<Side<'a>>,
) -> Option<[Side<'a>; 2]> {
    let added = Side { update, specs };
    let releases = series.releases.values();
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
fn list_unknown_versions(printer: &mut Printer, libraries: &[&Library], added: &ReleaseConfig) {
    let release = added.update.release();
    let lacks_row = |Library { name, config, .. }: &&Library| {
        let is_pinned = added.own_pin(&config.headers).is_some();
        added.has(name, &config.headers) && config.loading.lacks_own_version(release, is_pinned)
    };
    let libraries: Vec<&Library> = libraries.iter().copied().filter(lacks_row).collect();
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

fn list_unwrapped(printer: &mut Printer, plan: &Plan, libraries: &[&Library], update: &Update) {
    let mut left = Vec::new();
    for (spec, bound) in plan.merged.iter().zip(&plan.output.crates) {
        if libraries.iter().all(|it| it.name != spec.library) {
            continue;
        }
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

/// Lists what the release brings that its library's `docs.toml` has no words for.
fn list_undescribed(printer: &mut Printer, plan: &Plan, libraries: &[&Library], update: &Update) {
    let mut lacking = Vec::new();
    for contents in &plan.output.crates {
        let library = &contents.api.library;
        if libraries.iter().all(|it| it.name != *library) {
            continue;
        }
        let all = contents.undescribed.iter();
        let new = all.filter(|it| it.since == update.release());
        lacking.extend(new.map(|it| format!("{library}::{}", it.name)));
    }
    if lacking.is_empty() {
        return;
    }
    printer.heading(1, &format!("Needs a description ({})", lacking.len()));
    for name in &lacking {
        printer.item(name, None);
    }
    printer
        .paragraph("Say what each does or means, in your own words, in its library's docs.toml.");
}
