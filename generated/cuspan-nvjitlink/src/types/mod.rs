// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b12b82cb563d80a0c80c9d07f1792a6ad8911a58a4e92cd3d92fa00837c40cf3
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types and constants.

mod constants;
mod enums;
mod handles;

pub use self::constants::*;
pub use self::enums::*;
pub use self::handles::*;
