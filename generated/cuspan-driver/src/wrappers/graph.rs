// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=354d60ca2f4b34fd1ef8e6501dd7d5a69e7c08c16313407f7a542a65fd8fab54
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "graph".

use core::ffi::{c_uint, c_ulonglong, c_void};
use core::ptr;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{self, Error, check, check_for};
use crate::sys;
pub use self::graph_instantiate_with_flags as graph_instantiate;

/// Calls `cuDeviceGetGraphMemAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `value` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuDeviceGetGraphMemAttribute"))]
#[inline]
pub unsafe fn device_get_graph_mem_attribute(
    device: sys::CUdevice,
    attr: sys::CUgraphMem_attribute,
    value: *mut c_void,
) -> Result<(), Error> {
    check(
        "cuDeviceGetGraphMemAttribute",
        unsafe { sys::cuDeviceGetGraphMemAttribute(device, attr, value) },
    )
}

/// Calls `cuDeviceGraphMemTrim`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuDeviceGraphMemTrim"))]
#[inline]
pub unsafe fn device_graph_mem_trim(device: sys::CUdevice) -> Result<(), Error> {
    check("cuDeviceGraphMemTrim", unsafe { sys::cuDeviceGraphMemTrim(device) })
}

/// Calls `cuDeviceSetGraphMemAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `value` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuDeviceSetGraphMemAttribute"))]
#[inline]
pub unsafe fn device_set_graph_mem_attribute(
    device: sys::CUdevice,
    attr: sys::CUgraphMem_attribute,
    value: *mut c_void,
) -> Result<(), Error> {
    check(
        "cuDeviceSetGraphMemAttribute",
        unsafe { sys::cuDeviceSetGraphMemAttribute(device, attr, value) },
    )
}

/// Calls `cuGraphAddBatchMemOpNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddBatchMemOpNode"))]
#[inline]
pub unsafe fn graph_add_batch_mem_op_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    node_params: &sys::CUDA_BATCH_MEM_OP_NODE_PARAMS,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddBatchMemOpNode",
        unsafe {
            sys::cuGraphAddBatchMemOpNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                ptr::from_ref(node_params),
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddChildGraphNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `child_graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddChildGraphNode"))]
#[inline]
pub unsafe fn graph_add_child_graph_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    child_graph: sys::CUgraph,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddChildGraphNode",
        unsafe {
            sys::cuGraphAddChildGraphNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                child_graph,
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddDependencies`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `from` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `to` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddDependencies"))]
#[inline]
pub unsafe fn graph_add_dependencies(
    graph: sys::CUgraph,
    from: &[sys::CUgraphNode],
    to: &[sys::CUgraphNode],
) -> Result<(), Error> {
    call::same_len("cuGraphAddDependencies", "to", from.len(), to.len())?;
    let num_dependencies = from.len();
    check(
        "cuGraphAddDependencies",
        unsafe {
            sys::cuGraphAddDependencies(
                graph,
                call::slice_ptr(from),
                call::slice_ptr(to),
                num_dependencies,
            )
        },
    )
}

/// Calls `cuGraphAddDependencies_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `from` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `to` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddDependencies_v2"))]
#[inline]
pub unsafe fn graph_add_dependencies_v2(
    graph: sys::CUgraph,
    from: &[sys::CUgraphNode],
    to: &[sys::CUgraphNode],
    edge_data: Option<&[sys::CUgraphEdgeData]>,
) -> Result<(), Error> {
    call::same_len("cuGraphAddDependencies_v2", "to", from.len(), to.len())?;
    if let Some(edge_data) = &edge_data {
        call::same_len(
            "cuGraphAddDependencies_v2",
            "edge_data",
            from.len(),
            edge_data.len(),
        )?;
    }
    let num_dependencies = from.len();
    check(
        "cuGraphAddDependencies_v2",
        unsafe {
            sys::cuGraphAddDependencies_v2(
                graph,
                call::slice_ptr(from),
                call::slice_ptr(to),
                call::slice_ptr(edge_data.unwrap_or_default()),
                num_dependencies,
            )
        },
    )
}

/// Calls `cuGraphAddEmptyNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddEmptyNode"))]
#[inline]
pub unsafe fn graph_add_empty_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddEmptyNode",
        unsafe {
            sys::cuGraphAddEmptyNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddEventRecordNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddEventRecordNode"))]
#[inline]
pub unsafe fn graph_add_event_record_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    event: sys::CUevent,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddEventRecordNode",
        unsafe {
            sys::cuGraphAddEventRecordNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                event,
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddEventWaitNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddEventWaitNode"))]
#[inline]
pub unsafe fn graph_add_event_wait_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    event: sys::CUevent,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddEventWaitNode",
        unsafe {
            sys::cuGraphAddEventWaitNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                event,
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddExternalSemaphoresSignalNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddExternalSemaphoresSignalNode"))]
#[inline]
pub unsafe fn graph_add_external_semaphores_signal_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    node_params: &sys::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddExternalSemaphoresSignalNode",
        unsafe {
            sys::cuGraphAddExternalSemaphoresSignalNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                ptr::from_ref(node_params),
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddExternalSemaphoresWaitNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddExternalSemaphoresWaitNode"))]
#[inline]
pub unsafe fn graph_add_external_semaphores_wait_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    node_params: &sys::CUDA_EXT_SEM_WAIT_NODE_PARAMS,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddExternalSemaphoresWaitNode",
        unsafe {
            sys::cuGraphAddExternalSemaphoresWaitNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                ptr::from_ref(node_params),
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddHostNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddHostNode"))]
#[inline]
pub unsafe fn graph_add_host_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    node_params: &sys::CUDA_HOST_NODE_PARAMS,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddHostNode",
        unsafe {
            sys::cuGraphAddHostNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                ptr::from_ref(node_params),
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddKernelNode_v2`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddKernelNode_v2", "cuGraphAddKernelNode"))]
#[inline]
pub unsafe fn graph_add_kernel_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    node_params: &sys::CUDA_KERNEL_NODE_PARAMS,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddKernelNode_v2",
        unsafe {
            sys::cuGraphAddKernelNode_v2(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                ptr::from_ref(node_params),
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddMemAllocNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddMemAllocNode"))]
#[inline]
pub unsafe fn graph_add_mem_alloc_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    node_params: &mut sys::CUDA_MEM_ALLOC_NODE_PARAMS,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddMemAllocNode",
        unsafe {
            sys::cuGraphAddMemAllocNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                ptr::from_mut(node_params),
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddMemFreeNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `dptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddMemFreeNode"))]
#[inline]
pub unsafe fn graph_add_mem_free_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    dptr: sys::CUdeviceptr,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddMemFreeNode",
        unsafe {
            sys::cuGraphAddMemFreeNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                dptr,
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddMemcpyNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `copy_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddMemcpyNode"))]
#[inline]
pub unsafe fn graph_add_memcpy_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    copy_params: &sys::CUDA_MEMCPY3D,
    ctx: sys::CUcontext,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddMemcpyNode",
        unsafe {
            sys::cuGraphAddMemcpyNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                ptr::from_ref(copy_params),
                ctx,
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddMemsetNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `memset_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddMemsetNode"))]
#[inline]
pub unsafe fn graph_add_memset_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    memset_params: &sys::CUDA_MEMSET_NODE_PARAMS,
    ctx: sys::CUcontext,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddMemsetNode",
        unsafe {
            sys::cuGraphAddMemsetNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                ptr::from_ref(memset_params),
                ctx,
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddNode`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddNode"))]
#[inline]
pub unsafe fn graph_add_node(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    node_params: &mut sys::CUgraphNodeParams,
) -> Result<sys::CUgraphNode, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddNode",
        unsafe {
            sys::cuGraphAddNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                ptr::from_mut(node_params),
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddNode_v2`, and returns `phGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddNode_v2"))]
#[inline]
pub unsafe fn graph_add_node_v2(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    dependency_data: Option<&[sys::CUgraphEdgeData]>,
    node_params: &mut sys::CUgraphNodeParams,
) -> Result<sys::CUgraphNode, Error> {
    if let Some(dependency_data) = &dependency_data {
        call::same_len(
            "cuGraphAddNode_v2",
            "dependency_data",
            dependencies.len(),
            dependency_data.len(),
        )?;
    }
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddNode_v2",
        unsafe {
            sys::cuGraphAddNode_v2(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                call::slice_ptr(dependency_data.unwrap_or_default()),
                num_dependencies,
                ptr::from_mut(node_params),
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphAddNode_v3`, and returns `phGraphNode`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphAddNode_v3"))]
#[inline]
pub unsafe fn graph_add_node_v3(
    graph: sys::CUgraph,
    dependencies: &[sys::CUgraphNode],
    dependency_data: Option<&[sys::CUgraphEdgeData]>,
    node_params: &mut sys::CUgraphNodeParams,
) -> Result<sys::CUgraphNode, Error> {
    if let Some(dependency_data) = &dependency_data {
        call::same_len(
            "cuGraphAddNode_v3",
            "dependency_data",
            dependencies.len(),
            dependency_data.len(),
        )?;
    }
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::CUgraphNode::default();
    check_for(
        "cuGraphAddNode_v3",
        unsafe {
            sys::cuGraphAddNode_v3(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                call::slice_ptr(dependency_data.unwrap_or_default()),
                num_dependencies,
                ptr::from_mut(node_params),
            )
        },
        graph_node,
    )
}

/// Calls `cuGraphBatchMemOpNodeGetParams`, and returns `nodeParams_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphBatchMemOpNodeGetParams"))]
#[inline]
pub unsafe fn graph_batch_mem_op_node_get_params(
    node: sys::CUgraphNode,
) -> Result<sys::CUDA_BATCH_MEM_OP_NODE_PARAMS, Error> {
    let mut node_params_out = sys::CUDA_BATCH_MEM_OP_NODE_PARAMS::default();
    check_for(
        "cuGraphBatchMemOpNodeGetParams",
        unsafe { sys::cuGraphBatchMemOpNodeGetParams(node, &raw mut node_params_out) },
        node_params_out,
    )
}

/// Calls `cuGraphBatchMemOpNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphBatchMemOpNodeSetParams"))]
#[inline]
pub unsafe fn graph_batch_mem_op_node_set_params(
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_BATCH_MEM_OP_NODE_PARAMS,
) -> Result<(), Error> {
    check(
        "cuGraphBatchMemOpNodeSetParams",
        unsafe { sys::cuGraphBatchMemOpNodeSetParams(node, ptr::from_ref(node_params)) },
    )
}

/// Calls `cuGraphChildGraphNodeGetGraph`, and returns `phGraph`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphChildGraphNodeGetGraph"))]
#[inline]
pub unsafe fn graph_child_graph_node_get_graph(
    node: sys::CUgraphNode,
) -> Result<sys::CUgraph, Error> {
    let mut graph = sys::CUgraph::default();
    check_for(
        "cuGraphChildGraphNodeGetGraph",
        unsafe { sys::cuGraphChildGraphNodeGetGraph(node, &raw mut graph) },
        graph,
    )
}

/// Calls `cuGraphClone`, and returns `phGraphClone`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `original_graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphClone"))]
#[inline]
pub unsafe fn graph_clone(original_graph: sys::CUgraph) -> Result<sys::CUgraph, Error> {
    let mut graph_clone = sys::CUgraph::default();
    check_for(
        "cuGraphClone",
        unsafe { sys::cuGraphClone(&raw mut graph_clone, original_graph) },
        graph_clone,
    )
}

/// Calls `cuGraphConditionalHandleCreate`, and returns `pHandle_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphConditionalHandleCreate"))]
#[inline]
pub unsafe fn graph_conditional_handle_create(
    graph: sys::CUgraph,
    ctx: sys::CUcontext,
    default_launch_value: c_uint,
    flags: c_uint,
) -> Result<sys::CUgraphConditionalHandle, Error> {
    let mut handle_out = 0;
    check_for(
        "cuGraphConditionalHandleCreate",
        unsafe {
            sys::cuGraphConditionalHandleCreate(
                &raw mut handle_out,
                graph,
                ctx,
                default_launch_value,
                flags,
            )
        },
        handle_out,
    )
}

/// Calls `cuGraphCreate`, and returns `phGraph`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[doc(alias("cuGraphCreate"))]
#[inline]
pub fn graph_create(flags: c_uint) -> Result<sys::CUgraph, Error> {
    let mut graph = sys::CUgraph::default();
    check_for(
        "cuGraphCreate",
        unsafe { sys::cuGraphCreate(&raw mut graph, flags) },
        graph,
    )
}

/// Calls `cuGraphDebugDotPrint`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphDebugDotPrint"))]
#[inline]
pub unsafe fn graph_debug_dot_print(
    graph: sys::CUgraph,
    path: impl AsRef<Path>,
    flags: sys::CUgraphDebugDot_flags,
) -> Result<(), Error> {
    let path = call::path("cuGraphDebugDotPrint", "path", path.as_ref())?;
    check(
        "cuGraphDebugDotPrint",
        unsafe { sys::cuGraphDebugDotPrint(graph, path.as_ptr(), flags.0 as _) },
    )
}

/// Calls `cuGraphDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphDestroy"))]
#[inline]
pub unsafe fn graph_destroy(graph: sys::CUgraph) -> Result<(), Error> {
    check("cuGraphDestroy", unsafe { sys::cuGraphDestroy(graph) })
}

/// Calls `cuGraphDestroyNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphDestroyNode"))]
#[inline]
pub unsafe fn graph_destroy_node(node: sys::CUgraphNode) -> Result<(), Error> {
    check("cuGraphDestroyNode", unsafe { sys::cuGraphDestroyNode(node) })
}

/// Calls `cuGraphEventRecordNodeGetEvent`, and returns `event_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphEventRecordNodeGetEvent"))]
#[inline]
pub unsafe fn graph_event_record_node_get_event(
    node: sys::CUgraphNode,
) -> Result<sys::CUevent, Error> {
    let mut event_out = sys::CUevent::default();
    check_for(
        "cuGraphEventRecordNodeGetEvent",
        unsafe { sys::cuGraphEventRecordNodeGetEvent(node, &raw mut event_out) },
        event_out,
    )
}

/// Calls `cuGraphEventRecordNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphEventRecordNodeSetEvent"))]
#[inline]
pub unsafe fn graph_event_record_node_set_event(
    node: sys::CUgraphNode,
    event: sys::CUevent,
) -> Result<(), Error> {
    check(
        "cuGraphEventRecordNodeSetEvent",
        unsafe { sys::cuGraphEventRecordNodeSetEvent(node, event) },
    )
}

/// Calls `cuGraphEventWaitNodeGetEvent`, and returns `event_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphEventWaitNodeGetEvent"))]
#[inline]
pub unsafe fn graph_event_wait_node_get_event(
    node: sys::CUgraphNode,
) -> Result<sys::CUevent, Error> {
    let mut event_out = sys::CUevent::default();
    check_for(
        "cuGraphEventWaitNodeGetEvent",
        unsafe { sys::cuGraphEventWaitNodeGetEvent(node, &raw mut event_out) },
        event_out,
    )
}

/// Calls `cuGraphEventWaitNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphEventWaitNodeSetEvent"))]
#[inline]
pub unsafe fn graph_event_wait_node_set_event(
    node: sys::CUgraphNode,
    event: sys::CUevent,
) -> Result<(), Error> {
    check(
        "cuGraphEventWaitNodeSetEvent",
        unsafe { sys::cuGraphEventWaitNodeSetEvent(node, event) },
    )
}

/// Calls `cuGraphExecBatchMemOpNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecBatchMemOpNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_batch_mem_op_node_set_params(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_BATCH_MEM_OP_NODE_PARAMS,
) -> Result<(), Error> {
    check(
        "cuGraphExecBatchMemOpNodeSetParams",
        unsafe {
            sys::cuGraphExecBatchMemOpNodeSetParams(
                graph_exec,
                node,
                ptr::from_ref(node_params),
            )
        },
    )
}

/// Calls `cuGraphExecChildGraphNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `child_graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecChildGraphNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_child_graph_node_set_params(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    child_graph: sys::CUgraph,
) -> Result<(), Error> {
    check(
        "cuGraphExecChildGraphNodeSetParams",
        unsafe { sys::cuGraphExecChildGraphNodeSetParams(graph_exec, node, child_graph) },
    )
}

/// Calls `cuGraphExecDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecDestroy"))]
#[inline]
pub unsafe fn graph_exec_destroy(graph_exec: sys::CUgraphExec) -> Result<(), Error> {
    check("cuGraphExecDestroy", unsafe { sys::cuGraphExecDestroy(graph_exec) })
}

/// Calls `cuGraphExecEventRecordNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecEventRecordNodeSetEvent"))]
#[inline]
pub unsafe fn graph_exec_event_record_node_set_event(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    event: sys::CUevent,
) -> Result<(), Error> {
    check(
        "cuGraphExecEventRecordNodeSetEvent",
        unsafe { sys::cuGraphExecEventRecordNodeSetEvent(graph_exec, node, event) },
    )
}

/// Calls `cuGraphExecEventWaitNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecEventWaitNodeSetEvent"))]
#[inline]
pub unsafe fn graph_exec_event_wait_node_set_event(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    event: sys::CUevent,
) -> Result<(), Error> {
    check(
        "cuGraphExecEventWaitNodeSetEvent",
        unsafe { sys::cuGraphExecEventWaitNodeSetEvent(graph_exec, node, event) },
    )
}

/// Calls `cuGraphExecExternalSemaphoresSignalNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecExternalSemaphoresSignalNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_external_semaphores_signal_node_set_params(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
) -> Result<(), Error> {
    check(
        "cuGraphExecExternalSemaphoresSignalNodeSetParams",
        unsafe {
            sys::cuGraphExecExternalSemaphoresSignalNodeSetParams(
                graph_exec,
                node,
                ptr::from_ref(node_params),
            )
        },
    )
}

/// Calls `cuGraphExecExternalSemaphoresWaitNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecExternalSemaphoresWaitNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_external_semaphores_wait_node_set_params(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_EXT_SEM_WAIT_NODE_PARAMS,
) -> Result<(), Error> {
    check(
        "cuGraphExecExternalSemaphoresWaitNodeSetParams",
        unsafe {
            sys::cuGraphExecExternalSemaphoresWaitNodeSetParams(
                graph_exec,
                node,
                ptr::from_ref(node_params),
            )
        },
    )
}

/// Calls `cuGraphExecGetFlags`, and returns `flags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecGetFlags"))]
#[inline]
pub unsafe fn graph_exec_get_flags(
    graph_exec: sys::CUgraphExec,
) -> Result<sys::cuuint64_t, Error> {
    let mut flags = 0;
    check_for(
        "cuGraphExecGetFlags",
        unsafe { sys::cuGraphExecGetFlags(graph_exec, &raw mut flags) },
        flags,
    )
}

/// Calls `cuGraphExecGetId`, and returns `graphId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecGetId"))]
#[inline]
pub unsafe fn graph_exec_get_id(graph_exec: sys::CUgraphExec) -> Result<c_uint, Error> {
    let mut graph_id = 0;
    check_for(
        "cuGraphExecGetId",
        unsafe { sys::cuGraphExecGetId(graph_exec, &raw mut graph_id) },
        graph_id,
    )
}

/// Calls `cuGraphExecHostNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecHostNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_host_node_set_params(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_HOST_NODE_PARAMS,
) -> Result<(), Error> {
    check(
        "cuGraphExecHostNodeSetParams",
        unsafe {
            sys::cuGraphExecHostNodeSetParams(
                graph_exec,
                node,
                ptr::from_ref(node_params),
            )
        },
    )
}

/// Calls `cuGraphExecKernelNodeSetParams_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecKernelNodeSetParams_v2", "cuGraphExecKernelNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_kernel_node_set_params(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_KERNEL_NODE_PARAMS,
) -> Result<(), Error> {
    check(
        "cuGraphExecKernelNodeSetParams_v2",
        unsafe {
            sys::cuGraphExecKernelNodeSetParams_v2(
                graph_exec,
                node,
                ptr::from_ref(node_params),
            )
        },
    )
}

/// Calls `cuGraphExecMemcpyNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `copy_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecMemcpyNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    copy_params: &sys::CUDA_MEMCPY3D,
    ctx: sys::CUcontext,
) -> Result<(), Error> {
    check(
        "cuGraphExecMemcpyNodeSetParams",
        unsafe {
            sys::cuGraphExecMemcpyNodeSetParams(
                graph_exec,
                node,
                ptr::from_ref(copy_params),
                ctx,
            )
        },
    )
}

/// Calls `cuGraphExecMemsetNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `memset_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecMemsetNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_memset_node_set_params(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    memset_params: &sys::CUDA_MEMSET_NODE_PARAMS,
    ctx: sys::CUcontext,
) -> Result<(), Error> {
    check(
        "cuGraphExecMemsetNodeSetParams",
        unsafe {
            sys::cuGraphExecMemsetNodeSetParams(
                graph_exec,
                node,
                ptr::from_ref(memset_params),
                ctx,
            )
        },
    )
}

/// Calls `cuGraphExecNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_node_set_params(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    node_params: &sys::CUgraphNodeParams,
) -> Result<(), Error> {
    let mut node_params = *node_params;
    check(
        "cuGraphExecNodeSetParams",
        unsafe {
            sys::cuGraphExecNodeSetParams(
                graph_exec,
                node,
                ptr::from_mut(&mut node_params),
            )
        },
    )
}

