// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1a5c4d62c24042beb5d4c83878cd220bf98492406fceeaf90f5de658775c6542
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "execution".

use core::ffi::{c_int, c_uint, c_void};
use core::ptr;
use cuspan_loader::{KernelArg, call};
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudaFuncGetAttributes`, and returns `attr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `func` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaFuncGetAttributes"))]
#[inline]
pub unsafe fn func_get_attributes(
    func: *const c_void,
) -> Result<sys::cudaFuncAttributes, Error> {
    let mut attr = sys::cudaFuncAttributes::default();
    let guard = call::Guard::new(&crate::symbols::cudaFuncGetAttributes);
    let status = unsafe {
        sys::cudaFuncGetAttributes(guard.output(&raw mut attr), func)
    };
    check_for("cudaFuncGetAttributes", guard.finish(status), attr)
}

/// Calls `cudaFuncGetName`, and returns `name`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `func` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaFuncGetName"))]
#[inline]
pub unsafe fn func_get_name(func: *const c_void) -> Result<String, Error> {
    let mut name = ptr::null();
    check("cudaFuncGetName", unsafe { sys::cudaFuncGetName(&raw mut name, func) })?;
    Ok(unsafe { call::string_at(name) })
}

/// Calls `cudaFuncGetParamCount`, and returns `paramCount`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `func` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaFuncGetParamCount"))]
#[inline]
pub unsafe fn func_get_param_count(func: *const c_void) -> Result<usize, Error> {
    let mut param_count = 0;
    check_for(
        "cudaFuncGetParamCount",
        unsafe { sys::cudaFuncGetParamCount(func, &raw mut param_count) },
        param_count,
    )
}

/// Calls `cudaFuncGetParamInfo`, and returns `paramOffset` and `paramSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `func` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaFuncGetParamInfo"))]
#[inline]
pub unsafe fn func_get_param_info(
    func: *const c_void,
    param_index: usize,
) -> Result<(usize, usize), Error> {
    let mut param_offset = 0;
    let mut param_size = 0;
    check_for(
        "cudaFuncGetParamInfo",
        unsafe {
            sys::cudaFuncGetParamInfo(
                func,
                param_index,
                &raw mut param_offset,
                &raw mut param_size,
            )
        },
        (param_offset, param_size),
    )
}

/// Calls `cudaFuncSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `func` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaFuncSetAttribute"))]
#[inline]
pub unsafe fn func_set_attribute(
    func: *const c_void,
    attr: sys::cudaFuncAttribute,
    value: c_int,
) -> Result<(), Error> {
    check(
        "cudaFuncSetAttribute",
        unsafe { sys::cudaFuncSetAttribute(func, attr, value) },
    )
}

/// Calls `cudaFuncSetCacheConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `func` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaFuncSetCacheConfig"))]
#[inline]
pub unsafe fn func_set_cache_config(
    func: *const c_void,
    cache_config: sys::cudaFuncCache,
) -> Result<(), Error> {
    check(
        "cudaFuncSetCacheConfig",
        unsafe { sys::cudaFuncSetCacheConfig(func, cache_config) },
    )
}

/// Calls `cudaLaunchCooperativeKernel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `func` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `args` must match the kernel's parameters in number, order and type, and the kernel must be sound with them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaLaunchCooperativeKernel"))]
#[inline]
pub unsafe fn launch_cooperative_kernel(
    func: *const c_void,
    grid_dim: sys::dim3,
    block_dim: sys::dim3,
    args: &[KernelArg<'_>],
    shared_mem: usize,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cudaLaunchCooperativeKernel",
        unsafe {
            sys::cudaLaunchCooperativeKernel(
                func,
                grid_dim,
                block_dim,
                call::slice_ptr(args).cast::<*mut c_void>().cast_mut(),
                shared_mem,
                stream,
            )
        },
    )
}

