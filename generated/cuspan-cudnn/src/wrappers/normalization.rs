// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=836bb34012d01a06da6235a8d2cc917b45b0b5a0605c4bb21cbb0153eaeba479
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "normalization".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Queues the gradients of a batch normalisation's input, scale and bias. Pass the forward pass's `epsilon`, and both or neither of its saved statistics.
///
/// Calls `cudnnBatchNormalizationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `dy_desc`, `dx_desc` and `d_bn_scale_bias_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha_data_diff`, `beta_data_diff`, `alpha_param_diff` and `beta_param_diff` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `dy`, `dx`, `bn_scale`, `d_bn_scale_result`, `d_bn_bias_result`, `saved_mean` and `saved_inv_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
#[doc(alias("cudnnBatchNormalizationBackward"))]
#[inline]
pub unsafe fn batch_normalization_backward(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    alpha_data_diff: *const c_void,
    beta_data_diff: *const c_void,
    alpha_param_diff: *const c_void,
    beta_param_diff: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    d_bn_scale_bias_desc: sys::cudnnTensorDescriptor_t,
    bn_scale: *const c_void,
    d_bn_scale_result: *mut c_void,
    d_bn_bias_result: *mut c_void,
    epsilon: f64,
    saved_mean: *const c_void,
    saved_inv_variance: *const c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBatchNormalizationBackward)?;
    check(
        "cudnnBatchNormalizationBackward",
        unsafe {
            sys::cudnnBatchNormalizationBackward(
                handle,
                mode,
                alpha_data_diff,
                beta_data_diff,
                alpha_param_diff,
                beta_param_diff,
                x_desc,
                x,
                dy_desc,
                dy,
                dx_desc,
                dx,
                d_bn_scale_bias_desc,
                bn_scale,
                d_bn_scale_result,
                d_bn_bias_result,
                epsilon,
                saved_mean,
                saved_inv_variance,
            )
        },
    )
}

/// Queues the gradients of a batch normalisation that may be fused with an addition and an activation.
///
/// Calls `cudnnBatchNormalizationBackwardEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `y_desc`, `dy_desc`, `dz_desc`, `dx_desc`, `d_bn_scale_bias_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha_data_diff`, `beta_data_diff`, `alpha_param_diff` and `beta_param_diff` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x_data`, `y_data`, `dy_data`, `dz_data`, `dx_data`, `bn_scale_data`, `bn_bias_data`, `d_bn_scale_data`, `d_bn_bias_data`, `saved_mean`, `saved_inv_variance`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The reserve space must be as the earlier passes over the same batch left it.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnBatchNormalizationBackwardEx"))]
#[inline]
pub unsafe fn batch_normalization_backward_ex(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    bn_ops: sys::cudnnBatchNormOps_t,
    alpha_data_diff: *const c_void,
    beta_data_diff: *const c_void,
    alpha_param_diff: *const c_void,
    beta_param_diff: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x_data: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y_data: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy_data: *const c_void,
    dz_desc: sys::cudnnTensorDescriptor_t,
    dz_data: *mut c_void,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx_data: *mut c_void,
    d_bn_scale_bias_desc: sys::cudnnTensorDescriptor_t,
    bn_scale_data: *const c_void,
    bn_bias_data: *const c_void,
    d_bn_scale_data: *mut c_void,
    d_bn_bias_data: *mut c_void,
    epsilon: f64,
    saved_mean: *const c_void,
    saved_inv_variance: *const c_void,
    activation_desc: sys::cudnnActivationDescriptor_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    reserve_space: *mut c_void,
    reserve_space_size_in_bytes: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBatchNormalizationBackwardEx)?;
    check(
        "cudnnBatchNormalizationBackwardEx",
        unsafe {
            sys::cudnnBatchNormalizationBackwardEx(
                handle,
                mode,
                bn_ops,
                alpha_data_diff,
                beta_data_diff,
                alpha_param_diff,
                beta_param_diff,
                x_desc,
                x_data,
                y_desc,
                y_data,
                dy_desc,
                dy_data,
                dz_desc,
                dz_data,
                dx_desc,
                dx_data,
                d_bn_scale_bias_desc,
                bn_scale_data,
                bn_bias_data,
                d_bn_scale_data,
                d_bn_bias_data,
                epsilon,
                saved_mean,
                saved_inv_variance,
                activation_desc,
                workspace,
                workspace_size_in_bytes,
                reserve_space,
                reserve_space_size_in_bytes,
            )
        },
    )
}

