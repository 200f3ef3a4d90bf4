// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4c12920bb710473a52a022d65621cb5e0063fb564f3bcd87abf078f14e74de03
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "context".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Makes a library handle for the current device. That is slow, so keep one for each device and thread. Free what it makes with `cudnnDestroy`.
///
/// The C function `cudnnCreate`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreate(
    handle: *mut sys::cudnnHandle_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreate, handle) }
}

/// Frees a library handle, and waits for all work on the device to finish.
///
/// The C function `cudnnDestroy`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroy(
    handle: sys::cudnnHandle_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroy, handle) }
}

/// Returns the stream on which a handle queues its work.
///
/// The C function `cudnnGetStream`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetStream(
    handle: sys::cudnnHandle_t,
    streamId: *mut sys::cudaStream_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetStream, handle, streamId) }
}

/// Chooses the stream on which a handle queues its work from now on. At first that is the default stream.
///
/// The C function `cudnnSetStream`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetStream(
    handle: sys::cudnnHandle_t,
    streamId: sys::cudaStream_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnSetStream, handle, streamId) }
}

/// Returns the severities, user pointer and function with which cuDNN now logs.
///
/// The C function `cudnnGetCallback`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetCallback(
    mask: *mut c_uint,
    udata: *mut *mut c_void,
    fptr: *mut sys::cudnnCallback_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudnnGetCallback, mask, udata, fptr) }
}

/// Has cuDNN pass its log messages of the chosen severities to a function of yours. A null function restores the built-in log.
///
/// The C function `cudnnSetCallback`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetCallback(
    mask: c_uint,
    udata: *mut c_void,
    fptr: sys::cudnnCallback_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudnnSetCallback, mask, udata, fptr) }
}

/// Returns one part of cuDNN's version: the major, minor or patch number.
///
/// The C function `cudnnGetProperty`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetProperty(
    type_: sys::libraryPropertyType,
    value: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetProperty, type_, value) }
}

/// Returns the CUDA runtime version with which cuDNN was built, as `major * 1000 + minor * 10`.
///
/// The C function `cudnnGetCudartVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetCudartVersion() -> Result<usize, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnGetCudartVersion) }
}

/// Returns the newest compute capability that this cuDNN knows, such as 900 for 9.0.
///
/// The C function `cudnnGetMaxDeviceVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetMaxDeviceVersion() -> Result<usize, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnGetMaxDeviceVersion) }
}

/// Returns cuDNN's version as one number, such as 90100 for 9.1.0.
///
/// The C function `cudnnGetVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetVersion() -> Result<usize, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnGetVersion) }
}

/// Checks that cuDNN's RNN and attention library has the same version as the parts that it depends on.
///
/// The C function `cudnnAdvVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnAdvVersionCheck() -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnAdvVersionCheck) }
}

/// Checks that cuDNN's convolution library has the same version as the parts that it depends on.
///
/// The C function `cudnnCnnVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCnnVersionCheck() -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnCnnVersionCheck) }
}

/// Checks that cuDNN's graph library has the same version as the parts that it depends on.
///
/// The C function `cudnnGraphVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGraphVersionCheck() -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnGraphVersionCheck) }
}

/// Checks that cuDNN's basic operations library has the same version as the parts that it depends on.
///
/// The C function `cudnnOpsVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnOpsVersionCheck() -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnOpsVersionCheck) }
}

/// Checks that cuDNN's causal convolution library has the same version as the parts that it depends on.
///
/// The C function `cudnnSubquadraticOpsVersionCheck`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnSubquadraticOpsVersionCheck() -> Result<
    sys::cudnnStatus_t,
    Unavailable,
> {
    unsafe { Symbol::call0(&symbols::cudnnSubquadraticOpsVersionCheck) }
}

/// Returns the name of a status as text.
///
/// The C function `cudnnGetErrorString`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetErrorString(
    status: sys::cudnnStatus_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnGetErrorString, status) }
}

/// Returns the message of this thread's latest cuDNN error, which tells more than its status does.
///
/// The C function `cudnnGetLastErrorString`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetLastErrorString(
    message: *mut c_char,
    max_size: usize,
) -> Result<(), Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetLastErrorString, message, max_size) }
}

/// Tells whether a batch normalisation kernel in the persistent mode met a numeric overflow. `mode` chooses whether to wait for the handle's stream.
///
/// The C function `cudnnQueryRuntimeError`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnQueryRuntimeError(
    handle: sys::cudnnHandle_t,
    rstatus: *mut sys::cudnnStatus_t,
    mode: sys::cudnnErrQueryMode_t,
    tag: *mut sys::cudnnRuntimeTag_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cudnnQueryRuntimeError, handle, rstatus, mode, tag)
    }
}
