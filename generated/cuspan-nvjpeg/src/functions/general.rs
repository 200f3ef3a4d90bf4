// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=bb23e1762c81f6b1798ec079fcca027f49bb6d9524716e16178f951c8d808b6a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uchar, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvjpegBufferDeviceCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegBufferDeviceCreate(
    handle: sys::nvjpegHandle_t,
    device_allocator: *mut sys::nvjpegDevAllocator_t,
    buffer: *mut sys::nvjpegBufferDevice_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegBufferDeviceCreate,
            handle,
            device_allocator,
            buffer,
        )
    }
}

/// The C function `nvjpegBufferDeviceCreateV2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegBufferDeviceCreateV2(
    handle: sys::nvjpegHandle_t,
    device_allocator: *mut sys::nvjpegDevAllocatorV2_t,
    buffer: *mut sys::nvjpegBufferDevice_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegBufferDeviceCreateV2,
            handle,
            device_allocator,
            buffer,
        )
    }
}

/// The C function `nvjpegBufferDeviceDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegBufferDeviceDestroy(
    buffer: sys::nvjpegBufferDevice_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvjpegBufferDeviceDestroy, buffer) }
}

/// The C function `nvjpegBufferDeviceResize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegBufferDeviceResize(
    buffer: sys::nvjpegBufferDevice_t,
    size: usize,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvjpegBufferDeviceResize, buffer, size, stream) }
}

/// The C function `nvjpegBufferDeviceRetrieve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegBufferDeviceRetrieve(
    buffer: sys::nvjpegBufferDevice_t,
    size: *mut usize,
    ptr: *mut *mut c_void,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvjpegBufferDeviceRetrieve, buffer, size, ptr) }
}

/// The C function `nvjpegBufferPinnedCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegBufferPinnedCreate(
    handle: sys::nvjpegHandle_t,
    pinned_allocator: *mut sys::nvjpegPinnedAllocator_t,
    buffer: *mut sys::nvjpegBufferPinned_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegBufferPinnedCreate,
            handle,
            pinned_allocator,
            buffer,
        )
    }
}

/// The C function `nvjpegBufferPinnedCreateV2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegBufferPinnedCreateV2(
    handle: sys::nvjpegHandle_t,
    pinned_allocator: *mut sys::nvjpegPinnedAllocatorV2_t,
    buffer: *mut sys::nvjpegBufferPinned_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegBufferPinnedCreateV2,
            handle,
            pinned_allocator,
            buffer,
        )
    }
}

/// The C function `nvjpegBufferPinnedDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegBufferPinnedDestroy(
    buffer: sys::nvjpegBufferPinned_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvjpegBufferPinnedDestroy, buffer) }
}

/// The C function `nvjpegBufferPinnedResize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegBufferPinnedResize(
    buffer: sys::nvjpegBufferPinned_t,
    size: usize,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvjpegBufferPinnedResize, buffer, size, stream) }
}

/// The C function `nvjpegBufferPinnedRetrieve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegBufferPinnedRetrieve(
    buffer: sys::nvjpegBufferPinned_t,
    size: *mut usize,
    ptr: *mut *mut c_void,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvjpegBufferPinnedRetrieve, buffer, size, ptr) }
}

/// The C function `nvjpegCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegCreate(
    backend: sys::nvjpegBackend_t,
    dev_allocator: *mut sys::nvjpegDevAllocator_t,
    handle: *mut sys::nvjpegHandle_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvjpegCreate, backend, dev_allocator, handle) }
}

/// The C function `nvjpegCreateEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegCreateEx(
    backend: sys::nvjpegBackend_t,
    dev_allocator: *mut sys::nvjpegDevAllocator_t,
    pinned_allocator: *mut sys::nvjpegPinnedAllocator_t,
    flags: c_uint,
    handle: *mut sys::nvjpegHandle_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvjpegCreateEx,
            backend,
            dev_allocator,
            pinned_allocator,
            flags,
            handle,
        )
    }
}

