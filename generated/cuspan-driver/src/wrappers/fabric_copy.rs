// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=311ee47bba5de1d5e673be7d48aeaddefd3ff9f0103e990882a035b0dd92d01f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "fabric copy".

use core::ffi::c_ulonglong;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cuFabricCpyBatchAsync`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__FABRIC__COPY.html).
///
/// # Safety
///
/// - `op_list` must hold only pointers, addresses and handles that are valid, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFabricCpyBatchAsync"))]
#[inline]
pub unsafe fn fabric_cpy_batch_async(
    op_list: &[sys::CUDA_FABRIC_COPY_BATCH_OP],
    flags: c_ulonglong,
    stream: sys::CUstream,
) -> Result<(), Error> {
    let num_ops = op_list.len();
    check(
        "cuFabricCpyBatchAsync",
        unsafe {
            sys::cuFabricCpyBatchAsync(
                num_ops,
                call::slice_ptr(op_list).cast_mut(),
                flags,
                stream,
            )
        },
    )
}
