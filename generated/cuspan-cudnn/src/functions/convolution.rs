// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3a934e79e65afddfa5aae97300389df3cfa1758366537f0839b8b1f261adc343
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "convolution".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues the gradient of a convolution's bias, which is the sum of `dy` in each channel.
///
/// The C function `cudnnConvolutionBackwardBias`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnConvolutionBackwardBias(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    beta: *const c_void,
    dbDesc: sys::cudnnTensorDescriptor_t,
    db: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnConvolutionBackwardBias,
            handle,
            alpha,
            dyDesc,
            dy,
            beta,
            dbDesc,
            db,
        )
    }
}

/// Queues the gradient of a convolution's input, from its filter and the gradient of its output. This is also a transposed convolution.
///
/// The C function `cudnnConvolutionBackwardData`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnConvolutionBackwardData(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    wDesc: sys::cudnnFilterDescriptor_t,
    w: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    algo: sys::cudnnConvolutionBwdDataAlgo_t,
    workSpace: *mut c_void,
    workSpaceSizeInBytes: usize,
    beta: *const c_void,
    dxDesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnConvolutionBackwardData,
            handle,
            alpha,
            wDesc,
            w,
            dyDesc,
            dy,
            convDesc,
            algo,
            workSpace,
            workSpaceSizeInBytes,
            beta,
            dxDesc,
            dx,
        )
    }
}

/// Queues the gradient of a convolution's filter, from its input and the gradient of its output.
///
/// The C function `cudnnConvolutionBackwardFilter`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnConvolutionBackwardFilter(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    algo: sys::cudnnConvolutionBwdFilterAlgo_t,
    workSpace: *mut c_void,
    workSpaceSizeInBytes: usize,
    beta: *const c_void,
    dwDesc: sys::cudnnFilterDescriptor_t,
    dw: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnConvolutionBackwardFilter,
            handle,
            alpha,
            xDesc,
            x,
            dyDesc,
            dy,
            convDesc,
            algo,
            workSpace,
            workSpaceSizeInBytes,
            beta,
            dwDesc,
            dw,
        )
    }
}

/// Queues a convolution, a residual, a bias and an activation as one step: `y = act(alpha1 * conv(x, w) + alpha2 * z + bias)`.
///
/// The C function `cudnnConvolutionBiasActivationForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnConvolutionBiasActivationForward(
    handle: sys::cudnnHandle_t,
    alpha1: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    wDesc: sys::cudnnFilterDescriptor_t,
    w: *const c_void,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    algo: sys::cudnnConvolutionFwdAlgo_t,
    workSpace: *mut c_void,
    workSpaceSizeInBytes: usize,
    alpha2: *const c_void,
    zDesc: sys::cudnnTensorDescriptor_t,
    z: *const c_void,
    biasDesc: sys::cudnnTensorDescriptor_t,
    bias: *const c_void,
    activationDesc: sys::cudnnActivationDescriptor_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cudnnConvolutionBiasActivationForward,
            handle,
            alpha1,
            xDesc,
            x,
            wDesc,
            w,
            convDesc,
            algo,
            workSpace,
            workSpaceSizeInBytes,
            alpha2,
            zDesc,
            z,
            biasDesc,
            bias,
            activationDesc,
            yDesc,
            y,
        )
    }
}

/// Queues the convolution of an input with a filter: `y = alpha * conv(x, w) + beta * y`.
///
/// The C function `cudnnConvolutionForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnConvolutionForward(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    wDesc: sys::cudnnFilterDescriptor_t,
    w: *const c_void,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    algo: sys::cudnnConvolutionFwdAlgo_t,
    workSpace: *mut c_void,
    workSpaceSizeInBytes: usize,
    beta: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnConvolutionForward,
            handle,
            alpha,
            xDesc,
            x,
            wDesc,
            w,
            convDesc,
            algo,
            workSpace,
            workSpaceSizeInBytes,
            beta,
            yDesc,
            y,
        )
    }
}

/// Makes a descriptor for a convolution. Set it before you use it. Free what it makes with `cudnnDestroyConvolutionDescriptor`.
///
/// The C function `cudnnCreateConvolutionDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateConvolutionDescriptor(
    convDesc: *mut sys::cudnnConvolutionDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateConvolutionDescriptor, convDesc) }
}

/// Frees the descriptor of a convolution.
///
/// The C function `cudnnDestroyConvolutionDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyConvolutionDescriptor(
    convDesc: sys::cudnnConvolutionDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyConvolutionDescriptor, convDesc) }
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

