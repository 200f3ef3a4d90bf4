// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b6c869005817b26e6c9bd080ddcc53b5b4b67049facadc61ec32517a0d37367e
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Tries to cancel a batch's outstanding requests. Those that are already running may still finish.
///
/// Calls `cuFileBatchIOCancel`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `batch_idp` must be a live handle, or a special value that the reference allows.
/// - The requests' buffers must stay valid afterwards, until each is reported as finished or cancelled.
/// - No other thread may use the batch meanwhile.
///
/// Without `unsafe`: `owned::Batch::cancel`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileBatchIOCancel"))]
#[inline]
pub unsafe fn batch_io_cancel(batch_idp: sys::CUfileBatchHandle_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileBatchIOCancel)?;
    check("cuFileBatchIOCancel", unsafe { sys::cuFileBatchIOCancel(batch_idp) })
}

/// Destroys a batch, and frees what cuFile holds for it.
///
/// Calls `cuFileBatchIODestroy`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `batch_idp` must be a live handle, or a special value that the reference allows.
/// - No request may still be under way, no other thread may be using the batch, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::Batch`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileBatchIODestroy"))]
#[inline]
pub unsafe fn batch_io_destroy(
    batch_idp: sys::CUfileBatchHandle_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileBatchIODestroy)?;
    unsafe { sys::cuFileBatchIODestroy(batch_idp) }?;
    Ok(())
}

/// Waits until at least `min_nr` of a batch's requests have finished, or the timeout passes, and reports their results.
///
/// Calls `cuFileBatchIOGetStatus`, and returns `nr`.
///
/// The count is how many of `iocbp` were filled. An empty slice is passed as null, and the count is then whatever the library answers.
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `batch_idp` must be a live handle, or a special value that the reference allows.
/// - The requests that were submitted, and their files and buffers, must still be valid. `min_nr` must not exceed the length of `iocbp`.
/// - No other thread may use the batch meanwhile.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileBatchIOGetStatus"))]
#[inline]
pub unsafe fn batch_io_get_status(
    batch_idp: sys::CUfileBatchHandle_t,
    min_nr: c_uint,
    iocbp: &mut [sys::CUfileIOEvents_t],
    timeout: Option<&sys::timespec>,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileBatchIOGetStatus)?;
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

/// Creates a batch with room for `nr` reads and writes at a time. Free what it makes with `batch_io_destroy`.
///
/// Calls `cuFileBatchIOSetUp`, and returns `batch_idp`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileBatchIOSetUp"))]
#[inline]
pub fn batch_io_setup(nr: c_uint) -> Result<sys::CUfileBatchHandle_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileBatchIOSetUp)?;
    let mut batch_idp = sys::CUfileBatchHandle_t::default();
    check_for(
        "cuFileBatchIOSetUp",
        unsafe { sys::cuFileBatchIOSetUp(&raw mut batch_idp, nr) },
        batch_idp,
    )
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
/// - `batch_idp` must be a live handle, or a special value that the reference allows.
/// - `iocbp` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - `iocbp` must point to `nr` requests. Each needs a registered file and a buffer that holds its offset plus its size, until it has finished.
/// - No other thread may use the batch meanwhile.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileBatchIOSubmit"))]
#[inline]
pub unsafe fn batch_io_submit(
    batch_idp: sys::CUfileBatchHandle_t,
    nr: c_uint,
    iocbp: *mut sys::CUfileIOParams_t,
    flags: c_uint,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileBatchIOSubmit)?;
    check(
        "cuFileBatchIOSubmit",
        unsafe { sys::cuFileBatchIOSubmit(batch_idp, nr, iocbp, flags) },
    )
}

/// Ends a buffer's registration, given the address that it was registered with. It does not free the memory.
///
/// Calls `cuFileBufDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
/// - No transfer may still use the buffer, queued ones included.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileBufDeregister"))]
#[inline]
pub unsafe fn buf_deregister(buf_ptr_base: *const c_void) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileBufDeregister)?;
    check("cuFileBufDeregister", unsafe { sys::cuFileBufDeregister(buf_ptr_base) })
}

