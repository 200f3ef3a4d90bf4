// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e7d8e9ab9e7d5914333e84d8b287a609319fd430c4e73fe163b61b82ff56a8f0
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The wrappers, by API group.

mod letter_a;
mod letter_b;
mod letter_c;
mod letter_d;
mod letter_f;
mod letter_g;
mod letter_i;
mod letter_l;
mod letter_m;
mod letter_n;
mod letter_o;
mod letter_p;
mod letter_q;
mod letter_r;
mod letter_s;
mod letter_t;

pub use self::letter_a::*;
pub use self::letter_b::*;
pub use self::letter_c::*;
pub use self::letter_d::*;
pub use self::letter_f::*;
pub use self::letter_g::*;
pub use self::letter_i::*;
pub use self::letter_l::*;
pub use self::letter_m::*;
pub use self::letter_n::*;
pub use self::letter_o::*;
pub use self::letter_p::*;
pub use self::letter_q::*;
pub use self::letter_r::*;
pub use self::letter_s::*;
pub use self::letter_t::*;
