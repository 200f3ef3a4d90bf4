//! Tries the candidates in order, keeps to one major, and records why each one failed.

use crate::candidates::{Candidate, Environment, each_candidate, each_in_install};
use crate::error::Failure;
use crate::open::{self, Refusal};
use crate::os::{self, Handle, PLATFORM};
use crate::paths::{Folders, append, exists, expand, folder_in, is_file, is_in_stubs, join};
use crate::profile::{Kind, Profile};
use crate::set::{self, Conflict};
use crate::{Library, LoadErrorKind, Source, install, opening, python, settings};
use std::fmt::Arguments;
use std::mem::ManuallyDrop;
use std::path::Path;
use std::ptr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU16};

/// The newest major that the driver can run, or 0 until that is needed.
static DRIVER_MAJOR: AtomicU16 = AtomicU16::new(0);
/// The driver that its own crate has loaded, or null.
static DRIVER: AtomicPtr<Library> = AtomicPtr::new(ptr::null_mut());

pub(crate) fn record_driver(driver: &'static Library) {
    DRIVER.store(ptr::from_ref(driver).cast_mut(), Release);
    DRIVER_MAJOR.store(driver.major.unwrap_or(u16::MAX), Relaxed);
}

/// The library's driver, unless its profile names none.
#[inline]
pub(crate) fn driver(profile: &Profile) -> Option<Result<Handle, Failure>> {
    // SAFETY: The pointer is null, or from a `&'static Library`.
    match unsafe { DRIVER.load(Acquire).as_ref() } {
        Some(driver) => Some(Ok(driver.handle)),
        None => Some(find(&profile.driver_profile()?).map(|driver| driver.handle)),
    }
}

/// The newest major that the library's driver can run: any, if there is no driver.
fn driver_major(profile: &Profile) -> u16 {
    if DRIVER_MAJOR.load(Relaxed) == 0 {
        let Some(driver) = &profile.driver_profile() else {
            return u16::MAX;
        };
        let major = find(driver).map_or(None, |library| library.major);
        // A driver that another thread has loaded meanwhile is the one that counts.
        let _ = DRIVER_MAJOR.compare_exchange(0, major.unwrap_or(u16::MAX), Relaxed, Relaxed);
    }
    DRIVER_MAJOR.load(Relaxed)
}

/// Loads a file that the user named, whatever its major.
pub(crate) fn named(
    profile: &Profile,
    path: &Path,
    source: Source,
) -> Result<Box<Library>, Failure> {
    let mut search = Search::new(profile);
    // Given a bare name, the system loader would search for it.
    match std::path::absolute(path) {
        Ok(path) if path.is_dir() => search.note(&path, "a folder, not the library's file"),
        Ok(path) => {
            if let Some(library) = search.file(&path, source, None) {
                return Ok(library);
            }
        }
        Err(_) => search.note(path, NO_FILE),
    }
    Err(match source {
        Source::Variable => search.failure(
            "Nothing else was tried. Unset or correct ",
            profile.variable,
            ".",
        ),
        _ => search.failure("Pass the library's file to ", "load_from", "."),
    })
}

/// The whole search.
#[cold]
pub(crate) fn find(profile: &Profile) -> Result<Box<Library>, Failure> {
    if let Some(path) = os::variable(profile.variable) {
        return named(profile, Path::new(&path), Source::Variable);
    }
    if PLATFORM.names(profile).is_empty() {
        let message = format!(
            "{} is not available on {}",
            profile.title,
            std::env::consts::OS
        );
        return Err(Failure::new(LoadErrorKind::Unsupported, message));
    }
    let mut search = Search::new(profile);
    if profile.kind.goes_with_toolkit() {
        search.required = settings::required_major()?;
        search.may_follow = true;
    }
    let environment = Environment {
        virtual_env: folder_in("VIRTUAL_ENV"),
        conda_prefix: folder_in("CONDA_PREFIX"),
        cuda_home: folder_in("CUDA_HOME"),
        cuda_path: folder_in("CUDA_PATH"),
        program_files: if cfg!(windows) {
            folder_in("ProgramFiles")
        } else {
            None
        },
    };
    if let Some(library) =
        search.run(&|visit| each_candidate(profile, PLATFORM, &environment, visit))
    {
        return Ok(library);
    }
    if profile.kind.goes_with_toolkit() {
        if let Some(library) = search.installs(Source::SameInstall, &install::of_loaded(profile)) {
            return Ok(library);
        }
        let package = profile.addon.map_or("nvidia", |addon| addon.package);
        if let Some(library) = search.installs(Source::Python, &python::installs(package)) {
            return Ok(library);
        }
    }
    if let Some(library) = search.last_resort {
        return Ok(ManuallyDrop::into_inner(library));
    }
    let advice = match profile.kind {
        Kind::Plain => "Install it, or set ",
        Kind::Addon => "Install its wheel, conda package or system package, or set ",
        Kind::Toolkit => {
            "Install the CUDA toolkit, or NVIDIA's wheel or conda package \
             in the active environment, or set "
        }
        Kind::Driver | Kind::WithDriver => {
            "Install the NVIDIA driver (a container must be given the GPU, \
             as by `docker run --gpus all`), or set "
        }
    };
    Err(search.failure(advice, profile.variable, " to the library's file."))
}

