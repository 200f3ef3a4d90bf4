// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c44d8d5fc2475bf440c866bdaca2668052cae31f68888fcd30e704066c850fac
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Structs and unions.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The struct `CUfileDescr_t`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileDescr_t {
    /// `type`, since 12.6 or earlier.
    pub type_: sys::CUfileFileHandleType,
    /// `handle`, since 12.6 or earlier.
    pub handle: sys::CUfileDescr_t_handle,
    /// `fs_ops`, since 12.6 or earlier.
    pub fs_ops: *const sys::CUfileFSOps_t,
}

impl Clone for CUfileDescr_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileDescr_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileDescr_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "CUfileDescr_t",
            "type_ handle fs_ops",
            &[&self.type_, &self.handle, &self.fs_ops],
        )
    }
}

unsafe impl Send for CUfileDescr_t {}
unsafe impl Sync for CUfileDescr_t {}
/// The union `CUfileDescr_t.handle`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: a literal leaves bytes unset.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
pub union CUfileDescr_t_handle {
    /// `fd`, since 12.6 or earlier.
    pub fd: c_int,
    /// `handle`, since 12.6 or earlier.
    pub handle: *mut c_void,
}

impl Clone for CUfileDescr_t_handle {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileDescr_t_handle {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileDescr_t_handle {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Formatter::write_str(f, "CUfileDescr_t_handle { .. }")
    }
}

unsafe impl Send for CUfileDescr_t_handle {}
unsafe impl Sync for CUfileDescr_t_handle {}
/// The struct `CUfileDrvProps_t`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileDrvProps_t {
    /// `nvfs`, since 12.6 or earlier.
    pub nvfs: sys::CUfileDrvProps_t_nvfs,
    /// `fflags`, since 12.6 or earlier.
    pub fflags: c_uint,
    /// `max_device_cache_size`, since 12.6 or earlier.
    pub max_device_cache_size: c_uint,
    /// `per_buffer_cache_size`, since 12.6 or earlier.
    pub per_buffer_cache_size: c_uint,
    /// `max_device_pinned_mem_size`, since 12.6 or earlier.
    pub max_device_pinned_mem_size: c_uint,
    /// `max_batch_io_size`, since 12.6 or earlier.
    pub max_batch_io_size: c_uint,
    /// `max_batch_io_timeout_msecs`, since 12.6 or earlier.
    pub max_batch_io_timeout_msecs: c_uint,
}

impl Clone for CUfileDrvProps_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileDrvProps_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileDrvProps_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "CUfileDrvProps_t",
            "nvfs fflags max_device_cache_size per_buffer_cache_size max_device_pinned_mem_size max_batch_io_size max_batch_io_timeout_msecs",
            &[
                &self.nvfs,
                &self.fflags,
                &self.max_device_cache_size,
                &self.per_buffer_cache_size,
                &self.max_device_pinned_mem_size,
                &self.max_batch_io_size,
                &self.max_batch_io_timeout_msecs,
            ],
        )
    }
}

/// The struct `CUfileDrvProps.nvfs`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileDrvProps_t_nvfs {
    /// `major_version`, since 12.6 or earlier.
    pub major_version: c_uint,
    /// `minor_version`, since 12.6 or earlier.
    pub minor_version: c_uint,
    /// `poll_thresh_size`, since 12.6 or earlier.
    pub poll_thresh_size: usize,
    /// `max_direct_io_size`, since 12.6 or earlier.
    pub max_direct_io_size: usize,
    /// `dstatusflags`, since 12.6 or earlier.
    pub dstatusflags: c_uint,
    /// `dcontrolflags`, since 12.6 or earlier.
    pub dcontrolflags: c_uint,
}

impl Clone for CUfileDrvProps_t_nvfs {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileDrvProps_t_nvfs {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileDrvProps_t_nvfs {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "CUfileDrvProps_t_nvfs",
            "major_version minor_version poll_thresh_size max_direct_io_size dstatusflags dcontrolflags",
            &[
                &self.major_version,
                &self.minor_version,
                &self.poll_thresh_size,
                &self.max_direct_io_size,
                &self.dstatusflags,
                &self.dcontrolflags,
            ],
        )
    }
}

