// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a2b0296065584067936ff2ae22f7c98507d0408b93108413256ead1406f7212e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "ctx deprecated".

use core::ffi::c_uint;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuCtxAttach`, and returns `pctx`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuCtxAttach"))]
#[inline]
pub unsafe fn ctx_attach(flags: c_uint) -> Result<sys::CUcontext, Error> {
    let mut pctx = sys::CUcontext::default();
    check_for("cuCtxAttach", unsafe { sys::cuCtxAttach(&raw mut pctx, flags) }, pctx)
}

/// Calls `cuCtxDetach`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
///
/// # Safety
///
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuCtxDetach"))]
#[inline]
pub unsafe fn ctx_detach(ctx: sys::CUcontext) -> Result<(), Error> {
    check("cuCtxDetach", unsafe { sys::cuCtxDetach(ctx) })
}

/// Calls `cuCtxGetSharedMemConfig`, and returns `pConfig`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
#[doc(alias("cuCtxGetSharedMemConfig"))]
#[inline]
pub fn ctx_get_shared_mem_config() -> Result<sys::CUsharedconfig, Error> {
    let mut config = sys::CUsharedconfig::default();
    check_for(
        "cuCtxGetSharedMemConfig",
        unsafe { sys::cuCtxGetSharedMemConfig(&raw mut config) },
        config,
    )
}

/// Calls `cuCtxSetSharedMemConfig`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html).
#[doc(alias("cuCtxSetSharedMemConfig"))]
#[inline]
pub fn ctx_set_shared_mem_config(config: sys::CUsharedconfig) -> Result<(), Error> {
    check("cuCtxSetSharedMemConfig", unsafe { sys::cuCtxSetSharedMemConfig(config) })
}
