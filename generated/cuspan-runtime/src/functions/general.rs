// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d259d38a006bb4a961ca494e115e639befc705dba99cc5eb57fb02106ff0f04d
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_void;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaGetExportTable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/index.html).
#[inline]
pub unsafe fn cudaGetExportTable(
    ppExportTable: *mut *const c_void,
    pExportTableId: *const sys::cudaUUID_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudaGetExportTable, ppExportTable, pExportTableId) }
}
