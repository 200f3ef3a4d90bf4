// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=46a634a1a2d7c98c01940966b123fda76d5bd6a22d07561405855d51ef97827f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "graph".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_uint, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaDeviceGetGraphMemAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaDeviceGetGraphMemAttribute(
    device: c_int,
    attr: sys::cudaGraphMemAttributeType,
    value: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaDeviceGetGraphMemAttribute, device, attr, value)
    }
}

/// The C function `cudaDeviceGraphMemTrim`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaDeviceGraphMemTrim(
    device: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaDeviceGraphMemTrim, device) }
}

/// The C function `cudaDeviceSetGraphMemAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaDeviceSetGraphMemAttribute(
    device: c_int,
    attr: sys::cudaGraphMemAttributeType,
    value: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaDeviceSetGraphMemAttribute, device, attr, value)
    }
}

/// The C function `cudaGraphAddChildGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddChildGraphNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    childGraph: sys::cudaGraph_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddChildGraphNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            childGraph,
        )
    }
}

/// The C function `cudaGraphAddDependencies_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphAddDependencies`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddDependencies_v2(
    graph: sys::cudaGraph_t,
    from: *const sys::cudaGraphNode_t,
    to: *const sys::cudaGraphNode_t,
    edgeData: *const sys::cudaGraphEdgeData,
    numDependencies: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddDependencies_v2,
            graph,
            from,
            to,
            edgeData,
            numDependencies,
        )
    }
}

/// The C function `cudaGraphAddEmptyNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddEmptyNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaGraphAddEmptyNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
        )
    }
}

/// The C function `cudaGraphAddEventRecordNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddEventRecordNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    event: sys::cudaEvent_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddEventRecordNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            event,
        )
    }
}

/// The C function `cudaGraphAddEventWaitNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddEventWaitNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    event: sys::cudaEvent_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddEventWaitNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            event,
        )
    }
}

/// The C function `cudaGraphAddExternalSemaphoresSignalNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddExternalSemaphoresSignalNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    nodeParams: *const sys::cudaExternalSemaphoreSignalNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddExternalSemaphoresSignalNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cudaGraphAddExternalSemaphoresWaitNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddExternalSemaphoresWaitNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    nodeParams: *const sys::cudaExternalSemaphoreWaitNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddExternalSemaphoresWaitNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cudaGraphAddHostNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddHostNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    pNodeParams: *const sys::cudaHostNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddHostNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            pNodeParams,
        )
    }
}

/// The C function `cudaGraphAddKernelNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddKernelNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    pNodeParams: *const sys::cudaKernelNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddKernelNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            pNodeParams,
        )
    }
}

/// The C function `cudaGraphAddMemAllocNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddMemAllocNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    nodeParams: *mut sys::cudaMemAllocNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddMemAllocNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cudaGraphAddMemFreeNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddMemFreeNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    dptr: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddMemFreeNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            dptr,
        )
    }
}

/// The C function `cudaGraphAddMemcpyNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddMemcpyNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    pCopyParams: *const sys::cudaMemcpy3DParms,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddMemcpyNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            pCopyParams,
        )
    }
}

/// The C function `cudaGraphAddMemcpyNode1D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddMemcpyNode1D(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudaGraphAddMemcpyNode1D,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            dst,
            src,
            count,
            kind,
        )
    }
}

/// The C function `cudaGraphAddMemcpyNodeFromSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddMemcpyNodeFromSymbol(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudaGraphAddMemcpyNodeFromSymbol,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            dst,
            symbol,
            count,
            offset,
            kind,
        )
    }
}

/// The C function `cudaGraphAddMemcpyNodeToSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddMemcpyNodeToSymbol(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudaGraphAddMemcpyNodeToSymbol,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            symbol,
            src,
            count,
            offset,
            kind,
        )
    }
}

/// The C function `cudaGraphAddMemsetNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddMemsetNode(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    numDependencies: usize,
    pMemsetParams: *const sys::cudaMemsetParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphAddMemsetNode,
            pGraphNode,
            graph,
            pDependencies,
            numDependencies,
            pMemsetParams,
        )
    }
}

