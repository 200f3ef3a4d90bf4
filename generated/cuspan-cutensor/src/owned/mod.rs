// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f734c28952584ff99363345a63ae4b3a7df7fdbb95cb6e0fbacf07ad52d8323b
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! Types that own the handles of cuTENSOR: each frees its handle when it is dropped, and has the
//! functions that take it as methods.
//!
//! `as_raw`, `into_raw` and `from_raw` lead to the wrappers and back.

mod block_sparse_tensor_descriptor;
mod handle;
mod operation_descriptor;
mod plan;
mod plan_preference;
mod tensor_descriptor;

pub use self::block_sparse_tensor_descriptor::BlockSparseTensorDescriptor;
pub use self::handle::Handle;
pub use self::operation_descriptor::OperationDescriptor;
pub use self::plan::Plan;
pub use self::plan_preference::PlanPreference;
pub use self::tensor_descriptor::TensorDescriptor;
