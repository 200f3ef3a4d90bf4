// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=747614bef1740b90f5406121f6b1b0e3d7eaddca561ac31bf6f143fbde940df6
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

use core::ffi::{c_int, c_uint, c_void};
use core::ptr;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cublasLtCreate`, and returns `lightHandle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtCreate"))]
#[inline]
pub fn create() -> Result<sys::cublasLtHandle_t, Error> {
    let mut light_handle = sys::cublasLtHandle_t::default();
    check_for(
        "cublasLtCreate",
        unsafe { sys::cublasLtCreate(&raw mut light_handle) },
        light_handle,
    )
}

/// Calls `cublasLtDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `light_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtDestroy"))]
#[inline]
pub unsafe fn destroy(light_handle: sys::cublasLtHandle_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cublasLtDestroy", unsafe { sys::cublasLtDestroy(light_handle) })
}

/// Calls `cublasLtDisableCpuInstructionsSetMask`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtDisableCpuInstructionsSetMask"))]
#[inline]
pub fn disable_cpu_instructions_set_mask(mask: c_uint) -> Result<c_uint, Error> {
    let answer = unsafe { sys::cublasLtDisableCpuInstructionsSetMask(mask) }?;
    Ok(answer)
}

/// Calls `cublasLtEmulationDescCreate`, and returns `emulationDesc`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtEmulationDescCreate"))]
#[inline]
pub fn emulation_desc_create() -> Result<sys::cublasLtEmulationDesc_t, Error> {
    let mut emulation_desc = sys::cublasLtEmulationDesc_t::default();
    check_for(
        "cublasLtEmulationDescCreate",
        unsafe { sys::cublasLtEmulationDescCreate(&raw mut emulation_desc) },
        emulation_desc,
    )
}

/// Calls `cublasLtEmulationDescDestroy`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `emulation_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtEmulationDescDestroy"))]
#[inline]
pub unsafe fn emulation_desc_destroy(
    emulation_desc: sys::cublasLtEmulationDesc_t,
) -> Result<(), Error> {
    check(
        "cublasLtEmulationDescDestroy",
        unsafe { sys::cublasLtEmulationDescDestroy(emulation_desc) },
    )
}

/// Calls `cublasLtEmulationDescGetAttribute`, and returns `sizeWritten`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `emulation_desc` must be a live handle, or a special value that the reference allows.
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtEmulationDescGetAttribute"))]
#[inline]
pub unsafe fn emulation_desc_get_attribute(
    emulation_desc: sys::cublasLtEmulationDesc_t,
    attr: sys::cublasLtEmulationDescAttributes_t,
    buf: *mut c_void,
    size_in_bytes: usize,
) -> Result<usize, Error> {
    let mut size_written = 0;
    check_for(
        "cublasLtEmulationDescGetAttribute",
        unsafe {
            sys::cublasLtEmulationDescGetAttribute(
                emulation_desc,
                attr,
                buf,
                size_in_bytes,
                &raw mut size_written,
            )
        },
        size_written,
    )
}

/// Calls `cublasLtEmulationDescInit_internal`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `emulation_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtEmulationDescInit_internal"))]
#[inline]
pub unsafe fn emulation_desc_init_internal(
    emulation_desc: sys::cublasLtEmulationDesc_t,
    size: usize,
) -> Result<(), Error> {
    check(
        "cublasLtEmulationDescInit_internal",
        unsafe { sys::cublasLtEmulationDescInit_internal(emulation_desc, size) },
    )
}

/// Calls `cublasLtEmulationDescSetAttribute`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `emulation_desc` must be a live handle, or a special value that the reference allows.
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtEmulationDescSetAttribute"))]
#[inline]
pub unsafe fn emulation_desc_set_attribute(
    emulation_desc: sys::cublasLtEmulationDesc_t,
    attr: sys::cublasLtEmulationDescAttributes_t,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), Error> {
    check(
        "cublasLtEmulationDescSetAttribute",
        unsafe {
            sys::cublasLtEmulationDescSetAttribute(
                emulation_desc,
                attr,
                buf,
                size_in_bytes,
            )
        },
    )
}

/// Calls `cublasLtGetCudartVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtGetCudartVersion"))]
#[inline]
pub fn get_cudart_version() -> Result<usize, Error> {
    let answer = unsafe { sys::cublasLtGetCudartVersion() }?;
    Ok(answer)
}

/// Calls `cublasLtGetProperty`, and returns `value`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtGetProperty"))]
#[inline]
pub fn get_property(type_: sys::libraryPropertyType) -> Result<c_int, Error> {
    let mut value = 0;
    check_for(
        "cublasLtGetProperty",
        unsafe { sys::cublasLtGetProperty(type_, &raw mut value) },
        value,
    )
}

