// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2218078ad4dce291e7d79f124288ed8a7ce32df8522af47b1236406b927ae3bd
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter b".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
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

/// Makes an empty descriptor of the graph interface, such as a tensor, an operation or a plan. Set its attributes, and then finalise it. Free what it makes with `cudnnBackendDestroyDescriptor`.
///
/// The C function `cudnnBackendCreateDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendCreateDescriptor(
    descriptorType: sys::cudnnBackendDescriptorType_t,
    descriptor: *mut sys::cudnnBackendDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudnnBackendCreateDescriptor, descriptorType, descriptor)
    }
}

/// Frees a descriptor of the graph interface.
///
/// The C function `cudnnBackendDestroyDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendDestroyDescriptor(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnBackendDestroyDescriptor, descriptor) }
}

/// Queues a plan on the handle's stream, with the tensors and workspace that a variant pack names.
///
/// The C function `cudnnBackendExecute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendExecute(
    handle: sys::cudnnHandle_t,
    executionPlan: sys::cudnnBackendDescriptor_t,
    variantPack: sys::cudnnBackendDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudnnBackendExecute, handle, executionPlan, variantPack)
    }
}

/// Checks a descriptor's attributes and freezes them, which makes it usable. For a plan, this may compile kernels and take a while.
///
/// The C function `cudnnBackendFinalize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendFinalize(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnBackendFinalize, descriptor) }
}

/// Reads one attribute of a finalised descriptor into an array, and returns how many values it has. To read descriptors, fill the array with empty ones of the right kind first.
///
/// The C function `cudnnBackendGetAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendGetAttribute(
    descriptor: sys::cudnnBackendDescriptor_t,
    attributeName: sys::cudnnBackendAttributeName_t,
    attributeType: sys::cudnnBackendAttributeType_t,
    requestedElementCount: i64,
    elementCount: *mut i64,
    arrayOfElements: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnBackendGetAttribute,
            descriptor,
            attributeName,
            attributeType,
            requestedElementCount,
            elementCount,
            arrayOfElements,
        )
    }
}

/// Sets a descriptor of the graph interface up afresh, in the memory that it already has.
///
/// The C function `cudnnBackendInitialize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.10 at the latest (after 9.1, by 9.10). Use `cudnnBackendCreateDescriptor`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnBackendCreateDescriptor`")]
#[inline]
pub unsafe fn cudnnBackendInitialize(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnBackendInitialize, descriptor) }
}

/// Fills an empty CUDA graph with the work of a plan and a variant pack, without stream capture. Not every engine can do so.
///
/// The C function `cudnnBackendPopulateCudaGraph`.
///
/// Since cuDNN 9.10 at the latest (after 9.1, by 9.10).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
#[inline]
pub unsafe fn cudnnBackendPopulateCudaGraph(
    handle: sys::cudnnHandle_t,
    executionPlan: sys::cudnnBackendDescriptor_t,
    variantPack: sys::cudnnBackendDescriptor_t,
    graph: sys::cudaGraph_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnBackendPopulateCudaGraph,
            handle,
            executionPlan,
            variantPack,
            graph,
        )
    }
}

/// Sets one attribute of a descriptor that is not yet finalised, from an array of one or more values.
///
/// The C function `cudnnBackendSetAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendSetAttribute(
    descriptor: sys::cudnnBackendDescriptor_t,
    attributeName: sys::cudnnBackendAttributeName_t,
    attributeType: sys::cudnnBackendAttributeType_t,
    elementCount: i64,
    arrayOfElements: *const c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnBackendSetAttribute,
            descriptor,
            attributeName,
            attributeType,
            elementCount,
            arrayOfElements,
        )
    }
}

/// Points a CUDA graph that was filled from a plan at the memory of another variant pack.
///
/// The C function `cudnnBackendUpdateCudaGraph`.
///
/// Since cuDNN 9.10 at the latest (after 9.1, by 9.10).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
#[inline]
pub unsafe fn cudnnBackendUpdateCudaGraph(
    handle: sys::cudnnHandle_t,
    executionPlan: sys::cudnnBackendDescriptor_t,
    variantPack: sys::cudnnBackendDescriptor_t,
    graph: sys::cudaGraph_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnBackendUpdateCudaGraph,
            handle,
            executionPlan,
            variantPack,
            graph,
        )
    }
}

/// Queues the gradients of a batch normalisation's input, scale and bias. Pass the forward pass's `epsilon`, and both or neither of its saved statistics.
///
/// The C function `cudnnBatchNormalizationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBatchNormalizationBackward(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    alphaDataDiff: *const c_void,
    betaDataDiff: *const c_void,
    alphaParamDiff: *const c_void,
    betaParamDiff: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    dxDesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    dBnScaleBiasDesc: sys::cudnnTensorDescriptor_t,
    bnScale: *const c_void,
    dBnScaleResult: *mut c_void,
    dBnBiasResult: *mut c_void,
    epsilon: f64,
    savedMean: *const c_void,
    savedInvVariance: *const c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cudnnBatchNormalizationBackward,
            handle,
            mode,
            alphaDataDiff,
            betaDataDiff,
            alphaParamDiff,
            betaParamDiff,
            xDesc,
            x,
            dyDesc,
            dy,
            dxDesc,
            dx,
            dBnScaleBiasDesc,
            bnScale,
            dBnScaleResult,
            dBnBiasResult,
            epsilon,
            savedMean,
            savedInvVariance,
        )
    }
}