/// The struct `CUfileError_t`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
#[must_use]
pub struct CUfileError_t {
    /// `err`, since 12.6 or earlier.
    pub err: sys::CUfileOpError,
    /// `cu_err`, since 12.6 or earlier.
    pub cu_err: sys::CUresult,
}

impl CUfileError_t {
    /// `Ok` if `err` is success, and the whole status as the error if not.
    #[inline]
    pub const fn result(self) -> Result<(), Self> {
        if self.err.result().is_ok() { Ok(()) } else { Err(self) }
    }
}

impl Clone for CUfileError_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileError_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileError_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(f, "CUfileError_t", "err cu_err", &[&self.err, &self.cu_err])
    }
}

impl fmt::Display for CUfileError_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, cu_err {:?}", self.err, self.cu_err)
    }
}

impl core::error::Error for CUfileError_t {}
/// The struct `CUfileFSOps_t`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileFSOps_t {
    /// `fs_type`, since 12.6 or earlier.
    pub fs_type: Option<unsafe extern "C" fn(*const c_void) -> *const c_char>,
    /// `getRDMADeviceList`, since 12.6 or earlier.
    pub getRDMADeviceList: Option<
        unsafe extern "C" fn(*const c_void, *mut *mut sys::sockaddr_t) -> c_int,
    >,
    /// `getRDMADevicePriority`, since 12.6 or earlier.
    pub getRDMADevicePriority: Option<
        unsafe extern "C" fn(
            *const c_void,
            *mut c_char,
            usize,
            sys::loff_t,
            *const sys::sockaddr_t,
        ) -> c_int,
    >,
    /// `read`, since 12.6 or earlier.
    pub read: Option<
        unsafe extern "C" fn(
            *const c_void,
            *mut c_char,
            usize,
            sys::loff_t,
            *const sys::cufileRDMAInfo_t,
        ) -> isize,
    >,
    /// `write`, since 12.6 or earlier.
    pub write: Option<
        unsafe extern "C" fn(
            *const c_void,
            *const c_char,
            usize,
            sys::loff_t,
            *const sys::cufileRDMAInfo_t,
        ) -> isize,
    >,
}

impl Clone for CUfileFSOps_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileFSOps_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileFSOps_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "CUfileFSOps_t",
            "fs_type getRDMADeviceList getRDMADevicePriority read write",
            &[
                &self.fs_type,
                &self.getRDMADeviceList,
                &self.getRDMADevicePriority,
                &self.read,
                &self.write,
            ],
        )
    }
}

/// The struct `CUfileIOEvents_t`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileIOEvents_t {
    /// `cookie`, since 12.6 or earlier.
    pub cookie: *mut c_void,
    /// `status`, since 12.6 or earlier.
    pub status: sys::CUfileStatus_t,
    /// `ret`, since 12.6 or earlier.
    pub ret: usize,
}

impl Clone for CUfileIOEvents_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileIOEvents_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileIOEvents_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "CUfileIOEvents_t",
            "cookie status ret",
            &[&self.cookie, &self.status, &self.ret],
        )
    }
}

unsafe impl Send for CUfileIOEvents_t {}
unsafe impl Sync for CUfileIOEvents_t {}
/// The struct `CUfileIOParams_t`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileIOParams_t {
    /// `mode`, since 12.6 or earlier.
    pub mode: sys::CUfileBatchMode_t,
    /// `u`, since 12.6 or earlier.
    pub u: sys::CUfileIOParams_t_u,
    /// `fh`, since 12.6 or earlier.
    pub fh: sys::CUfileHandle_t,
    /// `opcode`, since 12.6 or earlier.
    pub opcode: sys::CUfileOpcode_t,
    /// `cookie`, since 12.6 or earlier.
    pub cookie: *mut c_void,
}

impl Clone for CUfileIOParams_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileIOParams_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileIOParams_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "CUfileIOParams_t",
            "mode u fh opcode cookie",
            &[&self.mode, &self.u, &self.fh, &self.opcode, &self.cookie],
        )
    }
}

unsafe impl Send for CUfileIOParams_t {}
unsafe impl Sync for CUfileIOParams_t {}
/// The union `CUfileIOParams.u`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: a literal leaves bytes unset.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
pub union CUfileIOParams_t_u {
    /// `batch`, since 12.6 or earlier.
    pub batch: sys::CUfileIOParams_t_u_batch,
}