/// Calls `cuGraphExecUpdate_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `result_info` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExecUpdate_v2", "cuGraphExecUpdate"))]
#[inline]
pub unsafe fn graph_exec_update(
    graph_exec: sys::CUgraphExec,
    graph: sys::CUgraph,
    result_info: &mut sys::CUgraphExecUpdateResultInfo,
) -> Result<(), Error> {
    check(
        "cuGraphExecUpdate_v2",
        unsafe {
            sys::cuGraphExecUpdate_v2(graph_exec, graph, ptr::from_mut(result_info))
        },
    )
}

/// Calls `cuGraphExternalSemaphoresSignalNodeGetParams`, and returns `params_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExternalSemaphoresSignalNodeGetParams"))]
#[inline]
pub unsafe fn graph_external_semaphores_signal_node_get_params(
    node: sys::CUgraphNode,
) -> Result<sys::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, Error> {
    let mut params_out = sys::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS::default();
    check_for(
        "cuGraphExternalSemaphoresSignalNodeGetParams",
        unsafe {
            sys::cuGraphExternalSemaphoresSignalNodeGetParams(node, &raw mut params_out)
        },
        params_out,
    )
}

/// Calls `cuGraphExternalSemaphoresSignalNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExternalSemaphoresSignalNodeSetParams"))]
#[inline]
pub unsafe fn graph_external_semaphores_signal_node_set_params(
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
) -> Result<(), Error> {
    check(
        "cuGraphExternalSemaphoresSignalNodeSetParams",
        unsafe {
            sys::cuGraphExternalSemaphoresSignalNodeSetParams(
                node,
                ptr::from_ref(node_params),
            )
        },
    )
}

