// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=aabe146548aaa7f7e9267757c74645f56fcaca4bf8b369c78cfe5b123c25a4b5
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter r".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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

/// The C function `cudnnRNNGetClip_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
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

/// The C function `cudnnRNNSetClip_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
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
