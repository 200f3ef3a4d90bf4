// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d6d32db47349eda1a0fcc97f67d202d75e8cd46964211ed406d8435229d4608c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

use core::ffi::{c_int, c_uchar, c_uint, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `nvjpegBufferDeviceCreate`, and returns `buffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `device_allocator` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegBufferDeviceCreate"))]
#[inline]
pub unsafe fn buffer_device_create(
    handle: sys::nvjpegHandle_t,
    device_allocator: *mut sys::nvjpegDevAllocator_t,
) -> Result<sys::nvjpegBufferDevice_t, Error> {
    let mut buffer = sys::nvjpegBufferDevice_t::default();
    check_for(
        "nvjpegBufferDeviceCreate",
        unsafe {
            sys::nvjpegBufferDeviceCreate(handle, device_allocator, &raw mut buffer)
        },
        buffer,
    )
}

/// Calls `nvjpegBufferDeviceCreateV2`, and returns `buffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `device_allocator` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegBufferDeviceCreateV2"))]
#[inline]
pub unsafe fn buffer_device_create_v2(
    handle: sys::nvjpegHandle_t,
    device_allocator: *mut sys::nvjpegDevAllocatorV2_t,
) -> Result<sys::nvjpegBufferDevice_t, Error> {
    let mut buffer = sys::nvjpegBufferDevice_t::default();
    check_for(
        "nvjpegBufferDeviceCreateV2",
        unsafe {
            sys::nvjpegBufferDeviceCreateV2(handle, device_allocator, &raw mut buffer)
        },
        buffer,
    )
}

/// Calls `nvjpegBufferDeviceDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `buffer` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegBufferDeviceDestroy"))]
#[inline]
pub unsafe fn buffer_device_destroy(
    buffer: sys::nvjpegBufferDevice_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("nvjpegBufferDeviceDestroy", unsafe { sys::nvjpegBufferDeviceDestroy(buffer) })
}

/// Calls `nvjpegBufferDeviceResize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `buffer` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegBufferDeviceResize"))]
#[inline]
pub unsafe fn buffer_device_resize(
    buffer: sys::nvjpegBufferDevice_t,
    size: usize,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegBufferDeviceResize",
        unsafe { sys::nvjpegBufferDeviceResize(buffer, size, stream) },
    )
}

/// Calls `nvjpegBufferDeviceRetrieve`, and returns `size` and `ptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `buffer` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegBufferDeviceRetrieve"))]
#[inline]
pub unsafe fn buffer_device_retrieve(
    buffer: sys::nvjpegBufferDevice_t,
) -> Result<(usize, *mut c_void), Error> {
    let mut size = 0;
    let mut ptr = ptr::null_mut();
    check_for(
        "nvjpegBufferDeviceRetrieve",
        unsafe { sys::nvjpegBufferDeviceRetrieve(buffer, &raw mut size, &raw mut ptr) },
        (size, ptr),
    )
}

/// Calls `nvjpegBufferPinnedCreate`, and returns `buffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `pinned_allocator` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegBufferPinnedCreate"))]
#[inline]
pub unsafe fn buffer_pinned_create(
    handle: sys::nvjpegHandle_t,
    pinned_allocator: *mut sys::nvjpegPinnedAllocator_t,
) -> Result<sys::nvjpegBufferPinned_t, Error> {
    let mut buffer = sys::nvjpegBufferPinned_t::default();
    check_for(
        "nvjpegBufferPinnedCreate",
        unsafe {
            sys::nvjpegBufferPinnedCreate(handle, pinned_allocator, &raw mut buffer)
        },
        buffer,
    )
}

/// Calls `nvjpegBufferPinnedCreateV2`, and returns `buffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `pinned_allocator` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegBufferPinnedCreateV2"))]
#[inline]
pub unsafe fn buffer_pinned_create_v2(
    handle: sys::nvjpegHandle_t,
    pinned_allocator: *mut sys::nvjpegPinnedAllocatorV2_t,
) -> Result<sys::nvjpegBufferPinned_t, Error> {
    let mut buffer = sys::nvjpegBufferPinned_t::default();
    check_for(
        "nvjpegBufferPinnedCreateV2",
        unsafe {
            sys::nvjpegBufferPinnedCreateV2(handle, pinned_allocator, &raw mut buffer)
        },
        buffer,
    )
}

/// Calls `nvjpegBufferPinnedDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `buffer` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegBufferPinnedDestroy"))]
#[inline]
pub unsafe fn buffer_pinned_destroy(
    buffer: sys::nvjpegBufferPinned_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("nvjpegBufferPinnedDestroy", unsafe { sys::nvjpegBufferPinnedDestroy(buffer) })
}

/// Calls `nvjpegBufferPinnedResize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `buffer` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegBufferPinnedResize"))]
#[inline]
pub unsafe fn buffer_pinned_resize(
    buffer: sys::nvjpegBufferPinned_t,
    size: usize,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegBufferPinnedResize",
        unsafe { sys::nvjpegBufferPinnedResize(buffer, size, stream) },
    )
}

/// Calls `nvjpegBufferPinnedRetrieve`, and returns `size` and `ptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `buffer` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegBufferPinnedRetrieve"))]
#[inline]
pub unsafe fn buffer_pinned_retrieve(
    buffer: sys::nvjpegBufferPinned_t,
) -> Result<(usize, *mut c_void), Error> {
    let mut size = 0;
    let mut ptr = ptr::null_mut();
    check_for(
        "nvjpegBufferPinnedRetrieve",
        unsafe { sys::nvjpegBufferPinnedRetrieve(buffer, &raw mut size, &raw mut ptr) },
        (size, ptr),
    )
}

/// Calls `nvjpegCreate`, and returns `handle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `dev_allocator` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegCreate"))]
#[inline]
pub unsafe fn create(
    backend: sys::nvjpegBackend_t,
    dev_allocator: *mut sys::nvjpegDevAllocator_t,
) -> Result<sys::nvjpegHandle_t, Error> {
    let mut handle = sys::nvjpegHandle_t::default();
    let _turn = call::device_wait();
    check_for(
        "nvjpegCreate",
        unsafe { sys::nvjpegCreate(backend, dev_allocator, &raw mut handle) },
        handle,
    )
}

