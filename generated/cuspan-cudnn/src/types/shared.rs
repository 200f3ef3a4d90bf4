// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d7db77b71e05bd058699209decff7a262d4ba1dc20be829534cccdbe08f01a1c
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! Types that other libraries have too.

pub use cuspan_types::CUgraph_st;
pub use cuspan_types::CUstream_st;
pub use cuspan_types::CUgraph as cudaGraph_t;
pub use cuspan_types::CUstream as cudaStream_t;
pub use cuspan_types::libraryPropertyType;
