//! The toolkit libraries and add-ons that have loaded, and the pairs among them that can't work together.

use crate::loader::{Loader, replace};
use crate::open::{self, dependency_name};
use crate::os::{Handle, PLATFORM};
use crate::paths::resolved;
use crate::profile::{Profile, Tool};
use crate::{Library, Release, Source};
use std::fmt;
use std::path::{Path, PathBuf};
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering};

/// A toolkit library that has loaded. It is never changed or freed.
pub(crate) struct Member {
    profile: &'static Profile,
    pub library: &'static Library,
    earlier: Option<&'static Member>,
}

/// The member that loaded last: null or a leaked box.
static NEWEST: AtomicPtr<Member> = AtomicPtr::new(ptr::null_mut());

/// Why a file won't do beside the loaded file `other`.
pub(crate) struct Conflict {
    pub other: PathBuf,
    pub reason: String,
}

/// A test of a file, before it is opened.
pub(crate) type FileRule = fn(&Profile, &Path) -> Option<Conflict>;

/// A test of a library that has been opened, against one member.
pub(crate) type PairRule = fn(&Profile, &Library, &Member) -> Option<Conflict>;

/// Adds a member, unless one that conflicts with it has come since it was tested.
pub(crate) fn admit(profile: &'static Profile, library: &'static Library) -> bool {
    loop {
        let earlier = members().next();
        if conflict(profile, library).is_some() {
            return false;
        }
        // One that loses a close race is leaked.
        let member = Box::leak(Box::new(Member {
            profile,
            library,
            earlier,
        }));
        if replace(&NEWEST, earlier, member) {
            return true;
        }
    }
}

pub(crate) fn members() -> impl Iterator<Item = &'static Member> {
    // SAFETY: The pointer is null or a leaked box that nothing writes to.
    let newest = unsafe { NEWEST.load(Ordering::Acquire).as_ref() };
    std::iter::successors(newest, |member| member.earlier)
}

/// The first member that `library` can't work with.
#[inline(never)]
pub(crate) fn conflict(profile: &Profile, library: &Library) -> Option<Conflict> {
    members().find_map(|member| {
        profile.pair_rule.or(member.profile.pair_rule)?(profile, library, member)
    })
}

/// A linker can't read the code of a compiler that is newer than itself.
pub(crate) fn tool_conflict(
    profile: &Profile,
    library: &Library,
    member: &Member,
) -> Option<Conflict> {
    let (own, other) = (library.release?, member.library.release?);
    let verdict = match (profile.tool, member.profile.tool) {
        (Tool::Linker, Tool::Compiler) if own < other => "too old to link the code of",
        (Tool::Compiler, Tool::Linker) if own > other => "too new to be linked by",
        _ => return None,
    };
    let (title, path) = (member.profile.title, member.library.path());
    Some(Conflict {
        other: path.to_path_buf(),
        reason: format!(
            "skipped: it is of CUDA {own}, {verdict} {title} {other}, which is loaded from {}",
            path.display()
        ),
    })
}

/// The system loader binds a dependency by name, so a copy in the process displaces the one beside
/// `file`. Asking that one for its version would map a second copy, so lengths tell builds apart.
#[inline]
pub(crate) fn companion_conflict(profile: &Profile, file: &Path) -> Option<Conflict> {
    let mut templates = PLATFORM.companions(profile).iter();
    templates.find_map(|template| other_build(file, &dependency_name(profile, file, template)?))
}

/// A library of this name in the process that is not the build beside `file`.
#[inline]
pub(crate) fn other_build(file: &Path, name: &str) -> Option<Conflict> {
    let other = Handle::in_process(name)?.path()?;
    let own = resolved(file).with_file_name(name);
    if own.metadata().ok()?.len() == other.metadata().ok()?.len() {
        return None;
    }
    let reason = format!(
        "skipped: it needs the {name} beside it, and another build is loaded from {}",
        other.display()
    );
    Some(Conflict { other, reason })
}

/// Writes a line of advice for PTX that the driver has refused as too new. `loader` is the driver's,
/// or that of a library that runs on it. Nothing is loaded.
#[inline]
pub fn fmt_newer_ptx(f: &mut fmt::Formatter<'_>, loader: &Loader) -> fmt::Result {
    let driver = match loader.profile.driver_profile() {
        Some(driver) => release_in_process(&driver),
        None => loader.loaded().and_then(Library::release),
    };
    f.write_str("\nThe PTX is of a newer release than the driver")?;
    if let Some(driver) = driver {
        write!(f, ", which is of CUDA {driver}")?;
        for member in members() {
            match (member.profile.tool, member.library.release) {
                (Tool::Compiler, Some(release)) if release > driver => {
                    let (title, path) = (member.profile.title, member.library.path.display());
                    write!(f, "; {title} at {path} is of CUDA {release}")?;
                }
                _ => {}
            }
        }
    }
    f.write_str(
        ". Load a cubin instead, make the PTX with the driver's release, or update the driver.",
    )
}

#[inline]
fn release_in_process(profile: &Profile) -> Option<Release> {
    let handle = Handle::in_process(PLATFORM.names(profile).first()?.name)?;
    let library = open::adopt(profile, handle, &handle.path()?, Source::InProcess);
    library.ok()?.release
}
