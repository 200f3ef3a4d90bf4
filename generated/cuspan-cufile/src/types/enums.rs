// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7ded8d7bbadfa04b2c8fa680f0b0f2735bad5f74b4542607386af4ca8cfc4594
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Enums, as integers that may hold any value.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The enum `CUFileArrayConfigParameter_t`. Since CUDA 13.0.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUFileArrayConfigParameter_t(pub u32);

impl CUFileArrayConfigParameter_t {
    /// Since 13.0.
    pub const CUFILE_PARAM_POSIX_POOL_SLAB_SIZE_KB: Self = Self(0);
    /// Since 13.0.
    pub const CUFILE_PARAM_POSIX_POOL_SLAB_COUNT: Self = Self(1);
    /// Since 13.2.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
    pub const CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB: Self = Self(2);
    /// Since 13.2.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
    pub const CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUFILE_PARAM_POSIX_POOL_SLAB_SIZE_KB,\
            1=CUFILE_PARAM_POSIX_POOL_SLAB_COUNT,\
            2=CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB,\
            3=CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUFileArrayConfigParameter_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "CUFileArrayConfigParameter_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for CUFileArrayConfigParameter_t {}
/// The enum `CUFileBoolConfigParameter_t`. Since CUDA 12.9.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUFileBoolConfigParameter_t(pub u32);

impl CUFileBoolConfigParameter_t {
    /// Since 12.9.
    pub const CUFILE_PARAM_PROPERTIES_USE_POLL_MODE: Self = Self(0);
    /// Since 12.9.
    pub const CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE: Self = Self(1);
    /// Since 12.9.
    pub const CUFILE_PARAM_FORCE_COMPAT_MODE: Self = Self(2);
    /// Since 12.9.
    pub const CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE: Self = Self(3);
    /// Since 12.9.
    pub const CUFILE_PARAM_EXECUTION_PARALLEL_IO: Self = Self(4);
    /// Since 12.9.
    pub const CUFILE_PARAM_PROFILE_NVTX: Self = Self(5);
    /// Since 12.9.
    pub const CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY: Self = Self(6);
    /// Since 12.9.
    pub const CUFILE_PARAM_USE_PCIP2PDMA: Self = Self(7);
    /// Since 12.9.
    pub const CUFILE_PARAM_PREFER_IO_URING: Self = Self(8);
    /// Since 12.9.
    pub const CUFILE_PARAM_FORCE_ODIRECT_MODE: Self = Self(9);
    /// Since 12.9.
    pub const CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION: Self = Self(10);
    /// Since 12.9.
    pub const CUFILE_PARAM_STREAM_MEMOPS_BYPASS: Self = Self(11);
    /// Since 13.4.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
    pub const CUFILE_PARAM_PROPERTIES_POSIX_IO_MODE: Self = Self(12);
    /// Since 13.4.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
    pub const CUFILE_PARAM_GDS_FALLBACK_IO: Self = Self(13);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUFILE_PARAM_PROPERTIES_USE_POLL_MODE,\
            1=CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE,\
            2=CUFILE_PARAM_FORCE_COMPAT_MODE,\
            3=CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE,\
            4=CUFILE_PARAM_EXECUTION_PARALLEL_IO,\
            5=CUFILE_PARAM_PROFILE_NVTX,\
            6=CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY,\
            7=CUFILE_PARAM_USE_PCIP2PDMA,\
            8=CUFILE_PARAM_PREFER_IO_URING,\
            9=CUFILE_PARAM_FORCE_ODIRECT_MODE,\
            10=CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION,\
            11=CUFILE_PARAM_STREAM_MEMOPS_BYPASS,\
            12=CUFILE_PARAM_PROPERTIES_POSIX_IO_MODE,\
            13=CUFILE_PARAM_GDS_FALLBACK_IO,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUFileBoolConfigParameter_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "CUFileBoolConfigParameter_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for CUFileBoolConfigParameter_t {}
/// The enum `CUFileSizeTConfigParameter_t`. Since CUDA 12.9.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUFileSizeTConfigParameter_t(pub u32);

impl CUFileSizeTConfigParameter_t {
    /// Since 12.9.
    pub const CUFILE_PARAM_PROFILE_STATS: Self = Self(0);
    /// Since 12.9.
    pub const CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH: Self = Self(1);
    /// Since 12.9.
    pub const CUFILE_PARAM_EXECUTION_MAX_IO_THREADS: Self = Self(2);
    /// Since 12.9.
    pub const CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB: Self = Self(3);
    /// Since 12.9.
    pub const CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM: Self = Self(4);
    /// Since 12.9.
    pub const CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB: Self = Self(5);
    /// Since 12.9.
    pub const CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB: Self = Self(6);
    /// Since 12.9.
    pub const CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB: Self = Self(7);
    /// Since 12.9.
    pub const CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB: Self = Self(8);
    /// Since 12.9.
    pub const CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE: Self = Self(9);
    /// Since 12.9.
    pub const CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB: Self = Self(10);
    /// Since 12.9.
    pub const CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS: Self = Self(11);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUFILE_PARAM_PROFILE_STATS,\
            1=CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH,\
            2=CUFILE_PARAM_EXECUTION_MAX_IO_THREADS,\
            3=CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB,\
            4=CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM,\
            5=CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB,\
            6=CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB,\
            7=CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB,\
            8=CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB,\
            9=CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE,\
            10=CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB,\
            11=CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUFileSizeTConfigParameter_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "CUFileSizeTConfigParameter_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for CUFileSizeTConfigParameter_t {}
/// The enum `CUFileStringConfigParameter_t`. Since CUDA 12.9.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUFileStringConfigParameter_t(pub u32);

impl CUFileStringConfigParameter_t {
    /// Since 12.9.
    pub const CUFILE_PARAM_LOGGING_LEVEL: Self = Self(0);
    /// Since 12.9.
    pub const CUFILE_PARAM_ENV_LOGFILE_PATH: Self = Self(1);
    /// Since 12.9.
    pub const CUFILE_PARAM_LOG_DIR: Self = Self(2);
    /// Since 13.4.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
    pub const CUFILE_PARAM_RDMA_TRANSPORT: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUFILE_PARAM_LOGGING_LEVEL,\
            1=CUFILE_PARAM_ENV_LOGFILE_PATH,\
            2=CUFILE_PARAM_LOG_DIR,\
            3=CUFILE_PARAM_RDMA_TRANSPORT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUFileStringConfigParameter_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "CUFileStringConfigParameter_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for CUFileStringConfigParameter_t {}
/// The enum `CUfileBatchMode_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUfileBatchMode_t(pub u32);

impl CUfileBatchMode_t {
    /// Since 12.6 or earlier.
    pub const CUFILE_BATCH: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            1=CUFILE_BATCH,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUfileBatchMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "CUfileBatchMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for CUfileBatchMode_t {}
/// The enum `CUfileDriverControlFlags_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUfileDriverControlFlags_t(pub u32);

impl CUfileDriverControlFlags_t {
    /// Since 12.6 or earlier.
    pub const CU_FILE_USE_POLL_MODE: Self = Self(0);
    /// Since 12.6 or earlier.
    pub const CU_FILE_ALLOW_COMPAT_MODE: Self = Self(1);
    /// Since 13.2.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
    pub const CU_FILE_POSIX_IO_MODE: Self = Self(2);
    /// Since 13.4.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
    pub const CU_FILE_VANILLA_POSIX_IO_MODE: Self = Self(2);
    /// Since 13.2.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
    pub const CU_FILE_FALLBACK_IO_MODE: Self = Self(4);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CU_FILE_USE_POLL_MODE,\
            1=CU_FILE_ALLOW_COMPAT_MODE,\
            2=CU_FILE_POSIX_IO_MODE,\
            4=CU_FILE_FALLBACK_IO_MODE,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUfileDriverControlFlags_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_flags(
            f,
            "CUfileDriverControlFlags_t",
            self.0 as i64,
            |bits| Self(bits as _).name(),
        )
    }
}

impl Eq for CUfileDriverControlFlags_t {}
cuspan_loader::bit_operators!(CUfileDriverControlFlags_t);

/// The enum `CUfileDriverStatusFlags_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUfileDriverStatusFlags_t(pub u32);

impl CUfileDriverStatusFlags_t {
    /// Since 12.6 or earlier.
    pub const CU_FILE_LUSTRE_SUPPORTED: Self = Self(0);
    /// Since 12.6 or earlier.
    pub const CU_FILE_WEKAFS_SUPPORTED: Self = Self(1);
    /// Since 12.6 or earlier.
    pub const CU_FILE_NFS_SUPPORTED: Self = Self(2);
    /// Since 12.6 or earlier.
    pub const CU_FILE_GPFS_SUPPORTED: Self = Self(3);
    /// Since 12.6 or earlier.
    pub const CU_FILE_NVME_SUPPORTED: Self = Self(4);
    /// Since 12.6 or earlier.
    pub const CU_FILE_NVMEOF_SUPPORTED: Self = Self(5);
    /// Since 12.6 or earlier.
    pub const CU_FILE_SCSI_SUPPORTED: Self = Self(6);
    /// Since 12.6 or earlier.
    pub const CU_FILE_SCALEFLUX_CSD_SUPPORTED: Self = Self(7);
    /// Since 12.6 or earlier.
    pub const CU_FILE_NVMESH_SUPPORTED: Self = Self(8);
    /// Since 12.6 or earlier.
    pub const CU_FILE_BEEGFS_SUPPORTED: Self = Self(9);
    /// Since 12.8.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.8")]
    pub const CU_FILE_NVME_P2P_SUPPORTED: Self = Self(0xb);
    /// Since 12.9.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
    pub const CU_FILE_SCATEFS_SUPPORTED: Self = Self(0xc);
    /// Since 13.1.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
    pub const CU_FILE_VIRTIOFS_SUPPORTED: Self = Self(0xd);
    /// Since 13.4.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
    pub const CU_FILE_PANFS_SUPPORTED: Self = Self(0xe);
    /// Since 13.1. Its value is 14 from 13.1 and 15 from 13.4.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
    pub const CU_FILE_MAX_TARGET_TYPES: Self = Self(0xf);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CU_FILE_LUSTRE_SUPPORTED,\
            1=CU_FILE_WEKAFS_SUPPORTED,\
            2=CU_FILE_NFS_SUPPORTED,\
            3=CU_FILE_GPFS_SUPPORTED,\
            4=CU_FILE_NVME_SUPPORTED,\
            5=CU_FILE_NVMEOF_SUPPORTED,\
            6=CU_FILE_SCSI_SUPPORTED,\
            7=CU_FILE_SCALEFLUX_CSD_SUPPORTED,\
            8=CU_FILE_NVMESH_SUPPORTED,\
            9=CU_FILE_BEEGFS_SUPPORTED,\
            0xb=CU_FILE_NVME_P2P_SUPPORTED,\
            0xc=CU_FILE_SCATEFS_SUPPORTED,\
            0xd=CU_FILE_VIRTIOFS_SUPPORTED,\
            0xe=CU_FILE_PANFS_SUPPORTED,\
            0xf=CU_FILE_MAX_TARGET_TYPES,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUfileDriverStatusFlags_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_flags(
            f,
            "CUfileDriverStatusFlags_t",
            self.0 as i64,
            |bits| Self(bits as _).name(),
        )
    }
}

impl Eq for CUfileDriverStatusFlags_t {}
cuspan_loader::bit_operators!(CUfileDriverStatusFlags_t);

/// The enum `CUfileFeatureFlags_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUfileFeatureFlags_t(pub u32);

impl CUfileFeatureFlags_t {
    /// Since 12.6 or earlier.
    pub const CU_FILE_DYN_ROUTING_SUPPORTED: Self = Self(0);
    /// Since 12.6 or earlier.
    pub const CU_FILE_BATCH_IO_SUPPORTED: Self = Self(1);
    /// Since 12.6 or earlier.
    pub const CU_FILE_STREAMS_SUPPORTED: Self = Self(2);
    /// Since 12.6 or earlier.
    pub const CU_FILE_PARALLEL_IO_SUPPORTED: Self = Self(3);
    /// Since 13.1.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
    pub const CU_FILE_P2P_SUPPORTED: Self = Self(4);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CU_FILE_DYN_ROUTING_SUPPORTED,\
            1=CU_FILE_BATCH_IO_SUPPORTED,\
            2=CU_FILE_STREAMS_SUPPORTED,\
            3=CU_FILE_PARALLEL_IO_SUPPORTED,\
            4=CU_FILE_P2P_SUPPORTED,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUfileFeatureFlags_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_flags(
            f,
            "CUfileFeatureFlags_t",
            self.0 as i64,
            |bits| Self(bits as _).name(),
        )
    }
}

impl Eq for CUfileFeatureFlags_t {}
cuspan_loader::bit_operators!(CUfileFeatureFlags_t);

/// The enum `CUfileFileHandleType`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUfileFileHandleType(pub u32);

impl CUfileFileHandleType {
    /// Since 12.6 or earlier.
    pub const CU_FILE_HANDLE_TYPE_OPAQUE_FD: Self = Self(1);
    /// Since 12.6 or earlier.
    pub const CU_FILE_HANDLE_TYPE_OPAQUE_WIN32: Self = Self(2);
    /// Since 12.6 or earlier.
    pub const CU_FILE_HANDLE_TYPE_USERSPACE_FS: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            1=CU_FILE_HANDLE_TYPE_OPAQUE_FD,\
            2=CU_FILE_HANDLE_TYPE_OPAQUE_WIN32,\
            3=CU_FILE_HANDLE_TYPE_USERSPACE_FS,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUfileFileHandleType {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "CUfileFileHandleType", Self::name(*self), self.0 as i64)
    }
}

impl Eq for CUfileFileHandleType {}
/// The enum `CUfileOpError`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
#[must_use]
pub struct CUfileOpError(pub u32);

impl CUfileOpError {
    /// The call succeeded. Since 12.6 or earlier.
    pub const CU_FILE_SUCCESS: Self = Self(0);
    /// The session is not open, or the `nvidia-fs` kernel module is missing. Load the module, or allow compatibility mode in `cufile.json`. Since 12.6 or earlier.
    pub const CU_FILE_DRIVER_NOT_INITIALIZED: Self = Self(5001);
    /// A setting of the session is not valid. Since 12.6 or earlier.
    pub const CU_FILE_DRIVER_INVALID_PROPS: Self = Self(5002);
    /// A setting is outside the range that cuFile allows. Since 12.6 or earlier.
    pub const CU_FILE_DRIVER_UNSUPPORTED_LIMIT: Self = Self(5003);
    /// The library and the `nvidia-fs` kernel module are of versions that do not go together. Since 12.6 or earlier.
    pub const CU_FILE_DRIVER_VERSION_MISMATCH: Self = Self(5004);
    /// The version of the `nvidia-fs` kernel module, or of the library, could not be found out. Since 12.6 or earlier.
    pub const CU_FILE_DRIVER_VERSION_READ_ERROR: Self = Self(5005);
    /// The session is being closed. Since 12.6 or earlier.
    pub const CU_FILE_DRIVER_CLOSING: Self = Self(5006);
    /// This machine cannot do GPUDirect Storage. Since 12.6 or earlier.
    pub const CU_FILE_PLATFORM_NOT_SUPPORTED: Self = Self(5007);
    /// This file, or its file system, cannot do GPUDirect Storage. Since 12.6 or earlier.
    pub const CU_FILE_IO_NOT_SUPPORTED: Self = Self(5008);
    /// This GPU cannot do GPUDirect Storage. Since 12.6 or earlier.
    pub const CU_FILE_DEVICE_NOT_SUPPORTED: Self = Self(5009);
    /// A request to the `nvidia-fs` kernel module failed. Since 12.6 or earlier.
    pub const CU_FILE_NVFS_DRIVER_ERROR: Self = Self(5010);
    /// A call to the CUDA driver failed. The status's `cu_err` says how. Since 12.6 or earlier.
    pub const CU_FILE_CUDA_DRIVER_ERROR: Self = Self(5011);
    /// The address is not one of device memory that CUDA knows. Since 12.6 or earlier.
    pub const CU_FILE_CUDA_POINTER_INVALID: Self = Self(5012);
    /// The buffer is in a kind of memory that cuFile cannot use. Since 12.6 or earlier.
    pub const CU_FILE_CUDA_MEMORY_TYPE_INVALID: Self = Self(5013);
    /// The range runs past the end of its allocation. Since 12.6 or earlier.
    pub const CU_FILE_CUDA_POINTER_RANGE_ERROR: Self = Self(5014);
    /// The CUDA context is not the one that the call needs. Since 12.6 or earlier.
    pub const CU_FILE_CUDA_CONTEXT_MISMATCH: Self = Self(5015);
    /// The request goes beyond the most memory that may be pinned. Since 12.6 or earlier.
    pub const CU_FILE_INVALID_MAPPING_SIZE: Self = Self(5016);
    /// The transfer runs past the registered part of the buffer. Since 12.6 or earlier.
    pub const CU_FILE_INVALID_MAPPING_RANGE: Self = Self(5017);
    /// The descriptor is for a kind of file that cuFile cannot use. Give it a regular file. Since 12.6 or earlier.
    pub const CU_FILE_INVALID_FILE_TYPE: Self = Self(5018);
    /// The file was opened with flags that cuFile cannot work with. Since 12.6 or earlier.
    pub const CU_FILE_INVALID_FILE_OPEN_FLAG: Self = Self(5019);
    /// The file was not opened with `O_DIRECT`. Since 12.6 or earlier.
    pub const CU_FILE_DIO_NOT_SET: Self = Self(5020);
    /// An argument is null, out of range or otherwise wrong. Since 12.6 or earlier.
    pub const CU_FILE_INVALID_VALUE: Self = Self(5022);
    /// The buffer is registered already. Since 12.6 or earlier.
    pub const CU_FILE_MEMORY_ALREADY_REGISTERED: Self = Self(5023);
    /// No buffer is registered at that address. Since 12.6 or earlier.
    pub const CU_FILE_MEMORY_NOT_REGISTERED: Self = Self(5024);
    /// This process may not use the file or the kernel module. Since 12.6 or earlier.
    pub const CU_FILE_PERMISSION_DENIED: Self = Self(5025);
    /// The session is open already. Change settings before it opens. Since 12.6 or earlier.
    pub const CU_FILE_DRIVER_ALREADY_OPEN: Self = Self(5026);
    /// The file has not been registered, or was released since. Since 12.6 or earlier.
    pub const CU_FILE_HANDLE_NOT_REGISTERED: Self = Self(5027);
    /// The descriptor has a cuFile handle already. Since 12.6 or earlier.
    pub const CU_FILE_HANDLE_ALREADY_REGISTERED: Self = Self(5028);
    /// The GPU could not be found. Since 12.6 or earlier.
    pub const CU_FILE_DEVICE_NOT_FOUND: Self = Self(5029);
    /// Something failed inside cuFile. Its log, `cufile.log`, may say what. Since 12.6 or earlier.
    pub const CU_FILE_INTERNAL_ERROR: Self = Self(5030);
    /// A further descriptor for the file could not be opened. Since 12.6 or earlier.
    pub const CU_FILE_GETNEWFD_FAILED: Self = Self(5031);
    /// The `nvidia-fs` kernel module could not be set up. Since 12.6 or earlier.
    pub const CU_FILE_NVFS_SETUP_ERROR: Self = Self(5033);
    /// The configuration rules out GPUDirect Storage for this file. See `cufile.json`. Since 12.6 or earlier.
    pub const CU_FILE_IO_DISABLED: Self = Self(5034);
    /// The batch's requests could not be started. Since 12.6 or earlier.
    pub const CU_FILE_BATCH_SUBMIT_FAILED: Self = Self(5035);
    /// GPU memory could not be pinned. Register less at a time. Since 12.6 or earlier.
    pub const CU_FILE_GPU_MEMORY_PINNING_FAILED: Self = Self(5036);
    /// The batch has no room for more requests. Collect some results first. Since 12.6 or earlier.
    pub const CU_FILE_BATCH_FULL: Self = Self(5037);
    /// Transfers cannot be queued in a stream in this set-up. Since 12.6 or earlier.
    pub const CU_FILE_ASYNC_NOT_SUPPORTED: Self = Self(5038);
    /// Something failed inside cuFile as it tried to set up a batch. Try again later. Since 13.0.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
    pub const CU_FILE_INTERNAL_BATCH_SETUP_ERROR: Self = Self(5039);
    /// Something failed inside cuFile as it tried to submit a batch. Try again later. Since 13.0.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
    pub const CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR: Self = Self(5040);
    /// Something failed inside cuFile as it tried to get a batch's status. Try again later. Since 13.0.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
    pub const CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR: Self = Self(5041);
    /// Something failed inside cuFile as it tried to cancel a batch. Try again later. Since 13.0.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
    pub const CU_FILE_INTERNAL_BATCH_CANCEL_ERROR: Self = Self(5042);
    /// There was not enough memory for cuFile. Try again later. Since 13.0.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
    pub const CU_FILE_NOMEM_ERROR: Self = Self(5043);
    /// A read or write failed. Since 13.0.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
    pub const CU_FILE_IO_ERROR: Self = Self(5044);
    /// Something failed inside cuFile as it registered a buffer. Since 13.0.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
    pub const CU_FILE_INTERNAL_BUF_REGISTER_ERROR: Self = Self(5045);
    /// An operation on one of cuFile's own hash tables failed. Since 13.0.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
    pub const CU_FILE_HASH_OPR_ERROR: Self = Self(5046);
    /// A context that cuFile needs is not valid. Since 13.0.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
    pub const CU_FILE_INVALID_CONTEXT_ERROR: Self = Self(5047);
    /// Something failed inside the `nvidia-fs` kernel module. Since 13.0.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
    pub const CU_FILE_NVFS_INTERNAL_DRIVER_ERROR: Self = Self(5048);
    /// The batch needs compatibility mode, which is switched off. Since 13.0.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
    pub const CU_FILE_BATCH_NOCOMPAT_ERROR: Self = Self(5049);
    /// The end of the list of statuses; no call returns it. Since 12.6 or earlier. Its value is 5039 from 12.6 and 5050 from 13.0.
    pub const CU_FILE_IO_MAX_ERROR: Self = Self(5050);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CU_FILE_SUCCESS,\
            5001=CU_FILE_DRIVER_NOT_INITIALIZED,\
            5002=CU_FILE_DRIVER_INVALID_PROPS,\
            5003=CU_FILE_DRIVER_UNSUPPORTED_LIMIT,\
            5004=CU_FILE_DRIVER_VERSION_MISMATCH,\
            5005=CU_FILE_DRIVER_VERSION_READ_ERROR,\
            5006=CU_FILE_DRIVER_CLOSING,\
            5007=CU_FILE_PLATFORM_NOT_SUPPORTED,\
            5008=CU_FILE_IO_NOT_SUPPORTED,\
            5009=CU_FILE_DEVICE_NOT_SUPPORTED,\
            5010=CU_FILE_NVFS_DRIVER_ERROR,\
            5011=CU_FILE_CUDA_DRIVER_ERROR,\
            5012=CU_FILE_CUDA_POINTER_INVALID,\
            5013=CU_FILE_CUDA_MEMORY_TYPE_INVALID,\
            5014=CU_FILE_CUDA_POINTER_RANGE_ERROR,\
            5015=CU_FILE_CUDA_CONTEXT_MISMATCH,\
            5016=CU_FILE_INVALID_MAPPING_SIZE,\
            5017=CU_FILE_INVALID_MAPPING_RANGE,\
            5018=CU_FILE_INVALID_FILE_TYPE,\
            5019=CU_FILE_INVALID_FILE_OPEN_FLAG,\
            5020=CU_FILE_DIO_NOT_SET,\
            5022=CU_FILE_INVALID_VALUE,\
            5023=CU_FILE_MEMORY_ALREADY_REGISTERED,\
            5024=CU_FILE_MEMORY_NOT_REGISTERED,\
            5025=CU_FILE_PERMISSION_DENIED,\
            5026=CU_FILE_DRIVER_ALREADY_OPEN,\
            5027=CU_FILE_HANDLE_NOT_REGISTERED,\
            5028=CU_FILE_HANDLE_ALREADY_REGISTERED,\
            5029=CU_FILE_DEVICE_NOT_FOUND,\
            5030=CU_FILE_INTERNAL_ERROR,\
            5031=CU_FILE_GETNEWFD_FAILED,\
            5033=CU_FILE_NVFS_SETUP_ERROR,\
            5034=CU_FILE_IO_DISABLED,\
            5035=CU_FILE_BATCH_SUBMIT_FAILED,\
            5036=CU_FILE_GPU_MEMORY_PINNING_FAILED,\
            5037=CU_FILE_BATCH_FULL,\
            5038=CU_FILE_ASYNC_NOT_SUPPORTED,\
            5039=CU_FILE_INTERNAL_BATCH_SETUP_ERROR,\
            5040=CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR,\
            5041=CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR,\
            5042=CU_FILE_INTERNAL_BATCH_CANCEL_ERROR,\
            5043=CU_FILE_NOMEM_ERROR,\
            5044=CU_FILE_IO_ERROR,\
            5045=CU_FILE_INTERNAL_BUF_REGISTER_ERROR,\
            5046=CU_FILE_HASH_OPR_ERROR,\
            5047=CU_FILE_INVALID_CONTEXT_ERROR,\
            5048=CU_FILE_NVFS_INTERNAL_DRIVER_ERROR,\
            5049=CU_FILE_BATCH_NOCOMPAT_ERROR,\
            5050=CU_FILE_IO_MAX_ERROR,\
        ";
        call::name_of(self.0 as i64, names)
    }

