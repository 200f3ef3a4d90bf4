//! `LoadLibraryExW` and its kin.

mod late;
mod narrow;
mod refusal;
mod resource;

pub(crate) use late::open_companion;
pub(crate) use narrow::{for_compiler, narrow};

use super::{Handle, folders_in, variable};
use std::ffi::{CStr, OsString, c_char, c_void};
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::ptr::{self, NonNull};

const LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR: u32 = 0x100;
/// The program's folder, `System32`, and folders that the program added: not the working folder.
const LOAD_LIBRARY_SEARCH_DEFAULT_DIRS: u32 = 0x1000;
const SEM_FAILCRITICALERRORS: u32 = 1;
const LONGEST_PATH: u32 = 32_768;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn LoadLibraryExW(file: *const u16, reserved: *mut c_void, flags: u32) -> *mut c_void;
    fn GetModuleHandleExW(flags: u32, file: *const u16, module: *mut *mut c_void) -> i32;
    fn GetModuleFileNameW(module: *mut c_void, file: *mut u16, size: u32) -> u32;
    fn GetProcAddress(module: *mut c_void, name: *const c_char) -> *mut c_void;
    fn FreeLibrary(module: *mut c_void) -> i32;
    fn SetThreadErrorMode(mode: u32, previous: *mut u32) -> i32;
}

/// Windows has no set-uid: an elevated program doesn't inherit its caller's environment.
pub(super) fn is_privileged() -> bool {
    false
}

/// The DLL or program that holds this code.
pub(super) fn own_module() -> Option<PathBuf> {
    const FROM_ADDRESS_UNCOUNTED: u32 = 4 | 2;
    let mut module = ptr::null_mut();
    // SAFETY: With these flags the name is any address in a module. The result points to a local.
    unsafe {
        GetModuleHandleExW(
            FROM_ADDRESS_UNCOUNTED,
            own_module as *const u16,
            &mut module,
        )
    };
    Handle(NonNull::new(module)?).path()
}

fn wide(file: &Path) -> Option<Vec<u16>> {
    let mut wide: Vec<u16> = file.as_os_str().encode_wide().collect();
    if wide.contains(&0) {
        return None;
    }
    wide.push(0);
    Some(wide)
}

impl Handle {
    /// Loads a file by its absolute path, or by a bare name that the system loader searches for.
    pub fn open(file: &Path) -> Result<Self, String> {
        let mut flags = LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
        let mut file = file.to_path_buf();
        if !file.is_absolute() && Self::loaded(&file).is_some_and(late::is_late) {
            // The system loader would answer with that copy, and not search.
            file = refusal::on_disk(&file).ok_or("no such file")?;
        }
        if file.is_absolute() {
            flags |= LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR;
            // The loader takes only backslashes, and a variable may have brought the other kind.
            file = std::path::absolute(&file).unwrap_or(file);
        }
        let Some(name) = wide(&file) else {
            return Err(String::from("the path contains a NUL"));
        };
        let mut mode = 0;
        // SAFETY: The name ends in a NUL. Running the library's entry point is what the user of
        // these bindings asks for. The error mode, which stops a dialog box, is put back.
        let (module, error) = unsafe {
            SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mut mode);
            let module = LoadLibraryExW(name.as_ptr(), ptr::null_mut(), flags);
            let error = std::io::Error::last_os_error();
            SetThreadErrorMode(mode, ptr::null_mut());
            (module, error)
        };
        match NonNull::new(module) {
            Some(module) => Ok(Self(module)),
            None => Err(refusal::explain(&file, &error)),
        }
    }

    /// The file's handle, if the process has loaded it. The handle keeps it loaded.
    pub fn loaded(file: &Path) -> Option<Self> {
        let file = wide(file)?;
        let mut module = ptr::null_mut();
        // SAFETY: The name ends in a NUL, and the result points to a local.
        unsafe { GetModuleHandleExW(0, file.as_ptr(), &mut module) };
        Some(Self(NonNull::new(module)?))
    }

    /// A library of this name that the process has loaded.
    pub fn in_process(name: &str) -> Option<Self> {
        Self::loaded(Path::new(name)).filter(|it| !late::is_late(*it))
    }

    pub fn symbol(self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: The handle is open and the name ends in a NUL.
        NonNull::new(unsafe { GetProcAddress(self.0.as_ptr(), name.as_ptr()) })
    }

    pub fn path(self) -> Option<PathBuf> {
        let mut file = vec![0; LONGEST_PATH as usize];
        // SAFETY: The handle is open, and the buffer has the size stated.
        let length =
            unsafe { GetModuleFileNameW(self.0.as_ptr(), file.as_mut_ptr(), LONGEST_PATH) };
        file.truncate(length as usize);
        if file.is_empty() {
            None
        } else {
            Some(OsString::from_wide(&file).into())
        }
    }

    /// # Safety
    ///
    /// Neither the handle nor an address from it may be used again.
    pub unsafe fn close(self) {
        // SAFETY: The handle is open, and the caller is done with it.
        unsafe { FreeLibrary(self.0.as_ptr()) };
    }
}

/// None: the flags of [`Handle::open`] keep the system loader from searching `PATH`.
pub(crate) fn library_path() -> Vec<PathBuf> {
    Vec::new()
}

/// The folders in `PATH`, which the search must therefore try itself.
pub(crate) fn system_folders() -> Vec<PathBuf> {
    folders_in("PATH")
}
