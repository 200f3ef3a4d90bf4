// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=be53224653e66d808ebe7848d76d039d605c7b52de8ce62e2b7ca6117aa63edb
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter c".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Queues the CTC loss of each sequence in a batch, and its gradients, with labels and lengths in host memory. Label 0 is the blank.
///
/// Calls `cudnnCTCLoss`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `probs_desc`, `gradients_desc` and `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `probs`, `costs`, `gradients` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each of `host_labels`, `host_label_lengths` and `host_input_lengths` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - `costs` must have room for a value for each sequence.
/// - Both arrays of lengths must have an entry for each sequence, and the labels as many as their lengths add up to. Each label must be at least 1, and less than the size of the alphabet.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnCTCLoss"))]
#[inline]
pub unsafe fn ctc_loss(
    handle: sys::cudnnHandle_t,
    probs_desc: sys::cudnnTensorDescriptor_t,
    probs: *const c_void,
    host_labels: *const c_int,
    host_label_lengths: *const c_int,
    host_input_lengths: *const c_int,
    costs: *mut c_void,
    gradients_desc: sys::cudnnTensorDescriptor_t,
    gradients: *mut c_void,
    algo: sys::cudnnCTCLossAlgo_t,
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCTCLoss)?;
    check(
        "cudnnCTCLoss",
        unsafe {
            sys::cudnnCTCLoss(
                handle,
                probs_desc,
                probs,
                host_labels,
                host_label_lengths,
                host_input_lengths,
                costs,
                gradients_desc,
                gradients,
                algo,
                ctc_loss_desc,
                workspace,
                workspace_size_in_bytes,
            )
        },
    )
}

/// Queues the CTC loss of each sequence in a batch, and its gradients, with labels and lengths in device memory. Label 0 is the blank.
///
/// Calls `cudnnCTCLoss_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `ctc_loss_desc`, `probs_desc` and `gradients_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `probs`, `labels`, `label_lengths`, `input_lengths`, `costs`, `gradients` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - `costs` must have room for a value for each sequence.
/// - Both arrays of lengths must have an entry for each sequence, and the labels as many as their lengths add up to. Each label must be at least 1, and less than the size of the alphabet.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnCTCLoss_v8"))]
#[inline]
pub unsafe fn ctc_loss_v8(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnCTCLossAlgo_t,
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    probs_desc: sys::cudnnTensorDescriptor_t,
    probs: *const c_void,
    labels: *const c_int,
    label_lengths: *const c_int,
    input_lengths: *const c_int,
    costs: *mut c_void,
    gradients_desc: sys::cudnnTensorDescriptor_t,
    gradients: *mut c_void,
    workspace_size_in_bytes: usize,
    workspace: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCTCLoss_v8)?;
    check(
        "cudnnCTCLoss_v8",
        unsafe {
            sys::cudnnCTCLoss_v8(
                handle,
                algo,
                ctc_loss_desc,
                probs_desc,
                probs,
                labels,
                label_lengths,
                input_lengths,
                costs,
                gradients_desc,
                gradients,
                workspace_size_in_bytes,
                workspace,
            )
        },
    )
}

/// Queues the gradients of a causal convolution's input, weights and bias. It adds to `dweight` and `dbias`, so zero them first.
///
/// Calls `cudnnCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight`, `bias`, `dy`, `dx`, `dweight` and `dbias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The signals and their gradients must be packed as `[batch, dim, seq_len]`, the weights as `[dim, kernel_size]`, and any bias as `[dim]`, all in device memory.
/// - The gradients of the weights and the bias must have elements of `dw_data_type`, which may be wider than `data_type`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnCausalConv1dBackward"))]
#[inline]
pub unsafe fn causal_conv_1d_backward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    bias: *const c_void,
    dy: *const c_void,
    dx: *mut c_void,
    dweight: *mut c_void,
    dbias: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
    dw_data_type: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCausalConv1dBackward)?;
    check(
        "cudnnCausalConv1dBackward",
        unsafe {
            sys::cudnnCausalConv1dBackward(
                stream,
                x,
                weight,
                bias,
                dy,
                dx,
                dweight,
                dbias,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
                dw_data_type,
                activation,
            )
        },
    )
}

