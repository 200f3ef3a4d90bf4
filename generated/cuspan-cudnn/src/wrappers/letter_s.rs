// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0701256dc6e9d94c113626cfc786174c59dd6c7ba38a5d3cc7bd564cc1268d19
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter s".

use core::ffi::{c_int, c_uint, c_ulonglong, c_void};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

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
/// - Each of `handle` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnScaleTensor"))]
#[inline]
pub unsafe fn scale_tensor(
    handle: sys::cudnnHandle_t,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    alpha: *const c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnScaleTensor)?;
    check("cudnnScaleTensor", unsafe { sys::cudnnScaleTensor(handle, y_desc, y, alpha) })
}

/// Chooses an activation function, and how it treats NaN. `coef` is the ceiling of a clipped ReLU, or the alpha of an ELU.
///
/// Calls `cudnnSetActivationDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::ActivationDescriptor::set`.
#[doc(alias("cudnnSetActivationDescriptor"))]
#[inline]
pub unsafe fn set_activation_descriptor(
    activation_desc: sys::cudnnActivationDescriptor_t,
    mode: sys::cudnnActivationMode_t,
    relu_nan_opt: sys::cudnnNanPropagation_t,
    coef: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetActivationDescriptor)?;
    check(
        "cudnnSetActivationDescriptor",
        unsafe {
            sys::cudnnSetActivationDescriptor(activation_desc, mode, relu_nan_opt, coef)
        },
    )
}

/// Sets the `beta` of a swish activation, `x * sigmoid(beta * x)`.
///
/// Calls `cudnnSetActivationDescriptorSwishBeta`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `activation_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::ActivationDescriptor::set_swish_beta`.
#[doc(alias("cudnnSetActivationDescriptorSwishBeta"))]
#[inline]
pub unsafe fn set_activation_descriptor_swish_beta(
    activation_desc: sys::cudnnActivationDescriptor_t,
    swish_beta: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnSetActivationDescriptorSwishBeta,
    )?;
    check(
        "cudnnSetActivationDescriptorSwishBeta",
        unsafe {
            sys::cudnnSetActivationDescriptorSwishBeta(activation_desc, swish_beta)
        },
    )
}

/// Describes a multi-head attention layer: its heads, types, vector and projection sizes, dropouts, and the largest batch that it takes.
///
/// Calls `cudnnSetAttnDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `attn_desc`, `attn_dropout_desc` and `post_dropout_desc` must be a live handle, or a special value that the reference allows.
/// - A dropout descriptor is kept and not copied, so it and its generators must last as long as this descriptor is used.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnSetAttnDescriptor"))]
#[inline]
pub unsafe fn set_attn_descriptor(
    attn_desc: sys::cudnnAttnDescriptor_t,
    attn_mode: c_uint,
    n_heads: c_int,
    sm_scaler: f64,
    data_type: sys::cudnnDataType_t,
    compute_prec: sys::cudnnDataType_t,
    math_type: sys::cudnnMathType_t,
    attn_dropout_desc: sys::cudnnDropoutDescriptor_t,
    post_dropout_desc: sys::cudnnDropoutDescriptor_t,
    q_size: c_int,
    k_size: c_int,
    v_size: c_int,
    q_proj_size: c_int,
    k_proj_size: c_int,
    v_proj_size: c_int,
    o_proj_size: c_int,
    qo_max_seq_length: c_int,
    kv_max_seq_length: c_int,
    max_batch_size: c_int,
    max_beam_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetAttnDescriptor)?;
    check(
        "cudnnSetAttnDescriptor",
        unsafe {
            sys::cudnnSetAttnDescriptor(
                attn_desc,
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
            )
        },
    )
}

/// Sets the type in which a CTC loss is computed.
///
/// Calls `cudnnSetCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `set_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::set`.
#[deprecated(note = "use `set_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnSetCTCLossDescriptor"))]
#[inline]
pub unsafe fn set_ctc_loss_descriptor(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    comp_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetCTCLossDescriptor)?;
    check(
        "cudnnSetCTCLossDescriptor",
        unsafe { sys::cudnnSetCTCLossDescriptor(ctc_loss_desc, comp_type) },
    )
}

/// Sets a CTC loss's compute type, whether it applies a softmax to its input, and how its gradients treat NaN.
///
/// Calls `cudnnSetCTCLossDescriptorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `set_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::set_ex`.
#[deprecated(note = "use `set_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnSetCTCLossDescriptorEx"))]
#[inline]
pub unsafe fn set_ctc_loss_descriptor_ex(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    comp_type: sys::cudnnDataType_t,
    norm_mode: sys::cudnnLossNormalizationMode_t,
    grad_mode: sys::cudnnNanPropagation_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetCTCLossDescriptorEx)?;
    check(
        "cudnnSetCTCLossDescriptorEx",
        unsafe {
            sys::cudnnSetCTCLossDescriptorEx(
                ctc_loss_desc,
                comp_type,
                norm_mode,
                grad_mode,
            )
        },
    )
}

