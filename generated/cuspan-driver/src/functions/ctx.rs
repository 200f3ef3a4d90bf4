// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a5ea9f385978e0517bcbb85afd6f8211e5e411091bfa3280d469c4ce09268256
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "ctx".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint, c_ulonglong};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cuCtxCreate_v2 as cuCtxCreate;
pub use self::cuCtxDestroy_v2 as cuCtxDestroy;
pub use self::cuCtxPopCurrent_v2 as cuCtxPopCurrent;
pub use self::cuCtxPushCurrent_v2 as cuCtxPushCurrent;

/// The C function `cuCtxCreate_v2`, also called `cuCtxCreate`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxCreate_v2(
    pctx: *mut sys::CUcontext,
    flags: c_uint,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuCtxCreate_v2, pctx, flags, dev) }
}

/// The C function `cuCtxCreate_v3`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxCreate_v3(
    pctx: *mut sys::CUcontext,
    paramsArray: *mut sys::CUexecAffinityParam,
    numParams: c_int,
    flags: c_uint,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cuCtxCreate_v3, pctx, paramsArray, numParams, flags, dev)
    }
}

/// The C function `cuCtxCreate_v4`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxCreate_v4(
    pctx: *mut sys::CUcontext,
    ctxCreateParams: *mut sys::CUctxCreateParams,
    flags: c_uint,
    dev: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuCtxCreate_v4, pctx, ctxCreateParams, flags, dev) }
}

/// The C function `cuCtxDestroy_v2`, also called `cuCtxDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxDestroy_v2(
    ctx: sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxDestroy_v2, ctx) }
}

/// The C function `cuCtxGetApiVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxGetApiVersion(
    ctx: sys::CUcontext,
    version: *mut c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCtxGetApiVersion, ctx, version) }
}

/// The C function `cuCtxGetCacheConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxGetCacheConfig(
    pconfig: *mut sys::CUfunc_cache,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxGetCacheConfig, pconfig) }
}

/// The C function `cuCtxGetCurrent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxGetCurrent(
    pctx: *mut sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxGetCurrent, pctx) }
}

/// The C function `cuCtxGetDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxGetDevice(
    device: *mut sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxGetDevice, device) }
}

/// The C function `cuCtxGetDevice_v2`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxGetDevice_v2(
    device: *mut sys::CUdevice,
    ctx: sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCtxGetDevice_v2, device, ctx) }
}

/// The C function `cuCtxGetExecAffinity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxGetExecAffinity(
    pExecAffinity: *mut sys::CUexecAffinityParam,
    type_: sys::CUexecAffinityType,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCtxGetExecAffinity, pExecAffinity, type_) }
}

/// The C function `cuCtxGetFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxGetFlags(flags: *mut c_uint) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxGetFlags, flags) }
}

/// The C function `cuCtxGetId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxGetId(
    ctx: sys::CUcontext,
    ctxId: *mut c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCtxGetId, ctx, ctxId) }
}

/// The C function `cuCtxGetLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxGetLimit(
    pvalue: *mut usize,
    limit: sys::CUlimit,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCtxGetLimit, pvalue, limit) }
}

/// The C function `cuCtxGetStreamPriorityRange`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxGetStreamPriorityRange(
    leastPriority: *mut c_int,
    greatestPriority: *mut c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cuCtxGetStreamPriorityRange,
            leastPriority,
            greatestPriority,
        )
    }
}

/// The C function `cuCtxPopCurrent_v2`, also called `cuCtxPopCurrent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxPopCurrent_v2(
    pctx: *mut sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxPopCurrent_v2, pctx) }
}

/// The C function `cuCtxPushCurrent_v2`, also called `cuCtxPushCurrent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxPushCurrent_v2(
    ctx: sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxPushCurrent_v2, ctx) }
}

/// The C function `cuCtxRecordEvent`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxRecordEvent(
    hCtx: sys::CUcontext,
    hEvent: sys::CUevent,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCtxRecordEvent, hCtx, hEvent) }
}

/// The C function `cuCtxResetPersistingL2Cache`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxResetPersistingL2Cache() -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuCtxResetPersistingL2Cache) }
}

/// The C function `cuCtxSetCacheConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxSetCacheConfig(
    config: sys::CUfunc_cache,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxSetCacheConfig, config) }
}

/// The C function `cuCtxSetCurrent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxSetCurrent(
    ctx: sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxSetCurrent, ctx) }
}

/// The C function `cuCtxSetFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxSetFlags(flags: c_uint) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxSetFlags, flags) }
}

/// The C function `cuCtxSetLimit`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxSetLimit(
    limit: sys::CUlimit,
    value: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCtxSetLimit, limit, value) }
}

/// The C function `cuCtxSynchronize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxSynchronize() -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuCtxSynchronize) }
}

/// The C function `cuCtxSynchronize_v2`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxSynchronize_v2(
    ctx: sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCtxSynchronize_v2, ctx) }
}

/// The C function `cuCtxWaitEvent`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
#[inline]
pub unsafe fn cuCtxWaitEvent(
    hCtx: sys::CUcontext,
    hEvent: sys::CUevent,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCtxWaitEvent, hCtx, hEvent) }
}
