// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9001dc17d03e6d467eafb3753df289290de5923540a374a7cfcfbdfe2fe52433
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! The type [`Comm`].

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::marker::PhantomData;
use core::ptr;
use std::path::Path;
use cuspan_loader::code::{Cubin, Fatbin, LtoIr};
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// One rank's end of a communicator, on the device that was current when it was made.
///
/// Dropping it calls `ncclCommDestroy`, and ignores a failure.
/// It belongs to the context that is current when it is made, and keeps a primary context alive. Each method runs in that context, on any thread, and so does the drop. The thread then has its own context again.
#[doc(alias = "ncclComm_t")]
#[derive(Debug)]
pub struct Comm {
    raw: sys::ncclComm_t,
    pub(super) context: call::Context,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl Comm {
    /// Joins a new communicator as one rank, on the current device. It blocks until all ranks have joined, so give each its own thread or process.
    ///
    /// Calls `ncclCommInitRank`, and returns `comm`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    #[doc(alias = "ncclCommInitRank")]
    #[inline]
    pub fn new(
        nranks: c_int,
        comm_id: sys::ncclUniqueId,
        rank: c_int,
    ) -> Result<Self, Error> {
        let _held = call::Context::current(&crate::library::LIBRARY);
        let comm = crate::comm_init_rank(nranks, comm_id, rank)?;
        Ok(Comm::wrap(comm, call::Context::current(&crate::library::LIBRARY)))
    }

    /// Returns the ordinal of the device on which this rank runs.
    ///
    /// Calls `ncclCommCuDevice`, and returns `device`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    #[doc(alias = "ncclCommCuDevice")]
    #[inline]
    pub fn device(&self) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe { crate::comm_cu_device(self.raw) }
    }

