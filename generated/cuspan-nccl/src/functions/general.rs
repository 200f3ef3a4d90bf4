// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1d6836ea914244f9adb6e89795ff49f1e17feff25b9ec83ceed9b37b33dd2568
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! The group "general".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Joins all ranks' buffers in the order of their ranks, and gives every rank the whole. It is queued on the stream, and every rank must call it.
///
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

/// Joins all ranks' buffers in the order of their ranks, and gives every rank the whole. It is queued on the stream, and every rank must call it. `config` tunes this one call, and every rank must set it alike.
///
/// The C function `ncclAllGatherConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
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

/// Combines all ranks' buffers element by element, and gives every rank the result. It is queued on the stream, and every rank must call it.
///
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

/// Combines all ranks' buffers element by element, and gives every rank the result. It is queued on the stream, and every rank must call it. `config` tunes this one call, and every rank must set it alike.
///
/// The C function `ncclAllReduceConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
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

/// Exchanges blocks between all ranks: block `j` of rank `i` becomes block `i` of rank `j`. It is queued on the stream, and every rank must call it.
///
/// The C function `ncclAlltoAll`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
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

/// Exchanges blocks between all ranks: block `j` of rank `i` becomes block `i` of rank `j`. It is queued on the stream, and every rank must call it. `config` tunes this one call, and every rank must set it alike.
///
/// The C function `ncclAlltoAllConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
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

/// Overwrites every rank's buffer with that of rank `root`, as `ncclBroadcast` does when given one buffer twice. It is queued on the stream, and every rank must call it.
///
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

/// Copies the buffer of rank `root` to every rank. It is queued on the stream, and every rank must call it.
///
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

/// Copies the buffer of rank `root` to every rank. It is queued on the stream, and every rank must call it. `config` tunes this one call, and every rank must set it alike.
///
/// The C function `ncclBroadcastConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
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

/// Stops a communicator's unfinished operations, and frees it. Use it to get out of an error or a hang.
///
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

/// Returns how many ranks a communicator has.
///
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

/// Returns the ordinal of the device on which this rank runs.
///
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

/// Ends a buffer's registration with a communicator. The buffer itself is not freed.
///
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

/// Frees this rank's part of a communicator. Unless it was finalised, this first waits for its operations to finish.
///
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

/// Completes the operations that were issued on a communicator, so that it can be destroyed without waiting. `ncclCommGetAsyncError` reports `ncclInProgress` until all ranks are idle.
///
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

/// Returns the state of a communicator's background work: success, `ncclInProgress`, or the error that it met. After an error, abort the communicator.
///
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

/// Makes the ID with which new ranks join in `ncclCommGrow`. It serves once, and that growth must finish before you ask for another.
///
/// The C function `ncclCommGetUniqueId`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclCommGetUniqueId(
    comm: sys::ncclComm_t,
    uniqueId: *mut sys::ncclUniqueId,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommGetUniqueId, comm, uniqueId) }
}

/// Makes a larger communicator from an existing one and some new ranks. Existing ranks pass -1 as `rank`, and new ones pass a null `comm`. Free what it makes with `ncclCommDestroy`.
///
/// The C function `ncclCommGrow`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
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

/// Makes every rank of a communicator in this process, one for each device. A device's place in the list is its rank. Free what it makes with `ncclCommDestroy`.
///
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

/// Joins a new communicator as one rank, on the current device. It blocks until all ranks have joined, so give each its own thread or process. Free what it makes with `ncclCommDestroy`.
///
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

/// Joins a new communicator as one rank, on the current device, with options. If they turn blocking off, poll `ncclCommGetAsyncError` to learn when it is ready. Free what it makes with `ncclCommDestroy`.
///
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

/// Joins a new communicator through several IDs, which starts a large job faster. All ranks pass the same IDs in the same order. Free what it makes with `ncclCommDestroy`.
///
/// The C function `ncclCommInitRankScalable`.
///
/// Since NCCL 2.26 at the latest (after 2.21, by 2.26).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.26, after 2.21")]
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