/// Sets a CTC loss's compute type, whether it applies a softmax, how its gradients treat NaN, and its longest label.
///
/// Calls `cudnnSetCTCLossDescriptor_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `set_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::set_v8`.
#[deprecated(note = "use `set_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnSetCTCLossDescriptor_v8"))]
#[inline]
pub unsafe fn set_ctc_loss_descriptor_v8(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    comp_type: sys::cudnnDataType_t,
    norm_mode: sys::cudnnLossNormalizationMode_t,
    grad_mode: sys::cudnnNanPropagation_t,
    max_label_length: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetCTCLossDescriptor_v8)?;
    check(
        "cudnnSetCTCLossDescriptor_v8",
        unsafe {
            sys::cudnnSetCTCLossDescriptor_v8(
                ctc_loss_desc,
                comp_type,
                norm_mode,
                grad_mode,
                max_label_length,
            )
        },
    )
}

/// Sets a CTC loss's compute type, whether it applies a softmax, and its longest label. `ctc_grad_mode` chooses whether a sample too short for its label gets a zero gradient, or is skipped.
///
/// Calls `cudnnSetCTCLossDescriptor_v9`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::set_v9`.
#[doc(alias("cudnnSetCTCLossDescriptor_v9"))]
#[inline]
pub unsafe fn set_ctc_loss_descriptor_v9(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    comp_type: sys::cudnnDataType_t,
    norm_mode: sys::cudnnLossNormalizationMode_t,
    ctc_grad_mode: sys::cudnnCTCGradMode_t,
    max_label_length: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetCTCLossDescriptor_v9)?;
    check(
        "cudnnSetCTCLossDescriptor_v9",
        unsafe {
            sys::cudnnSetCTCLossDescriptor_v9(
                ctc_loss_desc,
                comp_type,
                norm_mode,
                ctc_grad_mode,
                max_label_length,
            )
        },
    )
}

/// Has cuDNN pass its log messages of the chosen severities to a function of yours. A null function restores the built-in log.
///
/// Calls `cudnnSetCallback`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `udata` is used after the call returns, and must stay valid until the library is done with it.
/// - `fptr` must be sound to call, from any thread, for as long as the library keeps it.
/// - It changes the logger of the whole process, so no other thread may be in cuDNN during the call.
#[doc(alias("cudnnSetCallback"))]
#[inline]
pub unsafe fn set_callback(
    mask: c_uint,
    udata: *mut c_void,
    fptr: sys::cudnnCallback_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetCallback)?;
    check("cudnnSetCallback", unsafe { sys::cudnnSetCallback(mask, udata, fptr) })
}

/// Describes a convolution over height and width, in which `u` and `v` are the vertical and horizontal strides. What most frameworks call a convolution is the mode `CUDNN_CROSS_CORRELATION`.
///
/// Calls `cudnnSetConvolution2dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::ConvolutionDescriptor::set_2d`.
#[doc(alias("cudnnSetConvolution2dDescriptor"))]
#[inline]
pub unsafe fn set_convolution_2d_descriptor(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    pad_h: c_int,
    pad_w: c_int,
    u: c_int,
    v: c_int,
    dilation_h: c_int,
    dilation_w: c_int,
    mode: sys::cudnnConvolutionMode_t,
    compute_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetConvolution2dDescriptor)?;
    check(
        "cudnnSetConvolution2dDescriptor",
        unsafe {
            sys::cudnnSetConvolution2dDescriptor(
                conv_desc,
                pad_h,
                pad_w,
                u,
                v,
                dilation_h,
                dilation_w,
                mode,
                compute_type,
            )
        },
    )
}

/// Splits a convolution's channels into this many groups, which are convolved apart. It starts as 1.
///
/// Calls `cudnnSetConvolutionGroupCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::ConvolutionDescriptor::set_group_count`.
#[doc(alias("cudnnSetConvolutionGroupCount"))]
#[inline]
pub unsafe fn set_convolution_group_count(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    group_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetConvolutionGroupCount)?;
    check(
        "cudnnSetConvolutionGroupCount",
        unsafe { sys::cudnnSetConvolutionGroupCount(conv_desc, group_count) },
    )
}

/// Chooses whether a convolution may use tensor cores, and whether it may lower precision to do so.
///
/// Calls `cudnnSetConvolutionMathType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::ConvolutionDescriptor::set_math_type`.
#[doc(alias("cudnnSetConvolutionMathType"))]
#[inline]
pub unsafe fn set_convolution_math_type(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    math_type: sys::cudnnMathType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetConvolutionMathType)?;
    check(
        "cudnnSetConvolutionMathType",
        unsafe { sys::cudnnSetConvolutionMathType(conv_desc, math_type) },
    )
}

