// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a14504567bc9b94e66ff6145f0b5090cd65f5bd6275911730009aa99ca07f699
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "backend".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Makes an empty descriptor of the graph interface, such as a tensor, an operation or a plan. Set its attributes, and then finalise it. Free what it makes with `cudnnBackendDestroyDescriptor`.
///
/// The C function `cudnnBackendCreateDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendCreateDescriptor(
    descriptorType: sys::cudnnBackendDescriptorType_t,
    descriptor: *mut sys::cudnnBackendDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cudnnBackendCreateDescriptor, descriptorType, descriptor)
    }
}

/// Frees a descriptor of the graph interface.
///
/// The C function `cudnnBackendDestroyDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendDestroyDescriptor(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnBackendDestroyDescriptor, descriptor) }
}

/// Queues a plan on the handle's stream, with the tensors and workspace that a variant pack names.
///
/// The C function `cudnnBackendExecute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendExecute(
    handle: sys::cudnnHandle_t,
    executionPlan: sys::cudnnBackendDescriptor_t,
    variantPack: sys::cudnnBackendDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudnnBackendExecute, handle, executionPlan, variantPack)
    }
}

/// Checks a descriptor's attributes and freezes them, which makes it usable. For a plan, this may compile kernels and take a while.
///
/// The C function `cudnnBackendFinalize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendFinalize(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnBackendFinalize, descriptor) }
}

/// Reads one attribute of a finalised descriptor into an array, and returns how many values it has. To read descriptors, fill the array with empty ones of the right kind first.
///
/// The C function `cudnnBackendGetAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendGetAttribute(
    descriptor: sys::cudnnBackendDescriptor_t,
    attributeName: sys::cudnnBackendAttributeName_t,
    attributeType: sys::cudnnBackendAttributeType_t,
    requestedElementCount: i64,
    elementCount: *mut i64,
    arrayOfElements: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnBackendGetAttribute,
            descriptor,
            attributeName,
            attributeType,
            requestedElementCount,
            elementCount,
            arrayOfElements,
        )
    }
}

/// Sets a descriptor of the graph interface up afresh, in the memory that it already has.
///
/// The C function `cudnnBackendInitialize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.10 at the latest (after 9.1, by 9.10). Use `cudnnBackendCreateDescriptor`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnBackendCreateDescriptor`")]
#[inline]
pub unsafe fn cudnnBackendInitialize(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnBackendInitialize, descriptor) }
}

/// Fills an empty CUDA graph with the work of a plan and a variant pack, without stream capture. Not every engine can do so.
///
/// The C function `cudnnBackendPopulateCudaGraph`.
///
/// Since cuDNN 9.10 at the latest (after 9.1, by 9.10).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
#[inline]
pub unsafe fn cudnnBackendPopulateCudaGraph(
    handle: sys::cudnnHandle_t,
    executionPlan: sys::cudnnBackendDescriptor_t,
    variantPack: sys::cudnnBackendDescriptor_t,
    graph: sys::cudaGraph_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnBackendPopulateCudaGraph,
            handle,
            executionPlan,
            variantPack,
            graph,
        )
    }
}

/// Sets one attribute of a descriptor that is not yet finalised, from an array of one or more values.
///
/// The C function `cudnnBackendSetAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnBackendSetAttribute(
    descriptor: sys::cudnnBackendDescriptor_t,
    attributeName: sys::cudnnBackendAttributeName_t,
    attributeType: sys::cudnnBackendAttributeType_t,
    elementCount: i64,
    arrayOfElements: *const c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnBackendSetAttribute,
            descriptor,
            attributeName,
            attributeType,
            elementCount,
            arrayOfElements,
        )
    }
}

/// Points a CUDA graph that was filled from a plan at the memory of another variant pack.
///
/// The C function `cudnnBackendUpdateCudaGraph`.
///
/// Since cuDNN 9.10 at the latest (after 9.1, by 9.10).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
#[inline]
pub unsafe fn cudnnBackendUpdateCudaGraph(
    handle: sys::cudnnHandle_t,
    executionPlan: sys::cudnnBackendDescriptor_t,
    variantPack: sys::cudnnBackendDescriptor_t,
    graph: sys::cudaGraph_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnBackendUpdateCudaGraph,
            handle,
            executionPlan,
            variantPack,
            graph,
        )
    }
}

/// Returns how many bytes of workspace a plan needs when it runs with this variant pack.
///
/// The C function `cudnnGetExecutionPlanWorkspaceSize`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGetExecutionPlanWorkspaceSize(
    handle: sys::cudnnHandle_t,
    executionPlan: sys::cudnnBackendDescriptor_t,
    variantPack: sys::cudnnBackendDescriptor_t,
    workspaceSizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetExecutionPlanWorkspaceSize,
            handle,
            executionPlan,
            variantPack,
            workspaceSizeInBytes,
        )
    }
}