/// The C function `nvjpegCreateExV2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegCreateExV2(
    backend: sys::nvjpegBackend_t,
    dev_allocator: *mut sys::nvjpegDevAllocatorV2_t,
    pinned_allocator: *mut sys::nvjpegPinnedAllocatorV2_t,
    flags: c_uint,
    handle: *mut sys::nvjpegHandle_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvjpegCreateExV2,
            backend,
            dev_allocator,
            pinned_allocator,
            flags,
            handle,
        )
    }
}

/// The C function `nvjpegCreateSimple`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegCreateSimple(
    handle: *mut sys::nvjpegHandle_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvjpegCreateSimple, handle) }
}

/// The C function `nvjpegDecode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecode(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    data: *const c_uchar,
    length: usize,
    output_format: sys::nvjpegOutputFormat_t,
    destination: *mut sys::nvjpegImage_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::nvjpegDecode,
            handle,
            jpeg_handle,
            data,
            length,
            output_format,
            destination,
            stream,
        )
    }
}

/// The C function `nvjpegDecodeBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeBatched(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    data: *const *const c_uchar,
    lengths: *const usize,
    destinations: *mut sys::nvjpegImage_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::nvjpegDecodeBatched,
            handle,
            jpeg_handle,
            data,
            lengths,
            destinations,
            stream,
        )
    }
}

/// The C function `nvjpegDecodeBatchedEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeBatchedEx(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    data: *const *const c_uchar,
    lengths: *const usize,
    destinations: *mut sys::nvjpegImage_t,
    decode_params: *mut sys::nvjpegDecodeParams_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::nvjpegDecodeBatchedEx,
            handle,
            jpeg_handle,
            data,
            lengths,
            destinations,
            decode_params,
            stream,
        )
    }
}

/// The C function `nvjpegDecodeBatchedInitialize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeBatchedInitialize(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    batch_size: c_int,
    max_cpu_threads: c_int,
    output_format: sys::nvjpegOutputFormat_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvjpegDecodeBatchedInitialize,
            handle,
            jpeg_handle,
            batch_size,
            max_cpu_threads,
            output_format,
        )
    }
}

/// The C function `nvjpegDecodeBatchedParseJpegTables`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeBatchedParseJpegTables(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    data: *const c_uchar,
    length: usize,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvjpegDecodeBatchedParseJpegTables,
            handle,
            jpeg_handle,
            data,
            length,
        )
    }
}

/// The C function `nvjpegDecodeBatchedPreAllocate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeBatchedPreAllocate(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    batch_size: c_int,
    width: c_int,
    height: c_int,
    chroma_subsampling: sys::nvjpegChromaSubsampling_t,
    output_format: sys::nvjpegOutputFormat_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::nvjpegDecodeBatchedPreAllocate,
            handle,
            jpeg_handle,
            batch_size,
            width,
            height,
            chroma_subsampling,
            output_format,
        )
    }
}

/// The C function `nvjpegDecodeBatchedSupported`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeBatchedSupported(
    handle: sys::nvjpegHandle_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    is_supported: *mut c_int,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegDecodeBatchedSupported,
            handle,
            jpeg_stream,
            is_supported,
        )
    }
}

/// The C function `nvjpegDecodeBatchedSupportedEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeBatchedSupportedEx(
    handle: sys::nvjpegHandle_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    decode_params: sys::nvjpegDecodeParams_t,
    is_supported: *mut c_int,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvjpegDecodeBatchedSupportedEx,
            handle,
            jpeg_stream,
            decode_params,
            is_supported,
        )
    }
}

/// The C function `nvjpegDecodeJpeg`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeJpeg(
    handle: sys::nvjpegHandle_t,
    decoder: sys::nvjpegJpegDecoder_t,
    decoder_state: sys::nvjpegJpegState_t,
    jpeg_bitstream: sys::nvjpegJpegStream_t,
    destination: *mut sys::nvjpegImage_t,
    decode_params: sys::nvjpegDecodeParams_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::nvjpegDecodeJpeg,
            handle,
            decoder,
            decoder_state,
            jpeg_bitstream,
            destination,
            decode_params,
            stream,
        )
    }
}

/// The C function `nvjpegDecodeJpegDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeJpegDevice(
    handle: sys::nvjpegHandle_t,
    decoder: sys::nvjpegJpegDecoder_t,
    decoder_state: sys::nvjpegJpegState_t,
    destination: *mut sys::nvjpegImage_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvjpegDecodeJpegDevice,
            handle,
            decoder,
            decoder_state,
            destination,
            stream,
        )
    }
}

/// The C function `nvjpegDecodeJpegHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeJpegHost(
    handle: sys::nvjpegHandle_t,
    decoder: sys::nvjpegJpegDecoder_t,
    decoder_state: sys::nvjpegJpegState_t,
    decode_params: sys::nvjpegDecodeParams_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvjpegDecodeJpegHost,
            handle,
            decoder,
            decoder_state,
            decode_params,
            jpeg_stream,
        )
    }
}

/// The C function `nvjpegDecodeJpegTransferToDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeJpegTransferToDevice(
    handle: sys::nvjpegHandle_t,
    decoder: sys::nvjpegJpegDecoder_t,
    decoder_state: sys::nvjpegJpegState_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvjpegDecodeJpegTransferToDevice,
            handle,
            decoder,
            decoder_state,
            jpeg_stream,
            stream,
        )
    }
}

/// The C function `nvjpegDecodeParamsCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeParamsCreate(
    handle: sys::nvjpegHandle_t,
    decode_params: *mut sys::nvjpegDecodeParams_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvjpegDecodeParamsCreate, handle, decode_params) }
}

/// The C function `nvjpegDecodeParamsDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeParamsDestroy(
    decode_params: sys::nvjpegDecodeParams_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvjpegDecodeParamsDestroy, decode_params) }
}

/// The C function `nvjpegDecodeParamsSetAllowCMYK`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeParamsSetAllowCMYK(
    decode_params: sys::nvjpegDecodeParams_t,
    allow_cmyk: c_int,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvjpegDecodeParamsSetAllowCMYK,
            decode_params,
            allow_cmyk,
        )
    }
}

/// The C function `nvjpegDecodeParamsSetExifOrientation`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeParamsSetExifOrientation(
    decode_params: sys::nvjpegDecodeParams_t,
    orientation: sys::nvjpegExifOrientation_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvjpegDecodeParamsSetExifOrientation,
            decode_params,
            orientation,
        )
    }
}

/// The C function `nvjpegDecodeParamsSetOutputFormat`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeParamsSetOutputFormat(
    decode_params: sys::nvjpegDecodeParams_t,
    output_format: sys::nvjpegOutputFormat_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvjpegDecodeParamsSetOutputFormat,
            decode_params,
            output_format,
        )
    }
}

/// The C function `nvjpegDecodeParamsSetROI`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeParamsSetROI(
    decode_params: sys::nvjpegDecodeParams_t,
    offset_x: c_int,
    offset_y: c_int,
    roi_width: c_int,
    roi_height: c_int,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvjpegDecodeParamsSetROI,
            decode_params,
            offset_x,
            offset_y,
            roi_width,
            roi_height,
        )
    }
}

/// The C function `nvjpegDecodeParamsSetScaleFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecodeParamsSetScaleFactor(
    decode_params: sys::nvjpegDecodeParams_t,
    scale_factor: sys::nvjpegScaleFactor_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvjpegDecodeParamsSetScaleFactor,
            decode_params,
            scale_factor,
        )
    }
}

/// The C function `nvjpegDecoderCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecoderCreate(
    nvjpeg_handle: sys::nvjpegHandle_t,
    implementation: sys::nvjpegBackend_t,
    decoder_handle: *mut sys::nvjpegJpegDecoder_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegDecoderCreate,
            nvjpeg_handle,
            implementation,
            decoder_handle,
        )
    }
}

