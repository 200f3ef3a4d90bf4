// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e50acfa8917844c7203820ef444765b0d16bdbee9037a9cfb7f18c3882b295e9
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! Macro constants.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The constant `CUTENSOR_C_16BF`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_16BF: sys::cutensorDataType_t = sys::cutensorDataType_t(15);

/// The constant `CUTENSOR_C_16F`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_16F: sys::cutensorDataType_t = sys::cutensorDataType_t(6);

/// The constant `CUTENSOR_C_16I`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_16I: sys::cutensorDataType_t = sys::cutensorDataType_t(21);

/// The constant `CUTENSOR_C_16U`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_16U: sys::cutensorDataType_t = sys::cutensorDataType_t(23);

/// The constant `CUTENSOR_C_32F`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_32F: sys::cutensorDataType_t = sys::cutensorDataType_t(4);

/// The constant `CUTENSOR_C_32I`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_32I: sys::cutensorDataType_t = sys::cutensorDataType_t(11);

/// The constant `CUTENSOR_C_32U`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_32U: sys::cutensorDataType_t = sys::cutensorDataType_t(13);

/// The constant `CUTENSOR_C_4I`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_4I: sys::cutensorDataType_t = sys::cutensorDataType_t(17);

/// The constant `CUTENSOR_C_4U`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_4U: sys::cutensorDataType_t = sys::cutensorDataType_t(19);

/// The constant `CUTENSOR_C_64F`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_64F: sys::cutensorDataType_t = sys::cutensorDataType_t(5);

/// The constant `CUTENSOR_C_64I`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_64I: sys::cutensorDataType_t = sys::cutensorDataType_t(25);

/// The constant `CUTENSOR_C_64U`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_64U: sys::cutensorDataType_t = sys::cutensorDataType_t(27);

/// The constant `CUTENSOR_C_8I`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_8I: sys::cutensorDataType_t = sys::cutensorDataType_t(7);

/// The constant `CUTENSOR_C_8U`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_C_8U: sys::cutensorDataType_t = sys::cutensorDataType_t(9);

/// The constant `CUTENSOR_MAJOR`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_MAJOR: c_int = 2;

/// The constant `CUTENSOR_MINOR`. Since cuTENSOR 2.0 or earlier. Its value is 0 from 2.0, 3 from 2.3 and 9 from 2.9.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_MINOR: c_int = 9;

/// The constant `CUTENSOR_PATCH`. Since cuTENSOR 2.0 or earlier. Its value is 2 from 2.0, 1 from 2.3 and 0 from 2.9.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_PATCH: c_int = 0;

/// The constant `CUTENSOR_R_16BF`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_16BF: sys::cutensorDataType_t = sys::cutensorDataType_t(14);

/// The constant `CUTENSOR_R_16F`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_16F: sys::cutensorDataType_t = sys::cutensorDataType_t(2);

/// The constant `CUTENSOR_R_16I`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_16I: sys::cutensorDataType_t = sys::cutensorDataType_t(20);

/// The constant `CUTENSOR_R_16U`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_16U: sys::cutensorDataType_t = sys::cutensorDataType_t(22);

/// The constant `CUTENSOR_R_32F`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_32F: sys::cutensorDataType_t = sys::cutensorDataType_t(0);

/// The constant `CUTENSOR_R_32I`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_32I: sys::cutensorDataType_t = sys::cutensorDataType_t(10);

/// The constant `CUTENSOR_R_32U`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_32U: sys::cutensorDataType_t = sys::cutensorDataType_t(12);

/// The constant `CUTENSOR_R_4I`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_4I: sys::cutensorDataType_t = sys::cutensorDataType_t(16);

/// The constant `CUTENSOR_R_4U`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_4U: sys::cutensorDataType_t = sys::cutensorDataType_t(18);

/// The constant `CUTENSOR_R_64F`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_64F: sys::cutensorDataType_t = sys::cutensorDataType_t(1);

/// The constant `CUTENSOR_R_64I`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_64I: sys::cutensorDataType_t = sys::cutensorDataType_t(24);

/// The constant `CUTENSOR_R_64U`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_64U: sys::cutensorDataType_t = sys::cutensorDataType_t(26);

/// The constant `CUTENSOR_R_8I`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_8I: sys::cutensorDataType_t = sys::cutensorDataType_t(3);

/// The constant `CUTENSOR_R_8U`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_R_8U: sys::cutensorDataType_t = sys::cutensorDataType_t(8);

/// The constant `CUTENSOR_VERSION`. Since cuTENSOR 2.0 or earlier. Its value is 20002 from 2.0, 20301 from 2.3 and 20900 from 2.9.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub const CUTENSOR_VERSION: c_int = 20900;
