// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6a5471e2a9532d65984c679eab5f044feb5da01e6e1737c0e3603c635fcd495a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "occupancy".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaOccupancyAvailableDynamicSMemPerBlock`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html).
#[inline]
pub unsafe fn cudaOccupancyAvailableDynamicSMemPerBlock(
    dynamicSmemSize: *mut usize,
    func: *const c_void,
    numBlocks: c_int,
    blockSize: c_int,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaOccupancyAvailableDynamicSMemPerBlock,
            dynamicSmemSize,
            func,
            numBlocks,
            blockSize,
        )
    }
}

/// The C function `cudaOccupancyMaxActiveBlocksPerMultiprocessor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html).
#[inline]
pub unsafe fn cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    numBlocks: *mut c_int,
    func: *const c_void,
    blockSize: c_int,
    dynamicSMemSize: usize,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaOccupancyMaxActiveBlocksPerMultiprocessor,
            numBlocks,
            func,
            blockSize,
            dynamicSMemSize,
        )
    }
}

/// The C function `cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html).
#[inline]
pub unsafe fn cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    numBlocks: *mut c_int,
    func: *const c_void,
    blockSize: c_int,
    dynamicSMemSize: usize,
    flags: c_uint,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
            numBlocks,
            func,
            blockSize,
            dynamicSMemSize,
            flags,
        )
    }
}

/// The C function `cudaOccupancyMaxActiveClusters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html).
#[inline]
pub unsafe fn cudaOccupancyMaxActiveClusters(
    numClusters: *mut c_int,
    func: *const c_void,
    launchConfig: *const sys::cudaLaunchConfig_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaOccupancyMaxActiveClusters,
            numClusters,
            func,
            launchConfig,
        )
    }
}

/// The C function `cudaOccupancyMaxPotentialClusterSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__OCCUPANCY.html).
#[inline]
pub unsafe fn cudaOccupancyMaxPotentialClusterSize(
    clusterSize: *mut c_int,
    func: *const c_void,
    launchConfig: *const sys::cudaLaunchConfig_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cudaOccupancyMaxPotentialClusterSize,
            clusterSize,
            func,
            launchConfig,
        )
    }
}
