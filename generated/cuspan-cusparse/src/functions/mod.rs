// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=61799a0de8cb486ec1d8010c9580d506e2474e025afb9c17e595d022e08d5a06
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The C functions, by API group.

mod banded_solvers;
mod context;
mod conversions;
mod descriptors;
mod generic;
mod preconditioners;
mod products;
mod pruning;
mod sorting;
mod triangular_solvers;

pub use self::banded_solvers::*;
pub use self::context::*;
pub use self::conversions::*;
pub use self::descriptors::*;
pub use self::generic::*;
pub use self::preconditioners::*;
pub use self::products::*;
pub use self::pruning::*;
pub use self::sorting::*;
pub use self::triangular_solvers::*;
