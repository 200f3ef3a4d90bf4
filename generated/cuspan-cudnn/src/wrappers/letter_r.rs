// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=58634ba5f241f57e7365245fb726a7fbb655b0eab13b041ade61815c2eabd733
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter r".

use core::ffi::{c_int, c_ulonglong, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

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
/// - Each of `handle`, `reduce_tensor_desc`, `a_desc` and `c_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `indices`, `workspace`, `a` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each of `alpha` and `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each scaling factor, such as `alpha`, must be an `f64` if the tensors hold `f64`, and otherwise an `f32`.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnReduceTensor"))]
#[inline]
pub unsafe fn reduce_tensor(
    handle: sys::cudnnHandle_t,
    reduce_tensor_desc: sys::cudnnReduceTensorDescriptor_t,
    indices: *mut c_void,
    indices_size_in_bytes: usize,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    alpha: *const c_void,
    a_desc: sys::cudnnTensorDescriptor_t,
    a: *const c_void,
    beta: *const c_void,
    c_desc: sys::cudnnTensorDescriptor_t,
    c: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnReduceTensor)?;
    check(
        "cudnnReduceTensor",
        unsafe {
            sys::cudnnReduceTensor(
                handle,
                reduce_tensor_desc,
                indices,
                indices_size_in_bytes,
                workspace,
                workspace_size_in_bytes,
                alpha,
                a_desc,
                a,
                beta,
                c_desc,
                c,
            )
        },
    )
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
/// - Each of `handle` and `filter_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `filter_data`, `reordered_filter_data`, `bias_data` and `reordered_bias_data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
#[doc(alias("cudnnReorderFilterAndBias"))]
#[inline]
pub unsafe fn reorder_filter_and_bias(
    handle: sys::cudnnHandle_t,
    filter_desc: sys::cudnnFilterDescriptor_t,
    reorder_type: sys::cudnnReorderType_t,
    filter_data: *const c_void,
    reordered_filter_data: *mut c_void,
    reorder_bias: c_int,
    bias_data: *const c_void,
    reordered_bias_data: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnReorderFilterAndBias)?;
    check(
        "cudnnReorderFilterAndBias",
        unsafe {
            sys::cudnnReorderFilterAndBias(
                handle,
                filter_desc,
                reorder_type,
                filter_data,
                reordered_filter_data,
                reorder_bias,
                bias_data,
                reordered_bias_data,
            )
        },
    )
}

/// Sets a dropout's probability, and gives it generators that were seeded before, which go on where they stopped.
///
/// Calls `cudnnRestoreDropoutDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `dropout_desc` and `handle` must be a live handle, or a special value that the reference allows.
/// - `states` is used after the call returns, and must stay valid until the library is done with it.
/// - No other thread may use the handle during the call.
/// - `states` must hold generators that `cudnnSetDropoutDescriptor` seeded.
/// - No other thread may use the object that it changes during the call.
/// - Unless null, `states` must be `state_size_in_bytes` bytes of device memory, which nothing else touches while this descriptor is in use.
#[doc(alias("cudnnRestoreDropoutDescriptor"))]
#[inline]
pub unsafe fn restore_dropout_descriptor(
    dropout_desc: sys::cudnnDropoutDescriptor_t,
    handle: sys::cudnnHandle_t,
    dropout: f32,
    states: *mut c_void,
    state_size_in_bytes: usize,
    seed: c_ulonglong,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnRestoreDropoutDescriptor)?;
    check(
        "cudnnRestoreDropoutDescriptor",
        unsafe {
            sys::cudnnRestoreDropoutDescriptor(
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
