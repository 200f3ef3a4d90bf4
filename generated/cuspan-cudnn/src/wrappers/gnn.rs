// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a56459c37c901fe0cb4c432998a26da4c406f20214f9d9086903184aa22cbde0
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "gnn".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Queues the gradients of the features and basis weights of `cudnnGnnAggHgBasisPostForward`. Either may be null, but not both.
///
/// Calls `cudnnGnnAggHgBasisPostBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `edge_types`, `grad_output`, `src_features`, `weights_comb`, `grad_src_features` and `grad_weights` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `edge_types` must have an entry for each edge, from 0 to less than `n_edge_types`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnAggHgBasisPostBackward"))]
#[inline]
pub unsafe fn gnn_agg_hg_basis_post_backward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    edge_types: *const i32,
    n_edge_types: c_int,
    grad_output: *const f32,
    src_features: *const f32,
    weights_comb: *const f32,
    grad_src_features: *mut f32,
    grad_weights: *mut f32,
    dim: c_int,
    n_bases: c_int,
    concat_own: c_int,
    norm_by_edge_type: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnAggHgBasisPostBackward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnAggHgBasisPostBackward);
    let status = unsafe {
        sys::cudnnGnnAggHgBasisPostBackward(
            stream,
            guard.input(ptr::from_ref(graph)),
            edge_types,
            n_edge_types,
            grad_output,
            src_features,
            weights_comb,
            grad_src_features,
            grad_weights,
            dim,
            n_bases,
            concat_own,
            norm_by_edge_type,
        )
    };
    check("cudnnGnnAggHgBasisPostBackward", guard.finish(status))
}

/// Queues a sum of each node's neighbours for each type of edge, and mixes those sums with basis weights. It needs compute capability 8.0.
///
/// Calls `cudnnGnnAggHgBasisPostForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `edge_types`, `src_features`, `weights_comb` and `output` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `edge_types` must have an entry for each edge, from 0 to less than `n_edge_types`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnAggHgBasisPostForward"))]
#[inline]
pub unsafe fn gnn_agg_hg_basis_post_forward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    edge_types: *const i32,
    n_edge_types: c_int,
    src_features: *const f32,
    weights_comb: *const f32,
    output: *mut f32,
    dim: c_int,
    n_bases: c_int,
    concat_own: c_int,
    norm_by_edge_type: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnAggHgBasisPostForward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnAggHgBasisPostForward);
    let status = unsafe {
        sys::cudnnGnnAggHgBasisPostForward(
            stream,
            guard.input(ptr::from_ref(graph)),
            edge_types,
            n_edge_types,
            src_features,
            weights_comb,
            output,
            dim,
            n_bases,
            concat_own,
            norm_by_edge_type,
        )
    };
    check("cudnnGnnAggHgBasisPostForward", guard.finish(status))
}

/// Queues the gradients of the features that `cudnnGnnAggSimpleForward` aggregated. It adds to those of the nodes and edges, so zero them first.
///
/// Calls `cudnnGnnAggSimpleBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `grad_output`, `out_positions`, `grad_node_features`, `grad_edge_features` and `grad_concat_features` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - For a maximum or a minimum, `out_positions` must be as the forward pass wrote it.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnAggSimpleBackward"))]
#[inline]
pub unsafe fn gnn_agg_simple_backward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    grad_output: *const c_void,
    out_positions: *const c_void,
    grad_node_features: *mut c_void,
    grad_edge_features: *mut c_void,
    grad_concat_features: *mut c_void,
    node_feat_dim: c_int,
    edge_feat_dim: c_int,
    concat_feat_dim: c_int,
    data_type: sys::cudnnDataType_t,
    agg_op: sys::cudnnGnnAggOp_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnAggSimpleBackward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnAggSimpleBackward);
    let status = unsafe {
        sys::cudnnGnnAggSimpleBackward(
            stream,
            guard.input(ptr::from_ref(graph)),
            grad_output,
            out_positions,
            grad_node_features,
            grad_edge_features,
            grad_concat_features,
            node_feat_dim,
            edge_feat_dim,
            concat_feat_dim,
            data_type,
            agg_op,
        )
    };
    check("cudnnGnnAggSimpleBackward", guard.finish(status))
}

