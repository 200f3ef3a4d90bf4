//! The driver's functions, and the look-up that gives them out.

use std::ffi::{CStr, c_char, c_int, c_void};

use crate::driver::Answer;

/// Defines C functions whose bodies run in [`crate::driver::call`], and `find`, which knows their
/// names. After the parameters stands what each [needs](crate::driver::Needs).
///
/// A body is one `unsafe` block. It is sound for the reason that any C function is: it uses each
/// pointer only as the API's reference says, which the caller has agreed to.
macro_rules! functions {
    ($(
        fn $name:ident($driver:pat_param $(, $parameter:ident: $type:ty)* $(,)?) needs $needs:ident
        $body:block
    )*) => {
        $(
            #[allow(non_snake_case, unused_unsafe, reason = "these are C's names, and all alike")]
            unsafe extern "C" fn $name($($parameter: $type),*) -> cuspan_driver::sys::CUresult {
                let needs = $crate::driver::Needs::$needs;
                // SAFETY: See the macro's description.
                $crate::driver::call(stringify!($name), needs, |$driver| unsafe { $body })
            }
        )*

        pub(super) fn find(name: &str) -> Option<*mut std::ffi::c_void> {
            match name {
                $(stringify!($name) => Some($name as *mut std::ffi::c_void),)*
                _ => None,
            }
        }
    };
}

mod allocation;
pub(crate) mod capture;
mod copies;
mod devices;
pub(crate) mod events;
mod graphs;
mod launches;
pub(crate) mod modules;
mod pools;
mod streams;
mod virtual_memory;

/// The functions here have the signatures of this release.
pub(crate) const VERSION: c_int = 12040;

/// Functions that took edge data from 12.3 on. The fake lacks their earlier variants, and the loader
/// trusts no look-up that gives one function for both.
const WITH_EDGE_DATA: [&str; 4] = [
    "cuGraphAddDependencies",
    "cuGraphNodeGetDependencies",
    "cuGraphNodeGetDependentNodes",
    "cuStreamGetCaptureInfo",
];
const EDGE_DATA_VERSION: c_int = 12030;

/// Writes an output that the caller may have left out.
///
/// # Safety
///
/// `output` must be null, or valid for a write.
pub(crate) unsafe fn give<T>(output: *mut T, value: T) -> Answer {
    if !output.is_null() {
        // SAFETY: The caller vouches for the pointer.
        unsafe { output.write(value) };
    }
    Ok(())
}

/// `cuGetProcAddress_v2`.
pub(crate) unsafe extern "C" fn look_up(
    name: *const c_char,
    function: *mut *mut c_void,
    version: c_int,
    _flags: u64,
    status: *mut c_int,
) -> c_int {
    // SAFETY: The caller passes a C string.
    let name = unsafe { CStr::from_ptr(name) }.to_string_lossy();
    let groups = [
        allocation::find,
        capture::find,
        copies::find,
        devices::find,
        events::find,
        graphs::find,
        launches::find,
        modules::find,
        pools::find,
        streams::find,
        virtual_memory::find,
    ];
    let is_earlier_variant = version < EDGE_DATA_VERSION && WITH_EDGE_DATA.contains(&&*name);
    let found = groups.iter().find_map(|find| find(&name));
    let found = found.filter(|_| !is_earlier_variant);
    // SAFETY: The caller passes places for the answers.
    unsafe {
        function.write(found.unwrap_or(std::ptr::null_mut()));
        let _ = give(status, found.is_none().into());
    }
    0
}
