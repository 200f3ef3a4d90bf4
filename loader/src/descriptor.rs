//! The literal form of a [`Profile`](crate::raw::Profile), which the first generator wrote.
//!
//! Users' crates name every field of these structs, so none may ever be added, removed or changed.

use crate::Release;
use crate::profile::{FileName, Kind, Style};
use std::ffi::CStr;

/// How to find one library, and how to ask which release it is.
pub struct Descriptor {
    /// What messages call the library, in mid-sentence: "the driver".
    pub title: &'static str,
    /// What its releases are releases of: "CUDA".
    pub product: &'static str,
    /// The environment variable that names its file.
    pub variable: &'static str,
    /// Which steps of the search apply.
    pub kind: Kind,
    /// The oldest release whose headers were read.
    pub oldest: Release,
    /// The newest release whose headers were read.
    pub newest: Release,
    /// File names on Linux, most wanted first. Empty if the library doesn't exist there.
    pub linux: &'static [FileName],
    /// File names on Windows, likewise.
    pub windows: &'static [FileName],
    /// The folder under `nvidia/` in a CUDA 12 wheel for Linux.
    pub wheel_folder: Option<&'static str>,
    /// The folder of the toolkit that has the library's `lib64` or `bin`, if not the top one.
    pub toolkit_folder: Option<&'static str>,
    /// Files to load from the library's folder on Linux. `{major}` and `{minor}` are filled in.
    pub linux_companions: &'static [&'static str],
    /// The same on Windows.
    pub windows_companions: &'static [&'static str],
    /// Where headers may be, from the library's folder.
    pub include_dirs: &'static [&'static str],
    /// An export with the signature of `cuGetProcAddress_v2`.
    pub lookup: Option<&'static CStr>,
    /// The status with which a link-time stub answers a probe.
    pub stub_status: Option<i32>,
    /// Whether functions have forms for the per-thread default stream.
    pub streams: bool,
    /// Ways to learn the release. The first that answers wins.
    pub probes: &'static [Probe],
    /// For a toolkit library, the driver whose release decides between majors.
    pub driver: Option<&'static Descriptor>,
}

/// One way to learn a library's release.
pub struct Probe {
    /// How to ask.
    pub style: Style,
    /// How the answer maps to a release. `None` if it is the release.
    pub own: Option<Own>,
}

/// The map from a library's own versions to releases.
pub struct Own {
    /// How many of a version's numbers count.
    pub parts: usize,
    /// The version in each release read, ascending.
    pub table: &'static [([u32; 3], Release)],
}