/// Describes a convolution by the padding, stride and dilation of each spatial dimension. What most frameworks call a convolution is the mode `CUDNN_CROSS_CORRELATION`.
///
/// Calls `cudnnSetConvolutionNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::ConvolutionDescriptor::set_nd`.
#[doc(alias("cudnnSetConvolutionNdDescriptor"))]
#[inline]
pub unsafe fn set_convolution_nd_descriptor(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    pad_a: &[c_int],
    filter_stride_a: &[c_int],
    dilation_a: &[c_int],
    mode: sys::cudnnConvolutionMode_t,
    compute_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetConvolutionNdDescriptor)?;
    call::same_len(
        "cudnnSetConvolutionNdDescriptor",
        "filter_stride_a",
        pad_a.len(),
        filter_stride_a.len(),
    )?;
    call::same_len(
        "cudnnSetConvolutionNdDescriptor",
        "dilation_a",
        pad_a.len(),
        dilation_a.len(),
    )?;
    let array_length = call::count(
        "cudnnSetConvolutionNdDescriptor",
        "pad_a",
        pad_a.len(),
    )?;
    check(
        "cudnnSetConvolutionNdDescriptor",
        unsafe {
            sys::cudnnSetConvolutionNdDescriptor(
                conv_desc,
                array_length,
                call::slice_ptr(pad_a),
                call::slice_ptr(filter_stride_a),
                call::slice_ptr(dilation_a),
                mode,
                compute_type,
            )
        },
    )
}

/// Chooses whether an `INT8x32` convolution reorders its filter and bias on each call, or takes them already reordered.
///
/// Calls `cudnnSetConvolutionReorderType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `conv_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::ConvolutionDescriptor::set_reorder_type`.
#[doc(alias("cudnnSetConvolutionReorderType"))]
#[inline]
pub unsafe fn set_convolution_reorder_type(
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    reorder_type: sys::cudnnReorderType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetConvolutionReorderType)?;
    check(
        "cudnnSetConvolutionReorderType",
        unsafe { sys::cudnnSetConvolutionReorderType(conv_desc, reorder_type) },
    )
}

/// Sets the probability with which dropout zeroes an element, and seeds its generators in `states`. Seeding is slow, and a null `states` skips it.
///
/// Calls `cudnnSetDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `dropout_desc` and `handle` must be a live handle, or a special value that the reference allows.
/// - `states` is used after the call returns, and must stay valid until the library is done with it.
/// - No other thread may use the handle during the call.
/// - Unless null, `states` must be `state_size_in_bytes` bytes of device memory, which nothing else touches while this descriptor is in use.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnSetDropoutDescriptor"))]
#[inline]
pub unsafe fn set_dropout_descriptor(
    dropout_desc: sys::cudnnDropoutDescriptor_t,
    handle: sys::cudnnHandle_t,
    dropout: f32,
    states: *mut c_void,
    state_size_in_bytes: usize,
    seed: c_ulonglong,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetDropoutDescriptor)?;
    check(
        "cudnnSetDropoutDescriptor",
        unsafe {
            sys::cudnnSetDropoutDescriptor(
                dropout_desc,
                handle,
                dropout,
                states,
                state_size_in_bytes,
                seed,
            )
        },
    )
}

/// Describes a filter by its element type and layout, `k` output channels, `c` input channels, and its height and width.
///
/// Calls `cudnnSetFilter4dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `filter_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::FilterDescriptor::set_4d`.
#[doc(alias("cudnnSetFilter4dDescriptor"))]
#[inline]
pub unsafe fn set_filter_4d_descriptor(
    filter_desc: sys::cudnnFilterDescriptor_t,
    data_type: sys::cudnnDataType_t,
    format: sys::cudnnTensorFormat_t,
    k: c_int,
    c: c_int,
    h: c_int,
    w: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetFilter4dDescriptor)?;
    check(
        "cudnnSetFilter4dDescriptor",
        unsafe {
            sys::cudnnSetFilter4dDescriptor(filter_desc, data_type, format, k, c, h, w)
        },
    )
}

