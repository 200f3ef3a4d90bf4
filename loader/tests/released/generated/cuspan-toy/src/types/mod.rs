// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=aacf67f55792724312c6e8079505faf45624e09a66fa78be0ac7a397fdc8af3e
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! Types and constants.

mod enums;
mod records;

pub use self::enums::*;
pub use self::records::*;
