// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9be1f64115a57ddf7985fc939f9f4ad3d13a243a8bf535012fae79213db94ea6
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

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
