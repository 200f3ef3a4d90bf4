// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=39b7c4770bf7555f628b1ea82230801483e50f158546801c22b32f8578075c2d
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter d".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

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

/// Frees a library handle, and waits for all work on the device to finish.
///
/// Calls `cudnnDestroy`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the handle, and it must not be used or freed again. Nor may a descriptor that names it be used.
///
/// Without `unsafe`: dropping an `owned::Handle`.
#[doc(alias("cudnnDestroy"))]
#[inline]
pub unsafe fn destroy(handle: sys::cudnnHandle_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroy)?;
    let _turn = call::device_wait();
    check("cudnnDestroy", unsafe { sys::cudnnDestroy(handle) })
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

/// Frees the descriptor of a multi-head attention layer.
///
/// Calls `cudnnDestroyAttnDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `attn_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::AttnDescriptor`.
#[doc(alias("cudnnDestroyAttnDescriptor"))]
#[inline]
pub unsafe fn destroy_attn_descriptor(
    attn_desc: sys::cudnnAttnDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyAttnDescriptor)?;
    check(
        "cudnnDestroyAttnDescriptor",
        unsafe { sys::cudnnDestroyAttnDescriptor(attn_desc) },
    )
}

/// Frees the descriptor of a CTC (connectionist temporal classification) loss.
///
/// Calls `cudnnDestroyCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::CtcLossDescriptor`.
#[doc(alias("cudnnDestroyCTCLossDescriptor"))]
#[inline]
pub unsafe fn destroy_ctc_loss_descriptor(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyCTCLossDescriptor)?;
    check(
        "cudnnDestroyCTCLossDescriptor",
        unsafe { sys::cudnnDestroyCTCLossDescriptor(ctc_loss_desc) },
    )
}

/// Frees the descriptor of a convolution.
///
/// Calls `cudnnDestroyConvolutionDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::ConvolutionDescriptor`.
#[doc(alias("cudnnDestroyConvolutionDescriptor"))]
#[inline]
pub unsafe fn destroy_convolution_descriptor(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyConvolutionDescriptor)?;
    check(
        "cudnnDestroyConvolutionDescriptor",
        unsafe { sys::cudnnDestroyConvolutionDescriptor(conv_desc) },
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

/// Frees the descriptor of a convolution's filter.
///
/// Calls `cudnnDestroyFilterDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `filter_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::FilterDescriptor`.
#[doc(alias("cudnnDestroyFilterDescriptor"))]
#[inline]
pub unsafe fn destroy_filter_descriptor(
    filter_desc: sys::cudnnFilterDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyFilterDescriptor)?;
    check(
        "cudnnDestroyFilterDescriptor",
        unsafe { sys::cudnnDestroyFilterDescriptor(filter_desc) },
    )
}

/// Frees the pack of descriptors and settings from which a fused operation is planned.
///
/// Calls `cudnnDestroyFusedOpsConstParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `const_pack` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::FusedOpsConstParamPack`.
#[doc(alias("cudnnDestroyFusedOpsConstParamPack"))]
#[inline]
pub unsafe fn destroy_fused_ops_const_param_pack(
    const_pack: sys::cudnnFusedOpsConstParamPack_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyFusedOpsConstParamPack)?;
    check(
        "cudnnDestroyFusedOpsConstParamPack",
        unsafe { sys::cudnnDestroyFusedOpsConstParamPack(const_pack) },
    )
}

/// Frees the plan of a fused operation.
///
/// Calls `cudnnDestroyFusedOpsPlan`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::FusedOpsPlan`.
#[doc(alias("cudnnDestroyFusedOpsPlan"))]
#[inline]
pub unsafe fn destroy_fused_ops_plan(
    plan: sys::cudnnFusedOpsPlan_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyFusedOpsPlan)?;
    check("cudnnDestroyFusedOpsPlan", unsafe { sys::cudnnDestroyFusedOpsPlan(plan) })
}

/// Frees the pack of addresses and scalars with which a fused operation is run.
///
/// Calls `cudnnDestroyFusedOpsVariantParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `var_pack` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::FusedOpsVariantParamPack`.
#[doc(alias("cudnnDestroyFusedOpsVariantParamPack"))]
#[inline]
pub unsafe fn destroy_fused_ops_variant_param_pack(
    var_pack: sys::cudnnFusedOpsVariantParamPack_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnDestroyFusedOpsVariantParamPack,
    )?;
    check(
        "cudnnDestroyFusedOpsVariantParamPack",
        unsafe { sys::cudnnDestroyFusedOpsVariantParamPack(var_pack) },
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

/// Frees the descriptor of an element-by-element operation on tensors.
///
/// Calls `cudnnDestroyOpTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `op_tensor_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::OpTensorDescriptor`.
#[doc(alias("cudnnDestroyOpTensorDescriptor"))]
#[inline]
pub unsafe fn destroy_op_tensor_descriptor(
    op_tensor_desc: sys::cudnnOpTensorDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyOpTensorDescriptor)?;
    check(
        "cudnnDestroyOpTensorDescriptor",
        unsafe { sys::cudnnDestroyOpTensorDescriptor(op_tensor_desc) },
    )
}

