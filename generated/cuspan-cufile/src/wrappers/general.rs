// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=097374de3645bdb3acf5910fa9881f62642aeb1a333d8d962fa35686bf63d1b2
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

use core::ffi::{c_int, c_long, c_uint, c_void};
use core::ptr;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Calls `cuFileBatchIOCancel`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `batch_idp` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileBatchIOCancel"))]
#[inline]
pub unsafe fn batch_io_cancel(batch_idp: sys::CUfileBatchHandle_t) -> Result<(), Error> {
    check("cuFileBatchIOCancel", unsafe { sys::cuFileBatchIOCancel(batch_idp) })
}

/// Calls `cuFileBatchIODestroy`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `batch_idp` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileBatchIODestroy"))]
#[inline]
pub unsafe fn batch_io_destroy(
    batch_idp: sys::CUfileBatchHandle_t,
) -> Result<(), Error> {
    (unsafe { sys::cuFileBatchIODestroy(batch_idp) })?;
    Ok(())
}

/// Calls `cuFileBatchIOGetStatus`, and returns `nr`.
///
/// The count is how many of `iocbp` were filled. An empty slice is passed as null, and the count is then whatever the library answers.
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `batch_idp` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileBatchIOGetStatus"))]
#[inline]
pub unsafe fn batch_io_get_status(
    batch_idp: sys::CUfileBatchHandle_t,
    min_nr: c_uint,
    iocbp: &mut [sys::CUfileIOEvents_t],
    timeout: Option<&sys::timespec>,
) -> Result<usize, Error> {
    let mut nr = call::count("cuFileBatchIOGetStatus", "iocbp", iocbp.len())?;
    let mut timeout = timeout.copied();
    let guard = call::Guard::new(&crate::symbols::cuFileBatchIOGetStatus);
    let status = unsafe {
        sys::cuFileBatchIOGetStatus(
            batch_idp,
            min_nr,
            &raw mut nr,
            guard.output_list(iocbp),
            guard.inout(call::optional_ptr_mut(timeout.as_mut())),
        )
    };
    check("cuFileBatchIOGetStatus", guard.finish(status))?;
    Ok(call::filled(nr, iocbp.len()))
}

/// Calls `cuFileBatchIOSetUp`, and returns `batch_idp`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileBatchIOSetUp"))]
#[inline]
pub fn batch_io_setup(nr: c_uint) -> Result<sys::CUfileBatchHandle_t, Error> {
    let mut batch_idp = sys::CUfileBatchHandle_t::default();
    check_for(
        "cuFileBatchIOSetUp",
        unsafe { sys::cuFileBatchIOSetUp(&raw mut batch_idp, nr) },
        batch_idp,
    )
}

/// Calls `cuFileBatchIOSubmit`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `batch_idp` must be a live handle, or a special value that the reference allows.
/// - `iocbp` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileBatchIOSubmit"))]
#[inline]
pub unsafe fn batch_io_submit(
    batch_idp: sys::CUfileBatchHandle_t,
    nr: c_uint,
    iocbp: *mut sys::CUfileIOParams_t,
    flags: c_uint,
) -> Result<(), Error> {
    check(
        "cuFileBatchIOSubmit",
        unsafe { sys::cuFileBatchIOSubmit(batch_idp, nr, iocbp, flags) },
    )
}

/// Calls `cuFileBufDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileBufDeregister"))]
#[inline]
pub unsafe fn buf_deregister(buf_ptr_base: *const c_void) -> Result<(), Error> {
    check("cuFileBufDeregister", unsafe { sys::cuFileBufDeregister(buf_ptr_base) })
}

/// Calls `cuFileBufRegister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `buf_ptr_base` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileBufRegister"))]
#[inline]
pub unsafe fn buf_register(
    buf_ptr_base: *const c_void,
    length: usize,
    flags: c_int,
) -> Result<(), Error> {
    check(
        "cuFileBufRegister",
        unsafe { sys::cuFileBufRegister(buf_ptr_base, length, flags) },
    )
}

/// Calls `cuFileDriverClose`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileDriverClose", "cuFileDriverClose_v2"))]
#[inline]
pub unsafe fn driver_close() -> Result<(), Error> {
    check("cuFileDriverClose", unsafe { sys::cuFileDriverClose() })
}

