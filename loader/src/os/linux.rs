//! `dlopen` and its kin, as glibc and musl have them.

use super::{Handle, variable};
use std::ffi::{CStr, CString, OsStr, c_char, c_int, c_ulong, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::ptr::{self, NonNull};

const RTLD_LAZY: c_int = 1;
const RTLD_NOLOAD: c_int = 4;
const RTLD_DI_LINKMAP: c_int = 2;
const AT_SECURE: c_ulong = 23;

/// The first fields of both `link_map` and `dl_phdr_info`.
#[repr(C)]
struct Object {
    base: usize,
    name: *const c_char,
}

type Visitor = unsafe extern "C" fn(*const Object, usize, *mut c_void) -> c_int;

// The standard library links whichever of libc and libdl has these.
unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: c_int) -> *mut c_void;
    // Miri lets a test define the others itself, but keeps this name for its own.
    #[cfg_attr(miri, link_name = "cuspan_miri_dlsym")]
    fn dlsym(handle: *mut c_void, name: *const c_char) -> *mut c_void;
    fn dlclose(handle: *mut c_void) -> c_int;
    fn dlerror() -> *const c_char;
    fn dlinfo(handle: *mut c_void, request: c_int, result: *mut c_void) -> c_int;
    #[allow(clashing_extern_declarations, reason = "`imports` reads more fields")]
    fn dl_iterate_phdr(visitor: Visitor, data: *mut c_void) -> c_int;
    fn dladdr(address: *const c_void, info: *mut [*const c_char; 4]) -> c_int;
    safe fn getauxval(key: c_ulong) -> c_ulong;
}

/// Whether the program is set-uid, set-gid or has file capabilities.
pub(super) fn is_privileged() -> bool {
    getauxval(AT_SECURE) != 0
}

/// The shared library or program that holds this code.
pub(super) fn own_module() -> Option<PathBuf> {
    let mut info = [ptr::null(); 4];
    // SAFETY: A `Dl_info` is four pointers. The first stays null, or is set to the name of the file
    // that holds this function.
    let module = unsafe {
        dladdr(own_module as *const c_void, &mut info);
        path_of(bytes_at(info[0]))
    };
    Some(module.to_path_buf())
}

impl Handle {
    /// Loads a file by its absolute path, or by a bare name that the system loader searches for.
    pub fn open(file: &Path) -> Result<Self, String> {
        if let Some(handle) = Self::with_flags(file, RTLD_LAZY) {
            return Ok(handle);
        }
        // SAFETY: `dlerror` gives null, or a string that lasts until this thread's next request.
        let message = unsafe { bytes_at(dlerror()) };
        // The caller names the file already.
        let after_name = message.strip_prefix(file.as_os_str().as_bytes());
        let reason = after_name.and_then(|rest| rest.strip_prefix(b": "));
        let reason = match reason {
            // glibc passes over a file for another machine as if it weren't there.
            Some(reason)
                if reason.ends_with(b"No such file or directory")
                    && file.is_absolute()
                    && file.exists() =>
            {
                b"it is for another architecture"
            }
            Some(reason) => reason,
            None => message,
        };
        Err(String::from_utf8_lossy(reason).into_owned())
    }

    /// The file's handle, if the process has loaded it.
    pub fn loaded(file: &Path) -> Option<Self> {
        Self::with_flags(file, RTLD_LAZY | RTLD_NOLOAD)
    }

    fn with_flags(file: &Path, flags: c_int) -> Option<Self> {
        let file = CString::new(file.as_os_str().as_bytes()).ok()?;
        // SAFETY: The name ends in a NUL. Running the library's constructors is what the user of
        // these bindings asks for.
        Some(Self(NonNull::new(unsafe { dlopen(file.as_ptr(), flags) })?))
    }

