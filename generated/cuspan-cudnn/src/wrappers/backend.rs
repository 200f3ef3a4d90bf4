// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9273297264c94f2f0cac01852b587e76b2f2a59fa7cc74ca7724be0c4020182e
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "backend".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Makes an empty descriptor of the graph interface, such as a tensor, an operation or a plan. Set its attributes, and then finalise it. Free what it makes with `backend_destroy_descriptor`.
///
/// Calls `cudnnBackendCreateDescriptor`, and returns `descriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnBackendCreateDescriptor"))]
#[inline]
pub fn backend_create_descriptor(
    descriptor_type: sys::cudnnBackendDescriptorType_t,
) -> Result<sys::cudnnBackendDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendCreateDescriptor)?;
    let mut descriptor = sys::cudnnBackendDescriptor_t::default();
    check_for(
        "cudnnBackendCreateDescriptor",
        unsafe {
            sys::cudnnBackendCreateDescriptor(descriptor_type, &raw mut descriptor)
        },
        descriptor,
    )
}

/// Frees a descriptor of the graph interface.
///
/// Calls `cudnnBackendDestroyDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - A plan must outlive its queued work, and the CUDA graphs that were made from it unless those retain it.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::BackendDescriptor`.
#[doc(alias("cudnnBackendDestroyDescriptor"))]
#[inline]
pub unsafe fn backend_destroy_descriptor(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendDestroyDescriptor)?;
    check(
        "cudnnBackendDestroyDescriptor",
        unsafe { sys::cudnnBackendDestroyDescriptor(descriptor) },
    )
}

/// Queues a plan on the handle's stream, with the tensors and workspace that a variant pack names.
///
/// Calls `cudnnBackendExecute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `execution_plan` and `variant_pack` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
/// - No other thread may use the handle during the call.
#[doc(alias("cudnnBackendExecute"))]
#[inline]
pub unsafe fn backend_execute(
    handle: sys::cudnnHandle_t,
    execution_plan: sys::cudnnBackendDescriptor_t,
    variant_pack: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendExecute)?;
    check(
        "cudnnBackendExecute",
        unsafe { sys::cudnnBackendExecute(handle, execution_plan, variant_pack) },
    )
}

/// Checks a descriptor's attributes and freezes them, which makes it usable. For a plan, this may compile kernels and take a while.
///
/// Calls `cudnnBackendFinalize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - It follows the descriptors and handles that were set as attributes, so none may have been freed.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnBackendFinalize"))]
#[inline]
pub unsafe fn backend_finalize(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendFinalize)?;
    let _turn = call::device_wait();
    check("cudnnBackendFinalize", unsafe { sys::cudnnBackendFinalize(descriptor) })
}

/// Reads one attribute of a finalised descriptor into an array, and returns how many values it has. To read descriptors, fill the array with empty ones of the right kind first.
///
/// Calls `cudnnBackendGetAttribute`, and returns `elementCount`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - `array_of_elements` must have elements of the type that the other arguments name, and any pointers and handles among them must stay valid for as long as the library uses them.
/// - No other thread may use a descriptor or plan that it fills in during the call.
#[doc(alias("cudnnBackendGetAttribute"))]
#[inline]
pub unsafe fn backend_get_attribute<T: Copy>(
    descriptor: sys::cudnnBackendDescriptor_t,
    attribute_name: sys::cudnnBackendAttributeName_t,
    attribute_type: sys::cudnnBackendAttributeType_t,
    array_of_elements: &mut [T],
) -> Result<i64, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendGetAttribute)?;
    let requested_element_count = call::count(
        "cudnnBackendGetAttribute",
        "array_of_elements",
        array_of_elements.len(),
    )?;
    let mut element_count = 0;
    check_for(
        "cudnnBackendGetAttribute",
        unsafe {
            sys::cudnnBackendGetAttribute(
                descriptor,
                attribute_name,
                attribute_type,
                requested_element_count,
                &raw mut element_count,
                call::slice_ptr_mut(array_of_elements).cast::<c_void>(),
            )
        },
        element_count,
    )
}

/// Sets a descriptor of the graph interface up afresh, in the memory that it already has.
///
/// Calls `cudnnBackendInitialize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.10 at the latest (after 9.1, by 9.10). Use `backend_create_descriptor`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - It discards what the descriptor held, so no thread, queued work or other descriptor may still use that.
#[deprecated(note = "use `backend_create_descriptor`")]
#[doc(alias("cudnnBackendInitialize"))]
#[inline]
pub unsafe fn backend_initialize(
    descriptor: sys::cudnnBackendDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendInitialize)?;
    check("cudnnBackendInitialize", unsafe { sys::cudnnBackendInitialize(descriptor) })
}