/// Calls `cublasLtGetStatusName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtGetStatusName"))]
#[inline]
pub fn get_status_name(status_: sys::cublasStatus_t) -> Result<String, Error> {
    let answer = unsafe { sys::cublasLtGetStatusName(status_) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}

/// Calls `cublasLtGetStatusString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtGetStatusString"))]
#[inline]
pub fn get_status_string(status_: sys::cublasStatus_t) -> Result<String, Error> {
    let answer = unsafe { sys::cublasLtGetStatusString(status_) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}

/// Calls `cublasLtGetVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtGetVersion"))]
#[inline]
pub fn get_version() -> Result<usize, Error> {
    let answer = unsafe { sys::cublasLtGetVersion() }?;
    Ok(answer)
}

/// Calls `cublasLtGroupedMatrixLayoutCreate`, and returns `matLayout`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `rows_array` is used after the call returns, and must stay valid until the library is done with it.
/// - `cols_array` is used after the call returns, and must stay valid until the library is done with it.
/// - `ld_array` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtGroupedMatrixLayoutCreate"))]
#[inline]
pub unsafe fn grouped_matrix_layout_create(
    type_: sys::cudaDataType,
    group_count: c_int,
    rows_array: *const c_void,
    cols_array: *const c_void,
    ld_array: *const c_void,
) -> Result<sys::cublasLtMatrixLayout_t, Error> {
    let mut mat_layout = sys::cublasLtMatrixLayout_t::default();
    check_for(
        "cublasLtGroupedMatrixLayoutCreate",
        unsafe {
            sys::cublasLtGroupedMatrixLayoutCreate(
                &raw mut mat_layout,
                type_,
                group_count,
                rows_array,
                cols_array,
                ld_array,
            )
        },
        mat_layout,
    )
}

/// Calls `cublasLtGroupedMatrixLayoutInit_internal`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `mat_layout` must be a live handle, or a special value that the reference allows.
/// - `rows_array` is used after the call returns, and must stay valid until the library is done with it.
/// - `cols_array` is used after the call returns, and must stay valid until the library is done with it.
/// - `ld_array` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtGroupedMatrixLayoutInit_internal"))]
#[inline]
pub unsafe fn grouped_matrix_layout_init_internal(
    mat_layout: sys::cublasLtMatrixLayout_t,
    size: usize,
    type_: sys::cudaDataType,
    group_count: c_int,
    rows_array: *const c_void,
    cols_array: *const c_void,
    ld_array: *const c_void,
) -> Result<(), Error> {
    check(
        "cublasLtGroupedMatrixLayoutInit_internal",
        unsafe {
            sys::cublasLtGroupedMatrixLayoutInit_internal(
                mat_layout,
                size,
                type_,
                group_count,
                rows_array,
                cols_array,
                ld_array,
            )
        },
    )
}

/// Calls `cublasLtHeuristicsCacheGetCapacity`, and returns `capacity`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtHeuristicsCacheGetCapacity"))]
#[inline]
pub fn heuristics_cache_get_capacity() -> Result<usize, Error> {
    let mut capacity = 0;
    check_for(
        "cublasLtHeuristicsCacheGetCapacity",
        unsafe { sys::cublasLtHeuristicsCacheGetCapacity(&raw mut capacity) },
        capacity,
    )
}

/// Calls `cublasLtHeuristicsCacheSetCapacity`.
///
/// It refuses a `capacity` above 16777216, with which the library could end the process.
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtHeuristicsCacheSetCapacity"))]
#[inline]
pub fn heuristics_cache_set_capacity(capacity: usize) -> Result<(), Error> {
    call::at_most("cublasLtHeuristicsCacheSetCapacity", "capacity", capacity, 16777216)?;
    check(
        "cublasLtHeuristicsCacheSetCapacity",
        unsafe { sys::cublasLtHeuristicsCacheSetCapacity(capacity) },
    )
}

/// Calls `cublasLtLoggerForceDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtLoggerForceDisable"))]
#[inline]
pub fn logger_force_disable() -> Result<(), Error> {
    check("cublasLtLoggerForceDisable", unsafe { sys::cublasLtLoggerForceDisable() })
}

/// Calls `cublasLtLoggerOpenFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtLoggerOpenFile"))]
#[inline]
pub unsafe fn logger_open_file(log_file: impl AsRef<Path>) -> Result<(), Error> {
    let log_file = call::path("cublasLtLoggerOpenFile", "log_file", log_file.as_ref())?;
    check(
        "cublasLtLoggerOpenFile",
        unsafe { sys::cublasLtLoggerOpenFile(log_file.as_ptr()) },
    )
}

/// Calls `cublasLtLoggerSetCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `callback` must be sound to call, from any thread, for as long as the library keeps it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtLoggerSetCallback"))]
#[inline]
pub unsafe fn logger_set_callback(
    callback: sys::cublasLtLoggerCallback_t,
) -> Result<(), Error> {
    check(
        "cublasLtLoggerSetCallback",
        unsafe { sys::cublasLtLoggerSetCallback(callback) },
    )
}

/// Calls `cublasLtLoggerSetFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `file` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtLoggerSetFile"))]
#[inline]
pub unsafe fn logger_set_file(file: *mut sys::FILE) -> Result<(), Error> {
    check("cublasLtLoggerSetFile", unsafe { sys::cublasLtLoggerSetFile(file) })
}

/// Calls `cublasLtLoggerSetLevel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtLoggerSetLevel"))]
#[inline]
pub fn logger_set_level(level: c_int) -> Result<(), Error> {
    check("cublasLtLoggerSetLevel", unsafe { sys::cublasLtLoggerSetLevel(level) })
}

/// Calls `cublasLtLoggerSetMask`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtLoggerSetMask"))]
#[inline]
pub fn logger_set_mask(mask: c_int) -> Result<(), Error> {
    check("cublasLtLoggerSetMask", unsafe { sys::cublasLtLoggerSetMask(mask) })
}

/// Calls `cublasLtMatmul`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `light_handle` must be a live handle, or a special value that the reference allows.
/// - `compute_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `adesc` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `bdesc` must be a live handle, or a special value that the reference allows.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `cdesc` must be a live handle, or a special value that the reference allows.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ddesc` must be a live handle, or a special value that the reference allows.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmul"))]
#[inline]
pub unsafe fn matmul(
    light_handle: sys::cublasLtHandle_t,
    compute_desc: sys::cublasLtMatmulDesc_t,
    alpha: *const c_void,
    a: *const c_void,
    adesc: sys::cublasLtMatrixLayout_t,
    b: *const c_void,
    bdesc: sys::cublasLtMatrixLayout_t,
    beta: *const c_void,
    c: *const c_void,
    cdesc: sys::cublasLtMatrixLayout_t,
    d: *mut c_void,
    ddesc: sys::cublasLtMatrixLayout_t,
    algo: Option<&sys::cublasLtMatmulAlgo_t>,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cublasLtMatmul);
    let status = unsafe {
        sys::cublasLtMatmul(
            light_handle,
            compute_desc,
            alpha,
            a,
            adesc,
            b,
            bdesc,
            beta,
            c,
            cdesc,
            d,
            ddesc,
            guard.input(call::optional_ptr(algo)),
            workspace,
            workspace_size_in_bytes,
            stream,
        )
    };
    check("cublasLtMatmul", guard.finish(status))
}

/// Calls `cublasLtMatmulAlgoCapGetAttribute`, and returns `sizeWritten`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulAlgoCapGetAttribute"))]
#[inline]
pub unsafe fn matmul_algo_cap_get_attribute(
    algo: &sys::cublasLtMatmulAlgo_t,
    attr: sys::cublasLtMatmulAlgoCapAttributes_t,
    buf: *mut c_void,
    size_in_bytes: usize,
) -> Result<usize, Error> {
    let mut size_written = 0;
    let guard = call::Guard::new(&crate::symbols::cublasLtMatmulAlgoCapGetAttribute);
    let status = unsafe {
        sys::cublasLtMatmulAlgoCapGetAttribute(
            guard.input(ptr::from_ref(algo)),
            attr,
            buf,
            size_in_bytes,
            &raw mut size_written,
        )
    };
    check_for("cublasLtMatmulAlgoCapGetAttribute", guard.finish(status), size_written)
}

/// Calls `cublasLtMatmulAlgoCheck`, and returns `result`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `light_handle` must be a live handle, or a special value that the reference allows.
/// - `operation_desc` must be a live handle, or a special value that the reference allows.
/// - `adesc` must be a live handle, or a special value that the reference allows.
/// - `bdesc` must be a live handle, or a special value that the reference allows.
/// - `cdesc` must be a live handle, or a special value that the reference allows.
/// - `ddesc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulAlgoCheck"))]
#[inline]
pub unsafe fn matmul_algo_check(
    light_handle: sys::cublasLtHandle_t,
    operation_desc: sys::cublasLtMatmulDesc_t,
    adesc: sys::cublasLtMatrixLayout_t,
    bdesc: sys::cublasLtMatrixLayout_t,
    cdesc: sys::cublasLtMatrixLayout_t,
    ddesc: sys::cublasLtMatrixLayout_t,
    algo: &sys::cublasLtMatmulAlgo_t,
) -> Result<sys::cublasLtMatmulHeuristicResult_t, Error> {
    let mut result = sys::cublasLtMatmulHeuristicResult_t::default();
    let guard = call::Guard::new(&crate::symbols::cublasLtMatmulAlgoCheck);
    let status = unsafe {
        sys::cublasLtMatmulAlgoCheck(
            light_handle,
            operation_desc,
            adesc,
            bdesc,
            cdesc,
            ddesc,
            guard.input(ptr::from_ref(algo)),
            guard.output(&raw mut result),
        )
    };
    check_for("cublasLtMatmulAlgoCheck", guard.finish(status), result)
}

/// Calls `cublasLtMatmulAlgoCheckForStream`, and returns `result`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `light_handle` must be a live handle, or a special value that the reference allows.
/// - `operation_desc` must be a live handle, or a special value that the reference allows.
/// - `adesc` must be a live handle, or a special value that the reference allows.
/// - `bdesc` must be a live handle, or a special value that the reference allows.
/// - `cdesc` must be a live handle, or a special value that the reference allows.
/// - `ddesc` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulAlgoCheckForStream"))]
#[inline]
pub unsafe fn matmul_algo_check_for_stream(
    light_handle: sys::cublasLtHandle_t,
    operation_desc: sys::cublasLtMatmulDesc_t,
    adesc: sys::cublasLtMatrixLayout_t,
    bdesc: sys::cublasLtMatrixLayout_t,
    cdesc: sys::cublasLtMatrixLayout_t,
    ddesc: sys::cublasLtMatrixLayout_t,
    algo: &sys::cublasLtMatmulAlgo_t,
    stream: sys::cudaStream_t,
) -> Result<sys::cublasLtMatmulHeuristicResult_t, Error> {
    let mut result = sys::cublasLtMatmulHeuristicResult_t::default();
    let guard = call::Guard::new(&crate::symbols::cublasLtMatmulAlgoCheckForStream);
    let status = unsafe {
        sys::cublasLtMatmulAlgoCheckForStream(
            light_handle,
            operation_desc,
            adesc,
            bdesc,
            cdesc,
            ddesc,
            guard.input(ptr::from_ref(algo)),
            guard.output(&raw mut result),
            stream,
        )
    };
    check_for("cublasLtMatmulAlgoCheckForStream", guard.finish(status), result)
}

/// Calls `cublasLtMatmulAlgoConfigGetAttribute`, and returns `sizeWritten`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulAlgoConfigGetAttribute"))]
#[inline]
pub unsafe fn matmul_algo_config_get_attribute(
    algo: &sys::cublasLtMatmulAlgo_t,
    attr: sys::cublasLtMatmulAlgoConfigAttributes_t,
    buf: *mut c_void,
    size_in_bytes: usize,
) -> Result<usize, Error> {
    let mut size_written = 0;
    let guard = call::Guard::new(&crate::symbols::cublasLtMatmulAlgoConfigGetAttribute);
    let status = unsafe {
        sys::cublasLtMatmulAlgoConfigGetAttribute(
            guard.input(ptr::from_ref(algo)),
            attr,
            buf,
            size_in_bytes,
            &raw mut size_written,
        )
    };
    check_for("cublasLtMatmulAlgoConfigGetAttribute", guard.finish(status), size_written)
}

/// Calls `cublasLtMatmulAlgoConfigSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulAlgoConfigSetAttribute"))]
#[inline]
pub unsafe fn matmul_algo_config_set_attribute(
    algo: &mut sys::cublasLtMatmulAlgo_t,
    attr: sys::cublasLtMatmulAlgoConfigAttributes_t,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cublasLtMatmulAlgoConfigSetAttribute);
    let status = unsafe {
        sys::cublasLtMatmulAlgoConfigSetAttribute(
            guard.inout(ptr::from_mut(algo)),
            attr,
            buf,
            size_in_bytes,
        )
    };
    check("cublasLtMatmulAlgoConfigSetAttribute", guard.finish(status))
}

