// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0a9330a4d260a2c10301db68d8f409ab17d44090e37549c961532491d602e6e7
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "module".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_uint, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cuLinkAddData_v2 as cuLinkAddData;
pub use self::cuLinkAddFile_v2 as cuLinkAddFile;
pub use self::cuLinkCreate_v2 as cuLinkCreate;
pub use self::cuModuleGetGlobal_v2 as cuModuleGetGlobal;

/// The C function `cuLinkAddData_v2`, also called `cuLinkAddData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuLinkAddData_v2(
    state: sys::CUlinkState,
    type_: sys::CUjitInputType,
    data: *mut c_void,
    size: usize,
    name: *const c_char,
    numOptions: c_uint,
    options: *mut sys::CUjit_option,
    optionValues: *mut *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cuLinkAddData_v2,
            state,
            type_,
            data,
            size,
            name,
            numOptions,
            options,
            optionValues,
        )
    }
}

/// The C function `cuLinkAddFile_v2`, also called `cuLinkAddFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuLinkAddFile_v2(
    state: sys::CUlinkState,
    type_: sys::CUjitInputType,
    path: *const c_char,
    numOptions: c_uint,
    options: *mut sys::CUjit_option,
    optionValues: *mut *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cuLinkAddFile_v2,
            state,
            type_,
            path,
            numOptions,
            options,
            optionValues,
        )
    }
}

/// The C function `cuLinkComplete`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuLinkComplete(
    state: sys::CUlinkState,
    cubinOut: *mut *mut c_void,
    sizeOut: *mut usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuLinkComplete, state, cubinOut, sizeOut) }
}

/// The C function `cuLinkCreate_v2`, also called `cuLinkCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuLinkCreate_v2(
    numOptions: c_uint,
    options: *mut sys::CUjit_option,
    optionValues: *mut *mut c_void,
    stateOut: *mut sys::CUlinkState,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cuLinkCreate_v2,
            numOptions,
            options,
            optionValues,
            stateOut,
        )
    }
}

/// The C function `cuLinkDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuLinkDestroy(
    state: sys::CUlinkState,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuLinkDestroy, state) }
}

/// The C function `cuModuleEnumerateFunctions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuModuleEnumerateFunctions(
    functions: *mut sys::CUfunction,
    numFunctions: c_uint,
    mod_: sys::CUmodule,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuModuleEnumerateFunctions,
            functions,
            numFunctions,
            mod_,
        )
    }
}

/// The C function `cuModuleGetFunction`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuModuleGetFunction(
    hfunc: *mut sys::CUfunction,
    hmod: sys::CUmodule,
    name: *const c_char,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuModuleGetFunction, hfunc, hmod, name) }
}

/// The C function `cuModuleGetFunctionCount`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuModuleGetFunctionCount(
    count: *mut c_uint,
    mod_: sys::CUmodule,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuModuleGetFunctionCount, count, mod_) }
}

/// The C function `cuModuleGetGlobal_v2`, also called `cuModuleGetGlobal`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuModuleGetGlobal_v2(
    dptr: *mut sys::CUdeviceptr,
    bytes: *mut usize,
    hmod: sys::CUmodule,
    name: *const c_char,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cuModuleGetGlobal_v2, dptr, bytes, hmod, name) }
}

/// The C function `cuModuleGetLoadingMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuModuleGetLoadingMode(
    mode: *mut sys::CUmoduleLoadingMode,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuModuleGetLoadingMode, mode) }
}

/// The C function `cuModuleLoad`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuModuleLoad(
    module: *mut sys::CUmodule,
    fname: *const c_char,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuModuleLoad, module, fname) }
}

/// The C function `cuModuleLoadData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuModuleLoadData(
    module: *mut sys::CUmodule,
    image: *const c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuModuleLoadData, module, image) }
}

/// The C function `cuModuleLoadDataEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuModuleLoadDataEx(
    module: *mut sys::CUmodule,
    image: *const c_void,
    numOptions: c_uint,
    options: *mut sys::CUjit_option,
    optionValues: *mut *mut c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cuModuleLoadDataEx,
            module,
            image,
            numOptions,
            options,
            optionValues,
        )
    }
}

/// The C function `cuModuleLoadFatBinary`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuModuleLoadFatBinary(
    module: *mut sys::CUmodule,
    fatCubin: *const c_void,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuModuleLoadFatBinary, module, fatCubin) }
}

/// The C function `cuModuleUnload`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MODULE.html).
#[inline]
pub unsafe fn cuModuleUnload(hmod: sys::CUmodule) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuModuleUnload, hmod) }
}