/// Queues a convolution of each channel with its own past, then a bias and an optional SiLU. A filter's last weight applies to the current step.
///
/// Calls `cudnnCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight`, `bias` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The signals and their gradients must be packed as `[batch, dim, seq_len]`, the weights as `[dim, kernel_size]`, and any bias as `[dim]`, all in device memory.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnCausalConv1dForward"))]
#[inline]
pub unsafe fn causal_conv_1d_forward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    bias: *const c_void,
    y: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCausalConv1dForward)?;
    check(
        "cudnnCausalConv1dForward",
        unsafe {
            sys::cudnnCausalConv1dForward(
                stream,
                x,
                weight,
                bias,
                y,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
                activation,
            )
        },
    )
}

/// Queues the gradients of a causal convolution on tensors whose last dimension is the channel. It adds to `dweight` and `dbias`, so zero them first.
///
/// Calls `cudnnCausalConv1dNwhBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight`, `bias`, `dy`, `dx`, `dweight` and `dbias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The gradients of the weights and the bias must have elements of `dw_data_type`, which may be wider than `data_type`.
/// - The signals and their gradients must be packed as `[batch, seq_len, dim]`, the weights as `[kernel_size, dim]`, and the bias as `[dim]`, all in device memory.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnCausalConv1dNwhBackward"))]
#[inline]
pub unsafe fn causal_conv_1d_nwh_backward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    bias: *const c_void,
    dy: *const c_void,
    dx: *mut c_void,
    dweight: *mut c_void,
    dbias: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
    dw_data_type: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCausalConv1dNwhBackward)?;
    check(
        "cudnnCausalConv1dNwhBackward",
        unsafe {
            sys::cudnnCausalConv1dNwhBackward(
                stream,
                x,
                weight,
                bias,
                dy,
                dx,
                dweight,
                dbias,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
                dw_data_type,
                activation,
            )
        },
    )
}

/// Queues the same convolution as `cudnnCausalConv1dForward`, on tensors whose last dimension is the channel.
///
/// Calls `cudnnCausalConv1dNwhForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight`, `bias` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The signals and their gradients must be packed as `[batch, seq_len, dim]`, the weights as `[kernel_size, dim]`, and the bias as `[dim]`, all in device memory.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnCausalConv1dNwhForward"))]
#[inline]
pub unsafe fn causal_conv_1d_nwh_forward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    bias: *const c_void,
    y: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
    activation: sys::cudnnCausalConv1dActivation_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCausalConv1dNwhForward)?;
    check(
        "cudnnCausalConv1dNwhForward",
        unsafe {
            sys::cudnnCausalConv1dNwhForward(
                stream,
                x,
                weight,
                bias,
                y,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
                activation,
            )
        },
    )
}

/// Checks that cuDNN's convolution library has the same version as the parts that it depends on.
///
/// Calls `cudnnCnnVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCnnVersionCheck"))]
#[inline]
pub fn cnn_version_check() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCnnVersionCheck)?;
    check("cudnnCnnVersionCheck", unsafe { sys::cudnnCnnVersionCheck() })
}

/// Queues the gradient of a convolution's bias, which is the sum of `dy` in each channel.
///
/// Calls `cudnnConvolutionBackwardBias`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `dy_desc` and `db_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `dy` and `db` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnConvolutionBackwardBias"))]
#[inline]
pub unsafe fn convolution_backward_bias(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    beta: *const c_void,
    db_desc: sys::cudnnTensorDescriptor_t,
    db: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnConvolutionBackwardBias)?;
    check(
        "cudnnConvolutionBackwardBias",
        unsafe {
            sys::cudnnConvolutionBackwardBias(
                handle,
                alpha,
                dy_desc,
                dy,
                beta,
                db_desc,
                db,
            )
        },
    )
}

