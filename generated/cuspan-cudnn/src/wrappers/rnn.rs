// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=afb941e05f442f0ac2198bd7c1df0d2c150146d92b19e6ae422458fe74bf8849
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "rnn".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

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

/// Makes a descriptor for a batch of sequences for a recurrent network. Set it before you use it. Free what it makes with `destroy_rnn_data_descriptor`.
///
/// Calls `cudnnCreateRNNDataDescriptor`, and returns `rnnDataDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateRNNDataDescriptor"))]
#[inline]
pub fn create_rnn_data_descriptor() -> Result<sys::cudnnRNNDataDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateRNNDataDescriptor)?;
    let mut rnn_data_desc = sys::cudnnRNNDataDescriptor_t::default();
    check_for(
        "cudnnCreateRNNDataDescriptor",
        unsafe { sys::cudnnCreateRNNDataDescriptor(&raw mut rnn_data_desc) },
        rnn_data_desc,
    )
}

/// Makes a descriptor for a recurrent network. Set it before you use it. Free what it makes with `destroy_rnn_descriptor`.
///
/// Calls `cudnnCreateRNNDescriptor`, and returns `rnnDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateRNNDescriptor"))]
#[inline]
pub fn create_rnn_descriptor() -> Result<sys::cudnnRNNDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateRNNDescriptor)?;
    let mut rnn_desc = sys::cudnnRNNDescriptor_t::default();
    check_for(
        "cudnnCreateRNNDescriptor",
        unsafe { sys::cudnnCreateRNNDescriptor(&raw mut rnn_desc) },
        rnn_desc,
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

/// Queues the gradients of a recurrent network's input and initial states. It follows a forward pass in training mode.
///
/// Calls `cudnnRNNBackwardData_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `rnn_desc`, `y_desc`, `x_desc`, `hidden_desc` and `c_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `dev_seq_lengths`, `y`, `dy`, `dx`, `hx`, `dhy`, `dhx`, `cx`, `dcy`, `dcx`, `weight_space`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - The reserve space must be as the earlier passes over the same batch left it.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - Unless null, `dev_seq_lengths` must be in device memory, with the same lengths as the data's descriptor.
#[doc(alias("cudnnRNNBackwardData_v8"))]
#[inline]
pub unsafe fn rnn_backward_data_v8(
    handle: sys::cudnnHandle_t,
    rnn_desc: sys::cudnnRNNDescriptor_t,
    dev_seq_lengths: *const i32,
    y_desc: sys::cudnnRNNDataDescriptor_t,
    y: *const c_void,
    dy: *const c_void,
    x_desc: sys::cudnnRNNDataDescriptor_t,
    dx: *mut c_void,
    hidden_desc: sys::cudnnTensorDescriptor_t,
    hx: *const c_void,
    dhy: *const c_void,
    dhx: *mut c_void,
    c_desc: sys::cudnnTensorDescriptor_t,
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
    let _inside = call::delay_exit(&crate::symbols::cudnnRNNBackwardData_v8)?;
    check(
        "cudnnRNNBackwardData_v8",
        unsafe {
            sys::cudnnRNNBackwardData_v8(
                handle,
                rnn_desc,
                dev_seq_lengths,
                y_desc,
                y,
                dy,
                x_desc,
                dx,
                hidden_desc,
                hx,
                dhy,
                dhx,
                c_desc,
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
        },
    )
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
/// - Each of `handle`, `rnn_desc`, `x_desc`, `hidden_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `dev_seq_lengths`, `x`, `hx`, `y`, `dweight_space`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - The reserve space must be as the earlier passes over the same batch left it.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - Unless null, `dev_seq_lengths` must be in device memory, with the same lengths as the data's descriptor.
#[doc(alias("cudnnRNNBackwardWeights_v8"))]
#[inline]
pub unsafe fn rnn_backward_weights_v8(
    handle: sys::cudnnHandle_t,
    rnn_desc: sys::cudnnRNNDescriptor_t,
    add_grad: sys::cudnnWgradMode_t,
    dev_seq_lengths: *const i32,
    x_desc: sys::cudnnRNNDataDescriptor_t,
    x: *const c_void,
    hidden_desc: sys::cudnnTensorDescriptor_t,
    hx: *const c_void,
    y_desc: sys::cudnnRNNDataDescriptor_t,
    y: *const c_void,
    weight_space_size: usize,
    dweight_space: *mut c_void,
    workspace_size: usize,
    workspace: *mut c_void,
    reserve_space_size: usize,
    reserve_space: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnRNNBackwardWeights_v8)?;
    check(
        "cudnnRNNBackwardWeights_v8",
        unsafe {
            sys::cudnnRNNBackwardWeights_v8(
                handle,
                rnn_desc,
                add_grad,
                dev_seq_lengths,
                x_desc,
                x,
                hidden_desc,
                hx,
                y_desc,
                y,
                weight_space_size,
                dweight_space,
                workspace_size,
                workspace,
                reserve_space_size,
                reserve_space,
            )
        },
    )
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
/// - Each of `handle`, `rnn_desc`, `x_desc`, `y_desc`, `hidden_desc` and `c_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `dev_seq_lengths`, `x`, `y`, `hx`, `hy`, `cx`, `cy`, `weight_space`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - Dropout advances its generators, so they must still be valid, and no other work may use them at the same time.
/// - Unless null, `dev_seq_lengths` must be in device memory, with the same lengths as the data's descriptor.
#[doc(alias("cudnnRNNForward"))]
#[inline]
pub unsafe fn rnn_forward(
    handle: sys::cudnnHandle_t,
    rnn_desc: sys::cudnnRNNDescriptor_t,
    fwd_mode: sys::cudnnForwardMode_t,
    dev_seq_lengths: *const i32,
    x_desc: sys::cudnnRNNDataDescriptor_t,
    x: *const c_void,
    y_desc: sys::cudnnRNNDataDescriptor_t,
    y: *mut c_void,
    hidden_desc: sys::cudnnTensorDescriptor_t,
    hx: *const c_void,
    hy: *mut c_void,
    c_desc: sys::cudnnTensorDescriptor_t,
    cx: *const c_void,
    cy: *mut c_void,
    weight_space_size: usize,
    weight_space: *const c_void,
    workspace_size: usize,
    workspace: *mut c_void,
    reserve_space_size: usize,
    reserve_space: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnRNNForward)?;
    check(
        "cudnnRNNForward",
        unsafe {
            sys::cudnnRNNForward(
                handle,
                rnn_desc,
                fwd_mode,
                dev_seq_lengths,
                x_desc,
                x,
                y_desc,
                y,
                hidden_desc,
                hx,
                hy,
                c_desc,
                cx,
                cy,
                weight_space_size,
                weight_space,
                workspace_size,
                workspace,
                reserve_space_size,
                reserve_space,
            )
        },
    )
}

/// Returns whether an LSTM's cell state is clamped, how that treats NaN, and the two bounds.
///
/// Calls `cudnnRNNGetClip_v8`, and returns `clipMode`, `clipNanOpt`, `lclip` and `rclip`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `rnn_get_clip_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `rnn_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::RnnDescriptor::clip_v8`.
#[deprecated(note = "use `rnn_get_clip_v9`")]
#[doc(alias("cudnnRNNGetClip_v8"))]
#[inline]
pub unsafe fn rnn_get_clip_v8(
    rnn_desc: sys::cudnnRNNDescriptor_t,
) -> Result<(sys::cudnnRNNClipMode_t, sys::cudnnNanPropagation_t, f64, f64), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnRNNGetClip_v8)?;
    let mut clip_mode = sys::cudnnRNNClipMode_t::default();
    let mut clip_nan_opt = sys::cudnnNanPropagation_t::default();
    let mut lclip = 0.0;
    let mut rclip = 0.0;
    check_for(
        "cudnnRNNGetClip_v8",
        unsafe {
            sys::cudnnRNNGetClip_v8(
                rnn_desc,
                &raw mut clip_mode,
                &raw mut clip_nan_opt,
                &raw mut lclip,
                &raw mut rclip,
            )
        },
        (clip_mode, clip_nan_opt, lclip, rclip),
    )
}

