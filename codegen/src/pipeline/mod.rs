//! Runs the stages. `regen` and `check` compute the same files: one writes them, one compares.

mod specs;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
pub(crate) use specs::Parse;
use specs::Slot;
pub use specs::include_folders;

use crate::config::Exception;
use crate::error::TryCollectInOrder;
use crate::project::{Library, Project};
use crate::render::Templates;
use crate::spec::{LibraryName, MergedSpec, Reader, ReleaseSpec, json};
use crate::tree::{self, Fault, Files, Finding, Lock};
use crate::{Error, ErrorKind, Result, generate, merge, seal, text};

#[derive(Clone, Debug)]
pub struct Options {
    /// The libraries whose files are looked at; all, if empty.
    pub only: Vec<LibraryName>,
    pub parse: Parse,
    /// Overwrite hand edits.
    pub force: bool,
}

impl Options {
    pub fn all(parse: Parse) -> Self {
        Self {
            only: Vec::new(),
            parse,
            force: false,
        }
    }

    pub(crate) fn selects(&self, library: &LibraryName) -> bool {
        self.only.is_empty() || self.only.contains(library)
    }
}

/// The specs of a project, merged.
pub struct Specs {
    pub merged: Vec<MergedSpec>,
    /// The sealed text of each spec of the selected libraries.
    files: Files,
    /// Faults in specs that were not parsed again.
    findings: Vec<Finding>,
    /// Whether every release has a spec. If not, nothing can be rendered.
    is_whole: bool,
}

/// One library, once its files are read.
enum Gathered<'a> {
    /// It has nothing to parse, so it was merged at once, which frees its releases early.
    Merged(Result<Specs>),
    ToParse(Vec<Slot<'a>>),
}

impl Specs {
    pub(crate) fn gather(project: &Project, options: &Options) -> Result<Self> {
        let merge = |slots: Vec<Slot<'_>>| {
            let is_selected = options.selects(&slots[0].library.name);
            Self::of_library(project, slots, is_selected)
        };
        let unparsed = AtomicUsize::new(0);
        let mut libraries = Vec::from_iter(project.libraries.values())
            .into_par_iter()
            .map(|library| {
                let slots = read_slots(project, library, options)?;
                let count = slots.iter().filter(|it| !it.wants_parse).count();
                if options.selects(&library.name) {
                    unparsed.fetch_add(count, Ordering::Relaxed);
                }
                if count == slots.len() {
                    Ok(Gathered::Merged(merge(slots)))
                } else {
                    Ok(Gathered::ToParse(slots))
                }
            })
            .try_collect_in_order()?;

        let mut slots = Vec::new();
        for library in &mut libraries {
            if let Gathered::ToParse(own) = library {
                slots.extend(own);
            }
        }
        if options.parse == Parse::IfStale && !options.force {
            let findings: Vec<Finding> = slots.iter().filter_map(|it| it.finding()).collect();
            tree::refuse_hand_edits(&findings)?;
        }
        if let (Parse::IfCached, left @ 1..) = (options.parse, unparsed.into_inner()) {
            let left = text::counted(left, "spec");
            progress!("note: not proved from the headers, which are not in the cache: {left}");
        }
        specs::parse(project, slots, options.parse)?;

