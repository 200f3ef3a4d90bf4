// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9cf266f0729f237a5c72890c0cf5edfbd9cf968ac0930022aa3b224a181a903f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter l".

use core::ffi::c_int;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Turns the log of cuBLAS calls on or off for the process, and chooses where it goes.
///
/// Calls `cublasLoggerConfigure`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - No other thread may be inside cuBLAS, since the whole process shares the logger.
#[doc(alias("cublasLoggerConfigure"))]
#[inline]
pub unsafe fn logger_configure(
    log_is_on: c_int,
    log_to_std_out: c_int,
    log_to_std_err: c_int,
    log_file_name: Option<&Path>,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasLoggerConfigure)?;
    let log_file_name = call::optional_path(
        "cublasLoggerConfigure",
        "log_file_name",
        log_file_name,
    )?;
    check(
        "cublasLoggerConfigure",
        unsafe {
            sys::cublasLoggerConfigure(
                log_is_on,
                log_to_std_out,
                log_to_std_err,
                call::text_ptr(&log_file_name),
            )
        },
    )
}
