// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=89c2514207017cdba939fe7dbd564602b7dfc58dc8701dd2329b6c20653e9ae1
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "pooling".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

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

/// Frees the descriptor of a pooling layer.
///
/// The C function `cudnnDestroyPoolingDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyPoolingDescriptor(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyPoolingDescriptor, poolingDesc) }
}

/// Returns the mode, treatment of NaN, window, padding and strides of pooling over height and width.
///
/// The C function `cudnnGetPooling2dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetPooling2dDescriptor(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    mode: *mut sys::cudnnPoolingMode_t,
    maxpoolingNanOpt: *mut sys::cudnnNanPropagation_t,
    windowHeight: *mut c_int,
    windowWidth: *mut c_int,
    verticalPadding: *mut c_int,
    horizontalPadding: *mut c_int,
    verticalStride: *mut c_int,
    horizontalStride: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnGetPooling2dDescriptor,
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

/// Returns the batch size, channels, height and width that pooling this input produces.
///
/// The C function `cudnnGetPooling2dForwardOutputDim`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetPooling2dForwardOutputDim(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    inputTensorDesc: sys::cudnnTensorDescriptor_t,
    n: *mut c_int,
    c: *mut c_int,
    h: *mut c_int,
    w: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetPooling2dForwardOutputDim,
            poolingDesc,
            inputTensorDesc,
            n,
            c,
            h,
            w,
        )
    }
}

/// Reads a pooling's window, padding and strides, and returns its mode, treatment of NaN and number of spatial dimensions.
///
/// The C function `cudnnGetPoolingNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetPoolingNdDescriptor(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    nbDimsRequested: c_int,
    mode: *mut sys::cudnnPoolingMode_t,
    maxpoolingNanOpt: *mut sys::cudnnNanPropagation_t,
    nbDims: *mut c_int,
    windowDimA: *mut c_int,
    paddingA: *mut c_int,
    strideA: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnGetPoolingNdDescriptor,
            poolingDesc,
            nbDimsRequested,
            mode,
            maxpoolingNanOpt,
            nbDims,
            windowDimA,
            paddingA,
            strideA,
        )
    }
}

/// Returns the size of each dimension that pooling this input produces.
///
/// The C function `cudnnGetPoolingNdForwardOutputDim`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetPoolingNdForwardOutputDim(
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    inputTensorDesc: sys::cudnnTensorDescriptor_t,
    nbDims: c_int,
    outputTensorDimA: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetPoolingNdForwardOutputDim,
            poolingDesc,
            inputTensorDesc,
            nbDims,
            outputTensorDimA,
        )
    }
}

/// Queues the gradient of a pooling's input, from its input, its output and the gradient of its output.
///
/// The C function `cudnnPoolingBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnPoolingBackward(
    handle: sys::cudnnHandle_t,
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    alpha: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *const c_void,
    dyDesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    dxDesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cudnnPoolingBackward,
            handle,
            poolingDesc,
            alpha,
            yDesc,
            y,
            dyDesc,
            dy,
            xDesc,
            x,
            beta,
            dxDesc,
            dx,
        )
    }
}

/// Queues pooling, which takes the maximum or the average of each window of a tensor.
///
/// The C function `cudnnPoolingForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnPoolingForward(
    handle: sys::cudnnHandle_t,
    poolingDesc: sys::cudnnPoolingDescriptor_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnPoolingForward,
            handle,
            poolingDesc,
            alpha,
            xDesc,
            x,
            beta,
            yDesc,
            y,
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
