// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4fd68d8a892d523a9c2974973f4a17024cebcaa7856e207f13c1ab5213879b40
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types and constants.

mod aliases;
mod constants;
mod enums;
mod records;
mod shared;

pub use self::aliases::*;
pub use self::constants::*;
pub use self::enums::*;
pub use self::records::*;
pub use self::shared::*;
