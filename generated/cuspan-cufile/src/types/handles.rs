// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d4964b78d0f17a5b11875bd2098199ac1fdfbc474a573f4dda3895c53dce6b3f
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Handles and opaque types.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The handle `CUfileBatchHandle_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct CUfileBatchHandle_t(pub *mut c_void);

impl CUfileBatchHandle_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for CUfileBatchHandle_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for CUfileBatchHandle_t {}
unsafe impl Send for CUfileBatchHandle_t {}
unsafe impl Sync for CUfileBatchHandle_t {}
/// The handle `CUfileHandle_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct CUfileHandle_t(pub *mut c_void);

impl CUfileHandle_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for CUfileHandle_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for CUfileHandle_t {}
unsafe impl Send for CUfileHandle_t {}
unsafe impl Sync for CUfileHandle_t {}
/// The opaque type `sockaddr_t`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[repr(C)]
pub struct sockaddr_t {
    _private: [u8; 0],
}
