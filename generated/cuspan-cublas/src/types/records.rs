// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=42744a499cf9d8cd2cf006f1face091be8fea5b076dea92f2189653ce697c7ea
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Structs and unions.

use core::ffi::c_ushort;
use core::fmt;
use cuspan_loader::call;

/// The struct `__half`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[repr(C)]
#[derive(Copy)]
pub struct __half {
    /// `bits`, since 12.4 or earlier.
    pub bits: c_ushort,
}

impl Clone for __half {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for __half {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for __half {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(f, "__half", "bits", &[&self.bits])
    }
}

/// The struct `__nv_bfloat16`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[repr(C)]
#[derive(Copy)]
pub struct __nv_bfloat16 {
    /// `bits`, since 12.4 or earlier.
    pub bits: c_ushort,
}

impl Clone for __nv_bfloat16 {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for __nv_bfloat16 {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for __nv_bfloat16 {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(f, "__nv_bfloat16", "bits", &[&self.bits])
    }
}
