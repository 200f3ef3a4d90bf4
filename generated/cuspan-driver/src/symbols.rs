// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1aee502099954a4b3bd3743be7531e70f9411323822a2658e74c3c68b28c5c68
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! How each function is looked up, and where its address is kept.

use cuspan_loader::raw::{Release, Symbol};
use crate::library::LIBRARY;

const V12_4: Release = Release::new(12, 4);
const V12_5: Release = Release::new(12, 5);
const V12_8: Release = Release::new(12, 8);
const V12_9: Release = Release::new(12, 9);
const V13_0: Release = Release::new(13, 0);
const V13_1: Release = Release::new(13, 1);
const V13_2: Release = Release::new(13, 2);
const V13_3: Release = Release::new(13, 3);
const V13_4: Release = Release::new(13, 4);
const V13_5: Release = Release::new(13, 5);

pub static cuArray3DCreate_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuArray3DCreate_v2",
    V12_4,
    c"cuArray3DCreate",
    3020,
    3020,
);

pub static cuArray3DGetDescriptor_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuArray3DGetDescriptor_v2",
    V12_4,
    c"cuArray3DGetDescriptor",
    3020,
    3020,
);

pub static cuArrayCreate_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuArrayCreate_v2",
    V12_4,
    c"cuArrayCreate",
    3020,
    3020,
);

pub static cuArrayDestroy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuArrayDestroy",
    V12_4,
    c"cuArrayDestroy",
    2000,
    2000,
);

pub static cuArrayGetDescriptor_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuArrayGetDescriptor_v2",
    V12_4,
    c"cuArrayGetDescriptor",
    3020,
    3020,
);

pub static cuArrayGetMemoryRequirements: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuArrayGetMemoryRequirements",
    V12_4,
    c"cuArrayGetMemoryRequirements",
    11060,
    11060,
);

pub static cuArrayGetPlane: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuArrayGetPlane",
    V12_4,
    c"cuArrayGetPlane",
    11020,
    11020,
);

pub static cuArrayGetSparseProperties: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuArrayGetSparseProperties",
    V12_4,
    c"cuArrayGetSparseProperties",
    11010,
    11010,
);

pub static cuCheckpointOperationComplete: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCheckpointOperationComplete",
    V13_4,
    c"cuCheckpointOperationComplete",
    13040,
    13040,
);

pub static cuCheckpointProcessCheckpoint: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCheckpointProcessCheckpoint",
    V12_8,
    c"cuCheckpointProcessCheckpoint",
    12080,
    12080,
);

pub static cuCheckpointProcessGetRestoreThreadId: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCheckpointProcessGetRestoreThreadId",
    V12_8,
    c"cuCheckpointProcessGetRestoreThreadId",
    12080,
    12080,
);

pub static cuCheckpointProcessGetState: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCheckpointProcessGetState",
    V12_8,
    c"cuCheckpointProcessGetState",
    12080,
    12080,
);

pub static cuCheckpointProcessLock: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCheckpointProcessLock",
    V12_8,
    c"cuCheckpointProcessLock",
    12080,
    12080,
);

pub static cuCheckpointProcessRestore: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCheckpointProcessRestore",
    V12_8,
    c"cuCheckpointProcessRestore",
    12080,
    12080,
);

pub static cuCheckpointProcessUnlock: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCheckpointProcessUnlock",
    V12_8,
    c"cuCheckpointProcessUnlock",
    12080,
    12080,
);

pub static cuCoredumpDeregisterCompleteCallback: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCoredumpDeregisterCompleteCallback",
    V13_2,
    c"cuCoredumpDeregisterCompleteCallback",
    13020,
    13020,
);

pub static cuCoredumpDeregisterStartCallback: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCoredumpDeregisterStartCallback",
    V13_2,
    c"cuCoredumpDeregisterStartCallback",
    13020,
    13020,
);

pub static cuCoredumpGetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCoredumpGetAttribute",
    V12_4,
    c"cuCoredumpGetAttribute",
    12010,
    12010,
);

pub static cuCoredumpGetAttributeGlobal: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCoredumpGetAttributeGlobal",
    V12_4,
    c"cuCoredumpGetAttributeGlobal",
    12010,
    12010,
);

pub static cuCoredumpRegisterCompleteCallback: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCoredumpRegisterCompleteCallback",
    V13_2,
    c"cuCoredumpRegisterCompleteCallback",
    13020,
    13020,
);

pub static cuCoredumpRegisterStartCallback: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCoredumpRegisterStartCallback",
    V13_2,
    c"cuCoredumpRegisterStartCallback",
    13020,
    13020,
);

pub static cuCoredumpSetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCoredumpSetAttribute",
    V12_4,
    c"cuCoredumpSetAttribute",
    12010,
    12010,
);

pub static cuCoredumpSetAttributeGlobal: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCoredumpSetAttributeGlobal",
    V12_4,
    c"cuCoredumpSetAttributeGlobal",
    12010,
    12010,
);

pub static cuCtxAttach: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxAttach",
    V12_4,
    c"cuCtxAttach",
    2000,
    2000,
);

pub static cuCtxCreate_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuCtxCreate_v2",
        V12_4,
        c"cuCtxCreate",
        3020,
        3020,
    )
    .removed(V13_0);
pub static cuCtxCreate_v3: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuCtxCreate_v3",
        V12_4,
        c"cuCtxCreate",
        11040,
        11040,
    )
    .removed(V13_0);
pub static cuCtxCreate_v4: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxCreate_v4",
    V12_5,
    c"cuCtxCreate",
    12050,
    12050,
);

pub static cuCtxDestroy_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxDestroy_v2",
    V12_4,
    c"cuCtxDestroy",
    4000,
    4000,
);

pub static cuCtxDetach: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxDetach",
    V12_4,
    c"cuCtxDetach",
    2000,
    2000,
);

pub static cuCtxDisablePeerAccess: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxDisablePeerAccess",
    V12_4,
    c"cuCtxDisablePeerAccess",
    4000,
    4000,
);

pub static cuCtxEnablePeerAccess: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxEnablePeerAccess",
    V12_4,
    c"cuCtxEnablePeerAccess",
    4000,
    4000,
);

pub static cuCtxFromGreenCtx: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxFromGreenCtx",
    V12_4,
    c"cuCtxFromGreenCtx",
    12040,
    12040,
);

pub static cuCtxGetApiVersion: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetApiVersion",
    V12_4,
    c"cuCtxGetApiVersion",
    3020,
    3020,
);

pub static cuCtxGetCacheConfig: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetCacheConfig",
    V12_4,
    c"cuCtxGetCacheConfig",
    3020,
    3020,
);

pub static cuCtxGetCurrent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetCurrent",
    V12_4,
    c"cuCtxGetCurrent",
    4000,
    4000,
);

pub static cuCtxGetDevResource: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetDevResource",
    V12_4,
    c"cuCtxGetDevResource",
    12040,
    12040,
);

pub static cuCtxGetDevice: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetDevice",
    V12_4,
    c"cuCtxGetDevice",
    2000,
    2000,
);

pub static cuCtxGetDevice_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetDevice_v2",
    V13_0,
    c"cuCtxGetDevice",
    13000,
    13000,
);

pub static cuCtxGetExecAffinity: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetExecAffinity",
    V12_4,
    c"cuCtxGetExecAffinity",
    11040,
    11040,
);

pub static cuCtxGetFlags: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetFlags",
    V12_4,
    c"cuCtxGetFlags",
    7000,
    7000,
);

pub static cuCtxGetId: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetId",
    V12_4,
    c"cuCtxGetId",
    12000,
    12000,
);

pub static cuCtxGetLimit: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetLimit",
    V12_4,
    c"cuCtxGetLimit",
    3010,
    3010,
);

pub static cuCtxGetSharedMemConfig: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetSharedMemConfig",
    V12_4,
    c"cuCtxGetSharedMemConfig",
    4020,
    4020,
);

pub static cuCtxGetStreamPriorityRange: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxGetStreamPriorityRange",
    V12_4,
    c"cuCtxGetStreamPriorityRange",
    5050,
    5050,
);

pub static cuCtxPopCurrent_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxPopCurrent_v2",
    V12_4,
    c"cuCtxPopCurrent",
    4000,
    4000,
);

pub static cuCtxPushCurrent_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxPushCurrent_v2",
    V12_4,
    c"cuCtxPushCurrent",
    4000,
    4000,
);

pub static cuCtxRecordEvent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxRecordEvent",
    V12_5,
    c"cuCtxRecordEvent",
    12050,
    12050,
);

pub static cuCtxResetPersistingL2Cache: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxResetPersistingL2Cache",
    V12_4,
    c"cuCtxResetPersistingL2Cache",
    11000,
    11000,
);

pub static cuCtxSetCacheConfig: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxSetCacheConfig",
    V12_4,
    c"cuCtxSetCacheConfig",
    3020,
    3020,
);

pub static cuCtxSetCurrent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxSetCurrent",
    V12_4,
    c"cuCtxSetCurrent",
    4000,
    4000,
);

pub static cuCtxSetFlags: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxSetFlags",
    V12_4,
    c"cuCtxSetFlags",
    12010,
    12010,
);

pub static cuCtxSetLimit: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxSetLimit",
    V12_4,
    c"cuCtxSetLimit",
    3010,
    3010,
);

pub static cuCtxSetSharedMemConfig: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxSetSharedMemConfig",
    V12_4,
    c"cuCtxSetSharedMemConfig",
    4020,
    4020,
);

pub static cuCtxSynchronize: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxSynchronize",
    V12_4,
    c"cuCtxSynchronize",
    2000,
    2000,
);

pub static cuCtxSynchronize_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxSynchronize_v2",
    V13_0,
    c"cuCtxSynchronize",
    13000,
    13000,
);

pub static cuCtxWaitEvent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuCtxWaitEvent",
    V12_5,
    c"cuCtxWaitEvent",
    12050,
    12050,
);

pub static cuDestroyExternalMemory: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDestroyExternalMemory",
    V12_4,
    c"cuDestroyExternalMemory",
    10000,
    10000,
);

pub static cuDestroyExternalSemaphore: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDestroyExternalSemaphore",
    V12_4,
    c"cuDestroyExternalSemaphore",
    10000,
    10000,
);

pub static cuDevResourceGenerateDesc: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDevResourceGenerateDesc",
    V12_4,
    c"cuDevResourceGenerateDesc",
    12040,
    12040,
);

pub static cuDevSmResourceSplit: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDevSmResourceSplit",
    V13_1,
    c"cuDevSmResourceSplit",
    13010,
    13010,
);

pub static cuDevSmResourceSplitByCount: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDevSmResourceSplitByCount",
    V12_4,
    c"cuDevSmResourceSplitByCount",
    12040,
    12040,
);

pub static cuDeviceCanAccessPeer: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceCanAccessPeer",
    V12_4,
    c"cuDeviceCanAccessPeer",
    4000,
    4000,
);

pub static cuDeviceComputeCapability: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceComputeCapability",
    V12_4,
    c"cuDeviceComputeCapability",
    2000,
    2000,
);

pub static cuDeviceGet: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGet",
    V12_4,
    c"cuDeviceGet",
    2000,
    2000,
);

pub static cuDeviceGetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetAttribute",
    V12_4,
    c"cuDeviceGetAttribute",
    2000,
    2000,
);

pub static cuDeviceGetByPCIBusId: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetByPCIBusId",
    V12_4,
    c"cuDeviceGetByPCIBusId",
    4010,
    4010,
);

pub static cuDeviceGetCliqueCount: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetCliqueCount",
    V13_4,
    c"cuDeviceGetCliqueCount",
    13040,
    13040,
);

