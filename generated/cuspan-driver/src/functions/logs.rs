// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=15e7402c0380b0640527dc4e06874af79b971fccffd16065b7c027e48924f346
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "logs".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuLogsCurrent`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html).
#[inline]
pub unsafe fn cuLogsCurrent(
    iterator_out: *mut sys::CUlogIterator,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuLogsCurrent, iterator_out, flags) }
}

/// The C function `cuLogsDumpToFile`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html).
#[inline]
pub unsafe fn cuLogsDumpToFile(
    iterator: *mut sys::CUlogIterator,
    pathToFile: *const c_char,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuLogsDumpToFile, iterator, pathToFile, flags) }
}

/// The C function `cuLogsDumpToMemory`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html).
#[inline]
pub unsafe fn cuLogsDumpToMemory(
    iterator: *mut sys::CUlogIterator,
    buffer: *mut c_char,
    size: *mut usize,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuLogsDumpToMemory, iterator, buffer, size, flags) }
}

/// The C function `cuLogsRegisterCallback`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html).
#[inline]
pub unsafe fn cuLogsRegisterCallback(
    callbackFunc: sys::CUlogsCallback,
    userData: *mut c_void,
    callback_out: *mut sys::CUlogsCallbackHandle,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuLogsRegisterCallback,
            callbackFunc,
            userData,
            callback_out,
        )
    }
}

/// The C function `cuLogsUnregisterCallback`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__LOGS.html).
#[inline]
pub unsafe fn cuLogsUnregisterCallback(
    callback: sys::CUlogsCallbackHandle,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuLogsUnregisterCallback, callback) }
}