/// Registers device or host memory, so that transfers can skip cuFile's staging buffers. It pays for a buffer that is used many times.
///
/// Calls `cuFileBufRegister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `buf_ptr_base` is used after the call returns, and must stay valid until the library is done with it.
/// - The memory must hold `length` bytes, and must not be freed until it is deregistered.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileBufRegister"))]
#[inline]
pub unsafe fn buf_register(
    buf_ptr_base: *const c_void,
    length: usize,
    flags: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileBufRegister)?;
    check(
        "cuFileBufRegister",
        unsafe { sys::cuFileBufRegister(buf_ptr_base, length, flags) },
    )
}

/// Ends this process's cuFile session, and lets go of its kernel driver.
///
/// Calls `cuFileDriverClose`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - No transfer may be under way, on any thread. The session's files, buffers, streams and batches must not be used afterwards, so drop every owning value first.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileDriverClose", "cuFileDriverClose_v2"))]
#[inline]
pub unsafe fn driver_close() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileDriverClose)?;
    check("cuFileDriverClose", unsafe { sys::cuFileDriverClose() })
}

/// Returns which direct paths to the GPU are enabled for a kind of storage, as a mask.
///
/// Calls `cuFileDriverGetP2PFlags`, and returns `p2p_flags`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - No other thread may change the settings, or open or close the session, meanwhile.
/// - `status_flag` must be a kind of storage that the loaded library knows.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
#[doc(alias("cuFileDriverGetP2PFlags"))]
#[inline]
pub unsafe fn driver_get_p2p_flags(
    status_flag: sys::CUfileDriverStatusFlags_t,
) -> Result<sys::CUfileP2PFlags_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileDriverGetP2PFlags)?;
    let mut p2p_flags = sys::CUfileP2PFlags_t::default();
    check_for(
        "cuFileDriverGetP2PFlags",
        unsafe { sys::cuFileDriverGetP2PFlags(status_flag, &raw mut p2p_flags) },
        p2p_flags,
    )
}

/// Returns the session's limits and features, and which kinds of storage it supports.
///
/// Calls `cuFileDriverGetProperties`, and returns `props`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileDriverGetProperties"))]
#[inline]
pub fn driver_get_properties() -> Result<sys::CUfileDrvProps_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileDriverGetProperties)?;
    let mut props = sys::CUfileDrvProps_t::default();
    let guard = call::Guard::new(&crate::symbols::cuFileDriverGetProperties);
    let status = unsafe { sys::cuFileDriverGetProperties(guard.output(&raw mut props)) };
    check_for("cuFileDriverGetProperties", guard.finish(status), props)
}

/// Starts cuFile for this process, with the settings made so far, and connects to its kernel driver.
///
/// Calls `cuFileDriverOpen`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileDriverOpen"))]
#[inline]
pub fn driver_open() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileDriverOpen)?;
    check("cuFileDriverOpen", unsafe { sys::cuFileDriverOpen() })
}

/// Limits the memory that cuFile takes on each GPU for its own buffers, in KiB. Newer libraries ignore it once the session is open.
///
/// Calls `cuFileDriverSetMaxCacheSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - The settings belong to the whole process, so no other thread may call cuFile meanwhile.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileDriverSetMaxCacheSize"))]
#[inline]
pub unsafe fn driver_set_max_cache_size(max_cache_size: usize) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileDriverSetMaxCacheSize)?;
    check(
        "cuFileDriverSetMaxCacheSize",
        unsafe { sys::cuFileDriverSetMaxCacheSize(max_cache_size) },
    )
}

/// Limits the size of each request that cuFile sends to its kernel driver, in KiB. Newer libraries ignore it once the session is open.
///
/// Calls `cuFileDriverSetMaxDirectIOSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - The settings belong to the whole process, so no other thread may call cuFile meanwhile.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileDriverSetMaxDirectIOSize"))]
#[inline]
pub unsafe fn driver_set_max_direct_io_size(
    max_direct_io_size: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileDriverSetMaxDirectIOSize)?;
    check(
        "cuFileDriverSetMaxDirectIOSize",
        unsafe { sys::cuFileDriverSetMaxDirectIOSize(max_direct_io_size) },
    )
}

