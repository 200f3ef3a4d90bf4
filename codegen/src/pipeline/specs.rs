//! Gets each release's spec: from its file where that is fresh, and from the headers where not.

use std::path::PathBuf;

use rayon::prelude::*;

use crate::config::ReleaseConfig;
use crate::error::TryCollectInOrder;
use crate::extract::{self, Libclang, Request};
use crate::fetch::{Cache, Part};
use crate::project::{Library, Project};
use crate::seal::{self, State};
use crate::spec::{Reader, ReleaseSpec, json};
use crate::tree::{Fault, Finding};
use crate::{Error, ErrorKind, Result, generate, text};

/// The limit on memory is for the whole process, so it must not be nearer on a machine with more cores.
const PARSES_AT_ONCE: usize = 16;

/// When to parse headers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parse {
    Never,
    IfStale,
    /// Wherever that needs no download.
    IfCached,
    Always,
}

/// One release of one library.
pub(super) struct Slot<'a> {
    pub library: &'a Library,
    pub release: &'a ReleaseConfig,
    /// The spec, with its sealed text. Absent if it is missing and nothing may be parsed.
    pub spec: Option<(ReleaseSpec, String)>,
    /// What is wrong with the file, where it was not parsed again.
    pub fault: Option<Fault>,
    pub wants_parse: bool,
}

impl<'a> Slot<'a> {
    /// With `force`, a file that is broken counts as missing.
    pub(super) fn read(
        project: &Project,
        library: &'a Library,
        release: &'a ReleaseConfig,
        parse: Parse,
        force: bool,
        reader: &mut Reader,
    ) -> Result<Self> {
        let mut slot = Self {
            library,
            release,
            spec: None,
            fault: Some(Fault::Missing),
            wants_parse: false,
        };
        let path = slot.path();
        if let Some(text) = text::read_lossy(&project.root.join(&path))? {
            match reader.read(&path, &text) {
                Ok(spec) => {
                    slot.fault = match seal::verify(&text) {
                        State::Broken => Some(Fault::Edited),
                        State::Missing => Some(Fault::Unsealed),
                        State::Intact => slot
                            .is_stale(project, &spec)
                            .then_some(Fault::InputsChanged),
                    };
                    let is_in_place =
                        spec.library == library.name && spec.release == release.update.release();
                    slot.spec = is_in_place.then_some((spec, text));
                }
                Err(error) if !force || error.kind() == ErrorKind::Schema => return Err(error),
                Err(_) => {}
            }
        }
        slot.wants_parse = match parse {
            Parse::Never => false,
            Parse::IfStale => slot.fault.is_some(),
            Parse::IfCached => {
                let (cache, mut pins) = (Cache::locate()?, release.pins(&library.config.headers));
                pins.all(|pin| cache.has(pin, Part::Headers))
            }
            Parse::Always => true,
        };
        Ok(slot)
    }

    pub(super) fn path(&self) -> PathBuf {
        self.library.spec_path(self.release.update.release())
    }

    pub(crate) fn finding(&self) -> Option<Finding> {
        Some(Finding {
            path: self.path(),
            fault: self.fault.clone()?,
            found: None,
        })
    }

    fn extract(&self, project: &Project, libclang: &Libclang) -> Result<ReleaseSpec> {
        let request = Request {
            libclang,
            library: self.library,
            update: &self.release.update,
            folders: include_folders(project, self.library, self.release)?,
            target: extract::TARGET,
        };
        extract::extract(&request, self.release)
    }

    fn fill(&mut self, project: &Project, spec: ReleaseSpec) {
        let origin = generate::origin(project.series_of(self.library), [&spec.update]);
        let text = seal::seal(&self.path(), &origin, &json::write_release(&spec));
        (self.spec, self.fault) = (Some((spec, text)), None);
    }