pub static cuDeviceGetCliqueInfo: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetCliqueInfo",
    V13_4,
    c"cuDeviceGetCliqueInfo",
    13040,
    13040,
);

pub static cuDeviceGetCount: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetCount",
    V12_4,
    c"cuDeviceGetCount",
    2000,
    2000,
);

pub static cuDeviceGetDefaultMemPool: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetDefaultMemPool",
    V12_4,
    c"cuDeviceGetDefaultMemPool",
    11020,
    11020,
);

pub static cuDeviceGetDevResource: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetDevResource",
    V12_4,
    c"cuDeviceGetDevResource",
    12040,
    12040,
);

pub static cuDeviceGetExecAffinitySupport: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetExecAffinitySupport",
    V12_4,
    c"cuDeviceGetExecAffinitySupport",
    11040,
    11040,
);

pub static cuDeviceGetFabricClusterUuid: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetFabricClusterUuid",
    V13_4,
    c"cuDeviceGetFabricClusterUuid",
    13040,
    13040,
);

pub static cuDeviceGetGraphMemAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetGraphMemAttribute",
    V12_4,
    c"cuDeviceGetGraphMemAttribute",
    11040,
    11040,
);

pub static cuDeviceGetHostAtomicCapabilities: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetHostAtomicCapabilities",
    V13_0,
    c"cuDeviceGetHostAtomicCapabilities",
    13000,
    13000,
);

pub static cuDeviceGetLuid: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetLuid",
    V12_4,
    c"cuDeviceGetLuid",
    10000,
    10000,
);

pub static cuDeviceGetMemPool: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetMemPool",
    V12_4,
    c"cuDeviceGetMemPool",
    11020,
    11020,
);

pub static cuDeviceGetName: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetName",
    V12_4,
    c"cuDeviceGetName",
    2000,
    2000,
);

pub static cuDeviceGetNvSciSyncAttributes: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetNvSciSyncAttributes",
    V12_4,
    c"cuDeviceGetNvSciSyncAttributes",
    10020,
    10020,
);

pub static cuDeviceGetP2PAtomicCapabilities: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetP2PAtomicCapabilities",
    V13_0,
    c"cuDeviceGetP2PAtomicCapabilities",
    13000,
    13000,
);

pub static cuDeviceGetP2PAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetP2PAttribute",
    V12_4,
    c"cuDeviceGetP2PAttribute",
    8000,
    8000,
);

pub static cuDeviceGetPCIBusId: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetPCIBusId",
    V12_4,
    c"cuDeviceGetPCIBusId",
    4010,
    4010,
);

pub static cuDeviceGetProperties: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetProperties",
    V12_4,
    c"cuDeviceGetProperties",
    2000,
    2000,
);

pub static cuDeviceGetTexture1DLinearMaxWidth: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetTexture1DLinearMaxWidth",
    V12_4,
    c"cuDeviceGetTexture1DLinearMaxWidth",
    11010,
    11010,
);

pub static cuDeviceGetUuid: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuDeviceGetUuid",
        V12_4,
        c"cuDeviceGetUuid",
        9020,
        9020,
    )
    .removed(V13_0);
pub static cuDeviceGetUuid_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGetUuid_v2",
    V12_4,
    c"cuDeviceGetUuid",
    11040,
    11040,
);

pub static cuDeviceGraphMemTrim: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceGraphMemTrim",
    V12_4,
    c"cuDeviceGraphMemTrim",
    11040,
    11040,
);

pub static cuDevicePrimaryCtxGetState: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDevicePrimaryCtxGetState",
    V12_4,
    c"cuDevicePrimaryCtxGetState",
    7000,
    7000,
);

pub static cuDevicePrimaryCtxRelease_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDevicePrimaryCtxRelease_v2",
    V12_4,
    c"cuDevicePrimaryCtxRelease",
    11000,
    11000,
);

pub static cuDevicePrimaryCtxReset_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDevicePrimaryCtxReset_v2",
    V12_4,
    c"cuDevicePrimaryCtxReset",
    11000,
    11000,
);

pub static cuDevicePrimaryCtxRetain: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDevicePrimaryCtxRetain",
    V12_4,
    c"cuDevicePrimaryCtxRetain",
    7000,
    7000,
);

pub static cuDevicePrimaryCtxSetFlags_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDevicePrimaryCtxSetFlags_v2",
    V12_4,
    c"cuDevicePrimaryCtxSetFlags",
    11000,
    11000,
);

pub static cuDeviceRegisterAsyncNotification: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceRegisterAsyncNotification",
    V12_4,
    c"cuDeviceRegisterAsyncNotification",
    12040,
    12040,
);

pub static cuDeviceSetGraphMemAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceSetGraphMemAttribute",
    V12_4,
    c"cuDeviceSetGraphMemAttribute",
    11040,
    11040,
);

pub static cuDeviceSetMemPool: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceSetMemPool",
    V12_4,
    c"cuDeviceSetMemPool",
    11020,
    11020,
);

pub static cuDeviceTotalMem_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceTotalMem_v2",
    V12_4,
    c"cuDeviceTotalMem",
    3020,
    3020,
);

pub static cuDeviceUnregisterAsyncNotification: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDeviceUnregisterAsyncNotification",
    V12_4,
    c"cuDeviceUnregisterAsyncNotification",
    12040,
    12040,
);

pub static cuDriverGetVersion: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuDriverGetVersion",
    V12_4,
    c"cuDriverGetVersion",
    2020,
    2020,
);

pub static cuEGLStreamConsumerAcquireFrame: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEGLStreamConsumerAcquireFrame",
    V12_4,
    c"cuEGLStreamConsumerAcquireFrame",
    7000,
    7000,
);

pub static cuEGLStreamConsumerConnect: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEGLStreamConsumerConnect",
    V12_4,
    c"cuEGLStreamConsumerConnect",
    7000,
    7000,
);

pub static cuEGLStreamConsumerConnectWithFlags: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEGLStreamConsumerConnectWithFlags",
    V12_4,
    c"cuEGLStreamConsumerConnectWithFlags",
    8000,
    8000,
);

pub static cuEGLStreamConsumerDisconnect: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEGLStreamConsumerDisconnect",
    V12_4,
    c"cuEGLStreamConsumerDisconnect",
    7000,
    7000,
);

pub static cuEGLStreamConsumerReleaseFrame: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEGLStreamConsumerReleaseFrame",
    V12_4,
    c"cuEGLStreamConsumerReleaseFrame",
    7000,
    7000,
);

pub static cuEGLStreamProducerConnect: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEGLStreamProducerConnect",
    V12_4,
    c"cuEGLStreamProducerConnect",
    7000,
    7000,
);

pub static cuEGLStreamProducerDisconnect: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEGLStreamProducerDisconnect",
    V12_4,
    c"cuEGLStreamProducerDisconnect",
    7000,
    7000,
);

pub static cuEGLStreamProducerPresentFrame: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEGLStreamProducerPresentFrame",
    V12_4,
    c"cuEGLStreamProducerPresentFrame",
    7000,
    7000,
);

pub static cuEGLStreamProducerReturnFrame: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEGLStreamProducerReturnFrame",
    V12_4,
    c"cuEGLStreamProducerReturnFrame",
    7000,
    7000,
);

pub static cuEventCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEventCreate",
    V12_4,
    c"cuEventCreate",
    2000,
    2000,
);

pub static cuEventCreateFromEGLSync: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEventCreateFromEGLSync",
    V12_4,
    c"cuEventCreateFromEGLSync",
    9000,
    9000,
);

pub static cuEventDestroy_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEventDestroy_v2",
    V12_4,
    c"cuEventDestroy",
    4000,
    4000,
);

pub static cuEventElapsedTime: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuEventElapsedTime",
        V12_4,
        c"cuEventElapsedTime",
        2000,
        2000,
    )
    .removed(V13_0);
pub static cuEventElapsedTime_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEventElapsedTime_v2",
    V12_8,
    c"cuEventElapsedTime",
    12080,
    12080,
);

pub static cuEventQuery: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEventQuery",
    V12_4,
    c"cuEventQuery",
    2000,
    2000,
);

pub static cuEventRecord: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuEventRecord",
        V12_4,
        c"cuEventRecord",
        2000,
        7000,
    )
    .per_thread(c"cuEventRecord_ptsz");
pub static cuEventRecordWithFlags: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuEventRecordWithFlags",
        V12_4,
        c"cuEventRecordWithFlags",
        11010,
        11010,
    )
    .per_thread(c"cuEventRecordWithFlags_ptsz");
pub static cuEventSynchronize: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuEventSynchronize",
    V12_4,
    c"cuEventSynchronize",
    2000,
    2000,
);

pub static cuExternalMemoryGetMappedBuffer: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuExternalMemoryGetMappedBuffer",
    V12_4,
    c"cuExternalMemoryGetMappedBuffer",
    10000,
    10000,
);

pub static cuExternalMemoryGetMappedMipmappedArray: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuExternalMemoryGetMappedMipmappedArray",
    V12_4,
    c"cuExternalMemoryGetMappedMipmappedArray",
    10000,
    10000,
);

pub static cuFabricCpyBatchAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuFabricCpyBatchAsync",
        V13_5,
        c"cuFabricCpyBatchAsync",
        13050,
        13050,
    )
    .per_thread(c"cuFabricCpyBatchAsync_ptsz");
pub static cuFlushGPUDirectRDMAWrites: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFlushGPUDirectRDMAWrites",
    V12_4,
    c"cuFlushGPUDirectRDMAWrites",
    11030,
    11030,
);

pub static cuFuncGetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncGetAttribute",
    V12_4,
    c"cuFuncGetAttribute",
    2020,
    2020,
);

pub static cuFuncGetModule: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncGetModule",
    V12_4,
    c"cuFuncGetModule",
    11000,
    11000,
);

pub static cuFuncGetName: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncGetName",
    V12_4,
    c"cuFuncGetName",
    12030,
    12030,
);

pub static cuFuncGetParamCount: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncGetParamCount",
    V13_2,
    c"cuFuncGetParamCount",
    13020,
    13020,
);

pub static cuFuncGetParamInfo: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncGetParamInfo",
    V12_4,
    c"cuFuncGetParamInfo",
    12040,
    12040,
);

pub static cuFuncIsLoaded: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncIsLoaded",
    V12_4,
    c"cuFuncIsLoaded",
    12040,
    12040,
);

pub static cuFuncLoad: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncLoad",
    V12_4,
    c"cuFuncLoad",
    12040,
    12040,
);

pub static cuFuncSetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncSetAttribute",
    V12_4,
    c"cuFuncSetAttribute",
    9000,
    9000,
);

pub static cuFuncSetBlockShape: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncSetBlockShape",
    V12_4,
    c"cuFuncSetBlockShape",
    2000,
    2000,
);

pub static cuFuncSetCacheConfig: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncSetCacheConfig",
    V12_4,
    c"cuFuncSetCacheConfig",
    3000,
    3000,
);

pub static cuFuncSetSharedMemConfig: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncSetSharedMemConfig",
    V12_4,
    c"cuFuncSetSharedMemConfig",
    4020,
    4020,
);

pub static cuFuncSetSharedSize: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuFuncSetSharedSize",
    V12_4,
    c"cuFuncSetSharedSize",
    2000,
    2000,
);

pub static cuGLCtxCreate_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGLCtxCreate_v2",
    V12_4,
    c"cuGLCtxCreate",
    3020,
    3020,
);

pub static cuGLGetDevices_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGLGetDevices_v2",
    V12_4,
    c"cuGLGetDevices",
    6050,
    6050,
);

pub static cuGLInit: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGLInit",
    V12_4,
    c"cuGLInit",
    2000,
    2000,
);