/// Returns the padding, strides, dilation, mode and compute type of a convolution over height and width.
///
/// The C function `cudnnGetConvolution2dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolution2dDescriptor(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    pad_h: *mut c_int,
    pad_w: *mut c_int,
    u: *mut c_int,
    v: *mut c_int,
    dilation_h: *mut c_int,
    dilation_w: *mut c_int,
    mode: *mut sys::cudnnConvolutionMode_t,
    computeType: *mut sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnGetConvolution2dDescriptor,
            convDesc,
            pad_h,
            pad_w,
            u,
            v,
            dilation_h,
            dilation_w,
            mode,
            computeType,
        )
    }
}

/// Returns the batch size, channels, height and width that a convolution of this input with this filter produces.
///
/// The C function `cudnnGetConvolution2dForwardOutputDim`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolution2dForwardOutputDim(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    inputTensorDesc: sys::cudnnTensorDescriptor_t,
    filterDesc: sys::cudnnFilterDescriptor_t,
    n: *mut c_int,
    c: *mut c_int,
    h: *mut c_int,
    w: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnGetConvolution2dForwardOutputDim,
            convDesc,
            inputTensorDesc,
            filterDesc,
            n,
            c,
            h,
            w,
        )
    }
}

/// Returns the most algorithms that a search can report for the gradient of a convolution's input.
///
/// The C function `cudnnGetConvolutionBackwardDataAlgorithmMaxCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionBackwardDataAlgorithmMaxCount(
    handle: sys::cudnnHandle_t,
    count: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudnnGetConvolutionBackwardDataAlgorithmMaxCount,
            handle,
            count,
        )
    }
}

/// Ranks the algorithms for the gradient of a convolution's input by their likely speed, without running them, and returns how many it listed. Check each entry's status.
///
/// The C function `cudnnGetConvolutionBackwardDataAlgorithm_v7`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionBackwardDataAlgorithm_v7(
    handle: sys::cudnnHandle_t,
    filterDesc: sys::cudnnFilterDescriptor_t,
    diffDesc: sys::cudnnTensorDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    gradDesc: sys::cudnnTensorDescriptor_t,
    requestedAlgoCount: c_int,
    returnedAlgoCount: *mut c_int,
    perfResults: *mut sys::cudnnConvolutionBwdDataAlgoPerf_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnGetConvolutionBackwardDataAlgorithm_v7,
            handle,
            filterDesc,
            diffDesc,
            convDesc,
            gradDesc,
            requestedAlgoCount,
            returnedAlgoCount,
            perfResults,
        )
    }
}

/// Returns how many bytes of workspace one algorithm needs for the gradient of a convolution's input.
///
/// The C function `cudnnGetConvolutionBackwardDataWorkspaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionBackwardDataWorkspaceSize(
    handle: sys::cudnnHandle_t,
    wDesc: sys::cudnnFilterDescriptor_t,
    dyDesc: sys::cudnnTensorDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    dxDesc: sys::cudnnTensorDescriptor_t,
    algo: sys::cudnnConvolutionBwdDataAlgo_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnGetConvolutionBackwardDataWorkspaceSize,
            handle,
            wDesc,
            dyDesc,
            convDesc,
            dxDesc,
            algo,
            sizeInBytes,
        )
    }
}

/// Returns the most algorithms that a search can report for the gradient of a convolution's filter.
///
/// The C function `cudnnGetConvolutionBackwardFilterAlgorithmMaxCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(
    handle: sys::cudnnHandle_t,
    count: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudnnGetConvolutionBackwardFilterAlgorithmMaxCount,
            handle,
            count,
        )
    }
}

/// Ranks the algorithms for the gradient of a convolution's filter by their likely speed, without running them, and returns how many it listed. Check each entry's status.
///
/// The C function `cudnnGetConvolutionBackwardFilterAlgorithm_v7`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionBackwardFilterAlgorithm_v7(
    handle: sys::cudnnHandle_t,
    srcDesc: sys::cudnnTensorDescriptor_t,
    diffDesc: sys::cudnnTensorDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    gradDesc: sys::cudnnFilterDescriptor_t,
    requestedAlgoCount: c_int,
    returnedAlgoCount: *mut c_int,
    perfResults: *mut sys::cudnnConvolutionBwdFilterAlgoPerf_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnGetConvolutionBackwardFilterAlgorithm_v7,
            handle,
            srcDesc,
            diffDesc,
            convDesc,
            gradDesc,
            requestedAlgoCount,
            returnedAlgoCount,
            perfResults,
        )
    }
}

