// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=cf179b3841c1352a6abcfb8ec24a7abaa02c9b7bcd166c7d4efaf08a6c48a979
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "checkpoint".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_int;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuCheckpointOperationComplete`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[inline]
pub unsafe fn cuCheckpointOperationComplete(
    handle: sys::CUcheckpointOperationHandle,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuCheckpointOperationComplete, handle) }
}

/// The C function `cuCheckpointProcessCheckpoint`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[inline]
pub unsafe fn cuCheckpointProcessCheckpoint(
    pid: c_int,
    args: *mut sys::CUcheckpointCheckpointArgs,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCheckpointProcessCheckpoint, pid, args) }
}

/// The C function `cuCheckpointProcessGetRestoreThreadId`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[inline]
pub unsafe fn cuCheckpointProcessGetRestoreThreadId(
    pid: c_int,
    tid: *mut c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCheckpointProcessGetRestoreThreadId, pid, tid) }
}

/// The C function `cuCheckpointProcessGetState`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[inline]
pub unsafe fn cuCheckpointProcessGetState(
    pid: c_int,
    state: *mut sys::CUprocessState,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCheckpointProcessGetState, pid, state) }
}

/// The C function `cuCheckpointProcessLock`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[inline]
pub unsafe fn cuCheckpointProcessLock(
    pid: c_int,
    args: *mut sys::CUcheckpointLockArgs,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCheckpointProcessLock, pid, args) }
}

/// The C function `cuCheckpointProcessRestore`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[inline]
pub unsafe fn cuCheckpointProcessRestore(
    pid: c_int,
    args: *mut sys::CUcheckpointRestoreArgs,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCheckpointProcessRestore, pid, args) }
}

/// The C function `cuCheckpointProcessUnlock`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CHECKPOINT.html).
#[inline]
pub unsafe fn cuCheckpointProcessUnlock(
    pid: c_int,
    args: *mut sys::CUcheckpointUnlockArgs,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuCheckpointProcessUnlock, pid, args) }
}
