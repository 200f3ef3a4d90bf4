// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3e9a2300d45f83616fadbd8fd86cbf79ba1ff1647bc218780d48cb211147f115
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "unit commands".

use crate::error::{Error, check};
use crate::sys;

/// Calls `nvmlUnitSetLedState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitCommands.html).
///
/// # Safety
///
/// - `unit` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlUnitSetLedState"))]
#[inline]
pub unsafe fn unit_set_led_state(
    unit: sys::nvmlUnit_t,
    color: sys::nvmlLedColor_t,
) -> Result<(), Error> {
    check("nvmlUnitSetLedState", unsafe { sys::nvmlUnitSetLedState(unit, color) })
}
