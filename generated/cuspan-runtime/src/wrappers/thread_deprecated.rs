// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2518be256be90887d11ac11fc31376c30188fe8c73fe508fcac1d1d61335300b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "thread deprecated".

use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudaThreadExit`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaThreadExit"))]
#[inline]
pub unsafe fn thread_exit() -> Result<(), Error> {
    check("cudaThreadExit", unsafe { sys::cudaThreadExit() })
}

/// Calls `cudaThreadGetCacheConfig`, and returns `pCacheConfig`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
#[doc(alias("cudaThreadGetCacheConfig"))]
#[inline]
pub fn thread_get_cache_config() -> Result<sys::cudaFuncCache, Error> {
    let mut cache_config = sys::cudaFuncCache::default();
    check_for(
        "cudaThreadGetCacheConfig",
        unsafe { sys::cudaThreadGetCacheConfig(&raw mut cache_config) },
        cache_config,
    )
}

/// Calls `cudaThreadGetLimit`, and returns `pValue`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
#[doc(alias("cudaThreadGetLimit"))]
#[inline]
pub fn thread_get_limit(limit: sys::cudaLimit) -> Result<usize, Error> {
    let mut value = 0;
    check_for(
        "cudaThreadGetLimit",
        unsafe { sys::cudaThreadGetLimit(&raw mut value, limit) },
        value,
    )
}

/// Calls `cudaThreadSetCacheConfig`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
#[doc(alias("cudaThreadSetCacheConfig"))]
#[inline]
pub fn thread_set_cache_config(cache_config: sys::cudaFuncCache) -> Result<(), Error> {
    check(
        "cudaThreadSetCacheConfig",
        unsafe { sys::cudaThreadSetCacheConfig(cache_config) },
    )
}

/// Calls `cudaThreadSetLimit`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaThreadSetLimit"))]
#[inline]
pub unsafe fn thread_set_limit(
    limit: sys::cudaLimit,
    value: usize,
) -> Result<(), Error> {
    check("cudaThreadSetLimit", unsafe { sys::cudaThreadSetLimit(limit, value) })
}

/// Calls `cudaThreadSynchronize`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__THREAD__DEPRECATED.html).
#[doc(alias("cudaThreadSynchronize"))]
#[inline]
pub fn thread_synchronize() -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cudaThreadSynchronize", unsafe { sys::cudaThreadSynchronize() })
}
