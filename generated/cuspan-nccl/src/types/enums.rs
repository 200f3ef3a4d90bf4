// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6fd8b58630a85b35a0643396709bd6e2fbae3dd116018e7d18a0a17b2025cd52
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! Enums, as integers that may hold any value.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The enum `ncclCommMemStat_t`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct ncclCommMemStat_t(pub u32);

impl ncclCommMemStat_t {
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclStatGpuMemSuspend: Self = Self(0);
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclStatGpuMemSuspended: Self = Self(1);
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclStatGpuMemPersist: Self = Self(2);
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclStatGpuMemTotal: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=ncclStatGpuMemSuspend,\
            1=ncclStatGpuMemSuspended,\
            2=ncclStatGpuMemPersist,\
            3=ncclStatGpuMemTotal,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for ncclCommMemStat_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "ncclCommMemStat_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for ncclCommMemStat_t {}
/// The enum `ncclDataType_t`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct ncclDataType_t(pub u32);

impl ncclDataType_t {
    /// Since 2.21 or earlier.
    pub const ncclInt8: Self = Self(0);
    /// Since 2.21 or earlier.
    pub const ncclChar: Self = Self(0);
    /// Since 2.21 or earlier.
    pub const ncclUint8: Self = Self(1);
    /// Since 2.21 or earlier.
    pub const ncclInt32: Self = Self(2);
    /// Since 2.21 or earlier.
    pub const ncclInt: Self = Self(2);
    /// Since 2.21 or earlier.
    pub const ncclUint32: Self = Self(3);
    /// Since 2.21 or earlier.
    pub const ncclInt64: Self = Self(4);
    /// Since 2.21 or earlier.
    pub const ncclUint64: Self = Self(5);
    /// Since 2.21 or earlier.
    pub const ncclFloat16: Self = Self(6);
    /// Since 2.21 or earlier.
    pub const ncclHalf: Self = Self(6);
    /// Since 2.21 or earlier.
    pub const ncclFloat32: Self = Self(7);
    /// Since 2.21 or earlier.
    pub const ncclFloat: Self = Self(7);
    /// Since 2.21 or earlier.
    pub const ncclFloat64: Self = Self(8);
    /// Since 2.21 or earlier.
    pub const ncclDouble: Self = Self(8);
    /// Since 2.26 at the latest (after 2.21, by 2.26).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.26, after 2.21")]
    pub const ncclBfloat16: Self = Self(9);
    /// Since 2.26 at the latest (after 2.21, by 2.26).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.26, after 2.21")]
    pub const ncclFloat8e4m3: Self = Self(10);
    /// Since 2.26 at the latest (after 2.21, by 2.26).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.26, after 2.21")]
    pub const ncclFloat8e5m2: Self = Self(11);
    /// Since 2.21 or earlier. Its value is 9 from 2.21 and 12 from 2.26.
    pub const ncclNumTypes: Self = Self(12);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=ncclInt8,\
            1=ncclUint8,\
            2=ncclInt32,\
            3=ncclUint32,\
            4=ncclInt64,\
            5=ncclUint64,\
            6=ncclFloat16,\
            7=ncclFloat32,\
            8=ncclFloat64,\
            9=ncclBfloat16,\
            10=ncclFloat8e4m3,\
            11=ncclFloat8e5m2,\
            12=ncclNumTypes,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for ncclDataType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "ncclDataType_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for ncclDataType_t {}
/// The enum `ncclEncryptionMode_t`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct ncclEncryptionMode_t(pub u32);

impl ncclEncryptionMode_t {
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const NCCL_ENCRYPTION_MODE_NONE: Self = Self(0);
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const NCCL_ENCRYPTION_MODE_PSK: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=NCCL_ENCRYPTION_MODE_NONE,\
            1=NCCL_ENCRYPTION_MODE_PSK,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for ncclEncryptionMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "ncclEncryptionMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for ncclEncryptionMode_t {}
/// The enum `ncclHostCftMode_t`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct ncclHostCftMode_t(pub i32);

impl ncclHostCftMode_t {
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclHostCftDefault: Self = Self(-2147483648);
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclHostCftEnable: Self = Self(1);
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclHostCftDisable: Self = Self(2);
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclHostCftFallback: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            -2147483648=ncclHostCftDefault,\
            1=ncclHostCftEnable,\
            2=ncclHostCftDisable,\
            3=ncclHostCftFallback,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for ncclHostCftMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "ncclHostCftMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for ncclHostCftMode_t {}
/// The enum `ncclNvlsHostMode_t`. Since NCCL 2.32 at the latest (after 2.28, by 2.32).
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct ncclNvlsHostMode_t(pub i32);

impl ncclNvlsHostMode_t {
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclNvlsHostModeDefault: Self = Self(-2147483648);
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclNvlsHostModeEnable: Self = Self(0);
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclNvlsHostModeDisableTransport: Self = Self(1);
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclNvlsHostModeDisableSymmetricMultimem: Self = Self(2);
    /// Since 2.32 at the latest (after 2.28, by 2.32).
    pub const ncclNvlsHostModeDisable: Self = Self(0x7fffffff);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            -2147483648=ncclNvlsHostModeDefault,\
            0=ncclNvlsHostModeEnable,\
            1=ncclNvlsHostModeDisableTransport,\
            2=ncclNvlsHostModeDisableSymmetricMultimem,\
            0x7fffffff=ncclNvlsHostModeDisable,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for ncclNvlsHostMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "ncclNvlsHostMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for ncclNvlsHostMode_t {}
/// The enum `ncclRedOp_dummy_t`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct ncclRedOp_dummy_t(pub u32);

impl ncclRedOp_dummy_t {
    /// Since 2.21 or earlier.
    pub const ncclNumOps_dummy: Self = Self(5);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            5=ncclNumOps_dummy,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for ncclRedOp_dummy_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "ncclRedOp_dummy_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for ncclRedOp_dummy_t {}
/// The enum `ncclRedOp_t`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct ncclRedOp_t(pub u32);

impl ncclRedOp_t {
    /// Since 2.21 or earlier.
    pub const ncclSum: Self = Self(0);
    /// Since 2.21 or earlier.
    pub const ncclProd: Self = Self(1);
    /// Since 2.21 or earlier.
    pub const ncclMax: Self = Self(2);
    /// Since 2.21 or earlier.
    pub const ncclMin: Self = Self(3);
    /// Since 2.21 or earlier.
    pub const ncclAvg: Self = Self(4);
    /// Since 2.21 or earlier.
    pub const ncclNumOps: Self = Self(5);
    /// Since 2.21 or earlier.
    pub const ncclMaxRedOp: Self = Self(0x7fffffff);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=ncclSum,\
            1=ncclProd,\
            2=ncclMax,\
            3=ncclMin,\
            4=ncclAvg,\
            5=ncclNumOps,\
            0x7fffffff=ncclMaxRedOp,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for ncclRedOp_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "ncclRedOp_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for ncclRedOp_t {}
/// The enum `ncclResult_t`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
#[must_use]
pub struct ncclResult_t(pub u32);

impl ncclResult_t {
    /// The call succeeded. Since 2.21 or earlier.
    pub const ncclSuccess: Self = Self(0);
    /// A CUDA call that NCCL made failed. Set `NCCL_DEBUG=WARN` to see which. Since 2.21 or earlier.
    pub const ncclUnhandledCudaError: Self = Self(1);
    /// A call to the operating system or the network failed. Set `NCCL_DEBUG=WARN` to see which. Since 2.21 or earlier.
    pub const ncclSystemError: Self = Self(2);
    /// One of NCCL's own checks failed, which points to a bug in it or to corrupt memory. Since 2.21 or earlier.
    pub const ncclInternalError: Self = Self(3);
    /// An argument was wrong, such as a null pointer or a rank out of range. Since 2.21 or earlier.
    pub const ncclInvalidArgument: Self = Self(4);
    /// The calls do not fit together, as when two ranks share a device, or a group is closed that was never opened. Since 2.21 or earlier.
    pub const ncclInvalidUsage: Self = Self(5);
    /// Another rank has gone, or the network to it failed. Abort the communicator. Since 2.21 or earlier.
    pub const ncclRemoteError: Self = Self(6);
    /// The operation has started and is not yet done, which is no failure. Poll `ncclCommGetAsyncError` until the state changes. Since 2.21 or earlier.
    pub const ncclInProgress: Self = Self(7);
    /// The operation ran out of time. Since 2.32 at the latest (after 2.28, by 2.32).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: NCCL, since 2.32, after 2.28")]
    pub const ncclTimeout: Self = Self(8);
    /// The number of statuses; no call returns it. Since 2.21 or earlier. Its value is 8 from 2.21 and 9 from 2.32.
    pub const ncclNumResults: Self = Self(9);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=ncclSuccess,\
            1=ncclUnhandledCudaError,\
            2=ncclSystemError,\
            3=ncclInternalError,\
            4=ncclInvalidArgument,\
            5=ncclInvalidUsage,\
            6=ncclRemoteError,\
            7=ncclInProgress,\
            8=ncclTimeout,\
            9=ncclNumResults,\
        ";
        call::name_of(self.0 as i64, names)
    }

    /// `Ok` for success, and this status as the error for any other.
    #[inline]
    pub const fn result(self) -> Result<(), Self> {
        if self.0 == Self::ncclSuccess.0 { Ok(()) } else { Err(self) }
    }
}

impl fmt::Debug for ncclResult_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "ncclResult_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for ncclResult_t {}
impl fmt::Display for ncclResult_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl core::error::Error for ncclResult_t {}
/// The enum `ncclScalarResidence_t`. Since NCCL 2.21 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/api.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct ncclScalarResidence_t(pub u32);

impl ncclScalarResidence_t {
    /// Since 2.21 or earlier.
    pub const ncclScalarDevice: Self = Self(0);
    /// Since 2.21 or earlier.
    pub const ncclScalarHostImmediate: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=ncclScalarDevice,\
            1=ncclScalarHostImmediate,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for ncclScalarResidence_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "ncclScalarResidence_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for ncclScalarResidence_t {}