/// Describes a filter by its element type, layout and sizes: output channels, input channels, and then the spatial ones.
///
/// Calls `cudnnSetFilterNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `filter_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::FilterDescriptor::set_nd`.
#[doc(alias("cudnnSetFilterNdDescriptor"))]
#[inline]
pub unsafe fn set_filter_nd_descriptor(
    filter_desc: sys::cudnnFilterDescriptor_t,
    data_type: sys::cudnnDataType_t,
    format: sys::cudnnTensorFormat_t,
    filter_dim_a: &[c_int],
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetFilterNdDescriptor)?;
    let nb_dims = call::count(
        "cudnnSetFilterNdDescriptor",
        "filter_dim_a",
        filter_dim_a.len(),
    )?;
    check(
        "cudnnSetFilterNdDescriptor",
        unsafe {
            sys::cudnnSetFilterNdDescriptor(
                filter_desc,
                data_type,
                format,
                nb_dims,
                call::slice_ptr(filter_dim_a),
            )
        },
    )
}

/// Sets one of the descriptors or settings from which a fused operation is planned.
///
/// Calls `cudnnSetFusedOpsConstParamPackAttribute`.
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
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnSetFusedOpsConstParamPackAttribute"))]
#[inline]
pub unsafe fn set_fused_ops_const_param_pack_attribute(
    const_pack: sys::cudnnFusedOpsConstParamPack_t,
    param_label: sys::cudnnFusedOpsConstParamLabel_t,
    param: *const c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnSetFusedOpsConstParamPackAttribute,
    )?;
    check(
        "cudnnSetFusedOpsConstParamPackAttribute",
        unsafe {
            sys::cudnnSetFusedOpsConstParamPackAttribute(const_pack, param_label, param)
        },
    )
}

/// Sets one of the device addresses or scalars with which a fused operation is run.
///
/// Calls `cudnnSetFusedOpsVariantParamPackAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `var_pack` must be a live handle, or a special value that the reference allows.
/// - `ptr` must point to what the reference requires, of the right size and in the right kind of memory.
/// - A device address is kept, and must stay valid until all work that runs with this pack is done.
/// - The pointer must be to the kind of object that `param_label` stands for.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnSetFusedOpsVariantParamPackAttribute"))]
#[inline]
pub unsafe fn set_fused_ops_variant_param_pack_attribute(
    var_pack: sys::cudnnFusedOpsVariantParamPack_t,
    param_label: sys::cudnnFusedOpsVariantParamLabel_t,
    ptr: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnSetFusedOpsVariantParamPackAttribute,
    )?;
    check(
        "cudnnSetFusedOpsVariantParamPackAttribute",
        unsafe {
            sys::cudnnSetFusedOpsVariantParamPackAttribute(var_pack, param_label, ptr)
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

/// Chooses an element-by-element operation, the type in which it computes, and how it treats NaN.
///
/// Calls `cudnnSetOpTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `op_tensor_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::OpTensorDescriptor::set`.
#[doc(alias("cudnnSetOpTensorDescriptor"))]
#[inline]
pub unsafe fn set_op_tensor_descriptor(
    op_tensor_desc: sys::cudnnOpTensorDescriptor_t,
    op_tensor_op: sys::cudnnOpTensorOp_t,
    op_tensor_comp_type: sys::cudnnDataType_t,
    op_tensor_nan_opt: sys::cudnnNanPropagation_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetOpTensorDescriptor)?;
    check(
        "cudnnSetOpTensorDescriptor",
        unsafe {
            sys::cudnnSetOpTensorDescriptor(
                op_tensor_desc,
                op_tensor_op,
                op_tensor_comp_type,
                op_tensor_nan_opt,
            )
        },
    )
}

/// Describes maximum or average pooling over height and width, by its window, padding and strides.
///
/// Calls `cudnnSetPooling2dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `pooling_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::PoolingDescriptor::set_2d`.
#[doc(alias("cudnnSetPooling2dDescriptor"))]
#[inline]
pub unsafe fn set_pooling_2d_descriptor(
    pooling_desc: sys::cudnnPoolingDescriptor_t,
    mode: sys::cudnnPoolingMode_t,
    maxpooling_nan_opt: sys::cudnnNanPropagation_t,
    window_height: c_int,
    window_width: c_int,
    vertical_padding: c_int,
    horizontal_padding: c_int,
    vertical_stride: c_int,
    horizontal_stride: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetPooling2dDescriptor)?;
    check(
        "cudnnSetPooling2dDescriptor",
        unsafe {
            sys::cudnnSetPooling2dDescriptor(
                pooling_desc,
                mode,
                maxpooling_nan_opt,
                window_height,
                window_width,
                vertical_padding,
                horizontal_padding,
                vertical_stride,
                horizontal_stride,
            )
        },
    )
}