/// Returns how many bytes of workspace one algorithm needs for the gradient of a convolution's filter.
///
/// The C function `cudnnGetConvolutionBackwardFilterWorkspaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionBackwardFilterWorkspaceSize(
    handle: sys::cudnnHandle_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    dyDesc: sys::cudnnTensorDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    gradDesc: sys::cudnnFilterDescriptor_t,
    algo: sys::cudnnConvolutionBwdFilterAlgo_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnGetConvolutionBackwardFilterWorkspaceSize,
            handle,
            xDesc,
            dyDesc,
            convDesc,
            gradDesc,
            algo,
            sizeInBytes,
        )
    }
}

/// Returns the most algorithms that a search can report for a forward convolution.
///
/// The C function `cudnnGetConvolutionForwardAlgorithmMaxCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionForwardAlgorithmMaxCount(
    handle: sys::cudnnHandle_t,
    count: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudnnGetConvolutionForwardAlgorithmMaxCount,
            handle,
            count,
        )
    }
}

/// Ranks the algorithms for a forward convolution by their likely speed, without running them, and returns how many it listed. Check each entry's status.
///
/// The C function `cudnnGetConvolutionForwardAlgorithm_v7`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionForwardAlgorithm_v7(
    handle: sys::cudnnHandle_t,
    srcDesc: sys::cudnnTensorDescriptor_t,
    filterDesc: sys::cudnnFilterDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    destDesc: sys::cudnnTensorDescriptor_t,
    requestedAlgoCount: c_int,
    returnedAlgoCount: *mut c_int,
    perfResults: *mut sys::cudnnConvolutionFwdAlgoPerf_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnGetConvolutionForwardAlgorithm_v7,
            handle,
            srcDesc,
            filterDesc,
            convDesc,
            destDesc,
            requestedAlgoCount,
            returnedAlgoCount,
            perfResults,
        )
    }
}

/// Returns how many bytes of workspace one algorithm needs for a forward convolution.
///
/// The C function `cudnnGetConvolutionForwardWorkspaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionForwardWorkspaceSize(
    handle: sys::cudnnHandle_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    wDesc: sys::cudnnFilterDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    algo: sys::cudnnConvolutionFwdAlgo_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnGetConvolutionForwardWorkspaceSize,
            handle,
            xDesc,
            wDesc,
            convDesc,
            yDesc,
            algo,
            sizeInBytes,
        )
    }
}

/// Returns into how many groups a convolution's channels are split.
///
/// The C function `cudnnGetConvolutionGroupCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionGroupCount(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    groupCount: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudnnGetConvolutionGroupCount, convDesc, groupCount)
    }
}

/// Returns whether a convolution may use tensor cores, and whether it may lower precision to do so.
///
/// The C function `cudnnGetConvolutionMathType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionMathType(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    mathType: *mut sys::cudnnMathType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetConvolutionMathType, convDesc, mathType) }
}

/// Reads a convolution's padding, strides and dilation, and returns its number of spatial dimensions, mode and compute type.
///
/// The C function `cudnnGetConvolutionNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionNdDescriptor(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    arrayLengthRequested: c_int,
    arrayLength: *mut c_int,
    padA: *mut c_int,
    strideA: *mut c_int,
    dilationA: *mut c_int,
    mode: *mut sys::cudnnConvolutionMode_t,
    computeType: *mut sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnGetConvolutionNdDescriptor,
            convDesc,
            arrayLengthRequested,
            arrayLength,
            padA,
            strideA,
            dilationA,
            mode,
            computeType,
        )
    }
}

/// Returns the size of each dimension that a convolution of this input with this filter produces.
///
/// The C function `cudnnGetConvolutionNdForwardOutputDim`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionNdForwardOutputDim(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    inputTensorDesc: sys::cudnnTensorDescriptor_t,
    filterDesc: sys::cudnnFilterDescriptor_t,
    nbDims: c_int,
    tensorOuputDimA: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetConvolutionNdForwardOutputDim,
            convDesc,
            inputTensorDesc,
            filterDesc,
            nbDims,
            tensorOuputDimA,
        )
    }
}

/// Returns whether a convolution reorders its filter and bias on each call.
///
/// The C function `cudnnGetConvolutionReorderType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetConvolutionReorderType(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    reorderType: *mut sys::cudnnReorderType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudnnGetConvolutionReorderType, convDesc, reorderType)
    }
}

/// Describes a convolution over height and width, in which `u` and `v` are the vertical and horizontal strides. What most frameworks call a convolution is the mode `CUDNN_CROSS_CORRELATION`.
///
/// The C function `cudnnSetConvolution2dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetConvolution2dDescriptor(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    pad_h: c_int,
    pad_w: c_int,
    u: c_int,
    v: c_int,
    dilation_h: c_int,
    dilation_w: c_int,
    mode: sys::cudnnConvolutionMode_t,
    computeType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnSetConvolution2dDescriptor,
            convDesc,
            pad_h,
            pad_w,
            u,
            v,
            dilation_h,
            dilation_w,
            mode,
            computeType,
        )
    }
}

