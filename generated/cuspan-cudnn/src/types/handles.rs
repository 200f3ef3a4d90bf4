// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=12e07639bb191fcea3d9791ad87a97f596a1a52e5df9315fc9e47b0eb2fb443f
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! Handles and opaque types.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The handle `cudnnActivationDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnActivationDescriptor_t(pub *mut sys::cudnnActivationStruct);

impl cudnnActivationDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnActivationDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnActivationDescriptor_t {}
unsafe impl Send for cudnnActivationDescriptor_t {}
unsafe impl Sync for cudnnActivationDescriptor_t {}
/// The handle `cudnnAttnDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnAttnDescriptor_t(pub *mut sys::cudnnAttnStruct);

impl cudnnAttnDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnAttnDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnAttnDescriptor_t {}
unsafe impl Send for cudnnAttnDescriptor_t {}
unsafe impl Sync for cudnnAttnDescriptor_t {}
/// The handle `cudnnBackendDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnBackendDescriptor_t(pub *mut c_void);

impl cudnnBackendDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnBackendDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnBackendDescriptor_t {}
unsafe impl Send for cudnnBackendDescriptor_t {}
unsafe impl Sync for cudnnBackendDescriptor_t {}
/// The handle `cudnnCTCLossDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnCTCLossDescriptor_t(pub *mut sys::cudnnCTCLossStruct);

impl cudnnCTCLossDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnCTCLossDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnCTCLossDescriptor_t {}
unsafe impl Send for cudnnCTCLossDescriptor_t {}
unsafe impl Sync for cudnnCTCLossDescriptor_t {}
/// The handle `cudnnConvolutionDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnConvolutionDescriptor_t(pub *mut sys::cudnnConvolutionStruct);

impl cudnnConvolutionDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnConvolutionDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnConvolutionDescriptor_t {}
unsafe impl Send for cudnnConvolutionDescriptor_t {}
unsafe impl Sync for cudnnConvolutionDescriptor_t {}
/// The handle `cudnnDropoutDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnDropoutDescriptor_t(pub *mut sys::cudnnDropoutStruct);

impl cudnnDropoutDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnDropoutDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnDropoutDescriptor_t {}
unsafe impl Send for cudnnDropoutDescriptor_t {}
unsafe impl Sync for cudnnDropoutDescriptor_t {}
/// The handle `cudnnFilterDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnFilterDescriptor_t(pub *mut sys::cudnnFilterStruct);

impl cudnnFilterDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnFilterDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnFilterDescriptor_t {}
unsafe impl Send for cudnnFilterDescriptor_t {}
unsafe impl Sync for cudnnFilterDescriptor_t {}
/// The handle `cudnnFusedOpsConstParamPack_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnFusedOpsConstParamPack_t(pub *mut sys::cudnnFusedOpsConstParamStruct);

impl cudnnFusedOpsConstParamPack_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnFusedOpsConstParamPack_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnFusedOpsConstParamPack_t {}
unsafe impl Send for cudnnFusedOpsConstParamPack_t {}
unsafe impl Sync for cudnnFusedOpsConstParamPack_t {}
/// The handle `cudnnFusedOpsPlan_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnFusedOpsPlan_t(pub *mut sys::cudnnFusedOpsPlanStruct);

impl cudnnFusedOpsPlan_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnFusedOpsPlan_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnFusedOpsPlan_t {}
unsafe impl Send for cudnnFusedOpsPlan_t {}
unsafe impl Sync for cudnnFusedOpsPlan_t {}
/// The handle `cudnnFusedOpsVariantParamPack_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnFusedOpsVariantParamPack_t(
    pub *mut sys::cudnnFusedOpsVariantParamStruct,
);

impl cudnnFusedOpsVariantParamPack_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnFusedOpsVariantParamPack_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnFusedOpsVariantParamPack_t {}
unsafe impl Send for cudnnFusedOpsVariantParamPack_t {}
unsafe impl Sync for cudnnFusedOpsVariantParamPack_t {}
/// The handle `cudnnHandle_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnHandle_t(pub *mut sys::cudnnContext);

impl cudnnHandle_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnHandle_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnHandle_t {}
unsafe impl Send for cudnnHandle_t {}
unsafe impl Sync for cudnnHandle_t {}
/// The handle `cudnnLRNDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnLRNDescriptor_t(pub *mut sys::cudnnLRNStruct);

impl cudnnLRNDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnLRNDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnLRNDescriptor_t {}
unsafe impl Send for cudnnLRNDescriptor_t {}
unsafe impl Sync for cudnnLRNDescriptor_t {}
/// The handle `cudnnOpTensorDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnOpTensorDescriptor_t(pub *mut sys::cudnnOpTensorStruct);