/// Calls `cuFileDriverGetP2PFlags`, and returns `p2p_flags`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileDriverGetP2PFlags"))]
#[inline]
pub unsafe fn driver_get_p2p_flags(
    status_flag: sys::CUfileDriverStatusFlags_t,
) -> Result<sys::CUfileP2PFlags_t, Error> {
    let mut p2p_flags = sys::CUfileP2PFlags_t::default();
    check_for(
        "cuFileDriverGetP2PFlags",
        unsafe { sys::cuFileDriverGetP2PFlags(status_flag, &raw mut p2p_flags) },
        p2p_flags,
    )
}

/// Calls `cuFileDriverGetProperties`, and returns `props`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileDriverGetProperties"))]
#[inline]
pub fn driver_get_properties() -> Result<sys::CUfileDrvProps_t, Error> {
    let mut props = sys::CUfileDrvProps_t::default();
    let guard = call::Guard::new(&crate::symbols::cuFileDriverGetProperties);
    let status = unsafe { sys::cuFileDriverGetProperties(guard.output(&raw mut props)) };
    check_for("cuFileDriverGetProperties", guard.finish(status), props)
}

/// Calls `cuFileDriverOpen`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileDriverOpen"))]
#[inline]
pub fn driver_open() -> Result<(), Error> {
    check("cuFileDriverOpen", unsafe { sys::cuFileDriverOpen() })
}

/// Calls `cuFileDriverSetMaxCacheSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileDriverSetMaxCacheSize"))]
#[inline]
pub unsafe fn driver_set_max_cache_size(max_cache_size: usize) -> Result<(), Error> {
    check(
        "cuFileDriverSetMaxCacheSize",
        unsafe { sys::cuFileDriverSetMaxCacheSize(max_cache_size) },
    )
}

/// Calls `cuFileDriverSetMaxDirectIOSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileDriverSetMaxDirectIOSize"))]
#[inline]
pub unsafe fn driver_set_max_direct_io_size(
    max_direct_io_size: usize,
) -> Result<(), Error> {
    check(
        "cuFileDriverSetMaxDirectIOSize",
        unsafe { sys::cuFileDriverSetMaxDirectIOSize(max_direct_io_size) },
    )
}

/// Calls `cuFileDriverSetMaxPinnedMemSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileDriverSetMaxPinnedMemSize"))]
#[inline]
pub unsafe fn driver_set_max_pinned_mem_size(
    max_pinned_size: usize,
) -> Result<(), Error> {
    check(
        "cuFileDriverSetMaxPinnedMemSize",
        unsafe { sys::cuFileDriverSetMaxPinnedMemSize(max_pinned_size) },
    )
}

/// Calls `cuFileDriverSetP2PFlags`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileDriverSetP2PFlags"))]
#[inline]
pub unsafe fn driver_set_p2p_flags(
    status_flag: sys::CUfileDriverStatusFlags_t,
    p2p_flags: sys::CUfileP2PFlags_t,
) -> Result<(), Error> {
    check(
        "cuFileDriverSetP2PFlags",
        unsafe { sys::cuFileDriverSetP2PFlags(status_flag, p2p_flags) },
    )
}

/// Calls `cuFileDriverSetPollMode`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileDriverSetPollMode"))]
#[inline]
pub unsafe fn driver_set_poll_mode(
    poll: bool,
    poll_threshold_size: usize,
) -> Result<(), Error> {
    check(
        "cuFileDriverSetPollMode",
        unsafe { sys::cuFileDriverSetPollMode(poll, poll_threshold_size) },
    )
}

/// Calls `cuFileExportPCIeTopology`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileExportPCIeTopology"))]
#[inline]
pub fn export_pcie_topology(filename: impl AsRef<Path>) -> Result<(), Error> {
    let filename = call::path(
        "cuFileExportPCIeTopology",
        "filename",
        filename.as_ref(),
    )?;
    check(
        "cuFileExportPCIeTopology",
        unsafe { sys::cuFileExportPCIeTopology(filename.as_ptr()) },
    )
}

