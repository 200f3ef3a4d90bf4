// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=64af510a7b4acc794f425ea50260413080a5484c90002e70a0842f23e06875e9
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "fused ops".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Makes the pack of descriptors and settings from which a fused operation is planned. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `destroy_fused_ops_const_param_pack`.
///
/// Calls `cudnnCreateFusedOpsConstParamPack`, and returns `constPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateFusedOpsConstParamPack"))]
#[inline]
pub fn create_fused_ops_const_param_pack(
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnFusedOpsConstParamPack_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateFusedOpsConstParamPack)?;
    let mut const_pack = sys::cudnnFusedOpsConstParamPack_t::default();
    check_for(
        "cudnnCreateFusedOpsConstParamPack",
        unsafe { sys::cudnnCreateFusedOpsConstParamPack(&raw mut const_pack, ops) },
        const_pack,
    )
}

/// Makes the plan of a fused operation. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `destroy_fused_ops_plan`.
///
/// Calls `cudnnCreateFusedOpsPlan`, and returns `plan`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateFusedOpsPlan"))]
#[inline]
pub fn create_fused_ops_plan(
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnFusedOpsPlan_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateFusedOpsPlan)?;
    let mut plan = sys::cudnnFusedOpsPlan_t::default();
    check_for(
        "cudnnCreateFusedOpsPlan",
        unsafe { sys::cudnnCreateFusedOpsPlan(&raw mut plan, ops) },
        plan,
    )
}

/// Makes the pack of addresses and scalars with which a fused operation is run. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `destroy_fused_ops_variant_param_pack`.
///
/// Calls `cudnnCreateFusedOpsVariantParamPack`, and returns `varPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateFusedOpsVariantParamPack"))]
#[inline]
pub fn create_fused_ops_variant_param_pack(
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnFusedOpsVariantParamPack_t, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnCreateFusedOpsVariantParamPack,
    )?;
    let mut var_pack = sys::cudnnFusedOpsVariantParamPack_t::default();
    check_for(
        "cudnnCreateFusedOpsVariantParamPack",
        unsafe { sys::cudnnCreateFusedOpsVariantParamPack(&raw mut var_pack, ops) },
        var_pack,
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

/// Queues a planned fused operation on the handle's stream, with the memory that a pack names.
///
/// Calls `cudnnFusedOpsExecute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `plan` and `var_pack` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
/// - No other thread may use the handle during the call.
#[doc(alias("cudnnFusedOpsExecute"))]
#[inline]
pub unsafe fn fused_ops_execute(
    handle: sys::cudnnHandle_t,
    plan: sys::cudnnFusedOpsPlan_t,
    var_pack: sys::cudnnFusedOpsVariantParamPack_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnFusedOpsExecute)?;
    check(
        "cudnnFusedOpsExecute",
        unsafe { sys::cudnnFusedOpsExecute(handle, plan, var_pack) },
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
