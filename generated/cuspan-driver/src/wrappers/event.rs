// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7c5edccdba21cbc9b9a905139714612e4e26e3b8634bccccb2c08b12c82c11d3
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "event".

use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Calls `cuEventCreate`, and returns `phEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
#[doc(alias("cuEventCreate"))]
#[inline]
pub fn event_create(flags: sys::CUevent_flags) -> Result<sys::CUevent, Error> {
    let mut event = sys::CUevent::default();
    check_for(
        "cuEventCreate",
        unsafe { sys::cuEventCreate(&raw mut event, flags.0 as _) },
        event,
    )
}

/// Calls `cuEventDestroy_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
///
/// # Safety
///
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEventDestroy_v2", "cuEventDestroy"))]
#[inline]
pub unsafe fn event_destroy(event: sys::CUevent) -> Result<(), Error> {
    check("cuEventDestroy_v2", unsafe { sys::cuEventDestroy_v2(event) })
}

/// Calls `cuEventElapsedTime`, and returns `pMilliseconds`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
///
/// # Safety
///
/// - `start` must be a live handle, or a special value that the reference allows.
/// - `end` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEventElapsedTime"))]
#[inline]
pub unsafe fn event_elapsed_time(
    start: sys::CUevent,
    end: sys::CUevent,
) -> Result<f32, Error> {
    let mut milliseconds = 0.0;
    check_for(
        "cuEventElapsedTime",
        unsafe { sys::cuEventElapsedTime(&raw mut milliseconds, start, end) },
        milliseconds,
    )
}

/// Calls `cuEventElapsedTime_v2`, and returns `pMilliseconds`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
///
/// # Safety
///
/// - `start` must be a live handle, or a special value that the reference allows.
/// - `end` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEventElapsedTime_v2"))]
#[inline]
pub unsafe fn event_elapsed_time_v2(
    start: sys::CUevent,
    end: sys::CUevent,
) -> Result<f32, Error> {
    let mut milliseconds = 0.0;
    check_for(
        "cuEventElapsedTime_v2",
        unsafe { sys::cuEventElapsedTime_v2(&raw mut milliseconds, start, end) },
        milliseconds,
    )
}

/// Calls `cuEventQuery`. `CUDA_ERROR_NOT_READY` is `Ok(false)`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
///
/// # Safety
///
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEventQuery"))]
#[inline]
pub unsafe fn event_query(event: sys::CUevent) -> Result<bool, Error> {
    error::ready(
        "cuEventQuery",
        sys::CUresult::CUDA_ERROR_NOT_READY,
        unsafe { sys::cuEventQuery(event) },
    )
}

/// Calls `cuEventRecord`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
///
/// # Safety
///
/// - `event` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEventRecord"))]
#[inline]
pub unsafe fn event_record(
    event: sys::CUevent,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check("cuEventRecord", unsafe { sys::cuEventRecord(event, stream) })
}

/// Calls `cuEventRecordWithFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
///
/// # Safety
///
/// - `event` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEventRecordWithFlags"))]
#[inline]
pub unsafe fn event_record_with_flags(
    event: sys::CUevent,
    stream: sys::CUstream,
    flags: sys::CUevent_record_flags,
) -> Result<(), Error> {
    check(
        "cuEventRecordWithFlags",
        unsafe { sys::cuEventRecordWithFlags(event, stream, flags.0 as _) },
    )
}

/// Calls `cuEventSynchronize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EVENT.html).
///
/// # Safety
///
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuEventSynchronize"))]
#[inline]
pub unsafe fn event_synchronize(event: sys::CUevent) -> Result<(), Error> {
    check("cuEventSynchronize", unsafe { sys::cuEventSynchronize(event) })
}