/// Calls `cuFileGetBARSizeInKB`, and returns `barSize`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetBARSizeInKB"))]
#[inline]
pub fn get_bar_size_in_kb(gpu_index: c_int) -> Result<usize, Error> {
    let mut bar_size = 0;
    check_for(
        "cuFileGetBARSizeInKB",
        unsafe { sys::cuFileGetBARSizeInKB(gpu_index, &raw mut bar_size) },
        bar_size,
    )
}

/// Calls `cuFileGetParameterBool`, and returns `value`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileGetParameterBool"))]
#[inline]
pub unsafe fn get_parameter_bool(
    param: sys::CUFileBoolConfigParameter_t,
) -> Result<bool, Error> {
    let mut value = false;
    check_for(
        "cuFileGetParameterBool",
        unsafe { sys::cuFileGetParameterBool(param, &raw mut value) },
        value,
    )
}

/// Calls `cuFileGetParameterGpuBounceBufferSlabArray`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetParameterGpuBounceBufferSlabArray"))]
#[inline]
pub fn get_parameter_gpu_bounce_buffer_slab_array(
    size_values: &mut [usize],
    count_values: &mut [usize],
) -> Result<(), Error> {
    call::same_len(
        "cuFileGetParameterGpuBounceBufferSlabArray",
        "count_values",
        size_values.len(),
        count_values.len(),
    )?;
    let len = call::count(
        "cuFileGetParameterGpuBounceBufferSlabArray",
        "size_values",
        size_values.len(),
    )?;
    check(
        "cuFileGetParameterGpuBounceBufferSlabArray",
        unsafe {
            sys::cuFileGetParameterGpuBounceBufferSlabArray(
                call::slice_ptr_mut(size_values),
                call::slice_ptr_mut(count_values),
                len,
            )
        },
    )
}

/// Calls `cuFileGetParameterMinMaxValue`, and returns `min_value` and `max_value`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetParameterMinMaxValue"))]
#[inline]
pub fn get_parameter_min_max_value(
    param: sys::CUFileSizeTConfigParameter_t,
) -> Result<(usize, usize), Error> {
    let mut min_value = 0;
    let mut max_value = 0;
    check_for(
        "cuFileGetParameterMinMaxValue",
        unsafe {
            sys::cuFileGetParameterMinMaxValue(
                param,
                &raw mut min_value,
                &raw mut max_value,
            )
        },
        (min_value, max_value),
    )
}

/// Calls `cuFileGetParameterPosixPoolSlabArray`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetParameterPosixPoolSlabArray"))]
#[inline]
pub fn get_parameter_posix_pool_slab_array(
    size_values: &mut [usize],
    count_values: &mut [usize],
) -> Result<(), Error> {
    call::same_len(
        "cuFileGetParameterPosixPoolSlabArray",
        "count_values",
        size_values.len(),
        count_values.len(),
    )?;
    let len = call::count(
        "cuFileGetParameterPosixPoolSlabArray",
        "size_values",
        size_values.len(),
    )?;
    check(
        "cuFileGetParameterPosixPoolSlabArray",
        unsafe {
            sys::cuFileGetParameterPosixPoolSlabArray(
                call::slice_ptr_mut(size_values),
                call::slice_ptr_mut(count_values),
                len,
            )
        },
    )
}

/// Calls `cuFileGetParameterSizeT`, and returns `value`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileGetParameterSizeT"))]
#[inline]
pub unsafe fn get_parameter_size_t(
    param: sys::CUFileSizeTConfigParameter_t,
) -> Result<usize, Error> {
    let mut value = 0;
    check_for(
        "cuFileGetParameterSizeT",
        unsafe { sys::cuFileGetParameterSizeT(param, &raw mut value) },
        value,
    )
}

/// Calls `cuFileGetParameterString`, and returns `desc_str`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileGetParameterString"))]
#[inline]
pub unsafe fn get_parameter_string(
    param: sys::CUFileStringConfigParameter_t,
) -> Result<String, Error> {
    let len = call::count("cuFileGetParameterString", "desc_str", 4096)?;
    let mut desc_str = vec![0u8; 4096 + 1];
    check(
        "cuFileGetParameterString",
        unsafe {
            sys::cuFileGetParameterString(param, desc_str.as_mut_ptr().cast(), len)
        },
    )?;
    Ok(call::string(desc_str))
}