/// Queues batch normalisation with a mean and variance that you supply: `y = scale * (x - mean) / sqrt(variance + epsilon) + bias`.
///
/// Calls `cudnnBatchNormalizationForwardInference`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `y_desc` and `bn_scale_bias_mean_var_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `y`, `bn_scale`, `bn_bias`, `estimated_mean` and `estimated_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
#[doc(alias("cudnnBatchNormalizationForwardInference"))]
#[inline]
pub unsafe fn batch_normalization_forward_inference(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    alpha: *const c_void,
    beta: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    bn_scale_bias_mean_var_desc: sys::cudnnTensorDescriptor_t,
    bn_scale: *const c_void,
    bn_bias: *const c_void,
    estimated_mean: *const c_void,
    estimated_variance: *const c_void,
    epsilon: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnBatchNormalizationForwardInference,
    )?;
    check(
        "cudnnBatchNormalizationForwardInference",
        unsafe {
            sys::cudnnBatchNormalizationForwardInference(
                handle,
                mode,
                alpha,
                beta,
                x_desc,
                x,
                y_desc,
                y,
                bn_scale_bias_mean_var_desc,
                bn_scale,
                bn_bias,
                estimated_mean,
                estimated_variance,
                epsilon,
            )
        },
    )
}

/// Queues batch normalisation with the batch's own mean and variance, and updates the running ones. It can save the batch's for the backward pass.
///
/// Calls `cudnnBatchNormalizationForwardTraining`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `y_desc` and `bn_scale_bias_mean_var_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `y`, `bn_scale`, `bn_bias`, `result_running_mean`, `result_running_variance`, `result_save_mean` and `result_save_inv_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
#[doc(alias("cudnnBatchNormalizationForwardTraining"))]
#[inline]
pub unsafe fn batch_normalization_forward_training(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    alpha: *const c_void,
    beta: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    bn_scale_bias_mean_var_desc: sys::cudnnTensorDescriptor_t,
    bn_scale: *const c_void,
    bn_bias: *const c_void,
    exponential_average_factor: f64,
    result_running_mean: *mut c_void,
    result_running_variance: *mut c_void,
    epsilon: f64,
    result_save_mean: *mut c_void,
    result_save_inv_variance: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnBatchNormalizationForwardTraining,
    )?;
    check(
        "cudnnBatchNormalizationForwardTraining",
        unsafe {
            sys::cudnnBatchNormalizationForwardTraining(
                handle,
                mode,
                alpha,
                beta,
                x_desc,
                x,
                y_desc,
                y,
                bn_scale_bias_mean_var_desc,
                bn_scale,
                bn_bias,
                exponential_average_factor,
                result_running_mean,
                result_running_variance,
                epsilon,
                result_save_mean,
                result_save_inv_variance,
            )
        },
    )
}

