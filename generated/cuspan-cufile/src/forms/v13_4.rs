// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=303aba09ec55615aade25c7da1cff2e219490795025aef89a61333a5b124b5c3
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The forms that 13.4 first had.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The C type `CUfileStatsLevel1`. This is its form since CUDA 13.4.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
pub type CUfileStatsLevel1 = sys::v13_4::CUfileStatsLevel1_t;

/// The C type `CUfileStatsLevel2`. This is its form since CUDA 13.4.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
pub type CUfileStatsLevel2 = sys::v13_4::CUfileStatsLevel2_t;

/// The C type `CUfileStatsLevel3`. This is its form since CUDA 13.4.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
pub type CUfileStatsLevel3 = sys::v13_4::CUfileStatsLevel3_t;

/// The struct `CUfileStatsLevel1_t`. This is its form since CUDA 13.4.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileStatsLevel1_t {
    /// `read_ops`, since 13.4.
    pub read_ops: sys::CUfileOpCounter_t,
    /// `write_ops`, since 13.4.
    pub write_ops: sys::CUfileOpCounter_t,
    /// `hdl_register_ops`, since 13.4.
    pub hdl_register_ops: sys::CUfileOpCounter_t,
    /// `hdl_deregister_ops`, since 13.4.
    pub hdl_deregister_ops: sys::CUfileOpCounter_t,
    /// `buf_register_ops`, since 13.4.
    pub buf_register_ops: sys::CUfileOpCounter_t,
    /// `buf_deregister_ops`, since 13.4.
    pub buf_deregister_ops: sys::CUfileOpCounter_t,
    /// `read_bytes`, since 13.4.
    pub read_bytes: u64,
    /// `write_bytes`, since 13.4.
    pub write_bytes: u64,
    /// `read_bw_bytes_per_sec`, since 13.4.
    pub read_bw_bytes_per_sec: u64,
    /// `write_bw_bytes_per_sec`, since 13.4.
    pub write_bw_bytes_per_sec: u64,
    /// `read_lat_avg_us`, since 13.4.
    pub read_lat_avg_us: u64,
    /// `write_lat_avg_us`, since 13.4.
    pub write_lat_avg_us: u64,
    /// `read_ops_per_sec`, since 13.4.
    pub read_ops_per_sec: u64,
    /// `write_ops_per_sec`, since 13.4.
    pub write_ops_per_sec: u64,
    /// `read_lat_sum_us`, since 13.4.
    pub read_lat_sum_us: u64,
    /// `write_lat_sum_us`, since 13.4.
    pub write_lat_sum_us: u64,
    /// `batch_submit_ops`, since 13.4.
    pub batch_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_complete_ops`, since 13.4.
    pub batch_complete_ops: sys::CUfileOpCounter_t,
    /// `batch_setup_ops`, since 13.4.
    pub batch_setup_ops: sys::CUfileOpCounter_t,
    /// `batch_cancel_ops`, since 13.4.
    pub batch_cancel_ops: sys::CUfileOpCounter_t,
    /// `batch_destroy_ops`, since 13.4.
    pub batch_destroy_ops: sys::CUfileOpCounter_t,
    /// `batch_enqueued_ops`, since 13.4.
    pub batch_enqueued_ops: sys::CUfileOpCounter_t,
    /// `batch_posix_enqueued_ops`, since 13.4.
    pub batch_posix_enqueued_ops: sys::CUfileOpCounter_t,
    /// `batch_processed_ops`, since 13.4.
    pub batch_processed_ops: sys::CUfileOpCounter_t,
    /// `batch_posix_processed_ops`, since 13.4.
    pub batch_posix_processed_ops: sys::CUfileOpCounter_t,
    /// `batch_nvfs_submit_ops`, since 13.4.
    pub batch_nvfs_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_p2p_submit_ops`, since 13.4.
    pub batch_p2p_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_aio_submit_ops`, since 13.4.
    pub batch_aio_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_iouring_submit_ops`, since 13.4.
    pub batch_iouring_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_mixed_io_submit_ops`, since 13.4.
    pub batch_mixed_io_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_total_submit_ops`, since 13.4.
    pub batch_total_submit_ops: sys::CUfileOpCounter_t,
    /// `batch_read_bytes`, since 13.4.
    pub batch_read_bytes: u64,
    /// `batch_write_bytes`, since 13.4.
    pub batch_write_bytes: u64,
    /// `batch_read_bw_bytes`, since 13.4.
    pub batch_read_bw_bytes: u64,
    /// `batch_write_bw_bytes`, since 13.4.
    pub batch_write_bw_bytes: u64,
    /// `batch_submit_lat_avg_us`, since 13.4.
    pub batch_submit_lat_avg_us: u64,
    /// `batch_completion_lat_avg_us`, since 13.4.
    pub batch_completion_lat_avg_us: u64,
    /// `batch_submit_ops_per_sec`, since 13.4.
    pub batch_submit_ops_per_sec: u64,
    /// `batch_complete_ops_per_sec`, since 13.4.
    pub batch_complete_ops_per_sec: u64,
    /// `batch_submit_lat_sum_us`, since 13.4.
    pub batch_submit_lat_sum_us: u64,
    /// `batch_completion_lat_sum_us`, since 13.4.
    pub batch_completion_lat_sum_us: u64,
    /// `last_batch_read_bytes`, since 13.4.
    pub last_batch_read_bytes: u64,
    /// `last_batch_write_bytes`, since 13.4.
    pub last_batch_write_bytes: u64,
    /// `readv_ops`, since 13.4.
    pub readv_ops: sys::CUfileOpCounter_t,
    /// `writev_ops`, since 13.4.
    pub writev_ops: sys::CUfileOpCounter_t,
    /// `readv_bytes`, since 13.4.
    pub readv_bytes: u64,
    /// `writev_bytes`, since 13.4.
    pub writev_bytes: u64,
    /// `readv_bw_bytes_per_sec`, since 13.4.
    pub readv_bw_bytes_per_sec: u64,
    /// `writev_bw_bytes_per_sec`, since 13.4.
    pub writev_bw_bytes_per_sec: u64,
    /// `readv_lat_avg_us`, since 13.4.
    pub readv_lat_avg_us: u64,
    /// `writev_lat_avg_us`, since 13.4.
    pub writev_lat_avg_us: u64,
    /// `readv_ops_per_sec`, since 13.4.
    pub readv_ops_per_sec: u64,
    /// `writev_ops_per_sec`, since 13.4.
    pub writev_ops_per_sec: u64,
    /// `readv_lat_sum_us`, since 13.4.
    pub readv_lat_sum_us: u64,
    /// `writev_lat_sum_us`, since 13.4.
    pub writev_lat_sum_us: u64,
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
            "read_ops write_ops hdl_register_ops hdl_deregister_ops buf_register_ops buf_deregister_ops read_bytes write_bytes read_bw_bytes_per_sec write_bw_bytes_per_sec read_lat_avg_us write_lat_avg_us read_ops_per_sec write_ops_per_sec read_lat_sum_us write_lat_sum_us batch_submit_ops batch_complete_ops batch_setup_ops batch_cancel_ops batch_destroy_ops batch_enqueued_ops batch_posix_enqueued_ops batch_processed_ops batch_posix_processed_ops batch_nvfs_submit_ops batch_p2p_submit_ops batch_aio_submit_ops batch_iouring_submit_ops batch_mixed_io_submit_ops batch_total_submit_ops batch_read_bytes batch_write_bytes batch_read_bw_bytes batch_write_bw_bytes batch_submit_lat_avg_us batch_completion_lat_avg_us batch_submit_ops_per_sec batch_complete_ops_per_sec batch_submit_lat_sum_us batch_completion_lat_sum_us last_batch_read_bytes last_batch_write_bytes readv_ops writev_ops readv_bytes writev_bytes readv_bw_bytes_per_sec writev_bw_bytes_per_sec readv_lat_avg_us writev_lat_avg_us readv_ops_per_sec writev_ops_per_sec readv_lat_sum_us writev_lat_sum_us",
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
                &self.readv_ops,
                &self.writev_ops,
                &self.readv_bytes,
                &self.writev_bytes,
                &self.readv_bw_bytes_per_sec,
                &self.writev_bw_bytes_per_sec,
                &self.readv_lat_avg_us,
                &self.writev_lat_avg_us,
                &self.readv_ops_per_sec,
                &self.writev_ops_per_sec,
                &self.readv_lat_sum_us,
                &self.writev_lat_sum_us,
            ],
        )
    }
}

/// The struct `CUfileStatsLevel2_t`. This is its form since CUDA 13.4.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileStatsLevel2_t {
    /// `basic`, since 13.4.
    pub basic: sys::v13_4::CUfileStatsLevel1_t,
    /// `read_size_kb_hist`, since 13.4.
    pub read_size_kb_hist: [u64; 32],
    /// `write_size_kb_hist`, since 13.4.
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

/// The struct `CUfileStatsLevel3_t`. This is its form since CUDA 13.4.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct CUfileStatsLevel3_t {
    /// `detailed`, since 13.4.
    pub detailed: sys::v13_4::CUfileStatsLevel2_t,
    /// `num_gpus`, since 13.4.
    pub num_gpus: u32,
    /// `per_gpu_stats`, since 13.4.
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