/// Calls `cuFileGetStatsL1`, and returns `stats`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetStatsL1"))]
#[inline]
pub fn get_stats_l1() -> Result<sys::CUfileStatsLevel1_t, Error> {
    let mut stats = sys::CUfileStatsLevel1_t::default();
    let guard = call::Guard::new(&crate::symbols::v13_0_cuFileGetStatsL1);
    let status = unsafe { sys::cuFileGetStatsL1(guard.output(&raw mut stats)) };
    check_for("cuFileGetStatsL1", guard.finish(status), stats)
}

/// Calls `cuFileGetStatsL2`, and returns `stats`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetStatsL2"))]
#[inline]
pub fn get_stats_l2() -> Result<sys::CUfileStatsLevel2_t, Error> {
    let mut stats = sys::CUfileStatsLevel2_t::default();
    let guard = call::Guard::new(&crate::symbols::v13_0_cuFileGetStatsL2);
    let status = unsafe { sys::cuFileGetStatsL2(guard.output(&raw mut stats)) };
    check_for("cuFileGetStatsL2", guard.finish(status), stats)
}

/// Calls `cuFileGetStatsL3`, and returns `stats`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetStatsL3"))]
#[inline]
pub fn get_stats_l3() -> Result<sys::CUfileStatsLevel3_t, Error> {
    let mut stats = sys::CUfileStatsLevel3_t::default();
    let guard = call::Guard::new(&crate::symbols::v13_0_cuFileGetStatsL3);
    let status = unsafe { sys::cuFileGetStatsL3(guard.output(&raw mut stats)) };
    check_for("cuFileGetStatsL3", guard.finish(status), stats)
}

/// Calls `cuFileGetStatsLevel`, and returns `level`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetStatsLevel"))]
#[inline]
pub fn get_stats_level() -> Result<c_int, Error> {
    let mut level = 0;
    check_for(
        "cuFileGetStatsLevel",
        unsafe { sys::cuFileGetStatsLevel(&raw mut level) },
        level,
    )
}

/// Calls `cuFileGetVersion`, and returns `version`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetVersion"))]
#[inline]
pub fn get_version() -> Result<c_int, Error> {
    let mut version = 0;
    check_for(
        "cuFileGetVersion",
        unsafe { sys::cuFileGetVersion(&raw mut version) },
        version,
    )
}

/// Calls `cuFileHandleDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileHandleDeregister"))]
#[inline]
pub unsafe fn handle_deregister(fh: sys::CUfileHandle_t) -> Result<(), Error> {
    (unsafe { sys::cuFileHandleDeregister(fh) })?;
    Ok(())
}

/// Calls `cuFileHandleRegister`, and returns `fh`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `descr` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileHandleRegister"))]
#[inline]
pub unsafe fn handle_register(
    descr: &sys::CUfileDescr_t,
) -> Result<sys::CUfileHandle_t, Error> {
    let mut fh = sys::CUfileHandle_t::default();
    let mut descr = *descr;
    let guard = call::Guard::new(&crate::symbols::cuFileHandleRegister);
    let status = unsafe {
        sys::cuFileHandleRegister(&raw mut fh, guard.inout(ptr::from_mut(&mut descr)))
    };
    check_for("cuFileHandleRegister", guard.finish(status), fh)
}

/// Calls `cuFileRead`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileRead"))]
#[inline]
pub unsafe fn read(
    fh: sys::CUfileHandle_t,
    buf_ptr_base: *mut c_void,
    size: usize,
    file_offset: sys::off_t,
    buf_ptr_offset: sys::off_t,
) -> Result<usize, Error> {
    let answer = unsafe {
        sys::cuFileRead(fh, buf_ptr_base, size, file_offset, buf_ptr_offset)
    }?;
    let answer = error::count("cuFileRead", answer as i64)?;
    Ok(answer)
}