/// Calls `nvjpegCreateEx`, and returns `handle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `dev_allocator` is used after the call returns, and must stay valid until the library is done with it.
/// - `pinned_allocator` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegCreateEx"))]
#[inline]
pub unsafe fn create_ex(
    backend: sys::nvjpegBackend_t,
    dev_allocator: *mut sys::nvjpegDevAllocator_t,
    pinned_allocator: *mut sys::nvjpegPinnedAllocator_t,
    flags: c_uint,
) -> Result<sys::nvjpegHandle_t, Error> {
    let mut handle = sys::nvjpegHandle_t::default();
    let _turn = call::device_wait();
    check_for(
        "nvjpegCreateEx",
        unsafe {
            sys::nvjpegCreateEx(
                backend,
                dev_allocator,
                pinned_allocator,
                flags,
                &raw mut handle,
            )
        },
        handle,
    )
}

/// Calls `nvjpegCreateExV2`, and returns `handle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `dev_allocator` is used after the call returns, and must stay valid until the library is done with it.
/// - `pinned_allocator` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegCreateExV2"))]
#[inline]
pub unsafe fn create_ex_v2(
    backend: sys::nvjpegBackend_t,
    dev_allocator: *mut sys::nvjpegDevAllocatorV2_t,
    pinned_allocator: *mut sys::nvjpegPinnedAllocatorV2_t,
    flags: c_uint,
) -> Result<sys::nvjpegHandle_t, Error> {
    let mut handle = sys::nvjpegHandle_t::default();
    let _turn = call::device_wait();
    check_for(
        "nvjpegCreateExV2",
        unsafe {
            sys::nvjpegCreateExV2(
                backend,
                dev_allocator,
                pinned_allocator,
                flags,
                &raw mut handle,
            )
        },
        handle,
    )
}

/// Calls `nvjpegCreateSimple`, and returns `handle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[doc(alias("nvjpegCreateSimple"))]
#[inline]
pub fn create_simple() -> Result<sys::nvjpegHandle_t, Error> {
    let mut handle = sys::nvjpegHandle_t::default();
    let _turn = call::device_wait();
    check_for(
        "nvjpegCreateSimple",
        unsafe { sys::nvjpegCreateSimple(&raw mut handle) },
        handle,
    )
}

/// Calls `nvjpegDecode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `jpeg_handle` must be a live handle, or a special value that the reference allows.
/// - `destination` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecode"))]
#[inline]
pub unsafe fn decode(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    data: &[c_uchar],
    output_format: sys::nvjpegOutputFormat_t,
    destination: &sys::nvjpegImage_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let length = data.len();
    let _turn = call::device_wait();
    let guard = call::Guard::new(&crate::symbols::nvjpegDecode);
    let status = unsafe {
        sys::nvjpegDecode(
            handle,
            jpeg_handle,
            call::slice_ptr(data),
            length,
            output_format,
            guard.input(ptr::from_ref(destination)).cast_mut(),
            stream,
        )
    };
    check("nvjpegDecode", guard.finish(status))
}

/// Calls `nvjpegDecodeBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `jpeg_handle` must be a live handle, or a special value that the reference allows.
/// - `data` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `lengths` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `destinations` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeBatched"))]
#[inline]
pub unsafe fn decode_batched(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    data: *const *const c_uchar,
    lengths: *const usize,
    destinations: *mut sys::nvjpegImage_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegDecodeBatched",
        unsafe {
            sys::nvjpegDecodeBatched(
                handle,
                jpeg_handle,
                data,
                lengths,
                destinations,
                stream,
            )
        },
    )
}

/// Calls `nvjpegDecodeBatchedEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `jpeg_handle` must be a live handle, or a special value that the reference allows.
/// - `data` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `lengths` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `destinations` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `decode_params` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeBatchedEx"))]
#[inline]
pub unsafe fn decode_batched_ex(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    data: *const *const c_uchar,
    lengths: *const usize,
    destinations: *mut sys::nvjpegImage_t,
    decode_params: *mut sys::nvjpegDecodeParams_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegDecodeBatchedEx",
        unsafe {
            sys::nvjpegDecodeBatchedEx(
                handle,
                jpeg_handle,
                data,
                lengths,
                destinations,
                decode_params,
                stream,
            )
        },
    )
}

/// Calls `nvjpegDecodeBatchedInitialize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `jpeg_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeBatchedInitialize"))]
#[inline]
pub unsafe fn decode_batched_initialize(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    batch_size: c_int,
    max_cpu_threads: c_int,
    output_format: sys::nvjpegOutputFormat_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegDecodeBatchedInitialize",
        unsafe {
            sys::nvjpegDecodeBatchedInitialize(
                handle,
                jpeg_handle,
                batch_size,
                max_cpu_threads,
                output_format,
            )
        },
    )
}

/// Calls `nvjpegDecodeBatchedParseJpegTables`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `jpeg_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeBatchedParseJpegTables"))]
#[inline]
pub unsafe fn decode_batched_parse_jpeg_tables(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    data: &[c_uchar],
) -> Result<(), Error> {
    let length = data.len();
    check(
        "nvjpegDecodeBatchedParseJpegTables",
        unsafe {
            sys::nvjpegDecodeBatchedParseJpegTables(
                handle,
                jpeg_handle,
                call::slice_ptr(data),
                length,
            )
        },
    )
}

/// Calls `nvjpegDecodeBatchedPreAllocate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `jpeg_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeBatchedPreAllocate"))]
#[inline]
pub unsafe fn decode_batched_pre_allocate(
    handle: sys::nvjpegHandle_t,
    jpeg_handle: sys::nvjpegJpegState_t,
    batch_size: c_int,
    width: c_int,
    height: c_int,
    chroma_subsampling: sys::nvjpegChromaSubsampling_t,
    output_format: sys::nvjpegOutputFormat_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegDecodeBatchedPreAllocate",
        unsafe {
            sys::nvjpegDecodeBatchedPreAllocate(
                handle,
                jpeg_handle,
                batch_size,
                width,
                height,
                chroma_subsampling,
                output_format,
            )
        },
    )
}

