// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a20cf0657620b627898994d624c30a2b50bf7a1df957e13fbde9fafdf56e35c7
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter d".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudnnDeriveBNTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `derived_bn_desc` must be a live handle, or a special value that the reference allows.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDeriveBNTensorDescriptor"))]
#[inline]
pub unsafe fn derive_bn_tensor_descriptor(
    derived_bn_desc: sys::cudnnTensorDescriptor_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    mode: sys::cudnnBatchNormMode_t,
) -> Result<(), Error> {
    check(
        "cudnnDeriveBNTensorDescriptor",
        unsafe { sys::cudnnDeriveBNTensorDescriptor(derived_bn_desc, x_desc, mode) },
    )
}

/// Calls `cudnnDeriveNormTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `derived_norm_scale_bias_desc` must be a live handle, or a special value that the reference allows.
/// - `derived_norm_mean_var_desc` must be a live handle, or a special value that the reference allows.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDeriveNormTensorDescriptor"))]
#[inline]
pub unsafe fn derive_norm_tensor_descriptor(
    derived_norm_scale_bias_desc: sys::cudnnTensorDescriptor_t,
    derived_norm_mean_var_desc: sys::cudnnTensorDescriptor_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    mode: sys::cudnnNormMode_t,
    group_cnt: c_int,
) -> Result<(), Error> {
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

/// Calls `cudnnDestroy`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroy"))]
#[inline]
pub unsafe fn destroy(handle: sys::cudnnHandle_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cudnnDestroy", unsafe { sys::cudnnDestroy(handle) })
}

/// Calls `cudnnDestroyActivationDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyActivationDescriptor"))]
#[inline]
pub unsafe fn destroy_activation_descriptor(
    activation_desc: sys::cudnnActivationDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyActivationDescriptor",
        unsafe { sys::cudnnDestroyActivationDescriptor(activation_desc) },
    )
}

/// Calls `cudnnDestroyAttnDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `attn_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyAttnDescriptor"))]
#[inline]
pub unsafe fn destroy_attn_descriptor(
    attn_desc: sys::cudnnAttnDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyAttnDescriptor",
        unsafe { sys::cudnnDestroyAttnDescriptor(attn_desc) },
    )
}

/// Calls `cudnnDestroyCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyCTCLossDescriptor"))]
#[inline]
pub unsafe fn destroy_ctc_loss_descriptor(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyCTCLossDescriptor",
        unsafe { sys::cudnnDestroyCTCLossDescriptor(ctc_loss_desc) },
    )
}

/// Calls `cudnnDestroyConvolutionDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyConvolutionDescriptor"))]
#[inline]
pub unsafe fn destroy_convolution_descriptor(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyConvolutionDescriptor",
        unsafe { sys::cudnnDestroyConvolutionDescriptor(conv_desc) },
    )
}

/// Calls `cudnnDestroyDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `dropout_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyDropoutDescriptor"))]
#[inline]
pub unsafe fn destroy_dropout_descriptor(
    dropout_desc: sys::cudnnDropoutDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyDropoutDescriptor",
        unsafe { sys::cudnnDestroyDropoutDescriptor(dropout_desc) },
    )
}

/// Calls `cudnnDestroyFilterDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `filter_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyFilterDescriptor"))]
#[inline]
pub unsafe fn destroy_filter_descriptor(
    filter_desc: sys::cudnnFilterDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyFilterDescriptor",
        unsafe { sys::cudnnDestroyFilterDescriptor(filter_desc) },
    )
}

/// Calls `cudnnDestroyFusedOpsConstParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `const_pack` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyFusedOpsConstParamPack"))]
#[inline]
pub unsafe fn destroy_fused_ops_const_param_pack(
    const_pack: sys::cudnnFusedOpsConstParamPack_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyFusedOpsConstParamPack",
        unsafe { sys::cudnnDestroyFusedOpsConstParamPack(const_pack) },
    )
}

/// Calls `cudnnDestroyFusedOpsPlan`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyFusedOpsPlan"))]
#[inline]
pub unsafe fn destroy_fused_ops_plan(
    plan: sys::cudnnFusedOpsPlan_t,
) -> Result<(), Error> {
    check("cudnnDestroyFusedOpsPlan", unsafe { sys::cudnnDestroyFusedOpsPlan(plan) })
}

/// Calls `cudnnDestroyFusedOpsVariantParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `var_pack` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyFusedOpsVariantParamPack"))]
#[inline]
pub unsafe fn destroy_fused_ops_variant_param_pack(
    var_pack: sys::cudnnFusedOpsVariantParamPack_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyFusedOpsVariantParamPack",
        unsafe { sys::cudnnDestroyFusedOpsVariantParamPack(var_pack) },
    )
}

/// Calls `cudnnDestroyLRNDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `lrn_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyLRNDescriptor"))]
#[inline]
pub unsafe fn destroy_lrn_descriptor(
    lrn_desc: sys::cudnnLRNDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyLRNDescriptor",
        unsafe { sys::cudnnDestroyLRNDescriptor(lrn_desc) },
    )
}

