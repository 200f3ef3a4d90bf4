// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=50fcc8c16690632df99dc2cd2bcb1d6adb4666f356b6ee5a4b8f4d4f465306c7
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "causal convolution".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Queues the gradients of the input, both filters and the skip bias of two gated causal convolutions. `dy` is the gradient of the gated output.
///
/// Calls `cudnnB2BCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weights_proj`, `weights_mixer`, `skip_bias`, `y`, `dy`, `dx`, `dweights_proj`, `dweights_mixer` and `dskip_bias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The gradients of the weights and the bias must have elements of `dw_data_type`, which may be wider than `data_type`.
/// - `x` must be packed as `[batch, dim, 3, seq_len]`, the outputs as `[batch, dim, seq_len]`, the filters as `[dim, 3, kernel_size_proj]` and `[dim, kernel_size_mixer]`, and the bias as `[dim]`. Each gradient has the shape of its tensor, and all are in device memory.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnB2BCausalConv1dBackward"))]
#[inline]
pub unsafe fn b2b_causal_conv_1d_backward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weights_proj: *const c_void,
    weights_mixer: *const c_void,
    skip_bias: *const c_void,
    y: *const c_void,
    dy: *const c_void,
    dx: *mut c_void,
    dweights_proj: *mut c_void,
    dweights_mixer: *mut c_void,
    dskip_bias: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size_proj: c_int,
    kernel_size_mixer: c_int,
    data_type: sys::cudnnDataType_t,
    dw_data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnB2BCausalConv1dBackward)?;
    check(
        "cudnnB2BCausalConv1dBackward",
        unsafe {
            sys::cudnnB2BCausalConv1dBackward(
                stream,
                x,
                weights_proj,
                weights_mixer,
                skip_bias,
                y,
                dy,
                dx,
                dweights_proj,
                dweights_mixer,
                dskip_bias,
                batch,
                dim,
                seq_len,
                kernel_size_proj,
                kernel_size_mixer,
                data_type,
                dw_data_type,
            )
        },
    )
}

/// Queues two causal convolutions with a gate between them, as in a Hyena block. The result is `y_gated`, and `y` is kept for the backward pass.
///
/// Calls `cudnnB2BCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weights_proj`, `weights_mixer`, `skip_bias`, `y` and `y_gated` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - `x` must be packed as `[batch, dim, 3, seq_len]`, the outputs as `[batch, dim, seq_len]`, the filters as `[dim, 3, kernel_size_proj]` and `[dim, kernel_size_mixer]`, and the bias as `[dim]`. Each gradient has the shape of its tensor, and all are in device memory.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnB2BCausalConv1dForward"))]
#[inline]
pub unsafe fn b2b_causal_conv_1d_forward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weights_proj: *const c_void,
    weights_mixer: *const c_void,
    skip_bias: *const c_void,
    y: *mut c_void,
    y_gated: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size_proj: c_int,
    kernel_size_mixer: c_int,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnB2BCausalConv1dForward)?;
    check(
        "cudnnB2BCausalConv1dForward",
        unsafe {
            sys::cudnnB2BCausalConv1dForward(
                stream,
                x,
                weights_proj,
                weights_mixer,
                skip_bias,
                y,
                y_gated,
                batch,
                dim,
                seq_len,
                kernel_size_proj,
                kernel_size_mixer,
                data_type,
            )
        },
    )
}

/// Queues the gradients of a causal convolution's input, weights and bias. It adds to `dweight` and `dbias`, so zero them first.
///
/// Calls `cudnnCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight`, `bias`, `dy`, `dx`, `dweight` and `dbias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The signals and their gradients must be packed as `[batch, dim, seq_len]`, the weights as `[dim, kernel_size]`, and any bias as `[dim]`, all in device memory.
/// - The gradients of the weights and the bias must have elements of `dw_data_type`, which may be wider than `data_type`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnCausalConv1dBackward"))]
#[inline]
pub unsafe fn causal_conv_1d_backward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    bias: *const c_void,
    dy: *const c_void,
    dx: *mut c_void,
    dweight: *mut c_void,
    dbias: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
    dw_data_type: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCausalConv1dBackward)?;
    check(
        "cudnnCausalConv1dBackward",
        unsafe {
            sys::cudnnCausalConv1dBackward(
                stream,
                x,
                weight,
                bias,
                dy,
                dx,
                dweight,
                dbias,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
                dw_data_type,
                activation,
            )
        },
    )
}

