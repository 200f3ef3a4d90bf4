// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d643fbbe34c0927f217b5c004f608ce73e32c4ab53257aab8530fc1e85f05dae
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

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