impl Clone for CUfileIOParams_t_u {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileIOParams_t_u {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileIOParams_t_u {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Formatter::write_str(f, "CUfileIOParams_t_u { .. }")
    }
}

/// The struct `CUfileIOParams.u.batch`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileIOParams_t_u_batch {
    /// `devPtr_base`, since 12.6 or earlier.
    pub devPtr_base: *mut c_void,
    /// `file_offset`, since 12.6 or earlier.
    pub file_offset: sys::off_t,
    /// `devPtr_offset`, since 12.6 or earlier.
    pub devPtr_offset: sys::off_t,
    /// `size`, since 12.6 or earlier.
    pub size: usize,
}

impl Clone for CUfileIOParams_t_u_batch {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileIOParams_t_u_batch {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileIOParams_t_u_batch {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "CUfileIOParams_t_u_batch",
            "devPtr_base file_offset devPtr_offset size",
            &[&self.devPtr_base, &self.file_offset, &self.devPtr_offset, &self.size],
        )
    }
}

unsafe impl Send for CUfileIOParams_t_u_batch {}
unsafe impl Sync for CUfileIOParams_t_u_batch {}
/// The struct `CUfileIOVec_t`. Since CUDA 13.4.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileIOVec_t {
    /// `base`, since 13.4.
    pub base: *mut c_void,
    /// `len`, since 13.4.
    pub len: usize,
}

impl Clone for CUfileIOVec_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileIOVec_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileIOVec_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(f, "CUfileIOVec_t", "base len", &[&self.base, &self.len])
    }
}

unsafe impl Send for CUfileIOVec_t {}
unsafe impl Sync for CUfileIOVec_t {}
/// The struct `CUfileOpCounter_t`. Since CUDA 13.0.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileOpCounter_t {
    /// `ok`, since 13.0.
    pub ok: u64,
    /// `err`, since 13.0.
    pub err: u64,
}

impl Clone for CUfileOpCounter_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileOpCounter_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileOpCounter_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(f, "CUfileOpCounter_t", "ok err", &[&self.ok, &self.err])
    }
}

/// The struct `CUfilePerGpuStats_t`. Since CUDA 13.0.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfilePerGpuStats_t {
    /// `uuid`, since 13.0.
    pub uuid: [c_char; 16],
    /// `read_bytes`, since 13.0.
    pub read_bytes: u64,
    /// `read_bw_bytes_per_sec`, since 13.0.
    pub read_bw_bytes_per_sec: u64,
    /// `read_utilization`, since 13.0.
    pub read_utilization: u64,
    /// `read_duration_us`, since 13.0.
    pub read_duration_us: u64,
    /// `n_total_reads`, since 13.0.
    pub n_total_reads: u64,
    /// `n_p2p_reads`, since 13.0.
    pub n_p2p_reads: u64,
    /// `n_nvfs_reads`, since 13.0.
    pub n_nvfs_reads: u64,
    /// `n_posix_reads`, since 13.0.
    pub n_posix_reads: u64,
    /// `n_unaligned_reads`, since 13.0.
    pub n_unaligned_reads: u64,
    /// `n_dr_reads`, since 13.0.
    pub n_dr_reads: u64,
    /// `n_sparse_regions`, since 13.0.
    pub n_sparse_regions: u64,
    /// `n_inline_regions`, since 13.0.
    pub n_inline_regions: u64,
    /// `n_reads_err`, since 13.0.
    pub n_reads_err: u64,
    /// `writes_bytes`, since 13.0.
    pub writes_bytes: u64,
    /// `write_bw_bytes_per_sec`, since 13.0.
    pub write_bw_bytes_per_sec: u64,
    /// `write_utilization`, since 13.0.
    pub write_utilization: u64,
    /// `write_duration_us`, since 13.0.
    pub write_duration_us: u64,
    /// `n_total_writes`, since 13.0.
    pub n_total_writes: u64,
    /// `n_p2p_writes`, since 13.0.
    pub n_p2p_writes: u64,
    /// `n_nvfs_writes`, since 13.0.
    pub n_nvfs_writes: u64,
    /// `n_posix_writes`, since 13.0.
    pub n_posix_writes: u64,
    /// `n_unaligned_writes`, since 13.0.
    pub n_unaligned_writes: u64,
    /// `n_dr_writes`, since 13.0.
    pub n_dr_writes: u64,
    /// `n_writes_err`, since 13.0.
    pub n_writes_err: u64,
    /// `n_mmap`, since 13.0.
    pub n_mmap: u64,
    /// `n_mmap_ok`, since 13.0.
    pub n_mmap_ok: u64,
    /// `n_mmap_err`, since 13.0.
    pub n_mmap_err: u64,
    /// `n_mmap_free`, since 13.0.
    pub n_mmap_free: u64,
    /// `reg_bytes`, since 13.0.
    pub reg_bytes: u64,
}