/// Queues batch normalisation for training, which can also add `z_data` and apply an activation in the same step.
///
/// Calls `cudnnBatchNormalizationForwardTrainingEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `z_desc`, `y_desc`, `bn_scale_bias_mean_var_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x_data`, `z_data`, `y_data`, `bn_scale`, `bn_bias`, `result_running_mean`, `result_running_variance`, `result_save_mean`, `result_save_inv_variance`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnBatchNormalizationForwardTrainingEx"))]
#[inline]
pub unsafe fn batch_normalization_forward_training_ex(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    bn_ops: sys::cudnnBatchNormOps_t,
    alpha: *const c_void,
    beta: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x_data: *const c_void,
    z_desc: sys::cudnnTensorDescriptor_t,
    z_data: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y_data: *mut c_void,
    bn_scale_bias_mean_var_desc: sys::cudnnTensorDescriptor_t,
    bn_scale: *const c_void,
    bn_bias: *const c_void,
    exponential_average_factor: f64,
    result_running_mean: *mut c_void,
    result_running_variance: *mut c_void,
    epsilon: f64,
    result_save_mean: *mut c_void,
    result_save_inv_variance: *mut c_void,
    activation_desc: sys::cudnnActivationDescriptor_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    reserve_space: *mut c_void,
    reserve_space_size_in_bytes: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnBatchNormalizationForwardTrainingEx,
    )?;
    check(
        "cudnnBatchNormalizationForwardTrainingEx",
        unsafe {
            sys::cudnnBatchNormalizationForwardTrainingEx(
                handle,
                mode,
                bn_ops,
                alpha,
                beta,
                x_desc,
                x_data,
                z_desc,
                z_data,
                y_desc,
                y_data,
                bn_scale_bias_mean_var_desc,
                bn_scale,
                bn_bias,
                exponential_average_factor,
                result_running_mean,
                result_running_variance,
                epsilon,
                result_save_mean,
                result_save_inv_variance,
                activation_desc,
                workspace,
                workspace_size_in_bytes,
                reserve_space,
                reserve_space_size_in_bytes,
            )
        },
    )
}

/// Queues the gradients of a divisive normalisation's input and, unless `d_means` is null, of its means.
///
/// Calls `cudnnDivisiveNormalizationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `norm_desc`, `x_desc` and `dx_dmeans_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `means`, `dy`, `temp`, `temp2`, `dx` and `d_means` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - `temp`, `temp2` and, unless null, `means` must each be as large as `x`.
#[doc(alias("cudnnDivisiveNormalizationBackward"))]
#[inline]
pub unsafe fn divisive_normalization_backward(
    handle: sys::cudnnHandle_t,
    norm_desc: sys::cudnnLRNDescriptor_t,
    mode: sys::cudnnDivNormMode_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    means: *const c_void,
    dy: *const c_void,
    temp: *mut c_void,
    temp2: *mut c_void,
    beta: *const c_void,
    dx_dmeans_desc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    d_means: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDivisiveNormalizationBackward)?;
    check(
        "cudnnDivisiveNormalizationBackward",
        unsafe {
            sys::cudnnDivisiveNormalizationBackward(
                handle,
                norm_desc,
                mode,
                alpha,
                x_desc,
                x,
                means,
                dy,
                temp,
                temp2,
                beta,
                dx_dmeans_desc,
                dx,
                d_means,
            )
        },
    )
}

/// Queues the dividing step of a local contrast normalisation, over spatial neighbours. Null `means` count as zero.
///
/// Calls `cudnnDivisiveNormalizationForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `norm_desc`, `x_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `means`, `temp`, `temp2` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - `temp`, `temp2` and, unless null, `means` must each be as large as `x`.
#[doc(alias("cudnnDivisiveNormalizationForward"))]
#[inline]
pub unsafe fn divisive_normalization_forward(
    handle: sys::cudnnHandle_t,
    norm_desc: sys::cudnnLRNDescriptor_t,
    mode: sys::cudnnDivNormMode_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    means: *const c_void,
    temp: *mut c_void,
    temp2: *mut c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDivisiveNormalizationForward)?;
    check(
        "cudnnDivisiveNormalizationForward",
        unsafe {
            sys::cudnnDivisiveNormalizationForward(
                handle,
                norm_desc,
                mode,
                alpha,
                x_desc,
                x,
                means,
                temp,
                temp2,
                beta,
                y_desc,
                y,
            )
        },
    )
}

