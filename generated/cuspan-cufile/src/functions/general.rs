// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b0c6f787d851f47f743873da39e788da8d4e863c094e44c24257ed33835a3cf2
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Tries to cancel a batch's outstanding requests. Those that are already running may still finish.
///
/// The C function `cuFileBatchIOCancel`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileBatchIOCancel(
    batch_idp: sys::CUfileBatchHandle_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileBatchIOCancel, batch_idp) }
}

/// Destroys a batch, and frees what cuFile holds for it.
///
/// The C function `cuFileBatchIODestroy`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileBatchIODestroy(
    batch_idp: sys::CUfileBatchHandle_t,
) -> Result<(), Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileBatchIODestroy, batch_idp) }
}

/// Waits until at least `min_nr` of a batch's requests have finished, or the timeout passes, and reports their results.
///
/// The C function `cuFileBatchIOGetStatus`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileBatchIOGetStatus(
    batch_idp: sys::CUfileBatchHandle_t,
    min_nr: c_uint,
    nr: *mut c_uint,
    iocbp: *mut sys::CUfileIOEvents_t,
    timeout: *mut sys::timespec,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuFileBatchIOGetStatus,
            batch_idp,
            min_nr,
            nr,
            iocbp,
            timeout,
        )
    }
}

/// Creates a batch with room for `nr` reads and writes at a time. Free what it makes with `cuFileBatchIODestroy`.
///
/// The C function `cuFileBatchIOSetUp`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileBatchIOSetUp(
    batch_idp: *mut sys::CUfileBatchHandle_t,
    nr: c_uint,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileBatchIOSetUp, batch_idp, nr) }
}

/// Starts `nr` reads and writes without waiting for them. They may finish in any order.
///
/// The C function `cuFileBatchIOSubmit`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileBatchIOSubmit(
    batch_idp: sys::CUfileBatchHandle_t,
    nr: c_uint,
    iocbp: *mut sys::CUfileIOParams_t,
    flags: c_uint,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuFileBatchIOSubmit, batch_idp, nr, iocbp, flags) }
}

/// Ends a buffer's registration, given the address that it was registered with. It does not free the memory.
///
/// The C function `cuFileBufDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileBufDeregister(
    bufPtr_base: *const c_void,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileBufDeregister, bufPtr_base) }
}

/// Registers device or host memory, so that transfers can skip cuFile's staging buffers. It pays for a buffer that is used many times.
///
/// The C function `cuFileBufRegister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileBufRegister(
    bufPtr_base: *const c_void,
    length: usize,
    flags: c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuFileBufRegister, bufPtr_base, length, flags) }
}

/// Ends this process's cuFile session, and lets go of its kernel driver.
///
/// The C function `cuFileDriverClose`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileDriverClose() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileDriverClose) }
}

/// Ends this process's cuFile session, and lets go of its kernel driver.
///
/// The C function `cuFileDriverClose_v2`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileDriverClose_v2() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileDriverClose_v2) }
}

/// Returns which direct paths to the GPU are enabled for a kind of storage, as a mask.
///
/// The C function `cuFileDriverGetP2PFlags`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
#[inline]
pub unsafe fn cuFileDriverGetP2PFlags(
    status_flag: sys::CUfileDriverStatusFlags_t,
    p2p_flags: *mut sys::CUfileP2PFlags_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileDriverGetP2PFlags, status_flag, p2p_flags) }
}

/// Returns the session's limits and features, and which kinds of storage it supports.
///
/// The C function `cuFileDriverGetProperties`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileDriverGetProperties(
    props: *mut sys::CUfileDrvProps_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileDriverGetProperties, props) }
}

/// Starts cuFile for this process, with the settings made so far, and connects to its kernel driver.
///
/// The C function `cuFileDriverOpen`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileDriverOpen() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileDriverOpen) }
}

/// Limits the memory that cuFile takes on each GPU for its own buffers, in KiB. Newer libraries ignore it once the session is open.
///
/// The C function `cuFileDriverSetMaxCacheSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileDriverSetMaxCacheSize(
    max_cache_size: usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileDriverSetMaxCacheSize, max_cache_size) }
}

/// Limits the size of each request that cuFile sends to its kernel driver, in KiB. Newer libraries ignore it once the session is open.
///
/// The C function `cuFileDriverSetMaxDirectIOSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileDriverSetMaxDirectIOSize(
    max_direct_io_size: usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cuFileDriverSetMaxDirectIOSize, max_direct_io_size)
    }
}

