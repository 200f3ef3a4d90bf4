// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1aa5e6f31f547c77cc209a02543dfa2e5e38d5330cc11707c0eb3bfa5275f73d
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter i".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_void;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues the copying of each patch that a filter would cover into a matrix, so that the convolution becomes a matrix product.
///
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

/// Sets `dest_desc` to the tensor that a change of layout would produce, and returns its size in bytes.
///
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