pub static cuGLMapBufferObjectAsync_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGLMapBufferObjectAsync_v2",
        V12_4,
        c"cuGLMapBufferObjectAsync",
        3020,
        7000,
    )
    .per_thread(c"cuGLMapBufferObjectAsync_v2_ptsz");
pub static cuGLMapBufferObject_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGLMapBufferObject_v2",
        V12_4,
        c"cuGLMapBufferObject",
        3020,
        7000,
    )
    .per_thread(c"cuGLMapBufferObject_v2_ptds");
pub static cuGLRegisterBufferObject: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGLRegisterBufferObject",
    V12_4,
    c"cuGLRegisterBufferObject",
    2000,
    2000,
);

pub static cuGLSetBufferObjectMapFlags: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGLSetBufferObjectMapFlags",
    V12_4,
    c"cuGLSetBufferObjectMapFlags",
    2030,
    2030,
);

pub static cuGLUnmapBufferObject: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGLUnmapBufferObject",
    V12_4,
    c"cuGLUnmapBufferObject",
    2000,
    2000,
);

pub static cuGLUnmapBufferObjectAsync: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGLUnmapBufferObjectAsync",
    V12_4,
    c"cuGLUnmapBufferObjectAsync",
    2030,
    2030,
);

pub static cuGLUnregisterBufferObject: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGLUnregisterBufferObject",
    V12_4,
    c"cuGLUnregisterBufferObject",
    2000,
    2000,
);

pub static cuGetErrorName: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGetErrorName",
    V12_4,
    c"cuGetErrorName",
    6000,
    6000,
);

pub static cuGetErrorString: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGetErrorString",
    V12_4,
    c"cuGetErrorString",
    6000,
    6000,
);

pub static cuGetExportTable: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGetExportTable",
    V12_4,
    c"cuGetExportTable",
    3000,
    3000,
);

pub static cuGetProcAddress_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGetProcAddress_v2",
    V12_4,
    c"cuGetProcAddress",
    12000,
    12000,
);

pub static cuGraphAddBatchMemOpNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddBatchMemOpNode",
    V12_4,
    c"cuGraphAddBatchMemOpNode",
    11070,
    11070,
);

pub static cuGraphAddChildGraphNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddChildGraphNode",
    V12_4,
    c"cuGraphAddChildGraphNode",
    10000,
    10000,
);

pub static cuGraphAddDependencies: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGraphAddDependencies",
        V12_4,
        c"cuGraphAddDependencies",
        10000,
        10000,
    )
    .removed(V13_0);
pub static cuGraphAddDependencies_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddDependencies_v2",
    V12_4,
    c"cuGraphAddDependencies",
    12030,
    12030,
);

pub static cuGraphAddEmptyNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddEmptyNode",
    V12_4,
    c"cuGraphAddEmptyNode",
    10000,
    10000,
);

pub static cuGraphAddEventRecordNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddEventRecordNode",
    V12_4,
    c"cuGraphAddEventRecordNode",
    11010,
    11010,
);

pub static cuGraphAddEventWaitNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddEventWaitNode",
    V12_4,
    c"cuGraphAddEventWaitNode",
    11010,
    11010,
);

pub static cuGraphAddExternalSemaphoresSignalNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddExternalSemaphoresSignalNode",
    V12_4,
    c"cuGraphAddExternalSemaphoresSignalNode",
    11020,
    11020,
);

pub static cuGraphAddExternalSemaphoresWaitNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddExternalSemaphoresWaitNode",
    V12_4,
    c"cuGraphAddExternalSemaphoresWaitNode",
    11020,
    11020,
);

pub static cuGraphAddHostNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddHostNode",
    V12_4,
    c"cuGraphAddHostNode",
    10000,
    10000,
);

pub static cuGraphAddKernelNode_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddKernelNode_v2",
    V12_4,
    c"cuGraphAddKernelNode",
    12000,
    12000,
);

pub static cuGraphAddMemAllocNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddMemAllocNode",
    V12_4,
    c"cuGraphAddMemAllocNode",
    11040,
    11040,
);

pub static cuGraphAddMemFreeNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddMemFreeNode",
    V12_4,
    c"cuGraphAddMemFreeNode",
    11040,
    11040,
);

pub static cuGraphAddMemcpyNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddMemcpyNode",
    V12_4,
    c"cuGraphAddMemcpyNode",
    10000,
    10000,
);

pub static cuGraphAddMemsetNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddMemsetNode",
    V12_4,
    c"cuGraphAddMemsetNode",
    10000,
    10000,
);

pub static cuGraphAddNode: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGraphAddNode",
        V12_4,
        c"cuGraphAddNode",
        12020,
        12020,
    )
    .removed(V13_0);
pub static cuGraphAddNode_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddNode_v2",
    V12_4,
    c"cuGraphAddNode",
    12030,
    12030,
);

pub static cuGraphAddNode_v3: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphAddNode_v3",
    V13_4,
    c"cuGraphAddNode",
    13040,
    13040,
);

pub static cuGraphBatchMemOpNodeGetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphBatchMemOpNodeGetParams",
    V12_4,
    c"cuGraphBatchMemOpNodeGetParams",
    11070,
    11070,
);

pub static cuGraphBatchMemOpNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphBatchMemOpNodeSetParams",
    V12_4,
    c"cuGraphBatchMemOpNodeSetParams",
    11070,
    11070,
);

pub static cuGraphChildGraphNodeGetGraph: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphChildGraphNodeGetGraph",
    V12_4,
    c"cuGraphChildGraphNodeGetGraph",
    10000,
    10000,
);

pub static cuGraphClone: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphClone",
    V12_4,
    c"cuGraphClone",
    10000,
    10000,
);

pub static cuGraphConditionalHandleCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphConditionalHandleCreate",
    V12_4,
    c"cuGraphConditionalHandleCreate",
    12030,
    12030,
);

pub static cuGraphCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphCreate",
    V12_4,
    c"cuGraphCreate",
    10000,
    10000,
);

pub static cuGraphDebugDotPrint: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphDebugDotPrint",
    V12_4,
    c"cuGraphDebugDotPrint",
    11030,
    11030,
);

pub static cuGraphDestroy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphDestroy",
    V12_4,
    c"cuGraphDestroy",
    10000,
    10000,
);

pub static cuGraphDestroyNode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphDestroyNode",
    V12_4,
    c"cuGraphDestroyNode",
    10000,
    10000,
);

pub static cuGraphEventRecordNodeGetEvent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphEventRecordNodeGetEvent",
    V12_4,
    c"cuGraphEventRecordNodeGetEvent",
    11010,
    11010,
);

pub static cuGraphEventRecordNodeSetEvent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphEventRecordNodeSetEvent",
    V12_4,
    c"cuGraphEventRecordNodeSetEvent",
    11010,
    11010,
);

pub static cuGraphEventWaitNodeGetEvent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphEventWaitNodeGetEvent",
    V12_4,
    c"cuGraphEventWaitNodeGetEvent",
    11010,
    11010,
);

pub static cuGraphEventWaitNodeSetEvent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphEventWaitNodeSetEvent",
    V12_4,
    c"cuGraphEventWaitNodeSetEvent",
    11010,
    11010,
);

pub static cuGraphExecBatchMemOpNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecBatchMemOpNodeSetParams",
    V12_4,
    c"cuGraphExecBatchMemOpNodeSetParams",
    11070,
    11070,
);

pub static cuGraphExecChildGraphNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecChildGraphNodeSetParams",
    V12_4,
    c"cuGraphExecChildGraphNodeSetParams",
    11010,
    11010,
);

pub static cuGraphExecDestroy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecDestroy",
    V12_4,
    c"cuGraphExecDestroy",
    10000,
    10000,
);

pub static cuGraphExecEventRecordNodeSetEvent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecEventRecordNodeSetEvent",
    V12_4,
    c"cuGraphExecEventRecordNodeSetEvent",
    11010,
    11010,
);

pub static cuGraphExecEventWaitNodeSetEvent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecEventWaitNodeSetEvent",
    V12_4,
    c"cuGraphExecEventWaitNodeSetEvent",
    11010,
    11010,
);

pub static cuGraphExecExternalSemaphoresSignalNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecExternalSemaphoresSignalNodeSetParams",
    V12_4,
    c"cuGraphExecExternalSemaphoresSignalNodeSetParams",
    11020,
    11020,
);

pub static cuGraphExecExternalSemaphoresWaitNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecExternalSemaphoresWaitNodeSetParams",
    V12_4,
    c"cuGraphExecExternalSemaphoresWaitNodeSetParams",
    11020,
    11020,
);

pub static cuGraphExecGetFlags: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecGetFlags",
    V12_4,
    c"cuGraphExecGetFlags",
    12000,
    12000,
);

pub static cuGraphExecGetId: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecGetId",
    V13_1,
    c"cuGraphExecGetId",
    13010,
    13010,
);

pub static cuGraphExecHostNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecHostNodeSetParams",
    V12_4,
    c"cuGraphExecHostNodeSetParams",
    10020,
    10020,
);

pub static cuGraphExecKernelNodeSetParams_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecKernelNodeSetParams_v2",
    V12_4,
    c"cuGraphExecKernelNodeSetParams",
    12000,
    12000,
);

pub static cuGraphExecMemcpyNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecMemcpyNodeSetParams",
    V12_4,
    c"cuGraphExecMemcpyNodeSetParams",
    10020,
    10020,
);

pub static cuGraphExecMemsetNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecMemsetNodeSetParams",
    V12_4,
    c"cuGraphExecMemsetNodeSetParams",
    10020,
    10020,
);

pub static cuGraphExecNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecNodeSetParams",
    V12_4,
    c"cuGraphExecNodeSetParams",
    12020,
    12020,
);

pub static cuGraphExecUpdate_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExecUpdate_v2",
    V12_4,
    c"cuGraphExecUpdate",
    12000,
    12000,
);

pub static cuGraphExternalSemaphoresSignalNodeGetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExternalSemaphoresSignalNodeGetParams",
    V12_4,
    c"cuGraphExternalSemaphoresSignalNodeGetParams",
    11020,
    11020,
);

pub static cuGraphExternalSemaphoresSignalNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExternalSemaphoresSignalNodeSetParams",
    V12_4,
    c"cuGraphExternalSemaphoresSignalNodeSetParams",
    11020,
    11020,
);

pub static cuGraphExternalSemaphoresWaitNodeGetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExternalSemaphoresWaitNodeGetParams",
    V12_4,
    c"cuGraphExternalSemaphoresWaitNodeGetParams",
    11020,
    11020,
);

pub static cuGraphExternalSemaphoresWaitNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphExternalSemaphoresWaitNodeSetParams",
    V12_4,
    c"cuGraphExternalSemaphoresWaitNodeSetParams",
    11020,
    11020,
);

pub static cuGraphGetEdges: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGraphGetEdges",
        V12_4,
        c"cuGraphGetEdges",
        10000,
        10000,
    )
    .removed(V13_0);
pub static cuGraphGetEdges_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphGetEdges_v2",
    V12_4,
    c"cuGraphGetEdges",
    12030,
    12030,
);

pub static cuGraphGetId: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphGetId",
    V13_1,
    c"cuGraphGetId",
    13010,
    13010,
);

pub static cuGraphGetNodes: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphGetNodes",
    V12_4,
    c"cuGraphGetNodes",
    10000,
    10000,
);

pub static cuGraphGetRootNodes: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphGetRootNodes",
    V12_4,
    c"cuGraphGetRootNodes",
    10000,
    10000,
);

pub static cuGraphHostNodeGetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphHostNodeGetParams",
    V12_4,
    c"cuGraphHostNodeGetParams",
    10000,
    10000,
);