/// Describes maximum or average pooling by the window, padding and stride of each spatial dimension.
///
/// Calls `cudnnSetPoolingNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `pooling_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::PoolingDescriptor::set_nd`.
#[doc(alias("cudnnSetPoolingNdDescriptor"))]
#[inline]
pub unsafe fn set_pooling_nd_descriptor(
    pooling_desc: sys::cudnnPoolingDescriptor_t,
    mode: sys::cudnnPoolingMode_t,
    maxpooling_nan_opt: sys::cudnnNanPropagation_t,
    window_dim_a: &[c_int],
    padding_a: &[c_int],
    stride_a: &[c_int],
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetPoolingNdDescriptor)?;
    call::same_len(
        "cudnnSetPoolingNdDescriptor",
        "padding_a",
        window_dim_a.len(),
        padding_a.len(),
    )?;
    call::same_len(
        "cudnnSetPoolingNdDescriptor",
        "stride_a",
        window_dim_a.len(),
        stride_a.len(),
    )?;
    let nb_dims = call::count(
        "cudnnSetPoolingNdDescriptor",
        "window_dim_a",
        window_dim_a.len(),
    )?;
    check(
        "cudnnSetPoolingNdDescriptor",
        unsafe {
            sys::cudnnSetPoolingNdDescriptor(
                pooling_desc,
                mode,
                maxpooling_nan_opt,
                nb_dims,
                call::slice_ptr(window_dim_a),
                call::slice_ptr(padding_a),
                call::slice_ptr(stride_a),
            )
        },
    )
}

/// Describes a batch of sequences for a recurrent network: their type, layout, vector size and lengths. `padding_fill`, unless null, is the value that pads the output.
///
/// Calls `cudnnSetRNNDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `rnn_data_desc` must be a live handle, or a special value that the reference allows.
/// - `padding_fill` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Unless null, `padding_fill` must point to one element of the descriptor's type.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::RnnDataDescriptor::set`.
#[doc(alias("cudnnSetRNNDataDescriptor"))]
#[inline]
pub unsafe fn set_rnn_data_descriptor(
    rnn_data_desc: sys::cudnnRNNDataDescriptor_t,
    data_type: sys::cudnnDataType_t,
    layout: sys::cudnnRNNDataLayout_t,
    max_seq_length: c_int,
    vector_size: c_int,
    seq_length_array: &[c_int],
    padding_fill: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetRNNDataDescriptor)?;
    let batch_size = call::count(
        "cudnnSetRNNDataDescriptor",
        "seq_length_array",
        seq_length_array.len(),
    )?;
    check(
        "cudnnSetRNNDataDescriptor",
        unsafe {
            sys::cudnnSetRNNDataDescriptor(
                rnn_data_desc,
                data_type,
                layout,
                max_seq_length,
                batch_size,
                vector_size,
                call::slice_ptr(seq_length_array),
                padding_fill,
            )
        },
    )
}

/// Describes a recurrent network: its kind of cell, direction, sizes, layers, types, and the dropout between layers.
///
/// Calls `cudnnSetRNNDescriptor_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `rnn_desc` and `dropout_desc` must be a live handle, or a special value that the reference allows.
/// - A dropout descriptor is kept and not copied, so it and its generators must last as long as this descriptor is used.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnSetRNNDescriptor_v8"))]
#[inline]
pub unsafe fn set_rnn_descriptor_v8(
    rnn_desc: sys::cudnnRNNDescriptor_t,
    algo: sys::cudnnRNNAlgo_t,
    cell_mode: sys::cudnnRNNMode_t,
    bias_mode: sys::cudnnRNNBiasMode_t,
    dir_mode: sys::cudnnDirectionMode_t,
    input_mode: sys::cudnnRNNInputMode_t,
    data_type: sys::cudnnDataType_t,
    math_prec: sys::cudnnDataType_t,
    math_type: sys::cudnnMathType_t,
    input_size: i32,
    hidden_size: i32,
    proj_size: i32,
    num_layers: i32,
    dropout_desc: sys::cudnnDropoutDescriptor_t,
    aux_flags: u32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetRNNDescriptor_v8)?;
    check(
        "cudnnSetRNNDescriptor_v8",
        unsafe {
            sys::cudnnSetRNNDescriptor_v8(
                rnn_desc,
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
            )
        },
    )
}

/// Chooses a reduction's operator, compute type and treatment of NaN, and whether it reports where a minimum or maximum lies.
///
/// Calls `cudnnSetReduceTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `reduce_tensor_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::ReduceTensorDescriptor::set`.
#[doc(alias("cudnnSetReduceTensorDescriptor"))]
#[inline]
pub unsafe fn set_reduce_tensor_descriptor(
    reduce_tensor_desc: sys::cudnnReduceTensorDescriptor_t,
    reduce_tensor_op: sys::cudnnReduceTensorOp_t,
    reduce_tensor_comp_type: sys::cudnnDataType_t,
    reduce_tensor_nan_opt: sys::cudnnNanPropagation_t,
    reduce_tensor_indices: sys::cudnnReduceTensorIndices_t,
    reduce_tensor_indices_type: sys::cudnnIndicesType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetReduceTensorDescriptor)?;
    check(
        "cudnnSetReduceTensorDescriptor",
        unsafe {
            sys::cudnnSetReduceTensorDescriptor(
                reduce_tensor_desc,
                reduce_tensor_op,
                reduce_tensor_comp_type,
                reduce_tensor_nan_opt,
                reduce_tensor_indices,
                reduce_tensor_indices_type,
            )
        },
    )
}

