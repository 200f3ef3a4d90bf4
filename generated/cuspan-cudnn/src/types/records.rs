// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3ad03d68f2a7218d54987ec8b5c5dc7f64883763ee8d2a47eac323d04af43f5a
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! Structs and unions.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The struct `cudnnConvolutionBwdDataAlgoPerf_t`. Since cuDNN 9.1 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct cudnnConvolutionBwdDataAlgoPerf_t {
    /// `algo`, since 9.1 or earlier.
    pub algo: sys::cudnnConvolutionBwdDataAlgo_t,
    /// `status`, since 9.1 or earlier.
    pub status: sys::cudnnStatus_t,
    /// `time`, since 9.1 or earlier.
    pub time: f32,
    /// `memory`, since 9.1 or earlier.
    pub memory: usize,
    /// `determinism`, since 9.1 or earlier.
    pub determinism: sys::cudnnDeterminism_t,
    /// `mathType`, since 9.1 or earlier.
    pub mathType: sys::cudnnMathType_t,
    _reserved0: [c_int; 3],
}

impl Clone for cudnnConvolutionBwdDataAlgoPerf_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for cudnnConvolutionBwdDataAlgoPerf_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for cudnnConvolutionBwdDataAlgoPerf_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "cudnnConvolutionBwdDataAlgoPerf_t",
            "algo status time memory determinism mathType _reserved0",
            &[
                &self.algo,
                &self.status,
                &self.time,
                &self.memory,
                &self.determinism,
                &self.mathType,
                &self._reserved0,
            ],
        )
    }
}

/// The struct `cudnnConvolutionBwdFilterAlgoPerf_t`. Since cuDNN 9.1 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct cudnnConvolutionBwdFilterAlgoPerf_t {
    /// `algo`, since 9.1 or earlier.
    pub algo: sys::cudnnConvolutionBwdFilterAlgo_t,
    /// `status`, since 9.1 or earlier.
    pub status: sys::cudnnStatus_t,
    /// `time`, since 9.1 or earlier.
    pub time: f32,
    /// `memory`, since 9.1 or earlier.
    pub memory: usize,
    /// `determinism`, since 9.1 or earlier.
    pub determinism: sys::cudnnDeterminism_t,
    /// `mathType`, since 9.1 or earlier.
    pub mathType: sys::cudnnMathType_t,
    _reserved0: [c_int; 3],
}

impl Clone for cudnnConvolutionBwdFilterAlgoPerf_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for cudnnConvolutionBwdFilterAlgoPerf_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for cudnnConvolutionBwdFilterAlgoPerf_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "cudnnConvolutionBwdFilterAlgoPerf_t",
            "algo status time memory determinism mathType _reserved0",
            &[
                &self.algo,
                &self.status,
                &self.time,
                &self.memory,
                &self.determinism,
                &self.mathType,
                &self._reserved0,
            ],
        )
    }
}

/// The struct `cudnnConvolutionFwdAlgoPerf_t`. Since cuDNN 9.1 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct cudnnConvolutionFwdAlgoPerf_t {
    /// `algo`, since 9.1 or earlier.
    pub algo: sys::cudnnConvolutionFwdAlgo_t,
    /// `status`, since 9.1 or earlier.
    pub status: sys::cudnnStatus_t,
    /// `time`, since 9.1 or earlier.
    pub time: f32,
    /// `memory`, since 9.1 or earlier.
    pub memory: usize,
    /// `determinism`, since 9.1 or earlier.
    pub determinism: sys::cudnnDeterminism_t,
    /// `mathType`, since 9.1 or earlier.
    pub mathType: sys::cudnnMathType_t,
    _reserved0: [c_int; 3],
}

impl Clone for cudnnConvolutionFwdAlgoPerf_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for cudnnConvolutionFwdAlgoPerf_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for cudnnConvolutionFwdAlgoPerf_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "cudnnConvolutionFwdAlgoPerf_t",
            "algo status time memory determinism mathType _reserved0",
            &[
                &self.algo,
                &self.status,
                &self.time,
                &self.memory,
                &self.determinism,
                &self.mathType,
                &self._reserved0,
            ],
        )
    }
}

/// The struct `cudnnDebug_t`. Since cuDNN 9.1 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct cudnnDebug_t {
    /// `cudnn_version`, since 9.1 or earlier.
    pub cudnn_version: c_uint,
    /// `cudnnStatus`, since 9.1 or earlier.
    pub cudnnStatus: sys::cudnnStatus_t,
    /// `time_sec`, since 9.1 or earlier.
    pub time_sec: c_uint,
    /// `time_usec`, since 9.1 or earlier.
    pub time_usec: c_uint,
    /// `time_delta`, since 9.1 or earlier.
    pub time_delta: c_uint,
    /// `handle`, since 9.1 or earlier.
    pub handle: sys::cudnnHandle_t,
    /// `stream`, since 9.1 or earlier.
    pub stream: sys::cudaStream_t,
    /// `pid`, since 9.1 or earlier.
    pub pid: c_ulonglong,
    /// `tid`, since 9.1 or earlier.
    pub tid: c_ulonglong,
    /// `cudaDeviceId`, since 9.1 or earlier.
    pub cudaDeviceId: c_int,
    _reserved0: [c_int; 15],
}

