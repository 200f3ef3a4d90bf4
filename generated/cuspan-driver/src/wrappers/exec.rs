// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6f0736a5d1106a7c25c3b3347a90faef39eef2fb0f53c96a1333a9ebe1934755
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "exec".

use core::ffi::{c_int, c_uint, c_void};
use core::ptr;
use cuspan_loader::{KernelArg, call};
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuFuncGetAttribute`, and returns `pi`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `hfunc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFuncGetAttribute"))]
#[inline]
pub unsafe fn func_get_attribute(
    attrib: sys::CUfunction_attribute,
    hfunc: sys::CUfunction,
) -> Result<c_int, Error> {
    let mut pi = 0;
    check_for(
        "cuFuncGetAttribute",
        unsafe { sys::cuFuncGetAttribute(&raw mut pi, attrib, hfunc) },
        pi,
    )
}

/// Calls `cuFuncGetModule`, and returns `hmod`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `hfunc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFuncGetModule"))]
#[inline]
pub unsafe fn func_get_module(hfunc: sys::CUfunction) -> Result<sys::CUmodule, Error> {
    let mut hmod = sys::CUmodule::default();
    check_for(
        "cuFuncGetModule",
        unsafe { sys::cuFuncGetModule(&raw mut hmod, hfunc) },
        hmod,
    )
}

/// Calls `cuFuncGetName`, and returns `name`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `hfunc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFuncGetName"))]
#[inline]
pub unsafe fn func_get_name(hfunc: sys::CUfunction) -> Result<String, Error> {
    let mut name = ptr::null();
    check("cuFuncGetName", unsafe { sys::cuFuncGetName(&raw mut name, hfunc) })?;
    Ok(unsafe { call::string_at(name) })
}

/// Calls `cuFuncGetParamCount`, and returns `paramCount`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `func` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFuncGetParamCount"))]
#[inline]
pub unsafe fn func_get_param_count(func: sys::CUfunction) -> Result<usize, Error> {
    let mut param_count = 0;
    check_for(
        "cuFuncGetParamCount",
        unsafe { sys::cuFuncGetParamCount(func, &raw mut param_count) },
        param_count,
    )
}

/// Calls `cuFuncGetParamInfo`, and returns `paramOffset` and `paramSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `func` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFuncGetParamInfo"))]
#[inline]
pub unsafe fn func_get_param_info(
    func: sys::CUfunction,
    param_index: usize,
) -> Result<(usize, usize), Error> {
    let mut param_offset = 0;
    let mut param_size = 0;
    check_for(
        "cuFuncGetParamInfo",
        unsafe {
            sys::cuFuncGetParamInfo(
                func,
                param_index,
                &raw mut param_offset,
                &raw mut param_size,
            )
        },
        (param_offset, param_size),
    )
}

/// Calls `cuFuncIsLoaded`, and returns `state`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `function` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFuncIsLoaded"))]
#[inline]
pub unsafe fn func_is_loaded(
    function: sys::CUfunction,
) -> Result<sys::CUfunctionLoadingState, Error> {
    let mut state = sys::CUfunctionLoadingState::default();
    check_for(
        "cuFuncIsLoaded",
        unsafe { sys::cuFuncIsLoaded(&raw mut state, function) },
        state,
    )
}

/// Calls `cuFuncLoad`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `function` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFuncLoad"))]
#[inline]
pub unsafe fn func_load(function: sys::CUfunction) -> Result<(), Error> {
    check("cuFuncLoad", unsafe { sys::cuFuncLoad(function) })
}

/// Calls `cuFuncSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `hfunc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFuncSetAttribute"))]
#[inline]
pub unsafe fn func_set_attribute(
    hfunc: sys::CUfunction,
    attrib: sys::CUfunction_attribute,
    value: c_int,
) -> Result<(), Error> {
    check("cuFuncSetAttribute", unsafe { sys::cuFuncSetAttribute(hfunc, attrib, value) })
}

/// Calls `cuFuncSetCacheConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `hfunc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuFuncSetCacheConfig"))]
#[inline]
pub unsafe fn func_set_cache_config(
    hfunc: sys::CUfunction,
    config: sys::CUfunc_cache,
) -> Result<(), Error> {
    check("cuFuncSetCacheConfig", unsafe { sys::cuFuncSetCacheConfig(hfunc, config) })
}

