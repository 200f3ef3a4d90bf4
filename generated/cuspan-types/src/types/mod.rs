// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4b8317f1839cc99b1a6fa92ae28f188fe245514d40776fb3c805a9b7ed40a0e9
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types and constants.

mod enums;
mod handles;
mod records;

pub use self::enums::*;
pub use self::handles::*;
pub use self::records::*;