/// Calls `cublasLtMatmulAlgoGetHeuristic`, and returns `returnAlgoCount`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `light_handle` must be a live handle, or a special value that the reference allows.
/// - `operation_desc` must be a live handle, or a special value that the reference allows.
/// - `adesc` must be a live handle, or a special value that the reference allows.
/// - `bdesc` must be a live handle, or a special value that the reference allows.
/// - `cdesc` must be a live handle, or a special value that the reference allows.
/// - `ddesc` must be a live handle, or a special value that the reference allows.
/// - `preference` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulAlgoGetHeuristic"))]
#[inline]
pub unsafe fn matmul_algo_get_heuristic(
    light_handle: sys::cublasLtHandle_t,
    operation_desc: sys::cublasLtMatmulDesc_t,
    adesc: sys::cublasLtMatrixLayout_t,
    bdesc: sys::cublasLtMatrixLayout_t,
    cdesc: sys::cublasLtMatrixLayout_t,
    ddesc: sys::cublasLtMatrixLayout_t,
    preference: sys::cublasLtMatmulPreference_t,
    heuristic_results_array: &mut [sys::cublasLtMatmulHeuristicResult_t],
) -> Result<c_int, Error> {
    let requested_algo_count = call::count(
        "cublasLtMatmulAlgoGetHeuristic",
        "heuristic_results_array",
        heuristic_results_array.len(),
    )?;
    let mut return_algo_count = 0;
    let guard = call::Guard::new(&crate::symbols::cublasLtMatmulAlgoGetHeuristic);
    let status = unsafe {
        sys::cublasLtMatmulAlgoGetHeuristic(
            light_handle,
            operation_desc,
            adesc,
            bdesc,
            cdesc,
            ddesc,
            preference,
            requested_algo_count,
            guard.inout_list(heuristic_results_array),
            &raw mut return_algo_count,
        )
    };
    check_for("cublasLtMatmulAlgoGetHeuristic", guard.finish(status), return_algo_count)
}

