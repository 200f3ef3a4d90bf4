// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=411ce07bf364e72a3c694ee057f526207a3ed61218f54f5cb5d111026f44bf26
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter s".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues the scaling of a tensor in place: `y = alpha * y`.
///
/// The C function `cudnnScaleTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnScaleTensor(
    handle: sys::cudnnHandle_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    alpha: *const c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cudnnScaleTensor, handle, yDesc, y, alpha) }
}

/// Chooses an activation function, and how it treats NaN. `coef` is the ceiling of a clipped ReLU, or the alpha of an ELU.
///
/// The C function `cudnnSetActivationDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetActivationDescriptor(
    activationDesc: sys::cudnnActivationDescriptor_t,
    mode: sys::cudnnActivationMode_t,
    reluNanOpt: sys::cudnnNanPropagation_t,
    coef: f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnSetActivationDescriptor,
            activationDesc,
            mode,
            reluNanOpt,
            coef,
        )
    }
}

/// Sets the `beta` of a swish activation, `x * sigmoid(beta * x)`.
///
/// The C function `cudnnSetActivationDescriptorSwishBeta`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetActivationDescriptorSwishBeta(
    activationDesc: sys::cudnnActivationDescriptor_t,
    swish_beta: f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudnnSetActivationDescriptorSwishBeta,
            activationDesc,
            swish_beta,
        )
    }
}

/// Describes a multi-head attention layer: its heads, types, vector and projection sizes, dropouts, and the largest batch that it takes.
///
/// The C function `cudnnSetAttnDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetAttnDescriptor(
    attnDesc: sys::cudnnAttnDescriptor_t,
    attnMode: c_uint,
    nHeads: c_int,
    smScaler: f64,
    dataType: sys::cudnnDataType_t,
    computePrec: sys::cudnnDataType_t,
    mathType: sys::cudnnMathType_t,
    attnDropoutDesc: sys::cudnnDropoutDescriptor_t,
    postDropoutDesc: sys::cudnnDropoutDescriptor_t,
    qSize: c_int,
    kSize: c_int,
    vSize: c_int,
    qProjSize: c_int,
    kProjSize: c_int,
    vProjSize: c_int,
    oProjSize: c_int,
    qoMaxSeqLength: c_int,
    kvMaxSeqLength: c_int,
    maxBatchSize: c_int,
    maxBeamSize: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cudnnSetAttnDescriptor,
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

/// Sets the type in which a CTC loss is computed.
///
/// The C function `cudnnSetCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnSetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnSetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnSetCTCLossDescriptor(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnSetCTCLossDescriptor, ctcLossDesc, compType) }
}

/// Sets a CTC loss's compute type, whether it applies a softmax to its input, and how its gradients treat NaN.
///
/// The C function `cudnnSetCTCLossDescriptorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnSetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnSetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnSetCTCLossDescriptorEx(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: sys::cudnnDataType_t,
    normMode: sys::cudnnLossNormalizationMode_t,
    gradMode: sys::cudnnNanPropagation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnSetCTCLossDescriptorEx,
            ctcLossDesc,
            compType,
            normMode,
            gradMode,
        )
    }
}

/// Sets a CTC loss's compute type, whether it applies a softmax, how its gradients treat NaN, and its longest label.
///
/// The C function `cudnnSetCTCLossDescriptor_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnSetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnSetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnSetCTCLossDescriptor_v8(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: sys::cudnnDataType_t,
    normMode: sys::cudnnLossNormalizationMode_t,
    gradMode: sys::cudnnNanPropagation_t,
    maxLabelLength: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetCTCLossDescriptor_v8,
            ctcLossDesc,
            compType,
            normMode,
            gradMode,
            maxLabelLength,
        )
    }
}

