// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6f053619ad0196824e4c5ce55a12a49a8b752ad3f67f18a769b20beda9521a0c
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter r".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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

/// Queues the reduction of `a` along each dimension in which `c` has size 1. Only a minimum or a maximum writes indices.
///
/// The C function `cudnnReduceTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnReduceTensor(
    handle: sys::cudnnHandle_t,
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
    indices: *mut c_void,
    indicesSizeInBytes: usize,
    workspace: *mut c_void,
    workspaceSizeInBytes: usize,
    alpha: *const c_void,
    aDesc: sys::cudnnTensorDescriptor_t,
    A: *const c_void,
    beta: *const c_void,
    cDesc: sys::cudnnTensorDescriptor_t,
    C: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cudnnReduceTensor,
            handle,
            reduceTensorDesc,
            indices,
            indicesSizeInBytes,
            workspace,
            workspaceSizeInBytes,
            alpha,
            aDesc,
            A,
            beta,
            cDesc,
            C,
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

/// Sets a dropout's probability, and gives it generators that were seeded before, which go on where they stopped.
///
/// The C function `cudnnRestoreDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnRestoreDropoutDescriptor(
    dropoutDesc: sys::cudnnDropoutDescriptor_t,
    handle: sys::cudnnHandle_t,
    dropout: f32,
    states: *mut c_void,
    stateSizeInBytes: usize,
    seed: c_ulonglong,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnRestoreDropoutDescriptor,
            dropoutDesc,
            handle,
            dropout,
            states,
            stateSizeInBytes,
            seed,
        )
    }
}
