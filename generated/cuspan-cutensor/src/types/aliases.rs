// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6527405d560666684e7556dddf1a985c14411f39cdac83229e79a701e1c1402b
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! Typedefs, and the other C names of types.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The C type `_IO_FILE`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub type _IO_FILE = sys::FILE;

/// The C type `cutensorLoggerCallback_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
pub type cutensorLoggerCallback_t = Option<
    unsafe extern "C" fn(i32, *const c_char, *const c_char),
>;
