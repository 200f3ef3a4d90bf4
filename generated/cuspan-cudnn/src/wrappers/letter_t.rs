// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f6b52980f7832f1e460002e9d8e94d3fc10ee245891bef21e75ccf040e79d13f
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter t".

use core::ffi::c_void;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Queues a scaled copy of a filter into another layout, with the padding and folding that a descriptor gives.
///
/// Calls `cudnnTransformFilter`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `trans_desc`, `src_desc` and `dest_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `src_data` and `dest_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - The source and the destination must not overlap.
#[doc(alias("cudnnTransformFilter"))]
#[inline]
pub unsafe fn transform_filter(
    handle: sys::cudnnHandle_t,
    trans_desc: sys::cudnnTensorTransformDescriptor_t,
    alpha: *const c_void,
    src_desc: sys::cudnnFilterDescriptor_t,
    src_data: *const c_void,
    beta: *const c_void,
    dest_desc: sys::cudnnFilterDescriptor_t,
    dest_data: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnTransformFilter)?;
    check(
        "cudnnTransformFilter",
        unsafe {
            sys::cudnnTransformFilter(
                handle,
                trans_desc,
                alpha,
                src_desc,
                src_data,
                beta,
                dest_desc,
                dest_data,
            )
        },
    )
}

/// Queues a scaled copy between tensors of one shape but different strides: `y = alpha * x + beta * y`.
///
/// Calls `cudnnTransformTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - The source and the destination must not overlap.
#[doc(alias("cudnnTransformTensor"))]
#[inline]
pub unsafe fn transform_tensor(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnTransformTensor)?;
    check(
        "cudnnTransformTensor",
        unsafe { sys::cudnnTransformTensor(handle, alpha, x_desc, x, beta, y_desc, y) },
    )
}

/// Queues a scaled copy of a tensor into another layout, with the padding and folding that a descriptor gives.
///
/// Calls `cudnnTransformTensorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `trans_desc`, `src_desc` and `dest_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `src_data` and `dest_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - The source and the destination must not overlap.
#[doc(alias("cudnnTransformTensorEx"))]
#[inline]
pub unsafe fn transform_tensor_ex(
    handle: sys::cudnnHandle_t,
    trans_desc: sys::cudnnTensorTransformDescriptor_t,
    alpha: *const c_void,
    src_desc: sys::cudnnTensorDescriptor_t,
    src_data: *const c_void,
    beta: *const c_void,
    dest_desc: sys::cudnnTensorDescriptor_t,
    dest_data: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnTransformTensorEx)?;
    check(
        "cudnnTransformTensorEx",
        unsafe {
            sys::cudnnTransformTensorEx(
                handle,
                trans_desc,
                alpha,
                src_desc,
                src_data,
                beta,
                dest_desc,
                dest_data,
            )
        },
    )
}
