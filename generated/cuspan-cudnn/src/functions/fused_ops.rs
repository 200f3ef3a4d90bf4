// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=703387869f06ea8a7b7321db1d004ce7795f02027e8f42d39cc11957cbadc7fe
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "fused ops".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Makes the pack of descriptors and settings from which a fused operation is planned. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `cudnnDestroyFusedOpsConstParamPack`.
///
/// The C function `cudnnCreateFusedOpsConstParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateFusedOpsConstParamPack(
    constPack: *mut sys::cudnnFusedOpsConstParamPack_t,
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnCreateFusedOpsConstParamPack, constPack, ops) }
}

/// Makes the plan of a fused operation. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `cudnnDestroyFusedOpsPlan`.
///
/// The C function `cudnnCreateFusedOpsPlan`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateFusedOpsPlan(
    plan: *mut sys::cudnnFusedOpsPlan_t,
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnCreateFusedOpsPlan, plan, ops) }
}

/// Makes the pack of addresses and scalars with which a fused operation is run. It starts empty, and serves only the sequence of operations that `ops` names. Free what it makes with `cudnnDestroyFusedOpsVariantParamPack`.
///
/// The C function `cudnnCreateFusedOpsVariantParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateFusedOpsVariantParamPack(
    varPack: *mut sys::cudnnFusedOpsVariantParamPack_t,
    ops: sys::cudnnFusedOps_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnCreateFusedOpsVariantParamPack, varPack, ops) }
}

/// Frees the pack of descriptors and settings from which a fused operation is planned.
///
/// The C function `cudnnDestroyFusedOpsConstParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyFusedOpsConstParamPack(
    constPack: sys::cudnnFusedOpsConstParamPack_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyFusedOpsConstParamPack, constPack) }
}

/// Frees the plan of a fused operation.
///
/// The C function `cudnnDestroyFusedOpsPlan`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyFusedOpsPlan(
    plan: sys::cudnnFusedOpsPlan_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyFusedOpsPlan, plan) }
}

/// Frees the pack of addresses and scalars with which a fused operation is run.
///
/// The C function `cudnnDestroyFusedOpsVariantParamPack`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyFusedOpsVariantParamPack(
    varPack: sys::cudnnFusedOpsVariantParamPack_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyFusedOpsVariantParamPack, varPack) }
}

/// Queues a planned fused operation on the handle's stream, with the memory that a pack names.
///
/// The C function `cudnnFusedOpsExecute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnFusedOpsExecute(
    handle: sys::cudnnHandle_t,
    plan: sys::cudnnFusedOpsPlan_t,
    varPack: sys::cudnnFusedOpsVariantParamPack_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudnnFusedOpsExecute, handle, plan, varPack) }
}

/// Reads one of the descriptors or settings from which a fused operation is planned, and returns whether it is null.
///
/// The C function `cudnnGetFusedOpsConstParamPackAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetFusedOpsConstParamPackAttribute(
    constPack: sys::cudnnFusedOpsConstParamPack_t,
    paramLabel: sys::cudnnFusedOpsConstParamLabel_t,
    param: *mut c_void,
    isNULL: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetFusedOpsConstParamPackAttribute,
            constPack,
            paramLabel,
            param,
            isNULL,
        )
    }
}

/// Reads one of the device addresses or scalars with which a fused operation is run.
///
/// The C function `cudnnGetFusedOpsVariantParamPackAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetFusedOpsVariantParamPackAttribute(
    varPack: sys::cudnnFusedOpsVariantParamPack_t,
    paramLabel: sys::cudnnFusedOpsVariantParamLabel_t,
    ptr: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudnnGetFusedOpsVariantParamPackAttribute,
            varPack,
            paramLabel,
            ptr,
        )
    }
}

/// Plans a fused operation from a pack of descriptors, and returns how many bytes of workspace it needs.
///
/// The C function `cudnnMakeFusedOpsPlan`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnMakeFusedOpsPlan(
    handle: sys::cudnnHandle_t,
    plan: sys::cudnnFusedOpsPlan_t,
    constPack: sys::cudnnFusedOpsConstParamPack_t,
    workspaceSizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnMakeFusedOpsPlan,
            handle,
            plan,
            constPack,
            workspaceSizeInBytes,
        )
    }
}

/// Sets one of the descriptors or settings from which a fused operation is planned.
///
/// The C function `cudnnSetFusedOpsConstParamPackAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetFusedOpsConstParamPackAttribute(
    constPack: sys::cudnnFusedOpsConstParamPack_t,
    paramLabel: sys::cudnnFusedOpsConstParamLabel_t,
    param: *const c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudnnSetFusedOpsConstParamPackAttribute,
            constPack,
            paramLabel,
            param,
        )
    }
}

/// Sets one of the device addresses or scalars with which a fused operation is run.
///
/// The C function `cudnnSetFusedOpsVariantParamPackAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetFusedOpsVariantParamPackAttribute(
    varPack: sys::cudnnFusedOpsVariantParamPack_t,
    paramLabel: sys::cudnnFusedOpsVariantParamLabel_t,
    ptr: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudnnSetFusedOpsVariantParamPackAttribute,
            varPack,
            paramLabel,
            ptr,
        )
    }
}
