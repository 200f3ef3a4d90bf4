// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a2b6642fab391420117ffb83b67510c63ec1ab43486d3bdb19b2582926233e1f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Handle`].

use core::ffi::{c_int, c_uchar, c_uint};
use core::marker::PhantomData;
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check_for};
use crate::sys;

/// nvJPEG's state for one device, from which all its other objects are made.
///
/// Dropping it calls `nvjpegDestroy`, and ignores a failure.
#[doc(alias = "nvjpegHandle_t")]
#[derive(Debug)]
pub struct Handle {
    raw: sys::nvjpegHandle_t,
    marker: PhantomData<()>,
}

impl Handle {
    /// Calls `nvjpegCreateSimple`, and returns `handle`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegCreateSimple")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let handle = crate::create_simple()?;
        Ok(Handle::wrap(handle))
    }

    /// Calls `nvjpegCreateEx`, and returns `handle`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegCreateEx")]
    #[inline]
    pub fn with_backend(
        backend: sys::nvjpegBackend_t,
        flags: c_uint,
    ) -> Result<Self, Error> {
        #[inline]
        unsafe fn wrapper(
            backend: sys::nvjpegBackend_t,
            flags: c_uint,
        ) -> Result<sys::nvjpegHandle_t, Error> {
            let mut handle = sys::nvjpegHandle_t::default();
            let _turn = call::device_wait();
            check_for(
                "nvjpegCreateEx",
                unsafe {
                    sys::nvjpegCreateEx(
                        backend,
                        ptr::null_mut(),
                        ptr::null_mut(),
                        flags,
                        &raw mut handle,
                    )
                },
                handle,
            )
        }
        let handle = unsafe { wrapper(backend, flags) }?;
        Ok(Handle::wrap(handle))
    }

    /// Calls `nvjpegJpegStateCreate`, and returns `jpeg_handle`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegJpegStateCreate")]
    #[inline]
    pub fn jpeg_state(&self) -> Result<super::JpegState<'_>, Error> {
        let jpeg_handle = unsafe { crate::jpeg_state_create(self.raw) }?;
        Ok(super::JpegState::wrap(jpeg_handle))
    }

    /// Calls `nvjpegDecoderCreate`, and returns `decoder_handle`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegDecoderCreate")]
    #[inline]
    pub fn decoder(
        &self,
        implementation: sys::nvjpegBackend_t,
    ) -> Result<super::Decoder<'_>, Error> {
        let decoder_handle = unsafe { crate::decoder_create(self.raw, implementation) }?;
        Ok(super::Decoder::wrap(decoder_handle))
    }

    /// Calls `nvjpegDecodeParamsCreate`, and returns `decode_params`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegDecodeParamsCreate")]
    #[inline]
    pub fn decode_params(&self) -> Result<super::DecodeParams<'_>, Error> {
        let decode_params = unsafe { crate::decode_params_create(self.raw) }?;
        Ok(super::DecodeParams::wrap(decode_params))
    }

    /// Calls `nvjpegJpegStreamCreate`, and returns `jpeg_stream`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegJpegStreamCreate")]
    #[inline]
    pub fn jpeg_stream(&self) -> Result<super::JpegStream<'_>, Error> {
        let jpeg_stream = unsafe { crate::jpeg_stream_create(self.raw) }?;
        Ok(super::JpegStream::wrap(jpeg_stream))
    }

    /// Calls `nvjpegBufferDeviceCreate`, and returns `buffer`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegBufferDeviceCreate")]
    #[inline]
    pub fn device_buffer(&self) -> Result<super::DeviceBuffer<'_>, Error> {
        #[inline]
        unsafe fn wrapper(
            handle: sys::nvjpegHandle_t,
        ) -> Result<sys::nvjpegBufferDevice_t, Error> {
            let mut buffer = sys::nvjpegBufferDevice_t::default();
            check_for(
                "nvjpegBufferDeviceCreate",
                unsafe {
                    sys::nvjpegBufferDeviceCreate(
                        handle,
                        ptr::null_mut(),
                        &raw mut buffer,
                    )
                },
                buffer,
            )
        }
        let buffer = unsafe { wrapper(self.raw) }?;
        Ok(super::DeviceBuffer::wrap(buffer))
    }

    /// Calls `nvjpegBufferPinnedCreate`, and returns `buffer`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegBufferPinnedCreate")]
    #[inline]
    pub fn pinned_buffer(&self) -> Result<super::PinnedBuffer<'_>, Error> {
        #[inline]
        unsafe fn wrapper(
            handle: sys::nvjpegHandle_t,
        ) -> Result<sys::nvjpegBufferPinned_t, Error> {
            let mut buffer = sys::nvjpegBufferPinned_t::default();
            check_for(
                "nvjpegBufferPinnedCreate",
                unsafe {
                    sys::nvjpegBufferPinnedCreate(
                        handle,
                        ptr::null_mut(),
                        &raw mut buffer,
                    )
                },
                buffer,
            )
        }
        let buffer = unsafe { wrapper(self.raw) }?;
        Ok(super::PinnedBuffer::wrap(buffer))
    }

    /// Calls `nvjpegGetDeviceMemoryPadding`, and returns `padding`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegGetDeviceMemoryPadding")]
    #[inline]
    pub fn device_memory_padding(&self) -> Result<usize, Error> {
        unsafe { crate::get_device_memory_padding(self.raw) }
    }

    /// Calls `nvjpegGetHardwareDecoderInfo`, and returns `num_engines` and `num_cores_per_engine`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegGetHardwareDecoderInfo")]
    #[inline]
    pub fn hardware_decoder_info(&self) -> Result<(c_uint, c_uint), Error> {
        unsafe { crate::get_hardware_decoder_info(self.raw) }
    }

    /// Calls `nvjpegGetHardwareEncoderInfo`, and returns `num_engines`.
    ///
    /// Since CUDA 12.9.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegGetHardwareEncoderInfo")]
    #[inline]
    pub fn hardware_encoder_info(&self) -> Result<c_uint, Error> {
        unsafe { crate::get_hardware_encoder_info(self.raw) }
    }

    /// Calls `nvjpegGetPinnedMemoryPadding`, and returns `padding`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    #[doc(alias = "nvjpegGetPinnedMemoryPadding")]
    #[inline]
    pub fn pinned_memory_padding(&self) -> Result<usize, Error> {
        unsafe { crate::get_pinned_memory_padding(self.raw) }
    }

    /// Calls `nvjpegEncoderParamsCreate`, and returns `encoder_params`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegEncoderParamsCreate")]
    #[inline]
    pub unsafe fn encoder_params(
        &self,
        stream: sys::cudaStream_t,
    ) -> Result<super::EncoderParams<'_>, Error> {
        let encoder_params = unsafe { crate::encoder_params_create(self.raw, stream) }?;
        Ok(super::EncoderParams::wrap(encoder_params))
    }

    /// Calls `nvjpegEncoderStateCreate`, and returns `encoder_state`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegEncoderStateCreate")]
    #[inline]
    pub unsafe fn encoder_state(
        &self,
        stream: sys::cudaStream_t,
    ) -> Result<super::EncoderState<'_>, Error> {
        let encoder_state = unsafe { crate::encoder_state_create(self.raw, stream) }?;
        Ok(super::EncoderState::wrap(encoder_state))
    }

    /// Calls `nvjpegEncoderStateCreateWithBackend`, and returns `encoder_state`.
    ///
    /// Since CUDA 12.9.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegEncoderStateCreateWithBackend")]
    #[inline]
    pub unsafe fn encoder_state_with_backend(
        &self,
        backend: sys::nvjpegEncBackend_t,
        stream: sys::cudaStream_t,
    ) -> Result<super::EncoderState<'_>, Error> {
        let encoder_state = unsafe {
            crate::encoder_state_create_with_backend(self.raw, backend, stream)
        }?;
        Ok(super::EncoderState::wrap(encoder_state))
    }

    /// Calls `nvjpegGetImageInfo`, and returns `nComponents`, `subsampling`, `widths` and `heights`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - nvJPEG trusts \`data\`, so it must be a well-formed JPEG.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegGetImageInfo")]
    #[inline]
    pub unsafe fn image_info(
        &self,
        data: &[c_uchar],
    ) -> Result<(c_int, sys::nvjpegChromaSubsampling_t, [c_int; 4], [c_int; 4]), Error> {
        unsafe { crate::get_image_info(self.raw, data) }
    }

    /// Calls `nvjpegSetDeviceMemoryPadding`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - Rounding a size up to \`padding\` must not overflow.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegSetDeviceMemoryPadding")]
    #[inline]
    pub unsafe fn set_device_memory_padding(
        &mut self,
        padding: usize,
    ) -> Result<(), Error> {
        unsafe { crate::set_device_memory_padding(padding, self.raw) }
    }

    /// Calls `nvjpegSetPinnedMemoryPadding`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - Rounding a size up to \`padding\` must not overflow.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegSetPinnedMemoryPadding")]
    #[inline]
    pub unsafe fn set_pinned_memory_padding(
        &mut self,
        padding: usize,
    ) -> Result<(), Error> {
        unsafe { crate::set_pinned_memory_padding(padding, self.raw) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::nvjpegHandle_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `nvjpegDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::nvjpegHandle_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::nvjpegHandle_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::nvjpegHandle_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for Handle {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy(self.raw) };
    }
}