/// Limits how much memory registered buffers may pin, in KiB. Newer libraries ignore it once the session is open.
///
/// The C function `cuFileDriverSetMaxPinnedMemSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileDriverSetMaxPinnedMemSize(
    max_pinned_size: usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileDriverSetMaxPinnedMemSize, max_pinned_size) }
}

/// Chooses the direct paths to the GPU for a kind of storage. Only PCI peer-to-peer can be set on x86-64, and only chip-to-chip on Arm.
///
/// The C function `cuFileDriverSetP2PFlags`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
#[inline]
pub unsafe fn cuFileDriverSetP2PFlags(
    status_flag: sys::CUfileDriverStatusFlags_t,
    p2p_flags: sys::CUfileP2PFlags_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileDriverSetP2PFlags, status_flag, p2p_flags) }
}

/// Chooses whether transfers up to a size in KiB are awaited by polling. Newer libraries ignore it once the session is open.
///
/// The C function `cuFileDriverSetPollMode`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileDriverSetPollMode(
    poll: bool,
    poll_threshold_size: usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuFileDriverSetPollMode, poll, poll_threshold_size)
    }
}

/// Writes the PCIe layout that cuFile has found to a file, as JSON.
///
/// The C function `cuFileExportPCIeTopology`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cuFileExportPCIeTopology(
    filename: *const c_char,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileExportPCIeTopology, filename) }
}

/// Returns the size in KiB of a GPU's BAR, the window through which other PCIe devices reach its memory.
///
/// The C function `cuFileGetBARSizeInKB`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cuFileGetBARSizeInKB(
    gpuIndex: c_int,
    barSize: *mut usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileGetBARSizeInKB, gpuIndex, barSize) }
}

/// Returns an on-or-off setting of cuFile. Before the session is open, it gives the value that is waiting to be applied.
///
/// The C function `cuFileGetParameterBool`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[inline]
pub unsafe fn cuFileGetParameterBool(
    param: sys::CUFileBoolConfigParameter_t,
    value: *mut bool,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileGetParameterBool, param, value) }
}

/// Reads the sizes in KiB, and the counts, of the staging buffers on the GPU. Both lists must have exactly one entry for each size.
///
/// The C function `cuFileGetParameterGpuBounceBufferSlabArray`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cuFileGetParameterGpuBounceBufferSlabArray(
    size_values: *mut usize,
    count_values: *mut usize,
    len: c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuFileGetParameterGpuBounceBufferSlabArray,
            size_values,
            count_values,
            len,
        )
    }
}

/// Returns the least and then the greatest value that a numeric setting may have.
///
/// The C function `cuFileGetParameterMinMaxValue`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cuFileGetParameterMinMaxValue(
    param: sys::CUFileSizeTConfigParameter_t,
    min_value: *mut usize,
    max_value: *mut usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuFileGetParameterMinMaxValue,
            param,
            min_value,
            max_value,
        )
    }
}

/// Reads the sizes in KiB, and the counts, of the buffers for ordinary POSIX transfers. Both lists must have exactly one entry for each size.
///
/// The C function `cuFileGetParameterPosixPoolSlabArray`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cuFileGetParameterPosixPoolSlabArray(
    size_values: *mut usize,
    count_values: *mut usize,
    len: c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuFileGetParameterPosixPoolSlabArray,
            size_values,
            count_values,
            len,
        )
    }
}

/// Returns a numeric setting of cuFile. Before the session is open, it gives the value that is waiting to be applied.
///
/// The C function `cuFileGetParameterSizeT`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[inline]
pub unsafe fn cuFileGetParameterSizeT(
    param: sys::CUFileSizeTConfigParameter_t,
    value: *mut usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileGetParameterSizeT, param, value) }
}

/// Returns a text setting of cuFile. Before the session is open, it gives the value that is waiting to be applied.
///
/// The C function `cuFileGetParameterString`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[inline]
pub unsafe fn cuFileGetParameterString(
    param: sys::CUFileStringConfigParameter_t,
    desc_str: *mut c_char,
    len: c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuFileGetParameterString, param, desc_str, len) }
}

/// Returns the basic statistics: operations, bytes, bandwidth and latency. The level must be at least 1.
///
/// The C function `cuFileGetStatsL1`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.0, removed in 13.4, newer form 13.4"
)]
#[inline]
pub unsafe fn cuFileGetStatsL1(
    stats: *mut sys::CUfileStatsLevel1_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::v13_0_cuFileGetStatsL1, stats) }
}