/// Frees the descriptor of a pooling layer.
///
/// Calls `cudnnDestroyPoolingDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `pooling_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::PoolingDescriptor`.
#[doc(alias("cudnnDestroyPoolingDescriptor"))]
#[inline]
pub unsafe fn destroy_pooling_descriptor(
    pooling_desc: sys::cudnnPoolingDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyPoolingDescriptor)?;
    check(
        "cudnnDestroyPoolingDescriptor",
        unsafe { sys::cudnnDestroyPoolingDescriptor(pooling_desc) },
    )
}

/// Frees the descriptor of a batch of sequences for a recurrent network.
///
/// Calls `cudnnDestroyRNNDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `rnn_data_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::RnnDataDescriptor`.
#[doc(alias("cudnnDestroyRNNDataDescriptor"))]
#[inline]
pub unsafe fn destroy_rnn_data_descriptor(
    rnn_data_desc: sys::cudnnRNNDataDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyRNNDataDescriptor)?;
    check(
        "cudnnDestroyRNNDataDescriptor",
        unsafe { sys::cudnnDestroyRNNDataDescriptor(rnn_data_desc) },
    )
}

/// Frees the descriptor of a recurrent network.
///
/// Calls `cudnnDestroyRNNDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `rnn_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::RnnDescriptor`.
#[doc(alias("cudnnDestroyRNNDescriptor"))]
#[inline]
pub unsafe fn destroy_rnn_descriptor(
    rnn_desc: sys::cudnnRNNDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyRNNDescriptor)?;
    check(
        "cudnnDestroyRNNDescriptor",
        unsafe { sys::cudnnDestroyRNNDescriptor(rnn_desc) },
    )
}

/// Frees the descriptor of a reduction of a tensor.
///
/// Calls `cudnnDestroyReduceTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `reduce_tensor_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::ReduceTensorDescriptor`.
#[doc(alias("cudnnDestroyReduceTensorDescriptor"))]
#[inline]
pub unsafe fn destroy_reduce_tensor_descriptor(
    reduce_tensor_desc: sys::cudnnReduceTensorDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyReduceTensorDescriptor)?;
    check(
        "cudnnDestroyReduceTensorDescriptor",
        unsafe { sys::cudnnDestroyReduceTensorDescriptor(reduce_tensor_desc) },
    )
}

/// Frees the descriptor of a batch of sequences for multi-head attention.
///
/// Calls `cudnnDestroySeqDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `seq_data_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::SeqDataDescriptor`.
#[doc(alias("cudnnDestroySeqDataDescriptor"))]
#[inline]
pub unsafe fn destroy_seq_data_descriptor(
    seq_data_desc: sys::cudnnSeqDataDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroySeqDataDescriptor)?;
    check(
        "cudnnDestroySeqDataDescriptor",
        unsafe { sys::cudnnDestroySeqDataDescriptor(seq_data_desc) },
    )
}

/// Frees the descriptor of a spatial transformer.
///
/// Calls `cudnnDestroySpatialTransformerDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `st_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::SpatialTransformerDescriptor`.
#[doc(alias("cudnnDestroySpatialTransformerDescriptor"))]
#[inline]
pub unsafe fn destroy_spatial_transformer_descriptor(
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnDestroySpatialTransformerDescriptor,
    )?;
    check(
        "cudnnDestroySpatialTransformerDescriptor",
        unsafe { sys::cudnnDestroySpatialTransformerDescriptor(st_desc) },
    )
}

/// Frees the descriptor of a tensor's type, shape and strides.
///
/// Calls `cudnnDestroyTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `tensor_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::TensorDescriptor`.
#[doc(alias("cudnnDestroyTensorDescriptor"))]
#[inline]
pub unsafe fn destroy_tensor_descriptor(
    tensor_desc: sys::cudnnTensorDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyTensorDescriptor)?;
    check(
        "cudnnDestroyTensorDescriptor",
        unsafe { sys::cudnnDestroyTensorDescriptor(tensor_desc) },
    )
}

/// Frees the descriptor of a change of a tensor's layout.
///
/// Calls `cudnnDestroyTensorTransformDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `transform_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::TensorTransformDescriptor`.
#[doc(alias("cudnnDestroyTensorTransformDescriptor"))]
#[inline]
pub unsafe fn destroy_tensor_transform_descriptor(
    transform_desc: sys::cudnnTensorTransformDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnDestroyTensorTransformDescriptor,
    )?;
    check(
        "cudnnDestroyTensorTransformDescriptor",
        unsafe { sys::cudnnDestroyTensorTransformDescriptor(transform_desc) },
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
