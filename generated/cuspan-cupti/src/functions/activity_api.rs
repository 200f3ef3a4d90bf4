// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e6e56608bd854d21a4f964d3f228ebc8fc5a0d179ff4af4a9a5c6b70d0f876c9
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "activity api".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuptiActivityConfigurePCSampling`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityConfigurePCSampling(
    ctx: sys::CUcontext,
    config: *mut sys::CUpti_ActivityPCSamplingConfig,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiActivityConfigurePCSampling, ctx, config) }
}

/// The C function `cuptiActivityConfigureUnifiedMemoryCounter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityConfigureUnifiedMemoryCounter(
    config: *mut sys::CUpti_ActivityUnifiedMemoryCounterConfig,
    count: u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cuptiActivityConfigureUnifiedMemoryCounter,
            config,
            count,
        )
    }
}

/// The C function `cuptiActivityDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityDisable(
    kind: sys::CUpti_ActivityKind,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiActivityDisable, kind) }
}

/// The C function `cuptiActivityDisableContext`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityDisableContext(
    context: sys::CUcontext,
    kind: sys::CUpti_ActivityKind,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiActivityDisableContext, context, kind) }
}

/// The C function `cuptiActivityDisable_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityDisable_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    kind: sys::CUpti_ActivityKind,
    pActivityConfig: *mut sys::CUpti_ActivityConfig,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiActivityDisable_v2,
            subscriber,
            kind,
            pActivityConfig,
        )
    }
}

/// The C function `cuptiActivityEnable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnable(
    kind: sys::CUpti_ActivityKind,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiActivityEnable, kind) }
}

/// The C function `cuptiActivityEnableAllSyncRecords`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableAllSyncRecords(
    enable: u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiActivityEnableAllSyncRecords, enable) }
}

/// The C function `cuptiActivityEnableAllocationSource`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableAllocationSource(
    enable: u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiActivityEnableAllocationSource, enable) }
}

/// The C function `cuptiActivityEnableAndDump`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableAndDump(
    kind: sys::CUpti_ActivityKind,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiActivityEnableAndDump, kind) }
}

/// The C function `cuptiActivityEnableAndDump_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableAndDump_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    kind: sys::CUpti_ActivityKind,
    activityConfig: *mut sys::CUpti_ActivityConfig,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiActivityEnableAndDump_v2,
            subscriber,
            kind,
            activityConfig,
        )
    }
}

/// The C function `cuptiActivityEnableContext`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableContext(
    context: sys::CUcontext,
    kind: sys::CUpti_ActivityKind,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiActivityEnableContext, context, kind) }
}

/// The C function `cuptiActivityEnableCudaEventDeviceTimestamps`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableCudaEventDeviceTimestamps(
    enable: u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cuptiActivityEnableCudaEventDeviceTimestamps, enable)
    }
}

/// The C function `cuptiActivityEnableDeviceGraph`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableDeviceGraph(
    enable: u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiActivityEnableDeviceGraph, enable) }
}

/// The C function `cuptiActivityEnableDriverApi`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableDriverApi(
    cbid: sys::CUpti_CallbackId,
    enable: u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiActivityEnableDriverApi, cbid, enable) }
}

/// The C function `cuptiActivityEnableDriverApi_v2`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableDriverApi_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    cbid: sys::CUpti_CallbackId,
    enable: u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiActivityEnableDriverApi_v2,
            subscriber,
            cbid,
            enable,
        )
    }
}

/// The C function `cuptiActivityEnableHWTrace`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableHWTrace(
    enable: u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiActivityEnableHWTrace, enable) }
}

/// The C function `cuptiActivityEnableLatencyTimestamps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableLatencyTimestamps(
    enable: u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiActivityEnableLatencyTimestamps, enable) }
}

/// The C function `cuptiActivityEnableLaunchAttributes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableLaunchAttributes(
    enable: u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiActivityEnableLaunchAttributes, enable) }
}

/// The C function `cuptiActivityEnableRuntimeApi`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableRuntimeApi(
    cbid: sys::CUpti_CallbackId,
    enable: u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiActivityEnableRuntimeApi, cbid, enable) }
}

/// The C function `cuptiActivityEnableRuntimeApi_v2`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnableRuntimeApi_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    cbid: sys::CUpti_CallbackId,
    enable: u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiActivityEnableRuntimeApi_v2,
            subscriber,
            cbid,
            enable,
        )
    }
}

/// The C function `cuptiActivityEnable_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityEnable_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    kind: sys::CUpti_ActivityKind,
    pActivityConfig: *mut sys::CUpti_ActivityConfig,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiActivityEnable_v2,
            subscriber,
            kind,
            pActivityConfig,
        )
    }
}