/// Limits how much memory registered buffers may pin, in KiB. Newer libraries ignore it once the session is open.
///
/// Calls `cuFileDriverSetMaxPinnedMemSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - The settings belong to the whole process, so no other thread may call cuFile meanwhile.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileDriverSetMaxPinnedMemSize"))]
#[inline]
pub unsafe fn driver_set_max_pinned_mem_size(
    max_pinned_size: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileDriverSetMaxPinnedMemSize)?;
    check(
        "cuFileDriverSetMaxPinnedMemSize",
        unsafe { sys::cuFileDriverSetMaxPinnedMemSize(max_pinned_size) },
    )
}

/// Chooses the direct paths to the GPU for a kind of storage. Only PCI peer-to-peer can be set on x86-64, and only chip-to-chip on Arm.
///
/// Calls `cuFileDriverSetP2PFlags`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `status_flag` must be a kind of storage that the loaded library knows.
/// - The settings belong to the whole process, so no other thread may call cuFile meanwhile.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
#[doc(alias("cuFileDriverSetP2PFlags"))]
#[inline]
pub unsafe fn driver_set_p2p_flags(
    status_flag: sys::CUfileDriverStatusFlags_t,
    p2p_flags: sys::CUfileP2PFlags_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileDriverSetP2PFlags)?;
    check(
        "cuFileDriverSetP2PFlags",
        unsafe { sys::cuFileDriverSetP2PFlags(status_flag, p2p_flags) },
    )
}

/// Chooses whether transfers up to a size in KiB are awaited by polling. Newer libraries ignore it once the session is open.
///
/// Calls `cuFileDriverSetPollMode`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - The settings belong to the whole process, so no other thread may call cuFile meanwhile.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileDriverSetPollMode"))]
#[inline]
pub unsafe fn driver_set_poll_mode(
    poll: bool,
    poll_threshold_size: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileDriverSetPollMode)?;
    check(
        "cuFileDriverSetPollMode",
        unsafe { sys::cuFileDriverSetPollMode(poll, poll_threshold_size) },
    )
}

/// Writes the PCIe layout that cuFile has found to a file, as JSON.
///
/// Calls `cuFileExportPCIeTopology`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cuFileExportPCIeTopology"))]
#[inline]
pub fn export_pcie_topology(filename: impl AsRef<Path>) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileExportPCIeTopology)?;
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

/// Returns the size in KiB of a GPU's BAR, the window through which other PCIe devices reach its memory.
///
/// Calls `cuFileGetBARSizeInKB`, and returns `barSize`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cuFileGetBARSizeInKB"))]
#[inline]
pub fn get_bar_size_in_kb(gpu_index: c_int) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileGetBARSizeInKB)?;
    let mut bar_size = 0;
    check_for(
        "cuFileGetBARSizeInKB",
        unsafe { sys::cuFileGetBARSizeInKB(gpu_index, &raw mut bar_size) },
        bar_size,
    )
}

/// Returns an on-or-off setting of cuFile. Before the session is open, it gives the value that is waiting to be applied.
///
/// Calls `cuFileGetParameterBool`, and returns `value`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - No other thread may change the settings, or open or close the session, meanwhile.
/// - `param` must be a setting that the loaded library knows.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[doc(alias("cuFileGetParameterBool"))]
#[inline]
pub unsafe fn get_parameter_bool(
    param: sys::CUFileBoolConfigParameter_t,
) -> Result<bool, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileGetParameterBool)?;
    let mut value = false;
    check_for(
        "cuFileGetParameterBool",
        unsafe { sys::cuFileGetParameterBool(param, &raw mut value) },
        value,
    )
}

/// Reads the sizes in KiB, and the counts, of the staging buffers on the GPU. Both lists must have exactly one entry for each size.
///
/// Calls `cuFileGetParameterGpuBounceBufferSlabArray`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cuFileGetParameterGpuBounceBufferSlabArray"))]
#[inline]
pub fn get_parameter_gpu_bounce_buffer_slab_array(
    size_values: &mut [usize],
    count_values: &mut [usize],
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cuFileGetParameterGpuBounceBufferSlabArray,
    )?;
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

/// Returns the least and then the greatest value that a numeric setting may have.
///
/// Calls `cuFileGetParameterMinMaxValue`, and returns `min_value` and `max_value`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cuFileGetParameterMinMaxValue"))]
#[inline]
pub fn get_parameter_min_max_value(
    param: sys::CUFileSizeTConfigParameter_t,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileGetParameterMinMaxValue)?;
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

