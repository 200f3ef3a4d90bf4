// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e5d440a40b547519f911792dff0b5c21b9cd1966a7396e1ca86537162e198b5b
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! The group "general".

use core::ffi::{c_char, c_int, c_uint, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `ncclAllGather`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclAllGather"))]
#[inline]
pub unsafe fn all_gather(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    sendcount: usize,
    datatype: sys::ncclDataType_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclAllGather",
        unsafe {
            sys::ncclAllGather(sendbuff, recvbuff, sendcount, datatype, comm, stream)
        },
    )
}

/// Calls `ncclAllGatherConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclAllGatherConfig"))]
#[inline]
pub unsafe fn all_gather_config(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    sendcount: usize,
    datatype: sys::ncclDataType_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: Option<&sys::ncclCollConfig_t>,
) -> Result<(), Error> {
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 72;
    }
    let guard = call::Guard::new(&crate::symbols::ncclAllGatherConfig);
    let status = unsafe {
        sys::ncclAllGatherConfig(
            sendbuff,
            recvbuff,
            sendcount,
            datatype,
            comm,
            stream,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclAllGatherConfig", guard.finish(status))
}

/// Calls `ncclAllReduce`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclAllReduce"))]
#[inline]
pub unsafe fn all_reduce(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclAllReduce",
        unsafe {
            sys::ncclAllReduce(sendbuff, recvbuff, count, datatype, op, comm, stream)
        },
    )
}

/// Calls `ncclAllReduceConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclAllReduceConfig"))]
#[inline]
pub unsafe fn all_reduce_config(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: Option<&sys::ncclCollConfig_t>,
) -> Result<(), Error> {
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 72;
    }
    let guard = call::Guard::new(&crate::symbols::ncclAllReduceConfig);
    let status = unsafe {
        sys::ncclAllReduceConfig(
            sendbuff,
            recvbuff,
            count,
            datatype,
            op,
            comm,
            stream,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclAllReduceConfig", guard.finish(status))
}

/// Calls `ncclAlltoAll`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclAlltoAll"))]
#[inline]
pub unsafe fn all_to_all(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclAlltoAll",
        unsafe { sys::ncclAlltoAll(sendbuff, recvbuff, count, datatype, comm, stream) },
    )
}

/// Calls `ncclAlltoAllConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclAlltoAllConfig"))]
#[inline]
pub unsafe fn all_to_all_config(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: Option<&sys::ncclCollConfig_t>,
) -> Result<(), Error> {
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 72;
    }
    let guard = call::Guard::new(&crate::symbols::ncclAlltoAllConfig);
    let status = unsafe {
        sys::ncclAlltoAllConfig(
            sendbuff,
            recvbuff,
            count,
            datatype,
            comm,
            stream,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclAlltoAllConfig", guard.finish(status))
}

/// Calls `ncclBcast`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `buff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclBcast"))]
#[inline]
pub unsafe fn bcast(
    buff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclBcast",
        unsafe { sys::ncclBcast(buff, count, datatype, root, comm, stream) },
    )
}

/// Calls `ncclBroadcast`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclBroadcast"))]
#[inline]
pub unsafe fn broadcast(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclBroadcast",
        unsafe {
            sys::ncclBroadcast(sendbuff, recvbuff, count, datatype, root, comm, stream)
        },
    )
}

