// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5fcc0967b016636326a75dfcbf73657b589233eb2949b8032ee4e28bbd83105b
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter b".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudnnB2BCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `weights_proj` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `weights_mixer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `skip_bias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dy` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dweights_proj` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dweights_mixer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dskip_bias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnB2BCausalConv1dBackward"))]
#[inline]
pub unsafe fn b2b_causal_conv_1d_backward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weights_proj: *const c_void,
    weights_mixer: *const c_void,
    skip_bias: *const c_void,
    y: *const c_void,
    dy: *const c_void,
    dx: *mut c_void,
    dweights_proj: *mut c_void,
    dweights_mixer: *mut c_void,
    dskip_bias: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size_proj: c_int,
    kernel_size_mixer: c_int,
    data_type: sys::cudnnDataType_t,
    dw_data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    check(
        "cudnnB2BCausalConv1dBackward",
        unsafe {
            sys::cudnnB2BCausalConv1dBackward(
                stream,
                x,
                weights_proj,
                weights_mixer,
                skip_bias,
                y,
                dy,
                dx,
                dweights_proj,
                dweights_mixer,
                dskip_bias,
                batch,
                dim,
                seq_len,
                kernel_size_proj,
                kernel_size_mixer,
                data_type,
                dw_data_type,
            )
        },
    )
}

/// Calls `cudnnB2BCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `weights_proj` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `weights_mixer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `skip_bias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y_gated` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnB2BCausalConv1dForward"))]
#[inline]
pub unsafe fn b2b_causal_conv_1d_forward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weights_proj: *const c_void,
    weights_mixer: *const c_void,
    skip_bias: *const c_void,
    y: *mut c_void,
    y_gated: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size_proj: c_int,
    kernel_size_mixer: c_int,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    check(
        "cudnnB2BCausalConv1dForward",
        unsafe {
            sys::cudnnB2BCausalConv1dForward(
                stream,
                x,
                weights_proj,
                weights_mixer,
                skip_bias,
                y,
                y_gated,
                batch,
                dim,
                seq_len,
                kernel_size_proj,
                kernel_size_mixer,
                data_type,
            )
        },
    )
}

/// Calls `cudnnBackendCreateDescriptor`, and returns `descriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnBackendCreateDescriptor"))]
#[inline]
pub fn backend_create_descriptor(
    descriptor_type: sys::cudnnBackendDescriptorType_t,
) -> Result<sys::cudnnBackendDescriptor_t, Error> {
    let mut descriptor = sys::cudnnBackendDescriptor_t::default();
    check_for(
        "cudnnBackendCreateDescriptor",
        unsafe {
            sys::cudnnBackendCreateDescriptor(descriptor_type, &raw mut descriptor)
        },
        descriptor,
    )
}

/// Calls `cudnnBackendDestroyDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnBackendDestroyDescriptor"))]
#[inline]
pub unsafe fn backend_destroy_descriptor(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnBackendDestroyDescriptor",
        unsafe { sys::cudnnBackendDestroyDescriptor(descriptor) },
    )
}

/// Calls `cudnnBackendExecute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `execution_plan` must be a live handle, or a special value that the reference allows.
/// - `variant_pack` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnBackendExecute"))]
#[inline]
pub unsafe fn backend_execute(
    handle: sys::cudnnHandle_t,
    execution_plan: sys::cudnnBackendDescriptor_t,
    variant_pack: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnBackendExecute",
        unsafe { sys::cudnnBackendExecute(handle, execution_plan, variant_pack) },
    )
}

/// Calls `cudnnBackendFinalize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnBackendFinalize"))]
#[inline]
pub unsafe fn backend_finalize(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cudnnBackendFinalize", unsafe { sys::cudnnBackendFinalize(descriptor) })
}

/// Calls `cudnnBackendGetAttribute`, and returns `elementCount`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - `array_of_elements` must have elements of the type that the other arguments name, and any pointers and handles among them must stay valid for as long as the library uses them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnBackendGetAttribute"))]
#[inline]
pub unsafe fn backend_get_attribute<T: Copy>(
    descriptor: sys::cudnnBackendDescriptor_t,
    attribute_name: sys::cudnnBackendAttributeName_t,
    attribute_type: sys::cudnnBackendAttributeType_t,
    array_of_elements: &mut [T],
) -> Result<i64, Error> {
    let requested_element_count = call::count(
        "cudnnBackendGetAttribute",
        "array_of_elements",
        array_of_elements.len(),
    )?;
    let mut element_count = 0;
    check_for(
        "cudnnBackendGetAttribute",
        unsafe {
            sys::cudnnBackendGetAttribute(
                descriptor,
                attribute_name,
                attribute_type,
                requested_element_count,
                &raw mut element_count,
                call::slice_ptr_mut(array_of_elements).cast::<c_void>(),
            )
        },
        element_count,
    )
}

