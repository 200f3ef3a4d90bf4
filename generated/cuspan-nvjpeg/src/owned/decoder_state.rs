// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=95f47b86c7dc2fa45ca08ec8639b7d160c364473815f610ef8acc62c7a23a50c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`DecoderState`].

use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// What a \`Decoder\` keeps between the phases of one image.
///
/// Dropping it calls `nvjpegJpegStateDestroy`, and ignores a failure.
/// It borrows a [`Decoder`](super::Decoder), which must outlive it.
#[doc(alias = "nvjpegJpegState_t")]
#[derive(Debug)]
pub struct DecoderState<'a> {
    raw: sys::nvjpegJpegState_t,
    marker: PhantomData<(&'a (), *const ())>,
}

impl<'a> DecoderState<'a> {
    /// Calls `nvjpegStateAttachDeviceBuffer`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - The buffer must last as long as this state uses it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegStateAttachDeviceBuffer")]
    #[inline]
    pub unsafe fn attach_device_buffer(
        &mut self,
        device_buffer: &super::DeviceBuffer<'_>,
    ) -> Result<(), Error> {
        unsafe { crate::state_attach_device_buffer(self.raw, device_buffer.as_raw()) }
    }

    /// Calls `nvjpegStateAttachPinnedBuffer`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - The buffer must last as long as this state uses it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegStateAttachPinnedBuffer")]
    #[inline]
    pub unsafe fn attach_pinned_buffer(
        &mut self,
        pinned_buffer: &super::PinnedBuffer<'_>,
    ) -> Result<(), Error> {
        unsafe { crate::state_attach_pinned_buffer(self.raw, pinned_buffer.as_raw()) }
    }

    /// Calls `nvjpegDecodeJpeg`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `destination` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegDecodeJpeg")]
    #[inline]
    pub unsafe fn decode_jpeg(
        &mut self,
        handle: &super::Handle,
        decoder: &super::Decoder<'_>,
        jpeg_bitstream: &super::JpegStream<'_>,
        destination: &sys::nvjpegImage_t,
        decode_params: &super::DecodeParams<'_>,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::decode_jpeg(
                handle.as_raw(),
                decoder.as_raw(),
                self.raw,
                jpeg_bitstream.as_raw(),
                destination,
                decode_params.as_raw(),
                stream,
            )
        }
    }

    /// Calls `nvjpegDecodeJpegDevice`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `destination` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegDecodeJpegDevice")]
    #[inline]
    pub unsafe fn decode_jpeg_device(
        &mut self,
        handle: &super::Handle,
        decoder: &super::Decoder<'_>,
        destination: &sys::nvjpegImage_t,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::decode_jpeg_device(
                handle.as_raw(),
                decoder.as_raw(),
                self.raw,
                destination,
                stream,
            )
        }
    }

    /// Calls `nvjpegDecodeJpegHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegDecodeJpegHost")]
    #[inline]
    pub unsafe fn decode_jpeg_host(
        &mut self,
        handle: &super::Handle,
        decoder: &super::Decoder<'_>,
        decode_params: &super::DecodeParams<'_>,
        jpeg_stream: &super::JpegStream<'_>,
    ) -> Result<(), Error> {
        unsafe {
            crate::decode_jpeg_host(
                handle.as_raw(),
                decoder.as_raw(),
                self.raw,
                decode_params.as_raw(),
                jpeg_stream.as_raw(),
            )
        }
    }

    /// Calls `nvjpegDecodeJpegTransferToDevice`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegDecodeJpegTransferToDevice")]
    #[inline]
    pub unsafe fn decode_jpeg_transfer_to_device(
        &mut self,
        handle: &super::Handle,
        decoder: &super::Decoder<'_>,
        jpeg_stream: &super::JpegStream<'_>,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::decode_jpeg_transfer_to_device(
                handle.as_raw(),
                decoder.as_raw(),
                self.raw,
                jpeg_stream.as_raw(),
                stream,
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
        _owner: &'a super::Decoder<'_>,
    ) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::nvjpegJpegState_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for DecoderState<'_> {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::jpeg_state_destroy(self.raw) };
    }
}