/// Returns the basic statistics, with histograms of the transfers' sizes. The level must be at least 2.
///
/// The C function `cuFileGetStatsL2`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.0, removed in 13.4, newer form 13.4"
)]
#[inline]
pub unsafe fn cuFileGetStatsL2(
    stats: *mut sys::CUfileStatsLevel2_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::v13_0_cuFileGetStatsL2, stats) }
}

/// Returns all statistics, including those for each GPU. The level must be 3.
///
/// The C function `cuFileGetStatsL3`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.0, removed in 13.4, newer form 13.4"
)]
#[inline]
pub unsafe fn cuFileGetStatsL3(
    stats: *mut sys::CUfileStatsLevel3_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::v13_0_cuFileGetStatsL3, stats) }
}

/// Returns how much cuFile counts, from 0 for nothing to 3 for everything.
///
/// The C function `cuFileGetStatsLevel`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cuFileGetStatsLevel(
    level: *mut c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileGetStatsLevel, level) }
}

/// Returns the version of the loaded cuFile, as `1000 * major + 10 * minor`.
///
/// The C function `cuFileGetVersion`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileGetVersion(
    version: *mut c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileGetVersion, version) }
}

/// Releases a file's cuFile handle, and leaves its descriptor open.
///
/// The C function `cuFileHandleDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileHandleDeregister(
    fh: sys::CUfileHandle_t,
) -> Result<(), Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileHandleDeregister, fh) }
}

/// Registers an open file, and returns the handle that reads and writes take. Direct transfers need it to be opened with `O_DIRECT`. Free what it makes with `cuFileHandleDeregister`.
///
/// The C function `cuFileHandleRegister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileHandleRegister(
    fh: *mut sys::CUfileHandle_t,
    descr: *mut sys::CUfileDescr_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileHandleRegister, fh, descr) }
}

/// Reads from a file into device or host memory, and returns how many bytes it read. It blocks, and the size and offsets are in bytes.
///
/// The C function `cuFileRead`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileRead(
    fh: sys::CUfileHandle_t,
    bufPtr_base: *mut c_void,
    size: usize,
    file_offset: sys::off_t,
    bufPtr_offset: sys::off_t,
) -> Result<isize, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuFileRead,
            fh,
            bufPtr_base,
            size,
            file_offset,
            bufPtr_offset,
        )
    }
}

/// Queues a read from a file in a stream. The size and offsets may be fetched only when it runs, and it then stores the bytes read or a negative error.
///
/// The C function `cuFileReadAsync`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileReadAsync(
    fh: sys::CUfileHandle_t,
    bufPtr_base: *mut c_void,
    size_p: *mut usize,
    file_offset_p: *mut sys::off_t,
    bufPtr_offset_p: *mut sys::off_t,
    bytes_read_p: *mut isize,
    stream: sys::CUstream,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cuFileReadAsync,
            fh,
            bufPtr_base,
            size_p,
            file_offset_p,
            bufPtr_offset_p,
            bytes_read_p,
            stream,
        )
    }
}

/// Reads one stretch of a file into several device or host buffers, and returns how many bytes it read. It blocks, and `flags` should be 0.
///
/// The C function `cuFileReadv`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[inline]
pub unsafe fn cuFileReadv(
    fh: sys::CUfileHandle_t,
    iov: *const sys::CUfileIOVec_t,
    iovcnt: usize,
    file_offset: sys::off_t,
    flags: c_uint,
) -> Result<isize, Unavailable> {
    unsafe { Symbol::call5(&symbols::cuFileReadv, fh, iov, iovcnt, file_offset, flags) }
}

/// Changes an on-or-off setting of cuFile, overriding the environment and `cufile.json`. It fails once the session is open.
///
/// The C function `cuFileSetParameterBool`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[inline]
pub unsafe fn cuFileSetParameterBool(
    param: sys::CUFileBoolConfigParameter_t,
    value: bool,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileSetParameterBool, param, value) }
}

/// Sets the sizes in KiB, and the counts, of the staging buffers on the GPU. Sizes must be rising multiples of 4, and the session not yet open.
///
/// The C function `cuFileSetParameterGpuBounceBufferSlabArray`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cuFileSetParameterGpuBounceBufferSlabArray(
    size_values: *const usize,
    count_values: *const usize,
    len: c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuFileSetParameterGpuBounceBufferSlabArray,
            size_values,
            count_values,
            len,
        )
    }
}

