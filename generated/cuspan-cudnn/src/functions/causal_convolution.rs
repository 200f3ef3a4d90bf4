// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=659eebbe741778c576ab50346e135deb16d24c235dbeb26515fe0edf5813ef1a
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "causal convolution".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues the gradients of the input, both filters and the skip bias of two gated causal convolutions. `dy` is the gradient of the gated output.
///
/// The C function `cudnnB2BCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnB2BCausalConv1dBackward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weightsProj: *const c_void,
    weightsMixer: *const c_void,
    skipBias: *const c_void,
    y: *const c_void,
    dy: *const c_void,
    dx: *mut c_void,
    dweightsProj: *mut c_void,
    dweightsMixer: *mut c_void,
    dskipBias: *mut c_void,
    batch: c_int,
    dim: c_int,
    seqLen: c_int,
    kernelSizeProj: c_int,
    kernelSizeMixer: c_int,
    dataType: sys::cudnnDataType_t,
    dwDataType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cudnnB2BCausalConv1dBackward,
            stream,
            x,
            weightsProj,
            weightsMixer,
            skipBias,
            y,
            dy,
            dx,
            dweightsProj,
            dweightsMixer,
            dskipBias,
            batch,
            dim,
            seqLen,
            kernelSizeProj,
            kernelSizeMixer,
            dataType,
            dwDataType,
        )
    }
}

/// Queues two causal convolutions with a gate between them, as in a Hyena block. The result is `y_gated`, and `y` is kept for the backward pass.
///
/// The C function `cudnnB2BCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnB2BCausalConv1dForward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weightsProj: *const c_void,
    weightsMixer: *const c_void,
    skipBias: *const c_void,
    y: *mut c_void,
    yGated: *mut c_void,
    batch: c_int,
    dim: c_int,
    seqLen: c_int,
    kernelSizeProj: c_int,
    kernelSizeMixer: c_int,
    dataType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnB2BCausalConv1dForward,
            stream,
            x,
            weightsProj,
            weightsMixer,
            skipBias,
            y,
            yGated,
            batch,
            dim,
            seqLen,
            kernelSizeProj,
            kernelSizeMixer,
            dataType,
        )
    }
}

/// Queues the gradients of a causal convolution's input, weights and bias. It adds to `dweight` and `dbias`, so zero them first.
///
/// The C function `cudnnCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnCausalConv1dBackward(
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
    seqLen: c_int,
    kernelSize: c_int,
    dataType: sys::cudnnDataType_t,
    dwDataType: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cudnnCausalConv1dBackward,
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
            seqLen,
            kernelSize,
            dataType,
            dwDataType,
            activation,
        )
    }
}

/// Queues a convolution of each channel with its own past, then a bias and an optional SiLU. A filter's last weight applies to the current step.
///
/// The C function `cudnnCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnCausalConv1dForward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    bias: *const c_void,
    y: *mut c_void,
    batch: c_int,
    dim: c_int,
    seqLen: c_int,
    kernelSize: c_int,
    dataType: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cudnnCausalConv1dForward,
            stream,
            x,
            weight,
            bias,
            y,
            batch,
            dim,
            seqLen,
            kernelSize,
            dataType,
            activation,
        )
    }
}

/// Queues the gradients of a causal convolution on tensors whose last dimension is the channel. It adds to `dweight` and `dbias`, so zero them first.
///
/// The C function `cudnnCausalConv1dNwhBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnCausalConv1dNwhBackward(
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
    seqLen: c_int,
    kernelSize: c_int,
    dataType: sys::cudnnDataType_t,
    dwDataType: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cudnnCausalConv1dNwhBackward,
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
            seqLen,
            kernelSize,
            dataType,
            dwDataType,
            activation,
        )
    }
}