/// Calls `nvjpegDecodeBatchedSupported`, and returns `is_supported`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeBatchedSupported"))]
#[inline]
pub unsafe fn decode_batched_supported(
    handle: sys::nvjpegHandle_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<c_int, Error> {
    let mut is_supported = 0;
    check_for(
        "nvjpegDecodeBatchedSupported",
        unsafe {
            sys::nvjpegDecodeBatchedSupported(handle, jpeg_stream, &raw mut is_supported)
        },
        is_supported,
    )
}

/// Calls `nvjpegDecodeBatchedSupportedEx`, and returns `is_supported`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - `decode_params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeBatchedSupportedEx"))]
#[inline]
pub unsafe fn decode_batched_supported_ex(
    handle: sys::nvjpegHandle_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    decode_params: sys::nvjpegDecodeParams_t,
) -> Result<c_int, Error> {
    let mut is_supported = 0;
    check_for(
        "nvjpegDecodeBatchedSupportedEx",
        unsafe {
            sys::nvjpegDecodeBatchedSupportedEx(
                handle,
                jpeg_stream,
                decode_params,
                &raw mut is_supported,
            )
        },
        is_supported,
    )
}

/// Calls `nvjpegDecodeJpeg`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `decoder` must be a live handle, or a special value that the reference allows.
/// - `decoder_state` must be a live handle, or a special value that the reference allows.
/// - `jpeg_bitstream` must be a live handle, or a special value that the reference allows.
/// - `destination` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `decode_params` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeJpeg"))]
#[inline]
pub unsafe fn decode_jpeg(
    handle: sys::nvjpegHandle_t,
    decoder: sys::nvjpegJpegDecoder_t,
    decoder_state: sys::nvjpegJpegState_t,
    jpeg_bitstream: sys::nvjpegJpegStream_t,
    destination: &sys::nvjpegImage_t,
    decode_params: sys::nvjpegDecodeParams_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    let guard = call::Guard::new(&crate::symbols::nvjpegDecodeJpeg);
    let status = unsafe {
        sys::nvjpegDecodeJpeg(
            handle,
            decoder,
            decoder_state,
            jpeg_bitstream,
            guard.input(ptr::from_ref(destination)).cast_mut(),
            decode_params,
            stream,
        )
    };
    check("nvjpegDecodeJpeg", guard.finish(status))
}

/// Calls `nvjpegDecodeJpegDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `decoder` must be a live handle, or a special value that the reference allows.
/// - `decoder_state` must be a live handle, or a special value that the reference allows.
/// - `destination` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeJpegDevice"))]
#[inline]
pub unsafe fn decode_jpeg_device(
    handle: sys::nvjpegHandle_t,
    decoder: sys::nvjpegJpegDecoder_t,
    decoder_state: sys::nvjpegJpegState_t,
    destination: &sys::nvjpegImage_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    let guard = call::Guard::new(&crate::symbols::nvjpegDecodeJpegDevice);
    let status = unsafe {
        sys::nvjpegDecodeJpegDevice(
            handle,
            decoder,
            decoder_state,
            guard.input(ptr::from_ref(destination)).cast_mut(),
            stream,
        )
    };
    check("nvjpegDecodeJpegDevice", guard.finish(status))
}

/// Calls `nvjpegDecodeJpegHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `decoder` must be a live handle, or a special value that the reference allows.
/// - `decoder_state` must be a live handle, or a special value that the reference allows.
/// - `decode_params` must be a live handle, or a special value that the reference allows.
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeJpegHost"))]
#[inline]
pub unsafe fn decode_jpeg_host(
    handle: sys::nvjpegHandle_t,
    decoder: sys::nvjpegJpegDecoder_t,
    decoder_state: sys::nvjpegJpegState_t,
    decode_params: sys::nvjpegDecodeParams_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegDecodeJpegHost",
        unsafe {
            sys::nvjpegDecodeJpegHost(
                handle,
                decoder,
                decoder_state,
                decode_params,
                jpeg_stream,
            )
        },
    )
}

/// Calls `nvjpegDecodeJpegTransferToDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `decoder` must be a live handle, or a special value that the reference allows.
/// - `decoder_state` must be a live handle, or a special value that the reference allows.
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeJpegTransferToDevice"))]
#[inline]
pub unsafe fn decode_jpeg_transfer_to_device(
    handle: sys::nvjpegHandle_t,
    decoder: sys::nvjpegJpegDecoder_t,
    decoder_state: sys::nvjpegJpegState_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegDecodeJpegTransferToDevice",
        unsafe {
            sys::nvjpegDecodeJpegTransferToDevice(
                handle,
                decoder,
                decoder_state,
                jpeg_stream,
                stream,
            )
        },
    )
}

/// Calls `nvjpegDecodeParamsCreate`, and returns `decode_params`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeParamsCreate"))]
#[inline]
pub unsafe fn decode_params_create(
    handle: sys::nvjpegHandle_t,
) -> Result<sys::nvjpegDecodeParams_t, Error> {
    let mut decode_params = sys::nvjpegDecodeParams_t::default();
    check_for(
        "nvjpegDecodeParamsCreate",
        unsafe { sys::nvjpegDecodeParamsCreate(handle, &raw mut decode_params) },
        decode_params,
    )
}

/// Calls `nvjpegDecodeParamsDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `decode_params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeParamsDestroy"))]
#[inline]
pub unsafe fn decode_params_destroy(
    decode_params: sys::nvjpegDecodeParams_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegDecodeParamsDestroy",
        unsafe { sys::nvjpegDecodeParamsDestroy(decode_params) },
    )
}

/// Calls `nvjpegDecodeParamsSetAllowCMYK`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `decode_params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeParamsSetAllowCMYK"))]
#[inline]
pub unsafe fn decode_params_set_allow_cmyk(
    decode_params: sys::nvjpegDecodeParams_t,
    allow_cmyk: c_int,
) -> Result<(), Error> {
    check(
        "nvjpegDecodeParamsSetAllowCMYK",
        unsafe { sys::nvjpegDecodeParamsSetAllowCMYK(decode_params, allow_cmyk) },
    )
}