/// Reads the sizes in KiB, and the counts, of the buffers for ordinary POSIX transfers. Both lists must have exactly one entry for each size.
///
/// Calls `cuFileGetParameterPosixPoolSlabArray`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cuFileGetParameterPosixPoolSlabArray"))]
#[inline]
pub fn get_parameter_posix_pool_slab_array(
    size_values: &mut [usize],
    count_values: &mut [usize],
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cuFileGetParameterPosixPoolSlabArray,
    )?;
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

/// Returns a numeric setting of cuFile. Before the session is open, it gives the value that is waiting to be applied.
///
/// Calls `cuFileGetParameterSizeT`, and returns `value`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - No other thread may change the settings, or open or close the session, meanwhile.
/// - `param` must be a setting that the loaded library knows.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[doc(alias("cuFileGetParameterSizeT"))]
#[inline]
pub unsafe fn get_parameter_size_t(
    param: sys::CUFileSizeTConfigParameter_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileGetParameterSizeT)?;
    let mut value = 0;
    check_for(
        "cuFileGetParameterSizeT",
        unsafe { sys::cuFileGetParameterSizeT(param, &raw mut value) },
        value,
    )
}

/// Returns a text setting of cuFile. Before the session is open, it gives the value that is waiting to be applied.
///
/// Calls `cuFileGetParameterString`, and returns `desc_str`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - No other thread may change the settings, or open or close the session, meanwhile.
/// - `param` must be a setting that the loaded library knows.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[doc(alias("cuFileGetParameterString"))]
#[inline]
pub unsafe fn get_parameter_string(
    param: sys::CUFileStringConfigParameter_t,
) -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileGetParameterString)?;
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

/// Returns the basic statistics: operations, bytes, bandwidth and latency. The level must be at least 1.
///
/// Calls `cuFileGetStatsL1`, and returns `stats`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.0, removed in 13.4, newer form 13.4"
)]
#[doc(alias("cuFileGetStatsL1"))]
#[inline]
pub fn get_stats_l1() -> Result<sys::CUfileStatsLevel1_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::v13_0_cuFileGetStatsL1)?;
    let mut stats = sys::CUfileStatsLevel1_t::default();
    let guard = call::Guard::new(&crate::symbols::v13_0_cuFileGetStatsL1);
    let status = unsafe { sys::cuFileGetStatsL1(guard.output(&raw mut stats)) };
    check_for("cuFileGetStatsL1", guard.finish(status), stats)
}

/// Returns the basic statistics, with histograms of the transfers' sizes. The level must be at least 2.
///
/// Calls `cuFileGetStatsL2`, and returns `stats`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.0, removed in 13.4, newer form 13.4"
)]
#[doc(alias("cuFileGetStatsL2"))]
#[inline]
pub fn get_stats_l2() -> Result<sys::CUfileStatsLevel2_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::v13_0_cuFileGetStatsL2)?;
    let mut stats = sys::CUfileStatsLevel2_t::default();
    let guard = call::Guard::new(&crate::symbols::v13_0_cuFileGetStatsL2);
    let status = unsafe { sys::cuFileGetStatsL2(guard.output(&raw mut stats)) };
    check_for("cuFileGetStatsL2", guard.finish(status), stats)
}

/// Returns all statistics, including those for each GPU. The level must be 3.
///
/// Calls `cuFileGetStatsL3`, and returns `stats`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.0, removed in 13.4, newer form 13.4"
)]
#[doc(alias("cuFileGetStatsL3"))]
#[inline]
pub fn get_stats_l3() -> Result<sys::CUfileStatsLevel3_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::v13_0_cuFileGetStatsL3)?;
    let mut stats = sys::CUfileStatsLevel3_t::default();
    let guard = call::Guard::new(&crate::symbols::v13_0_cuFileGetStatsL3);
    let status = unsafe { sys::cuFileGetStatsL3(guard.output(&raw mut stats)) };
    check_for("cuFileGetStatsL3", guard.finish(status), stats)
}

