// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=89ed652260a668ee5e5136df8ae4e9f7658b20400ae4252d3f191b6b9cb76d02
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! Types that own the handles of cuDNN: each frees its handle when it is dropped, and has the
//! functions that take it as methods.
//!
//! `as_raw`, `into_raw` and `from_raw` lead to the wrappers and back.

mod activation_descriptor;
mod attn_descriptor;
mod backend_descriptor;
mod convolution_descriptor;
mod ctc_loss_descriptor;
mod dropout_descriptor;
mod filter_descriptor;
mod fused_ops_const_param_pack;
mod fused_ops_plan;
mod fused_ops_variant_param_pack;
mod handle;
mod lrn_descriptor;
mod op_tensor_descriptor;
mod pooling_descriptor;
mod reduce_tensor_descriptor;
mod rnn_data_descriptor;
mod rnn_descriptor;
mod seq_data_descriptor;
mod spatial_transformer_descriptor;
mod tensor_descriptor;
mod tensor_transform_descriptor;

pub use self::activation_descriptor::ActivationDescriptor;
pub use self::attn_descriptor::AttnDescriptor;
pub use self::backend_descriptor::BackendDescriptor;
pub use self::convolution_descriptor::ConvolutionDescriptor;
pub use self::ctc_loss_descriptor::CtcLossDescriptor;
pub use self::dropout_descriptor::DropoutDescriptor;
pub use self::filter_descriptor::FilterDescriptor;
pub use self::fused_ops_const_param_pack::FusedOpsConstParamPack;
pub use self::fused_ops_plan::FusedOpsPlan;
pub use self::fused_ops_variant_param_pack::FusedOpsVariantParamPack;
pub use self::handle::Handle;
pub use self::lrn_descriptor::LrnDescriptor;
pub use self::op_tensor_descriptor::OpTensorDescriptor;
pub use self::pooling_descriptor::PoolingDescriptor;
pub use self::reduce_tensor_descriptor::ReduceTensorDescriptor;
pub use self::rnn_data_descriptor::RnnDataDescriptor;
pub use self::rnn_descriptor::RnnDescriptor;
pub use self::seq_data_descriptor::SeqDataDescriptor;
pub use self::spatial_transformer_descriptor::SpatialTransformerDescriptor;
pub use self::tensor_descriptor::TensorDescriptor;
pub use self::tensor_transform_descriptor::TensorTransformDescriptor;
