// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=db26d75be793e5a88b337bdc456d46aa3d72cfeac44306eb86db791b7840462f
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter m".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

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
/// - Each of `handle`, `plan` and `const_pack` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
/// - No other thread may use a descriptor or plan that it fills in during the call.
#[doc(alias("cudnnMakeFusedOpsPlan"))]
#[inline]
pub unsafe fn make_fused_ops_plan(
    handle: sys::cudnnHandle_t,
    plan: sys::cudnnFusedOpsPlan_t,
    const_pack: sys::cudnnFusedOpsConstParamPack_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnMakeFusedOpsPlan)?;
    let mut workspace_size_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cudnnMakeFusedOpsPlan",
        unsafe {
            sys::cudnnMakeFusedOpsPlan(
                handle,
                plan,
                const_pack,
                &raw mut workspace_size_in_bytes,
            )
        },
        workspace_size_in_bytes,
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