/// The C function `cudaGraphAddNode_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphAddNode`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphAddNode_v2(
    pGraphNode: *mut sys::cudaGraphNode_t,
    graph: sys::cudaGraph_t,
    pDependencies: *const sys::cudaGraphNode_t,
    dependencyData: *const sys::cudaGraphEdgeData,
    numDependencies: usize,
    nodeParams: *mut sys::cudaGraphNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaGraphAddNode_v2,
            pGraphNode,
            graph,
            pDependencies,
            dependencyData,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cudaGraphChildGraphNodeGetGraph`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphChildGraphNodeGetGraph(
    node: sys::cudaGraphNode_t,
    pGraph: *mut sys::cudaGraph_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphChildGraphNodeGetGraph, node, pGraph) }
}

/// The C function `cudaGraphClone`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphClone(
    pGraphClone: *mut sys::cudaGraph_t,
    originalGraph: sys::cudaGraph_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphClone, pGraphClone, originalGraph) }
}

/// The C function `cudaGraphConditionalHandleCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphConditionalHandleCreate(
    pHandle_out: *mut sys::cudaGraphConditionalHandle,
    graph: sys::cudaGraph_t,
    defaultLaunchValue: c_uint,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaGraphConditionalHandleCreate,
            pHandle_out,
            graph,
            defaultLaunchValue,
            flags,
        )
    }
}

/// The C function `cudaGraphConditionalHandleCreate_v2`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphConditionalHandleCreate_v2(
    pHandle_out: *mut sys::cudaGraphConditionalHandle,
    graph: sys::cudaGraph_t,
    ctx: sys::cudaExecutionContext_t,
    defaultLaunchValue: c_uint,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphConditionalHandleCreate_v2,
            pHandle_out,
            graph,
            ctx,
            defaultLaunchValue,
            flags,
        )
    }
}

/// The C function `cudaGraphCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphCreate(
    pGraph: *mut sys::cudaGraph_t,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphCreate, pGraph, flags) }
}

/// The C function `cudaGraphDebugDotPrint`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphDebugDotPrint(
    graph: sys::cudaGraph_t,
    path: *const c_char,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaGraphDebugDotPrint, graph, path, flags) }
}

/// The C function `cudaGraphDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphDestroy(
    graph: sys::cudaGraph_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGraphDestroy, graph) }
}

/// The C function `cudaGraphDestroyNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphDestroyNode(
    node: sys::cudaGraphNode_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGraphDestroyNode, node) }
}

/// The C function `cudaGraphEventRecordNodeGetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphEventRecordNodeGetEvent(
    node: sys::cudaGraphNode_t,
    event_out: *mut sys::cudaEvent_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphEventRecordNodeGetEvent, node, event_out) }
}

/// The C function `cudaGraphEventRecordNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphEventRecordNodeSetEvent(
    node: sys::cudaGraphNode_t,
    event: sys::cudaEvent_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphEventRecordNodeSetEvent, node, event) }
}

/// The C function `cudaGraphEventWaitNodeGetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphEventWaitNodeGetEvent(
    node: sys::cudaGraphNode_t,
    event_out: *mut sys::cudaEvent_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphEventWaitNodeGetEvent, node, event_out) }
}

/// The C function `cudaGraphEventWaitNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphEventWaitNodeSetEvent(
    node: sys::cudaGraphNode_t,
    event: sys::cudaEvent_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphEventWaitNodeSetEvent, node, event) }
}

/// The C function `cudaGraphExecChildGraphNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecChildGraphNodeSetParams(
    hGraphExec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    childGraph: sys::cudaGraph_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphExecChildGraphNodeSetParams,
            hGraphExec,
            node,
            childGraph,
        )
    }
}

/// The C function `cudaGraphExecDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecDestroy(
    graphExec: sys::cudaGraphExec_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudaGraphExecDestroy, graphExec) }
}

/// The C function `cudaGraphExecEventRecordNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecEventRecordNodeSetEvent(
    hGraphExec: sys::cudaGraphExec_t,
    hNode: sys::cudaGraphNode_t,
    event: sys::cudaEvent_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphExecEventRecordNodeSetEvent,
            hGraphExec,
            hNode,
            event,
        )
    }
}

/// The C function `cudaGraphExecEventWaitNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecEventWaitNodeSetEvent(
    hGraphExec: sys::cudaGraphExec_t,
    hNode: sys::cudaGraphNode_t,
    event: sys::cudaEvent_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphExecEventWaitNodeSetEvent,
            hGraphExec,
            hNode,
            event,
        )
    }
}