impl Clone for CUfilePerGpuStats_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfilePerGpuStats_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfilePerGpuStats_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "CUfilePerGpuStats_t",
            "uuid read_bytes read_bw_bytes_per_sec read_utilization read_duration_us n_total_reads n_p2p_reads n_nvfs_reads n_posix_reads n_unaligned_reads n_dr_reads n_sparse_regions n_inline_regions n_reads_err writes_bytes write_bw_bytes_per_sec write_utilization write_duration_us n_total_writes n_p2p_writes n_nvfs_writes n_posix_writes n_unaligned_writes n_dr_writes n_writes_err n_mmap n_mmap_ok n_mmap_err n_mmap_free reg_bytes",
            &[
                &call::ShownAsUuid(self.uuid.map(|byte| byte as u8)),
                &self.read_bytes,
                &self.read_bw_bytes_per_sec,
                &self.read_utilization,
                &self.read_duration_us,
                &self.n_total_reads,
                &self.n_p2p_reads,
                &self.n_nvfs_reads,
                &self.n_posix_reads,
                &self.n_unaligned_reads,
                &self.n_dr_reads,
                &self.n_sparse_regions,
                &self.n_inline_regions,
                &self.n_reads_err,
                &self.writes_bytes,
                &self.write_bw_bytes_per_sec,
                &self.write_utilization,
                &self.write_duration_us,
                &self.n_total_writes,
                &self.n_p2p_writes,
                &self.n_nvfs_writes,
                &self.n_posix_writes,
                &self.n_unaligned_writes,
                &self.n_dr_writes,
                &self.n_writes_err,
                &self.n_mmap,
                &self.n_mmap_ok,
                &self.n_mmap_err,
                &self.n_mmap_free,
                &self.reg_bytes,
            ],
        )
    }
}

