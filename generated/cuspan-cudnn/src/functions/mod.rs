// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7e547ce1fbdd3eb31b8e2401cf99bf2b4d96ceeb41d5c4a353a95031e181fd4c
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The C functions, by API group.

mod activation;
mod attention;
mod backend;
mod causal_convolution;
mod context;
mod convolution;
mod ctc_loss;
mod fused_ops;
mod gnn;
mod normalization;
mod pooling;
mod rnn;
mod spatial_transformer;
mod tensors;

pub use self::activation::*;
pub use self::attention::*;
pub use self::backend::*;
pub use self::causal_convolution::*;
pub use self::context::*;
pub use self::convolution::*;
pub use self::ctc_loss::*;
pub use self::fused_ops::*;
pub use self::gnn::*;
pub use self::normalization::*;
pub use self::pooling::*;
pub use self::rnn::*;
pub use self::spatial_transformer::*;
pub use self::tensors::*;
