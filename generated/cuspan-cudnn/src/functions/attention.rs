// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ae428f73d9e8691854ed9f409399a7131afac8ca1ded00b339a07562df7aa441
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "attention".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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

/// Queues the gradients of an attention layer's queries, keys and values. It follows a forward pass with a reserve space.
///
/// The C function `cudnnMultiHeadAttnBackwardData`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnMultiHeadAttnBackwardData(
    handle: sys::cudnnHandle_t,
    attnDesc: sys::cudnnAttnDescriptor_t,
    loWinIdx: *const c_int,
    hiWinIdx: *const c_int,
    devSeqLengthsDQDO: *const c_int,
    devSeqLengthsDKDV: *const c_int,
    doDesc: sys::cudnnSeqDataDescriptor_t,
    dout: *const c_void,
    dqDesc: sys::cudnnSeqDataDescriptor_t,
    dqueries: *mut c_void,
    queries: *const c_void,
    dkDesc: sys::cudnnSeqDataDescriptor_t,
    dkeys: *mut c_void,
    keys: *const c_void,
    dvDesc: sys::cudnnSeqDataDescriptor_t,
    dvalues: *mut c_void,
    values: *const c_void,
    weightSizeInBytes: usize,
    weights: *const c_void,
    workSpaceSizeInBytes: usize,
    workSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
    reserveSpace: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call23(
            &symbols::cudnnMultiHeadAttnBackwardData,
            handle,
            attnDesc,
            loWinIdx,
            hiWinIdx,
            devSeqLengthsDQDO,
            devSeqLengthsDKDV,
            doDesc,
            dout,
            dqDesc,
            dqueries,
            queries,
            dkDesc,
            dkeys,
            keys,
            dvDesc,
            dvalues,
            values,
            weightSizeInBytes,
            weights,
            workSpaceSizeInBytes,
            workSpace,
            reserveSpaceSizeInBytes,
            reserveSpace,
        )
    }
}

/// Queues the gradients of an attention layer's weights and biases. It follows `cudnnMultiHeadAttnBackwardData`.
///
/// The C function `cudnnMultiHeadAttnBackwardWeights`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnMultiHeadAttnBackwardWeights(
    handle: sys::cudnnHandle_t,
    attnDesc: sys::cudnnAttnDescriptor_t,
    addGrad: sys::cudnnWgradMode_t,
    qDesc: sys::cudnnSeqDataDescriptor_t,
    queries: *const c_void,
    kDesc: sys::cudnnSeqDataDescriptor_t,
    keys: *const c_void,
    vDesc: sys::cudnnSeqDataDescriptor_t,
    values: *const c_void,
    doDesc: sys::cudnnSeqDataDescriptor_t,
    dout: *const c_void,
    weightSizeInBytes: usize,
    weights: *const c_void,
    dweights: *mut c_void,
    workSpaceSizeInBytes: usize,
    workSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
    reserveSpace: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cudnnMultiHeadAttnBackwardWeights,
            handle,
            attnDesc,
            addGrad,
            qDesc,
            queries,
            kDesc,
            keys,
            vDesc,
            values,
            doDesc,
            dout,
            weightSizeInBytes,
            weights,
            dweights,
            workSpaceSizeInBytes,
            workSpace,
            reserveSpaceSizeInBytes,
            reserveSpace,
        )
    }
}

/// Queues multi-head attention for the time step `curr_idx`, or for all if that is negative. For inference, pass no reserve space.
///
/// The C function `cudnnMultiHeadAttnForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnMultiHeadAttnForward(
    handle: sys::cudnnHandle_t,
    attnDesc: sys::cudnnAttnDescriptor_t,
    currIdx: c_int,
    loWinIdx: *const c_int,
    hiWinIdx: *const c_int,
    devSeqLengthsQO: *const c_int,
    devSeqLengthsKV: *const c_int,
    qDesc: sys::cudnnSeqDataDescriptor_t,
    queries: *const c_void,
    residuals: *const c_void,
    kDesc: sys::cudnnSeqDataDescriptor_t,
    keys: *const c_void,
    vDesc: sys::cudnnSeqDataDescriptor_t,
    values: *const c_void,
    oDesc: sys::cudnnSeqDataDescriptor_t,
    out: *mut c_void,
    weightSizeInBytes: usize,
    weights: *const c_void,
    workSpaceSizeInBytes: usize,
    workSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
    reserveSpace: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call22(
            &symbols::cudnnMultiHeadAttnForward,
            handle,
            attnDesc,
            currIdx,
            loWinIdx,
            hiWinIdx,
            devSeqLengthsQO,
            devSeqLengthsKV,
            qDesc,
            queries,
            residuals,
            kDesc,
            keys,
            vDesc,
            values,
            oDesc,
            out,
            weightSizeInBytes,
            weights,
            workSpaceSizeInBytes,
            workSpace,
            reserveSpaceSizeInBytes,
            reserveSpace,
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
