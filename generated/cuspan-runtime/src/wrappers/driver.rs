// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=846cf3ee4a02d641d4bdc86ae1a279a9623de8585bcc300e03ba0f8fc475adfc
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "driver".

use core::ffi::c_void;
use cuspan_loader::call;
use crate::error::{Error, check_for};
use crate::sys;

/// Returns the driver's function handle for a kernel, given the address of its host stub.
///
/// Calls `cudaGetFuncBySymbol`, and returns `functionPtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER.html).
///
/// # Safety
///
/// - `symbol_ptr` must point to what the reference requires, of the right size and in the right kind of memory.
#[doc(alias("cudaGetFuncBySymbol"))]
#[inline]
pub unsafe fn get_func_by_symbol(
    symbol_ptr: *const c_void,
) -> Result<sys::cudaFunction_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudaGetFuncBySymbol)?;
    let mut function_ptr = sys::cudaFunction_t::default();
    check_for(
        "cudaGetFuncBySymbol",
        unsafe { sys::cudaGetFuncBySymbol(&raw mut function_ptr, symbol_ptr) },
        function_ptr,
    )
}

/// Returns the kernel handle for a kernel, given the address of its host stub.
///
/// Calls `cudaGetKernel`, and returns `kernelPtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER.html).
///
/// # Safety
///
/// - `entry_func_addr` must point to what the reference requires, of the right size and in the right kind of memory.
#[doc(alias("cudaGetKernel"))]
#[inline]
pub unsafe fn get_kernel(
    entry_func_addr: *const c_void,
) -> Result<sys::cudaKernel_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudaGetKernel)?;
    let mut kernel_ptr = sys::cudaKernel_t::default();
    check_for(
        "cudaGetKernel",
        unsafe { sys::cudaGetKernel(&raw mut kernel_ptr, entry_func_addr) },
        kernel_ptr,
    )
}
