// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=dce7915bee3377508034209576d0bfd07a81ad6f5b0531c59d9624c7754a93a1
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

use core::ffi::c_void;
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check_for};
use crate::sys;

/// Calls `cudaGetExportTable`, and returns `ppExportTable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGetExportTable"))]
#[inline]
pub unsafe fn get_export_table(
    export_table_id: &sys::cudaUUID_t,
) -> Result<*const c_void, Error> {
    let mut export_table = ptr::null();
    let guard = call::Guard::new(&crate::symbols::cudaGetExportTable);
    let status = unsafe {
        sys::cudaGetExportTable(
            &raw mut export_table,
            guard.input(ptr::from_ref(export_table_id)),
        )
    };
    check_for("cudaGetExportTable", guard.finish(status), export_table)
}
