// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9a84336386b307c1ef85ace7cbecec6fbea801fbaa3c769fc372adbe8b279ff9
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! Typedefs, and the other C names of types.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The C type `ncclCollConfig_v23200`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
pub type ncclCollConfig_v23200 = sys::ncclCollConfig_t;

/// The C type `ncclConfigExt`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
pub type ncclConfigExt = sys::ncclConfigExt_t;

/// The C type `ncclConfig_v21700`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub type ncclConfig_v21700 = sys::ncclConfig_t;

/// The C type `ncclConfig_v22700`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub type ncclConfig_v22700 = sys::ncclConfig_t;

/// The C type `ncclConfig_v22800`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub type ncclConfig_v22800 = sys::ncclConfig_t;

/// The C type `ncclConfig_v23100`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub type ncclConfig_v23100 = sys::ncclConfig_t;

/// The C type `ncclEncryptionConfig_v23200`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
pub type ncclEncryptionConfig_v23200 = sys::ncclEncryptionConfig_t;

/// The C type `ncclSimInfo_v22200`. Since NCCL 2.26 at the latest (after 2.21, by 2.26).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.26, after 2.21")]
pub type ncclSimInfo_v22200 = sys::ncclSimInfo_t;
