// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9891a65b521ed4c163254faee3a902961b51b3d88328c22279b12d55bc1682c7
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter m".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudnnMakeFusedOpsPlan`, and returns `workspaceSizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `const_pack` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudnnMakeFusedOpsPlan"))]
#[inline]
pub unsafe fn make_fused_ops_plan(
    handle: sys::cudnnHandle_t,
    plan: sys::cudnnFusedOpsPlan_t,
    const_pack: sys::cudnnFusedOpsConstParamPack_t,
) -> Result<usize, Error> {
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

/// Calls `cudnnMultiHeadAttnBackwardData`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `attn_desc` must be a live handle, or a special value that the reference allows.
/// - `lo_win_idx` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `hi_win_idx` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dev_seq_lengths_dqdo` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_seq_lengths_dkdv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `do_desc` must be a live handle, or a special value that the reference allows.
/// - `dout` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dq_desc` must be a live handle, or a special value that the reference allows.
/// - `dqueries` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `queries` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dk_desc` must be a live handle, or a special value that the reference allows.
/// - `dkeys` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `keys` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dv_desc` must be a live handle, or a special value that the reference allows.
/// - `dvalues` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `values` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `weights` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnMultiHeadAttnBackwardWeights`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `attn_desc` must be a live handle, or a special value that the reference allows.
/// - `q_desc` must be a live handle, or a special value that the reference allows.
/// - `queries` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `k_desc` must be a live handle, or a special value that the reference allows.
/// - `keys` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v_desc` must be a live handle, or a special value that the reference allows.
/// - `values` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `do_desc` must be a live handle, or a special value that the reference allows.
/// - `dout` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `weights` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dweights` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cudnnMultiHeadAttnForward`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `attn_desc` must be a live handle, or a special value that the reference allows.
/// - `lo_win_idx` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `hi_win_idx` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dev_seq_lengths_qo` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_seq_lengths_kv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `q_desc` must be a live handle, or a special value that the reference allows.
/// - `queries` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `residuals` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `k_desc` must be a live handle, or a special value that the reference allows.
/// - `keys` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v_desc` must be a live handle, or a special value that the reference allows.
/// - `values` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `o_desc` must be a live handle, or a special value that the reference allows.
/// - `out` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `weights` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `reserve_space` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
