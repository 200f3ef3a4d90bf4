// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1334463da37160cc63aca72774d44f2dfa1f36a73fa18edd343cb683fe1196cc
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "activation".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Queues the gradient of an activation's input, from its input, its output and the gradient of its output.
///
/// Calls `cudnnActivationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `activation_desc`, `y_desc`, `dy_desc`, `x_desc` and `dx_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `y`, `dy`, `x` and `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnActivationBackward"))]
#[inline]
pub unsafe fn activation_backward(
    handle: sys::cudnnHandle_t,
    activation_desc: sys::cudnnActivationDescriptor_t,
    alpha: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnActivationBackward)?;
    check(
        "cudnnActivationBackward",
        unsafe {
            sys::cudnnActivationBackward(
                handle,
                activation_desc,
                alpha,
                y_desc,
                y,
                dy_desc,
                dy,
                x_desc,
                x,
                beta,
                dx_desc,
                dx,
            )
        },
    )
}

/// Queues an activation function on each element of a tensor: `y = alpha * f(x) + beta * y`. It may work in place.
///
/// Calls `cudnnActivationForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `activation_desc`, `x_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnActivationForward"))]
#[inline]
pub unsafe fn activation_forward(
    handle: sys::cudnnHandle_t,
    activation_desc: sys::cudnnActivationDescriptor_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnActivationForward)?;
    check(
        "cudnnActivationForward",
        unsafe {
            sys::cudnnActivationForward(
                handle,
                activation_desc,
                alpha,
                x_desc,
                x,
                beta,
                y_desc,
                y,
            )
        },
    )
}

/// Makes a descriptor for an activation function. Set it before you use it. Free what it makes with `destroy_activation_descriptor`.
///
/// Calls `cudnnCreateActivationDescriptor`, and returns `activationDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateActivationDescriptor"))]
#[inline]
pub fn create_activation_descriptor() -> Result<
    sys::cudnnActivationDescriptor_t,
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateActivationDescriptor)?;
    let mut activation_desc = sys::cudnnActivationDescriptor_t::default();
    check_for(
        "cudnnCreateActivationDescriptor",
        unsafe { sys::cudnnCreateActivationDescriptor(&raw mut activation_desc) },
        activation_desc,
    )
}

/// Frees the descriptor of an activation function.
///
/// Calls `cudnnDestroyActivationDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::ActivationDescriptor`.
#[doc(alias("cudnnDestroyActivationDescriptor"))]
#[inline]
pub unsafe fn destroy_activation_descriptor(
    activation_desc: sys::cudnnActivationDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyActivationDescriptor)?;
    check(
        "cudnnDestroyActivationDescriptor",
        unsafe { sys::cudnnDestroyActivationDescriptor(activation_desc) },
    )
}

/// Returns an activation's function, its treatment of NaN, and its coefficient.
///
/// Calls `cudnnGetActivationDescriptor`, and returns `mode`, `reluNanOpt` and `coef`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::ActivationDescriptor::get`.
#[doc(alias("cudnnGetActivationDescriptor"))]
#[inline]
pub unsafe fn get_activation_descriptor(
    activation_desc: sys::cudnnActivationDescriptor_t,
) -> Result<(sys::cudnnActivationMode_t, sys::cudnnNanPropagation_t, f64), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetActivationDescriptor)?;
    let mut mode = sys::cudnnActivationMode_t::default();
    let mut relu_nan_opt = sys::cudnnNanPropagation_t::default();
    let mut coef = 0.0;
    check_for(
        "cudnnGetActivationDescriptor",
        unsafe {
            sys::cudnnGetActivationDescriptor(
                activation_desc,
                &raw mut mode,
                &raw mut relu_nan_opt,
                &raw mut coef,
            )
        },
        (mode, relu_nan_opt, coef),
    )
}

/// Returns the `beta` of a swish activation, `x * sigmoid(beta * x)`.
///
/// Calls `cudnnGetActivationDescriptorSwishBeta`, and returns `swish_beta`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::ActivationDescriptor::swish_beta`.
#[doc(alias("cudnnGetActivationDescriptorSwishBeta"))]
#[inline]
pub unsafe fn get_activation_descriptor_swish_beta(
    activation_desc: sys::cudnnActivationDescriptor_t,
) -> Result<f64, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetActivationDescriptorSwishBeta,
    )?;
    let mut swish_beta = 0.0;
    check_for(
        "cudnnGetActivationDescriptorSwishBeta",
        unsafe {
            sys::cudnnGetActivationDescriptorSwishBeta(
                activation_desc,
                &raw mut swish_beta,
            )
        },
        swish_beta,
    )
}

/// Chooses an activation function, and how it treats NaN. `coef` is the ceiling of a clipped ReLU, or the alpha of an ELU.
///
/// Calls `cudnnSetActivationDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::ActivationDescriptor::set`.
#[doc(alias("cudnnSetActivationDescriptor"))]
#[inline]
pub unsafe fn set_activation_descriptor(
    activation_desc: sys::cudnnActivationDescriptor_t,
    mode: sys::cudnnActivationMode_t,
    relu_nan_opt: sys::cudnnNanPropagation_t,
    coef: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetActivationDescriptor)?;
    check(
        "cudnnSetActivationDescriptor",
        unsafe {
            sys::cudnnSetActivationDescriptor(activation_desc, mode, relu_nan_opt, coef)
        },
    )
}