/// Calls `cublasLtMatmulAlgoGetHeuristicForStream`, and returns `returnAlgoCount`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `light_handle` must be a live handle, or a special value that the reference allows.
/// - `operation_desc` must be a live handle, or a special value that the reference allows.
/// - `adesc` must be a live handle, or a special value that the reference allows.
/// - `bdesc` must be a live handle, or a special value that the reference allows.
/// - `cdesc` must be a live handle, or a special value that the reference allows.
/// - `ddesc` must be a live handle, or a special value that the reference allows.
/// - `preference` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulAlgoGetHeuristicForStream"))]
#[inline]
pub unsafe fn matmul_algo_get_heuristic_for_stream(
    light_handle: sys::cublasLtHandle_t,
    operation_desc: sys::cublasLtMatmulDesc_t,
    adesc: sys::cublasLtMatrixLayout_t,
    bdesc: sys::cublasLtMatrixLayout_t,
    cdesc: sys::cublasLtMatrixLayout_t,
    ddesc: sys::cublasLtMatrixLayout_t,
    preference: sys::cublasLtMatmulPreference_t,
    heuristic_results_array: &mut [sys::cublasLtMatmulHeuristicResult_t],
    stream: sys::cudaStream_t,
) -> Result<c_int, Error> {
    let requested_algo_count = call::count(
        "cublasLtMatmulAlgoGetHeuristicForStream",
        "heuristic_results_array",
        heuristic_results_array.len(),
    )?;
    let mut return_algo_count = 0;
    let guard = call::Guard::new(
        &crate::symbols::cublasLtMatmulAlgoGetHeuristicForStream,
    );
    let status = unsafe {
        sys::cublasLtMatmulAlgoGetHeuristicForStream(
            light_handle,
            operation_desc,
            adesc,
            bdesc,
            cdesc,
            ddesc,
            preference,
            requested_algo_count,
            guard.inout_list(heuristic_results_array),
            &raw mut return_algo_count,
            stream,
        )
    };
    check_for(
        "cublasLtMatmulAlgoGetHeuristicForStream",
        guard.finish(status),
        return_algo_count,
    )
}

