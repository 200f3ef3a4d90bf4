// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b5a3e4007cd070924d9e84925fb3810b3e80fe7320fd0e44f26009594381e13d
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The forms that 12.8 first had.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The stream or event id of a synchronisation record that has none. Its older form is an `i32` of -1, while the fields are unsigned, so compare a 32-bit field with `as u32`; `try_into` fails on that form.
///
/// The constant `CUPTI_SYNCHRONIZATION_INVALID_VALUE`. This is its form since CUDA 12.8.
///
/// [Reference](https://docs.nvidia.com/cupti/).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.8")]
pub const CUPTI_SYNCHRONIZATION_INVALID_VALUE: u32 = 0xffffffff;
