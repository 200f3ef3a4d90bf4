// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=593f2731233514b477585da733cff994e1944e7c2b3eff789ec0a8d01e6a0ead
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types and constants.

mod aliases;
mod constants;
mod enums;
mod handles;
mod records;
mod shared;

pub use self::aliases::*;
pub use self::constants::*;
pub use self::enums::*;
pub use self::handles::*;
pub use self::records::*;
pub use self::shared::*;
