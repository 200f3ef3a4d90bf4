// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9651d95ced94d2fa28a6f6d63947e57e710eaf6aafc332ab0721acdfbc777c23
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "graph".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_uint, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cuGraphAddKernelNode_v2 as cuGraphAddKernelNode;
pub use self::cuGraphExecKernelNodeSetParams_v2 as cuGraphExecKernelNodeSetParams;
pub use self::cuGraphExecUpdate_v2 as cuGraphExecUpdate;
pub use self::cuGraphInstantiateWithFlags as cuGraphInstantiate;
pub use self::cuGraphKernelNodeGetParams_v2 as cuGraphKernelNodeGetParams;
pub use self::cuGraphKernelNodeSetParams_v2 as cuGraphKernelNodeSetParams;

/// The C function `cuDeviceGetGraphMemAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuDeviceGetGraphMemAttribute(
    device: sys::CUdevice,
    attr: sys::CUgraphMem_attribute,
    value: *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuDeviceGetGraphMemAttribute, device, attr, value) }
}

/// The C function `cuDeviceGraphMemTrim`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuDeviceGraphMemTrim(
    device: sys::CUdevice,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuDeviceGraphMemTrim, device) }
}

/// The C function `cuDeviceSetGraphMemAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuDeviceSetGraphMemAttribute(
    device: sys::CUdevice,
    attr: sys::CUgraphMem_attribute,
    value: *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuDeviceSetGraphMemAttribute, device, attr, value) }
}

/// The C function `cuGraphAddBatchMemOpNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddBatchMemOpNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    nodeParams: *const sys::CUDA_BATCH_MEM_OP_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddBatchMemOpNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cuGraphAddChildGraphNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddChildGraphNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    childGraph: sys::CUgraph,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddChildGraphNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            childGraph,
        )
    }
}

/// The C function `cuGraphAddDependencies`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddDependencies(
    hGraph: sys::CUgraph,
    from: *const sys::CUgraphNode,
    to: *const sys::CUgraphNode,
    numDependencies: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuGraphAddDependencies,
            hGraph,
            from,
            to,
            numDependencies,
        )
    }
}

/// The C function `cuGraphAddDependencies_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddDependencies_v2(
    hGraph: sys::CUgraph,
    from: *const sys::CUgraphNode,
    to: *const sys::CUgraphNode,
    edgeData: *const sys::CUgraphEdgeData,
    numDependencies: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddDependencies_v2,
            hGraph,
            from,
            to,
            edgeData,
            numDependencies,
        )
    }
}

/// The C function `cuGraphAddEmptyNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddEmptyNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuGraphAddEmptyNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
        )
    }
}

/// The C function `cuGraphAddEventRecordNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddEventRecordNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    event: sys::CUevent,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddEventRecordNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            event,
        )
    }
}

/// The C function `cuGraphAddEventWaitNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddEventWaitNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    event: sys::CUevent,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddEventWaitNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            event,
        )
    }
}

/// The C function `cuGraphAddExternalSemaphoresSignalNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddExternalSemaphoresSignalNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    nodeParams: *const sys::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddExternalSemaphoresSignalNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cuGraphAddExternalSemaphoresWaitNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddExternalSemaphoresWaitNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    nodeParams: *const sys::CUDA_EXT_SEM_WAIT_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddExternalSemaphoresWaitNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cuGraphAddHostNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddHostNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    nodeParams: *const sys::CUDA_HOST_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddHostNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cuGraphAddKernelNode_v2`, also called `cuGraphAddKernelNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddKernelNode_v2(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    nodeParams: *const sys::CUDA_KERNEL_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddKernelNode_v2,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cuGraphAddMemAllocNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddMemAllocNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    nodeParams: *mut sys::CUDA_MEM_ALLOC_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddMemAllocNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cuGraphAddMemFreeNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddMemFreeNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    dptr: sys::CUdeviceptr,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddMemFreeNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            dptr,
        )
    }
}

/// The C function `cuGraphAddMemcpyNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddMemcpyNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    copyParams: *const sys::CUDA_MEMCPY3D,
    ctx: sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuGraphAddMemcpyNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            copyParams,
            ctx,
        )
    }
}