/// The struct `CUfileStatsLevel1_t`. This is its form from CUDA 13.0 up to, but not in, 13.4.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0, undeclared in 13.4")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileStatsLevel1_t {
    /// `read_ops`, since 13.0.
    pub read_ops: sys::CUfileOpCounter_t,
    /// `write_ops`, since 13.0.
    pub write_ops: sys::CUfileOpCounter_t,
    /// `hdl_register_ops`, since 13.0.
    pub hdl_register_ops: sys::CUfileOpCounter_t,
    /// `hdl_deregister_ops`, since 13.0.
    pub hdl_deregister_ops: sys::CUfileOpCounter_t,
    /// `buf_register_ops`, since 13.0.
    pub buf_register_ops: sys::CUfileOpCounter_t,
    /// `buf_deregister_ops`, since 13.0.
    pub buf_deregister_ops: sys::CUfileOpCounter_t,
    /// `read_bytes`, since 13.0.
    pub read_bytes: u64,
    /// `write_bytes`, since 13.0.
    pub write_bytes: u64,
    /// `read_bw_bytes_per_sec`, since 13.0.
    pub read_bw_bytes_per_sec: u64,
    /// `write_bw_bytes_per_sec`, since 13.0.
    pub write_bw_bytes_per_sec: u64,
    /// `read_lat_avg_us`, since 13.0.
    pub read_lat_avg_us: u64,
    /// `write_lat_avg_us`, since 13.0.
    pub write_lat_avg_us: u64,
    /// `read_ops_per_sec`, since 13.0.
    pub read_ops_per_sec: u64,
    /// `write_ops_per_sec`, since 13.0.
    pub write_ops_per_sec: u64,
    /// `read_lat_sum_us`, since 13.0.
    pub read_lat_sum_us: u64,
    /// `write_lat_sum_us`, since 13.0.
    pub write_lat_sum_us: u64,
    /// `batch_submit_ops`, since 13.0.
    pub batch_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_complete_ops`, since 13.0.
    pub batch_complete_ops: sys::CUfileOpCounter_t,
    /// `batch_setup_ops`, since 13.0.
    pub batch_setup_ops: sys::CUfileOpCounter_t,
    /// `batch_cancel_ops`, since 13.0.
    pub batch_cancel_ops: sys::CUfileOpCounter_t,
    /// `batch_destroy_ops`, since 13.0.
    pub batch_destroy_ops: sys::CUfileOpCounter_t,
    /// `batch_enqueued_ops`, since 13.0.
    pub batch_enqueued_ops: sys::CUfileOpCounter_t,
    /// `batch_posix_enqueued_ops`, since 13.0.
    pub batch_posix_enqueued_ops: sys::CUfileOpCounter_t,
    /// `batch_processed_ops`, since 13.0.
    pub batch_processed_ops: sys::CUfileOpCounter_t,
    /// `batch_posix_processed_ops`, since 13.0.
    pub batch_posix_processed_ops: sys::CUfileOpCounter_t,
    /// `batch_nvfs_submit_ops`, since 13.0.
    pub batch_nvfs_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_p2p_submit_ops`, since 13.0.
    pub batch_p2p_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_aio_submit_ops`, since 13.0.
    pub batch_aio_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_iouring_submit_ops`, since 13.0.
    pub batch_iouring_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_mixed_io_submit_ops`, since 13.0.
    pub batch_mixed_io_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_total_submit_ops`, since 13.0.
    pub batch_total_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_read_bytes`, since 13.0.
    pub batch_read_bytes: u64,
    /// `batch_write_bytes`, since 13.0.
    pub batch_write_bytes: u64,
    /// `batch_read_bw_bytes`, since 13.0.
    pub batch_read_bw_bytes: u64,
    /// `batch_write_bw_bytes`, since 13.0.
    pub batch_write_bw_bytes: u64,
    /// `batch_submit_lat_avg_us`, since 13.0.
    pub batch_submit_lat_avg_us: u64,
    /// `batch_completion_lat_avg_us`, since 13.0.
    pub batch_completion_lat_avg_us: u64,
    /// `batch_submit_ops_per_sec`, since 13.0.
    pub batch_submit_ops_per_sec: u64,
    /// `batch_complete_ops_per_sec`, since 13.0.
    pub batch_complete_ops_per_sec: u64,
    /// `batch_submit_lat_sum_us`, since 13.0.
    pub batch_submit_lat_sum_us: u64,
    /// `batch_completion_lat_sum_us`, since 13.0.
    pub batch_completion_lat_sum_us: u64,
    /// `last_batch_read_bytes`, since 13.0.
    pub last_batch_read_bytes: u64,
    /// `last_batch_write_bytes`, since 13.0.
    pub last_batch_write_bytes: u64,
}

impl Clone for CUfileStatsLevel1_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileStatsLevel1_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileStatsLevel1_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "CUfileStatsLevel1_t",
            "read_ops write_ops hdl_register_ops hdl_deregister_ops buf_register_ops buf_deregister_ops read_bytes write_bytes read_bw_bytes_per_sec write_bw_bytes_per_sec read_lat_avg_us write_lat_avg_us read_ops_per_sec write_ops_per_sec read_lat_sum_us write_lat_sum_us batch_submit_ops batch_complete_ops batch_setup_ops batch_cancel_ops batch_destroy_ops batch_enqueued_ops batch_posix_enqueued_ops batch_processed_ops batch_posix_processed_ops batch_nvfs_submit_ops batch_p2p_submit_ops batch_aio_submit_ops batch_iouring_submit_ops batch_mixed_io_submit_ops batch_total_submit_ops batch_read_bytes batch_write_bytes batch_read_bw_bytes batch_write_bw_bytes batch_submit_lat_avg_us batch_completion_lat_avg_us batch_submit_ops_per_sec batch_complete_ops_per_sec batch_submit_lat_sum_us batch_completion_lat_sum_us last_batch_read_bytes last_batch_write_bytes",
            &[
                &self.read_ops,
                &self.write_ops,
                &self.hdl_register_ops,
                &self.hdl_deregister_ops,
                &self.buf_register_ops,
                &self.buf_deregister_ops,
                &self.read_bytes,
                &self.write_bytes,
                &self.read_bw_bytes_per_sec,
                &self.write_bw_bytes_per_sec,
                &self.read_lat_avg_us,
                &self.write_lat_avg_us,
                &self.read_ops_per_sec,
                &self.write_ops_per_sec,
                &self.read_lat_sum_us,
                &self.write_lat_sum_us,
                &self.batch_submit_ops,
                &self.batch_complete_ops,
                &self.batch_setup_ops,
                &self.batch_cancel_ops,
                &self.batch_destroy_ops,
                &self.batch_enqueued_ops,
                &self.batch_posix_enqueued_ops,
                &self.batch_processed_ops,
                &self.batch_posix_processed_ops,
                &self.batch_nvfs_submit_ops,
                &self.batch_p2p_submit_ops,
                &self.batch_aio_submit_ops,
                &self.batch_iouring_submit_ops,
                &self.batch_mixed_io_submit_ops,
                &self.batch_total_submit_ops,
                &self.batch_read_bytes,
                &self.batch_write_bytes,
                &self.batch_read_bw_bytes,
                &self.batch_write_bw_bytes,
                &self.batch_submit_lat_avg_us,
                &self.batch_completion_lat_avg_us,
                &self.batch_submit_ops_per_sec,
                &self.batch_complete_ops_per_sec,
                &self.batch_submit_lat_sum_us,
                &self.batch_completion_lat_sum_us,
                &self.last_batch_read_bytes,
                &self.last_batch_write_bytes,
            ],
        )
    }
}

/// The struct `CUfileStatsLevel2_t`. This is its form from CUDA 13.0 up to, but not in, 13.4.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0, undeclared in 13.4")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileStatsLevel2_t {
    /// `basic`, since 13.0.
    pub basic: sys::CUfileStatsLevel1_t,
    /// `read_size_kb_hist`, since 13.0.
    pub read_size_kb_hist: [u64; 32],
    /// `write_size_kb_hist`, since 13.0.
    pub write_size_kb_hist: [u64; 32],
}

impl Clone for CUfileStatsLevel2_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileStatsLevel2_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileStatsLevel2_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "CUfileStatsLevel2_t",
            "basic read_size_kb_hist write_size_kb_hist",
            &[&self.basic, &self.read_size_kb_hist, &self.write_size_kb_hist],
        )
    }
}

/// The struct `CUfileStatsLevel3_t`. This is its form from CUDA 13.0 up to, but not in, 13.4.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0, undeclared in 13.4")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileStatsLevel3_t {
    /// `detailed`, since 13.0.
    pub detailed: sys::CUfileStatsLevel2_t,
    /// `num_gpus`, since 13.0.
    pub num_gpus: u32,
    /// `per_gpu_stats`, since 13.0.
    pub per_gpu_stats: [sys::CUfilePerGpuStats_t; 16],
}

impl Clone for CUfileStatsLevel3_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUfileStatsLevel3_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUfileStatsLevel3_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "CUfileStatsLevel3_t",
            "detailed num_gpus per_gpu_stats",
            &[&self.detailed, &self.num_gpus, &self.per_gpu_stats],
        )
    }
}

/// The struct `cufileRDMAInfo_t`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct cufileRDMAInfo_t {
    /// `version`, since 12.6 or earlier.
    pub version: c_int,
    /// `desc_len`, since 12.6 or earlier.
    pub desc_len: c_int,
    /// `desc_str`, since 12.6 or earlier.
    pub desc_str: *const c_char,
}

impl Clone for cufileRDMAInfo_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for cufileRDMAInfo_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for cufileRDMAInfo_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "cufileRDMAInfo_t",
            "version desc_len desc_str",
            &[&self.version, &self.desc_len, &self.desc_str],
        )
    }
}

unsafe impl Send for cufileRDMAInfo_t {}
unsafe impl Sync for cufileRDMAInfo_t {}
/// The struct `timespec`. Since CUDA 12.6 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct timespec {
    /// `tv_sec`, since 12.6 or earlier.
    pub tv_sec: sys::time_t,
    /// `tv_nsec`, since 12.6 or earlier.
    pub tv_nsec: c_long,
}

impl Clone for timespec {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for timespec {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for timespec {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(f, "timespec", "tv_sec tv_nsec", &[&self.tv_sec, &self.tv_nsec])
    }
}