/// Returns one figure about a communicator's device memory: a size in bytes, or whether it is suspended.
///
/// The C function `ncclCommMemStats`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclCommMemStats(
    comm: sys::ncclComm_t,
    stat: sys::ncclCommMemStat_t,
    value: *mut u64,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::ncclCommMemStats, comm, stat, value) }
}

/// Registers a device buffer with a communicator, so that transfers can use it without a staging copy. The size is in bytes. Free what it makes with `ncclCommDeregister`.
///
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

/// Wakes a suspended communicator, and takes back what it released.
///
/// The C function `ncclCommResume`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclCommResume(
    comm: sys::ncclComm_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclCommResume, comm) }
}

/// Stops a communicator's unfinished operations, but keeps it so that it can be split, shrunk or destroyed. Pass 0 for the flags, and do not finalise it afterwards.
///
/// The C function `ncclCommRevoke`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
#[inline]
pub unsafe fn ncclCommRevoke(
    comm: sys::ncclComm_t,
    revokeFlags: c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommRevoke, comm, revokeFlags) }
}

/// Makes a new communicator without the listed ranks, and renumbers the rest. Only the ranks that stay call it. Free what it makes with `ncclCommDestroy`.
///
/// The C function `ncclCommShrink`.
///
/// Since NCCL 2.27.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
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

/// Divides a communicator into new ones, one for each `color`, with ranks sorted by `key`. Every rank must call it, and one that passes `NCCL_SPLIT_NOCOLOR` gets null. Free what it makes with `ncclCommDestroy`.
///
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

/// Puts a communicator to sleep, and with `NCCL_SUSPEND_MEM` releases the device memory that it can do without.
///
/// The C function `ncclCommSuspend`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclCommSuspend(
    comm: sys::ncclComm_t,
    flags: c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommSuspend, comm, flags) }
}

/// Returns this rank's number in a communicator, counted from 0.
///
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

/// Ends a window's registration. Its buffer is not freed.
///
/// The C function `ncclCommWindowDeregister`.
///
/// Since NCCL 2.27.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
#[inline]
pub unsafe fn ncclCommWindowDeregister(
    comm: sys::ncclComm_t,
    win: sys::ncclWindow_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclCommWindowDeregister, comm, win) }
}

/// Registers a device buffer as a window that the other ranks can reach. Every rank must call it, and the size is in bytes. Free what it makes with `ncclCommWindowDeregister`.
///
/// The C function `ncclCommWindowRegister`.
///
/// Since NCCL 2.27.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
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

/// Joins all ranks' buffers in the order of their ranks, and gives the whole to rank `root`. It is queued on the stream, and every rank must call it.
///
/// The C function `ncclGather`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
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

/// Joins all ranks' buffers in the order of their ranks, and gives the whole to rank `root`. It is queued on the stream, and every rank must call it. `config` tunes this one call, and every rank must set it alike.
///
/// The C function `ncclGatherConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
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

/// Returns a short English description of a status.
///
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

/// Returns the text of NCCL's latest error. That may come from an earlier call, or from another communicator.
///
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

/// Makes the ID by which the ranks of a new communicator find each other. Make it on one rank, and send it to the others yourself.
///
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

/// Returns NCCL's version as one number: `major * 10000 + minor * 100 + patch`.
///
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

/// Closes a group, and starts the calls that it held back. Transfers are then queued on their streams, and may not be done yet.
///
/// The C function `ncclGroupEnd`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclGroupEnd() -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::ncclGroupEnd) }
}

/// Closes a group without running its operations, and estimates how long they would take.
///
/// The C function `ncclGroupSimulateEnd`.
///
/// Since NCCL 2.26 at the latest (after 2.21, by 2.26).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.26, after 2.21")]
#[inline]
pub unsafe fn ncclGroupSimulateEnd(
    simInfo: *mut sys::ncclSimInfo_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclGroupSimulateEnd, simInfo) }
}