/// Queues a convolution of each channel with its own past, then a bias and an optional SiLU. A filter's last weight applies to the current step.
///
/// Calls `cudnnCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight`, `bias` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The signals and their gradients must be packed as `[batch, dim, seq_len]`, the weights as `[dim, kernel_size]`, and any bias as `[dim]`, all in device memory.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnCausalConv1dForward"))]
#[inline]
pub unsafe fn causal_conv_1d_forward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    bias: *const c_void,
    y: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCausalConv1dForward)?;
    check(
        "cudnnCausalConv1dForward",
        unsafe {
            sys::cudnnCausalConv1dForward(
                stream,
                x,
                weight,
                bias,
                y,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
                activation,
            )
        },
    )
}

/// Queues the gradients of a causal convolution on tensors whose last dimension is the channel. It adds to `dweight` and `dbias`, so zero them first.
///
/// Calls `cudnnCausalConv1dNwhBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight`, `bias`, `dy`, `dx`, `dweight` and `dbias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The gradients of the weights and the bias must have elements of `dw_data_type`, which may be wider than `data_type`.
/// - The signals and their gradients must be packed as `[batch, seq_len, dim]`, the weights as `[kernel_size, dim]`, and the bias as `[dim]`, all in device memory.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnCausalConv1dNwhBackward"))]
#[inline]
pub unsafe fn causal_conv_1d_nwh_backward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    bias: *const c_void,
    dy: *const c_void,
    dx: *mut c_void,
    dweight: *mut c_void,
    dbias: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
    dw_data_type: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCausalConv1dNwhBackward)?;
    check(
        "cudnnCausalConv1dNwhBackward",
        unsafe {
            sys::cudnnCausalConv1dNwhBackward(
                stream,
                x,
                weight,
                bias,
                dy,
                dx,
                dweight,
                dbias,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
                dw_data_type,
                activation,
            )
        },
    )
}

/// Queues the same convolution as `cudnnCausalConv1dForward`, on tensors whose last dimension is the channel.
///
/// Calls `cudnnCausalConv1dNwhForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight`, `bias` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The signals and their gradients must be packed as `[batch, seq_len, dim]`, the weights as `[kernel_size, dim]`, and the bias as `[dim]`, all in device memory.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnCausalConv1dNwhForward"))]
#[inline]
pub unsafe fn causal_conv_1d_nwh_forward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    bias: *const c_void,
    y: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCausalConv1dNwhForward)?;
    check(
        "cudnnCausalConv1dNwhForward",
        unsafe {
            sys::cudnnCausalConv1dNwhForward(
                stream,
                x,
                weight,
                bias,
                y,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
                activation,
            )
        },
    )
}

/// Queues the gradients of the input and the weights of `cudnnFFTCausalConv1dForward`.
///
/// Calls `cudnnFFTCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight`, `dy`, `dx` and `dweight` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The signals and their gradients must be packed as `[batch, dim, seq_len]`, the weights as `[dim, kernel_size]`, and any bias as `[dim]`, all in device memory.
/// - Every buffer must be aligned to 16 bytes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnFFTCausalConv1dBackward"))]
#[inline]
pub unsafe fn fft_causal_conv_1d_backward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    dy: *const c_void,
    dx: *mut c_void,
    dweight: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnFFTCausalConv1dBackward)?;
    check(
        "cudnnFFTCausalConv1dBackward",
        unsafe {
            sys::cudnnFFTCausalConv1dBackward(
                stream,
                x,
                weight,
                dy,
                dx,
                dweight,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
            )
        },
    )
}

/// Queues a causal convolution of each channel by FFT, where a filter's first weight applies to the current step. The filter's length is a power of two, from 128 to 16384, that divides `seq_len`.
///
/// Calls `cudnnFFTCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The signals and their gradients must be packed as `[batch, dim, seq_len]`, the weights as `[dim, kernel_size]`, and any bias as `[dim]`, all in device memory.
/// - Every buffer must be aligned to 16 bytes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnFFTCausalConv1dForward"))]
#[inline]
pub unsafe fn fft_causal_conv_1d_forward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    y: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnFFTCausalConv1dForward)?;
    check(
        "cudnnFFTCausalConv1dForward",
        unsafe {
            sys::cudnnFFTCausalConv1dForward(
                stream,
                x,
                weight,
                y,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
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
