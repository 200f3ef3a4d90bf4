// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c088cb4076d644cde3f4b9b119aee8aa34e972339935470238ae6bcf9a4d586b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "compilation".

use core::ffi::c_char;
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `nvvmAddModuleToProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - `buffer` must be well formed: the library trusts the sizes and offsets in it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvvmAddModuleToProgram"))]
#[inline]
pub unsafe fn add_module_to_program(
    prog: sys::nvvmProgram,
    buffer: impl AsRef<[u8]>,
    name: Option<&str>,
) -> Result<(), Error> {
    let buffer = buffer.as_ref();
    let size = buffer.len();
    let name = call::optional_text("nvvmAddModuleToProgram", "name", name)?;
    check(
        "nvvmAddModuleToProgram",
        unsafe {
            sys::nvvmAddModuleToProgram(
                prog,
                buffer.as_ptr().cast::<c_char>(),
                size,
                call::text_ptr(&name),
            )
        },
    )
}

/// Calls `nvvmCompileProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvvmCompileProgram"))]
#[inline]
pub unsafe fn compile_program(
    prog: sys::nvvmProgram,
    options: &[&str],
) -> Result<(), Error> {
    let num_options = call::count("nvvmCompileProgram", "options", options.len())?;
    let options = call::Texts::new("nvvmCompileProgram", "options", options)?;
    check(
        "nvvmCompileProgram",
        unsafe {
            sys::nvvmCompileProgram(prog, num_options, options.as_ptr().cast_mut())
        },
    )
}

/// Calls `nvvmCreateProgram`, and returns `prog`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
#[doc(alias("nvvmCreateProgram"))]
#[inline]
pub fn create_program() -> Result<sys::nvvmProgram, Error> {
    let mut prog = sys::nvvmProgram::default();
    check_for(
        "nvvmCreateProgram",
        unsafe { sys::nvvmCreateProgram(&raw mut prog) },
        prog,
    )
}

/// Calls `nvvmDestroyProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
///
/// # Safety
///
/// - `prog` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvvmDestroyProgram"))]
#[inline]
pub unsafe fn destroy_program(prog: &mut sys::nvvmProgram) -> Result<(), Error> {
    check("nvvmDestroyProgram", unsafe { sys::nvvmDestroyProgram(ptr::from_mut(prog)) })
}

/// Calls `nvvmGetCompiledResult`, and returns `buffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvvmGetCompiledResult"))]
#[inline]
pub unsafe fn get_compiled_result(prog: sys::nvvmProgram) -> Result<Vec<u8>, Error> {
    let mut needed = 0;
    check(
        "nvvmGetCompiledResultSize",
        unsafe { sys::nvvmGetCompiledResultSize(prog, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut buffer = vec![0u8; needed + 1];
    check(
        "nvvmGetCompiledResult",
        unsafe { sys::nvvmGetCompiledResult(prog, buffer.as_mut_ptr().cast()) },
    )?;
    buffer.truncate(needed);
    Ok(buffer)
}

/// Calls `nvvmGetCompiledResultSize`, and returns `bufferSizeRet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvvmGetCompiledResultSize"))]
#[inline]
pub unsafe fn get_compiled_result_size(prog: sys::nvvmProgram) -> Result<usize, Error> {
    let mut buffer_size_ret = 0;
    check_for(
        "nvvmGetCompiledResultSize",
        unsafe { sys::nvvmGetCompiledResultSize(prog, &raw mut buffer_size_ret) },
        buffer_size_ret,
    )
}

/// Calls `nvvmGetProgramLog`, and returns `buffer`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvvmGetProgramLog"))]
#[inline]
pub unsafe fn get_program_log(prog: sys::nvvmProgram) -> Result<String, Error> {
    let mut needed = 0;
    check(
        "nvvmGetProgramLogSize",
        unsafe { sys::nvvmGetProgramLogSize(prog, &raw mut needed) },
    )?;
    let needed = call::length(needed);
    let mut buffer = vec![0u8; needed + 1];
    check(
        "nvvmGetProgramLog",
        unsafe { sys::nvvmGetProgramLog(prog, buffer.as_mut_ptr().cast()) },
    )?;
    Ok(call::string(buffer))
}

/// Calls `nvvmGetProgramLogSize`, and returns `bufferSizeRet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvvmGetProgramLogSize"))]
#[inline]
pub unsafe fn get_program_log_size(prog: sys::nvvmProgram) -> Result<usize, Error> {
    let mut buffer_size_ret = 0;
    check_for(
        "nvvmGetProgramLogSize",
        unsafe { sys::nvvmGetProgramLogSize(prog, &raw mut buffer_size_ret) },
        buffer_size_ret,
    )
}

/// Calls `nvvmLazyAddModuleToProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - `buffer` must be well formed: the library trusts the sizes and offsets in it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvvmLazyAddModuleToProgram"))]
#[inline]
pub unsafe fn lazy_add_module_to_program(
    prog: sys::nvvmProgram,
    buffer: impl AsRef<[u8]>,
    name: Option<&str>,
) -> Result<(), Error> {
    let buffer = buffer.as_ref();
    let size = buffer.len();
    let name = call::optional_text("nvvmLazyAddModuleToProgram", "name", name)?;
    check(
        "nvvmLazyAddModuleToProgram",
        unsafe {
            sys::nvvmLazyAddModuleToProgram(
                prog,
                buffer.as_ptr().cast::<c_char>(),
                size,
                call::text_ptr(&name),
            )
        },
    )
}

/// Calls `nvvmVerifyProgram`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/libnvvm-api/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvvmVerifyProgram"))]
#[inline]
pub unsafe fn verify_program(
    prog: sys::nvvmProgram,
    options: &[&str],
) -> Result<(), Error> {
    let num_options = call::count("nvvmVerifyProgram", "options", options.len())?;
    let options = call::Texts::new("nvvmVerifyProgram", "options", options)?;
    check(
        "nvvmVerifyProgram",
        unsafe { sys::nvvmVerifyProgram(prog, num_options, options.as_ptr().cast_mut()) },
    )
}
