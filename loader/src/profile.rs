//! The constant facts that a generated crate states about its library.
//!
//! Crates that were generated earlier must compile with every later loader. So a new fact is a new
//! method of [`Profile`] or [`VersionProbe`], whose default keeps the old behaviour, and a new way
//! to ask for a version is a new [`Style`].

use crate::Release;
use crate::addon::{self, Addon};
use crate::annex::Annex;
use crate::descriptor::{Descriptor, Probe};
use crate::install::{self, MajorRule};
use crate::os::PLATFORM;
use crate::probe::{Caller, Place, call_for_text, caller, place};
use crate::set::{self, FileRule, PairRule};
use std::ffi::CStr;

/// How to find one library, and how to ask which release it is.
#[derive(Clone, Copy)]
pub struct Profile {
    pub(crate) title: &'static str,
    pub(crate) variable: &'static str,
    pub(crate) product: &'static str,
    pub(crate) oldest: Release,
    pub(crate) newest: Release,
    pub(crate) read: &'static [Release],
    pub(crate) kind: Kind,
    /// The oldest and the newest major of CUDA that it is looked for with.
    pub(crate) oldest_cuda: u16,
    pub(crate) newest_cuda: u16,
    pub(crate) linux: &'static [FileName],
    pub(crate) windows: &'static [FileName],
    pub(crate) wheel_folder: Option<&'static str>,
    pub(crate) toolkit_folder: Option<&'static str>,
    pub(crate) extra_folder: Option<&'static str>,
    pub(crate) linux_companions: &'static [&'static str],
    pub(crate) windows_companions: &'static [&'static str],
    pub(crate) include_dirs: &'static [&'static str],
    pub(crate) lookup: Option<&'static CStr>,
    pub(crate) stub_status: Option<i32>,
    pub(crate) streams: bool,
    pub(crate) tool: Tool,
    pub(crate) needs_driver: &'static [Release],
    // These are pointers, so that a program carries only the rules that its libraries have.
    pub(crate) file_rule: Option<FileRule>,
    pub(crate) pair_rule: Option<PairRule>,
    pub(crate) major_rule: Option<MajorRule>,
    pub(crate) addon: Option<&'static Addon>,
    pub(crate) annex: Option<&'static Annex>,
    probes: Probes,
    driver: Option<Driver>,
}

// What a `Descriptor` only refers to can't be converted in a `const fn`, which has nowhere to keep
// the result. These two hold either form, and the loader converts it when it is used. The
// conversion is a pointer, so that only programs with such a crate carry its code.

#[derive(Clone, Copy)]
enum Probes {
    Built(&'static [VersionProbe]),
    Literal(&'static [Probe], fn(&Probe) -> VersionProbe),
}

#[derive(Clone, Copy)]
enum Driver {
    Built(&'static Profile),
    Literal(&'static Descriptor, fn(&'static Descriptor) -> Profile),
}

impl Profile {
    /// A library that is no part of CUDA, and has no file name yet.
    ///
    /// Messages call it `title` in mid-sentence, as in "the driver". The environment `variable`
    /// names its file. Its headers were read from release `oldest` to `newest` of `product`.
    pub const fn new(
        title: &'static str,
        variable: &'static str,
        product: &'static str,
        oldest: Release,
        newest: Release,
    ) -> Self {
        Self {
            title,
            variable,
            product,
            oldest,
            newest,
            read: &[],
            kind: Kind::Plain,
            oldest_cuda: oldest.major,
            newest_cuda: newest.major,
            linux: &[],
            windows: &[],
            wheel_folder: None,
            toolkit_folder: None,
            extra_folder: None,
            linux_companions: &[],
            windows_companions: &[],
            include_dirs: &[],
            lookup: None,
            stub_status: None,
            streams: false,
            tool: Tool::None,
            needs_driver: &[],
            file_rule: None,
            pair_rule: None,
            major_rule: None,
            addon: None,
            annex: None,
            probes: Probes::Built(&[]),
            driver: None,
        }
    }

    /// Every release whose headers were read. On any other, wrappers guard their arguments.
    pub const fn read(mut self, releases: &'static [Release]) -> Self {
        self.read = releases;
        self
    }

    /// Which steps of the search apply.
    pub const fn kind(mut self, kind: Kind) -> Self {
        self.kind = kind;
        self
    }

    /// It is of the kind [`Kind::Addon`], and is built for the majors of CUDA from `oldest_cuda` to
    /// `newest_cuda`. `{major}` and `{minor}` in the names of its companions are CUDA's.
    #[inline]
    pub const fn addon(
        mut self,
        oldest_cuda: u16,
        newest_cuda: u16,
        facts: &'static Addon,
    ) -> Self {
        self.kind = Kind::Addon;
        (self.oldest_cuda, self.newest_cuda) = (oldest_cuda, newest_cuda);
        self.addon = Some(facts);
        self.file_rule = Some(addon::sublibrary_conflict);
        self.major_rule = Some(addon::cuda_major_of_file);
        self
    }

    /// File names on Linux, most wanted first. With none, the library doesn't exist there.
    pub const fn linux(mut self, names: &'static [FileName]) -> Self {
        self.linux = names;
        self
    }

    /// File names on Windows, likewise.
    pub const fn windows(mut self, names: &'static [FileName]) -> Self {
        // A driver's profile is never completed, and would keep the names in every program.
        if cfg!(any(windows, test)) {
            self.windows = names;
        }
        self
    }

    /// A second file beside it, which exports some of its functions.
    pub const fn annex(mut self, annex: &'static Annex) -> Self {
        self.annex = Some(annex);
        self
    }

    /// The folder under `nvidia/` in a CUDA 12 wheel for Linux.
    pub const fn wheel_folder(mut self, folder: &'static str) -> Self {
        self.wheel_folder = Some(folder);
        self
    }

    /// The folder of the toolkit that has the library's `lib64` or `bin`, if not the top one.
    pub const fn toolkit_folder(mut self, folder: &'static str) -> Self {
        self.toolkit_folder = Some(folder);
        self
    }

    /// A folder of the toolkit that has the file on every system, if the usual ones don't.
    pub const fn extra_folder(mut self, folder: &'static str) -> Self {
        self.extra_folder = Some(folder);
        self
    }

    /// Files to load from the library's folder on Linux. `{major}` and `{minor}` are filled in.
    pub const fn linux_companions(mut self, names: &'static [&'static str]) -> Self {
        self.linux_companions = names;
        self
    }

    /// The same on Windows.
    pub const fn windows_companions(mut self, names: &'static [&'static str]) -> Self {
        self.windows_companions = names;
        self
    }