pub static cuGraphHostNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphHostNodeSetParams",
    V12_4,
    c"cuGraphHostNodeSetParams",
    10000,
    10000,
);

pub static cuGraphInstantiateWithFlags: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphInstantiateWithFlags",
    V12_4,
    c"cuGraphInstantiateWithFlags",
    11040,
    11040,
);

pub static cuGraphInstantiateWithParams: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGraphInstantiateWithParams",
        V12_4,
        c"cuGraphInstantiateWithParams",
        12000,
        12000,
    )
    .per_thread(c"cuGraphInstantiateWithParams_ptsz");
pub static cuGraphKernelNodeCopyAttributes: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphKernelNodeCopyAttributes",
    V12_4,
    c"cuGraphKernelNodeCopyAttributes",
    11000,
    11000,
);

pub static cuGraphKernelNodeGetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphKernelNodeGetAttribute",
    V12_4,
    c"cuGraphKernelNodeGetAttribute",
    11000,
    11000,
);

pub static cuGraphKernelNodeGetParams_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphKernelNodeGetParams_v2",
    V12_4,
    c"cuGraphKernelNodeGetParams",
    12000,
    12000,
);

pub static cuGraphKernelNodeSetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphKernelNodeSetAttribute",
    V12_4,
    c"cuGraphKernelNodeSetAttribute",
    11000,
    11000,
);

pub static cuGraphKernelNodeSetParams_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphKernelNodeSetParams_v2",
    V12_4,
    c"cuGraphKernelNodeSetParams",
    12000,
    12000,
);

pub static cuGraphLaunch: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGraphLaunch",
        V12_4,
        c"cuGraphLaunch",
        10000,
        10000,
    )
    .per_thread(c"cuGraphLaunch_ptsz");
pub static cuGraphMemAllocNodeGetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphMemAllocNodeGetParams",
    V12_4,
    c"cuGraphMemAllocNodeGetParams",
    11040,
    11040,
);

pub static cuGraphMemFreeNodeGetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphMemFreeNodeGetParams",
    V12_4,
    c"cuGraphMemFreeNodeGetParams",
    11040,
    11040,
);

pub static cuGraphMemcpyNodeGetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphMemcpyNodeGetParams",
    V12_4,
    c"cuGraphMemcpyNodeGetParams",
    10000,
    10000,
);

pub static cuGraphMemcpyNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphMemcpyNodeSetParams",
    V12_4,
    c"cuGraphMemcpyNodeSetParams",
    10000,
    10000,
);

pub static cuGraphMemsetNodeGetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphMemsetNodeGetParams",
    V12_4,
    c"cuGraphMemsetNodeGetParams",
    10000,
    10000,
);

pub static cuGraphMemsetNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphMemsetNodeSetParams",
    V12_4,
    c"cuGraphMemsetNodeSetParams",
    10000,
    10000,
);

pub static cuGraphNodeFindInClone: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeFindInClone",
    V12_4,
    c"cuGraphNodeFindInClone",
    10000,
    10000,
);

pub static cuGraphNodeGetContainingGraph: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeGetContainingGraph",
    V13_1,
    c"cuGraphNodeGetContainingGraph",
    13010,
    13010,
);

pub static cuGraphNodeGetDependencies: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGraphNodeGetDependencies",
        V12_4,
        c"cuGraphNodeGetDependencies",
        10000,
        10000,
    )
    .removed(V13_0);
pub static cuGraphNodeGetDependencies_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeGetDependencies_v2",
    V12_4,
    c"cuGraphNodeGetDependencies",
    12030,
    12030,
);

pub static cuGraphNodeGetDependentNodes: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGraphNodeGetDependentNodes",
        V12_4,
        c"cuGraphNodeGetDependentNodes",
        10000,
        10000,
    )
    .removed(V13_0);
pub static cuGraphNodeGetDependentNodes_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeGetDependentNodes_v2",
    V12_4,
    c"cuGraphNodeGetDependentNodes",
    12030,
    12030,
);

pub static cuGraphNodeGetEnabled: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeGetEnabled",
    V12_4,
    c"cuGraphNodeGetEnabled",
    11060,
    11060,
);

pub static cuGraphNodeGetLocalId: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeGetLocalId",
    V13_1,
    c"cuGraphNodeGetLocalId",
    13010,
    13010,
);

pub static cuGraphNodeGetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeGetParams",
    V13_2,
    c"cuGraphNodeGetParams",
    13020,
    13020,
);

pub static cuGraphNodeGetToolsId: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeGetToolsId",
    V13_1,
    c"cuGraphNodeGetToolsId",
    13010,
    13010,
);

pub static cuGraphNodeGetType: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeGetType",
    V12_4,
    c"cuGraphNodeGetType",
    10000,
    10000,
);

pub static cuGraphNodeSetEnabled: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeSetEnabled",
    V12_4,
    c"cuGraphNodeSetEnabled",
    11060,
    11060,
);

pub static cuGraphNodeSetParams: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeSetParams",
    V12_4,
    c"cuGraphNodeSetParams",
    12020,
    12020,
);

pub static cuGraphNodeSetParams_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphNodeSetParams_v2",
    V13_4,
    c"cuGraphNodeSetParams",
    13040,
    13040,
);

pub static cuGraphReleaseUserObject: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphReleaseUserObject",
    V12_4,
    c"cuGraphReleaseUserObject",
    11030,
    11030,
);

pub static cuGraphRemoveDependencies: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGraphRemoveDependencies",
        V12_4,
        c"cuGraphRemoveDependencies",
        10000,
        10000,
    )
    .removed(V13_0);
pub static cuGraphRemoveDependencies_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphRemoveDependencies_v2",
    V12_4,
    c"cuGraphRemoveDependencies",
    12030,
    12030,
);

pub static cuGraphRetainUserObject: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphRetainUserObject",
    V12_4,
    c"cuGraphRetainUserObject",
    11030,
    11030,
);

pub static cuGraphUpload: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGraphUpload",
        V12_4,
        c"cuGraphUpload",
        11010,
        11010,
    )
    .per_thread(c"cuGraphUpload_ptsz");
pub static cuGraphicsEGLRegisterImage: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphicsEGLRegisterImage",
    V12_4,
    c"cuGraphicsEGLRegisterImage",
    7000,
    7000,
);

pub static cuGraphicsGLRegisterBuffer: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphicsGLRegisterBuffer",
    V12_4,
    c"cuGraphicsGLRegisterBuffer",
    3000,
    3000,
);

pub static cuGraphicsGLRegisterImage: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphicsGLRegisterImage",
    V12_4,
    c"cuGraphicsGLRegisterImage",
    3000,
    3000,
);

pub static cuGraphicsMapResources: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGraphicsMapResources",
        V12_4,
        c"cuGraphicsMapResources",
        3000,
        7000,
    )
    .per_thread(c"cuGraphicsMapResources_ptsz");
pub static cuGraphicsResourceGetMappedEglFrame: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphicsResourceGetMappedEglFrame",
    V12_4,
    c"cuGraphicsResourceGetMappedEglFrame",
    7000,
    7000,
);

pub static cuGraphicsResourceGetMappedMipmappedArray: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphicsResourceGetMappedMipmappedArray",
    V12_4,
    c"cuGraphicsResourceGetMappedMipmappedArray",
    5000,
    5000,
);

pub static cuGraphicsResourceGetMappedPointer_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphicsResourceGetMappedPointer_v2",
    V12_4,
    c"cuGraphicsResourceGetMappedPointer",
    3020,
    3020,
);

pub static cuGraphicsResourceSetMapFlags_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphicsResourceSetMapFlags_v2",
    V12_4,
    c"cuGraphicsResourceSetMapFlags",
    6050,
    6050,
);

pub static cuGraphicsSubResourceGetMappedArray: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphicsSubResourceGetMappedArray",
    V12_4,
    c"cuGraphicsSubResourceGetMappedArray",
    3000,
    3000,
);

pub static cuGraphicsUnmapResources: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuGraphicsUnmapResources",
        V12_4,
        c"cuGraphicsUnmapResources",
        3000,
        7000,
    )
    .per_thread(c"cuGraphicsUnmapResources_ptsz");
pub static cuGraphicsUnregisterResource: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGraphicsUnregisterResource",
    V12_4,
    c"cuGraphicsUnregisterResource",
    3000,
    3000,
);

pub static cuGreenCtxCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGreenCtxCreate",
    V12_4,
    c"cuGreenCtxCreate",
    12040,
    12040,
);

pub static cuGreenCtxDestroy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGreenCtxDestroy",
    V12_4,
    c"cuGreenCtxDestroy",
    12040,
    12040,
);

pub static cuGreenCtxGetDevResource: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGreenCtxGetDevResource",
    V12_4,
    c"cuGreenCtxGetDevResource",
    12040,
    12040,
);

pub static cuGreenCtxGetId: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGreenCtxGetId",
    V13_0,
    c"cuGreenCtxGetId",
    12090,
    12090,
);

pub static cuGreenCtxRecordEvent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGreenCtxRecordEvent",
    V12_4,
    c"cuGreenCtxRecordEvent",
    12040,
    12040,
);

pub static cuGreenCtxStreamCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGreenCtxStreamCreate",
    V12_5,
    c"cuGreenCtxStreamCreate",
    12050,
    12050,
);

pub static cuGreenCtxWaitEvent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuGreenCtxWaitEvent",
    V12_4,
    c"cuGreenCtxWaitEvent",
    12040,
    12040,
);

pub static cuImportExternalMemory: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuImportExternalMemory",
    V12_4,
    c"cuImportExternalMemory",
    10000,
    10000,
);

pub static cuImportExternalSemaphore: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuImportExternalSemaphore",
    V12_4,
    c"cuImportExternalSemaphore",
    10000,
    10000,
);

pub static cuInit: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuInit",
    V12_4,
    c"cuInit",
    2000,
    2000,
);

pub static cuIpcCloseMemHandle: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuIpcCloseMemHandle",
    V12_4,
    c"cuIpcCloseMemHandle",
    4010,
    4010,
);

pub static cuIpcGetEventHandle: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuIpcGetEventHandle",
    V12_4,
    c"cuIpcGetEventHandle",
    4010,
    4010,
);

pub static cuIpcGetMemHandle: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuIpcGetMemHandle",
    V12_4,
    c"cuIpcGetMemHandle",
    4010,
    4010,
);

pub static cuIpcOpenEventHandle: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuIpcOpenEventHandle",
    V12_4,
    c"cuIpcOpenEventHandle",
    4010,
    4010,
);

pub static cuIpcOpenMemHandle_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuIpcOpenMemHandle_v2",
    V12_4,
    c"cuIpcOpenMemHandle",
    11000,
    11000,
);

pub static cuKernelGetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuKernelGetAttribute",
    V12_4,
    c"cuKernelGetAttribute",
    12000,
    12000,
);

pub static cuKernelGetFunction: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuKernelGetFunction",
    V12_4,
    c"cuKernelGetFunction",
    12000,
    12000,
);

pub static cuKernelGetLibrary: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuKernelGetLibrary",
    V12_5,
    c"cuKernelGetLibrary",
    12050,
    12050,
);

pub static cuKernelGetName: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuKernelGetName",
    V12_4,
    c"cuKernelGetName",
    12030,
    12030,
);

pub static cuKernelGetParamCount: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuKernelGetParamCount",
    V13_2,
    c"cuKernelGetParamCount",
    13020,
    13020,
);

pub static cuKernelGetParamInfo: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuKernelGetParamInfo",
    V12_4,
    c"cuKernelGetParamInfo",
    12040,
    12040,
);

pub static cuKernelSetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuKernelSetAttribute",
    V12_4,
    c"cuKernelSetAttribute",
    12000,
    12000,
);

