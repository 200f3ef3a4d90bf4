// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=711e0532323861bc9f9b1a2559d1ad34caa01c4daab9bd2afa2ca3a7dcf585ae
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvmlDeviceGetCapabilities`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/index.html).
#[inline]
pub unsafe fn nvmlDeviceGetCapabilities(
    device: sys::nvmlDevice_t,
    caps: *mut sys::nvmlDeviceCapabilities_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlDeviceGetCapabilities, device, caps) }
}
