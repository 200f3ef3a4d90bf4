// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6ca6fff4851d33d1b4554f0a6763d435f1e9bdbe7f91017c623fbf26105e61e6
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Types that other libraries have too.

pub use cuspan_types::CUarray;
pub use cuspan_types::CUarray_st;
pub use cuspan_types::CUdevResourceDesc;
pub use cuspan_types::CUdevResourceDesc_st;
pub use cuspan_types::CUeglStreamConnection;
pub use cuspan_types::CUeglStreamConnection_st;
pub use cuspan_types::CUevent;
pub use cuspan_types::CUevent_st;
pub use cuspan_types::CUfunc_st;
pub use cuspan_types::CUfunction;
pub use cuspan_types::CUgraph;
pub use cuspan_types::CUgraphDeviceNode;
pub use cuspan_types::CUgraphDeviceUpdatableNode_st;
pub use cuspan_types::CUgraphExec;
pub use cuspan_types::CUgraphExec_st;
pub use cuspan_types::CUgraphNode;
pub use cuspan_types::CUgraphNode_st;
pub use cuspan_types::CUgraph_st;
pub use cuspan_types::CUgraphicsResource;
pub use cuspan_types::CUgraphicsResource_st;
pub use cuspan_types::CUkern_st;
pub use cuspan_types::CUkernel;
pub use cuspan_types::CUlib_st;
pub use cuspan_types::CUlibrary;
pub use cuspan_types::CUlogsCallbackEntry_st;
pub use cuspan_types::CUlogsCallbackHandle;
pub use cuspan_types::CUmemPoolHandle_st;
pub use cuspan_types::CUmemoryPool;
pub use cuspan_types::CUmipmappedArray;
pub use cuspan_types::CUmipmappedArray_st;
pub use cuspan_types::CUresult;
pub use cuspan_types::CUstream;
pub use cuspan_types::CUstream_st;
pub use cuspan_types::CUuserObject;
pub use cuspan_types::CUuserObject_st;
pub use cuspan_types::CUuuid;