pub static cuKernelSetCacheConfig: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuKernelSetCacheConfig",
    V12_4,
    c"cuKernelSetCacheConfig",
    12000,
    12000,
);

pub static cuLaunch: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLaunch",
    V12_4,
    c"cuLaunch",
    2000,
    2000,
);

pub static cuLaunchCooperativeKernel: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuLaunchCooperativeKernel",
        V12_4,
        c"cuLaunchCooperativeKernel",
        9000,
        9000,
    )
    .per_thread(c"cuLaunchCooperativeKernel_ptsz");
pub static cuLaunchCooperativeKernelMultiDevice: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLaunchCooperativeKernelMultiDevice",
    V12_4,
    c"cuLaunchCooperativeKernelMultiDevice",
    9000,
    9000,
);

pub static cuLaunchGrid: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLaunchGrid",
    V12_4,
    c"cuLaunchGrid",
    2000,
    2000,
);

pub static cuLaunchGridAsync: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLaunchGridAsync",
    V12_4,
    c"cuLaunchGridAsync",
    2000,
    2000,
);

pub static cuLaunchHostFunc: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuLaunchHostFunc",
        V12_4,
        c"cuLaunchHostFunc",
        10000,
        10000,
    )
    .per_thread(c"cuLaunchHostFunc_ptsz");
pub static cuLaunchHostFunc_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuLaunchHostFunc_v2",
        V13_2,
        c"cuLaunchHostFunc",
        13010,
        13010,
    )
    .per_thread(c"cuLaunchHostFunc_v2_ptsz");
pub static cuLaunchKernel: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuLaunchKernel",
        V12_4,
        c"cuLaunchKernel",
        4000,
        7000,
    )
    .per_thread(c"cuLaunchKernel_ptsz");
pub static cuLaunchKernelEx: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuLaunchKernelEx",
        V12_4,
        c"cuLaunchKernelEx",
        11060,
        11060,
    )
    .per_thread(c"cuLaunchKernelEx_ptsz");
pub static cuLibraryEnumerateKernels: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLibraryEnumerateKernels",
    V12_4,
    c"cuLibraryEnumerateKernels",
    12040,
    12040,
);

pub static cuLibraryGetGlobal: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLibraryGetGlobal",
    V12_4,
    c"cuLibraryGetGlobal",
    12000,
    12000,
);

pub static cuLibraryGetKernel: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLibraryGetKernel",
    V12_4,
    c"cuLibraryGetKernel",
    12000,
    12000,
);

pub static cuLibraryGetKernelCount: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLibraryGetKernelCount",
    V12_4,
    c"cuLibraryGetKernelCount",
    12040,
    12040,
);

pub static cuLibraryGetManaged: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLibraryGetManaged",
    V12_4,
    c"cuLibraryGetManaged",
    12000,
    12000,
);

pub static cuLibraryGetModule: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLibraryGetModule",
    V12_4,
    c"cuLibraryGetModule",
    12000,
    12000,
);

pub static cuLibraryGetUnifiedFunction: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLibraryGetUnifiedFunction",
    V12_4,
    c"cuLibraryGetUnifiedFunction",
    12000,
    12000,
);

pub static cuLibraryLoadData: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLibraryLoadData",
    V12_4,
    c"cuLibraryLoadData",
    12000,
    12000,
);

pub static cuLibraryLoadFromFile: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLibraryLoadFromFile",
    V12_4,
    c"cuLibraryLoadFromFile",
    12000,
    12000,
);

pub static cuLibraryUnload: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLibraryUnload",
    V12_4,
    c"cuLibraryUnload",
    12000,
    12000,
);

pub static cuLinkAddData_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLinkAddData_v2",
    V12_4,
    c"cuLinkAddData",
    6050,
    6050,
);

pub static cuLinkAddFile_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLinkAddFile_v2",
    V12_4,
    c"cuLinkAddFile",
    6050,
    6050,
);

pub static cuLinkComplete: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLinkComplete",
    V12_4,
    c"cuLinkComplete",
    5050,
    5050,
);

pub static cuLinkCreate_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLinkCreate_v2",
    V12_4,
    c"cuLinkCreate",
    6050,
    6050,
);

pub static cuLinkDestroy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLinkDestroy",
    V12_4,
    c"cuLinkDestroy",
    5050,
    5050,
);

pub static cuLogicalEndpointAddDevice: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointAddDevice",
    V13_3,
    c"cuLogicalEndpointAddDevice",
    13030,
    13030,
);

pub static cuLogicalEndpointBindAddr: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointBindAddr",
    V13_3,
    c"cuLogicalEndpointBindAddr",
    13030,
    13030,
);

pub static cuLogicalEndpointBindMem: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointBindMem",
    V13_3,
    c"cuLogicalEndpointBindMem",
    13030,
    13030,
);

pub static cuLogicalEndpointCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointCreate",
    V13_3,
    c"cuLogicalEndpointCreate",
    13030,
    13030,
);

pub static cuLogicalEndpointDestroy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointDestroy",
    V13_3,
    c"cuLogicalEndpointDestroy",
    13030,
    13030,
);

pub static cuLogicalEndpointExport: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointExport",
    V13_3,
    c"cuLogicalEndpointExport",
    13030,
    13030,
);

pub static cuLogicalEndpointGetLimits: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointGetLimits",
    V13_3,
    c"cuLogicalEndpointGetLimits",
    13030,
    13030,
);

pub static cuLogicalEndpointIdRelease: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointIdRelease",
    V13_3,
    c"cuLogicalEndpointIdRelease",
    13030,
    13030,
);

pub static cuLogicalEndpointIdReserve: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointIdReserve",
    V13_3,
    c"cuLogicalEndpointIdReserve",
    13030,
    13030,
);

pub static cuLogicalEndpointImport: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointImport",
    V13_3,
    c"cuLogicalEndpointImport",
    13030,
    13030,
);

pub static cuLogicalEndpointQuery: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointQuery",
    V13_3,
    c"cuLogicalEndpointQuery",
    13030,
    13030,
);

pub static cuLogicalEndpointUnbind: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogicalEndpointUnbind",
    V13_3,
    c"cuLogicalEndpointUnbind",
    13030,
    13030,
);

pub static cuLogsCurrent: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogsCurrent",
    V12_9,
    c"cuLogsCurrent",
    12090,
    12090,
);

pub static cuLogsDumpToFile: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogsDumpToFile",
    V12_9,
    c"cuLogsDumpToFile",
    12090,
    12090,
);

pub static cuLogsDumpToMemory: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogsDumpToMemory",
    V12_9,
    c"cuLogsDumpToMemory",
    12090,
    12090,
);

pub static cuLogsRegisterCallback: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogsRegisterCallback",
    V12_9,
    c"cuLogsRegisterCallback",
    12090,
    12090,
);

pub static cuLogsUnregisterCallback: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuLogsUnregisterCallback",
    V12_9,
    c"cuLogsUnregisterCallback",
    12090,
    12090,
);

pub static cuMemAddressFree: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemAddressFree",
    V12_4,
    c"cuMemAddressFree",
    10020,
    10020,
);

pub static cuMemAddressReserve: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemAddressReserve",
    V12_4,
    c"cuMemAddressReserve",
    10020,
    10020,
);

pub static cuMemAdvise: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemAdvise",
        V12_4,
        c"cuMemAdvise",
        8000,
        8000,
    )
    .removed(V13_0);
pub static cuMemAdvise_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemAdvise_v2",
    V12_4,
    c"cuMemAdvise",
    12020,
    12020,
);

pub static cuMemAllocAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemAllocAsync",
        V12_4,
        c"cuMemAllocAsync",
        11020,
        11020,
    )
    .per_thread(c"cuMemAllocAsync_ptsz");
pub static cuMemAllocFromPoolAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemAllocFromPoolAsync",
        V12_4,
        c"cuMemAllocFromPoolAsync",
        11020,
        11020,
    )
    .per_thread(c"cuMemAllocFromPoolAsync_ptsz");
pub static cuMemAllocHost_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemAllocHost_v2",
    V12_4,
    c"cuMemAllocHost",
    3020,
    3020,
);

pub static cuMemAllocManaged: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemAllocManaged",
    V12_4,
    c"cuMemAllocManaged",
    6000,
    6000,
);

pub static cuMemAllocPitch_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemAllocPitch_v2",
    V12_4,
    c"cuMemAllocPitch",
    3020,
    3020,
);

pub static cuMemAlloc_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemAlloc_v2",
    V12_4,
    c"cuMemAlloc",
    3020,
    3020,
);

pub static cuMemBatchDecompressAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemBatchDecompressAsync",
        V12_8,
        c"cuMemBatchDecompressAsync",
        12060,
        12060,
    )
    .per_thread(c"cuMemBatchDecompressAsync_ptsz");
pub static cuMemCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemCreate",
    V12_4,
    c"cuMemCreate",
    10020,
    10020,
);

pub static cuMemDiscardAndPrefetchBatchAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemDiscardAndPrefetchBatchAsync",
        V13_0,
        c"cuMemDiscardAndPrefetchBatchAsync",
        13000,
        13000,
    )
    .per_thread(c"cuMemDiscardAndPrefetchBatchAsync_ptsz");
pub static cuMemDiscardBatchAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemDiscardBatchAsync",
        V13_0,
        c"cuMemDiscardBatchAsync",
        13000,
        13000,
    )
    .per_thread(c"cuMemDiscardBatchAsync_ptsz");
pub static cuMemExportToShareableHandle: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemExportToShareableHandle",
    V12_4,
    c"cuMemExportToShareableHandle",
    10020,
    10020,
);

pub static cuMemFreeAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemFreeAsync",
        V12_4,
        c"cuMemFreeAsync",
        11020,
        11020,
    )
    .per_thread(c"cuMemFreeAsync_ptsz");
pub static cuMemFreeHost: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemFreeHost",
    V12_4,
    c"cuMemFreeHost",
    2000,
    2000,
);

pub static cuMemFree_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemFree_v2",
    V12_4,
    c"cuMemFree",
    3020,
    3020,
);

pub static cuMemGetAccess: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemGetAccess",
    V12_4,
    c"cuMemGetAccess",
    10020,
    10020,
);

pub static cuMemGetAddressRange_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemGetAddressRange_v2",
    V12_4,
    c"cuMemGetAddressRange",
    3020,
    3020,
);

pub static cuMemGetAllocationGranularity: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemGetAllocationGranularity",
    V12_4,
    c"cuMemGetAllocationGranularity",
    10020,
    10020,
);

pub static cuMemGetAllocationPropertiesFromHandle: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemGetAllocationPropertiesFromHandle",
    V12_4,
    c"cuMemGetAllocationPropertiesFromHandle",
    10020,
    10020,
);

pub static cuMemGetDefaultMemPool: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemGetDefaultMemPool",
    V13_0,
    c"cuMemGetDefaultMemPool",
    13000,
    13000,
);

pub static cuMemGetHandleForAddressRange: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemGetHandleForAddressRange",
    V12_4,
    c"cuMemGetHandleForAddressRange",
    11070,
    11070,
);

pub static cuMemGetInfo_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemGetInfo_v2",
    V12_4,
    c"cuMemGetInfo",
    3020,
    3020,
);

pub static cuMemGetLocationInfo: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemGetLocationInfo",
    V13_4,
    c"cuMemGetLocationInfo",
    13040,
    13040,
);

pub static cuMemGetMemPool: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemGetMemPool",
    V13_0,
    c"cuMemGetMemPool",
    13000,
    13000,
);

pub static cuMemHostAlloc: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemHostAlloc",
    V12_4,
    c"cuMemHostAlloc",
    2020,
    2020,
);

pub static cuMemHostGetDevicePointer_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemHostGetDevicePointer_v2",
    V12_4,
    c"cuMemHostGetDevicePointer",
    3020,
    3020,
);

