// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0412422d918519f84c6e09f4f079b8b425072ec491bdd1f274a483ee4f225aff
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types and constants.

mod enums;
mod handles;

pub use self::enums::*;
pub use self::handles::*;