/// Calls `nvjpegDecodeParamsSetExifOrientation`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `decode_params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeParamsSetExifOrientation"))]
#[inline]
pub unsafe fn decode_params_set_exif_orientation(
    decode_params: sys::nvjpegDecodeParams_t,
    orientation: sys::nvjpegExifOrientation_t,
) -> Result<(), Error> {
    check(
        "nvjpegDecodeParamsSetExifOrientation",
        unsafe { sys::nvjpegDecodeParamsSetExifOrientation(decode_params, orientation) },
    )
}

/// Calls `nvjpegDecodeParamsSetOutputFormat`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `decode_params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeParamsSetOutputFormat"))]
#[inline]
pub unsafe fn decode_params_set_output_format(
    decode_params: sys::nvjpegDecodeParams_t,
    output_format: sys::nvjpegOutputFormat_t,
) -> Result<(), Error> {
    check(
        "nvjpegDecodeParamsSetOutputFormat",
        unsafe { sys::nvjpegDecodeParamsSetOutputFormat(decode_params, output_format) },
    )
}

/// Calls `nvjpegDecodeParamsSetROI`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `decode_params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeParamsSetROI"))]
#[inline]
pub unsafe fn decode_params_set_roi(
    decode_params: sys::nvjpegDecodeParams_t,
    offset_x: c_int,
    offset_y: c_int,
    roi_width: c_int,
    roi_height: c_int,
) -> Result<(), Error> {
    check(
        "nvjpegDecodeParamsSetROI",
        unsafe {
            sys::nvjpegDecodeParamsSetROI(
                decode_params,
                offset_x,
                offset_y,
                roi_width,
                roi_height,
            )
        },
    )
}

/// Calls `nvjpegDecodeParamsSetScaleFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `decode_params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecodeParamsSetScaleFactor"))]
#[inline]
pub unsafe fn decode_params_set_scale_factor(
    decode_params: sys::nvjpegDecodeParams_t,
    scale_factor: sys::nvjpegScaleFactor_t,
) -> Result<(), Error> {
    check(
        "nvjpegDecodeParamsSetScaleFactor",
        unsafe { sys::nvjpegDecodeParamsSetScaleFactor(decode_params, scale_factor) },
    )
}

/// Calls `nvjpegDecoderCreate`, and returns `decoder_handle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecoderCreate"))]
#[inline]
pub unsafe fn decoder_create(
    handle: sys::nvjpegHandle_t,
    implementation: sys::nvjpegBackend_t,
) -> Result<sys::nvjpegJpegDecoder_t, Error> {
    let mut decoder_handle = sys::nvjpegJpegDecoder_t::default();
    check_for(
        "nvjpegDecoderCreate",
        unsafe {
            sys::nvjpegDecoderCreate(handle, implementation, &raw mut decoder_handle)
        },
        decoder_handle,
    )
}

/// Calls `nvjpegDecoderDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `decoder_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecoderDestroy"))]
#[inline]
pub unsafe fn decoder_destroy(
    decoder_handle: sys::nvjpegJpegDecoder_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("nvjpegDecoderDestroy", unsafe { sys::nvjpegDecoderDestroy(decoder_handle) })
}

/// Calls `nvjpegDecoderJpegSupported`, and returns `is_supported`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `decoder_handle` must be a live handle, or a special value that the reference allows.
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - `decode_params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecoderJpegSupported"))]
#[inline]
pub unsafe fn decoder_jpeg_supported(
    decoder_handle: sys::nvjpegJpegDecoder_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    decode_params: sys::nvjpegDecodeParams_t,
) -> Result<c_int, Error> {
    let mut is_supported = 0;
    check_for(
        "nvjpegDecoderJpegSupported",
        unsafe {
            sys::nvjpegDecoderJpegSupported(
                decoder_handle,
                jpeg_stream,
                decode_params,
                &raw mut is_supported,
            )
        },
        is_supported,
    )
}

/// Calls `nvjpegDecoderStateCreate`, and returns `decoder_state`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `decoder_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDecoderStateCreate"))]
#[inline]
pub unsafe fn decoder_state_create(
    handle: sys::nvjpegHandle_t,
    decoder_handle: sys::nvjpegJpegDecoder_t,
) -> Result<sys::nvjpegJpegState_t, Error> {
    let mut decoder_state = sys::nvjpegJpegState_t::default();
    check_for(
        "nvjpegDecoderStateCreate",
        unsafe {
            sys::nvjpegDecoderStateCreate(handle, decoder_handle, &raw mut decoder_state)
        },
        decoder_state,
    )
}

/// Calls `nvjpegDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegDestroy"))]
#[inline]
pub unsafe fn destroy(handle: sys::nvjpegHandle_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("nvjpegDestroy", unsafe { sys::nvjpegDestroy(handle) })
}

/// Calls `nvjpegEncode`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `encoder_state` must be a live handle, or a special value that the reference allows.
/// - `encoder_params` must be a live handle, or a special value that the reference allows.
/// - `source` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncode"))]
#[inline]
pub unsafe fn encode(
    handle: sys::nvjpegHandle_t,
    encoder_state: sys::nvjpegEncoderState_t,
    encoder_params: sys::nvjpegEncoderParams_t,
    source: &sys::nvjpegImage_t,
    input_subsampling: sys::nvjpegChromaSubsampling_t,
    input_format: sys::nvjpegInputFormat_t,
    image_width: c_int,
    image_height: c_int,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    let guard = call::Guard::new(&crate::symbols::nvjpegEncode);
    let status = unsafe {
        sys::nvjpegEncode(
            handle,
            encoder_state,
            encoder_params,
            guard.input(ptr::from_ref(source)),
            input_subsampling,
            input_format,
            image_width,
            image_height,
            stream,
        )
    };
    check("nvjpegEncode", guard.finish(status))
}

