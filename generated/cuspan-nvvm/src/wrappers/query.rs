// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4aab1f37fbb91c5a8ff80e902292d63c0eb2ac150774bf6adc5e4d3392bb4b54
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "query".

use core::ffi::c_int;
use cuspan_loader::call;
use crate::error::{Error, check_for};
use crate::sys;

/// Calls `nvvmIRVersion`, and returns `majorIR`, `minorIR`, `majorDbg` and `minorDbg`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[doc(alias("nvvmIRVersion"))]
#[inline]
pub fn ir_version() -> Result<(c_int, c_int, c_int, c_int), Error> {
    let mut major_ir = 0;
    let mut minor_ir = 0;
    let mut major_dbg = 0;
    let mut minor_dbg = 0;
    check_for(
        "nvvmIRVersion",
        unsafe {
            sys::nvvmIRVersion(
                &raw mut major_ir,
                &raw mut minor_ir,
                &raw mut major_dbg,
                &raw mut minor_dbg,
            )
        },
        (major_ir, minor_ir, major_dbg, minor_dbg),
    )
}

/// Calls `nvvmLLVMVersion`, and returns `major`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[doc(alias("nvvmLLVMVersion"))]
#[inline]
pub fn llvm_version(arch: &str) -> Result<c_int, Error> {
    let arch = call::text("nvvmLLVMVersion", "arch", arch)?;
    let mut major = 0;
    check_for(
        "nvvmLLVMVersion",
        unsafe { sys::nvvmLLVMVersion(arch.as_ptr(), &raw mut major) },
        major,
    )
}

/// Calls `nvvmVersion`, and returns `major` and `minor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[doc(alias("nvvmVersion"))]
#[inline]
pub fn version() -> Result<(c_int, c_int), Error> {
    let mut major = 0;
    let mut minor = 0;
    check_for(
        "nvvmVersion",
        unsafe { sys::nvvmVersion(&raw mut major, &raw mut minor) },
        (major, minor),
    )
}
