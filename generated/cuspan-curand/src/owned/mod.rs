// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=285c5552e5a05ecaebf7e7fb12159003d6355bfce981d7f96b5571e58d7e39ed
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types that own the handles of cuRAND: each frees its handle when it is dropped, and has the
//! functions that take it as methods.
//!
//! `as_raw`, `into_raw` and `from_raw` lead to the wrappers and back.

mod generator;
mod host_generator;
mod poisson_distribution;

pub use self::generator::Generator;
pub use self::host_generator::HostGenerator;
pub use self::poisson_distribution::PoissonDistribution;
