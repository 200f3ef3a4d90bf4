// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=97ae57d60adcc745f9ced19ac18646694feefccdea497a03561da8387d988e3d
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The C functions, by API group.

mod letter_a;
mod letter_c;
mod letter_d;
mod letter_g;
mod letter_h;
mod letter_i;
mod letter_l;
mod letter_n;
mod letter_r;
mod letter_s;
mod letter_t;
mod letter_u;
mod letter_x;
mod letter_z;

pub use self::letter_a::*;
pub use self::letter_c::*;
pub use self::letter_d::*;
pub use self::letter_g::*;
pub use self::letter_h::*;
pub use self::letter_i::*;
pub use self::letter_l::*;
pub use self::letter_n::*;
pub use self::letter_r::*;
pub use self::letter_s::*;
pub use self::letter_t::*;
pub use self::letter_u::*;
pub use self::letter_x::*;
pub use self::letter_z::*;