/// Calls `cudaLaunchCooperativeKernelMultiDevice`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `launch_params_list` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaLaunchCooperativeKernelMultiDevice"))]
#[inline]
pub unsafe fn launch_cooperative_kernel_multi_device(
    launch_params_list: &[sys::cudaLaunchParams],
    flags: c_uint,
) -> Result<(), Error> {
    let num_devices = call::count(
        "cudaLaunchCooperativeKernelMultiDevice",
        "launch_params_list",
        launch_params_list.len(),
    )?;
    let guard = call::Guard::new(
        &crate::symbols::cudaLaunchCooperativeKernelMultiDevice,
    );
    let status = unsafe {
        sys::cudaLaunchCooperativeKernelMultiDevice(
            guard.input_list(launch_params_list).cast_mut(),
            num_devices,
            flags,
        )
    };
    check("cudaLaunchCooperativeKernelMultiDevice", guard.finish(status))
}

/// Calls `cudaLaunchHostFunc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `fn_` must be sound to call, from any thread, for as long as the library keeps it.
/// - `user_data` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaLaunchHostFunc"))]
#[inline]
pub unsafe fn launch_host_func(
    stream: sys::cudaStream_t,
    fn_: sys::cudaHostFn_t,
    user_data: *mut c_void,
) -> Result<(), Error> {
    check(
        "cudaLaunchHostFunc",
        unsafe { sys::cudaLaunchHostFunc(stream, fn_, user_data) },
    )
}

/// Calls `cudaLaunchHostFunc_v2`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `fn_` must be sound to call, from any thread, for as long as the library keeps it.
/// - `user_data` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaLaunchHostFunc_v2"))]
#[inline]
pub unsafe fn launch_host_func_v2(
    stream: sys::cudaStream_t,
    fn_: sys::cudaHostFn_t,
    user_data: *mut c_void,
    sync_mode: sys::cudaHostTaskSyncMode,
) -> Result<(), Error> {
    check(
        "cudaLaunchHostFunc_v2",
        unsafe { sys::cudaLaunchHostFunc_v2(stream, fn_, user_data, sync_mode.0 as _) },
    )
}

/// Calls `cudaLaunchKernel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `func` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `args` must match the kernel's parameters in number, order and type, and the kernel must be sound with them.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaLaunchKernel"))]
#[inline]
pub unsafe fn launch_kernel(
    func: *const c_void,
    grid_dim: sys::dim3,
    block_dim: sys::dim3,
    args: &[KernelArg<'_>],
    shared_mem: usize,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cudaLaunchKernel",
        unsafe {
            sys::cudaLaunchKernel(
                func,
                grid_dim,
                block_dim,
                call::slice_ptr(args).cast::<*mut c_void>().cast_mut(),
                shared_mem,
                stream,
            )
        },
    )
}

/// Calls `cudaLaunchKernelExC`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
///
/// # Safety
///
/// - `config` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `func` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `args` must match the kernel's parameters in number, order and type, and the kernel must be sound with them.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaLaunchKernelExC"))]
#[inline]
pub unsafe fn launch_kernel_ex_c(
    config: &sys::cudaLaunchConfig_t,
    func: *const c_void,
    args: &[KernelArg<'_>],
) -> Result<(), Error> {
    let guard = call::Guard::new(&crate::symbols::cudaLaunchKernelExC);
    let status = unsafe {
        sys::cudaLaunchKernelExC(
            guard.input(ptr::from_ref(config)),
            func,
            call::slice_ptr(args).cast::<*mut c_void>().cast_mut(),
        )
    };
    check("cudaLaunchKernelExC", guard.finish(status))
}

/// Calls `cudaSetDoubleForDevice`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias("cudaSetDoubleForDevice"))]
#[inline]
pub fn set_double_for_device(d: &mut f64) -> Result<(), Error> {
    check(
        "cudaSetDoubleForDevice",
        unsafe { sys::cudaSetDoubleForDevice(ptr::from_mut(d)) },
    )
}

/// Calls `cudaSetDoubleForHost`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION.html).
#[doc(alias("cudaSetDoubleForHost"))]
#[inline]
pub fn set_double_for_host(d: &mut f64) -> Result<(), Error> {
    check("cudaSetDoubleForHost", unsafe { sys::cudaSetDoubleForHost(ptr::from_mut(d)) })
}
