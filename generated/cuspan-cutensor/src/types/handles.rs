// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=bca92213a4d1c86244755b106ae166edc69a5a0cda3a5134c8056d9b668fe3d0
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! Handles and opaque types.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The handle `cutensorBlockSparseTensorDescriptor_t`. Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.3, after 2.0")]
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cutensorBlockSparseTensorDescriptor_t(
    pub *mut sys::cutensorBlockSparseTensorDescriptor,
);

impl cutensorBlockSparseTensorDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cutensorBlockSparseTensorDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cutensorBlockSparseTensorDescriptor_t {}
unsafe impl Send for cutensorBlockSparseTensorDescriptor_t {}
unsafe impl Sync for cutensorBlockSparseTensorDescriptor_t {}
/// The handle `cutensorComputeDescriptor_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cutensorComputeDescriptor_t(pub *mut sys::cutensorComputeDescriptor);

impl cutensorComputeDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cutensorComputeDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cutensorComputeDescriptor_t {}
unsafe impl Send for cutensorComputeDescriptor_t {}
unsafe impl Sync for cutensorComputeDescriptor_t {}
/// The handle `cutensorHandle_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cutensorHandle_t(pub *mut sys::cutensorHandle);

impl cutensorHandle_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cutensorHandle_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cutensorHandle_t {}
unsafe impl Send for cutensorHandle_t {}
unsafe impl Sync for cutensorHandle_t {}
/// The handle `cutensorOperationDescriptor_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cutensorOperationDescriptor_t(pub *mut sys::cutensorOperationDescriptor);

impl cutensorOperationDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cutensorOperationDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cutensorOperationDescriptor_t {}
unsafe impl Send for cutensorOperationDescriptor_t {}
unsafe impl Sync for cutensorOperationDescriptor_t {}
/// The handle `cutensorPlanPreference_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cutensorPlanPreference_t(pub *mut sys::cutensorPlanPreference);

impl cutensorPlanPreference_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cutensorPlanPreference_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cutensorPlanPreference_t {}
unsafe impl Send for cutensorPlanPreference_t {}
unsafe impl Sync for cutensorPlanPreference_t {}
/// The handle `cutensorPlan_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cutensorPlan_t(pub *mut sys::cutensorPlan);

impl cutensorPlan_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cutensorPlan_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cutensorPlan_t {}
unsafe impl Send for cutensorPlan_t {}
unsafe impl Sync for cutensorPlan_t {}
/// The handle `cutensorTensorDescriptor_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cutensorTensorDescriptor_t(pub *mut sys::cutensorTensorDescriptor);

impl cutensorTensorDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cutensorTensorDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cutensorTensorDescriptor_t {}
unsafe impl Send for cutensorTensorDescriptor_t {}
unsafe impl Sync for cutensorTensorDescriptor_t {}
/// The opaque type `cutensorBlockSparseTensorDescriptor`. Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.3, after 2.0")]
#[repr(C)]
pub struct cutensorBlockSparseTensorDescriptor {
    _private: [u8; 0],
}

/// The opaque type `cutensorComputeDescriptor`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(C)]
pub struct cutensorComputeDescriptor {
    _private: [u8; 0],
}

/// The opaque type `cutensorHandle`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(C)]
pub struct cutensorHandle {
    _private: [u8; 0],
}

/// The opaque type `cutensorOperationDescriptor`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(C)]
pub struct cutensorOperationDescriptor {
    _private: [u8; 0],
}

/// The opaque type `cutensorPlan`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(C)]
pub struct cutensorPlan {
    _private: [u8; 0],
}

/// The opaque type `cutensorPlanPreference`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(C)]
pub struct cutensorPlanPreference {
    _private: [u8; 0],
}

/// The opaque type `cutensorTensorDescriptor`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(C)]
pub struct cutensorTensorDescriptor {
    _private: [u8; 0],
}