/// Returns how much cuFile counts, from 0 for nothing to 3 for everything.
///
/// Calls `cuFileGetStatsLevel`, and returns `level`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cuFileGetStatsLevel"))]
#[inline]
pub fn get_stats_level() -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileGetStatsLevel)?;
    let mut level = 0;
    check_for(
        "cuFileGetStatsLevel",
        unsafe { sys::cuFileGetStatsLevel(&raw mut level) },
        level,
    )
}

/// Returns the version of the loaded cuFile, as `1000 * major + 10 * minor`.
///
/// Calls `cuFileGetVersion`, and returns `version`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileGetVersion"))]
#[inline]
pub fn get_version() -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileGetVersion)?;
    let mut version = 0;
    check_for(
        "cuFileGetVersion",
        unsafe { sys::cuFileGetVersion(&raw mut version) },
        version,
    )
}

/// Releases a file's cuFile handle, and leaves its descriptor open.
///
/// Calls `cuFileHandleDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - No transfer may still use the handle, queued ones included, and it must not be used or released again.
///
/// Without `unsafe`: dropping an `owned::File`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileHandleDeregister"))]
#[inline]
pub unsafe fn handle_deregister(fh: sys::CUfileHandle_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileHandleDeregister)?;
    unsafe { sys::cuFileHandleDeregister(fh) }?;
    Ok(())
}

/// Registers an open file, and returns the handle that reads and writes take. Direct transfers need it to be opened with `O_DIRECT`. Free what it makes with `handle_deregister`.
///
/// Calls `cuFileHandleRegister`, and returns `fh`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `descr` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - The member of `descr` that its type names must be the one that is set. The file must stay open, and any table of operations valid, until the handle is released.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileHandleRegister"))]
#[inline]
pub unsafe fn handle_register(
    descr: &sys::CUfileDescr_t,
) -> Result<sys::CUfileHandle_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileHandleRegister)?;
    let mut fh = sys::CUfileHandle_t::default();
    let mut descr = *descr;
    let guard = call::Guard::new(&crate::symbols::cuFileHandleRegister);
    let status = unsafe {
        sys::cuFileHandleRegister(&raw mut fh, guard.inout(ptr::from_mut(&mut descr)))
    };
    check_for("cuFileHandleRegister", guard.finish(status), fh)
}

/// Reads from a file into device or host memory, and returns how many bytes it read. It blocks, and the size and offsets are in bytes.
///
/// Calls `cuFileRead`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing else, on the host or the GPU, may touch the memory during the call, which waits for no stream.
/// - The buffer must hold as many bytes as its offset and the size add up to.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileRead"))]
#[inline]
pub unsafe fn read(
    fh: sys::CUfileHandle_t,
    buf_ptr_base: *mut c_void,
    size: usize,
    file_offset: sys::off_t,
    buf_ptr_offset: sys::off_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileRead)?;
    let answer = unsafe {
        sys::cuFileRead(fh, buf_ptr_base, size, file_offset, buf_ptr_offset)
    }?;
    let answer = error::count("cuFileRead", answer as i64)?;
    Ok(answer)
}

/// Queues a read from a file in a stream. The size and offsets may be fetched only when it runs, and it then stores the bytes read or a negative error.
///
/// Calls `cuFileReadAsync`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Each of `fh` and `stream` must be a live handle, or a special value that the reference allows.
/// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Each of `size_p`, `file_offset_p`, `buf_ptr_offset_p` and `bytes_read_p` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The buffer must hold as many bytes as its offset and the size add up to.
/// - The file must stay registered until the work is done. A size that is filled in later must start as the largest that it can be.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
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
    let _inside = call::delay_exit(&crate::symbols::cuFileReadAsync)?;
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

/// Reads one stretch of a file into several device or host buffers, and returns how many bytes it read. It blocks, and `flags` should be 0.
///
/// Calls `cuFileReadv`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - `iov` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing else, on the host or the GPU, may touch the memory during the call, which waits for no stream.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[doc(alias("cuFileReadv"))]
#[inline]
pub unsafe fn readv(
    fh: sys::CUfileHandle_t,
    iov: &[sys::CUfileIOVec_t],
    file_offset: sys::off_t,
    flags: c_uint,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileReadv)?;
    let iovcnt = iov.len();
    let guard = call::Guard::new(&crate::symbols::cuFileReadv);
    let status = unsafe {
        sys::cuFileReadv(fh, guard.input_list(iov), iovcnt, file_offset, flags)
    };
    let answer = guard.finish(status)?;
    let answer = error::count("cuFileReadv", answer as i64)?;
    Ok(answer)
}

