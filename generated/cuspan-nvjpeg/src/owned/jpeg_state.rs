// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=49f3095cdcbcbd8d7c3971a61cbc4e64b06603bc88415ef512f292f8613fa01b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`JpegState`].

use core::ffi::{c_int, c_uchar};
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// The buffers with which one thread decodes an image, or a batch, in one call.
///
/// Dropping it calls `nvjpegJpegStateDestroy`, and ignores a failure.
/// It borrows a [`Handle`](super::Handle), which must outlive it.
#[doc(alias = "nvjpegJpegState_t")]
#[derive(Debug)]
pub struct JpegState<'a> {
    raw: sys::nvjpegJpegState_t,
    marker: PhantomData<(&'a (), core::cell::Cell<()>)>,
}

impl<'a> JpegState<'a> {
    /// Calls `nvjpegDecode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `destination` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - \`data\` must be a well-formed JPEG, and \`handle\` the one that made this state.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegDecode")]
    #[inline]
    pub unsafe fn decode(
        &mut self,
        handle: &super::Handle,
        data: &[c_uchar],
        output_format: sys::nvjpegOutputFormat_t,
        destination: &sys::nvjpegImage_t,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::decode(
                handle.as_raw(),
                self.raw,
                data,
                output_format,
                destination,
                stream,
            )
        }
    }

    /// Calls `nvjpegDecodeBatched`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `data` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `lengths` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `destinations` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegDecodeBatched")]
    #[inline]
    pub unsafe fn decode_batched(
        &mut self,
        handle: &super::Handle,
        data: *const *const c_uchar,
        lengths: *const usize,
        destinations: *mut sys::nvjpegImage_t,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::decode_batched(
                handle.as_raw(),
                self.raw,
                data,
                lengths,
                destinations,
                stream,
            )
        }
    }

    /// Calls `nvjpegDecodeBatchedEx`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `data` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `lengths` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `destinations` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `decode_params` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegDecodeBatchedEx")]
    #[inline]
    pub unsafe fn decode_batched_ex(
        &mut self,
        handle: &super::Handle,
        data: *const *const c_uchar,
        lengths: *const usize,
        destinations: *mut sys::nvjpegImage_t,
        decode_params: *mut sys::nvjpegDecodeParams_t,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::decode_batched_ex(
                handle.as_raw(),
                self.raw,
                data,
                lengths,
                destinations,
                decode_params,
                stream,
            )
        }
    }

    /// Calls `nvjpegDecodeBatchedInitialize`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegDecodeBatchedInitialize")]
    #[inline]
    pub unsafe fn decode_batched_initialize(
        &mut self,
        handle: &super::Handle,
        batch_size: c_int,
        max_cpu_threads: c_int,
        output_format: sys::nvjpegOutputFormat_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::decode_batched_initialize(
                handle.as_raw(),
                self.raw,
                batch_size,
                max_cpu_threads,
                output_format,
            )
        }
    }

    /// Calls `nvjpegDecodeBatchedParseJpegTables`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegDecodeBatchedParseJpegTables")]
    #[inline]
    pub unsafe fn decode_batched_parse_jpeg_tables(
        &mut self,
        handle: &super::Handle,
        data: &[c_uchar],
    ) -> Result<(), Error> {
        unsafe {
            crate::decode_batched_parse_jpeg_tables(handle.as_raw(), self.raw, data)
        }
    }

    /// Calls `nvjpegDecodeBatchedPreAllocate`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegDecodeBatchedPreAllocate")]
    #[inline]
    pub unsafe fn decode_batched_pre_allocate(
        &mut self,
        handle: &super::Handle,
        batch_size: c_int,
        width: c_int,
        height: c_int,
        chroma_subsampling: sys::nvjpegChromaSubsampling_t,
        output_format: sys::nvjpegOutputFormat_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::decode_batched_pre_allocate(
                handle.as_raw(),
                self.raw,
                batch_size,
                width,
                height,
                chroma_subsampling,
                output_format,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::nvjpegJpegState_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `nvjpegJpegStateDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::nvjpegJpegState_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    /// It must belong to `_owner`.
    #[inline]
    pub const unsafe fn from_raw(
        raw: sys::nvjpegJpegState_t,
        _owner: &'a super::Handle,
    ) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::nvjpegJpegState_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for JpegState<'_> {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::jpeg_state_destroy(self.raw) };
    }
}