/// Calls `cublasLtMatmulAlgoGetIds`, and returns `returnAlgoCount`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `light_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulAlgoGetIds"))]
#[inline]
pub unsafe fn matmul_algo_get_ids(
    light_handle: sys::cublasLtHandle_t,
    compute_type: sys::cublasComputeType_t,
    scale_type: sys::cudaDataType_t,
    atype: sys::cudaDataType_t,
    btype: sys::cudaDataType_t,
    ctype: sys::cudaDataType_t,
    dtype: sys::cudaDataType_t,
    algo_ids_array: &mut [c_int],
) -> Result<c_int, Error> {
    let requested_algo_count = call::count(
        "cublasLtMatmulAlgoGetIds",
        "algo_ids_array",
        algo_ids_array.len(),
    )?;
    let mut return_algo_count = 0;
    check_for(
        "cublasLtMatmulAlgoGetIds",
        unsafe {
            sys::cublasLtMatmulAlgoGetIds(
                light_handle,
                compute_type,
                scale_type,
                atype,
                btype,
                ctype,
                dtype,
                requested_algo_count,
                call::slice_ptr_mut(algo_ids_array),
                &raw mut return_algo_count,
            )
        },
        return_algo_count,
    )
}

/// Calls `cublasLtMatmulAlgoInit`, and returns `algo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `light_handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulAlgoInit"))]
#[inline]
pub unsafe fn matmul_algo_init(
    light_handle: sys::cublasLtHandle_t,
    compute_type: sys::cublasComputeType_t,
    scale_type: sys::cudaDataType_t,
    atype: sys::cudaDataType_t,
    btype: sys::cudaDataType_t,
    ctype: sys::cudaDataType_t,
    dtype: sys::cudaDataType_t,
    algo_id: c_int,
) -> Result<sys::cublasLtMatmulAlgo_t, Error> {
    let mut algo = sys::cublasLtMatmulAlgo_t::default();
    let guard = call::Guard::new(&crate::symbols::cublasLtMatmulAlgoInit);
    let status = unsafe {
        sys::cublasLtMatmulAlgoInit(
            light_handle,
            compute_type,
            scale_type,
            atype,
            btype,
            ctype,
            dtype,
            algo_id,
            guard.output(&raw mut algo),
        )
    };
    check_for("cublasLtMatmulAlgoInit", guard.finish(status), algo)
}

