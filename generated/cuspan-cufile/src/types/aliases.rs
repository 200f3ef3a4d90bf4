// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=763d051b3b0691b07da1cca007a099428f277451f1e1003780facc4576e47429
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Typedefs, and the other C names of types.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

#[doc(inline)]
pub use crate::sys::CUfileStatus_t as CUFILEStatus_enum;

#[doc(inline)]
pub use crate::sys::CUfileDriverControlFlags_t as CUfileDriverControlFlags;

#[doc(inline)]
pub use crate::sys::CUfileDriverStatusFlags_t as CUfileDriverStatusFlags;

#[doc(inline)]
pub use crate::sys::CUfileFeatureFlags_t as CUfileFeatureFlags;

#[doc(inline)]
pub use crate::sys::CUfileOpcode_t as CUfileOpcode;

#[doc(inline)]
pub use crate::sys::CUfileP2PFlags_t as CUfileP2PFlags;

#[doc(inline)]
pub use crate::sys::CUresult as cudaError_enum;

#[doc(inline)]
pub use crate::sys::CUfileBatchMode_t as cufileBatchMode;

/// The C type `CUfileDrvProps`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub type CUfileDrvProps = sys::CUfileDrvProps_t;

/// The C type `CUfileError`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub type CUfileError = sys::CUfileError_t;

/// The C type `CUfileFSOps`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub type CUfileFSOps = sys::CUfileFSOps_t;

/// The C type `CUfileIOEvents`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub type CUfileIOEvents = sys::CUfileIOEvents_t;

/// The C type `CUfileIOParams`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub type CUfileIOParams = sys::CUfileIOParams_t;

/// The C type `CUfileIOVec`. Since CUDA 13.4.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
pub type CUfileIOVec = sys::CUfileIOVec_t;

/// The C type `CUfileOpCounter`. Since CUDA 13.0.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
pub type CUfileOpCounter = sys::CUfileOpCounter_t;

/// The C type `CUfilePerGpuStats`. Since CUDA 13.0.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
pub type CUfilePerGpuStats = sys::CUfilePerGpuStats_t;

/// The C type `CUfileStatsLevel1`. This is its form from CUDA 13.0 up to, but not in, 13.4.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0, undeclared in 13.4")]
pub type CUfileStatsLevel1 = sys::CUfileStatsLevel1_t;

/// The C type `CUfileStatsLevel2`. This is its form from CUDA 13.0 up to, but not in, 13.4.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0, undeclared in 13.4")]
pub type CUfileStatsLevel2 = sys::CUfileStatsLevel2_t;

/// The C type `CUfileStatsLevel3`. This is its form from CUDA 13.0 up to, but not in, 13.4.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0, undeclared in 13.4")]
pub type CUfileStatsLevel3 = sys::CUfileStatsLevel3_t;

/// The C type `cufileRDMAInfo`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub type cufileRDMAInfo = sys::cufileRDMAInfo_t;

/// The C type `loff_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub type loff_t = i64;

/// The C type `off_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub type off_t = i64;

/// The C type `sockaddr`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub type sockaddr = sys::sockaddr_t;

/// The C type `time_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub type time_t = i64;
