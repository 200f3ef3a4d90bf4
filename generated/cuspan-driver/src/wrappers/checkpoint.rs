// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8261a7d97f12e58fb9324a8d2a32aff17022b8b0eb523d1b580dad74ca816e4a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "checkpoint".

use core::ffi::c_int;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuCheckpointOperationComplete`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuCheckpointOperationComplete"))]
#[inline]
pub unsafe fn checkpoint_operation_complete(
    handle: sys::CUcheckpointOperationHandle,
) -> Result<(), Error> {
    check(
        "cuCheckpointOperationComplete",
        unsafe { sys::cuCheckpointOperationComplete(handle) },
    )
}

/// Calls `cuCheckpointProcessCheckpoint`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
///
/// # Safety
///
/// - `args` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuCheckpointProcessCheckpoint"))]
#[inline]
pub unsafe fn checkpoint_process_checkpoint(
    pid: c_int,
    args: Option<&sys::CUcheckpointCheckpointArgs>,
) -> Result<(), Error> {
    check(
        "cuCheckpointProcessCheckpoint",
        unsafe {
            sys::cuCheckpointProcessCheckpoint(pid, call::optional_ptr(args).cast_mut())
        },
    )
}

/// Calls `cuCheckpointProcessGetRestoreThreadId`, and returns `tid`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[doc(alias("cuCheckpointProcessGetRestoreThreadId"))]
#[inline]
pub fn checkpoint_process_get_restore_thread_id(pid: c_int) -> Result<c_int, Error> {
    let mut tid = 0;
    check_for(
        "cuCheckpointProcessGetRestoreThreadId",
        unsafe { sys::cuCheckpointProcessGetRestoreThreadId(pid, &raw mut tid) },
        tid,
    )
}

/// Calls `cuCheckpointProcessGetState`, and returns `state`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[doc(alias("cuCheckpointProcessGetState"))]
#[inline]
pub fn checkpoint_process_get_state(pid: c_int) -> Result<sys::CUprocessState, Error> {
    let mut state = sys::CUprocessState::default();
    check_for(
        "cuCheckpointProcessGetState",
        unsafe { sys::cuCheckpointProcessGetState(pid, &raw mut state) },
        state,
    )
}

/// Calls `cuCheckpointProcessLock`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuCheckpointProcessLock"))]
#[inline]
pub unsafe fn checkpoint_process_lock(
    pid: c_int,
    args: Option<&sys::CUcheckpointLockArgs>,
) -> Result<(), Error> {
    check(
        "cuCheckpointProcessLock",
        unsafe { sys::cuCheckpointProcessLock(pid, call::optional_ptr(args).cast_mut()) },
    )
}

/// Calls `cuCheckpointProcessRestore`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
///
/// # Safety
///
/// - `args` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuCheckpointProcessRestore"))]
#[inline]
pub unsafe fn checkpoint_process_restore(
    pid: c_int,
    args: Option<&sys::CUcheckpointRestoreArgs>,
) -> Result<(), Error> {
    check(
        "cuCheckpointProcessRestore",
        unsafe {
            sys::cuCheckpointProcessRestore(pid, call::optional_ptr(args).cast_mut())
        },
    )
}

/// Calls `cuCheckpointProcessUnlock`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuCheckpointProcessUnlock"))]
#[inline]
pub unsafe fn checkpoint_process_unlock(
    pid: c_int,
    args: Option<&sys::CUcheckpointUnlockArgs>,
) -> Result<(), Error> {
    check(
        "cuCheckpointProcessUnlock",
        unsafe {
            sys::cuCheckpointProcessUnlock(pid, call::optional_ptr(args).cast_mut())
        },
    )
}