/// The C function `nvjpegDecoderDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecoderDestroy(
    decoder_handle: sys::nvjpegJpegDecoder_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvjpegDecoderDestroy, decoder_handle) }
}

/// The C function `nvjpegDecoderJpegSupported`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecoderJpegSupported(
    decoder_handle: sys::nvjpegJpegDecoder_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    decode_params: sys::nvjpegDecodeParams_t,
    is_supported: *mut c_int,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvjpegDecoderJpegSupported,
            decoder_handle,
            jpeg_stream,
            decode_params,
            is_supported,
        )
    }
}

/// The C function `nvjpegDecoderStateCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDecoderStateCreate(
    nvjpeg_handle: sys::nvjpegHandle_t,
    decoder_handle: sys::nvjpegJpegDecoder_t,
    decoder_state: *mut sys::nvjpegJpegState_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegDecoderStateCreate,
            nvjpeg_handle,
            decoder_handle,
            decoder_state,
        )
    }
}

/// The C function `nvjpegDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegDestroy(
    handle: sys::nvjpegHandle_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvjpegDestroy, handle) }
}

/// The C function `nvjpegEncode`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncode(
    handle: sys::nvjpegHandle_t,
    encoder_state: sys::nvjpegEncoderState_t,
    encoder_params: sys::nvjpegEncoderParams_t,
    source: *const sys::nvjpegImage_t,
    input_subsampling: sys::nvjpegChromaSubsampling_t,
    input_format: sys::nvjpegInputFormat_t,
    image_width: c_int,
    image_height: c_int,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::nvjpegEncode,
            handle,
            encoder_state,
            encoder_params,
            source,
            input_subsampling,
            input_format,
            image_width,
            image_height,
            stream,
        )
    }
}

/// The C function `nvjpegEncodeGetBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncodeGetBufferSize(
    handle: sys::nvjpegHandle_t,
    encoder_params: sys::nvjpegEncoderParams_t,
    image_width: c_int,
    image_height: c_int,
    max_stream_length: *mut usize,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvjpegEncodeGetBufferSize,
            handle,
            encoder_params,
            image_width,
            image_height,
            max_stream_length,
        )
    }
}

/// The C function `nvjpegEncodeImage`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncodeImage(
    handle: sys::nvjpegHandle_t,
    encoder_state: sys::nvjpegEncoderState_t,
    encoder_params: sys::nvjpegEncoderParams_t,
    source: *const sys::nvjpegImage_t,
    input_format: sys::nvjpegInputFormat_t,
    image_width: c_int,
    image_height: c_int,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::nvjpegEncodeImage,
            handle,
            encoder_state,
            encoder_params,
            source,
            input_format,
            image_width,
            image_height,
            stream,
        )
    }
}

/// The C function `nvjpegEncodeRetrieveBitstream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncodeRetrieveBitstream(
    handle: sys::nvjpegHandle_t,
    encoder_state: sys::nvjpegEncoderState_t,
    data: *mut c_uchar,
    length: *mut usize,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvjpegEncodeRetrieveBitstream,
            handle,
            encoder_state,
            data,
            length,
            stream,
        )
    }
}

/// The C function `nvjpegEncodeRetrieveBitstreamDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncodeRetrieveBitstreamDevice(
    handle: sys::nvjpegHandle_t,
    encoder_state: sys::nvjpegEncoderState_t,
    data: *mut c_uchar,
    length: *mut usize,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::nvjpegEncodeRetrieveBitstreamDevice,
            handle,
            encoder_state,
            data,
            length,
            stream,
        )
    }
}

