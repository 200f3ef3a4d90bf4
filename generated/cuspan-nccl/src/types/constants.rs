// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=cc05486e9345376300568ab1ba5e1b45c7b444acd420ddcbb44893a220908daa
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! Macro constants.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The constant `NCCL_API_MAGIC`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
pub const NCCL_API_MAGIC: c_uint = 3405692655;

/// The constant `NCCL_COMM_NULL`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub const NCCL_COMM_NULL: *mut c_void = core::ptr::without_provenance_mut(0);

/// The constant `NCCL_CONFIG_UNDEF_INT`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub const NCCL_CONFIG_UNDEF_INT: c_int = -2147483648;

/// The constant `NCCL_CONFIG_UNDEF_PTR`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub const NCCL_CONFIG_UNDEF_PTR: *mut c_void = core::ptr::without_provenance_mut(0);

/// The constant `NCCL_CTA_POLICY_DEFAULT`. Since NCCL 2.27.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
pub const NCCL_CTA_POLICY_DEFAULT: c_int = 0;

/// The constant `NCCL_CTA_POLICY_EFFICIENCY`. Since NCCL 2.27.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
pub const NCCL_CTA_POLICY_EFFICIENCY: c_int = 1;

/// The constant `NCCL_CTA_POLICY_ZERO`. Since NCCL 2.28.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
pub const NCCL_CTA_POLICY_ZERO: c_int = 2;

/// The constant `NCCL_MAJOR`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub const NCCL_MAJOR: c_int = 2;

/// The constant `NCCL_MINOR`. Since NCCL 2.21 or earlier. Its value is 21 from 2.21, 26 from 2.26, 27 from 2.27, 28 from 2.28 and 32 from 2.32.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub const NCCL_MINOR: c_int = 32;

/// The constant `NCCL_PATCH`. Since NCCL 2.21 or earlier. Its value is 5 from 2.21, 7 from 2.27, 9 from 2.28 and 7 from 2.32.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub const NCCL_PATCH: c_int = 7;

/// The constant `NCCL_REVOKE_DEFAULT`. Since NCCL 2.28.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
pub const NCCL_REVOKE_DEFAULT: c_int = 0;

/// The constant `NCCL_SHRINK_ABORT`. Since NCCL 2.27.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
pub const NCCL_SHRINK_ABORT: c_int = 1;

/// The constant `NCCL_SHRINK_DEFAULT`. Since NCCL 2.27.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
pub const NCCL_SHRINK_DEFAULT: c_int = 0;

/// The constant `NCCL_SPLIT_NOCOLOR`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub const NCCL_SPLIT_NOCOLOR: c_int = -1;

/// The constant `NCCL_SUFFIX`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub const NCCL_SUFFIX: &core::ffi::CStr = c"";

/// The constant `NCCL_SUSPEND_MEM`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
pub const NCCL_SUSPEND_MEM: c_int = 1;

/// The constant `NCCL_UNDEF_FLOAT`. Since NCCL 2.26 at the latest (after 2.21, by 2.26).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.26, after 2.21")]
pub const NCCL_UNDEF_FLOAT: f32 = -1.0;

/// The constant `NCCL_UNIQUE_ID_BYTES`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub const NCCL_UNIQUE_ID_BYTES: c_int = 128;

/// The constant `NCCL_VERSION_CODE`. Since NCCL 2.21 or earlier. Its value is 22105 from 2.21, 22605 from 2.26, 22707 from 2.27, 22809 from 2.28 and 23207 from 2.32.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub const NCCL_VERSION_CODE: c_int = 23207;

/// The constant `NCCL_WIN_CFT_COUNTED`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
pub const NCCL_WIN_CFT_COUNTED: c_int = 8;

/// The constant `NCCL_WIN_COLL_SYMMETRIC`. Since NCCL 2.27.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
pub const NCCL_WIN_COLL_SYMMETRIC: c_int = 1;

/// The constant `NCCL_WIN_DEFAULT`. Since NCCL 2.27.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
pub const NCCL_WIN_DEFAULT: c_int = 0;

/// The constant `NCCL_WIN_GIN_ONLY`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
pub const NCCL_WIN_GIN_ONLY: c_int = 4;

/// The constant `NCCL_WIN_REQUIRED_ALIGNMENT`. Since NCCL 2.28.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
pub const NCCL_WIN_REQUIRED_ALIGNMENT: c_int = 0x1000;

/// The constant `NCCL_WIN_STRICT_ORDERING`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
pub const NCCL_WIN_STRICT_ORDERING: c_int = 2;
