// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=51137ca4dcac0165e2a572319c97936f92d4dc5b58347b0ae93ce4ccb992f1dc
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "rnn".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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

/// Queues the gradients of a recurrent network's input and initial states. It follows a forward pass in training mode.
///
/// The C function `cudnnRNNBackwardData_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnRNNBackwardData_v8(
    handle: sys::cudnnHandle_t,
    rnnDesc: sys::cudnnRNNDescriptor_t,
    devSeqLengths: *const i32,
    yDesc: sys::cudnnRNNDataDescriptor_t,
    y: *const c_void,
    dy: *const c_void,
    xDesc: sys::cudnnRNNDataDescriptor_t,
    dx: *mut c_void,
    hDesc: sys::cudnnTensorDescriptor_t,
    hx: *const c_void,
    dhy: *const c_void,
    dhx: *mut c_void,
    cDesc: sys::cudnnTensorDescriptor_t,
    cx: *const c_void,
    dcy: *const c_void,
    dcx: *mut c_void,
    weightSpaceSize: usize,
    weightSpace: *const c_void,
    workSpaceSize: usize,
    workSpace: *mut c_void,
    reserveSpaceSize: usize,
    reserveSpace: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call22(
            &symbols::cudnnRNNBackwardData_v8,
            handle,
            rnnDesc,
            devSeqLengths,
            yDesc,
            y,
            dy,
            xDesc,
            dx,
            hDesc,
            hx,
            dhy,
            dhx,
            cDesc,
            cx,
            dcy,
            dcx,
            weightSpaceSize,
            weightSpace,
            workSpaceSize,
            workSpace,
            reserveSpaceSize,
            reserveSpace,
        )
    }
}

/// Queues the gradients of a recurrent network's weights and biases, which it adds to `dweight_space`. It follows `cudnnRNNBackwardData_v8`.
///
/// The C function `cudnnRNNBackwardWeights_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnRNNBackwardWeights_v8(
    handle: sys::cudnnHandle_t,
    rnnDesc: sys::cudnnRNNDescriptor_t,
    addGrad: sys::cudnnWgradMode_t,
    devSeqLengths: *const i32,
    xDesc: sys::cudnnRNNDataDescriptor_t,
    x: *const c_void,
    hDesc: sys::cudnnTensorDescriptor_t,
    hx: *const c_void,
    yDesc: sys::cudnnRNNDataDescriptor_t,
    y: *const c_void,
    weightSpaceSize: usize,
    dweightSpace: *mut c_void,
    workSpaceSize: usize,
    workSpace: *mut c_void,
    reserveSpaceSize: usize,
    reserveSpace: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cudnnRNNBackwardWeights_v8,
            handle,
            rnnDesc,
            addGrad,
            devSeqLengths,
            xDesc,
            x,
            hDesc,
            hx,
            yDesc,
            y,
            weightSpaceSize,
            dweightSpace,
            workSpaceSize,
            workSpace,
            reserveSpaceSize,
            reserveSpace,
        )
    }
}

/// Queues a recurrent network's forward pass over a batch of sequences. A null initial state counts as zero, and a null final state is not written.
///
/// The C function `cudnnRNNForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnRNNForward(
    handle: sys::cudnnHandle_t,
    rnnDesc: sys::cudnnRNNDescriptor_t,
    fwdMode: sys::cudnnForwardMode_t,
    devSeqLengths: *const i32,
    xDesc: sys::cudnnRNNDataDescriptor_t,
    x: *const c_void,
    yDesc: sys::cudnnRNNDataDescriptor_t,
    y: *mut c_void,
    hDesc: sys::cudnnTensorDescriptor_t,
    hx: *const c_void,
    hy: *mut c_void,
    cDesc: sys::cudnnTensorDescriptor_t,
    cx: *const c_void,
    cy: *mut c_void,
    weightSpaceSize: usize,
    weightSpace: *const c_void,
    workSpaceSize: usize,
    workSpace: *mut c_void,
    reserveSpaceSize: usize,
    reserveSpace: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cudnnRNNForward,
            handle,
            rnnDesc,
            fwdMode,
            devSeqLengths,
            xDesc,
            x,
            yDesc,
            y,
            hDesc,
            hx,
            hy,
            cDesc,
            cx,
            cy,
            weightSpaceSize,
            weightSpace,
            workSpaceSize,
            workSpace,
            reserveSpaceSize,
            reserveSpace,
        )
    }
}

/// Returns whether an LSTM's cell state is clamped, how that treats NaN, and the two bounds.
///
/// The C function `cudnnRNNGetClip_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnRNNGetClip_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnRNNGetClip_v9`")]
#[inline]
pub unsafe fn cudnnRNNGetClip_v8(
    rnnDesc: sys::cudnnRNNDescriptor_t,
    clipMode: *mut sys::cudnnRNNClipMode_t,
    clipNanOpt: *mut sys::cudnnNanPropagation_t,
    lclip: *mut f64,
    rclip: *mut f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnRNNGetClip_v8,
            rnnDesc,
            clipMode,
            clipNanOpt,
            lclip,
            rclip,
        )
    }
}

/// Returns whether an LSTM's cell state is clamped, and the two bounds.
///
/// The C function `cudnnRNNGetClip_v9`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnRNNGetClip_v9(
    rnnDesc: sys::cudnnRNNDescriptor_t,
    clipMode: *mut sys::cudnnRNNClipMode_t,
    lclip: *mut f64,
    rclip: *mut f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cudnnRNNGetClip_v9, rnnDesc, clipMode, lclip, rclip)
    }
}

/// Chooses whether an LSTM's cell state is clamped between `lclip` and `rclip`, and how that treats NaN.
///
/// The C function `cudnnRNNSetClip_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnRNNSetClip_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnRNNSetClip_v9`")]
#[inline]
pub unsafe fn cudnnRNNSetClip_v8(
    rnnDesc: sys::cudnnRNNDescriptor_t,
    clipMode: sys::cudnnRNNClipMode_t,
    clipNanOpt: sys::cudnnNanPropagation_t,
    lclip: f64,
    rclip: f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnRNNSetClip_v8,
            rnnDesc,
            clipMode,
            clipNanOpt,
            lclip,
            rclip,
        )
    }
}

/// Chooses whether an LSTM's cell state is clamped between `lclip` and `rclip`. Unlike `cudnnRNNSetClip_v8`, it has no option for NaN.
///
/// The C function `cudnnRNNSetClip_v9`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnRNNSetClip_v9(
    rnnDesc: sys::cudnnRNNDescriptor_t,
    clipMode: sys::cudnnRNNClipMode_t,
    lclip: f64,
    rclip: f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cudnnRNNSetClip_v9, rnnDesc, clipMode, lclip, rclip)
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