impl cudnnOpTensorDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnOpTensorDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnOpTensorDescriptor_t {}
unsafe impl Send for cudnnOpTensorDescriptor_t {}
unsafe impl Sync for cudnnOpTensorDescriptor_t {}
/// The handle `cudnnPoolingDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnPoolingDescriptor_t(pub *mut sys::cudnnPoolingStruct);

impl cudnnPoolingDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnPoolingDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnPoolingDescriptor_t {}
unsafe impl Send for cudnnPoolingDescriptor_t {}
unsafe impl Sync for cudnnPoolingDescriptor_t {}
/// The handle `cudnnRNNDataDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnRNNDataDescriptor_t(pub *mut sys::cudnnRNNDataStruct);

impl cudnnRNNDataDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnRNNDataDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnRNNDataDescriptor_t {}
unsafe impl Send for cudnnRNNDataDescriptor_t {}
unsafe impl Sync for cudnnRNNDataDescriptor_t {}
/// The handle `cudnnRNNDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnRNNDescriptor_t(pub *mut sys::cudnnRNNStruct);

impl cudnnRNNDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnRNNDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnRNNDescriptor_t {}
unsafe impl Send for cudnnRNNDescriptor_t {}
unsafe impl Sync for cudnnRNNDescriptor_t {}
/// The handle `cudnnReduceTensorDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnReduceTensorDescriptor_t(pub *mut sys::cudnnReduceTensorStruct);

impl cudnnReduceTensorDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnReduceTensorDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnReduceTensorDescriptor_t {}
unsafe impl Send for cudnnReduceTensorDescriptor_t {}
unsafe impl Sync for cudnnReduceTensorDescriptor_t {}
/// The handle `cudnnSeqDataDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnSeqDataDescriptor_t(pub *mut sys::cudnnSeqDataStruct);

impl cudnnSeqDataDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnSeqDataDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnSeqDataDescriptor_t {}
unsafe impl Send for cudnnSeqDataDescriptor_t {}
unsafe impl Sync for cudnnSeqDataDescriptor_t {}
/// The handle `cudnnSpatialTransformerDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnSpatialTransformerDescriptor_t(
    pub *mut sys::cudnnSpatialTransformerStruct,
);

impl cudnnSpatialTransformerDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnSpatialTransformerDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnSpatialTransformerDescriptor_t {}
unsafe impl Send for cudnnSpatialTransformerDescriptor_t {}
unsafe impl Sync for cudnnSpatialTransformerDescriptor_t {}
/// The handle `cudnnTensorDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnTensorDescriptor_t(pub *mut sys::cudnnTensorStruct);

impl cudnnTensorDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnTensorDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnTensorDescriptor_t {}
unsafe impl Send for cudnnTensorDescriptor_t {}
unsafe impl Sync for cudnnTensorDescriptor_t {}
/// The handle `cudnnTensorTransformDescriptor_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct cudnnTensorTransformDescriptor_t(pub *mut sys::cudnnTensorTransformStruct);

impl cudnnTensorTransformDescriptor_t {
    /// The handle of nothing.
    pub const NULL: Self = Self(core::ptr::null_mut());
    /// Whether this is [`Self::NULL`].
    #[inline]
    pub const fn is_null(self) -> bool {
        self.0.is_null()
    }
}

impl Default for cudnnTensorTransformDescriptor_t {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl Eq for cudnnTensorTransformDescriptor_t {}
unsafe impl Send for cudnnTensorTransformDescriptor_t {}
unsafe impl Sync for cudnnTensorTransformDescriptor_t {}
/// The opaque type `cudnnActivationStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnActivationStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnAttnStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnAttnStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnCTCLossStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnCTCLossStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnContext`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnContext {
    _private: [u8; 0],
}

/// The opaque type `cudnnConvolutionStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnConvolutionStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnDropoutStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnDropoutStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnFilterStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnFilterStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnFusedOpsConstParamStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnFusedOpsConstParamStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnFusedOpsPlanStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnFusedOpsPlanStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnFusedOpsVariantParamStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnFusedOpsVariantParamStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnLRNStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnLRNStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnOpTensorStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnOpTensorStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnPoolingStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnPoolingStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnRNNDataStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnRNNDataStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnRNNStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnRNNStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnReduceTensorStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnReduceTensorStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnRuntimeTag_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnRuntimeTag_t {
    _private: [u8; 0],
}

/// The opaque type `cudnnSeqDataStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnSeqDataStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnSpatialTransformerStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnSpatialTransformerStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnTensorStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnTensorStruct {
    _private: [u8; 0],
}

/// The opaque type `cudnnTensorTransformStruct`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(C)]
pub struct cudnnTensorTransformStruct {
    _private: [u8; 0],
}
