// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=dd5402105b3514e2f6d205a8e7037c93932f9abf49ddf546ed491f62573beb7b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types and constants.

mod aliases;
mod enums;
mod handles;
mod records;

pub use self::aliases::*;
pub use self::enums::*;
pub use self::handles::*;
pub use self::records::*;
