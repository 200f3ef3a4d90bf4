// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1c4a1d61538d1c7ba94dfb96b01a895a8fd048ee267df4920ce7cc80a8b28f4a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The C functions, by API group.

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
