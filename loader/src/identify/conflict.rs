//! Pairs of libraries that can't work together, though they are for the same major.

use super::loaded::Loaded;
use crate::os::Handle;
use crate::paths::resolved;
use crate::profile::{Profile, Tool};
use crate::version::Release;
use std::path::{Path, PathBuf};

/// Why a file won't do beside the loaded file `other`.
pub(crate) struct Conflict {
    pub other: PathBuf,
    pub reason: String,
}

/// A linker can't read the code of a compiler that is newer than itself.
pub(super) fn between_tools(
    profile: &Profile,
    release: Release,
    loaded: &Loaded,
) -> Option<Conflict> {
    let other = loaded.release?;
    let verdict = match (profile.tool, loaded.profile.tool) {
        (Tool::Linker, Tool::Compiler) if release < other => "too old to link the code of",
        (Tool::Compiler, Tool::Linker) if release > other => "too new to be linked by",
        _ => return None,
    };
    let (title, path) = (loaded.profile.title, loaded.path.display());
    Some(Conflict {
        other: loaded.path.to_path_buf(),
        reason: format!(
            "skipped: it is of CUDA {release}, {verdict} {title} {other}, which is loaded from {path}"
        ),
    })
}

/// A library of this name in the process that is not the build beside `file`.
///
/// The system loader binds a dependency by name, so that copy would be used. Asking the one beside
/// `file` for its version would map a second copy, so the files' lengths tell builds apart.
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
