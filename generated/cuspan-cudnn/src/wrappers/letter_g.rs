// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3cca36cdea1c9e5f708e86074af17b553bcac2a537c877df06e803135bdf0685
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter g".

use core::ffi::{c_int, c_uint, c_ulonglong, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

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

/// Returns all the settings with which a multi-head attention layer was described.
///
/// Calls `cudnnGetAttnDescriptor`, and returns `attnMode`, `nHeads`, `smScaler`, `dataType`, `computePrec`, `mathType`, `attnDropoutDesc`, `postDropoutDesc`, `qSize`, `kSize`, `vSize`, `qProjSize`, `kProjSize`, `vProjSize`, `oProjSize`, `qoMaxSeqLength`, `kvMaxSeqLength`, `maxBatchSize` and `maxBeamSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `attn_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::AttnDescriptor::get`.
#[doc(alias("cudnnGetAttnDescriptor"))]
#[inline]
pub unsafe fn get_attn_descriptor(
    attn_desc: sys::cudnnAttnDescriptor_t,
) -> Result<
    (
        c_uint,
        c_int,
        f64,
        sys::cudnnDataType_t,
        sys::cudnnDataType_t,
        sys::cudnnMathType_t,
        sys::cudnnDropoutDescriptor_t,
        sys::cudnnDropoutDescriptor_t,
        c_int,
        c_int,
        c_int,
        c_int,
        c_int,
        c_int,
        c_int,
        c_int,
        c_int,
        c_int,
        c_int,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetAttnDescriptor)?;
    let mut attn_mode = 0;
    let mut n_heads = 0;
    let mut sm_scaler = 0.0;
    let mut data_type = sys::cudnnDataType_t::default();
    let mut compute_prec = sys::cudnnDataType_t::default();
    let mut math_type = sys::cudnnMathType_t::default();
    let mut attn_dropout_desc = sys::cudnnDropoutDescriptor_t::default();
    let mut post_dropout_desc = sys::cudnnDropoutDescriptor_t::default();
    let mut q_size = 0;
    let mut k_size = 0;
    let mut v_size = 0;
    let mut q_proj_size = 0;
    let mut k_proj_size = 0;
    let mut v_proj_size = 0;
    let mut o_proj_size = 0;
    let mut qo_max_seq_length = 0;
    let mut kv_max_seq_length = 0;
    let mut max_batch_size = 0;
    let mut max_beam_size = 0;
    check_for(
        "cudnnGetAttnDescriptor",
        unsafe {
            sys::cudnnGetAttnDescriptor(
                attn_desc,
                &raw mut attn_mode,
                &raw mut n_heads,
                &raw mut sm_scaler,
                &raw mut data_type,
                &raw mut compute_prec,
                &raw mut math_type,
                &raw mut attn_dropout_desc,
                &raw mut post_dropout_desc,
                &raw mut q_size,
                &raw mut k_size,
                &raw mut v_size,
                &raw mut q_proj_size,
                &raw mut k_proj_size,
                &raw mut v_proj_size,
                &raw mut o_proj_size,
                &raw mut qo_max_seq_length,
                &raw mut kv_max_seq_length,
                &raw mut max_batch_size,
                &raw mut max_beam_size,
            )
        },
        (
            attn_mode,
            n_heads,
            sm_scaler,
            data_type,
            compute_prec,
            math_type,
            attn_dropout_desc,
            post_dropout_desc,
            q_size,
            k_size,
            v_size,
            q_proj_size,
            k_proj_size,
            v_proj_size,
            o_proj_size,
            qo_max_seq_length,
            kv_max_seq_length,
            max_batch_size,
            max_beam_size,
        ),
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

/// Returns the type in which a CTC loss is computed.
///
/// Calls `cudnnGetCTCLossDescriptor`, and returns `compType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `get_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::get`.
#[deprecated(note = "use `get_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnGetCTCLossDescriptor"))]
#[inline]
pub unsafe fn get_ctc_loss_descriptor(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<sys::cudnnDataType_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossDescriptor)?;
    let mut comp_type = sys::cudnnDataType_t::default();
    check_for(
        "cudnnGetCTCLossDescriptor",
        unsafe { sys::cudnnGetCTCLossDescriptor(ctc_loss_desc, &raw mut comp_type) },
        comp_type,
    )
}

/// Returns a CTC loss's compute type, whether it applies a softmax, and how its gradients treat NaN.
///
/// Calls `cudnnGetCTCLossDescriptorEx`, and returns `compType`, `normMode` and `gradMode`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `get_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::get_ex`.
#[deprecated(note = "use `get_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnGetCTCLossDescriptorEx"))]
#[inline]
pub unsafe fn get_ctc_loss_descriptor_ex(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<
    (
        sys::cudnnDataType_t,
        sys::cudnnLossNormalizationMode_t,
        sys::cudnnNanPropagation_t,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossDescriptorEx)?;
    let mut comp_type = sys::cudnnDataType_t::default();
    let mut norm_mode = sys::cudnnLossNormalizationMode_t::default();
    let mut grad_mode = sys::cudnnNanPropagation_t::default();
    check_for(
        "cudnnGetCTCLossDescriptorEx",
        unsafe {
            sys::cudnnGetCTCLossDescriptorEx(
                ctc_loss_desc,
                &raw mut comp_type,
                &raw mut norm_mode,
                &raw mut grad_mode,
            )
        },
        (comp_type, norm_mode, grad_mode),
    )
}

/// Returns a CTC loss's compute type, whether it applies a softmax, how its gradients treat NaN, and its longest label.
///
/// Calls `cudnnGetCTCLossDescriptor_v8`, and returns `compType`, `normMode`, `gradMode` and `maxLabelLength`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `get_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::get_v8`.
#[deprecated(note = "use `get_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnGetCTCLossDescriptor_v8"))]
#[inline]
pub unsafe fn get_ctc_loss_descriptor_v8(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<
    (
        sys::cudnnDataType_t,
        sys::cudnnLossNormalizationMode_t,
        sys::cudnnNanPropagation_t,
        c_int,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossDescriptor_v8)?;
    let mut comp_type = sys::cudnnDataType_t::default();
    let mut norm_mode = sys::cudnnLossNormalizationMode_t::default();
    let mut grad_mode = sys::cudnnNanPropagation_t::default();
    let mut max_label_length = 0;
    check_for(
        "cudnnGetCTCLossDescriptor_v8",
        unsafe {
            sys::cudnnGetCTCLossDescriptor_v8(
                ctc_loss_desc,
                &raw mut comp_type,
                &raw mut norm_mode,
                &raw mut grad_mode,
                &raw mut max_label_length,
            )
        },
        (comp_type, norm_mode, grad_mode, max_label_length),
    )
}

/// Returns a CTC loss's compute type, whether it applies a softmax, how it treats samples too short for their labels, and its longest label.
///
/// Calls `cudnnGetCTCLossDescriptor_v9`, and returns `compType`, `normMode`, `ctcGradMode` and `maxLabelLength`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::get_v9`.
#[doc(alias("cudnnGetCTCLossDescriptor_v9"))]
#[inline]
pub unsafe fn get_ctc_loss_descriptor_v9(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<
    (
        sys::cudnnDataType_t,
        sys::cudnnLossNormalizationMode_t,
        sys::cudnnCTCGradMode_t,
        c_int,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossDescriptor_v9)?;
    let mut comp_type = sys::cudnnDataType_t::default();
    let mut norm_mode = sys::cudnnLossNormalizationMode_t::default();
    let mut ctc_grad_mode = sys::cudnnCTCGradMode_t::default();
    let mut max_label_length = 0;
    check_for(
        "cudnnGetCTCLossDescriptor_v9",
        unsafe {
            sys::cudnnGetCTCLossDescriptor_v9(
                ctc_loss_desc,
                &raw mut comp_type,
                &raw mut norm_mode,
                &raw mut ctc_grad_mode,
                &raw mut max_label_length,
            )
        },
        (comp_type, norm_mode, ctc_grad_mode, max_label_length),
    )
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
/// - Each of `handle`, `probs_desc`, `gradients_desc` and `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `labels`, `label_lengths` and `input_lengths` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Both arrays of lengths must have an entry for each sequence, and the labels as many as their lengths add up to. Each label must be at least 1, and less than the size of the alphabet.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetCTCLossWorkspaceSize"))]
#[inline]
pub unsafe fn get_ctc_loss_workspace_size(
    handle: sys::cudnnHandle_t,
    probs_desc: sys::cudnnTensorDescriptor_t,
    gradients_desc: sys::cudnnTensorDescriptor_t,
    labels: *const c_int,
    label_lengths: *const c_int,
    input_lengths: *const c_int,
    algo: sys::cudnnCTCLossAlgo_t,
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossWorkspaceSize)?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetCTCLossWorkspaceSize",
        unsafe {
            sys::cudnnGetCTCLossWorkspaceSize(
                handle,
                probs_desc,
                gradients_desc,
                labels,
                label_lengths,
                input_lengths,
                algo,
                ctc_loss_desc,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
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
/// - Each of `handle`, `ctc_loss_desc`, `probs_desc` and `gradients_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetCTCLossWorkspaceSize_v8"))]
#[inline]
pub unsafe fn get_ctc_loss_workspace_size_v8(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnCTCLossAlgo_t,
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    probs_desc: sys::cudnnTensorDescriptor_t,
    gradients_desc: sys::cudnnTensorDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossWorkspaceSize_v8)?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetCTCLossWorkspaceSize_v8",
        unsafe {
            sys::cudnnGetCTCLossWorkspaceSize_v8(
                handle,
                algo,
                ctc_loss_desc,
                probs_desc,
                gradients_desc,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
}

/// Returns the severities, user pointer and function with which cuDNN now logs.
///
/// Calls `cudnnGetCallback`, and returns `mask`, `udata` and `fptr`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetCallback"))]
#[inline]
pub fn get_callback() -> Result<(c_uint, *mut c_void, sys::cudnnCallback_t), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCallback)?;
    let mut mask = 0;
    let mut udata = ptr::null_mut();
    let mut fptr = None;
    check_for(
        "cudnnGetCallback",
        unsafe { sys::cudnnGetCallback(&raw mut mask, &raw mut udata, &raw mut fptr) },
        (mask, udata, fptr),
    )
}

/// Returns the padding, strides, dilation, mode and compute type of a convolution over height and width.
///
/// Calls `cudnnGetConvolution2dDescriptor`, and returns `pad_h`, `pad_w`, `u`, `v`, `dilation_h`, `dilation_w`, `mode` and `computeType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::ConvolutionDescriptor::get_2d`.
#[doc(alias("cudnnGetConvolution2dDescriptor"))]
#[inline]
pub unsafe fn get_convolution_2d_descriptor(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
) -> Result<
    (
        c_int,
        c_int,
        c_int,
        c_int,
        c_int,
        c_int,
        sys::cudnnConvolutionMode_t,
        sys::cudnnDataType_t,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetConvolution2dDescriptor)?;
    let mut pad_h = 0;
    let mut pad_w = 0;
    let mut u = 0;
    let mut v = 0;
    let mut dilation_h = 0;
    let mut dilation_w = 0;
    let mut mode = sys::cudnnConvolutionMode_t::default();
    let mut compute_type = sys::cudnnDataType_t::default();
    check_for(
        "cudnnGetConvolution2dDescriptor",
        unsafe {
            sys::cudnnGetConvolution2dDescriptor(
                conv_desc,
                &raw mut pad_h,
                &raw mut pad_w,
                &raw mut u,
                &raw mut v,
                &raw mut dilation_h,
                &raw mut dilation_w,
                &raw mut mode,
                &raw mut compute_type,
            )
        },
        (pad_h, pad_w, u, v, dilation_h, dilation_w, mode, compute_type),
    )
}

/// Returns the batch size, channels, height and width that a convolution of this input with this filter produces.
///
/// Calls `cudnnGetConvolution2dForwardOutputDim`, and returns `n`, `c`, `h` and `w`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `conv_desc`, `input_tensor_desc` and `filter_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetConvolution2dForwardOutputDim"))]
#[inline]
pub unsafe fn get_convolution_2d_forward_output_dim(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    input_tensor_desc: sys::cudnnTensorDescriptor_t,
    filter_desc: sys::cudnnFilterDescriptor_t,
) -> Result<(c_int, c_int, c_int, c_int), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetConvolution2dForwardOutputDim,
    )?;
    let mut n = 0;
    let mut c = 0;
    let mut h = 0;
    let mut w = 0;
    check_for(
        "cudnnGetConvolution2dForwardOutputDim",
        unsafe {
            sys::cudnnGetConvolution2dForwardOutputDim(
                conv_desc,
                input_tensor_desc,
                filter_desc,
                &raw mut n,
                &raw mut c,
                &raw mut h,
                &raw mut w,
            )
        },
        (n, c, h, w),
    )
}

