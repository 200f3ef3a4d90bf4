// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=fbcd91c01c850c9aa5f0b36f28e147d3a16aaf33e83739060292f5f2709060a4
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Gives the name of a device's chip, such as `GH100`, by which metrics are looked up.
///
/// Calls `cuptiDeviceGetChipName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - `params` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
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
