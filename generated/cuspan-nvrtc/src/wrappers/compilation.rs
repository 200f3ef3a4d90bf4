// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3eb8cfb0508aaa8d118714b432c9cdf7c747f4e4957d2a71badaf7c7f221eb0a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "compilation".

use core::ffi::{c_int, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `nvrtcAddNameExpression`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcAddNameExpression"))]
#[inline]
pub unsafe fn add_name_expression(
    prog: sys::nvrtcProgram,
    name_expression: &str,
) -> Result<(), Error> {
    let name_expression = call::text(
        "nvrtcAddNameExpression",
        "name_expression",
        name_expression,
    )?;
    check(
        "nvrtcAddNameExpression",
        unsafe { sys::nvrtcAddNameExpression(prog, name_expression.as_ptr()) },
    )
}

/// Calls `nvrtcCompileProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcCompileProgram"))]
#[inline]
pub unsafe fn compile_program(
    prog: sys::nvrtcProgram,
    options: &[&str],
) -> Result<(), Error> {
    let num_options = call::count("nvrtcCompileProgram", "options", options.len())?;
    let options = call::Texts::new("nvrtcCompileProgram", "options", options)?;
    check(
        "nvrtcCompileProgram",
        unsafe { sys::nvrtcCompileProgram(prog, num_options, options.as_ptr()) },
    )
}

/// Calls `nvrtcCreateProgram`, and returns `prog`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias("nvrtcCreateProgram"))]
#[inline]
pub fn create_program(
    src: &str,
    name: Option<&str>,
    headers: &[&str],
    include_names: &[&str],
) -> Result<sys::nvrtcProgram, Error> {
    call::same_len(
        "nvrtcCreateProgram",
        "include_names",
        headers.len(),
        include_names.len(),
    )?;
    let num_headers = call::count("nvrtcCreateProgram", "headers", headers.len())?;
    let mut prog = sys::nvrtcProgram::default();
    let src = call::text("nvrtcCreateProgram", "src", src)?;
    let name = call::optional_text("nvrtcCreateProgram", "name", name)?;
    let headers = call::Texts::new("nvrtcCreateProgram", "headers", headers)?;
    let include_names = call::Texts::new(
        "nvrtcCreateProgram",
        "include_names",
        include_names,
    )?;
    check_for(
        "nvrtcCreateProgram",
        unsafe {
            sys::nvrtcCreateProgram(
                &raw mut prog,
                src.as_ptr(),
                call::text_ptr(&name),
                num_headers,
                headers.as_ptr(),
                include_names.as_ptr(),
            )
        },
        prog,
    )
}

/// Calls `nvrtcDestroyProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcDestroyProgram"))]
#[inline]
pub unsafe fn destroy_program(prog: &mut sys::nvrtcProgram) -> Result<(), Error> {
    check(
        "nvrtcDestroyProgram",
        unsafe { sys::nvrtcDestroyProgram(ptr::from_mut(prog)) },
    )
}

/// Calls `nvrtcGetCUBIN`, and returns `cubin`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetCUBIN"))]
#[inline]
pub unsafe fn get_cubin(prog: sys::nvrtcProgram) -> Result<Vec<u8>, Error> {
    let mut needed = 0;
    check(
        "nvrtcGetCUBINSize",
        unsafe { sys::nvrtcGetCUBINSize(prog, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut cubin = vec![0u8; needed + 1];
    check(
        "nvrtcGetCUBIN",
        unsafe { sys::nvrtcGetCUBIN(prog, cubin.as_mut_ptr().cast()) },
    )?;
    cubin.truncate(needed);
    Ok(cubin)
}

/// Calls `nvrtcGetCUBINSize`, and returns `cubinSizeRet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetCUBINSize"))]
#[inline]
pub unsafe fn get_cubin_size(prog: sys::nvrtcProgram) -> Result<usize, Error> {
    let mut cubin_size_ret = 0;
    check_for(
        "nvrtcGetCUBINSize",
        unsafe { sys::nvrtcGetCUBINSize(prog, &raw mut cubin_size_ret) },
        cubin_size_ret,
    )
}

/// Calls `nvrtcGetLTOIR`, and returns `LTOIR`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetLTOIR"))]
#[inline]
pub unsafe fn get_lto_ir(prog: sys::nvrtcProgram) -> Result<Vec<u8>, Error> {
    let mut needed = 0;
    check(
        "nvrtcGetLTOIRSize",
        unsafe { sys::nvrtcGetLTOIRSize(prog, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut lto_ir = vec![0u8; needed + 1];
    check(
        "nvrtcGetLTOIR",
        unsafe { sys::nvrtcGetLTOIR(prog, lto_ir.as_mut_ptr().cast()) },
    )?;
    lto_ir.truncate(needed);
    Ok(lto_ir)
}

/// Calls `nvrtcGetLTOIRSize`, and returns `LTOIRSizeRet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetLTOIRSize"))]
#[inline]
pub unsafe fn get_lto_ir_size(prog: sys::nvrtcProgram) -> Result<usize, Error> {
    let mut lto_ir_size_ret = 0;
    check_for(
        "nvrtcGetLTOIRSize",
        unsafe { sys::nvrtcGetLTOIRSize(prog, &raw mut lto_ir_size_ret) },
        lto_ir_size_ret,
    )
}

/// Calls `nvrtcGetLoweredName`, and returns `lowered_name`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetLoweredName"))]
#[inline]
pub unsafe fn get_lowered_name(
    prog: sys::nvrtcProgram,
    name_expression: &str,
) -> Result<String, Error> {
    let name_expression = call::text(
        "nvrtcGetLoweredName",
        "name_expression",
        name_expression,
    )?;
    let mut lowered_name = ptr::null();
    check(
        "nvrtcGetLoweredName",
        unsafe {
            sys::nvrtcGetLoweredName(
                prog,
                name_expression.as_ptr(),
                &raw mut lowered_name,
            )
        },
    )?;
    Ok(unsafe { call::string_at(lowered_name) })
}

/// Calls `nvrtcGetNVVM`, and returns `nvvm`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetNVVM"))]
#[inline]
pub unsafe fn get_nvvm(prog: sys::nvrtcProgram) -> Result<Vec<u8>, Error> {
    let mut needed = 0;
    check("nvrtcGetNVVMSize", unsafe { sys::nvrtcGetNVVMSize(prog, &raw mut needed) })?;
    let needed = call::length(needed);
    let mut nvvm = vec![0u8; needed + 1];
    check("nvrtcGetNVVM", unsafe { sys::nvrtcGetNVVM(prog, nvvm.as_mut_ptr().cast()) })?;
    nvvm.truncate(needed);
    Ok(nvvm)
}

/// Calls `nvrtcGetNVVMSize`, and returns `nvvmSizeRet`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetNVVMSize"))]
#[inline]
pub unsafe fn get_nvvm_size(prog: sys::nvrtcProgram) -> Result<usize, Error> {
    let mut nvvm_size_ret = 0;
    check_for(
        "nvrtcGetNVVMSize",
        unsafe { sys::nvrtcGetNVVMSize(prog, &raw mut nvvm_size_ret) },
        nvvm_size_ret,
    )
}

/// Calls `nvrtcGetOptiXIR`, and returns `optixir`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetOptiXIR"))]
#[inline]
pub unsafe fn get_optix_ir(prog: sys::nvrtcProgram) -> Result<Vec<u8>, Error> {
    let mut needed = 0;
    check(
        "nvrtcGetOptiXIRSize",
        unsafe { sys::nvrtcGetOptiXIRSize(prog, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut optixir = vec![0u8; needed + 1];
    check(
        "nvrtcGetOptiXIR",
        unsafe { sys::nvrtcGetOptiXIR(prog, optixir.as_mut_ptr().cast()) },
    )?;
    optixir.truncate(needed);
    Ok(optixir)
}

/// Calls `nvrtcGetOptiXIRSize`, and returns `optixirSizeRet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetOptiXIRSize"))]
#[inline]
pub unsafe fn get_optix_ir_size(prog: sys::nvrtcProgram) -> Result<usize, Error> {
    let mut optixir_size_ret = 0;
    check_for(
        "nvrtcGetOptiXIRSize",
        unsafe { sys::nvrtcGetOptiXIRSize(prog, &raw mut optixir_size_ret) },
        optixir_size_ret,
    )
}

/// Calls `nvrtcGetPTX`, and returns `ptx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetPTX"))]
#[inline]
pub unsafe fn get_ptx(prog: sys::nvrtcProgram) -> Result<String, Error> {
    let mut needed = 0;
    check("nvrtcGetPTXSize", unsafe { sys::nvrtcGetPTXSize(prog, &raw mut needed) })?;
    let needed = call::length(needed);
    let mut ptx = vec![0u8; needed + 1];
    check("nvrtcGetPTX", unsafe { sys::nvrtcGetPTX(prog, ptx.as_mut_ptr().cast()) })?;
    Ok(call::string(ptx))
}

/// Calls `nvrtcGetPTXSize`, and returns `ptxSizeRet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetPTXSize"))]
#[inline]
pub unsafe fn get_ptx_size(prog: sys::nvrtcProgram) -> Result<usize, Error> {
    let mut ptx_size_ret = 0;
    check_for(
        "nvrtcGetPTXSize",
        unsafe { sys::nvrtcGetPTXSize(prog, &raw mut ptx_size_ret) },
        ptx_size_ret,
    )
}

/// Calls `nvrtcGetProgramLog`, and returns `log`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetProgramLog"))]
#[inline]
pub unsafe fn get_program_log(prog: sys::nvrtcProgram) -> Result<String, Error> {
    let mut needed = 0;
    check(
        "nvrtcGetProgramLogSize",
        unsafe { sys::nvrtcGetProgramLogSize(prog, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut log = vec![0u8; needed + 1];
    check(
        "nvrtcGetProgramLog",
        unsafe { sys::nvrtcGetProgramLog(prog, log.as_mut_ptr().cast()) },
    )?;
    Ok(call::string(log))
}

/// Calls `nvrtcGetProgramLogSize`, and returns `logSizeRet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetProgramLogSize"))]
#[inline]
pub unsafe fn get_program_log_size(prog: sys::nvrtcProgram) -> Result<usize, Error> {
    let mut log_size_ret = 0;
    check_for(
        "nvrtcGetProgramLogSize",
        unsafe { sys::nvrtcGetProgramLogSize(prog, &raw mut log_size_ret) },
        log_size_ret,
    )
}

/// Calls `nvrtcGetTileIR`, and returns `TileIR`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetTileIR"))]
#[inline]
pub unsafe fn get_tile_ir(prog: sys::nvrtcProgram) -> Result<Vec<u8>, Error> {
    let mut needed = 0;
    check(
        "nvrtcGetTileIRSize",
        unsafe { sys::nvrtcGetTileIRSize(prog, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut tile_ir = vec![0u8; needed + 1];
    check(
        "nvrtcGetTileIR",
        unsafe { sys::nvrtcGetTileIR(prog, tile_ir.as_mut_ptr().cast()) },
    )?;
    tile_ir.truncate(needed);
    Ok(tile_ir)
}

/// Calls `nvrtcGetTileIRSize`, and returns `TileIRSizeRet`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetTileIRSize"))]
#[inline]
pub unsafe fn get_tile_ir_size(prog: sys::nvrtcProgram) -> Result<usize, Error> {
    let mut tile_ir_size_ret = 0;
    check_for(
        "nvrtcGetTileIRSize",
        unsafe { sys::nvrtcGetTileIRSize(prog, &raw mut tile_ir_size_ret) },
        tile_ir_size_ret,
    )
}

/// Calls `nvrtcSetFlowCallback`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - `callback` must be sound to call, from any thread, for as long as the library keeps it.
/// - `payload` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcSetFlowCallback"))]
#[inline]
pub unsafe fn set_flow_callback(
    prog: sys::nvrtcProgram,
    callback: Option<unsafe extern "C" fn(*mut c_void, *mut c_void) -> c_int>,
    payload: *mut c_void,
) -> Result<(), Error> {
    check(
        "nvrtcSetFlowCallback",
        unsafe { sys::nvrtcSetFlowCallback(prog, callback, payload) },
    )
}
