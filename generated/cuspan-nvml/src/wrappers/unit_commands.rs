// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=11aea267791f5477b974d75e52c05c483e2a99339ee249a51a4f71850a1ad237
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "unit commands".

use crate::error::{Error, check};
use crate::sys;

/// Turns the enclosure's LED green or amber. It needs root or administrator rights.
///
/// Calls `nvmlUnitSetLedState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitCommands.html).
///
/// # Safety
///
/// - `unit` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Unit::set_led_state`.
#[doc(alias("nvmlUnitSetLedState"))]
#[inline]
pub unsafe fn unit_set_led_state(
    unit: sys::nvmlUnit_t,
    color: sys::nvmlLedColor_t,
) -> Result<(), Error> {
    check("nvmlUnitSetLedState", unsafe { sys::nvmlUnitSetLedState(unit, color) })
}
