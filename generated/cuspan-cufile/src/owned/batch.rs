// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d3a571e1e36a3d2d3d3b9bd4623dc6ffacb93df1f7947904c60954638a923a69
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Batch`].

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

/// A queue of reads and writes that are submitted together.
///
/// Dropping it calls `cuFileBatchIODestroy`, and ignores a failure.
/// It belongs to the context that is current when it is made, and keeps a primary context alive. Each method runs in that context, on any thread, and so does the drop. The thread then has its own context again.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias = "CUfileBatchHandle_t")]
#[derive(Debug)]
pub struct Batch {
    raw: sys::CUfileBatchHandle_t,
    pub(super) context: call::Context,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl Batch {
    /// Creates a batch with room for `nr` reads and writes at a time.
    ///
    /// Calls `cuFileBatchIOSetUp`, and returns `batch_idp`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
    #[doc(alias = "cuFileBatchIOSetUp")]
    #[inline]
    pub fn new(nr: c_uint) -> Result<Self, Error> {
        let _held = call::Context::current(&crate::library::LIBRARY);
        let batch_idp = crate::batch_io_setup(nr)?;
        Ok(Batch::wrap(batch_idp, call::Context::current(&crate::library::LIBRARY)))
    }

    /// Tries to cancel a batch's outstanding requests. Those that are already running may still finish.
    ///
    /// Calls `cuFileBatchIOCancel`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
    #[doc(alias = "cuFileBatchIOCancel")]
    #[inline]
    pub fn cancel(&mut self) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::batch_io_cancel(self.raw) }
    }

    /// Waits until at least `min_nr` of a batch's requests have finished, or the timeout passes, and reports their results.
    ///
    /// Calls `cuFileBatchIOGetStatus`, and returns `nr`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - The requests that were submitted, and their files and buffers, must still be valid. `min_nr` must not exceed the length of `iocbp`.
    /// - No other thread may use the batch meanwhile.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
    #[doc(alias = "cuFileBatchIOGetStatus")]
    #[inline]
    pub unsafe fn status(
        &mut self,
        min_nr: c_uint,
        iocbp: &mut [sys::CUfileIOEvents_t],
        timeout: Option<&sys::timespec>,
    ) -> Result<usize, Error> {
        let _entered = self.context.enter();
        unsafe { crate::batch_io_get_status(self.raw, min_nr, iocbp, timeout) }
    }

    /// Starts `nr` reads and writes without waiting for them. They may finish in any order.
    ///
    /// Calls `cuFileBatchIOSubmit`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `iocbp` is used after the call returns, and must stay valid until the library is done with it.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - `iocbp` must point to `nr` requests. Each needs a registered file and a buffer that holds its offset plus its size, until it has finished.
    /// - No other thread may use the batch meanwhile.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
    #[doc(alias = "cuFileBatchIOSubmit")]
    #[inline]
    pub unsafe fn submit(
        &mut self,
        nr: c_uint,
        iocbp: *mut sys::CUfileIOParams_t,
        flags: c_uint,
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::batch_io_submit(self.raw, nr, iocbp, flags) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::CUfileBatchHandle_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cuFileBatchIODestroy`.
    /// A primary context that this kept alive then lasts as long as the process.
    #[inline]
    pub fn into_raw(self) -> sys::CUfileBatchHandle_t {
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
    pub const unsafe fn from_raw(raw: sys::CUfileBatchHandle_t) -> Self {
        Self::wrap(raw, call::Context::NONE)
    }

    #[inline]
    pub(super) const fn wrap(
        raw: sys::CUfileBatchHandle_t,
        context: call::Context,
    ) -> Self {
        Self {
            raw,
            context,
            marker: PhantomData,
        }
    }
}

impl Drop for Batch {
    #[inline]
    fn drop(&mut self) {
        let _entered = self.context.enter();
        let _ = unsafe { crate::batch_io_destroy(self.raw) };
    }
}
