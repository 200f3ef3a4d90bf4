// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6d2f13cd77206e986b04a5437c1852136be23d052a7999c8f92885a943d2a6c7
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "normalization".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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

/// Queues the gradients of a divisive normalisation's input and, unless `d_means` is null, of its means.
///
/// The C function `cudnnDivisiveNormalizationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDivisiveNormalizationBackward(
    handle: sys::cudnnHandle_t,
    normDesc: sys::cudnnLRNDescriptor_t,
    mode: sys::cudnnDivNormMode_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    means: *const c_void,
    dy: *const c_void,
    temp: *mut c_void,
    temp2: *mut c_void,
    beta: *const c_void,
    dXdMeansDesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    dMeans: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cudnnDivisiveNormalizationBackward,
            handle,
            normDesc,
            mode,
            alpha,
            xDesc,
            x,
            means,
            dy,
            temp,
            temp2,
            beta,
            dXdMeansDesc,
            dx,
            dMeans,
        )
    }
}

/// Queues the dividing step of a local contrast normalisation, over spatial neighbours. Null `means` count as zero.
///
/// The C function `cudnnDivisiveNormalizationForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDivisiveNormalizationForward(
    handle: sys::cudnnHandle_t,
    normDesc: sys::cudnnLRNDescriptor_t,
    mode: sys::cudnnDivNormMode_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    means: *const c_void,
    temp: *mut c_void,
    temp2: *mut c_void,
    beta: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cudnnDivisiveNormalizationForward,
            handle,
            normDesc,
            mode,
            alpha,
            xDesc,
            x,
            means,
            temp,
            temp2,
            beta,
            yDesc,
            y,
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

/// Queues the gradients of a normalisation's input, scale and bias, through any fused addition and activation. Pass 1 as `group_cnt`.
///
/// The C function `cudnnNormalizationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnNormalizationBackward(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    normOps: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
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
    dNormScaleBiasDesc: sys::cudnnTensorDescriptor_t,
    normScaleData: *const c_void,
    normBiasData: *const c_void,
    dNormScaleData: *mut c_void,
    dNormBiasData: *mut c_void,
    epsilon: f64,
    normMeanVarDesc: sys::cudnnTensorDescriptor_t,
    savedMean: *const c_void,
    savedInvVariance: *const c_void,
    activationDesc: sys::cudnnActivationDescriptor_t,
    workSpace: *mut c_void,
    workSpaceSizeInBytes: usize,
    reserveSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
    groupCnt: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Ok(
            core::mem::transmute::<
                core::ptr::NonNull<c_void>,
                unsafe extern "C" fn(
                    sys::cudnnHandle_t,
                    sys::cudnnNormMode_t,
                    sys::cudnnNormOps_t,
                    sys::cudnnNormAlgo_t,
                    *const c_void,
                    *const c_void,
                    *const c_void,
                    *const c_void,
                    sys::cudnnTensorDescriptor_t,
                    *const c_void,
                    sys::cudnnTensorDescriptor_t,
                    *const c_void,
                    sys::cudnnTensorDescriptor_t,
                    *const c_void,
                    sys::cudnnTensorDescriptor_t,
                    *mut c_void,
                    sys::cudnnTensorDescriptor_t,
                    *mut c_void,
                    sys::cudnnTensorDescriptor_t,
                    *const c_void,
                    *const c_void,
                    *mut c_void,
                    *mut c_void,
                    f64,
                    sys::cudnnTensorDescriptor_t,
                    *const c_void,
                    *const c_void,
                    sys::cudnnActivationDescriptor_t,
                    *mut c_void,
                    usize,
                    *mut c_void,
                    usize,
                    c_int,
                ) -> sys::cudnnStatus_t,
            >(
                Symbol::address(&symbols::cudnnNormalizationBackward)?,
            )(
                handle,
                mode,
                normOps,
                algo,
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
                dNormScaleBiasDesc,
                normScaleData,
                normBiasData,
                dNormScaleData,
                dNormBiasData,
                epsilon,
                normMeanVarDesc,
                savedMean,
                savedInvVariance,
                activationDesc,
                workSpace,
                workSpaceSizeInBytes,
                reserveSpace,
                reserveSpaceSizeInBytes,
                groupCnt,
            ),
        )
    }
}