/// Queues the gradient of a convolution's input, from its filter and the gradient of its output. This is also a transposed convolution.
///
/// Calls `cudnnConvolutionBackwardData`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `w_desc`, `dy_desc`, `conv_desc` and `dx_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `w`, `dy`, `workspace` and `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnConvolutionBackwardData"))]
#[inline]
pub unsafe fn convolution_backward_data(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    w_desc: sys::cudnnFilterDescriptor_t,
    w: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    algo: sys::cudnnConvolutionBwdDataAlgo_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    beta: *const c_void,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnConvolutionBackwardData)?;
    check(
        "cudnnConvolutionBackwardData",
        unsafe {
            sys::cudnnConvolutionBackwardData(
                handle,
                alpha,
                w_desc,
                w,
                dy_desc,
                dy,
                conv_desc,
                algo,
                workspace,
                workspace_size_in_bytes,
                beta,
                dx_desc,
                dx,
            )
        },
    )
}

/// Queues the gradient of a convolution's filter, from its input and the gradient of its output.
///
/// Calls `cudnnConvolutionBackwardFilter`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `dy_desc`, `conv_desc` and `dw_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `dy`, `workspace` and `dw` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnConvolutionBackwardFilter"))]
#[inline]
pub unsafe fn convolution_backward_filter(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    algo: sys::cudnnConvolutionBwdFilterAlgo_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    beta: *const c_void,
    dw_desc: sys::cudnnFilterDescriptor_t,
    dw: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnConvolutionBackwardFilter)?;
    check(
        "cudnnConvolutionBackwardFilter",
        unsafe {
            sys::cudnnConvolutionBackwardFilter(
                handle,
                alpha,
                x_desc,
                x,
                dy_desc,
                dy,
                conv_desc,
                algo,
                workspace,
                workspace_size_in_bytes,
                beta,
                dw_desc,
                dw,
            )
        },
    )
}

/// Queues a convolution, a residual, a bias and an activation as one step: `y = act(alpha1 * conv(x, w) + alpha2 * z + bias)`.
///
/// Calls `cudnnConvolutionBiasActivationForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `w_desc`, `conv_desc`, `z_desc`, `bias_desc`, `activation_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha1` and `alpha2` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `w`, `workspace`, `z`, `bias` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnConvolutionBiasActivationForward"))]
#[inline]
pub unsafe fn convolution_bias_activation_forward(
    handle: sys::cudnnHandle_t,
    alpha1: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    w_desc: sys::cudnnFilterDescriptor_t,
    w: *const c_void,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    algo: sys::cudnnConvolutionFwdAlgo_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    alpha2: *const c_void,
    z_desc: sys::cudnnTensorDescriptor_t,
    z: *const c_void,
    bias_desc: sys::cudnnTensorDescriptor_t,
    bias: *const c_void,
    activation_desc: sys::cudnnActivationDescriptor_t,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnConvolutionBiasActivationForward,
    )?;
    check(
        "cudnnConvolutionBiasActivationForward",
        unsafe {
            sys::cudnnConvolutionBiasActivationForward(
                handle,
                alpha1,
                x_desc,
                x,
                w_desc,
                w,
                conv_desc,
                algo,
                workspace,
                workspace_size_in_bytes,
                alpha2,
                z_desc,
                z,
                bias_desc,
                bias,
                activation_desc,
                y_desc,
                y,
            )
        },
    )
}

/// Queues the convolution of an input with a filter: `y = alpha * conv(x, w) + beta * y`.
///
/// Calls `cudnnConvolutionForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `w_desc`, `conv_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `w`, `workspace` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnConvolutionForward"))]
#[inline]
pub unsafe fn convolution_forward(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    w_desc: sys::cudnnFilterDescriptor_t,
    w: *const c_void,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    algo: sys::cudnnConvolutionFwdAlgo_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnConvolutionForward)?;
    check(
        "cudnnConvolutionForward",
        unsafe {
            sys::cudnnConvolutionForward(
                handle,
                alpha,
                x_desc,
                x,
                w_desc,
                w,
                conv_desc,
                algo,
                workspace,
                workspace_size_in_bytes,
                beta,
                y_desc,
                y,
            )
        },
    )
}

