// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2820bbe8860fc2c73aefc5f58d7f6024031c4a0fd26ca8d97428d96e544f475c
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! The type [`Comm`].

use core::ffi::{c_int, c_void};
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// One rank's end of a communicator, on the device that was current when it was made.
///
/// Dropping it calls `ncclCommDestroy`, and ignores a failure.
#[doc(alias = "ncclComm_t")]
#[derive(Debug)]
pub struct Comm {
    raw: sys::ncclComm_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl Comm {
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
        let comm = crate::comm_init_rank(nranks, comm_id, rank)?;
        Ok(Comm::wrap(comm))
    }

    /// Calls `ncclCommCuDevice`, and returns `device`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    #[doc(alias = "ncclCommCuDevice")]
    #[inline]
    pub fn device(&self) -> Result<c_int, Error> {
        unsafe { crate::comm_cu_device(self.raw) }
    }

    /// Calls `ncclCommCount`, and returns `count`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    #[doc(alias = "ncclCommCount")]
    #[inline]
    pub fn count(&self) -> Result<c_int, Error> {
        unsafe { crate::comm_count(self.raw) }
    }

    /// Calls `ncclCommGetAsyncError`, and returns `asyncError`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    #[doc(alias = "ncclCommGetAsyncError")]
    #[inline]
    pub fn async_error(&self) -> Result<sys::ncclResult_t, Error> {
        unsafe { crate::comm_get_async_error(self.raw) }
    }

    /// Calls `ncclCommMemStats`, and returns `value`.
    ///
    /// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    #[doc(alias = "ncclCommMemStats")]
    #[inline]
    pub fn mem_stats(&self, stat: sys::ncclCommMemStat_t) -> Result<u64, Error> {
        unsafe { crate::comm_mem_stats(self.raw, stat) }
    }

    /// Calls `ncclCommUserRank`, and returns `rank`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    #[doc(alias = "ncclCommUserRank")]
    #[inline]
    pub fn user_rank(&self) -> Result<c_int, Error> {
        unsafe { crate::comm_user_rank(self.raw) }
    }

    /// Calls `ncclAllGather`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
        unsafe {
            crate::all_gather(sendbuff, recvbuff, sendcount, datatype, self.raw, stream)
        }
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
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
        unsafe {
            crate::all_reduce(sendbuff, recvbuff, count, datatype, op, self.raw, stream)
        }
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
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
        unsafe {
            crate::all_to_all(sendbuff, recvbuff, count, datatype, self.raw, stream)
        }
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
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
        unsafe {
            crate::broadcast(sendbuff, recvbuff, count, datatype, root, self.raw, stream)
        }
    }

    /// Calls `ncclCommDeregister`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `handle` must be valid for all that the reference says the call reads and writes there.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "ncclCommDeregister")]
    #[inline]
    pub unsafe fn deregister(&mut self, handle: *mut c_void) -> Result<(), Error> {
        unsafe { crate::comm_deregister(self.raw, handle) }
    }

    /// Calls `ncclCommFinalize`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "ncclCommFinalize")]
    #[inline]
    pub unsafe fn finalize(&mut self) -> Result<(), Error> {
        unsafe { crate::comm_finalize(self.raw) }
    }

    /// Calls `ncclCommRegister`, and returns `handle`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `buff` is used after the call returns, and must stay valid until the library is done with it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "ncclCommRegister")]
    #[inline]
    pub unsafe fn register(
        &mut self,
        buff: *mut c_void,
        size: usize,
    ) -> Result<*mut c_void, Error> {
        unsafe { crate::comm_register(self.raw, buff, size) }
    }

    /// Calls `ncclCommResume`.
    ///
    /// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "ncclCommResume")]
    #[inline]
    pub unsafe fn resume(&mut self) -> Result<(), Error> {
        unsafe { crate::comm_resume(self.raw) }
    }

    /// Calls `ncclCommRevoke`.
    ///
    /// Since NCCL 2.28.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "ncclCommRevoke")]
    #[inline]
    pub unsafe fn revoke(&mut self, revoke_flags: c_int) -> Result<(), Error> {
        unsafe { crate::comm_revoke(self.raw, revoke_flags) }
    }

    /// Calls `ncclCommSuspend`.
    ///
    /// Since NCCL 2.32 at the latest (after 2.28, by 2.32).
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "ncclCommSuspend")]
    #[inline]
    pub unsafe fn suspend(&mut self, flags: c_int) -> Result<(), Error> {
        unsafe { crate::comm_suspend(self.raw, flags) }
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
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
        unsafe {
            crate::gather(sendbuff, recvbuff, count, datatype, root, self.raw, stream)
        }
    }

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
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
        unsafe { crate::recv(recvbuff, count, datatype, peer, self.raw, stream) }
    }

    /// Calls `ncclRedOpCreatePreMulSum`, and returns `op`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `scalar` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "ncclRedOpCreatePreMulSum")]
    #[inline]
    pub unsafe fn red_op_create_pre_mul_sum(
        &mut self,
        scalar: *mut c_void,
        datatype: sys::ncclDataType_t,
        residence: sys::ncclScalarResidence_t,
    ) -> Result<sys::ncclRedOp_t, Error> {
        unsafe {
            crate::red_op_create_pre_mul_sum(scalar, datatype, residence, self.raw)
        }
    }

    /// Calls `ncclRedOpDestroy`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "ncclRedOpDestroy")]
    #[inline]
    pub unsafe fn red_op_destroy(&mut self, op: sys::ncclRedOp_t) -> Result<(), Error> {
        unsafe { crate::red_op_destroy(op, self.raw) }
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
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

    /// Calls `ncclReduceScatter`.
    ///
    /// Since NCCL 2.21 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

    /// Calls `ncclScatter`.
    ///
    /// Since NCCL 2.28.
    /// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
    ///
    /// # Safety
    ///
    /// - `sendbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `recvbuff` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
        unsafe {
            crate::scatter(sendbuff, recvbuff, count, datatype, root, self.raw, stream)
        }
    }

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
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
        unsafe { crate::send(sendbuff, count, datatype, peer, self.raw, stream) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::ncclComm_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `ncclCommDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::ncclComm_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::ncclComm_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::ncclComm_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for Comm {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::comm_destroy(self.raw) };
    }
}
