// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1b49d788a573da75d9a68827d932fc813c1377af414278f599c64e2e6008b3f9
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types that other libraries have too.

pub use cuspan_types::CUresult;
pub use cuspan_types::CUstream;
pub use cuspan_types::CUstream_st;
