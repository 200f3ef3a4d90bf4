// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ce98e71afa1352899ba35dbeda1683c99a2058d05f198831186f06a1cb310c3d
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter g".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_uint, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Returns an activation's function, its treatment of NaN, and its coefficient.
///
/// The C function `cudnnGetActivationDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetActivationDescriptor(
    activationDesc: sys::cudnnActivationDescriptor_t,
    mode: *mut sys::cudnnActivationMode_t,
    reluNanOpt: *mut sys::cudnnNanPropagation_t,
    coef: *mut f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetActivationDescriptor,
            activationDesc,
            mode,
            reluNanOpt,
            coef,
        )
    }
}

/// Returns the `beta` of a swish activation, `x * sigmoid(beta * x)`.
///
/// The C function `cudnnGetActivationDescriptorSwishBeta`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetActivationDescriptorSwishBeta(
    activationDesc: sys::cudnnActivationDescriptor_t,
    swish_beta: *mut f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudnnGetActivationDescriptorSwishBeta,
            activationDesc,
            swish_beta,
        )
    }
}

/// Returns all the settings with which a multi-head attention layer was described.
///
/// The C function `cudnnGetAttnDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetAttnDescriptor(
    attnDesc: sys::cudnnAttnDescriptor_t,
    attnMode: *mut c_uint,
    nHeads: *mut c_int,
    smScaler: *mut f64,
    dataType: *mut sys::cudnnDataType_t,
    computePrec: *mut sys::cudnnDataType_t,
    mathType: *mut sys::cudnnMathType_t,
    attnDropoutDesc: *mut sys::cudnnDropoutDescriptor_t,
    postDropoutDesc: *mut sys::cudnnDropoutDescriptor_t,
    qSize: *mut c_int,
    kSize: *mut c_int,
    vSize: *mut c_int,
    qProjSize: *mut c_int,
    kProjSize: *mut c_int,
    vProjSize: *mut c_int,
    oProjSize: *mut c_int,
    qoMaxSeqLength: *mut c_int,
    kvMaxSeqLength: *mut c_int,
    maxBatchSize: *mut c_int,
    maxBeamSize: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cudnnGetAttnDescriptor,
            attnDesc,
            attnMode,
            nHeads,
            smScaler,
            dataType,
            computePrec,
            mathType,
            attnDropoutDesc,
            postDropoutDesc,
            qSize,
            kSize,
            vSize,
            qProjSize,
            kProjSize,
            vProjSize,
            oProjSize,
            qoMaxSeqLength,
            kvMaxSeqLength,
            maxBatchSize,
            maxBeamSize,
        )
    }
}

/// Returns how many bytes of workspace `cudnnBatchNormalizationBackwardEx` needs.
///
/// The C function `cudnnGetBatchNormalizationBackwardExWorkspaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetBatchNormalizationBackwardExWorkspaceSize(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    bnOps: sys::cudnnBatchNormOps_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dzDesc: sys::cudnnTensorDescriptor_t,
    dxDesc: sys::cudnnTensorDescriptor_t,
    dBnScaleBiasDesc: sys::cudnnTensorDescriptor_t,
    activationDesc: sys::cudnnActivationDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cudnnGetBatchNormalizationBackwardExWorkspaceSize,
            handle,
            mode,
            bnOps,
            xDesc,
            yDesc,
            dyDesc,
            dzDesc,
            dxDesc,
            dBnScaleBiasDesc,
            activationDesc,
            sizeInBytes,
        )
    }
}

/// Returns how many bytes of workspace `cudnnBatchNormalizationForwardTrainingEx` needs.
///
/// The C function `cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    bnOps: sys::cudnnBatchNormOps_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    zDesc: sys::cudnnTensorDescriptor_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    bnScaleBiasMeanVarDesc: sys::cudnnTensorDescriptor_t,
    activationDesc: sys::cudnnActivationDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize,
            handle,
            mode,
            bnOps,
            xDesc,
            zDesc,
            yDesc,
            bnScaleBiasMeanVarDesc,
            activationDesc,
            sizeInBytes,
        )
    }
}

/// Returns how many bytes a fused batch normalisation must keep from its forward pass to its backward pass.
///
/// The C function `cudnnGetBatchNormalizationTrainingExReserveSpaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    bnOps: sys::cudnnBatchNormOps_t,
    activationDesc: sys::cudnnActivationDescriptor_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetBatchNormalizationTrainingExReserveSpaceSize,
            handle,
            mode,
            bnOps,
            activationDesc,
            xDesc,
            sizeInBytes,
        )
    }
}

/// Returns the type in which a CTC loss is computed.
///
/// The C function `cudnnGetCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnGetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnGetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnGetCTCLossDescriptor(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: *mut sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetCTCLossDescriptor, ctcLossDesc, compType) }
}