/// Sets the `beta` of a swish activation, `x * sigmoid(beta * x)`.
///
/// Calls `cudnnSetActivationDescriptorSwishBeta`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::ActivationDescriptor::set_swish_beta`.
#[doc(alias("cudnnSetActivationDescriptorSwishBeta"))]
#[inline]
pub unsafe fn set_activation_descriptor_swish_beta(
    activation_desc: sys::cudnnActivationDescriptor_t,
    swish_beta: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnSetActivationDescriptorSwishBeta,
    )?;
    check(
        "cudnnSetActivationDescriptorSwishBeta",
        unsafe {
            sys::cudnnSetActivationDescriptorSwishBeta(activation_desc, swish_beta)
        },
    )
}

/// Queues the gradient of a softmax's input, from its output and the gradient of its output.
///
/// Calls `cudnnSoftmaxBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `y_desc`, `dy_desc` and `dx_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `y`, `dy` and `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnSoftmaxBackward"))]
#[inline]
pub unsafe fn softmax_backward(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnSoftmaxAlgorithm_t,
    mode: sys::cudnnSoftmaxMode_t,
    alpha: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    beta: *const c_void,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSoftmaxBackward)?;
    check(
        "cudnnSoftmaxBackward",
        unsafe {
            sys::cudnnSoftmaxBackward(
                handle,
                algo,
                mode,
                alpha,
                y_desc,
                y,
                dy_desc,
                dy,
                beta,
                dx_desc,
                dx,
            )
        },
    )
}

/// Queues a softmax, or its logarithm, over each sample or over the channels at each position.
///
/// Calls `cudnnSoftmaxForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnSoftmaxForward"))]
#[inline]
pub unsafe fn softmax_forward(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnSoftmaxAlgorithm_t,
    mode: sys::cudnnSoftmaxMode_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSoftmaxForward)?;
    check(
        "cudnnSoftmaxForward",
        unsafe {
            sys::cudnnSoftmaxForward(
                handle,
                algo,
                mode,
                alpha,
                x_desc,
                x,
                beta,
                y_desc,
                y,
            )
        },
    )
}

/// Makes a descriptor for a dropout layer. Set it before you use it. Free what it makes with `destroy_dropout_descriptor`.
///
/// Calls `cudnnCreateDropoutDescriptor`, and returns `dropoutDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateDropoutDescriptor"))]
#[inline]
pub fn create_dropout_descriptor() -> Result<sys::cudnnDropoutDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateDropoutDescriptor)?;
    let mut dropout_desc = sys::cudnnDropoutDescriptor_t::default();
    check_for(
        "cudnnCreateDropoutDescriptor",
        unsafe { sys::cudnnCreateDropoutDescriptor(&raw mut dropout_desc) },
        dropout_desc,
    )
}

/// Frees the descriptor of a dropout layer.
///
/// Calls `cudnnDestroyDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `dropout_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::DropoutDescriptor`.
#[doc(alias("cudnnDestroyDropoutDescriptor"))]
#[inline]
pub unsafe fn destroy_dropout_descriptor(
    dropout_desc: sys::cudnnDropoutDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyDropoutDescriptor)?;
    check(
        "cudnnDestroyDropoutDescriptor",
        unsafe { sys::cudnnDestroyDropoutDescriptor(dropout_desc) },
    )
}

/// Queues the gradient of dropout's input, with the choices that the forward pass recorded.
///
/// Calls `cudnnDropoutBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `dropout_desc`, `dydesc` and `dxdesc` must be a live handle, or a special value that the reference allows.
/// - Each of `dy`, `dx` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The reserve space must be as the earlier passes over the same batch left it.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnDropoutBackward"))]
#[inline]
pub unsafe fn dropout_backward(
    handle: sys::cudnnHandle_t,
    dropout_desc: sys::cudnnDropoutDescriptor_t,
    dydesc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    dxdesc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    reserve_space: *mut c_void,
    reserve_space_size_in_bytes: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDropoutBackward)?;
    check(
        "cudnnDropoutBackward",
        unsafe {
            sys::cudnnDropoutBackward(
                handle,
                dropout_desc,
                dydesc,
                dy,
                dxdesc,
                dx,
                reserve_space,
                reserve_space_size_in_bytes,
            )
        },
    )
}

