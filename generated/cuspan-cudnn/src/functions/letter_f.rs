// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=57c56417bf109e9216140df27c977306be2b237b4c3426d03db338a0fbc0411a
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter f".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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

/// Times the algorithms for the gradient of a convolution's input in memory that it allocates, and lists them fastest first. It blocks until they have run.
///
/// The C function `cudnnFindConvolutionBackwardDataAlgorithm`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnFindConvolutionBackwardDataAlgorithm(
    handle: sys::cudnnHandle_t,
    wDesc: sys::cudnnFilterDescriptor_t,
    dyDesc: sys::cudnnTensorDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    dxDesc: sys::cudnnTensorDescriptor_t,
    requestedAlgoCount: c_int,
    returnedAlgoCount: *mut c_int,
    perfResults: *mut sys::cudnnConvolutionBwdDataAlgoPerf_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnFindConvolutionBackwardDataAlgorithm,
            handle,
            wDesc,
            dyDesc,
            convDesc,
            dxDesc,
            requestedAlgoCount,
            returnedAlgoCount,
            perfResults,
        )
    }
}

/// Times the algorithms for the gradient of a convolution's input in your tensors and workspace, and lists them fastest first. It blocks until they have run, and overwrites the output.
///
/// The C function `cudnnFindConvolutionBackwardDataAlgorithmEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnFindConvolutionBackwardDataAlgorithmEx(
    handle: sys::cudnnHandle_t,
    wDesc: sys::cudnnFilterDescriptor_t,
    w: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    dxDesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    requestedAlgoCount: c_int,
    returnedAlgoCount: *mut c_int,
    perfResults: *mut sys::cudnnConvolutionBwdDataAlgoPerf_t,
    workSpace: *mut c_void,
    workSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnFindConvolutionBackwardDataAlgorithmEx,
            handle,
            wDesc,
            w,
            dyDesc,
            dy,
            convDesc,
            dxDesc,
            dx,
            requestedAlgoCount,
            returnedAlgoCount,
            perfResults,
            workSpace,
            workSpaceSizeInBytes,
        )
    }
}

/// Times the algorithms for the gradient of a convolution's filter in memory that it allocates, and lists them fastest first. It blocks until they have run.
///
/// The C function `cudnnFindConvolutionBackwardFilterAlgorithm`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnFindConvolutionBackwardFilterAlgorithm(
    handle: sys::cudnnHandle_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    dyDesc: sys::cudnnTensorDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    dwDesc: sys::cudnnFilterDescriptor_t,
    requestedAlgoCount: c_int,
    returnedAlgoCount: *mut c_int,
    perfResults: *mut sys::cudnnConvolutionBwdFilterAlgoPerf_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnFindConvolutionBackwardFilterAlgorithm,
            handle,
            xDesc,
            dyDesc,
            convDesc,
            dwDesc,
            requestedAlgoCount,
            returnedAlgoCount,
            perfResults,
        )
    }
}

/// Times the algorithms for the gradient of a convolution's filter in your tensors and workspace, and lists them fastest first. It blocks until they have run, and overwrites the output.
///
/// The C function `cudnnFindConvolutionBackwardFilterAlgorithmEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnFindConvolutionBackwardFilterAlgorithmEx(
    handle: sys::cudnnHandle_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    y: *const c_void,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    dwDesc: sys::cudnnFilterDescriptor_t,
    dw: *mut c_void,
    requestedAlgoCount: c_int,
    returnedAlgoCount: *mut c_int,
    perfResults: *mut sys::cudnnConvolutionBwdFilterAlgoPerf_t,
    workSpace: *mut c_void,
    workSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnFindConvolutionBackwardFilterAlgorithmEx,
            handle,
            xDesc,
            x,
            dyDesc,
            y,
            convDesc,
            dwDesc,
            dw,
            requestedAlgoCount,
            returnedAlgoCount,
            perfResults,
            workSpace,
            workSpaceSizeInBytes,
        )
    }
}

/// Times the algorithms for a forward convolution in memory that it allocates, and lists them fastest first. It blocks until they have run.
///
/// The C function `cudnnFindConvolutionForwardAlgorithm`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnFindConvolutionForwardAlgorithm(
    handle: sys::cudnnHandle_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    wDesc: sys::cudnnFilterDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    requestedAlgoCount: c_int,
    returnedAlgoCount: *mut c_int,
    perfResults: *mut sys::cudnnConvolutionFwdAlgoPerf_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnFindConvolutionForwardAlgorithm,
            handle,
            xDesc,
            wDesc,
            convDesc,
            yDesc,
            requestedAlgoCount,
            returnedAlgoCount,
            perfResults,
        )
    }
}

/// Times the algorithms for a forward convolution in your tensors and workspace, and lists them fastest first. It blocks until they have run, and overwrites the output.
///
/// The C function `cudnnFindConvolutionForwardAlgorithmEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnFindConvolutionForwardAlgorithmEx(
    handle: sys::cudnnHandle_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    wDesc: sys::cudnnFilterDescriptor_t,
    w: *const c_void,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    requestedAlgoCount: c_int,
    returnedAlgoCount: *mut c_int,
    perfResults: *mut sys::cudnnConvolutionFwdAlgoPerf_t,
    workSpace: *mut c_void,
    workSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnFindConvolutionForwardAlgorithmEx,
            handle,
            xDesc,
            x,
            wDesc,
            w,
            convDesc,
            yDesc,
            y,
            requestedAlgoCount,
            returnedAlgoCount,
            perfResults,
            workSpace,
            workSpaceSizeInBytes,
        )
    }
}

/// Queues a planned fused operation on the handle's stream, with the memory that a pack names.
///
/// The C function `cudnnFusedOpsExecute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnFusedOpsExecute(
    handle: sys::cudnnHandle_t,
    plan: sys::cudnnFusedOpsPlan_t,
    varPack: sys::cudnnFusedOpsVariantParamPack_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudnnFusedOpsExecute, handle, plan, varPack) }
}