/// Returns how many bytes of workspace `cudnnBatchNormalizationBackwardEx` needs.
///
/// Calls `cudnnGetBatchNormalizationBackwardExWorkspaceSize`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `y_desc`, `dy_desc`, `dz_desc`, `dx_desc`, `d_bn_scale_bias_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetBatchNormalizationBackwardExWorkspaceSize"))]
#[inline]
pub unsafe fn get_batch_normalization_backward_ex_workspace_size(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    bn_ops: sys::cudnnBatchNormOps_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    y_desc: sys::cudnnTensorDescriptor_t,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dz_desc: sys::cudnnTensorDescriptor_t,
    dx_desc: sys::cudnnTensorDescriptor_t,
    d_bn_scale_bias_desc: sys::cudnnTensorDescriptor_t,
    activation_desc: sys::cudnnActivationDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetBatchNormalizationBackwardExWorkspaceSize,
    )?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetBatchNormalizationBackwardExWorkspaceSize",
        unsafe {
            sys::cudnnGetBatchNormalizationBackwardExWorkspaceSize(
                handle,
                mode,
                bn_ops,
                x_desc,
                y_desc,
                dy_desc,
                dz_desc,
                dx_desc,
                d_bn_scale_bias_desc,
                activation_desc,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
}

/// Returns how many bytes of workspace `cudnnBatchNormalizationForwardTrainingEx` needs.
///
/// Calls `cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `z_desc`, `y_desc`, `bn_scale_bias_mean_var_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize"))]
#[inline]
pub unsafe fn get_batch_normalization_forward_training_ex_workspace_size(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    bn_ops: sys::cudnnBatchNormOps_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    z_desc: sys::cudnnTensorDescriptor_t,
    y_desc: sys::cudnnTensorDescriptor_t,
    bn_scale_bias_mean_var_desc: sys::cudnnTensorDescriptor_t,
    activation_desc: sys::cudnnActivationDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize,
    )?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize",
        unsafe {
            sys::cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
                handle,
                mode,
                bn_ops,
                x_desc,
                z_desc,
                y_desc,
                bn_scale_bias_mean_var_desc,
                activation_desc,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
}

/// Returns how many bytes a fused batch normalisation must keep from its forward pass to its backward pass.
///
/// Calls `cudnnGetBatchNormalizationTrainingExReserveSpaceSize`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `activation_desc` and `x_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetBatchNormalizationTrainingExReserveSpaceSize"))]
#[inline]
pub unsafe fn get_batch_normalization_training_ex_reserve_space_size(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnBatchNormMode_t,
    bn_ops: sys::cudnnBatchNormOps_t,
    activation_desc: sys::cudnnActivationDescriptor_t,
    x_desc: sys::cudnnTensorDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetBatchNormalizationTrainingExReserveSpaceSize,
    )?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetBatchNormalizationTrainingExReserveSpaceSize",
        unsafe {
            sys::cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
                handle,
                mode,
                bn_ops,
                activation_desc,
                x_desc,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
}

/// Returns how many bytes of workspace `cudnnNormalizationBackward` needs.
///
/// Calls `cudnnGetNormalizationBackwardWorkspaceSize`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `y_desc`, `dy_desc`, `dz_desc`, `dx_desc`, `d_norm_scale_bias_desc`, `activation_desc` and `norm_mean_var_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetNormalizationBackwardWorkspaceSize"))]
#[inline]
pub unsafe fn get_normalization_backward_workspace_size(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    norm_ops: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    y_desc: sys::cudnnTensorDescriptor_t,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dz_desc: sys::cudnnTensorDescriptor_t,
    dx_desc: sys::cudnnTensorDescriptor_t,
    d_norm_scale_bias_desc: sys::cudnnTensorDescriptor_t,
    activation_desc: sys::cudnnActivationDescriptor_t,
    norm_mean_var_desc: sys::cudnnTensorDescriptor_t,
    group_cnt: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetNormalizationBackwardWorkspaceSize,
    )?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetNormalizationBackwardWorkspaceSize",
        unsafe {
            sys::cudnnGetNormalizationBackwardWorkspaceSize(
                handle,
                mode,
                norm_ops,
                algo,
                x_desc,
                y_desc,
                dy_desc,
                dz_desc,
                dx_desc,
                d_norm_scale_bias_desc,
                activation_desc,
                norm_mean_var_desc,
                &raw mut size_in_bytes,
                group_cnt,
            )
        },
        size_in_bytes,
    )
}

