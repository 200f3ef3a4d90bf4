// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ee84695a01e4cded884ea0cef422e071de01ed726de4bd6c666faaccfaa276dd
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_long, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuFileBatchIOCancel`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileBatchIOCancel(
    batch_idp: sys::CUfileBatchHandle_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileBatchIOCancel, batch_idp) }
}

/// The C function `cuFileBatchIODestroy`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileBatchIODestroy(
    batch_idp: sys::CUfileBatchHandle_t,
) -> Result<(), Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileBatchIODestroy, batch_idp) }
}

/// The C function `cuFileBatchIOGetStatus`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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

/// The C function `cuFileBatchIOSetUp`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileBatchIOSetUp(
    batch_idp: *mut sys::CUfileBatchHandle_t,
    nr: c_uint,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileBatchIOSetUp, batch_idp, nr) }
}

/// The C function `cuFileBatchIOSubmit`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileBatchIOSubmit(
    batch_idp: sys::CUfileBatchHandle_t,
    nr: c_uint,
    iocbp: *mut sys::CUfileIOParams_t,
    flags: c_uint,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuFileBatchIOSubmit, batch_idp, nr, iocbp, flags) }
}

/// The C function `cuFileBufDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileBufDeregister(
    bufPtr_base: *const c_void,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileBufDeregister, bufPtr_base) }
}

/// The C function `cuFileBufRegister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileBufRegister(
    bufPtr_base: *const c_void,
    length: usize,
    flags: c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuFileBufRegister, bufPtr_base, length, flags) }
}

/// The C function `cuFileDriverClose`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileDriverClose() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileDriverClose) }
}

/// The C function `cuFileDriverClose_v2`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileDriverClose_v2() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileDriverClose_v2) }
}

/// The C function `cuFileDriverGetP2PFlags`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileDriverGetP2PFlags(
    status_flag: sys::CUfileDriverStatusFlags_t,
    p2p_flags: *mut sys::CUfileP2PFlags_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileDriverGetP2PFlags, status_flag, p2p_flags) }
}

/// The C function `cuFileDriverGetProperties`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileDriverGetProperties(
    props: *mut sys::CUfileDrvProps_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileDriverGetProperties, props) }
}

/// The C function `cuFileDriverOpen`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileDriverOpen() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileDriverOpen) }
}

/// The C function `cuFileDriverSetMaxCacheSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileDriverSetMaxCacheSize(
    max_cache_size: usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileDriverSetMaxCacheSize, max_cache_size) }
}

/// The C function `cuFileDriverSetMaxDirectIOSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileDriverSetMaxDirectIOSize(
    max_direct_io_size: usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cuFileDriverSetMaxDirectIOSize, max_direct_io_size)
    }
}

/// The C function `cuFileDriverSetMaxPinnedMemSize`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileDriverSetMaxPinnedMemSize(
    max_pinned_size: usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileDriverSetMaxPinnedMemSize, max_pinned_size) }
}

/// The C function `cuFileDriverSetP2PFlags`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileDriverSetP2PFlags(
    status_flag: sys::CUfileDriverStatusFlags_t,
    p2p_flags: sys::CUfileP2PFlags_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileDriverSetP2PFlags, status_flag, p2p_flags) }
}

/// The C function `cuFileDriverSetPollMode`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileDriverSetPollMode(
    poll: bool,
    poll_threshold_size: usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuFileDriverSetPollMode, poll, poll_threshold_size)
    }
}

/// The C function `cuFileExportPCIeTopology`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileExportPCIeTopology(
    filename: *const c_char,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileExportPCIeTopology, filename) }
}

/// The C function `cuFileGetBARSizeInKB`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileGetBARSizeInKB(
    gpuIndex: c_int,
    barSize: *mut usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileGetBARSizeInKB, gpuIndex, barSize) }
}

/// The C function `cuFileGetParameterBool`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileGetParameterBool(
    param: sys::CUFileBoolConfigParameter_t,
    value: *mut bool,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileGetParameterBool, param, value) }
}

