// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0b8f91d2e37cc4f98646cc4f07ad2f74a1b693b6900c1f0c118846383ac859bd
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter b".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Queues the gradients of the input, both filters and the skip bias of two gated causal convolutions. `dy` is the gradient of the gated output.
///
/// Calls `cudnnB2BCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weights_proj`, `weights_mixer`, `skip_bias`, `y`, `dy`, `dx`, `dweights_proj`, `dweights_mixer` and `dskip_bias` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The gradients of the weights and the bias must have elements of `dw_data_type`, which may be wider than `data_type`.
/// - `x` must be packed as `[batch, dim, 3, seq_len]`, the outputs as `[batch, dim, seq_len]`, the filters as `[dim, 3, kernel_size_proj]` and `[dim, kernel_size_mixer]`, and the bias as `[dim]`. Each gradient has the shape of its tensor, and all are in device memory.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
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
    let _inside = call::delay_exit(&crate::symbols::cudnnB2BCausalConv1dBackward)?;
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

/// Queues two causal convolutions with a gate between them, as in a Hyena block. The result is `y_gated`, and `y` is kept for the backward pass.
///
/// Calls `cudnnB2BCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weights_proj`, `weights_mixer`, `skip_bias`, `y` and `y_gated` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - `x` must be packed as `[batch, dim, 3, seq_len]`, the outputs as `[batch, dim, seq_len]`, the filters as `[dim, 3, kernel_size_proj]` and `[dim, kernel_size_mixer]`, and the bias as `[dim]`. Each gradient has the shape of its tensor, and all are in device memory.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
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
    let _inside = call::delay_exit(&crate::symbols::cudnnB2BCausalConv1dForward)?;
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

/// Makes an empty descriptor of the graph interface, such as a tensor, an operation or a plan. Set its attributes, and then finalise it. Free what it makes with `backend_destroy_descriptor`.
///
/// Calls `cudnnBackendCreateDescriptor`, and returns `descriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnBackendCreateDescriptor"))]
#[inline]
pub fn backend_create_descriptor(
    descriptor_type: sys::cudnnBackendDescriptorType_t,
) -> Result<sys::cudnnBackendDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendCreateDescriptor)?;
    let mut descriptor = sys::cudnnBackendDescriptor_t::default();
    check_for(
        "cudnnBackendCreateDescriptor",
        unsafe {
            sys::cudnnBackendCreateDescriptor(descriptor_type, &raw mut descriptor)
        },
        descriptor,
    )
}

/// Frees a descriptor of the graph interface.
///
/// Calls `cudnnBackendDestroyDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - A plan must outlive its queued work, and the CUDA graphs that were made from it unless those retain it.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::BackendDescriptor`.
#[doc(alias("cudnnBackendDestroyDescriptor"))]
#[inline]
pub unsafe fn backend_destroy_descriptor(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendDestroyDescriptor)?;
    check(
        "cudnnBackendDestroyDescriptor",
        unsafe { sys::cudnnBackendDestroyDescriptor(descriptor) },
    )
}

/// Queues a plan on the handle's stream, with the tensors and workspace that a variant pack names.
///
/// Calls `cudnnBackendExecute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `execution_plan` and `variant_pack` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
/// - No other thread may use the handle during the call.
#[doc(alias("cudnnBackendExecute"))]
#[inline]
pub unsafe fn backend_execute(
    handle: sys::cudnnHandle_t,
    execution_plan: sys::cudnnBackendDescriptor_t,
    variant_pack: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendExecute)?;
    check(
        "cudnnBackendExecute",
        unsafe { sys::cudnnBackendExecute(handle, execution_plan, variant_pack) },
    )
}

/// Checks a descriptor's attributes and freezes them, which makes it usable. For a plan, this may compile kernels and take a while.
///
/// Calls `cudnnBackendFinalize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - It follows the descriptors and handles that were set as attributes, so none may have been freed.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnBackendFinalize"))]
#[inline]
pub unsafe fn backend_finalize(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendFinalize)?;
    let _turn = call::device_wait();
    check("cudnnBackendFinalize", unsafe { sys::cudnnBackendFinalize(descriptor) })
}