/// Describes a batch of sequences for attention: the sizes and order of its time, batch, beam and vector axes, and each sequence's length.
///
/// Calls `cudnnSetSeqDataDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `seq_data_desc` must be a live handle, or a special value that the reference allows.
/// - `padding_fill` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The size of the batch times that of the beam must fit in an `i32`.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnSetSeqDataDescriptor"))]
#[inline]
pub unsafe fn set_seq_data_descriptor(
    seq_data_desc: sys::cudnnSeqDataDescriptor_t,
    data_type: sys::cudnnDataType_t,
    dim_a: &[c_int],
    axes: &[sys::cudnnSeqDataAxis_t],
    seq_length_array: &[c_int],
    padding_fill: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetSeqDataDescriptor)?;
    call::same_len("cudnnSetSeqDataDescriptor", "axes", dim_a.len(), axes.len())?;
    let nb_dims = call::count("cudnnSetSeqDataDescriptor", "dim_a", dim_a.len())?;
    let seq_length_array_size = seq_length_array.len();
    check(
        "cudnnSetSeqDataDescriptor",
        unsafe {
            sys::cudnnSetSeqDataDescriptor(
                seq_data_desc,
                data_type,
                nb_dims,
                call::slice_ptr(dim_a),
                call::slice_ptr(axes),
                seq_length_array_size,
                call::slice_ptr(seq_length_array),
                padding_fill,
            )
        },
    )
}

/// Describes a spatial transformer by its way of sampling, its element type and the sizes of its output.
///
/// Calls `cudnnSetSpatialTransformerNdDescriptor`.
///
/// It refuses a `nb_dims` above 8, with which the library could end the process.
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `st_desc` must be a live handle, or a special value that the reference allows.
/// - `dim_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dim_a` must have `nb_dims` entries.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::SpatialTransformerDescriptor::set_4d`.
#[doc(alias("cudnnSetSpatialTransformerNdDescriptor"))]
#[inline]
pub unsafe fn set_spatial_transformer_nd_descriptor(
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
    sampler_type: sys::cudnnSamplerType_t,
    data_type: sys::cudnnDataType_t,
    nb_dims: c_int,
    dim_a: *const c_int,
) -> Result<(), Error> {
    call::at_most("cudnnSetSpatialTransformerNdDescriptor", "nb_dims", nb_dims, 8)?;
    let _inside = call::delay_exit(
        &crate::symbols::cudnnSetSpatialTransformerNdDescriptor,
    )?;
    check(
        "cudnnSetSpatialTransformerNdDescriptor",
        unsafe {
            sys::cudnnSetSpatialTransformerNdDescriptor(
                st_desc,
                sampler_type,
                data_type,
                nb_dims,
                dim_a,
            )
        },
    )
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
/// - Each of `handle` and `stream_id` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call. The stream must be of the handle's device, and stay alive until the handle is freed or given another.
#[doc(alias("cudnnSetStream"))]
#[inline]
pub unsafe fn set_stream(
    handle: sys::cudnnHandle_t,
    stream_id: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetStream)?;
    check("cudnnSetStream", unsafe { sys::cudnnSetStream(handle, stream_id) })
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
/// - Each of `handle` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `value_ptr` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
#[doc(alias("cudnnSetTensor"))]
#[inline]
pub unsafe fn set_tensor(
    handle: sys::cudnnHandle_t,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    value_ptr: *const c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetTensor)?;
    check("cudnnSetTensor", unsafe { sys::cudnnSetTensor(handle, y_desc, y, value_ptr) })
}

/// Describes a packed tensor by its layout, element type, batch size, channels, height and width.
///
/// Calls `cudnnSetTensor4dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `tensor_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::TensorDescriptor::set_4d`.
#[doc(alias("cudnnSetTensor4dDescriptor"))]
#[inline]
pub unsafe fn set_tensor_4d_descriptor(
    tensor_desc: sys::cudnnTensorDescriptor_t,
    format: sys::cudnnTensorFormat_t,
    data_type: sys::cudnnDataType_t,
    n: c_int,
    c: c_int,
    h: c_int,
    w: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetTensor4dDescriptor)?;
    check(
        "cudnnSetTensor4dDescriptor",
        unsafe {
            sys::cudnnSetTensor4dDescriptor(tensor_desc, format, data_type, n, c, h, w)
        },
    )
}

