// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=297f6b6d7ff5240813cd34da791a9e305ad5404d0cbe6c3c4d670ca7472d47d3
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! The group "general".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `ncclAllGather`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclAllGather(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    sendcount: usize,
    datatype: sys::ncclDataType_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::ncclAllGather,
            sendbuff,
            recvbuff,
            sendcount,
            datatype,
            comm,
            stream,
        )
    }
}

/// The C function `ncclAllGatherConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclAllGatherConfig(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    sendcount: usize,
    datatype: sys::ncclDataType_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: *const sys::ncclCollConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::ncclAllGatherConfig,
            sendbuff,
            recvbuff,
            sendcount,
            datatype,
            comm,
            stream,
            config,
        )
    }
}

/// The C function `ncclAllReduce`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclAllReduce(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::ncclAllReduce,
            sendbuff,
            recvbuff,
            count,
            datatype,
            op,
            comm,
            stream,
        )
    }
}

/// The C function `ncclAllReduceConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclAllReduceConfig(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: *const sys::ncclCollConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::ncclAllReduceConfig,
            sendbuff,
            recvbuff,
            count,
            datatype,
            op,
            comm,
            stream,
            config,
        )
    }
}

/// The C function `ncclAlltoAll`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclAlltoAll(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::ncclAlltoAll,
            sendbuff,
            recvbuff,
            count,
            datatype,
            comm,
            stream,
        )
    }
}

/// The C function `ncclAlltoAllConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclAlltoAllConfig(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: *const sys::ncclCollConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::ncclAlltoAllConfig,
            sendbuff,
            recvbuff,
            count,
            datatype,
            comm,
            stream,
            config,
        )
    }
}

/// The C function `ncclBcast`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclBcast(
    buff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::ncclBcast, buff, count, datatype, root, comm, stream)
    }
}

/// The C function `ncclBroadcast`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclBroadcast(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::ncclBroadcast,
            sendbuff,
            recvbuff,
            count,
            datatype,
            root,
            comm,
            stream,
        )
    }
}

/// The C function `ncclBroadcastConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclBroadcastConfig(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: *const sys::ncclCollConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::ncclBroadcastConfig,
            sendbuff,
            recvbuff,
            count,
            datatype,
            root,
            comm,
            stream,
            config,
        )
    }
}

/// The C function `ncclCommAbort`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommAbort(
    comm: sys::ncclComm_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclCommAbort, comm) }
}

/// The C function `ncclCommCount`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommCount(
    comm: sys::ncclComm_t,
    count: *mut c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommCount, comm, count) }
}

/// The C function `ncclCommCuDevice`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommCuDevice(
    comm: sys::ncclComm_t,
    device: *mut c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommCuDevice, comm, device) }
}

/// The C function `ncclCommDeregister`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommDeregister(
    comm: sys::ncclComm_t,
    handle: *mut c_void,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommDeregister, comm, handle) }
}

/// The C function `ncclCommDestroy`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommDestroy(
    comm: sys::ncclComm_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclCommDestroy, comm) }
}

/// The C function `ncclCommFinalize`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommFinalize(
    comm: sys::ncclComm_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclCommFinalize, comm) }
}

/// The C function `ncclCommGetAsyncError`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommGetAsyncError(
    comm: sys::ncclComm_t,
    asyncError: *mut sys::ncclResult_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommGetAsyncError, comm, asyncError) }
}

/// The C function `ncclCommGetUniqueId`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommGetUniqueId(
    comm: sys::ncclComm_t,
    uniqueId: *mut sys::ncclUniqueId,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommGetUniqueId, comm, uniqueId) }
}

/// The C function `ncclCommGrow`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommGrow(
    comm: sys::ncclComm_t,
    nRanks: c_int,
    uniqueId: *const sys::ncclUniqueId,
    rank: c_int,
    newcomm: *mut sys::ncclComm_t,
    config: *mut sys::ncclConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::ncclCommGrow,
            comm,
            nRanks,
            uniqueId,
            rank,
            newcomm,
            config,
        )
    }
}

