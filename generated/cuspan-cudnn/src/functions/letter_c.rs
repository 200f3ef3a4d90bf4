// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c376e28245b8047caaab8506983639655b88cfd3d5e2a8f49572df96fe620188
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter c".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues the CTC loss of each sequence in a batch, and its gradients, with labels and lengths in host memory. Label 0 is the blank.
///
/// The C function `cudnnCTCLoss`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCTCLoss(
    handle: sys::cudnnHandle_t,
    probsDesc: sys::cudnnTensorDescriptor_t,
    probs: *const c_void,
    hostLabels: *const c_int,
    hostLabelLengths: *const c_int,
    hostInputLengths: *const c_int,
    costs: *mut c_void,
    gradientsDesc: sys::cudnnTensorDescriptor_t,
    gradients: *mut c_void,
    algo: sys::cudnnCTCLossAlgo_t,
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    workspace: *mut c_void,
    workSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnCTCLoss,
            handle,
            probsDesc,
            probs,
            hostLabels,
            hostLabelLengths,
            hostInputLengths,
            costs,
            gradientsDesc,
            gradients,
            algo,
            ctcLossDesc,
            workspace,
            workSpaceSizeInBytes,
        )
    }
}

/// Queues the CTC loss of each sequence in a batch, and its gradients, with labels and lengths in device memory. Label 0 is the blank.
///
/// The C function `cudnnCTCLoss_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCTCLoss_v8(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnCTCLossAlgo_t,
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    probsDesc: sys::cudnnTensorDescriptor_t,
    probs: *const c_void,
    labels: *const c_int,
    labelLengths: *const c_int,
    inputLengths: *const c_int,
    costs: *mut c_void,
    gradientsDesc: sys::cudnnTensorDescriptor_t,
    gradients: *mut c_void,
    workSpaceSizeInBytes: usize,
    workspace: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnCTCLoss_v8,
            handle,
            algo,
            ctcLossDesc,
            probsDesc,
            probs,
            labels,
            labelLengths,
            inputLengths,
            costs,
            gradientsDesc,
            gradients,
            workSpaceSizeInBytes,
            workspace,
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

/// Checks that cuDNN's convolution library has the same version as the parts that it depends on.
///
/// The C function `cudnnCnnVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCnnVersionCheck() -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cudnnCnnVersionCheck) }
}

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

/// Makes a library handle for the current device. That is slow, so keep one for each device and thread. Free what it makes with `cudnnDestroy`.
///
/// The C function `cudnnCreate`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreate(
    handle: *mut sys::cudnnHandle_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreate, handle) }
}

/// Makes a descriptor for an activation function. Set it before you use it. Free what it makes with `cudnnDestroyActivationDescriptor`.
///
/// The C function `cudnnCreateActivationDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateActivationDescriptor(
    activationDesc: *mut sys::cudnnActivationDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateActivationDescriptor, activationDesc) }
}

/// Makes a descriptor for a multi-head attention layer. Set it before you use it. Free what it makes with `cudnnDestroyAttnDescriptor`.
///
/// The C function `cudnnCreateAttnDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateAttnDescriptor(
    attnDesc: *mut sys::cudnnAttnDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateAttnDescriptor, attnDesc) }
}

/// Makes a descriptor for a CTC (connectionist temporal classification) loss. Set it before you use it. Free what it makes with `cudnnDestroyCTCLossDescriptor`.
///
/// The C function `cudnnCreateCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateCTCLossDescriptor(
    ctcLossDesc: *mut sys::cudnnCTCLossDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateCTCLossDescriptor, ctcLossDesc) }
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

/// Makes a descriptor for a dropout layer. Set it before you use it. Free what it makes with `cudnnDestroyDropoutDescriptor`.
///
/// The C function `cudnnCreateDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateDropoutDescriptor(
    dropoutDesc: *mut sys::cudnnDropoutDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateDropoutDescriptor, dropoutDesc) }
}

/// Makes a descriptor for a convolution's filter. Set it before you use it. Free what it makes with `cudnnDestroyFilterDescriptor`.
///
/// The C function `cudnnCreateFilterDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateFilterDescriptor(
    filterDesc: *mut sys::cudnnFilterDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateFilterDescriptor, filterDesc) }
}