/// Reads one attribute of a finalised descriptor into an array, and returns how many values it has. To read descriptors, fill the array with empty ones of the right kind first.
///
/// Calls `cudnnBackendGetAttribute`, and returns `elementCount`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - `array_of_elements` must have elements of the type that the other arguments name, and any pointers and handles among them must stay valid for as long as the library uses them.
/// - No other thread may use a descriptor or plan that it fills in during the call.
#[doc(alias("cudnnBackendGetAttribute"))]
#[inline]
pub unsafe fn backend_get_attribute<T: Copy>(
    descriptor: sys::cudnnBackendDescriptor_t,
    attribute_name: sys::cudnnBackendAttributeName_t,
    attribute_type: sys::cudnnBackendAttributeType_t,
    array_of_elements: &mut [T],
) -> Result<i64, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendGetAttribute)?;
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

/// Sets a descriptor of the graph interface up afresh, in the memory that it already has.
///
/// Calls `cudnnBackendInitialize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.10 at the latest (after 9.1, by 9.10). Use `backend_create_descriptor`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - It discards what the descriptor held, so no thread, queued work or other descriptor may still use that.
#[deprecated(note = "use `backend_create_descriptor`")]
#[doc(alias("cudnnBackendInitialize"))]
#[inline]
pub unsafe fn backend_initialize(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendInitialize)?;
    check("cudnnBackendInitialize", unsafe { sys::cudnnBackendInitialize(descriptor) })
}

/// Fills an empty CUDA graph with the work of a plan and a variant pack, without stream capture. Not every engine can do so.
///
/// Calls `cudnnBackendPopulateCudaGraph`.
///
/// Since cuDNN 9.10 at the latest (after 9.1, by 9.10).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `execution_plan`, `variant_pack` and `graph` must be a live handle, or a special value that the reference allows.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - No other thread may use the graph during the call. The plan must outlive the graph, its clones and its executable graphs, unless they retain it.
/// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
/// - No other thread may use the handle during the call.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
#[doc(alias("cudnnBackendPopulateCudaGraph"))]
#[inline]
pub unsafe fn backend_populate_cuda_graph(
    handle: sys::cudnnHandle_t,
    execution_plan: sys::cudnnBackendDescriptor_t,
    variant_pack: sys::cudnnBackendDescriptor_t,
    graph: sys::cudaGraph_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendPopulateCudaGraph)?;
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

/// Sets one attribute of a descriptor that is not yet finalised, from an array of one or more values.
///
/// Calls `cudnnBackendSetAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - `array_of_elements` must have elements of the type that the other arguments name, and any pointers and handles among them must stay valid for as long as the library uses them.
/// - The descriptor may keep the descriptors, handles and addresses that it is given, so they must outlive every use of it.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnBackendSetAttribute"))]
#[inline]
pub unsafe fn backend_set_attribute<T: Copy>(
    descriptor: sys::cudnnBackendDescriptor_t,
    attribute_name: sys::cudnnBackendAttributeName_t,
    attribute_type: sys::cudnnBackendAttributeType_t,
    array_of_elements: &[T],
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendSetAttribute)?;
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

/// Points a CUDA graph that was filled from a plan at the memory of another variant pack.
///
/// Calls `cudnnBackendUpdateCudaGraph`.
///
/// Since cuDNN 9.10 at the latest (after 9.1, by 9.10).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `execution_plan`, `variant_pack` and `graph` must be a live handle, or a special value that the reference allows.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - The graph must have been filled from this plan.
/// - No other thread may use the graph during the call. The plan must outlive the graph, its clones and its executable graphs, unless they retain it.
/// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
/// - No other thread may use the handle during the call.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
#[doc(alias("cudnnBackendUpdateCudaGraph"))]
#[inline]
pub unsafe fn backend_update_cuda_graph(
    handle: sys::cudnnHandle_t,
    execution_plan: sys::cudnnBackendDescriptor_t,
    variant_pack: sys::cudnnBackendDescriptor_t,
    graph: sys::cudaGraph_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendUpdateCudaGraph)?;
    check(
        "cudnnBackendUpdateCudaGraph",
        unsafe {
            sys::cudnnBackendUpdateCudaGraph(handle, execution_plan, variant_pack, graph)
        },
    )
}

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

/// Compiles the kernels of a network that uses `CUDNN_RNN_ALGO_PERSIST_DYNAMIC`, for one batch size. It is slow, so do it once.
///
/// Calls `cudnnBuildRNNDynamic`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle` and `rnn_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnBuildRNNDynamic"))]
#[inline]
pub unsafe fn build_rnn_dynamic(
    handle: sys::cudnnHandle_t,
    rnn_desc: sys::cudnnRNNDescriptor_t,
    mini_batch: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBuildRNNDynamic)?;
    let _turn = call::device_wait();
    check(
        "cudnnBuildRNNDynamic",
        unsafe { sys::cudnnBuildRNNDynamic(handle, rnn_desc, mini_batch) },
    )
}