/// Calls `cublasLtMatmulDescCreate`, and returns `matmulDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtMatmulDescCreate"))]
#[inline]
pub fn matmul_desc_create(
    compute_type: sys::cublasComputeType_t,
    scale_type: sys::cudaDataType_t,
) -> Result<sys::cublasLtMatmulDesc_t, Error> {
    let mut matmul_desc = sys::cublasLtMatmulDesc_t::default();
    check_for(
        "cublasLtMatmulDescCreate",
        unsafe {
            sys::cublasLtMatmulDescCreate(&raw mut matmul_desc, compute_type, scale_type)
        },
        matmul_desc,
    )
}

/// Calls `cublasLtMatmulDescDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `matmul_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulDescDestroy"))]
#[inline]
pub unsafe fn matmul_desc_destroy(
    matmul_desc: sys::cublasLtMatmulDesc_t,
) -> Result<(), Error> {
    check(
        "cublasLtMatmulDescDestroy",
        unsafe { sys::cublasLtMatmulDescDestroy(matmul_desc) },
    )
}

/// Calls `cublasLtMatmulDescGetAttribute`, and returns `sizeWritten`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `matmul_desc` must be a live handle, or a special value that the reference allows.
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulDescGetAttribute"))]
#[inline]
pub unsafe fn matmul_desc_get_attribute(
    matmul_desc: sys::cublasLtMatmulDesc_t,
    attr: sys::cublasLtMatmulDescAttributes_t,
    buf: *mut c_void,
    size_in_bytes: usize,
) -> Result<usize, Error> {
    let mut size_written = 0;
    check_for(
        "cublasLtMatmulDescGetAttribute",
        unsafe {
            sys::cublasLtMatmulDescGetAttribute(
                matmul_desc,
                attr,
                buf,
                size_in_bytes,
                &raw mut size_written,
            )
        },
        size_written,
    )
}

/// Calls `cublasLtMatmulDescInit_internal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `matmul_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulDescInit_internal"))]
#[inline]
pub unsafe fn matmul_desc_init_internal(
    matmul_desc: sys::cublasLtMatmulDesc_t,
    size: usize,
    compute_type: sys::cublasComputeType_t,
    scale_type: sys::cudaDataType_t,
) -> Result<(), Error> {
    check(
        "cublasLtMatmulDescInit_internal",
        unsafe {
            sys::cublasLtMatmulDescInit_internal(
                matmul_desc,
                size,
                compute_type,
                scale_type,
            )
        },
    )
}

/// Calls `cublasLtMatmulDescSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `matmul_desc` must be a live handle, or a special value that the reference allows.
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulDescSetAttribute"))]
#[inline]
pub unsafe fn matmul_desc_set_attribute(
    matmul_desc: sys::cublasLtMatmulDesc_t,
    attr: sys::cublasLtMatmulDescAttributes_t,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), Error> {
    check(
        "cublasLtMatmulDescSetAttribute",
        unsafe {
            sys::cublasLtMatmulDescSetAttribute(matmul_desc, attr, buf, size_in_bytes)
        },
    )
}

/// Calls `cublasLtMatmulPreferenceCreate`, and returns `pref`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtMatmulPreferenceCreate"))]
#[inline]
pub fn matmul_preference_create() -> Result<sys::cublasLtMatmulPreference_t, Error> {
    let mut pref = sys::cublasLtMatmulPreference_t::default();
    check_for(
        "cublasLtMatmulPreferenceCreate",
        unsafe { sys::cublasLtMatmulPreferenceCreate(&raw mut pref) },
        pref,
    )
}

/// Calls `cublasLtMatmulPreferenceDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `pref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulPreferenceDestroy"))]
#[inline]
pub unsafe fn matmul_preference_destroy(
    pref: sys::cublasLtMatmulPreference_t,
) -> Result<(), Error> {
    check(
        "cublasLtMatmulPreferenceDestroy",
        unsafe { sys::cublasLtMatmulPreferenceDestroy(pref) },
    )
}