    /// Returns how many ranks a communicator has.
    ///
    /// Calls `ncclCommCount`, and returns `count`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    #[doc(alias = "ncclCommCount")]
    #[inline]
    pub fn count(&self) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe { crate::comm_count(self.raw) }
    }

    /// Returns the state of a communicator's background work: success, `ncclInProgress`, or the error that it met. After an error, abort the communicator.
    ///
    /// Calls `ncclCommGetAsyncError`, and returns `asyncError`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    #[doc(alias = "ncclCommGetAsyncError")]
    #[inline]
    pub fn async_error(&self) -> Result<sys::ncclResult_t, Error> {
        let _entered = self.context.enter();
        unsafe { crate::comm_get_async_error(self.raw) }
    }

    /// Returns one figure about a communicator's device memory: a size in bytes, or whether it is suspended.
    ///
    /// Calls `ncclCommMemStats`, and returns `value`.
    ///
    /// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    #[doc(alias = "ncclCommMemStats")]
    #[inline]
    pub fn mem_stats(&self, stat: sys::ncclCommMemStat_t) -> Result<u64, Error> {
        let _entered = self.context.enter();
        unsafe { crate::comm_mem_stats(self.raw, stat) }
    }

    /// Returns this rank's number in a communicator, counted from 0.
    ///
    /// Calls `ncclCommUserRank`, and returns `rank`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    #[doc(alias = "ncclCommUserRank")]
    #[inline]
    pub fn user_rank(&self) -> Result<c_int, Error> {
        let _entered = self.context.enter();
        unsafe { crate::comm_user_rank(self.raw) }
    }

    /// Joins all ranks' buffers in the order of their ranks, and gives every rank the whole. It is queued on the stream, and every rank must call it.
    ///
    /// Calls `ncclAllGather`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Each of `sendbuff` and `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - `sendbuff` must hold `sendcount` elements, and `recvbuff` that many for each rank. They may overlap only if `sendbuff` is this rank's block of `recvbuff`.
    /// - All ranks must issue their collectives in the same order, with the same count, type and root. No other thread may use the communicator during the call.
    #[doc(alias = "ncclAllGather")]
    #[inline]
    pub unsafe fn all_gather(
        &mut self,
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        sendcount: usize,
        datatype: sys::ncclDataType_t,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::all_gather(sendbuff, recvbuff, sendcount, datatype, self.raw, stream)
        }
    }

    /// Combines all ranks' buffers element by element, and gives every rank the result. It is queued on the stream, and every rank must call it.
    ///
    /// Calls `ncclAllReduce`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Each of `sendbuff` and `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Each buffer that this rank uses must hold `count` elements of `datatype`. The two may be the same, but must not otherwise overlap.
    /// - All ranks must issue their collectives in the same order, with the same count, type and root. No other thread may use the communicator during the call.
    #[doc(alias = "ncclAllReduce")]
    #[inline]
    pub unsafe fn all_reduce(
        &mut self,
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: sys::ncclDataType_t,
        op: sys::ncclRedOp_t,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::all_reduce(sendbuff, recvbuff, count, datatype, op, self.raw, stream)
        }
    }

    /// Exchanges blocks between all ranks: block `j` of rank `i` becomes block `i` of rank `j`. It is queued on the stream, and every rank must call it.
    ///
    /// Calls `ncclAlltoAll`.
    ///
    /// Since NCCL 2.28.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Each of `sendbuff` and `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - All ranks must issue their collectives in the same order, with the same count, type and root. No other thread may use the communicator during the call.
    /// - Both buffers must hold `count` elements for each rank, and must not overlap.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
    #[doc(alias = "ncclAlltoAll")]
    #[inline]
    pub unsafe fn all_to_all(
        &mut self,
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: sys::ncclDataType_t,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::all_to_all(sendbuff, recvbuff, count, datatype, self.raw, stream)
        }
    }

    /// Copies the buffer of rank `root` to every rank. It is queued on the stream, and every rank must call it.
    ///
    /// Calls `ncclBroadcast`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Each of `sendbuff` and `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Each buffer that this rank uses must hold `count` elements of `datatype`. The two may be the same, but must not otherwise overlap.
    /// - All ranks must issue their collectives in the same order, with the same count, type and root. No other thread may use the communicator during the call.
    #[doc(alias = "ncclBroadcast")]
    #[inline]
    pub unsafe fn broadcast(
        &mut self,
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: sys::ncclDataType_t,
        root: c_int,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::broadcast(sendbuff, recvbuff, count, datatype, root, self.raw, stream)
        }
    }

    /// Ends a buffer's registration with a communicator. The buffer itself is not freed.
    ///
    /// Calls `ncclCommDeregister`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `handle` must be valid for all that the reference says the call reads and writes there.
    /// - `handle` must come from `ncclCommRegister` on this communicator, and must not be used again. No work may still use the buffer through it.
    /// - No other thread may use the communicator during the call.
    #[doc(alias = "ncclCommDeregister")]
    #[inline]
    pub unsafe fn deregister(&mut self, handle: *mut c_void) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::comm_deregister(self.raw, handle) }
    }

    /// Completes the operations that were issued on a communicator, so that it can be destroyed without waiting. `ncclCommGetAsyncError` reports `ncclInProgress` until all ranks are idle.
    ///
    /// Calls `ncclCommFinalize`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - No other thread may be using the communicator. It must not have been revoked, and no operation may be issued on it afterwards.
    #[doc(alias = "ncclCommFinalize")]
    #[inline]
    pub unsafe fn finalize(&mut self) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::comm_finalize(self.raw) }
    }

    /// Registers a device buffer with a communicator, so that transfers can use it without a staging copy. The size is in bytes. Free what it makes with `ncclCommDeregister`.
    ///
    /// Calls `ncclCommRegister`, and returns `handle`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `buff` is used after the call returns, and must stay valid until the library is done with it.
    /// - No other thread may use the communicator during the call.
    #[doc(alias = "ncclCommRegister")]
    #[inline]
    pub unsafe fn register(
        &mut self,
        buff: *mut c_void,
        size: usize,
    ) -> Result<*mut c_void, Error> {
        let _entered = self.context.enter();
        unsafe { crate::comm_register(self.raw, buff, size) }
    }

    /// Wakes a suspended communicator, and takes back what it released.
    ///
    /// Calls `ncclCommResume`.
    ///
    /// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - No other thread may use the communicator during the call.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    #[doc(alias = "ncclCommResume")]
    #[inline]
    pub unsafe fn resume(&mut self) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::comm_resume(self.raw) }
    }

    /// Stops a communicator's unfinished operations, but keeps it so that it can be split, shrunk or destroyed. Pass 0 for the flags, and do not finalise it afterwards.
    ///
    /// Calls `ncclCommRevoke`.
    ///
    /// Since NCCL 2.28.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - An operation that is stopped may leave its output partly written. Its buffers must stay valid until its stream is idle.
    /// - No other thread may be issuing work on the communicator, and afterwards it may only be split, shrunk or freed.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
    #[doc(alias = "ncclCommRevoke")]
    #[inline]
    pub unsafe fn revoke(&mut self, revoke_flags: c_int) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::comm_revoke(self.raw, revoke_flags) }
    }

    /// Puts a communicator to sleep, and with `NCCL_SUSPEND_MEM` releases the device memory that it can do without.
    ///
    /// Calls `ncclCommSuspend`.
    ///
    /// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - The communicator must have no work under way, on any thread or stream, and must get none until it is resumed.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    #[doc(alias = "ncclCommSuspend")]
    #[inline]
    pub unsafe fn suspend(&mut self, flags: c_int) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::comm_suspend(self.raw, flags) }
    }

    /// Joins all ranks' buffers in the order of their ranks, and gives the whole to rank `root`. It is queued on the stream, and every rank must call it.
    ///
    /// Calls `ncclGather`.
    ///
    /// Since NCCL 2.28.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Each of `sendbuff` and `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - All ranks must issue their collectives in the same order, with the same count, type and root. No other thread may use the communicator during the call.
    /// - `sendbuff` must hold `count` elements, and the root's `recvbuff` that many for each rank. They may overlap only if `sendbuff` is the root's block of `recvbuff`.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
    #[doc(alias = "ncclGather")]
    #[inline]
    pub unsafe fn gather(
        &mut self,
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: sys::ncclDataType_t,
        root: c_int,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::gather(sendbuff, recvbuff, count, datatype, root, self.raw, stream)
        }
    }

    /// Queues the receiving of a buffer from one rank, which must call `ncclSend`. It holds up the stream until then, so put sends and receives that depend on each other in one group.
    ///
    /// Calls `ncclRecv`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The buffer must hold `count` elements of `datatype`.
    /// - The peer's matching call must have the same count and type.
    /// - No other thread may use the communicator during the call.
    #[doc(alias = "ncclRecv")]
    #[inline]
    pub unsafe fn recv(
        &mut self,
        recvbuff: *mut c_void,
        count: usize,
        datatype: sys::ncclDataType_t,
        peer: c_int,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::recv(recvbuff, count, datatype, peer, self.raw, stream) }
    }

    /// Makes a reduction that scales each rank's values by that rank's scalar, and then sums them. It works only with this communicator and data type. Free what it makes with `ncclRedOpDestroy`.
    ///
    /// Calls `ncclRedOpCreatePreMulSum`, and returns `op`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `scalar` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - `scalar` must point to one value of `datatype`, where `residence` says. In device memory it is read as each collective runs, so it must outlive them all.
    /// - No other thread may use the communicator during the call.
    #[doc(alias = "ncclRedOpCreatePreMulSum")]
    #[inline]
    pub unsafe fn red_op_create_pre_mul_sum(
        &mut self,
        scalar: *mut c_void,
        datatype: sys::ncclDataType_t,
        residence: sys::ncclScalarResidence_t,
    ) -> Result<sys::ncclRedOp_t, Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::red_op_create_pre_mul_sum(scalar, datatype, residence, self.raw)
        }
    }

    /// Frees a custom reduction. It need not wait for work that is already queued with it.
    ///
    /// Calls `ncclRedOpDestroy`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `op` must have been made for this communicator, and must not be used or freed again.
    /// - No other thread may use the communicator during the call.
    #[doc(alias = "ncclRedOpDestroy")]
    #[inline]
    pub unsafe fn red_op_destroy(&mut self, op: sys::ncclRedOp_t) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::red_op_destroy(op, self.raw) }
    }

    /// Combines all ranks' buffers element by element, and gives the result to rank `root` alone. It is queued on the stream, and every rank must call it.
    ///
    /// Calls `ncclReduce`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Each of `sendbuff` and `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Each buffer that this rank uses must hold `count` elements of `datatype`. The two may be the same, but must not otherwise overlap.
    /// - All ranks must issue their collectives in the same order, with the same count, type and root. No other thread may use the communicator during the call.
    #[doc(alias = "ncclReduce")]
    #[inline]
    pub unsafe fn reduce(
        &mut self,
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: sys::ncclDataType_t,
        op: sys::ncclRedOp_t,
        root: c_int,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::reduce(
                sendbuff,
                recvbuff,
                count,
                datatype,
                op,
                root,
                self.raw,
                stream,
            )
        }
    }

    /// Combines all ranks' buffers element by element, and gives rank `i` block `i` of the result. It is queued on the stream, and every rank must call it.
    ///
    /// Calls `ncclReduceScatter`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Each of `sendbuff` and `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - All ranks must issue their collectives in the same order, with the same count, type and root. No other thread may use the communicator during the call.
    /// - `recvbuff` must hold `recvcount` elements, and `sendbuff` that many for each rank. They may overlap only if `recvbuff` is this rank's block of `sendbuff`.
    #[doc(alias = "ncclReduceScatter")]
    #[inline]
    pub unsafe fn reduce_scatter(
        &mut self,
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        recvcount: usize,
        datatype: sys::ncclDataType_t,
        op: sys::ncclRedOp_t,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::reduce_scatter(
                sendbuff,
                recvbuff,
                recvcount,
                datatype,
                op,
                self.raw,
                stream,
            )
        }
    }

    /// Cuts the buffer of rank `root` into equal blocks, and gives block `i` to rank `i`. It is queued on the stream, and every rank must call it.
    ///
    /// Calls `ncclScatter`.
    ///
    /// Since NCCL 2.28.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Each of `sendbuff` and `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - All ranks must issue their collectives in the same order, with the same count, type and root. No other thread may use the communicator during the call.
    /// - `recvbuff` must hold `count` elements, and the root's `sendbuff` that many for each rank. They may overlap only if `recvbuff` is the root's block of `sendbuff`.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
    #[doc(alias = "ncclScatter")]
    #[inline]
    pub unsafe fn scatter(
        &mut self,
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: sys::ncclDataType_t,
        root: c_int,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::scatter(sendbuff, recvbuff, count, datatype, root, self.raw, stream)
        }
    }

    /// Queues the sending of a buffer to one rank, which must call `ncclRecv`. It can hold up the stream until then, so put sends and receives that depend on each other in one group.
    ///
    /// Calls `ncclSend`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The buffer must hold `count` elements of `datatype`.
    /// - The peer's matching call must have the same count and type.
    /// - No other thread may use the communicator during the call.
    #[doc(alias = "ncclSend")]
    #[inline]
    pub unsafe fn send(
        &mut self,
        sendbuff: *const c_void,
        count: usize,
        datatype: sys::ncclDataType_t,
        peer: c_int,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::send(sendbuff, count, datatype, peer, self.raw, stream) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::ncclComm_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `ncclCommDestroy`.
    /// A primary context that this kept alive then lasts as long as the process.
    #[inline]
    pub fn into_raw(self) -> sys::ncclComm_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    /// The result does not know the handle's context. That must outlive it, and be current for each
    /// method and for the drop.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::ncclComm_t) -> Self {
        Self::wrap(raw, call::Context::NONE)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::ncclComm_t, context: call::Context) -> Self {
        Self {
            raw,
            context,
            marker: PhantomData,
        }
    }
}

impl Drop for Comm {
    #[inline]
    fn drop(&mut self) {
        let _entered = self.context.enter();
        let _ = unsafe { crate::comm_destroy(self.raw) };
    }
}