/// Queues the sum, mean, maximum or minimum of the features of each node's neighbours and incoming edges. It needs compute capability 8.0.
///
/// Calls `cudnnGnnAggSimpleForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `node_features`, `edge_features`, `concat_features`, `output` and `out_positions` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - For a maximum or a minimum, `out_positions` must have room for an index for each aggregated element of the output.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnAggSimpleForward"))]
#[inline]
pub unsafe fn gnn_agg_simple_forward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    node_features: *const c_void,
    edge_features: *const c_void,
    concat_features: *const c_void,
    output: *mut c_void,
    out_positions: *mut c_void,
    node_feat_dim: c_int,
    edge_feat_dim: c_int,
    concat_feat_dim: c_int,
    data_type: sys::cudnnDataType_t,
    agg_op: sys::cudnnGnnAggOp_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnAggSimpleForward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnAggSimpleForward);
    let status = unsafe {
        sys::cudnnGnnAggSimpleForward(
            stream,
            guard.input(ptr::from_ref(graph)),
            node_features,
            edge_features,
            concat_features,
            output,
            out_positions,
            node_feat_dim,
            edge_feat_dim,
            concat_feat_dim,
            data_type,
            agg_op,
        )
    };
    check("cudnnGnnAggSimpleForward", guard.finish(status))
}

/// Queues the gradients of a GAT layer's features and attention weights. They are the same on every run only with both workspaces and the reversed graph.
///
/// Calls `cudnnGnnMhaGatBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `grad_out`, `src_features`, `dst_features`, `edge_features`, `attn_weights`, `sm_scores`, `dropout_mask`, `grad_attention`, `grad_src_features`, `grad_dst_features`, `grad_edge_features`, `grad_weights`, `grad_sm_scores`, `grad_wspace_feat` and `grad_wspace_weights` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaGatBackward"))]
#[inline]
pub unsafe fn gnn_mha_gat_backward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    grad_out: *const c_void,
    src_features: *const c_void,
    dst_features: *const c_void,
    edge_features: *const c_void,
    attn_weights: *const c_void,
    sm_scores: *const c_void,
    dropout_mask: *const f32,
    grad_attention: *const f32,
    grad_src_features: *mut c_void,
    grad_dst_features: *mut c_void,
    grad_edge_features: *mut c_void,
    grad_weights: *mut c_void,
    grad_sm_scores: *mut c_void,
    grad_wspace_feat: *mut c_void,
    grad_wspace_weights: *mut c_void,
    dim_node: c_int,
    dim_edge: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
    grad_data_type: sys::cudnnDataType_t,
    grad_weight_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaGatBackward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaGatBackward);
    let status = unsafe {
        sys::cudnnGnnMhaGatBackward(
            stream,
            guard.input(ptr::from_ref(graph)),
            grad_out,
            src_features,
            dst_features,
            edge_features,
            attn_weights,
            sm_scores,
            dropout_mask,
            grad_attention,
            grad_src_features,
            grad_dst_features,
            grad_edge_features,
            grad_weights,
            grad_sm_scores,
            grad_wspace_feat,
            grad_wspace_weights,
            dim_node,
            dim_edge,
            guard.input(ptr::from_ref(params)),
            data_type,
            grad_data_type,
            grad_weight_type,
        )
    };
    check("cudnnGnnMhaGatBackward", guard.finish(status))
}

