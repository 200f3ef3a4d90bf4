// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5f490cc74968b8da02af1c2cfae72695396b7897a5d0cc02c89a47bf9a40aa89
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter l".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Queues the gradient of the input of a local response normalisation across channels.
///
/// Calls `cudnnLRNCrossChannelBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `norm_desc`, `y_desc`, `dy_desc`, `x_desc` and `dx_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `y`, `dy`, `x` and `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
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
    let _inside = call::delay_exit(&crate::symbols::cudnnLRNCrossChannelBackward)?;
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

/// Queues a local response normalisation, which scales each element down by the squares of those in neighbouring channels.
///
/// Calls `cudnnLRNCrossChannelForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `norm_desc`, `x_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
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
    let _inside = call::delay_exit(&crate::symbols::cudnnLRNCrossChannelForward)?;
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

/// Queues the gradients of a long causal convolution's input and weights, from what its forward pass left in the reserve space.
///
/// Calls `cudnnLongFFTCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `dy`, `dx`, `dweight`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The reserve space must be as the earlier passes over the same batch left it.
/// - The signals and their gradients must be packed as `[batch, dim, seq_len]`, the weights as `[dim, kernel_size]`, and any bias as `[dim]`, all in device memory.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - Every buffer must be aligned to 16 bytes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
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
    let _inside = call::delay_exit(&crate::symbols::cudnnLongFFTCausalConv1dBackward)?;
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

/// Queues a causal convolution by FFT with a filter as long as the sequence, whose first weight applies to the current step. That length is a power of two, and at least 4096.
///
/// Calls `cudnnLongFFTCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight`, `y`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The signals and their gradients must be packed as `[batch, dim, seq_len]`, the weights as `[dim, kernel_size]`, and any bias as `[dim]`, all in device memory.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - Every buffer must be aligned to 16 bytes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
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
    let _inside = call::delay_exit(&crate::symbols::cudnnLongFFTCausalConv1dForward)?;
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

/// Returns how many bytes of workspace and of reserve space a long causal convolution by FFT needs.
///
/// Calls `cudnnLongFFTCausalConv1dGetBufferSizes`, and returns `workspaceSizeInBytes` and `reserveSpaceSizeInBytes`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnLongFFTCausalConv1dGetBufferSizes"))]
#[inline]
pub fn long_fft_causal_conv_1d_get_buffer_sizes(
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnLongFFTCausalConv1dGetBufferSizes,
    )?;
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