/// Calls `nvjpegEncodeGetBufferSize`, and returns `max_stream_length`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `encoder_params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncodeGetBufferSize"))]
#[inline]
pub unsafe fn encode_get_buffer_size(
    handle: sys::nvjpegHandle_t,
    encoder_params: sys::nvjpegEncoderParams_t,
    image_width: c_int,
    image_height: c_int,
) -> Result<usize, Error> {
    let mut max_stream_length = 0;
    check_for(
        "nvjpegEncodeGetBufferSize",
        unsafe {
            sys::nvjpegEncodeGetBufferSize(
                handle,
                encoder_params,
                image_width,
                image_height,
                &raw mut max_stream_length,
            )
        },
        max_stream_length,
    )
}

/// Calls `nvjpegEncodeImage`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `encoder_state` must be a live handle, or a special value that the reference allows.
/// - `encoder_params` must be a live handle, or a special value that the reference allows.
/// - `source` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncodeImage"))]
#[inline]
pub unsafe fn encode_image(
    handle: sys::nvjpegHandle_t,
    encoder_state: sys::nvjpegEncoderState_t,
    encoder_params: sys::nvjpegEncoderParams_t,
    source: &sys::nvjpegImage_t,
    input_format: sys::nvjpegInputFormat_t,
    image_width: c_int,
    image_height: c_int,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    let guard = call::Guard::new(&crate::symbols::nvjpegEncodeImage);
    let status = unsafe {
        sys::nvjpegEncodeImage(
            handle,
            encoder_state,
            encoder_params,
            guard.input(ptr::from_ref(source)),
            input_format,
            image_width,
            image_height,
            stream,
        )
    };
    check("nvjpegEncodeImage", guard.finish(status))
}

/// Calls `nvjpegEncodeRetrieveBitstream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `encoder_state` must be a live handle, or a special value that the reference allows.
/// - `data` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncodeRetrieveBitstream"))]
#[inline]
pub unsafe fn encode_retrieve_bitstream(
    handle: sys::nvjpegHandle_t,
    encoder_state: sys::nvjpegEncoderState_t,
    data: *mut c_uchar,
    length: &mut usize,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegEncodeRetrieveBitstream",
        unsafe {
            sys::nvjpegEncodeRetrieveBitstream(
                handle,
                encoder_state,
                data,
                ptr::from_mut(length),
                stream,
            )
        },
    )
}

/// Calls `nvjpegEncodeRetrieveBitstreamDevice`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `encoder_state` must be a live handle, or a special value that the reference allows.
/// - `data` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncodeRetrieveBitstreamDevice"))]
#[inline]
pub unsafe fn encode_retrieve_bitstream_device(
    handle: sys::nvjpegHandle_t,
    encoder_state: sys::nvjpegEncoderState_t,
    data: *mut c_uchar,
    length: &mut usize,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegEncodeRetrieveBitstreamDevice",
        unsafe {
            sys::nvjpegEncodeRetrieveBitstreamDevice(
                handle,
                encoder_state,
                data,
                ptr::from_mut(length),
                stream,
            )
        },
    )
}

/// Calls `nvjpegEncodeYUV`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `encoder_state` must be a live handle, or a special value that the reference allows.
/// - `encoder_params` must be a live handle, or a special value that the reference allows.
/// - `source` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncodeYUV"))]
#[inline]
pub unsafe fn encode_yuv(
    handle: sys::nvjpegHandle_t,
    encoder_state: sys::nvjpegEncoderState_t,
    encoder_params: sys::nvjpegEncoderParams_t,
    source: &sys::nvjpegImage_t,
    chroma_subsampling: sys::nvjpegChromaSubsampling_t,
    image_width: c_int,
    image_height: c_int,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    let guard = call::Guard::new(&crate::symbols::nvjpegEncodeYUV);
    let status = unsafe {
        sys::nvjpegEncodeYUV(
            handle,
            encoder_state,
            encoder_params,
            guard.input(ptr::from_ref(source)),
            chroma_subsampling,
            image_width,
            image_height,
            stream,
        )
    };
    check("nvjpegEncodeYUV", guard.finish(status))
}

/// Calls `nvjpegEncoderParamsCopyHuffmanTables`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `encoder_state` must be a live handle, or a special value that the reference allows.
/// - `encode_params` must be a live handle, or a special value that the reference allows.
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderParamsCopyHuffmanTables"))]
#[inline]
pub unsafe fn encoder_params_copy_huffman_tables(
    encoder_state: sys::nvjpegEncoderState_t,
    encode_params: sys::nvjpegEncoderParams_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegEncoderParamsCopyHuffmanTables",
        unsafe {
            sys::nvjpegEncoderParamsCopyHuffmanTables(
                encoder_state,
                encode_params,
                jpeg_stream,
                stream,
            )
        },
    )
}

/// Calls `nvjpegEncoderParamsCopyMetadata`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `encoder_state` must be a live handle, or a special value that the reference allows.
/// - `encode_params` must be a live handle, or a special value that the reference allows.
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderParamsCopyMetadata"))]
#[inline]
pub unsafe fn encoder_params_copy_metadata(
    encoder_state: sys::nvjpegEncoderState_t,
    encode_params: sys::nvjpegEncoderParams_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegEncoderParamsCopyMetadata",
        unsafe {
            sys::nvjpegEncoderParamsCopyMetadata(
                encoder_state,
                encode_params,
                jpeg_stream,
                stream,
            )
        },
    )
}

/// Calls `nvjpegEncoderParamsCopyQuantizationTables`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `encode_params` must be a live handle, or a special value that the reference allows.
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderParamsCopyQuantizationTables"))]
#[inline]
pub unsafe fn encoder_params_copy_quantization_tables(
    encode_params: sys::nvjpegEncoderParams_t,
    jpeg_stream: sys::nvjpegJpegStream_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegEncoderParamsCopyQuantizationTables",
        unsafe {
            sys::nvjpegEncoderParamsCopyQuantizationTables(
                encode_params,
                jpeg_stream,
                stream,
            )
        },
    )
}

/// Calls `nvjpegEncoderParamsCreate`, and returns `encoder_params`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderParamsCreate"))]
#[inline]
pub unsafe fn encoder_params_create(
    handle: sys::nvjpegHandle_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegEncoderParams_t, Error> {
    let mut encoder_params = sys::nvjpegEncoderParams_t::default();
    check_for(
        "nvjpegEncoderParamsCreate",
        unsafe {
            sys::nvjpegEncoderParamsCreate(handle, &raw mut encoder_params, stream)
        },
        encoder_params,
    )
}

/// Calls `nvjpegEncoderParamsDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `encoder_params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderParamsDestroy"))]
#[inline]
pub unsafe fn encoder_params_destroy(
    encoder_params: sys::nvjpegEncoderParams_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegEncoderParamsDestroy",
        unsafe { sys::nvjpegEncoderParamsDestroy(encoder_params) },
    )
}

