// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d3983b26f2d6ead8b9623c903ff9755138edc553bba0718740d3c24e6594f7cc
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "compilation".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvrtcAddNameExpression`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcAddNameExpression(
    prog: sys::nvrtcProgram,
    name_expression: *const c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcAddNameExpression, prog, name_expression) }
}

/// The C function `nvrtcCompileProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcCompileProgram(
    prog: sys::nvrtcProgram,
    numOptions: c_int,
    options: *const *const c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvrtcCompileProgram, prog, numOptions, options) }
}

/// The C function `nvrtcCreateProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcCreateProgram(
    prog: *mut sys::nvrtcProgram,
    src: *const c_char,
    name: *const c_char,
    numHeaders: c_int,
    headers: *const *const c_char,
    includeNames: *const *const c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::nvrtcCreateProgram,
            prog,
            src,
            name,
            numHeaders,
            headers,
            includeNames,
        )
    }
}

/// The C function `nvrtcDestroyProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcDestroyProgram(
    prog: *mut sys::nvrtcProgram,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvrtcDestroyProgram, prog) }
}

/// The C function `nvrtcGetCUBIN`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetCUBIN(
    prog: sys::nvrtcProgram,
    cubin: *mut c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetCUBIN, prog, cubin) }
}

/// The C function `nvrtcGetCUBINSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetCUBINSize(
    prog: sys::nvrtcProgram,
    cubinSizeRet: *mut usize,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetCUBINSize, prog, cubinSizeRet) }
}

/// The C function `nvrtcGetLTOIR`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetLTOIR(
    prog: sys::nvrtcProgram,
    LTOIR: *mut c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetLTOIR, prog, LTOIR) }
}

/// The C function `nvrtcGetLTOIRSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetLTOIRSize(
    prog: sys::nvrtcProgram,
    LTOIRSizeRet: *mut usize,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetLTOIRSize, prog, LTOIRSizeRet) }
}

/// The C function `nvrtcGetLoweredName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetLoweredName(
    prog: sys::nvrtcProgram,
    name_expression: *const c_char,
    lowered_name: *mut *const c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvrtcGetLoweredName, prog, name_expression, lowered_name)
    }
}

/// The C function `nvrtcGetNVVM`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetNVVM(
    prog: sys::nvrtcProgram,
    nvvm: *mut c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetNVVM, prog, nvvm) }
}

/// The C function `nvrtcGetNVVMSize`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetNVVMSize(
    prog: sys::nvrtcProgram,
    nvvmSizeRet: *mut usize,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetNVVMSize, prog, nvvmSizeRet) }
}

/// The C function `nvrtcGetOptiXIR`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetOptiXIR(
    prog: sys::nvrtcProgram,
    optixir: *mut c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetOptiXIR, prog, optixir) }
}

/// The C function `nvrtcGetOptiXIRSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetOptiXIRSize(
    prog: sys::nvrtcProgram,
    optixirSizeRet: *mut usize,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetOptiXIRSize, prog, optixirSizeRet) }
}

/// The C function `nvrtcGetPTX`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetPTX(
    prog: sys::nvrtcProgram,
    ptx: *mut c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetPTX, prog, ptx) }
}

/// The C function `nvrtcGetPTXSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetPTXSize(
    prog: sys::nvrtcProgram,
    ptxSizeRet: *mut usize,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetPTXSize, prog, ptxSizeRet) }
}

/// The C function `nvrtcGetProgramLog`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetProgramLog(
    prog: sys::nvrtcProgram,
    log: *mut c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetProgramLog, prog, log) }
}

/// The C function `nvrtcGetProgramLogSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetProgramLogSize(
    prog: sys::nvrtcProgram,
    logSizeRet: *mut usize,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetProgramLogSize, prog, logSizeRet) }
}

/// The C function `nvrtcGetTileIR`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetTileIR(
    prog: sys::nvrtcProgram,
    TileIR: *mut c_char,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetTileIR, prog, TileIR) }
}

/// The C function `nvrtcGetTileIRSize`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcGetTileIRSize(
    prog: sys::nvrtcProgram,
    TileIRSizeRet: *mut usize,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvrtcGetTileIRSize, prog, TileIRSizeRet) }
}

/// The C function `nvrtcSetFlowCallback`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[inline]
pub unsafe fn nvrtcSetFlowCallback(
    prog: sys::nvrtcProgram,
    callback: Option<unsafe extern "C" fn(*mut c_void, *mut c_void) -> c_int>,
    payload: *mut c_void,
) -> Result<sys::nvrtcResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvrtcSetFlowCallback, prog, callback, payload) }
}
