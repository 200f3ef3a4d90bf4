// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=33828f8592b6aa4ee0cd169f72ba889408e9760accab80d550de643702076931
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "attention".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Makes a descriptor for a multi-head attention layer. Set it before you use it. Free what it makes with `destroy_attn_descriptor`.
///
/// Calls `cudnnCreateAttnDescriptor`, and returns `attnDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateAttnDescriptor"))]
#[inline]
pub fn create_attn_descriptor() -> Result<sys::cudnnAttnDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateAttnDescriptor)?;
    let mut attn_desc = sys::cudnnAttnDescriptor_t::default();
    check_for(
        "cudnnCreateAttnDescriptor",
        unsafe { sys::cudnnCreateAttnDescriptor(&raw mut attn_desc) },
        attn_desc,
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
/// - Each of `handle`, `attn_desc`, `do_desc`, `dq_desc`, `dk_desc` and `dv_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `lo_win_idx` and `hi_win_idx` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `dev_seq_lengths_dqdo`, `dev_seq_lengths_dkdv`, `dout`, `dqueries`, `queries`, `dkeys`, `keys`, `dvalues`, `values`, `weights`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - `lo_win_idx` and `hi_win_idx` must have an entry for each time step of the queries. The lengths in device memory must be those of the descriptors.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - The reserve space must be as the earlier passes over the same batch left it.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnMultiHeadAttnBackwardData"))]
#[inline]
pub unsafe fn multi_head_attn_backward_data(
    handle: sys::cudnnHandle_t,
    attn_desc: sys::cudnnAttnDescriptor_t,
    lo_win_idx: *const c_int,
    hi_win_idx: *const c_int,
    dev_seq_lengths_dqdo: *const c_int,
    dev_seq_lengths_dkdv: *const c_int,
    do_desc: sys::cudnnSeqDataDescriptor_t,
    dout: *const c_void,
    dq_desc: sys::cudnnSeqDataDescriptor_t,
    dqueries: *mut c_void,
    queries: *const c_void,
    dk_desc: sys::cudnnSeqDataDescriptor_t,
    dkeys: *mut c_void,
    keys: *const c_void,
    dv_desc: sys::cudnnSeqDataDescriptor_t,
    dvalues: *mut c_void,
    values: *const c_void,
    weight_size_in_bytes: usize,
    weights: *const c_void,
    workspace_size_in_bytes: usize,
    workspace: *mut c_void,
    reserve_space_size_in_bytes: usize,
    reserve_space: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnMultiHeadAttnBackwardData)?;
    check(
        "cudnnMultiHeadAttnBackwardData",
        unsafe {
            sys::cudnnMultiHeadAttnBackwardData(
                handle,
                attn_desc,
                lo_win_idx,
                hi_win_idx,
                dev_seq_lengths_dqdo,
                dev_seq_lengths_dkdv,
                do_desc,
                dout,
                dq_desc,
                dqueries,
                queries,
                dk_desc,
                dkeys,
                keys,
                dv_desc,
                dvalues,
                values,
                weight_size_in_bytes,
                weights,
                workspace_size_in_bytes,
                workspace,
                reserve_space_size_in_bytes,
                reserve_space,
            )
        },
    )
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
/// - Each of `handle`, `attn_desc`, `q_desc`, `k_desc`, `v_desc` and `do_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `queries`, `keys`, `values`, `dout`, `weights`, `dweights`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - The reserve space must be as the earlier passes over the same batch left it.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnMultiHeadAttnBackwardWeights"))]
#[inline]
pub unsafe fn multi_head_attn_backward_weights(
    handle: sys::cudnnHandle_t,
    attn_desc: sys::cudnnAttnDescriptor_t,
    add_grad: sys::cudnnWgradMode_t,
    q_desc: sys::cudnnSeqDataDescriptor_t,
    queries: *const c_void,
    k_desc: sys::cudnnSeqDataDescriptor_t,
    keys: *const c_void,
    v_desc: sys::cudnnSeqDataDescriptor_t,
    values: *const c_void,
    do_desc: sys::cudnnSeqDataDescriptor_t,
    dout: *const c_void,
    weight_size_in_bytes: usize,
    weights: *const c_void,
    dweights: *mut c_void,
    workspace_size_in_bytes: usize,
    workspace: *mut c_void,
    reserve_space_size_in_bytes: usize,
    reserve_space: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnMultiHeadAttnBackwardWeights)?;
    check(
        "cudnnMultiHeadAttnBackwardWeights",
        unsafe {
            sys::cudnnMultiHeadAttnBackwardWeights(
                handle,
                attn_desc,
                add_grad,
                q_desc,
                queries,
                k_desc,
                keys,
                v_desc,
                values,
                do_desc,
                dout,
                weight_size_in_bytes,
                weights,
                dweights,
                workspace_size_in_bytes,
                workspace,
                reserve_space_size_in_bytes,
                reserve_space,
            )
        },
    )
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
/// - Each of `handle`, `attn_desc`, `q_desc`, `k_desc`, `v_desc` and `o_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `lo_win_idx` and `hi_win_idx` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each of `dev_seq_lengths_qo`, `dev_seq_lengths_kv`, `queries`, `residuals`, `keys`, `values`, `out`, `weights`, `workspace` and `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Dropout advances its generators, so they must still be valid, and no other work may use them at the same time.
/// - `lo_win_idx` and `hi_win_idx` must have an entry for each time step of the queries. The lengths in device memory must be those of the descriptors.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnMultiHeadAttnForward"))]
#[inline]
pub unsafe fn multi_head_attn_forward(
    handle: sys::cudnnHandle_t,
    attn_desc: sys::cudnnAttnDescriptor_t,
    curr_idx: c_int,
    lo_win_idx: *const c_int,
    hi_win_idx: *const c_int,
    dev_seq_lengths_qo: *const c_int,
    dev_seq_lengths_kv: *const c_int,
    q_desc: sys::cudnnSeqDataDescriptor_t,
    queries: *const c_void,
    residuals: *const c_void,
    k_desc: sys::cudnnSeqDataDescriptor_t,
    keys: *const c_void,
    v_desc: sys::cudnnSeqDataDescriptor_t,
    values: *const c_void,
    o_desc: sys::cudnnSeqDataDescriptor_t,
    out: *mut c_void,
    weight_size_in_bytes: usize,
    weights: *const c_void,
    workspace_size_in_bytes: usize,
    workspace: *mut c_void,
    reserve_space_size_in_bytes: usize,
    reserve_space: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnMultiHeadAttnForward)?;
    check(
        "cudnnMultiHeadAttnForward",
        unsafe {
            sys::cudnnMultiHeadAttnForward(
                handle,
                attn_desc,
                curr_idx,
                lo_win_idx,
                hi_win_idx,
                dev_seq_lengths_qo,
                dev_seq_lengths_kv,
                q_desc,
                queries,
                residuals,
                k_desc,
                keys,
                v_desc,
                values,
                o_desc,
                out,
                weight_size_in_bytes,
                weights,
                workspace_size_in_bytes,
                workspace,
                reserve_space_size_in_bytes,
                reserve_space,
            )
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

/// Makes a descriptor for a batch of sequences for multi-head attention. Set it before you use it. Free what it makes with `destroy_seq_data_descriptor`.
///
/// Calls `cudnnCreateSeqDataDescriptor`, and returns `seqDataDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateSeqDataDescriptor"))]
#[inline]
pub fn create_seq_data_descriptor() -> Result<sys::cudnnSeqDataDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateSeqDataDescriptor)?;
    let mut seq_data_desc = sys::cudnnSeqDataDescriptor_t::default();
    check_for(
        "cudnnCreateSeqDataDescriptor",
        unsafe { sys::cudnnCreateSeqDataDescriptor(&raw mut seq_data_desc) },
        seq_data_desc,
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