/// Returns a CTC loss's compute type, whether it applies a softmax, and how its gradients treat NaN.
///
/// The C function `cudnnGetCTCLossDescriptorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnGetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnGetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnGetCTCLossDescriptorEx(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: *mut sys::cudnnDataType_t,
    normMode: *mut sys::cudnnLossNormalizationMode_t,
    gradMode: *mut sys::cudnnNanPropagation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetCTCLossDescriptorEx,
            ctcLossDesc,
            compType,
            normMode,
            gradMode,
        )
    }
}

/// Returns a CTC loss's compute type, whether it applies a softmax, how its gradients treat NaN, and its longest label.
///
/// The C function `cudnnGetCTCLossDescriptor_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnGetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnGetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnGetCTCLossDescriptor_v8(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: *mut sys::cudnnDataType_t,
    normMode: *mut sys::cudnnLossNormalizationMode_t,
    gradMode: *mut sys::cudnnNanPropagation_t,
    maxLabelLength: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetCTCLossDescriptor_v8,
            ctcLossDesc,
            compType,
            normMode,
            gradMode,
            maxLabelLength,
        )
    }
}

/// Returns a CTC loss's compute type, whether it applies a softmax, how it treats samples too short for their labels, and its longest label.
///
/// The C function `cudnnGetCTCLossDescriptor_v9`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetCTCLossDescriptor_v9(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: *mut sys::cudnnDataType_t,
    normMode: *mut sys::cudnnLossNormalizationMode_t,
    ctcGradMode: *mut sys::cudnnCTCGradMode_t,
    maxLabelLength: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetCTCLossDescriptor_v9,
            ctcLossDesc,
            compType,
            normMode,
            ctcGradMode,
            maxLabelLength,
        )
    }
}

/// Returns how many bytes of workspace `cudnnCTCLoss` needs for these labels and lengths, which are in host memory.
///
/// The C function `cudnnGetCTCLossWorkspaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetCTCLossWorkspaceSize(
    handle: sys::cudnnHandle_t,
    probsDesc: sys::cudnnTensorDescriptor_t,
    gradientsDesc: sys::cudnnTensorDescriptor_t,
    labels: *const c_int,
    labelLengths: *const c_int,
    inputLengths: *const c_int,
    algo: sys::cudnnCTCLossAlgo_t,
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnGetCTCLossWorkspaceSize,
            handle,
            probsDesc,
            gradientsDesc,
            labels,
            labelLengths,
            inputLengths,
            algo,
            ctcLossDesc,
            sizeInBytes,
        )
    }
}

/// Returns how many bytes of workspace `cudnnCTCLoss_v8` needs. It goes by the descriptor's longest label, and not by the labels themselves.
///
/// The C function `cudnnGetCTCLossWorkspaceSize_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetCTCLossWorkspaceSize_v8(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnCTCLossAlgo_t,
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    probsDesc: sys::cudnnTensorDescriptor_t,
    gradientsDesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetCTCLossWorkspaceSize_v8,
            handle,
            algo,
            ctcLossDesc,
            probsDesc,
            gradientsDesc,
            sizeInBytes,
        )
    }
}

/// Returns the severities, user pointer and function with which cuDNN now logs.
///
/// The C function `cudnnGetCallback`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetCallback(
    mask: *mut c_uint,
    udata: *mut *mut c_void,
    fptr: *mut sys::cudnnCallback_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudnnGetCallback, mask, udata, fptr) }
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

/// Returns the CUDA runtime version with which cuDNN was built, as `major * 1000 + minor * 10`.
///
/// The C function `cudnnGetCudartVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetCudartVersion() -> Result<usize, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnGetCudartVersion) }
}

/// Returns a dropout's probability, the device address of its generators, and its seed.
///
/// The C function `cudnnGetDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetDropoutDescriptor(
    dropoutDesc: sys::cudnnDropoutDescriptor_t,
    handle: sys::cudnnHandle_t,
    dropout: *mut f32,
    states: *mut *mut c_void,
    seed: *mut c_ulonglong,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetDropoutDescriptor,
            dropoutDesc,
            handle,
            dropout,
            states,
            seed,
        )
    }
}

/// Returns the name of a status as text.
///
/// The C function `cudnnGetErrorString`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetErrorString(
    status: sys::cudnnStatus_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnGetErrorString, status) }
}

/// Returns how many bytes of workspace a plan needs when it runs with this variant pack.
///
/// The C function `cudnnGetExecutionPlanWorkspaceSize`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGetExecutionPlanWorkspaceSize(
    handle: sys::cudnnHandle_t,
    executionPlan: sys::cudnnBackendDescriptor_t,
    variantPack: sys::cudnnBackendDescriptor_t,
    workspaceSizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetExecutionPlanWorkspaceSize,
            handle,
            executionPlan,
            variantPack,
            workspaceSizeInBytes,
        )
    }
}

/// Returns a filter's element type, layout, output and input channels, height and width.
///
/// The C function `cudnnGetFilter4dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetFilter4dDescriptor(
    filterDesc: sys::cudnnFilterDescriptor_t,
    dataType: *mut sys::cudnnDataType_t,
    format: *mut sys::cudnnTensorFormat_t,
    k: *mut c_int,
    c: *mut c_int,
    h: *mut c_int,
    w: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnGetFilter4dDescriptor,
            filterDesc,
            dataType,
            format,
            k,
            c,
            h,
            w,
        )
    }
}

