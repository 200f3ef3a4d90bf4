// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=17bc1d1af2b26f9950b243405ada2dd67708e322c74760b21978820586b828e4
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! Typedefs, and the other C names of types.

use crate::sys;

/// The C type `ncclCollConfig_v23200`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub type ncclCollConfig_v23200 = sys::ncclCollConfig_t;

/// The C type `ncclConfigExt`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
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
pub type ncclEncryptionConfig_v23200 = sys::ncclEncryptionConfig_t;

/// The C type `ncclSimInfo_v22200`. Since NCCL 2.26 at the latest (after 2.21, by 2.26).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
pub type ncclSimInfo_v22200 = sys::ncclSimInfo_t;