pub static cuMemHostGetFlags: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemHostGetFlags",
    V12_4,
    c"cuMemHostGetFlags",
    2030,
    2030,
);

pub static cuMemHostRegister_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemHostRegister_v2",
    V12_4,
    c"cuMemHostRegister",
    6050,
    6050,
);

pub static cuMemHostUnregister: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemHostUnregister",
    V12_4,
    c"cuMemHostUnregister",
    4000,
    4000,
);

pub static cuMemImportFromShareableHandle: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemImportFromShareableHandle",
    V12_4,
    c"cuMemImportFromShareableHandle",
    10020,
    10020,
);

pub static cuMemMap: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemMap",
    V12_4,
    c"cuMemMap",
    10020,
    10020,
);

pub static cuMemMapArrayAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemMapArrayAsync",
        V12_4,
        c"cuMemMapArrayAsync",
        11010,
        11010,
    )
    .per_thread(c"cuMemMapArrayAsync_ptsz");
pub static cuMemPoolCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemPoolCreate",
    V12_4,
    c"cuMemPoolCreate",
    11020,
    11020,
);

pub static cuMemPoolDestroy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemPoolDestroy",
    V12_4,
    c"cuMemPoolDestroy",
    11020,
    11020,
);

pub static cuMemPoolExportPointer: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemPoolExportPointer",
    V12_4,
    c"cuMemPoolExportPointer",
    11020,
    11020,
);

pub static cuMemPoolExportToShareableHandle: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemPoolExportToShareableHandle",
    V12_4,
    c"cuMemPoolExportToShareableHandle",
    11020,
    11020,
);

pub static cuMemPoolGetAccess: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemPoolGetAccess",
    V12_4,
    c"cuMemPoolGetAccess",
    11020,
    11020,
);

pub static cuMemPoolGetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemPoolGetAttribute",
    V12_4,
    c"cuMemPoolGetAttribute",
    11020,
    11020,
);

pub static cuMemPoolImportFromShareableHandle: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemPoolImportFromShareableHandle",
    V12_4,
    c"cuMemPoolImportFromShareableHandle",
    11020,
    11020,
);

pub static cuMemPoolImportPointer: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemPoolImportPointer",
    V12_4,
    c"cuMemPoolImportPointer",
    11020,
    11020,
);

pub static cuMemPoolSetAccess: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemPoolSetAccess",
    V12_4,
    c"cuMemPoolSetAccess",
    11020,
    11020,
);

pub static cuMemPoolSetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemPoolSetAttribute",
    V12_4,
    c"cuMemPoolSetAttribute",
    11020,
    11020,
);

pub static cuMemPoolTrimTo: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemPoolTrimTo",
    V12_4,
    c"cuMemPoolTrimTo",
    11020,
    11020,
);

pub static cuMemPrefetchAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemPrefetchAsync",
        V12_4,
        c"cuMemPrefetchAsync",
        8000,
        8000,
    )
    .removed(V13_0)
    .per_thread(c"cuMemPrefetchAsync_ptsz");
pub static cuMemPrefetchAsync_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemPrefetchAsync_v2",
        V12_4,
        c"cuMemPrefetchAsync",
        12020,
        12020,
    )
    .per_thread(c"cuMemPrefetchAsync_v2_ptsz");
pub static cuMemPrefetchBatchAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemPrefetchBatchAsync",
        V13_0,
        c"cuMemPrefetchBatchAsync",
        13000,
        13000,
    )
    .per_thread(c"cuMemPrefetchBatchAsync_ptsz");
pub static cuMemRangeGetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemRangeGetAttribute",
    V12_4,
    c"cuMemRangeGetAttribute",
    8000,
    8000,
);

pub static cuMemRangeGetAttributes: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemRangeGetAttributes",
    V12_4,
    c"cuMemRangeGetAttributes",
    8000,
    8000,
);

pub static cuMemRelease: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemRelease",
    V12_4,
    c"cuMemRelease",
    10020,
    10020,
);

pub static cuMemRetainAllocationHandle: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemRetainAllocationHandle",
    V12_4,
    c"cuMemRetainAllocationHandle",
    11000,
    11000,
);

pub static cuMemSetAccess: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemSetAccess",
    V12_4,
    c"cuMemSetAccess",
    10020,
    10020,
);

pub static cuMemSetMemPool: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemSetMemPool",
    V13_0,
    c"cuMemSetMemPool",
    13000,
    13000,
);

pub static cuMemUnmap: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMemUnmap",
    V12_4,
    c"cuMemUnmap",
    10020,
    10020,
);

pub static cuMemcpy: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpy",
        V12_4,
        c"cuMemcpy",
        4000,
        7000,
    )
    .per_thread(c"cuMemcpy_ptds");
pub static cuMemcpy2DAsync_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpy2DAsync_v2",
        V12_4,
        c"cuMemcpy2DAsync",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpy2DAsync_v2_ptsz");
pub static cuMemcpy2DUnaligned_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpy2DUnaligned_v2",
        V12_4,
        c"cuMemcpy2DUnaligned",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpy2DUnaligned_v2_ptds");
pub static cuMemcpy2D_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpy2D_v2",
        V12_4,
        c"cuMemcpy2D",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpy2D_v2_ptds");
pub static cuMemcpy3DAsync_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpy3DAsync_v2",
        V12_4,
        c"cuMemcpy3DAsync",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpy3DAsync_v2_ptsz");
pub static cuMemcpy3DBatchAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpy3DBatchAsync",
        V12_8,
        c"cuMemcpy3DBatchAsync",
        12080,
        12080,
    )
    .removed(V13_0)
    .per_thread(c"cuMemcpy3DBatchAsync_ptsz");
pub static cuMemcpy3DBatchAsync_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpy3DBatchAsync_v2",
        V13_0,
        c"cuMemcpy3DBatchAsync",
        13000,
        13000,
    )
    .per_thread(c"cuMemcpy3DBatchAsync_v2_ptsz");
pub static cuMemcpy3DPeer: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpy3DPeer",
        V12_4,
        c"cuMemcpy3DPeer",
        4000,
        7000,
    )
    .per_thread(c"cuMemcpy3DPeer_ptds");
pub static cuMemcpy3DPeerAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpy3DPeerAsync",
        V12_4,
        c"cuMemcpy3DPeerAsync",
        4000,
        7000,
    )
    .per_thread(c"cuMemcpy3DPeerAsync_ptsz");
pub static cuMemcpy3DWithAttributesAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpy3DWithAttributesAsync",
        V13_2,
        c"cuMemcpy3DWithAttributesAsync",
        13020,
        13020,
    )
    .per_thread(c"cuMemcpy3DWithAttributesAsync_ptsz");
pub static cuMemcpy3D_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpy3D_v2",
        V12_4,
        c"cuMemcpy3D",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpy3D_v2_ptds");
pub static cuMemcpyAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyAsync",
        V12_4,
        c"cuMemcpyAsync",
        4000,
        7000,
    )
    .per_thread(c"cuMemcpyAsync_ptsz");
pub static cuMemcpyAtoA_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyAtoA_v2",
        V12_4,
        c"cuMemcpyAtoA",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyAtoA_v2_ptds");
pub static cuMemcpyAtoD_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyAtoD_v2",
        V12_4,
        c"cuMemcpyAtoD",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyAtoD_v2_ptds");
pub static cuMemcpyAtoHAsync_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyAtoHAsync_v2",
        V12_4,
        c"cuMemcpyAtoHAsync",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyAtoHAsync_v2_ptsz");
pub static cuMemcpyAtoH_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyAtoH_v2",
        V12_4,
        c"cuMemcpyAtoH",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyAtoH_v2_ptds");
pub static cuMemcpyBatchAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyBatchAsync",
        V12_8,
        c"cuMemcpyBatchAsync",
        12080,
        12080,
    )
    .removed(V13_0)
    .per_thread(c"cuMemcpyBatchAsync_ptsz");
pub static cuMemcpyBatchAsync_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyBatchAsync_v2",
        V13_0,
        c"cuMemcpyBatchAsync",
        13000,
        13000,
    )
    .per_thread(c"cuMemcpyBatchAsync_v2_ptsz");
pub static cuMemcpyDtoA_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyDtoA_v2",
        V12_4,
        c"cuMemcpyDtoA",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyDtoA_v2_ptds");
pub static cuMemcpyDtoDAsync_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyDtoDAsync_v2",
        V12_4,
        c"cuMemcpyDtoDAsync",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyDtoDAsync_v2_ptsz");
pub static cuMemcpyDtoD_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyDtoD_v2",
        V12_4,
        c"cuMemcpyDtoD",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyDtoD_v2_ptds");
pub static cuMemcpyDtoHAsync_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyDtoHAsync_v2",
        V12_4,
        c"cuMemcpyDtoHAsync",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyDtoHAsync_v2_ptsz");
pub static cuMemcpyDtoH_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyDtoH_v2",
        V12_4,
        c"cuMemcpyDtoH",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyDtoH_v2_ptds");
pub static cuMemcpyHtoAAsync_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyHtoAAsync_v2",
        V12_4,
        c"cuMemcpyHtoAAsync",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyHtoAAsync_v2_ptsz");
pub static cuMemcpyHtoA_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyHtoA_v2",
        V12_4,
        c"cuMemcpyHtoA",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyHtoA_v2_ptds");
pub static cuMemcpyHtoDAsync_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyHtoDAsync_v2",
        V12_4,
        c"cuMemcpyHtoDAsync",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyHtoDAsync_v2_ptsz");
pub static cuMemcpyHtoD_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyHtoD_v2",
        V12_4,
        c"cuMemcpyHtoD",
        3020,
        7000,
    )
    .per_thread(c"cuMemcpyHtoD_v2_ptds");
pub static cuMemcpyPeer: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyPeer",
        V12_4,
        c"cuMemcpyPeer",
        4000,
        7000,
    )
    .per_thread(c"cuMemcpyPeer_ptds");
pub static cuMemcpyPeerAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyPeerAsync",
        V12_4,
        c"cuMemcpyPeerAsync",
        4000,
        7000,
    )
    .per_thread(c"cuMemcpyPeerAsync_ptsz");
pub static cuMemcpyWithAttributesAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemcpyWithAttributesAsync",
        V13_2,
        c"cuMemcpyWithAttributesAsync",
        13020,
        13020,
    )
    .per_thread(c"cuMemcpyWithAttributesAsync_ptsz");
pub static cuMemsetD16Async: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD16Async",
        V12_4,
        c"cuMemsetD16Async",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD16Async_ptsz");
pub static cuMemsetD16_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD16_v2",
        V12_4,
        c"cuMemsetD16",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD16_v2_ptds");
pub static cuMemsetD2D16Async: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD2D16Async",
        V12_4,
        c"cuMemsetD2D16Async",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD2D16Async_ptsz");
pub static cuMemsetD2D16_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD2D16_v2",
        V12_4,
        c"cuMemsetD2D16",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD2D16_v2_ptds");
pub static cuMemsetD2D32Async: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD2D32Async",
        V12_4,
        c"cuMemsetD2D32Async",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD2D32Async_ptsz");
pub static cuMemsetD2D32_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD2D32_v2",
        V12_4,
        c"cuMemsetD2D32",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD2D32_v2_ptds");
pub static cuMemsetD2D8Async: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD2D8Async",
        V12_4,
        c"cuMemsetD2D8Async",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD2D8Async_ptsz");
pub static cuMemsetD2D8_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD2D8_v2",
        V12_4,
        c"cuMemsetD2D8",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD2D8_v2_ptds");
pub static cuMemsetD32Async: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD32Async",
        V12_4,
        c"cuMemsetD32Async",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD32Async_ptsz");