/// Returns how many bytes of workspace `cudnnNormalizationForwardTraining` needs.
///
/// Calls `cudnnGetNormalizationForwardTrainingWorkspaceSize`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `z_desc`, `y_desc`, `norm_scale_bias_desc`, `activation_desc` and `norm_mean_var_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetNormalizationForwardTrainingWorkspaceSize"))]
#[inline]
pub unsafe fn get_normalization_forward_training_workspace_size(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    norm_ops: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    z_desc: sys::cudnnTensorDescriptor_t,
    y_desc: sys::cudnnTensorDescriptor_t,
    norm_scale_bias_desc: sys::cudnnTensorDescriptor_t,
    activation_desc: sys::cudnnActivationDescriptor_t,
    norm_mean_var_desc: sys::cudnnTensorDescriptor_t,
    group_cnt: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetNormalizationForwardTrainingWorkspaceSize,
    )?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetNormalizationForwardTrainingWorkspaceSize",
        unsafe {
            sys::cudnnGetNormalizationForwardTrainingWorkspaceSize(
                handle,
                mode,
                norm_ops,
                algo,
                x_desc,
                z_desc,
                y_desc,
                norm_scale_bias_desc,
                activation_desc,
                norm_mean_var_desc,
                &raw mut size_in_bytes,
                group_cnt,
            )
        },
        size_in_bytes,
    )
}

/// Returns how many bytes a normalisation must keep from its forward pass to its backward pass.
///
/// Calls `cudnnGetNormalizationTrainingReserveSpaceSize`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `activation_desc` and `x_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetNormalizationTrainingReserveSpaceSize"))]
#[inline]
pub unsafe fn get_normalization_training_reserve_space_size(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    norm_ops: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
    activation_desc: sys::cudnnActivationDescriptor_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    group_cnt: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetNormalizationTrainingReserveSpaceSize,
    )?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetNormalizationTrainingReserveSpaceSize",
        unsafe {
            sys::cudnnGetNormalizationTrainingReserveSpaceSize(
                handle,
                mode,
                norm_ops,
                algo,
                activation_desc,
                x_desc,
                &raw mut size_in_bytes,
                group_cnt,
            )
        },
        size_in_bytes,
    )
}