/// Calls `cuFileReadAsync`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `size_p` is used after the call returns, and must stay valid until the library is done with it.
/// - `file_offset_p` is used after the call returns, and must stay valid until the library is done with it.
/// - `buf_ptr_offset_p` is used after the call returns, and must stay valid until the library is done with it.
/// - `bytes_read_p` is used after the call returns, and must stay valid until the library is done with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileReadAsync"))]
#[inline]
pub unsafe fn read_async(
    fh: sys::CUfileHandle_t,
    buf_ptr_base: *mut c_void,
    size_p: *mut usize,
    file_offset_p: *mut sys::off_t,
    buf_ptr_offset_p: *mut sys::off_t,
    bytes_read_p: *mut isize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuFileReadAsync",
        unsafe {
            sys::cuFileReadAsync(
                fh,
                buf_ptr_base,
                size_p,
                file_offset_p,
                buf_ptr_offset_p,
                bytes_read_p,
                stream,
            )
        },
    )
}

/// Calls `cuFileReadv`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - `iov` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileReadv"))]
#[inline]
pub unsafe fn readv(
    fh: sys::CUfileHandle_t,
    iov: &[sys::CUfileIOVec_t],
    file_offset: sys::off_t,
    flags: c_uint,
) -> Result<usize, Error> {
    let iovcnt = iov.len();
    let guard = call::Guard::new(&crate::symbols::cuFileReadv);
    let status = unsafe {
        sys::cuFileReadv(fh, guard.input_list(iov), iovcnt, file_offset, flags)
    };
    let answer = guard.finish(status)?;
    let answer = error::count("cuFileReadv", answer as i64)?;
    Ok(answer)
}

/// Calls `cuFileSetParameterBool`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileSetParameterBool"))]
#[inline]
pub unsafe fn set_parameter_bool(
    param: sys::CUFileBoolConfigParameter_t,
    value: bool,
) -> Result<(), Error> {
    check("cuFileSetParameterBool", unsafe { sys::cuFileSetParameterBool(param, value) })
}

/// Calls `cuFileSetParameterGpuBounceBufferSlabArray`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileSetParameterGpuBounceBufferSlabArray"))]
#[inline]
pub fn set_parameter_gpu_bounce_buffer_slab_array(
    size_values: &[usize],
    count_values: &[usize],
) -> Result<(), Error> {
    call::same_len(
        "cuFileSetParameterGpuBounceBufferSlabArray",
        "count_values",
        size_values.len(),
        count_values.len(),
    )?;
    let len = call::count(
        "cuFileSetParameterGpuBounceBufferSlabArray",
        "size_values",
        size_values.len(),
    )?;
    check(
        "cuFileSetParameterGpuBounceBufferSlabArray",
        unsafe {
            sys::cuFileSetParameterGpuBounceBufferSlabArray(
                call::slice_ptr(size_values),
                call::slice_ptr(count_values),
                len,
            )
        },
    )
}

/// Calls `cuFileSetParameterPosixPoolSlabArray`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileSetParameterPosixPoolSlabArray"))]
#[inline]
pub fn set_parameter_posix_pool_slab_array(
    size_values: &[usize],
    count_values: &[usize],
) -> Result<(), Error> {
    call::same_len(
        "cuFileSetParameterPosixPoolSlabArray",
        "count_values",
        size_values.len(),
        count_values.len(),
    )?;
    let len = call::count(
        "cuFileSetParameterPosixPoolSlabArray",
        "size_values",
        size_values.len(),
    )?;
    check(
        "cuFileSetParameterPosixPoolSlabArray",
        unsafe {
            sys::cuFileSetParameterPosixPoolSlabArray(
                call::slice_ptr(size_values),
                call::slice_ptr(count_values),
                len,
            )
        },
    )
}

/// Calls `cuFileSetParameterSizeT`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileSetParameterSizeT"))]
#[inline]
pub unsafe fn set_parameter_size_t(
    param: sys::CUFileSizeTConfigParameter_t,
    value: usize,
) -> Result<(), Error> {
    check(
        "cuFileSetParameterSizeT",
        unsafe { sys::cuFileSetParameterSizeT(param, value) },
    )
}

/// Calls `cuFileSetParameterString`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileSetParameterString"))]
#[inline]
pub unsafe fn set_parameter_string(
    param: sys::CUFileStringConfigParameter_t,
    desc_str: &str,
) -> Result<(), Error> {
    let desc_str = call::text("cuFileSetParameterString", "desc_str", desc_str)?;
    check(
        "cuFileSetParameterString",
        unsafe { sys::cuFileSetParameterString(param, desc_str.as_ptr()) },
    )
}