impl Clone for cudnnDebug_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for cudnnDebug_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for cudnnDebug_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "cudnnDebug_t",
            "cudnn_version cudnnStatus time_sec time_usec time_delta handle stream pid tid cudaDeviceId _reserved0",
            &[
                &self.cudnn_version,
                &self.cudnnStatus,
                &self.time_sec,
                &self.time_usec,
                &self.time_delta,
                &self.handle,
                &self.stream,
                &self.pid,
                &self.tid,
                &self.cudaDeviceId,
                &self._reserved0,
            ],
        )
    }
}

/// The struct `cudnnFraction_t`. Since cuDNN 9.1 or earlier.
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct cudnnFraction_t {
    /// `numerator`, since 9.1 or earlier.
    pub numerator: i64,
    /// `denominator`, since 9.1 or earlier.
    pub denominator: i64,
}

impl Clone for cudnnFraction_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for cudnnFraction_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for cudnnFraction_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "cudnnFraction_t",
            "numerator denominator",
            &[&self.numerator, &self.denominator],
        )
    }
}

/// The struct `cudnnGnnCscGraph_t`. Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct cudnnGnnCscGraph_t {
    /// `cscOffsets`, since 9.29 at the latest (after 9.19, by 9.29).
    pub cscOffsets: *const c_void,
    /// `cscIndices`, since 9.29 at the latest (after 9.19, by 9.29).
    pub cscIndices: *const c_void,
    /// `mapCscToCoo`, since 9.29 at the latest (after 9.19, by 9.29).
    pub mapCscToCoo: *const c_void,
    /// `mapRevToCoo`, since 9.29 at the latest (after 9.19, by 9.29).
    pub mapRevToCoo: *const c_void,
    /// `nSrcNodes`, since 9.29 at the latest (after 9.19, by 9.29).
    pub nSrcNodes: i64,
    /// `nDstNodes`, since 9.29 at the latest (after 9.19, by 9.29).
    pub nDstNodes: i64,
    /// `nIndices`, since 9.29 at the latest (after 9.19, by 9.29).
    pub nIndices: i64,
    /// `idxType`, since 9.29 at the latest (after 9.19, by 9.29).
    pub idxType: sys::cudnnDataType_t,
    /// `cscRevOffsets`, since 9.29 at the latest (after 9.19, by 9.29).
    pub cscRevOffsets: *const c_void,
}

impl Clone for cudnnGnnCscGraph_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for cudnnGnnCscGraph_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for cudnnGnnCscGraph_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "cudnnGnnCscGraph_t",
            "cscOffsets cscIndices mapCscToCoo mapRevToCoo nSrcNodes nDstNodes nIndices idxType cscRevOffsets",
            &[
                &self.cscOffsets,
                &self.cscIndices,
                &self.mapCscToCoo,
                &self.mapRevToCoo,
                &self.nSrcNodes,
                &self.nDstNodes,
                &self.nIndices,
                &self.idxType,
                &self.cscRevOffsets,
            ],
        )
    }
}

unsafe impl Send for cudnnGnnCscGraph_t {}
unsafe impl Sync for cudnnGnnCscGraph_t {}
/// The struct `cudnnGnnMhaParams_t`. Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
///
/// Start from `default()`, which is all zeros, and assign: it may gain fields.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[repr(C)]
#[derive(Copy)]
#[non_exhaustive]
pub struct cudnnGnnMhaParams_t {
    /// `activation`, since 9.29 at the latest (after 9.19, by 9.29).
    pub activation: sys::cudnnGnnActivationOp_t,
    /// `activationAlpha`, since 9.29 at the latest (after 9.19, by 9.29).
    pub activationAlpha: f32,
    /// `numHeads`, since 9.29 at the latest (after 9.19, by 9.29).
    pub numHeads: c_int,
    /// `concatHeads`, since 9.29 at the latest (after 9.19, by 9.29).
    pub concatHeads: c_int,
}

impl Clone for cudnnGnnMhaParams_t {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl Default for cudnnGnnMhaParams_t {
    #[inline]
    fn default() -> Self {
        unsafe { core::mem::zeroed() }
    }
}

impl fmt::Debug for cudnnGnnMhaParams_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_struct(
            f,
            "cudnnGnnMhaParams_t",
            "activation activationAlpha numHeads concatHeads",
            &[&self.activation, &self.activationAlpha, &self.numHeads, &self.concatHeads],
        )
    }
}