/// Queues a normalisation with a mean and variance that you supply, for each channel or each activation. Pass 1 as `group_cnt`.
///
/// The C function `cudnnNormalizationForwardInference`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnNormalizationForwardInference(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    normOps: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
    alpha: *const c_void,
    beta: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    normScaleBiasDesc: sys::cudnnTensorDescriptor_t,
    normScale: *const c_void,
    normBias: *const c_void,
    normMeanVarDesc: sys::cudnnTensorDescriptor_t,
    estimatedMean: *const c_void,
    estimatedVariance: *const c_void,
    zDesc: sys::cudnnTensorDescriptor_t,
    z: *const c_void,
    activationDesc: sys::cudnnActivationDescriptor_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    epsilon: f64,
    groupCnt: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call21(
            &symbols::cudnnNormalizationForwardInference,
            handle,
            mode,
            normOps,
            algo,
            alpha,
            beta,
            xDesc,
            x,
            normScaleBiasDesc,
            normScale,
            normBias,
            normMeanVarDesc,
            estimatedMean,
            estimatedVariance,
            zDesc,
            z,
            activationDesc,
            yDesc,
            y,
            epsilon,
            groupCnt,
        )
    }
}

/// Queues a normalisation with the batch's own statistics, which can also add `z_data` and apply an activation. It updates the running statistics. Pass 1 as `group_cnt`.
///
/// The C function `cudnnNormalizationForwardTraining`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnNormalizationForwardTraining(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    normOps: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
    alpha: *const c_void,
    beta: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    xData: *const c_void,
    normScaleBiasDesc: sys::cudnnTensorDescriptor_t,
    normScale: *const c_void,
    normBias: *const c_void,
    exponentialAverageFactor: f64,
    normMeanVarDesc: sys::cudnnTensorDescriptor_t,
    resultRunningMean: *mut c_void,
    resultRunningVariance: *mut c_void,
    epsilon: f64,
    resultSaveMean: *mut c_void,
    resultSaveInvVariance: *mut c_void,
    activationDesc: sys::cudnnActivationDescriptor_t,
    zDesc: sys::cudnnTensorDescriptor_t,
    zData: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    yData: *mut c_void,
    workspace: *mut c_void,
    workSpaceSizeInBytes: usize,
    reserveSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
    groupCnt: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call28(
            &symbols::cudnnNormalizationForwardTraining,
            handle,
            mode,
            normOps,
            algo,
            alpha,
            beta,
            xDesc,
            xData,
            normScaleBiasDesc,
            normScale,
            normBias,
            exponentialAverageFactor,
            normMeanVarDesc,
            resultRunningMean,
            resultRunningVariance,
            epsilon,
            resultSaveMean,
            resultSaveInvVariance,
            activationDesc,
            zDesc,
            zData,
            yDesc,
            yData,
            workspace,
            workSpaceSizeInBytes,
            reserveSpace,
            reserveSpaceSizeInBytes,
            groupCnt,
        )
    }
}

/// Sets a descriptor to the shape and type that batch normalisation needs for the scale, bias, mean and variance of an input.
///
/// The C function `cudnnDeriveBNTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDeriveBNTensorDescriptor(
    derivedBnDesc: sys::cudnnTensorDescriptor_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    mode: sys::cudnnBatchNormMode_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudnnDeriveBNTensorDescriptor,
            derivedBnDesc,
            xDesc,
            mode,
        )
    }
}

/// Sets two descriptors to what normalising an input needs: one for scale and bias, and one for mean and variance. Pass 1 as `group_cnt`.
///
/// The C function `cudnnDeriveNormTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDeriveNormTensorDescriptor(
    derivedNormScaleBiasDesc: sys::cudnnTensorDescriptor_t,
    derivedNormMeanVarDesc: sys::cudnnTensorDescriptor_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    mode: sys::cudnnNormMode_t,
    groupCnt: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnDeriveNormTensorDescriptor,
            derivedNormScaleBiasDesc,
            derivedNormMeanVarDesc,
            xDesc,
            mode,
            groupCnt,
        )
    }
}

/// Makes a descriptor for a local response normalisation. Set it before you use it. Free what it makes with `cudnnDestroyLRNDescriptor`.
///
/// The C function `cudnnCreateLRNDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateLRNDescriptor(
    normDesc: *mut sys::cudnnLRNDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateLRNDescriptor, normDesc) }
}

/// Frees the descriptor of a local response normalisation.
///
/// The C function `cudnnDestroyLRNDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyLRNDescriptor(
    lrnDesc: sys::cudnnLRNDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyLRNDescriptor, lrnDesc) }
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

/// Sets the window width, `alpha`, `beta` and `k` of a local response or divisive normalisation. They start as 5, 0.0001, 0.75 and 2.
///
/// The C function `cudnnSetLRNDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetLRNDescriptor(
    normDesc: sys::cudnnLRNDescriptor_t,
    lrnN: c_uint,
    lrnAlpha: f64,
    lrnBeta: f64,
    lrnK: f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetLRNDescriptor,
            normDesc,
            lrnN,
            lrnAlpha,
            lrnBeta,
            lrnK,
        )
    }
}
