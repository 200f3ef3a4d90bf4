// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3baaf8de9c0805dad8dadbfd7420b305cffb388f644d65490d8c3201c6315dbd
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The C functions, by API group.

mod bundled_headers;
mod compilation;
mod error;
mod precompiled_header;
mod query;

pub use self::bundled_headers::*;
pub use self::compilation::*;
pub use self::error::*;
pub use self::precompiled_header::*;
pub use self::query::*;