/// The C function `cuptiActivityFlush`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityFlush(
    context: sys::CUcontext,
    streamId: u32,
    flag: u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuptiActivityFlush, context, streamId, flag) }
}

/// The C function `cuptiActivityFlushAll`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityFlushAll(flag: u32) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiActivityFlushAll, flag) }
}

/// The C function `cuptiActivityFlushPeriod`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityFlushPeriod(
    time: u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiActivityFlushPeriod, time) }
}

/// The C function `cuptiActivityGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityGetAttribute(
    attr: sys::CUpti_ActivityAttribute,
    valueSize: *mut usize,
    value: *mut c_void,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuptiActivityGetAttribute, attr, valueSize, value) }
}

/// The C function `cuptiActivityGetAttribute_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityGetAttribute_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    attr: sys::CUpti_ActivityAttribute,
    valueSize: *mut usize,
    value: *mut c_void,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuptiActivityGetAttribute_v2,
            subscriber,
            attr,
            valueSize,
            value,
        )
    }
}

/// The C function `cuptiActivityGetEnabledKinds`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityGetEnabledKinds(
    subscriber: sys::CUpti_SubscriberHandle,
    buffer: *mut sys::CUpti_ActivityKind,
    bufferSize: *mut u32,
    enabledKindsCount: *mut u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuptiActivityGetEnabledKinds,
            subscriber,
            buffer,
            bufferSize,
            enabledKindsCount,
        )
    }
}

/// The C function `cuptiActivityGetNextRecord`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityGetNextRecord(
    buffer: *mut u8,
    validBufferSizeBytes: usize,
    record: *mut *mut sys::CUpti_Activity,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiActivityGetNextRecord,
            buffer,
            validBufferSizeBytes,
            record,
        )
    }
}

/// The C function `cuptiActivityGetNextRecord_v2`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityGetNextRecord_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    buffer: *mut u8,
    validBufferSizeBytes: usize,
    record: *mut *mut sys::CUpti_Activity,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuptiActivityGetNextRecord_v2,
            subscriber,
            buffer,
            validBufferSizeBytes,
            record,
        )
    }
}

/// The C function `cuptiActivityGetNumDroppedRecords`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityGetNumDroppedRecords(
    context: sys::CUcontext,
    streamId: u32,
    dropped: *mut usize,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiActivityGetNumDroppedRecords,
            context,
            streamId,
            dropped,
        )
    }
}

/// The C function `cuptiActivityGetNumDroppedRecords_v2`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityGetNumDroppedRecords_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    context: sys::CUcontext,
    streamId: u32,
    dropped: *mut usize,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuptiActivityGetNumDroppedRecords_v2,
            subscriber,
            context,
            streamId,
            dropped,
        )
    }
}

/// The C function `cuptiActivityGetStructSize`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityGetStructSize(
    activityKind: sys::CUpti_ActivityKind,
    version: u32,
    activityStructSize: *mut usize,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiActivityGetStructSize,
            activityKind,
            version,
            activityStructSize,
        )
    }
}

/// The C function `cuptiActivityPopExternalCorrelationId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityPopExternalCorrelationId(
    kind: sys::CUpti_ExternalCorrelationKind,
    lastId: *mut u64,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuptiActivityPopExternalCorrelationId, kind, lastId)
    }
}

/// The C function `cuptiActivityPopExternalCorrelationId_v2`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityPopExternalCorrelationId_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    kind: sys::CUpti_ExternalCorrelationKind,
    lastId: *mut u64,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiActivityPopExternalCorrelationId_v2,
            subscriber,
            kind,
            lastId,
        )
    }
}

/// The C function `cuptiActivityPushExternalCorrelationId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityPushExternalCorrelationId(
    kind: sys::CUpti_ExternalCorrelationKind,
    id: u64,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiActivityPushExternalCorrelationId, kind, id) }
}

/// The C function `cuptiActivityPushExternalCorrelationId_v2`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityPushExternalCorrelationId_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    kind: sys::CUpti_ExternalCorrelationKind,
    id: u64,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiActivityPushExternalCorrelationId_v2,
            subscriber,
            kind,
            id,
        )
    }
}

/// The C function `cuptiActivityRegisterCallbacks`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityRegisterCallbacks(
    funcBufferRequested: sys::CUpti_BuffersCallbackRequestFunc,
    funcBufferCompleted: sys::CUpti_BuffersCallbackCompleteFunc,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cuptiActivityRegisterCallbacks,
            funcBufferRequested,
            funcBufferCompleted,
        )
    }
}