/// Returns the most algorithms that a search can report for the gradient of a convolution's input.
///
/// Calls `cudnnGetConvolutionBackwardDataAlgorithmMaxCount`, and returns `count`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::convolution_backward_data_algorithm_max_count`.
#[doc(alias("cudnnGetConvolutionBackwardDataAlgorithmMaxCount"))]
#[inline]
pub unsafe fn get_convolution_backward_data_algorithm_max_count(
    handle: sys::cudnnHandle_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetConvolutionBackwardDataAlgorithmMaxCount,
    )?;
    let mut count = 0;
    check_for(
        "cudnnGetConvolutionBackwardDataAlgorithmMaxCount",
        unsafe {
            sys::cudnnGetConvolutionBackwardDataAlgorithmMaxCount(handle, &raw mut count)
        },
        count,
    )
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
/// - Each of `handle`, `filter_desc`, `diff_desc`, `conv_desc` and `grad_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetConvolutionBackwardDataAlgorithm_v7"))]
#[inline]
pub unsafe fn get_convolution_backward_data_algorithm_v7(
    handle: sys::cudnnHandle_t,
    filter_desc: sys::cudnnFilterDescriptor_t,
    diff_desc: sys::cudnnTensorDescriptor_t,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    grad_desc: sys::cudnnTensorDescriptor_t,
    perf_results: &mut [sys::cudnnConvolutionBwdDataAlgoPerf_t],
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetConvolutionBackwardDataAlgorithm_v7,
    )?;
    let requested_algo_count = call::count(
        "cudnnGetConvolutionBackwardDataAlgorithm_v7",
        "perf_results",
        perf_results.len(),
    )?;
    let mut returned_algo_count = 0;
    let guard = call::Guard::new(
        &crate::symbols::cudnnGetConvolutionBackwardDataAlgorithm_v7,
    );
    let status = unsafe {
        sys::cudnnGetConvolutionBackwardDataAlgorithm_v7(
            handle,
            filter_desc,
            diff_desc,
            conv_desc,
            grad_desc,
            requested_algo_count,
            &raw mut returned_algo_count,
            guard.inout_list(perf_results),
        )
    };
    check_for(
        "cudnnGetConvolutionBackwardDataAlgorithm_v7",
        guard.finish(status),
        returned_algo_count,
    )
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
/// - Each of `handle`, `w_desc`, `dy_desc`, `conv_desc` and `dx_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetConvolutionBackwardDataWorkspaceSize"))]
#[inline]
pub unsafe fn get_convolution_backward_data_workspace_size(
    handle: sys::cudnnHandle_t,
    w_desc: sys::cudnnFilterDescriptor_t,
    dy_desc: sys::cudnnTensorDescriptor_t,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    dx_desc: sys::cudnnTensorDescriptor_t,
    algo: sys::cudnnConvolutionBwdDataAlgo_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetConvolutionBackwardDataWorkspaceSize,
    )?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetConvolutionBackwardDataWorkspaceSize",
        unsafe {
            sys::cudnnGetConvolutionBackwardDataWorkspaceSize(
                handle,
                w_desc,
                dy_desc,
                conv_desc,
                dx_desc,
                algo,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
}

/// Returns the most algorithms that a search can report for the gradient of a convolution's filter.
///
/// Calls `cudnnGetConvolutionBackwardFilterAlgorithmMaxCount`, and returns `count`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::convolution_backward_filter_algorithm_max_count`.
#[doc(alias("cudnnGetConvolutionBackwardFilterAlgorithmMaxCount"))]
#[inline]
pub unsafe fn get_convolution_backward_filter_algorithm_max_count(
    handle: sys::cudnnHandle_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetConvolutionBackwardFilterAlgorithmMaxCount,
    )?;
    let mut count = 0;
    check_for(
        "cudnnGetConvolutionBackwardFilterAlgorithmMaxCount",
        unsafe {
            sys::cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(
                handle,
                &raw mut count,
            )
        },
        count,
    )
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
/// - Each of `handle`, `src_desc`, `diff_desc`, `conv_desc` and `grad_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetConvolutionBackwardFilterAlgorithm_v7"))]
#[inline]
pub unsafe fn get_convolution_backward_filter_algorithm_v7(
    handle: sys::cudnnHandle_t,
    src_desc: sys::cudnnTensorDescriptor_t,
    diff_desc: sys::cudnnTensorDescriptor_t,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    grad_desc: sys::cudnnFilterDescriptor_t,
    perf_results: &mut [sys::cudnnConvolutionBwdFilterAlgoPerf_t],
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetConvolutionBackwardFilterAlgorithm_v7,
    )?;
    let requested_algo_count = call::count(
        "cudnnGetConvolutionBackwardFilterAlgorithm_v7",
        "perf_results",
        perf_results.len(),
    )?;
    let mut returned_algo_count = 0;
    let guard = call::Guard::new(
        &crate::symbols::cudnnGetConvolutionBackwardFilterAlgorithm_v7,
    );
    let status = unsafe {
        sys::cudnnGetConvolutionBackwardFilterAlgorithm_v7(
            handle,
            src_desc,
            diff_desc,
            conv_desc,
            grad_desc,
            requested_algo_count,
            &raw mut returned_algo_count,
            guard.inout_list(perf_results),
        )
    };
    check_for(
        "cudnnGetConvolutionBackwardFilterAlgorithm_v7",
        guard.finish(status),
        returned_algo_count,
    )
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
/// - Each of `handle`, `x_desc`, `dy_desc`, `conv_desc` and `grad_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetConvolutionBackwardFilterWorkspaceSize"))]
#[inline]
pub unsafe fn get_convolution_backward_filter_workspace_size(
    handle: sys::cudnnHandle_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    dy_desc: sys::cudnnTensorDescriptor_t,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    grad_desc: sys::cudnnFilterDescriptor_t,
    algo: sys::cudnnConvolutionBwdFilterAlgo_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetConvolutionBackwardFilterWorkspaceSize,
    )?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetConvolutionBackwardFilterWorkspaceSize",
        unsafe {
            sys::cudnnGetConvolutionBackwardFilterWorkspaceSize(
                handle,
                x_desc,
                dy_desc,
                conv_desc,
                grad_desc,
                algo,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
}

/// Returns the most algorithms that a search can report for a forward convolution.
///
/// Calls `cudnnGetConvolutionForwardAlgorithmMaxCount`, and returns `count`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::convolution_forward_algorithm_max_count`.
#[doc(alias("cudnnGetConvolutionForwardAlgorithmMaxCount"))]
#[inline]
pub unsafe fn get_convolution_forward_algorithm_max_count(
    handle: sys::cudnnHandle_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetConvolutionForwardAlgorithmMaxCount,
    )?;
    let mut count = 0;
    check_for(
        "cudnnGetConvolutionForwardAlgorithmMaxCount",
        unsafe {
            sys::cudnnGetConvolutionForwardAlgorithmMaxCount(handle, &raw mut count)
        },
        count,
    )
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
/// - Each of `handle`, `src_desc`, `filter_desc`, `conv_desc` and `dest_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetConvolutionForwardAlgorithm_v7"))]
#[inline]
pub unsafe fn get_convolution_forward_algorithm_v7(
    handle: sys::cudnnHandle_t,
    src_desc: sys::cudnnTensorDescriptor_t,
    filter_desc: sys::cudnnFilterDescriptor_t,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    dest_desc: sys::cudnnTensorDescriptor_t,
    perf_results: &mut [sys::cudnnConvolutionFwdAlgoPerf_t],
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetConvolutionForwardAlgorithm_v7,
    )?;
    let requested_algo_count = call::count(
        "cudnnGetConvolutionForwardAlgorithm_v7",
        "perf_results",
        perf_results.len(),
    )?;
    let mut returned_algo_count = 0;
    let guard = call::Guard::new(
        &crate::symbols::cudnnGetConvolutionForwardAlgorithm_v7,
    );
    let status = unsafe {
        sys::cudnnGetConvolutionForwardAlgorithm_v7(
            handle,
            src_desc,
            filter_desc,
            conv_desc,
            dest_desc,
            requested_algo_count,
            &raw mut returned_algo_count,
            guard.inout_list(perf_results),
        )
    };
    check_for(
        "cudnnGetConvolutionForwardAlgorithm_v7",
        guard.finish(status),
        returned_algo_count,
    )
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
/// - Each of `handle`, `x_desc`, `w_desc`, `conv_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetConvolutionForwardWorkspaceSize"))]
#[inline]
pub unsafe fn get_convolution_forward_workspace_size(
    handle: sys::cudnnHandle_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    w_desc: sys::cudnnFilterDescriptor_t,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    y_desc: sys::cudnnTensorDescriptor_t,
    algo: sys::cudnnConvolutionFwdAlgo_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetConvolutionForwardWorkspaceSize,
    )?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetConvolutionForwardWorkspaceSize",
        unsafe {
            sys::cudnnGetConvolutionForwardWorkspaceSize(
                handle,
                x_desc,
                w_desc,
                conv_desc,
                y_desc,
                algo,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
}

/// Returns into how many groups a convolution's channels are split.
///
/// Calls `cudnnGetConvolutionGroupCount`, and returns `groupCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::ConvolutionDescriptor::group_count`.
#[doc(alias("cudnnGetConvolutionGroupCount"))]
#[inline]
pub unsafe fn get_convolution_group_count(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetConvolutionGroupCount)?;
    let mut group_count = 0;
    check_for(
        "cudnnGetConvolutionGroupCount",
        unsafe { sys::cudnnGetConvolutionGroupCount(conv_desc, &raw mut group_count) },
        group_count,
    )
}

/// Returns whether a convolution may use tensor cores, and whether it may lower precision to do so.
///
/// Calls `cudnnGetConvolutionMathType`, and returns `mathType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::ConvolutionDescriptor::math_type`.
#[doc(alias("cudnnGetConvolutionMathType"))]
#[inline]
pub unsafe fn get_convolution_math_type(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
) -> Result<sys::cudnnMathType_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetConvolutionMathType)?;
    let mut math_type = sys::cudnnMathType_t::default();
    check_for(
        "cudnnGetConvolutionMathType",
        unsafe { sys::cudnnGetConvolutionMathType(conv_desc, &raw mut math_type) },
        math_type,
    )
}