/// The C function `ncclCommInitAll`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommInitAll(
    comm: *mut sys::ncclComm_t,
    ndev: c_int,
    devlist: *const c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::ncclCommInitAll, comm, ndev, devlist) }
}

/// The C function `ncclCommInitRank`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommInitRank(
    comm: *mut sys::ncclComm_t,
    nranks: c_int,
    commId: sys::ncclUniqueId,
    rank: c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::ncclCommInitRank, comm, nranks, commId, rank) }
}

/// The C function `ncclCommInitRankConfig`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommInitRankConfig(
    comm: *mut sys::ncclComm_t,
    nranks: c_int,
    commId: sys::ncclUniqueId,
    rank: c_int,
    config: *mut sys::ncclConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::ncclCommInitRankConfig,
            comm,
            nranks,
            commId,
            rank,
            config,
        )
    }
}

/// The C function `ncclCommInitRankScalable`.
///
/// Since NCCL 2.26 at the latest (after 2.21, by 2.26).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommInitRankScalable(
    newcomm: *mut sys::ncclComm_t,
    nranks: c_int,
    myrank: c_int,
    nId: c_int,
    commIds: *mut sys::ncclUniqueId,
    config: *mut sys::ncclConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::ncclCommInitRankScalable,
            newcomm,
            nranks,
            myrank,
            nId,
            commIds,
            config,
        )
    }
}

/// The C function `ncclCommMemStats`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommMemStats(
    comm: sys::ncclComm_t,
    stat: sys::ncclCommMemStat_t,
    value: *mut u64,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::ncclCommMemStats, comm, stat, value) }
}

/// The C function `ncclCommRegister`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommRegister(
    comm: sys::ncclComm_t,
    buff: *mut c_void,
    size: usize,
    handle: *mut *mut c_void,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::ncclCommRegister, comm, buff, size, handle) }
}

/// The C function `ncclCommResume`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommResume(
    comm: sys::ncclComm_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclCommResume, comm) }
}

/// The C function `ncclCommRevoke`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommRevoke(
    comm: sys::ncclComm_t,
    revokeFlags: c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommRevoke, comm, revokeFlags) }
}

/// The C function `ncclCommShrink`.
///
/// Since NCCL 2.27.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommShrink(
    comm: sys::ncclComm_t,
    excludeRanksList: *mut c_int,
    excludeRanksCount: c_int,
    newcomm: *mut sys::ncclComm_t,
    config: *mut sys::ncclConfig_t,
    shrinkFlags: c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::ncclCommShrink,
            comm,
            excludeRanksList,
            excludeRanksCount,
            newcomm,
            config,
            shrinkFlags,
        )
    }
}

/// The C function `ncclCommSplit`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommSplit(
    comm: sys::ncclComm_t,
    color: c_int,
    key: c_int,
    newcomm: *mut sys::ncclComm_t,
    config: *mut sys::ncclConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::ncclCommSplit, comm, color, key, newcomm, config) }
}

/// The C function `ncclCommSuspend`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommSuspend(
    comm: sys::ncclComm_t,
    flags: c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommSuspend, comm, flags) }
}

/// The C function `ncclCommUserRank`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommUserRank(
    comm: sys::ncclComm_t,
    rank: *mut c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommUserRank, comm, rank) }
}

/// The C function `ncclCommWindowDeregister`.
///
/// Since NCCL 2.27.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommWindowDeregister(
    comm: sys::ncclComm_t,
    win: sys::ncclWindow_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommWindowDeregister, comm, win) }
}

/// The C function `ncclCommWindowRegister`.
///
/// Since NCCL 2.27.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclCommWindowRegister(
    comm: sys::ncclComm_t,
    buff: *mut c_void,
    size: usize,
    win: *mut sys::ncclWindow_t,
    winFlags: c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::ncclCommWindowRegister, comm, buff, size, win, winFlags)
    }
}

/// The C function `ncclGather`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclGather(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::ncclGather,
            sendbuff,
            recvbuff,
            count,
            datatype,
            root,
            comm,
            stream,
        )
    }
}