/// Sets a CTC loss's compute type, whether it applies a softmax, and its longest label. `ctc_grad_mode` chooses whether a sample too short for its label gets a zero gradient, or is skipped.
///
/// The C function `cudnnSetCTCLossDescriptor_v9`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetCTCLossDescriptor_v9(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: sys::cudnnDataType_t,
    normMode: sys::cudnnLossNormalizationMode_t,
    ctcGradMode: sys::cudnnCTCGradMode_t,
    maxLabelLength: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetCTCLossDescriptor_v9,
            ctcLossDesc,
            compType,
            normMode,
            ctcGradMode,
            maxLabelLength,
        )
    }
}

/// Has cuDNN pass its log messages of the chosen severities to a function of yours. A null function restores the built-in log.
///
/// The C function `cudnnSetCallback`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetCallback(
    mask: c_uint,
    udata: *mut c_void,
    fptr: sys::cudnnCallback_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudnnSetCallback, mask, udata, fptr) }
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

/// Sets the probability with which dropout zeroes an element, and seeds its generators in `states`. Seeding is slow, and a null `states` skips it.
///
/// The C function `cudnnSetDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetDropoutDescriptor(
    dropoutDesc: sys::cudnnDropoutDescriptor_t,
    handle: sys::cudnnHandle_t,
    dropout: f32,
    states: *mut c_void,
    stateSizeInBytes: usize,
    seed: c_ulonglong,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnSetDropoutDescriptor,
            dropoutDesc,
            handle,
            dropout,
            states,
            stateSizeInBytes,
            seed,
        )
    }
}

/// Describes a filter by its element type and layout, `k` output channels, `c` input channels, and its height and width.
///
/// The C function `cudnnSetFilter4dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetFilter4dDescriptor(
    filterDesc: sys::cudnnFilterDescriptor_t,
    dataType: sys::cudnnDataType_t,
    format: sys::cudnnTensorFormat_t,
    k: c_int,
    c: c_int,
    h: c_int,
    w: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnSetFilter4dDescriptor,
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

/// Describes a filter by its element type, layout and sizes: output channels, input channels, and then the spatial ones.
///
/// The C function `cudnnSetFilterNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetFilterNdDescriptor(
    filterDesc: sys::cudnnFilterDescriptor_t,
    dataType: sys::cudnnDataType_t,
    format: sys::cudnnTensorFormat_t,
    nbDims: c_int,
    filterDimA: *const c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetFilterNdDescriptor,
            filterDesc,
            dataType,
            format,
            nbDims,
            filterDimA,
        )
    }
}

/// Sets one of the descriptors or settings from which a fused operation is planned.
///
/// The C function `cudnnSetFusedOpsConstParamPackAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetFusedOpsConstParamPackAttribute(
    constPack: sys::cudnnFusedOpsConstParamPack_t,
    paramLabel: sys::cudnnFusedOpsConstParamLabel_t,
    param: *const c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudnnSetFusedOpsConstParamPackAttribute,
            constPack,
            paramLabel,
            param,
        )
    }
}

/// Sets one of the device addresses or scalars with which a fused operation is run.
///
/// The C function `cudnnSetFusedOpsVariantParamPackAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetFusedOpsVariantParamPackAttribute(
    varPack: sys::cudnnFusedOpsVariantParamPack_t,
    paramLabel: sys::cudnnFusedOpsVariantParamLabel_t,
    ptr: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudnnSetFusedOpsVariantParamPackAttribute,
            varPack,
            paramLabel,
            ptr,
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

/// Chooses an element-by-element operation, the type in which it computes, and how it treats NaN.
///
/// The C function `cudnnSetOpTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetOpTensorDescriptor(
    opTensorDesc: sys::cudnnOpTensorDescriptor_t,
    opTensorOp: sys::cudnnOpTensorOp_t,
    opTensorCompType: sys::cudnnDataType_t,
    opTensorNanOpt: sys::cudnnNanPropagation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnSetOpTensorDescriptor,
            opTensorDesc,
            opTensorOp,
            opTensorCompType,
            opTensorNanOpt,
        )
    }
}

