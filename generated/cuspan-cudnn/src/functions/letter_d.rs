// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1b411abca46e9be01711986b16b37b9235e7be885d12cc25dafe28ea8ba79d7c
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter d".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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

/// Frees a library handle, and waits for all work on the device to finish.
///
/// The C function `cudnnDestroy`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroy(
    handle: sys::cudnnHandle_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroy, handle) }
}

/// Frees the descriptor of an activation function.
///
/// The C function `cudnnDestroyActivationDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyActivationDescriptor(
    activationDesc: sys::cudnnActivationDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyActivationDescriptor, activationDesc) }
}

/// Frees the descriptor of a multi-head attention layer.
///
/// The C function `cudnnDestroyAttnDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyAttnDescriptor(
    attnDesc: sys::cudnnAttnDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyAttnDescriptor, attnDesc) }
}

/// Frees the descriptor of a CTC (connectionist temporal classification) loss.
///
/// The C function `cudnnDestroyCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyCTCLossDescriptor(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyCTCLossDescriptor, ctcLossDesc) }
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

/// Frees the descriptor of a dropout layer.
///
/// The C function `cudnnDestroyDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyDropoutDescriptor(
    dropoutDesc: sys::cudnnDropoutDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyDropoutDescriptor, dropoutDesc) }
}

/// Frees the descriptor of a convolution's filter.
///
/// The C function `cudnnDestroyFilterDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyFilterDescriptor(
    filterDesc: sys::cudnnFilterDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyFilterDescriptor, filterDesc) }
}

/// Frees the pack of descriptors and settings from which a fused operation is planned.
///
/// The C function `cudnnDestroyFusedOpsConstParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyFusedOpsConstParamPack(
    constPack: sys::cudnnFusedOpsConstParamPack_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyFusedOpsConstParamPack, constPack) }
}

/// Frees the plan of a fused operation.
///
/// The C function `cudnnDestroyFusedOpsPlan`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyFusedOpsPlan(
    plan: sys::cudnnFusedOpsPlan_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyFusedOpsPlan, plan) }
}

/// Frees the pack of addresses and scalars with which a fused operation is run.
///
/// The C function `cudnnDestroyFusedOpsVariantParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyFusedOpsVariantParamPack(
    varPack: sys::cudnnFusedOpsVariantParamPack_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyFusedOpsVariantParamPack, varPack) }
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

/// Frees the descriptor of an element-by-element operation on tensors.
///
/// The C function `cudnnDestroyOpTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyOpTensorDescriptor(
    opTensorDesc: sys::cudnnOpTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyOpTensorDescriptor, opTensorDesc) }
}

/// Frees the descriptor of a pooling layer.
///
/// The C function `cudnnDestroyPoolingDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyPoolingDescriptor(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyPoolingDescriptor, poolingDesc) }
}

/// Frees the descriptor of a batch of sequences for a recurrent network.
///
/// The C function `cudnnDestroyRNNDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyRNNDataDescriptor(
    rnnDataDesc: sys::cudnnRNNDataDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyRNNDataDescriptor, rnnDataDesc) }
}

/// Frees the descriptor of a recurrent network.
///
/// The C function `cudnnDestroyRNNDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyRNNDescriptor(
    rnnDesc: sys::cudnnRNNDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyRNNDescriptor, rnnDesc) }
}

/// Frees the descriptor of a reduction of a tensor.
///
/// The C function `cudnnDestroyReduceTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyReduceTensorDescriptor(
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cudnnDestroyReduceTensorDescriptor, reduceTensorDesc)
    }
}

/// Frees the descriptor of a batch of sequences for multi-head attention.
///
/// The C function `cudnnDestroySeqDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroySeqDataDescriptor(
    seqDataDesc: sys::cudnnSeqDataDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroySeqDataDescriptor, seqDataDesc) }
}

/// Frees the descriptor of a spatial transformer.
///
/// The C function `cudnnDestroySpatialTransformerDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroySpatialTransformerDescriptor(
    stDesc: sys::cudnnSpatialTransformerDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroySpatialTransformerDescriptor, stDesc) }
}

/// Frees the descriptor of a tensor's type, shape and strides.
///
/// The C function `cudnnDestroyTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyTensorDescriptor(
    tensorDesc: sys::cudnnTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyTensorDescriptor, tensorDesc) }
}

/// Frees the descriptor of a change of a tensor's layout.
///
/// The C function `cudnnDestroyTensorTransformDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyTensorTransformDescriptor(
    transformDesc: sys::cudnnTensorTransformDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cudnnDestroyTensorTransformDescriptor, transformDesc)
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

/// Queues the gradient of dropout's input, with the choices that the forward pass recorded.
///
/// The C function `cudnnDropoutBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDropoutBackward(
    handle: sys::cudnnHandle_t,
    dropoutDesc: sys::cudnnDropoutDescriptor_t,
    dydesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    dxdesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    reserveSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnDropoutBackward,
            handle,
            dropoutDesc,
            dydesc,
            dy,
            dxdesc,
            dx,
            reserveSpace,
            reserveSpaceSizeInBytes,
        )
    }
}

/// Queues dropout, which zeroes random elements and divides the others by `1 - dropout`. It records its choices in the reserve space.
///
/// The C function `cudnnDropoutForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDropoutForward(
    handle: sys::cudnnHandle_t,
    dropoutDesc: sys::cudnnDropoutDescriptor_t,
    xdesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    ydesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    reserveSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnDropoutForward,
            handle,
            dropoutDesc,
            xdesc,
            x,
            ydesc,
            y,
            reserveSpace,
            reserveSpaceSizeInBytes,
        )
    }
}

/// Returns how many bytes dropout on this tensor must keep from its forward pass to its backward pass.
///
/// The C function `cudnnDropoutGetReserveSpaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDropoutGetReserveSpaceSize(
    xdesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudnnDropoutGetReserveSpaceSize, xdesc, sizeInBytes)
    }
}

/// Returns how many bytes of device memory dropout needs for its random number generators.
///
/// The C function `cudnnDropoutGetStatesSize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDropoutGetStatesSize(
    handle: sys::cudnnHandle_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnDropoutGetStatesSize, handle, sizeInBytes) }
}