/// Reads a convolution's padding, strides and dilation, and returns its number of spatial dimensions, mode and compute type.
///
/// Calls `cudnnGetConvolutionNdDescriptor`, and returns `arrayLength`, `mode` and `computeType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::ConvolutionDescriptor::get_nd`.
#[doc(alias("cudnnGetConvolutionNdDescriptor"))]
#[inline]
pub unsafe fn get_convolution_nd_descriptor(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    pad_a: &mut [c_int],
    stride_a: &mut [c_int],
    dilation_a: &mut [c_int],
) -> Result<(c_int, sys::cudnnConvolutionMode_t, sys::cudnnDataType_t), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetConvolutionNdDescriptor)?;
    call::same_len(
        "cudnnGetConvolutionNdDescriptor",
        "stride_a",
        pad_a.len(),
        stride_a.len(),
    )?;
    call::same_len(
        "cudnnGetConvolutionNdDescriptor",
        "dilation_a",
        pad_a.len(),
        dilation_a.len(),
    )?;
    let array_length_requested = call::count(
        "cudnnGetConvolutionNdDescriptor",
        "pad_a",
        pad_a.len(),
    )?;
    let mut array_length = 0;
    let mut mode = sys::cudnnConvolutionMode_t::default();
    let mut compute_type = sys::cudnnDataType_t::default();
    check_for(
        "cudnnGetConvolutionNdDescriptor",
        unsafe {
            sys::cudnnGetConvolutionNdDescriptor(
                conv_desc,
                array_length_requested,
                &raw mut array_length,
                call::slice_ptr_mut(pad_a),
                call::slice_ptr_mut(stride_a),
                call::slice_ptr_mut(dilation_a),
                &raw mut mode,
                &raw mut compute_type,
            )
        },
        (array_length, mode, compute_type),
    )
}

/// Returns the size of each dimension that a convolution of this input with this filter produces.
///
/// Calls `cudnnGetConvolutionNdForwardOutputDim`, and returns `tensorOuputDimA`.
///
/// It refuses a `nb_dims` above 8, with which the library could end the process.
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `conv_desc`, `input_tensor_desc` and `filter_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetConvolutionNdForwardOutputDim"))]
#[inline]
pub unsafe fn get_convolution_nd_forward_output_dim(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    input_tensor_desc: sys::cudnnTensorDescriptor_t,
    filter_desc: sys::cudnnFilterDescriptor_t,
    nb_dims: c_int,
) -> Result<[c_int; 8], Error> {
    call::at_most("cudnnGetConvolutionNdForwardOutputDim", "nb_dims", nb_dims, 8)?;
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetConvolutionNdForwardOutputDim,
    )?;
    let mut tensor_output_dim_a = [0; 8];
    let guard = call::Guard::new(&crate::symbols::cudnnGetConvolutionNdForwardOutputDim);
    let status = unsafe {
        sys::cudnnGetConvolutionNdForwardOutputDim(
            conv_desc,
            input_tensor_desc,
            filter_desc,
            nb_dims,
            guard.output_list(&mut tensor_output_dim_a),
        )
    };
    check_for(
        "cudnnGetConvolutionNdForwardOutputDim",
        guard.finish(status),
        tensor_output_dim_a,
    )
}

/// Returns whether a convolution reorders its filter and bias on each call.
///
/// Calls `cudnnGetConvolutionReorderType`, and returns `reorderType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::ConvolutionDescriptor::reorder_type`.
#[doc(alias("cudnnGetConvolutionReorderType"))]
#[inline]
pub unsafe fn get_convolution_reorder_type(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
) -> Result<sys::cudnnReorderType_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetConvolutionReorderType)?;
    let mut reorder_type = sys::cudnnReorderType_t::default();
    check_for(
        "cudnnGetConvolutionReorderType",
        unsafe { sys::cudnnGetConvolutionReorderType(conv_desc, &raw mut reorder_type) },
        reorder_type,
    )
}

/// Returns the CUDA runtime version with which cuDNN was built, as `major * 1000 + minor * 10`.
///
/// Calls `cudnnGetCudartVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetCudartVersion"))]
#[inline]
pub fn get_cudart_version() -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCudartVersion)?;
    let answer = unsafe { sys::cudnnGetCudartVersion() }?;
    Ok(answer)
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

/// Returns the name of a status as text.
///
/// Calls `cudnnGetErrorString`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetErrorString"))]
#[inline]
pub fn get_error_string(status_: sys::cudnnStatus_t) -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetErrorString)?;
    let answer = unsafe { sys::cudnnGetErrorString(status_) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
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
/// - Each of `handle`, `execution_plan` and `variant_pack` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGetExecutionPlanWorkspaceSize"))]
#[inline]
pub unsafe fn get_execution_plan_workspace_size(
    handle: sys::cudnnHandle_t,
    execution_plan: sys::cudnnBackendDescriptor_t,
    variant_pack: sys::cudnnBackendDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetExecutionPlanWorkspaceSize)?;
    let mut workspace_size_in_bytes = 0;
    check_for(
        "cudnnGetExecutionPlanWorkspaceSize",
        unsafe {
            sys::cudnnGetExecutionPlanWorkspaceSize(
                handle,
                execution_plan,
                variant_pack,
                &raw mut workspace_size_in_bytes,
            )
        },
        workspace_size_in_bytes,
    )
}

/// Returns a filter's element type, layout, output and input channels, height and width.
///
/// Calls `cudnnGetFilter4dDescriptor`, and returns `dataType`, `format`, `k`, `c`, `h` and `w`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `filter_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::FilterDescriptor::get_4d`.
#[doc(alias("cudnnGetFilter4dDescriptor"))]
#[inline]
pub unsafe fn get_filter_4d_descriptor(
    filter_desc: sys::cudnnFilterDescriptor_t,
) -> Result<
    (sys::cudnnDataType_t, sys::cudnnTensorFormat_t, c_int, c_int, c_int, c_int),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetFilter4dDescriptor)?;
    let mut data_type = sys::cudnnDataType_t::default();
    let mut format = sys::cudnnTensorFormat_t::default();
    let mut k = 0;
    let mut c = 0;
    let mut h = 0;
    let mut w = 0;
    check_for(
        "cudnnGetFilter4dDescriptor",
        unsafe {
            sys::cudnnGetFilter4dDescriptor(
                filter_desc,
                &raw mut data_type,
                &raw mut format,
                &raw mut k,
                &raw mut c,
                &raw mut h,
                &raw mut w,
            )
        },
        (data_type, format, k, c, h, w),
    )
}

/// Returns a filter's element type, layout and number of dimensions, with its sizes.
///
/// Calls `cudnnGetFilterNdDescriptor`, and returns `dataType`, `format`, `nbDims` and `filterDimA`.
///
/// It refuses a `nb_dims_requested` above 8, with which the library could end the process.
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `filter_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::FilterDescriptor::get_nd`.
#[doc(alias("cudnnGetFilterNdDescriptor"))]
#[inline]
pub unsafe fn get_filter_nd_descriptor(
    filter_desc: sys::cudnnFilterDescriptor_t,
    nb_dims_requested: c_int,
) -> Result<(sys::cudnnDataType_t, sys::cudnnTensorFormat_t, c_int, [c_int; 8]), Error> {
    call::at_most(
        "cudnnGetFilterNdDescriptor",
        "nb_dims_requested",
        nb_dims_requested,
        8,
    )?;
    let _inside = call::delay_exit(&crate::symbols::cudnnGetFilterNdDescriptor)?;
    let mut data_type = sys::cudnnDataType_t::default();
    let mut format = sys::cudnnTensorFormat_t::default();
    let mut nb_dims = 0;
    let mut filter_dim_a = [0; 8];
    let guard = call::Guard::new(&crate::symbols::cudnnGetFilterNdDescriptor);
    let status = unsafe {
        sys::cudnnGetFilterNdDescriptor(
            filter_desc,
            nb_dims_requested,
            &raw mut data_type,
            &raw mut format,
            &raw mut nb_dims,
            guard.output_list(&mut filter_dim_a),
        )
    };
    check_for(
        "cudnnGetFilterNdDescriptor",
        guard.finish(status),
        (data_type, format, nb_dims, filter_dim_a),
    )
}

