// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5f2a42f9a292a8c711796b4f4b99848826322b5959a445b0390d9cbed7ddf083
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Macro constants.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The constant `CUFILEOP_BASE_ERR`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub const CUFILEOP_BASE_ERR: c_int = 5000;

/// The constant `CUFILE_GPU_UUID_LEN`. Since CUDA 13.0.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
pub const CUFILE_GPU_UUID_LEN: c_int = 16;

/// The constant `CU_FILE_P2P_FLAG_C2C`. Since CUDA 13.1.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
pub const CU_FILE_P2P_FLAG_C2C: sys::CUfileP2PFlags_t = sys::CUfileP2PFlags_t(8);

/// The constant `CU_FILE_P2P_FLAG_DMABUF`. Since CUDA 13.1.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
pub const CU_FILE_P2P_FLAG_DMABUF: sys::CUfileP2PFlags_t = sys::CUfileP2PFlags_t(4);

/// The constant `CU_FILE_P2P_FLAG_NVFS`. Since CUDA 13.1.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
pub const CU_FILE_P2P_FLAG_NVFS: sys::CUfileP2PFlags_t = sys::CUfileP2PFlags_t(2);

/// The constant `CU_FILE_P2P_FLAG_PCI_P2PDMA`. Since CUDA 13.1.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.1")]
pub const CU_FILE_P2P_FLAG_PCI_P2PDMA: sys::CUfileP2PFlags_t = sys::CUfileP2PFlags_t(1);

/// The constant `CU_FILE_RDMA_ERR_BASE`. Since CUDA 13.4.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
pub const CU_FILE_RDMA_ERR_BASE: c_int = 6000;

/// The constant `CU_FILE_RDMA_REGISTER`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub const CU_FILE_RDMA_REGISTER: c_int = 1;

/// The constant `CU_FILE_RDMA_RELAXED_ORDERING`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub const CU_FILE_RDMA_RELAXED_ORDERING: c_int = 2;

/// The constant `CU_FILE_RDMA_RESET_TOKEN`. Since CUDA 13.4.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
pub const CU_FILE_RDMA_RESET_TOKEN: c_int = 6001;

/// The constant `CU_FILE_RDMA_RESET_TOKEN_FAILED`. Since CUDA 13.4.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
pub const CU_FILE_RDMA_RESET_TOKEN_FAILED: c_int = 6002;

/// The constant `CU_FILE_RDMA_SUCCESS`. Since CUDA 13.4.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
pub const CU_FILE_RDMA_SUCCESS: c_int = 0;

/// The constant `CU_FILE_STREAM_FIXED_BUF_OFFSET`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub const CU_FILE_STREAM_FIXED_BUF_OFFSET: c_uint = 1;

/// The constant `CU_FILE_STREAM_FIXED_FILE_OFFSET`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub const CU_FILE_STREAM_FIXED_FILE_OFFSET: c_uint = 2;

/// The constant `CU_FILE_STREAM_FIXED_FILE_SIZE`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub const CU_FILE_STREAM_FIXED_FILE_SIZE: c_uint = 4;

/// The constant `CU_FILE_STREAM_PAGE_ALIGNED_INPUTS`. Since CUDA 12.6 or earlier.
///
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
pub const CU_FILE_STREAM_PAGE_ALIGNED_INPUTS: c_uint = 8;