/// Calls `cuLaunchCooperativeKernel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `f` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `kernel_params` must match the kernel's parameters in number, order and type, and the kernel must be sound with them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLaunchCooperativeKernel"))]
#[inline]
pub unsafe fn launch_cooperative_kernel(
    f: sys::CUfunction,
    grid_dim_x: c_uint,
    grid_dim_y: c_uint,
    grid_dim_z: c_uint,
    block_dim_x: c_uint,
    block_dim_y: c_uint,
    block_dim_z: c_uint,
    shared_mem_bytes: c_uint,
    stream: sys::CUstream,
    kernel_params: &[KernelArg<'_>],
) -> Result<(), Error> {
    check(
        "cuLaunchCooperativeKernel",
        unsafe {
            sys::cuLaunchCooperativeKernel(
                f,
                grid_dim_x,
                grid_dim_y,
                grid_dim_z,
                block_dim_x,
                block_dim_y,
                block_dim_z,
                shared_mem_bytes,
                stream,
                call::slice_ptr(kernel_params).cast::<*mut c_void>().cast_mut(),
            )
        },
    )
}

/// Calls `cuLaunchHostFunc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `fn_` must be sound to call, from any thread, for as long as the library keeps it.
/// - `user_data` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLaunchHostFunc"))]
#[inline]
pub unsafe fn launch_host_func(
    stream: sys::CUstream,
    fn_: sys::CUhostFn,
    user_data: *mut c_void,
) -> Result<(), Error> {
    check("cuLaunchHostFunc", unsafe { sys::cuLaunchHostFunc(stream, fn_, user_data) })
}

/// Calls `cuLaunchHostFunc_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `fn_` must be sound to call, from any thread, for as long as the library keeps it.
/// - `user_data` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLaunchHostFunc_v2"))]
#[inline]
pub unsafe fn launch_host_func_v2(
    stream: sys::CUstream,
    fn_: sys::CUhostFn,
    user_data: *mut c_void,
    sync_mode: sys::CUhostTaskSyncMode,
) -> Result<(), Error> {
    check(
        "cuLaunchHostFunc_v2",
        unsafe { sys::cuLaunchHostFunc_v2(stream, fn_, user_data, sync_mode.0 as _) },
    )
}

/// Calls `cuLaunchKernel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `f` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `kernel_params` must match the kernel's parameters in number, order and type, and the kernel must be sound with them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLaunchKernel"))]
#[inline]
pub unsafe fn launch_kernel(
    f: sys::CUfunction,
    grid_dim_x: c_uint,
    grid_dim_y: c_uint,
    grid_dim_z: c_uint,
    block_dim_x: c_uint,
    block_dim_y: c_uint,
    block_dim_z: c_uint,
    shared_mem_bytes: c_uint,
    stream: sys::CUstream,
    kernel_params: &[KernelArg<'_>],
) -> Result<(), Error> {
    check(
        "cuLaunchKernel",
        unsafe {
            sys::cuLaunchKernel(
                f,
                grid_dim_x,
                grid_dim_y,
                grid_dim_z,
                block_dim_x,
                block_dim_y,
                block_dim_z,
                shared_mem_bytes,
                stream,
                call::slice_ptr(kernel_params).cast::<*mut c_void>().cast_mut(),
                ptr::null_mut(),
            )
        },
    )
}

/// Calls `cuLaunchKernelEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__EXEC.html).
///
/// # Safety
///
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `f` must be a live handle, or a special value that the reference allows.
/// - `kernel_params` must match the kernel's parameters in number, order and type, and the kernel must be sound with them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLaunchKernelEx"))]
#[inline]
pub unsafe fn launch_kernel_ex(
    config: &sys::CUlaunchConfig,
    f: sys::CUfunction,
    kernel_params: &[KernelArg<'_>],
) -> Result<(), Error> {
    check(
        "cuLaunchKernelEx",
        unsafe {
            sys::cuLaunchKernelEx(
                ptr::from_ref(config),
                f,
                call::slice_ptr(kernel_params).cast::<*mut c_void>().cast_mut(),
                ptr::null_mut(),
            )
        },
    )
}