pub static cuMemsetD32_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD32_v2",
        V12_4,
        c"cuMemsetD32",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD32_v2_ptds");
pub static cuMemsetD8Async: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD8Async",
        V12_4,
        c"cuMemsetD8Async",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD8Async_ptsz");
pub static cuMemsetD8_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuMemsetD8_v2",
        V12_4,
        c"cuMemsetD8",
        3020,
        7000,
    )
    .per_thread(c"cuMemsetD8_v2_ptds");
pub static cuMipmappedArrayCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMipmappedArrayCreate",
    V12_4,
    c"cuMipmappedArrayCreate",
    5000,
    5000,
);

pub static cuMipmappedArrayDestroy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMipmappedArrayDestroy",
    V12_4,
    c"cuMipmappedArrayDestroy",
    5000,
    5000,
);

pub static cuMipmappedArrayGetLevel: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMipmappedArrayGetLevel",
    V12_4,
    c"cuMipmappedArrayGetLevel",
    5000,
    5000,
);

pub static cuMipmappedArrayGetMemoryRequirements: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMipmappedArrayGetMemoryRequirements",
    V12_4,
    c"cuMipmappedArrayGetMemoryRequirements",
    11060,
    11060,
);

pub static cuMipmappedArrayGetSparseProperties: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMipmappedArrayGetSparseProperties",
    V12_4,
    c"cuMipmappedArrayGetSparseProperties",
    11010,
    11010,
);

pub static cuModuleEnumerateFunctions: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleEnumerateFunctions",
    V12_4,
    c"cuModuleEnumerateFunctions",
    12040,
    12040,
);

pub static cuModuleGetFunction: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleGetFunction",
    V12_4,
    c"cuModuleGetFunction",
    2000,
    2000,
);

pub static cuModuleGetFunctionCount: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleGetFunctionCount",
    V12_4,
    c"cuModuleGetFunctionCount",
    12040,
    12040,
);

pub static cuModuleGetGlobal_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleGetGlobal_v2",
    V12_4,
    c"cuModuleGetGlobal",
    3020,
    3020,
);

pub static cuModuleGetLoadingMode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleGetLoadingMode",
    V12_4,
    c"cuModuleGetLoadingMode",
    11070,
    11070,
);

pub static cuModuleGetSurfRef: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleGetSurfRef",
    V12_4,
    c"cuModuleGetSurfRef",
    3000,
    3000,
);

pub static cuModuleGetTexRef: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleGetTexRef",
    V12_4,
    c"cuModuleGetTexRef",
    2000,
    2000,
);

pub static cuModuleLoad: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleLoad",
    V12_4,
    c"cuModuleLoad",
    2000,
    2000,
);

pub static cuModuleLoadData: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleLoadData",
    V12_4,
    c"cuModuleLoadData",
    2000,
    2000,
);

pub static cuModuleLoadDataEx: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleLoadDataEx",
    V12_4,
    c"cuModuleLoadDataEx",
    2010,
    2010,
);

pub static cuModuleLoadFatBinary: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleLoadFatBinary",
    V12_4,
    c"cuModuleLoadFatBinary",
    2000,
    2000,
);

pub static cuModuleUnload: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuModuleUnload",
    V12_4,
    c"cuModuleUnload",
    2000,
    2000,
);

pub static cuMulticastAddDevice: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMulticastAddDevice",
    V12_4,
    c"cuMulticastAddDevice",
    12010,
    12010,
);

pub static cuMulticastBindAddr: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMulticastBindAddr",
    V12_4,
    c"cuMulticastBindAddr",
    12010,
    12010,
);

pub static cuMulticastBindAddr_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMulticastBindAddr_v2",
    V13_1,
    c"cuMulticastBindAddr",
    13010,
    13010,
);

pub static cuMulticastBindMem: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMulticastBindMem",
    V12_4,
    c"cuMulticastBindMem",
    12010,
    12010,
);

pub static cuMulticastBindMem_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMulticastBindMem_v2",
    V13_1,
    c"cuMulticastBindMem",
    13010,
    13010,
);

pub static cuMulticastCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMulticastCreate",
    V12_4,
    c"cuMulticastCreate",
    12010,
    12010,
);

pub static cuMulticastGetGranularity: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMulticastGetGranularity",
    V12_4,
    c"cuMulticastGetGranularity",
    12010,
    12010,
);

pub static cuMulticastUnbind: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuMulticastUnbind",
    V12_4,
    c"cuMulticastUnbind",
    12010,
    12010,
);

pub static cuOccupancyAvailableDynamicSMemPerBlock: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuOccupancyAvailableDynamicSMemPerBlock",
    V12_4,
    c"cuOccupancyAvailableDynamicSMemPerBlock",
    10020,
    10020,
);

pub static cuOccupancyMaxActiveBlocksPerMultiprocessor: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuOccupancyMaxActiveBlocksPerMultiprocessor",
    V12_4,
    c"cuOccupancyMaxActiveBlocksPerMultiprocessor",
    6050,
    6050,
);

pub static cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags",
    V12_4,
    c"cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags",
    7000,
    7000,
);

pub static cuOccupancyMaxActiveClusters: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuOccupancyMaxActiveClusters",
    V12_4,
    c"cuOccupancyMaxActiveClusters",
    11070,
    11070,
);

pub static cuOccupancyMaxPotentialBlockSize: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuOccupancyMaxPotentialBlockSize",
    V12_4,
    c"cuOccupancyMaxPotentialBlockSize",
    6050,
    6050,
);

pub static cuOccupancyMaxPotentialBlockSizeWithFlags: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuOccupancyMaxPotentialBlockSizeWithFlags",
    V12_4,
    c"cuOccupancyMaxPotentialBlockSizeWithFlags",
    7000,
    7000,
);

pub static cuOccupancyMaxPotentialClusterSize: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuOccupancyMaxPotentialClusterSize",
    V12_4,
    c"cuOccupancyMaxPotentialClusterSize",
    11070,
    11070,
);

pub static cuParamSetSize: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuParamSetSize",
    V12_4,
    c"cuParamSetSize",
    2000,
    2000,
);

pub static cuParamSetTexRef: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuParamSetTexRef",
    V12_4,
    c"cuParamSetTexRef",
    2000,
    2000,
);

pub static cuParamSetf: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuParamSetf",
    V12_4,
    c"cuParamSetf",
    2000,
    2000,
);

pub static cuParamSeti: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuParamSeti",
    V12_4,
    c"cuParamSeti",
    2000,
    2000,
);

pub static cuParamSetv: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuParamSetv",
    V12_4,
    c"cuParamSetv",
    2000,
    2000,
);

pub static cuPointerGetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuPointerGetAttribute",
    V12_4,
    c"cuPointerGetAttribute",
    4000,
    4000,
);

pub static cuPointerGetAttributes: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuPointerGetAttributes",
    V12_4,
    c"cuPointerGetAttributes",
    7000,
    7000,
);

pub static cuPointerSetAttribute: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuPointerSetAttribute",
    V12_4,
    c"cuPointerSetAttribute",
    6000,
    6000,
);

pub static cuProfilerInitialize: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuProfilerInitialize",
    V12_4,
    c"cuProfilerInitialize",
    4000,
    4000,
);

pub static cuProfilerStart: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuProfilerStart",
    V12_4,
    c"cuProfilerStart",
    4000,
    4000,
);

pub static cuProfilerStop: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuProfilerStop",
    V12_4,
    c"cuProfilerStop",
    4000,
    4000,
);

pub static cuSignalExternalSemaphoresAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuSignalExternalSemaphoresAsync",
        V12_4,
        c"cuSignalExternalSemaphoresAsync",
        10000,
        10000,
    )
    .per_thread(c"cuSignalExternalSemaphoresAsync_ptsz");
pub static cuStreamAddCallback: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamAddCallback",
        V12_4,
        c"cuStreamAddCallback",
        5000,
        7000,
    )
    .per_thread(c"cuStreamAddCallback_ptsz");
pub static cuStreamAttachMemAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamAttachMemAsync",
        V12_4,
        c"cuStreamAttachMemAsync",
        6000,
        7000,
    )
    .per_thread(c"cuStreamAttachMemAsync_ptsz");
pub static cuStreamBatchMemOp_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamBatchMemOp_v2",
        V12_4,
        c"cuStreamBatchMemOp",
        11070,
        11070,
    )
    .per_thread(c"cuStreamBatchMemOp_v2_ptsz");
pub static cuStreamBeginCaptureToCig: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamBeginCaptureToCig",
        V13_2,
        c"cuStreamBeginCaptureToCig",
        13010,
        13010,
    )
    .per_thread(c"cuStreamBeginCaptureToCig_ptsz");
pub static cuStreamBeginCaptureToGraph: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamBeginCaptureToGraph",
        V12_4,
        c"cuStreamBeginCaptureToGraph",
        12030,
        12030,
    )
    .per_thread(c"cuStreamBeginCaptureToGraph_ptsz");
pub static cuStreamBeginCapture_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamBeginCapture_v2",
        V12_4,
        c"cuStreamBeginCapture",
        10010,
        10010,
    )
    .per_thread(c"cuStreamBeginCapture_v2_ptsz");
pub static cuStreamBeginRecaptureToGraph: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamBeginRecaptureToGraph",
        V13_3,
        c"cuStreamBeginRecaptureToGraph",
        13030,
        13030,
    )
    .per_thread(c"cuStreamBeginRecaptureToGraph_ptsz");
pub static cuStreamCopyAttributes: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamCopyAttributes",
        V12_4,
        c"cuStreamCopyAttributes",
        11000,
        11000,
    )
    .per_thread(c"cuStreamCopyAttributes_ptsz");
pub static cuStreamCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuStreamCreate",
    V12_4,
    c"cuStreamCreate",
    2000,
    2000,
);

pub static cuStreamCreateWithPriority: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuStreamCreateWithPriority",
    V12_4,
    c"cuStreamCreateWithPriority",
    5050,
    5050,
);

pub static cuStreamDestroy_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuStreamDestroy_v2",
    V12_4,
    c"cuStreamDestroy",
    4000,
    4000,
);

pub static cuStreamEndCapture: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamEndCapture",
        V12_4,
        c"cuStreamEndCapture",
        10000,
        10000,
    )
    .per_thread(c"cuStreamEndCapture_ptsz");
pub static cuStreamEndCaptureToCig: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamEndCaptureToCig",
        V13_2,
        c"cuStreamEndCaptureToCig",
        13010,
        13010,
    )
    .per_thread(c"cuStreamEndCaptureToCig_ptsz");
pub static cuStreamGetAttribute: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamGetAttribute",
        V12_4,
        c"cuStreamGetAttribute",
        11000,
        11000,
    )
    .per_thread(c"cuStreamGetAttribute_ptsz");
pub static cuStreamGetCaptureInfo_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamGetCaptureInfo_v2",
        V12_4,
        c"cuStreamGetCaptureInfo",
        11030,
        11030,
    )
    .removed(V13_0)
    .per_thread(c"cuStreamGetCaptureInfo_v2_ptsz");
pub static cuStreamGetCaptureInfo_v3: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamGetCaptureInfo_v3",
        V12_4,
        c"cuStreamGetCaptureInfo",
        12030,
        12030,
    )
    .per_thread(c"cuStreamGetCaptureInfo_v3_ptsz");
pub static cuStreamGetCtx: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamGetCtx",
        V12_4,
        c"cuStreamGetCtx",
        9020,
        9020,
    )
    .per_thread(c"cuStreamGetCtx_ptsz");
pub static cuStreamGetCtx_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamGetCtx_v2",
        V12_5,
        c"cuStreamGetCtx",
        12050,
        12050,
    )
    .per_thread(c"cuStreamGetCtx_v2_ptsz");
