// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ff72b30f71590fce9b61c21a9274539d5a601c3635855352b9a0db062781e367
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "system queries".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_uint};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvmlSystemGetCPER_v1`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetCPER_v1(
    cper: *mut sys::nvmlGetCPER_v1_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSystemGetCPER_v1, cper) }
}

/// The C function `nvmlSystemGetCudaDriverVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetCudaDriverVersion(
    cudaDriverVersion: *mut c_int,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlSystemGetCudaDriverVersion, cudaDriverVersion) }
}

/// The C function `nvmlSystemGetCudaDriverVersion_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetCudaDriverVersion_v2(
    cudaDriverVersion: *mut c_int,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::nvmlSystemGetCudaDriverVersion_v2, cudaDriverVersion)
    }
}

/// The C function `nvmlSystemGetDriverBranch`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetDriverBranch(
    branchInfo: *mut sys::nvmlSystemDriverBranchInfo_t,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlSystemGetDriverBranch, branchInfo, length) }
}

/// The C function `nvmlSystemGetDriverVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetDriverVersion(
    version: *mut c_char,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlSystemGetDriverVersion, version, length) }
}

/// The C function `nvmlSystemGetHicVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetHicVersion(
    hwbcCount: *mut c_uint,
    hwbcEntries: *mut sys::nvmlHwbcEntry_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlSystemGetHicVersion, hwbcCount, hwbcEntries) }
}

/// The C function `nvmlSystemGetNVMLVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetNVMLVersion(
    version: *mut c_char,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlSystemGetNVMLVersion, version, length) }
}

/// The C function `nvmlSystemGetProcessName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetProcessName(
    pid: c_uint,
    name: *mut c_char,
    length: c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlSystemGetProcessName, pid, name, length) }
}

/// The C function `nvmlSystemGetTopologyGpuSet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlSystemQueries.html).
#[inline]
pub unsafe fn nvmlSystemGetTopologyGpuSet(
    cpuNumber: c_uint,
    count: *mut c_uint,
    deviceArray: *mut sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::nvmlSystemGetTopologyGpuSet,
            cpuNumber,
            count,
            deviceArray,
        )
    }
}