/// The C function `cuGraphAddMemsetNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddMemsetNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    memsetParams: *const sys::CUDA_MEMSET_NODE_PARAMS,
    ctx: sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuGraphAddMemsetNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            memsetParams,
            ctx,
        )
    }
}

/// The C function `cuGraphAddNode`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddNode(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    numDependencies: usize,
    nodeParams: *mut sys::CUgraphNodeParams,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphAddNode,
            phGraphNode,
            hGraph,
            dependencies,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cuGraphAddNode_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddNode_v2(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    dependencyData: *const sys::CUgraphEdgeData,
    numDependencies: usize,
    nodeParams: *mut sys::CUgraphNodeParams,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuGraphAddNode_v2,
            phGraphNode,
            hGraph,
            dependencies,
            dependencyData,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cuGraphAddNode_v3`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphAddNode_v3(
    phGraphNode: *mut sys::CUgraphNode,
    hGraph: sys::CUgraph,
    dependencies: *const sys::CUgraphNode,
    dependencyData: *const sys::CUgraphEdgeData,
    numDependencies: usize,
    nodeParams: *mut sys::CUgraphNodeParams,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuGraphAddNode_v3,
            phGraphNode,
            hGraph,
            dependencies,
            dependencyData,
            numDependencies,
            nodeParams,
        )
    }
}

/// The C function `cuGraphBatchMemOpNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphBatchMemOpNodeGetParams(
    hNode: sys::CUgraphNode,
    nodeParams_out: *mut sys::CUDA_BATCH_MEM_OP_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuGraphBatchMemOpNodeGetParams, hNode, nodeParams_out)
    }
}

/// The C function `cuGraphBatchMemOpNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphBatchMemOpNodeSetParams(
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_BATCH_MEM_OP_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphBatchMemOpNodeSetParams, hNode, nodeParams) }
}

/// The C function `cuGraphChildGraphNodeGetGraph`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphChildGraphNodeGetGraph(
    hNode: sys::CUgraphNode,
    phGraph: *mut sys::CUgraph,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphChildGraphNodeGetGraph, hNode, phGraph) }
}

/// The C function `cuGraphClone`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphClone(
    phGraphClone: *mut sys::CUgraph,
    originalGraph: sys::CUgraph,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphClone, phGraphClone, originalGraph) }
}

/// The C function `cuGraphConditionalHandleCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphConditionalHandleCreate(
    pHandle_out: *mut sys::CUgraphConditionalHandle,
    hGraph: sys::CUgraph,
    ctx: sys::CUcontext,
    defaultLaunchValue: c_uint,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphConditionalHandleCreate,
            pHandle_out,
            hGraph,
            ctx,
            defaultLaunchValue,
            flags,
        )
    }
}

/// The C function `cuGraphCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphCreate(
    phGraph: *mut sys::CUgraph,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphCreate, phGraph, flags) }
}

/// The C function `cuGraphDebugDotPrint`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphDebugDotPrint(
    hGraph: sys::CUgraph,
    path: *const c_char,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuGraphDebugDotPrint, hGraph, path, flags) }
}

/// The C function `cuGraphDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphDestroy(
    hGraph: sys::CUgraph,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuGraphDestroy, hGraph) }
}

/// The C function `cuGraphDestroyNode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphDestroyNode(
    hNode: sys::CUgraphNode,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuGraphDestroyNode, hNode) }
}

/// The C function `cuGraphEventRecordNodeGetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphEventRecordNodeGetEvent(
    hNode: sys::CUgraphNode,
    event_out: *mut sys::CUevent,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphEventRecordNodeGetEvent, hNode, event_out) }
}

/// The C function `cuGraphEventRecordNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphEventRecordNodeSetEvent(
    hNode: sys::CUgraphNode,
    event: sys::CUevent,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphEventRecordNodeSetEvent, hNode, event) }
}

/// The C function `cuGraphEventWaitNodeGetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphEventWaitNodeGetEvent(
    hNode: sys::CUgraphNode,
    event_out: *mut sys::CUevent,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphEventWaitNodeGetEvent, hNode, event_out) }
}

