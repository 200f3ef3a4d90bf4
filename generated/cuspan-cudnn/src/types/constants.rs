// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b6313ba1137c68273279daa7cf3de8148da0c5e75f1adf589b58201c8c60d881
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! Macro constants.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The constant `CUDNN_ADV_MAJOR`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_ADV_MAJOR: c_int = 9;

/// The constant `CUDNN_ADV_MINOR`. Since cuDNN 9.1 or earlier. Its value is 1 from 9.1, 10 from 9.10, 19 from 9.19 and 29 from 9.29.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_ADV_MINOR: c_int = 29;

/// The constant `CUDNN_ADV_PATCH`. Since cuDNN 9.1 or earlier. Its value is 1 from 9.1, 2 from 9.10, 1 from 9.19 and 0 from 9.29.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_ADV_PATCH: c_int = 0;

/// The constant `CUDNN_ATTN_DISABLE_PROJ_BIASES`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_ATTN_DISABLE_PROJ_BIASES: c_uint = 0;

/// The constant `CUDNN_ATTN_ENABLE_PROJ_BIASES`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_ATTN_ENABLE_PROJ_BIASES: c_uint = 2;

/// The constant `CUDNN_ATTN_QUERYMAP_ALL_TO_ONE`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_ATTN_QUERYMAP_ALL_TO_ONE: c_uint = 0;

/// The constant `CUDNN_ATTN_QUERYMAP_ONE_TO_ONE`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_ATTN_QUERYMAP_ONE_TO_ONE: c_uint = 1;

/// The constant `CUDNN_ATTN_WKIND_COUNT`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_ATTN_WKIND_COUNT: c_int = 8;

/// The constant `CUDNN_BN_MIN_EPSILON`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_BN_MIN_EPSILON: f64 = 0.0;

/// The constant `CUDNN_CNN_MAJOR`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_CNN_MAJOR: c_int = 9;

/// The constant `CUDNN_CNN_MINOR`. Since cuDNN 9.1 or earlier. Its value is 1 from 9.1, 10 from 9.10, 19 from 9.19 and 29 from 9.29.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_CNN_MINOR: c_int = 29;

/// The constant `CUDNN_CNN_PATCH`. Since cuDNN 9.1 or earlier. Its value is 1 from 9.1, 2 from 9.10, 1 from 9.19 and 0 from 9.29.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_CNN_PATCH: c_int = 0;

/// The constant `CUDNN_DIM_MAX`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_DIM_MAX: c_int = 8;

/// The constant `CUDNN_GRAPH_MAJOR`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_GRAPH_MAJOR: c_int = 9;

/// The constant `CUDNN_GRAPH_MINOR`. Since cuDNN 9.1 or earlier. Its value is 1 from 9.1, 10 from 9.10, 19 from 9.19 and 29 from 9.29.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_GRAPH_MINOR: c_int = 29;

/// The constant `CUDNN_GRAPH_PATCH`. Since cuDNN 9.1 or earlier. Its value is 1 from 9.1, 2 from 9.10, 1 from 9.19 and 0 from 9.29.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_GRAPH_PATCH: c_int = 0;

/// The constant `CUDNN_HAS_FULL_PRECISION_MATH_NUMERICAL_NOTE`. Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
pub const CUDNN_HAS_FULL_PRECISION_MATH_NUMERICAL_NOTE: c_int = 1;

/// The constant `CUDNN_LRN_MAX_N`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_LRN_MAX_N: c_uint = 16;

/// The constant `CUDNN_LRN_MIN_BETA`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_LRN_MIN_BETA: f64 = 0.01;

/// The constant `CUDNN_LRN_MIN_K`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_LRN_MIN_K: f64 = 1e-5;

/// The constant `CUDNN_LRN_MIN_N`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_LRN_MIN_N: c_uint = 1;

/// The constant `CUDNN_MAJOR`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_MAJOR: c_int = 9;

/// The constant `CUDNN_MAX_DEVICE_VERSION`. Since cuDNN 9.1 or earlier. Its value is 900 from 9.1, 1200 from 9.10 and 1210 from 9.19.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_MAX_DEVICE_VERSION: c_int = 1210;

/// The constant `CUDNN_MAX_SM_MAJOR_NUMBER`. Since cuDNN 9.1 or earlier. Its value is 9 from 9.1 and 12 from 9.10.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_MAX_SM_MAJOR_NUMBER: c_int = 12;

/// The constant `CUDNN_MAX_SM_MINOR_NUMBER`. Since cuDNN 9.1 or earlier. Its value is 0 from 9.1 and 1 from 9.19.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_MAX_SM_MINOR_NUMBER: c_int = 1;

/// The constant `CUDNN_MINOR`. Since cuDNN 9.1 or earlier. Its value is 1 from 9.1, 10 from 9.10, 19 from 9.19 and 29 from 9.29.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_MINOR: c_int = 29;

/// The constant `CUDNN_OPS_MAJOR`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_OPS_MAJOR: c_int = 9;

/// The constant `CUDNN_OPS_MINOR`. Since cuDNN 9.1 or earlier. Its value is 1 from 9.1, 10 from 9.10, 19 from 9.19 and 29 from 9.29.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_OPS_MINOR: c_int = 29;

/// The constant `CUDNN_OPS_PATCH`. Since cuDNN 9.1 or earlier. Its value is 1 from 9.1, 2 from 9.10, 1 from 9.19 and 0 from 9.29.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_OPS_PATCH: c_int = 0;

/// The constant `CUDNN_PATCHLEVEL`. Since cuDNN 9.1 or earlier. Its value is 1 from 9.1, 2 from 9.10, 1 from 9.19 and 0 from 9.29.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_PATCHLEVEL: c_int = 0;

/// The constant `CUDNN_RNN_PADDED_IO_DISABLED`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_RNN_PADDED_IO_DISABLED: c_uint = 0;

/// The constant `CUDNN_RNN_PADDED_IO_ENABLED`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_RNN_PADDED_IO_ENABLED: c_uint = 1;

/// The constant `CUDNN_SEQDATA_DIM_COUNT`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_SEQDATA_DIM_COUNT: c_int = 4;

/// The constant `CUDNN_SEV_ERROR_EN`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_SEV_ERROR_EN: c_uint = 2;

/// The constant `CUDNN_SEV_INFO_EN`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_SEV_INFO_EN: c_uint = 8;

/// The constant `CUDNN_SEV_WARNING_EN`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_SEV_WARNING_EN: c_uint = 4;

/// The constant `CUDNN_VERSION`. Since cuDNN 9.1 or earlier. Its value is 90101 from 9.1, 91002 from 9.10, 91901 from 9.19 and 92900 from 9.29.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
pub const CUDNN_VERSION: c_int = 92900;