/// Describes a tensor by its element type, batch size, channels, height and width, with a stride in elements for each.
///
/// Calls `cudnnSetTensor4dDescriptorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `tensor_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::TensorDescriptor::set_4d_ex`.
#[doc(alias("cudnnSetTensor4dDescriptorEx"))]
#[inline]
pub unsafe fn set_tensor_4d_descriptor_ex(
    tensor_desc: sys::cudnnTensorDescriptor_t,
    data_type: sys::cudnnDataType_t,
    n: c_int,
    c: c_int,
    h: c_int,
    w: c_int,
    n_stride: c_int,
    c_stride: c_int,
    h_stride: c_int,
    w_stride: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetTensor4dDescriptorEx)?;
    check(
        "cudnnSetTensor4dDescriptorEx",
        unsafe {
            sys::cudnnSetTensor4dDescriptorEx(
                tensor_desc,
                data_type,
                n,
                c,
                h,
                w,
                n_stride,
                c_stride,
                h_stride,
                w_stride,
            )
        },
    )
}

/// Describes a tensor of up to 8 dimensions by its element type, sizes, and strides in elements. Most operations want at least 4, so pad with sizes of 1.
///
/// Calls `cudnnSetTensorNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `tensor_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::TensorDescriptor::set_nd`.
#[doc(alias("cudnnSetTensorNdDescriptor"))]
#[inline]
pub unsafe fn set_tensor_nd_descriptor(
    tensor_desc: sys::cudnnTensorDescriptor_t,
    data_type: sys::cudnnDataType_t,
    dim_a: &[c_int],
    stride_a: &[c_int],
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetTensorNdDescriptor)?;
    call::same_len(
        "cudnnSetTensorNdDescriptor",
        "stride_a",
        dim_a.len(),
        stride_a.len(),
    )?;
    let nb_dims = call::count("cudnnSetTensorNdDescriptor", "dim_a", dim_a.len())?;
    check(
        "cudnnSetTensorNdDescriptor",
        unsafe {
            sys::cudnnSetTensorNdDescriptor(
                tensor_desc,
                data_type,
                nb_dims,
                call::slice_ptr(dim_a),
                call::slice_ptr(stride_a),
            )
        },
    )
}

/// Describes a packed tensor of up to 8 dimensions by its layout, element type and sizes. The sizes start with batch and channels, whatever the layout.
///
/// Calls `cudnnSetTensorNdDescriptorEx`.
///
/// It refuses a `nb_dims` above 8, with which the library could end the process.
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `tensor_desc` must be a live handle, or a special value that the reference allows.
/// - `dim_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dim_a` must have `nb_dims` entries.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnSetTensorNdDescriptorEx"))]
#[inline]
pub unsafe fn set_tensor_nd_descriptor_ex(
    tensor_desc: sys::cudnnTensorDescriptor_t,
    format: sys::cudnnTensorFormat_t,
    data_type: sys::cudnnDataType_t,
    nb_dims: c_int,
    dim_a: *const c_int,
) -> Result<(), Error> {
    call::at_most("cudnnSetTensorNdDescriptorEx", "nb_dims", nb_dims, 8)?;
    let _inside = call::delay_exit(&crate::symbols::cudnnSetTensorNdDescriptorEx)?;
    check(
        "cudnnSetTensorNdDescriptorEx",
        unsafe {
            sys::cudnnSetTensorNdDescriptorEx(
                tensor_desc,
                format,
                data_type,
                nb_dims,
                dim_a,
            )
        },
    )
}