/// Returns how many bytes of memory a filter with this descriptor takes.
///
/// Calls `cudnnGetFilterSizeInBytes`, and returns `size`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `filter_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::FilterDescriptor::size_in_bytes`.
#[doc(alias("cudnnGetFilterSizeInBytes"))]
#[inline]
pub unsafe fn get_filter_size_in_bytes(
    filter_desc: sys::cudnnFilterDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetFilterSizeInBytes)?;
    let mut size = 0;
    check_for(
        "cudnnGetFilterSizeInBytes",
        unsafe { sys::cudnnGetFilterSizeInBytes(filter_desc, &raw mut size) },
        size,
    )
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
/// - Each of `handle`, `filter_desc`, `diff_desc`, `conv_desc`, `grad_desc`, `folded_filter_desc`, `padded_diff_desc`, `folded_conv_desc`, `folded_grad_desc`, `filter_fold_trans_desc`, `diff_pad_trans_desc`, `grad_fold_trans_desc` and `grad_unfold_trans_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use a descriptor or plan that it fills in during the call.
#[doc(alias("cudnnGetFoldedConvBackwardDataDescriptors"))]
#[inline]
pub unsafe fn get_folded_conv_backward_data_descriptors(
    handle: sys::cudnnHandle_t,
    filter_desc: sys::cudnnFilterDescriptor_t,
    diff_desc: sys::cudnnTensorDescriptor_t,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    grad_desc: sys::cudnnTensorDescriptor_t,
    transform_format: sys::cudnnTensorFormat_t,
    folded_filter_desc: sys::cudnnFilterDescriptor_t,
    padded_diff_desc: sys::cudnnTensorDescriptor_t,
    folded_conv_desc: sys::cudnnConvolutionDescriptor_t,
    folded_grad_desc: sys::cudnnTensorDescriptor_t,
    filter_fold_trans_desc: sys::cudnnTensorTransformDescriptor_t,
    diff_pad_trans_desc: sys::cudnnTensorTransformDescriptor_t,
    grad_fold_trans_desc: sys::cudnnTensorTransformDescriptor_t,
    grad_unfold_trans_desc: sys::cudnnTensorTransformDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetFoldedConvBackwardDataDescriptors,
    )?;
    check(
        "cudnnGetFoldedConvBackwardDataDescriptors",
        unsafe {
            sys::cudnnGetFoldedConvBackwardDataDescriptors(
                handle,
                filter_desc,
                diff_desc,
                conv_desc,
                grad_desc,
                transform_format,
                folded_filter_desc,
                padded_diff_desc,
                folded_conv_desc,
                folded_grad_desc,
                filter_fold_trans_desc,
                diff_pad_trans_desc,
                grad_fold_trans_desc,
                grad_unfold_trans_desc,
            )
        },
    )
}

/// Reads one of the descriptors or settings from which a fused operation is planned, and returns whether it is null.
///
/// Calls `cudnnGetFusedOpsConstParamPackAttribute`, and returns `isNULL`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `const_pack` must be a live handle, or a special value that the reference allows.
/// - `param` must point to what the reference requires, of the right size and in the right kind of memory.
/// - The pointer must be to the kind of object that `param_label` stands for.
#[doc(alias("cudnnGetFusedOpsConstParamPackAttribute"))]
#[inline]
pub unsafe fn get_fused_ops_const_param_pack_attribute(
    const_pack: sys::cudnnFusedOpsConstParamPack_t,
    param_label: sys::cudnnFusedOpsConstParamLabel_t,
    param: *mut c_void,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetFusedOpsConstParamPackAttribute,
    )?;
    let mut is_null = 0;
    check_for(
        "cudnnGetFusedOpsConstParamPackAttribute",
        unsafe {
            sys::cudnnGetFusedOpsConstParamPackAttribute(
                const_pack,
                param_label,
                param,
                &raw mut is_null,
            )
        },
        is_null,
    )
}

/// Reads one of the device addresses or scalars with which a fused operation is run.
///
/// Calls `cudnnGetFusedOpsVariantParamPackAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `var_pack` must be a live handle, or a special value that the reference allows.
/// - `ptr` must point to what the reference requires, of the right size and in the right kind of memory.
/// - The pointer must be to the kind of object that `param_label` stands for.
#[doc(alias("cudnnGetFusedOpsVariantParamPackAttribute"))]
#[inline]
pub unsafe fn get_fused_ops_variant_param_pack_attribute(
    var_pack: sys::cudnnFusedOpsVariantParamPack_t,
    param_label: sys::cudnnFusedOpsVariantParamLabel_t,
    ptr: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnGetFusedOpsVariantParamPackAttribute,
    )?;
    check(
        "cudnnGetFusedOpsVariantParamPackAttribute",
        unsafe {
            sys::cudnnGetFusedOpsVariantParamPackAttribute(var_pack, param_label, ptr)
        },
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

/// Returns the message of this thread's latest cuDNN error, which tells more than its status does.
///
/// Calls `cudnnGetLastErrorString`, and returns `message`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetLastErrorString"))]
#[inline]
pub fn get_last_error_string() -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetLastErrorString)?;
    let max_size = 4096;
    let mut message = vec![0u8; 4096 + 1];
    unsafe { sys::cudnnGetLastErrorString(message.as_mut_ptr().cast(), max_size) }?;
    Ok(call::string(message))
}

/// Returns the newest compute capability that this cuDNN knows, such as 900 for 9.0.
///
/// Calls `cudnnGetMaxDeviceVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetMaxDeviceVersion"))]
#[inline]
pub fn get_max_device_version() -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetMaxDeviceVersion)?;
    let answer = unsafe { sys::cudnnGetMaxDeviceVersion() }?;
    Ok(answer)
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
/// - Each of `handle` and `attn_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetMultiHeadAttnBuffers"))]
#[inline]
pub unsafe fn get_multi_head_attn_buffers(
    handle: sys::cudnnHandle_t,
    attn_desc: sys::cudnnAttnDescriptor_t,
) -> Result<(usize, usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetMultiHeadAttnBuffers)?;
    let mut weight_size_in_bytes = 0;
    let mut workspace_size_in_bytes = 0;
    let mut reserve_space_size_in_bytes = 0;
    check_for(
        "cudnnGetMultiHeadAttnBuffers",
        unsafe {
            sys::cudnnGetMultiHeadAttnBuffers(
                handle,
                attn_desc,
                &raw mut weight_size_in_bytes,
                &raw mut workspace_size_in_bytes,
                &raw mut reserve_space_size_in_bytes,
            )
        },
        (weight_size_in_bytes, workspace_size_in_bytes, reserve_space_size_in_bytes),
    )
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
/// - Each of `handle`, `attn_desc` and `w_desc` must be a live handle, or a special value that the reference allows.
/// - `weights` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use a descriptor or plan that it fills in during the call.
/// - An address that it returns points into the weights, and is valid only as long as they are.
#[doc(alias("cudnnGetMultiHeadAttnWeights"))]
#[inline]
pub unsafe fn get_multi_head_attn_weights(
    handle: sys::cudnnHandle_t,
    attn_desc: sys::cudnnAttnDescriptor_t,
    w_kind: sys::cudnnMultiHeadAttnWeightKind_t,
    weight_size_in_bytes: usize,
    weights: *const c_void,
    w_desc: sys::cudnnTensorDescriptor_t,
) -> Result<*mut c_void, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetMultiHeadAttnWeights)?;
    let mut w_addr = ptr::null_mut();
    check_for(
        "cudnnGetMultiHeadAttnWeights",
        unsafe {
            sys::cudnnGetMultiHeadAttnWeights(
                handle,
                attn_desc,
                w_kind,
                weight_size_in_bytes,
                weights,
                w_desc,
                &raw mut w_addr,
            )
        },
        w_addr,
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

/// Returns an element-by-element operation's kind, the type in which it computes, and how it treats NaN.
///
/// Calls `cudnnGetOpTensorDescriptor`, and returns `opTensorOp`, `opTensorCompType` and `opTensorNanOpt`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `op_tensor_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::OpTensorDescriptor::get`.
#[doc(alias("cudnnGetOpTensorDescriptor"))]
#[inline]
pub unsafe fn get_op_tensor_descriptor(
    op_tensor_desc: sys::cudnnOpTensorDescriptor_t,
) -> Result<
    (sys::cudnnOpTensorOp_t, sys::cudnnDataType_t, sys::cudnnNanPropagation_t),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetOpTensorDescriptor)?;
    let mut op_tensor_op = sys::cudnnOpTensorOp_t::default();
    let mut op_tensor_comp_type = sys::cudnnDataType_t::default();
    let mut op_tensor_nan_opt = sys::cudnnNanPropagation_t::default();
    check_for(
        "cudnnGetOpTensorDescriptor",
        unsafe {
            sys::cudnnGetOpTensorDescriptor(
                op_tensor_desc,
                &raw mut op_tensor_op,
                &raw mut op_tensor_comp_type,
                &raw mut op_tensor_nan_opt,
            )
        },
        (op_tensor_op, op_tensor_comp_type, op_tensor_nan_opt),
    )
}

