// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=390a598457e87f0ce6b926e288aa476169b807dd1143797724dfd720ee54cb58
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter i".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_void;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudnnIm2Col`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnIm2Col(
    handle: sys::cudnnHandle_t,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    wDesc: sys::cudnnFilterDescriptor_t,
    convDesc: sys::cudnnConvolutionDescriptor_t,
    colBuffer: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnIm2Col,
            handle,
            xDesc,
            x,
            wDesc,
            convDesc,
            colBuffer,
        )
    }
}

/// The C function `cudnnInitTransformDest`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnInitTransformDest(
    transformDesc: sys::cudnnTensorTransformDescriptor_t,
    srcDesc: sys::cudnnTensorDescriptor_t,
    destDesc: sys::cudnnTensorDescriptor_t,
    destSizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnInitTransformDest,
            transformDesc,
            srcDesc,
            destDesc,
            destSizeInBytes,
        )
    }
}