/// The C function `cuGraphEventWaitNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphEventWaitNodeSetEvent(
    hNode: sys::CUgraphNode,
    event: sys::CUevent,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphEventWaitNodeSetEvent, hNode, event) }
}

/// The C function `cuGraphExecBatchMemOpNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecBatchMemOpNodeSetParams(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_BATCH_MEM_OP_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphExecBatchMemOpNodeSetParams,
            hGraphExec,
            hNode,
            nodeParams,
        )
    }
}

/// The C function `cuGraphExecChildGraphNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecChildGraphNodeSetParams(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    childGraph: sys::CUgraph,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphExecChildGraphNodeSetParams,
            hGraphExec,
            hNode,
            childGraph,
        )
    }
}

/// The C function `cuGraphExecDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecDestroy(
    hGraphExec: sys::CUgraphExec,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuGraphExecDestroy, hGraphExec) }
}

/// The C function `cuGraphExecEventRecordNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecEventRecordNodeSetEvent(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    event: sys::CUevent,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphExecEventRecordNodeSetEvent,
            hGraphExec,
            hNode,
            event,
        )
    }
}

/// The C function `cuGraphExecEventWaitNodeSetEvent`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecEventWaitNodeSetEvent(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    event: sys::CUevent,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphExecEventWaitNodeSetEvent,
            hGraphExec,
            hNode,
            event,
        )
    }
}

/// The C function `cuGraphExecExternalSemaphoresSignalNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecExternalSemaphoresSignalNodeSetParams(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphExecExternalSemaphoresSignalNodeSetParams,
            hGraphExec,
            hNode,
            nodeParams,
        )
    }
}

/// The C function `cuGraphExecExternalSemaphoresWaitNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecExternalSemaphoresWaitNodeSetParams(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_EXT_SEM_WAIT_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphExecExternalSemaphoresWaitNodeSetParams,
            hGraphExec,
            hNode,
            nodeParams,
        )
    }
}

/// The C function `cuGraphExecGetFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecGetFlags(
    hGraphExec: sys::CUgraphExec,
    flags: *mut sys::cuuint64_t,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphExecGetFlags, hGraphExec, flags) }
}

/// The C function `cuGraphExecGetId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecGetId(
    hGraphExec: sys::CUgraphExec,
    graphId: *mut c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphExecGetId, hGraphExec, graphId) }
}

/// The C function `cuGraphExecHostNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecHostNodeSetParams(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_HOST_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphExecHostNodeSetParams,
            hGraphExec,
            hNode,
            nodeParams,
        )
    }
}

/// The C function `cuGraphExecKernelNodeSetParams_v2`, also called `cuGraphExecKernelNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecKernelNodeSetParams_v2(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_KERNEL_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphExecKernelNodeSetParams_v2,
            hGraphExec,
            hNode,
            nodeParams,
        )
    }
}

/// The C function `cuGraphExecMemcpyNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecMemcpyNodeSetParams(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    copyParams: *const sys::CUDA_MEMCPY3D,
    ctx: sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuGraphExecMemcpyNodeSetParams,
            hGraphExec,
            hNode,
            copyParams,
            ctx,
        )
    }
}

/// The C function `cuGraphExecMemsetNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecMemsetNodeSetParams(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    memsetParams: *const sys::CUDA_MEMSET_NODE_PARAMS,
    ctx: sys::CUcontext,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuGraphExecMemsetNodeSetParams,
            hGraphExec,
            hNode,
            memsetParams,
            ctx,
        )
    }
}

/// The C function `cuGraphExecNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecNodeSetParams(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    nodeParams: *mut sys::CUgraphNodeParams,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuGraphExecNodeSetParams, hGraphExec, hNode, nodeParams)
    }
}

/// The C function `cuGraphExecUpdate_v2`, also called `cuGraphExecUpdate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExecUpdate_v2(
    hGraphExec: sys::CUgraphExec,
    hGraph: sys::CUgraph,
    resultInfo: *mut sys::CUgraphExecUpdateResultInfo,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuGraphExecUpdate_v2, hGraphExec, hGraph, resultInfo)
    }
}

