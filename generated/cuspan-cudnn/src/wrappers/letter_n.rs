// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5403a90f3b691ee01528a8b9b0d85dd43c5eb2b2e0f3cec01da54a9828185729
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter n".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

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