/// Fills an empty CUDA graph with the work of a plan and a variant pack, without stream capture. Not every engine can do so.
///
/// Calls `cudnnBackendPopulateCudaGraph`.
///
/// Since cuDNN 9.10 at the latest (after 9.1, by 9.10).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `execution_plan`, `variant_pack` and `graph` must be a live handle, or a special value that the reference allows.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - No other thread may use the graph during the call. The plan must outlive the graph, its clones and its executable graphs, unless they retain it.
/// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
/// - No other thread may use the handle during the call.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
#[doc(alias("cudnnBackendPopulateCudaGraph"))]
#[inline]
pub unsafe fn backend_populate_cuda_graph(
    handle: sys::cudnnHandle_t,
    execution_plan: sys::cudnnBackendDescriptor_t,
    variant_pack: sys::cudnnBackendDescriptor_t,
    graph: sys::cudaGraph_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendPopulateCudaGraph)?;
    check(
        "cudnnBackendPopulateCudaGraph",
        unsafe {
            sys::cudnnBackendPopulateCudaGraph(
                handle,
                execution_plan,
                variant_pack,
                graph,
            )
        },
    )
}

/// Sets one attribute of a descriptor that is not yet finalised, from an array of one or more values.
///
/// Calls `cudnnBackendSetAttribute`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `descriptor` must be a live handle, or a special value that the reference allows.
/// - `array_of_elements` must have elements of the type that the other arguments name, and any pointers and handles among them must stay valid for as long as the library uses them.
/// - The descriptor may keep the descriptors, handles and addresses that it is given, so they must outlive every use of it.
/// - No other thread may use the object that it changes during the call.
#[doc(alias("cudnnBackendSetAttribute"))]
#[inline]
pub unsafe fn backend_set_attribute<T: Copy>(
    descriptor: sys::cudnnBackendDescriptor_t,
    attribute_name: sys::cudnnBackendAttributeName_t,
    attribute_type: sys::cudnnBackendAttributeType_t,
    array_of_elements: &[T],
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendSetAttribute)?;
    let element_count = call::count(
        "cudnnBackendSetAttribute",
        "array_of_elements",
        array_of_elements.len(),
    )?;
    check(
        "cudnnBackendSetAttribute",
        unsafe {
            sys::cudnnBackendSetAttribute(
                descriptor,
                attribute_name,
                attribute_type,
                element_count,
                array_of_elements.as_ptr().cast::<c_void>(),
            )
        },
    )
}

/// Points a CUDA graph that was filled from a plan at the memory of another variant pack.
///
/// Calls `cudnnBackendUpdateCudaGraph`.
///
/// Since cuDNN 9.10 at the latest (after 9.1, by 9.10).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `execution_plan`, `variant_pack` and `graph` must be a live handle, or a special value that the reference allows.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - The graph must have been filled from this plan.
/// - No other thread may use the graph during the call. The plan must outlive the graph, its clones and its executable graphs, unless they retain it.
/// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
/// - No other thread may use the handle during the call.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
#[doc(alias("cudnnBackendUpdateCudaGraph"))]
#[inline]
pub unsafe fn backend_update_cuda_graph(
    handle: sys::cudnnHandle_t,
    execution_plan: sys::cudnnBackendDescriptor_t,
    variant_pack: sys::cudnnBackendDescriptor_t,
    graph: sys::cudaGraph_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnBackendUpdateCudaGraph)?;
    check(
        "cudnnBackendUpdateCudaGraph",
        unsafe {
            sys::cudnnBackendUpdateCudaGraph(handle, execution_plan, variant_pack, graph)
        },
    )
}

/// Returns how many bytes of workspace a plan needs when it runs with this variant pack.
///
/// Calls `cudnnGetExecutionPlanWorkspaceSize`, and returns `workspaceSizeInBytes`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `execution_plan` and `variant_pack` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGetExecutionPlanWorkspaceSize"))]
#[inline]
pub unsafe fn get_execution_plan_workspace_size(
    handle: sys::cudnnHandle_t,
    execution_plan: sys::cudnnBackendDescriptor_t,
    variant_pack: sys::cudnnBackendDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetExecutionPlanWorkspaceSize)?;
    let mut workspace_size_in_bytes = 0;
    check_for(
        "cudnnGetExecutionPlanWorkspaceSize",
        unsafe {
            sys::cudnnGetExecutionPlanWorkspaceSize(
                handle,
                execution_plan,
                variant_pack,
                &raw mut workspace_size_in_bytes,
            )
        },
        workspace_size_in_bytes,
    )
}