/// Returns a filter's element type, layout and number of dimensions, with its sizes.
///
/// The C function `cudnnGetFilterNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetFilterNdDescriptor(
    filterDesc: sys::cudnnFilterDescriptor_t,
    nbDimsRequested: c_int,
    dataType: *mut sys::cudnnDataType_t,
    format: *mut sys::cudnnTensorFormat_t,
    nbDims: *mut c_int,
    filterDimA: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetFilterNdDescriptor,
            filterDesc,
            nbDimsRequested,
            dataType,
            format,
            nbDims,
            filterDimA,
        )
    }
}

/// Returns how many bytes of memory a filter with this descriptor takes.
///
/// The C function `cudnnGetFilterSizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetFilterSizeInBytes(
    filterDesc: sys::cudnnFilterDescriptor_t,
    size: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetFilterSizeInBytes, filterDesc, size) }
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

/// Reads one of the descriptors or settings from which a fused operation is planned, and returns whether it is null.
///
/// The C function `cudnnGetFusedOpsConstParamPackAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetFusedOpsConstParamPackAttribute(
    constPack: sys::cudnnFusedOpsConstParamPack_t,
    paramLabel: sys::cudnnFusedOpsConstParamLabel_t,
    param: *mut c_void,
    isNULL: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetFusedOpsConstParamPackAttribute,
            constPack,
            paramLabel,
            param,
            isNULL,
        )
    }
}

/// Reads one of the device addresses or scalars with which a fused operation is run.
///
/// The C function `cudnnGetFusedOpsVariantParamPackAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetFusedOpsVariantParamPackAttribute(
    varPack: sys::cudnnFusedOpsVariantParamPack_t,
    paramLabel: sys::cudnnFusedOpsVariantParamLabel_t,
    ptr: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudnnGetFusedOpsVariantParamPackAttribute,
            varPack,
            paramLabel,
            ptr,
        )
    }
}

/// Returns the window width, `alpha`, `beta` and `k` of a local response normalisation.
///
/// The C function `cudnnGetLRNDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetLRNDescriptor(
    normDesc: sys::cudnnLRNDescriptor_t,
    lrnN: *mut c_uint,
    lrnAlpha: *mut f64,
    lrnBeta: *mut f64,
    lrnK: *mut f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetLRNDescriptor,
            normDesc,
            lrnN,
            lrnAlpha,
            lrnBeta,
            lrnK,
        )
    }
}

/// Returns the message of this thread's latest cuDNN error, which tells more than its status does.
///
/// The C function `cudnnGetLastErrorString`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetLastErrorString(
    message: *mut c_char,
    max_size: usize,
) -> Result<(), Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetLastErrorString, message, max_size) }
}

/// Returns the newest compute capability that this cuDNN knows, such as 900 for 9.0.
///
/// The C function `cudnnGetMaxDeviceVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetMaxDeviceVersion() -> Result<usize, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnGetMaxDeviceVersion) }
}

/// Returns how many bytes an attention layer needs for its weights, its workspace and its reserve space.
///
/// The C function `cudnnGetMultiHeadAttnBuffers`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetMultiHeadAttnBuffers(
    handle: sys::cudnnHandle_t,
    attnDesc: sys::cudnnAttnDescriptor_t,
    weightSizeInBytes: *mut usize,
    workSpaceSizeInBytes: *mut usize,
    reserveSpaceSizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetMultiHeadAttnBuffers,
            handle,
            attnDesc,
            weightSizeInBytes,
            workSpaceSizeInBytes,
            reserveSpaceSizeInBytes,
        )
    }
}

/// Returns where one projection's weights or biases lie in an attention layer's weights, and sets `w_desc` to their shape.
///
/// The C function `cudnnGetMultiHeadAttnWeights`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetMultiHeadAttnWeights(
    handle: sys::cudnnHandle_t,
    attnDesc: sys::cudnnAttnDescriptor_t,
    wKind: sys::cudnnMultiHeadAttnWeightKind_t,
    weightSizeInBytes: usize,
    weights: *const c_void,
    wDesc: sys::cudnnTensorDescriptor_t,
    wAddr: *mut *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnGetMultiHeadAttnWeights,
            handle,
            attnDesc,
            wKind,
            weightSizeInBytes,
            weights,
            wDesc,
            wAddr,
        )
    }
}

/// Returns how many bytes of workspace `cudnnNormalizationBackward` needs.
///
/// The C function `cudnnGetNormalizationBackwardWorkspaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetNormalizationBackwardWorkspaceSize(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    normOps: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dzDesc: sys::cudnnTensorDescriptor_t,
    dxDesc: sys::cudnnTensorDescriptor_t,
    dNormScaleBiasDesc: sys::cudnnTensorDescriptor_t,
    activationDesc: sys::cudnnActivationDescriptor_t,
    normMeanVarDesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
    groupCnt: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cudnnGetNormalizationBackwardWorkspaceSize,
            handle,
            mode,
            normOps,
            algo,
            xDesc,
            yDesc,
            dyDesc,
            dzDesc,
            dxDesc,
            dNormScaleBiasDesc,
            activationDesc,
            normMeanVarDesc,
            sizeInBytes,
            groupCnt,
        )
    }
}

