// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=cd7c3412e50fc332948fd2ecffecfb97d4106474c1e5ac641728432289bb1cf8
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "activation".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues the gradient of an activation's input, from its input, its output and the gradient of its output.
///
/// The C function `cudnnActivationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnActivationBackward(
    handle: sys::cudnnHandle_t,
    activationDesc: sys::cudnnActivationDescriptor_t,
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
            &symbols::cudnnActivationBackward,
            handle,
            activationDesc,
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

/// Queues an activation function on each element of a tensor: `y = alpha * f(x) + beta * y`. It may work in place.
///
/// The C function `cudnnActivationForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnActivationForward(
    handle: sys::cudnnHandle_t,
    activationDesc: sys::cudnnActivationDescriptor_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnActivationForward,
            handle,
            activationDesc,
            alpha,
            xDesc,
            x,
            beta,
            yDesc,
            y,
        )
    }
}

/// Makes a descriptor for an activation function. Set it before you use it. Free what it makes with `cudnnDestroyActivationDescriptor`.
///
/// The C function `cudnnCreateActivationDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateActivationDescriptor(
    activationDesc: *mut sys::cudnnActivationDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateActivationDescriptor, activationDesc) }
}

/// Frees the descriptor of an activation function.
///
/// The C function `cudnnDestroyActivationDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyActivationDescriptor(
    activationDesc: sys::cudnnActivationDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyActivationDescriptor, activationDesc) }
}

/// Returns an activation's function, its treatment of NaN, and its coefficient.
///
/// The C function `cudnnGetActivationDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetActivationDescriptor(
    activationDesc: sys::cudnnActivationDescriptor_t,
    mode: *mut sys::cudnnActivationMode_t,
    reluNanOpt: *mut sys::cudnnNanPropagation_t,
    coef: *mut f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetActivationDescriptor,
            activationDesc,
            mode,
            reluNanOpt,
            coef,
        )
    }
}

/// Returns the `beta` of a swish activation, `x * sigmoid(beta * x)`.
///
/// The C function `cudnnGetActivationDescriptorSwishBeta`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetActivationDescriptorSwishBeta(
    activationDesc: sys::cudnnActivationDescriptor_t,
    swish_beta: *mut f64,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudnnGetActivationDescriptorSwishBeta,
            activationDesc,
            swish_beta,
        )
    }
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

/// Makes a descriptor for a dropout layer. Set it before you use it. Free what it makes with `cudnnDestroyDropoutDescriptor`.
///
/// The C function `cudnnCreateDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateDropoutDescriptor(
    dropoutDesc: *mut sys::cudnnDropoutDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateDropoutDescriptor, dropoutDesc) }
}

/// Frees the descriptor of a dropout layer.
///
/// The C function `cudnnDestroyDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyDropoutDescriptor(
    dropoutDesc: sys::cudnnDropoutDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyDropoutDescriptor, dropoutDesc) }
}

/// Queues the gradient of dropout's input, with the choices that the forward pass recorded.
///
/// The C function `cudnnDropoutBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDropoutBackward(
    handle: sys::cudnnHandle_t,
    dropoutDesc: sys::cudnnDropoutDescriptor_t,
    dydesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    dxdesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    reserveSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnDropoutBackward,
            handle,
            dropoutDesc,
            dydesc,
            dy,
            dxdesc,
            dx,
            reserveSpace,
            reserveSpaceSizeInBytes,
        )
    }
}

/// Queues dropout, which zeroes random elements and divides the others by `1 - dropout`. It records its choices in the reserve space.
///
/// The C function `cudnnDropoutForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDropoutForward(
    handle: sys::cudnnHandle_t,
    dropoutDesc: sys::cudnnDropoutDescriptor_t,
    xdesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    ydesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    reserveSpace: *mut c_void,
    reserveSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnDropoutForward,
            handle,
            dropoutDesc,
            xdesc,
            x,
            ydesc,
            y,
            reserveSpace,
            reserveSpaceSizeInBytes,
        )
    }
}

/// Returns how many bytes dropout on this tensor must keep from its forward pass to its backward pass.
///
/// The C function `cudnnDropoutGetReserveSpaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDropoutGetReserveSpaceSize(
    xdesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudnnDropoutGetReserveSpaceSize, xdesc, sizeInBytes)
    }
}

/// Returns how many bytes of device memory dropout needs for its random number generators.
///
/// The C function `cudnnDropoutGetStatesSize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDropoutGetStatesSize(
    handle: sys::cudnnHandle_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnDropoutGetStatesSize, handle, sizeInBytes) }
}

/// Returns a dropout's probability, the device address of its generators, and its seed.
///
/// The C function `cudnnGetDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetDropoutDescriptor(
    dropoutDesc: sys::cudnnDropoutDescriptor_t,
    handle: sys::cudnnHandle_t,
    dropout: *mut f32,
    states: *mut *mut c_void,
    seed: *mut c_ulonglong,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetDropoutDescriptor,
            dropoutDesc,
            handle,
            dropout,
            states,
            seed,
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