    /// A library of this name that the process has loaded.
    pub fn in_process(name: &str) -> Option<Self> {
        // A miss with `RTLD_NOLOAD` costs a whole search of the disk, so look in memory first.
        let mut scan = Scan {
            name: name.as_bytes(),
            similar: false,
            exact: None,
        };
        // SAFETY: `visit` takes the data as a `Scan`, which outlives the call.
        unsafe { dl_iterate_phdr(visit, (&raw mut scan).cast()) };
        match &scan.exact {
            Some(path) => Self::loaded(path),
            None if scan.similar => Self::loaded(Path::new(name)),
            None => None,
        }
    }

    pub fn symbol(self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: The handle is open and the name ends in a NUL.
        NonNull::new(unsafe { dlsym(self.0.as_ptr(), name.as_ptr()) })
    }

    pub fn path(self) -> Option<PathBuf> {
        let mut map: *const Object = ptr::null();
        // SAFETY: The request writes a pointer to the `link_map`, which lasts while the handle is
        // open, as does the name in it.
        let name = unsafe {
            if dlinfo(self.0.as_ptr(), RTLD_DI_LINKMAP, (&raw mut map).cast()) != 0 {
                return None;
            }
            bytes_at((*map).name)
        };
        std::path::absolute(path_of(name)).ok()
    }

    /// # Safety
    ///
    /// Neither the handle nor an address from it may be used again.
    pub unsafe fn close(self) {
        // SAFETY: The handle is open, and the caller is done with it.
        unsafe { dlclose(self.0.as_ptr()) };
    }
}

struct Scan<'a> {
    name: &'a [u8],
    /// A file's name is the same up to `.so`, so its soname may be the one wanted.
    similar: bool,
    exact: Option<PathBuf>,
}

unsafe extern "C" fn visit(object: *const Object, _size: usize, data: *mut c_void) -> c_int {
    // SAFETY: `in_process` passes a `Scan`, and the system an object that lasts for this call.
    let (scan, path) = unsafe {
        (
            &mut *data.cast::<Scan<'_>>(),
            path_of(bytes_at((*object).name)),
        )
    };
    let found = path.file_name().unwrap_or_default().as_bytes();
    if found == scan.name {
        scan.exact = Some(path.to_path_buf());
        return 1;
    }
    let stem = scan.name.windows(3).position(|part| part == b".so");
    scan.similar |= stem
        .and_then(|dot| scan.name.get(..=dot))
        .is_some_and(|it| found.starts_with(it));
    0
}

/// # Safety
///
/// `text` must be null, or a C string that lasts for `'a`.
unsafe fn bytes_at<'a>(text: *const c_char) -> &'a [u8] {
    if text.is_null() {
        return &[];
    }
    // SAFETY: The caller vouches for the pointer.
    unsafe { CStr::from_ptr(text) }.to_bytes()
}

fn path_of(bytes: &[u8]) -> &Path {
    Path::new(OsStr::from_bytes(bytes))
}

/// The folders in `LD_LIBRARY_PATH`, relative ones too. As for the system loader, a semicolon
/// counts as a colon, and an empty entry is the working folder.
pub(crate) fn library_path() -> Vec<PathBuf> {
    let Some(list) = variable("LD_LIBRARY_PATH") else {
        return Vec::new();
    };
    let entries = list.as_bytes().split(|byte| b":;".contains(byte));
    entries
        .map(|it| path_of(if it.is_empty() { b"." } else { it }).into())
        .collect()
}

/// Where the system loader would look, for when it can't be left to look itself.
pub(crate) fn system_folders() -> Vec<PathBuf> {
    let multiarch = if cfg!(target_arch = "aarch64") {
        "/usr/lib/aarch64-linux-gnu"
    } else {
        "/usr/lib/x86_64-linux-gnu"
    };
    let mut folders = library_path();
    folders.retain(|it| it.is_absolute());
    for folder in [multiarch, "/usr/lib64", "/usr/lib", "/usr/local/lib"] {
        folders.push(folder.into());
    }
    folders
}