/// Describes maximum or average pooling over height and width, by its window, padding and strides.
///
/// The C function `cudnnSetPooling2dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetPooling2dDescriptor(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    mode: sys::cudnnPoolingMode_t,
    maxpoolingNanOpt: sys::cudnnNanPropagation_t,
    windowHeight: c_int,
    windowWidth: c_int,
    verticalPadding: c_int,
    horizontalPadding: c_int,
    verticalStride: c_int,
    horizontalStride: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnSetPooling2dDescriptor,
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

/// Describes maximum or average pooling by the window, padding and stride of each spatial dimension.
///
/// The C function `cudnnSetPoolingNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetPoolingNdDescriptor(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    mode: sys::cudnnPoolingMode_t,
    maxpoolingNanOpt: sys::cudnnNanPropagation_t,
    nbDims: c_int,
    windowDimA: *const c_int,
    paddingA: *const c_int,
    strideA: *const c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnSetPoolingNdDescriptor,
            poolingDesc,
            mode,
            maxpoolingNanOpt,
            nbDims,
            windowDimA,
            paddingA,
            strideA,
        )
    }
}

/// Describes a batch of sequences for a recurrent network: their type, layout, vector size and lengths. `padding_fill`, unless null, is the value that pads the output.
///
/// The C function `cudnnSetRNNDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetRNNDataDescriptor(
    rnnDataDesc: sys::cudnnRNNDataDescriptor_t,
    dataType: sys::cudnnDataType_t,
    layout: sys::cudnnRNNDataLayout_t,
    maxSeqLength: c_int,
    batchSize: c_int,
    vectorSize: c_int,
    seqLengthArray: *const c_int,
    paddingFill: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnSetRNNDataDescriptor,
            rnnDataDesc,
            dataType,
            layout,
            maxSeqLength,
            batchSize,
            vectorSize,
            seqLengthArray,
            paddingFill,
        )
    }
}

/// Describes a recurrent network: its kind of cell, direction, sizes, layers, types, and the dropout between layers.
///
/// The C function `cudnnSetRNNDescriptor_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetRNNDescriptor_v8(
    rnnDesc: sys::cudnnRNNDescriptor_t,
    algo: sys::cudnnRNNAlgo_t,
    cellMode: sys::cudnnRNNMode_t,
    biasMode: sys::cudnnRNNBiasMode_t,
    dirMode: sys::cudnnDirectionMode_t,
    inputMode: sys::cudnnRNNInputMode_t,
    dataType: sys::cudnnDataType_t,
    mathPrec: sys::cudnnDataType_t,
    mathType: sys::cudnnMathType_t,
    inputSize: i32,
    hiddenSize: i32,
    projSize: i32,
    numLayers: i32,
    dropoutDesc: sys::cudnnDropoutDescriptor_t,
    auxFlags: u32,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cudnnSetRNNDescriptor_v8,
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

/// Chooses a reduction's operator, compute type and treatment of NaN, and whether it reports where a minimum or maximum lies.
///
/// The C function `cudnnSetReduceTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetReduceTensorDescriptor(
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
    reduceTensorOp: sys::cudnnReduceTensorOp_t,
    reduceTensorCompType: sys::cudnnDataType_t,
    reduceTensorNanOpt: sys::cudnnNanPropagation_t,
    reduceTensorIndices: sys::cudnnReduceTensorIndices_t,
    reduceTensorIndicesType: sys::cudnnIndicesType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnSetReduceTensorDescriptor,
            reduceTensorDesc,
            reduceTensorOp,
            reduceTensorCompType,
            reduceTensorNanOpt,
            reduceTensorIndices,
            reduceTensorIndicesType,
        )
    }
}