/// Returns the mode, treatment of NaN, window, padding and strides of pooling over height and width.
///
/// Calls `cudnnGetPooling2dDescriptor`, and returns `mode`, `maxpoolingNanOpt`, `windowHeight`, `windowWidth`, `verticalPadding`, `horizontalPadding`, `verticalStride` and `horizontalStride`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `pooling_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::PoolingDescriptor::get_2d`.
#[doc(alias("cudnnGetPooling2dDescriptor"))]
#[inline]
pub unsafe fn get_pooling_2d_descriptor(
    pooling_desc: sys::cudnnPoolingDescriptor_t,
) -> Result<
    (
        sys::cudnnPoolingMode_t,
        sys::cudnnNanPropagation_t,
        c_int,
        c_int,
        c_int,
        c_int,
        c_int,
        c_int,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetPooling2dDescriptor)?;
    let mut mode = sys::cudnnPoolingMode_t::default();
    let mut maxpooling_nan_opt = sys::cudnnNanPropagation_t::default();
    let mut window_height = 0;
    let mut window_width = 0;
    let mut vertical_padding = 0;
    let mut horizontal_padding = 0;
    let mut vertical_stride = 0;
    let mut horizontal_stride = 0;
    check_for(
        "cudnnGetPooling2dDescriptor",
        unsafe {
            sys::cudnnGetPooling2dDescriptor(
                pooling_desc,
                &raw mut mode,
                &raw mut maxpooling_nan_opt,
                &raw mut window_height,
                &raw mut window_width,
                &raw mut vertical_padding,
                &raw mut horizontal_padding,
                &raw mut vertical_stride,
                &raw mut horizontal_stride,
            )
        },
        (
            mode,
            maxpooling_nan_opt,
            window_height,
            window_width,
            vertical_padding,
            horizontal_padding,
            vertical_stride,
            horizontal_stride,
        ),
    )
}

/// Returns the batch size, channels, height and width that pooling this input produces.
///
/// Calls `cudnnGetPooling2dForwardOutputDim`, and returns `n`, `c`, `h` and `w`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `pooling_desc` and `input_tensor_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetPooling2dForwardOutputDim"))]
#[inline]
pub unsafe fn get_pooling_2d_forward_output_dim(
    pooling_desc: sys::cudnnPoolingDescriptor_t,
    input_tensor_desc: sys::cudnnTensorDescriptor_t,
) -> Result<(c_int, c_int, c_int, c_int), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetPooling2dForwardOutputDim)?;
    let mut n = 0;
    let mut c = 0;
    let mut h = 0;
    let mut w = 0;
    check_for(
        "cudnnGetPooling2dForwardOutputDim",
        unsafe {
            sys::cudnnGetPooling2dForwardOutputDim(
                pooling_desc,
                input_tensor_desc,
                &raw mut n,
                &raw mut c,
                &raw mut h,
                &raw mut w,
            )
        },
        (n, c, h, w),
    )
}

/// Reads a pooling's window, padding and strides, and returns its mode, treatment of NaN and number of spatial dimensions.
///
/// Calls `cudnnGetPoolingNdDescriptor`, and returns `mode`, `maxpoolingNanOpt` and `nbDims`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `pooling_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::PoolingDescriptor::get_nd`.
#[doc(alias("cudnnGetPoolingNdDescriptor"))]
#[inline]
pub unsafe fn get_pooling_nd_descriptor(
    pooling_desc: sys::cudnnPoolingDescriptor_t,
    window_dim_a: &mut [c_int],
    padding_a: &mut [c_int],
    stride_a: &mut [c_int],
) -> Result<(sys::cudnnPoolingMode_t, sys::cudnnNanPropagation_t, c_int), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetPoolingNdDescriptor)?;
    call::same_len(
        "cudnnGetPoolingNdDescriptor",
        "padding_a",
        window_dim_a.len(),
        padding_a.len(),
    )?;
    call::same_len(
        "cudnnGetPoolingNdDescriptor",
        "stride_a",
        window_dim_a.len(),
        stride_a.len(),
    )?;
    let nb_dims_requested = call::count(
        "cudnnGetPoolingNdDescriptor",
        "window_dim_a",
        window_dim_a.len(),
    )?;
    let mut mode = sys::cudnnPoolingMode_t::default();
    let mut maxpooling_nan_opt = sys::cudnnNanPropagation_t::default();
    let mut nb_dims = 0;
    check_for(
        "cudnnGetPoolingNdDescriptor",
        unsafe {
            sys::cudnnGetPoolingNdDescriptor(
                pooling_desc,
                nb_dims_requested,
                &raw mut mode,
                &raw mut maxpooling_nan_opt,
                &raw mut nb_dims,
                call::slice_ptr_mut(window_dim_a),
                call::slice_ptr_mut(padding_a),
                call::slice_ptr_mut(stride_a),
            )
        },
        (mode, maxpooling_nan_opt, nb_dims),
    )
}

/// Returns the size of each dimension that pooling this input produces.
///
/// Calls `cudnnGetPoolingNdForwardOutputDim`, and returns `outputTensorDimA`.
///
/// It refuses a `nb_dims` above 8, with which the library could end the process.
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `pooling_desc` and `input_tensor_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetPoolingNdForwardOutputDim"))]
#[inline]
pub unsafe fn get_pooling_nd_forward_output_dim(
    pooling_desc: sys::cudnnPoolingDescriptor_t,
    input_tensor_desc: sys::cudnnTensorDescriptor_t,
    nb_dims: c_int,
) -> Result<[c_int; 8], Error> {
    call::at_most("cudnnGetPoolingNdForwardOutputDim", "nb_dims", nb_dims, 8)?;
    let _inside = call::delay_exit(&crate::symbols::cudnnGetPoolingNdForwardOutputDim)?;
    let mut output_tensor_dim_a = [0; 8];
    let guard = call::Guard::new(&crate::symbols::cudnnGetPoolingNdForwardOutputDim);
    let status = unsafe {
        sys::cudnnGetPoolingNdForwardOutputDim(
            pooling_desc,
            input_tensor_desc,
            nb_dims,
            guard.output_list(&mut output_tensor_dim_a),
        )
    };
    check_for(
        "cudnnGetPoolingNdForwardOutputDim",
        guard.finish(status),
        output_tensor_dim_a,
    )
}

/// Returns one part of cuDNN's version: the major, minor or patch number.
///
/// Calls `cudnnGetProperty`, and returns `value`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetProperty"))]
#[inline]
pub fn get_property(type_: sys::libraryPropertyType) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetProperty)?;
    let mut value = 0;
    check_for(
        "cudnnGetProperty",
        unsafe { sys::cudnnGetProperty(type_, &raw mut value) },
        value,
    )
}

/// Reads the type, layout, sizes, lengths and padding value of a batch of sequences for a recurrent network.
///
/// Calls `cudnnGetRNNDataDescriptor`, and returns `dataType`, `layout`, `maxSeqLength`, `batchSize` and `vectorSize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `rnn_data_desc` must be a live handle, or a special value that the reference allows.
/// - `padding_fill` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Unless null, `padding_fill` must point to one element of the descriptor's type.
#[doc(alias("cudnnGetRNNDataDescriptor"))]
#[inline]
pub unsafe fn get_rnn_data_descriptor(
    rnn_data_desc: sys::cudnnRNNDataDescriptor_t,
    seq_length_array: &mut [c_int],
    padding_fill: *mut c_void,
) -> Result<
    (sys::cudnnDataType_t, sys::cudnnRNNDataLayout_t, c_int, c_int, c_int),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetRNNDataDescriptor)?;
    let array_length_requested = call::count(
        "cudnnGetRNNDataDescriptor",
        "seq_length_array",
        seq_length_array.len(),
    )?;
    let mut data_type = sys::cudnnDataType_t::default();
    let mut layout = sys::cudnnRNNDataLayout_t::default();
    let mut max_seq_length = 0;
    let mut batch_size = 0;
    let mut vector_size = 0;
    check_for(
        "cudnnGetRNNDataDescriptor",
        unsafe {
            sys::cudnnGetRNNDataDescriptor(
                rnn_data_desc,
                &raw mut data_type,
                &raw mut layout,
                &raw mut max_seq_length,
                &raw mut batch_size,
                &raw mut vector_size,
                array_length_requested,
                call::slice_ptr_mut(seq_length_array),
                padding_fill,
            )
        },
        (data_type, layout, max_seq_length, batch_size, vector_size),
    )
}