const NO_FILE: &str = "no such file";

/// Passes places to its argument, the same ones each time.
type Places<'a> = dyn Fn(&mut dyn FnMut(&Candidate<'_>)) + 'a;

struct Search<'a> {
    profile: &'a Profile,
    /// The only major that will do, and what decided that.
    required: Option<(u16, &'static str)>,
    /// Whether the driver must be able to run the library, as in the first pass.
    heeds_driver: bool,
    /// Whether the first pass has turned down a library for the driver's sake.
    deferred: bool,
    /// Whether this is a toolkit library's whole search. Only that follows a conflict to the other
    /// file's install, and has a last resort.
    may_follow: bool,
    /// The first library of a major before the oldest, such as CUDA 11's `libcurand.so.10`.
    /// If a better one turns up it is leaked, which takes less code than dropping it.
    last_resort: Option<ManuallyDrop<Box<Library>>>,
    saw_stub: bool,
    log: String,
}

impl<'a> Search<'a> {
    #[inline(never)]
    fn new(profile: &'a Profile) -> Self {
        Self {
            profile,
            required: None,
            heeds_driver: false,
            deferred: false,
            may_follow: false,
            last_resort: None,
            saw_stub: false,
            log: String::new(),
        }
    }

    #[inline(never)]
    fn installs(&mut self, source: Source, installs: &Folders) -> Option<Box<Library>> {
        let profile = self.profile;
        for root in installs.paths() {
            self.note(root, "an install, whose usual folders are searched");
        }
        self.run(&|visit| {
            for root in installs.paths() {
                for file in PLATFORM.names(profile) {
                    each_in_install(profile, PLATFORM, source, root, file.into(), visit);
                }
            }
        })
    }

    #[inline(never)]
    fn run(&mut self, places: &Places<'_>) -> Option<Box<Library>> {
        self.heeds_driver = self.profile.kind.goes_with_toolkit();
        // A second pass starts at the first candidate that was too new for the driver, and with
        // the log as it was before that one.
        let (mut start, mut second_pass) = (0, None);
        loop {
            let (mut index, mut found) = (0, None);
            places(&mut |candidate| {
                if found.is_none() && index >= start {
                    let logged = self.log.len();
                    found = self.candidate(candidate);
                    if self.deferred && second_pass.is_none() {
                        second_pass = Some((index, logged));
                    }
                }
                index += 1;
            });
            if found.is_some() {
                return found;
            }
            opening::withdraw();
            let logged;
            (start, logged) = second_pass.take()?;
            self.log.truncate(logged);
            (self.heeds_driver, self.deferred) = (false, false);
        }
    }

    fn candidate(&mut self, candidate: &Candidate<'_>) -> Option<Box<Library>> {
        let &Candidate {
            source,
            root,
            rest,
            major,
        } = candidate;
        let Some(root) = root else {
            return match source {
                Source::InProcess => self.in_process(rest, major),
                _ => self.system(rest, major),
            };
        };
        // An install has many places, and `installs` notes it once.
        let is_quiet = matches!(source, Source::SameInstall | Source::Python);
        let mut found = None;
        let is_any = expand(root, rest, &mut |path| {
            if found.is_none() && (!is_quiet || exists(path)) {
                found = self.file(path, source, major);
            }
        });
        if !is_any {
            self.note(&join(root, rest), NO_FILE);
        }
        found
    }

    fn in_process(&mut self, name: &str, major: Option<u16>) -> Option<Box<Library>> {
        let Some(handle) = Handle::in_process(name) else {
            self.note(Path::new(name), "not in the process yet");
            return None;
        };
        self.opened(handle, name, Source::InProcess, major)
    }

    fn system(&mut self, name: &str, major: Option<u16>) -> Option<Box<Library>> {
        if !self.allows(Path::new(name), major) {
            return None;
        }
        // Whether the system loader may have missed a good file.
        let mut look_further = true;
        if let Some(trap) = os::trap(name) {
            let why = "skipped: LD_LIBRARY_PATH leads here, \
                       but the working folder and stubs are never used";
            self.note(&trap, why);
            self.saw_stub |= is_in_stubs(&trap);
        } else {
            opening::announce_by_name(self.profile);
            match Handle::open(Path::new(name)) {
                Ok(handle) => {
                    if let Some(library) = self.opened(handle, name, Source::System, major) {
                        return Some(library);
                    }
                }
                Err(reason) => {
                    self.note_with(
                        Path::new(name),
                        format_args!("the system loader says: {reason}"),
                    );
                    // Windows is told to leave out the working folder, and leaves out PATH with it.
                    look_further = cfg!(windows);
                }
            }
        }
        if look_further {
            self.system_folders(name, major)
        } else {
            None
        }
    }