    /// `Ok` for success, and this status as the error for any other.
    #[inline]
    pub const fn result(self) -> Result<(), Self> {
        if self.0 == Self::CU_FILE_SUCCESS.0 { Ok(()) } else { Err(self) }
    }
}

impl fmt::Debug for CUfileOpError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "CUfileOpError", Self::name(*self), self.0 as i64)
    }
}

impl Eq for CUfileOpError {}
impl fmt::Display for CUfileOpError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl core::error::Error for CUfileOpError {}
/// The enum `CUfileOpcode_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUfileOpcode_t(pub u32);

impl CUfileOpcode_t {
    /// Since 12.6 or earlier.
    pub const CUFILE_READ: Self = Self(0);
    /// Since 12.6 or earlier.
    pub const CUFILE_WRITE: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUFILE_READ,\
            1=CUFILE_WRITE,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUfileOpcode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "CUfileOpcode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for CUfileOpcode_t {}
/// The enum `CUfileP2PFlags_t`. Since CUDA 13.1.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUfileP2PFlags_t(pub u32);

impl CUfileP2PFlags_t {
    /// Since 13.1.
    pub const CUFILE_P2PDMA: Self = Self(0);
    /// Since 13.1.
    pub const CUFILE_NVFS: Self = Self(1);
    /// Since 13.1.
    pub const CUFILE_DMABUF: Self = Self(2);
    /// Since 13.1.
    pub const CUFILE_C2C: Self = Self(3);
    /// Since 13.1.
    pub const CUFILE_NVIDIA_PEERMEM: Self = Self(4);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUFILE_P2PDMA,\
            1=CUFILE_NVFS,\
            2=CUFILE_DMABUF,\
            3=CUFILE_C2C,\
            4=CUFILE_NVIDIA_PEERMEM,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUfileP2PFlags_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_flags(
            f,
            "CUfileP2PFlags_t",
            self.0 as i64,
            |bits| Self(bits as _).name(),
        )
    }
}

