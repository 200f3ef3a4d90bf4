// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=74e49d4cb42a9fa4f19b402e4fbee5dd987e6792196c0065123ff583d7568142
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types and constants.

mod aliases;
mod constants;
mod shared;

pub use self::aliases::*;
pub use self::constants::*;
pub use self::shared::*;
