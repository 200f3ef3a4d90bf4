// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e827db6bfb8512c52c55c53f470ceb1d57f6196fc498a31b6482350f697df302
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "exec deprecated".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuFuncSetBlockShape`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuFuncSetBlockShape(
    hfunc: sys::CUfunction,
    x: c_int,
    y: c_int,
    z: c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuFuncSetBlockShape, hfunc, x, y, z) }
}

/// The C function `cuFuncSetSharedMemConfig`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuFuncSetSharedMemConfig(
    hfunc: sys::CUfunction,
    config: sys::CUsharedconfig,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFuncSetSharedMemConfig, hfunc, config) }
}

/// The C function `cuFuncSetSharedSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuFuncSetSharedSize(
    hfunc: sys::CUfunction,
    bytes: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFuncSetSharedSize, hfunc, bytes) }
}

/// The C function `cuLaunch`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuLaunch(f: sys::CUfunction) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuLaunch, f) }
}

/// The C function `cuLaunchCooperativeKernelMultiDevice`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuLaunchCooperativeKernelMultiDevice(
    launchParamsList: *mut sys::CUDA_LAUNCH_PARAMS,
    numDevices: c_uint,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuLaunchCooperativeKernelMultiDevice,
            launchParamsList,
            numDevices,
            flags,
        )
    }
}

/// The C function `cuLaunchGrid`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuLaunchGrid(
    f: sys::CUfunction,
    grid_width: c_int,
    grid_height: c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuLaunchGrid, f, grid_width, grid_height) }
}

/// The C function `cuLaunchGridAsync`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuLaunchGridAsync(
    f: sys::CUfunction,
    grid_width: c_int,
    grid_height: c_int,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuLaunchGridAsync, f, grid_width, grid_height, hStream)
    }
}

/// The C function `cuParamSetSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuParamSetSize(
    hfunc: sys::CUfunction,
    numbytes: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuParamSetSize, hfunc, numbytes) }
}

/// The C function `cuParamSetTexRef`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuParamSetTexRef(
    hfunc: sys::CUfunction,
    texunit: c_int,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuParamSetTexRef, hfunc, texunit, hTexRef) }
}

/// The C function `cuParamSetf`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuParamSetf(
    hfunc: sys::CUfunction,
    offset: c_int,
    value: f32,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuParamSetf, hfunc, offset, value) }
}

/// The C function `cuParamSeti`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuParamSeti(
    hfunc: sys::CUfunction,
    offset: c_int,
    value: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuParamSeti, hfunc, offset, value) }
}

/// The C function `cuParamSetv`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html).
#[inline]
pub unsafe fn cuParamSetv(
    hfunc: sys::CUfunction,
    offset: c_int,
    ptr: *mut c_void,
    numbytes: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuParamSetv, hfunc, offset, ptr, numbytes) }
}
