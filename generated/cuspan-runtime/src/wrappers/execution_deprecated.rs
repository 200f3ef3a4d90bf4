// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a0bed80f070c3a94cb2c235cc605a255a0ba92f7e476417ccceb6be202728cc7
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "execution deprecated".

use core::ffi::c_void;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Sets the width of the banks of shared memory for one kernel. Devices with a fixed width ignore it.
///
/// Calls `cudaFuncSetSharedMemConfig`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__DEPRECATED.html).
///
/// # Safety
///
/// - `func` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `func` must be a live `cudaKernel_t`, or the host stub of a kernel that is registered with this runtime.
/// - No other thread may set or launch the kernel meanwhile.
#[doc(alias("cudaFuncSetSharedMemConfig"))]
#[inline]
pub unsafe fn func_set_shared_mem_config(
    func: *const c_void,
    config: sys::cudaSharedMemConfig,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudaFuncSetSharedMemConfig)?;
    check(
        "cudaFuncSetSharedMemConfig",
        unsafe { sys::cudaFuncSetSharedMemConfig(func, config) },
    )
}
