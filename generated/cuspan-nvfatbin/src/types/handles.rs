// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f1d47cfc040324423506cc48565c108835b998230cb53ab46e1ff08b39ef964e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Handles and opaque types.

use crate::sys;

/// The handle `nvFatbinHandle`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct nvFatbinHandle(pub *mut sys::_nvFatbinHandle);

impl nvFatbinHandle {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for nvFatbinHandle {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for nvFatbinHandle {}
unsafe impl Send for nvFatbinHandle {}
unsafe impl Sync for nvFatbinHandle {}
/// The opaque type `_nvFatbinHandle`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[repr(C)]
pub struct _nvFatbinHandle {
    _private: [u8; 0],
}