/// Queues a graph attention (GAT) layer, which gives each node a weighted sum of its neighbours' features. It needs compute capability 8.0.
///
/// Calls `cudnnGnnMhaGatForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `src_features`, `dst_features`, `edge_features`, `attn_weights`, `dropout_mask`, `output` and `sm_scores` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaGatForward"))]
#[inline]
pub unsafe fn gnn_mha_gat_forward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    src_features: *const c_void,
    dst_features: *const c_void,
    edge_features: *const c_void,
    attn_weights: *const c_void,
    dropout_mask: *const f32,
    output: *mut c_void,
    sm_scores: *mut c_void,
    dim_node: c_int,
    dim_edge: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaGatForward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaGatForward);
    let status = unsafe {
        sys::cudnnGnnMhaGatForward(
            stream,
            guard.input(ptr::from_ref(graph)),
            src_features,
            dst_features,
            edge_features,
            attn_weights,
            dropout_mask,
            output,
            sm_scores,
            dim_node,
            dim_edge,
            guard.input(ptr::from_ref(params)),
            data_type,
        )
    };
    check("cudnnGnnMhaGatForward", guard.finish(status))
}

/// Queues the gradients of a GATv2 layer's features and attention weights. They are the same on every run only with both workspaces and the reversed graph.
///
/// Calls `cudnnGnnMhaGatV2Backward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `grad_out`, `src_features`, `dst_features`, `edge_features`, `attn_weights`, `sm_scores`, `act_scores`, `dropout_mask`, `grad_attention`, `grad_src_features`, `grad_dst_features`, `grad_edge_features`, `grad_weights`, `grad_sm_scores`, `grad_wspace_feat` and `grad_wspace_weights` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaGatV2Backward"))]
#[inline]
pub unsafe fn gnn_mha_gat_v2_backward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    grad_out: *const c_void,
    src_features: *const c_void,
    dst_features: *const c_void,
    edge_features: *const c_void,
    attn_weights: *const c_void,
    sm_scores: *const c_void,
    act_scores: *const c_void,
    dropout_mask: *const f32,
    grad_attention: *const f32,
    grad_src_features: *mut c_void,
    grad_dst_features: *mut c_void,
    grad_edge_features: *mut c_void,
    grad_weights: *mut c_void,
    grad_sm_scores: *mut c_void,
    grad_wspace_feat: *mut c_void,
    grad_wspace_weights: *mut c_void,
    dim_node: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
    grad_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaGatV2Backward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaGatV2Backward);
    let status = unsafe {
        sys::cudnnGnnMhaGatV2Backward(
            stream,
            guard.input(ptr::from_ref(graph)),
            grad_out,
            src_features,
            dst_features,
            edge_features,
            attn_weights,
            sm_scores,
            act_scores,
            dropout_mask,
            grad_attention,
            grad_src_features,
            grad_dst_features,
            grad_edge_features,
            grad_weights,
            grad_sm_scores,
            grad_wspace_feat,
            grad_wspace_weights,
            dim_node,
            guard.input(ptr::from_ref(params)),
            data_type,
            grad_type,
        )
    };
    check("cudnnGnnMhaGatV2Backward", guard.finish(status))
}

/// Queues a GATv2 layer, which differs from GAT in applying the activation before the attention weights. It needs compute capability 8.0.
///
/// Calls `cudnnGnnMhaGatV2Forward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `src_features`, `dst_features`, `edge_features`, `attn_weights`, `dropout_mask`, `output`, `sm_scores` and `act_scores` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaGatV2Forward"))]
#[inline]
pub unsafe fn gnn_mha_gat_v2_forward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    src_features: *const c_void,
    dst_features: *const c_void,
    edge_features: *const c_void,
    attn_weights: *const c_void,
    dropout_mask: *const f32,
    output: *mut c_void,
    sm_scores: *mut c_void,
    act_scores: *mut c_void,
    dim_node: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaGatV2Forward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaGatV2Forward);
    let status = unsafe {
        sys::cudnnGnnMhaGatV2Forward(
            stream,
            guard.input(ptr::from_ref(graph)),
            src_features,
            dst_features,
            edge_features,
            attn_weights,
            dropout_mask,
            output,
            sm_scores,
            act_scores,
            dim_node,
            guard.input(ptr::from_ref(params)),
            data_type,
        )
    };
    check("cudnnGnnMhaGatV2Forward", guard.finish(status))
}