/// Queues the gradients of a normalisation's input, scale and bias, through any fused addition and activation. Pass 1 as `group_cnt`.
///
/// Calls `cudnnNormalizationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `y_desc`, `dy_desc`, `dz_desc`, `dx_desc`, `d_norm_scale_bias_desc`, `norm_mean_var_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha_data_diff`, `beta_data_diff`, `alpha_param_diff` and `beta_param_diff` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x_data`, `y_data`, `dy_data`, `dz_data`, `dx_data`, `norm_scale_data`, `norm_bias_data`, `d_norm_scale_data`, `d_norm_bias_data`, `saved_mean`, `saved_inv_variance`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The reserve space must be as the earlier passes over the same batch left it.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
#[doc(alias("cudnnNormalizationBackward"))]
#[inline]
pub unsafe fn normalization_backward(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    norm_ops: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
    alpha_data_diff: *const c_void,
    beta_data_diff: *const c_void,
    alpha_param_diff: *const c_void,
    beta_param_diff: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x_data: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y_data: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy_data: *const c_void,
    dz_desc: sys::cudnnTensorDescriptor_t,
    dz_data: *mut c_void,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx_data: *mut c_void,
    d_norm_scale_bias_desc: sys::cudnnTensorDescriptor_t,
    norm_scale_data: *const c_void,
    norm_bias_data: *const c_void,
    d_norm_scale_data: *mut c_void,
    d_norm_bias_data: *mut c_void,
    epsilon: f64,
    norm_mean_var_desc: sys::cudnnTensorDescriptor_t,
    saved_mean: *const c_void,
    saved_inv_variance: *const c_void,
    activation_desc: sys::cudnnActivationDescriptor_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    reserve_space: *mut c_void,
    reserve_space_size_in_bytes: usize,
    group_cnt: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnNormalizationBackward)?;
    check(
        "cudnnNormalizationBackward",
        unsafe {
            sys::cudnnNormalizationBackward(
                handle,
                mode,
                norm_ops,
                algo,
                alpha_data_diff,
                beta_data_diff,
                alpha_param_diff,
                beta_param_diff,
                x_desc,
                x_data,
                y_desc,
                y_data,
                dy_desc,
                dy_data,
                dz_desc,
                dz_data,
                dx_desc,
                dx_data,
                d_norm_scale_bias_desc,
                norm_scale_data,
                norm_bias_data,
                d_norm_scale_data,
                d_norm_bias_data,
                epsilon,
                norm_mean_var_desc,
                saved_mean,
                saved_inv_variance,
                activation_desc,
                workspace,
                workspace_size_in_bytes,
                reserve_space,
                reserve_space_size_in_bytes,
                group_cnt,
            )
        },
    )
}

/// Queues a normalisation with a mean and variance that you supply, for each channel or each activation. Pass 1 as `group_cnt`.
///
/// Calls `cudnnNormalizationForwardInference`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `norm_scale_bias_desc`, `norm_mean_var_desc`, `z_desc`, `activation_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `norm_scale`, `norm_bias`, `estimated_mean`, `estimated_variance`, `z` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
#[doc(alias("cudnnNormalizationForwardInference"))]
#[inline]
pub unsafe fn normalization_forward_inference(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    norm_ops: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
    alpha: *const c_void,
    beta: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    norm_scale_bias_desc: sys::cudnnTensorDescriptor_t,
    norm_scale: *const c_void,
    norm_bias: *const c_void,
    norm_mean_var_desc: sys::cudnnTensorDescriptor_t,
    estimated_mean: *const c_void,
    estimated_variance: *const c_void,
    z_desc: sys::cudnnTensorDescriptor_t,
    z: *const c_void,
    activation_desc: sys::cudnnActivationDescriptor_t,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    epsilon: f64,
    group_cnt: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnNormalizationForwardInference)?;
    check(
        "cudnnNormalizationForwardInference",
        unsafe {
            sys::cudnnNormalizationForwardInference(
                handle,
                mode,
                norm_ops,
                algo,
                alpha,
                beta,
                x_desc,
                x,
                norm_scale_bias_desc,
                norm_scale,
                norm_bias,
                norm_mean_var_desc,
                estimated_mean,
                estimated_variance,
                z_desc,
                z,
                activation_desc,
                y_desc,
                y,
                epsilon,
                group_cnt,
            )
        },
    )
}