/// Calls `cuGraphExternalSemaphoresWaitNodeGetParams`, and returns `params_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExternalSemaphoresWaitNodeGetParams"))]
#[inline]
pub unsafe fn graph_external_semaphores_wait_node_get_params(
    node: sys::CUgraphNode,
) -> Result<sys::CUDA_EXT_SEM_WAIT_NODE_PARAMS, Error> {
    let mut params_out = sys::CUDA_EXT_SEM_WAIT_NODE_PARAMS::default();
    check_for(
        "cuGraphExternalSemaphoresWaitNodeGetParams",
        unsafe {
            sys::cuGraphExternalSemaphoresWaitNodeGetParams(node, &raw mut params_out)
        },
        params_out,
    )
}

/// Calls `cuGraphExternalSemaphoresWaitNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphExternalSemaphoresWaitNodeSetParams"))]
#[inline]
pub unsafe fn graph_external_semaphores_wait_node_set_params(
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_EXT_SEM_WAIT_NODE_PARAMS,
) -> Result<(), Error> {
    check(
        "cuGraphExternalSemaphoresWaitNodeSetParams",
        unsafe {
            sys::cuGraphExternalSemaphoresWaitNodeSetParams(
                node,
                ptr::from_ref(node_params),
            )
        },
    )
}