/// Calls `ncclBroadcastConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclBroadcastConfig"))]
#[inline]
pub unsafe fn broadcast_config(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: Option<&sys::ncclCollConfig_t>,
) -> Result<(), Error> {
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 72;
    }
    let guard = call::Guard::new(&crate::symbols::ncclBroadcastConfig);
    let status = unsafe {
        sys::ncclBroadcastConfig(
            sendbuff,
            recvbuff,
            count,
            datatype,
            root,
            comm,
            stream,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclBroadcastConfig", guard.finish(status))
}

/// Calls `ncclCommAbort`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommAbort"))]
#[inline]
pub unsafe fn comm_abort(comm: sys::ncclComm_t) -> Result<(), Error> {
    check("ncclCommAbort", unsafe { sys::ncclCommAbort(comm) })
}

/// Calls `ncclCommCount`, and returns `count`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommCount"))]
#[inline]
pub unsafe fn comm_count(comm: sys::ncclComm_t) -> Result<c_int, Error> {
    let mut count = 0;
    check_for(
        "ncclCommCount",
        unsafe { sys::ncclCommCount(comm, &raw mut count) },
        count,
    )
}

/// Calls `ncclCommCuDevice`, and returns `device`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommCuDevice"))]
#[inline]
pub unsafe fn comm_cu_device(comm: sys::ncclComm_t) -> Result<c_int, Error> {
    let mut device = 0;
    check_for(
        "ncclCommCuDevice",
        unsafe { sys::ncclCommCuDevice(comm, &raw mut device) },
        device,
    )
}

/// Calls `ncclCommDeregister`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `handle` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommDeregister"))]
#[inline]
pub unsafe fn comm_deregister(
    comm: sys::ncclComm_t,
    handle: *mut c_void,
) -> Result<(), Error> {
    check("ncclCommDeregister", unsafe { sys::ncclCommDeregister(comm, handle) })
}

/// Calls `ncclCommDestroy`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommDestroy"))]
#[inline]
pub unsafe fn comm_destroy(comm: sys::ncclComm_t) -> Result<(), Error> {
    check("ncclCommDestroy", unsafe { sys::ncclCommDestroy(comm) })
}

/// Calls `ncclCommFinalize`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommFinalize"))]
#[inline]
pub unsafe fn comm_finalize(comm: sys::ncclComm_t) -> Result<(), Error> {
    check("ncclCommFinalize", unsafe { sys::ncclCommFinalize(comm) })
}

/// Calls `ncclCommGetAsyncError`, and returns `asyncError`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommGetAsyncError"))]
#[inline]
pub unsafe fn comm_get_async_error(
    comm: sys::ncclComm_t,
) -> Result<sys::ncclResult_t, Error> {
    let mut async_error = sys::ncclResult_t::default();
    check_for(
        "ncclCommGetAsyncError",
        unsafe { sys::ncclCommGetAsyncError(comm, &raw mut async_error) },
        async_error,
    )
}

/// Calls `ncclCommGetUniqueId`, and returns `uniqueId`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommGetUniqueId"))]
#[inline]
pub unsafe fn comm_get_unique_id(
    comm: sys::ncclComm_t,
) -> Result<sys::ncclUniqueId, Error> {
    let mut unique_id = sys::ncclUniqueId::default();
    let guard = call::Guard::new(&crate::symbols::ncclCommGetUniqueId);
    let status = unsafe {
        sys::ncclCommGetUniqueId(comm, guard.output(&raw mut unique_id))
    };
    check_for("ncclCommGetUniqueId", guard.finish(status), unique_id)
}

/// Calls `ncclCommGrow`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `newcomm` is used after the call returns, and must stay valid until the library is done with it.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommGrow"))]
#[inline]
pub unsafe fn comm_grow(
    comm: sys::ncclComm_t,
    n_ranks: c_int,
    unique_id: Option<&sys::ncclUniqueId>,
    rank: c_int,
    newcomm: *mut sys::ncclComm_t,
    config: Option<&sys::ncclConfig_t>,
) -> Result<(), Error> {
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 120;
    }
    let guard = call::Guard::new(&crate::symbols::ncclCommGrow);
    let status = unsafe {
        sys::ncclCommGrow(
            comm,
            n_ranks,
            guard.input(call::optional_ptr(unique_id)),
            rank,
            newcomm,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclCommGrow", guard.finish(status))
}

/// Calls `ncclCommInitAll`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommInitAll"))]
#[inline]
pub unsafe fn comm_init_all(
    comm: &mut [sys::ncclComm_t],
    devlist: Option<&[c_int]>,
) -> Result<(), Error> {
    if let Some(devlist) = &devlist {
        call::same_len("ncclCommInitAll", "devlist", comm.len(), devlist.len())?;
    }
    let ndev = call::count("ncclCommInitAll", "comm", comm.len())?;
    check(
        "ncclCommInitAll",
        unsafe {
            sys::ncclCommInitAll(
                call::slice_ptr_mut(comm),
                ndev,
                call::slice_ptr(devlist.unwrap_or_default()),
            )
        },
    )
}

/// Calls `ncclCommInitRank`, and returns `comm`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[doc(alias("ncclCommInitRank"))]
#[inline]
pub fn comm_init_rank(
    nranks: c_int,
    comm_id: sys::ncclUniqueId,
    rank: c_int,
) -> Result<sys::ncclComm_t, Error> {
    let mut comm = sys::ncclComm_t::default();
    check_for(
        "ncclCommInitRank",
        unsafe { sys::ncclCommInitRank(&raw mut comm, nranks, comm_id, rank) },
        comm,
    )
}

/// Calls `ncclCommInitRankConfig`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommInitRankConfig"))]
#[inline]
pub unsafe fn comm_init_rank_config(
    comm: &mut sys::ncclComm_t,
    nranks: c_int,
    comm_id: sys::ncclUniqueId,
    rank: c_int,
    config: Option<&sys::ncclConfig_t>,
) -> Result<(), Error> {
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 120;
    }
    let guard = call::Guard::new(&crate::symbols::ncclCommInitRankConfig);
    let status = unsafe {
        sys::ncclCommInitRankConfig(
            ptr::from_mut(comm),
            nranks,
            comm_id,
            rank,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclCommInitRankConfig", guard.finish(status))
}

/// Calls `ncclCommInitRankScalable`.
///
/// Since NCCL 2.26 at the latest (after 2.21, by 2.26).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `newcomm` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommInitRankScalable"))]
#[inline]
pub unsafe fn comm_init_rank_scalable(
    newcomm: &mut sys::ncclComm_t,
    nranks: c_int,
    myrank: c_int,
    comm_ids: &[sys::ncclUniqueId],
    config: Option<&sys::ncclConfig_t>,
) -> Result<(), Error> {
    let n_id = call::count("ncclCommInitRankScalable", "comm_ids", comm_ids.len())?;
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 120;
    }
    let guard = call::Guard::new(&crate::symbols::ncclCommInitRankScalable);
    let status = unsafe {
        sys::ncclCommInitRankScalable(
            ptr::from_mut(newcomm),
            nranks,
            myrank,
            n_id,
            guard.input_list(comm_ids).cast_mut(),
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclCommInitRankScalable", guard.finish(status))
}

/// Calls `ncclCommMemStats`, and returns `value`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommMemStats"))]
#[inline]
pub unsafe fn comm_mem_stats(
    comm: sys::ncclComm_t,
    stat: sys::ncclCommMemStat_t,
) -> Result<u64, Error> {
    let mut value = 0;
    check_for(
        "ncclCommMemStats",
        unsafe { sys::ncclCommMemStats(comm, stat, &raw mut value) },
        value,
    )
}

/// Calls `ncclCommRegister`, and returns `handle`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `buff` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommRegister"))]
#[inline]
pub unsafe fn comm_register(
    comm: sys::ncclComm_t,
    buff: *mut c_void,
    size: usize,
) -> Result<*mut c_void, Error> {
    let mut handle = ptr::null_mut();
    check_for(
        "ncclCommRegister",
        unsafe { sys::ncclCommRegister(comm, buff, size, &raw mut handle) },
        handle,
    )
}

/// Calls `ncclCommResume`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommResume"))]
#[inline]
pub unsafe fn comm_resume(comm: sys::ncclComm_t) -> Result<(), Error> {
    check("ncclCommResume", unsafe { sys::ncclCommResume(comm) })
}

/// Calls `ncclCommRevoke`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommRevoke"))]
#[inline]
pub unsafe fn comm_revoke(
    comm: sys::ncclComm_t,
    revoke_flags: c_int,
) -> Result<(), Error> {
    check("ncclCommRevoke", unsafe { sys::ncclCommRevoke(comm, revoke_flags) })
}

/// Calls `ncclCommShrink`.
///
/// Since NCCL 2.27.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `newcomm` is used after the call returns, and must stay valid until the library is done with it.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommShrink"))]
#[inline]
pub unsafe fn comm_shrink(
    comm: sys::ncclComm_t,
    exclude_ranks_list: &mut [c_int],
    newcomm: *mut sys::ncclComm_t,
    config: Option<&sys::ncclConfig_t>,
    shrink_flags: c_int,
) -> Result<(), Error> {
    let exclude_ranks_count = call::count(
        "ncclCommShrink",
        "exclude_ranks_list",
        exclude_ranks_list.len(),
    )?;
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 120;
    }
    let guard = call::Guard::new(&crate::symbols::ncclCommShrink);
    let status = unsafe {
        sys::ncclCommShrink(
            comm,
            call::slice_ptr_mut(exclude_ranks_list),
            exclude_ranks_count,
            newcomm,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
            shrink_flags,
        )
    };
    check("ncclCommShrink", guard.finish(status))
}

/// Calls `ncclCommSplit`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `newcomm` is used after the call returns, and must stay valid until the library is done with it.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommSplit"))]
#[inline]
pub unsafe fn comm_split(
    comm: sys::ncclComm_t,
    color: c_int,
    key: c_int,
    newcomm: *mut sys::ncclComm_t,
    config: Option<&sys::ncclConfig_t>,
) -> Result<(), Error> {
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 120;
    }
    let guard = call::Guard::new(&crate::symbols::ncclCommSplit);
    let status = unsafe {
        sys::ncclCommSplit(
            comm,
            color,
            key,
            newcomm,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclCommSplit", guard.finish(status))
}

/// Calls `ncclCommSuspend`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommSuspend"))]
#[inline]
pub unsafe fn comm_suspend(comm: sys::ncclComm_t, flags: c_int) -> Result<(), Error> {
    check("ncclCommSuspend", unsafe { sys::ncclCommSuspend(comm, flags) })
}

/// Calls `ncclCommUserRank`, and returns `rank`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommUserRank"))]
#[inline]
pub unsafe fn comm_user_rank(comm: sys::ncclComm_t) -> Result<c_int, Error> {
    let mut rank = 0;
    check_for(
        "ncclCommUserRank",
        unsafe { sys::ncclCommUserRank(comm, &raw mut rank) },
        rank,
    )
}

/// Calls `ncclCommWindowDeregister`.
///
/// Since NCCL 2.27.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `win` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommWindowDeregister"))]
#[inline]
pub unsafe fn comm_window_deregister(
    comm: sys::ncclComm_t,
    win: sys::ncclWindow_t,
) -> Result<(), Error> {
    check(
        "ncclCommWindowDeregister",
        unsafe { sys::ncclCommWindowDeregister(comm, win) },
    )
}

/// Calls `ncclCommWindowRegister`.
///
/// Since NCCL 2.27.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `buff` is used after the call returns, and must stay valid until the library is done with it.
/// - `win` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclCommWindowRegister"))]
#[inline]
pub unsafe fn comm_window_register(
    comm: sys::ncclComm_t,
    buff: *mut c_void,
    size: usize,
    win: *mut sys::ncclWindow_t,
    win_flags: c_int,
) -> Result<(), Error> {
    check(
        "ncclCommWindowRegister",
        unsafe { sys::ncclCommWindowRegister(comm, buff, size, win, win_flags) },
    )
}

/// Calls `ncclGather`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclGather"))]
#[inline]
pub unsafe fn gather(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclGather",
        unsafe {
            sys::ncclGather(sendbuff, recvbuff, count, datatype, root, comm, stream)
        },
    )
}

/// Calls `ncclGatherConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclGatherConfig"))]
#[inline]
pub unsafe fn gather_config(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: Option<&sys::ncclCollConfig_t>,
) -> Result<(), Error> {
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 72;
    }
    let guard = call::Guard::new(&crate::symbols::ncclGatherConfig);
    let status = unsafe {
        sys::ncclGatherConfig(
            sendbuff,
            recvbuff,
            count,
            datatype,
            root,
            comm,
            stream,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclGatherConfig", guard.finish(status))
}

/// Calls `ncclGetErrorString`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[doc(alias("ncclGetErrorString"))]
#[inline]
pub fn get_error_string(result: sys::ncclResult_t) -> Result<String, Error> {
    let answer = unsafe { sys::ncclGetErrorString(result) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}

/// Calls `ncclGetLastError`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclGetLastError"))]
#[inline]
pub unsafe fn get_last_error(comm: sys::ncclComm_t) -> Result<String, Error> {
    let answer = unsafe { sys::ncclGetLastError(comm) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}

/// Calls `ncclGetUniqueId`, and returns `uniqueId`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[doc(alias("ncclGetUniqueId"))]
#[inline]
pub fn get_unique_id() -> Result<sys::ncclUniqueId, Error> {
    let mut unique_id = sys::ncclUniqueId::default();
    let guard = call::Guard::new(&crate::symbols::ncclGetUniqueId);
    let status = unsafe { sys::ncclGetUniqueId(guard.output(&raw mut unique_id)) };
    check_for("ncclGetUniqueId", guard.finish(status), unique_id)
}

/// Calls `ncclGetVersion`, and returns `version`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[doc(alias("ncclGetVersion"))]
#[inline]
pub fn get_version() -> Result<c_int, Error> {
    let mut version = 0;
    check_for(
        "ncclGetVersion",
        unsafe { sys::ncclGetVersion(&raw mut version) },
        version,
    )
}

/// Calls `ncclGroupEnd`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclGroupEnd"))]
#[inline]
pub unsafe fn group_end() -> Result<(), Error> {
    check("ncclGroupEnd", unsafe { sys::ncclGroupEnd() })
}

/// Calls `ncclGroupSimulateEnd`, and returns `simInfo`.
///
/// Since NCCL 2.26 at the latest (after 2.21, by 2.26).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclGroupSimulateEnd"))]
#[inline]
pub unsafe fn group_simulate_end() -> Result<sys::ncclSimInfo_t, Error> {
    let mut sim_info = sys::ncclSimInfo_t::default();
    sim_info.size = 24;
    let guard = call::Guard::new(&crate::symbols::ncclGroupSimulateEnd);
    let status = unsafe { sys::ncclGroupSimulateEnd(guard.output(&raw mut sim_info)) };
    check_for("ncclGroupSimulateEnd", guard.finish(status), sim_info)
}

/// Calls `ncclGroupStart`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclGroupStart"))]
#[inline]
pub unsafe fn group_start() -> Result<(), Error> {
    check("ncclGroupStart", unsafe { sys::ncclGroupStart() })
}

/// Calls `ncclMemAlloc`, and returns `ptr`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclMemAlloc"))]
#[inline]
pub unsafe fn mem_alloc(size: usize) -> Result<*mut c_void, Error> {
    let mut ptr = ptr::null_mut();
    check_for("ncclMemAlloc", unsafe { sys::ncclMemAlloc(&raw mut ptr, size) }, ptr)
}

/// Calls `ncclMemFree`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclMemFree"))]
#[inline]
pub unsafe fn mem_free(ptr: *mut c_void) -> Result<(), Error> {
    check("ncclMemFree", unsafe { sys::ncclMemFree(ptr) })
}

/// Calls `ncclParamBind`, and returns `out`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamBind"))]
#[inline]
pub unsafe fn param_bind(key: &str) -> Result<sys::ncclParamHandle_t, Error> {
    let mut out = sys::ncclParamHandle_t::default();
    let key = call::text("ncclParamBind", "key", key)?;
    check_for(
        "ncclParamBind",
        unsafe { sys::ncclParamBind(&raw mut out, key.as_ptr()) },
        out,
    )
}

/// Calls `ncclParamDumpAll`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamDumpAll"))]
#[inline]
pub unsafe fn param_dump_all() -> Result<(), Error> {
    (unsafe { sys::ncclParamDumpAll() })?;
    Ok(())
}

/// Calls `ncclParamGet`, and returns `len`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `h` must be a live handle, or a special value that the reference allows.
/// - `out` must be of a type for which the bytes that arrive are valid.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGet"))]
#[inline]
pub unsafe fn param_get<T: Copy>(
    h: sys::ncclParamHandle_t,
    out: &mut [T],
) -> Result<c_int, Error> {
    let max_len = call::count("ncclParamGet", "out", size_of_val(out))?;
    let mut len = 0;
    check_for(
        "ncclParamGet",
        unsafe {
            sys::ncclParamGet(
                h,
                out.as_mut_ptr().cast::<c_void>(),
                max_len,
                &raw mut len,
            )
        },
        len,
    )
}

/// Calls `ncclParamGetAllParameterKeys`, and returns `table` and `tableLen`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGetAllParameterKeys"))]
#[inline]
pub unsafe fn param_get_all_parameter_keys() -> Result<
    (*mut *const c_char, c_int),
    Error,
> {
    let mut table = ptr::null_mut();
    let mut table_len = 0;
    check_for(
        "ncclParamGetAllParameterKeys",
        unsafe { sys::ncclParamGetAllParameterKeys(&raw mut table, &raw mut table_len) },
        (table, table_len),
    )
}

/// Calls `ncclParamGetI16`, and returns `out`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `h` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGetI16"))]
#[inline]
pub unsafe fn param_get_i16(h: sys::ncclParamHandle_t) -> Result<i16, Error> {
    let mut out = 0;
    check_for("ncclParamGetI16", unsafe { sys::ncclParamGetI16(h, &raw mut out) }, out)
}

/// Calls `ncclParamGetI32`, and returns `out`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `h` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGetI32"))]
#[inline]
pub unsafe fn param_get_i32(h: sys::ncclParamHandle_t) -> Result<i32, Error> {
    let mut out = 0;
    check_for("ncclParamGetI32", unsafe { sys::ncclParamGetI32(h, &raw mut out) }, out)
}

/// Calls `ncclParamGetI64`, and returns `out`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `h` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGetI64"))]
#[inline]
pub unsafe fn param_get_i64(h: sys::ncclParamHandle_t) -> Result<i64, Error> {
    let mut out = 0;
    check_for("ncclParamGetI64", unsafe { sys::ncclParamGetI64(h, &raw mut out) }, out)
}

/// Calls `ncclParamGetI8`, and returns `out`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `h` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGetI8"))]
#[inline]
pub unsafe fn param_get_i8(h: sys::ncclParamHandle_t) -> Result<i8, Error> {
    let mut out = 0;
    check_for("ncclParamGetI8", unsafe { sys::ncclParamGetI8(h, &raw mut out) }, out)
}

/// Calls `ncclParamGetParameter`, and returns `value` and `valueLen`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGetParameter"))]
#[inline]
pub unsafe fn param_get_parameter(key: &str) -> Result<(String, c_int), Error> {
    let key = call::text("ncclParamGetParameter", "key", key)?;
    let mut value = ptr::null();
    let mut value_len = 0;
    check(
        "ncclParamGetParameter",
        unsafe {
            sys::ncclParamGetParameter(key.as_ptr(), &raw mut value, &raw mut value_len)
        },
    )?;
    Ok((unsafe { call::string_at(value) }, value_len))
}

/// Calls `ncclParamGetStr`, and returns `out`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `h` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGetStr"))]
#[inline]
pub unsafe fn param_get_str(h: sys::ncclParamHandle_t) -> Result<String, Error> {
    let mut out = ptr::null();
    check("ncclParamGetStr", unsafe { sys::ncclParamGetStr(h, &raw mut out) })?;
    Ok(unsafe { call::string_at(out) })
}

/// Calls `ncclParamGetU16`, and returns `out`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `h` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGetU16"))]
#[inline]
pub unsafe fn param_get_u16(h: sys::ncclParamHandle_t) -> Result<u16, Error> {
    let mut out = 0;
    check_for("ncclParamGetU16", unsafe { sys::ncclParamGetU16(h, &raw mut out) }, out)
}

/// Calls `ncclParamGetU32`, and returns `out`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `h` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGetU32"))]
#[inline]
pub unsafe fn param_get_u32(h: sys::ncclParamHandle_t) -> Result<u32, Error> {
    let mut out = 0;
    check_for("ncclParamGetU32", unsafe { sys::ncclParamGetU32(h, &raw mut out) }, out)
}

/// Calls `ncclParamGetU64`, and returns `out`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `h` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGetU64"))]
#[inline]
pub unsafe fn param_get_u64(h: sys::ncclParamHandle_t) -> Result<u64, Error> {
    let mut out = 0;
    check_for("ncclParamGetU64", unsafe { sys::ncclParamGetU64(h, &raw mut out) }, out)
}

/// Calls `ncclParamGetU8`, and returns `out`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `h` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclParamGetU8"))]
#[inline]
pub unsafe fn param_get_u8(h: sys::ncclParamHandle_t) -> Result<u8, Error> {
    let mut out = 0;
    check_for("ncclParamGetU8", unsafe { sys::ncclParamGetU8(h, &raw mut out) }, out)
}

/// Calls `ncclPutSignal`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `localbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `peer_win` must be a live handle, or a special value that the reference allows.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclPutSignal"))]
#[inline]
pub unsafe fn put_signal(
    localbuff: *const c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    peer: c_int,
    peer_win: sys::ncclWindow_t,
    peer_win_offset: usize,
    sig_idx: c_int,
    ctx: c_int,
    flags: c_uint,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclPutSignal",
        unsafe {
            sys::ncclPutSignal(
                localbuff,
                count,
                datatype,
                peer,
                peer_win,
                peer_win_offset,
                sig_idx,
                ctx,
                flags,
                comm,
                stream,
            )
        },
    )
}

/// Calls `ncclRecv`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclRecv"))]
#[inline]
pub unsafe fn recv(
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    peer: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclRecv",
        unsafe { sys::ncclRecv(recvbuff, count, datatype, peer, comm, stream) },
    )
}

/// Calls `ncclRedOpCreatePreMulSum`, and returns `op`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `scalar` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclRedOpCreatePreMulSum"))]
#[inline]
pub unsafe fn red_op_create_pre_mul_sum(
    scalar: *mut c_void,
    datatype: sys::ncclDataType_t,
    residence: sys::ncclScalarResidence_t,
    comm: sys::ncclComm_t,
) -> Result<sys::ncclRedOp_t, Error> {
    let mut op = sys::ncclRedOp_t::default();
    check_for(
        "ncclRedOpCreatePreMulSum",
        unsafe {
            sys::ncclRedOpCreatePreMulSum(&raw mut op, scalar, datatype, residence, comm)
        },
        op,
    )
}

/// Calls `ncclRedOpDestroy`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclRedOpDestroy"))]
#[inline]
pub unsafe fn red_op_destroy(
    op: sys::ncclRedOp_t,
    comm: sys::ncclComm_t,
) -> Result<(), Error> {
    check("ncclRedOpDestroy", unsafe { sys::ncclRedOpDestroy(op, comm) })
}

/// Calls `ncclReduce`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclReduce"))]
#[inline]
pub unsafe fn reduce(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclReduce",
        unsafe {
            sys::ncclReduce(sendbuff, recvbuff, count, datatype, op, root, comm, stream)
        },
    )
}

/// Calls `ncclReduceConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclReduceConfig"))]
#[inline]
pub unsafe fn reduce_config(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: Option<&sys::ncclCollConfig_t>,
) -> Result<(), Error> {
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 72;
    }
    let guard = call::Guard::new(&crate::symbols::ncclReduceConfig);
    let status = unsafe {
        sys::ncclReduceConfig(
            sendbuff,
            recvbuff,
            count,
            datatype,
            op,
            root,
            comm,
            stream,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclReduceConfig", guard.finish(status))
}

/// Calls `ncclReduceScatter`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclReduceScatter"))]
#[inline]
pub unsafe fn reduce_scatter(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    recvcount: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclReduceScatter",
        unsafe {
            sys::ncclReduceScatter(
                sendbuff,
                recvbuff,
                recvcount,
                datatype,
                op,
                comm,
                stream,
            )
        },
    )
}

/// Calls `ncclReduceScatterConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclReduceScatterConfig"))]
#[inline]
pub unsafe fn reduce_scatter_config(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    recvcount: usize,
    datatype: sys::ncclDataType_t,
    op: sys::ncclRedOp_t,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: Option<&sys::ncclCollConfig_t>,
) -> Result<(), Error> {
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 72;
    }
    let guard = call::Guard::new(&crate::symbols::ncclReduceScatterConfig);
    let status = unsafe {
        sys::ncclReduceScatterConfig(
            sendbuff,
            recvbuff,
            recvcount,
            datatype,
            op,
            comm,
            stream,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclReduceScatterConfig", guard.finish(status))
}

/// Calls `ncclResetDebugInit`.
///
/// Since NCCL 2.26 at the latest (after 2.21, by 2.26).
/// **Deprecated** since 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclResetDebugInit"))]
#[inline]
pub unsafe fn reset_debug_init() -> Result<(), Error> {
    (unsafe { sys::ncclResetDebugInit() })?;
    Ok(())
}

/// Calls `ncclScatter`.
///
/// Since NCCL 2.28.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclScatter"))]
#[inline]
pub unsafe fn scatter(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclScatter",
        unsafe {
            sys::ncclScatter(sendbuff, recvbuff, count, datatype, root, comm, stream)
        },
    )
}

/// Calls `ncclScatterConfig`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclScatterConfig"))]
#[inline]
pub unsafe fn scatter_config(
    sendbuff: *const c_void,
    recvbuff: *mut c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    root: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
    config: Option<&sys::ncclCollConfig_t>,
) -> Result<(), Error> {
    let mut config = config.copied();
    if let Some(config) = &mut config {
        config.size = 72;
    }
    let guard = call::Guard::new(&crate::symbols::ncclScatterConfig);
    let status = unsafe {
        sys::ncclScatterConfig(
            sendbuff,
            recvbuff,
            count,
            datatype,
            root,
            comm,
            stream,
            guard.inout(call::optional_ptr_mut(config.as_mut())),
        )
    };
    check("ncclScatterConfig", guard.finish(status))
}

/// Calls `ncclSend`.
///
/// Since NCCL 2.21 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclSend"))]
#[inline]
pub unsafe fn send(
    sendbuff: *const c_void,
    count: usize,
    datatype: sys::ncclDataType_t,
    peer: c_int,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclSend",
        unsafe { sys::ncclSend(sendbuff, count, datatype, peer, comm, stream) },
    )
}

/// Calls `ncclSetEncryption`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclSetEncryption"))]
#[inline]
pub unsafe fn set_encryption(config: &sys::ncclEncryptionConfig_t) -> Result<(), Error> {
    let mut config = *config;
    config.size = 32;
    let guard = call::Guard::new(&crate::symbols::ncclSetEncryption);
    let status = unsafe {
        sys::ncclSetEncryption(guard.inout(ptr::from_mut(&mut config)))
    };
    check("ncclSetEncryption", guard.finish(status))
}

/// Calls `ncclSignal`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclSignal"))]
#[inline]
pub unsafe fn signal(
    peer: c_int,
    sig_idx: c_int,
    ctx: c_int,
    flags: c_uint,
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "ncclSignal",
        unsafe { sys::ncclSignal(peer, sig_idx, ctx, flags, comm, stream) },
    )
}

/// Calls `ncclWaitSignal`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclWaitSignal"))]
#[inline]
pub unsafe fn wait_signal(
    signal_descs: &[sys::ncclWaitSignalDesc_t],
    comm: sys::ncclComm_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let n_desc = call::count("ncclWaitSignal", "signal_descs", signal_descs.len())?;
    let guard = call::Guard::new(&crate::symbols::ncclWaitSignal);
    let status = unsafe {
        sys::ncclWaitSignal(
            n_desc,
            guard.input_list(signal_descs).cast_mut(),
            comm,
            stream,
        )
    };
    check("ncclWaitSignal", guard.finish(status))
}

/// Calls `ncclWinGetUserPtr`, and returns `outUserPtr`.
///
/// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
///
/// # Safety
///
/// - `comm` must be a live handle, or a special value that the reference allows.
/// - `win` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("ncclWinGetUserPtr"))]
#[inline]
pub unsafe fn win_get_user_ptr(
    comm: sys::ncclComm_t,
    win: sys::ncclWindow_t,
) -> Result<*mut c_void, Error> {
    let mut out_user_ptr = ptr::null_mut();
    check_for(
        "ncclWinGetUserPtr",
        unsafe { sys::ncclWinGetUserPtr(comm, win, &raw mut out_user_ptr) },
        out_user_ptr,
    )
}