/// The C function `cudaGraphExecExternalSemaphoresSignalNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecExternalSemaphoresSignalNodeSetParams(
    hGraphExec: sys::cudaGraphExec_t,
    hNode: sys::cudaGraphNode_t,
    nodeParams: *const sys::cudaExternalSemaphoreSignalNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphExecExternalSemaphoresSignalNodeSetParams,
            hGraphExec,
            hNode,
            nodeParams,
        )
    }
}

/// The C function `cudaGraphExecExternalSemaphoresWaitNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecExternalSemaphoresWaitNodeSetParams(
    hGraphExec: sys::cudaGraphExec_t,
    hNode: sys::cudaGraphNode_t,
    nodeParams: *const sys::cudaExternalSemaphoreWaitNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphExecExternalSemaphoresWaitNodeSetParams,
            hGraphExec,
            hNode,
            nodeParams,
        )
    }
}

/// The C function `cudaGraphExecGetFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecGetFlags(
    graphExec: sys::cudaGraphExec_t,
    flags: *mut c_ulonglong,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphExecGetFlags, graphExec, flags) }
}

/// The C function `cudaGraphExecGetId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecGetId(
    hGraphExec: sys::cudaGraphExec_t,
    graphID: *mut c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphExecGetId, hGraphExec, graphID) }
}

/// The C function `cudaGraphExecHostNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecHostNodeSetParams(
    hGraphExec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    pNodeParams: *const sys::cudaHostNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphExecHostNodeSetParams,
            hGraphExec,
            node,
            pNodeParams,
        )
    }
}

/// The C function `cudaGraphExecKernelNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecKernelNodeSetParams(
    hGraphExec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    pNodeParams: *const sys::cudaKernelNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphExecKernelNodeSetParams,
            hGraphExec,
            node,
            pNodeParams,
        )
    }
}

/// The C function `cudaGraphExecMemcpyNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecMemcpyNodeSetParams(
    hGraphExec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    pNodeParams: *const sys::cudaMemcpy3DParms,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphExecMemcpyNodeSetParams,
            hGraphExec,
            node,
            pNodeParams,
        )
    }
}

/// The C function `cudaGraphExecMemcpyNodeSetParams1D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecMemcpyNodeSetParams1D(
    hGraphExec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaGraphExecMemcpyNodeSetParams1D,
            hGraphExec,
            node,
            dst,
            src,
            count,
            kind,
        )
    }
}

/// The C function `cudaGraphExecMemcpyNodeSetParamsFromSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecMemcpyNodeSetParamsFromSymbol(
    hGraphExec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudaGraphExecMemcpyNodeSetParamsFromSymbol,
            hGraphExec,
            node,
            dst,
            symbol,
            count,
            offset,
            kind,
        )
    }
}

/// The C function `cudaGraphExecMemcpyNodeSetParamsToSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecMemcpyNodeSetParamsToSymbol(
    hGraphExec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudaGraphExecMemcpyNodeSetParamsToSymbol,
            hGraphExec,
            node,
            symbol,
            src,
            count,
            offset,
            kind,
        )
    }
}

/// The C function `cudaGraphExecMemsetNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecMemsetNodeSetParams(
    hGraphExec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    pNodeParams: *const sys::cudaMemsetParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphExecMemsetNodeSetParams,
            hGraphExec,
            node,
            pNodeParams,
        )
    }
}

/// The C function `cudaGraphExecNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecNodeSetParams(
    graphExec: sys::cudaGraphExec_t,
    node: sys::cudaGraphNode_t,
    nodeParams: *mut sys::cudaGraphNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaGraphExecNodeSetParams, graphExec, node, nodeParams)
    }
}

/// The C function `cudaGraphExecUpdate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExecUpdate(
    hGraphExec: sys::cudaGraphExec_t,
    hGraph: sys::cudaGraph_t,
    resultInfo: *mut sys::cudaGraphExecUpdateResultInfo,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaGraphExecUpdate, hGraphExec, hGraph, resultInfo)
    }
}

/// The C function `cudaGraphExternalSemaphoresSignalNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExternalSemaphoresSignalNodeGetParams(
    hNode: sys::cudaGraphNode_t,
    params_out: *mut sys::cudaExternalSemaphoreSignalNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudaGraphExternalSemaphoresSignalNodeGetParams,
            hNode,
            params_out,
        )
    }
}