/// Returns how many bytes of workspace `cudnnNormalizationForwardTraining` needs.
///
/// The C function `cudnnGetNormalizationForwardTrainingWorkspaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetNormalizationForwardTrainingWorkspaceSize(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    normOps: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    zDesc: sys::cudnnTensorDescriptor_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    normScaleBiasDesc: sys::cudnnTensorDescriptor_t,
    activationDesc: sys::cudnnActivationDescriptor_t,
    normMeanVarDesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
    groupCnt: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cudnnGetNormalizationForwardTrainingWorkspaceSize,
            handle,
            mode,
            normOps,
            algo,
            xDesc,
            zDesc,
            yDesc,
            normScaleBiasDesc,
            activationDesc,
            normMeanVarDesc,
            sizeInBytes,
            groupCnt,
        )
    }
}

/// Returns how many bytes a normalisation must keep from its forward pass to its backward pass.
///
/// The C function `cudnnGetNormalizationTrainingReserveSpaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetNormalizationTrainingReserveSpaceSize(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    normOps: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
    activationDesc: sys::cudnnActivationDescriptor_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
    groupCnt: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnGetNormalizationTrainingReserveSpaceSize,
            handle,
            mode,
            normOps,
            algo,
            activationDesc,
            xDesc,
            sizeInBytes,
            groupCnt,
        )
    }
}

/// Returns an element-by-element operation's kind, the type in which it computes, and how it treats NaN.
///
/// The C function `cudnnGetOpTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetOpTensorDescriptor(
    opTensorDesc: sys::cudnnOpTensorDescriptor_t,
    opTensorOp: *mut sys::cudnnOpTensorOp_t,
    opTensorCompType: *mut sys::cudnnDataType_t,
    opTensorNanOpt: *mut sys::cudnnNanPropagation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetOpTensorDescriptor,
            opTensorDesc,
            opTensorOp,
            opTensorCompType,
            opTensorNanOpt,
        )
    }
}

/// Returns the mode, treatment of NaN, window, padding and strides of pooling over height and width.
///
/// The C function `cudnnGetPooling2dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetPooling2dDescriptor(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    mode: *mut sys::cudnnPoolingMode_t,
    maxpoolingNanOpt: *mut sys::cudnnNanPropagation_t,
    windowHeight: *mut c_int,
    windowWidth: *mut c_int,
    verticalPadding: *mut c_int,
    horizontalPadding: *mut c_int,
    verticalStride: *mut c_int,
    horizontalStride: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnGetPooling2dDescriptor,
            poolingDesc,
            mode,
            maxpoolingNanOpt,
            windowHeight,
            windowWidth,
            verticalPadding,
            horizontalPadding,
            verticalStride,
            horizontalStride,
        )
    }
}

/// Returns the batch size, channels, height and width that pooling this input produces.
///
/// The C function `cudnnGetPooling2dForwardOutputDim`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetPooling2dForwardOutputDim(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    inputTensorDesc: sys::cudnnTensorDescriptor_t,
    n: *mut c_int,
    c: *mut c_int,
    h: *mut c_int,
    w: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetPooling2dForwardOutputDim,
            poolingDesc,
            inputTensorDesc,
            n,
            c,
            h,
            w,
        )
    }
}

/// Reads a pooling's window, padding and strides, and returns its mode, treatment of NaN and number of spatial dimensions.
///
/// The C function `cudnnGetPoolingNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetPoolingNdDescriptor(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    nbDimsRequested: c_int,
    mode: *mut sys::cudnnPoolingMode_t,
    maxpoolingNanOpt: *mut sys::cudnnNanPropagation_t,
    nbDims: *mut c_int,
    windowDimA: *mut c_int,
    paddingA: *mut c_int,
    strideA: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnGetPoolingNdDescriptor,
            poolingDesc,
            nbDimsRequested,
            mode,
            maxpoolingNanOpt,
            nbDims,
            windowDimA,
            paddingA,
            strideA,
        )
    }
}

/// Returns the size of each dimension that pooling this input produces.
///
/// The C function `cudnnGetPoolingNdForwardOutputDim`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetPoolingNdForwardOutputDim(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    inputTensorDesc: sys::cudnnTensorDescriptor_t,
    nbDims: c_int,
    outputTensorDimA: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetPoolingNdForwardOutputDim,
            poolingDesc,
            inputTensorDesc,
            nbDims,
            outputTensorDimA,
        )
    }
}

/// Returns one part of cuDNN's version: the major, minor or patch number.
///
/// The C function `cudnnGetProperty`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetProperty(
    type_: sys::libraryPropertyType,
    value: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetProperty, type_, value) }
}