/// Returns whether an LSTM's cell state is clamped, and the two bounds.
///
/// Calls `cudnnRNNGetClip_v9`, and returns `clipMode`, `lclip` and `rclip`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `rnn_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::RnnDescriptor::clip_v9`.
#[doc(alias("cudnnRNNGetClip_v9"))]
#[inline]
pub unsafe fn rnn_get_clip_v9(
    rnn_desc: sys::cudnnRNNDescriptor_t,
) -> Result<(sys::cudnnRNNClipMode_t, f64, f64), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnRNNGetClip_v9)?;
    let mut clip_mode = sys::cudnnRNNClipMode_t::default();
    let mut lclip = 0.0;
    let mut rclip = 0.0;
    check_for(
        "cudnnRNNGetClip_v9",
        unsafe {
            sys::cudnnRNNGetClip_v9(
                rnn_desc,
                &raw mut clip_mode,
                &raw mut lclip,
                &raw mut rclip,
            )
        },
        (clip_mode, lclip, rclip),
    )
}

/// Chooses whether an LSTM's cell state is clamped between `lclip` and `rclip`, and how that treats NaN.
///
/// Calls `cudnnRNNSetClip_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `rnn_set_clip_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `rnn_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::RnnDescriptor::set_clip_v8`.
#[deprecated(note = "use `rnn_set_clip_v9`")]
#[doc(alias("cudnnRNNSetClip_v8"))]
#[inline]
pub unsafe fn rnn_set_clip_v8(
    rnn_desc: sys::cudnnRNNDescriptor_t,
    clip_mode: sys::cudnnRNNClipMode_t,
    clip_nan_opt: sys::cudnnNanPropagation_t,
    lclip: f64,
    rclip: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnRNNSetClip_v8)?;
    check(
        "cudnnRNNSetClip_v8",
        unsafe {
            sys::cudnnRNNSetClip_v8(rnn_desc, clip_mode, clip_nan_opt, lclip, rclip)
        },
    )
}

/// Chooses whether an LSTM's cell state is clamped between `lclip` and `rclip`. Unlike `cudnnRNNSetClip_v8`, it has no option for NaN.
///
/// Calls `cudnnRNNSetClip_v9`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `rnn_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::RnnDescriptor::set_clip_v9`.
#[doc(alias("cudnnRNNSetClip_v9"))]
#[inline]
pub unsafe fn rnn_set_clip_v9(
    rnn_desc: sys::cudnnRNNDescriptor_t,
    clip_mode: sys::cudnnRNNClipMode_t,
    lclip: f64,
    rclip: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnRNNSetClip_v9)?;
    check(
        "cudnnRNNSetClip_v9",
        unsafe { sys::cudnnRNNSetClip_v9(rnn_desc, clip_mode, lclip, rclip) },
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