/// Calls `cuGraphGetEdges`, and returns `from` and `to`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphGetEdges"))]
#[inline]
pub unsafe fn graph_get_edges(
    graph: sys::CUgraph,
) -> Result<(Vec<sys::CUgraphNode>, Vec<sys::CUgraphNode>), Error> {
    let mut from = Vec::new();
    let mut to = Vec::new();
    let mut query = error::Query::new("cuGraphGetEdges");
    let needed = loop {
        let mut num_edges = query.capacity()?;
        let status = unsafe {
            sys::cuGraphGetEdges(
                graph,
                call::slice_ptr_mut(&mut from),
                call::slice_ptr_mut(&mut to),
                &raw mut num_edges,
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(num_edges))? {
            break needed;
        }
        from = unsafe { call::zeroed_vec(query.capacity()?) };
        to = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    from.truncate(needed);
    to.truncate(needed);
    Ok((from, to))
}

/// Calls `cuGraphGetEdges_v2`, and returns `from`, `to` and `edgeData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphGetEdges_v2"))]
#[inline]
pub unsafe fn graph_get_edges_v2(
    graph: sys::CUgraph,
) -> Result<
    (Vec<sys::CUgraphNode>, Vec<sys::CUgraphNode>, Vec<sys::CUgraphEdgeData>),
    Error,
> {
    let mut from = Vec::new();
    let mut to = Vec::new();
    let mut edge_data = Vec::new();
    let mut query = error::Query::new("cuGraphGetEdges_v2");
    let needed = loop {
        let mut num_edges = query.capacity()?;
        let status = unsafe {
            sys::cuGraphGetEdges_v2(
                graph,
                call::slice_ptr_mut(&mut from),
                call::slice_ptr_mut(&mut to),
                call::slice_ptr_mut(&mut edge_data),
                &raw mut num_edges,
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(num_edges))? {
            break needed;
        }
        from = unsafe { call::zeroed_vec(query.capacity()?) };
        to = unsafe { call::zeroed_vec(query.capacity()?) };
        edge_data = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    from.truncate(needed);
    to.truncate(needed);
    edge_data.truncate(needed);
    Ok((from, to, edge_data))
}

/// Calls `cuGraphGetId`, and returns `graphId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphGetId"))]
#[inline]
pub unsafe fn graph_get_id(graph: sys::CUgraph) -> Result<c_uint, Error> {
    let mut graph_id = 0;
    check_for(
        "cuGraphGetId",
        unsafe { sys::cuGraphGetId(graph, &raw mut graph_id) },
        graph_id,
    )
}

/// Calls `cuGraphGetNodes`, and returns `nodes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphGetNodes"))]
#[inline]
pub unsafe fn graph_get_nodes(
    graph: sys::CUgraph,
) -> Result<Vec<sys::CUgraphNode>, Error> {
    let mut nodes = Vec::new();
    let mut query = error::Query::new("cuGraphGetNodes");
    let needed = loop {
        let mut num_nodes = query.capacity()?;
        let status = unsafe {
            sys::cuGraphGetNodes(
                graph,
                call::slice_ptr_mut(&mut nodes),
                &raw mut num_nodes,
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(num_nodes))? {
            break needed;
        }
        nodes = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    nodes.truncate(needed);
    Ok(nodes)
}

/// Calls `cuGraphGetRootNodes`, and returns `rootNodes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphGetRootNodes"))]
#[inline]
pub unsafe fn graph_get_root_nodes(
    graph: sys::CUgraph,
) -> Result<Vec<sys::CUgraphNode>, Error> {
    let mut root_nodes = Vec::new();
    let mut query = error::Query::new("cuGraphGetRootNodes");
    let needed = loop {
        let mut num_root_nodes = query.capacity()?;
        let status = unsafe {
            sys::cuGraphGetRootNodes(
                graph,
                call::slice_ptr_mut(&mut root_nodes),
                &raw mut num_root_nodes,
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(num_root_nodes))? {
            break needed;
        }
        root_nodes = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    root_nodes.truncate(needed);
    Ok(root_nodes)
}

/// Calls `cuGraphHostNodeGetParams`, and returns `nodeParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphHostNodeGetParams"))]
#[inline]
pub unsafe fn graph_host_node_get_params(
    node: sys::CUgraphNode,
) -> Result<sys::CUDA_HOST_NODE_PARAMS, Error> {
    let mut node_params = sys::CUDA_HOST_NODE_PARAMS::default();
    check_for(
        "cuGraphHostNodeGetParams",
        unsafe { sys::cuGraphHostNodeGetParams(node, &raw mut node_params) },
        node_params,
    )
}

/// Calls `cuGraphHostNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphHostNodeSetParams"))]
#[inline]
pub unsafe fn graph_host_node_set_params(
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_HOST_NODE_PARAMS,
) -> Result<(), Error> {
    check(
        "cuGraphHostNodeSetParams",
        unsafe { sys::cuGraphHostNodeSetParams(node, ptr::from_ref(node_params)) },
    )
}

/// Calls `cuGraphInstantiateWithFlags`, and returns `phGraphExec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphInstantiateWithFlags", "cuGraphInstantiate"))]
#[inline]
pub unsafe fn graph_instantiate_with_flags(
    graph: sys::CUgraph,
    flags: sys::CUgraphInstantiate_flags,
) -> Result<sys::CUgraphExec, Error> {
    let mut graph_exec = sys::CUgraphExec::default();
    check_for(
        "cuGraphInstantiateWithFlags",
        unsafe {
            sys::cuGraphInstantiateWithFlags(&raw mut graph_exec, graph, flags.0 as _)
        },
        graph_exec,
    )
}

/// Calls `cuGraphInstantiateWithParams`, and returns `phGraphExec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `instantiate_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphInstantiateWithParams"))]
#[inline]
pub unsafe fn graph_instantiate_with_params(
    graph: sys::CUgraph,
    instantiate_params: &mut sys::CUDA_GRAPH_INSTANTIATE_PARAMS,
) -> Result<sys::CUgraphExec, Error> {
    let mut graph_exec = sys::CUgraphExec::default();
    check_for(
        "cuGraphInstantiateWithParams",
        unsafe {
            sys::cuGraphInstantiateWithParams(
                &raw mut graph_exec,
                graph,
                ptr::from_mut(instantiate_params),
            )
        },
        graph_exec,
    )
}

/// Calls `cuGraphKernelNodeCopyAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `dst` must be a live handle, or a special value that the reference allows.
/// - `src` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphKernelNodeCopyAttributes"))]
#[inline]
pub unsafe fn graph_kernel_node_copy_attributes(
    dst: sys::CUgraphNode,
    src: sys::CUgraphNode,
) -> Result<(), Error> {
    check(
        "cuGraphKernelNodeCopyAttributes",
        unsafe { sys::cuGraphKernelNodeCopyAttributes(dst, src) },
    )
}

/// Calls `cuGraphKernelNodeGetAttribute`, and returns `value_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphKernelNodeGetAttribute"))]
#[inline]
pub unsafe fn graph_kernel_node_get_attribute(
    node: sys::CUgraphNode,
    attr: sys::CUkernelNodeAttrID,
) -> Result<sys::CUkernelNodeAttrValue, Error> {
    let mut value_out = sys::CUkernelNodeAttrValue::default();
    check_for(
        "cuGraphKernelNodeGetAttribute",
        unsafe { sys::cuGraphKernelNodeGetAttribute(node, attr, &raw mut value_out) },
        value_out,
    )
}

/// Calls `cuGraphKernelNodeGetParams_v2`, and returns `nodeParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphKernelNodeGetParams_v2", "cuGraphKernelNodeGetParams"))]
#[inline]
pub unsafe fn graph_kernel_node_get_params(
    node: sys::CUgraphNode,
) -> Result<sys::CUDA_KERNEL_NODE_PARAMS, Error> {
    let mut node_params = sys::CUDA_KERNEL_NODE_PARAMS::default();
    check_for(
        "cuGraphKernelNodeGetParams_v2",
        unsafe { sys::cuGraphKernelNodeGetParams_v2(node, &raw mut node_params) },
        node_params,
    )
}

/// Calls `cuGraphKernelNodeSetAttribute`.
///
/// In some calls the library writes an answer to its input. This passes a copy, so that answer is lost: [`graph_kernel_node_set_attribute_mut`] gives it.
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `value` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphKernelNodeSetAttribute"))]
#[inline]
pub unsafe fn graph_kernel_node_set_attribute(
    node: sys::CUgraphNode,
    attr: sys::CUkernelNodeAttrID,
    value: &sys::CUkernelNodeAttrValue,
) -> Result<(), Error> {
    let mut value = *value;
    check(
        "cuGraphKernelNodeSetAttribute",
        unsafe {
            sys::cuGraphKernelNodeSetAttribute(node, attr, ptr::from_mut(&mut value))
        },
    )
}

/// Calls `cuGraphKernelNodeSetAttribute`.
///
/// Unlike [`graph_kernel_node_set_attribute`], it lets the library write its answer to the input.
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `value` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphKernelNodeSetAttribute"))]
#[inline]
pub unsafe fn graph_kernel_node_set_attribute_mut(
    node: sys::CUgraphNode,
    attr: sys::CUkernelNodeAttrID,
    value: &mut sys::CUkernelNodeAttrValue,
) -> Result<(), Error> {
    check(
        "cuGraphKernelNodeSetAttribute",
        unsafe { sys::cuGraphKernelNodeSetAttribute(node, attr, ptr::from_mut(value)) },
    )
}

/// Calls `cuGraphKernelNodeSetParams_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphKernelNodeSetParams_v2", "cuGraphKernelNodeSetParams"))]
#[inline]
pub unsafe fn graph_kernel_node_set_params(
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_KERNEL_NODE_PARAMS,
) -> Result<(), Error> {
    check(
        "cuGraphKernelNodeSetParams_v2",
        unsafe { sys::cuGraphKernelNodeSetParams_v2(node, ptr::from_ref(node_params)) },
    )
}

/// Calls `cuGraphLaunch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphLaunch"))]
#[inline]
pub unsafe fn graph_launch(
    graph_exec: sys::CUgraphExec,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check("cuGraphLaunch", unsafe { sys::cuGraphLaunch(graph_exec, stream) })
}

/// Calls `cuGraphMemAllocNodeGetParams`, and returns `params_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphMemAllocNodeGetParams"))]
#[inline]
pub unsafe fn graph_mem_alloc_node_get_params(
    node: sys::CUgraphNode,
) -> Result<sys::CUDA_MEM_ALLOC_NODE_PARAMS, Error> {
    let mut params_out = sys::CUDA_MEM_ALLOC_NODE_PARAMS::default();
    check_for(
        "cuGraphMemAllocNodeGetParams",
        unsafe { sys::cuGraphMemAllocNodeGetParams(node, &raw mut params_out) },
        params_out,
    )
}

/// Calls `cuGraphMemFreeNodeGetParams`, and returns `dptr_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphMemFreeNodeGetParams"))]
#[inline]
pub unsafe fn graph_mem_free_node_get_params(
    node: sys::CUgraphNode,
) -> Result<sys::CUdeviceptr, Error> {
    let mut dptr_out = 0;
    check_for(
        "cuGraphMemFreeNodeGetParams",
        unsafe { sys::cuGraphMemFreeNodeGetParams(node, &raw mut dptr_out) },
        dptr_out,
    )
}

/// Calls `cuGraphMemcpyNodeGetParams`, and returns `nodeParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphMemcpyNodeGetParams"))]
#[inline]
pub unsafe fn graph_memcpy_node_get_params(
    node: sys::CUgraphNode,
) -> Result<sys::CUDA_MEMCPY3D, Error> {
    let mut node_params = sys::CUDA_MEMCPY3D::default();
    check_for(
        "cuGraphMemcpyNodeGetParams",
        unsafe { sys::cuGraphMemcpyNodeGetParams(node, &raw mut node_params) },
        node_params,
    )
}

/// Calls `cuGraphMemcpyNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphMemcpyNodeSetParams"))]
#[inline]
pub unsafe fn graph_memcpy_node_set_params(
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_MEMCPY3D,
) -> Result<(), Error> {
    check(
        "cuGraphMemcpyNodeSetParams",
        unsafe { sys::cuGraphMemcpyNodeSetParams(node, ptr::from_ref(node_params)) },
    )
}

/// Calls `cuGraphMemsetNodeGetParams`, and returns `nodeParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphMemsetNodeGetParams"))]
#[inline]
pub unsafe fn graph_memset_node_get_params(
    node: sys::CUgraphNode,
) -> Result<sys::CUDA_MEMSET_NODE_PARAMS, Error> {
    let mut node_params = sys::CUDA_MEMSET_NODE_PARAMS::default();
    check_for(
        "cuGraphMemsetNodeGetParams",
        unsafe { sys::cuGraphMemsetNodeGetParams(node, &raw mut node_params) },
        node_params,
    )
}

/// Calls `cuGraphMemsetNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphMemsetNodeSetParams"))]
#[inline]
pub unsafe fn graph_memset_node_set_params(
    node: sys::CUgraphNode,
    node_params: &sys::CUDA_MEMSET_NODE_PARAMS,
) -> Result<(), Error> {
    check(
        "cuGraphMemsetNodeSetParams",
        unsafe { sys::cuGraphMemsetNodeSetParams(node, ptr::from_ref(node_params)) },
    )
}

/// Calls `cuGraphNodeFindInClone`, and returns `phNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `original_node` must be a live handle, or a special value that the reference allows.
/// - `cloned_graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeFindInClone"))]
#[inline]
pub unsafe fn graph_node_find_in_clone(
    original_node: sys::CUgraphNode,
    cloned_graph: sys::CUgraph,
) -> Result<sys::CUgraphNode, Error> {
    let mut node = sys::CUgraphNode::default();
    check_for(
        "cuGraphNodeFindInClone",
        unsafe {
            sys::cuGraphNodeFindInClone(&raw mut node, original_node, cloned_graph)
        },
        node,
    )
}

/// Calls `cuGraphNodeGetContainingGraph`, and returns `phGraph`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeGetContainingGraph"))]
#[inline]
pub unsafe fn graph_node_get_containing_graph(
    node: sys::CUgraphNode,
) -> Result<sys::CUgraph, Error> {
    let mut graph = sys::CUgraph::default();
    check_for(
        "cuGraphNodeGetContainingGraph",
        unsafe { sys::cuGraphNodeGetContainingGraph(node, &raw mut graph) },
        graph,
    )
}

/// Calls `cuGraphNodeGetDependencies`, and returns `dependencies`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeGetDependencies"))]
#[inline]
pub unsafe fn graph_node_get_dependencies(
    node: sys::CUgraphNode,
) -> Result<Vec<sys::CUgraphNode>, Error> {
    let mut dependencies = Vec::new();
    let mut query = error::Query::new("cuGraphNodeGetDependencies");
    let needed = loop {
        let mut num_dependencies = query.capacity()?;
        let status = unsafe {
            sys::cuGraphNodeGetDependencies(
                node,
                call::slice_ptr_mut(&mut dependencies),
                &raw mut num_dependencies,
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(num_dependencies))? {
            break needed;
        }
        dependencies = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    dependencies.truncate(needed);
    Ok(dependencies)
}

/// Calls `cuGraphNodeGetDependencies_v2`, and returns `dependencies` and `edgeData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeGetDependencies_v2"))]
#[inline]
pub unsafe fn graph_node_get_dependencies_v2(
    node: sys::CUgraphNode,
) -> Result<(Vec<sys::CUgraphNode>, Vec<sys::CUgraphEdgeData>), Error> {
    let mut dependencies = Vec::new();
    let mut edge_data = Vec::new();
    let mut query = error::Query::new("cuGraphNodeGetDependencies_v2");
    let needed = loop {
        let mut num_dependencies = query.capacity()?;
        let status = unsafe {
            sys::cuGraphNodeGetDependencies_v2(
                node,
                call::slice_ptr_mut(&mut dependencies),
                call::slice_ptr_mut(&mut edge_data),
                &raw mut num_dependencies,
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(num_dependencies))? {
            break needed;
        }
        dependencies = unsafe { call::zeroed_vec(query.capacity()?) };
        edge_data = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    dependencies.truncate(needed);
    edge_data.truncate(needed);
    Ok((dependencies, edge_data))
}

/// Calls `cuGraphNodeGetDependentNodes`, and returns `dependentNodes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeGetDependentNodes"))]
#[inline]
pub unsafe fn graph_node_get_dependent_nodes(
    node: sys::CUgraphNode,
) -> Result<Vec<sys::CUgraphNode>, Error> {
    let mut dependent_nodes = Vec::new();
    let mut query = error::Query::new("cuGraphNodeGetDependentNodes");
    let needed = loop {
        let mut num_dependent_nodes = query.capacity()?;
        let status = unsafe {
            sys::cuGraphNodeGetDependentNodes(
                node,
                call::slice_ptr_mut(&mut dependent_nodes),
                &raw mut num_dependent_nodes,
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(num_dependent_nodes))? {
            break needed;
        }
        dependent_nodes = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    dependent_nodes.truncate(needed);
    Ok(dependent_nodes)
}

/// Calls `cuGraphNodeGetDependentNodes_v2`, and returns `dependentNodes` and `edgeData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeGetDependentNodes_v2"))]
#[inline]
pub unsafe fn graph_node_get_dependent_nodes_v2(
    node: sys::CUgraphNode,
) -> Result<(Vec<sys::CUgraphNode>, Vec<sys::CUgraphEdgeData>), Error> {
    let mut dependent_nodes = Vec::new();
    let mut edge_data = Vec::new();
    let mut query = error::Query::new("cuGraphNodeGetDependentNodes_v2");
    let needed = loop {
        let mut num_dependent_nodes = query.capacity()?;
        let status = unsafe {
            sys::cuGraphNodeGetDependentNodes_v2(
                node,
                call::slice_ptr_mut(&mut dependent_nodes),
                call::slice_ptr_mut(&mut edge_data),
                &raw mut num_dependent_nodes,
            )
        }?;
        if let Some(needed) = query.answer(status, call::length(num_dependent_nodes))? {
            break needed;
        }
        dependent_nodes = unsafe { call::zeroed_vec(query.capacity()?) };
        edge_data = unsafe { call::zeroed_vec(query.capacity()?) };
    };
    dependent_nodes.truncate(needed);
    edge_data.truncate(needed);
    Ok((dependent_nodes, edge_data))
}

/// Calls `cuGraphNodeGetEnabled`, and returns `isEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeGetEnabled"))]
#[inline]
pub unsafe fn graph_node_get_enabled(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
) -> Result<c_uint, Error> {
    let mut is_enabled = 0;
    check_for(
        "cuGraphNodeGetEnabled",
        unsafe { sys::cuGraphNodeGetEnabled(graph_exec, node, &raw mut is_enabled) },
        is_enabled,
    )
}

/// Calls `cuGraphNodeGetLocalId`, and returns `nodeId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeGetLocalId"))]
#[inline]
pub unsafe fn graph_node_get_local_id(node: sys::CUgraphNode) -> Result<c_uint, Error> {
    let mut node_id = 0;
    check_for(
        "cuGraphNodeGetLocalId",
        unsafe { sys::cuGraphNodeGetLocalId(node, &raw mut node_id) },
        node_id,
    )
}

/// Calls `cuGraphNodeGetParams`, and returns `nodeParams`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeGetParams"))]
#[inline]
pub unsafe fn graph_node_get_params(
    node: sys::CUgraphNode,
) -> Result<sys::CUgraphNodeParams, Error> {
    let mut node_params = sys::CUgraphNodeParams::default();
    check_for(
        "cuGraphNodeGetParams",
        unsafe { sys::cuGraphNodeGetParams(node, &raw mut node_params) },
        node_params,
    )
}

/// Calls `cuGraphNodeGetToolsId`, and returns `toolsNodeId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeGetToolsId"))]
#[inline]
pub unsafe fn graph_node_get_tools_id(
    node: sys::CUgraphNode,
) -> Result<c_ulonglong, Error> {
    let mut tools_node_id = 0;
    check_for(
        "cuGraphNodeGetToolsId",
        unsafe { sys::cuGraphNodeGetToolsId(node, &raw mut tools_node_id) },
        tools_node_id,
    )
}

/// Calls `cuGraphNodeGetType`, and returns `type`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeGetType"))]
#[inline]
pub unsafe fn graph_node_get_type(
    node: sys::CUgraphNode,
) -> Result<sys::CUgraphNodeType, Error> {
    let mut type_ = sys::CUgraphNodeType::default();
    check_for(
        "cuGraphNodeGetType",
        unsafe { sys::cuGraphNodeGetType(node, &raw mut type_) },
        type_,
    )
}

/// Calls `cuGraphNodeSetEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeSetEnabled"))]
#[inline]
pub unsafe fn graph_node_set_enabled(
    graph_exec: sys::CUgraphExec,
    node: sys::CUgraphNode,
    is_enabled: c_uint,
) -> Result<(), Error> {
    check(
        "cuGraphNodeSetEnabled",
        unsafe { sys::cuGraphNodeSetEnabled(graph_exec, node, is_enabled) },
    )
}

/// Calls `cuGraphNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeSetParams"))]
#[inline]
pub unsafe fn graph_node_set_params(
    node: sys::CUgraphNode,
    node_params: &sys::CUgraphNodeParams,
) -> Result<(), Error> {
    let mut node_params = *node_params;
    check(
        "cuGraphNodeSetParams",
        unsafe { sys::cuGraphNodeSetParams(node, ptr::from_mut(&mut node_params)) },
    )
}

/// Calls `cuGraphNodeSetParams_v2`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphNodeSetParams_v2"))]
#[inline]
pub unsafe fn graph_node_set_params_v2(
    node: sys::CUgraphNode,
    node_params: &mut sys::CUgraphNodeParams,
) -> Result<(), Error> {
    check(
        "cuGraphNodeSetParams_v2",
        unsafe { sys::cuGraphNodeSetParams_v2(node, ptr::from_mut(node_params)) },
    )
}

/// Calls `cuGraphReleaseUserObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `object` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphReleaseUserObject"))]
#[inline]
pub unsafe fn graph_release_user_object(
    graph: sys::CUgraph,
    object: sys::CUuserObject,
    count: c_uint,
) -> Result<(), Error> {
    check(
        "cuGraphReleaseUserObject",
        unsafe { sys::cuGraphReleaseUserObject(graph, object, count) },
    )
}

/// Calls `cuGraphRemoveDependencies`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `from` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `to` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphRemoveDependencies"))]
#[inline]
pub unsafe fn graph_remove_dependencies(
    graph: sys::CUgraph,
    from: &[sys::CUgraphNode],
    to: &[sys::CUgraphNode],
) -> Result<(), Error> {
    call::same_len("cuGraphRemoveDependencies", "to", from.len(), to.len())?;
    let num_dependencies = from.len();
    check(
        "cuGraphRemoveDependencies",
        unsafe {
            sys::cuGraphRemoveDependencies(
                graph,
                call::slice_ptr(from),
                call::slice_ptr(to),
                num_dependencies,
            )
        },
    )
}

/// Calls `cuGraphRemoveDependencies_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `from` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `to` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphRemoveDependencies_v2"))]
#[inline]
pub unsafe fn graph_remove_dependencies_v2(
    graph: sys::CUgraph,
    from: &[sys::CUgraphNode],
    to: &[sys::CUgraphNode],
    edge_data: Option<&[sys::CUgraphEdgeData]>,
) -> Result<(), Error> {
    call::same_len("cuGraphRemoveDependencies_v2", "to", from.len(), to.len())?;
    if let Some(edge_data) = &edge_data {
        call::same_len(
            "cuGraphRemoveDependencies_v2",
            "edge_data",
            from.len(),
            edge_data.len(),
        )?;
    }
    let num_dependencies = from.len();
    check(
        "cuGraphRemoveDependencies_v2",
        unsafe {
            sys::cuGraphRemoveDependencies_v2(
                graph,
                call::slice_ptr(from),
                call::slice_ptr(to),
                call::slice_ptr(edge_data.unwrap_or_default()),
                num_dependencies,
            )
        },
    )
}

/// Calls `cuGraphRetainUserObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `object` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphRetainUserObject"))]
#[inline]
pub unsafe fn graph_retain_user_object(
    graph: sys::CUgraph,
    object: sys::CUuserObject,
    count: c_uint,
    flags: sys::CUuserObjectRetain_flags,
) -> Result<(), Error> {
    check(
        "cuGraphRetainUserObject",
        unsafe { sys::cuGraphRetainUserObject(graph, object, count, flags.0 as _) },
    )
}

/// Calls `cuGraphUpload`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuGraphUpload"))]
#[inline]
pub unsafe fn graph_upload(
    graph_exec: sys::CUgraphExec,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check("cuGraphUpload", unsafe { sys::cuGraphUpload(graph_exec, stream) })
}

/// Calls `cuUserObjectCreate`, and returns `object_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `ptr` is used after the call returns, and must stay valid until the library is done with it.
/// - `destroy` must be sound to call, from any thread, for as long as the library keeps it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuUserObjectCreate"))]
#[inline]
pub unsafe fn user_object_create(
    ptr: *mut c_void,
    destroy: sys::CUhostFn,
    initial_refcount: c_uint,
    flags: sys::CUuserObject_flags,
) -> Result<sys::CUuserObject, Error> {
    let mut object_out = sys::CUuserObject::default();
    check_for(
        "cuUserObjectCreate",
        unsafe {
            sys::cuUserObjectCreate(
                &raw mut object_out,
                ptr,
                destroy,
                initial_refcount,
                flags.0 as _,
            )
        },
        object_out,
    )
}

/// Calls `cuUserObjectRelease`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `object` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuUserObjectRelease"))]
#[inline]
pub unsafe fn user_object_release(
    object: sys::CUuserObject,
    count: c_uint,
) -> Result<(), Error> {
    check("cuUserObjectRelease", unsafe { sys::cuUserObjectRelease(object, count) })
}

/// Calls `cuUserObjectRetain`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
///
/// # Safety
///
/// - `object` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuUserObjectRetain"))]
#[inline]
pub unsafe fn user_object_retain(
    object: sys::CUuserObject,
    count: c_uint,
) -> Result<(), Error> {
    check("cuUserObjectRetain", unsafe { sys::cuUserObjectRetain(object, count) })
}