/// The C function `nvjpegEncodeYUV`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncodeYUV(
    handle: sys::nvjpegHandle_t,
    encoder_state: sys::nvjpegEncoderState_t,
    encoder_params: sys::nvjpegEncoderParams_t,
    source: *const sys::nvjpegImage_t,
    chroma_subsampling: sys::nvjpegChromaSubsampling_t,
    image_width: c_int,
    image_height: c_int,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::nvjpegEncodeYUV,
            handle,
            encoder_state,
            encoder_params,
            source,
            chroma_subsampling,
            image_width,
            image_height,
            stream,
        )
    }
}

/// The C function `nvjpegEncoderParamsCopyHuffmanTables`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderParamsCopyHuffmanTables(
    encoder_state: sys::nvjpegEncoderState_t,
    encode_params: sys::nvjpegEncoderParams_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvjpegEncoderParamsCopyHuffmanTables,
            encoder_state,
            encode_params,
            jpeg_stream,
            stream,
        )
    }
}

/// The C function `nvjpegEncoderParamsCopyMetadata`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderParamsCopyMetadata(
    encoder_state: sys::nvjpegEncoderState_t,
    encode_params: sys::nvjpegEncoderParams_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvjpegEncoderParamsCopyMetadata,
            encoder_state,
            encode_params,
            jpeg_stream,
            stream,
        )
    }
}

/// The C function `nvjpegEncoderParamsCopyQuantizationTables`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderParamsCopyQuantizationTables(
    encode_params: sys::nvjpegEncoderParams_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegEncoderParamsCopyQuantizationTables,
            encode_params,
            jpeg_stream,
            stream,
        )
    }
}

/// The C function `nvjpegEncoderParamsCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderParamsCreate(
    handle: sys::nvjpegHandle_t,
    encoder_params: *mut sys::nvjpegEncoderParams_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegEncoderParamsCreate,
            handle,
            encoder_params,
            stream,
        )
    }
}

/// The C function `nvjpegEncoderParamsDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderParamsDestroy(
    encoder_params: sys::nvjpegEncoderParams_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvjpegEncoderParamsDestroy, encoder_params) }
}

/// The C function `nvjpegEncoderParamsSetEncoding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderParamsSetEncoding(
    encoder_params: sys::nvjpegEncoderParams_t,
    etype: sys::nvjpegJpegEncoding_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegEncoderParamsSetEncoding,
            encoder_params,
            etype,
            stream,
        )
    }
}

/// The C function `nvjpegEncoderParamsSetOptimizedHuffman`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderParamsSetOptimizedHuffman(
    encoder_params: sys::nvjpegEncoderParams_t,
    optimized: c_int,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegEncoderParamsSetOptimizedHuffman,
            encoder_params,
            optimized,
            stream,
        )
    }
}

/// The C function `nvjpegEncoderParamsSetQuality`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderParamsSetQuality(
    encoder_params: sys::nvjpegEncoderParams_t,
    quality: c_int,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegEncoderParamsSetQuality,
            encoder_params,
            quality,
            stream,
        )
    }
}

/// The C function `nvjpegEncoderParamsSetRestartInterval`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderParamsSetRestartInterval(
    encoder_params: sys::nvjpegEncoderParams_t,
    restart_interval: c_uint,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegEncoderParamsSetRestartInterval,
            encoder_params,
            restart_interval,
            stream,
        )
    }
}

/// The C function `nvjpegEncoderParamsSetSamplingFactors`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderParamsSetSamplingFactors(
    encoder_params: sys::nvjpegEncoderParams_t,
    chroma_subsampling: sys::nvjpegChromaSubsampling_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegEncoderParamsSetSamplingFactors,
            encoder_params,
            chroma_subsampling,
            stream,
        )
    }
}

/// The C function `nvjpegEncoderStateCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderStateCreate(
    handle: sys::nvjpegHandle_t,
    encoder_state: *mut sys::nvjpegEncoderState_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvjpegEncoderStateCreate, handle, encoder_state, stream)
    }
}