/// The C function `ncclGatherConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclGatherConfig(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: *const sys::ncclCollConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::ncclGatherConfig,
            sendbuff,
            recvbuff,
            count,
            datatype,
            root,
            comm,
            stream,
            config,
        )
    }
}

/// The C function `ncclGetErrorString`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclGetErrorString(
    result: sys::ncclResult_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclGetErrorString, result) }
}

/// The C function `ncclGetLastError`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclGetLastError(
    comm: sys::ncclComm_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclGetLastError, comm) }
}

/// The C function `ncclGetUniqueId`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclGetUniqueId(
    uniqueId: *mut sys::ncclUniqueId,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclGetUniqueId, uniqueId) }
}

/// The C function `ncclGetVersion`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclGetVersion(
    version: *mut c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclGetVersion, version) }
}

/// The C function `ncclGroupEnd`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclGroupEnd() -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::ncclGroupEnd) }
}

/// The C function `ncclGroupSimulateEnd`.
///
/// Since NCCL 2.26 at the latest (after 2.21, by 2.26).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclGroupSimulateEnd(
    simInfo: *mut sys::ncclSimInfo_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclGroupSimulateEnd, simInfo) }
}

/// The C function `ncclGroupStart`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclGroupStart() -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::ncclGroupStart) }
}

/// The C function `ncclMemAlloc`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclMemAlloc(
    ptr: *mut *mut c_void,
    size: usize,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclMemAlloc, ptr, size) }
}

/// The C function `ncclMemFree`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclMemFree(ptr: *mut c_void) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclMemFree, ptr) }
}

/// The C function `ncclParamBind`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamBind(
    out: *mut sys::ncclParamHandle_t,
    key: *const c_char,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamBind, out, key) }
}

/// The C function `ncclParamDumpAll`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamDumpAll() -> Result<(), Unavailable> {
    unsafe { Symbol::call0(&symbols::ncclParamDumpAll) }
}

/// The C function `ncclParamGet`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGet(
    h: sys::ncclParamHandle_t,
    out: *mut c_void,
    maxLen: c_int,
    len: *mut c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::ncclParamGet, h, out, maxLen, len) }
}

/// The C function `ncclParamGetAllParameterKeys`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGetAllParameterKeys(
    table: *mut *mut *const c_char,
    tableLen: *mut c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetAllParameterKeys, table, tableLen) }
}

/// The C function `ncclParamGetI16`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGetI16(
    h: sys::ncclParamHandle_t,
    out: *mut i16,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetI16, h, out) }
}

/// The C function `ncclParamGetI32`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGetI32(
    h: sys::ncclParamHandle_t,
    out: *mut i32,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetI32, h, out) }
}

/// The C function `ncclParamGetI64`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGetI64(
    h: sys::ncclParamHandle_t,
    out: *mut i64,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetI64, h, out) }
}

/// The C function `ncclParamGetI8`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGetI8(
    h: sys::ncclParamHandle_t,
    out: *mut i8,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetI8, h, out) }
}

/// The C function `ncclParamGetParameter`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGetParameter(
    key: *const c_char,
    value: *mut *const c_char,
    valueLen: *mut c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::ncclParamGetParameter, key, value, valueLen) }
}

/// The C function `ncclParamGetStr`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGetStr(
    h: sys::ncclParamHandle_t,
    out: *mut *const c_char,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetStr, h, out) }
}

/// The C function `ncclParamGetU16`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGetU16(
    h: sys::ncclParamHandle_t,
    out: *mut u16,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetU16, h, out) }
}

/// The C function `ncclParamGetU32`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGetU32(
    h: sys::ncclParamHandle_t,
    out: *mut u32,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetU32, h, out) }
}

/// The C function `ncclParamGetU64`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGetU64(
    h: sys::ncclParamHandle_t,
    out: *mut u64,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetU64, h, out) }
}

/// The C function `ncclParamGetU8`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclParamGetU8(
    h: sys::ncclParamHandle_t,
    out: *mut u8,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetU8, h, out) }
}

