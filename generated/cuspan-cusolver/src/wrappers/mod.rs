// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=24904a28ad6d7ee4ac3634b57c79a524a3da958e7a19cb845e5ec78206b00ca3
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The wrappers, by API group.

mod letter_d;
mod letter_g;
mod letter_m;
mod letter_r;
mod letter_s;

pub use self::letter_d::*;
pub use self::letter_g::*;
pub use self::letter_m::*;
pub use self::letter_r::*;
pub use self::letter_s::*;