impl Eq for CUfileP2PFlags_t {}
cuspan_loader::bit_operators!(CUfileP2PFlags_t);

/// The enum `CUfileStatus_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct CUfileStatus_t(pub u32);

impl CUfileStatus_t {
    /// Since 12.6 or earlier.
    pub const CUFILE_WAITING: Self = Self(1);
    /// Since 12.6 or earlier.
    pub const CUFILE_PENDING: Self = Self(2);
    /// Since 12.6 or earlier.
    pub const CUFILE_INVALID: Self = Self(4);
    /// Since 12.6 or earlier.
    pub const CUFILE_CANCELED: Self = Self(8);
    /// Since 12.6 or earlier.
    pub const CUFILE_COMPLETE: Self = Self(0x10);
    /// Since 12.6 or earlier.
    pub const CUFILE_TIMEOUT: Self = Self(0x20);
    /// Since 12.6 or earlier.
    pub const CUFILE_FAILED: Self = Self(0x40);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            1=CUFILE_WAITING,\
            2=CUFILE_PENDING,\
            4=CUFILE_INVALID,\
            8=CUFILE_CANCELED,\
            0x10=CUFILE_COMPLETE,\
            0x20=CUFILE_TIMEOUT,\
            0x40=CUFILE_FAILED,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for CUfileStatus_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_flags(
            f,
            "CUfileStatus_t",
            self.0 as i64,
            |bits| Self(bits as _).name(),
        )
    }
}

impl Eq for CUfileStatus_t {}
cuspan_loader::bit_operators!(CUfileStatus_t);
