// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9c0eaad5ab91818385ca4f7f89e2f5018f5ec2f3c4c0007c7772995c977d01ab
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "linking".

use core::ffi::{c_uint, c_void};
use core::ptr;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `nvJitLinkAddData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `data` must be well formed: the library trusts the sizes and offsets in it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkAddData"))]
#[inline]
pub unsafe fn add_data(
    handle: sys::nvJitLinkHandle,
    input_type: sys::nvJitLinkInputType,
    data: impl AsRef<[u8]>,
    name: &str,
) -> Result<(), Error> {
    let data = call::image(data.as_ref());
    let size = data.len();
    let name = call::text("nvJitLinkAddData", "name", name)?;
    check(
        "nvJitLinkAddData",
        unsafe {
            sys::nvJitLinkAddData(
                handle,
                input_type,
                data.as_ptr().cast::<c_void>(),
                size,
                name.as_ptr(),
            )
        },
    )
}

/// Calls `nvJitLinkAddFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkAddFile"))]
#[inline]
pub unsafe fn add_file(
    handle: sys::nvJitLinkHandle,
    input_type: sys::nvJitLinkInputType,
    file_name: impl AsRef<Path>,
) -> Result<(), Error> {
    let file_name = call::path("nvJitLinkAddFile", "file_name", file_name.as_ref())?;
    check(
        "nvJitLinkAddFile",
        unsafe { sys::nvJitLinkAddFile(handle, input_type, file_name.as_ptr()) },
    )
}

/// Calls `nvJitLinkComplete`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkComplete"))]
#[inline]
pub unsafe fn complete(handle: sys::nvJitLinkHandle) -> Result<(), Error> {
    check("nvJitLinkComplete", unsafe { sys::nvJitLinkComplete(handle) })
}

/// Calls `nvJitLinkCreate`, and returns `handle`.
///
/// A handle that comes with a failure is freed with `nvJitLinkDestroy`. To have that handle, call the function in `sys`.
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[doc(alias("nvJitLinkCreate"))]
#[inline]
pub fn create(options: &[&str]) -> Result<sys::nvJitLinkHandle, Error> {
    let num_options = call::count("nvJitLinkCreate", "options", options.len())?;
    let mut handle = sys::nvJitLinkHandle::default();
    let options = call::Texts::new("nvJitLinkCreate", "options", options)?;
    let status = check(
        "nvJitLinkCreate",
        unsafe {
            sys::nvJitLinkCreate(
                &raw mut handle,
                num_options,
                options.as_ptr().cast_mut(),
            )
        },
    );
    if status.is_err() && !handle.0.is_null() {
        let _ = unsafe { sys::nvJitLinkDestroy(&raw mut handle) };
    }
    status?;
    Ok(handle)
}

/// Calls `nvJitLinkDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkDestroy"))]
#[inline]
pub unsafe fn destroy(handle: &mut sys::nvJitLinkHandle) -> Result<(), Error> {
    check("nvJitLinkDestroy", unsafe { sys::nvJitLinkDestroy(ptr::from_mut(handle)) })
}

