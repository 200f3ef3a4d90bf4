// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6d1d0024f70fd3203bfe7d0e71f972d19655a4cbb2a935d36f5ef27985b3eb87
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Handles and opaque types.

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