/// Calls `cudnnDestroyOpTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `op_tensor_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyOpTensorDescriptor"))]
#[inline]
pub unsafe fn destroy_op_tensor_descriptor(
    op_tensor_desc: sys::cudnnOpTensorDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyOpTensorDescriptor",
        unsafe { sys::cudnnDestroyOpTensorDescriptor(op_tensor_desc) },
    )
}

/// Calls `cudnnDestroyPoolingDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `pooling_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyPoolingDescriptor"))]
#[inline]
pub unsafe fn destroy_pooling_descriptor(
    pooling_desc: sys::cudnnPoolingDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyPoolingDescriptor",
        unsafe { sys::cudnnDestroyPoolingDescriptor(pooling_desc) },
    )
}

/// Calls `cudnnDestroyRNNDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `rnn_data_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyRNNDataDescriptor"))]
#[inline]
pub unsafe fn destroy_rnn_data_descriptor(
    rnn_data_desc: sys::cudnnRNNDataDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyRNNDataDescriptor",
        unsafe { sys::cudnnDestroyRNNDataDescriptor(rnn_data_desc) },
    )
}

/// Calls `cudnnDestroyRNNDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `rnn_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyRNNDescriptor"))]
#[inline]
pub unsafe fn destroy_rnn_descriptor(
    rnn_desc: sys::cudnnRNNDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyRNNDescriptor",
        unsafe { sys::cudnnDestroyRNNDescriptor(rnn_desc) },
    )
}

/// Calls `cudnnDestroyReduceTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `reduce_tensor_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyReduceTensorDescriptor"))]
#[inline]
pub unsafe fn destroy_reduce_tensor_descriptor(
    reduce_tensor_desc: sys::cudnnReduceTensorDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyReduceTensorDescriptor",
        unsafe { sys::cudnnDestroyReduceTensorDescriptor(reduce_tensor_desc) },
    )
}

/// Calls `cudnnDestroySeqDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `seq_data_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroySeqDataDescriptor"))]
#[inline]
pub unsafe fn destroy_seq_data_descriptor(
    seq_data_desc: sys::cudnnSeqDataDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroySeqDataDescriptor",
        unsafe { sys::cudnnDestroySeqDataDescriptor(seq_data_desc) },
    )
}

/// Calls `cudnnDestroySpatialTransformerDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `st_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroySpatialTransformerDescriptor"))]
#[inline]
pub unsafe fn destroy_spatial_transformer_descriptor(
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroySpatialTransformerDescriptor",
        unsafe { sys::cudnnDestroySpatialTransformerDescriptor(st_desc) },
    )
}

/// Calls `cudnnDestroyTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `tensor_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyTensorDescriptor"))]
#[inline]
pub unsafe fn destroy_tensor_descriptor(
    tensor_desc: sys::cudnnTensorDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyTensorDescriptor",
        unsafe { sys::cudnnDestroyTensorDescriptor(tensor_desc) },
    )
}

/// Calls `cudnnDestroyTensorTransformDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `transform_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDestroyTensorTransformDescriptor"))]
#[inline]
pub unsafe fn destroy_tensor_transform_descriptor(
    transform_desc: sys::cudnnTensorTransformDescriptor_t,
) -> Result<(), Error> {
    check(
        "cudnnDestroyTensorTransformDescriptor",
        unsafe { sys::cudnnDestroyTensorTransformDescriptor(transform_desc) },
    )
}

/// Calls `cudnnDivisiveNormalizationBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `norm_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `means` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dy` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `temp` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `temp2` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dx_dmeans_desc` must be a live handle, or a special value that the reference allows.
/// - `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_means` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnDivisiveNormalizationForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `norm_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x_desc` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `means` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `temp` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `temp2` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnDropoutBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `dropout_desc` must be a live handle, or a special value that the reference allows.
/// - `dydesc` must be a live handle, or a special value that the reference allows.
/// - `dy` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dxdesc` must be a live handle, or a special value that the reference allows.
/// - `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnDropoutForward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `dropout_desc` must be a live handle, or a special value that the reference allows.
/// - `xdesc` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ydesc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnDropoutGetReserveSpaceSize`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `xdesc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDropoutGetReserveSpaceSize"))]
#[inline]
pub unsafe fn dropout_get_reserve_space_size(
    xdesc: sys::cudnnTensorDescriptor_t,
) -> Result<usize, Error> {
    let mut size_in_bytes = 0;
    check_for(
        "cudnnDropoutGetReserveSpaceSize",
        unsafe { sys::cudnnDropoutGetReserveSpaceSize(xdesc, &raw mut size_in_bytes) },
        size_in_bytes,
    )
}

/// Calls `cudnnDropoutGetStatesSize`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnDropoutGetStatesSize"))]
#[inline]
pub unsafe fn dropout_get_states_size(
    handle: sys::cudnnHandle_t,
) -> Result<usize, Error> {
    let mut size_in_bytes = 0;
    check_for(
        "cudnnDropoutGetStatesSize",
        unsafe { sys::cudnnDropoutGetStatesSize(handle, &raw mut size_in_bytes) },
        size_in_bytes,
    )
}
