// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=47f90565f8d3fcf2cb3af5e81a806c6f798be0d486cac19190299c1643dce0c7
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "bundled headers".

use core::ffi::{c_char, c_uint};
use std::path::Path;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `nvrtcGetBundledHeadersInfo`, and returns `info`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `error_log` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetBundledHeadersInfo"))]
#[inline]
pub unsafe fn get_bundled_headers_info(
    error_log: Option<&mut *const c_char>,
) -> Result<sys::nvrtcBundledHeadersInfo, Error> {
    let mut info = sys::nvrtcBundledHeadersInfo::default();
    let guard = call::Guard::new(&crate::symbols::nvrtcGetBundledHeadersInfo);
    let status = unsafe {
        sys::nvrtcGetBundledHeadersInfo(
            guard.output(&raw mut info),
            call::optional_ptr_mut(error_log),
        )
    };
    check_for("nvrtcGetBundledHeadersInfo", guard.finish(status), info)
}

/// Calls `nvrtcInstallBundledHeaders`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `error_log` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcInstallBundledHeaders"))]
#[inline]
pub unsafe fn install_bundled_headers(
    install_path: impl AsRef<Path>,
    flags: c_uint,
    error_log: Option<&mut *const c_char>,
) -> Result<(), Error> {
    let install_path = call::path(
        "nvrtcInstallBundledHeaders",
        "install_path",
        install_path.as_ref(),
    )?;
    check(
        "nvrtcInstallBundledHeaders",
        unsafe {
            sys::nvrtcInstallBundledHeaders(
                install_path.as_ptr(),
                flags,
                call::optional_ptr_mut(error_log),
            )
        },
    )
}

/// Calls `nvrtcRemoveBundledHeaders`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `error_log` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcRemoveBundledHeaders"))]
#[inline]
pub unsafe fn remove_bundled_headers(
    install_path: impl AsRef<Path>,
    error_log: Option<&mut *const c_char>,
) -> Result<(), Error> {
    let install_path = call::path(
        "nvrtcRemoveBundledHeaders",
        "install_path",
        install_path.as_ref(),
    )?;
    check(
        "nvrtcRemoveBundledHeaders",
        unsafe {
            sys::nvrtcRemoveBundledHeaders(
                install_path.as_ptr(),
                call::optional_ptr_mut(error_log),
            )
        },
    )
}
