// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0ea9f68710c1836160f5d2b7452ac32c2de03e828881c03332f2c6b8ed712fcd
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "context".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Makes a library handle for the current device. That is slow, so keep one for each device and thread. Free what it makes with `destroy`.
///
/// Calls `cudnnCreate`, and returns `handle`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreate"))]
#[inline]
pub fn create() -> Result<sys::cudnnHandle_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreate)?;
    let mut handle = sys::cudnnHandle_t::default();
    let _turn = call::device_wait();
    check_for("cudnnCreate", unsafe { sys::cudnnCreate(&raw mut handle) }, handle)
}

/// Frees a library handle, and waits for all work on the device to finish.
///
/// Calls `cudnnDestroy`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the handle, and it must not be used or freed again. Nor may a descriptor that names it be used.
///
/// Without `unsafe`: dropping an `owned::Handle`.
#[doc(alias("cudnnDestroy"))]
#[inline]
pub unsafe fn destroy(handle: sys::cudnnHandle_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroy)?;
    let _turn = call::device_wait();
    check("cudnnDestroy", unsafe { sys::cudnnDestroy(handle) })
}

/// Returns the stream on which a handle queues its work.
///
/// Calls `cudnnGetStream`, and returns `streamId`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::raw_stream`.
#[doc(alias("cudnnGetStream"))]
#[inline]
pub unsafe fn get_stream(
    handle: sys::cudnnHandle_t,
) -> Result<sys::cudaStream_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetStream)?;
    let mut stream_id = sys::cudaStream_t::default();
    check_for(
        "cudnnGetStream",
        unsafe { sys::cudnnGetStream(handle, &raw mut stream_id) },
        stream_id,
    )
}

/// Chooses the stream on which a handle queues its work from now on. At first that is the default stream.
///
/// Calls `cudnnSetStream`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle` and `stream_id` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call. The stream must be of the handle's device, and stay alive until the handle is freed or given another.
#[doc(alias("cudnnSetStream"))]
#[inline]
pub unsafe fn set_stream(
    handle: sys::cudnnHandle_t,
    stream_id: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetStream)?;
    check("cudnnSetStream", unsafe { sys::cudnnSetStream(handle, stream_id) })
}

/// Returns the severities, user pointer and function with which cuDNN now logs.
///
/// Calls `cudnnGetCallback`, and returns `mask`, `udata` and `fptr`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetCallback"))]
#[inline]
pub fn get_callback() -> Result<(c_uint, *mut c_void, sys::cudnnCallback_t), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCallback)?;
    let mut mask = 0;
    let mut udata = ptr::null_mut();
    let mut fptr = None;
    check_for(
        "cudnnGetCallback",
        unsafe { sys::cudnnGetCallback(&raw mut mask, &raw mut udata, &raw mut fptr) },
        (mask, udata, fptr),
    )
}

/// Has cuDNN pass its log messages of the chosen severities to a function of yours. A null function restores the built-in log.
///
/// Calls `cudnnSetCallback`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `udata` is used after the call returns, and must stay valid until the library is done with it.
/// - `fptr` must be sound to call, from any thread, for as long as the library keeps it.
/// - It changes the logger of the whole process, so no other thread may be in cuDNN during the call.
#[doc(alias("cudnnSetCallback"))]
#[inline]
pub unsafe fn set_callback(
    mask: c_uint,
    udata: *mut c_void,
    fptr: sys::cudnnCallback_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetCallback)?;
    check("cudnnSetCallback", unsafe { sys::cudnnSetCallback(mask, udata, fptr) })
}

/// Returns one part of cuDNN's version: the major, minor or patch number.
///
/// Calls `cudnnGetProperty`, and returns `value`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetProperty"))]
#[inline]
pub fn get_property(type_: sys::libraryPropertyType) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetProperty)?;
    let mut value = 0;
    check_for(
        "cudnnGetProperty",
        unsafe { sys::cudnnGetProperty(type_, &raw mut value) },
        value,
    )
}

/// Returns the CUDA runtime version with which cuDNN was built, as `major * 1000 + minor * 10`.
///
/// Calls `cudnnGetCudartVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetCudartVersion"))]
#[inline]
pub fn get_cudart_version() -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCudartVersion)?;
    let answer = unsafe { sys::cudnnGetCudartVersion() }?;
    Ok(answer)
}

