//! The constant facts that a generated crate states about its library.

use crate::Release;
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

impl Descriptor {
    /// Whether the headers of some release of this major were read.
    pub(crate) fn covers(&self, major: u16) -> bool {
        self.oldest.major <= major && major <= self.newest.major
    }
}

/// How a library is installed.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Kind {
    /// It is no part of CUDA.
    Plain,
    /// It comes with the toolkit, in wheels and from conda.
    Toolkit,
    /// It is the driver.
    Driver,
    /// It comes with the driver.
    WithDriver,
}

/// One name of a library's file.
pub struct FileName {
    /// The name, without a folder.
    pub name: &'static str,
    /// The only major release that uses the name, if there is one.
    pub major: Option<u16>,
}

/// One way to learn a library's release.
pub struct Probe {
    /// How to ask.
    pub style: Style,
    /// How the answer maps to a release. `None` if it is the release.
    pub own: Option<Own>,
}

/// How to ask a library for its version. A status is an `int`, and 0 is success.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Style {
    /// `status f(int *)`, which gives `1000 * major + 10 * minor + patch`.
    Number(&'static CStr),
    /// `status f(int *major, int *minor)`.
    Pair(&'static CStr),
    /// `status f(int which, int *)`, where `which` is 0, 1 or 2.
    Property(&'static CStr),
    /// `const char *f(void)`, which starts with dotted numbers.
    Text(&'static CStr),
    /// `status f(char *, unsigned size)`, likewise.
    TextBuffer(&'static CStr),
    /// Two or more numbers after `.so.` in the canonical file name.
    FileName,
    /// A library with this export is of this release or a later one.
    Export(&'static CStr, Release),
}

/// The map from a library's own versions to releases.
pub struct Own {
    /// How many of a version's numbers count.
    pub parts: usize,
    /// The version in each release read, ascending.
    pub table: &'static [([u32; 3], Release)],
}
