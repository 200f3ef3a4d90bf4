// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d73db301fce64716806f5be4a6d78e9327f62fd2688691296b80369a1467bc97
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The group "variables".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The address of the variable `CUTENSOR_COMPUTE_DESC_16BF`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub fn CUTENSOR_COMPUTE_DESC_16BF() -> Result<
    *const sys::cutensorComputeDescriptor_t,
    Unavailable,
> {
    Ok(symbols::CUTENSOR_COMPUTE_DESC_16BF.address()?.as_ptr().cast())
}

/// The address of the variable `CUTENSOR_COMPUTE_DESC_16F`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub fn CUTENSOR_COMPUTE_DESC_16F() -> Result<
    *const sys::cutensorComputeDescriptor_t,
    Unavailable,
> {
    Ok(symbols::CUTENSOR_COMPUTE_DESC_16F.address()?.as_ptr().cast())
}

/// The address of the variable `CUTENSOR_COMPUTE_DESC_32F`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub fn CUTENSOR_COMPUTE_DESC_32F() -> Result<
    *const sys::cutensorComputeDescriptor_t,
    Unavailable,
> {
    Ok(symbols::CUTENSOR_COMPUTE_DESC_32F.address()?.as_ptr().cast())
}

/// The address of the variable `CUTENSOR_COMPUTE_DESC_3XTF32`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub fn CUTENSOR_COMPUTE_DESC_3XTF32() -> Result<
    *const sys::cutensorComputeDescriptor_t,
    Unavailable,
> {
    Ok(symbols::CUTENSOR_COMPUTE_DESC_3XTF32.address()?.as_ptr().cast())
}

/// The address of the variable `CUTENSOR_COMPUTE_DESC_4X16F`. Since cuTENSOR 2.9 at the latest (after 2.3, by 2.9).
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.9, after 2.3")]
#[inline]
pub fn CUTENSOR_COMPUTE_DESC_4X16F() -> Result<
    *const sys::cutensorComputeDescriptor_t,
    Unavailable,
> {
    Ok(symbols::CUTENSOR_COMPUTE_DESC_4X16F.address()?.as_ptr().cast())
}

/// The address of the variable `CUTENSOR_COMPUTE_DESC_64F`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub fn CUTENSOR_COMPUTE_DESC_64F() -> Result<
    *const sys::cutensorComputeDescriptor_t,
    Unavailable,
> {
    Ok(symbols::CUTENSOR_COMPUTE_DESC_64F.address()?.as_ptr().cast())
}

/// The address of the variable `CUTENSOR_COMPUTE_DESC_64F_FIXEDPOINT_EMULATED`. Since cuTENSOR 2.9 at the latest (after 2.3, by 2.9).
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.9, after 2.3")]
#[inline]
pub fn CUTENSOR_COMPUTE_DESC_64F_FIXEDPOINT_EMULATED() -> Result<
    *const sys::cutensorComputeDescriptor_t,
    Unavailable,
> {
    Ok(symbols::CUTENSOR_COMPUTE_DESC_64F_FIXEDPOINT_EMULATED.address()?.as_ptr().cast())
}

/// The address of the variable `CUTENSOR_COMPUTE_DESC_8XINT8`. Since cuTENSOR 2.9 at the latest (after 2.3, by 2.9).
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.9, after 2.3")]
#[inline]
pub fn CUTENSOR_COMPUTE_DESC_8XINT8() -> Result<
    *const sys::cutensorComputeDescriptor_t,
    Unavailable,
> {
    Ok(symbols::CUTENSOR_COMPUTE_DESC_8XINT8.address()?.as_ptr().cast())
}

/// The address of the variable `CUTENSOR_COMPUTE_DESC_9X16BF`. Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.3, after 2.0")]
#[inline]
pub fn CUTENSOR_COMPUTE_DESC_9X16BF() -> Result<
    *const sys::cutensorComputeDescriptor_t,
    Unavailable,
> {
    Ok(symbols::CUTENSOR_COMPUTE_DESC_9X16BF.address()?.as_ptr().cast())
}

/// The address of the variable `CUTENSOR_COMPUTE_DESC_TF32`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub fn CUTENSOR_COMPUTE_DESC_TF32() -> Result<
    *const sys::cutensorComputeDescriptor_t,
    Unavailable,
> {
    Ok(symbols::CUTENSOR_COMPUTE_DESC_TF32.address()?.as_ptr().cast())
}
