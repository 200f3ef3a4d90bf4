// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0b3a6c5e2a8766f894265baeeb017d36c8e6a949246c12d1cc04ab792ac1852c
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! Handles and opaque types.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The handle `ncclComm_t`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct ncclComm_t(pub *mut sys::ncclComm);

impl ncclComm_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for ncclComm_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for ncclComm_t {}
unsafe impl Send for ncclComm_t {}
unsafe impl Sync for ncclComm_t {}
/// The handle `ncclParamHandle_t`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct ncclParamHandle_t(pub *mut sys::ncclParamHandle);

impl ncclParamHandle_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for ncclParamHandle_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for ncclParamHandle_t {}
unsafe impl Send for ncclParamHandle_t {}
unsafe impl Sync for ncclParamHandle_t {}
/// The handle `ncclWindow_t`. Since NCCL 2.27.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27")]
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct ncclWindow_t(pub *mut c_void);

impl ncclWindow_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for ncclWindow_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for ncclWindow_t {}
unsafe impl Send for ncclWindow_t {}
unsafe impl Sync for ncclWindow_t {}
/// The opaque type `ncclComm`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[repr(C)]
pub struct ncclComm {
    _private: [u8; 0],
}

/// The opaque type `ncclParamHandle`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(C)]
pub struct ncclParamHandle {
    _private: [u8; 0],
}

/// The opaque type `ncclWindow`. Since NCCL 2.27; gone from the headers in 2.28.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.27, undeclared in 2.28")]
#[repr(C)]
pub struct ncclWindow {
    _private: [u8; 0],
}

/// The opaque type `ncclWindow_vidmem`. Since NCCL 2.28.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.28")]
#[repr(C)]
pub struct ncclWindow_vidmem {
    _private: [u8; 0],
}
