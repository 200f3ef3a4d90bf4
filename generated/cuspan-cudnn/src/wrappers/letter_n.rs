// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=18b7250e3dc6e5639973acfa203d33c5977e1796091b599334a1bc8407b41d4a
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter n".

use core::ffi::{c_int, c_void};
use crate::error::{Error, check};
use crate::sys;

/// Calls `cudnnNormalizationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha_data_diff` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `beta_data_diff` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `alpha_param_diff` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `beta_param_diff` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dy_desc` must be a live handle, or a special value that the reference allows.
/// - `dy_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dz_desc` must be a live handle, or a special value that the reference allows.
/// - `dz_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dx_desc` must be a live handle, or a special value that the reference allows.
/// - `dx_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_norm_scale_bias_desc` must be a live handle, or a special value that the reference allows.
/// - `norm_scale_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `norm_bias_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_norm_scale_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_norm_bias_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `norm_mean_var_desc` must be a live handle, or a special value that the reference allows.
/// - `saved_mean` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `saved_inv_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnNormalizationForwardInference`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `norm_scale_bias_desc` must be a live handle, or a special value that the reference allows.
/// - `norm_scale` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `norm_bias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `norm_mean_var_desc` must be a live handle, or a special value that the reference allows.
/// - `estimated_mean` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `estimated_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `z_desc` must be a live handle, or a special value that the reference allows.
/// - `z` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnNormalizationForwardTraining`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `norm_scale_bias_desc` must be a live handle, or a special value that the reference allows.
/// - `norm_scale` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `norm_bias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `norm_mean_var_desc` must be a live handle, or a special value that the reference allows.
/// - `result_running_mean` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result_running_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result_save_mean` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result_save_inv_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - `z_desc` must be a live handle, or a special value that the reference allows.
/// - `z_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