/// Queues dropout, which zeroes random elements and divides the others by `1 - dropout`. It records its choices in the reserve space.
///
/// Calls `cudnnDropoutForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `dropout_desc`, `xdesc` and `ydesc` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Dropout advances its generators, so they must still be valid, and no other work may use them at the same time.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnDropoutForward"))]
#[inline]
pub unsafe fn dropout_forward(
    handle: sys::cudnnHandle_t,
    dropout_desc: sys::cudnnDropoutDescriptor_t,
    xdesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    ydesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    reserve_space: *mut c_void,
    reserve_space_size_in_bytes: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDropoutForward)?;
    check(
        "cudnnDropoutForward",
        unsafe {
            sys::cudnnDropoutForward(
                handle,
                dropout_desc,
                xdesc,
                x,
                ydesc,
                y,
                reserve_space,
                reserve_space_size_in_bytes,
            )
        },
    )
}

/// Returns how many bytes dropout on this tensor must keep from its forward pass to its backward pass.
///
/// Calls `cudnnDropoutGetReserveSpaceSize`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `xdesc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnDropoutGetReserveSpaceSize"))]
#[inline]
pub unsafe fn dropout_get_reserve_space_size(
    xdesc: sys::cudnnTensorDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDropoutGetReserveSpaceSize)?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnDropoutGetReserveSpaceSize",
        unsafe { sys::cudnnDropoutGetReserveSpaceSize(xdesc, &raw mut size_in_bytes) },
        size_in_bytes,
    )
}

/// Returns how many bytes of device memory dropout needs for its random number generators.
///
/// Calls `cudnnDropoutGetStatesSize`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::dropout_states_size`.
#[doc(alias("cudnnDropoutGetStatesSize"))]
#[inline]
pub unsafe fn dropout_get_states_size(
    handle: sys::cudnnHandle_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDropoutGetStatesSize)?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnDropoutGetStatesSize",
        unsafe { sys::cudnnDropoutGetStatesSize(handle, &raw mut size_in_bytes) },
        size_in_bytes,
    )
}

/// Returns a dropout's probability, the device address of its generators, and its seed.
///
/// Calls `cudnnGetDropoutDescriptor`, and returns `dropout`, `states` and `seed`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `dropout_desc` and `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cudnnGetDropoutDescriptor"))]
#[inline]
pub unsafe fn get_dropout_descriptor(
    dropout_desc: sys::cudnnDropoutDescriptor_t,
    handle: sys::cudnnHandle_t,
) -> Result<(f32, *mut c_void, c_ulonglong), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetDropoutDescriptor)?;
    let mut dropout = 0.0;
    let mut states = ptr::null_mut();
    let mut seed = 0;
    check_for(
        "cudnnGetDropoutDescriptor",
        unsafe {
            sys::cudnnGetDropoutDescriptor(
                dropout_desc,
                handle,
                &raw mut dropout,
                &raw mut states,
                &raw mut seed,
            )
        },
        (dropout, states, seed),
    )
}

/// Sets a dropout's probability, and gives it generators that were seeded before, which go on where they stopped.
///
/// Calls `cudnnRestoreDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `dropout_desc` and `handle` must be a live handle, or a special value that the reference allows.
/// - `states` is used after the call returns, and must stay valid until the library is done with it.
/// - No other thread may use the handle during the call.
/// - `states` must hold generators that `cudnnSetDropoutDescriptor` seeded.
/// - No other thread may use the object that it changes during the call.
/// - Unless null, `states` must be `state_size_in_bytes` bytes of device memory, which nothing else touches while this descriptor is in use.
#[doc(alias("cudnnRestoreDropoutDescriptor"))]
#[inline]
pub unsafe fn restore_dropout_descriptor(
    dropout_desc: sys::cudnnDropoutDescriptor_t,
    handle: sys::cudnnHandle_t,
    dropout: f32,
    states: *mut c_void,
    state_size_in_bytes: usize,
    seed: c_ulonglong,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnRestoreDropoutDescriptor)?;
    check(
        "cudnnRestoreDropoutDescriptor",
        unsafe {
            sys::cudnnRestoreDropoutDescriptor(
                dropout_desc,
                handle,
                dropout,
                states,
                state_size_in_bytes,
                seed,
            )
        },
    )
}

/// Sets the probability with which dropout zeroes an element, and seeds its generators in `states`. Seeding is slow, and a null `states` skips it.
///
/// Calls `cudnnSetDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `dropout_desc` and `handle` must be a live handle, or a special value that the reference allows.
/// - `states` is used after the call returns, and must stay valid until the library is done with it.
/// - No other thread may use the handle during the call.
/// - Unless null, `states` must be `state_size_in_bytes` bytes of device memory, which nothing else touches while this descriptor is in use.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnSetDropoutDescriptor"))]
#[inline]
pub unsafe fn set_dropout_descriptor(
    dropout_desc: sys::cudnnDropoutDescriptor_t,
    handle: sys::cudnnHandle_t,
    dropout: f32,
    states: *mut c_void,
    state_size_in_bytes: usize,
    seed: c_ulonglong,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetDropoutDescriptor)?;
    check(
        "cudnnSetDropoutDescriptor",
        unsafe {
            sys::cudnnSetDropoutDescriptor(
                dropout_desc,
                handle,
                dropout,
                states,
                state_size_in_bytes,
                seed,
            )
        },
    )
}