/// Reads the type, layout, sizes, lengths and padding value of a batch of sequences for a recurrent network.
///
/// The C function `cudnnGetRNNDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetRNNDataDescriptor(
    rnnDataDesc: sys::cudnnRNNDataDescriptor_t,
    dataType: *mut sys::cudnnDataType_t,
    layout: *mut sys::cudnnRNNDataLayout_t,
    maxSeqLength: *mut c_int,
    batchSize: *mut c_int,
    vectorSize: *mut c_int,
    arrayLengthRequested: c_int,
    seqLengthArray: *mut c_int,
    paddingFill: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnGetRNNDataDescriptor,
            rnnDataDesc,
            dataType,
            layout,
            maxSeqLength,
            batchSize,
            vectorSize,
            arrayLengthRequested,
            seqLengthArray,
            paddingFill,
        )
    }
}

/// Returns all the settings with which a recurrent network was described.
///
/// The C function `cudnnGetRNNDescriptor_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetRNNDescriptor_v8(
    rnnDesc: sys::cudnnRNNDescriptor_t,
    algo: *mut sys::cudnnRNNAlgo_t,
    cellMode: *mut sys::cudnnRNNMode_t,
    biasMode: *mut sys::cudnnRNNBiasMode_t,
    dirMode: *mut sys::cudnnDirectionMode_t,
    inputMode: *mut sys::cudnnRNNInputMode_t,
    dataType: *mut sys::cudnnDataType_t,
    mathPrec: *mut sys::cudnnDataType_t,
    mathType: *mut sys::cudnnMathType_t,
    inputSize: *mut i32,
    hiddenSize: *mut i32,
    projSize: *mut i32,
    numLayers: *mut i32,
    dropoutDesc: *mut sys::cudnnDropoutDescriptor_t,
    auxFlags: *mut u32,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cudnnGetRNNDescriptor_v8,
            rnnDesc,
            algo,
            cellMode,
            biasMode,
            dirMode,
            inputMode,
            dataType,
            mathPrec,
            mathType,
            inputSize,
            hiddenSize,
            projSize,
            numLayers,
            dropoutDesc,
            auxFlags,
        )
    }
}

/// Returns how many bytes of workspace and of reserve space a recurrent network needs for a batch. Inference needs no reserve space.
///
/// The C function `cudnnGetRNNTempSpaceSizes`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetRNNTempSpaceSizes(
    handle: sys::cudnnHandle_t,
    rnnDesc: sys::cudnnRNNDescriptor_t,
    fwdMode: sys::cudnnForwardMode_t,
    xDesc: sys::cudnnRNNDataDescriptor_t,
    workSpaceSize: *mut usize,
    reserveSpaceSize: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetRNNTempSpaceSizes,
            handle,
            rnnDesc,
            fwdMode,
            xDesc,
            workSpaceSize,
            reserveSpaceSize,
        )
    }
}

/// Returns where one weight matrix and its bias lie in a network's weights, and sets two descriptors to their shapes. One that is absent has a null address.
///
/// The C function `cudnnGetRNNWeightParams`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetRNNWeightParams(
    handle: sys::cudnnHandle_t,
    rnnDesc: sys::cudnnRNNDescriptor_t,
    pseudoLayer: i32,
    weightSpaceSize: usize,
    weightSpace: *const c_void,
    linLayerID: i32,
    mDesc: sys::cudnnTensorDescriptor_t,
    mAddr: *mut *mut c_void,
    bDesc: sys::cudnnTensorDescriptor_t,
    bAddr: *mut *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cudnnGetRNNWeightParams,
            handle,
            rnnDesc,
            pseudoLayer,
            weightSpaceSize,
            weightSpace,
            linLayerID,
            mDesc,
            mAddr,
            bDesc,
            bAddr,
        )
    }
}

/// Returns how many bytes all the weights and biases of a recurrent network take.
///
/// The C function `cudnnGetRNNWeightSpaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetRNNWeightSpaceSize(
    handle: sys::cudnnHandle_t,
    rnnDesc: sys::cudnnRNNDescriptor_t,
    weightSpaceSize: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudnnGetRNNWeightSpaceSize,
            handle,
            rnnDesc,
            weightSpaceSize,
        )
    }
}

/// Returns a reduction's operator, compute type and treatment of NaN, and which indices it reports.
///
/// The C function `cudnnGetReduceTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetReduceTensorDescriptor(
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
    reduceTensorOp: *mut sys::cudnnReduceTensorOp_t,
    reduceTensorCompType: *mut sys::cudnnDataType_t,
    reduceTensorNanOpt: *mut sys::cudnnNanPropagation_t,
    reduceTensorIndices: *mut sys::cudnnReduceTensorIndices_t,
    reduceTensorIndicesType: *mut sys::cudnnIndicesType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetReduceTensorDescriptor,
            reduceTensorDesc,
            reduceTensorOp,
            reduceTensorCompType,
            reduceTensorNanOpt,
            reduceTensorIndices,
            reduceTensorIndicesType,
        )
    }
}