/// Splits a convolution's channels into this many groups, which are convolved apart. It starts as 1.
///
/// The C function `cudnnSetConvolutionGroupCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetConvolutionGroupCount(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    groupCount: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudnnSetConvolutionGroupCount, convDesc, groupCount)
    }
}

/// Chooses whether a convolution may use tensor cores, and whether it may lower precision to do so.
///
/// The C function `cudnnSetConvolutionMathType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetConvolutionMathType(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    mathType: sys::cudnnMathType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnSetConvolutionMathType, convDesc, mathType) }
}

/// Describes a convolution by the padding, stride and dilation of each spatial dimension. What most frameworks call a convolution is the mode `CUDNN_CROSS_CORRELATION`.
///
/// The C function `cudnnSetConvolutionNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetConvolutionNdDescriptor(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    arrayLength: c_int,
    padA: *const c_int,
    filterStrideA: *const c_int,
    dilationA: *const c_int,
    mode: sys::cudnnConvolutionMode_t,
    computeType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnSetConvolutionNdDescriptor,
            convDesc,
            arrayLength,
            padA,
            filterStrideA,
            dilationA,
            mode,
            computeType,
        )
    }
}

/// Chooses whether an `INT8x32` convolution reorders its filter and bias on each call, or takes them already reordered.
///
/// The C function `cudnnSetConvolutionReorderType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetConvolutionReorderType(
    convDesc: sys::cudnnConvolutionDescriptor_t,
    reorderType: sys::cudnnReorderType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudnnSetConvolutionReorderType, convDesc, reorderType)
    }
}

/// Sets the descriptors with which the input gradient of a strided convolution can be computed on folded tensors.
///
/// The C function `cudnnGetFoldedConvBackwardDataDescriptors`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetFoldedConvBackwardDataDescriptors(
    handle: sys::cudnnHandle_t,
    filterDesc: sys::cudnnFilterDescriptor_t,
    diffDesc: sys::cudnnTensorDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    gradDesc: sys::cudnnTensorDescriptor_t,
    transformFormat: sys::cudnnTensorFormat_t,
    foldedFilterDesc: sys::cudnnFilterDescriptor_t,
    paddedDiffDesc: sys::cudnnTensorDescriptor_t,
    foldedConvDesc: sys::cudnnConvolutionDescriptor_t,
    foldedGradDesc: sys::cudnnTensorDescriptor_t,
    filterFoldTransDesc: sys::cudnnTensorTransformDescriptor_t,
    diffPadTransDesc: sys::cudnnTensorTransformDescriptor_t,
    gradFoldTransDesc: sys::cudnnTensorTransformDescriptor_t,
    gradUnfoldTransDesc: sys::cudnnTensorTransformDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cudnnGetFoldedConvBackwardDataDescriptors,
            handle,
            filterDesc,
            diffDesc,
            convDesc,
            gradDesc,
            transformFormat,
            foldedFilterDesc,
            paddedDiffDesc,
            foldedConvDesc,
            foldedGradDesc,
            filterFoldTransDesc,
            diffPadTransDesc,
            gradFoldTransDesc,
            gradUnfoldTransDesc,
        )
    }
}

/// Queues the copying of each patch that a filter would cover into a matrix, so that the convolution becomes a matrix product.
///
/// The C function `cudnnIm2Col`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnIm2Col(
    handle: sys::cudnnHandle_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    wDesc: sys::cudnnFilterDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    colBuffer: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnIm2Col,
            handle,
            xDesc,
            x,
            wDesc,
            convDesc,
            colBuffer,
        )
    }
}

/// Queues the reordering of an `INT8x32` filter, and if asked its bias, so that convolutions need not do so each time.
///
/// The C function `cudnnReorderFilterAndBias`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnReorderFilterAndBias(
    handle: sys::cudnnHandle_t,
    filterDesc: sys::cudnnFilterDescriptor_t,
    reorderType: sys::cudnnReorderType_t,
    filterData: *const c_void,
    reorderedFilterData: *mut c_void,
    reorderBias: c_int,
    biasData: *const c_void,
    reorderedBiasData: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnReorderFilterAndBias,
            handle,
            filterDesc,
            reorderType,
            filterData,
            reorderedFilterData,
            reorderBias,
            biasData,
            reorderedBiasData,
        )
    }
}
