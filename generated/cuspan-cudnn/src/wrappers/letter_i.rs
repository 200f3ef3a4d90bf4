// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=50f238339e6d29b42ab5e9667d9bfe56b72dd1eacf644e98168595ada43e1c7e
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter i".

use core::ffi::c_void;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Queues the copying of each patch that a filter would cover into a matrix, so that the convolution becomes a matrix product.
///
/// Calls `cudnnIm2Col`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `w_desc` and `conv_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `col_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - `col_buffer` must have room for a filter's worth of input elements at each output position of each image.
#[doc(alias("cudnnIm2Col"))]
#[inline]
pub unsafe fn im2col(
    handle: sys::cudnnHandle_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    w_desc: sys::cudnnFilterDescriptor_t,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    col_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnIm2Col)?;
    check(
        "cudnnIm2Col",
        unsafe { sys::cudnnIm2Col(handle, x_desc, x, w_desc, conv_desc, col_buffer) },
    )
}

/// Sets `dest_desc` to the tensor that a change of layout would produce, and returns its size in bytes.
///
/// Calls `cudnnInitTransformDest`, and returns `destSizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `transform_desc`, `src_desc` and `dest_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use a descriptor or plan that it fills in during the call.
#[doc(alias("cudnnInitTransformDest"))]
#[inline]
pub unsafe fn init_transform_dest(
    transform_desc: sys::cudnnTensorTransformDescriptor_t,
    src_desc: sys::cudnnTensorDescriptor_t,
    dest_desc: sys::cudnnTensorDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnInitTransformDest)?;
    let mut dest_size_in_bytes = 0;
    check_for(
        "cudnnInitTransformDest",
        unsafe {
            sys::cudnnInitTransformDest(
                transform_desc,
                src_desc,
                dest_desc,
                &raw mut dest_size_in_bytes,
            )
        },
        dest_size_in_bytes,
    )
}
