// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5aad03dfcf77257e45137d956a7fba7edd74bd3de0ae0a1a57455d21c3bd2725
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The wrappers, by API group.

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
