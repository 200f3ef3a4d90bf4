// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f8d17f1529af4b5876ae0ed2d1a9c97c55bb13dab0db5f224c94a8fc76509e62
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`EncoderParams`].

use core::ffi::{c_int, c_uint};
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// The quality, subsampling and coding with which to encode.
///
/// Dropping it calls `nvjpegEncoderParamsDestroy`, and ignores a failure.
/// It borrows a [`Handle`](super::Handle), which must outlive it.
#[doc(alias = "nvjpegEncoderParams_t")]
#[derive(Debug)]
pub struct EncoderParams<'a> {
    raw: sys::nvjpegEncoderParams_t,
    marker: PhantomData<(&'a (), core::cell::Cell<()>)>,
}

impl<'a> EncoderParams<'a> {
    /// Calls `nvjpegEncodeGetBufferSize`, and returns `max_stream_length`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegEncodeGetBufferSize")]
    #[inline]
    pub unsafe fn buffer_size(
        &self,
        handle: &super::Handle,
        image_width: c_int,
        image_height: c_int,
    ) -> Result<usize, Error> {
        unsafe {
            crate::encode_get_buffer_size(
                handle.as_raw(),
                self.raw,
                image_width,
                image_height,
            )
        }
    }

    /// Calls `nvjpegEncoderParamsCopyQuantizationTables`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegEncoderParamsCopyQuantizationTables")]
    #[inline]
    pub unsafe fn copy_quantization_tables(
        &mut self,
        jpeg_stream: &super::JpegStream<'_>,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::encoder_params_copy_quantization_tables(
                self.raw,
                jpeg_stream.as_raw(),
                stream,
            )
        }
    }

    /// Calls `nvjpegEncoderParamsSetEncoding`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegEncoderParamsSetEncoding")]
    #[inline]
    pub unsafe fn set_encoding(
        &mut self,
        etype: sys::nvjpegJpegEncoding_t,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe { crate::encoder_params_set_encoding(self.raw, etype, stream) }
    }

    /// Calls `nvjpegEncoderParamsSetOptimizedHuffman`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegEncoderParamsSetOptimizedHuffman")]
    #[inline]
    pub unsafe fn set_optimized_huffman(
        &mut self,
        optimized: c_int,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::encoder_params_set_optimized_huffman(self.raw, optimized, stream)
        }
    }

    /// Calls `nvjpegEncoderParamsSetQuality`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegEncoderParamsSetQuality")]
    #[inline]
    pub unsafe fn set_quality(
        &mut self,
        quality: c_int,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe { crate::encoder_params_set_quality(self.raw, quality, stream) }
    }

    /// Calls `nvjpegEncoderParamsSetRestartInterval`.
    ///
    /// Since CUDA 12.9.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegEncoderParamsSetRestartInterval")]
    #[inline]
    pub unsafe fn set_restart_interval(
        &mut self,
        restart_interval: c_uint,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::encoder_params_set_restart_interval(
                self.raw,
                restart_interval,
                stream,
            )
        }
    }

    /// Calls `nvjpegEncoderParamsSetSamplingFactors`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvjpegEncoderParamsSetSamplingFactors")]
    #[inline]
    pub unsafe fn set_sampling_factors(
        &mut self,
        chroma_subsampling: sys::nvjpegChromaSubsampling_t,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::encoder_params_set_sampling_factors(
                self.raw,
                chroma_subsampling,
                stream,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::nvjpegEncoderParams_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `nvjpegEncoderParamsDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::nvjpegEncoderParams_t {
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
        raw: sys::nvjpegEncoderParams_t,
        _owner: &'a super::Handle,
    ) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::nvjpegEncoderParams_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for EncoderParams<'_> {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::encoder_params_destroy(self.raw) };
    }
}