/// Returns how many bytes a reduction between these tensors needs for its indices.
///
/// The C function `cudnnGetReductionIndicesSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetReductionIndicesSize(
    handle: sys::cudnnHandle_t,
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
    aDesc: sys::cudnnTensorDescriptor_t,
    cDesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetReductionIndicesSize,
            handle,
            reduceTensorDesc,
            aDesc,
            cDesc,
            sizeInBytes,
        )
    }
}

/// Returns how many bytes of workspace a reduction between these tensors needs.
///
/// The C function `cudnnGetReductionWorkspaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetReductionWorkspaceSize(
    handle: sys::cudnnHandle_t,
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
    aDesc: sys::cudnnTensorDescriptor_t,
    cDesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetReductionWorkspaceSize,
            handle,
            reduceTensorDesc,
            aDesc,
            cDesc,
            sizeInBytes,
        )
    }
}

/// Reads the type, sizes, order of axes and lengths of a batch of sequences for attention.
///
/// The C function `cudnnGetSeqDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetSeqDataDescriptor(
    seqDataDesc: sys::cudnnSeqDataDescriptor_t,
    dataType: *mut sys::cudnnDataType_t,
    nbDims: *mut c_int,
    nbDimsRequested: c_int,
    dimA: *mut c_int,
    axes: *mut sys::cudnnSeqDataAxis_t,
    seqLengthArraySize: *mut usize,
    seqLengthSizeRequested: usize,
    seqLengthArray: *mut c_int,
    paddingFill: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cudnnGetSeqDataDescriptor,
            seqDataDesc,
            dataType,
            nbDims,
            nbDimsRequested,
            dimA,
            axes,
            seqLengthArraySize,
            seqLengthSizeRequested,
            seqLengthArray,
            paddingFill,
        )
    }
}

/// Returns the stream on which a handle queues its work.
///
/// The C function `cudnnGetStream`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetStream(
    handle: sys::cudnnHandle_t,
    streamId: *mut sys::cudaStream_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetStream, handle, streamId) }
}

/// Returns the element type, the four sizes and the four strides of a tensor.
///
/// The C function `cudnnGetTensor4dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetTensor4dDescriptor(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    dataType: *mut sys::cudnnDataType_t,
    n: *mut c_int,
    c: *mut c_int,
    h: *mut c_int,
    w: *mut c_int,
    nStride: *mut c_int,
    cStride: *mut c_int,
    hStride: *mut c_int,
    wStride: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cudnnGetTensor4dDescriptor,
            tensorDesc,
            dataType,
            n,
            c,
            h,
            w,
            nStride,
            cStride,
            hStride,
            wStride,
        )
    }
}

/// Returns a tensor's element type and number of dimensions, with its sizes and strides.
///
/// The C function `cudnnGetTensorNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetTensorNdDescriptor(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    nbDimsRequested: c_int,
    dataType: *mut sys::cudnnDataType_t,
    nbDims: *mut c_int,
    dimA: *mut c_int,
    strideA: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetTensorNdDescriptor,
            tensorDesc,
            nbDimsRequested,
            dataType,
            nbDims,
            dimA,
            strideA,
        )
    }
}

/// Returns how many bytes of memory a tensor with this descriptor takes.
///
/// The C function `cudnnGetTensorSizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetTensorSizeInBytes(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    size: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetTensorSizeInBytes, tensorDesc, size) }
}

/// Reads the target format, padding and folding of a change of layout.
///
/// The C function `cudnnGetTensorTransformDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetTensorTransformDescriptor(
    transformDesc: sys::cudnnTensorTransformDescriptor_t,
    nbDimsRequested: u32,
    destFormat: *mut sys::cudnnTensorFormat_t,
    padBeforeA: *mut i32,
    padAfterA: *mut i32,
    foldA: *mut u32,
    direction: *mut sys::cudnnFoldingDirection_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnGetTensorTransformDescriptor,
            transformDesc,
            nbDimsRequested,
            destFormat,
            padBeforeA,
            padAfterA,
            foldA,
            direction,
        )
    }
}

/// Returns cuDNN's version as one number, such as 90100 for 9.1.0.
///
/// The C function `cudnnGetVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetVersion() -> Result<usize, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnGetVersion) }
}

/// Queues the gradients of the features and basis weights of `cudnnGnnAggHgBasisPostForward`. Either may be null, but not both.
///
/// The C function `cudnnGnnAggHgBasisPostBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnAggHgBasisPostBackward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    edgeTypes: *const i32,
    nEdgeTypes: c_int,
    gradOutput: *const f32,
    srcFeatures: *const f32,
    weightsComb: *const f32,
    gradSrcFeatures: *mut f32,
    gradWeights: *mut f32,
    dim: c_int,
    nBases: c_int,
    concatOwn: c_int,
    normByEdgeType: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnGnnAggHgBasisPostBackward,
            stream,
            graph,
            edgeTypes,
            nEdgeTypes,
            gradOutput,
            srcFeatures,
            weightsComb,
            gradSrcFeatures,
            gradWeights,
            dim,
            nBases,
            concatOwn,
            normByEdgeType,
        )
    }
}