/// Changes an on-or-off setting of cuFile, overriding the environment and `cufile.json`. It fails once the session is open.
///
/// Calls `cuFileSetParameterBool`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - The settings belong to the whole process, so no other thread may call cuFile meanwhile.
/// - `param` must be a setting that the loaded library knows.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[doc(alias("cuFileSetParameterBool"))]
#[inline]
pub unsafe fn set_parameter_bool(
    param: sys::CUFileBoolConfigParameter_t,
    value: bool,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileSetParameterBool)?;
    check("cuFileSetParameterBool", unsafe { sys::cuFileSetParameterBool(param, value) })
}

/// Sets the sizes in KiB, and the counts, of the staging buffers on the GPU. Sizes must be rising multiples of 4, and the session not yet open.
///
/// Calls `cuFileSetParameterGpuBounceBufferSlabArray`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cuFileSetParameterGpuBounceBufferSlabArray"))]
#[inline]
pub fn set_parameter_gpu_bounce_buffer_slab_array(
    size_values: &[usize],
    count_values: &[usize],
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cuFileSetParameterGpuBounceBufferSlabArray,
    )?;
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

/// Sets the sizes in KiB, and the counts, of the buffers for ordinary POSIX transfers. It fails once the session is open.
///
/// Calls `cuFileSetParameterPosixPoolSlabArray`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cuFileSetParameterPosixPoolSlabArray"))]
#[inline]
pub fn set_parameter_posix_pool_slab_array(
    size_values: &[usize],
    count_values: &[usize],
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cuFileSetParameterPosixPoolSlabArray,
    )?;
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

/// Changes a numeric setting of cuFile, overriding the environment and `cufile.json`. It fails once the session is open.
///
/// Calls `cuFileSetParameterSizeT`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - The settings belong to the whole process, so no other thread may call cuFile meanwhile.
/// - `param` must be a setting that the loaded library knows.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[doc(alias("cuFileSetParameterSizeT"))]
#[inline]
pub unsafe fn set_parameter_size_t(
    param: sys::CUFileSizeTConfigParameter_t,
    value: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileSetParameterSizeT)?;
    check(
        "cuFileSetParameterSizeT",
        unsafe { sys::cuFileSetParameterSizeT(param, value) },
    )
}

/// Changes a text setting of cuFile, overriding the environment and `cufile.json`. It fails once the session is open.
///
/// Calls `cuFileSetParameterString`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - The settings belong to the whole process, so no other thread may call cuFile meanwhile.
/// - `param` must be a setting that the loaded library knows.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[doc(alias("cuFileSetParameterString"))]
#[inline]
pub unsafe fn set_parameter_string(
    param: sys::CUFileStringConfigParameter_t,
    desc_str: &str,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileSetParameterString)?;
    let desc_str = call::text("cuFileSetParameterString", "desc_str", desc_str)?;
    check(
        "cuFileSetParameterString",
        unsafe { sys::cuFileSetParameterString(param, desc_str.as_ptr()) },
    )
}

/// Sets how much cuFile counts, from 0 for nothing to 3 for everything. Higher levels can slow transfers.
///
/// Calls `cuFileSetStatsLevel`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cuFileSetStatsLevel"))]
#[inline]
pub fn set_stats_level(level: c_int) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileSetStatsLevel)?;
    check("cuFileSetStatsLevel", unsafe { sys::cuFileSetStatsLevel(level) })
}

/// Sets every counter of the statistics back to zero.
///
/// Calls `cuFileStatsReset`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cuFileStatsReset"))]
#[inline]
pub fn stats_reset() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileStatsReset)?;
    check("cuFileStatsReset", unsafe { sys::cuFileStatsReset() })
}

/// Starts counting transfers. Set a level with `cuFileSetStatsLevel` first.
///
/// Calls `cuFileStatsStart`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cuFileStatsStart"))]
#[inline]
pub fn stats_start() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileStatsStart)?;
    check("cuFileStatsStart", unsafe { sys::cuFileStatsStart() })
}