/// The C function `cuptiActivityRegisterCallbacks_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityRegisterCallbacks_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    funcBufferRequested: sys::CUpti_BuffersCallbackRequestFunc_v2,
    funcBufferCompleted: sys::CUpti_BuffersCallbackCompleteFunc_v2,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuptiActivityRegisterCallbacks_v2,
            subscriber,
            funcBufferRequested,
            funcBufferCompleted,
        )
    }
}

/// The C function `cuptiActivityRegisterTimestampCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivityRegisterTimestampCallback(
    funcTimestamp: sys::CUpti_TimestampCallbackFunc,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cuptiActivityRegisterTimestampCallback, funcTimestamp)
    }
}

/// The C function `cuptiActivitySetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivitySetAttribute(
    attr: sys::CUpti_ActivityAttribute,
    valueSize: *mut usize,
    value: *mut c_void,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuptiActivitySetAttribute, attr, valueSize, value) }
}

/// The C function `cuptiActivitySetAttribute_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiActivitySetAttribute_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    attr: sys::CUpti_ActivityAttribute,
    valueSize: *mut usize,
    value: *mut c_void,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuptiActivitySetAttribute_v2,
            subscriber,
            attr,
            valueSize,
            value,
        )
    }
}

/// The C function `cuptiComputeCapabilitySupported`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiComputeCapabilitySupported(
    major: c_int,
    minor: c_int,
    support: *mut c_int,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuptiComputeCapabilitySupported, major, minor, support)
    }
}

/// The C function `cuptiDeviceSupported`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiDeviceSupported(
    dev: sys::CUdevice,
    support: *mut c_int,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiDeviceSupported, dev, support) }
}

/// The C function `cuptiDeviceVirtualizationMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiDeviceVirtualizationMode(
    dev: sys::CUdevice,
    mode: *mut sys::CUpti_DeviceVirtualizationMode,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiDeviceVirtualizationMode, dev, mode) }
}

/// The C function `cuptiFinalize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiFinalize() -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuptiFinalize) }
}

/// The C function `cuptiGetAutoBoostState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetAutoBoostState(
    context: sys::CUcontext,
    state: *mut sys::CUpti_ActivityAutoBoostState,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiGetAutoBoostState, context, state) }
}

/// The C function `cuptiGetContextId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetContextId(
    context: sys::CUcontext,
    contextId: *mut u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiGetContextId, context, contextId) }
}

/// The C function `cuptiGetCudaEventId`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetCudaEventId(
    event: sys::CUevent,
    pEventId: *mut u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiGetCudaEventId, event, pEventId) }
}

/// The C function `cuptiGetDeviceId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetDeviceId(
    context: sys::CUcontext,
    deviceId: *mut u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiGetDeviceId, context, deviceId) }
}

/// The C function `cuptiGetGraphExecId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetGraphExecId(
    graphExec: sys::CUgraphExec,
    pId: *mut u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiGetGraphExecId, graphExec, pId) }
}

/// The C function `cuptiGetGraphId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetGraphId(
    graph: sys::CUgraph,
    pId: *mut u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiGetGraphId, graph, pId) }
}

/// The C function `cuptiGetGraphNodeId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetGraphNodeId(
    node: sys::CUgraphNode,
    nodeId: *mut u64,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiGetGraphNodeId, node, nodeId) }
}

/// The C function `cuptiGetLastError`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetLastError() -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuptiGetLastError) }
}

/// The C function `cuptiGetStreamId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetStreamId(
    context: sys::CUcontext,
    stream: sys::CUstream,
    streamId: *mut u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuptiGetStreamId, context, stream, streamId) }
}

/// The C function `cuptiGetStreamIdEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetStreamIdEx(
    context: sys::CUcontext,
    stream: sys::CUstream,
    perThreadStream: u8,
    streamId: *mut u32,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuptiGetStreamIdEx,
            context,
            stream,
            perThreadStream,
            streamId,
        )
    }
}

/// The C function `cuptiGetThreadIdType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetThreadIdType(
    type_: *mut sys::CUpti_ActivityThreadIdType,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiGetThreadIdType, type_) }
}

/// The C function `cuptiGetTimestamp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetTimestamp(
    timestamp: *mut u64,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiGetTimestamp, timestamp) }
}

/// The C function `cuptiGetTimestamp_v2`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiGetTimestamp_v2(
    subscriber: sys::CUpti_SubscriberHandle,
    timestamp: *mut u64,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuptiGetTimestamp_v2, subscriber, timestamp) }
}

/// The C function `cuptiIsTracingSessionRunning`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiIsTracingSessionRunning(
    isRunning: *mut u8,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiIsTracingSessionRunning, isRunning) }
}

/// The C function `cuptiSetThreadIdType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiSetThreadIdType(
    type_: sys::CUpti_ActivityThreadIdType,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiSetThreadIdType, type_) }
}