    /// Such headers may be damaged without a sign, so they are fetched again before they change a spec.
    fn has_unlisted_headers(&self) -> Result<bool> {
        for pin in self.release.pins(&self.library.config.headers) {
            if !Cache::locate()?.is_listed(pin, Part::Headers) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether `parsed` has the facts that the spec on disk has.
    fn confirms(&self, parsed: &Result<ReleaseSpec>) -> bool {
        let (Some((known, _)), Ok(parsed)) = (&self.spec, parsed) else {
            return false;
        };
        let mut known = known.clone();
        known.inputs.clone_from(&parsed.inputs);
        json::write_release(&known) == json::write_release(parsed)
    }

    /// Local headers count only where they exist, so that a checkout without them can be checked.
    fn is_stale(&self, project: &Project, spec: &ReleaseSpec) -> bool {
        let has_changed = |(name, digest): (&String, &String)| {
            let mut paths = self
                .release
                .include
                .iter()
                .map(|folder| project.root.join(folder).join(name));
            let bytes = paths.find_map(|path| text::read_bytes(&path).ok().flatten());
            bytes.is_some_and(|bytes| extract::header_digest(&bytes) != *digest)
        };
        spec.library != self.library.name
            || spec.update != self.release.update
            || spec.inputs != extract::inputs(&self.library.config.headers, self.release)
            || spec.local_headers.iter().any(has_changed)
    }
}

/// The folders that hold the headers of `library` in `release`, once they are fetched.
pub fn include_folders(
    project: &Project,
    library: &Library,
    release: &ReleaseConfig,
) -> Result<Vec<PathBuf>> {
    if !release.is_local() {
        let cache = Cache::locate()?;
        let pins = release.pins(&library.config.headers);
        return Ok(pins.map(|pin| cache.folder(pin, Part::Headers)).collect());
    }
    let existing = |folder: &PathBuf| {
        let what = format!("the include folder {} does not exist", folder.display());
        let error = Error::new(
            ErrorKind::Config,
            what,
            "put the headers there, or correct the path",
        );
        let path = Some(project.root.join(folder)).filter(|path| path.is_dir());
        path.ok_or_else(|| error.near(project.series_of(library).file(), &text::slashed(folder)))
    };
    release.include.iter().map(existing).collect()
}

/// Fetches and parses the headers of each slot that needs it.
pub(super) fn parse(project: &Project, mut wanted: Vec<&mut Slot<'_>>, when: Parse) -> Result<()> {
    wanted.retain(|slot| slot.wants_parse);
    if wanted.is_empty() {
        return Ok(());
    }
    let libclang = Libclang::get()?;
    let pins = wanted
        .iter()
        .flat_map(|slot| slot.release.pins(&slot.library.config.headers));
    let pins: Vec<_> = pins.collect();
    if !pins.is_empty() {
        let fetched = Cache::locate()?.fetch(pins, Part::Headers);
        fetched.map_err(|error| project.in_file_of_pin(error))?;
    }
    progress!(
        "parsing {} with {}",
        text::counted(wanted.len(), "spec"),
        libclang.path().display()
    );
    let threads = rayon::current_num_threads().min(PARSES_AT_ONCE);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|cause| {
        let remedy = "check that the machine has memory to spare, and run again";
        Error::new(ErrorKind::Tool, "cannot start the parser's threads", remedy)
            .with_detail(&cause.to_string())
    })?;
    let may_fetch = when != Parse::IfCached;
    let first = pool.install(|| {
        wanted
            .into_par_iter()
            .map(|slot| {
                let parsed = slot.extract(project, &libclang);
                if slot.has_unlisted_headers()? && !slot.confirms(&parsed) {
                    if may_fetch {
                        return Ok(Some(slot));
                    }
                    let path = text::slashed(&slot.path());
                    progress!(
                        "note: the cached headers of {path} may be damaged: leave out --cached"
                    );
                }
                slot.fill(project, parsed?);
                Ok(None)
            })
            .try_collect_in_order()
    })?;

    let doubtful: Vec<&mut Slot<'_>> = first.into_iter().flatten().collect();
    if !doubtful.is_empty() {
        progress!("an older generator cached these headers, so they can't be checked for damage");
        let pins = doubtful
            .iter()
            .flat_map(|slot| slot.release.pins(&slot.library.config.headers));
        // A machine with a full cache and no network must still be able to work.
        if let Err(error) = Cache::locate()?.fetch_listed(pins, Part::Headers) {
            progress!("warning: they are used unchecked: {}", error.what());
        }
        pool.install(|| {
            doubtful
                .into_par_iter()
                .map(|slot| {
                    slot.fill(project, slot.extract(project, &libclang)?);
                    Ok(())
                })
                .try_collect_in_order()
        })?;
    }
    Ok(())
}
