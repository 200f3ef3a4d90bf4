// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ec62bd7d9d962a339fb42455a0842bc40abc4acfa0f413a265770b865f7069ca
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "execution context".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint, c_ulonglong};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaDevResourceGenerateDesc`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaDevResourceGenerateDesc(
    phDesc: *mut sys::cudaDevResourceDesc_t,
    resources: *mut sys::cudaDevResource,
    nbResources: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaDevResourceGenerateDesc,
            phDesc,
            resources,
            nbResources,
        )
    }
}

/// The C function `cudaDevSmResourceSplit`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaDevSmResourceSplit(
    result: *mut sys::cudaDevResource,
    nbGroups: c_uint,
    input: *const sys::cudaDevResource,
    remainder: *mut sys::cudaDevResource,
    flags: c_uint,
    groupParams: *mut sys::cudaDevSmResourceGroupParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaDevSmResourceSplit,
            result,
            nbGroups,
            input,
            remainder,
            flags,
            groupParams,
        )
    }
}

/// The C function `cudaDevSmResourceSplitByCount`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaDevSmResourceSplitByCount(
    result: *mut sys::cudaDevResource,
    nbGroups: *mut c_uint,
    input: *const sys::cudaDevResource,
    remaining: *mut sys::cudaDevResource,
    flags: c_uint,
    minCount: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaDevSmResourceSplitByCount,
            result,
            nbGroups,
            input,
            remaining,
            flags,
            minCount,
        )
    }
}

/// The C function `cudaDeviceGetDevResource`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaDeviceGetDevResource(
    device: c_int,
    resource: *mut sys::cudaDevResource,
    type_: sys::cudaDevResourceType,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaDeviceGetDevResource, device, resource, type_) }
}

/// The C function `cudaDeviceGetExecutionCtx`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaDeviceGetExecutionCtx(
    ctx: *mut sys::cudaExecutionContext_t,
    device: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaDeviceGetExecutionCtx, ctx, device) }
}

/// The C function `cudaExecutionCtxDestroy`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaExecutionCtxDestroy(
    ctx: sys::cudaExecutionContext_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaExecutionCtxDestroy, ctx) }
}

/// The C function `cudaExecutionCtxGetDevResource`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaExecutionCtxGetDevResource(
    ctx: sys::cudaExecutionContext_t,
    resource: *mut sys::cudaDevResource,
    type_: sys::cudaDevResourceType,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaExecutionCtxGetDevResource, ctx, resource, type_)
    }
}

/// The C function `cudaExecutionCtxGetDevice`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaExecutionCtxGetDevice(
    device: *mut c_int,
    ctx: sys::cudaExecutionContext_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaExecutionCtxGetDevice, device, ctx) }
}

/// The C function `cudaExecutionCtxGetId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaExecutionCtxGetId(
    ctx: sys::cudaExecutionContext_t,
    ctxId: *mut c_ulonglong,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaExecutionCtxGetId, ctx, ctxId) }
}

/// The C function `cudaExecutionCtxRecordEvent`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaExecutionCtxRecordEvent(
    ctx: sys::cudaExecutionContext_t,
    event: sys::cudaEvent_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaExecutionCtxRecordEvent, ctx, event) }
}

/// The C function `cudaExecutionCtxStreamCreate`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaExecutionCtxStreamCreate(
    phStream: *mut sys::cudaStream_t,
    ctx: sys::cudaExecutionContext_t,
    flags: c_uint,
    priority: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaExecutionCtxStreamCreate,
            phStream,
            ctx,
            flags,
            priority,
        )
    }
}

/// The C function `cudaExecutionCtxSynchronize`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaExecutionCtxSynchronize(
    ctx: sys::cudaExecutionContext_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaExecutionCtxSynchronize, ctx) }
}

/// The C function `cudaExecutionCtxWaitEvent`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaExecutionCtxWaitEvent(
    ctx: sys::cudaExecutionContext_t,
    event: sys::cudaEvent_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaExecutionCtxWaitEvent, ctx, event) }
}

/// The C function `cudaGreenCtxCreate`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaGreenCtxCreate(
    phCtx: *mut sys::cudaExecutionContext_t,
    desc: sys::cudaDevResourceDesc_t,
    device: c_int,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cudaGreenCtxCreate, phCtx, desc, device, flags) }
}

/// The C function `cudaStreamGetDevResource`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[inline]
pub unsafe fn cudaStreamGetDevResource(
    hStream: sys::cudaStream_t,
    resource: *mut sys::cudaDevResource,
    type_: sys::cudaDevResourceType,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaStreamGetDevResource, hStream, resource, type_)
    }
}