/// Makes the pack of descriptors and settings from which a fused operation is planned. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `cudnnDestroyFusedOpsConstParamPack`.
///
/// The C function `cudnnCreateFusedOpsConstParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateFusedOpsConstParamPack(
    constPack: *mut sys::cudnnFusedOpsConstParamPack_t,
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnCreateFusedOpsConstParamPack, constPack, ops) }
}

/// Makes the plan of a fused operation. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `cudnnDestroyFusedOpsPlan`.
///
/// The C function `cudnnCreateFusedOpsPlan`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateFusedOpsPlan(
    plan: *mut sys::cudnnFusedOpsPlan_t,
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnCreateFusedOpsPlan, plan, ops) }
}

/// Makes the pack of addresses and scalars with which a fused operation is run. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `cudnnDestroyFusedOpsVariantParamPack`.
///
/// The C function `cudnnCreateFusedOpsVariantParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateFusedOpsVariantParamPack(
    varPack: *mut sys::cudnnFusedOpsVariantParamPack_t,
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnCreateFusedOpsVariantParamPack, varPack, ops) }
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

/// Makes a descriptor for an element-by-element operation on tensors. Set it before you use it. Free what it makes with `cudnnDestroyOpTensorDescriptor`.
///
/// The C function `cudnnCreateOpTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateOpTensorDescriptor(
    opTensorDesc: *mut sys::cudnnOpTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateOpTensorDescriptor, opTensorDesc) }
}

/// Makes a descriptor for a pooling layer. Set it before you use it. Free what it makes with `cudnnDestroyPoolingDescriptor`.
///
/// The C function `cudnnCreatePoolingDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreatePoolingDescriptor(
    poolingDesc: *mut sys::cudnnPoolingDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreatePoolingDescriptor, poolingDesc) }
}

/// Makes a descriptor for a batch of sequences for a recurrent network. Set it before you use it. Free what it makes with `cudnnDestroyRNNDataDescriptor`.
///
/// The C function `cudnnCreateRNNDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateRNNDataDescriptor(
    rnnDataDesc: *mut sys::cudnnRNNDataDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateRNNDataDescriptor, rnnDataDesc) }
}

/// Makes a descriptor for a recurrent network. Set it before you use it. Free what it makes with `cudnnDestroyRNNDescriptor`.
///
/// The C function `cudnnCreateRNNDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateRNNDescriptor(
    rnnDesc: *mut sys::cudnnRNNDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateRNNDescriptor, rnnDesc) }
}

/// Makes a descriptor for a reduction of a tensor. Set it before you use it. Free what it makes with `cudnnDestroyReduceTensorDescriptor`.
///
/// The C function `cudnnCreateReduceTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateReduceTensorDescriptor(
    reduceTensorDesc: *mut sys::cudnnReduceTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cudnnCreateReduceTensorDescriptor, reduceTensorDesc)
    }
}

/// Makes a descriptor for a batch of sequences for multi-head attention. Set it before you use it. Free what it makes with `cudnnDestroySeqDataDescriptor`.
///
/// The C function `cudnnCreateSeqDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateSeqDataDescriptor(
    seqDataDesc: *mut sys::cudnnSeqDataDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateSeqDataDescriptor, seqDataDesc) }
}

/// Makes a descriptor for a spatial transformer. Set it before you use it. Free what it makes with `cudnnDestroySpatialTransformerDescriptor`.
///
/// The C function `cudnnCreateSpatialTransformerDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateSpatialTransformerDescriptor(
    stDesc: *mut sys::cudnnSpatialTransformerDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateSpatialTransformerDescriptor, stDesc) }
}

/// Makes a descriptor for a tensor's type, shape and strides. Set it before you use it. Free what it makes with `cudnnDestroyTensorDescriptor`.
///
/// The C function `cudnnCreateTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateTensorDescriptor(
    tensorDesc: *mut sys::cudnnTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateTensorDescriptor, tensorDesc) }
}

/// Makes a descriptor for a change of a tensor's layout. Set it before you use it. Free what it makes with `cudnnDestroyTensorTransformDescriptor`.
///
/// The C function `cudnnCreateTensorTransformDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateTensorTransformDescriptor(
    transformDesc: *mut sys::cudnnTensorTransformDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cudnnCreateTensorTransformDescriptor, transformDesc)
    }
}