/// The C function `cudaGraphExternalSemaphoresSignalNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExternalSemaphoresSignalNodeSetParams(
    hNode: sys::cudaGraphNode_t,
    nodeParams: *const sys::cudaExternalSemaphoreSignalNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudaGraphExternalSemaphoresSignalNodeSetParams,
            hNode,
            nodeParams,
        )
    }
}

/// The C function `cudaGraphExternalSemaphoresWaitNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExternalSemaphoresWaitNodeGetParams(
    hNode: sys::cudaGraphNode_t,
    params_out: *mut sys::cudaExternalSemaphoreWaitNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudaGraphExternalSemaphoresWaitNodeGetParams,
            hNode,
            params_out,
        )
    }
}

/// The C function `cudaGraphExternalSemaphoresWaitNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphExternalSemaphoresWaitNodeSetParams(
    hNode: sys::cudaGraphNode_t,
    nodeParams: *const sys::cudaExternalSemaphoreWaitNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cudaGraphExternalSemaphoresWaitNodeSetParams,
            hNode,
            nodeParams,
        )
    }
}

/// The C function `cudaGraphGetEdges_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphGetEdges`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphGetEdges_v2(
    graph: sys::cudaGraph_t,
    from: *mut sys::cudaGraphNode_t,
    to: *mut sys::cudaGraphNode_t,
    edgeData: *mut sys::cudaGraphEdgeData,
    numEdges: *mut usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphGetEdges_v2,
            graph,
            from,
            to,
            edgeData,
            numEdges,
        )
    }
}

/// The C function `cudaGraphGetId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphGetId(
    hGraph: sys::cudaGraph_t,
    graphID: *mut c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphGetId, hGraph, graphID) }
}

/// The C function `cudaGraphGetNodes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphGetNodes(
    graph: sys::cudaGraph_t,
    nodes: *mut sys::cudaGraphNode_t,
    numNodes: *mut usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaGraphGetNodes, graph, nodes, numNodes) }
}

/// The C function `cudaGraphGetRootNodes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphGetRootNodes(
    graph: sys::cudaGraph_t,
    pRootNodes: *mut sys::cudaGraphNode_t,
    pNumRootNodes: *mut usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaGraphGetRootNodes, graph, pRootNodes, pNumRootNodes)
    }
}

/// The C function `cudaGraphHostNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphHostNodeGetParams(
    node: sys::cudaGraphNode_t,
    pNodeParams: *mut sys::cudaHostNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphHostNodeGetParams, node, pNodeParams) }
}

/// The C function `cudaGraphHostNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphHostNodeSetParams(
    node: sys::cudaGraphNode_t,
    pNodeParams: *const sys::cudaHostNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphHostNodeSetParams, node, pNodeParams) }
}

/// The C function `cudaGraphInstantiate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphInstantiate(
    pGraphExec: *mut sys::cudaGraphExec_t,
    graph: sys::cudaGraph_t,
    flags: c_ulonglong,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaGraphInstantiate, pGraphExec, graph, flags) }
}

/// The C function `cudaGraphInstantiateWithFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphInstantiateWithFlags(
    pGraphExec: *mut sys::cudaGraphExec_t,
    graph: sys::cudaGraph_t,
    flags: c_ulonglong,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaGraphInstantiateWithFlags, pGraphExec, graph, flags)
    }
}

/// The C function `cudaGraphInstantiateWithParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphInstantiateWithParams(
    pGraphExec: *mut sys::cudaGraphExec_t,
    graph: sys::cudaGraph_t,
    instantiateParams: *mut sys::cudaGraphInstantiateParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphInstantiateWithParams,
            pGraphExec,
            graph,
            instantiateParams,
        )
    }
}

/// The C function `cudaGraphKernelNodeCopyAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphKernelNodeCopyAttributes(
    hDst: sys::cudaGraphNode_t,
    hSrc: sys::cudaGraphNode_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphKernelNodeCopyAttributes, hDst, hSrc) }
}

/// The C function `cudaGraphKernelNodeGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphKernelNodeGetAttribute(
    hNode: sys::cudaGraphNode_t,
    attr: sys::cudaLaunchAttributeID,
    value_out: *mut sys::cudaLaunchAttributeValue,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaGraphKernelNodeGetAttribute, hNode, attr, value_out)
    }
}

/// The C function `cudaGraphKernelNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphKernelNodeGetParams(
    node: sys::cudaGraphNode_t,
    pNodeParams: *mut sys::cudaKernelNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphKernelNodeGetParams, node, pNodeParams) }
}

/// The C function `cudaGraphKernelNodeSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphKernelNodeSetAttribute(
    hNode: sys::cudaGraphNode_t,
    attr: sys::cudaLaunchAttributeID,
    value: *const sys::cudaLaunchAttributeValue,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaGraphKernelNodeSetAttribute, hNode, attr, value)
    }
}

/// The C function `cudaGraphKernelNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphKernelNodeSetParams(
    node: sys::cudaGraphNode_t,
    pNodeParams: *const sys::cudaKernelNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphKernelNodeSetParams, node, pNodeParams) }
}

/// The C function `cudaGraphLaunch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphLaunch(
    graphExec: sys::cudaGraphExec_t,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphLaunch, graphExec, stream) }
}

/// The C function `cudaGraphMemAllocNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphMemAllocNodeGetParams(
    node: sys::cudaGraphNode_t,
    params_out: *mut sys::cudaMemAllocNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphMemAllocNodeGetParams, node, params_out) }
}

/// The C function `cudaGraphMemFreeNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphMemFreeNodeGetParams(
    node: sys::cudaGraphNode_t,
    dptr_out: *mut c_void,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphMemFreeNodeGetParams, node, dptr_out) }
}

/// The C function `cudaGraphMemcpyNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphMemcpyNodeGetParams(
    node: sys::cudaGraphNode_t,
    pNodeParams: *mut sys::cudaMemcpy3DParms,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphMemcpyNodeGetParams, node, pNodeParams) }
}

/// The C function `cudaGraphMemcpyNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphMemcpyNodeSetParams(
    node: sys::cudaGraphNode_t,
    pNodeParams: *const sys::cudaMemcpy3DParms,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphMemcpyNodeSetParams, node, pNodeParams) }
}

/// The C function `cudaGraphMemcpyNodeSetParams1D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphMemcpyNodeSetParams1D(
    node: sys::cudaGraphNode_t,
    dst: *mut c_void,
    src: *const c_void,
    count: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphMemcpyNodeSetParams1D,
            node,
            dst,
            src,
            count,
            kind,
        )
    }
}

/// The C function `cudaGraphMemcpyNodeSetParamsFromSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphMemcpyNodeSetParamsFromSymbol(
    node: sys::cudaGraphNode_t,
    dst: *mut c_void,
    symbol: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaGraphMemcpyNodeSetParamsFromSymbol,
            node,
            dst,
            symbol,
            count,
            offset,
            kind,
        )
    }
}

/// The C function `cudaGraphMemcpyNodeSetParamsToSymbol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphMemcpyNodeSetParamsToSymbol(
    node: sys::cudaGraphNode_t,
    symbol: *const c_void,
    src: *const c_void,
    count: usize,
    offset: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaGraphMemcpyNodeSetParamsToSymbol,
            node,
            symbol,
            src,
            count,
            offset,
            kind,
        )
    }
}

/// The C function `cudaGraphMemsetNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphMemsetNodeGetParams(
    node: sys::cudaGraphNode_t,
    pNodeParams: *mut sys::cudaMemsetParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphMemsetNodeGetParams, node, pNodeParams) }
}

/// The C function `cudaGraphMemsetNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphMemsetNodeSetParams(
    node: sys::cudaGraphNode_t,
    pNodeParams: *const sys::cudaMemsetParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphMemsetNodeSetParams, node, pNodeParams) }
}

/// The C function `cudaGraphNodeFindInClone`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphNodeFindInClone(
    pNode: *mut sys::cudaGraphNode_t,
    originalNode: sys::cudaGraphNode_t,
    clonedGraph: sys::cudaGraph_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaGraphNodeFindInClone,
            pNode,
            originalNode,
            clonedGraph,
        )
    }
}

/// The C function `cudaGraphNodeGetContainingGraph`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphNodeGetContainingGraph(
    hNode: sys::cudaGraphNode_t,
    phGraph: *mut sys::cudaGraph_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphNodeGetContainingGraph, hNode, phGraph) }
}

/// The C function `cudaGraphNodeGetDependencies_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphNodeGetDependencies`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphNodeGetDependencies_v2(
    node: sys::cudaGraphNode_t,
    pDependencies: *mut sys::cudaGraphNode_t,
    edgeData: *mut sys::cudaGraphEdgeData,
    pNumDependencies: *mut usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaGraphNodeGetDependencies_v2,
            node,
            pDependencies,
            edgeData,
            pNumDependencies,
        )
    }
}

