// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1620336715e826e2e5bebe93b072600e386970dcd35190c90aad3a6a939bdc52
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "graph".

use core::ffi::{c_int, c_uint, c_ulonglong, c_void};
use core::ptr;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Calls `cudaDeviceGetGraphMemAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `value` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaDeviceGetGraphMemAttribute"))]
#[inline]
pub unsafe fn device_get_graph_mem_attribute(
    device: c_int,
    attr: sys::cudaGraphMemAttributeType,
    value: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudaDeviceGetGraphMemAttribute",
        unsafe { sys::cudaDeviceGetGraphMemAttribute(device, attr, value) },
    )
}

/// Calls `cudaDeviceGraphMemTrim`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaDeviceGraphMemTrim"))]
#[inline]
pub unsafe fn device_graph_mem_trim(device: c_int) -> Result<(), Error> {
    check("cudaDeviceGraphMemTrim", unsafe { sys::cudaDeviceGraphMemTrim(device) })
}

/// Calls `cudaDeviceSetGraphMemAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `value` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaDeviceSetGraphMemAttribute"))]
#[inline]
pub unsafe fn device_set_graph_mem_attribute(
    device: c_int,
    attr: sys::cudaGraphMemAttributeType,
    value: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudaDeviceSetGraphMemAttribute",
        unsafe { sys::cudaDeviceSetGraphMemAttribute(device, attr, value) },
    )
}

/// Calls `cudaGraphAddChildGraphNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `child_graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddChildGraphNode"))]
#[inline]
pub unsafe fn graph_add_child_graph_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    child_graph: sys::cudaGraph_t,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    check_for(
        "cudaGraphAddChildGraphNode",
        unsafe {
            sys::cudaGraphAddChildGraphNode(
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

/// Calls `cudaGraphAddDependencies_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphAddDependencies`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `from` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `to` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddDependencies_v2"))]
#[inline]
pub unsafe fn graph_add_dependencies_v2(
    graph: sys::cudaGraph_t,
    from: &[sys::cudaGraphNode_t],
    to: &[sys::cudaGraphNode_t],
    edge_data: Option<&[sys::cudaGraphEdgeData]>,
) -> Result<(), Error> {
    call::same_len("cudaGraphAddDependencies_v2", "to", from.len(), to.len())?;
    if let Some(edge_data) = &edge_data {
        call::same_len(
            "cudaGraphAddDependencies_v2",
            "edge_data",
            from.len(),
            edge_data.len(),
        )?;
    }
    let num_dependencies = from.len();
    let guard = call::Guard::new(&crate::symbols::cudaGraphAddDependencies_v2);
    let status = unsafe {
        sys::cudaGraphAddDependencies_v2(
            graph,
            call::slice_ptr(from),
            call::slice_ptr(to),
            guard.input_list(edge_data.unwrap_or_default()),
            num_dependencies,
        )
    };
    check("cudaGraphAddDependencies_v2", guard.finish(status))
}

/// Calls `cudaGraphAddEmptyNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddEmptyNode"))]
#[inline]
pub unsafe fn graph_add_empty_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    check_for(
        "cudaGraphAddEmptyNode",
        unsafe {
            sys::cudaGraphAddEmptyNode(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
            )
        },
        graph_node,
    )
}

/// Calls `cudaGraphAddEventRecordNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddEventRecordNode"))]
#[inline]
pub unsafe fn graph_add_event_record_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    event: sys::cudaEvent_t,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    check_for(
        "cudaGraphAddEventRecordNode",
        unsafe {
            sys::cudaGraphAddEventRecordNode(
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

/// Calls `cudaGraphAddEventWaitNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddEventWaitNode"))]
#[inline]
pub unsafe fn graph_add_event_wait_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    event: sys::cudaEvent_t,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    check_for(
        "cudaGraphAddEventWaitNode",
        unsafe {
            sys::cudaGraphAddEventWaitNode(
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

/// Calls `cudaGraphAddExternalSemaphoresSignalNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddExternalSemaphoresSignalNode"))]
#[inline]
pub unsafe fn graph_add_external_semaphores_signal_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    node_params: &sys::cudaExternalSemaphoreSignalNodeParams,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    let guard = call::Guard::new(
        &crate::symbols::cudaGraphAddExternalSemaphoresSignalNode,
    );
    let status = unsafe {
        sys::cudaGraphAddExternalSemaphoresSignalNode(
            &raw mut graph_node,
            graph,
            call::slice_ptr(dependencies),
            num_dependencies,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check_for(
        "cudaGraphAddExternalSemaphoresSignalNode",
        guard.finish(status),
        graph_node,
    )
}

/// Calls `cudaGraphAddExternalSemaphoresWaitNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddExternalSemaphoresWaitNode"))]
#[inline]
pub unsafe fn graph_add_external_semaphores_wait_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    node_params: &sys::cudaExternalSemaphoreWaitNodeParams,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    let guard = call::Guard::new(
        &crate::symbols::cudaGraphAddExternalSemaphoresWaitNode,
    );
    let status = unsafe {
        sys::cudaGraphAddExternalSemaphoresWaitNode(
            &raw mut graph_node,
            graph,
            call::slice_ptr(dependencies),
            num_dependencies,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check_for("cudaGraphAddExternalSemaphoresWaitNode", guard.finish(status), graph_node)
}

/// Calls `cudaGraphAddHostNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddHostNode"))]
#[inline]
pub unsafe fn graph_add_host_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    node_params: &sys::cudaHostNodeParams,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphAddHostNode);
    let status = unsafe {
        sys::cudaGraphAddHostNode(
            &raw mut graph_node,
            graph,
            call::slice_ptr(dependencies),
            num_dependencies,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check_for("cudaGraphAddHostNode", guard.finish(status), graph_node)
}

/// Calls `cudaGraphAddKernelNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddKernelNode"))]
#[inline]
pub unsafe fn graph_add_kernel_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    node_params: &sys::cudaKernelNodeParams,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphAddKernelNode);
    let status = unsafe {
        sys::cudaGraphAddKernelNode(
            &raw mut graph_node,
            graph,
            call::slice_ptr(dependencies),
            num_dependencies,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check_for("cudaGraphAddKernelNode", guard.finish(status), graph_node)
}

/// Calls `cudaGraphAddMemAllocNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddMemAllocNode"))]
#[inline]
pub unsafe fn graph_add_mem_alloc_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    node_params: &mut sys::cudaMemAllocNodeParams,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphAddMemAllocNode);
    let status = unsafe {
        sys::cudaGraphAddMemAllocNode(
            &raw mut graph_node,
            graph,
            call::slice_ptr(dependencies),
            num_dependencies,
            guard.inout(ptr::from_mut(node_params)),
        )
    };
    check_for("cudaGraphAddMemAllocNode", guard.finish(status), graph_node)
}

/// Calls `cudaGraphAddMemFreeNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `dptr` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddMemFreeNode"))]
#[inline]
pub unsafe fn graph_add_mem_free_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    dptr: *mut c_void,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    check_for(
        "cudaGraphAddMemFreeNode",
        unsafe {
            sys::cudaGraphAddMemFreeNode(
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

/// Calls `cudaGraphAddMemcpyNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `copy_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddMemcpyNode"))]
#[inline]
pub unsafe fn graph_add_memcpy_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    copy_params: &sys::cudaMemcpy3DParms,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphAddMemcpyNode);
    let status = unsafe {
        sys::cudaGraphAddMemcpyNode(
            &raw mut graph_node,
            graph,
            call::slice_ptr(dependencies),
            num_dependencies,
            guard.input(ptr::from_ref(copy_params)),
        )
    };
    check_for("cudaGraphAddMemcpyNode", guard.finish(status), graph_node)
}

/// Calls `cudaGraphAddMemcpyNode1D`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `dst` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `src` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddMemcpyNode1D"))]
#[inline]
pub unsafe fn graph_add_memcpy_node_1d(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    check_for(
        "cudaGraphAddMemcpyNode1D",
        unsafe {
            sys::cudaGraphAddMemcpyNode1D(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                dst,
                src,
                count,
                kind,
            )
        },
        graph_node,
    )
}

/// Calls `cudaGraphAddMemcpyNodeFromSymbol`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `dst` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `symbol` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddMemcpyNodeFromSymbol"))]
#[inline]
pub unsafe fn graph_add_memcpy_node_from_symbol(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    check_for(
        "cudaGraphAddMemcpyNodeFromSymbol",
        unsafe {
            sys::cudaGraphAddMemcpyNodeFromSymbol(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                dst,
                symbol,
                count,
                offset,
                kind,
            )
        },
        graph_node,
    )
}

/// Calls `cudaGraphAddMemcpyNodeToSymbol`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `symbol` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `src` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddMemcpyNodeToSymbol"))]
#[inline]
pub unsafe fn graph_add_memcpy_node_to_symbol(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    check_for(
        "cudaGraphAddMemcpyNodeToSymbol",
        unsafe {
            sys::cudaGraphAddMemcpyNodeToSymbol(
                &raw mut graph_node,
                graph,
                call::slice_ptr(dependencies),
                num_dependencies,
                symbol,
                src,
                count,
                offset,
                kind,
            )
        },
        graph_node,
    )
}

/// Calls `cudaGraphAddMemsetNode`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `memset_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddMemsetNode"))]
#[inline]
pub unsafe fn graph_add_memset_node(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    memset_params: &sys::cudaMemsetParams,
) -> Result<sys::cudaGraphNode_t, Error> {
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphAddMemsetNode);
    let status = unsafe {
        sys::cudaGraphAddMemsetNode(
            &raw mut graph_node,
            graph,
            call::slice_ptr(dependencies),
            num_dependencies,
            guard.input(ptr::from_ref(memset_params)),
        )
    };
    check_for("cudaGraphAddMemsetNode", guard.finish(status), graph_node)
}

/// Calls `cudaGraphAddNode_v2`, and returns `pGraphNode`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphAddNode`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `dependencies` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphAddNode_v2"))]
#[inline]
pub unsafe fn graph_add_node_v2(
    graph: sys::cudaGraph_t,
    dependencies: &[sys::cudaGraphNode_t],
    dependency_data: Option<&[sys::cudaGraphEdgeData]>,
    node_params: &mut sys::cudaGraphNodeParams,
) -> Result<sys::cudaGraphNode_t, Error> {
    if let Some(dependency_data) = &dependency_data {
        call::same_len(
            "cudaGraphAddNode_v2",
            "dependency_data",
            dependencies.len(),
            dependency_data.len(),
        )?;
    }
    let num_dependencies = dependencies.len();
    let mut graph_node = sys::cudaGraphNode_t::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphAddNode_v2);
    let status = unsafe {
        sys::cudaGraphAddNode_v2(
            &raw mut graph_node,
            graph,
            call::slice_ptr(dependencies),
            guard.input_list(dependency_data.unwrap_or_default()),
            num_dependencies,
            guard.inout(ptr::from_mut(node_params)),
        )
    };
    check_for("cudaGraphAddNode_v2", guard.finish(status), graph_node)
}

/// Calls `cudaGraphChildGraphNodeGetGraph`, and returns `pGraph`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphChildGraphNodeGetGraph"))]
#[inline]
pub unsafe fn graph_child_graph_node_get_graph(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaGraph_t, Error> {
    let mut graph = sys::cudaGraph_t::default();
    check_for(
        "cudaGraphChildGraphNodeGetGraph",
        unsafe { sys::cudaGraphChildGraphNodeGetGraph(node, &raw mut graph) },
        graph,
    )
}

/// Calls `cudaGraphClone`, and returns `pGraphClone`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `original_graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphClone"))]
#[inline]
pub unsafe fn graph_clone(
    original_graph: sys::cudaGraph_t,
) -> Result<sys::cudaGraph_t, Error> {
    let mut graph_clone = sys::cudaGraph_t::default();
    check_for(
        "cudaGraphClone",
        unsafe { sys::cudaGraphClone(&raw mut graph_clone, original_graph) },
        graph_clone,
    )
}

/// Calls `cudaGraphConditionalHandleCreate`, and returns `pHandle_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphConditionalHandleCreate"))]
#[inline]
pub unsafe fn graph_conditional_handle_create(
    graph: sys::cudaGraph_t,
    default_launch_value: c_uint,
    flags: sys::cudaGraphConditionalHandleFlags,
) -> Result<sys::cudaGraphConditionalHandle, Error> {
    let mut handle_out = 0;
    check_for(
        "cudaGraphConditionalHandleCreate",
        unsafe {
            sys::cudaGraphConditionalHandleCreate(
                &raw mut handle_out,
                graph,
                default_launch_value,
                flags.0 as _,
            )
        },
        handle_out,
    )
}

/// Calls `cudaGraphConditionalHandleCreate_v2`, and returns `pHandle_out`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphConditionalHandleCreate_v2"))]
#[inline]
pub unsafe fn graph_conditional_handle_create_v2(
    graph: sys::cudaGraph_t,
    ctx: sys::cudaExecutionContext_t,
    default_launch_value: c_uint,
    flags: sys::cudaGraphConditionalHandleFlags,
) -> Result<sys::cudaGraphConditionalHandle, Error> {
    let mut handle_out = 0;
    check_for(
        "cudaGraphConditionalHandleCreate_v2",
        unsafe {
            sys::cudaGraphConditionalHandleCreate_v2(
                &raw mut handle_out,
                graph,
                ctx,
                default_launch_value,
                flags.0 as _,
            )
        },
        handle_out,
    )
}

/// Calls `cudaGraphCreate`, and returns `pGraph`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[doc(alias("cudaGraphCreate"))]
#[inline]
pub fn graph_create(flags: c_uint) -> Result<sys::cudaGraph_t, Error> {
    let mut graph = sys::cudaGraph_t::default();
    check_for(
        "cudaGraphCreate",
        unsafe { sys::cudaGraphCreate(&raw mut graph, flags) },
        graph,
    )
}

/// Calls `cudaGraphDebugDotPrint`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphDebugDotPrint"))]
#[inline]
pub unsafe fn graph_debug_dot_print(
    graph: sys::cudaGraph_t,
    path: impl AsRef<Path>,
    flags: sys::cudaGraphDebugDotFlags,
) -> Result<(), Error> {
    let path = call::path("cudaGraphDebugDotPrint", "path", path.as_ref())?;
    check(
        "cudaGraphDebugDotPrint",
        unsafe { sys::cudaGraphDebugDotPrint(graph, path.as_ptr(), flags.0 as _) },
    )
}

/// Calls `cudaGraphDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphDestroy"))]
#[inline]
pub unsafe fn graph_destroy(graph: sys::cudaGraph_t) -> Result<(), Error> {
    check("cudaGraphDestroy", unsafe { sys::cudaGraphDestroy(graph) })
}

/// Calls `cudaGraphDestroyNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphDestroyNode"))]
#[inline]
pub unsafe fn graph_destroy_node(node: sys::cudaGraphNode_t) -> Result<(), Error> {
    check("cudaGraphDestroyNode", unsafe { sys::cudaGraphDestroyNode(node) })
}

/// Calls `cudaGraphEventRecordNodeGetEvent`, and returns `event_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphEventRecordNodeGetEvent"))]
#[inline]
pub unsafe fn graph_event_record_node_get_event(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaEvent_t, Error> {
    let mut event_out = sys::cudaEvent_t::default();
    check_for(
        "cudaGraphEventRecordNodeGetEvent",
        unsafe { sys::cudaGraphEventRecordNodeGetEvent(node, &raw mut event_out) },
        event_out,
    )
}

/// Calls `cudaGraphEventRecordNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphEventRecordNodeSetEvent"))]
#[inline]
pub unsafe fn graph_event_record_node_set_event(
    node: sys::cudaGraphNode_t,
    event: sys::cudaEvent_t,
) -> Result<(), Error> {
    check(
        "cudaGraphEventRecordNodeSetEvent",
        unsafe { sys::cudaGraphEventRecordNodeSetEvent(node, event) },
    )
}

/// Calls `cudaGraphEventWaitNodeGetEvent`, and returns `event_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphEventWaitNodeGetEvent"))]
#[inline]
pub unsafe fn graph_event_wait_node_get_event(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaEvent_t, Error> {
    let mut event_out = sys::cudaEvent_t::default();
    check_for(
        "cudaGraphEventWaitNodeGetEvent",
        unsafe { sys::cudaGraphEventWaitNodeGetEvent(node, &raw mut event_out) },
        event_out,
    )
}

/// Calls `cudaGraphEventWaitNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphEventWaitNodeSetEvent"))]
#[inline]
pub unsafe fn graph_event_wait_node_set_event(
    node: sys::cudaGraphNode_t,
    event: sys::cudaEvent_t,
) -> Result<(), Error> {
    check(
        "cudaGraphEventWaitNodeSetEvent",
        unsafe { sys::cudaGraphEventWaitNodeSetEvent(node, event) },
    )
}

/// Calls `cudaGraphExecChildGraphNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `child_graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecChildGraphNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_child_graph_node_set_params(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    child_graph: sys::cudaGraph_t,
) -> Result<(), Error> {
    check(
        "cudaGraphExecChildGraphNodeSetParams",
        unsafe {
            sys::cudaGraphExecChildGraphNodeSetParams(graph_exec, node, child_graph)
        },
    )
}

/// Calls `cudaGraphExecDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecDestroy"))]
#[inline]
pub unsafe fn graph_exec_destroy(graph_exec: sys::cudaGraphExec_t) -> Result<(), Error> {
    check("cudaGraphExecDestroy", unsafe { sys::cudaGraphExecDestroy(graph_exec) })
}

/// Calls `cudaGraphExecEventRecordNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecEventRecordNodeSetEvent"))]
#[inline]
pub unsafe fn graph_exec_event_record_node_set_event(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    event: sys::cudaEvent_t,
) -> Result<(), Error> {
    check(
        "cudaGraphExecEventRecordNodeSetEvent",
        unsafe { sys::cudaGraphExecEventRecordNodeSetEvent(graph_exec, node, event) },
    )
}

/// Calls `cudaGraphExecEventWaitNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecEventWaitNodeSetEvent"))]
#[inline]
pub unsafe fn graph_exec_event_wait_node_set_event(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    event: sys::cudaEvent_t,
) -> Result<(), Error> {
    check(
        "cudaGraphExecEventWaitNodeSetEvent",
        unsafe { sys::cudaGraphExecEventWaitNodeSetEvent(graph_exec, node, event) },
    )
}

/// Calls `cudaGraphExecExternalSemaphoresSignalNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecExternalSemaphoresSignalNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_external_semaphores_signal_node_set_params(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaExternalSemaphoreSignalNodeParams,
) -> Result<(), Error> {
    let guard = call::Guard::new(
        &crate::symbols::cudaGraphExecExternalSemaphoresSignalNodeSetParams,
    );
    let status = unsafe {
        sys::cudaGraphExecExternalSemaphoresSignalNodeSetParams(
            graph_exec,
            node,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check("cudaGraphExecExternalSemaphoresSignalNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphExecExternalSemaphoresWaitNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecExternalSemaphoresWaitNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_external_semaphores_wait_node_set_params(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaExternalSemaphoreWaitNodeParams,
) -> Result<(), Error> {
    let guard = call::Guard::new(
        &crate::symbols::cudaGraphExecExternalSemaphoresWaitNodeSetParams,
    );
    let status = unsafe {
        sys::cudaGraphExecExternalSemaphoresWaitNodeSetParams(
            graph_exec,
            node,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check("cudaGraphExecExternalSemaphoresWaitNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphExecGetFlags`, and returns `flags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecGetFlags"))]
#[inline]
pub unsafe fn graph_exec_get_flags(
    graph_exec: sys::cudaGraphExec_t,
) -> Result<c_ulonglong, Error> {
    let mut flags = 0;
    check_for(
        "cudaGraphExecGetFlags",
        unsafe { sys::cudaGraphExecGetFlags(graph_exec, &raw mut flags) },
        flags,
    )
}

/// Calls `cudaGraphExecGetId`, and returns `graphID`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecGetId"))]
#[inline]
pub unsafe fn graph_exec_get_id(
    graph_exec: sys::cudaGraphExec_t,
) -> Result<c_uint, Error> {
    let mut graph_id = 0;
    check_for(
        "cudaGraphExecGetId",
        unsafe { sys::cudaGraphExecGetId(graph_exec, &raw mut graph_id) },
        graph_id,
    )
}

/// Calls `cudaGraphExecHostNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecHostNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_host_node_set_params(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaHostNodeParams,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cudaGraphExecHostNodeSetParams);
    let status = unsafe {
        sys::cudaGraphExecHostNodeSetParams(
            graph_exec,
            node,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check("cudaGraphExecHostNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphExecKernelNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecKernelNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_kernel_node_set_params(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaKernelNodeParams,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cudaGraphExecKernelNodeSetParams);
    let status = unsafe {
        sys::cudaGraphExecKernelNodeSetParams(
            graph_exec,
            node,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check("cudaGraphExecKernelNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphExecMemcpyNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecMemcpyNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaMemcpy3DParms,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cudaGraphExecMemcpyNodeSetParams);
    let status = unsafe {
        sys::cudaGraphExecMemcpyNodeSetParams(
            graph_exec,
            node,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check("cudaGraphExecMemcpyNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphExecMemcpyNodeSetParams1D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `dst` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `src` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecMemcpyNodeSetParams1D"))]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params_1d(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<(), Error> {
    check(
        "cudaGraphExecMemcpyNodeSetParams1D",
        unsafe {
            sys::cudaGraphExecMemcpyNodeSetParams1D(
                graph_exec,
                node,
                dst,
                src,
                count,
                kind,
            )
        },
    )
}

/// Calls `cudaGraphExecMemcpyNodeSetParamsFromSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `dst` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `symbol` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecMemcpyNodeSetParamsFromSymbol"))]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params_from_symbol(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<(), Error> {
    check(
        "cudaGraphExecMemcpyNodeSetParamsFromSymbol",
        unsafe {
            sys::cudaGraphExecMemcpyNodeSetParamsFromSymbol(
                graph_exec,
                node,
                dst,
                symbol,
                count,
                offset,
                kind,
            )
        },
    )
}

/// Calls `cudaGraphExecMemcpyNodeSetParamsToSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `symbol` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `src` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecMemcpyNodeSetParamsToSymbol"))]
#[inline]
pub unsafe fn graph_exec_memcpy_node_set_params_to_symbol(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<(), Error> {
    check(
        "cudaGraphExecMemcpyNodeSetParamsToSymbol",
        unsafe {
            sys::cudaGraphExecMemcpyNodeSetParamsToSymbol(
                graph_exec,
                node,
                symbol,
                src,
                count,
                offset,
                kind,
            )
        },
    )
}

/// Calls `cudaGraphExecMemsetNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecMemsetNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_memset_node_set_params(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaMemsetParams,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cudaGraphExecMemsetNodeSetParams);
    let status = unsafe {
        sys::cudaGraphExecMemsetNodeSetParams(
            graph_exec,
            node,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check("cudaGraphExecMemsetNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphExecNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecNodeSetParams"))]
#[inline]
pub unsafe fn graph_exec_node_set_params(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaGraphNodeParams,
) -> Result<(), Error> {
    let mut node_params = *node_params;
    let guard = call::Guard::new(&crate::symbols::cudaGraphExecNodeSetParams);
    let status = unsafe {
        sys::cudaGraphExecNodeSetParams(
            graph_exec,
            node,
            guard.inout(ptr::from_mut(&mut node_params)),
        )
    };
    check("cudaGraphExecNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphExecUpdate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `result_info` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExecUpdate"))]
#[inline]
pub unsafe fn graph_exec_update(
    graph_exec: sys::cudaGraphExec_t,
    graph: sys::cudaGraph_t,
    result_info: &mut sys::cudaGraphExecUpdateResultInfo,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cudaGraphExecUpdate);
    let status = unsafe {
        sys::cudaGraphExecUpdate(
            graph_exec,
            graph,
            guard.inout(ptr::from_mut(result_info)),
        )
    };
    check("cudaGraphExecUpdate", guard.finish(status))
}

/// Calls `cudaGraphExternalSemaphoresSignalNodeGetParams`, and returns `params_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExternalSemaphoresSignalNodeGetParams"))]
#[inline]
pub unsafe fn graph_external_semaphores_signal_node_get_params(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaExternalSemaphoreSignalNodeParams, Error> {
    let mut params_out = sys::cudaExternalSemaphoreSignalNodeParams::default();
    let guard = call::Guard::new(
        &crate::symbols::cudaGraphExternalSemaphoresSignalNodeGetParams,
    );
    let status = unsafe {
        sys::cudaGraphExternalSemaphoresSignalNodeGetParams(
            node,
            guard.output(&raw mut params_out),
        )
    };
    check_for(
        "cudaGraphExternalSemaphoresSignalNodeGetParams",
        guard.finish(status),
        params_out,
    )
}

/// Calls `cudaGraphExternalSemaphoresSignalNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExternalSemaphoresSignalNodeSetParams"))]
#[inline]
pub unsafe fn graph_external_semaphores_signal_node_set_params(
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaExternalSemaphoreSignalNodeParams,
) -> Result<(), Error> {
    let guard = call::Guard::new(
        &crate::symbols::cudaGraphExternalSemaphoresSignalNodeSetParams,
    );
    let status = unsafe {
        sys::cudaGraphExternalSemaphoresSignalNodeSetParams(
            node,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check("cudaGraphExternalSemaphoresSignalNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphExternalSemaphoresWaitNodeGetParams`, and returns `params_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExternalSemaphoresWaitNodeGetParams"))]
#[inline]
pub unsafe fn graph_external_semaphores_wait_node_get_params(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaExternalSemaphoreWaitNodeParams, Error> {
    let mut params_out = sys::cudaExternalSemaphoreWaitNodeParams::default();
    let guard = call::Guard::new(
        &crate::symbols::cudaGraphExternalSemaphoresWaitNodeGetParams,
    );
    let status = unsafe {
        sys::cudaGraphExternalSemaphoresWaitNodeGetParams(
            node,
            guard.output(&raw mut params_out),
        )
    };
    check_for(
        "cudaGraphExternalSemaphoresWaitNodeGetParams",
        guard.finish(status),
        params_out,
    )
}

/// Calls `cudaGraphExternalSemaphoresWaitNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphExternalSemaphoresWaitNodeSetParams"))]
#[inline]
pub unsafe fn graph_external_semaphores_wait_node_set_params(
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaExternalSemaphoreWaitNodeParams,
) -> Result<(), Error> {
    let guard = call::Guard::new(
        &crate::symbols::cudaGraphExternalSemaphoresWaitNodeSetParams,
    );
    let status = unsafe {
        sys::cudaGraphExternalSemaphoresWaitNodeSetParams(
            node,
            guard.input(ptr::from_ref(node_params)),
        )
    };
    check("cudaGraphExternalSemaphoresWaitNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphGetEdges_v2`, and returns `from`, `to` and `edgeData`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphGetEdges`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphGetEdges_v2"))]
#[inline]
pub unsafe fn graph_get_edges_v2(
    graph: sys::cudaGraph_t,
) -> Result<
    (Vec<sys::cudaGraphNode_t>, Vec<sys::cudaGraphNode_t>, Vec<sys::cudaGraphEdgeData>),
    Error,
> {
    let mut from = Vec::new();
    let mut to = Vec::new();
    let mut edge_data = Vec::new();
    let guard = call::Guard::new(&crate::symbols::cudaGraphGetEdges_v2);
    let mut query = error::Query::new("cudaGraphGetEdges_v2");
    let needed = loop {
        let mut num_edges = query.capacity()?;
        let status = unsafe {
            sys::cudaGraphGetEdges_v2(
                graph,
                call::slice_ptr_mut(&mut from),
                call::slice_ptr_mut(&mut to),
                guard.output_list(&mut edge_data),
                &raw mut num_edges,
            )
        };
        let status = guard.finish(status)?;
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

/// Calls `cudaGraphGetId`, and returns `graphID`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphGetId"))]
#[inline]
pub unsafe fn graph_get_id(graph: sys::cudaGraph_t) -> Result<c_uint, Error> {
    let mut graph_id = 0;
    check_for(
        "cudaGraphGetId",
        unsafe { sys::cudaGraphGetId(graph, &raw mut graph_id) },
        graph_id,
    )
}

/// Calls `cudaGraphGetNodes`, and returns `nodes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphGetNodes"))]
#[inline]
pub unsafe fn graph_get_nodes(
    graph: sys::cudaGraph_t,
) -> Result<Vec<sys::cudaGraphNode_t>, Error> {
    let mut nodes = Vec::new();
    let mut query = error::Query::new("cudaGraphGetNodes");
    let needed = loop {
        let mut num_nodes = query.capacity()?;
        let status = unsafe {
            sys::cudaGraphGetNodes(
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

/// Calls `cudaGraphGetRootNodes`, and returns `pRootNodes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphGetRootNodes"))]
#[inline]
pub unsafe fn graph_get_root_nodes(
    graph: sys::cudaGraph_t,
) -> Result<Vec<sys::cudaGraphNode_t>, Error> {
    let mut root_nodes = Vec::new();
    let mut query = error::Query::new("cudaGraphGetRootNodes");
    let needed = loop {
        let mut num_root_nodes = query.capacity()?;
        let status = unsafe {
            sys::cudaGraphGetRootNodes(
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

/// Calls `cudaGraphHostNodeGetParams`, and returns `pNodeParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphHostNodeGetParams"))]
#[inline]
pub unsafe fn graph_host_node_get_params(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaHostNodeParams, Error> {
    let mut node_params = sys::cudaHostNodeParams::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphHostNodeGetParams);
    let status = unsafe {
        sys::cudaGraphHostNodeGetParams(node, guard.output(&raw mut node_params))
    };
    check_for("cudaGraphHostNodeGetParams", guard.finish(status), node_params)
}

/// Calls `cudaGraphHostNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphHostNodeSetParams"))]
#[inline]
pub unsafe fn graph_host_node_set_params(
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaHostNodeParams,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cudaGraphHostNodeSetParams);
    let status = unsafe {
        sys::cudaGraphHostNodeSetParams(node, guard.input(ptr::from_ref(node_params)))
    };
    check("cudaGraphHostNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphInstantiate`, and returns `pGraphExec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphInstantiate"))]
#[inline]
pub unsafe fn graph_instantiate(
    graph: sys::cudaGraph_t,
    flags: sys::cudaGraphInstantiateFlags,
) -> Result<sys::cudaGraphExec_t, Error> {
    let mut graph_exec = sys::cudaGraphExec_t::default();
    check_for(
        "cudaGraphInstantiate",
        unsafe { sys::cudaGraphInstantiate(&raw mut graph_exec, graph, flags.0 as _) },
        graph_exec,
    )
}

/// Calls `cudaGraphInstantiateWithFlags`, and returns `pGraphExec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphInstantiateWithFlags"))]
#[inline]
pub unsafe fn graph_instantiate_with_flags(
    graph: sys::cudaGraph_t,
    flags: sys::cudaGraphInstantiateFlags,
) -> Result<sys::cudaGraphExec_t, Error> {
    let mut graph_exec = sys::cudaGraphExec_t::default();
    check_for(
        "cudaGraphInstantiateWithFlags",
        unsafe {
            sys::cudaGraphInstantiateWithFlags(&raw mut graph_exec, graph, flags.0 as _)
        },
        graph_exec,
    )
}

/// Calls `cudaGraphInstantiateWithParams`, and returns `pGraphExec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `instantiate_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphInstantiateWithParams"))]
#[inline]
pub unsafe fn graph_instantiate_with_params(
    graph: sys::cudaGraph_t,
    instantiate_params: &mut sys::cudaGraphInstantiateParams,
) -> Result<sys::cudaGraphExec_t, Error> {
    let mut graph_exec = sys::cudaGraphExec_t::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphInstantiateWithParams);
    let status = unsafe {
        sys::cudaGraphInstantiateWithParams(
            &raw mut graph_exec,
            graph,
            guard.inout(ptr::from_mut(instantiate_params)),
        )
    };
    check_for("cudaGraphInstantiateWithParams", guard.finish(status), graph_exec)
}

/// Calls `cudaGraphKernelNodeCopyAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `dst` must be a live handle, or a special value that the reference allows.
/// - `src` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphKernelNodeCopyAttributes"))]
#[inline]
pub unsafe fn graph_kernel_node_copy_attributes(
    dst: sys::cudaGraphNode_t,
    src: sys::cudaGraphNode_t,
) -> Result<(), Error> {
    check(
        "cudaGraphKernelNodeCopyAttributes",
        unsafe { sys::cudaGraphKernelNodeCopyAttributes(dst, src) },
    )
}

/// Calls `cudaGraphKernelNodeGetAttribute`, and returns `value_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphKernelNodeGetAttribute"))]
#[inline]
pub unsafe fn graph_kernel_node_get_attribute(
    node: sys::cudaGraphNode_t,
    attr: sys::cudaLaunchAttributeID,
) -> Result<sys::cudaLaunchAttributeValue, Error> {
    let mut value_out = sys::cudaLaunchAttributeValue::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphKernelNodeGetAttribute);
    let status = unsafe {
        sys::cudaGraphKernelNodeGetAttribute(
            node,
            attr,
            guard.output(&raw mut value_out),
        )
    };
    check_for("cudaGraphKernelNodeGetAttribute", guard.finish(status), value_out)
}

/// Calls `cudaGraphKernelNodeGetParams`, and returns `pNodeParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphKernelNodeGetParams"))]
#[inline]
pub unsafe fn graph_kernel_node_get_params(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaKernelNodeParams, Error> {
    let mut node_params = sys::cudaKernelNodeParams::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphKernelNodeGetParams);
    let status = unsafe {
        sys::cudaGraphKernelNodeGetParams(node, guard.output(&raw mut node_params))
    };
    check_for("cudaGraphKernelNodeGetParams", guard.finish(status), node_params)
}

/// Calls `cudaGraphKernelNodeSetAttribute`.
///
/// In some calls the library writes an answer to its input. This passes a copy, so that answer is lost: [`graph_kernel_node_set_attribute_mut`] gives it.
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `value` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphKernelNodeSetAttribute"))]
#[inline]
pub unsafe fn graph_kernel_node_set_attribute(
    node: sys::cudaGraphNode_t,
    attr: sys::cudaLaunchAttributeID,
    value: &sys::cudaLaunchAttributeValue,
) -> Result<(), Error> {
    let mut value = *value;
    let guard = call::Guard::new(&crate::symbols::cudaGraphKernelNodeSetAttribute);
    let status = unsafe {
        sys::cudaGraphKernelNodeSetAttribute(
            node,
            attr,
            guard.inout(ptr::from_mut(&mut value)),
        )
    };
    check("cudaGraphKernelNodeSetAttribute", guard.finish(status))
}

/// Calls `cudaGraphKernelNodeSetAttribute`.
///
/// Unlike [`graph_kernel_node_set_attribute`], it lets the library write its answer to the input.
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `value` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphKernelNodeSetAttribute"))]
#[inline]
pub unsafe fn graph_kernel_node_set_attribute_mut(
    node: sys::cudaGraphNode_t,
    attr: sys::cudaLaunchAttributeID,
    value: &mut sys::cudaLaunchAttributeValue,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cudaGraphKernelNodeSetAttribute);
    let status = unsafe {
        sys::cudaGraphKernelNodeSetAttribute(
            node,
            attr,
            guard.inout(ptr::from_mut(value)),
        )
    };
    check("cudaGraphKernelNodeSetAttribute", guard.finish(status))
}

/// Calls `cudaGraphKernelNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphKernelNodeSetParams"))]
#[inline]
pub unsafe fn graph_kernel_node_set_params(
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaKernelNodeParams,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cudaGraphKernelNodeSetParams);
    let status = unsafe {
        sys::cudaGraphKernelNodeSetParams(node, guard.input(ptr::from_ref(node_params)))
    };
    check("cudaGraphKernelNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphLaunch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphLaunch"))]
#[inline]
pub unsafe fn graph_launch(
    graph_exec: sys::cudaGraphExec_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check("cudaGraphLaunch", unsafe { sys::cudaGraphLaunch(graph_exec, stream) })
}

/// Calls `cudaGraphMemAllocNodeGetParams`, and returns `params_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphMemAllocNodeGetParams"))]
#[inline]
pub unsafe fn graph_mem_alloc_node_get_params(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaMemAllocNodeParams, Error> {
    let mut params_out = sys::cudaMemAllocNodeParams::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphMemAllocNodeGetParams);
    let status = unsafe {
        sys::cudaGraphMemAllocNodeGetParams(node, guard.output(&raw mut params_out))
    };
    check_for("cudaGraphMemAllocNodeGetParams", guard.finish(status), params_out)
}

/// Calls `cudaGraphMemFreeNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `dptr_out` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphMemFreeNodeGetParams"))]
#[inline]
pub unsafe fn graph_mem_free_node_get_params(
    node: sys::cudaGraphNode_t,
    dptr_out: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudaGraphMemFreeNodeGetParams",
        unsafe { sys::cudaGraphMemFreeNodeGetParams(node, dptr_out) },
    )
}

/// Calls `cudaGraphMemcpyNodeGetParams`, and returns `pNodeParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphMemcpyNodeGetParams"))]
#[inline]
pub unsafe fn graph_memcpy_node_get_params(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaMemcpy3DParms, Error> {
    let mut node_params = sys::cudaMemcpy3DParms::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphMemcpyNodeGetParams);
    let status = unsafe {
        sys::cudaGraphMemcpyNodeGetParams(node, guard.output(&raw mut node_params))
    };
    check_for("cudaGraphMemcpyNodeGetParams", guard.finish(status), node_params)
}

/// Calls `cudaGraphMemcpyNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphMemcpyNodeSetParams"))]
#[inline]
pub unsafe fn graph_memcpy_node_set_params(
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaMemcpy3DParms,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cudaGraphMemcpyNodeSetParams);
    let status = unsafe {
        sys::cudaGraphMemcpyNodeSetParams(node, guard.input(ptr::from_ref(node_params)))
    };
    check("cudaGraphMemcpyNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphMemcpyNodeSetParams1D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `dst` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `src` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphMemcpyNodeSetParams1D"))]
#[inline]
pub unsafe fn graph_memcpy_node_set_params_1d(
    node: sys::cudaGraphNode_t,
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<(), Error> {
    check(
        "cudaGraphMemcpyNodeSetParams1D",
        unsafe { sys::cudaGraphMemcpyNodeSetParams1D(node, dst, src, count, kind) },
    )
}

/// Calls `cudaGraphMemcpyNodeSetParamsFromSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `dst` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `symbol` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphMemcpyNodeSetParamsFromSymbol"))]
#[inline]
pub unsafe fn graph_memcpy_node_set_params_from_symbol(
    node: sys::cudaGraphNode_t,
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<(), Error> {
    check(
        "cudaGraphMemcpyNodeSetParamsFromSymbol",
        unsafe {
            sys::cudaGraphMemcpyNodeSetParamsFromSymbol(
                node,
                dst,
                symbol,
                count,
                offset,
                kind,
            )
        },
    )
}

/// Calls `cudaGraphMemcpyNodeSetParamsToSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `symbol` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `src` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphMemcpyNodeSetParamsToSymbol"))]
#[inline]
pub unsafe fn graph_memcpy_node_set_params_to_symbol(
    node: sys::cudaGraphNode_t,
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<(), Error> {
    check(
        "cudaGraphMemcpyNodeSetParamsToSymbol",
        unsafe {
            sys::cudaGraphMemcpyNodeSetParamsToSymbol(
                node,
                symbol,
                src,
                count,
                offset,
                kind,
            )
        },
    )
}

/// Calls `cudaGraphMemsetNodeGetParams`, and returns `pNodeParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphMemsetNodeGetParams"))]
#[inline]
pub unsafe fn graph_memset_node_get_params(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaMemsetParams, Error> {
    let mut node_params = sys::cudaMemsetParams::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphMemsetNodeGetParams);
    let status = unsafe {
        sys::cudaGraphMemsetNodeGetParams(node, guard.output(&raw mut node_params))
    };
    check_for("cudaGraphMemsetNodeGetParams", guard.finish(status), node_params)
}

/// Calls `cudaGraphMemsetNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphMemsetNodeSetParams"))]
#[inline]
pub unsafe fn graph_memset_node_set_params(
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaMemsetParams,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cudaGraphMemsetNodeSetParams);
    let status = unsafe {
        sys::cudaGraphMemsetNodeSetParams(node, guard.input(ptr::from_ref(node_params)))
    };
    check("cudaGraphMemsetNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphNodeFindInClone`, and returns `pNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `original_node` must be a live handle, or a special value that the reference allows.
/// - `cloned_graph` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphNodeFindInClone"))]
#[inline]
pub unsafe fn graph_node_find_in_clone(
    original_node: sys::cudaGraphNode_t,
    cloned_graph: sys::cudaGraph_t,
) -> Result<sys::cudaGraphNode_t, Error> {
    let mut node = sys::cudaGraphNode_t::default();
    check_for(
        "cudaGraphNodeFindInClone",
        unsafe {
            sys::cudaGraphNodeFindInClone(&raw mut node, original_node, cloned_graph)
        },
        node,
    )
}

/// Calls `cudaGraphNodeGetContainingGraph`, and returns `phGraph`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphNodeGetContainingGraph"))]
#[inline]
pub unsafe fn graph_node_get_containing_graph(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaGraph_t, Error> {
    let mut graph = sys::cudaGraph_t::default();
    check_for(
        "cudaGraphNodeGetContainingGraph",
        unsafe { sys::cudaGraphNodeGetContainingGraph(node, &raw mut graph) },
        graph,
    )
}

/// Calls `cudaGraphNodeGetDependencies_v2`, and returns `pDependencies` and `edgeData`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphNodeGetDependencies`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphNodeGetDependencies_v2"))]
#[inline]
pub unsafe fn graph_node_get_dependencies_v2(
    node: sys::cudaGraphNode_t,
) -> Result<(Vec<sys::cudaGraphNode_t>, Vec<sys::cudaGraphEdgeData>), Error> {
    let mut dependencies = Vec::new();
    let mut edge_data = Vec::new();
    let guard = call::Guard::new(&crate::symbols::cudaGraphNodeGetDependencies_v2);
    let mut query = error::Query::new("cudaGraphNodeGetDependencies_v2");
    let needed = loop {
        let mut num_dependencies = query.capacity()?;
        let status = unsafe {
            sys::cudaGraphNodeGetDependencies_v2(
                node,
                call::slice_ptr_mut(&mut dependencies),
                guard.output_list(&mut edge_data),
                &raw mut num_dependencies,
            )
        };
        let status = guard.finish(status)?;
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

/// Calls `cudaGraphNodeGetDependentNodes_v2`, and returns `pDependentNodes` and `edgeData`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphNodeGetDependentNodes`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphNodeGetDependentNodes_v2"))]
#[inline]
pub unsafe fn graph_node_get_dependent_nodes_v2(
    node: sys::cudaGraphNode_t,
) -> Result<(Vec<sys::cudaGraphNode_t>, Vec<sys::cudaGraphEdgeData>), Error> {
    let mut dependent_nodes = Vec::new();
    let mut edge_data = Vec::new();
    let guard = call::Guard::new(&crate::symbols::cudaGraphNodeGetDependentNodes_v2);
    let mut query = error::Query::new("cudaGraphNodeGetDependentNodes_v2");
    let needed = loop {
        let mut num_dependent_nodes = query.capacity()?;
        let status = unsafe {
            sys::cudaGraphNodeGetDependentNodes_v2(
                node,
                call::slice_ptr_mut(&mut dependent_nodes),
                guard.output_list(&mut edge_data),
                &raw mut num_dependent_nodes,
            )
        };
        let status = guard.finish(status)?;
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

/// Calls `cudaGraphNodeGetEnabled`, and returns `isEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphNodeGetEnabled"))]
#[inline]
pub unsafe fn graph_node_get_enabled(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
) -> Result<c_uint, Error> {
    let mut is_enabled = 0;
    check_for(
        "cudaGraphNodeGetEnabled",
        unsafe { sys::cudaGraphNodeGetEnabled(graph_exec, node, &raw mut is_enabled) },
        is_enabled,
    )
}

/// Calls `cudaGraphNodeGetLocalId`, and returns `nodeId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphNodeGetLocalId"))]
#[inline]
pub unsafe fn graph_node_get_local_id(
    node: sys::cudaGraphNode_t,
) -> Result<c_uint, Error> {
    let mut node_id = 0;
    check_for(
        "cudaGraphNodeGetLocalId",
        unsafe { sys::cudaGraphNodeGetLocalId(node, &raw mut node_id) },
        node_id,
    )
}

/// Calls `cudaGraphNodeGetParams`, and returns `nodeParams`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphNodeGetParams"))]
#[inline]
pub unsafe fn graph_node_get_params(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaGraphNodeParams, Error> {
    let mut node_params = sys::cudaGraphNodeParams::default();
    let guard = call::Guard::new(&crate::symbols::cudaGraphNodeGetParams);
    let status = unsafe {
        sys::cudaGraphNodeGetParams(node, guard.output(&raw mut node_params))
    };
    check_for("cudaGraphNodeGetParams", guard.finish(status), node_params)
}

/// Calls `cudaGraphNodeGetToolsId`, and returns `toolsNodeId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphNodeGetToolsId"))]
#[inline]
pub unsafe fn graph_node_get_tools_id(
    node: sys::cudaGraphNode_t,
) -> Result<c_ulonglong, Error> {
    let mut tools_node_id = 0;
    check_for(
        "cudaGraphNodeGetToolsId",
        unsafe { sys::cudaGraphNodeGetToolsId(node, &raw mut tools_node_id) },
        tools_node_id,
    )
}

/// Calls `cudaGraphNodeGetType`, and returns `pType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphNodeGetType"))]
#[inline]
pub unsafe fn graph_node_get_type(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaGraphNodeType, Error> {
    let mut type_ = sys::cudaGraphNodeType::default();
    check_for(
        "cudaGraphNodeGetType",
        unsafe { sys::cudaGraphNodeGetType(node, &raw mut type_) },
        type_,
    )
}

/// Calls `cudaGraphNodeSetEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `node` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphNodeSetEnabled"))]
#[inline]
pub unsafe fn graph_node_set_enabled(
    graph_exec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    is_enabled: c_uint,
) -> Result<(), Error> {
    check(
        "cudaGraphNodeSetEnabled",
        unsafe { sys::cudaGraphNodeSetEnabled(graph_exec, node, is_enabled) },
    )
}

/// Calls `cudaGraphNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `node` must be a live handle, or a special value that the reference allows.
/// - `node_params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the node names is used after the call returns, by every launch of the graph. It must be valid throughout each, and meanwhile nothing else may write what the node reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphNodeSetParams"))]
#[inline]
pub unsafe fn graph_node_set_params(
    node: sys::cudaGraphNode_t,
    node_params: &sys::cudaGraphNodeParams,
) -> Result<(), Error> {
    let mut node_params = *node_params;
    let guard = call::Guard::new(&crate::symbols::cudaGraphNodeSetParams);
    let status = unsafe {
        sys::cudaGraphNodeSetParams(node, guard.inout(ptr::from_mut(&mut node_params)))
    };
    check("cudaGraphNodeSetParams", guard.finish(status))
}

/// Calls `cudaGraphReleaseUserObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `object` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphReleaseUserObject"))]
#[inline]
pub unsafe fn graph_release_user_object(
    graph: sys::cudaGraph_t,
    object: sys::cudaUserObject_t,
    count: c_uint,
) -> Result<(), Error> {
    check(
        "cudaGraphReleaseUserObject",
        unsafe { sys::cudaGraphReleaseUserObject(graph, object, count) },
    )
}

/// Calls `cudaGraphRemoveDependencies_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphRemoveDependencies`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `from` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `to` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphRemoveDependencies_v2"))]
#[inline]
pub unsafe fn graph_remove_dependencies_v2(
    graph: sys::cudaGraph_t,
    from: &[sys::cudaGraphNode_t],
    to: &[sys::cudaGraphNode_t],
    edge_data: Option<&[sys::cudaGraphEdgeData]>,
) -> Result<(), Error> {
    call::same_len("cudaGraphRemoveDependencies_v2", "to", from.len(), to.len())?;
    if let Some(edge_data) = &edge_data {
        call::same_len(
            "cudaGraphRemoveDependencies_v2",
            "edge_data",
            from.len(),
            edge_data.len(),
        )?;
    }
    let num_dependencies = from.len();
    let guard = call::Guard::new(&crate::symbols::cudaGraphRemoveDependencies_v2);
    let status = unsafe {
        sys::cudaGraphRemoveDependencies_v2(
            graph,
            call::slice_ptr(from),
            call::slice_ptr(to),
            guard.input_list(edge_data.unwrap_or_default()),
            num_dependencies,
        )
    };
    check("cudaGraphRemoveDependencies_v2", guard.finish(status))
}

/// Calls `cudaGraphRetainUserObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph` must be a live handle, or a special value that the reference allows.
/// - `object` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphRetainUserObject"))]
#[inline]
pub unsafe fn graph_retain_user_object(
    graph: sys::cudaGraph_t,
    object: sys::cudaUserObject_t,
    count: c_uint,
    flags: sys::cudaUserObjectRetainFlags,
) -> Result<(), Error> {
    check(
        "cudaGraphRetainUserObject",
        unsafe { sys::cudaGraphRetainUserObject(graph, object, count, flags.0 as _) },
    )
}

/// Calls `cudaGraphUpload`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `graph_exec` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGraphUpload"))]
#[inline]
pub unsafe fn graph_upload(
    graph_exec: sys::cudaGraphExec_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check("cudaGraphUpload", unsafe { sys::cudaGraphUpload(graph_exec, stream) })
}

/// Calls `cudaUserObjectCreate`, and returns `object_out`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `ptr` is used after the call returns, and must stay valid until the library is done with it.
/// - `destroy` must be sound to call, from any thread, for as long as the library keeps it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaUserObjectCreate"))]
#[inline]
pub unsafe fn user_object_create(
    ptr: *mut c_void,
    destroy: sys::cudaHostFn_t,
    initial_refcount: c_uint,
    flags: sys::cudaUserObjectFlags,
) -> Result<sys::cudaUserObject_t, Error> {
    let mut object_out = sys::cudaUserObject_t::default();
    check_for(
        "cudaUserObjectCreate",
        unsafe {
            sys::cudaUserObjectCreate(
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

/// Calls `cudaUserObjectRelease`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `object` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaUserObjectRelease"))]
#[inline]
pub unsafe fn user_object_release(
    object: sys::cudaUserObject_t,
    count: c_uint,
) -> Result<(), Error> {
    check("cudaUserObjectRelease", unsafe { sys::cudaUserObjectRelease(object, count) })
}

/// Calls `cudaUserObjectRetain`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
///
/// # Safety
///
/// - `object` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaUserObjectRetain"))]
#[inline]
pub unsafe fn user_object_retain(
    object: sys::cudaUserObject_t,
    count: c_uint,
) -> Result<(), Error> {
    check("cudaUserObjectRetain", unsafe { sys::cudaUserObjectRetain(object, count) })
}