/// Describes a batch of sequences for attention: the sizes and order of its time, batch, beam and vector axes, and each sequence's length.
///
/// The C function `cudnnSetSeqDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetSeqDataDescriptor(
    seqDataDesc: sys::cudnnSeqDataDescriptor_t,
    dataType: sys::cudnnDataType_t,
    nbDims: c_int,
    dimA: *const c_int,
    axes: *const sys::cudnnSeqDataAxis_t,
    seqLengthArraySize: usize,
    seqLengthArray: *const c_int,
    paddingFill: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnSetSeqDataDescriptor,
            seqDataDesc,
            dataType,
            nbDims,
            dimA,
            axes,
            seqLengthArraySize,
            seqLengthArray,
            paddingFill,
        )
    }
}

/// Describes a spatial transformer by its way of sampling, its element type and the sizes of its output.
///
/// The C function `cudnnSetSpatialTransformerNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetSpatialTransformerNdDescriptor(
    stDesc: sys::cudnnSpatialTransformerDescriptor_t,
    samplerType: sys::cudnnSamplerType_t,
    dataType: sys::cudnnDataType_t,
    nbDims: c_int,
    dimA: *const c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetSpatialTransformerNdDescriptor,
            stDesc,
            samplerType,
            dataType,
            nbDims,
            dimA,
        )
    }
}

/// Chooses the stream on which a handle queues its work from now on. At first that is the default stream.
///
/// The C function `cudnnSetStream`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetStream(
    handle: sys::cudnnHandle_t,
    streamId: sys::cudaStream_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnSetStream, handle, streamId) }
}

/// Queues the filling of a tensor with one value, which is in host memory and has the tensor's element type.
///
/// The C function `cudnnSetTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensor(
    handle: sys::cudnnHandle_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    valuePtr: *const c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cudnnSetTensor, handle, yDesc, y, valuePtr) }
}

/// Describes a packed tensor by its layout, element type, batch size, channels, height and width.
///
/// The C function `cudnnSetTensor4dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensor4dDescriptor(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    format: sys::cudnnTensorFormat_t,
    dataType: sys::cudnnDataType_t,
    n: c_int,
    c: c_int,
    h: c_int,
    w: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnSetTensor4dDescriptor,
            tensorDesc,
            format,
            dataType,
            n,
            c,
            h,
            w,
        )
    }
}

/// Describes a tensor by its element type, batch size, channels, height and width, with a stride in elements for each.
///
/// The C function `cudnnSetTensor4dDescriptorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensor4dDescriptorEx(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    dataType: sys::cudnnDataType_t,
    n: c_int,
    c: c_int,
    h: c_int,
    w: c_int,
    nStride: c_int,
    cStride: c_int,
    hStride: c_int,
    wStride: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cudnnSetTensor4dDescriptorEx,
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

/// Describes a tensor of up to 8 dimensions by its element type, sizes, and strides in elements. Most operations want at least 4, so pad with sizes of 1.
///
/// The C function `cudnnSetTensorNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensorNdDescriptor(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    dataType: sys::cudnnDataType_t,
    nbDims: c_int,
    dimA: *const c_int,
    strideA: *const c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetTensorNdDescriptor,
            tensorDesc,
            dataType,
            nbDims,
            dimA,
            strideA,
        )
    }
}

/// Describes a packed tensor of up to 8 dimensions by its layout, element type and sizes. The sizes start with batch and channels, whatever the layout.
///
/// The C function `cudnnSetTensorNdDescriptorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensorNdDescriptorEx(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    format: sys::cudnnTensorFormat_t,
    dataType: sys::cudnnDataType_t,
    nbDims: c_int,
    dimA: *const c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetTensorNdDescriptorEx,
            tensorDesc,
            format,
            dataType,
            nbDims,
            dimA,
        )
    }
}