/// The C function `cudaGraphNodeGetDependentNodes_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphNodeGetDependentNodes`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphNodeGetDependentNodes_v2(
    node: sys::cudaGraphNode_t,
    pDependentNodes: *mut sys::cudaGraphNode_t,
    edgeData: *mut sys::cudaGraphEdgeData,
    pNumDependentNodes: *mut usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaGraphNodeGetDependentNodes_v2,
            node,
            pDependentNodes,
            edgeData,
            pNumDependentNodes,
        )
    }
}

/// The C function `cudaGraphNodeGetEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphNodeGetEnabled(
    hGraphExec: sys::cudaGraphExec_t,
    hNode: sys::cudaGraphNode_t,
    isEnabled: *mut c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaGraphNodeGetEnabled, hGraphExec, hNode, isEnabled)
    }
}

/// The C function `cudaGraphNodeGetLocalId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphNodeGetLocalId(
    hNode: sys::cudaGraphNode_t,
    nodeId: *mut c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphNodeGetLocalId, hNode, nodeId) }
}

/// The C function `cudaGraphNodeGetParams`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphNodeGetParams(
    node: sys::cudaGraphNode_t,
    nodeParams: *mut sys::cudaGraphNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphNodeGetParams, node, nodeParams) }
}

/// The C function `cudaGraphNodeGetToolsId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphNodeGetToolsId(
    hNode: sys::cudaGraphNode_t,
    toolsNodeId: *mut c_ulonglong,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphNodeGetToolsId, hNode, toolsNodeId) }
}

/// The C function `cudaGraphNodeGetType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphNodeGetType(
    node: sys::cudaGraphNode_t,
    pType: *mut sys::cudaGraphNodeType,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphNodeGetType, node, pType) }
}

/// The C function `cudaGraphNodeSetEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphNodeSetEnabled(
    hGraphExec: sys::cudaGraphExec_t,
    hNode: sys::cudaGraphNode_t,
    isEnabled: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cudaGraphNodeSetEnabled, hGraphExec, hNode, isEnabled)
    }
}

/// The C function `cudaGraphNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphNodeSetParams(
    node: sys::cudaGraphNode_t,
    nodeParams: *mut sys::cudaGraphNodeParams,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphNodeSetParams, node, nodeParams) }
}

/// The C function `cudaGraphReleaseUserObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphReleaseUserObject(
    graph: sys::cudaGraph_t,
    object: sys::cudaUserObject_t,
    count: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cudaGraphReleaseUserObject, graph, object, count) }
}

/// The C function `cudaGraphRemoveDependencies_v2`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// From 13.0 on it calls `cudaGraphRemoveDependencies`, which has the same signature.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphRemoveDependencies_v2(
    graph: sys::cudaGraph_t,
    from: *const sys::cudaGraphNode_t,
    to: *const sys::cudaGraphNode_t,
    edgeData: *const sys::cudaGraphEdgeData,
    numDependencies: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGraphRemoveDependencies_v2,
            graph,
            from,
            to,
            edgeData,
            numDependencies,
        )
    }
}

/// The C function `cudaGraphRetainUserObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphRetainUserObject(
    graph: sys::cudaGraph_t,
    object: sys::cudaUserObject_t,
    count: c_uint,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cudaGraphRetainUserObject, graph, object, count, flags)
    }
}

/// The C function `cudaGraphUpload`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaGraphUpload(
    graphExec: sys::cudaGraphExec_t,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGraphUpload, graphExec, stream) }
}

/// The C function `cudaUserObjectCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaUserObjectCreate(
    object_out: *mut sys::cudaUserObject_t,
    ptr: *mut c_void,
    destroy: sys::cudaHostFn_t,
    initialRefcount: c_uint,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaUserObjectCreate,
            object_out,
            ptr,
            destroy,
            initialRefcount,
            flags,
        )
    }
}

/// The C function `cudaUserObjectRelease`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaUserObjectRelease(
    object: sys::cudaUserObject_t,
    count: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaUserObjectRelease, object, count) }
}

/// The C function `cudaUserObjectRetain`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__GRAPH.html).
#[inline]
pub unsafe fn cudaUserObjectRetain(
    object: sys::cudaUserObject_t,
    count: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaUserObjectRetain, object, count) }
}