    /// The companions that it depends on must be the very build that was installed with it.
    pub const fn same_build_companions(mut self) -> Self {
        self.file_rule = Some(set::companion_conflict);
        self
    }

    /// It makes code for a [linker](Self::linker) or the driver.
    pub const fn compiler(mut self) -> Self {
        self.tool = Tool::Compiler;
        self
    }

    /// It links code, and so must be no older than any [compiler](Self::compiler) in the process.
    pub const fn linker(mut self) -> Self {
        self.tool = Tool::Linker;
        self.pair_rule = Some(set::tool_conflict);
        self
    }

    /// Where headers may be, from the library's folder.
    pub const fn include_dirs(mut self, folders: &'static [&'static str]) -> Self {
        self.include_dirs = folders;
        self
    }

    /// An export with the signature of `cuGetProcAddress_v2`, through which functions are found.
    pub const fn lookup(mut self, export: &'static CStr) -> Self {
        self.lookup = Some(export);
        self
    }

    /// The status with which a link-time stub answers a probe.
    pub const fn stub_status(mut self, status: i32) -> Self {
        self.stub_status = Some(status);
        self
    }

    /// Functions have forms for the per-thread default stream.
    pub const fn per_thread_streams(mut self) -> Self {
        self.streams = true;
        self
    }

    /// Ways to learn the release. The first that answers wins.
    pub const fn probes(mut self, probes: &'static [VersionProbe]) -> Self {
        self.probes = Probes::Built(probes);
        self
    }

    /// For a toolkit library or an add-on, the driver whose release decides between majors.
    pub const fn driver(mut self, driver: &'static Self) -> Self {
        self.driver = Some(Driver::Built(driver));
        self
    }

    /// In these releases a call crashes without the [driver](Self::driver), so none is made then.
    pub const fn needs_driver(mut self, releases: &'static [Release]) -> Self {
        self.needs_driver = releases;
        self
    }

    /// The facts of the literal form, and the default for each fact that it lacks.
    pub(crate) const fn from_descriptor(old: &'static Descriptor) -> Self {
        Self {
            kind: old.kind,
            linux: old.linux,
            windows: old.windows,
            wheel_folder: old.wheel_folder,
            toolkit_folder: old.toolkit_folder,
            linux_companions: old.linux_companions,
            windows_companions: old.windows_companions,
            include_dirs: old.include_dirs,
            lookup: old.lookup,
            stub_status: old.stub_status,
            streams: old.streams,
            probes: Probes::Literal(old.probes, VersionProbe::from_literal),
            driver: match old.driver {
                Some(driver) => Some(Driver::Literal(driver, Self::from_descriptor)),
                None => None,
            },
            ..Self::new(old.title, old.variable, old.product, old.oldest, old.newest)
        }
    }

    /// Adds what follows from the other facts, and drops the other system's names.
    pub(crate) const fn completed(mut self) -> Self {
        if cfg!(windows) {
            (self.linux, self.linux_companions) = (&[], &[]);
        } else {
            (self.windows, self.windows_companions) = (&[], &[]);
        }
        if let (Kind::Toolkit, [FileName { major: None, .. }, ..]) =
            (self.kind, PLATFORM.names(&self))
        {
            self.major_rule = Some(install::major_by_install);
        }
        self
    }

    /// Whether the headers of some release of this major were read.
    pub(crate) fn covers(&self, major: u16) -> bool {
        (self.oldest.major..=self.newest.major).contains(&major)
    }

    /// Whether a file for this major of CUDA settles the process's.
    pub(crate) fn covers_cuda(&self, major: u16) -> bool {
        (self.oldest_cuda..=self.newest_cuda).contains(&major)
    }

    /// Whether a guess at the release is withheld. Programs whose crates have the literal form have
    /// always been given it, and their tables end before releases that are in use.
    pub(crate) fn withholds_guesses(&self) -> bool {
        matches!(self.probes, Probes::Built(_))
    }

    pub(crate) fn version_probes(&self) -> impl Iterator<Item = VersionProbe> {
        let probes = self.probes;
        (0..).map_while(move |index| match probes {
            Probes::Built(probes) => probes.get(index).copied(),
            Probes::Literal(probes, convert) => probes.get(index).map(convert),
        })
    }

    pub(crate) fn driver_profile(&self) -> Option<Self> {
        Some(match self.driver? {
            Driver::Built(driver) => *driver,
            Driver::Literal(driver, convert) => convert(driver),
        })
    }
}

