// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=fc073b5d53ec9a31184095f762fd005f3ad7213f84b24147e5a6217528508ef8
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The forms that 12.4 first had.

use core::ffi::c_int;

#[doc(inline)]
pub use crate::sys::CUpti_ActivityNvLink2;

#[doc(inline)]
pub use crate::sys::CUpti_ActivityNvLink3;

#[doc(inline)]
pub use crate::sys::CUPTI_INVALID_CONTEXT_ID;

#[doc(inline)]
pub use crate::sys::CUPTI_INVALID_STREAM_ID;

#[doc(inline)]
pub use crate::sys::CUPTI_MAX_NVLINK_PORTS;

#[doc(inline)]
pub use crate::sys::CUPTI_NVLINK_INVALID_PORT;

/// The constant `CUPTI_SYNCHRONIZATION_INVALID_VALUE`. This is its form from CUDA 12.4 or earlier up to, but not in, 12.8.
///
/// [Reference](https://docs.nvidia.com/cupti/).
pub const CUPTI_SYNCHRONIZATION_INVALID_VALUE: c_int = -1;
