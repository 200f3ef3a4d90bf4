// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6906988a6dae20b2dd66016643247504db4a0784e0f34e8d1154a7f92042aee3
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter l".

use core::ffi::{c_int, c_void};
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudnnLRNCrossChannelBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `norm_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dy_desc` must be a live handle, or a special value that the reference allows.
/// - `dy` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dx_desc` must be a live handle, or a special value that the reference allows.
/// - `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnLRNCrossChannelBackward"))]
#[inline]
pub unsafe fn lrn_cross_channel_backward(
    handle: sys::cudnnHandle_t,
    norm_desc: sys::cudnnLRNDescriptor_t,
    lrn_mode: sys::cudnnLRNMode_t,
    alpha: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudnnLRNCrossChannelBackward",
        unsafe {
            sys::cudnnLRNCrossChannelBackward(
                handle,
                norm_desc,
                lrn_mode,
                alpha,
                y_desc,
                y,
                dy_desc,
                dy,
                x_desc,
                x,
                beta,
                dx_desc,
                dx,
            )
        },
    )
}

/// Calls `cudnnLRNCrossChannelForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `norm_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnLRNCrossChannelForward"))]
#[inline]
pub unsafe fn lrn_cross_channel_forward(
    handle: sys::cudnnHandle_t,
    norm_desc: sys::cudnnLRNDescriptor_t,
    lrn_mode: sys::cudnnLRNMode_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudnnLRNCrossChannelForward",
        unsafe {
            sys::cudnnLRNCrossChannelForward(
                handle,
                norm_desc,
                lrn_mode,
                alpha,
                x_desc,
                x,
                beta,
                y_desc,
                y,
            )
        },
    )
}

/// Calls `cudnnLongFFTCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `dy` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dweight` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnLongFFTCausalConv1dBackward"))]
#[inline]
pub unsafe fn long_fft_causal_conv_1d_backward(
    stream: sys::cudaStream_t,
    dy: *const c_void,
    dx: *mut c_void,
    dweight: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    reserve_space: *mut c_void,
    reserve_space_size_in_bytes: usize,
) -> Result<(), Error> {
    check(
        "cudnnLongFFTCausalConv1dBackward",
        unsafe {
            sys::cudnnLongFFTCausalConv1dBackward(
                stream,
                dy,
                dx,
                dweight,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
                workspace,
                workspace_size_in_bytes,
                reserve_space,
                reserve_space_size_in_bytes,
            )
        },
    )
}

/// Calls `cudnnLongFFTCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `weight` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnLongFFTCausalConv1dForward"))]
#[inline]
pub unsafe fn long_fft_causal_conv_1d_forward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    y: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    reserve_space: *mut c_void,
    reserve_space_size_in_bytes: usize,
) -> Result<(), Error> {
    check(
        "cudnnLongFFTCausalConv1dForward",
        unsafe {
            sys::cudnnLongFFTCausalConv1dForward(
                stream,
                x,
                weight,
                y,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
                workspace,
                workspace_size_in_bytes,
                reserve_space,
                reserve_space_size_in_bytes,
            )
        },
    )
}

/// Calls `cudnnLongFFTCausalConv1dGetBufferSizes`, and returns `workspaceSizeInBytes` and `reserveSpaceSizeInBytes`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnLongFFTCausalConv1dGetBufferSizes"))]
#[inline]
pub fn long_fft_causal_conv_1d_get_buffer_sizes(
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
) -> Result<(usize, usize), Error> {
    let mut workspace_size_in_bytes = 0;
    let mut reserve_space_size_in_bytes = 0;
    check_for(
        "cudnnLongFFTCausalConv1dGetBufferSizes",
        unsafe {
            sys::cudnnLongFFTCausalConv1dGetBufferSizes(
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
                &raw mut workspace_size_in_bytes,
                &raw mut reserve_space_size_in_bytes,
            )
        },
        (workspace_size_in_bytes, reserve_space_size_in_bytes),
    )
}