/// The C function `nvjpegEncoderStateCreateWithBackend`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderStateCreateWithBackend(
    handle: sys::nvjpegHandle_t,
    encoder_state: *mut sys::nvjpegEncoderState_t,
    backend: sys::nvjpegEncBackend_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvjpegEncoderStateCreateWithBackend,
            handle,
            encoder_state,
            backend,
            stream,
        )
    }
}

/// The C function `nvjpegEncoderStateDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegEncoderStateDestroy(
    encoder_state: sys::nvjpegEncoderState_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvjpegEncoderStateDestroy, encoder_state) }
}

/// The C function `nvjpegGetCudartProperty`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegGetCudartProperty(
    type_: sys::libraryPropertyType,
    value: *mut c_int,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvjpegGetCudartProperty, type_, value) }
}

/// The C function `nvjpegGetDeviceMemoryPadding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegGetDeviceMemoryPadding(
    padding: *mut usize,
    handle: sys::nvjpegHandle_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvjpegGetDeviceMemoryPadding, padding, handle) }
}

/// The C function `nvjpegGetHardwareDecoderInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegGetHardwareDecoderInfo(
    handle: sys::nvjpegHandle_t,
    num_engines: *mut c_uint,
    num_cores_per_engine: *mut c_uint,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegGetHardwareDecoderInfo,
            handle,
            num_engines,
            num_cores_per_engine,
        )
    }
}

/// The C function `nvjpegGetHardwareEncoderInfo`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegGetHardwareEncoderInfo(
    handle: sys::nvjpegHandle_t,
    num_engines: *mut c_uint,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvjpegGetHardwareEncoderInfo, handle, num_engines) }
}

/// The C function `nvjpegGetImageInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegGetImageInfo(
    handle: sys::nvjpegHandle_t,
    data: *const c_uchar,
    length: usize,
    nComponents: *mut c_int,
    subsampling: *mut sys::nvjpegChromaSubsampling_t,
    widths: *mut c_int,
    heights: *mut c_int,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::nvjpegGetImageInfo,
            handle,
            data,
            length,
            nComponents,
            subsampling,
            widths,
            heights,
        )
    }
}

/// The C function `nvjpegGetPinnedMemoryPadding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegGetPinnedMemoryPadding(
    padding: *mut usize,
    handle: sys::nvjpegHandle_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvjpegGetPinnedMemoryPadding, padding, handle) }
}

/// The C function `nvjpegGetProperty`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegGetProperty(
    type_: sys::libraryPropertyType,
    value: *mut c_int,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvjpegGetProperty, type_, value) }
}

/// The C function `nvjpegJpegStateCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStateCreate(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: *mut sys::nvjpegJpegState_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvjpegJpegStateCreate, handle, jpeg_handle) }
}

/// The C function `nvjpegJpegStateDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStateDestroy(
    jpeg_handle: sys::nvjpegJpegState_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvjpegJpegStateDestroy, jpeg_handle) }
}

/// The C function `nvjpegJpegStreamCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamCreate(
    handle: sys::nvjpegHandle_t,
    jpeg_stream: *mut sys::nvjpegJpegStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvjpegJpegStreamCreate, handle, jpeg_stream) }
}

/// The C function `nvjpegJpegStreamDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamDestroy(
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvjpegJpegStreamDestroy, jpeg_stream) }
}

/// The C function `nvjpegJpegStreamGetChromaSubsampling`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamGetChromaSubsampling(
    jpeg_stream: sys::nvjpegJpegStream_t,
    chroma_subsampling: *mut sys::nvjpegChromaSubsampling_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvjpegJpegStreamGetChromaSubsampling,
            jpeg_stream,
            chroma_subsampling,
        )
    }
}

/// The C function `nvjpegJpegStreamGetComponentDimensions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamGetComponentDimensions(
    jpeg_stream: sys::nvjpegJpegStream_t,
    component: c_uint,
    width: *mut c_uint,
    height: *mut c_uint,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvjpegJpegStreamGetComponentDimensions,
            jpeg_stream,
            component,
            width,
            height,
        )
    }
}

