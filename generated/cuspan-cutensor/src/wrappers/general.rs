// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1ea4de4098bb99079a2453b1ad5705028ddf7a81a008865a58e7a5e1c11bf4e0
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The group "general".

use core::ffi::c_void;
use core::ptr;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cutensorBlockSparseContract`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `a` must be valid for all that the reference says the call reads and writes there.
/// - `b` must be valid for all that the reference says the call reads and writes there.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `c` must be valid for all that the reference says the call reads and writes there.
/// - `d` must be valid for all that the reference says the call reads and writes there.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorBlockSparseContract"))]
#[inline]
pub unsafe fn block_sparse_contract(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    a: *const *const c_void,
    b: *const *const c_void,
    beta: *const c_void,
    c: *const *const c_void,
    d: *const *mut c_void,
    workspace: *mut c_void,
    workspace_size: u64,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cutensorBlockSparseContract",
        unsafe {
            sys::cutensorBlockSparseContract(
                handle,
                plan,
                alpha,
                a,
                b,
                beta,
                c,
                d,
                workspace,
                workspace_size,
                stream,
            )
        },
    )
}

/// Calls `cutensorContract`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorContract"))]
#[inline]
pub unsafe fn contract(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    a: *const c_void,
    b: *const c_void,
    beta: *const c_void,
    c: *const c_void,
    d: *mut c_void,
    workspace: *mut c_void,
    workspace_size: u64,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cutensorContract",
        unsafe {
            sys::cutensorContract(
                handle,
                plan,
                alpha,
                a,
                b,
                beta,
                c,
                d,
                workspace,
                workspace_size,
                stream,
            )
        },
    )
}

/// Calls `cutensorContractTrinary`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorContractTrinary"))]
#[inline]
pub unsafe fn contract_trinary(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    a: *const c_void,
    b: *const c_void,
    c: *const c_void,
    beta: *const c_void,
    d: *const c_void,
    e: *mut c_void,
    workspace: *mut c_void,
    workspace_size: u64,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cutensorContractTrinary",
        unsafe {
            sys::cutensorContractTrinary(
                handle,
                plan,
                alpha,
                a,
                b,
                c,
                beta,
                d,
                e,
                workspace,
                workspace_size,
                stream,
            )
        },
    )
}

/// Calls `cutensorCreate`, and returns `handle`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[doc(alias("cutensorCreate"))]
#[inline]
pub fn create() -> Result<sys::cutensorHandle_t, Error> {
    let mut handle = sys::cutensorHandle_t::default();
    let _turn = call::device_wait();
    check_for("cutensorCreate", unsafe { sys::cutensorCreate(&raw mut handle) }, handle)
}

/// Calls `cutensorCreateBlockSparseContraction`, and returns `desc`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `desc_a` must be a live handle, or a special value that the reference allows.
/// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_b` must be a live handle, or a special value that the reference allows.
/// - `mode_b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_c` must be a live handle, or a special value that the reference allows.
/// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_d` must be a live handle, or a special value that the reference allows.
/// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_compute` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorCreateBlockSparseContraction"))]
#[inline]
pub unsafe fn create_block_sparse_contraction(
    handle: sys::cutensorHandle_t,
    desc_a: sys::cutensorBlockSparseTensorDescriptor_t,
    mode_a: *const i32,
    op_a: sys::cutensorOperator_t,
    desc_b: sys::cutensorBlockSparseTensorDescriptor_t,
    mode_b: *const i32,
    op_b: sys::cutensorOperator_t,
    desc_c: sys::cutensorBlockSparseTensorDescriptor_t,
    mode_c: *const i32,
    op_c: sys::cutensorOperator_t,
    desc_d: sys::cutensorBlockSparseTensorDescriptor_t,
    mode_d: *const i32,
    desc_compute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorOperationDescriptor_t, Error> {
    let mut desc = sys::cutensorOperationDescriptor_t::default();
    check_for(
        "cutensorCreateBlockSparseContraction",
        unsafe {
            sys::cutensorCreateBlockSparseContraction(
                handle,
                &raw mut desc,
                desc_a,
                mode_a,
                op_a,
                desc_b,
                mode_b,
                op_b,
                desc_c,
                mode_c,
                op_c,
                desc_d,
                mode_d,
                desc_compute,
            )
        },
        desc,
    )
}

/// Calls `cutensorCreateBlockSparseTensorDescriptor`, and returns `desc`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `extent` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `non_zero_coordinates` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `stride` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorCreateBlockSparseTensorDescriptor"))]
#[inline]
pub unsafe fn create_block_sparse_tensor_descriptor(
    handle: sys::cutensorHandle_t,
    num_non_zero_blocks: u64,
    num_sections_per_mode: &[u32],
    extent: *const i64,
    non_zero_coordinates: *const i32,
    stride: *const i64,
    data_type: sys::cudaDataType_t,
) -> Result<sys::cutensorBlockSparseTensorDescriptor_t, Error> {
    let num_modes = call::count(
        "cutensorCreateBlockSparseTensorDescriptor",
        "num_sections_per_mode",
        num_sections_per_mode.len(),
    )?;
    let mut desc = sys::cutensorBlockSparseTensorDescriptor_t::default();
    check_for(
        "cutensorCreateBlockSparseTensorDescriptor",
        unsafe {
            sys::cutensorCreateBlockSparseTensorDescriptor(
                handle,
                &raw mut desc,
                num_modes,
                num_non_zero_blocks,
                call::slice_ptr(num_sections_per_mode),
                extent,
                non_zero_coordinates,
                stride,
                data_type,
            )
        },
        desc,
    )
}

/// Calls `cutensorCreateContraction`, and returns `desc`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `desc_a` must be a live handle, or a special value that the reference allows.
/// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_b` must be a live handle, or a special value that the reference allows.
/// - `mode_b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_c` must be a live handle, or a special value that the reference allows.
/// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_d` must be a live handle, or a special value that the reference allows.
/// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_compute` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorCreateContraction"))]
#[inline]
pub unsafe fn create_contraction(
    handle: sys::cutensorHandle_t,
    desc_a: sys::cutensorTensorDescriptor_t,
    mode_a: *const i32,
    op_a: sys::cutensorOperator_t,
    desc_b: sys::cutensorTensorDescriptor_t,
    mode_b: *const i32,
    op_b: sys::cutensorOperator_t,
    desc_c: sys::cutensorTensorDescriptor_t,
    mode_c: *const i32,
    op_c: sys::cutensorOperator_t,
    desc_d: sys::cutensorTensorDescriptor_t,
    mode_d: *const i32,
    desc_compute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorOperationDescriptor_t, Error> {
    let mut desc = sys::cutensorOperationDescriptor_t::default();
    check_for(
        "cutensorCreateContraction",
        unsafe {
            sys::cutensorCreateContraction(
                handle,
                &raw mut desc,
                desc_a,
                mode_a,
                op_a,
                desc_b,
                mode_b,
                op_b,
                desc_c,
                mode_c,
                op_c,
                desc_d,
                mode_d,
                desc_compute,
            )
        },
        desc,
    )
}

/// Calls `cutensorCreateContractionTrinary`, and returns `desc`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `desc_a` must be a live handle, or a special value that the reference allows.
/// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_b` must be a live handle, or a special value that the reference allows.
/// - `mode_b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_c` must be a live handle, or a special value that the reference allows.
/// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_d` must be a live handle, or a special value that the reference allows.
/// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_e` must be a live handle, or a special value that the reference allows.
/// - `mode_e` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_compute` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorCreateContractionTrinary"))]
#[inline]
pub unsafe fn create_contraction_trinary(
    handle: sys::cutensorHandle_t,
    desc_a: sys::cutensorTensorDescriptor_t,
    mode_a: *const i32,
    op_a: sys::cutensorOperator_t,
    desc_b: sys::cutensorTensorDescriptor_t,
    mode_b: *const i32,
    op_b: sys::cutensorOperator_t,
    desc_c: sys::cutensorTensorDescriptor_t,
    mode_c: *const i32,
    op_c: sys::cutensorOperator_t,
    desc_d: sys::cutensorTensorDescriptor_t,
    mode_d: *const i32,
    op_d: sys::cutensorOperator_t,
    desc_e: sys::cutensorTensorDescriptor_t,
    mode_e: *const i32,
    desc_compute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorOperationDescriptor_t, Error> {
    let mut desc = sys::cutensorOperationDescriptor_t::default();
    check_for(
        "cutensorCreateContractionTrinary",
        unsafe {
            sys::cutensorCreateContractionTrinary(
                handle,
                &raw mut desc,
                desc_a,
                mode_a,
                op_a,
                desc_b,
                mode_b,
                op_b,
                desc_c,
                mode_c,
                op_c,
                desc_d,
                mode_d,
                op_d,
                desc_e,
                mode_e,
                desc_compute,
            )
        },
        desc,
    )
}

/// Calls `cutensorCreateElementwiseBinary`, and returns `desc`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `desc_a` must be a live handle, or a special value that the reference allows.
/// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_c` must be a live handle, or a special value that the reference allows.
/// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_d` must be a live handle, or a special value that the reference allows.
/// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_compute` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorCreateElementwiseBinary"))]
#[inline]
pub unsafe fn create_elementwise_binary(
    handle: sys::cutensorHandle_t,
    desc_a: sys::cutensorTensorDescriptor_t,
    mode_a: *const i32,
    op_a: sys::cutensorOperator_t,
    desc_c: sys::cutensorTensorDescriptor_t,
    mode_c: *const i32,
    op_c: sys::cutensorOperator_t,
    desc_d: sys::cutensorTensorDescriptor_t,
    mode_d: *const i32,
    op_ac: sys::cutensorOperator_t,
    desc_compute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorOperationDescriptor_t, Error> {
    let mut desc = sys::cutensorOperationDescriptor_t::default();
    check_for(
        "cutensorCreateElementwiseBinary",
        unsafe {
            sys::cutensorCreateElementwiseBinary(
                handle,
                &raw mut desc,
                desc_a,
                mode_a,
                op_a,
                desc_c,
                mode_c,
                op_c,
                desc_d,
                mode_d,
                op_ac,
                desc_compute,
            )
        },
        desc,
    )
}

/// Calls `cutensorCreateElementwiseTrinary`, and returns `desc`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `desc_a` must be a live handle, or a special value that the reference allows.
/// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_b` must be a live handle, or a special value that the reference allows.
/// - `mode_b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_c` must be a live handle, or a special value that the reference allows.
/// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_d` must be a live handle, or a special value that the reference allows.
/// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_compute` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorCreateElementwiseTrinary"))]
#[inline]
pub unsafe fn create_elementwise_trinary(
    handle: sys::cutensorHandle_t,
    desc_a: sys::cutensorTensorDescriptor_t,
    mode_a: *const i32,
    op_a: sys::cutensorOperator_t,
    desc_b: sys::cutensorTensorDescriptor_t,
    mode_b: *const i32,
    op_b: sys::cutensorOperator_t,
    desc_c: sys::cutensorTensorDescriptor_t,
    mode_c: *const i32,
    op_c: sys::cutensorOperator_t,
    desc_d: sys::cutensorTensorDescriptor_t,
    mode_d: *const i32,
    op_ab: sys::cutensorOperator_t,
    op_abc: sys::cutensorOperator_t,
    desc_compute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorOperationDescriptor_t, Error> {
    let mut desc = sys::cutensorOperationDescriptor_t::default();
    check_for(
        "cutensorCreateElementwiseTrinary",
        unsafe {
            sys::cutensorCreateElementwiseTrinary(
                handle,
                &raw mut desc,
                desc_a,
                mode_a,
                op_a,
                desc_b,
                mode_b,
                op_b,
                desc_c,
                mode_c,
                op_c,
                desc_d,
                mode_d,
                op_ab,
                op_abc,
                desc_compute,
            )
        },
        desc,
    )
}

/// Calls `cutensorCreatePermutation`, and returns `desc`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `desc_a` must be a live handle, or a special value that the reference allows.
/// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_b` must be a live handle, or a special value that the reference allows.
/// - `mode_b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_compute` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorCreatePermutation"))]
#[inline]
pub unsafe fn create_permutation(
    handle: sys::cutensorHandle_t,
    desc_a: sys::cutensorTensorDescriptor_t,
    mode_a: *const i32,
    op_a: sys::cutensorOperator_t,
    desc_b: sys::cutensorTensorDescriptor_t,
    mode_b: *const i32,
    desc_compute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorOperationDescriptor_t, Error> {
    let mut desc = sys::cutensorOperationDescriptor_t::default();
    check_for(
        "cutensorCreatePermutation",
        unsafe {
            sys::cutensorCreatePermutation(
                handle,
                &raw mut desc,
                desc_a,
                mode_a,
                op_a,
                desc_b,
                mode_b,
                desc_compute,
            )
        },
        desc,
    )
}

/// Calls `cutensorCreatePlan`, and returns `plan`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `desc` must be a live handle, or a special value that the reference allows.
/// - `pref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorCreatePlan"))]
#[inline]
pub unsafe fn create_plan(
    handle: sys::cutensorHandle_t,
    desc: sys::cutensorOperationDescriptor_t,
    pref: sys::cutensorPlanPreference_t,
    workspace_size_limit: u64,
) -> Result<sys::cutensorPlan_t, Error> {
    let mut plan = sys::cutensorPlan_t::default();
    let _turn = call::device_wait();
    check_for(
        "cutensorCreatePlan",
        unsafe {
            sys::cutensorCreatePlan(
                handle,
                &raw mut plan,
                desc,
                pref,
                workspace_size_limit,
            )
        },
        plan,
    )
}

/// Calls `cutensorCreatePlanPreference`, and returns `pref`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorCreatePlanPreference"))]
#[inline]
pub unsafe fn create_plan_preference(
    handle: sys::cutensorHandle_t,
    algo: sys::cutensorAlgo_t,
    jit_mode: sys::cutensorJitMode_t,
) -> Result<sys::cutensorPlanPreference_t, Error> {
    let mut pref = sys::cutensorPlanPreference_t::default();
    check_for(
        "cutensorCreatePlanPreference",
        unsafe {
            sys::cutensorCreatePlanPreference(handle, &raw mut pref, algo, jit_mode)
        },
        pref,
    )
}

/// Calls `cutensorCreateReduction`, and returns `desc`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `desc_a` must be a live handle, or a special value that the reference allows.
/// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_c` must be a live handle, or a special value that the reference allows.
/// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_d` must be a live handle, or a special value that the reference allows.
/// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `desc_compute` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorCreateReduction"))]
#[inline]
pub unsafe fn create_reduction(
    handle: sys::cutensorHandle_t,
    desc_a: sys::cutensorTensorDescriptor_t,
    mode_a: *const i32,
    op_a: sys::cutensorOperator_t,
    desc_c: sys::cutensorTensorDescriptor_t,
    mode_c: *const i32,
    op_c: sys::cutensorOperator_t,
    desc_d: sys::cutensorTensorDescriptor_t,
    mode_d: *const i32,
    op_reduce: sys::cutensorOperator_t,
    desc_compute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorOperationDescriptor_t, Error> {
    let mut desc = sys::cutensorOperationDescriptor_t::default();
    check_for(
        "cutensorCreateReduction",
        unsafe {
            sys::cutensorCreateReduction(
                handle,
                &raw mut desc,
                desc_a,
                mode_a,
                op_a,
                desc_c,
                mode_c,
                op_c,
                desc_d,
                mode_d,
                op_reduce,
                desc_compute,
            )
        },
        desc,
    )
}

/// Calls `cutensorCreateTensorDescriptor`, and returns `desc`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorCreateTensorDescriptor"))]
#[inline]
pub unsafe fn create_tensor_descriptor(
    handle: sys::cutensorHandle_t,
    extent: &[i64],
    stride: Option<&[i64]>,
    data_type: sys::cutensorDataType_t,
    alignment_requirement: u32,
) -> Result<sys::cutensorTensorDescriptor_t, Error> {
    if let Some(stride) = &stride {
        call::same_len(
            "cutensorCreateTensorDescriptor",
            "stride",
            extent.len(),
            stride.len(),
        )?;
    }
    let num_modes = call::count(
        "cutensorCreateTensorDescriptor",
        "extent",
        extent.len(),
    )?;
    let mut desc = sys::cutensorTensorDescriptor_t::default();
    check_for(
        "cutensorCreateTensorDescriptor",
        unsafe {
            sys::cutensorCreateTensorDescriptor(
                handle,
                &raw mut desc,
                num_modes,
                call::slice_ptr(extent),
                call::slice_ptr(stride.unwrap_or_default()),
                data_type,
                alignment_requirement,
            )
        },
        desc,
    )
}

/// Calls `cutensorDestroy`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorDestroy"))]
#[inline]
pub unsafe fn destroy(handle: sys::cutensorHandle_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cutensorDestroy", unsafe { sys::cutensorDestroy(handle) })
}

/// Calls `cutensorDestroyBlockSparseTensorDescriptor`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorDestroyBlockSparseTensorDescriptor"))]
#[inline]
pub unsafe fn destroy_block_sparse_tensor_descriptor(
    desc: sys::cutensorBlockSparseTensorDescriptor_t,
) -> Result<(), Error> {
    check(
        "cutensorDestroyBlockSparseTensorDescriptor",
        unsafe { sys::cutensorDestroyBlockSparseTensorDescriptor(desc) },
    )
}

/// Calls `cutensorDestroyOperationDescriptor`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorDestroyOperationDescriptor"))]
#[inline]
pub unsafe fn destroy_operation_descriptor(
    desc: sys::cutensorOperationDescriptor_t,
) -> Result<(), Error> {
    check(
        "cutensorDestroyOperationDescriptor",
        unsafe { sys::cutensorDestroyOperationDescriptor(desc) },
    )
}

/// Calls `cutensorDestroyPlan`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorDestroyPlan"))]
#[inline]
pub unsafe fn destroy_plan(plan: sys::cutensorPlan_t) -> Result<(), Error> {
    check("cutensorDestroyPlan", unsafe { sys::cutensorDestroyPlan(plan) })
}

/// Calls `cutensorDestroyPlanPreference`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `pref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorDestroyPlanPreference"))]
#[inline]
pub unsafe fn destroy_plan_preference(
    pref: sys::cutensorPlanPreference_t,
) -> Result<(), Error> {
    check(
        "cutensorDestroyPlanPreference",
        unsafe { sys::cutensorDestroyPlanPreference(pref) },
    )
}

/// Calls `cutensorDestroyTensorDescriptor`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorDestroyTensorDescriptor"))]
#[inline]
pub unsafe fn destroy_tensor_descriptor(
    desc: sys::cutensorTensorDescriptor_t,
) -> Result<(), Error> {
    check(
        "cutensorDestroyTensorDescriptor",
        unsafe { sys::cutensorDestroyTensorDescriptor(desc) },
    )
}

/// Calls `cutensorElementwiseBinaryExecute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `gamma` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorElementwiseBinaryExecute"))]
#[inline]
pub unsafe fn elementwise_binary_execute(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    a: *const c_void,
    gamma: *const c_void,
    c: *const c_void,
    d: *mut c_void,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cutensorElementwiseBinaryExecute",
        unsafe {
            sys::cutensorElementwiseBinaryExecute(
                handle,
                plan,
                alpha,
                a,
                gamma,
                c,
                d,
                stream,
            )
        },
    )
}

/// Calls `cutensorElementwiseTrinaryExecute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `gamma` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorElementwiseTrinaryExecute"))]
#[inline]
pub unsafe fn elementwise_trinary_execute(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    a: *const c_void,
    beta: *const c_void,
    b: *const c_void,
    gamma: *const c_void,
    c: *const c_void,
    d: *mut c_void,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cutensorElementwiseTrinaryExecute",
        unsafe {
            sys::cutensorElementwiseTrinaryExecute(
                handle,
                plan,
                alpha,
                a,
                beta,
                b,
                gamma,
                c,
                d,
                stream,
            )
        },
    )
}

/// Calls `cutensorEstimateWorkspaceSize`, and returns `workspaceSizeEstimate`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `desc` must be a live handle, or a special value that the reference allows.
/// - `plan_pref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorEstimateWorkspaceSize"))]
#[inline]
pub unsafe fn estimate_workspace_size(
    handle: sys::cutensorHandle_t,
    desc: sys::cutensorOperationDescriptor_t,
    plan_pref: sys::cutensorPlanPreference_t,
    workspace_pref: sys::cutensorWorksizePreference_t,
) -> Result<u64, Error> {
    let mut workspace_size_estimate = 0;
    check_for(
        "cutensorEstimateWorkspaceSize",
        unsafe {
            sys::cutensorEstimateWorkspaceSize(
                handle,
                desc,
                plan_pref,
                workspace_pref,
                &raw mut workspace_size_estimate,
            )
        },
        workspace_size_estimate,
    )
}

/// Calls `cutensorGetCudartVersion`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[doc(alias("cutensorGetCudartVersion"))]
#[inline]
pub fn get_cudart_version() -> Result<usize, Error> {
    let answer = unsafe { sys::cutensorGetCudartVersion() }?;
    Ok(answer)
}

/// Calls `cutensorGetErrorString`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[doc(alias("cutensorGetErrorString"))]
#[inline]
pub fn get_error_string(error: sys::cutensorStatus_t) -> Result<String, Error> {
    let answer = unsafe { sys::cutensorGetErrorString(error) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}

/// Calls `cutensorGetVersion`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[doc(alias("cutensorGetVersion"))]
#[inline]
pub fn get_version() -> Result<usize, Error> {
    let answer = unsafe { sys::cutensorGetVersion() }?;
    Ok(answer)
}

/// Calls `cutensorHandleReadPlanCacheFromFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorHandleReadPlanCacheFromFile"))]
#[inline]
pub unsafe fn handle_read_plan_cache_from_file(
    handle: sys::cutensorHandle_t,
    filename: impl AsRef<Path>,
    num_cachelines_read: &mut u32,
) -> Result<(), Error> {
    let filename = call::path(
        "cutensorHandleReadPlanCacheFromFile",
        "filename",
        filename.as_ref(),
    )?;
    check(
        "cutensorHandleReadPlanCacheFromFile",
        unsafe {
            sys::cutensorHandleReadPlanCacheFromFile(
                handle,
                filename.as_ptr(),
                ptr::from_mut(num_cachelines_read),
            )
        },
    )
}

/// Calls `cutensorHandleResizePlanCache`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorHandleResizePlanCache"))]
#[inline]
pub unsafe fn handle_resize_plan_cache(
    handle: sys::cutensorHandle_t,
    num_entries: u32,
) -> Result<(), Error> {
    check(
        "cutensorHandleResizePlanCache",
        unsafe { sys::cutensorHandleResizePlanCache(handle, num_entries) },
    )
}

/// Calls `cutensorHandleWritePlanCacheToFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorHandleWritePlanCacheToFile"))]
#[inline]
pub unsafe fn handle_write_plan_cache_to_file(
    handle: sys::cutensorHandle_t,
    filename: impl AsRef<Path>,
) -> Result<(), Error> {
    let filename = call::path(
        "cutensorHandleWritePlanCacheToFile",
        "filename",
        filename.as_ref(),
    )?;
    check(
        "cutensorHandleWritePlanCacheToFile",
        unsafe { sys::cutensorHandleWritePlanCacheToFile(handle, filename.as_ptr()) },
    )
}

/// Calls `cutensorLoggerForceDisable`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[doc(alias("cutensorLoggerForceDisable"))]
#[inline]
pub fn logger_force_disable() -> Result<(), Error> {
    check("cutensorLoggerForceDisable", unsafe { sys::cutensorLoggerForceDisable() })
}

/// Calls `cutensorLoggerOpenFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorLoggerOpenFile"))]
#[inline]
pub unsafe fn logger_open_file(log_file: impl AsRef<Path>) -> Result<(), Error> {
    let log_file = call::path("cutensorLoggerOpenFile", "log_file", log_file.as_ref())?;
    check(
        "cutensorLoggerOpenFile",
        unsafe { sys::cutensorLoggerOpenFile(log_file.as_ptr()) },
    )
}

/// Calls `cutensorLoggerSetCallback`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `callback` must be sound to call, from any thread, for as long as the library keeps it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorLoggerSetCallback"))]
#[inline]
pub unsafe fn logger_set_callback(
    callback: sys::cutensorLoggerCallback_t,
) -> Result<(), Error> {
    check(
        "cutensorLoggerSetCallback",
        unsafe { sys::cutensorLoggerSetCallback(callback) },
    )
}

/// Calls `cutensorLoggerSetFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `file` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorLoggerSetFile"))]
#[inline]
pub unsafe fn logger_set_file(file: *mut sys::FILE) -> Result<(), Error> {
    check("cutensorLoggerSetFile", unsafe { sys::cutensorLoggerSetFile(file) })
}

/// Calls `cutensorLoggerSetLevel`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[doc(alias("cutensorLoggerSetLevel"))]
#[inline]
pub fn logger_set_level(level: i32) -> Result<(), Error> {
    check("cutensorLoggerSetLevel", unsafe { sys::cutensorLoggerSetLevel(level) })
}

/// Calls `cutensorLoggerSetMask`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[doc(alias("cutensorLoggerSetMask"))]
#[inline]
pub fn logger_set_mask(mask: i32) -> Result<(), Error> {
    check("cutensorLoggerSetMask", unsafe { sys::cutensorLoggerSetMask(mask) })
}

/// Calls `cutensorOperationDescriptorGetAttribute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `desc` must be a live handle, or a special value that the reference allows.
/// - `buf` must be of a type for which the bytes that arrive are valid.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorOperationDescriptorGetAttribute"))]
#[inline]
pub unsafe fn operation_descriptor_get_attribute<T: Copy>(
    handle: sys::cutensorHandle_t,
    desc: sys::cutensorOperationDescriptor_t,
    attr: sys::cutensorOperationDescriptorAttribute_t,
    buf: &mut [T],
) -> Result<(), Error> {
    let size_in_bytes = size_of_val(buf);
    check(
        "cutensorOperationDescriptorGetAttribute",
        unsafe {
            sys::cutensorOperationDescriptorGetAttribute(
                handle,
                desc,
                attr,
                buf.as_mut_ptr().cast::<c_void>(),
                size_in_bytes,
            )
        },
    )
}

/// Calls `cutensorOperationDescriptorSetAttribute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorOperationDescriptorSetAttribute"))]
#[inline]
pub unsafe fn operation_descriptor_set_attribute<T: Copy>(
    handle: sys::cutensorHandle_t,
    desc: sys::cutensorOperationDescriptor_t,
    attr: sys::cutensorOperationDescriptorAttribute_t,
    buf: &[T],
) -> Result<(), Error> {
    let size_in_bytes = size_of_val(buf);
    check(
        "cutensorOperationDescriptorSetAttribute",
        unsafe {
            sys::cutensorOperationDescriptorSetAttribute(
                handle,
                desc,
                attr,
                buf.as_ptr().cast::<c_void>(),
                size_in_bytes,
            )
        },
    )
}

/// Calls `cutensorPermute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorPermute"))]
#[inline]
pub unsafe fn permute(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    a: *const c_void,
    b: *mut c_void,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cutensorPermute",
        unsafe { sys::cutensorPermute(handle, plan, alpha, a, b, stream) },
    )
}

/// Calls `cutensorPlanGetAttribute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `buf` must be of a type for which the bytes that arrive are valid.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorPlanGetAttribute"))]
#[inline]
pub unsafe fn plan_get_attribute<T: Copy>(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    attr: sys::cutensorPlanAttribute_t,
    buf: &mut [T],
) -> Result<(), Error> {
    let size_in_bytes = size_of_val(buf);
    check(
        "cutensorPlanGetAttribute",
        unsafe {
            sys::cutensorPlanGetAttribute(
                handle,
                plan,
                attr,
                buf.as_mut_ptr().cast::<c_void>(),
                size_in_bytes,
            )
        },
    )
}

/// Calls `cutensorPlanPreferenceGetAttribute`.
///
/// Since cuTENSOR 2.9 at the latest (after 2.3, by 2.9).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `pref` must be a live handle, or a special value that the reference allows.
/// - `buf` must be of a type for which the bytes that arrive are valid.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorPlanPreferenceGetAttribute"))]
#[inline]
pub unsafe fn plan_preference_get_attribute<T: Copy>(
    handle: sys::cutensorHandle_t,
    pref: sys::cutensorPlanPreference_t,
    attr: sys::cutensorPlanPreferenceAttribute_t,
    buf: &mut [T],
) -> Result<(), Error> {
    let size_in_bytes = size_of_val(buf);
    check(
        "cutensorPlanPreferenceGetAttribute",
        unsafe {
            sys::cutensorPlanPreferenceGetAttribute(
                handle,
                pref,
                attr,
                buf.as_mut_ptr().cast::<c_void>(),
                size_in_bytes,
            )
        },
    )
}

/// Calls `cutensorPlanPreferenceSetAttribute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `pref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorPlanPreferenceSetAttribute"))]
#[inline]
pub unsafe fn plan_preference_set_attribute<T: Copy>(
    handle: sys::cutensorHandle_t,
    pref: sys::cutensorPlanPreference_t,
    attr: sys::cutensorPlanPreferenceAttribute_t,
    buf: &[T],
) -> Result<(), Error> {
    let size_in_bytes = size_of_val(buf);
    check(
        "cutensorPlanPreferenceSetAttribute",
        unsafe {
            sys::cutensorPlanPreferenceSetAttribute(
                handle,
                pref,
                attr,
                buf.as_ptr().cast::<c_void>(),
                size_in_bytes,
            )
        },
    )
}

/// Calls `cutensorReadKernelCacheFromFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorReadKernelCacheFromFile"))]
#[inline]
pub unsafe fn read_kernel_cache_from_file(
    handle: sys::cutensorHandle_t,
    filename: impl AsRef<Path>,
) -> Result<(), Error> {
    let filename = call::path(
        "cutensorReadKernelCacheFromFile",
        "filename",
        filename.as_ref(),
    )?;
    let _turn = call::device_wait();
    check(
        "cutensorReadKernelCacheFromFile",
        unsafe { sys::cutensorReadKernelCacheFromFile(handle, filename.as_ptr()) },
    )
}

/// Calls `cutensorReduce`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorReduce"))]
#[inline]
pub unsafe fn reduce(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    a: *const c_void,
    beta: *const c_void,
    c: *const c_void,
    d: *mut c_void,
    workspace: *mut c_void,
    workspace_size: u64,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cutensorReduce",
        unsafe {
            sys::cutensorReduce(
                handle,
                plan,
                alpha,
                a,
                beta,
                c,
                d,
                workspace,
                workspace_size,
                stream,
            )
        },
    )
}

/// Calls `cutensorWriteKernelCacheToFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cutensorWriteKernelCacheToFile"))]
#[inline]
pub unsafe fn write_kernel_cache_to_file(
    handle: sys::cutensorHandle_t,
    filename: impl AsRef<Path>,
) -> Result<(), Error> {
    let filename = call::path(
        "cutensorWriteKernelCacheToFile",
        "filename",
        filename.as_ref(),
    )?;
    check(
        "cutensorWriteKernelCacheToFile",
        unsafe { sys::cutensorWriteKernelCacheToFile(handle, filename.as_ptr()) },
    )
}
