// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b7c8a2cd597d019b9c547e8d597ef3e9fac56f39a5bdc3975fa0a17283420537
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "exec".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuFuncGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuFuncGetAttribute(
    pi: *mut c_int,
    attrib: sys::CUfunction_attribute,
    hfunc: sys::CUfunction,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuFuncGetAttribute, pi, attrib, hfunc) }
}

/// The C function `cuFuncGetModule`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuFuncGetModule(
    hmod: *mut sys::CUmodule,
    hfunc: sys::CUfunction,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFuncGetModule, hmod, hfunc) }
}

/// The C function `cuFuncGetName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuFuncGetName(
    name: *mut *const c_char,
    hfunc: sys::CUfunction,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFuncGetName, name, hfunc) }
}

/// The C function `cuFuncGetParamCount`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuFuncGetParamCount(
    func: sys::CUfunction,
    paramCount: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFuncGetParamCount, func, paramCount) }
}

/// The C function `cuFuncGetParamInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuFuncGetParamInfo(
    func: sys::CUfunction,
    paramIndex: usize,
    paramOffset: *mut usize,
    paramSize: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuFuncGetParamInfo,
            func,
            paramIndex,
            paramOffset,
            paramSize,
        )
    }
}

/// The C function `cuFuncIsLoaded`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuFuncIsLoaded(
    state: *mut sys::CUfunctionLoadingState,
    function: sys::CUfunction,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFuncIsLoaded, state, function) }
}

/// The C function `cuFuncLoad`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuFuncLoad(
    function: sys::CUfunction,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFuncLoad, function) }
}

/// The C function `cuFuncSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuFuncSetAttribute(
    hfunc: sys::CUfunction,
    attrib: sys::CUfunction_attribute,
    value: c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuFuncSetAttribute, hfunc, attrib, value) }
}

/// The C function `cuFuncSetCacheConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuFuncSetCacheConfig(
    hfunc: sys::CUfunction,
    config: sys::CUfunc_cache,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFuncSetCacheConfig, hfunc, config) }
}

/// The C function `cuLaunchCooperativeKernel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuLaunchCooperativeKernel(
    f: sys::CUfunction,
    gridDimX: c_uint,
    gridDimY: c_uint,
    gridDimZ: c_uint,
    blockDimX: c_uint,
    blockDimY: c_uint,
    blockDimZ: c_uint,
    sharedMemBytes: c_uint,
    hStream: sys::CUstream,
    kernelParams: *mut *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cuLaunchCooperativeKernel,
            f,
            gridDimX,
            gridDimY,
            gridDimZ,
            blockDimX,
            blockDimY,
            blockDimZ,
            sharedMemBytes,
            hStream,
            kernelParams,
        )
    }
}

/// The C function `cuLaunchHostFunc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuLaunchHostFunc(
    hStream: sys::CUstream,
    fn_: sys::CUhostFn,
    userData: *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuLaunchHostFunc, hStream, fn_, userData) }
}

/// The C function `cuLaunchHostFunc_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuLaunchHostFunc_v2(
    hStream: sys::CUstream,
    fn_: sys::CUhostFn,
    userData: *mut c_void,
    syncMode: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuLaunchHostFunc_v2, hStream, fn_, userData, syncMode)
    }
}

/// The C function `cuLaunchKernel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuLaunchKernel(
    f: sys::CUfunction,
    gridDimX: c_uint,
    gridDimY: c_uint,
    gridDimZ: c_uint,
    blockDimX: c_uint,
    blockDimY: c_uint,
    blockDimZ: c_uint,
    sharedMemBytes: c_uint,
    hStream: sys::CUstream,
    kernelParams: *mut *mut c_void,
    extra: *mut *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cuLaunchKernel,
            f,
            gridDimX,
            gridDimY,
            gridDimZ,
            blockDimX,
            blockDimY,
            blockDimZ,
            sharedMemBytes,
            hStream,
            kernelParams,
            extra,
        )
    }
}

/// The C function `cuLaunchKernelEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
#[inline]
pub unsafe fn cuLaunchKernelEx(
    config: *const sys::CUlaunchConfig,
    f: sys::CUfunction,
    kernelParams: *mut *mut c_void,
    extra: *mut *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuLaunchKernelEx, config, f, kernelParams, extra) }
}