/// Calls `nvjpegEncoderParamsSetEncoding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `encoder_params` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderParamsSetEncoding"))]
#[inline]
pub unsafe fn encoder_params_set_encoding(
    encoder_params: sys::nvjpegEncoderParams_t,
    etype: sys::nvjpegJpegEncoding_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegEncoderParamsSetEncoding",
        unsafe { sys::nvjpegEncoderParamsSetEncoding(encoder_params, etype, stream) },
    )
}

/// Calls `nvjpegEncoderParamsSetOptimizedHuffman`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `encoder_params` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderParamsSetOptimizedHuffman"))]
#[inline]
pub unsafe fn encoder_params_set_optimized_huffman(
    encoder_params: sys::nvjpegEncoderParams_t,
    optimized: c_int,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegEncoderParamsSetOptimizedHuffman",
        unsafe {
            sys::nvjpegEncoderParamsSetOptimizedHuffman(
                encoder_params,
                optimized,
                stream,
            )
        },
    )
}

/// Calls `nvjpegEncoderParamsSetQuality`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `encoder_params` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderParamsSetQuality"))]
#[inline]
pub unsafe fn encoder_params_set_quality(
    encoder_params: sys::nvjpegEncoderParams_t,
    quality: c_int,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegEncoderParamsSetQuality",
        unsafe { sys::nvjpegEncoderParamsSetQuality(encoder_params, quality, stream) },
    )
}

/// Calls `nvjpegEncoderParamsSetRestartInterval`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `encoder_params` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderParamsSetRestartInterval"))]
#[inline]
pub unsafe fn encoder_params_set_restart_interval(
    encoder_params: sys::nvjpegEncoderParams_t,
    restart_interval: c_uint,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegEncoderParamsSetRestartInterval",
        unsafe {
            sys::nvjpegEncoderParamsSetRestartInterval(
                encoder_params,
                restart_interval,
                stream,
            )
        },
    )
}

/// Calls `nvjpegEncoderParamsSetSamplingFactors`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `encoder_params` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderParamsSetSamplingFactors"))]
#[inline]
pub unsafe fn encoder_params_set_sampling_factors(
    encoder_params: sys::nvjpegEncoderParams_t,
    chroma_subsampling: sys::nvjpegChromaSubsampling_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegEncoderParamsSetSamplingFactors",
        unsafe {
            sys::nvjpegEncoderParamsSetSamplingFactors(
                encoder_params,
                chroma_subsampling,
                stream,
            )
        },
    )
}

/// Calls `nvjpegEncoderStateCreate`, and returns `encoder_state`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderStateCreate"))]
#[inline]
pub unsafe fn encoder_state_create(
    handle: sys::nvjpegHandle_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegEncoderState_t, Error> {
    let mut encoder_state = sys::nvjpegEncoderState_t::default();
    check_for(
        "nvjpegEncoderStateCreate",
        unsafe { sys::nvjpegEncoderStateCreate(handle, &raw mut encoder_state, stream) },
        encoder_state,
    )
}

/// Calls `nvjpegEncoderStateCreateWithBackend`, and returns `encoder_state`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderStateCreateWithBackend"))]
#[inline]
pub unsafe fn encoder_state_create_with_backend(
    handle: sys::nvjpegHandle_t,
    backend: sys::nvjpegEncBackend_t,
    stream: sys::cudaStream_t,
) -> Result<sys::nvjpegEncoderState_t, Error> {
    let mut encoder_state = sys::nvjpegEncoderState_t::default();
    check_for(
        "nvjpegEncoderStateCreateWithBackend",
        unsafe {
            sys::nvjpegEncoderStateCreateWithBackend(
                handle,
                &raw mut encoder_state,
                backend,
                stream,
            )
        },
        encoder_state,
    )
}

/// Calls `nvjpegEncoderStateDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `encoder_state` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegEncoderStateDestroy"))]
#[inline]
pub unsafe fn encoder_state_destroy(
    encoder_state: sys::nvjpegEncoderState_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegEncoderStateDestroy",
        unsafe { sys::nvjpegEncoderStateDestroy(encoder_state) },
    )
}

/// Calls `nvjpegGetCudartProperty`, and returns `value`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[doc(alias("nvjpegGetCudartProperty"))]
#[inline]
pub fn get_cudart_property(type_: sys::libraryPropertyType) -> Result<c_int, Error> {
    let mut value = 0;
    check_for(
        "nvjpegGetCudartProperty",
        unsafe { sys::nvjpegGetCudartProperty(type_, &raw mut value) },
        value,
    )
}

/// Calls `nvjpegGetDeviceMemoryPadding`, and returns `padding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegGetDeviceMemoryPadding"))]
#[inline]
pub unsafe fn get_device_memory_padding(
    handle: sys::nvjpegHandle_t,
) -> Result<usize, Error> {
    let mut padding = 0;
    check_for(
        "nvjpegGetDeviceMemoryPadding",
        unsafe { sys::nvjpegGetDeviceMemoryPadding(&raw mut padding, handle) },
        padding,
    )
}

/// Calls `nvjpegGetHardwareDecoderInfo`, and returns `num_engines` and `num_cores_per_engine`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegGetHardwareDecoderInfo"))]
#[inline]
pub unsafe fn get_hardware_decoder_info(
    handle: sys::nvjpegHandle_t,
) -> Result<(c_uint, c_uint), Error> {
    let mut num_engines = 0;
    let mut num_cores_per_engine = 0;
    check_for(
        "nvjpegGetHardwareDecoderInfo",
        unsafe {
            sys::nvjpegGetHardwareDecoderInfo(
                handle,
                &raw mut num_engines,
                &raw mut num_cores_per_engine,
            )
        },
        (num_engines, num_cores_per_engine),
    )
}

