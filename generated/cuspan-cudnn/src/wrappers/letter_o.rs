// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4e1f2b542d25d0dc7304096e22854c33063cf507eb7f6033bdd7026db4a302ca
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter o".

use core::ffi::c_void;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cudnnOpTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `op_tensor_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha1` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `a_desc` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `alpha2` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b_desc` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `c_desc` must be a live handle, or a special value that the reference allows.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnOpTensor"))]
#[inline]
pub unsafe fn op_tensor(
    handle: sys::cudnnHandle_t,
    op_tensor_desc: sys::cudnnOpTensorDescriptor_t,
    alpha1: *const c_void,
    a_desc: sys::cudnnTensorDescriptor_t,
    a: *const c_void,
    alpha2: *const c_void,
    b_desc: sys::cudnnTensorDescriptor_t,
    b: *const c_void,
    beta: *const c_void,
    c_desc: sys::cudnnTensorDescriptor_t,
    c: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudnnOpTensor",
        unsafe {
            sys::cudnnOpTensor(
                handle,
                op_tensor_desc,
                alpha1,
                a_desc,
                a,
                alpha2,
                b_desc,
                b,
                beta,
                c_desc,
                c,
            )
        },
    )
}

/// Calls `cudnnOpsVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnOpsVersionCheck"))]
#[inline]
pub fn ops_version_check() -> Result<(), Error> {
    check("cudnnOpsVersionCheck", unsafe { sys::cudnnOpsVersionCheck() })
}
