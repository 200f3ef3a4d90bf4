// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6ef8a8b732865017208b8c67275cc85c4e21de8c3ece9b9d62734e78ca4c4552
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Enums, as integers that may hold any value.

use core::fmt;
use cuspan_loader::call;

/// The enum `cufftCompatibility`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cufftCompatibility(pub u32);

impl cufftCompatibility {
    /// Since 12.4 or earlier.
    pub const CUFFT_COMPATIBILITY_FFTW_PADDING: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            1=CUFFT_COMPATIBILITY_FFTW_PADDING,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cufftCompatibility {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cufftCompatibility", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cufftCompatibility {}
/// The enum `cufftProperty`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cufftProperty(pub u32);

impl cufftProperty {
    /// Since 12.4 or earlier.
    pub const NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT: Self = Self(1);
    /// Since 12.5.
    pub const NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS: Self = Self(2);
    /// Since 13.4.
    pub const NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY: Self = Self(3);
    /// Since 13.4.
    pub const NVFFT_PLAN_PROPERTY_INT64_DISABLE_FMA: Self = Self(4);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            1=NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT,\
            2=NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS,\
            3=NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY,\
            4=NVFFT_PLAN_PROPERTY_INT64_DISABLE_FMA,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cufftProperty {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cufftProperty", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cufftProperty {}
/// The enum `cufftResult`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
#[must_use]
pub struct cufftResult(pub u32);

impl cufftResult {
    /// Since 12.4 or earlier.
    pub const CUFFT_SUCCESS: Self = Self(0);
    /// Since 12.4 or earlier.
    pub const CUFFT_INVALID_PLAN: Self = Self(1);
    /// Since 12.4 or earlier.
    pub const CUFFT_ALLOC_FAILED: Self = Self(2);
    /// Since 12.4 or earlier.
    pub const CUFFT_INVALID_TYPE: Self = Self(3);
    /// Since 12.4 or earlier.
    pub const CUFFT_INVALID_VALUE: Self = Self(4);
    /// Since 12.4 or earlier.
    pub const CUFFT_INTERNAL_ERROR: Self = Self(5);
    /// Since 12.4 or earlier.
    pub const CUFFT_EXEC_FAILED: Self = Self(6);
    /// Since 12.4 or earlier.
    pub const CUFFT_SETUP_FAILED: Self = Self(7);
    /// Since 12.4 or earlier.
    pub const CUFFT_INVALID_SIZE: Self = Self(8);
    /// Since 12.4 or earlier.
    pub const CUFFT_UNALIGNED_DATA: Self = Self(9);
    /// Since 12.4 or earlier; gone in 13.0.
    pub const CUFFT_INCOMPLETE_PARAMETER_LIST: Self = Self(10);
    /// Since 12.4 or earlier.
    pub const CUFFT_INVALID_DEVICE: Self = Self(11);
    /// Since 12.4 or earlier; gone in 13.0.
    pub const CUFFT_PARSE_ERROR: Self = Self(12);
    /// Since 12.4 or earlier.
    pub const CUFFT_NO_WORKSPACE: Self = Self(13);
    /// Since 12.4 or earlier.
    pub const CUFFT_NOT_IMPLEMENTED: Self = Self(14);
    /// Since 12.4 or earlier; gone in 13.0.
    pub const CUFFT_LICENSE_ERROR: Self = Self(15);
    /// Since 12.4 or earlier.
    pub const CUFFT_NOT_SUPPORTED: Self = Self(16);
    /// Since 13.0.
    pub const CUFFT_MISSING_DEPENDENCY: Self = Self(17);
    /// Since 13.0.
    pub const CUFFT_NVRTC_FAILURE: Self = Self(18);
    /// Since 13.0.
    pub const CUFFT_NVJITLINK_FAILURE: Self = Self(19);
    /// Since 13.0.
    pub const CUFFT_NVSHMEM_FAILURE: Self = Self(20);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUFFT_SUCCESS,\
            1=CUFFT_INVALID_PLAN,\
            2=CUFFT_ALLOC_FAILED,\
            3=CUFFT_INVALID_TYPE,\
            4=CUFFT_INVALID_VALUE,\
            5=CUFFT_INTERNAL_ERROR,\
            6=CUFFT_EXEC_FAILED,\
            7=CUFFT_SETUP_FAILED,\
            8=CUFFT_INVALID_SIZE,\
            9=CUFFT_UNALIGNED_DATA,\
            10=CUFFT_INCOMPLETE_PARAMETER_LIST,\
            11=CUFFT_INVALID_DEVICE,\
            12=CUFFT_PARSE_ERROR,\
            13=CUFFT_NO_WORKSPACE,\
            14=CUFFT_NOT_IMPLEMENTED,\
            15=CUFFT_LICENSE_ERROR,\
            16=CUFFT_NOT_SUPPORTED,\
            17=CUFFT_MISSING_DEPENDENCY,\
            18=CUFFT_NVRTC_FAILURE,\
            19=CUFFT_NVJITLINK_FAILURE,\
            20=CUFFT_NVSHMEM_FAILURE,\
        ";
        call::name_of(self.0 as i64, names)
    }

    /// `Ok` for success, and this status as the error for any other.
    #[inline]
    pub const fn result(self) -> Result<(), Self> {
        if self.0 == Self::CUFFT_SUCCESS.0 { Ok(()) } else { Err(self) }
    }
}

impl fmt::Debug for cufftResult {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cufftResult", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cufftResult {}
impl fmt::Display for cufftResult {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl core::error::Error for cufftResult {}
/// The enum `cufftType`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cufftType(pub u32);

impl cufftType {
    /// Since 12.4 or earlier.
    pub const CUFFT_C2C: Self = Self(41);
    /// Since 12.4 or earlier.
    pub const CUFFT_R2C: Self = Self(42);
    /// Since 12.4 or earlier.
    pub const CUFFT_C2R: Self = Self(44);
    /// Since 12.4 or earlier.
    pub const CUFFT_Z2Z: Self = Self(105);
    /// Since 12.4 or earlier.
    pub const CUFFT_D2Z: Self = Self(106);
    /// Since 12.4 or earlier.
    pub const CUFFT_Z2D: Self = Self(108);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            41=CUFFT_C2C,\
            42=CUFFT_R2C,\
            44=CUFFT_C2R,\
            105=CUFFT_Z2Z,\
            106=CUFFT_D2Z,\
            108=CUFFT_Z2D,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cufftType {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cufftType", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cufftType {}
