// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f89235018a29390818e6ba25d07e2fd1316776b9936fe4cf2b262021370e546e
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! Types and constants.

mod aliases;
mod constants;
mod enums;
mod handles;
mod shared;

pub use self::aliases::*;
pub use self::constants::*;
pub use self::enums::*;
pub use self::handles::*;
pub use self::shared::*;