/// Makes a library handle for the current device. That is slow, so keep one for each device and thread. Free what it makes with `destroy`.
///
/// Calls `cudnnCreate`, and returns `handle`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreate"))]
#[inline]
pub fn create() -> Result<sys::cudnnHandle_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreate)?;
    let mut handle = sys::cudnnHandle_t::default();
    let _turn = call::device_wait();
    check_for("cudnnCreate", unsafe { sys::cudnnCreate(&raw mut handle) }, handle)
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

/// Makes a descriptor for a multi-head attention layer. Set it before you use it. Free what it makes with `destroy_attn_descriptor`.
///
/// Calls `cudnnCreateAttnDescriptor`, and returns `attnDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateAttnDescriptor"))]
#[inline]
pub fn create_attn_descriptor() -> Result<sys::cudnnAttnDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateAttnDescriptor)?;
    let mut attn_desc = sys::cudnnAttnDescriptor_t::default();
    check_for(
        "cudnnCreateAttnDescriptor",
        unsafe { sys::cudnnCreateAttnDescriptor(&raw mut attn_desc) },
        attn_desc,
    )
}

/// Makes a descriptor for a CTC (connectionist temporal classification) loss. Set it before you use it. Free what it makes with `destroy_ctc_loss_descriptor`.
///
/// Calls `cudnnCreateCTCLossDescriptor`, and returns `ctcLossDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateCTCLossDescriptor"))]
#[inline]
pub fn create_ctc_loss_descriptor() -> Result<sys::cudnnCTCLossDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateCTCLossDescriptor)?;
    let mut ctc_loss_desc = sys::cudnnCTCLossDescriptor_t::default();
    check_for(
        "cudnnCreateCTCLossDescriptor",
        unsafe { sys::cudnnCreateCTCLossDescriptor(&raw mut ctc_loss_desc) },
        ctc_loss_desc,
    )
}

/// Makes a descriptor for a convolution. Set it before you use it. Free what it makes with `destroy_convolution_descriptor`.
///
/// Calls `cudnnCreateConvolutionDescriptor`, and returns `convDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateConvolutionDescriptor"))]
#[inline]
pub fn create_convolution_descriptor() -> Result<
    sys::cudnnConvolutionDescriptor_t,
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateConvolutionDescriptor)?;
    let mut conv_desc = sys::cudnnConvolutionDescriptor_t::default();
    check_for(
        "cudnnCreateConvolutionDescriptor",
        unsafe { sys::cudnnCreateConvolutionDescriptor(&raw mut conv_desc) },
        conv_desc,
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

/// Makes a descriptor for a convolution's filter. Set it before you use it. Free what it makes with `destroy_filter_descriptor`.
///
/// Calls `cudnnCreateFilterDescriptor`, and returns `filterDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateFilterDescriptor"))]
#[inline]
pub fn create_filter_descriptor() -> Result<sys::cudnnFilterDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateFilterDescriptor)?;
    let mut filter_desc = sys::cudnnFilterDescriptor_t::default();
    check_for(
        "cudnnCreateFilterDescriptor",
        unsafe { sys::cudnnCreateFilterDescriptor(&raw mut filter_desc) },
        filter_desc,
    )
}

/// Makes the pack of descriptors and settings from which a fused operation is planned. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `destroy_fused_ops_const_param_pack`.
///
/// Calls `cudnnCreateFusedOpsConstParamPack`, and returns `constPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateFusedOpsConstParamPack"))]
#[inline]
pub fn create_fused_ops_const_param_pack(
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnFusedOpsConstParamPack_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateFusedOpsConstParamPack)?;
    let mut const_pack = sys::cudnnFusedOpsConstParamPack_t::default();
    check_for(
        "cudnnCreateFusedOpsConstParamPack",
        unsafe { sys::cudnnCreateFusedOpsConstParamPack(&raw mut const_pack, ops) },
        const_pack,
    )
}

/// Makes the plan of a fused operation. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `destroy_fused_ops_plan`.
///
/// Calls `cudnnCreateFusedOpsPlan`, and returns `plan`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateFusedOpsPlan"))]
#[inline]
pub fn create_fused_ops_plan(
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnFusedOpsPlan_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateFusedOpsPlan)?;
    let mut plan = sys::cudnnFusedOpsPlan_t::default();
    check_for(
        "cudnnCreateFusedOpsPlan",
        unsafe { sys::cudnnCreateFusedOpsPlan(&raw mut plan, ops) },
        plan,
    )
}

