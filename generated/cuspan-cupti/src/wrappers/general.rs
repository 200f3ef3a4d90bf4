// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e83da109de534707226937e9f0ce948912596cce91bee0322156ad5f732e9c61
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cuptiDeviceGetChipName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuptiDeviceGetChipName"))]
#[inline]
pub unsafe fn device_get_chip_name(
    params: &mut sys::CUpti_Device_GetChipName_Params,
) -> Result<(), Error> {
    params.structSize = 32;
    let guard = call::Guard::new(&crate::symbols::cuptiDeviceGetChipName);
    let status = unsafe {
        sys::cuptiDeviceGetChipName(guard.inout(ptr::from_mut(params)))
    };
    check("cuptiDeviceGetChipName", guard.finish(status))
}
