// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=724189ba8ad24a60dc1fd0b89c5fd90440a466f7607e97018fd5ae967a9d9077
// Made by `cuspan-codegen regen` from NCCL 2.21.5, 2.26.5, 2.27.7, 2.28.9, 2.32.7.

//! Types that other libraries have too.

pub use cuspan_types::CUevent_st;
pub use cuspan_types::CUstream_st;
pub use cuspan_types::CUevent as cudaEvent_t;
pub use cuspan_types::CUstream as cudaStream_t;
