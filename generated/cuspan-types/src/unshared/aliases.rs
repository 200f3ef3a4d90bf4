// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b090bfc07417b099253f8ccfdb61f17ac746111f0f59fb8d004a708ed8e30f43
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Typedefs, and the other C names of types.

use core::ffi::{c_int, c_ulonglong, c_void};
use crate::sys;

/// The C type `CUdevice`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
pub type CUdevice = sys::CUdevice_v1;

/// The C type `CUdevice_v1`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
pub type CUdevice_v1 = c_int;

/// The C type `CUdeviceptr`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
pub type CUdeviceptr = sys::CUdeviceptr_v2;

/// The C type `CUdeviceptr_v2`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
pub type CUdeviceptr_v2 = c_ulonglong;

/// The C type `CUgraphConditionalHandle`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
pub type CUgraphConditionalHandle = sys::cuuint64_t;

/// The C type `CUhostFn`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
pub type CUhostFn = Option<unsafe extern "C" fn(*mut c_void)>;

/// The C type `CUlogicalEndpointId`. Since CUDA 13.3.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.3")]
pub type CUlogicalEndpointId = sys::cuuint32_t;

/// The C type `CUmemGenericAllocationHandle`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
pub type CUmemGenericAllocationHandle = sys::CUmemGenericAllocationHandle_v1;

/// The C type `CUmemGenericAllocationHandle_v1`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
pub type CUmemGenericAllocationHandle_v1 = c_ulonglong;

/// The C type `cuuint32_t`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
pub type cuuint32_t = u32;

/// The C type `cuuint64_t`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
pub type cuuint64_t = u64;