/// The C function `cuGraphExternalSemaphoresSignalNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExternalSemaphoresSignalNodeGetParams(
    hNode: sys::CUgraphNode,
    params_out: *mut sys::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cuGraphExternalSemaphoresSignalNodeGetParams,
            hNode,
            params_out,
        )
    }
}

/// The C function `cuGraphExternalSemaphoresSignalNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExternalSemaphoresSignalNodeSetParams(
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cuGraphExternalSemaphoresSignalNodeSetParams,
            hNode,
            nodeParams,
        )
    }
}

/// The C function `cuGraphExternalSemaphoresWaitNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExternalSemaphoresWaitNodeGetParams(
    hNode: sys::CUgraphNode,
    params_out: *mut sys::CUDA_EXT_SEM_WAIT_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cuGraphExternalSemaphoresWaitNodeGetParams,
            hNode,
            params_out,
        )
    }
}

/// The C function `cuGraphExternalSemaphoresWaitNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphExternalSemaphoresWaitNodeSetParams(
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_EXT_SEM_WAIT_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cuGraphExternalSemaphoresWaitNodeSetParams,
            hNode,
            nodeParams,
        )
    }
}

/// The C function `cuGraphGetEdges`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphGetEdges(
    hGraph: sys::CUgraph,
    from: *mut sys::CUgraphNode,
    to: *mut sys::CUgraphNode,
    numEdges: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuGraphGetEdges, hGraph, from, to, numEdges) }
}

/// The C function `cuGraphGetEdges_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphGetEdges_v2(
    hGraph: sys::CUgraph,
    from: *mut sys::CUgraphNode,
    to: *mut sys::CUgraphNode,
    edgeData: *mut sys::CUgraphEdgeData,
    numEdges: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cuGraphGetEdges_v2, hGraph, from, to, edgeData, numEdges)
    }
}

/// The C function `cuGraphGetId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphGetId(
    hGraph: sys::CUgraph,
    graphId: *mut c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphGetId, hGraph, graphId) }
}

/// The C function `cuGraphGetNodes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphGetNodes(
    hGraph: sys::CUgraph,
    nodes: *mut sys::CUgraphNode,
    numNodes: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuGraphGetNodes, hGraph, nodes, numNodes) }
}

/// The C function `cuGraphGetRootNodes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphGetRootNodes(
    hGraph: sys::CUgraph,
    rootNodes: *mut sys::CUgraphNode,
    numRootNodes: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuGraphGetRootNodes, hGraph, rootNodes, numRootNodes)
    }
}

/// The C function `cuGraphHostNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphHostNodeGetParams(
    hNode: sys::CUgraphNode,
    nodeParams: *mut sys::CUDA_HOST_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphHostNodeGetParams, hNode, nodeParams) }
}

/// The C function `cuGraphHostNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphHostNodeSetParams(
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_HOST_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphHostNodeSetParams, hNode, nodeParams) }
}

/// The C function `cuGraphInstantiateWithFlags`, also called `cuGraphInstantiate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphInstantiateWithFlags(
    phGraphExec: *mut sys::CUgraphExec,
    hGraph: sys::CUgraph,
    flags: c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuGraphInstantiateWithFlags, phGraphExec, hGraph, flags)
    }
}

/// The C function `cuGraphInstantiateWithParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphInstantiateWithParams(
    phGraphExec: *mut sys::CUgraphExec,
    hGraph: sys::CUgraph,
    instantiateParams: *mut sys::CUDA_GRAPH_INSTANTIATE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphInstantiateWithParams,
            phGraphExec,
            hGraph,
            instantiateParams,
        )
    }
}

/// The C function `cuGraphKernelNodeCopyAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphKernelNodeCopyAttributes(
    dst: sys::CUgraphNode,
    src: sys::CUgraphNode,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphKernelNodeCopyAttributes, dst, src) }
}

/// The C function `cuGraphKernelNodeGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphKernelNodeGetAttribute(
    hNode: sys::CUgraphNode,
    attr: sys::CUkernelNodeAttrID,
    value_out: *mut sys::CUkernelNodeAttrValue,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuGraphKernelNodeGetAttribute, hNode, attr, value_out)
    }
}

/// The C function `cuGraphKernelNodeGetParams_v2`, also called `cuGraphKernelNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphKernelNodeGetParams_v2(
    hNode: sys::CUgraphNode,
    nodeParams: *mut sys::CUDA_KERNEL_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphKernelNodeGetParams_v2, hNode, nodeParams) }
}