/// Opens a group: this thread's NCCL calls are held back until `ncclGroupEnd` starts them together. Groups may nest.
///
/// The C function `ncclGroupStart`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclGroupStart() -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::ncclGroupStart) }
}

/// Allocates device memory that suits all of NCCL's fast paths, such as registered buffers. The size is in bytes, and may be rounded up. Free what it makes with `ncclMemFree`.
///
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

/// Frees device memory that came from `ncclMemAlloc`.
///
/// The C function `ncclMemFree`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[inline]
pub unsafe fn ncclMemFree(ptr: *mut c_void) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclMemFree, ptr) }
}

/// Finds one of NCCL's settings by name, and returns a handle to read it with. NCCL owns the handle.
///
/// The C function `ncclParamBind`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamBind(
    out: *mut sys::ncclParamHandle_t,
    key: *const c_char,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamBind, out, key) }
}

/// Writes NCCL's documented settings to its log, or all if `NCCL_PARAM_DUMP_ALL` is `true`.
///
/// The C function `ncclParamDumpAll`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamDumpAll() -> Result<(), Unavailable> {
    unsafe { Symbol::call0(&symbols::ncclParamDumpAll) }
}

/// Copies a setting's value into a buffer as raw bytes, and returns its length.
///
/// The C function `ncclParamGet`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGet(
    h: sys::ncclParamHandle_t,
    out: *mut c_void,
    maxLen: c_int,
    len: *mut c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::ncclParamGet, h, out, maxLen, len) }
}

/// Returns the names of NCCL's documented settings, or of all if `NCCL_PARAM_DUMP_ALL` is `true`. NCCL owns the list, which lasts until this thread asks again.
///
/// The C function `ncclParamGetAllParameterKeys`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGetAllParameterKeys(
    table: *mut *mut *const c_char,
    tableLen: *mut c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetAllParameterKeys, table, tableLen) }
}

/// Returns a setting's value as an integer of type `i16`.
///
/// The C function `ncclParamGetI16`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGetI16(
    h: sys::ncclParamHandle_t,
    out: *mut i16,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetI16, h, out) }
}

/// Returns a setting's value as an integer of type `i32`.
///
/// The C function `ncclParamGetI32`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGetI32(
    h: sys::ncclParamHandle_t,
    out: *mut i32,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetI32, h, out) }
}

/// Returns a setting's value as an integer of type `i64`.
///
/// The C function `ncclParamGetI64`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGetI64(
    h: sys::ncclParamHandle_t,
    out: *mut i64,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetI64, h, out) }
}

/// Returns a setting's value as an integer of type `i8`.
///
/// The C function `ncclParamGetI8`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGetI8(
    h: sys::ncclParamHandle_t,
    out: *mut i8,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetI8, h, out) }
}

/// Finds one of NCCL's settings by name, and returns its value as text.
///
/// The C function `ncclParamGetParameter`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGetParameter(
    key: *const c_char,
    value: *mut *const c_char,
    valueLen: *mut c_int,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::ncclParamGetParameter, key, value, valueLen) }
}

/// Returns a setting's value as text.
///
/// The C function `ncclParamGetStr`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGetStr(
    h: sys::ncclParamHandle_t,
    out: *mut *const c_char,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetStr, h, out) }
}

/// Returns a setting's value as an integer of type `u16`.
///
/// The C function `ncclParamGetU16`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGetU16(
    h: sys::ncclParamHandle_t,
    out: *mut u16,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetU16, h, out) }
}

/// Returns a setting's value as an integer of type `u32`.
///
/// The C function `ncclParamGetU32`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGetU32(
    h: sys::ncclParamHandle_t,
    out: *mut u32,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetU32, h, out) }
}