/// Queues the gradients of a batch normalisation that may be fused with an addition and an activation.
///
/// The C function `cudnnBatchNormalizationBackwardEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBatchNormalizationBackwardEx(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    bnOps: sys::cudnnBatchNormOps_t,
    alphaDataDiff: *const c_void,
    betaDataDiff: *const c_void,
    alphaParamDiff: *const c_void,
    betaParamDiff: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    xData: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    yData: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dyData: *const c_void,
    dzDesc: sys::cudnnTensorDescriptor_t,
    dzData: *mut c_void,
    dxDesc: sys::cudnnTensorDescriptor_t,
    dxData: *mut c_void,
    dBnScaleBiasDesc: sys::cudnnTensorDescriptor_t,
    bnScaleData: *const c_void,
    bnBiasData: *const c_void,
    dBnScaleData: *mut c_void,
    dBnBiasData: *mut c_void,
    epsilon: f64,
    savedMean: *const c_void,
    savedInvVariance: *const c_void,
    activationDesc: sys::cudnnActivationDescriptor_t,
    workSpace: *mut c_void,
    workSpaceSizeInBytes: usize,
    reserveSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call30(
            &symbols::cudnnBatchNormalizationBackwardEx,
            handle,
            mode,
            bnOps,
            alphaDataDiff,
            betaDataDiff,
            alphaParamDiff,
            betaParamDiff,
            xDesc,
            xData,
            yDesc,
            yData,
            dyDesc,
            dyData,
            dzDesc,
            dzData,
            dxDesc,
            dxData,
            dBnScaleBiasDesc,
            bnScaleData,
            bnBiasData,
            dBnScaleData,
            dBnBiasData,
            epsilon,
            savedMean,
            savedInvVariance,
            activationDesc,
            workSpace,
            workSpaceSizeInBytes,
            reserveSpace,
            reserveSpaceSizeInBytes,
        )
    }
}

/// Queues batch normalisation with a mean and variance that you supply: `y = scale * (x - mean) / sqrt(variance + epsilon) + bias`.
///
/// The C function `cudnnBatchNormalizationForwardInference`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBatchNormalizationForwardInference(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    alpha: *const c_void,
    beta: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    bnScaleBiasMeanVarDesc: sys::cudnnTensorDescriptor_t,
    bnScale: *const c_void,
    bnBias: *const c_void,
    estimatedMean: *const c_void,
    estimatedVariance: *const c_void,
    epsilon: f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cudnnBatchNormalizationForwardInference,
            handle,
            mode,
            alpha,
            beta,
            xDesc,
            x,
            yDesc,
            y,
            bnScaleBiasMeanVarDesc,
            bnScale,
            bnBias,
            estimatedMean,
            estimatedVariance,
            epsilon,
        )
    }
}

/// Queues batch normalisation with the batch's own mean and variance, and updates the running ones. It can save the batch's for the backward pass.
///
/// The C function `cudnnBatchNormalizationForwardTraining`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBatchNormalizationForwardTraining(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    alpha: *const c_void,
    beta: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    bnScaleBiasMeanVarDesc: sys::cudnnTensorDescriptor_t,
    bnScale: *const c_void,
    bnBias: *const c_void,
    exponentialAverageFactor: f64,
    resultRunningMean: *mut c_void,
    resultRunningVariance: *mut c_void,
    epsilon: f64,
    resultSaveMean: *mut c_void,
    resultSaveInvVariance: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cudnnBatchNormalizationForwardTraining,
            handle,
            mode,
            alpha,
            beta,
            xDesc,
            x,
            yDesc,
            y,
            bnScaleBiasMeanVarDesc,
            bnScale,
            bnBias,
            exponentialAverageFactor,
            resultRunningMean,
            resultRunningVariance,
            epsilon,
            resultSaveMean,
            resultSaveInvVariance,
        )
    }
}

/// Queues batch normalisation for training, which can also add `z_data` and apply an activation in the same step.
///
/// The C function `cudnnBatchNormalizationForwardTrainingEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBatchNormalizationForwardTrainingEx(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    bnOps: sys::cudnnBatchNormOps_t,
    alpha: *const c_void,
    beta: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    xData: *const c_void,
    zDesc: sys::cudnnTensorDescriptor_t,
    zData: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    yData: *mut c_void,
    bnScaleBiasMeanVarDesc: sys::cudnnTensorDescriptor_t,
    bnScale: *const c_void,
    bnBias: *const c_void,
    exponentialAverageFactor: f64,
    resultRunningMean: *mut c_void,
    resultRunningVariance: *mut c_void,
    epsilon: f64,
    resultSaveMean: *mut c_void,
    resultSaveInvVariance: *mut c_void,
    activationDesc: sys::cudnnActivationDescriptor_t,
    workspace: *mut c_void,
    workSpaceSizeInBytes: usize,
    reserveSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call25(
            &symbols::cudnnBatchNormalizationForwardTrainingEx,
            handle,
            mode,
            bnOps,
            alpha,
            beta,
            xDesc,
            xData,
            zDesc,
            zData,
            yDesc,
            yData,
            bnScaleBiasMeanVarDesc,
            bnScale,
            bnBias,
            exponentialAverageFactor,
            resultRunningMean,
            resultRunningVariance,
            epsilon,
            resultSaveMean,
            resultSaveInvVariance,
            activationDesc,
            workspace,
            workSpaceSizeInBytes,
            reserveSpace,
            reserveSpaceSizeInBytes,
        )
    }
}

/// Compiles the kernels of a network that uses `CUDNN_RNN_ALGO_PERSIST_DYNAMIC`, for one batch size. It is slow, so do it once.
///
/// The C function `cudnnBuildRNNDynamic`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBuildRNNDynamic(
    handle: sys::cudnnHandle_t,
    rnnDesc: sys::cudnnRNNDescriptor_t,
    miniBatch: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudnnBuildRNNDynamic, handle, rnnDesc, miniBatch) }
}
