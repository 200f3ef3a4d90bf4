// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8f2b9567b522084408a60ec1111866b068e540f9e89f54b3aba72027d21a56c9
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter n".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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
