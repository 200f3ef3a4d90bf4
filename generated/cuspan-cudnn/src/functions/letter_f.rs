// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b7946a8ce69803d7ea4dcb176c8a0796470ead288a9be364914335604adcce3b
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter f".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudnnFFTCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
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

/// The C function `cudnnFFTCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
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
