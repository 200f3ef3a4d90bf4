// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9514b56eae61e0a2d3dc96a97c570a28bcf69643d496bf1661f6c7ab3a2484f1
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The C functions, by API group.

mod letter_a;
mod letter_b;
mod letter_c;
mod letter_d;
mod letter_g;
mod letter_h;
mod letter_l;
mod letter_r;
mod letter_s;
mod letter_x;
mod letter_z;

pub use self::letter_a::*;
pub use self::letter_b::*;
pub use self::letter_c::*;
pub use self::letter_d::*;
pub use self::letter_g::*;
pub use self::letter_h::*;
pub use self::letter_l::*;
pub use self::letter_r::*;
pub use self::letter_s::*;
pub use self::letter_x::*;
pub use self::letter_z::*;