/// Calls `nvjpegGetHardwareEncoderInfo`, and returns `num_engines`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegGetHardwareEncoderInfo"))]
#[inline]
pub unsafe fn get_hardware_encoder_info(
    handle: sys::nvjpegHandle_t,
) -> Result<c_uint, Error> {
    let mut num_engines = 0;
    check_for(
        "nvjpegGetHardwareEncoderInfo",
        unsafe { sys::nvjpegGetHardwareEncoderInfo(handle, &raw mut num_engines) },
        num_engines,
    )
}

/// Calls `nvjpegGetImageInfo`, and returns `nComponents`, `subsampling`, `widths` and `heights`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegGetImageInfo"))]
#[inline]
pub unsafe fn get_image_info(
    handle: sys::nvjpegHandle_t,
    data: &[c_uchar],
) -> Result<(c_int, sys::nvjpegChromaSubsampling_t, [c_int; 4], [c_int; 4]), Error> {
    let length = data.len();
    let mut n_components = 0;
    let mut subsampling = sys::nvjpegChromaSubsampling_t::default();
    let mut widths = [0; 4];
    let mut heights = [0; 4];
    let guard = call::Guard::new(&crate::symbols::nvjpegGetImageInfo);
    let status = unsafe {
        sys::nvjpegGetImageInfo(
            handle,
            call::slice_ptr(data),
            length,
            &raw mut n_components,
            &raw mut subsampling,
            guard.output_list(&mut widths),
            guard.output_list(&mut heights),
        )
    };
    check_for(
        "nvjpegGetImageInfo",
        guard.finish(status),
        (n_components, subsampling, widths, heights),
    )
}

/// Calls `nvjpegGetPinnedMemoryPadding`, and returns `padding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegGetPinnedMemoryPadding"))]
#[inline]
pub unsafe fn get_pinned_memory_padding(
    handle: sys::nvjpegHandle_t,
) -> Result<usize, Error> {
    let mut padding = 0;
    check_for(
        "nvjpegGetPinnedMemoryPadding",
        unsafe { sys::nvjpegGetPinnedMemoryPadding(&raw mut padding, handle) },
        padding,
    )
}

/// Calls `nvjpegGetProperty`, and returns `value`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
#[doc(alias("nvjpegGetProperty"))]
#[inline]
pub fn get_property(type_: sys::libraryPropertyType) -> Result<c_int, Error> {
    let mut value = 0;
    check_for(
        "nvjpegGetProperty",
        unsafe { sys::nvjpegGetProperty(type_, &raw mut value) },
        value,
    )
}

/// Calls `nvjpegJpegStateCreate`, and returns `jpeg_handle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStateCreate"))]
#[inline]
pub unsafe fn jpeg_state_create(
    handle: sys::nvjpegHandle_t,
) -> Result<sys::nvjpegJpegState_t, Error> {
    let mut jpeg_handle = sys::nvjpegJpegState_t::default();
    check_for(
        "nvjpegJpegStateCreate",
        unsafe { sys::nvjpegJpegStateCreate(handle, &raw mut jpeg_handle) },
        jpeg_handle,
    )
}

/// Calls `nvjpegJpegStateDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `jpeg_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStateDestroy"))]
#[inline]
pub unsafe fn jpeg_state_destroy(
    jpeg_handle: sys::nvjpegJpegState_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("nvjpegJpegStateDestroy", unsafe { sys::nvjpegJpegStateDestroy(jpeg_handle) })
}

/// Calls `nvjpegJpegStreamCreate`, and returns `jpeg_stream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamCreate"))]
#[inline]
pub unsafe fn jpeg_stream_create(
    handle: sys::nvjpegHandle_t,
) -> Result<sys::nvjpegJpegStream_t, Error> {
    let mut jpeg_stream = sys::nvjpegJpegStream_t::default();
    check_for(
        "nvjpegJpegStreamCreate",
        unsafe { sys::nvjpegJpegStreamCreate(handle, &raw mut jpeg_stream) },
        jpeg_stream,
    )
}

/// Calls `nvjpegJpegStreamDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamDestroy"))]
#[inline]
pub unsafe fn jpeg_stream_destroy(
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "nvjpegJpegStreamDestroy",
        unsafe { sys::nvjpegJpegStreamDestroy(jpeg_stream) },
    )
}