/// Queues a normalisation with the batch's own statistics, which can also add `z_data` and apply an activation. It updates the running statistics. Pass 1 as `group_cnt`.
///
/// Calls `cudnnNormalizationForwardTraining`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `norm_scale_bias_desc`, `norm_mean_var_desc`, `activation_desc`, `z_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x_data`, `norm_scale`, `norm_bias`, `result_running_mean`, `result_running_variance`, `result_save_mean`, `result_save_inv_variance`, `z_data`, `y_data`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
#[doc(alias("cudnnNormalizationForwardTraining"))]
#[inline]
pub unsafe fn normalization_forward_training(
    handle: sys::cudnnHandle_t,
    mode: sys::cudnnNormMode_t,
    norm_ops: sys::cudnnNormOps_t,
    algo: sys::cudnnNormAlgo_t,
    alpha: *const c_void,
    beta: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x_data: *const c_void,
    norm_scale_bias_desc: sys::cudnnTensorDescriptor_t,
    norm_scale: *const c_void,
    norm_bias: *const c_void,
    exponential_average_factor: f64,
    norm_mean_var_desc: sys::cudnnTensorDescriptor_t,
    result_running_mean: *mut c_void,
    result_running_variance: *mut c_void,
    epsilon: f64,
    result_save_mean: *mut c_void,
    result_save_inv_variance: *mut c_void,
    activation_desc: sys::cudnnActivationDescriptor_t,
    z_desc: sys::cudnnTensorDescriptor_t,
    z_data: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y_data: *mut c_void,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    reserve_space: *mut c_void,
    reserve_space_size_in_bytes: usize,
    group_cnt: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnNormalizationForwardTraining)?;
    check(
        "cudnnNormalizationForwardTraining",
        unsafe {
            sys::cudnnNormalizationForwardTraining(
                handle,
                mode,
                norm_ops,
                algo,
                alpha,
                beta,
                x_desc,
                x_data,
                norm_scale_bias_desc,
                norm_scale,
                norm_bias,
                exponential_average_factor,
                norm_mean_var_desc,
                result_running_mean,
                result_running_variance,
                epsilon,
                result_save_mean,
                result_save_inv_variance,
                activation_desc,
                z_desc,
                z_data,
                y_desc,
                y_data,
                workspace,
                workspace_size_in_bytes,
                reserve_space,
                reserve_space_size_in_bytes,
                group_cnt,
            )
        },
    )
}

/// Sets a descriptor to the shape and type that batch normalisation needs for the scale, bias, mean and variance of an input.
///
/// Calls `cudnnDeriveBNTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `derived_bn_desc` and `x_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use a descriptor or plan that it fills in during the call.
#[doc(alias("cudnnDeriveBNTensorDescriptor"))]
#[inline]
pub unsafe fn derive_bn_tensor_descriptor(
    derived_bn_desc: sys::cudnnTensorDescriptor_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    mode: sys::cudnnBatchNormMode_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDeriveBNTensorDescriptor)?;
    check(
        "cudnnDeriveBNTensorDescriptor",
        unsafe { sys::cudnnDeriveBNTensorDescriptor(derived_bn_desc, x_desc, mode) },
    )
}

/// Sets two descriptors to what normalising an input needs: one for scale and bias, and one for mean and variance. Pass 1 as `group_cnt`.
///
/// Calls `cudnnDeriveNormTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `derived_norm_scale_bias_desc`, `derived_norm_mean_var_desc` and `x_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use a descriptor or plan that it fills in during the call.
#[doc(alias("cudnnDeriveNormTensorDescriptor"))]
#[inline]
pub unsafe fn derive_norm_tensor_descriptor(
    derived_norm_scale_bias_desc: sys::cudnnTensorDescriptor_t,
    derived_norm_mean_var_desc: sys::cudnnTensorDescriptor_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    mode: sys::cudnnNormMode_t,
    group_cnt: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDeriveNormTensorDescriptor)?;
    check(
        "cudnnDeriveNormTensorDescriptor",
        unsafe {
            sys::cudnnDeriveNormTensorDescriptor(
                derived_norm_scale_bias_desc,
                derived_norm_mean_var_desc,
                x_desc,
                mode,
                group_cnt,
            )
        },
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

/// Frees the descriptor of a local response normalisation.
///
/// Calls `cudnnDestroyLRNDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `lrn_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::LrnDescriptor`.
#[doc(alias("cudnnDestroyLRNDescriptor"))]
#[inline]
pub unsafe fn destroy_lrn_descriptor(
    lrn_desc: sys::cudnnLRNDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyLRNDescriptor)?;
    check(
        "cudnnDestroyLRNDescriptor",
        unsafe { sys::cudnnDestroyLRNDescriptor(lrn_desc) },
    )
}

