// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=89ae6d73ef5aee980794d6d0db57a4d98db0aaaac94fe97bfd03202b098048a4
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! Typedefs, and the other C names of types.

use core::ffi::c_char;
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