/// Stops counting transfers for the statistics.
///
/// Calls `cuFileStatsStop`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cuFileStatsStop"))]
#[inline]
pub fn stats_stop() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileStatsStop)?;
    check("cuFileStatsStop", unsafe { sys::cuFileStatsStop() })
}

/// Frees what cuFile holds for a stream. Call it before the stream is destroyed, and after an error in it.
///
/// Calls `cuFileStreamDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - No read or write may still be pending in the stream, unless the stream has failed, and no other thread may queue one meanwhile.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileStreamDeregister"))]
#[inline]
pub unsafe fn stream_deregister(stream: sys::CUstream) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileStreamDeregister)?;
    check("cuFileStreamDeregister", unsafe { sys::cuFileStreamDeregister(stream) })
}

/// Prepares a stream for queued reads and writes, which makes each cheaper. The flags promise which sizes and offsets are aligned, or known when queued.
///
/// Calls `cuFileStreamRegister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - The stream must stay alive until it is deregistered, and its transfers must keep to what the flags promise.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileStreamRegister"))]
#[inline]
pub unsafe fn stream_register(
    stream: sys::CUstream,
    flags: c_uint,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileStreamRegister)?;
    check("cuFileStreamRegister", unsafe { sys::cuFileStreamRegister(stream, flags) })
}

/// Returns how many users cuFile's session now has in this process.
///
/// Calls `cuFileUseCount`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileUseCount"))]
#[inline]
pub fn use_count() -> Result<c_long, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileUseCount)?;
    let answer = unsafe { sys::cuFileUseCount() }?;
    Ok(answer)
}

/// Writes device or host memory to a file, and returns how many bytes it wrote. It blocks, and the size and offsets are in bytes.
///
/// Calls `cuFileWrite`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
/// - The buffer must hold as many bytes as its offset and the size add up to.
/// - Nothing, on the host or the GPU, may write the memory during the call, which waits for no stream.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias("cuFileWrite"))]
#[inline]
pub unsafe fn write(
    fh: sys::CUfileHandle_t,
    buf_ptr_base: *const c_void,
    size: usize,
    file_offset: sys::off_t,
    buf_ptr_offset: sys::off_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileWrite)?;
    let answer = unsafe {
        sys::cuFileWrite(fh, buf_ptr_base, size, file_offset, buf_ptr_offset)
    }?;
    let answer = error::count("cuFileWrite", answer as i64)?;
    Ok(answer)
}

/// Queues a write to a file in a stream. The size and offsets may be fetched only when it runs, and it then stores the bytes written or a negative error.
///
/// Calls `cuFileWriteAsync`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - Each of `fh` and `stream` must be a live handle, or a special value that the reference allows.
/// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Each of `size_p`, `file_offset_p`, `buf_ptr_offset_p` and `bytes_written_p` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The buffer must hold as many bytes as its offset and the size add up to.
/// - The file must stay registered until the work is done. A size that is filled in later must start as the largest that it can be.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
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
    let _inside = call::delay_exit(&crate::symbols::cuFileWriteAsync)?;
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

/// Writes several device or host buffers to one stretch of a file, and returns how many bytes it wrote. It blocks, and `flags` should be 0.
///
/// Calls `cuFileWritev`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
///
/// # Safety
///
/// - `fh` must be a live handle, or a special value that the reference allows.
/// - `iov` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing, on the host or the GPU, may write the memory during the call, which waits for no stream.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[doc(alias("cuFileWritev"))]
#[inline]
pub unsafe fn writev(
    fh: sys::CUfileHandle_t,
    iov: &[sys::CUfileIOVec_t],
    file_offset: sys::off_t,
    flags: c_uint,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cuFileWritev)?;
    let iovcnt = iov.len();
    let guard = call::Guard::new(&crate::symbols::cuFileWritev);
    let status = unsafe {
        sys::cuFileWritev(fh, guard.input_list(iov), iovcnt, file_offset, flags)
    };
    let answer = guard.finish(status)?;
    let answer = error::count("cuFileWritev", answer as i64)?;
    Ok(answer)
}