/// The C function `cuFileGetParameterGpuBounceBufferSlabArray`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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

/// The C function `cuFileGetParameterMinMaxValue`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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

/// The C function `cuFileGetParameterPosixPoolSlabArray`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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

/// The C function `cuFileGetParameterSizeT`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileGetParameterSizeT(
    param: sys::CUFileSizeTConfigParameter_t,
    value: *mut usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileGetParameterSizeT, param, value) }
}

/// The C function `cuFileGetParameterString`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileGetParameterString(
    param: sys::CUFileStringConfigParameter_t,
    desc_str: *mut c_char,
    len: c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuFileGetParameterString, param, desc_str, len) }
}

/// The C function `cuFileGetStatsL1`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileGetStatsL1(
    stats: *mut sys::CUfileStatsLevel1_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::v13_0_cuFileGetStatsL1, stats) }
}

/// The C function `cuFileGetStatsL2`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileGetStatsL2(
    stats: *mut sys::CUfileStatsLevel2_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::v13_0_cuFileGetStatsL2, stats) }
}

/// The C function `cuFileGetStatsL3`.
///
/// This is its form from CUDA 13.0 up to, but not in, 13.4.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileGetStatsL3(
    stats: *mut sys::CUfileStatsLevel3_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::v13_0_cuFileGetStatsL3, stats) }
}

/// The C function `cuFileGetStatsLevel`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileGetStatsLevel(
    level: *mut c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileGetStatsLevel, level) }
}

/// The C function `cuFileGetVersion`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileGetVersion(
    version: *mut c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileGetVersion, version) }
}

/// The C function `cuFileHandleDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileHandleDeregister(
    fh: sys::CUfileHandle_t,
) -> Result<(), Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileHandleDeregister, fh) }
}

/// The C function `cuFileHandleRegister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileHandleRegister(
    fh: *mut sys::CUfileHandle_t,
    descr: *mut sys::CUfileDescr_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileHandleRegister, fh, descr) }
}

/// The C function `cuFileRead`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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

/// The C function `cuFileReadAsync`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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

/// The C function `cuFileReadv`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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

/// The C function `cuFileSetParameterBool`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileSetParameterBool(
    param: sys::CUFileBoolConfigParameter_t,
    value: bool,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileSetParameterBool, param, value) }
}

/// The C function `cuFileSetParameterGpuBounceBufferSlabArray`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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

/// The C function `cuFileSetParameterPosixPoolSlabArray`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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

/// The C function `cuFileSetParameterSizeT`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileSetParameterSizeT(
    param: sys::CUFileSizeTConfigParameter_t,
    value: usize,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileSetParameterSizeT, param, value) }
}

/// The C function `cuFileSetParameterString`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileSetParameterString(
    param: sys::CUFileStringConfigParameter_t,
    desc_str: *const c_char,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileSetParameterString, param, desc_str) }
}

/// The C function `cuFileSetStatsLevel`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileSetStatsLevel(
    level: c_int,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileSetStatsLevel, level) }
}

/// The C function `cuFileStatsReset`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileStatsReset() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileStatsReset) }
}

/// The C function `cuFileStatsStart`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileStatsStart() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileStatsStart) }
}

/// The C function `cuFileStatsStop`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileStatsStop() -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileStatsStop) }
}

/// The C function `cuFileStreamDeregister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileStreamDeregister(
    stream: sys::CUstream,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuFileStreamDeregister, stream) }
}

/// The C function `cuFileStreamRegister`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileStreamRegister(
    stream: sys::CUstream,
    flags: c_uint,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuFileStreamRegister, stream, flags) }
}

/// The C function `cuFileUseCount`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[inline]
pub unsafe fn cuFileUseCount() -> Result<c_long, Unavailable> {
    unsafe { Symbol::call0(&symbols::cuFileUseCount) }
}

/// The C function `cuFileWrite`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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

/// The C function `cuFileWriteAsync`.
///
/// Since CUDA 12.6 or earlier.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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

/// The C function `cuFileWritev`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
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