/// Returns all the settings with which a recurrent network was described.
///
/// Calls `cudnnGetRNNDescriptor_v8`, and returns `algo`, `cellMode`, `biasMode`, `dirMode`, `inputMode`, `dataType`, `mathPrec`, `mathType`, `inputSize`, `hiddenSize`, `projSize`, `numLayers`, `dropoutDesc` and `auxFlags`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `rnn_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::RnnDescriptor::get_v8`.
#[doc(alias("cudnnGetRNNDescriptor_v8"))]
#[inline]
pub unsafe fn get_rnn_descriptor_v8(
    rnn_desc: sys::cudnnRNNDescriptor_t,
) -> Result<
    (
        sys::cudnnRNNAlgo_t,
        sys::cudnnRNNMode_t,
        sys::cudnnRNNBiasMode_t,
        sys::cudnnDirectionMode_t,
        sys::cudnnRNNInputMode_t,
        sys::cudnnDataType_t,
        sys::cudnnDataType_t,
        sys::cudnnMathType_t,
        i32,
        i32,
        i32,
        i32,
        sys::cudnnDropoutDescriptor_t,
        u32,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetRNNDescriptor_v8)?;
    let mut algo = sys::cudnnRNNAlgo_t::default();
    let mut cell_mode = sys::cudnnRNNMode_t::default();
    let mut bias_mode = sys::cudnnRNNBiasMode_t::default();
    let mut dir_mode = sys::cudnnDirectionMode_t::default();
    let mut input_mode = sys::cudnnRNNInputMode_t::default();
    let mut data_type = sys::cudnnDataType_t::default();
    let mut math_prec = sys::cudnnDataType_t::default();
    let mut math_type = sys::cudnnMathType_t::default();
    let mut input_size = 0;
    let mut hidden_size = 0;
    let mut proj_size = 0;
    let mut num_layers = 0;
    let mut dropout_desc = sys::cudnnDropoutDescriptor_t::default();
    let mut aux_flags = 0;
    check_for(
        "cudnnGetRNNDescriptor_v8",
        unsafe {
            sys::cudnnGetRNNDescriptor_v8(
                rnn_desc,
                &raw mut algo,
                &raw mut cell_mode,
                &raw mut bias_mode,
                &raw mut dir_mode,
                &raw mut input_mode,
                &raw mut data_type,
                &raw mut math_prec,
                &raw mut math_type,
                &raw mut input_size,
                &raw mut hidden_size,
                &raw mut proj_size,
                &raw mut num_layers,
                &raw mut dropout_desc,
                &raw mut aux_flags,
            )
        },
        (
            algo,
            cell_mode,
            bias_mode,
            dir_mode,
            input_mode,
            data_type,
            math_prec,
            math_type,
            input_size,
            hidden_size,
            proj_size,
            num_layers,
            dropout_desc,
            aux_flags,
        ),
    )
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
/// - Each of `handle`, `rnn_desc` and `x_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetRNNTempSpaceSizes"))]
#[inline]
pub unsafe fn get_rnn_temp_space_sizes(
    handle: sys::cudnnHandle_t,
    rnn_desc: sys::cudnnRNNDescriptor_t,
    fwd_mode: sys::cudnnForwardMode_t,
    x_desc: sys::cudnnRNNDataDescriptor_t,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetRNNTempSpaceSizes)?;
    let mut workspace_size = 0;
    let mut reserve_space_size = 0;
    check_for(
        "cudnnGetRNNTempSpaceSizes",
        unsafe {
            sys::cudnnGetRNNTempSpaceSizes(
                handle,
                rnn_desc,
                fwd_mode,
                x_desc,
                &raw mut workspace_size,
                &raw mut reserve_space_size,
            )
        },
        (workspace_size, reserve_space_size),
    )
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
/// - Each of `handle`, `rnn_desc`, `m_desc` and `b_desc` must be a live handle, or a special value that the reference allows.
/// - `weight_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use a descriptor or plan that it fills in during the call.
/// - An address that it returns points into the weights, and is valid only as long as they are.
#[doc(alias("cudnnGetRNNWeightParams"))]
#[inline]
pub unsafe fn get_rnn_weight_params(
    handle: sys::cudnnHandle_t,
    rnn_desc: sys::cudnnRNNDescriptor_t,
    pseudo_layer: i32,
    weight_space_size: usize,
    weight_space: *const c_void,
    lin_layer_id: i32,
    m_desc: sys::cudnnTensorDescriptor_t,
    b_desc: sys::cudnnTensorDescriptor_t,
) -> Result<(*mut c_void, *mut c_void), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetRNNWeightParams)?;
    let mut m_addr = ptr::null_mut();
    let mut b_addr = ptr::null_mut();
    check_for(
        "cudnnGetRNNWeightParams",
        unsafe {
            sys::cudnnGetRNNWeightParams(
                handle,
                rnn_desc,
                pseudo_layer,
                weight_space_size,
                weight_space,
                lin_layer_id,
                m_desc,
                &raw mut m_addr,
                b_desc,
                &raw mut b_addr,
            )
        },
        (m_addr, b_addr),
    )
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
/// - Each of `handle` and `rnn_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetRNNWeightSpaceSize"))]
#[inline]
pub unsafe fn get_rnn_weight_space_size(
    handle: sys::cudnnHandle_t,
    rnn_desc: sys::cudnnRNNDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetRNNWeightSpaceSize)?;
    let mut weight_space_size = 0;
    check_for(
        "cudnnGetRNNWeightSpaceSize",
        unsafe {
            sys::cudnnGetRNNWeightSpaceSize(handle, rnn_desc, &raw mut weight_space_size)
        },
        weight_space_size,
    )
}

/// Returns a reduction's operator, compute type and treatment of NaN, and which indices it reports.
///
/// Calls `cudnnGetReduceTensorDescriptor`, and returns `reduceTensorOp`, `reduceTensorCompType`, `reduceTensorNanOpt`, `reduceTensorIndices` and `reduceTensorIndicesType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `reduce_tensor_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::ReduceTensorDescriptor::get`.
#[doc(alias("cudnnGetReduceTensorDescriptor"))]
#[inline]
pub unsafe fn get_reduce_tensor_descriptor(
    reduce_tensor_desc: sys::cudnnReduceTensorDescriptor_t,
) -> Result<
    (
        sys::cudnnReduceTensorOp_t,
        sys::cudnnDataType_t,
        sys::cudnnNanPropagation_t,
        sys::cudnnReduceTensorIndices_t,
        sys::cudnnIndicesType_t,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetReduceTensorDescriptor)?;
    let mut reduce_tensor_op = sys::cudnnReduceTensorOp_t::default();
    let mut reduce_tensor_comp_type = sys::cudnnDataType_t::default();
    let mut reduce_tensor_nan_opt = sys::cudnnNanPropagation_t::default();
    let mut reduce_tensor_indices = sys::cudnnReduceTensorIndices_t::default();
    let mut reduce_tensor_indices_type = sys::cudnnIndicesType_t::default();
    check_for(
        "cudnnGetReduceTensorDescriptor",
        unsafe {
            sys::cudnnGetReduceTensorDescriptor(
                reduce_tensor_desc,
                &raw mut reduce_tensor_op,
                &raw mut reduce_tensor_comp_type,
                &raw mut reduce_tensor_nan_opt,
                &raw mut reduce_tensor_indices,
                &raw mut reduce_tensor_indices_type,
            )
        },
        (
            reduce_tensor_op,
            reduce_tensor_comp_type,
            reduce_tensor_nan_opt,
            reduce_tensor_indices,
            reduce_tensor_indices_type,
        ),
    )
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
/// - Each of `handle`, `reduce_tensor_desc`, `a_desc` and `c_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetReductionIndicesSize"))]
#[inline]
pub unsafe fn get_reduction_indices_size(
    handle: sys::cudnnHandle_t,
    reduce_tensor_desc: sys::cudnnReduceTensorDescriptor_t,
    a_desc: sys::cudnnTensorDescriptor_t,
    c_desc: sys::cudnnTensorDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetReductionIndicesSize)?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetReductionIndicesSize",
        unsafe {
            sys::cudnnGetReductionIndicesSize(
                handle,
                reduce_tensor_desc,
                a_desc,
                c_desc,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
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
/// - Each of `handle`, `reduce_tensor_desc`, `a_desc` and `c_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetReductionWorkspaceSize"))]
#[inline]
pub unsafe fn get_reduction_workspace_size(
    handle: sys::cudnnHandle_t,
    reduce_tensor_desc: sys::cudnnReduceTensorDescriptor_t,
    a_desc: sys::cudnnTensorDescriptor_t,
    c_desc: sys::cudnnTensorDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetReductionWorkspaceSize)?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetReductionWorkspaceSize",
        unsafe {
            sys::cudnnGetReductionWorkspaceSize(
                handle,
                reduce_tensor_desc,
                a_desc,
                c_desc,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
}

/// Reads the type, sizes, order of axes and lengths of a batch of sequences for attention.
///
/// Calls `cudnnGetSeqDataDescriptor`, and returns `dataType`, `nbDims` and `seqLengthArraySize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `seq_data_desc` must be a live handle, or a special value that the reference allows.
/// - `padding_fill` must point to host memory, with room for all that the reference says the call reads or writes there.
///
/// Without `unsafe`: `owned::SeqDataDescriptor::get`.
#[doc(alias("cudnnGetSeqDataDescriptor"))]
#[inline]
pub unsafe fn get_seq_data_descriptor(
    seq_data_desc: sys::cudnnSeqDataDescriptor_t,
    dim_a: &mut [c_int],
    axes: &mut [sys::cudnnSeqDataAxis_t],
    seq_length_array: &mut [c_int],
    padding_fill: *mut c_void,
) -> Result<(sys::cudnnDataType_t, c_int, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetSeqDataDescriptor)?;
    call::same_len("cudnnGetSeqDataDescriptor", "axes", dim_a.len(), axes.len())?;
    let nb_dims_requested = call::count(
        "cudnnGetSeqDataDescriptor",
        "dim_a",
        dim_a.len(),
    )?;
    let seq_length_size_requested = seq_length_array.len();
    let mut data_type = sys::cudnnDataType_t::default();
    let mut nb_dims = 0;
    let mut seq_length_array_size = 0;
    check_for(
        "cudnnGetSeqDataDescriptor",
        unsafe {
            sys::cudnnGetSeqDataDescriptor(
                seq_data_desc,
                &raw mut data_type,
                &raw mut nb_dims,
                nb_dims_requested,
                call::slice_ptr_mut(dim_a),
                call::slice_ptr_mut(axes),
                &raw mut seq_length_array_size,
                seq_length_size_requested,
                call::slice_ptr_mut(seq_length_array),
                padding_fill,
            )
        },
        (data_type, nb_dims, seq_length_array_size),
    )
}

/// Returns the stream on which a handle queues its work.
///
/// Calls `cudnnGetStream`, and returns `streamId`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::raw_stream`.
#[doc(alias("cudnnGetStream"))]
#[inline]
pub unsafe fn get_stream(
    handle: sys::cudnnHandle_t,
) -> Result<sys::cudaStream_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetStream)?;
    let mut stream_id = sys::cudaStream_t::default();
    check_for(
        "cudnnGetStream",
        unsafe { sys::cudnnGetStream(handle, &raw mut stream_id) },
        stream_id,
    )
}

/// Returns the element type, the four sizes and the four strides of a tensor.
///
/// Calls `cudnnGetTensor4dDescriptor`, and returns `dataType`, `n`, `c`, `h`, `w`, `nStride`, `cStride`, `hStride` and `wStride`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `tensor_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::TensorDescriptor::get_4d`.
#[doc(alias("cudnnGetTensor4dDescriptor"))]
#[inline]
pub unsafe fn get_tensor_4d_descriptor(
    tensor_desc: sys::cudnnTensorDescriptor_t,
) -> Result<
    (sys::cudnnDataType_t, c_int, c_int, c_int, c_int, c_int, c_int, c_int, c_int),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetTensor4dDescriptor)?;
    let mut data_type = sys::cudnnDataType_t::default();
    let mut n = 0;
    let mut c = 0;
    let mut h = 0;
    let mut w = 0;
    let mut n_stride = 0;
    let mut c_stride = 0;
    let mut stride = 0;
    let mut w_stride = 0;
    check_for(
        "cudnnGetTensor4dDescriptor",
        unsafe {
            sys::cudnnGetTensor4dDescriptor(
                tensor_desc,
                &raw mut data_type,
                &raw mut n,
                &raw mut c,
                &raw mut h,
                &raw mut w,
                &raw mut n_stride,
                &raw mut c_stride,
                &raw mut stride,
                &raw mut w_stride,
            )
        },
        (data_type, n, c, h, w, n_stride, c_stride, stride, w_stride),
    )
}

