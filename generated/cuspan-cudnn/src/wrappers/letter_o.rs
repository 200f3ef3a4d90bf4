// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c5284ec434d75f573fa99e30c27fdb08e252348fb7123b4b36cdb81c02488293
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter o".

use core::ffi::c_void;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Queues an element-by-element operation on two scaled tensors, and adds `beta * c` to the result, which goes to `c`. Dimensions of `b` that have size 1 are broadcast.
///
/// Calls `cudnnOpTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `op_tensor_desc`, `a_desc`, `b_desc` and `c_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha1`, `alpha2` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `a`, `b` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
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
    let _inside = call::delay_exit(&crate::symbols::cudnnOpTensor)?;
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