/// Calls `nvJitLinkGetErrorLog`, and returns `log`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkGetErrorLog"))]
#[inline]
pub unsafe fn get_error_log(handle: sys::nvJitLinkHandle) -> Result<String, Error> {
    let mut needed = 0;
    check(
        "nvJitLinkGetErrorLogSize",
        unsafe { sys::nvJitLinkGetErrorLogSize(handle, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut log = vec![0u8; needed + 1];
    check(
        "nvJitLinkGetErrorLog",
        unsafe { sys::nvJitLinkGetErrorLog(handle, log.as_mut_ptr().cast()) },
    )?;
    Ok(call::string(log))
}

/// Calls `nvJitLinkGetErrorLogSize`, and returns `size`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkGetErrorLogSize"))]
#[inline]
pub unsafe fn get_error_log_size(handle: sys::nvJitLinkHandle) -> Result<usize, Error> {
    let mut size = 0;
    check_for(
        "nvJitLinkGetErrorLogSize",
        unsafe { sys::nvJitLinkGetErrorLogSize(handle, &raw mut size) },
        size,
    )
}

/// Calls `nvJitLinkGetInfoLog`, and returns `log`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkGetInfoLog"))]
#[inline]
pub unsafe fn get_info_log(handle: sys::nvJitLinkHandle) -> Result<String, Error> {
    let mut needed = 0;
    check(
        "nvJitLinkGetInfoLogSize",
        unsafe { sys::nvJitLinkGetInfoLogSize(handle, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut log = vec![0u8; needed + 1];
    check(
        "nvJitLinkGetInfoLog",
        unsafe { sys::nvJitLinkGetInfoLog(handle, log.as_mut_ptr().cast()) },
    )?;
    Ok(call::string(log))
}

/// Calls `nvJitLinkGetInfoLogSize`, and returns `size`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkGetInfoLogSize"))]
#[inline]
pub unsafe fn get_info_log_size(handle: sys::nvJitLinkHandle) -> Result<usize, Error> {
    let mut size = 0;
    check_for(
        "nvJitLinkGetInfoLogSize",
        unsafe { sys::nvJitLinkGetInfoLogSize(handle, &raw mut size) },
        size,
    )
}

/// Calls `nvJitLinkGetLinkedCubin`, and returns `cubin`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkGetLinkedCubin"))]
#[inline]
pub unsafe fn get_linked_cubin(handle: sys::nvJitLinkHandle) -> Result<Vec<u8>, Error> {
    let mut needed = 0;
    check(
        "nvJitLinkGetLinkedCubinSize",
        unsafe { sys::nvJitLinkGetLinkedCubinSize(handle, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut cubin = vec![0u8; needed + 1];
    check(
        "nvJitLinkGetLinkedCubin",
        unsafe { sys::nvJitLinkGetLinkedCubin(handle, cubin.as_mut_ptr().cast()) },
    )?;
    cubin.truncate(needed);
    Ok(cubin)
}

/// Calls `nvJitLinkGetLinkedCubinSize`, and returns `size`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkGetLinkedCubinSize"))]
#[inline]
pub unsafe fn get_linked_cubin_size(
    handle: sys::nvJitLinkHandle,
) -> Result<usize, Error> {
    let mut size = 0;
    check_for(
        "nvJitLinkGetLinkedCubinSize",
        unsafe { sys::nvJitLinkGetLinkedCubinSize(handle, &raw mut size) },
        size,
    )
}

/// Calls `nvJitLinkGetLinkedLTOIR`, and returns `ltoir`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkGetLinkedLTOIR"))]
#[inline]
pub unsafe fn get_linked_lto_ir(handle: sys::nvJitLinkHandle) -> Result<Vec<u8>, Error> {
    let mut needed = 0;
    check(
        "nvJitLinkGetLinkedLTOIRSize",
        unsafe { sys::nvJitLinkGetLinkedLTOIRSize(handle, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut ltoir = vec![0u8; needed + 1];
    check(
        "nvJitLinkGetLinkedLTOIR",
        unsafe { sys::nvJitLinkGetLinkedLTOIR(handle, ltoir.as_mut_ptr().cast()) },
    )?;
    ltoir.truncate(needed);
    Ok(ltoir)
}

/// Calls `nvJitLinkGetLinkedLTOIRSize`, and returns `size`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkGetLinkedLTOIRSize"))]
#[inline]
pub unsafe fn get_linked_lto_ir_size(
    handle: sys::nvJitLinkHandle,
) -> Result<usize, Error> {
    let mut size = 0;
    check_for(
        "nvJitLinkGetLinkedLTOIRSize",
        unsafe { sys::nvJitLinkGetLinkedLTOIRSize(handle, &raw mut size) },
        size,
    )
}

/// Calls `nvJitLinkGetLinkedPtx`, and returns `ptx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkGetLinkedPtx"))]
#[inline]
pub unsafe fn get_linked_ptx(handle: sys::nvJitLinkHandle) -> Result<String, Error> {
    let mut needed = 0;
    check(
        "nvJitLinkGetLinkedPtxSize",
        unsafe { sys::nvJitLinkGetLinkedPtxSize(handle, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut ptx = vec![0u8; needed + 1];
    check(
        "nvJitLinkGetLinkedPtx",
        unsafe { sys::nvJitLinkGetLinkedPtx(handle, ptx.as_mut_ptr().cast()) },
    )?;
    Ok(call::string(ptx))
}

/// Calls `nvJitLinkGetLinkedPtxSize`, and returns `size`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvJitLinkGetLinkedPtxSize"))]
#[inline]
pub unsafe fn get_linked_ptx_size(handle: sys::nvJitLinkHandle) -> Result<usize, Error> {
    let mut size = 0;
    check_for(
        "nvJitLinkGetLinkedPtxSize",
        unsafe { sys::nvJitLinkGetLinkedPtxSize(handle, &raw mut size) },
        size,
    )
}

/// Calls `nvJitLinkVersion`, and returns `major` and `minor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
#[doc(alias("nvJitLinkVersion"))]
#[inline]
pub fn version() -> Result<(c_uint, c_uint), Error> {
    let mut major = 0;
    let mut minor = 0;
    check_for(
        "nvJitLinkVersion",
        unsafe { sys::nvJitLinkVersion(&raw mut major, &raw mut minor) },
        (major, minor),
    )
}