/// Describes a change of layout: the format to convert to, the padding of each dimension, and how spatial dimensions fold into channels.
///
/// The C function `cudnnSetTensorTransformDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensorTransformDescriptor(
    transformDesc: sys::cudnnTensorTransformDescriptor_t,
    nbDims: u32,
    destFormat: sys::cudnnTensorFormat_t,
    padBeforeA: *const i32,
    padAfterA: *const i32,
    foldA: *const u32,
    direction: sys::cudnnFoldingDirection_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnSetTensorTransformDescriptor,
            transformDesc,
            nbDims,
            destFormat,
            padBeforeA,
            padAfterA,
            foldA,
            direction,
        )
    }
}

/// Queues the gradient of a softmax's input, from its output and the gradient of its output.
///
/// The C function `cudnnSoftmaxBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSoftmaxBackward(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnSoftmaxAlgorithm_t,
    mode: sys::cudnnSoftmaxMode_t,
    alpha: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    beta: *const c_void,
    dxDesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cudnnSoftmaxBackward,
            handle,
            algo,
            mode,
            alpha,
            yDesc,
            y,
            dyDesc,
            dy,
            beta,
            dxDesc,
            dx,
        )
    }
}

/// Queues a softmax, or its logarithm, over each sample or over the channels at each position.
///
/// The C function `cudnnSoftmaxForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSoftmaxForward(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnSoftmaxAlgorithm_t,
    mode: sys::cudnnSoftmaxMode_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnSoftmaxForward,
            handle,
            algo,
            mode,
            alpha,
            xDesc,
            x,
            beta,
            yDesc,
            y,
        )
    }
}

/// Queues the gradient of a spatial transformer's affine matrices, from the gradient of its grid.
///
/// The C function `cudnnSpatialTfGridGeneratorBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSpatialTfGridGeneratorBackward(
    handle: sys::cudnnHandle_t,
    stDesc: sys::cudnnSpatialTransformerDescriptor_t,
    dgrid: *const c_void,
    dtheta: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnSpatialTfGridGeneratorBackward,
            handle,
            stDesc,
            dgrid,
            dtheta,
        )
    }
}

/// Queues the making of a grid of sampling coordinates, from a 2 × 3 affine matrix for each image.
///
/// The C function `cudnnSpatialTfGridGeneratorForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSpatialTfGridGeneratorForward(
    handle: sys::cudnnHandle_t,
    stDesc: sys::cudnnSpatialTransformerDescriptor_t,
    theta: *const c_void,
    grid: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnSpatialTfGridGeneratorForward,
            handle,
            stDesc,
            theta,
            grid,
        )
    }
}

/// Queues the gradients of the images and the grid that a spatial transformer sampled.
///
/// The C function `cudnnSpatialTfSamplerBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSpatialTfSamplerBackward(
    handle: sys::cudnnHandle_t,
    stDesc: sys::cudnnSpatialTransformerDescriptor_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    dxDesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    alphaDgrid: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    grid: *const c_void,
    betaDgrid: *const c_void,
    dgrid: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cudnnSpatialTfSamplerBackward,
            handle,
            stDesc,
            alpha,
            xDesc,
            x,
            beta,
            dxDesc,
            dx,
            alphaDgrid,
            dyDesc,
            dy,
            grid,
            betaDgrid,
            dgrid,
        )
    }
}

/// Queues the bilinear sampling of images at the coordinates of a grid.
///
/// The C function `cudnnSpatialTfSamplerForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSpatialTfSamplerForward(
    handle: sys::cudnnHandle_t,
    stDesc: sys::cudnnSpatialTransformerDescriptor_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    grid: *const c_void,
    beta: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnSpatialTfSamplerForward,
            handle,
            stDesc,
            alpha,
            xDesc,
            x,
            grid,
            beta,
            yDesc,
            y,
        )
    }
}

/// Checks that cuDNN's causal convolution library has the same version as the parts that it depends on.
///
/// The C function `cudnnSubquadraticOpsVersionCheck`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnSubquadraticOpsVersionCheck() -> Result<
    sys::cudnnStatus_t,
    Unavailable,
> {
    unsafe { Symbol::call0(&symbols::cudnnSubquadraticOpsVersionCheck) }
}