/// Queues the same convolution as `cudnnCausalConv1dForward`, on tensors whose last dimension is the channel.
///
/// The C function `cudnnCausalConv1dNwhForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnCausalConv1dNwhForward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    bias: *const c_void,
    y: *mut c_void,
    batch: c_int,
    dim: c_int,
    seqLen: c_int,
    kernelSize: c_int,
    dataType: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cudnnCausalConv1dNwhForward,
            stream,
            x,
            weight,
            bias,
            y,
            batch,
            dim,
            seqLen,
            kernelSize,
            dataType,
            activation,
        )
    }
}

/// Queues the gradients of the input and the weights of `cudnnFFTCausalConv1dForward`.
///
/// The C function `cudnnFFTCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnFFTCausalConv1dBackward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    dy: *const c_void,
    dx: *mut c_void,
    dweight: *mut c_void,
    batch: c_int,
    dim: c_int,
    seqLen: c_int,
    kernelSize: c_int,
    dataType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cudnnFFTCausalConv1dBackward,
            stream,
            x,
            weight,
            dy,
            dx,
            dweight,
            batch,
            dim,
            seqLen,
            kernelSize,
            dataType,
        )
    }
}

/// Queues a causal convolution of each channel by FFT, where a filter's first weight applies to the current step. The filter's length is a power of two, from 128 to 16384, that divides `seq_len`.
///
/// The C function `cudnnFFTCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnFFTCausalConv1dForward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    y: *mut c_void,
    batch: c_int,
    dim: c_int,
    seqLen: c_int,
    kernelSize: c_int,
    dataType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnFFTCausalConv1dForward,
            stream,
            x,
            weight,
            y,
            batch,
            dim,
            seqLen,
            kernelSize,
            dataType,
        )
    }
}

/// Queues the gradients of a long causal convolution's input and weights, from what its forward pass left in the reserve space.
///
/// The C function `cudnnLongFFTCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnLongFFTCausalConv1dBackward(
    stream: sys::cudaStream_t,
    dy: *const c_void,
    dx: *mut c_void,
    dweight: *mut c_void,
    batch: c_int,
    dim: c_int,
    seqLen: c_int,
    kernelSize: c_int,
    dataType: sys::cudnnDataType_t,
    workspace: *mut c_void,
    workspaceSizeInBytes: usize,
    reserveSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnLongFFTCausalConv1dBackward,
            stream,
            dy,
            dx,
            dweight,
            batch,
            dim,
            seqLen,
            kernelSize,
            dataType,
            workspace,
            workspaceSizeInBytes,
            reserveSpace,
            reserveSpaceSizeInBytes,
        )
    }
}

/// Queues a causal convolution by FFT with a filter as long as the sequence, whose first weight applies to the current step. That length is a power of two, and at least 4096.
///
/// The C function `cudnnLongFFTCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnLongFFTCausalConv1dForward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    y: *mut c_void,
    batch: c_int,
    dim: c_int,
    seqLen: c_int,
    kernelSize: c_int,
    dataType: sys::cudnnDataType_t,
    workspace: *mut c_void,
    workspaceSizeInBytes: usize,
    reserveSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnLongFFTCausalConv1dForward,
            stream,
            x,
            weight,
            y,
            batch,
            dim,
            seqLen,
            kernelSize,
            dataType,
            workspace,
            workspaceSizeInBytes,
            reserveSpace,
            reserveSpaceSizeInBytes,
        )
    }
}

/// Returns how many bytes of workspace and of reserve space a long causal convolution by FFT needs.
///
/// The C function `cudnnLongFFTCausalConv1dGetBufferSizes`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnLongFFTCausalConv1dGetBufferSizes(
    batch: c_int,
    dim: c_int,
    seqLen: c_int,
    kernelSize: c_int,
    dataType: sys::cudnnDataType_t,
    workspaceSizeInBytes: *mut usize,
    reserveSpaceSizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnLongFFTCausalConv1dGetBufferSizes,
            batch,
            dim,
            seqLen,
            kernelSize,
            dataType,
            workspaceSizeInBytes,
            reserveSpaceSizeInBytes,
        )
    }
}
