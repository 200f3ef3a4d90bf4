// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7dbd2edb04e623ad355fffeb2329825fa47964620d76dbabee7ac908c9da675b
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 13.0 first had.

#![allow(clippy::missing_safety_doc)]

pub use crate::forms::v13_0::*;

#[doc(inline)]
pub use crate::sys::cuFileGetStatsL1;

#[doc(inline)]
pub use crate::sys::cuFileGetStatsL2;

#[doc(inline)]
pub use crate::sys::cuFileGetStatsL3;