/// Calls `nvjpegJpegStreamGetChromaSubsampling`, and returns `chroma_subsampling`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamGetChromaSubsampling"))]
#[inline]
pub unsafe fn jpeg_stream_get_chroma_subsampling(
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<sys::nvjpegChromaSubsampling_t, Error> {
    let mut chroma_subsampling = sys::nvjpegChromaSubsampling_t::default();
    check_for(
        "nvjpegJpegStreamGetChromaSubsampling",
        unsafe {
            sys::nvjpegJpegStreamGetChromaSubsampling(
                jpeg_stream,
                &raw mut chroma_subsampling,
            )
        },
        chroma_subsampling,
    )
}

/// Calls `nvjpegJpegStreamGetComponentDimensions`, and returns `width` and `height`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamGetComponentDimensions"))]
#[inline]
pub unsafe fn jpeg_stream_get_component_dimensions(
    jpeg_stream: sys::nvjpegJpegStream_t,
    component: c_uint,
) -> Result<(c_uint, c_uint), Error> {
    let mut width = 0;
    let mut height = 0;
    check_for(
        "nvjpegJpegStreamGetComponentDimensions",
        unsafe {
            sys::nvjpegJpegStreamGetComponentDimensions(
                jpeg_stream,
                component,
                &raw mut width,
                &raw mut height,
            )
        },
        (width, height),
    )
}

/// Calls `nvjpegJpegStreamGetComponentsNum`, and returns `components_num`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamGetComponentsNum"))]
#[inline]
pub unsafe fn jpeg_stream_get_components_num(
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<c_uint, Error> {
    let mut components_num = 0;
    check_for(
        "nvjpegJpegStreamGetComponentsNum",
        unsafe {
            sys::nvjpegJpegStreamGetComponentsNum(jpeg_stream, &raw mut components_num)
        },
        components_num,
    )
}

/// Calls `nvjpegJpegStreamGetExifOrientation`, and returns `orientation_flag`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamGetExifOrientation"))]
#[inline]
pub unsafe fn jpeg_stream_get_exif_orientation(
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<sys::nvjpegExifOrientation_t, Error> {
    let mut orientation_flag = sys::nvjpegExifOrientation_t::default();
    check_for(
        "nvjpegJpegStreamGetExifOrientation",
        unsafe {
            sys::nvjpegJpegStreamGetExifOrientation(
                jpeg_stream,
                &raw mut orientation_flag,
            )
        },
        orientation_flag,
    )
}

/// Calls `nvjpegJpegStreamGetFrameDimensions`, and returns `width` and `height`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamGetFrameDimensions"))]
#[inline]
pub unsafe fn jpeg_stream_get_frame_dimensions(
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<(c_uint, c_uint), Error> {
    let mut width = 0;
    let mut height = 0;
    check_for(
        "nvjpegJpegStreamGetFrameDimensions",
        unsafe {
            sys::nvjpegJpegStreamGetFrameDimensions(
                jpeg_stream,
                &raw mut width,
                &raw mut height,
            )
        },
        (width, height),
    )
}

/// Calls `nvjpegJpegStreamGetJpegEncoding`, and returns `jpeg_encoding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamGetJpegEncoding"))]
#[inline]
pub unsafe fn jpeg_stream_get_jpeg_encoding(
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<sys::nvjpegJpegEncoding_t, Error> {
    let mut jpeg_encoding = sys::nvjpegJpegEncoding_t::default();
    check_for(
        "nvjpegJpegStreamGetJpegEncoding",
        unsafe {
            sys::nvjpegJpegStreamGetJpegEncoding(jpeg_stream, &raw mut jpeg_encoding)
        },
        jpeg_encoding,
    )
}

/// Calls `nvjpegJpegStreamGetSamplePrecision`, and returns `precision`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamGetSamplePrecision"))]
#[inline]
pub unsafe fn jpeg_stream_get_sample_precision(
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<c_uint, Error> {
    let mut precision = 0;
    check_for(
        "nvjpegJpegStreamGetSamplePrecision",
        unsafe {
            sys::nvjpegJpegStreamGetSamplePrecision(jpeg_stream, &raw mut precision)
        },
        precision,
    )
}

/// Calls `nvjpegJpegStreamParse`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `data` is used after the call returns, and must stay valid until the library is done with it.
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamParse"))]
#[inline]
pub unsafe fn jpeg_stream_parse(
    handle: sys::nvjpegHandle_t,
    data: *const c_uchar,
    length: usize,
    save_metadata: c_int,
    save_stream: c_int,
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegJpegStreamParse",
        unsafe {
            sys::nvjpegJpegStreamParse(
                handle,
                data,
                length,
                save_metadata,
                save_stream,
                jpeg_stream,
            )
        },
    )
}

/// Calls `nvjpegJpegStreamParseHeader`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `data` is used after the call returns, and must stay valid until the library is done with it.
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamParseHeader"))]
#[inline]
pub unsafe fn jpeg_stream_parse_header(
    handle: sys::nvjpegHandle_t,
    data: *const c_uchar,
    length: usize,
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegJpegStreamParseHeader",
        unsafe { sys::nvjpegJpegStreamParseHeader(handle, data, length, jpeg_stream) },
    )
}

/// Calls `nvjpegJpegStreamParseTables`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `data` is used after the call returns, and must stay valid until the library is done with it.
/// - `jpeg_stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegJpegStreamParseTables"))]
#[inline]
pub unsafe fn jpeg_stream_parse_tables(
    handle: sys::nvjpegHandle_t,
    data: *const c_uchar,
    length: usize,
    jpeg_stream: sys::nvjpegJpegStream_t,
) -> Result<(), Error> {
    check(
        "nvjpegJpegStreamParseTables",
        unsafe { sys::nvjpegJpegStreamParseTables(handle, data, length, jpeg_stream) },
    )
}

/// Calls `nvjpegSetDeviceMemoryPadding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegSetDeviceMemoryPadding"))]
#[inline]
pub unsafe fn set_device_memory_padding(
    padding: usize,
    handle: sys::nvjpegHandle_t,
) -> Result<(), Error> {
    check(
        "nvjpegSetDeviceMemoryPadding",
        unsafe { sys::nvjpegSetDeviceMemoryPadding(padding, handle) },
    )
}

/// Calls `nvjpegSetPinnedMemoryPadding`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegSetPinnedMemoryPadding"))]
#[inline]
pub unsafe fn set_pinned_memory_padding(
    padding: usize,
    handle: sys::nvjpegHandle_t,
) -> Result<(), Error> {
    check(
        "nvjpegSetPinnedMemoryPadding",
        unsafe { sys::nvjpegSetPinnedMemoryPadding(padding, handle) },
    )
}

/// Calls `nvjpegStateAttachDeviceBuffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `decoder_state` must be a live handle, or a special value that the reference allows.
/// - `device_buffer` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegStateAttachDeviceBuffer"))]
#[inline]
pub unsafe fn state_attach_device_buffer(
    decoder_state: sys::nvjpegJpegState_t,
    device_buffer: sys::nvjpegBufferDevice_t,
) -> Result<(), Error> {
    check(
        "nvjpegStateAttachDeviceBuffer",
        unsafe { sys::nvjpegStateAttachDeviceBuffer(decoder_state, device_buffer) },
    )
}

/// Calls `nvjpegStateAttachPinnedBuffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvjpeg/index.html).
///
/// # Safety
///
/// - `decoder_state` must be a live handle, or a special value that the reference allows.
/// - `pinned_buffer` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvjpegStateAttachPinnedBuffer"))]
#[inline]
pub unsafe fn state_attach_pinned_buffer(
    decoder_state: sys::nvjpegJpegState_t,
    pinned_buffer: sys::nvjpegBufferPinned_t,
) -> Result<(), Error> {
    check(
        "nvjpegStateAttachPinnedBuffer",
        unsafe { sys::nvjpegStateAttachPinnedBuffer(decoder_state, pinned_buffer) },
    )
}