/// Calls `cuFileSetStatsLevel`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileSetStatsLevel"))]
#[inline]
pub fn set_stats_level(level: c_int) -> Result<(), Error> {
    check("cuFileSetStatsLevel", unsafe { sys::cuFileSetStatsLevel(level) })
}

/// Calls `cuFileStatsReset`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileStatsReset"))]
#[inline]
pub fn stats_reset() -> Result<(), Error> {
    check("cuFileStatsReset", unsafe { sys::cuFileStatsReset() })
}

/// Calls `cuFileStatsStart`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileStatsStart"))]
#[inline]
pub fn stats_start() -> Result<(), Error> {
    check("cuFileStatsStart", unsafe { sys::cuFileStatsStart() })
}

/// Calls `cuFileStatsStop`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileStatsStop"))]
#[inline]
pub fn stats_stop() -> Result<(), Error> {
    check("cuFileStatsStop", unsafe { sys::cuFileStatsStop() })
}

/// Calls `cuFileStreamDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileStreamDeregister"))]
#[inline]
pub unsafe fn stream_deregister(stream: sys::CUstream) -> Result<(), Error> {
    check("cuFileStreamDeregister", unsafe { sys::cuFileStreamDeregister(stream) })
}

/// Calls `cuFileStreamRegister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileStreamRegister"))]
#[inline]
pub unsafe fn stream_register(
    stream: sys::CUstream,
    flags: c_uint,
) -> Result<(), Error> {
    check("cuFileStreamRegister", unsafe { sys::cuFileStreamRegister(stream, flags) })
}

/// Calls `cuFileUseCount`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileUseCount"))]
#[inline]
pub fn use_count() -> Result<c_long, Error> {
    let answer = unsafe { sys::cuFileUseCount() }?;
    Ok(answer)
}

/// Calls `cuFileWrite`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileWrite"))]
#[inline]
pub unsafe fn write(
    fh: sys::CUfileHandle_t,
    buf_ptr_base: *const c_void,
    size: usize,
    file_offset: sys::off_t,
    buf_ptr_offset: sys::off_t,
) -> Result<usize, Error> {
    let answer = unsafe {
        sys::cuFileWrite(fh, buf_ptr_base, size, file_offset, buf_ptr_offset)
    }?;
    let answer = error::count("cuFileWrite", answer as i64)?;
    Ok(answer)
}

/// Calls `cuFileWriteAsync`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `size_p` is used after the call returns, and must stay valid until the library is done with it.
/// - `file_offset_p` is used after the call returns, and must stay valid until the library is done with it.
/// - `buf_ptr_offset_p` is used after the call returns, and must stay valid until the library is done with it.
/// - `bytes_written_p` is used after the call returns, and must stay valid until the library is done with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileWriteAsync"))]
#[inline]
pub unsafe fn write_async(
    fh: sys::CUfileHandle_t,
    buf_ptr_base: *mut c_void,
    size_p: *mut usize,
    file_offset_p: *mut sys::off_t,
    buf_ptr_offset_p: *mut sys::off_t,
    bytes_written_p: *mut isize,
    stream: sys::CUstream,
) -> Result<(), Error> {
    check(
        "cuFileWriteAsync",
        unsafe {
            sys::cuFileWriteAsync(
                fh,
                buf_ptr_base,
                size_p,
                file_offset_p,
                buf_ptr_offset_p,
                bytes_written_p,
                stream,
            )
        },
    )
}

/// Calls `cuFileWritev`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - `iov` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFileWritev"))]
#[inline]
pub unsafe fn writev(
    fh: sys::CUfileHandle_t,
    iov: &[sys::CUfileIOVec_t],
    file_offset: sys::off_t,
    flags: c_uint,
) -> Result<usize, Error> {
    let iovcnt = iov.len();
    let guard = call::Guard::new(&crate::symbols::cuFileWritev);
    let status = unsafe {
        sys::cuFileWritev(fh, guard.input_list(iov), iovcnt, file_offset, flags)
    };
    let answer = guard.finish(status)?;
    let answer = error::count("cuFileWritev", answer as i64)?;
    Ok(answer)
}