/// Returns a setting's value as an integer of type `u64`.
///
/// The C function `ncclParamGetU64`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGetU64(
    h: sys::ncclParamHandle_t,
    out: *mut u64,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetU64, h, out) }
}

/// Returns a setting's value as an integer of type `u8`.
///
/// The C function `ncclParamGetU8`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclParamGetU8(
    h: sys::ncclParamHandle_t,
    out: *mut u8,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::ncclParamGetU8, h, out) }
}

/// Queues a write into another rank's window, and then a signal to that rank, which need not post a receive. The offset is in bytes.
///
/// The C function `ncclPutSignal`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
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

/// Queues the receiving of a buffer from one rank, which must call `ncclSend`. It holds up the stream until then, so put sends and receives that depend on each other in one group.
///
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

/// Makes a reduction that scales each rank's values by that rank's scalar, and then sums them. It works only with this communicator and data type. Free what it makes with `ncclRedOpDestroy`.
///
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

/// Frees a custom reduction. It need not wait for work that is already queued with it.
///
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

/// Combines all ranks' buffers element by element, and gives the result to rank `root` alone. It is queued on the stream, and every rank must call it.
///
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

/// Combines all ranks' buffers element by element, and gives the result to rank `root` alone. It is queued on the stream, and every rank must call it. `config` tunes this one call, and every rank must set it alike.
///
/// The C function `ncclReduceConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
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

/// Combines all ranks' buffers element by element, and gives rank `i` block `i` of the result. It is queued on the stream, and every rank must call it.
///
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

/// Combines all ranks' buffers element by element, and gives rank `i` block `i` of the result. It is queued on the stream, and every rank must call it. `config` tunes this one call, and every rank must set it alike.
///
/// The C function `ncclReduceScatterConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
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

/// Makes NCCL read its logging settings, such as `NCCL_DEBUG`, from the environment again.
///
/// The C function `ncclResetDebugInit`.
///
/// Since NCCL 2.26 at the latest (after 2.21, by 2.26).
/// **Deprecated** since 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.26, after 2.21")]
#[inline]
pub unsafe fn ncclResetDebugInit() -> Result<(), Unavailable> {
    unsafe { Symbol::call0(&symbols::ncclResetDebugInit) }
}

/// Cuts the buffer of rank `root` into equal blocks, and gives block `i` to rank `i`. It is queued on the stream, and every rank must call it.
///
/// The C function `ncclScatter`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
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

/// Cuts the buffer of rank `root` into equal blocks, and gives block `i` to rank `i`. It is queued on the stream, and every rank must call it. `config` tunes this one call, and every rank must set it alike.
///
/// The C function `ncclScatterConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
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

/// Queues the sending of a buffer to one rank, which must call `ncclRecv`. It can hold up the stream until then, so put sends and receives that depend on each other in one group.
///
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

/// Chooses whether NCCL encrypts its TCP connections, and gives it the pre-shared key.
///
/// The C function `ncclSetEncryption`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclSetEncryption(
    config: *const sys::ncclEncryptionConfig_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::ncclSetEncryption, config) }
}

/// Queues a signal to another rank, with no data.
///
/// The C function `ncclSignal`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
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

/// Makes a stream wait until each listed rank has sent the given number of signals.
///
/// The C function `ncclWaitSignal`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclWaitSignal(
    nDesc: c_int,
    signalDescs: *mut sys::ncclWaitSignalDesc_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::ncclWaitSignal, nDesc, signalDescs, comm, stream) }
}

/// Returns the address of the buffer that this rank registered as a window.
///
/// The C function `ncclWinGetUserPtr`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[inline]
pub unsafe fn ncclWinGetUserPtr(
    comm: sys::ncclComm_t,
    win: sys::ncclWindow_t,
    outUserPtr: *mut *mut c_void,
) -> Result<sys::ncclResult_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::ncclWinGetUserPtr, comm, win, outUserPtr) }
}