/// Returns a tensor's element type and number of dimensions, with its sizes and strides.
///
/// Calls `cudnnGetTensorNdDescriptor`, and returns `dataType`, `nbDims`, `dimA` and `strideA`.
///
/// It refuses a `nb_dims_requested` above 8, with which the library could end the process.
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `tensor_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::TensorDescriptor::get_nd`.
#[doc(alias("cudnnGetTensorNdDescriptor"))]
#[inline]
pub unsafe fn get_tensor_nd_descriptor(
    tensor_desc: sys::cudnnTensorDescriptor_t,
    nb_dims_requested: c_int,
) -> Result<(sys::cudnnDataType_t, c_int, [c_int; 8], [c_int; 8]), Error> {
    call::at_most(
        "cudnnGetTensorNdDescriptor",
        "nb_dims_requested",
        nb_dims_requested,
        8,
    )?;
    let _inside = call::delay_exit(&crate::symbols::cudnnGetTensorNdDescriptor)?;
    let mut data_type = sys::cudnnDataType_t::default();
    let mut nb_dims = 0;
    let mut dim_a = [0; 8];
    let mut stride_a = [0; 8];
    let guard = call::Guard::new(&crate::symbols::cudnnGetTensorNdDescriptor);
    let status = unsafe {
        sys::cudnnGetTensorNdDescriptor(
            tensor_desc,
            nb_dims_requested,
            &raw mut data_type,
            &raw mut nb_dims,
            guard.output_list(&mut dim_a),
            guard.output_list(&mut stride_a),
        )
    };
    check_for(
        "cudnnGetTensorNdDescriptor",
        guard.finish(status),
        (data_type, nb_dims, dim_a, stride_a),
    )
}

/// Returns how many bytes of memory a tensor with this descriptor takes.
///
/// Calls `cudnnGetTensorSizeInBytes`, and returns `size`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `tensor_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::TensorDescriptor::size_in_bytes`.
#[doc(alias("cudnnGetTensorSizeInBytes"))]
#[inline]
pub unsafe fn get_tensor_size_in_bytes(
    tensor_desc: sys::cudnnTensorDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetTensorSizeInBytes)?;
    let mut size = 0;
    check_for(
        "cudnnGetTensorSizeInBytes",
        unsafe { sys::cudnnGetTensorSizeInBytes(tensor_desc, &raw mut size) },
        size,
    )
}

/// Reads the target format, padding and folding of a change of layout.
///
/// Calls `cudnnGetTensorTransformDescriptor`, and returns `destFormat` and `direction`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `transform_desc` must be a live handle, or a special value that the reference allows.
/// - `fold_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Unless null, `fold_a` must have an entry for each spatial dimension, which is two fewer than the padding has.
#[doc(alias("cudnnGetTensorTransformDescriptor"))]
#[inline]
pub unsafe fn get_tensor_transform_descriptor(
    transform_desc: sys::cudnnTensorTransformDescriptor_t,
    pad_before_a: &mut [i32],
    pad_after_a: &mut [i32],
    fold_a: *mut u32,
) -> Result<(sys::cudnnTensorFormat_t, sys::cudnnFoldingDirection_t), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetTensorTransformDescriptor)?;
    call::same_len(
        "cudnnGetTensorTransformDescriptor",
        "pad_after_a",
        pad_before_a.len(),
        pad_after_a.len(),
    )?;
    let nb_dims_requested = call::count(
        "cudnnGetTensorTransformDescriptor",
        "pad_before_a",
        pad_before_a.len(),
    )?;
    let mut dest_format = sys::cudnnTensorFormat_t::default();
    let mut direction = sys::cudnnFoldingDirection_t::default();
    check_for(
        "cudnnGetTensorTransformDescriptor",
        unsafe {
            sys::cudnnGetTensorTransformDescriptor(
                transform_desc,
                nb_dims_requested,
                &raw mut dest_format,
                call::slice_ptr_mut(pad_before_a),
                call::slice_ptr_mut(pad_after_a),
                fold_a,
                &raw mut direction,
            )
        },
        (dest_format, direction),
    )
}

/// Returns cuDNN's version as one number, such as 90100 for 9.1.0.
///
/// Calls `cudnnGetVersion`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGetVersion"))]
#[inline]
pub fn get_version() -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetVersion)?;
    let answer = unsafe { sys::cudnnGetVersion() }?;
    Ok(answer)
}

/// Queues the gradients of the features and basis weights of `cudnnGnnAggHgBasisPostForward`. Either may be null, but not both.
///
/// Calls `cudnnGnnAggHgBasisPostBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `edge_types`, `grad_output`, `src_features`, `weights_comb`, `grad_src_features` and `grad_weights` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `edge_types` must have an entry for each edge, from 0 to less than `n_edge_types`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnAggHgBasisPostBackward"))]
#[inline]
pub unsafe fn gnn_agg_hg_basis_post_backward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    edge_types: *const i32,
    n_edge_types: c_int,
    grad_output: *const f32,
    src_features: *const f32,
    weights_comb: *const f32,
    grad_src_features: *mut f32,
    grad_weights: *mut f32,
    dim: c_int,
    n_bases: c_int,
    concat_own: c_int,
    norm_by_edge_type: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnAggHgBasisPostBackward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnAggHgBasisPostBackward);
    let status = unsafe {
        sys::cudnnGnnAggHgBasisPostBackward(
            stream,
            guard.input(ptr::from_ref(graph)),
            edge_types,
            n_edge_types,
            grad_output,
            src_features,
            weights_comb,
            grad_src_features,
            grad_weights,
            dim,
            n_bases,
            concat_own,
            norm_by_edge_type,
        )
    };
    check("cudnnGnnAggHgBasisPostBackward", guard.finish(status))
}

/// Queues a sum of each node's neighbours for each type of edge, and mixes those sums with basis weights. It needs compute capability 8.0.
///
/// Calls `cudnnGnnAggHgBasisPostForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `edge_types`, `src_features`, `weights_comb` and `output` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `edge_types` must have an entry for each edge, from 0 to less than `n_edge_types`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnAggHgBasisPostForward"))]
#[inline]
pub unsafe fn gnn_agg_hg_basis_post_forward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    edge_types: *const i32,
    n_edge_types: c_int,
    src_features: *const f32,
    weights_comb: *const f32,
    output: *mut f32,
    dim: c_int,
    n_bases: c_int,
    concat_own: c_int,
    norm_by_edge_type: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnAggHgBasisPostForward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnAggHgBasisPostForward);
    let status = unsafe {
        sys::cudnnGnnAggHgBasisPostForward(
            stream,
            guard.input(ptr::from_ref(graph)),
            edge_types,
            n_edge_types,
            src_features,
            weights_comb,
            output,
            dim,
            n_bases,
            concat_own,
            norm_by_edge_type,
        )
    };
    check("cudnnGnnAggHgBasisPostForward", guard.finish(status))
}

/// Queues the gradients of the features that `cudnnGnnAggSimpleForward` aggregated. It adds to those of the nodes and edges, so zero them first.
///
/// Calls `cudnnGnnAggSimpleBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `grad_output`, `out_positions`, `grad_node_features`, `grad_edge_features` and `grad_concat_features` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - For a maximum or a minimum, `out_positions` must be as the forward pass wrote it.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnAggSimpleBackward"))]
#[inline]
pub unsafe fn gnn_agg_simple_backward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    grad_output: *const c_void,
    out_positions: *const c_void,
    grad_node_features: *mut c_void,
    grad_edge_features: *mut c_void,
    grad_concat_features: *mut c_void,
    node_feat_dim: c_int,
    edge_feat_dim: c_int,
    concat_feat_dim: c_int,
    data_type: sys::cudnnDataType_t,
    agg_op: sys::cudnnGnnAggOp_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnAggSimpleBackward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnAggSimpleBackward);
    let status = unsafe {
        sys::cudnnGnnAggSimpleBackward(
            stream,
            guard.input(ptr::from_ref(graph)),
            grad_output,
            out_positions,
            grad_node_features,
            grad_edge_features,
            grad_concat_features,
            node_feat_dim,
            edge_feat_dim,
            concat_feat_dim,
            data_type,
            agg_op,
        )
    };
    check("cudnnGnnAggSimpleBackward", guard.finish(status))
}

/// Queues the sum, mean, maximum or minimum of the features of each node's neighbours and incoming edges. It needs compute capability 8.0.
///
/// Calls `cudnnGnnAggSimpleForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `node_features`, `edge_features`, `concat_features`, `output` and `out_positions` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - For a maximum or a minimum, `out_positions` must have room for an index for each aggregated element of the output.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnAggSimpleForward"))]
#[inline]
pub unsafe fn gnn_agg_simple_forward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    node_features: *const c_void,
    edge_features: *const c_void,
    concat_features: *const c_void,
    output: *mut c_void,
    out_positions: *mut c_void,
    node_feat_dim: c_int,
    edge_feat_dim: c_int,
    concat_feat_dim: c_int,
    data_type: sys::cudnnDataType_t,
    agg_op: sys::cudnnGnnAggOp_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnAggSimpleForward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnAggSimpleForward);
    let status = unsafe {
        sys::cudnnGnnAggSimpleForward(
            stream,
            guard.input(ptr::from_ref(graph)),
            node_features,
            edge_features,
            concat_features,
            output,
            out_positions,
            node_feat_dim,
            edge_feat_dim,
            concat_feat_dim,
            data_type,
            agg_op,
        )
    };
    check("cudnnGnnAggSimpleForward", guard.finish(status))
}

