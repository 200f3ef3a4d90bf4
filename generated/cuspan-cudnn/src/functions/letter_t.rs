// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=76d85867b2c5a3a2b6a4c448652c2df592301e6d8bbb8482f374e22631565d74
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter t".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_void;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudnnTransformFilter`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnTransformFilter(
    handle: sys::cudnnHandle_t,
    transDesc: sys::cudnnTensorTransformDescriptor_t,
    alpha: *const c_void,
    srcDesc: sys::cudnnFilterDescriptor_t,
    srcData: *const c_void,
    beta: *const c_void,
    destDesc: sys::cudnnFilterDescriptor_t,
    destData: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnTransformFilter,
            handle,
            transDesc,
            alpha,
            srcDesc,
            srcData,
            beta,
            destDesc,
            destData,
        )
    }
}

/// The C function `cudnnTransformTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnTransformTensor(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnTransformTensor,
            handle,
            alpha,
            xDesc,
            x,
            beta,
            yDesc,
            y,
        )
    }
}

/// The C function `cudnnTransformTensorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnTransformTensorEx(
    handle: sys::cudnnHandle_t,
    transDesc: sys::cudnnTensorTransformDescriptor_t,
    alpha: *const c_void,
    srcDesc: sys::cudnnTensorDescriptor_t,
    srcData: *const c_void,
    beta: *const c_void,
    destDesc: sys::cudnnTensorDescriptor_t,
    destData: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnTransformTensorEx,
            handle,
            transDesc,
            alpha,
            srcDesc,
            srcData,
            beta,
            destDesc,
            destData,
        )
    }
}