/// Returns the window width, `alpha`, `beta` and `k` of a local response normalisation.
///
/// Calls `cudnnGetLRNDescriptor`, and returns `lrnN`, `lrnAlpha`, `lrnBeta` and `lrnK`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `norm_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::LrnDescriptor::get`.
#[doc(alias("cudnnGetLRNDescriptor"))]
#[inline]
pub unsafe fn get_lrn_descriptor(
    norm_desc: sys::cudnnLRNDescriptor_t,
) -> Result<(c_uint, f64, f64, f64), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetLRNDescriptor)?;
    let mut lrn_n = 0;
    let mut lrn_alpha = 0.0;
    let mut lrn_beta = 0.0;
    let mut lrn_k = 0.0;
    check_for(
        "cudnnGetLRNDescriptor",
        unsafe {
            sys::cudnnGetLRNDescriptor(
                norm_desc,
                &raw mut lrn_n,
                &raw mut lrn_alpha,
                &raw mut lrn_beta,
                &raw mut lrn_k,
            )
        },
        (lrn_n, lrn_alpha, lrn_beta, lrn_k),
    )
}

/// Queues the gradient of the input of a local response normalisation across channels.
///
/// Calls `cudnnLRNCrossChannelBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `norm_desc`, `y_desc`, `dy_desc`, `x_desc` and `dx_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `y`, `dy`, `x` and `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnLRNCrossChannelBackward"))]
#[inline]
pub unsafe fn lrn_cross_channel_backward(
    handle: sys::cudnnHandle_t,
    norm_desc: sys::cudnnLRNDescriptor_t,
    lrn_mode: sys::cudnnLRNMode_t,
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
    let _inside = call::delay_exit(&crate::symbols::cudnnLRNCrossChannelBackward)?;
    check(
        "cudnnLRNCrossChannelBackward",
        unsafe {
            sys::cudnnLRNCrossChannelBackward(
                handle,
                norm_desc,
                lrn_mode,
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

/// Queues a local response normalisation, which scales each element down by the squares of those in neighbouring channels.
///
/// Calls `cudnnLRNCrossChannelForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `norm_desc`, `x_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnLRNCrossChannelForward"))]
#[inline]
pub unsafe fn lrn_cross_channel_forward(
    handle: sys::cudnnHandle_t,
    norm_desc: sys::cudnnLRNDescriptor_t,
    lrn_mode: sys::cudnnLRNMode_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnLRNCrossChannelForward)?;
    check(
        "cudnnLRNCrossChannelForward",
        unsafe {
            sys::cudnnLRNCrossChannelForward(
                handle,
                norm_desc,
                lrn_mode,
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

/// Sets the window width, `alpha`, `beta` and `k` of a local response or divisive normalisation. They start as 5, 0.0001, 0.75 and 2.
///
/// Calls `cudnnSetLRNDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `norm_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::LrnDescriptor::set`.
#[doc(alias("cudnnSetLRNDescriptor"))]
#[inline]
pub unsafe fn set_lrn_descriptor(
    norm_desc: sys::cudnnLRNDescriptor_t,
    lrn_n: c_uint,
    lrn_alpha: f64,
    lrn_beta: f64,
    lrn_k: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetLRNDescriptor)?;
    check(
        "cudnnSetLRNDescriptor",
        unsafe {
            sys::cudnnSetLRNDescriptor(norm_desc, lrn_n, lrn_alpha, lrn_beta, lrn_k)
        },
    )
}