    fn system_folders(&mut self, name: &str, major: Option<u16>) -> Option<Box<Library>> {
        let mut found = None;
        os::each_system_folder(&mut |folder| {
            let path = &join(folder, name);
            if found.is_none() && exists(path) && !is_in_stubs(path) {
                found = self.file(path, Source::System, major);
            }
        });
        found
    }

    #[inline(never)]
    fn file(&mut self, path: &Path, source: Source, major: Option<u16>) -> Option<Box<Library>> {
        if !is_file(path) {
            self.note(path, NO_FILE);
            return None;
        }
        let major = match (self.profile.kind, self.profile.major_rule) {
            (Kind::Addon, Some(rule)) => rule(self.profile, path),
            _ => major,
        };
        if !self.allows(path, major) {
            return None;
        }
        if let Some(conflict) = self.file_conflict(path) {
            return self.refuse(path, &conflict);
        }
        opening::announce(self.profile, source);
        self.judge(open::file(self.profile, path, source), path, major)
    }

    fn opened(
        &mut self,
        handle: Handle,
        name: &str,
        source: Source,
        major: Option<u16>,
    ) -> Option<Box<Library>> {
        let source = opening::source_of(self.profile).unwrap_or(source);
        let path = handle.path().unwrap_or_else(|| name.into());
        if let Some(conflict) = self.file_conflict(&path) {
            return self.refuse(&path, &conflict);
        }
        self.judge(
            open::adopt(self.profile, handle, &path, source),
            &path,
            major,
        )
    }

    /// Accepts an opened library if its major is allowed. One that is turned down stays loaded:
    /// its constructors have run, and may have started threads.
    #[inline(never)]
    fn judge(
        &mut self,
        opened: Result<Box<Library>, Refusal>,
        path: &Path,
        major: Option<u16>,
    ) -> Option<Box<Library>> {
        match opened {
            Ok(mut library) => {
                if library.major.is_none() {
                    library.major = major;
                }
                if self.allows(path, library.major) {
                    if let Some(conflict) = set::conflict(self.profile, &library) {
                        return self.refuse(path, &conflict);
                    }
                    let is_old = library.major.unwrap_or(u16::MAX) < self.profile.oldest_cuda;
                    if !(is_old && self.may_follow && self.required.is_none()) {
                        open::load_companions(self.profile, path, Some(&library));
                        return Some(library);
                    }
                    self.note(path, "put off: too old");
                    self.last_resort = self.last_resort.take().or(Some(ManuallyDrop::new(library)));
                }
            }
            Err(Refusal::Stub) => {
                self.saw_stub = true;
                self.note(path, "a stub, which is for linking and can't run anything");
            }
            Err(Refusal::Unloadable(reason)) => self.note(path, &reason),
        }
        opening::withdraw();
        None
    }

    #[inline(never)]
    fn file_conflict(&self, path: &Path) -> Option<Conflict> {
        self.profile.file_rule?(self.profile, path)
    }

    /// Turns a file down. The best place for one that matches is the other file's own install.
    #[inline(never)]
    fn refuse(&mut self, path: &Path, conflict: &Conflict) -> Option<Box<Library>> {
        opening::withdraw();
        self.note(path, &conflict.reason);
        if !self.may_follow {
            return None;
        }
        let mut installs = Folders::default();
        install::add_around(&mut installs, &conflict.other);
        let mut detour = Search::new(self.profile);
        detour.required = self.required;
        detour.installs(Source::SameInstall, &installs)
    }

    #[inline(never)]
    fn allows(&mut self, path: &Path, major: Option<u16>) -> bool {
        let Some(major) = major else { return true };
        if let Some((required, who)) = self.required {
            if major != required {
                let (major, required) = (u32::from(major), u32::from(required));
                self.note_with(
                    path,
                    format_args!("skipped: it is for CUDA {major}, and {who} {required}"),
                );
            }
            return major == required;
        }
        // Loading the driver is slow, and for the oldest major there is nothing to fall back on.
        let oldest = self.profile.oldest_cuda;
        if self.heeds_driver && major > oldest && major > driver_major(self.profile) {
            let why = format_args!("put off: newer than the driver");
            crate::log::step(self.profile.title, path, why);
            self.deferred = true;
            return false;
        }
        true
    }

    #[inline(never)]
    fn note(&mut self, place: &Path, reason: &str) {
        self.note_with(place, format_args!("{reason}"));
    }

    #[inline(never)]
    fn note_with(&mut self, place: &Path, reason: Arguments<'_>) {
        crate::log::step(self.profile.title, place, reason);
        append(
            &mut self.log,
            format_args!("\n  {}: {reason}", place.display()),
        );
    }

    #[inline(never)]
    fn failure(&self, advice: &str, setting: &str, end: &str) -> Failure {
        let kind = if self.saw_stub {
            LoadErrorKind::Stub
        } else {
            LoadErrorKind::NotFound
        };
        let (title, log) = (self.profile.title, self.log.as_str());
        Failure::new(
            kind,
            format!("could not load {title}. Tried:{log}\n{advice}{setting}{end}"),
        )
    }
}