/// A library's part in making device code.
#[derive(Clone, Copy)]
pub(crate) enum Tool {
    None,
    Compiler,
    Linker,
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
    /// It is installed like the toolkit's libraries and built for one major of them, but has
    /// releases of its own. [`Profile::addon`] sets this kind.
    Addon,
}

impl Kind {
    /// Whether it is found where the toolkit is, and keeps to the process's major.
    pub(crate) const fn goes_with_toolkit(self) -> bool {
        matches!(self, Self::Toolkit | Self::Addon)
    }
}

/// One name of a library's file. A [`Descriptor`] has these as literals, so no field can be added.
pub struct FileName {
    /// The name, without a folder.
    pub name: &'static str,
    /// The only major release that uses the name, if there is one.
    pub major: Option<u16>,
}

impl FileName {
    /// A name that says nothing of the release.
    pub const fn new(name: &'static str) -> Self {
        Self { name, major: None }
    }

    /// Only this major release uses the name.
    pub const fn major(mut self, major: u16) -> Self {
        self.major = Some(major);
        self
    }
}

/// One way to learn a library's release.
#[derive(Clone, Copy)]
pub struct VersionProbe {
    pub(crate) style: Style,
    pub(crate) call: Caller,
    pub(crate) own: Option<OwnVersions>,
    pub(crate) if_exported: Option<&'static CStr>,
}

#[derive(Clone, Copy)]
pub(crate) struct OwnVersions {
    pub parts: usize,
    pub table: &'static [([u32; 3], Release)],
    /// A pointer, so that only programs with such a table carry the code that reads it.
    pub place: fn(&Self, [u32; 3], bool) -> Place,
}

impl VersionProbe {
    fn from_literal(old: &Probe) -> Self {
        let mut probe = Self::new(old.style);
        // To such a crate, a text that starts with a name has always told no release. One that it
        // learned now could be of a major that it refuses.
        if let Style::Text(_) | Style::TextBuffer(_) = old.style {
            probe.call = call_for_text;
        }
        match &old.own {
            Some(own) => probe.own_versions(own.parts, own.table),
            None => probe,
        }
    }

    /// The library's answer is its release.
    pub const fn new(style: Style) -> Self {
        Self {
            style,
            call: caller(style),
            own: None,
            if_exported: None,
        }
    }

    /// Only a library that has this export is asked, since asking another would do harm.
    pub const fn if_exported(mut self, export: &'static CStr) -> Self {
        self.if_exported = Some(export);
        self
    }

    /// The answer is the library's own version instead, of which the first `parts` numbers count.
    /// `table` has the version in each release that is known, ascending. For a library that comes
    /// with the driver, that is the first number of the driver's branch.
    pub const fn own_versions(
        mut self,
        parts: usize,
        table: &'static [([u32; 3], Release)],
    ) -> Self {
        self.own = Some(OwnVersions {
            parts,
            table,
            place,
        });
        self
    }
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
    /// `const char *f(void)`, with dotted numbers at its start or after a name.
    Text(&'static CStr),
    /// `status f(char *, unsigned size)`, likewise.
    TextBuffer(&'static CStr),
    /// The same, but the first number is no part of the version: NVML 580.178.04 writes
    /// `13.580.178.04`.
    PrefixedTextBuffer(&'static CStr),
    /// `const char *f(int status)`, whose text for 0 has the word "stub" only in a link-time stub.
    /// It tells no version.
    StubText(&'static CStr),
    /// Two or more numbers after `.so.` in the canonical file name. A DLL has none there, and
    /// gives those after "NVIDIA CUDA" in the product name of its version resource.
    FileName,
    /// A library with this export is of this release or a later one.
    Export(&'static CStr, Release),
    /// `status f(int *)`, which gives `10000 * major + 100 * minor + patch`. A number of four digits
    /// has `1000 * major` instead, as NCCL's had before 2.9 and cuDNN's before 9.
    NumberByHundreds(&'static CStr),
    /// `size_t f(void)`, which returns such a number.
    ReturnedNumber(&'static CStr),
}