        let parts = libraries
            .into_par_iter()
            .map(|library| match library {
                Gathered::Merged(part) => part,
                Gathered::ToParse(slots) => merge(slots),
            })
            .try_collect_in_order()?;
        let mut all = Self {
            merged: Vec::new(),
            files: Files::new(),
            findings: Vec::new(),
            is_whole: true,
        };
        for part in parts {
            all.merged.extend(part.merged);
            all.files.extend(part.files);
            all.findings.extend(part.findings);
            all.is_whole &= part.is_whole;
        }
        Ok(all)
    }

    /// The specs on disk, for commands that only read them.
    pub fn committed(project: &Project) -> Result<Self> {
        let specs = Self::gather(project, &Options::all(Parse::Never))?;
        match specs.findings.first() {
            Some(finding) if !specs.is_whole => Err(Error::new(
                ErrorKind::Spec,
                "this spec is missing or stale",
                "run `regen`",
            )
            .in_file(&finding.path)),
            _ => Ok(specs),
        }
    }

    fn of_library(project: &Project, slots: Vec<Slot<'_>>, is_selected: bool) -> Result<Self> {
        let library = slots[0].library;
        let is_whole = slots.iter().all(|slot| slot.spec.is_some());
        let mut findings: Vec<Finding> = slots.iter().filter_map(Slot::finding).collect();
        let is_fresh = findings.is_empty();
        let (mut files, mut digests) = (Files::new(), BTreeMap::new());
        let mut specs: Vec<ReleaseSpec> = Vec::new();
        for (spec, text) in slots.into_iter().filter_map(|slot| slot.spec) {
            digests.insert(
                spec.release,
                seal::claimed_digest(&text).unwrap_or_default().to_owned(),
            );
            files.insert(library.spec_path(spec.release), text);
            specs.push(spec);
        }
        let merged = if is_whole { merge::merge(&specs) } else { None };
        if is_fresh && let Some(merged) = &merged {
            let skipped = merged.skipped.iter().map(|history| history.name());
            let patterns = Exception::patterns(&library.config.headers.skip);
            library.require_matches("headers.skip", patterns, "declaration", skipped)?;
            let local = specs.iter().flat_map(|spec| spec.local_headers.keys());
            if specs.iter().all(|spec| !spec.local_headers.is_empty()) {
                library.require_own_headers(local.map(String::as_str))?;
            }
        }
        if is_selected && let Some(merged) = &merged {
            let origin = generate::origin(
                project.series_of(library),
                merged.releases.iter().map(|read| &read.update),
            );
            let path = library.merged_path();
            let text = seal::seal(&path, &origin, &json::write_merged(merged, &digests));
            files.insert(path, text);
        }
        if !is_selected {
            files.clear();
            // A missing spec stops every library, so it is reported even so.
            if is_whole {
                findings.clear();
            }
        }
        Ok(Self {
            merged: Vec::from_iter(merged),
            files,
            findings,
            is_whole,
        })
    }
}

/// The spec of each release of `library`, as it is on disk. A library has at least one.
fn read_slots<'a>(
    project: &'a Project,
    library: &'a Library,
    options: &Options,
) -> Result<Vec<Slot<'a>>> {
    // The other libraries are needed too, for the types that they share.
    let parse = match options.parse {
        Parse::Always if !options.selects(&library.name) => Parse::IfStale,
        Parse::IfCached if !options.selects(&library.name) => Parse::Never,
        parse => parse,
    };
    let mut reader = Reader::default();
    let read =
        |(_, release)| Slot::read(project, library, release, parse, options.force, &mut reader);
    project.releases_of(library).map(read).collect()
}

/// Every file as it should be, and how the disk differs.
pub(crate) struct Plan {
    pub merged: Vec<MergedSpec>,
    pub output: generate::Output,
    pub findings: Vec<Finding>,
}

impl Plan {
    pub(crate) fn new(project: &Project, templates: &Templates, options: &Options) -> Result<Self> {
        let Specs {
            merged,
            files,
            mut findings,
            is_whole,
        } = Specs::gather(project, options)?;
        let mut output = generate::Output::default();
        let mut owned = Vec::new();
        if is_whole {
            output =
                generate::generate(project, &merged, templates, &|name| options.selects(name))?;
            owned = owned_places(project, options)?;
        }
        output.files.extend(files);
        let differences = tree::compare(&project.root, &output.files, &owned)?;
        for finding in &differences {
            findings.extend(resealed_specs(project, finding, &output.files)?);
        }
        findings.extend(differences);
        findings.sort_by(|a, b| a.path.cmp(&b.path));
        findings.dedup_by(|a, b| a.path == b.path);
        Ok(Self {
            merged,
            output,
            findings,
        })
    }

