// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=43c4f596129e781f90cfb6922dbddd2d96a6b04faeeb83a6f0ff3748b0e0d34c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "module".

use core::ffi::{c_uint, c_void};
use core::ptr;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuLinkAddData_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `state` must be a live handle, or a special value that the reference allows.
/// - `data` must be well formed: the library trusts the sizes and offsets in it.
/// - `option_values` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLinkAddData_v2", "cuLinkAddData"))]
#[inline]
pub unsafe fn link_add_data(
    state: sys::CUlinkState,
    type_: sys::CUjitInputType,
    data: impl AsRef<[u8]>,
    name: Option<&str>,
    options: &[sys::CUjit_option],
    option_values: &mut [*mut c_void],
) -> Result<(), Error> {
    let data = call::image(data.as_ref());
    let size = data.len();
    call::same_len(
        "cuLinkAddData_v2",
        "option_values",
        options.len(),
        option_values.len(),
    )?;
    let num_options = call::count("cuLinkAddData_v2", "options", options.len())?;
    let name = call::optional_text("cuLinkAddData_v2", "name", name)?;
    check(
        "cuLinkAddData_v2",
        unsafe {
            sys::cuLinkAddData_v2(
                state,
                type_,
                data.as_ptr().cast::<c_void>().cast_mut(),
                size,
                call::text_ptr(&name),
                num_options,
                call::slice_ptr(options).cast_mut(),
                call::slice_ptr_mut(option_values),
            )
        },
    )
}

/// Calls `cuLinkAddFile_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `state` must be a live handle, or a special value that the reference allows.
/// - `option_values` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLinkAddFile_v2", "cuLinkAddFile"))]
#[inline]
pub unsafe fn link_add_file(
    state: sys::CUlinkState,
    type_: sys::CUjitInputType,
    path: impl AsRef<Path>,
    options: &[sys::CUjit_option],
    option_values: &mut [*mut c_void],
) -> Result<(), Error> {
    call::same_len(
        "cuLinkAddFile_v2",
        "option_values",
        options.len(),
        option_values.len(),
    )?;
    let num_options = call::count("cuLinkAddFile_v2", "options", options.len())?;
    let path = call::path("cuLinkAddFile_v2", "path", path.as_ref())?;
    check(
        "cuLinkAddFile_v2",
        unsafe {
            sys::cuLinkAddFile_v2(
                state,
                type_,
                path.as_ptr(),
                num_options,
                call::slice_ptr(options).cast_mut(),
                call::slice_ptr_mut(option_values),
            )
        },
    )
}

/// Calls `cuLinkComplete`, and returns `cubinOut` and `sizeOut`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `state` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLinkComplete"))]
#[inline]
pub unsafe fn link_complete(
    state: sys::CUlinkState,
) -> Result<(*mut c_void, usize), Error> {
    let mut cubin_out = ptr::null_mut();
    let mut size_out = 0;
    check_for(
        "cuLinkComplete",
        unsafe { sys::cuLinkComplete(state, &raw mut cubin_out, &raw mut size_out) },
        (cubin_out, size_out),
    )
}

/// Calls `cuLinkCreate_v2`, and returns `stateOut`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `option_values` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLinkCreate_v2", "cuLinkCreate"))]
#[inline]
pub unsafe fn link_create(
    options: &[sys::CUjit_option],
    option_values: *mut *mut c_void,
) -> Result<sys::CUlinkState, Error> {
    let num_options = call::count("cuLinkCreate_v2", "options", options.len())?;
    let mut state_out = sys::CUlinkState::default();
    check_for(
        "cuLinkCreate_v2",
        unsafe {
            sys::cuLinkCreate_v2(
                num_options,
                call::slice_ptr(options).cast_mut(),
                option_values,
                &raw mut state_out,
            )
        },
        state_out,
    )
}

/// Calls `cuLinkDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `state` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuLinkDestroy"))]
#[inline]
pub unsafe fn link_destroy(state: sys::CUlinkState) -> Result<(), Error> {
    check("cuLinkDestroy", unsafe { sys::cuLinkDestroy(state) })
}

/// Calls `cuModuleEnumerateFunctions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `functions` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `mod_` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuModuleEnumerateFunctions"))]
#[inline]
pub unsafe fn module_enumerate_functions(
    functions: &mut [sys::CUfunction],
    mod_: sys::CUmodule,
) -> Result<(), Error> {
    let num_functions = call::count(
        "cuModuleEnumerateFunctions",
        "functions",
        functions.len(),
    )?;
    check(
        "cuModuleEnumerateFunctions",
        unsafe {
            sys::cuModuleEnumerateFunctions(
                call::slice_ptr_mut(functions),
                num_functions,
                mod_,
            )
        },
    )
}

/// Calls `cuModuleGetFunction`, and returns `hfunc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `hmod` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuModuleGetFunction"))]
#[inline]
pub unsafe fn module_get_function(
    hmod: sys::CUmodule,
    name: &str,
) -> Result<sys::CUfunction, Error> {
    let mut hfunc = sys::CUfunction::default();
    let name = call::text("cuModuleGetFunction", "name", name)?;
    check_for(
        "cuModuleGetFunction",
        unsafe { sys::cuModuleGetFunction(&raw mut hfunc, hmod, name.as_ptr()) },
        hfunc,
    )
}

