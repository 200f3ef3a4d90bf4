// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ebd4d9b3acb1a5c00935f7a2f0618c03ae5ac4d2f53561709f846e70fae31585
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "execution".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaFuncGetAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaFuncGetAttributes(
    attr: *mut sys::cudaFuncAttributes,
    func: *const c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaFuncGetAttributes, attr, func) }
}

/// The C function `cudaFuncGetName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaFuncGetName(
    name: *mut *const c_char,
    func: *const c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaFuncGetName, name, func) }
}

/// The C function `cudaFuncGetParamCount`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaFuncGetParamCount(
    func: *const c_void,
    paramCount: *mut usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaFuncGetParamCount, func, paramCount) }
}

/// The C function `cudaFuncGetParamInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaFuncGetParamInfo(
    func: *const c_void,
    paramIndex: usize,
    paramOffset: *mut usize,
    paramSize: *mut usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaFuncGetParamInfo,
            func,
            paramIndex,
            paramOffset,
            paramSize,
        )
    }
}

/// The C function `cudaFuncSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaFuncSetAttribute(
    func: *const c_void,
    attr: sys::cudaFuncAttribute,
    value: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaFuncSetAttribute, func, attr, value) }
}

/// The C function `cudaFuncSetCacheConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaFuncSetCacheConfig(
    func: *const c_void,
    cacheConfig: sys::cudaFuncCache,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaFuncSetCacheConfig, func, cacheConfig) }
}

/// The C function `cudaLaunchCooperativeKernel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaLaunchCooperativeKernel(
    func: *const c_void,
    gridDim: sys::dim3,
    blockDim: sys::dim3,
    args: *mut *mut c_void,
    sharedMem: usize,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaLaunchCooperativeKernel,
            func,
            gridDim,
            blockDim,
            args,
            sharedMem,
            stream,
        )
    }
}

/// The C function `cudaLaunchCooperativeKernelMultiDevice`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaLaunchCooperativeKernelMultiDevice(
    launchParamsList: *mut sys::cudaLaunchParams,
    numDevices: c_uint,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaLaunchCooperativeKernelMultiDevice,
            launchParamsList,
            numDevices,
            flags,
        )
    }
}

/// The C function `cudaLaunchHostFunc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaLaunchHostFunc(
    stream: sys::cudaStream_t,
    fn_: sys::cudaHostFn_t,
    userData: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaLaunchHostFunc, stream, fn_, userData) }
}

/// The C function `cudaLaunchHostFunc_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaLaunchHostFunc_v2(
    stream: sys::cudaStream_t,
    fn_: sys::cudaHostFn_t,
    userData: *mut c_void,
    syncMode: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cudaLaunchHostFunc_v2, stream, fn_, userData, syncMode)
    }
}

/// The C function `cudaLaunchKernel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaLaunchKernel(
    func: *const c_void,
    gridDim: sys::dim3,
    blockDim: sys::dim3,
    args: *mut *mut c_void,
    sharedMem: usize,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaLaunchKernel,
            func,
            gridDim,
            blockDim,
            args,
            sharedMem,
            stream,
        )
    }
}

/// The C function `cudaLaunchKernelExC`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaLaunchKernelExC(
    config: *const sys::cudaLaunchConfig_t,
    func: *const c_void,
    args: *mut *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaLaunchKernelExC, config, func, args) }
}

/// The C function `cudaSetDoubleForDevice`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaSetDoubleForDevice(
    d: *mut f64,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaSetDoubleForDevice, d) }
}

/// The C function `cudaSetDoubleForHost`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[inline]
pub unsafe fn cudaSetDoubleForHost(
    d: *mut f64,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaSetDoubleForHost, d) }
}