/// Calls `cublasLtMatmulPreferenceGetAttribute`, and returns `sizeWritten`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `pref` must be a live handle, or a special value that the reference allows.
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulPreferenceGetAttribute"))]
#[inline]
pub unsafe fn matmul_preference_get_attribute(
    pref: sys::cublasLtMatmulPreference_t,
    attr: sys::cublasLtMatmulPreferenceAttributes_t,
    buf: *mut c_void,
    size_in_bytes: usize,
) -> Result<usize, Error> {
    let mut size_written = 0;
    check_for(
        "cublasLtMatmulPreferenceGetAttribute",
        unsafe {
            sys::cublasLtMatmulPreferenceGetAttribute(
                pref,
                attr,
                buf,
                size_in_bytes,
                &raw mut size_written,
            )
        },
        size_written,
    )
}

/// Calls `cublasLtMatmulPreferenceInit_internal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `pref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulPreferenceInit_internal"))]
#[inline]
pub unsafe fn matmul_preference_init_internal(
    pref: sys::cublasLtMatmulPreference_t,
    size: usize,
) -> Result<(), Error> {
    check(
        "cublasLtMatmulPreferenceInit_internal",
        unsafe { sys::cublasLtMatmulPreferenceInit_internal(pref, size) },
    )
}

/// Calls `cublasLtMatmulPreferenceSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `pref` must be a live handle, or a special value that the reference allows.
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatmulPreferenceSetAttribute"))]
#[inline]
pub unsafe fn matmul_preference_set_attribute(
    pref: sys::cublasLtMatmulPreference_t,
    attr: sys::cublasLtMatmulPreferenceAttributes_t,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), Error> {
    check(
        "cublasLtMatmulPreferenceSetAttribute",
        unsafe {
            sys::cublasLtMatmulPreferenceSetAttribute(pref, attr, buf, size_in_bytes)
        },
    )
}

/// Calls `cublasLtMatrixLayoutCreate`, and returns `matLayout`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtMatrixLayoutCreate"))]
#[inline]
pub fn matrix_layout_create(
    type_: sys::cudaDataType,
    rows: u64,
    cols: u64,
    ld: i64,
) -> Result<sys::cublasLtMatrixLayout_t, Error> {
    let mut mat_layout = sys::cublasLtMatrixLayout_t::default();
    check_for(
        "cublasLtMatrixLayoutCreate",
        unsafe {
            sys::cublasLtMatrixLayoutCreate(&raw mut mat_layout, type_, rows, cols, ld)
        },
        mat_layout,
    )
}

/// Calls `cublasLtMatrixLayoutDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `mat_layout` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatrixLayoutDestroy"))]
#[inline]
pub unsafe fn matrix_layout_destroy(
    mat_layout: sys::cublasLtMatrixLayout_t,
) -> Result<(), Error> {
    check(
        "cublasLtMatrixLayoutDestroy",
        unsafe { sys::cublasLtMatrixLayoutDestroy(mat_layout) },
    )
}

/// Calls `cublasLtMatrixLayoutGetAttribute`, and returns `sizeWritten`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `mat_layout` must be a live handle, or a special value that the reference allows.
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatrixLayoutGetAttribute"))]
#[inline]
pub unsafe fn matrix_layout_get_attribute(
    mat_layout: sys::cublasLtMatrixLayout_t,
    attr: sys::cublasLtMatrixLayoutAttribute_t,
    buf: *mut c_void,
    size_in_bytes: usize,
) -> Result<usize, Error> {
    let mut size_written = 0;
    check_for(
        "cublasLtMatrixLayoutGetAttribute",
        unsafe {
            sys::cublasLtMatrixLayoutGetAttribute(
                mat_layout,
                attr,
                buf,
                size_in_bytes,
                &raw mut size_written,
            )
        },
        size_written,
    )
}

/// Calls `cublasLtMatrixLayoutInit_internal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `mat_layout` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatrixLayoutInit_internal"))]
#[inline]
pub unsafe fn matrix_layout_init_internal(
    mat_layout: sys::cublasLtMatrixLayout_t,
    size: usize,
    type_: sys::cudaDataType,
    rows: u64,
    cols: u64,
    ld: i64,
) -> Result<(), Error> {
    check(
        "cublasLtMatrixLayoutInit_internal",
        unsafe {
            sys::cublasLtMatrixLayoutInit_internal(
                mat_layout,
                size,
                type_,
                rows,
                cols,
                ld,
            )
        },
    )
}

/// Calls `cublasLtMatrixLayoutSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `mat_layout` must be a live handle, or a special value that the reference allows.
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatrixLayoutSetAttribute"))]
#[inline]
pub unsafe fn matrix_layout_set_attribute(
    mat_layout: sys::cublasLtMatrixLayout_t,
    attr: sys::cublasLtMatrixLayoutAttribute_t,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), Error> {
    check(
        "cublasLtMatrixLayoutSetAttribute",
        unsafe {
            sys::cublasLtMatrixLayoutSetAttribute(mat_layout, attr, buf, size_in_bytes)
        },
    )
}

