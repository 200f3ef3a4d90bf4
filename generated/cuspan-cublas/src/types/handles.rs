// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3ceeac46ee8d7d843b07546c0bdf57671cd0f90c4eecc69794f3c8027d95e12e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Handles and opaque types.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The handle `cublasHandle_t`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cublasHandle_t(pub *mut sys::cublasContext);

impl cublasHandle_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cublasHandle_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cublasHandle_t {}
unsafe impl Send for cublasHandle_t {}
unsafe impl Sync for cublasHandle_t {}
/// The opaque type `cublasContext`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[repr(C)]
pub struct cublasContext {
    _private: [u8; 0],
}