    /// Whether writing would neither change a file nor be refused.
    pub(crate) fn is_up_to_date(&self) -> bool {
        let is_left = |it: &Finding| it.fault == Fault::Stray { sealed: false };
        self.findings.iter().all(is_left)
    }

    /// Brings the disk in line, together with `also`, and says what it did.
    pub(crate) fn write(
        &self,
        lock: &Lock,
        force: bool,
        also: &[(PathBuf, String)],
    ) -> Result<String> {
        if !force {
            tree::refuse_hand_edits(&self.findings)?;
        }
        let mut writes: Vec<(&Path, &str)> = also.iter().map(|(a, b)| (&**a, &**b)).collect();
        let mut removals = Vec::new();
        for Finding { path, fault, .. } in &self.findings {
            match (fault, self.output.files.get(path)) {
                (Fault::Resealed, _) => {}
                (_, Some(text)) => writes.push((path, text)),
                (Fault::Stray { sealed: true }, _) => removals.push(&**path),
                _ => progress!(
                    "warning: {} is not generated, and is left as it is",
                    path.display()
                ),
            }
        }
        lock.apply(&writes, &removals)?;
        let unchanged = self.output.files.len() + also.len() - writes.len();
        let written = text::counted(writes.len(), "file");
        Ok(format!(
            "{written} written, {} removed, {unchanged} unchanged\n",
            removals.len()
        ))
    }
}

/// The files and folders in which everything is generated.
fn owned_places(project: &Project, options: &Options) -> Result<Vec<PathBuf>> {
    let mut places = Vec::new();
    if options.only.is_empty() {
        places.push("generated".into());
    }
    places.extend(
        options
            .only
            .iter()
            .map(|name| format!("generated/cuspan-{name}").into()),
    );
    // A linked folder that is no library's may be another project's.
    let is_ours = |entry: &walkdir::DirEntry| {
        entry.depth() != 1 || !entry.path_is_symlink() || entry.path().join("library.toml").exists()
    };
    let entries = walkdir::WalkDir::new(project.root.join("specs"))
        .follow_links(true)
        .max_depth(2)
        .into_iter()
        .filter_entry(is_ours);
    for entry in entries.flatten().filter(|it| it.depth() == 2) {
        let path = entry
            .path()
            .strip_prefix(&project.root)
            .unwrap_or(entry.path());
        let is_selected = |name: &LibraryName| path.starts_with(format!("specs/{name}"));
        if path.extension().is_some_and(|end| end == "json")
            && (options.only.is_empty() || options.only.iter().any(is_selected))
        {
            places.push(path.into());
        }
    }
    Ok(places)
}

/// If `finding` is a `merged.json` that differs, the specs that changed under the same inputs.
fn resealed_specs(project: &Project, finding: &Finding, files: &Files) -> Result<Vec<Finding>> {
    let is_merged = |library: &&Library| library.merged_path() == finding.path;
    let (Some(library), Some(found)) = (project.libraries.values().find(is_merged), &finding.found)
    else {
        return Ok(Vec::new());
    };
    let (old, digests) = match json::read_merged(&finding.path, found) {
        Ok(read) => read,
        Err(error) if error.kind() == ErrorKind::Schema => return Err(error),
        Err(_) => return Ok(Vec::new()),
    };
    if finding.fault != Fault::Stale {
        return Ok(Vec::new());
    }
    let resealed = |read: &crate::spec::ReleaseRead| {
        let path = library.spec_path(read.release);
        let text = files.get(&path)?;
        let on_disk = text::read_lossy(&project.root.join(&path)).ok()??;
        let differs = seal::claimed_digest(text) != digests.get(&read.release).map(String::as_str);
        let is_resealed = differs && on_disk == *text && text.contains(&read.inputs);
        is_resealed.then_some(Finding {
            path,
            fault: Fault::Resealed,
            found: None,
        })
    };
    Ok(old.releases.iter().filter_map(resealed).collect())
}
