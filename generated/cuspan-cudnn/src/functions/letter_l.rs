// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e94b5451aca1259e3f7110861e963b3ae0bb688d234193febab01bba276e1efa
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter l".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues the gradient of the input of a local response normalisation across channels.
///
/// The C function `cudnnLRNCrossChannelBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnLRNCrossChannelBackward(
    handle: sys::cudnnHandle_t,
    normDesc: sys::cudnnLRNDescriptor_t,
    lrnMode: sys::cudnnLRNMode_t,
    alpha: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    dxDesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnLRNCrossChannelBackward,
            handle,
            normDesc,
            lrnMode,
            alpha,
            yDesc,
            y,
            dyDesc,
            dy,
            xDesc,
            x,
            beta,
            dxDesc,
            dx,
        )
    }
}

/// Queues a local response normalisation, which scales each element down by the squares of those in neighbouring channels.
///
/// The C function `cudnnLRNCrossChannelForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnLRNCrossChannelForward(
    handle: sys::cudnnHandle_t,
    normDesc: sys::cudnnLRNDescriptor_t,
    lrnMode: sys::cudnnLRNMode_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnLRNCrossChannelForward,
            handle,
            normDesc,
            lrnMode,
            alpha,
            xDesc,
            x,
            beta,
            yDesc,
            y,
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