/// Calls `cudnnBackendInitialize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.10 at the latest (after 9.1, by 9.10).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnBackendInitialize"))]
#[inline]
pub unsafe fn backend_initialize(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    check("cudnnBackendInitialize", unsafe { sys::cudnnBackendInitialize(descriptor) })
}

/// Calls `cudnnBackendPopulateCudaGraph`.
///
/// Since cuDNN 9.10 at the latest (after 9.1, by 9.10).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `execution_plan` must be a live handle, or a special value that the reference allows.
/// - `variant_pack` must be a live handle, or a special value that the reference allows.
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnBackendPopulateCudaGraph"))]
#[inline]
pub unsafe fn backend_populate_cuda_graph(
    handle: sys::cudnnHandle_t,
    execution_plan: sys::cudnnBackendDescriptor_t,
    variant_pack: sys::cudnnBackendDescriptor_t,
    graph: sys::cudaGraph_t,
) -> Result<(), Error> {
    check(
        "cudnnBackendPopulateCudaGraph",
        unsafe {
            sys::cudnnBackendPopulateCudaGraph(
                handle,
                execution_plan,
                variant_pack,
                graph,
            )
        },
    )
}

/// Calls `cudnnBackendSetAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - `array_of_elements` must have elements of the type that the other arguments name, and any pointers and handles among them must stay valid for as long as the library uses them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnBackendSetAttribute"))]
#[inline]
pub unsafe fn backend_set_attribute<T: Copy>(
    descriptor: sys::cudnnBackendDescriptor_t,
    attribute_name: sys::cudnnBackendAttributeName_t,
    attribute_type: sys::cudnnBackendAttributeType_t,
    array_of_elements: &[T],
) -> Result<(), Error> {
    let element_count = call::count(
        "cudnnBackendSetAttribute",
        "array_of_elements",
        array_of_elements.len(),
    )?;
    check(
        "cudnnBackendSetAttribute",
        unsafe {
            sys::cudnnBackendSetAttribute(
                descriptor,
                attribute_name,
                attribute_type,
                element_count,
                array_of_elements.as_ptr().cast::<c_void>(),
            )
        },
    )
}

/// Calls `cudnnBackendUpdateCudaGraph`.
///
/// Since cuDNN 9.10 at the latest (after 9.1, by 9.10).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `execution_plan` must be a live handle, or a special value that the reference allows.
/// - `variant_pack` must be a live handle, or a special value that the reference allows.
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnBackendUpdateCudaGraph"))]
#[inline]
pub unsafe fn backend_update_cuda_graph(
    handle: sys::cudnnHandle_t,
    execution_plan: sys::cudnnBackendDescriptor_t,
    variant_pack: sys::cudnnBackendDescriptor_t,
    graph: sys::cudaGraph_t,
) -> Result<(), Error> {
    check(
        "cudnnBackendUpdateCudaGraph",
        unsafe {
            sys::cudnnBackendUpdateCudaGraph(handle, execution_plan, variant_pack, graph)
        },
    )
}

/// Calls `cudnnBatchNormalizationBackward`.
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
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dy_desc` must be a live handle, or a special value that the reference allows.
/// - `dy` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dx_desc` must be a live handle, or a special value that the reference allows.
/// - `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_bn_scale_bias_desc` must be a live handle, or a special value that the reference allows.
/// - `bn_scale` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_bn_scale_result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_bn_bias_result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `saved_mean` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `saved_inv_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnBatchNormalizationBackwardEx`.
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
/// - `d_bn_scale_bias_desc` must be a live handle, or a special value that the reference allows.
/// - `bn_scale_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `bn_bias_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_bn_scale_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_bn_bias_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `saved_mean` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `saved_inv_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnBatchNormalizationForwardInference`.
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
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `bn_scale_bias_mean_var_desc` must be a live handle, or a special value that the reference allows.
/// - `bn_scale` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `bn_bias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `estimated_mean` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `estimated_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnBatchNormalizationForwardTraining`.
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
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `bn_scale_bias_mean_var_desc` must be a live handle, or a special value that the reference allows.
/// - `bn_scale` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `bn_bias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result_running_mean` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result_running_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result_save_mean` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result_save_inv_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnBatchNormalizationForwardTrainingEx`.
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
/// - `z_desc` must be a live handle, or a special value that the reference allows.
/// - `z_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `bn_scale_bias_mean_var_desc` must be a live handle, or a special value that the reference allows.
/// - `bn_scale` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `bn_bias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result_running_mean` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result_running_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result_save_mean` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result_save_inv_variance` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnBuildRNNDynamic`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `rnn_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnBuildRNNDynamic"))]
#[inline]
pub unsafe fn build_rnn_dynamic(
    handle: sys::cudnnHandle_t,
    rnn_desc: sys::cudnnRNNDescriptor_t,
    mini_batch: c_int,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cudnnBuildRNNDynamic",
        unsafe { sys::cudnnBuildRNNDynamic(handle, rnn_desc, mini_batch) },
    )
}
