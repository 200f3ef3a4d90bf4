// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b4d149cd57ffaa351784fe93126029f43e9e0249544e3dcbab54bd3173c02a9b
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 13.0 first had.

pub use crate::forms::v13_0::*;
pub use crate::get_stats_l1;
pub use crate::get_stats_l2;
pub use crate::get_stats_l3;
