// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=cebc1c5bbcbe212897a3398dc813fd954e56d990b0b055fba1878cb64d2a6e1a
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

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