/// The C function `nvjpegJpegStreamGetComponentsNum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamGetComponentsNum(
    jpeg_stream: sys::nvjpegJpegStream_t,
    components_num: *mut c_uint,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvjpegJpegStreamGetComponentsNum,
            jpeg_stream,
            components_num,
        )
    }
}

/// The C function `nvjpegJpegStreamGetExifOrientation`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamGetExifOrientation(
    jpeg_stream: sys::nvjpegJpegStream_t,
    orientation_flag: *mut sys::nvjpegExifOrientation_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvjpegJpegStreamGetExifOrientation,
            jpeg_stream,
            orientation_flag,
        )
    }
}

/// The C function `nvjpegJpegStreamGetFrameDimensions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamGetFrameDimensions(
    jpeg_stream: sys::nvjpegJpegStream_t,
    width: *mut c_uint,
    height: *mut c_uint,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvjpegJpegStreamGetFrameDimensions,
            jpeg_stream,
            width,
            height,
        )
    }
}

/// The C function `nvjpegJpegStreamGetJpegEncoding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamGetJpegEncoding(
    jpeg_stream: sys::nvjpegJpegStream_t,
    jpeg_encoding: *mut sys::nvjpegJpegEncoding_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvjpegJpegStreamGetJpegEncoding,
            jpeg_stream,
            jpeg_encoding,
        )
    }
}

/// The C function `nvjpegJpegStreamGetSamplePrecision`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamGetSamplePrecision(
    jpeg_stream: sys::nvjpegJpegStream_t,
    precision: *mut c_uint,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvjpegJpegStreamGetSamplePrecision,
            jpeg_stream,
            precision,
        )
    }
}

/// The C function `nvjpegJpegStreamParse`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamParse(
    handle: sys::nvjpegHandle_t,
    data: *const c_uchar,
    length: usize,
    save_metadata: c_int,
    save_stream: c_int,
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::nvjpegJpegStreamParse,
            handle,
            data,
            length,
            save_metadata,
            save_stream,
            jpeg_stream,
        )
    }
}

/// The C function `nvjpegJpegStreamParseHeader`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamParseHeader(
    handle: sys::nvjpegHandle_t,
    data: *const c_uchar,
    length: usize,
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvjpegJpegStreamParseHeader,
            handle,
            data,
            length,
            jpeg_stream,
        )
    }
}

/// The C function `nvjpegJpegStreamParseTables`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegJpegStreamParseTables(
    handle: sys::nvjpegHandle_t,
    data: *const c_uchar,
    length: usize,
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::nvjpegJpegStreamParseTables,
            handle,
            data,
            length,
            jpeg_stream,
        )
    }
}

/// The C function `nvjpegSetDeviceMemoryPadding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegSetDeviceMemoryPadding(
    padding: usize,
    handle: sys::nvjpegHandle_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvjpegSetDeviceMemoryPadding, padding, handle) }
}

/// The C function `nvjpegSetPinnedMemoryPadding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegSetPinnedMemoryPadding(
    padding: usize,
    handle: sys::nvjpegHandle_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvjpegSetPinnedMemoryPadding, padding, handle) }
}

/// The C function `nvjpegStateAttachDeviceBuffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegStateAttachDeviceBuffer(
    decoder_state: sys::nvjpegJpegState_t,
    device_buffer: sys::nvjpegBufferDevice_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvjpegStateAttachDeviceBuffer,
            decoder_state,
            device_buffer,
        )
    }
}

/// The C function `nvjpegStateAttachPinnedBuffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[inline]
pub unsafe fn nvjpegStateAttachPinnedBuffer(
    decoder_state: sys::nvjpegJpegState_t,
    pinned_buffer: sys::nvjpegBufferPinned_t,
) -> Result<sys::nvjpegStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::nvjpegStateAttachPinnedBuffer,
            decoder_state,
            pinned_buffer,
        )
    }
}
