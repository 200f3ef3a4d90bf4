// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d2a420d01d570b66487151904bc9d72399caba18e3b0b50eb875086057d98d6c
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The forms that 13.0 first had.

#[doc(inline)]
pub use crate::sys::CUfileStatsLevel1;

#[doc(inline)]
pub use crate::sys::CUfileStatsLevel1_t;

#[doc(inline)]
pub use crate::sys::CUfileStatsLevel2;

#[doc(inline)]
pub use crate::sys::CUfileStatsLevel2_t;

#[doc(inline)]
pub use crate::sys::CUfileStatsLevel3;

#[doc(inline)]
pub use crate::sys::CUfileStatsLevel3_t;
