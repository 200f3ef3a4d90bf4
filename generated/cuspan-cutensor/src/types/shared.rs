// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=65bfcd7211d538bb0c8e14c186cf109e3c01e2133e69d6435f5d4cce30d8ad27
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! Types that other libraries have too.

pub use cuspan_types::CUstream_st;
pub use cuspan_types::FILE;
pub use cuspan_types::cudaDataType as cudaDataType_t;
pub use cuspan_types::CUstream as cudaStream_t;