pub static cuStreamGetDevResource: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamGetDevResource",
        V13_1,
        c"cuStreamGetDevResource",
        13010,
        13010,
    )
    .per_thread(c"cuStreamGetDevResource_ptsz");
pub static cuStreamGetDevice: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamGetDevice",
        V12_8,
        c"cuStreamGetDevice",
        12080,
        12080,
    )
    .per_thread(c"cuStreamGetDevice_ptsz");
pub static cuStreamGetFlags: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamGetFlags",
        V12_4,
        c"cuStreamGetFlags",
        5050,
        7000,
    )
    .per_thread(c"cuStreamGetFlags_ptsz");
pub static cuStreamGetGreenCtx: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuStreamGetGreenCtx",
    V12_4,
    c"cuStreamGetGreenCtx",
    12040,
    12040,
);

pub static cuStreamGetId: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamGetId",
        V12_4,
        c"cuStreamGetId",
        12000,
        12000,
    )
    .per_thread(c"cuStreamGetId_ptsz");
pub static cuStreamGetPriority: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamGetPriority",
        V12_4,
        c"cuStreamGetPriority",
        5050,
        7000,
    )
    .per_thread(c"cuStreamGetPriority_ptsz");
pub static cuStreamIsCapturing: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamIsCapturing",
        V12_4,
        c"cuStreamIsCapturing",
        10000,
        10000,
    )
    .per_thread(c"cuStreamIsCapturing_ptsz");
pub static cuStreamQuery: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamQuery",
        V12_4,
        c"cuStreamQuery",
        2000,
        7000,
    )
    .per_thread(c"cuStreamQuery_ptsz");
pub static cuStreamSetAttribute: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamSetAttribute",
        V12_4,
        c"cuStreamSetAttribute",
        11000,
        11000,
    )
    .per_thread(c"cuStreamSetAttribute_ptsz");
pub static cuStreamSynchronize: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamSynchronize",
        V12_4,
        c"cuStreamSynchronize",
        2000,
        7000,
    )
    .per_thread(c"cuStreamSynchronize_ptsz");
pub static cuStreamUpdateCaptureDependencies: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamUpdateCaptureDependencies",
        V12_4,
        c"cuStreamUpdateCaptureDependencies",
        11030,
        11030,
    )
    .removed(V13_0)
    .per_thread(c"cuStreamUpdateCaptureDependencies_ptsz");
pub static cuStreamUpdateCaptureDependencies_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamUpdateCaptureDependencies_v2",
        V12_4,
        c"cuStreamUpdateCaptureDependencies",
        12030,
        12030,
    )
    .per_thread(c"cuStreamUpdateCaptureDependencies_v2_ptsz");
pub static cuStreamWaitEvent: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamWaitEvent",
        V12_4,
        c"cuStreamWaitEvent",
        3020,
        7000,
    )
    .per_thread(c"cuStreamWaitEvent_ptsz");
pub static cuStreamWaitValue32_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamWaitValue32_v2",
        V12_4,
        c"cuStreamWaitValue32",
        11070,
        11070,
    )
    .per_thread(c"cuStreamWaitValue32_v2_ptsz");
pub static cuStreamWaitValue64_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamWaitValue64_v2",
        V12_4,
        c"cuStreamWaitValue64",
        11070,
        11070,
    )
    .per_thread(c"cuStreamWaitValue64_v2_ptsz");
pub static cuStreamWriteValue32_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamWriteValue32_v2",
        V12_4,
        c"cuStreamWriteValue32",
        11070,
        11070,
    )
    .per_thread(c"cuStreamWriteValue32_v2_ptsz");
pub static cuStreamWriteValue64_v2: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuStreamWriteValue64_v2",
        V12_4,
        c"cuStreamWriteValue64",
        11070,
        11070,
    )
    .per_thread(c"cuStreamWriteValue64_v2_ptsz");
pub static cuSurfObjectCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuSurfObjectCreate",
    V12_4,
    c"cuSurfObjectCreate",
    5000,
    5000,
);

pub static cuSurfObjectDestroy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuSurfObjectDestroy",
    V12_4,
    c"cuSurfObjectDestroy",
    5000,
    5000,
);

pub static cuSurfObjectGetResourceDesc: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuSurfObjectGetResourceDesc",
    V12_4,
    c"cuSurfObjectGetResourceDesc",
    5000,
    5000,
);

pub static cuSurfRefGetArray: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuSurfRefGetArray",
    V12_4,
    c"cuSurfRefGetArray",
    3000,
    3000,
);

pub static cuSurfRefSetArray: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuSurfRefSetArray",
    V12_4,
    c"cuSurfRefSetArray",
    3000,
    3000,
);

pub static cuTensorMapEncodeIm2col: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTensorMapEncodeIm2col",
    V12_4,
    c"cuTensorMapEncodeIm2col",
    12000,
    12000,
);

pub static cuTensorMapEncodeIm2colWide: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTensorMapEncodeIm2colWide",
    V12_8,
    c"cuTensorMapEncodeIm2colWide",
    12080,
    12080,
);

pub static cuTensorMapEncodeTiled: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTensorMapEncodeTiled",
    V12_4,
    c"cuTensorMapEncodeTiled",
    12000,
    12000,
);

pub static cuTensorMapReplaceAddress: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTensorMapReplaceAddress",
    V12_4,
    c"cuTensorMapReplaceAddress",
    12000,
    12000,
);

pub static cuTensorMapSetAllocationClass: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTensorMapSetAllocationClass",
    V13_5,
    c"cuTensorMapSetAllocationClass",
    13050,
    13050,
);

pub static cuTexObjectCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexObjectCreate",
    V12_4,
    c"cuTexObjectCreate",
    5000,
    5000,
);

pub static cuTexObjectDestroy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexObjectDestroy",
    V12_4,
    c"cuTexObjectDestroy",
    5000,
    5000,
);

pub static cuTexObjectGetResourceDesc: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexObjectGetResourceDesc",
    V12_4,
    c"cuTexObjectGetResourceDesc",
    5000,
    5000,
);

pub static cuTexObjectGetResourceViewDesc: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexObjectGetResourceViewDesc",
    V12_4,
    c"cuTexObjectGetResourceViewDesc",
    5000,
    5000,
);

pub static cuTexObjectGetTextureDesc: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexObjectGetTextureDesc",
    V12_4,
    c"cuTexObjectGetTextureDesc",
    5000,
    5000,
);

pub static cuTexRefCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefCreate",
    V12_4,
    c"cuTexRefCreate",
    2000,
    2000,
);

pub static cuTexRefDestroy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefDestroy",
    V12_4,
    c"cuTexRefDestroy",
    2000,
    2000,
);

pub static cuTexRefGetAddressMode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetAddressMode",
    V12_4,
    c"cuTexRefGetAddressMode",
    2000,
    2000,
);

pub static cuTexRefGetAddress_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetAddress_v2",
    V12_4,
    c"cuTexRefGetAddress",
    3020,
    3020,
);

pub static cuTexRefGetArray: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetArray",
    V12_4,
    c"cuTexRefGetArray",
    2000,
    2000,
);

pub static cuTexRefGetBorderColor: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetBorderColor",
    V12_4,
    c"cuTexRefGetBorderColor",
    8000,
    8000,
);

pub static cuTexRefGetFilterMode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetFilterMode",
    V12_4,
    c"cuTexRefGetFilterMode",
    2000,
    2000,
);

pub static cuTexRefGetFlags: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetFlags",
    V12_4,
    c"cuTexRefGetFlags",
    2000,
    2000,
);

pub static cuTexRefGetFormat: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetFormat",
    V12_4,
    c"cuTexRefGetFormat",
    2000,
    2000,
);

pub static cuTexRefGetMaxAnisotropy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetMaxAnisotropy",
    V12_4,
    c"cuTexRefGetMaxAnisotropy",
    5000,
    5000,
);

pub static cuTexRefGetMipmapFilterMode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetMipmapFilterMode",
    V12_4,
    c"cuTexRefGetMipmapFilterMode",
    5000,
    5000,
);

pub static cuTexRefGetMipmapLevelBias: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetMipmapLevelBias",
    V12_4,
    c"cuTexRefGetMipmapLevelBias",
    5000,
    5000,
);

pub static cuTexRefGetMipmapLevelClamp: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetMipmapLevelClamp",
    V12_4,
    c"cuTexRefGetMipmapLevelClamp",
    5000,
    5000,
);

pub static cuTexRefGetMipmappedArray: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefGetMipmappedArray",
    V12_4,
    c"cuTexRefGetMipmappedArray",
    5000,
    5000,
);

pub static cuTexRefSetAddress2D_v3: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetAddress2D_v3",
    V12_4,
    c"cuTexRefSetAddress2D",
    4010,
    4010,
);

pub static cuTexRefSetAddressMode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetAddressMode",
    V12_4,
    c"cuTexRefSetAddressMode",
    2000,
    2000,
);

pub static cuTexRefSetAddress_v2: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetAddress_v2",
    V12_4,
    c"cuTexRefSetAddress",
    3020,
    3020,
);

pub static cuTexRefSetArray: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetArray",
    V12_4,
    c"cuTexRefSetArray",
    2000,
    2000,
);

pub static cuTexRefSetBorderColor: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetBorderColor",
    V12_4,
    c"cuTexRefSetBorderColor",
    8000,
    8000,
);

pub static cuTexRefSetFilterMode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetFilterMode",
    V12_4,
    c"cuTexRefSetFilterMode",
    2000,
    2000,
);

pub static cuTexRefSetFlags: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetFlags",
    V12_4,
    c"cuTexRefSetFlags",
    2000,
    2000,
);

pub static cuTexRefSetFormat: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetFormat",
    V12_4,
    c"cuTexRefSetFormat",
    2000,
    2000,
);

pub static cuTexRefSetMaxAnisotropy: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetMaxAnisotropy",
    V12_4,
    c"cuTexRefSetMaxAnisotropy",
    5000,
    5000,
);

pub static cuTexRefSetMipmapFilterMode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetMipmapFilterMode",
    V12_4,
    c"cuTexRefSetMipmapFilterMode",
    5000,
    5000,
);

pub static cuTexRefSetMipmapLevelBias: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetMipmapLevelBias",
    V12_4,
    c"cuTexRefSetMipmapLevelBias",
    5000,
    5000,
);

pub static cuTexRefSetMipmapLevelClamp: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetMipmapLevelClamp",
    V12_4,
    c"cuTexRefSetMipmapLevelClamp",
    5000,
    5000,
);

pub static cuTexRefSetMipmappedArray: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuTexRefSetMipmappedArray",
    V12_4,
    c"cuTexRefSetMipmappedArray",
    5000,
    5000,
);

pub static cuThreadExchangeStreamCaptureMode: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuThreadExchangeStreamCaptureMode",
    V12_4,
    c"cuThreadExchangeStreamCaptureMode",
    10010,
    10010,
);

pub static cuUserObjectCreate: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuUserObjectCreate",
    V12_4,
    c"cuUserObjectCreate",
    11030,
    11030,
);

pub static cuUserObjectRelease: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuUserObjectRelease",
    V12_4,
    c"cuUserObjectRelease",
    11030,
    11030,
);

pub static cuUserObjectRetain: Symbol = Symbol::with_entry(
    &LIBRARY,
    c"cuUserObjectRetain",
    V12_4,
    c"cuUserObjectRetain",
    11030,
    11030,
);

pub static cuWaitExternalSemaphoresAsync: Symbol = Symbol::with_entry(
        &LIBRARY,
        c"cuWaitExternalSemaphoresAsync",
        V12_4,
        c"cuWaitExternalSemaphoresAsync",
        10000,
        10000,
    )
    .per_thread(c"cuWaitExternalSemaphoresAsync_ptsz");