/// Sets the sizes in KiB, and the counts, of the buffers for ordinary POSIX transfers. It fails once the session is open.
///
/// The C function `cuFileSetParameterPosixPoolSlabArray`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cuFileSetParameterPosixPoolSlabArray(
    size_values: *const usize,
    count_values: *const usize,
    len: c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuFileSetParameterPosixPoolSlabArray,
            size_values,
            count_values,
            len,
        )
    }
}

/// Changes a numeric setting of cuFile, overriding the environment and `cufile.json`. It fails once the session is open.
///
/// The C function `cuFileSetParameterSizeT`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[inline]
pub unsafe fn cuFileSetParameterSizeT(
    param: sys::CUFileSizeTConfigParameter_t,
    value: usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileSetParameterSizeT, param, value) }
}

/// Changes a text setting of cuFile, overriding the environment and `cufile.json`. It fails once the session is open.
///
/// The C function `cuFileSetParameterString`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[inline]
pub unsafe fn cuFileSetParameterString(
    param: sys::CUFileStringConfigParameter_t,
    desc_str: *const c_char,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileSetParameterString, param, desc_str) }
}

/// Sets how much cuFile counts, from 0 for nothing to 3 for everything. Higher levels can slow transfers.
///
/// The C function `cuFileSetStatsLevel`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cuFileSetStatsLevel(
    level: c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileSetStatsLevel, level) }
}

/// Sets every counter of the statistics back to zero.
///
/// The C function `cuFileStatsReset`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cuFileStatsReset() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileStatsReset) }
}

/// Starts counting transfers. Set a level with `cuFileSetStatsLevel` first.
///
/// The C function `cuFileStatsStart`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cuFileStatsStart() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileStatsStart) }
}

/// Stops counting transfers for the statistics.
///
/// The C function `cuFileStatsStop`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cuFileStatsStop() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileStatsStop) }
}

/// Frees what cuFile holds for a stream. Call it before the stream is destroyed, and after an error in it.
///
/// The C function `cuFileStreamDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileStreamDeregister(
    stream: sys::CUstream,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileStreamDeregister, stream) }
}

/// Prepares a stream for queued reads and writes, which makes each cheaper. The flags promise which sizes and offsets are aligned, or known when queued.
///
/// The C function `cuFileStreamRegister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileStreamRegister(
    stream: sys::CUstream,
    flags: c_uint,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileStreamRegister, stream, flags) }
}

/// Returns how many users cuFile's session now has in this process.
///
/// The C function `cuFileUseCount`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileUseCount() -> Result<c_long, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileUseCount) }
}

/// Writes device or host memory to a file, and returns how many bytes it wrote. It blocks, and the size and offsets are in bytes.
///
/// The C function `cuFileWrite`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileWrite(
    fh: sys::CUfileHandle_t,
    bufPtr_base: *const c_void,
    size: usize,
    file_offset: sys::off_t,
    bufPtr_offset: sys::off_t,
) -> Result<isize, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuFileWrite,
            fh,
            bufPtr_base,
            size,
            file_offset,
            bufPtr_offset,
        )
    }
}

/// Queues a write to a file in a stream. The size and offsets may be fetched only when it runs, and it then stores the bytes written or a negative error.
///
/// The C function `cuFileWriteAsync`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[inline]
pub unsafe fn cuFileWriteAsync(
    fh: sys::CUfileHandle_t,
    bufPtr_base: *mut c_void,
    size_p: *mut usize,
    file_offset_p: *mut sys::off_t,
    bufPtr_offset_p: *mut sys::off_t,
    bytes_written_p: *mut isize,
    stream: sys::CUstream,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cuFileWriteAsync,
            fh,
            bufPtr_base,
            size_p,
            file_offset_p,
            bufPtr_offset_p,
            bytes_written_p,
            stream,
        )
    }
}

/// Writes several device or host buffers to one stretch of a file, and returns how many bytes it wrote. It blocks, and `flags` should be 0.
///
/// The C function `cuFileWritev`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[inline]
pub unsafe fn cuFileWritev(
    fh: sys::CUfileHandle_t,
    iov: *const sys::CUfileIOVec_t,
    iovcnt: usize,
    file_offset: sys::off_t,
    flags: c_uint,
) -> Result<isize, Unavailable> {
    unsafe { Symbol::call5(&symbols::cuFileWritev, fh, iov, iovcnt, file_offset, flags) }
}