/// Makes the pack of addresses and scalars with which a fused operation is run. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `destroy_fused_ops_variant_param_pack`.
///
/// Calls `cudnnCreateFusedOpsVariantParamPack`, and returns `varPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateFusedOpsVariantParamPack"))]
#[inline]
pub fn create_fused_ops_variant_param_pack(
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnFusedOpsVariantParamPack_t, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnCreateFusedOpsVariantParamPack,
    )?;
    let mut var_pack = sys::cudnnFusedOpsVariantParamPack_t::default();
    check_for(
        "cudnnCreateFusedOpsVariantParamPack",
        unsafe { sys::cudnnCreateFusedOpsVariantParamPack(&raw mut var_pack, ops) },
        var_pack,
    )
}

/// Makes a descriptor for a local response normalisation. Set it before you use it. Free what it makes with `destroy_lrn_descriptor`.
///
/// Calls `cudnnCreateLRNDescriptor`, and returns `normDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateLRNDescriptor"))]
#[inline]
pub fn create_lrn_descriptor() -> Result<sys::cudnnLRNDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateLRNDescriptor)?;
    let mut norm_desc = sys::cudnnLRNDescriptor_t::default();
    check_for(
        "cudnnCreateLRNDescriptor",
        unsafe { sys::cudnnCreateLRNDescriptor(&raw mut norm_desc) },
        norm_desc,
    )
}

/// Makes a descriptor for an element-by-element operation on tensors. Set it before you use it. Free what it makes with `destroy_op_tensor_descriptor`.
///
/// Calls `cudnnCreateOpTensorDescriptor`, and returns `opTensorDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateOpTensorDescriptor"))]
#[inline]
pub fn create_op_tensor_descriptor() -> Result<sys::cudnnOpTensorDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateOpTensorDescriptor)?;
    let mut op_tensor_desc = sys::cudnnOpTensorDescriptor_t::default();
    check_for(
        "cudnnCreateOpTensorDescriptor",
        unsafe { sys::cudnnCreateOpTensorDescriptor(&raw mut op_tensor_desc) },
        op_tensor_desc,
    )
}

/// Makes a descriptor for a pooling layer. Set it before you use it. Free what it makes with `destroy_pooling_descriptor`.
///
/// Calls `cudnnCreatePoolingDescriptor`, and returns `poolingDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreatePoolingDescriptor"))]
#[inline]
pub fn create_pooling_descriptor() -> Result<sys::cudnnPoolingDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreatePoolingDescriptor)?;
    let mut pooling_desc = sys::cudnnPoolingDescriptor_t::default();
    check_for(
        "cudnnCreatePoolingDescriptor",
        unsafe { sys::cudnnCreatePoolingDescriptor(&raw mut pooling_desc) },
        pooling_desc,
    )
}

/// Makes a descriptor for a batch of sequences for a recurrent network. Set it before you use it. Free what it makes with `destroy_rnn_data_descriptor`.
///
/// Calls `cudnnCreateRNNDataDescriptor`, and returns `rnnDataDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateRNNDataDescriptor"))]
#[inline]
pub fn create_rnn_data_descriptor() -> Result<sys::cudnnRNNDataDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateRNNDataDescriptor)?;
    let mut rnn_data_desc = sys::cudnnRNNDataDescriptor_t::default();
    check_for(
        "cudnnCreateRNNDataDescriptor",
        unsafe { sys::cudnnCreateRNNDataDescriptor(&raw mut rnn_data_desc) },
        rnn_data_desc,
    )
}

