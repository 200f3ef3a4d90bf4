// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3b4b3e9fe85a38bdfe0a2912c2bcfd6237311529c4e349796e33cc182e463acf
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "spatial transformer".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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