/// Queues a sum of each node's neighbours for each type of edge, and mixes those sums with basis weights. It needs compute capability 8.0.
///
/// The C function `cudnnGnnAggHgBasisPostForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnAggHgBasisPostForward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    edgeTypes: *const i32,
    nEdgeTypes: c_int,
    srcFeatures: *const f32,
    weightsComb: *const f32,
    output: *mut f32,
    dim: c_int,
    nBases: c_int,
    concatOwn: c_int,
    normByEdgeType: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cudnnGnnAggHgBasisPostForward,
            stream,
            graph,
            edgeTypes,
            nEdgeTypes,
            srcFeatures,
            weightsComb,
            output,
            dim,
            nBases,
            concatOwn,
            normByEdgeType,
        )
    }
}

/// Queues the gradients of the features that `cudnnGnnAggSimpleForward` aggregated. It adds to those of the nodes and edges, so zero them first.
///
/// The C function `cudnnGnnAggSimpleBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnAggSimpleBackward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    gradOutput: *const c_void,
    outPositions: *const c_void,
    gradNodeFeatures: *mut c_void,
    gradEdgeFeatures: *mut c_void,
    gradConcatFeatures: *mut c_void,
    nodeFeatDim: c_int,
    edgeFeatDim: c_int,
    concatFeatDim: c_int,
    dataType: sys::cudnnDataType_t,
    aggOp: sys::cudnnGnnAggOp_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cudnnGnnAggSimpleBackward,
            stream,
            graph,
            gradOutput,
            outPositions,
            gradNodeFeatures,
            gradEdgeFeatures,
            gradConcatFeatures,
            nodeFeatDim,
            edgeFeatDim,
            concatFeatDim,
            dataType,
            aggOp,
        )
    }
}

/// Queues the sum, mean, maximum or minimum of the features of each node's neighbours and incoming edges. It needs compute capability 8.0.
///
/// The C function `cudnnGnnAggSimpleForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnAggSimpleForward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    nodeFeatures: *const c_void,
    edgeFeatures: *const c_void,
    concatFeatures: *const c_void,
    output: *mut c_void,
    outPositions: *mut c_void,
    nodeFeatDim: c_int,
    edgeFeatDim: c_int,
    concatFeatDim: c_int,
    dataType: sys::cudnnDataType_t,
    aggOp: sys::cudnnGnnAggOp_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cudnnGnnAggSimpleForward,
            stream,
            graph,
            nodeFeatures,
            edgeFeatures,
            concatFeatures,
            output,
            outPositions,
            nodeFeatDim,
            edgeFeatDim,
            concatFeatDim,
            dataType,
            aggOp,
        )
    }
}

/// Queues the gradients of a GAT layer's features and attention weights. They are the same on every run only with both workspaces and the reversed graph.
///
/// The C function `cudnnGnnMhaGatBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaGatBackward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    gradOut: *const c_void,
    srcFeatures: *const c_void,
    dstFeatures: *const c_void,
    edgeFeatures: *const c_void,
    attnWeights: *const c_void,
    smScores: *const c_void,
    dropoutMask: *const f32,
    gradAttention: *const f32,
    gradSrcFeatures: *mut c_void,
    gradDstFeatures: *mut c_void,
    gradEdgeFeatures: *mut c_void,
    gradWeights: *mut c_void,
    gradSmScores: *mut c_void,
    gradWspaceFeat: *mut c_void,
    gradWspaceWeights: *mut c_void,
    dimNode: c_int,
    dimEdge: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
    gradDataType: sys::cudnnDataType_t,
    gradWeightType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call23(
            &symbols::cudnnGnnMhaGatBackward,
            stream,
            graph,
            gradOut,
            srcFeatures,
            dstFeatures,
            edgeFeatures,
            attnWeights,
            smScores,
            dropoutMask,
            gradAttention,
            gradSrcFeatures,
            gradDstFeatures,
            gradEdgeFeatures,
            gradWeights,
            gradSmScores,
            gradWspaceFeat,
            gradWspaceWeights,
            dimNode,
            dimEdge,
            params,
            dataType,
            gradDataType,
            gradWeightType,
        )
    }
}

/// Queues a graph attention (GAT) layer, which gives each node a weighted sum of its neighbours' features. It needs compute capability 8.0.
///
/// The C function `cudnnGnnMhaGatForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaGatForward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    srcFeatures: *const c_void,
    dstFeatures: *const c_void,
    edgeFeatures: *const c_void,
    attnWeights: *const c_void,
    dropoutMask: *const f32,
    output: *mut c_void,
    smScores: *mut c_void,
    dimNode: c_int,
    dimEdge: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnGnnMhaGatForward,
            stream,
            graph,
            srcFeatures,
            dstFeatures,
            edgeFeatures,
            attnWeights,
            dropoutMask,
            output,
            smScores,
            dimNode,
            dimEdge,
            params,
            dataType,
        )
    }
}