/// Calls `cublasLtMatrixTransform`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `light_handle` must be a live handle, or a special value that the reference allows.
/// - `transform_desc` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `adesc` must be a live handle, or a special value that the reference allows.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `bdesc` must be a live handle, or a special value that the reference allows.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `cdesc` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatrixTransform"))]
#[inline]
pub unsafe fn matrix_transform(
    light_handle: sys::cublasLtHandle_t,
    transform_desc: sys::cublasLtMatrixTransformDesc_t,
    alpha: *const c_void,
    a: *const c_void,
    adesc: sys::cublasLtMatrixLayout_t,
    beta: *const c_void,
    b: *const c_void,
    bdesc: sys::cublasLtMatrixLayout_t,
    c: *mut c_void,
    cdesc: sys::cublasLtMatrixLayout_t,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cublasLtMatrixTransform",
        unsafe {
            sys::cublasLtMatrixTransform(
                light_handle,
                transform_desc,
                alpha,
                a,
                adesc,
                beta,
                b,
                bdesc,
                c,
                cdesc,
                stream,
            )
        },
    )
}

/// Calls `cublasLtMatrixTransformDescCreate`, and returns `transformDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
#[doc(alias("cublasLtMatrixTransformDescCreate"))]
#[inline]
pub fn matrix_transform_desc_create(
    scale_type: sys::cudaDataType,
) -> Result<sys::cublasLtMatrixTransformDesc_t, Error> {
    let mut transform_desc = sys::cublasLtMatrixTransformDesc_t::default();
    check_for(
        "cublasLtMatrixTransformDescCreate",
        unsafe {
            sys::cublasLtMatrixTransformDescCreate(&raw mut transform_desc, scale_type)
        },
        transform_desc,
    )
}

/// Calls `cublasLtMatrixTransformDescDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `transform_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatrixTransformDescDestroy"))]
#[inline]
pub unsafe fn matrix_transform_desc_destroy(
    transform_desc: sys::cublasLtMatrixTransformDesc_t,
) -> Result<(), Error> {
    check(
        "cublasLtMatrixTransformDescDestroy",
        unsafe { sys::cublasLtMatrixTransformDescDestroy(transform_desc) },
    )
}

/// Calls `cublasLtMatrixTransformDescGetAttribute`, and returns `sizeWritten`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `transform_desc` must be a live handle, or a special value that the reference allows.
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatrixTransformDescGetAttribute"))]
#[inline]
pub unsafe fn matrix_transform_desc_get_attribute(
    transform_desc: sys::cublasLtMatrixTransformDesc_t,
    attr: sys::cublasLtMatrixTransformDescAttributes_t,
    buf: *mut c_void,
    size_in_bytes: usize,
) -> Result<usize, Error> {
    let mut size_written = 0;
    check_for(
        "cublasLtMatrixTransformDescGetAttribute",
        unsafe {
            sys::cublasLtMatrixTransformDescGetAttribute(
                transform_desc,
                attr,
                buf,
                size_in_bytes,
                &raw mut size_written,
            )
        },
        size_written,
    )
}

/// Calls `cublasLtMatrixTransformDescInit_internal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `transform_desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatrixTransformDescInit_internal"))]
#[inline]
pub unsafe fn matrix_transform_desc_init_internal(
    transform_desc: sys::cublasLtMatrixTransformDesc_t,
    size: usize,
    scale_type: sys::cudaDataType,
) -> Result<(), Error> {
    check(
        "cublasLtMatrixTransformDescInit_internal",
        unsafe {
            sys::cublasLtMatrixTransformDescInit_internal(
                transform_desc,
                size,
                scale_type,
            )
        },
    )
}

/// Calls `cublasLtMatrixTransformDescSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html#using-the-cublaslt-api).
///
/// # Safety
///
/// - `transform_desc` must be a live handle, or a special value that the reference allows.
/// - `buf` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasLtMatrixTransformDescSetAttribute"))]
#[inline]
pub unsafe fn matrix_transform_desc_set_attribute(
    transform_desc: sys::cublasLtMatrixTransformDesc_t,
    attr: sys::cublasLtMatrixTransformDescAttributes_t,
    buf: *const c_void,
    size_in_bytes: usize,
) -> Result<(), Error> {
    check(
        "cublasLtMatrixTransformDescSetAttribute",
        unsafe {
            sys::cublasLtMatrixTransformDescSetAttribute(
                transform_desc,
                attr,
                buf,
                size_in_bytes,
            )
        },
    )
}