/// Describes a change of layout: the format to convert to, the padding of each dimension, and how spatial dimensions fold into channels.
///
/// Calls `cudnnSetTensorTransformDescriptor`.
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
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnSetTensorTransformDescriptor"))]
#[inline]
pub unsafe fn set_tensor_transform_descriptor(
    transform_desc: sys::cudnnTensorTransformDescriptor_t,
    dest_format: sys::cudnnTensorFormat_t,
    pad_before_a: &[i32],
    pad_after_a: &[i32],
    fold_a: *const u32,
    direction: sys::cudnnFoldingDirection_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetTensorTransformDescriptor)?;
    call::same_len(
        "cudnnSetTensorTransformDescriptor",
        "pad_after_a",
        pad_before_a.len(),
        pad_after_a.len(),
    )?;
    let nb_dims = call::count(
        "cudnnSetTensorTransformDescriptor",
        "pad_before_a",
        pad_before_a.len(),
    )?;
    check(
        "cudnnSetTensorTransformDescriptor",
        unsafe {
            sys::cudnnSetTensorTransformDescriptor(
                transform_desc,
                nb_dims,
                dest_format,
                call::slice_ptr(pad_before_a),
                call::slice_ptr(pad_after_a),
                fold_a,
                direction,
            )
        },
    )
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
/// - Each of `handle`, `y_desc`, `dy_desc` and `dx_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `y`, `dy` and `dx` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnSoftmaxBackward"))]
#[inline]
pub unsafe fn softmax_backward(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnSoftmaxAlgorithm_t,
    mode: sys::cudnnSoftmaxMode_t,
    alpha: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    beta: *const c_void,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSoftmaxBackward)?;
    check(
        "cudnnSoftmaxBackward",
        unsafe {
            sys::cudnnSoftmaxBackward(
                handle,
                algo,
                mode,
                alpha,
                y_desc,
                y,
                dy_desc,
                dy,
                beta,
                dx_desc,
                dx,
            )
        },
    )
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
/// - Each of `handle`, `x_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
#[doc(alias("cudnnSoftmaxForward"))]
#[inline]
pub unsafe fn softmax_forward(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnSoftmaxAlgorithm_t,
    mode: sys::cudnnSoftmaxMode_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSoftmaxForward)?;
    check(
        "cudnnSoftmaxForward",
        unsafe {
            sys::cudnnSoftmaxForward(
                handle,
                algo,
                mode,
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

/// Queues the gradient of a spatial transformer's affine matrices, from the gradient of its grid.
///
/// Calls `cudnnSpatialTfGridGeneratorBackward`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle` and `st_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `dgrid` and `dtheta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
#[doc(alias("cudnnSpatialTfGridGeneratorBackward"))]
#[inline]
pub unsafe fn spatial_tf_grid_generator_backward(
    handle: sys::cudnnHandle_t,
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
    dgrid: *const c_void,
    dtheta: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnSpatialTfGridGeneratorBackward,
    )?;
    check(
        "cudnnSpatialTfGridGeneratorBackward",
        unsafe {
            sys::cudnnSpatialTfGridGeneratorBackward(handle, st_desc, dgrid, dtheta)
        },
    )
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
/// - Each of `handle` and `st_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `theta` and `grid` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
#[doc(alias("cudnnSpatialTfGridGeneratorForward"))]
#[inline]
pub unsafe fn spatial_tf_grid_generator_forward(
    handle: sys::cudnnHandle_t,
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
    theta: *const c_void,
    grid: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSpatialTfGridGeneratorForward)?;
    check(
        "cudnnSpatialTfGridGeneratorForward",
        unsafe { sys::cudnnSpatialTfGridGeneratorForward(handle, st_desc, theta, grid) },
    )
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
/// - Each of `handle`, `st_desc`, `x_desc`, `dx_desc` and `dy_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `beta`, `alpha_dgrid` and `beta_dgrid` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `dx`, `dy`, `grid` and `dgrid` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
#[doc(alias("cudnnSpatialTfSamplerBackward"))]
#[inline]
pub unsafe fn spatial_tf_sampler_backward(
    handle: sys::cudnnHandle_t,
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    alpha_dgrid: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    grid: *const c_void,
    beta_dgrid: *const c_void,
    dgrid: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSpatialTfSamplerBackward)?;
    check(
        "cudnnSpatialTfSamplerBackward",
        unsafe {
            sys::cudnnSpatialTfSamplerBackward(
                handle,
                st_desc,
                alpha,
                x_desc,
                x,
                beta,
                dx_desc,
                dx,
                alpha_dgrid,
                dy_desc,
                dy,
                grid,
                beta_dgrid,
                dgrid,
            )
        },
    )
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
/// - Each of `handle`, `st_desc`, `x_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `x`, `grid` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - A grid must have two coordinates for each output pixel of each image, and the affine matrices six elements for each image.
#[doc(alias("cudnnSpatialTfSamplerForward"))]
#[inline]
pub unsafe fn spatial_tf_sampler_forward(
    handle: sys::cudnnHandle_t,
    st_desc: sys::cudnnSpatialTransformerDescriptor_t,
    alpha: *const c_void,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    grid: *const c_void,
    beta: *const c_void,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSpatialTfSamplerForward)?;
    check(
        "cudnnSpatialTfSamplerForward",
        unsafe {
            sys::cudnnSpatialTfSamplerForward(
                handle,
                st_desc,
                alpha,
                x_desc,
                x,
                grid,
                beta,
                y_desc,
                y,
            )
        },
    )
}

/// Checks that cuDNN's causal convolution library has the same version as the parts that it depends on.
///
/// Calls `cudnnSubquadraticOpsVersionCheck`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnSubquadraticOpsVersionCheck"))]
#[inline]
pub fn subquadratic_ops_version_check() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSubquadraticOpsVersionCheck)?;
    check(
        "cudnnSubquadraticOpsVersionCheck",
        unsafe { sys::cudnnSubquadraticOpsVersionCheck() },
    )
}
