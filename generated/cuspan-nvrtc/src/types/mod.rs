// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=eba821e088fbf1c803916e55339476c73282f63faddbc63f3cd40c8d87598460
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types and constants.

mod constants;
mod enums;
mod handles;
mod records;

pub use self::constants::*;
pub use self::enums::*;
pub use self::handles::*;
pub use self::records::*;