/// Queues the gradients of a GATv2 layer's features and attention weights. They are the same on every run only with both workspaces and the reversed graph.
///
/// The C function `cudnnGnnMhaGatV2Backward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaGatV2Backward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    gradOut: *const c_void,
    srcFeatures: *const c_void,
    dstFeatures: *const c_void,
    edgeFeatures: *const c_void,
    attnWeights: *const c_void,
    smScores: *const c_void,
    actScores: *const c_void,
    dropoutMask: *const f32,
    gradAttention: *const f32,
    gradSrcFeatures: *mut c_void,
    gradDstFeatures: *mut c_void,
    gradEdgeFeatures: *mut c_void,
    gradWeights: *mut c_void,
    gradSmScores: *mut c_void,
    gradWspaceFeat: *mut c_void,
    gradWspaceWeights: *mut c_void,
    dimNode: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
    gradType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call22(
            &symbols::cudnnGnnMhaGatV2Backward,
            stream,
            graph,
            gradOut,
            srcFeatures,
            dstFeatures,
            edgeFeatures,
            attnWeights,
            smScores,
            actScores,
            dropoutMask,
            gradAttention,
            gradSrcFeatures,
            gradDstFeatures,
            gradEdgeFeatures,
            gradWeights,
            gradSmScores,
            gradWspaceFeat,
            gradWspaceWeights,
            dimNode,
            params,
            dataType,
            gradType,
        )
    }
}

/// Queues a GATv2 layer, which differs from GAT in applying the activation before the attention weights. It needs compute capability 8.0.
///
/// The C function `cudnnGnnMhaGatV2Forward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaGatV2Forward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    srcFeatures: *const c_void,
    dstFeatures: *const c_void,
    edgeFeatures: *const c_void,
    attnWeights: *const c_void,
    dropoutMask: *const f32,
    output: *mut c_void,
    smScores: *mut c_void,
    actScores: *mut c_void,
    dimNode: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnGnnMhaGatV2Forward,
            stream,
            graph,
            srcFeatures,
            dstFeatures,
            edgeFeatures,
            attnWeights,
            dropoutMask,
            output,
            smScores,
            actScores,
            dimNode,
            params,
            dataType,
        )
    }
}

/// Queues the gradients of the queries, keys and values of `cudnnGnnMhaSimpleForward`. They are the same on every run only with a workspace and the reversed graph.
///
/// The C function `cudnnGnnMhaSimpleBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaSimpleBackward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    gradOutput: *const c_void,
    keyFeatures: *const c_void,
    queryFeatures: *const c_void,
    valueFeatures: *const c_void,
    edgeFeatures: *const c_void,
    scoreWeight: *const f32,
    smScores: *const c_void,
    dropoutMask: *const f32,
    gradAttention: *const f32,
    gradKeyFeatures: *mut c_void,
    gradQueryFeatures: *mut c_void,
    gradValueFeatures: *mut c_void,
    gradEdgeFeatures: *mut c_void,
    gradWorkspace: *mut c_void,
    gradSmScores: *mut c_void,
    gradScoreBias: *mut c_void,
    gradScoreWeight: *mut c_void,
    dimNode: c_int,
    normByDim: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
    gradType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call24(
            &symbols::cudnnGnnMhaSimpleBackward,
            stream,
            graph,
            gradOutput,
            keyFeatures,
            queryFeatures,
            valueFeatures,
            edgeFeatures,
            scoreWeight,
            smScores,
            dropoutMask,
            gradAttention,
            gradKeyFeatures,
            gradQueryFeatures,
            gradValueFeatures,
            gradEdgeFeatures,
            gradWorkspace,
            gradSmScores,
            gradScoreBias,
            gradScoreWeight,
            dimNode,
            normByDim,
            params,
            dataType,
            gradType,
        )
    }
}

/// Queues dot-product attention in which each node attends only to its neighbours in a graph. It needs compute capability 8.0.
///
/// The C function `cudnnGnnMhaSimpleForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaSimpleForward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    keyFeatures: *const c_void,
    queryFeatures: *const c_void,
    valueFeatures: *const c_void,
    edgeFeatures: *const c_void,
    scoreBias: *const f32,
    scoreWeight: *const f32,
    dropoutMask: *const f32,
    output: *mut c_void,
    smScores: *mut c_void,
    dimNode: c_int,
    normByDim: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cudnnGnnMhaSimpleForward,
            stream,
            graph,
            keyFeatures,
            queryFeatures,
            valueFeatures,
            edgeFeatures,
            scoreBias,
            scoreWeight,
            dropoutMask,
            output,
            smScores,
            dimNode,
            normByDim,
            params,
            dataType,
        )
    }
}

/// Checks that cuDNN's graph library has the same version as the parts that it depends on.
///
/// The C function `cudnnGraphVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGraphVersionCheck() -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnGraphVersionCheck) }
}