/// The C function `ncclPutSignal`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclPutSignal(
    localbuff: *const c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    peer: c_int,
    peerWin: sys::ncclWindow_t,
    peerWinOffset: usize,
    sigIdx: c_int,
    ctx: c_int,
    flags: c_uint,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::ncclPutSignal,
            localbuff,
            count,
            datatype,
            peer,
            peerWin,
            peerWinOffset,
            sigIdx,
            ctx,
            flags,
            comm,
            stream,
        )
    }
}

/// The C function `ncclRecv`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclRecv(
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    peer: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::ncclRecv, recvbuff, count, datatype, peer, comm, stream)
    }
}

/// The C function `ncclRedOpCreatePreMulSum`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclRedOpCreatePreMulSum(
    op: *mut sys::ncclRedOp_t,
    scalar: *mut c_void,
    datatype: sys::ncclDataType_t,
    residence: sys::ncclScalarResidence_t,
    comm: sys::ncclComm_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::ncclRedOpCreatePreMulSum,
            op,
            scalar,
            datatype,
            residence,
            comm,
        )
    }
}

/// The C function `ncclRedOpDestroy`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclRedOpDestroy(
    op: sys::ncclRedOp_t,
    comm: sys::ncclComm_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclRedOpDestroy, op, comm) }
}

/// The C function `ncclReduce`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclReduce(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::ncclReduce,
            sendbuff,
            recvbuff,
            count,
            datatype,
            op,
            root,
            comm,
            stream,
        )
    }
}

/// The C function `ncclReduceConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclReduceConfig(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: *const sys::ncclCollConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::ncclReduceConfig,
            sendbuff,
            recvbuff,
            count,
            datatype,
            op,
            root,
            comm,
            stream,
            config,
        )
    }
}

/// The C function `ncclReduceScatter`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclReduceScatter(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    recvcount: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::ncclReduceScatter,
            sendbuff,
            recvbuff,
            recvcount,
            datatype,
            op,
            comm,
            stream,
        )
    }
}

/// The C function `ncclReduceScatterConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclReduceScatterConfig(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    recvcount: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: *const sys::ncclCollConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::ncclReduceScatterConfig,
            sendbuff,
            recvbuff,
            recvcount,
            datatype,
            op,
            comm,
            stream,
            config,
        )
    }
}

/// The C function `ncclResetDebugInit`.
///
/// Since NCCL 2.26 at the latest (after 2.21, by 2.26).
/// **Deprecated** since 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclResetDebugInit() -> Result<(), Unavailable> {
    unsafe { Symbol::call0(&symbols::ncclResetDebugInit) }
}

/// The C function `ncclScatter`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclScatter(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::ncclScatter,
            sendbuff,
            recvbuff,
            count,
            datatype,
            root,
            comm,
            stream,
        )
    }
}

/// The C function `ncclScatterConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclScatterConfig(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: *const sys::ncclCollConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::ncclScatterConfig,
            sendbuff,
            recvbuff,
            count,
            datatype,
            root,
            comm,
            stream,
            config,
        )
    }
}

/// The C function `ncclSend`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclSend(
    sendbuff: *const c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    peer: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::ncclSend, sendbuff, count, datatype, peer, comm, stream)
    }
}

/// The C function `ncclSetEncryption`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclSetEncryption(
    config: *const sys::ncclEncryptionConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclSetEncryption, config) }
}

/// The C function `ncclSignal`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclSignal(
    peer: c_int,
    sigIdx: c_int,
    ctx: c_int,
    flags: c_uint,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::ncclSignal, peer, sigIdx, ctx, flags, comm, stream)
    }
}

/// The C function `ncclWaitSignal`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclWaitSignal(
    nDesc: c_int,
    signalDescs: *mut sys::ncclWaitSignalDesc_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::ncclWaitSignal, nDesc, signalDescs, comm, stream) }
}

/// The C function `ncclWinGetUserPtr`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclWinGetUserPtr(
    comm: sys::ncclComm_t,
    win: sys::ncclWindow_t,
    outUserPtr: *mut *mut c_void,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::ncclWinGetUserPtr, comm, win, outUserPtr) }
}