/// The C function `cuGraphKernelNodeSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphKernelNodeSetAttribute(
    hNode: sys::CUgraphNode,
    attr: sys::CUkernelNodeAttrID,
    value: *const sys::CUkernelNodeAttrValue,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuGraphKernelNodeSetAttribute, hNode, attr, value) }
}

/// The C function `cuGraphKernelNodeSetParams_v2`, also called `cuGraphKernelNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphKernelNodeSetParams_v2(
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_KERNEL_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphKernelNodeSetParams_v2, hNode, nodeParams) }
}

/// The C function `cuGraphLaunch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphLaunch(
    hGraphExec: sys::CUgraphExec,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphLaunch, hGraphExec, hStream) }
}

/// The C function `cuGraphMemAllocNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphMemAllocNodeGetParams(
    hNode: sys::CUgraphNode,
    params_out: *mut sys::CUDA_MEM_ALLOC_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphMemAllocNodeGetParams, hNode, params_out) }
}

/// The C function `cuGraphMemFreeNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphMemFreeNodeGetParams(
    hNode: sys::CUgraphNode,
    dptr_out: *mut sys::CUdeviceptr,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphMemFreeNodeGetParams, hNode, dptr_out) }
}

/// The C function `cuGraphMemcpyNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphMemcpyNodeGetParams(
    hNode: sys::CUgraphNode,
    nodeParams: *mut sys::CUDA_MEMCPY3D,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphMemcpyNodeGetParams, hNode, nodeParams) }
}

/// The C function `cuGraphMemcpyNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphMemcpyNodeSetParams(
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_MEMCPY3D,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphMemcpyNodeSetParams, hNode, nodeParams) }
}

/// The C function `cuGraphMemsetNodeGetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphMemsetNodeGetParams(
    hNode: sys::CUgraphNode,
    nodeParams: *mut sys::CUDA_MEMSET_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphMemsetNodeGetParams, hNode, nodeParams) }
}

/// The C function `cuGraphMemsetNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphMemsetNodeSetParams(
    hNode: sys::CUgraphNode,
    nodeParams: *const sys::CUDA_MEMSET_NODE_PARAMS,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphMemsetNodeSetParams, hNode, nodeParams) }
}

/// The C function `cuGraphNodeFindInClone`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeFindInClone(
    phNode: *mut sys::CUgraphNode,
    hOriginalNode: sys::CUgraphNode,
    hClonedGraph: sys::CUgraph,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphNodeFindInClone,
            phNode,
            hOriginalNode,
            hClonedGraph,
        )
    }
}

/// The C function `cuGraphNodeGetContainingGraph`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeGetContainingGraph(
    hNode: sys::CUgraphNode,
    phGraph: *mut sys::CUgraph,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphNodeGetContainingGraph, hNode, phGraph) }
}

/// The C function `cuGraphNodeGetDependencies`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeGetDependencies(
    hNode: sys::CUgraphNode,
    dependencies: *mut sys::CUgraphNode,
    numDependencies: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphNodeGetDependencies,
            hNode,
            dependencies,
            numDependencies,
        )
    }
}

/// The C function `cuGraphNodeGetDependencies_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeGetDependencies_v2(
    hNode: sys::CUgraphNode,
    dependencies: *mut sys::CUgraphNode,
    edgeData: *mut sys::CUgraphEdgeData,
    numDependencies: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuGraphNodeGetDependencies_v2,
            hNode,
            dependencies,
            edgeData,
            numDependencies,
        )
    }
}

/// The C function `cuGraphNodeGetDependentNodes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeGetDependentNodes(
    hNode: sys::CUgraphNode,
    dependentNodes: *mut sys::CUgraphNode,
    numDependentNodes: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuGraphNodeGetDependentNodes,
            hNode,
            dependentNodes,
            numDependentNodes,
        )
    }
}

/// The C function `cuGraphNodeGetDependentNodes_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeGetDependentNodes_v2(
    hNode: sys::CUgraphNode,
    dependentNodes: *mut sys::CUgraphNode,
    edgeData: *mut sys::CUgraphEdgeData,
    numDependentNodes: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuGraphNodeGetDependentNodes_v2,
            hNode,
            dependentNodes,
            edgeData,
            numDependentNodes,
        )
    }
}