/// Queues the gradients of the queries, keys and values of `cudnnGnnMhaSimpleForward`. They are the same on every run only with a workspace and the reversed graph.
///
/// Calls `cudnnGnnMhaSimpleBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `grad_output`, `key_features`, `query_features`, `value_features`, `edge_features`, `score_weight`, `sm_scores`, `dropout_mask`, `grad_attention`, `grad_key_features`, `grad_query_features`, `grad_value_features`, `grad_edge_features`, `grad_workspace`, `grad_sm_scores`, `grad_score_bias` and `grad_score_weight` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
/// - With `score_weight`, those scores need a third `f32` for each head and edge.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaSimpleBackward"))]
#[inline]
pub unsafe fn gnn_mha_simple_backward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    grad_output: *const c_void,
    key_features: *const c_void,
    query_features: *const c_void,
    value_features: *const c_void,
    edge_features: *const c_void,
    score_weight: *const f32,
    sm_scores: *const c_void,
    dropout_mask: *const f32,
    grad_attention: *const f32,
    grad_key_features: *mut c_void,
    grad_query_features: *mut c_void,
    grad_value_features: *mut c_void,
    grad_edge_features: *mut c_void,
    grad_workspace: *mut c_void,
    grad_sm_scores: *mut c_void,
    grad_score_bias: *mut c_void,
    grad_score_weight: *mut c_void,
    dim_node: c_int,
    norm_by_dim: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
    grad_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaSimpleBackward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaSimpleBackward);
    let status = unsafe {
        sys::cudnnGnnMhaSimpleBackward(
            stream,
            guard.input(ptr::from_ref(graph)),
            grad_output,
            key_features,
            query_features,
            value_features,
            edge_features,
            score_weight,
            sm_scores,
            dropout_mask,
            grad_attention,
            grad_key_features,
            grad_query_features,
            grad_value_features,
            grad_edge_features,
            grad_workspace,
            grad_sm_scores,
            grad_score_bias,
            grad_score_weight,
            dim_node,
            norm_by_dim,
            guard.input(ptr::from_ref(params)),
            data_type,
            grad_type,
        )
    };
    check("cudnnGnnMhaSimpleBackward", guard.finish(status))
}

/// Queues dot-product attention in which each node attends only to its neighbours in a graph. It needs compute capability 8.0.
///
/// Calls `cudnnGnnMhaSimpleForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - `graph` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Each of `key_features`, `query_features`, `value_features`, `edge_features`, `score_bias`, `score_weight`, `dropout_mask`, `output` and `sm_scores` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The graph's arrays must be in device memory, with every offset and index in range. Each array of features or gradients must have a row for each of its nodes or edges.
/// - `sm_scores`, and its gradient, must have two `f32` for each head and edge, whatever the data's type.
/// - With `score_weight`, those scores need a third `f32` for each head and edge.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnGnnMhaSimpleForward"))]
#[inline]
pub unsafe fn gnn_mha_simple_forward(
    stream: sys::cudaStream_t,
    graph: &sys::cudnnGnnCscGraph_t,
    key_features: *const c_void,
    query_features: *const c_void,
    value_features: *const c_void,
    edge_features: *const c_void,
    score_bias: *const f32,
    score_weight: *const f32,
    dropout_mask: *const f32,
    output: *mut c_void,
    sm_scores: *mut c_void,
    dim_node: c_int,
    norm_by_dim: c_int,
    params: &sys::cudnnGnnMhaParams_t,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGnnMhaSimpleForward)?;
    let guard = call::Guard::new(&crate::symbols::cudnnGnnMhaSimpleForward);
    let status = unsafe {
        sys::cudnnGnnMhaSimpleForward(
            stream,
            guard.input(ptr::from_ref(graph)),
            key_features,
            query_features,
            value_features,
            edge_features,
            score_bias,
            score_weight,
            dropout_mask,
            output,
            sm_scores,
            dim_node,
            norm_by_dim,
            guard.input(ptr::from_ref(params)),
            data_type,
        )
    };
    check("cudnnGnnMhaSimpleForward", guard.finish(status))
}
