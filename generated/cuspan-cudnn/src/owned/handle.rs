// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=fb1113074ea64c9d9e075b7b15dc213633639a7068baf6e8d132649da82bccd7
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`Handle`].

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::marker::PhantomData;
use core::ptr;
use std::path::Path;
use cuspan_loader::code::{Cubin, Fatbin, LtoIr};
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// cuDNN's state for the device that was current when it was made, with its stream.
///
/// Dropping it calls `cudnnDestroy`, and ignores a failure.
/// It belongs to the context that is current when it is made, and keeps a primary context alive. Each method runs in that context, on any thread, and so does the drop. The thread then has its own context again.
#[doc(alias = "cudnnHandle_t")]
#[derive(Debug)]
pub struct Handle {
    raw: sys::cudnnHandle_t,
    pub(super) context: call::Context,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl Handle {
    /// Makes a library handle for the current device. That is slow, so keep one for each device and thread.
    ///
    /// Calls `cudnnCreate`, and returns `handle`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreate")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let _held = call::Context::current(&crate::library::LIBRARY);
        let handle = crate::create()?;
        Ok(Handle::wrap(handle, call::Context::current(&crate::library::LIBRARY)))
    }

    /// Returns the most algorithms that a search can report for the gradient of a convolution's input.
    ///
    /// Calls `cudnnGetConvolutionBackwardDataAlgorithmMaxCount`, and returns `count`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetConvolutionBackwardDataAlgorithmMaxCount")]
    #[inline]
    pub fn convolution_backward_data_algorithm_max_count(&self) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe { crate::get_convolution_backward_data_algorithm_max_count(self.raw) }
    }

    /// Returns the most algorithms that a search can report for the gradient of a convolution's filter.
    ///
    /// Calls `cudnnGetConvolutionBackwardFilterAlgorithmMaxCount`, and returns `count`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetConvolutionBackwardFilterAlgorithmMaxCount")]
    #[inline]
    pub fn convolution_backward_filter_algorithm_max_count(
        &self,
    ) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe { crate::get_convolution_backward_filter_algorithm_max_count(self.raw) }
    }

    /// Returns the most algorithms that a search can report for a forward convolution.
    ///
    /// Calls `cudnnGetConvolutionForwardAlgorithmMaxCount`, and returns `count`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetConvolutionForwardAlgorithmMaxCount")]
    #[inline]
    pub fn convolution_forward_algorithm_max_count(&self) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe { crate::get_convolution_forward_algorithm_max_count(self.raw) }
    }

    /// Returns the stream on which a handle queues its work.
    ///
    /// Calls `cudnnGetStream`, and returns `streamId`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetStream")]
    #[inline]
    pub fn raw_stream(&self) -> Result<sys::cudaStream_t, Error> {
        let _entered = self.context.enter();
        unsafe { crate::get_stream(self.raw) }
    }

    /// Returns how many bytes of device memory dropout needs for its random number generators.
    ///
    /// Calls `cudnnDropoutGetStatesSize`, and returns `sizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnDropoutGetStatesSize")]
    #[inline]
    pub fn dropout_states_size(&self) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe { crate::dropout_get_states_size(self.raw) }
    }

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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `y`, `dy`, `x` and `dx` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnActivationBackward")]
    #[inline]
    pub unsafe fn activation_backward(
        &self,
        activation_desc: &super::ActivationDescriptor,
        alpha: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        beta: *const c_void,
        dx_desc: &super::TensorDescriptor,
        dx: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::activation_backward(
                self.raw,
                activation_desc.as_raw(),
                alpha,
                y_desc.as_raw(),
                y,
                dy_desc.as_raw(),
                dy,
                x_desc.as_raw(),
                x,
                beta,
                dx_desc.as_raw(),
                dx,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnActivationForward")]
    #[inline]
    pub unsafe fn activation_forward(
        &self,
        activation_desc: &super::ActivationDescriptor,
        alpha: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        beta: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::activation_forward(
                self.raw,
                activation_desc.as_raw(),
                alpha,
                x_desc.as_raw(),
                x,
                beta,
                y_desc.as_raw(),
                y,
            )
        }
    }

    /// Queues the addition of one tensor, such as a bias, to another: `c = alpha * a + beta * c`. Dimensions of `a` that have size 1 are broadcast.
    ///
    /// Calls `cudnnAddTensor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `a` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnAddTensor")]
    #[inline]
    pub unsafe fn add_tensor(
        &self,
        alpha: *const c_void,
        a_desc: &super::TensorDescriptor,
        a: *const c_void,
        beta: *const c_void,
        c_desc: &super::TensorDescriptor,
        c: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::add_tensor(
                self.raw,
                alpha,
                a_desc.as_raw(),
                a,
                beta,
                c_desc.as_raw(),
                c,
            )
        }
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
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors, handles and memory that the plan and the pack name must be valid, and the plan true of that memory.
    /// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
    /// - No other thread may use the handle during the call.
    #[doc(alias = "cudnnBackendExecute")]
    #[inline]
    pub unsafe fn execute(
        &self,
        execution_plan: &super::BackendDescriptor,
        variant_pack: &super::BackendDescriptor,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::backend_execute(
                self.raw,
                execution_plan.as_raw(),
                variant_pack.as_raw(),
            )
        }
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
    /// - `graph` must be a live handle, or a special value that the reference allows.
    /// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
    /// - The descriptors, handles and memory that the plan and the pack name must be valid, and the plan true of that memory.
    /// - No other thread may use the graph during the call. The plan must outlive the graph, its clones and its executable graphs, unless they retain it.
    /// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
    /// - No other thread may use the handle during the call.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    #[doc(alias = "cudnnBackendPopulateCudaGraph")]
    #[inline]
    pub unsafe fn backend_populate_cuda_graph(
        &self,
        execution_plan: &super::BackendDescriptor,
        variant_pack: &super::BackendDescriptor,
        graph: sys::cudaGraph_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::backend_populate_cuda_graph(
                self.raw,
                execution_plan.as_raw(),
                variant_pack.as_raw(),
                graph,
            )
        }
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
    /// - `graph` must be a live handle, or a special value that the reference allows.
    /// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
    /// - The descriptors, handles and memory that the plan and the pack name must be valid, and the plan true of that memory.
    /// - The graph must have been filled from this plan.
    /// - No other thread may use the graph during the call. The plan must outlive the graph, its clones and its executable graphs, unless they retain it.
    /// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
    /// - No other thread may use the handle during the call.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    #[doc(alias = "cudnnBackendUpdateCudaGraph")]
    #[inline]
    pub unsafe fn backend_update_cuda_graph(
        &self,
        execution_plan: &super::BackendDescriptor,
        variant_pack: &super::BackendDescriptor,
        graph: sys::cudaGraph_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::backend_update_cuda_graph(
                self.raw,
                execution_plan.as_raw(),
                variant_pack.as_raw(),
                graph,
            )
        }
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
    /// - Each of `alpha_data_diff`, `beta_data_diff`, `alpha_param_diff` and `beta_param_diff` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x`, `dy`, `dx`, `bn_scale`, `d_bn_scale_result`, `d_bn_bias_result`, `saved_mean` and `saved_inv_variance` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
    #[doc(alias = "cudnnBatchNormalizationBackward")]
    #[inline]
    pub unsafe fn batch_normalization_backward(
        &self,
        mode: sys::cudnnBatchNormMode_t,
        alpha_data_diff: *const c_void,
        beta_data_diff: *const c_void,
        alpha_param_diff: *const c_void,
        beta_param_diff: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy: *const c_void,
        dx_desc: &super::TensorDescriptor,
        dx: *mut c_void,
        d_bn_scale_bias_desc: &super::TensorDescriptor,
        bn_scale: *const c_void,
        d_bn_scale_result: *mut c_void,
        d_bn_bias_result: *mut c_void,
        epsilon: f64,
        saved_mean: *const c_void,
        saved_inv_variance: *const c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::batch_normalization_backward(
                self.raw,
                mode,
                alpha_data_diff,
                beta_data_diff,
                alpha_param_diff,
                beta_param_diff,
                x_desc.as_raw(),
                x,
                dy_desc.as_raw(),
                dy,
                dx_desc.as_raw(),
                dx,
                d_bn_scale_bias_desc.as_raw(),
                bn_scale,
                d_bn_scale_result,
                d_bn_bias_result,
                epsilon,
                saved_mean,
                saved_inv_variance,
            )
        }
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
    /// - Each of `alpha_data_diff`, `beta_data_diff`, `alpha_param_diff` and `beta_param_diff` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x_data`, `y_data`, `dy_data`, `dz_data`, `dx_data`, `bn_scale_data`, `bn_bias_data`, `d_bn_scale_data`, `d_bn_bias_data`, `saved_mean`, `saved_inv_variance`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Each of `y_desc`, `dz_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - The reserve space must be as the earlier passes over the same batch left it.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    #[doc(alias = "cudnnBatchNormalizationBackwardEx")]
    #[inline]
    pub unsafe fn batch_normalization_backward_ex(
        &self,
        mode: sys::cudnnBatchNormMode_t,
        bn_ops: sys::cudnnBatchNormOps_t,
        alpha_data_diff: *const c_void,
        beta_data_diff: *const c_void,
        alpha_param_diff: *const c_void,
        beta_param_diff: *const c_void,
        x_desc: &super::TensorDescriptor,
        x_data: *const c_void,
        y_desc: sys::cudnnTensorDescriptor_t,
        y_data: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy_data: *const c_void,
        dz_desc: sys::cudnnTensorDescriptor_t,
        dz_data: *mut c_void,
        dx_desc: &super::TensorDescriptor,
        dx_data: *mut c_void,
        d_bn_scale_bias_desc: &super::TensorDescriptor,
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
        let _entered = self.context.enter();
        unsafe {
            crate::batch_normalization_backward_ex(
                self.raw,
                mode,
                bn_ops,
                alpha_data_diff,
                beta_data_diff,
                alpha_param_diff,
                beta_param_diff,
                x_desc.as_raw(),
                x_data,
                y_desc,
                y_data,
                dy_desc.as_raw(),
                dy_data,
                dz_desc,
                dz_data,
                dx_desc.as_raw(),
                dx_data,
                d_bn_scale_bias_desc.as_raw(),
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
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x`, `y`, `bn_scale`, `bn_bias`, `estimated_mean` and `estimated_variance` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
    #[doc(alias = "cudnnBatchNormalizationForwardInference")]
    #[inline]
    pub unsafe fn batch_normalization_forward_inference(
        &self,
        mode: sys::cudnnBatchNormMode_t,
        alpha: *const c_void,
        beta: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
        bn_scale_bias_mean_var_desc: &super::TensorDescriptor,
        bn_scale: *const c_void,
        bn_bias: *const c_void,
        estimated_mean: *const c_void,
        estimated_variance: *const c_void,
        epsilon: f64,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::batch_normalization_forward_inference(
                self.raw,
                mode,
                alpha,
                beta,
                x_desc.as_raw(),
                x,
                y_desc.as_raw(),
                y,
                bn_scale_bias_mean_var_desc.as_raw(),
                bn_scale,
                bn_bias,
                estimated_mean,
                estimated_variance,
                epsilon,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x`, `y`, `bn_scale`, `bn_bias`, `result_running_mean`, `result_running_variance`, `result_save_mean` and `result_save_inv_variance` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
    #[doc(alias = "cudnnBatchNormalizationForwardTraining")]
    #[inline]
    pub unsafe fn batch_normalization_forward_training(
        &self,
        mode: sys::cudnnBatchNormMode_t,
        alpha: *const c_void,
        beta: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
        bn_scale_bias_mean_var_desc: &super::TensorDescriptor,
        bn_scale: *const c_void,
        bn_bias: *const c_void,
        exponential_average_factor: f64,
        result_running_mean: *mut c_void,
        result_running_variance: *mut c_void,
        epsilon: f64,
        result_save_mean: *mut c_void,
        result_save_inv_variance: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::batch_normalization_forward_training(
                self.raw,
                mode,
                alpha,
                beta,
                x_desc.as_raw(),
                x,
                y_desc.as_raw(),
                y,
                bn_scale_bias_mean_var_desc.as_raw(),
                bn_scale,
                bn_bias,
                exponential_average_factor,
                result_running_mean,
                result_running_variance,
                epsilon,
                result_save_mean,
                result_save_inv_variance,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x_data`, `z_data`, `y_data`, `bn_scale`, `bn_bias`, `result_running_mean`, `result_running_variance`, `result_save_mean`, `result_save_inv_variance`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Each of `z_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    #[doc(alias = "cudnnBatchNormalizationForwardTrainingEx")]
    #[inline]
    pub unsafe fn batch_normalization_forward_training_ex(
        &self,
        mode: sys::cudnnBatchNormMode_t,
        bn_ops: sys::cudnnBatchNormOps_t,
        alpha: *const c_void,
        beta: *const c_void,
        x_desc: &super::TensorDescriptor,
        x_data: *const c_void,
        z_desc: sys::cudnnTensorDescriptor_t,
        z_data: *const c_void,
        y_desc: &super::TensorDescriptor,
        y_data: *mut c_void,
        bn_scale_bias_mean_var_desc: &super::TensorDescriptor,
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
        let _entered = self.context.enter();
        unsafe {
            crate::batch_normalization_forward_training_ex(
                self.raw,
                mode,
                bn_ops,
                alpha,
                beta,
                x_desc.as_raw(),
                x_data,
                z_desc,
                z_data,
                y_desc.as_raw(),
                y_data,
                bn_scale_bias_mean_var_desc.as_raw(),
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
        }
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
    /// - Each descriptor that it reads must have been set, to values that the reference allows. It writes to `rnn_desc`, which nothing else may use meanwhile.
    /// - No other thread may use the handle during the call.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnBuildRNNDynamic")]
    #[inline]
    pub unsafe fn build_rnn_dynamic(
        &self,
        rnn_desc: &super::RnnDescriptor,
        mini_batch: c_int,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::build_rnn_dynamic(self.raw, rnn_desc.as_raw(), mini_batch) }
    }

    /// Queues the CTC loss of each sequence in a batch, and its gradients, with labels and lengths in host memory. Label 0 is the blank.
    ///
    /// Calls `cudnnCTCLoss`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `probs`, `costs`, `gradients` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Each of `host_labels`, `host_label_lengths` and `host_input_lengths` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - `costs` must have room for a value for each sequence.
    /// - Both arrays of lengths must have an entry for each sequence, and the labels as many as their lengths add up to. Each label must be at least 1, and less than the size of the alphabet.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    #[doc(alias = "cudnnCTCLoss")]
    #[inline]
    pub unsafe fn ctc_loss(
        &self,
        probs_desc: &super::TensorDescriptor,
        probs: *const c_void,
        host_labels: *const c_int,
        host_label_lengths: *const c_int,
        host_input_lengths: *const c_int,
        costs: *mut c_void,
        gradients_desc: &super::TensorDescriptor,
        gradients: *mut c_void,
        algo: sys::cudnnCTCLossAlgo_t,
        ctc_loss_desc: &super::CtcLossDescriptor,
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::ctc_loss(
                self.raw,
                probs_desc.as_raw(),
                probs,
                host_labels,
                host_label_lengths,
                host_input_lengths,
                costs,
                gradients_desc.as_raw(),
                gradients,
                algo,
                ctc_loss_desc.as_raw(),
                workspace,
                workspace_size_in_bytes,
            )
        }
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
    /// - Each of `probs`, `labels`, `label_lengths`, `input_lengths`, `costs`, `gradients` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - `costs` must have room for a value for each sequence.
    /// - Both arrays of lengths must have an entry for each sequence, and the labels as many as their lengths add up to. Each label must be at least 1, and less than the size of the alphabet.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    #[doc(alias = "cudnnCTCLoss_v8")]
    #[inline]
    pub unsafe fn ctc_loss_v8(
        &self,
        algo: sys::cudnnCTCLossAlgo_t,
        ctc_loss_desc: &super::CtcLossDescriptor,
        probs_desc: &super::TensorDescriptor,
        probs: *const c_void,
        labels: *const c_int,
        label_lengths: *const c_int,
        input_lengths: *const c_int,
        costs: *mut c_void,
        gradients_desc: &super::TensorDescriptor,
        gradients: *mut c_void,
        workspace_size_in_bytes: usize,
        workspace: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::ctc_loss_v8(
                self.raw,
                algo,
                ctc_loss_desc.as_raw(),
                probs_desc.as_raw(),
                probs,
                labels,
                label_lengths,
                input_lengths,
                costs,
                gradients_desc.as_raw(),
                gradients,
                workspace_size_in_bytes,
                workspace,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `dy` and `db` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnConvolutionBackwardBias")]
    #[inline]
    pub unsafe fn convolution_backward_bias(
        &self,
        alpha: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy: *const c_void,
        beta: *const c_void,
        db_desc: &super::TensorDescriptor,
        db: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::convolution_backward_bias(
                self.raw,
                alpha,
                dy_desc.as_raw(),
                dy,
                beta,
                db_desc.as_raw(),
                db,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `w`, `dy`, `workspace` and `dx` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnConvolutionBackwardData")]
    #[inline]
    pub unsafe fn convolution_backward_data(
        &self,
        alpha: *const c_void,
        w_desc: &super::FilterDescriptor,
        w: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy: *const c_void,
        conv_desc: &super::ConvolutionDescriptor,
        algo: sys::cudnnConvolutionBwdDataAlgo_t,
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
        beta: *const c_void,
        dx_desc: &super::TensorDescriptor,
        dx: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::convolution_backward_data(
                self.raw,
                alpha,
                w_desc.as_raw(),
                w,
                dy_desc.as_raw(),
                dy,
                conv_desc.as_raw(),
                algo,
                workspace,
                workspace_size_in_bytes,
                beta,
                dx_desc.as_raw(),
                dx,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x`, `dy`, `workspace` and `dw` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnConvolutionBackwardFilter")]
    #[inline]
    pub unsafe fn convolution_backward_filter(
        &self,
        alpha: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy: *const c_void,
        conv_desc: &super::ConvolutionDescriptor,
        algo: sys::cudnnConvolutionBwdFilterAlgo_t,
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
        beta: *const c_void,
        dw_desc: &super::FilterDescriptor,
        dw: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::convolution_backward_filter(
                self.raw,
                alpha,
                x_desc.as_raw(),
                x,
                dy_desc.as_raw(),
                dy,
                conv_desc.as_raw(),
                algo,
                workspace,
                workspace_size_in_bytes,
                beta,
                dw_desc.as_raw(),
                dw,
            )
        }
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
    /// - Each of `alpha1` and `alpha2` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x`, `w`, `workspace`, `z`, `bias` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnConvolutionBiasActivationForward")]
    #[inline]
    pub unsafe fn convolution_bias_activation_forward(
        &self,
        alpha1: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        w_desc: &super::FilterDescriptor,
        w: *const c_void,
        conv_desc: &super::ConvolutionDescriptor,
        algo: sys::cudnnConvolutionFwdAlgo_t,
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
        alpha2: *const c_void,
        z_desc: &super::TensorDescriptor,
        z: *const c_void,
        bias_desc: &super::TensorDescriptor,
        bias: *const c_void,
        activation_desc: &super::ActivationDescriptor,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::convolution_bias_activation_forward(
                self.raw,
                alpha1,
                x_desc.as_raw(),
                x,
                w_desc.as_raw(),
                w,
                conv_desc.as_raw(),
                algo,
                workspace,
                workspace_size_in_bytes,
                alpha2,
                z_desc.as_raw(),
                z,
                bias_desc.as_raw(),
                bias,
                activation_desc.as_raw(),
                y_desc.as_raw(),
                y,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x`, `w`, `workspace` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnConvolutionForward")]
    #[inline]
    pub unsafe fn convolution_forward(
        &self,
        alpha: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        w_desc: &super::FilterDescriptor,
        w: *const c_void,
        conv_desc: &super::ConvolutionDescriptor,
        algo: sys::cudnnConvolutionFwdAlgo_t,
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
        beta: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::convolution_forward(
                self.raw,
                alpha,
                x_desc.as_raw(),
                x,
                w_desc.as_raw(),
                w,
                conv_desc.as_raw(),
                algo,
                workspace,
                workspace_size_in_bytes,
                beta,
                y_desc.as_raw(),
                y,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x`, `means`, `dy`, `temp`, `temp2`, `dx` and `d_means` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - `temp`, `temp2` and, unless null, `means` must each be as large as `x`.
    #[doc(alias = "cudnnDivisiveNormalizationBackward")]
    #[inline]
    pub unsafe fn divisive_normalization_backward(
        &self,
        norm_desc: &super::LrnDescriptor,
        mode: sys::cudnnDivNormMode_t,
        alpha: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        means: *const c_void,
        dy: *const c_void,
        temp: *mut c_void,
        temp2: *mut c_void,
        beta: *const c_void,
        dx_dmeans_desc: &super::TensorDescriptor,
        dx: *mut c_void,
        d_means: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::divisive_normalization_backward(
                self.raw,
                norm_desc.as_raw(),
                mode,
                alpha,
                x_desc.as_raw(),
                x,
                means,
                dy,
                temp,
                temp2,
                beta,
                dx_dmeans_desc.as_raw(),
                dx,
                d_means,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x`, `means`, `temp`, `temp2` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - `temp`, `temp2` and, unless null, `means` must each be as large as `x`.
    #[doc(alias = "cudnnDivisiveNormalizationForward")]
    #[inline]
    pub unsafe fn divisive_normalization_forward(
        &self,
        norm_desc: &super::LrnDescriptor,
        mode: sys::cudnnDivNormMode_t,
        alpha: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        means: *const c_void,
        temp: *mut c_void,
        temp2: *mut c_void,
        beta: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::divisive_normalization_forward(
                self.raw,
                norm_desc.as_raw(),
                mode,
                alpha,
                x_desc.as_raw(),
                x,
                means,
                temp,
                temp2,
                beta,
                y_desc.as_raw(),
                y,
            )
        }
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
    /// - Each of `dy`, `dx` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - The reserve space must be as the earlier passes over the same batch left it.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    #[doc(alias = "cudnnDropoutBackward")]
    #[inline]
    pub unsafe fn dropout_backward(
        &self,
        dropout_desc: &super::DropoutDescriptor,
        dydesc: &super::TensorDescriptor,
        dy: *const c_void,
        dxdesc: &super::TensorDescriptor,
        dx: *mut c_void,
        reserve_space: *mut c_void,
        reserve_space_size_in_bytes: usize,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::dropout_backward(
                self.raw,
                dropout_desc.as_raw(),
                dydesc.as_raw(),
                dy,
                dxdesc.as_raw(),
                dx,
                reserve_space,
                reserve_space_size_in_bytes,
            )
        }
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
    /// - Each of `x`, `y` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Dropout advances its generators, so they must still be valid, and no other work may use them at the same time.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    #[doc(alias = "cudnnDropoutForward")]
    #[inline]
    pub unsafe fn dropout_forward(
        &self,
        dropout_desc: &super::DropoutDescriptor,
        xdesc: &super::TensorDescriptor,
        x: *const c_void,
        ydesc: &super::TensorDescriptor,
        y: *mut c_void,
        reserve_space: *mut c_void,
        reserve_space_size_in_bytes: usize,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::dropout_forward(
                self.raw,
                dropout_desc.as_raw(),
                xdesc.as_raw(),
                x,
                ydesc.as_raw(),
                y,
                reserve_space,
                reserve_space_size_in_bytes,
            )
        }
    }

    /// Times the algorithms for the gradient of a convolution's input in memory that it allocates, and lists them fastest first. It blocks until they have run.
    ///
    /// Calls `cudnnFindConvolutionBackwardDataAlgorithm`, and returns `returnedAlgoCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - No other thread may use the handle during the call.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnFindConvolutionBackwardDataAlgorithm")]
    #[inline]
    pub unsafe fn find_convolution_backward_data_algorithm(
        &self,
        w_desc: &super::FilterDescriptor,
        dy_desc: &super::TensorDescriptor,
        conv_desc: &super::ConvolutionDescriptor,
        dx_desc: &super::TensorDescriptor,
        perf_results: &mut [sys::cudnnConvolutionBwdDataAlgoPerf_t],
    ) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::find_convolution_backward_data_algorithm(
                self.raw,
                w_desc.as_raw(),
                dy_desc.as_raw(),
                conv_desc.as_raw(),
                dx_desc.as_raw(),
                perf_results,
            )
        }
    }

    /// Times the algorithms for the gradient of a convolution's input in your tensors and workspace, and lists them fastest first. It blocks until they have run, and overwrites the output.
    ///
    /// Calls `cudnnFindConvolutionBackwardDataAlgorithmEx`, and returns `returnedAlgoCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `w`, `dy`, `dx` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - It runs each algorithm on these buffers, so nothing else may write the inputs, or touch the output or the workspace, during the call.
    #[doc(alias = "cudnnFindConvolutionBackwardDataAlgorithmEx")]
    #[inline]
    pub unsafe fn find_convolution_backward_data_algorithm_ex(
        &self,
        w_desc: &super::FilterDescriptor,
        w: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy: *const c_void,
        conv_desc: &super::ConvolutionDescriptor,
        dx_desc: &super::TensorDescriptor,
        dx: *mut c_void,
        perf_results: &mut [sys::cudnnConvolutionBwdDataAlgoPerf_t],
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
    ) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::find_convolution_backward_data_algorithm_ex(
                self.raw,
                w_desc.as_raw(),
                w,
                dy_desc.as_raw(),
                dy,
                conv_desc.as_raw(),
                dx_desc.as_raw(),
                dx,
                perf_results,
                workspace,
                workspace_size_in_bytes,
            )
        }
    }

    /// Times the algorithms for the gradient of a convolution's filter in memory that it allocates, and lists them fastest first. It blocks until they have run.
    ///
    /// Calls `cudnnFindConvolutionBackwardFilterAlgorithm`, and returns `returnedAlgoCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - No other thread may use the handle during the call.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnFindConvolutionBackwardFilterAlgorithm")]
    #[inline]
    pub unsafe fn find_convolution_backward_filter_algorithm(
        &self,
        x_desc: &super::TensorDescriptor,
        dy_desc: &super::TensorDescriptor,
        conv_desc: &super::ConvolutionDescriptor,
        dw_desc: &super::FilterDescriptor,
        perf_results: &mut [sys::cudnnConvolutionBwdFilterAlgoPerf_t],
    ) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::find_convolution_backward_filter_algorithm(
                self.raw,
                x_desc.as_raw(),
                dy_desc.as_raw(),
                conv_desc.as_raw(),
                dw_desc.as_raw(),
                perf_results,
            )
        }
    }

    /// Times the algorithms for the gradient of a convolution's filter in your tensors and workspace, and lists them fastest first. It blocks until they have run, and overwrites the output.
    ///
    /// Calls `cudnnFindConvolutionBackwardFilterAlgorithmEx`, and returns `returnedAlgoCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `x`, `y`, `dw` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - It runs each algorithm on these buffers, so nothing else may write the inputs, or touch the output or the workspace, during the call.
    #[doc(alias = "cudnnFindConvolutionBackwardFilterAlgorithmEx")]
    #[inline]
    pub unsafe fn find_convolution_backward_filter_algorithm_ex(
        &self,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        dy_desc: &super::TensorDescriptor,
        y: *const c_void,
        conv_desc: &super::ConvolutionDescriptor,
        dw_desc: &super::FilterDescriptor,
        dw: *mut c_void,
        perf_results: &mut [sys::cudnnConvolutionBwdFilterAlgoPerf_t],
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
    ) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::find_convolution_backward_filter_algorithm_ex(
                self.raw,
                x_desc.as_raw(),
                x,
                dy_desc.as_raw(),
                y,
                conv_desc.as_raw(),
                dw_desc.as_raw(),
                dw,
                perf_results,
                workspace,
                workspace_size_in_bytes,
            )
        }
    }

    /// Times the algorithms for a forward convolution in memory that it allocates, and lists them fastest first. It blocks until they have run.
    ///
    /// Calls `cudnnFindConvolutionForwardAlgorithm`, and returns `returnedAlgoCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - No other thread may use the handle during the call.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnFindConvolutionForwardAlgorithm")]
    #[inline]
    pub unsafe fn find_convolution_forward_algorithm(
        &self,
        x_desc: &super::TensorDescriptor,
        w_desc: &super::FilterDescriptor,
        conv_desc: &super::ConvolutionDescriptor,
        y_desc: &super::TensorDescriptor,
        perf_results: &mut [sys::cudnnConvolutionFwdAlgoPerf_t],
    ) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::find_convolution_forward_algorithm(
                self.raw,
                x_desc.as_raw(),
                w_desc.as_raw(),
                conv_desc.as_raw(),
                y_desc.as_raw(),
                perf_results,
            )
        }
    }

    /// Times the algorithms for a forward convolution in your tensors and workspace, and lists them fastest first. It blocks until they have run, and overwrites the output.
    ///
    /// Calls `cudnnFindConvolutionForwardAlgorithmEx`, and returns `returnedAlgoCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `x`, `w`, `y` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - It runs each algorithm on these buffers, so nothing else may write the inputs, or touch the output or the workspace, during the call.
    #[doc(alias = "cudnnFindConvolutionForwardAlgorithmEx")]
    #[inline]
    pub unsafe fn find_convolution_forward_algorithm_ex(
        &self,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        w_desc: &super::FilterDescriptor,
        w: *const c_void,
        conv_desc: &super::ConvolutionDescriptor,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
        perf_results: &mut [sys::cudnnConvolutionFwdAlgoPerf_t],
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
    ) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::find_convolution_forward_algorithm_ex(
                self.raw,
                x_desc.as_raw(),
                x,
                w_desc.as_raw(),
                w,
                conv_desc.as_raw(),
                y_desc.as_raw(),
                y,
                perf_results,
                workspace,
                workspace_size_in_bytes,
            )
        }
    }

    /// Queues a planned fused operation on the handle's stream, with the memory that a pack names.
    ///
    /// Calls `cudnnFusedOpsExecute`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The memory that the pack names must be valid, and the plan true of it.
    /// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
    /// - No other thread may use the handle during the call.
    #[doc(alias = "cudnnFusedOpsExecute")]
    #[inline]
    pub unsafe fn fused_ops_execute(
        &self,
        plan: &super::FusedOpsPlan,
        var_pack: &super::FusedOpsVariantParamPack,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::fused_ops_execute(self.raw, plan.as_raw(), var_pack.as_raw()) }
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
    /// - Each of `y_desc`, `dz_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetBatchNormalizationBackwardExWorkspaceSize")]
    #[inline]
    pub unsafe fn batch_normalization_backward_ex_workspace_size(
        &self,
        mode: sys::cudnnBatchNormMode_t,
        bn_ops: sys::cudnnBatchNormOps_t,
        x_desc: &super::TensorDescriptor,
        y_desc: sys::cudnnTensorDescriptor_t,
        dy_desc: &super::TensorDescriptor,
        dz_desc: sys::cudnnTensorDescriptor_t,
        dx_desc: &super::TensorDescriptor,
        d_bn_scale_bias_desc: &super::TensorDescriptor,
        activation_desc: sys::cudnnActivationDescriptor_t,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_batch_normalization_backward_ex_workspace_size(
                self.raw,
                mode,
                bn_ops,
                x_desc.as_raw(),
                y_desc,
                dy_desc.as_raw(),
                dz_desc,
                dx_desc.as_raw(),
                d_bn_scale_bias_desc.as_raw(),
                activation_desc,
            )
        }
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
    /// - Each of `z_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize")]
    #[inline]
    pub unsafe fn batch_normalization_forward_training_ex_workspace_size(
        &self,
        mode: sys::cudnnBatchNormMode_t,
        bn_ops: sys::cudnnBatchNormOps_t,
        x_desc: &super::TensorDescriptor,
        z_desc: sys::cudnnTensorDescriptor_t,
        y_desc: &super::TensorDescriptor,
        bn_scale_bias_mean_var_desc: &super::TensorDescriptor,
        activation_desc: sys::cudnnActivationDescriptor_t,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_batch_normalization_forward_training_ex_workspace_size(
                self.raw,
                mode,
                bn_ops,
                x_desc.as_raw(),
                z_desc,
                y_desc.as_raw(),
                bn_scale_bias_mean_var_desc.as_raw(),
                activation_desc,
            )
        }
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
    /// - `activation_desc` must be a live handle, or a special value that the reference allows.
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetBatchNormalizationTrainingExReserveSpaceSize")]
    #[inline]
    pub unsafe fn batch_normalization_training_ex_reserve_space_size(
        &self,
        mode: sys::cudnnBatchNormMode_t,
        bn_ops: sys::cudnnBatchNormOps_t,
        activation_desc: sys::cudnnActivationDescriptor_t,
        x_desc: &super::TensorDescriptor,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_batch_normalization_training_ex_reserve_space_size(
                self.raw,
                mode,
                bn_ops,
                activation_desc,
                x_desc.as_raw(),
            )
        }
    }

    /// Returns how many bytes of workspace `cudnnCTCLoss` needs for these labels and lengths, which are in host memory.
    ///
    /// Calls `cudnnGetCTCLossWorkspaceSize`, and returns `sizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `labels`, `label_lengths` and `input_lengths` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - Both arrays of lengths must have an entry for each sequence, and the labels as many as their lengths add up to. Each label must be at least 1, and less than the size of the alphabet.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetCTCLossWorkspaceSize")]
    #[inline]
    pub unsafe fn ctc_loss_workspace_size(
        &self,
        probs_desc: &super::TensorDescriptor,
        gradients_desc: &super::TensorDescriptor,
        labels: *const c_int,
        label_lengths: *const c_int,
        input_lengths: *const c_int,
        algo: sys::cudnnCTCLossAlgo_t,
        ctc_loss_desc: &super::CtcLossDescriptor,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_ctc_loss_workspace_size(
                self.raw,
                probs_desc.as_raw(),
                gradients_desc.as_raw(),
                labels,
                label_lengths,
                input_lengths,
                algo,
                ctc_loss_desc.as_raw(),
            )
        }
    }

    /// Returns how many bytes of workspace `cudnnCTCLoss_v8` needs. It goes by the descriptor's longest label, and not by the labels themselves.
    ///
    /// Calls `cudnnGetCTCLossWorkspaceSize_v8`, and returns `sizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetCTCLossWorkspaceSize_v8")]
    #[inline]
    pub unsafe fn ctc_loss_workspace_size_v8(
        &self,
        algo: sys::cudnnCTCLossAlgo_t,
        ctc_loss_desc: &super::CtcLossDescriptor,
        probs_desc: &super::TensorDescriptor,
        gradients_desc: &super::TensorDescriptor,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_ctc_loss_workspace_size_v8(
                self.raw,
                algo,
                ctc_loss_desc.as_raw(),
                probs_desc.as_raw(),
                gradients_desc.as_raw(),
            )
        }
    }

    /// Ranks the algorithms for the gradient of a convolution's input by their likely speed, without running them, and returns how many it listed. Check each entry's status.
    ///
    /// Calls `cudnnGetConvolutionBackwardDataAlgorithm_v7`, and returns `returnedAlgoCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetConvolutionBackwardDataAlgorithm_v7")]
    #[inline]
    pub unsafe fn convolution_backward_data_algorithm_v7(
        &self,
        filter_desc: &super::FilterDescriptor,
        diff_desc: &super::TensorDescriptor,
        conv_desc: &super::ConvolutionDescriptor,
        grad_desc: &super::TensorDescriptor,
        perf_results: &mut [sys::cudnnConvolutionBwdDataAlgoPerf_t],
    ) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_convolution_backward_data_algorithm_v7(
                self.raw,
                filter_desc.as_raw(),
                diff_desc.as_raw(),
                conv_desc.as_raw(),
                grad_desc.as_raw(),
                perf_results,
            )
        }
    }

    /// Returns how many bytes of workspace one algorithm needs for the gradient of a convolution's input.
    ///
    /// Calls `cudnnGetConvolutionBackwardDataWorkspaceSize`, and returns `sizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetConvolutionBackwardDataWorkspaceSize")]
    #[inline]
    pub unsafe fn convolution_backward_data_workspace_size(
        &self,
        w_desc: &super::FilterDescriptor,
        dy_desc: &super::TensorDescriptor,
        conv_desc: &super::ConvolutionDescriptor,
        dx_desc: &super::TensorDescriptor,
        algo: sys::cudnnConvolutionBwdDataAlgo_t,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_convolution_backward_data_workspace_size(
                self.raw,
                w_desc.as_raw(),
                dy_desc.as_raw(),
                conv_desc.as_raw(),
                dx_desc.as_raw(),
                algo,
            )
        }
    }

    /// Ranks the algorithms for the gradient of a convolution's filter by their likely speed, without running them, and returns how many it listed. Check each entry's status.
    ///
    /// Calls `cudnnGetConvolutionBackwardFilterAlgorithm_v7`, and returns `returnedAlgoCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetConvolutionBackwardFilterAlgorithm_v7")]
    #[inline]
    pub unsafe fn convolution_backward_filter_algorithm_v7(
        &self,
        src_desc: &super::TensorDescriptor,
        diff_desc: &super::TensorDescriptor,
        conv_desc: &super::ConvolutionDescriptor,
        grad_desc: &super::FilterDescriptor,
        perf_results: &mut [sys::cudnnConvolutionBwdFilterAlgoPerf_t],
    ) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_convolution_backward_filter_algorithm_v7(
                self.raw,
                src_desc.as_raw(),
                diff_desc.as_raw(),
                conv_desc.as_raw(),
                grad_desc.as_raw(),
                perf_results,
            )
        }
    }

    /// Returns how many bytes of workspace one algorithm needs for the gradient of a convolution's filter.
    ///
    /// Calls `cudnnGetConvolutionBackwardFilterWorkspaceSize`, and returns `sizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetConvolutionBackwardFilterWorkspaceSize")]
    #[inline]
    pub unsafe fn convolution_backward_filter_workspace_size(
        &self,
        x_desc: &super::TensorDescriptor,
        dy_desc: &super::TensorDescriptor,
        conv_desc: &super::ConvolutionDescriptor,
        grad_desc: &super::FilterDescriptor,
        algo: sys::cudnnConvolutionBwdFilterAlgo_t,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_convolution_backward_filter_workspace_size(
                self.raw,
                x_desc.as_raw(),
                dy_desc.as_raw(),
                conv_desc.as_raw(),
                grad_desc.as_raw(),
                algo,
            )
        }
    }

    /// Ranks the algorithms for a forward convolution by their likely speed, without running them, and returns how many it listed. Check each entry's status.
    ///
    /// Calls `cudnnGetConvolutionForwardAlgorithm_v7`, and returns `returnedAlgoCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetConvolutionForwardAlgorithm_v7")]
    #[inline]
    pub unsafe fn convolution_forward_algorithm_v7(
        &self,
        src_desc: &super::TensorDescriptor,
        filter_desc: &super::FilterDescriptor,
        conv_desc: &super::ConvolutionDescriptor,
        dest_desc: &super::TensorDescriptor,
        perf_results: &mut [sys::cudnnConvolutionFwdAlgoPerf_t],
    ) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_convolution_forward_algorithm_v7(
                self.raw,
                src_desc.as_raw(),
                filter_desc.as_raw(),
                conv_desc.as_raw(),
                dest_desc.as_raw(),
                perf_results,
            )
        }
    }

    /// Returns how many bytes of workspace one algorithm needs for a forward convolution.
    ///
    /// Calls `cudnnGetConvolutionForwardWorkspaceSize`, and returns `sizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetConvolutionForwardWorkspaceSize")]
    #[inline]
    pub unsafe fn convolution_forward_workspace_size(
        &self,
        x_desc: &super::TensorDescriptor,
        w_desc: &super::FilterDescriptor,
        conv_desc: &super::ConvolutionDescriptor,
        y_desc: &super::TensorDescriptor,
        algo: sys::cudnnConvolutionFwdAlgo_t,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_convolution_forward_workspace_size(
                self.raw,
                x_desc.as_raw(),
                w_desc.as_raw(),
                conv_desc.as_raw(),
                y_desc.as_raw(),
                algo,
            )
        }
    }

    /// Returns how many bytes of workspace a plan needs when it runs with this variant pack.
    ///
    /// Calls `cudnnGetExecutionPlanWorkspaceSize`, and returns `workspaceSizeInBytes`.
    ///
    /// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - The descriptors, handles and memory that the plan and the pack name must be valid, and the plan true of that memory.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    #[doc(alias = "cudnnGetExecutionPlanWorkspaceSize")]
    #[inline]
    pub unsafe fn execution_plan_workspace_size(
        &self,
        execution_plan: &super::BackendDescriptor,
        variant_pack: &super::BackendDescriptor,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_execution_plan_workspace_size(
                self.raw,
                execution_plan.as_raw(),
                variant_pack.as_raw(),
            )
        }
    }

    /// Sets the descriptors with which the input gradient of a strided convolution can be computed on folded tensors.
    ///
    /// Calls `cudnnGetFoldedConvBackwardDataDescriptors`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor that it reads must have been set, to values that the reference allows. It writes to each descriptor after `transform_format`, which nothing else may use meanwhile.
    /// - No other thread may use a descriptor or plan that it fills in during the call.
    #[doc(alias = "cudnnGetFoldedConvBackwardDataDescriptors")]
    #[inline]
    pub unsafe fn folded_conv_backward_data_descriptors(
        &self,
        filter_desc: &super::FilterDescriptor,
        diff_desc: &super::TensorDescriptor,
        conv_desc: &super::ConvolutionDescriptor,
        grad_desc: &super::TensorDescriptor,
        transform_format: sys::cudnnTensorFormat_t,
        folded_filter_desc: &super::FilterDescriptor,
        padded_diff_desc: &super::TensorDescriptor,
        folded_conv_desc: &super::ConvolutionDescriptor,
        folded_grad_desc: &super::TensorDescriptor,
        filter_fold_trans_desc: &super::TensorTransformDescriptor,
        diff_pad_trans_desc: &super::TensorTransformDescriptor,
        grad_fold_trans_desc: &super::TensorTransformDescriptor,
        grad_unfold_trans_desc: &super::TensorTransformDescriptor,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_folded_conv_backward_data_descriptors(
                self.raw,
                filter_desc.as_raw(),
                diff_desc.as_raw(),
                conv_desc.as_raw(),
                grad_desc.as_raw(),
                transform_format,
                folded_filter_desc.as_raw(),
                padded_diff_desc.as_raw(),
                folded_conv_desc.as_raw(),
                folded_grad_desc.as_raw(),
                filter_fold_trans_desc.as_raw(),
                diff_pad_trans_desc.as_raw(),
                grad_fold_trans_desc.as_raw(),
                grad_unfold_trans_desc.as_raw(),
            )
        }
    }

    /// Returns how many bytes an attention layer needs for its weights, its workspace and its reserve space.
    ///
    /// Calls `cudnnGetMultiHeadAttnBuffers`, and returns `weightSizeInBytes`, `workSpaceSizeInBytes` and `reserveSpaceSizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetMultiHeadAttnBuffers")]
    #[inline]
    pub unsafe fn multi_head_attn_buffers(
        &self,
        attn_desc: &super::AttnDescriptor,
    ) -> Result<(usize, usize, usize), Error> {
        let _entered = self.context.enter();
        unsafe { crate::get_multi_head_attn_buffers(self.raw, attn_desc.as_raw()) }
    }

    /// Returns where one projection's weights or biases lie in an attention layer's weights, and sets `w_desc` to their shape.
    ///
    /// Calls `cudnnGetMultiHeadAttnWeights`, and returns `wAddr`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `weights` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Each descriptor that it reads must have been set, to values that the reference allows. It writes to `w_desc`, which nothing else may use meanwhile.
    /// - No other thread may use a descriptor or plan that it fills in during the call.
    /// - An address that it returns points into the weights, and is valid only as long as they are.
    #[doc(alias = "cudnnGetMultiHeadAttnWeights")]
    #[inline]
    pub unsafe fn multi_head_attn_weights(
        &self,
        attn_desc: &super::AttnDescriptor,
        w_kind: sys::cudnnMultiHeadAttnWeightKind_t,
        weight_size_in_bytes: usize,
        weights: *const c_void,
        w_desc: &super::TensorDescriptor,
    ) -> Result<*mut c_void, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_multi_head_attn_weights(
                self.raw,
                attn_desc.as_raw(),
                w_kind,
                weight_size_in_bytes,
                weights,
                w_desc.as_raw(),
            )
        }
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
    /// - Each of `y_desc`, `dz_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetNormalizationBackwardWorkspaceSize")]
    #[inline]
    pub unsafe fn normalization_backward_workspace_size(
        &self,
        mode: sys::cudnnNormMode_t,
        norm_ops: sys::cudnnNormOps_t,
        algo: sys::cudnnNormAlgo_t,
        x_desc: &super::TensorDescriptor,
        y_desc: sys::cudnnTensorDescriptor_t,
        dy_desc: &super::TensorDescriptor,
        dz_desc: sys::cudnnTensorDescriptor_t,
        dx_desc: &super::TensorDescriptor,
        d_norm_scale_bias_desc: &super::TensorDescriptor,
        activation_desc: sys::cudnnActivationDescriptor_t,
        norm_mean_var_desc: &super::TensorDescriptor,
        group_cnt: c_int,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_normalization_backward_workspace_size(
                self.raw,
                mode,
                norm_ops,
                algo,
                x_desc.as_raw(),
                y_desc,
                dy_desc.as_raw(),
                dz_desc,
                dx_desc.as_raw(),
                d_norm_scale_bias_desc.as_raw(),
                activation_desc,
                norm_mean_var_desc.as_raw(),
                group_cnt,
            )
        }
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
    /// - Each of `z_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetNormalizationForwardTrainingWorkspaceSize")]
    #[inline]
    pub unsafe fn normalization_forward_training_workspace_size(
        &self,
        mode: sys::cudnnNormMode_t,
        norm_ops: sys::cudnnNormOps_t,
        algo: sys::cudnnNormAlgo_t,
        x_desc: &super::TensorDescriptor,
        z_desc: sys::cudnnTensorDescriptor_t,
        y_desc: &super::TensorDescriptor,
        norm_scale_bias_desc: &super::TensorDescriptor,
        activation_desc: sys::cudnnActivationDescriptor_t,
        norm_mean_var_desc: &super::TensorDescriptor,
        group_cnt: c_int,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_normalization_forward_training_workspace_size(
                self.raw,
                mode,
                norm_ops,
                algo,
                x_desc.as_raw(),
                z_desc,
                y_desc.as_raw(),
                norm_scale_bias_desc.as_raw(),
                activation_desc,
                norm_mean_var_desc.as_raw(),
                group_cnt,
            )
        }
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
    /// - `activation_desc` must be a live handle, or a special value that the reference allows.
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetNormalizationTrainingReserveSpaceSize")]
    #[inline]
    pub unsafe fn normalization_training_reserve_space_size(
        &self,
        mode: sys::cudnnNormMode_t,
        norm_ops: sys::cudnnNormOps_t,
        algo: sys::cudnnNormAlgo_t,
        activation_desc: sys::cudnnActivationDescriptor_t,
        x_desc: &super::TensorDescriptor,
        group_cnt: c_int,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_normalization_training_reserve_space_size(
                self.raw,
                mode,
                norm_ops,
                algo,
                activation_desc,
                x_desc.as_raw(),
                group_cnt,
            )
        }
    }

    /// Returns how many bytes of workspace and of reserve space a recurrent network needs for a batch. Inference needs no reserve space.
    ///
    /// Calls `cudnnGetRNNTempSpaceSizes`, and returns `workSpaceSize` and `reserveSpaceSize`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetRNNTempSpaceSizes")]
    #[inline]
    pub unsafe fn rnn_temp_space_sizes(
        &self,
        rnn_desc: &super::RnnDescriptor,
        fwd_mode: sys::cudnnForwardMode_t,
        x_desc: &super::RnnDataDescriptor,
    ) -> Result<(usize, usize), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_rnn_temp_space_sizes(
                self.raw,
                rnn_desc.as_raw(),
                fwd_mode,
                x_desc.as_raw(),
            )
        }
    }

    /// Returns where one weight matrix and its bias lie in a network's weights, and sets two descriptors to their shapes. One that is absent has a null address.
    ///
    /// Calls `cudnnGetRNNWeightParams`, and returns `mAddr` and `bAddr`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `weight_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Each descriptor that it reads must have been set, to values that the reference allows. It writes to `m_desc` and `b_desc`, which nothing else may use meanwhile.
    /// - No other thread may use a descriptor or plan that it fills in during the call.
    /// - An address that it returns points into the weights, and is valid only as long as they are.
    #[doc(alias = "cudnnGetRNNWeightParams")]
    #[inline]
    pub unsafe fn rnn_weight_params(
        &self,
        rnn_desc: &super::RnnDescriptor,
        pseudo_layer: i32,
        weight_space_size: usize,
        weight_space: *const c_void,
        lin_layer_id: i32,
        m_desc: &super::TensorDescriptor,
        b_desc: &super::TensorDescriptor,
    ) -> Result<(*mut c_void, *mut c_void), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_rnn_weight_params(
                self.raw,
                rnn_desc.as_raw(),
                pseudo_layer,
                weight_space_size,
                weight_space,
                lin_layer_id,
                m_desc.as_raw(),
                b_desc.as_raw(),
            )
        }
    }

    /// Returns how many bytes all the weights and biases of a recurrent network take.
    ///
    /// Calls `cudnnGetRNNWeightSpaceSize`, and returns `weightSpaceSize`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetRNNWeightSpaceSize")]
    #[inline]
    pub unsafe fn rnn_weight_space_size(
        &self,
        rnn_desc: &super::RnnDescriptor,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe { crate::get_rnn_weight_space_size(self.raw, rnn_desc.as_raw()) }
    }

    /// Returns how many bytes a reduction between these tensors needs for its indices.
    ///
    /// Calls `cudnnGetReductionIndicesSize`, and returns `sizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetReductionIndicesSize")]
    #[inline]
    pub unsafe fn reduction_indices_size(
        &self,
        reduce_tensor_desc: &super::ReduceTensorDescriptor,
        a_desc: &super::TensorDescriptor,
        c_desc: &super::TensorDescriptor,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_reduction_indices_size(
                self.raw,
                reduce_tensor_desc.as_raw(),
                a_desc.as_raw(),
                c_desc.as_raw(),
            )
        }
    }

    /// Returns how many bytes of workspace a reduction between these tensors needs.
    ///
    /// Calls `cudnnGetReductionWorkspaceSize`, and returns `sizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
    #[doc(alias = "cudnnGetReductionWorkspaceSize")]
    #[inline]
    pub unsafe fn reduction_workspace_size(
        &self,
        reduce_tensor_desc: &super::ReduceTensorDescriptor,
        a_desc: &super::TensorDescriptor,
        c_desc: &super::TensorDescriptor,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::get_reduction_workspace_size(
                self.raw,
                reduce_tensor_desc.as_raw(),
                a_desc.as_raw(),
                c_desc.as_raw(),
            )
        }
    }

    /// Queues the copying of each patch that a filter would cover into a matrix, so that the convolution becomes a matrix product.
    ///
    /// Calls `cudnnIm2Col`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `x` and `col_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - `col_buffer` must have room for a filter's worth of input elements at each output position of each image.
    #[doc(alias = "cudnnIm2Col")]
    #[inline]
    pub unsafe fn im2col(
        &self,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        w_desc: &super::FilterDescriptor,
        conv_desc: &super::ConvolutionDescriptor,
        col_buffer: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::im2col(
                self.raw,
                x_desc.as_raw(),
                x,
                w_desc.as_raw(),
                conv_desc.as_raw(),
                col_buffer,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `y`, `dy`, `x` and `dx` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnLRNCrossChannelBackward")]
    #[inline]
    pub unsafe fn lrn_cross_channel_backward(
        &self,
        norm_desc: &super::LrnDescriptor,
        lrn_mode: sys::cudnnLRNMode_t,
        alpha: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        beta: *const c_void,
        dx_desc: &super::TensorDescriptor,
        dx: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::lrn_cross_channel_backward(
                self.raw,
                norm_desc.as_raw(),
                lrn_mode,
                alpha,
                y_desc.as_raw(),
                y,
                dy_desc.as_raw(),
                dy,
                x_desc.as_raw(),
                x,
                beta,
                dx_desc.as_raw(),
                dx,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnLRNCrossChannelForward")]
    #[inline]
    pub unsafe fn lrn_cross_channel_forward(
        &self,
        norm_desc: &super::LrnDescriptor,
        lrn_mode: sys::cudnnLRNMode_t,
        alpha: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        beta: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::lrn_cross_channel_forward(
                self.raw,
                norm_desc.as_raw(),
                lrn_mode,
                alpha,
                x_desc.as_raw(),
                x,
                beta,
                y_desc.as_raw(),
                y,
            )
        }
    }

    /// Plans a fused operation from a pack of descriptors, and returns how many bytes of workspace it needs.
    ///
    /// Calls `cudnnMakeFusedOpsPlan`, and returns `workspaceSizeInBytes`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor that it reads must have been set, to values that the reference allows. It writes to `plan`, which nothing else may use meanwhile.
    /// - No other thread may use the handle during the call.
    /// - No other thread may use a descriptor or plan that it fills in during the call.
    #[doc(alias = "cudnnMakeFusedOpsPlan")]
    #[inline]
    pub unsafe fn make_fused_ops_plan(
        &self,
        plan: &super::FusedOpsPlan,
        const_pack: &super::FusedOpsConstParamPack,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::make_fused_ops_plan(self.raw, plan.as_raw(), const_pack.as_raw())
        }
    }

    /// Queues the gradients of an attention layer's queries, keys and values. It follows a forward pass with a reserve space.
    ///
    /// Calls `cudnnMultiHeadAttnBackwardData`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `lo_win_idx` and `hi_win_idx` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `dev_seq_lengths_dqdo`, `dev_seq_lengths_dkdv`, `dout`, `dqueries`, `queries`, `dkeys`, `keys`, `dvalues`, `values`, `weights`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - `lo_win_idx` and `hi_win_idx` must have an entry for each time step of the queries. The lengths in device memory must be those of the descriptors.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - The reserve space must be as the earlier passes over the same batch left it.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    #[doc(alias = "cudnnMultiHeadAttnBackwardData")]
    #[inline]
    pub unsafe fn multi_head_attn_backward_data(
        &self,
        attn_desc: &super::AttnDescriptor,
        lo_win_idx: *const c_int,
        hi_win_idx: *const c_int,
        dev_seq_lengths_dqdo: *const c_int,
        dev_seq_lengths_dkdv: *const c_int,
        do_desc: &super::SeqDataDescriptor,
        dout: *const c_void,
        dq_desc: &super::SeqDataDescriptor,
        dqueries: *mut c_void,
        queries: *const c_void,
        dk_desc: &super::SeqDataDescriptor,
        dkeys: *mut c_void,
        keys: *const c_void,
        dv_desc: &super::SeqDataDescriptor,
        dvalues: *mut c_void,
        values: *const c_void,
        weight_size_in_bytes: usize,
        weights: *const c_void,
        workspace_size_in_bytes: usize,
        workspace: *mut c_void,
        reserve_space_size_in_bytes: usize,
        reserve_space: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::multi_head_attn_backward_data(
                self.raw,
                attn_desc.as_raw(),
                lo_win_idx,
                hi_win_idx,
                dev_seq_lengths_dqdo,
                dev_seq_lengths_dkdv,
                do_desc.as_raw(),
                dout,
                dq_desc.as_raw(),
                dqueries,
                queries,
                dk_desc.as_raw(),
                dkeys,
                keys,
                dv_desc.as_raw(),
                dvalues,
                values,
                weight_size_in_bytes,
                weights,
                workspace_size_in_bytes,
                workspace,
                reserve_space_size_in_bytes,
                reserve_space,
            )
        }
    }

    /// Queues the gradients of an attention layer's weights and biases. It follows `cudnnMultiHeadAttnBackwardData`.
    ///
    /// Calls `cudnnMultiHeadAttnBackwardWeights`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `queries`, `keys`, `values`, `dout`, `weights`, `dweights`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - The reserve space must be as the earlier passes over the same batch left it.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    #[doc(alias = "cudnnMultiHeadAttnBackwardWeights")]
    #[inline]
    pub unsafe fn multi_head_attn_backward_weights(
        &self,
        attn_desc: &super::AttnDescriptor,
        add_grad: sys::cudnnWgradMode_t,
        q_desc: &super::SeqDataDescriptor,
        queries: *const c_void,
        k_desc: &super::SeqDataDescriptor,
        keys: *const c_void,
        v_desc: &super::SeqDataDescriptor,
        values: *const c_void,
        do_desc: &super::SeqDataDescriptor,
        dout: *const c_void,
        weight_size_in_bytes: usize,
        weights: *const c_void,
        dweights: *mut c_void,
        workspace_size_in_bytes: usize,
        workspace: *mut c_void,
        reserve_space_size_in_bytes: usize,
        reserve_space: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::multi_head_attn_backward_weights(
                self.raw,
                attn_desc.as_raw(),
                add_grad,
                q_desc.as_raw(),
                queries,
                k_desc.as_raw(),
                keys,
                v_desc.as_raw(),
                values,
                do_desc.as_raw(),
                dout,
                weight_size_in_bytes,
                weights,
                dweights,
                workspace_size_in_bytes,
                workspace,
                reserve_space_size_in_bytes,
                reserve_space,
            )
        }
    }

    /// Queues multi-head attention for the time step `curr_idx`, or for all if that is negative. For inference, pass no reserve space.
    ///
    /// Calls `cudnnMultiHeadAttnForward`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `lo_win_idx` and `hi_win_idx` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `dev_seq_lengths_qo`, `dev_seq_lengths_kv`, `queries`, `residuals`, `keys`, `values`, `out`, `weights`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Dropout advances its generators, so they must still be valid, and no other work may use them at the same time.
    /// - `lo_win_idx` and `hi_win_idx` must have an entry for each time step of the queries. The lengths in device memory must be those of the descriptors.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    #[doc(alias = "cudnnMultiHeadAttnForward")]
    #[inline]
    pub unsafe fn multi_head_attn_forward(
        &self,
        attn_desc: &super::AttnDescriptor,
        curr_idx: c_int,
        lo_win_idx: *const c_int,
        hi_win_idx: *const c_int,
        dev_seq_lengths_qo: *const c_int,
        dev_seq_lengths_kv: *const c_int,
        q_desc: &super::SeqDataDescriptor,
        queries: *const c_void,
        residuals: *const c_void,
        k_desc: &super::SeqDataDescriptor,
        keys: *const c_void,
        v_desc: &super::SeqDataDescriptor,
        values: *const c_void,
        o_desc: &super::SeqDataDescriptor,
        out: *mut c_void,
        weight_size_in_bytes: usize,
        weights: *const c_void,
        workspace_size_in_bytes: usize,
        workspace: *mut c_void,
        reserve_space_size_in_bytes: usize,
        reserve_space: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::multi_head_attn_forward(
                self.raw,
                attn_desc.as_raw(),
                curr_idx,
                lo_win_idx,
                hi_win_idx,
                dev_seq_lengths_qo,
                dev_seq_lengths_kv,
                q_desc.as_raw(),
                queries,
                residuals,
                k_desc.as_raw(),
                keys,
                v_desc.as_raw(),
                values,
                o_desc.as_raw(),
                out,
                weight_size_in_bytes,
                weights,
                workspace_size_in_bytes,
                workspace,
                reserve_space_size_in_bytes,
                reserve_space,
            )
        }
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
    /// - Each of `alpha_data_diff`, `beta_data_diff`, `alpha_param_diff` and `beta_param_diff` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x_data`, `y_data`, `dy_data`, `dz_data`, `dx_data`, `norm_scale_data`, `norm_bias_data`, `d_norm_scale_data`, `d_norm_bias_data`, `saved_mean`, `saved_inv_variance`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Each of `y_desc`, `dz_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - The reserve space must be as the earlier passes over the same batch left it.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
    #[doc(alias = "cudnnNormalizationBackward")]
    #[inline]
    pub unsafe fn normalization_backward(
        &self,
        mode: sys::cudnnNormMode_t,
        norm_ops: sys::cudnnNormOps_t,
        algo: sys::cudnnNormAlgo_t,
        alpha_data_diff: *const c_void,
        beta_data_diff: *const c_void,
        alpha_param_diff: *const c_void,
        beta_param_diff: *const c_void,
        x_desc: &super::TensorDescriptor,
        x_data: *const c_void,
        y_desc: sys::cudnnTensorDescriptor_t,
        y_data: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy_data: *const c_void,
        dz_desc: sys::cudnnTensorDescriptor_t,
        dz_data: *mut c_void,
        dx_desc: &super::TensorDescriptor,
        dx_data: *mut c_void,
        d_norm_scale_bias_desc: &super::TensorDescriptor,
        norm_scale_data: *const c_void,
        norm_bias_data: *const c_void,
        d_norm_scale_data: *mut c_void,
        d_norm_bias_data: *mut c_void,
        epsilon: f64,
        norm_mean_var_desc: &super::TensorDescriptor,
        saved_mean: *const c_void,
        saved_inv_variance: *const c_void,
        activation_desc: sys::cudnnActivationDescriptor_t,
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
        reserve_space: *mut c_void,
        reserve_space_size_in_bytes: usize,
        group_cnt: c_int,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::normalization_backward(
                self.raw,
                mode,
                norm_ops,
                algo,
                alpha_data_diff,
                beta_data_diff,
                alpha_param_diff,
                beta_param_diff,
                x_desc.as_raw(),
                x_data,
                y_desc,
                y_data,
                dy_desc.as_raw(),
                dy_data,
                dz_desc,
                dz_data,
                dx_desc.as_raw(),
                dx_data,
                d_norm_scale_bias_desc.as_raw(),
                norm_scale_data,
                norm_bias_data,
                d_norm_scale_data,
                d_norm_bias_data,
                epsilon,
                norm_mean_var_desc.as_raw(),
                saved_mean,
                saved_inv_variance,
                activation_desc,
                workspace,
                workspace_size_in_bytes,
                reserve_space,
                reserve_space_size_in_bytes,
                group_cnt,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x`, `norm_scale`, `norm_bias`, `estimated_mean`, `estimated_variance`, `z` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Each of `z_desc` and `activation_desc` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
    #[doc(alias = "cudnnNormalizationForwardInference")]
    #[inline]
    pub unsafe fn normalization_forward_inference(
        &self,
        mode: sys::cudnnNormMode_t,
        norm_ops: sys::cudnnNormOps_t,
        algo: sys::cudnnNormAlgo_t,
        alpha: *const c_void,
        beta: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        norm_scale_bias_desc: &super::TensorDescriptor,
        norm_scale: *const c_void,
        norm_bias: *const c_void,
        norm_mean_var_desc: &super::TensorDescriptor,
        estimated_mean: *const c_void,
        estimated_variance: *const c_void,
        z_desc: sys::cudnnTensorDescriptor_t,
        z: *const c_void,
        activation_desc: sys::cudnnActivationDescriptor_t,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
        epsilon: f64,
        group_cnt: c_int,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::normalization_forward_inference(
                self.raw,
                mode,
                norm_ops,
                algo,
                alpha,
                beta,
                x_desc.as_raw(),
                x,
                norm_scale_bias_desc.as_raw(),
                norm_scale,
                norm_bias,
                norm_mean_var_desc.as_raw(),
                estimated_mean,
                estimated_variance,
                z_desc,
                z,
                activation_desc,
                y_desc.as_raw(),
                y,
                epsilon,
                group_cnt,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x_data`, `norm_scale`, `norm_bias`, `result_running_mean`, `result_running_variance`, `result_save_mean`, `result_save_inv_variance`, `z_data`, `y_data`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Each of `activation_desc` and `z_desc` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - The scale, the bias, the statistics and their gradients must each be as large as the derived descriptor says.
    #[doc(alias = "cudnnNormalizationForwardTraining")]
    #[inline]
    pub unsafe fn normalization_forward_training(
        &self,
        mode: sys::cudnnNormMode_t,
        norm_ops: sys::cudnnNormOps_t,
        algo: sys::cudnnNormAlgo_t,
        alpha: *const c_void,
        beta: *const c_void,
        x_desc: &super::TensorDescriptor,
        x_data: *const c_void,
        norm_scale_bias_desc: &super::TensorDescriptor,
        norm_scale: *const c_void,
        norm_bias: *const c_void,
        exponential_average_factor: f64,
        norm_mean_var_desc: &super::TensorDescriptor,
        result_running_mean: *mut c_void,
        result_running_variance: *mut c_void,
        epsilon: f64,
        result_save_mean: *mut c_void,
        result_save_inv_variance: *mut c_void,
        activation_desc: sys::cudnnActivationDescriptor_t,
        z_desc: sys::cudnnTensorDescriptor_t,
        z_data: *const c_void,
        y_desc: &super::TensorDescriptor,
        y_data: *mut c_void,
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
        reserve_space: *mut c_void,
        reserve_space_size_in_bytes: usize,
        group_cnt: c_int,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::normalization_forward_training(
                self.raw,
                mode,
                norm_ops,
                algo,
                alpha,
                beta,
                x_desc.as_raw(),
                x_data,
                norm_scale_bias_desc.as_raw(),
                norm_scale,
                norm_bias,
                exponential_average_factor,
                norm_mean_var_desc.as_raw(),
                result_running_mean,
                result_running_variance,
                epsilon,
                result_save_mean,
                result_save_inv_variance,
                activation_desc,
                z_desc,
                z_data,
                y_desc.as_raw(),
                y_data,
                workspace,
                workspace_size_in_bytes,
                reserve_space,
                reserve_space_size_in_bytes,
                group_cnt,
            )
        }
    }

    /// Queues an element-by-element operation on two scaled tensors, and adds `beta * c` to the result, which goes to `c`. Dimensions of `b` that have size 1 are broadcast.
    ///
    /// Calls `cudnnOpTensor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `alpha1`, `alpha2` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `a`, `b` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnOpTensor")]
    #[inline]
    pub unsafe fn op_tensor(
        &self,
        op_tensor_desc: &super::OpTensorDescriptor,
        alpha1: *const c_void,
        a_desc: &super::TensorDescriptor,
        a: *const c_void,
        alpha2: *const c_void,
        b_desc: &super::TensorDescriptor,
        b: *const c_void,
        beta: *const c_void,
        c_desc: &super::TensorDescriptor,
        c: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::op_tensor(
                self.raw,
                op_tensor_desc.as_raw(),
                alpha1,
                a_desc.as_raw(),
                a,
                alpha2,
                b_desc.as_raw(),
                b,
                beta,
                c_desc.as_raw(),
                c,
            )
        }
    }

    /// Queues the gradient of a pooling's input, from its input, its output and the gradient of its output.
    ///
    /// Calls `cudnnPoolingBackward`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `y`, `dy`, `x` and `dx` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnPoolingBackward")]
    #[inline]
    pub unsafe fn pooling_backward(
        &self,
        pooling_desc: &super::PoolingDescriptor,
        alpha: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        beta: *const c_void,
        dx_desc: &super::TensorDescriptor,
        dx: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::pooling_backward(
                self.raw,
                pooling_desc.as_raw(),
                alpha,
                y_desc.as_raw(),
                y,
                dy_desc.as_raw(),
                dy,
                x_desc.as_raw(),
                x,
                beta,
                dx_desc.as_raw(),
                dx,
            )
        }
    }

    /// Queues pooling, which takes the maximum or the average of each window of a tensor.
    ///
    /// Calls `cudnnPoolingForward`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnPoolingForward")]
    #[inline]
    pub unsafe fn pooling_forward(
        &self,
        pooling_desc: &super::PoolingDescriptor,
        alpha: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        beta: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::pooling_forward(
                self.raw,
                pooling_desc.as_raw(),
                alpha,
                x_desc.as_raw(),
                x,
                beta,
                y_desc.as_raw(),
                y,
            )
        }
    }

    /// Tells whether a batch normalisation kernel in the persistent mode met a numeric overflow. `mode` chooses whether to wait for the handle's stream.
    ///
    /// Calls `cudnnQueryRuntimeError`, and returns `rstatus`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - The handle's device must be current.
    /// - No other thread may use the handle during the call.
    #[doc(alias = "cudnnQueryRuntimeError")]
    #[inline]
    pub unsafe fn query_runtime_error(
        &self,
        mode: sys::cudnnErrQueryMode_t,
    ) -> Result<sys::cudnnStatus_t, Error> {
        let _entered = self.context.enter();
        unsafe { crate::query_runtime_error(self.raw, mode) }
    }

    /// Queues the gradients of a recurrent network's input and initial states. It follows a forward pass in training mode.
    ///
    /// Calls `cudnnRNNBackwardData_v8`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `dev_seq_lengths`, `y`, `dy`, `dx`, `hx`, `dhy`, `dhx`, `cx`, `dcy`, `dcx`, `weight_space`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - The reserve space must be as the earlier passes over the same batch left it.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - Unless null, `dev_seq_lengths` must be in device memory, with the same lengths as the data's descriptor.
    #[doc(alias = "cudnnRNNBackwardData_v8")]
    #[inline]
    pub unsafe fn rnn_backward_data_v8(
        &self,
        rnn_desc: &super::RnnDescriptor,
        dev_seq_lengths: *const i32,
        y_desc: &super::RnnDataDescriptor,
        y: *const c_void,
        dy: *const c_void,
        x_desc: &super::RnnDataDescriptor,
        dx: *mut c_void,
        hidden_desc: &super::TensorDescriptor,
        hx: *const c_void,
        dhy: *const c_void,
        dhx: *mut c_void,
        c_desc: &super::TensorDescriptor,
        cx: *const c_void,
        dcy: *const c_void,
        dcx: *mut c_void,
        weight_space_size: usize,
        weight_space: *const c_void,
        workspace_size: usize,
        workspace: *mut c_void,
        reserve_space_size: usize,
        reserve_space: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::rnn_backward_data_v8(
                self.raw,
                rnn_desc.as_raw(),
                dev_seq_lengths,
                y_desc.as_raw(),
                y,
                dy,
                x_desc.as_raw(),
                dx,
                hidden_desc.as_raw(),
                hx,
                dhy,
                dhx,
                c_desc.as_raw(),
                cx,
                dcy,
                dcx,
                weight_space_size,
                weight_space,
                workspace_size,
                workspace,
                reserve_space_size,
                reserve_space,
            )
        }
    }

    /// Queues the gradients of a recurrent network's weights and biases, which it adds to `dweight_space`. It follows `cudnnRNNBackwardData_v8`.
    ///
    /// Calls `cudnnRNNBackwardWeights_v8`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `dev_seq_lengths`, `x`, `hx`, `y`, `dweight_space`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - The reserve space must be as the earlier passes over the same batch left it.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - Unless null, `dev_seq_lengths` must be in device memory, with the same lengths as the data's descriptor.
    #[doc(alias = "cudnnRNNBackwardWeights_v8")]
    #[inline]
    pub unsafe fn rnn_backward_weights_v8(
        &self,
        rnn_desc: &super::RnnDescriptor,
        add_grad: sys::cudnnWgradMode_t,
        dev_seq_lengths: *const i32,
        x_desc: &super::RnnDataDescriptor,
        x: *const c_void,
        hidden_desc: &super::TensorDescriptor,
        hx: *const c_void,
        y_desc: &super::RnnDataDescriptor,
        y: *const c_void,
        weight_space_size: usize,
        dweight_space: *mut c_void,
        workspace_size: usize,
        workspace: *mut c_void,
        reserve_space_size: usize,
        reserve_space: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::rnn_backward_weights_v8(
                self.raw,
                rnn_desc.as_raw(),
                add_grad,
                dev_seq_lengths,
                x_desc.as_raw(),
                x,
                hidden_desc.as_raw(),
                hx,
                y_desc.as_raw(),
                y,
                weight_space_size,
                dweight_space,
                workspace_size,
                workspace,
                reserve_space_size,
                reserve_space,
            )
        }
    }

    /// Queues a recurrent network's forward pass over a batch of sequences. A null initial state counts as zero, and a null final state is not written.
    ///
    /// Calls `cudnnRNNForward`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `dev_seq_lengths`, `x`, `y`, `hx`, `hy`, `cx`, `cy`, `weight_space`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    /// - Dropout advances its generators, so they must still be valid, and no other work may use them at the same time.
    /// - Unless null, `dev_seq_lengths` must be in device memory, with the same lengths as the data's descriptor.
    #[doc(alias = "cudnnRNNForward")]
    #[inline]
    pub unsafe fn rnn_forward(
        &self,
        rnn_desc: &super::RnnDescriptor,
        fwd_mode: sys::cudnnForwardMode_t,
        dev_seq_lengths: *const i32,
        x_desc: &super::RnnDataDescriptor,
        x: *const c_void,
        y_desc: &super::RnnDataDescriptor,
        y: *mut c_void,
        hidden_desc: &super::TensorDescriptor,
        hx: *const c_void,
        hy: *mut c_void,
        c_desc: &super::TensorDescriptor,
        cx: *const c_void,
        cy: *mut c_void,
        weight_space_size: usize,
        weight_space: *const c_void,
        workspace_size: usize,
        workspace: *mut c_void,
        reserve_space_size: usize,
        reserve_space: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::rnn_forward(
                self.raw,
                rnn_desc.as_raw(),
                fwd_mode,
                dev_seq_lengths,
                x_desc.as_raw(),
                x,
                y_desc.as_raw(),
                y,
                hidden_desc.as_raw(),
                hx,
                hy,
                c_desc.as_raw(),
                cx,
                cy,
                weight_space_size,
                weight_space,
                workspace_size,
                workspace,
                reserve_space_size,
                reserve_space,
            )
        }
    }

    /// Queues the reduction of `a` along each dimension in which `c` has size 1. Only a minimum or a maximum writes indices.
    ///
    /// Calls `cudnnReduceTensor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `indices`, `workspace`, `a` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
    #[doc(alias = "cudnnReduceTensor")]
    #[inline]
    pub unsafe fn reduce_tensor(
        &self,
        reduce_tensor_desc: &super::ReduceTensorDescriptor,
        indices: *mut c_void,
        indices_size_in_bytes: usize,
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
        alpha: *const c_void,
        a_desc: &super::TensorDescriptor,
        a: *const c_void,
        beta: *const c_void,
        c_desc: &super::TensorDescriptor,
        c: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::reduce_tensor(
                self.raw,
                reduce_tensor_desc.as_raw(),
                indices,
                indices_size_in_bytes,
                workspace,
                workspace_size_in_bytes,
                alpha,
                a_desc.as_raw(),
                a,
                beta,
                c_desc.as_raw(),
                c,
            )
        }
    }

    /// Queues the reordering of an `INT8x32` filter, and if asked its bias, so that convolutions need not do so each time.
    ///
    /// Calls `cudnnReorderFilterAndBias`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `filter_data`, `reordered_filter_data`, `bias_data` and `reordered_bias_data` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    #[doc(alias = "cudnnReorderFilterAndBias")]
    #[inline]
    pub unsafe fn reorder_filter_and_bias(
        &self,
        filter_desc: &super::FilterDescriptor,
        reorder_type: sys::cudnnReorderType_t,
        filter_data: *const c_void,
        reordered_filter_data: *mut c_void,
        reorder_bias: c_int,
        bias_data: *const c_void,
        reordered_bias_data: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::reorder_filter_and_bias(
                self.raw,
                filter_desc.as_raw(),
                reorder_type,
                filter_data,
                reordered_filter_data,
                reorder_bias,
                bias_data,
                reordered_bias_data,
            )
        }
    }

    /// Queues the scaling of a tensor in place: `y = alpha * y`.
    ///
    /// Calls `cudnnScaleTensor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnScaleTensor")]
    #[inline]
    pub unsafe fn scale_tensor(
        &self,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
        alpha: *const c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::scale_tensor(self.raw, y_desc.as_raw(), y, alpha) }
    }

    /// Queues the filling of a tensor with one value, which is in host memory and has the tensor's element type.
    ///
    /// Calls `cudnnSetTensor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `value_ptr` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    #[doc(alias = "cudnnSetTensor")]
    #[inline]
    pub unsafe fn set_tensor(
        &self,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
        value_ptr: *const c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::set_tensor(self.raw, y_desc.as_raw(), y, value_ptr) }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `y`, `dy` and `dx` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnSoftmaxBackward")]
    #[inline]
    pub unsafe fn softmax_backward(
        &self,
        algo: sys::cudnnSoftmaxAlgorithm_t,
        mode: sys::cudnnSoftmaxMode_t,
        alpha: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy: *const c_void,
        beta: *const c_void,
        dx_desc: &super::TensorDescriptor,
        dx: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::softmax_backward(
                self.raw,
                algo,
                mode,
                alpha,
                y_desc.as_raw(),
                y,
                dy_desc.as_raw(),
                dy,
                beta,
                dx_desc.as_raw(),
                dx,
            )
        }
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
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    #[doc(alias = "cudnnSoftmaxForward")]
    #[inline]
    pub unsafe fn softmax_forward(
        &self,
        algo: sys::cudnnSoftmaxAlgorithm_t,
        mode: sys::cudnnSoftmaxMode_t,
        alpha: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        beta: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::softmax_forward(
                self.raw,
                algo,
                mode,
                alpha,
                x_desc.as_raw(),
                x,
                beta,
                y_desc.as_raw(),
                y,
            )
        }
    }

    /// Queues the gradient of a spatial transformer's affine matrices, from the gradient of its grid.
    ///
    /// Calls `cudnnSpatialTfGridGeneratorBackward`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `dgrid` and `dtheta` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
    #[doc(alias = "cudnnSpatialTfGridGeneratorBackward")]
    #[inline]
    pub unsafe fn spatial_tf_grid_generator_backward(
        &self,
        st_desc: &super::SpatialTransformerDescriptor,
        dgrid: *const c_void,
        dtheta: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::spatial_tf_grid_generator_backward(
                self.raw,
                st_desc.as_raw(),
                dgrid,
                dtheta,
            )
        }
    }

    /// Queues the making of a grid of sampling coordinates, from a 2 × 3 affine matrix for each image.
    ///
    /// Calls `cudnnSpatialTfGridGeneratorForward`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `theta` and `grid` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
    #[doc(alias = "cudnnSpatialTfGridGeneratorForward")]
    #[inline]
    pub unsafe fn spatial_tf_grid_generator_forward(
        &self,
        st_desc: &super::SpatialTransformerDescriptor,
        theta: *const c_void,
        grid: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::spatial_tf_grid_generator_forward(
                self.raw,
                st_desc.as_raw(),
                theta,
                grid,
            )
        }
    }

    /// Queues the gradients of the images and the grid that a spatial transformer sampled.
    ///
    /// Calls `cudnnSpatialTfSamplerBackward`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `alpha`, `beta`, `alpha_dgrid` and `beta_dgrid` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x`, `dx`, `dy`, `grid` and `dgrid` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
    #[doc(alias = "cudnnSpatialTfSamplerBackward")]
    #[inline]
    pub unsafe fn spatial_tf_sampler_backward(
        &self,
        st_desc: &super::SpatialTransformerDescriptor,
        alpha: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        beta: *const c_void,
        dx_desc: &super::TensorDescriptor,
        dx: *mut c_void,
        alpha_dgrid: *const c_void,
        dy_desc: &super::TensorDescriptor,
        dy: *const c_void,
        grid: *const c_void,
        beta_dgrid: *const c_void,
        dgrid: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::spatial_tf_sampler_backward(
                self.raw,
                st_desc.as_raw(),
                alpha,
                x_desc.as_raw(),
                x,
                beta,
                dx_desc.as_raw(),
                dx,
                alpha_dgrid,
                dy_desc.as_raw(),
                dy,
                grid,
                beta_dgrid,
                dgrid,
            )
        }
    }

    /// Queues the bilinear sampling of images at the coordinates of a grid.
    ///
    /// Calls `cudnnSpatialTfSamplerForward`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x`, `grid` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
    #[doc(alias = "cudnnSpatialTfSamplerForward")]
    #[inline]
    pub unsafe fn spatial_tf_sampler_forward(
        &self,
        st_desc: &super::SpatialTransformerDescriptor,
        alpha: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        grid: *const c_void,
        beta: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::spatial_tf_sampler_forward(
                self.raw,
                st_desc.as_raw(),
                alpha,
                x_desc.as_raw(),
                x,
                grid,
                beta,
                y_desc.as_raw(),
                y,
            )
        }
    }

    /// Queues a scaled copy of a filter into another layout, with the padding and folding that a descriptor gives.
    ///
    /// Calls `cudnnTransformFilter`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `src_data` and `dest_data` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - The source and the destination must not overlap.
    #[doc(alias = "cudnnTransformFilter")]
    #[inline]
    pub unsafe fn transform_filter(
        &self,
        trans_desc: &super::TensorTransformDescriptor,
        alpha: *const c_void,
        src_desc: &super::FilterDescriptor,
        src_data: *const c_void,
        beta: *const c_void,
        dest_desc: &super::FilterDescriptor,
        dest_data: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::transform_filter(
                self.raw,
                trans_desc.as_raw(),
                alpha,
                src_desc.as_raw(),
                src_data,
                beta,
                dest_desc.as_raw(),
                dest_data,
            )
        }
    }

    /// Queues a scaled copy between tensors of one shape but different strides: `y = alpha * x + beta * y`.
    ///
    /// Calls `cudnnTransformTensor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - The source and the destination must not overlap.
    #[doc(alias = "cudnnTransformTensor")]
    #[inline]
    pub unsafe fn transform_tensor(
        &self,
        alpha: *const c_void,
        x_desc: &super::TensorDescriptor,
        x: *const c_void,
        beta: *const c_void,
        y_desc: &super::TensorDescriptor,
        y: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::transform_tensor(
                self.raw,
                alpha,
                x_desc.as_raw(),
                x,
                beta,
                y_desc.as_raw(),
                y,
            )
        }
    }

    /// Queues a scaled copy of a tensor into another layout, with the padding and folding that a descriptor gives.
    ///
    /// Calls `cudnnTransformTensorEx`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each of `src_data` and `dest_data` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The descriptors must be true of the memory, and the handle's device current.
    /// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
    /// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
    /// - The source and the destination must not overlap.
    #[doc(alias = "cudnnTransformTensorEx")]
    #[inline]
    pub unsafe fn transform_tensor_ex(
        &self,
        trans_desc: &super::TensorTransformDescriptor,
        alpha: *const c_void,
        src_desc: &super::TensorDescriptor,
        src_data: *const c_void,
        beta: *const c_void,
        dest_desc: &super::TensorDescriptor,
        dest_data: *mut c_void,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::transform_tensor_ex(
                self.raw,
                trans_desc.as_raw(),
                alpha,
                src_desc.as_raw(),
                src_data,
                beta,
                dest_desc.as_raw(),
                dest_data,
            )
        }
    }

    /// Chooses the stream on which a handle queues its work from now on. At first that is the default stream.
    ///
    /// Calls `cudnnSetStream`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `stream_id` must be a live handle, or a special value that the reference allows.
    /// - The stream must outlive its use by this handle.
    /// - No other thread may use the handle during the call. The stream must be of the handle's device, and stay alive until the handle is freed or given another.
    #[doc(alias = "cudnnSetStream")]
    #[inline]
    pub unsafe fn set_stream(
        &mut self,
        stream_id: sys::cudaStream_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::set_stream(self.raw, stream_id) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnHandle_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroy`.
    /// A primary context that this kept alive then lasts as long as the process.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnHandle_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    /// The result does not know the handle's context. That must outlive it, and be current for each
    /// method and for the drop.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnHandle_t) -> Self {
        Self::wrap(raw, call::Context::NONE)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnHandle_t, context: call::Context) -> Self {
        Self {
            raw,
            context,
            marker: PhantomData,
        }
    }
}

impl Drop for Handle {
    #[inline]
    fn drop(&mut self) {
        let _entered = self.context.enter();
        let _ = unsafe { crate::destroy(self.raw) };
    }
}