/// Returns the newest compute capability that this cuDNN knows, such as 900 for 9.0.
///
/// Calls `cudnnGetMaxDeviceVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetMaxDeviceVersion"))]
#[inline]
pub fn get_max_device_version() -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetMaxDeviceVersion)?;
    let answer = unsafe { sys::cudnnGetMaxDeviceVersion() }?;
    Ok(answer)
}

/// Returns cuDNN's version as one number, such as 90100 for 9.1.0.
///
/// Calls `cudnnGetVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetVersion"))]
#[inline]
pub fn get_version() -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetVersion)?;
    let answer = unsafe { sys::cudnnGetVersion() }?;
    Ok(answer)
}

/// Checks that cuDNN's RNN and attention library has the same version as the parts that it depends on.
///
/// Calls `cudnnAdvVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnAdvVersionCheck"))]
#[inline]
pub fn adv_version_check() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnAdvVersionCheck)?;
    check("cudnnAdvVersionCheck", unsafe { sys::cudnnAdvVersionCheck() })
}

/// Checks that cuDNN's convolution library has the same version as the parts that it depends on.
///
/// Calls `cudnnCnnVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCnnVersionCheck"))]
#[inline]
pub fn cnn_version_check() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCnnVersionCheck)?;
    check("cudnnCnnVersionCheck", unsafe { sys::cudnnCnnVersionCheck() })
}

/// Checks that cuDNN's graph library has the same version as the parts that it depends on.
///
/// Calls `cudnnGraphVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGraphVersionCheck"))]
#[inline]
pub fn graph_version_check() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGraphVersionCheck)?;
    check("cudnnGraphVersionCheck", unsafe { sys::cudnnGraphVersionCheck() })
}

/// Checks that cuDNN's basic operations library has the same version as the parts that it depends on.
///
/// Calls `cudnnOpsVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnOpsVersionCheck"))]
#[inline]
pub fn ops_version_check() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnOpsVersionCheck)?;
    check("cudnnOpsVersionCheck", unsafe { sys::cudnnOpsVersionCheck() })
}

/// Checks that cuDNN's causal convolution library has the same version as the parts that it depends on.
///
/// Calls `cudnnSubquadraticOpsVersionCheck`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnSubquadraticOpsVersionCheck"))]
#[inline]
pub fn subquadratic_ops_version_check() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSubquadraticOpsVersionCheck)?;
    check(
        "cudnnSubquadraticOpsVersionCheck",
        unsafe { sys::cudnnSubquadraticOpsVersionCheck() },
    )
}

/// Returns the name of a status as text.
///
/// Calls `cudnnGetErrorString`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetErrorString"))]
#[inline]
pub fn get_error_string(status_: sys::cudnnStatus_t) -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetErrorString)?;
    let answer = unsafe { sys::cudnnGetErrorString(status_) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}

/// Returns the message of this thread's latest cuDNN error, which tells more than its status does.
///
/// Calls `cudnnGetLastErrorString`, and returns `message`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetLastErrorString"))]
#[inline]
pub fn get_last_error_string() -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetLastErrorString)?;
    let max_size = 4096;
    let mut message = vec![0u8; 4096 + 1];
    unsafe { sys::cudnnGetLastErrorString(message.as_mut_ptr().cast(), max_size) }?;
    Ok(call::string(message))
}

/// Tells whether a batch normalisation kernel in the persistent mode met a numeric overflow. `mode` chooses whether to wait for the handle's stream.
///
/// Calls `cudnnQueryRuntimeError`, and returns `rstatus`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
#[doc(alias("cudnnQueryRuntimeError"))]
#[inline]
pub unsafe fn query_runtime_error(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnErrQueryMode_t,
) -> Result<sys::cudnnStatus_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnQueryRuntimeError)?;
    let mut rstatus = sys::cudnnStatus_t::default();
    check_for(
        "cudnnQueryRuntimeError",
        unsafe {
            sys::cudnnQueryRuntimeError(handle, &raw mut rstatus, mode, ptr::null_mut())
        },
        rstatus,
    )
}