/// The C function `cuGraphNodeGetEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeGetEnabled(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    isEnabled: *mut c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuGraphNodeGetEnabled, hGraphExec, hNode, isEnabled)
    }
}

/// The C function `cuGraphNodeGetLocalId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeGetLocalId(
    hNode: sys::CUgraphNode,
    nodeId: *mut c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphNodeGetLocalId, hNode, nodeId) }
}

/// The C function `cuGraphNodeGetParams`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeGetParams(
    hNode: sys::CUgraphNode,
    nodeParams: *mut sys::CUgraphNodeParams,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphNodeGetParams, hNode, nodeParams) }
}

/// The C function `cuGraphNodeGetToolsId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeGetToolsId(
    hNode: sys::CUgraphNode,
    toolsNodeId: *mut c_ulonglong,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphNodeGetToolsId, hNode, toolsNodeId) }
}

/// The C function `cuGraphNodeGetType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeGetType(
    hNode: sys::CUgraphNode,
    type_: *mut sys::CUgraphNodeType,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphNodeGetType, hNode, type_) }
}

/// The C function `cuGraphNodeSetEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeSetEnabled(
    hGraphExec: sys::CUgraphExec,
    hNode: sys::CUgraphNode,
    isEnabled: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuGraphNodeSetEnabled, hGraphExec, hNode, isEnabled)
    }
}

/// The C function `cuGraphNodeSetParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeSetParams(
    hNode: sys::CUgraphNode,
    nodeParams: *mut sys::CUgraphNodeParams,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphNodeSetParams, hNode, nodeParams) }
}

/// The C function `cuGraphNodeSetParams_v2`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphNodeSetParams_v2(
    hNode: sys::CUgraphNode,
    nodeParams: *mut sys::CUgraphNodeParams,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphNodeSetParams_v2, hNode, nodeParams) }
}

/// The C function `cuGraphReleaseUserObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphReleaseUserObject(
    graph: sys::CUgraph,
    object: sys::CUuserObject,
    count: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuGraphReleaseUserObject, graph, object, count) }
}

/// The C function `cuGraphRemoveDependencies`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphRemoveDependencies(
    hGraph: sys::CUgraph,
    from: *const sys::CUgraphNode,
    to: *const sys::CUgraphNode,
    numDependencies: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuGraphRemoveDependencies,
            hGraph,
            from,
            to,
            numDependencies,
        )
    }
}

/// The C function `cuGraphRemoveDependencies_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphRemoveDependencies_v2(
    hGraph: sys::CUgraph,
    from: *const sys::CUgraphNode,
    to: *const sys::CUgraphNode,
    edgeData: *const sys::CUgraphEdgeData,
    numDependencies: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuGraphRemoveDependencies_v2,
            hGraph,
            from,
            to,
            edgeData,
            numDependencies,
        )
    }
}

/// The C function `cuGraphRetainUserObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphRetainUserObject(
    graph: sys::CUgraph,
    object: sys::CUuserObject,
    count: c_uint,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuGraphRetainUserObject, graph, object, count, flags)
    }
}

/// The C function `cuGraphUpload`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuGraphUpload(
    hGraphExec: sys::CUgraphExec,
    hStream: sys::CUstream,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuGraphUpload, hGraphExec, hStream) }
}

/// The C function `cuUserObjectCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuUserObjectCreate(
    object_out: *mut sys::CUuserObject,
    ptr: *mut c_void,
    destroy: sys::CUhostFn,
    initialRefcount: c_uint,
    flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuUserObjectCreate,
            object_out,
            ptr,
            destroy,
            initialRefcount,
            flags,
        )
    }
}

/// The C function `cuUserObjectRelease`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuUserObjectRelease(
    object: sys::CUuserObject,
    count: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuUserObjectRelease, object, count) }
}

/// The C function `cuUserObjectRetain`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
#[inline]
pub unsafe fn cuUserObjectRetain(
    object: sys::CUuserObject,
    count: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuUserObjectRetain, object, count) }
}
