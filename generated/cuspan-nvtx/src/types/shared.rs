// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f5e76018e05f41e57718559285e8ec1b914c28efe226e0904387f9ef1a51b6db
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types that other libraries have too.

pub use cuspan_types::CUcontext;
pub use cuspan_types::CUctx_st;
pub use cuspan_types::CUevent;
pub use cuspan_types::CUevent_st;
pub use cuspan_types::CUstream;
pub use cuspan_types::CUstream_st;
