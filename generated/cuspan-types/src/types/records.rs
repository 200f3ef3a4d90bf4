// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=023ecc0bb603e0b2836d6116cb54b049aae61b28b1541d0fc76a00a5e8cf01cb
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Structs and unions.

use core::ffi::c_char;
use core::fmt;
use cuspan_loader::call;

/// The struct `CUuuid`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
#[repr(C)]
#[derive(Copy)]
pub struct CUuuid {
    /// `bytes`, since 12.4 or earlier.
    pub bytes: [c_char; 16],
}

impl Clone for CUuuid {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for CUuuid {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for CUuuid {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(f, "CUuuid", "bytes", &[&self.bytes])
    }
}

/// The struct `double2`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/index.html).
#[repr(C, align(16))]
#[derive(Copy)]
pub struct double2 {
    /// `x`, since 12.4 or earlier.
    pub x: f64,
    /// `y`, since 12.4 or earlier.
    pub y: f64,
}

impl Clone for double2 {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for double2 {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for double2 {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(f, "double2", "x y", &[&self.x, &self.y])
    }
}

/// The struct `float2`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/index.html).
#[repr(C, align(8))]
#[derive(Copy)]
pub struct float2 {
    /// `x`, since 12.4 or earlier.
    pub x: f32,
    /// `y`, since 12.4 or earlier.
    pub y: f32,
}

impl Clone for float2 {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for float2 {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for float2 {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(f, "float2", "x y", &[&self.x, &self.y])
    }
}