/// Makes a descriptor for a recurrent network. Set it before you use it. Free what it makes with `destroy_rnn_descriptor`.
///
/// Calls `cudnnCreateRNNDescriptor`, and returns `rnnDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateRNNDescriptor"))]
#[inline]
pub fn create_rnn_descriptor() -> Result<sys::cudnnRNNDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateRNNDescriptor)?;
    let mut rnn_desc = sys::cudnnRNNDescriptor_t::default();
    check_for(
        "cudnnCreateRNNDescriptor",
        unsafe { sys::cudnnCreateRNNDescriptor(&raw mut rnn_desc) },
        rnn_desc,
    )
}

/// Makes a descriptor for a reduction of a tensor. Set it before you use it. Free what it makes with `destroy_reduce_tensor_descriptor`.
///
/// Calls `cudnnCreateReduceTensorDescriptor`, and returns `reduceTensorDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateReduceTensorDescriptor"))]
#[inline]
pub fn create_reduce_tensor_descriptor() -> Result<
    sys::cudnnReduceTensorDescriptor_t,
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateReduceTensorDescriptor)?;
    let mut reduce_tensor_desc = sys::cudnnReduceTensorDescriptor_t::default();
    check_for(
        "cudnnCreateReduceTensorDescriptor",
        unsafe { sys::cudnnCreateReduceTensorDescriptor(&raw mut reduce_tensor_desc) },
        reduce_tensor_desc,
    )
}

/// Makes a descriptor for a batch of sequences for multi-head attention. Set it before you use it. Free what it makes with `destroy_seq_data_descriptor`.
///
/// Calls `cudnnCreateSeqDataDescriptor`, and returns `seqDataDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateSeqDataDescriptor"))]
#[inline]
pub fn create_seq_data_descriptor() -> Result<sys::cudnnSeqDataDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateSeqDataDescriptor)?;
    let mut seq_data_desc = sys::cudnnSeqDataDescriptor_t::default();
    check_for(
        "cudnnCreateSeqDataDescriptor",
        unsafe { sys::cudnnCreateSeqDataDescriptor(&raw mut seq_data_desc) },
        seq_data_desc,
    )
}

/// Makes a descriptor for a spatial transformer. Set it before you use it. Free what it makes with `destroy_spatial_transformer_descriptor`.
///
/// Calls `cudnnCreateSpatialTransformerDescriptor`, and returns `stDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateSpatialTransformerDescriptor"))]
#[inline]
pub fn create_spatial_transformer_descriptor() -> Result<
    sys::cudnnSpatialTransformerDescriptor_t,
    Error,
> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnCreateSpatialTransformerDescriptor,
    )?;
    let mut st_desc = sys::cudnnSpatialTransformerDescriptor_t::default();
    check_for(
        "cudnnCreateSpatialTransformerDescriptor",
        unsafe { sys::cudnnCreateSpatialTransformerDescriptor(&raw mut st_desc) },
        st_desc,
    )
}

/// Makes a descriptor for a tensor's type, shape and strides. Set it before you use it. Free what it makes with `destroy_tensor_descriptor`.
///
/// Calls `cudnnCreateTensorDescriptor`, and returns `tensorDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateTensorDescriptor"))]
#[inline]
pub fn create_tensor_descriptor() -> Result<sys::cudnnTensorDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateTensorDescriptor)?;
    let mut tensor_desc = sys::cudnnTensorDescriptor_t::default();
    check_for(
        "cudnnCreateTensorDescriptor",
        unsafe { sys::cudnnCreateTensorDescriptor(&raw mut tensor_desc) },
        tensor_desc,
    )
}

/// Makes a descriptor for a change of a tensor's layout. Set it before you use it. Free what it makes with `destroy_tensor_transform_descriptor`.
///
/// Calls `cudnnCreateTensorTransformDescriptor`, and returns `transformDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateTensorTransformDescriptor"))]
#[inline]
pub fn create_tensor_transform_descriptor() -> Result<
    sys::cudnnTensorTransformDescriptor_t,
    Error,
> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnCreateTensorTransformDescriptor,
    )?;
    let mut transform_desc = sys::cudnnTensorTransformDescriptor_t::default();
    check_for(
        "cudnnCreateTensorTransformDescriptor",
        unsafe { sys::cudnnCreateTensorTransformDescriptor(&raw mut transform_desc) },
        transform_desc,
    )
}
