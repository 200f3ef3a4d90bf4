// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=de121f4e3f8f8c2343adf7dfdfe6e7b96504a2c1d1a6d92706c8726e9c97ef3a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Enums, as integers that may hold any value.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The enum `nvFatbinResult`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/nvfatbin/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
#[must_use]
pub struct nvFatbinResult(pub u32);

impl nvFatbinResult {
    /// The call worked. Since 12.4 or earlier.
    pub const NVFATBIN_SUCCESS: Self = Self(0);
    /// Something failed inside the library, or Tile IR was not valid. Since 12.4 or earlier.
    pub const NVFATBIN_ERROR_INTERNAL: Self = Self(1);
    /// The cubin was built for an architecture other than `arch`. Since 12.4 or earlier.
    pub const NVFATBIN_ERROR_ELF_ARCH_MISMATCH: Self = Self(2);
    /// The size that the cubin's ELF structure gives is not the size that was passed. Since 12.4 or earlier.
    pub const NVFATBIN_ERROR_ELF_SIZE_MISMATCH: Self = Self(3);
    /// The PTX has no `.version` line. Since 12.4 or earlier.
    pub const NVFATBIN_ERROR_MISSING_PTX_VERSION: Self = Self(4);
    /// A handle or pointer that the call needs was null. Since 12.4 or earlier.
    pub const NVFATBIN_ERROR_NULL_POINTER: Self = Self(5);
    /// An entry could not be compressed. Since 12.4 or earlier.
    pub const NVFATBIN_ERROR_COMPRESSION_FAILED: Self = Self(6);
    /// An entry is too large, once compressed, for the format to record its size. Since 12.4 or earlier.
    pub const NVFATBIN_ERROR_COMPRESSED_SIZE_EXCEEDED: Self = Self(7);
    /// An option is not one that this nvFatbin knows. Since 12.4 or earlier.
    pub const NVFATBIN_ERROR_UNRECOGNIZED_OPTION: Self = Self(8);
    /// `arch` is not an architecture. Give the bare number, such as `86`. Since 12.4 or earlier.
    pub const NVFATBIN_ERROR_INVALID_ARCH: Self = Self(9);
    /// The bytes are not valid LTO IR. Since 12.4 or earlier.
    pub const NVFATBIN_ERROR_INVALID_NVVM: Self = Self(10);
    /// The code to add has no bytes. Since 12.4 or earlier.
    pub const NVFATBIN_ERROR_EMPTY_INPUT: Self = Self(11);
    /// The PTX has no `.target` line. Since 12.5.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.5")]
    pub const NVFATBIN_ERROR_MISSING_PTX_ARCH: Self = Self(12);
    /// The PTX's `.target` does not agree with `arch`. Since 12.5.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.5")]
    pub const NVFATBIN_ERROR_PTX_ARCH_MISMATCH: Self = Self(13);
    /// The host object holds no fat binary to copy from. Since 12.5.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.5")]
    pub const NVFATBIN_ERROR_MISSING_FATBIN: Self = Self(14);
    /// The bytes are not a valid index file. Since 12.5.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.5")]
    pub const NVFATBIN_ERROR_INVALID_INDEX: Self = Self(15);
    /// Two entries of relocatable PTX for one architecture have the same identifier. Since 12.5.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.5")]
    pub const NVFATBIN_ERROR_IDENTIFIER_REUSE: Self = Self(16);
    /// The options for the PTX include one that is for NVIDIA's internal use. Since 12.6.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.6")]
    pub const NVFATBIN_ERROR_INTERNAL_PTX_OPTION: Self = Self(17);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=NVFATBIN_SUCCESS,\
            1=NVFATBIN_ERROR_INTERNAL,\
            2=NVFATBIN_ERROR_ELF_ARCH_MISMATCH,\
            3=NVFATBIN_ERROR_ELF_SIZE_MISMATCH,\
            4=NVFATBIN_ERROR_MISSING_PTX_VERSION,\
            5=NVFATBIN_ERROR_NULL_POINTER,\
            6=NVFATBIN_ERROR_COMPRESSION_FAILED,\
            7=NVFATBIN_ERROR_COMPRESSED_SIZE_EXCEEDED,\
            8=NVFATBIN_ERROR_UNRECOGNIZED_OPTION,\
            9=NVFATBIN_ERROR_INVALID_ARCH,\
            10=NVFATBIN_ERROR_INVALID_NVVM,\
            11=NVFATBIN_ERROR_EMPTY_INPUT,\
            12=NVFATBIN_ERROR_MISSING_PTX_ARCH,\
            13=NVFATBIN_ERROR_PTX_ARCH_MISMATCH,\
            14=NVFATBIN_ERROR_MISSING_FATBIN,\
            15=NVFATBIN_ERROR_INVALID_INDEX,\
            16=NVFATBIN_ERROR_IDENTIFIER_REUSE,\
            17=NVFATBIN_ERROR_INTERNAL_PTX_OPTION,\
        ";
        call::name_of(self.0 as i64, names)
    }

    /// `Ok` for success, and this status as the error for any other.
    #[inline]
    pub const fn result(self) -> Result<(), Self> {
        if self.0 == Self::NVFATBIN_SUCCESS.0 { Ok(()) } else { Err(self) }
    }
}

impl fmt::Debug for nvFatbinResult {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "nvFatbinResult", Self::name(*self), self.0 as i64)
    }
}

impl Eq for nvFatbinResult {}
impl fmt::Display for nvFatbinResult {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl core::error::Error for nvFatbinResult {}