/// Queues the gradients of a GAT layer's features and attention weights. They are the same on every run only with both workspaces and the reversed graph.
///
/// Calls `cudnnGnnMhaGatBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `grad_out`, `src_features`, `dst_features`, `edge_features`, `attn_weights`, `sm_scores`, `dropout_mask`, `grad_attention`, `grad_src_features`, `grad_dst_features`, `grad_edge_features`, `grad_weights`, `grad_sm_scores`, `grad_wspace_feat` and `grad_wspace_weights` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaGatBackward"))]
#[inline]
pub unsafe fn gnn_mha_gat_backward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    grad_out: *const c_void,
    src_features: *const c_void,
    dst_features: *const c_void,
    edge_features: *const c_void,
    attn_weights: *const c_void,
    sm_scores: *const c_void,
    dropout_mask: *const f32,
    grad_attention: *const f32,
    grad_src_features: *mut c_void,
    grad_dst_features: *mut c_void,
    grad_edge_features: *mut c_void,
    grad_weights: *mut c_void,
    grad_sm_scores: *mut c_void,
    grad_wspace_feat: *mut c_void,
    grad_wspace_weights: *mut c_void,
    dim_node: c_int,
    dim_edge: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
    grad_data_type: sys::cudnnDataType_t,
    grad_weight_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaGatBackward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaGatBackward);
    let status = unsafe {
        sys::cudnnGnnMhaGatBackward(
            stream,
            guard.input(ptr::from_ref(graph)),
            grad_out,
            src_features,
            dst_features,
            edge_features,
            attn_weights,
            sm_scores,
            dropout_mask,
            grad_attention,
            grad_src_features,
            grad_dst_features,
            grad_edge_features,
            grad_weights,
            grad_sm_scores,
            grad_wspace_feat,
            grad_wspace_weights,
            dim_node,
            dim_edge,
            guard.input(ptr::from_ref(params)),
            data_type,
            grad_data_type,
            grad_weight_type,
        )
    };
    check("cudnnGnnMhaGatBackward", guard.finish(status))
}

/// Queues a graph attention (GAT) layer, which gives each node a weighted sum of its neighbours' features. It needs compute capability 8.0.
///
/// Calls `cudnnGnnMhaGatForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `src_features`, `dst_features`, `edge_features`, `attn_weights`, `dropout_mask`, `output` and `sm_scores` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaGatForward"))]
#[inline]
pub unsafe fn gnn_mha_gat_forward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    src_features: *const c_void,
    dst_features: *const c_void,
    edge_features: *const c_void,
    attn_weights: *const c_void,
    dropout_mask: *const f32,
    output: *mut c_void,
    sm_scores: *mut c_void,
    dim_node: c_int,
    dim_edge: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaGatForward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaGatForward);
    let status = unsafe {
        sys::cudnnGnnMhaGatForward(
            stream,
            guard.input(ptr::from_ref(graph)),
            src_features,
            dst_features,
            edge_features,
            attn_weights,
            dropout_mask,
            output,
            sm_scores,
            dim_node,
            dim_edge,
            guard.input(ptr::from_ref(params)),
            data_type,
        )
    };
    check("cudnnGnnMhaGatForward", guard.finish(status))
}

/// Queues the gradients of a GATv2 layer's features and attention weights. They are the same on every run only with both workspaces and the reversed graph.
///
/// Calls `cudnnGnnMhaGatV2Backward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `grad_out`, `src_features`, `dst_features`, `edge_features`, `attn_weights`, `sm_scores`, `act_scores`, `dropout_mask`, `grad_attention`, `grad_src_features`, `grad_dst_features`, `grad_edge_features`, `grad_weights`, `grad_sm_scores`, `grad_wspace_feat` and `grad_wspace_weights` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaGatV2Backward"))]
#[inline]
pub unsafe fn gnn_mha_gat_v2_backward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    grad_out: *const c_void,
    src_features: *const c_void,
    dst_features: *const c_void,
    edge_features: *const c_void,
    attn_weights: *const c_void,
    sm_scores: *const c_void,
    act_scores: *const c_void,
    dropout_mask: *const f32,
    grad_attention: *const f32,
    grad_src_features: *mut c_void,
    grad_dst_features: *mut c_void,
    grad_edge_features: *mut c_void,
    grad_weights: *mut c_void,
    grad_sm_scores: *mut c_void,
    grad_wspace_feat: *mut c_void,
    grad_wspace_weights: *mut c_void,
    dim_node: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
    grad_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaGatV2Backward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaGatV2Backward);
    let status = unsafe {
        sys::cudnnGnnMhaGatV2Backward(
            stream,
            guard.input(ptr::from_ref(graph)),
            grad_out,
            src_features,
            dst_features,
            edge_features,
            attn_weights,
            sm_scores,
            act_scores,
            dropout_mask,
            grad_attention,
            grad_src_features,
            grad_dst_features,
            grad_edge_features,
            grad_weights,
            grad_sm_scores,
            grad_wspace_feat,
            grad_wspace_weights,
            dim_node,
            guard.input(ptr::from_ref(params)),
            data_type,
            grad_type,
        )
    };
    check("cudnnGnnMhaGatV2Backward", guard.finish(status))
}

/// Queues a GATv2 layer, which differs from GAT in applying the activation before the attention weights. It needs compute capability 8.0.
///
/// Calls `cudnnGnnMhaGatV2Forward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `src_features`, `dst_features`, `edge_features`, `attn_weights`, `dropout_mask`, `output`, `sm_scores` and `act_scores` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaGatV2Forward"))]
#[inline]
pub unsafe fn gnn_mha_gat_v2_forward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    src_features: *const c_void,
    dst_features: *const c_void,
    edge_features: *const c_void,
    attn_weights: *const c_void,
    dropout_mask: *const f32,
    output: *mut c_void,
    sm_scores: *mut c_void,
    act_scores: *mut c_void,
    dim_node: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaGatV2Forward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaGatV2Forward);
    let status = unsafe {
        sys::cudnnGnnMhaGatV2Forward(
            stream,
            guard.input(ptr::from_ref(graph)),
            src_features,
            dst_features,
            edge_features,
            attn_weights,
            dropout_mask,
            output,
            sm_scores,
            act_scores,
            dim_node,
            guard.input(ptr::from_ref(params)),
            data_type,
        )
    };
    check("cudnnGnnMhaGatV2Forward", guard.finish(status))
}

/// Queues the gradients of the queries, keys and values of `cudnnGnnMhaSimpleForward`. They are the same on every run only with a workspace and the reversed graph.
///
/// Calls `cudnnGnnMhaSimpleBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `grad_output`, `key_features`, `query_features`, `value_features`, `edge_features`, `score_weight`, `sm_scores`, `dropout_mask`, `grad_attention`, `grad_key_features`, `grad_query_features`, `grad_value_features`, `grad_edge_features`, `grad_workspace`, `grad_sm_scores`, `grad_score_bias` and `grad_score_weight` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
/// - With `score_weight`, those scores need a third `f32` for each head and edge.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaSimpleBackward"))]
#[inline]
pub unsafe fn gnn_mha_simple_backward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    grad_output: *const c_void,
    key_features: *const c_void,
    query_features: *const c_void,
    value_features: *const c_void,
    edge_features: *const c_void,
    score_weight: *const f32,
    sm_scores: *const c_void,
    dropout_mask: *const f32,
    grad_attention: *const f32,
    grad_key_features: *mut c_void,
    grad_query_features: *mut c_void,
    grad_value_features: *mut c_void,
    grad_edge_features: *mut c_void,
    grad_workspace: *mut c_void,
    grad_sm_scores: *mut c_void,
    grad_score_bias: *mut c_void,
    grad_score_weight: *mut c_void,
    dim_node: c_int,
    norm_by_dim: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
    grad_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaSimpleBackward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaSimpleBackward);
    let status = unsafe {
        sys::cudnnGnnMhaSimpleBackward(
            stream,
            guard.input(ptr::from_ref(graph)),
            grad_output,
            key_features,
            query_features,
            value_features,
            edge_features,
            score_weight,
            sm_scores,
            dropout_mask,
            grad_attention,
            grad_key_features,
            grad_query_features,
            grad_value_features,
            grad_edge_features,
            grad_workspace,
            grad_sm_scores,
            grad_score_bias,
            grad_score_weight,
            dim_node,
            norm_by_dim,
            guard.input(ptr::from_ref(params)),
            data_type,
            grad_type,
        )
    };
    check("cudnnGnnMhaSimpleBackward", guard.finish(status))
}

/// Queues dot-product attention in which each node attends only to its neighbours in a graph. It needs compute capability 8.0.
///
/// Calls `cudnnGnnMhaSimpleForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `key_features`, `query_features`, `value_features`, `edge_features`, `score_bias`, `score_weight`, `dropout_mask`, `output` and `sm_scores` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
/// - With `score_weight`, those scores need a third `f32` for each head and edge.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaSimpleForward"))]
#[inline]
pub unsafe fn gnn_mha_simple_forward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    key_features: *const c_void,
    query_features: *const c_void,
    value_features: *const c_void,
    edge_features: *const c_void,
    score_bias: *const f32,
    score_weight: *const f32,
    dropout_mask: *const f32,
    output: *mut c_void,
    sm_scores: *mut c_void,
    dim_node: c_int,
    norm_by_dim: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaSimpleForward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaSimpleForward);
    let status = unsafe {
        sys::cudnnGnnMhaSimpleForward(
            stream,
            guard.input(ptr::from_ref(graph)),
            key_features,
            query_features,
            value_features,
            edge_features,
            score_bias,
            score_weight,
            dropout_mask,
            output,
            sm_scores,
            dim_node,
            norm_by_dim,
            guard.input(ptr::from_ref(params)),
            data_type,
        )
    };
    check("cudnnGnnMhaSimpleForward", guard.finish(status))
}

/// Checks that cuDNN's graph library has the same version as the parts that it depends on.
///
/// Calls `cudnnGraphVersionCheck`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnGraphVersionCheck"))]
#[inline]
pub fn graph_version_check() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGraphVersionCheck)?;
    check("cudnnGraphVersionCheck", unsafe { sys::cudnnGraphVersionCheck() })
}