/// Calls `cuModuleGetFunctionCount`, and returns `count`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `mod_` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuModuleGetFunctionCount"))]
#[inline]
pub unsafe fn module_get_function_count(mod_: sys::CUmodule) -> Result<c_uint, Error> {
    let mut count = 0;
    check_for(
        "cuModuleGetFunctionCount",
        unsafe { sys::cuModuleGetFunctionCount(&raw mut count, mod_) },
        count,
    )
}

/// Calls `cuModuleGetGlobal_v2`, and returns `dptr` and `bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `hmod` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuModuleGetGlobal_v2", "cuModuleGetGlobal"))]
#[inline]
pub unsafe fn module_get_global(
    hmod: sys::CUmodule,
    name: &str,
) -> Result<(sys::CUdeviceptr, usize), Error> {
    let mut dptr = 0;
    let mut bytes = 0;
    let name = call::text("cuModuleGetGlobal_v2", "name", name)?;
    check_for(
        "cuModuleGetGlobal_v2",
        unsafe {
            sys::cuModuleGetGlobal_v2(&raw mut dptr, &raw mut bytes, hmod, name.as_ptr())
        },
        (dptr, bytes),
    )
}

/// Calls `cuModuleGetLoadingMode`, and returns `mode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[doc(alias("cuModuleGetLoadingMode"))]
#[inline]
pub fn module_get_loading_mode() -> Result<sys::CUmoduleLoadingMode, Error> {
    let mut mode = sys::CUmoduleLoadingMode::default();
    check_for(
        "cuModuleGetLoadingMode",
        unsafe { sys::cuModuleGetLoadingMode(&raw mut mode) },
        mode,
    )
}

/// Calls `cuModuleLoad`, and returns `module`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuModuleLoad"))]
#[inline]
pub unsafe fn module_load(fname: impl AsRef<Path>) -> Result<sys::CUmodule, Error> {
    let mut module = sys::CUmodule::default();
    let fname = call::path("cuModuleLoad", "fname", fname.as_ref())?;
    check_for(
        "cuModuleLoad",
        unsafe { sys::cuModuleLoad(&raw mut module, fname.as_ptr()) },
        module,
    )
}

/// Calls `cuModuleLoadData`, and returns `module`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `image` must be well formed: the library trusts the sizes and offsets in it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuModuleLoadData"))]
#[inline]
pub unsafe fn module_load_data(image: impl AsRef<[u8]>) -> Result<sys::CUmodule, Error> {
    let mut module = sys::CUmodule::default();
    let image = call::image(image.as_ref());
    check_for(
        "cuModuleLoadData",
        unsafe {
            sys::cuModuleLoadData(&raw mut module, image.as_ptr().cast::<c_void>())
        },
        module,
    )
}

/// Calls `cuModuleLoadDataEx`, and returns `module`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `image` must be well formed: the library trusts the sizes and offsets in it.
/// - `option_values` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuModuleLoadDataEx"))]
#[inline]
pub unsafe fn module_load_data_ex(
    image: impl AsRef<[u8]>,
    options: &[sys::CUjit_option],
    option_values: &mut [*mut c_void],
) -> Result<sys::CUmodule, Error> {
    call::same_len(
        "cuModuleLoadDataEx",
        "option_values",
        options.len(),
        option_values.len(),
    )?;
    let num_options = call::count("cuModuleLoadDataEx", "options", options.len())?;
    let mut module = sys::CUmodule::default();
    let image = call::image(image.as_ref());
    check_for(
        "cuModuleLoadDataEx",
        unsafe {
            sys::cuModuleLoadDataEx(
                &raw mut module,
                image.as_ptr().cast::<c_void>(),
                num_options,
                call::slice_ptr(options).cast_mut(),
                call::slice_ptr_mut(option_values),
            )
        },
        module,
    )
}

/// Calls `cuModuleLoadFatBinary`, and returns `module`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `fat_cubin` must be well formed: the library trusts the sizes and offsets in it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuModuleLoadFatBinary"))]
#[inline]
pub unsafe fn module_load_fat_binary(
    fat_cubin: impl AsRef<[u8]>,
) -> Result<sys::CUmodule, Error> {
    let mut module = sys::CUmodule::default();
    let fat_cubin = call::image(fat_cubin.as_ref());
    check_for(
        "cuModuleLoadFatBinary",
        unsafe {
            sys::cuModuleLoadFatBinary(
                &raw mut module,
                fat_cubin.as_ptr().cast::<c_void>(),
            )
        },
        module,
    )
}

/// Calls `cuModuleUnload`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
///
/// # Safety
///
/// - `hmod` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuModuleUnload"))]
#[inline]
pub unsafe fn module_unload(hmod: sys::CUmodule) -> Result<(), Error> {
    check("cuModuleUnload", unsafe { sys::cuModuleUnload(hmod) })
}
