// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=68004159988fff72d07f88a02847aafc37cb36142326b1e9d9aacdf913793ce6
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types that other libraries have too.

pub use cuspan_types::CUstream_st;
pub use cuspan_types::CUstream as cudaStream_t;
pub use cuspan_types::libraryPropertyType;
