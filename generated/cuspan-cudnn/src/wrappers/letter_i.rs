// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=46966af5a800f2e5ecdf3a2f0a5568d51da2e51ed8659632cd2a75a36c95afc9
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter i".

use core::ffi::c_void;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudnnIm2Col`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w_desc` must be a live handle, or a special value that the reference allows.
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
/// - `col_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cudnnIm2Col",
        unsafe { sys::cudnnIm2Col(handle, x_desc, x, w_desc, conv_desc, col_buffer) },
    )
}

/// Calls `cudnnInitTransformDest`, and returns `destSizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `transform_desc` must be a live handle, or a special value that the reference allows.
/// - `src_desc` must be a live handle, or a special value that the reference allows.
/// - `dest_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnInitTransformDest"))]
#[inline]
pub unsafe fn init_transform_dest(
    transform_desc: sys::cudnnTensorTransformDescriptor_t,
    src_desc: sys::cudnnTensorDescriptor_t,
    dest_desc: sys::cudnnTensorDescriptor_t,
) -> Result<usize, Error> {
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
