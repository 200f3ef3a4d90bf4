// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=664ac23578d19388e66e347c8c0ce7e083c22c48f70ac242f284c5ed3b003ff8
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "gnn".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues the gradients of the features and basis weights of `cudnnGnnAggHgBasisPostForward`. Either may be null, but not both.
///
/// The C function `cudnnGnnAggHgBasisPostBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnAggHgBasisPostBackward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    edgeTypes: *const i32,
    nEdgeTypes: c_int,
    gradOutput: *const f32,
    srcFeatures: *const f32,
    weightsComb: *const f32,
    gradSrcFeatures: *mut f32,
    gradWeights: *mut f32,
    dim: c_int,
    nBases: c_int,
    concatOwn: c_int,
    normByEdgeType: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnGnnAggHgBasisPostBackward,
            stream,
            graph,
            edgeTypes,
            nEdgeTypes,
            gradOutput,
            srcFeatures,
            weightsComb,
            gradSrcFeatures,
            gradWeights,
            dim,
            nBases,
            concatOwn,
            normByEdgeType,
        )
    }
}

/// Queues a sum of each node's neighbours for each type of edge, and mixes those sums with basis weights. It needs compute capability 8.0.
///
/// The C function `cudnnGnnAggHgBasisPostForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnAggHgBasisPostForward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    edgeTypes: *const i32,
    nEdgeTypes: c_int,
    srcFeatures: *const f32,
    weightsComb: *const f32,
    output: *mut f32,
    dim: c_int,
    nBases: c_int,
    concatOwn: c_int,
    normByEdgeType: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cudnnGnnAggHgBasisPostForward,
            stream,
            graph,
            edgeTypes,
            nEdgeTypes,
            srcFeatures,
            weightsComb,
            output,
            dim,
            nBases,
            concatOwn,
            normByEdgeType,
        )
    }
}

/// Queues the gradients of the features that `cudnnGnnAggSimpleForward` aggregated. It adds to those of the nodes and edges, so zero them first.
///
/// The C function `cudnnGnnAggSimpleBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnAggSimpleBackward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    gradOutput: *const c_void,
    outPositions: *const c_void,
    gradNodeFeatures: *mut c_void,
    gradEdgeFeatures: *mut c_void,
    gradConcatFeatures: *mut c_void,
    nodeFeatDim: c_int,
    edgeFeatDim: c_int,
    concatFeatDim: c_int,
    dataType: sys::cudnnDataType_t,
    aggOp: sys::cudnnGnnAggOp_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cudnnGnnAggSimpleBackward,
            stream,
            graph,
            gradOutput,
            outPositions,
            gradNodeFeatures,
            gradEdgeFeatures,
            gradConcatFeatures,
            nodeFeatDim,
            edgeFeatDim,
            concatFeatDim,
            dataType,
            aggOp,
        )
    }
}

/// Queues the sum, mean, maximum or minimum of the features of each node's neighbours and incoming edges. It needs compute capability 8.0.
///
/// The C function `cudnnGnnAggSimpleForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnAggSimpleForward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    nodeFeatures: *const c_void,
    edgeFeatures: *const c_void,
    concatFeatures: *const c_void,
    output: *mut c_void,
    outPositions: *mut c_void,
    nodeFeatDim: c_int,
    edgeFeatDim: c_int,
    concatFeatDim: c_int,
    dataType: sys::cudnnDataType_t,
    aggOp: sys::cudnnGnnAggOp_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cudnnGnnAggSimpleForward,
            stream,
            graph,
            nodeFeatures,
            edgeFeatures,
            concatFeatures,
            output,
            outPositions,
            nodeFeatDim,
            edgeFeatDim,
            concatFeatDim,
            dataType,
            aggOp,
        )
    }
}

/// Queues the gradients of a GAT layer's features and attention weights. They are the same on every run only with both workspaces and the reversed graph.
///
/// The C function `cudnnGnnMhaGatBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaGatBackward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    gradOut: *const c_void,
    srcFeatures: *const c_void,
    dstFeatures: *const c_void,
    edgeFeatures: *const c_void,
    attnWeights: *const c_void,
    smScores: *const c_void,
    dropoutMask: *const f32,
    gradAttention: *const f32,
    gradSrcFeatures: *mut c_void,
    gradDstFeatures: *mut c_void,
    gradEdgeFeatures: *mut c_void,
    gradWeights: *mut c_void,
    gradSmScores: *mut c_void,
    gradWspaceFeat: *mut c_void,
    gradWspaceWeights: *mut c_void,
    dimNode: c_int,
    dimEdge: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
    gradDataType: sys::cudnnDataType_t,
    gradWeightType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call23(
            &symbols::cudnnGnnMhaGatBackward,
            stream,
            graph,
            gradOut,
            srcFeatures,
            dstFeatures,
            edgeFeatures,
            attnWeights,
            smScores,
            dropoutMask,
            gradAttention,
            gradSrcFeatures,
            gradDstFeatures,
            gradEdgeFeatures,
            gradWeights,
            gradSmScores,
            gradWspaceFeat,
            gradWspaceWeights,
            dimNode,
            dimEdge,
            params,
            dataType,
            gradDataType,
            gradWeightType,
        )
    }
}

/// Queues a graph attention (GAT) layer, which gives each node a weighted sum of its neighbours' features. It needs compute capability 8.0.
///
/// The C function `cudnnGnnMhaGatForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaGatForward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    srcFeatures: *const c_void,
    dstFeatures: *const c_void,
    edgeFeatures: *const c_void,
    attnWeights: *const c_void,
    dropoutMask: *const f32,
    output: *mut c_void,
    smScores: *mut c_void,
    dimNode: c_int,
    dimEdge: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnGnnMhaGatForward,
            stream,
            graph,
            srcFeatures,
            dstFeatures,
            edgeFeatures,
            attnWeights,
            dropoutMask,
            output,
            smScores,
            dimNode,
            dimEdge,
            params,
            dataType,
        )
    }
}

/// Queues the gradients of a GATv2 layer's features and attention weights. They are the same on every run only with both workspaces and the reversed graph.
///
/// The C function `cudnnGnnMhaGatV2Backward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaGatV2Backward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    gradOut: *const c_void,
    srcFeatures: *const c_void,
    dstFeatures: *const c_void,
    edgeFeatures: *const c_void,
    attnWeights: *const c_void,
    smScores: *const c_void,
    actScores: *const c_void,
    dropoutMask: *const f32,
    gradAttention: *const f32,
    gradSrcFeatures: *mut c_void,
    gradDstFeatures: *mut c_void,
    gradEdgeFeatures: *mut c_void,
    gradWeights: *mut c_void,
    gradSmScores: *mut c_void,
    gradWspaceFeat: *mut c_void,
    gradWspaceWeights: *mut c_void,
    dimNode: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
    gradType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call22(
            &symbols::cudnnGnnMhaGatV2Backward,
            stream,
            graph,
            gradOut,
            srcFeatures,
            dstFeatures,
            edgeFeatures,
            attnWeights,
            smScores,
            actScores,
            dropoutMask,
            gradAttention,
            gradSrcFeatures,
            gradDstFeatures,
            gradEdgeFeatures,
            gradWeights,
            gradSmScores,
            gradWspaceFeat,
            gradWspaceWeights,
            dimNode,
            params,
            dataType,
            gradType,
        )
    }
}

/// Queues a GATv2 layer, which differs from GAT in applying the activation before the attention weights. It needs compute capability 8.0.
///
/// The C function `cudnnGnnMhaGatV2Forward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaGatV2Forward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    srcFeatures: *const c_void,
    dstFeatures: *const c_void,
    edgeFeatures: *const c_void,
    attnWeights: *const c_void,
    dropoutMask: *const f32,
    output: *mut c_void,
    smScores: *mut c_void,
    actScores: *mut c_void,
    dimNode: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnGnnMhaGatV2Forward,
            stream,
            graph,
            srcFeatures,
            dstFeatures,
            edgeFeatures,
            attnWeights,
            dropoutMask,
            output,
            smScores,
            actScores,
            dimNode,
            params,
            dataType,
        )
    }
}

/// Queues the gradients of the queries, keys and values of `cudnnGnnMhaSimpleForward`. They are the same on every run only with a workspace and the reversed graph.
///
/// The C function `cudnnGnnMhaSimpleBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaSimpleBackward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    gradOutput: *const c_void,
    keyFeatures: *const c_void,
    queryFeatures: *const c_void,
    valueFeatures: *const c_void,
    edgeFeatures: *const c_void,
    scoreWeight: *const f32,
    smScores: *const c_void,
    dropoutMask: *const f32,
    gradAttention: *const f32,
    gradKeyFeatures: *mut c_void,
    gradQueryFeatures: *mut c_void,
    gradValueFeatures: *mut c_void,
    gradEdgeFeatures: *mut c_void,
    gradWorkspace: *mut c_void,
    gradSmScores: *mut c_void,
    gradScoreBias: *mut c_void,
    gradScoreWeight: *mut c_void,
    dimNode: c_int,
    normByDim: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
    gradType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call24(
            &symbols::cudnnGnnMhaSimpleBackward,
            stream,
            graph,
            gradOutput,
            keyFeatures,
            queryFeatures,
            valueFeatures,
            edgeFeatures,
            scoreWeight,
            smScores,
            dropoutMask,
            gradAttention,
            gradKeyFeatures,
            gradQueryFeatures,
            gradValueFeatures,
            gradEdgeFeatures,
            gradWorkspace,
            gradSmScores,
            gradScoreBias,
            gradScoreWeight,
            dimNode,
            normByDim,
            params,
            dataType,
            gradType,
        )
    }
}

/// Queues dot-product attention in which each node attends only to its neighbours in a graph. It needs compute capability 8.0.
///
/// The C function `cudnnGnnMhaSimpleForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[inline]
pub unsafe fn cudnnGnnMhaSimpleForward(
    stream: sys::cudaStream_t,
    graph: *const sys::cudnnGnnCscGraph_t,
    keyFeatures: *const c_void,
    queryFeatures: *const c_void,
    valueFeatures: *const c_void,
    edgeFeatures: *const c_void,
    scoreBias: *const f32,
    scoreWeight: *const f32,
    dropoutMask: *const f32,
    output: *mut c_void,
    smScores: *mut c_void,
    dimNode: c_int,
    normByDim: c_int,
    params: *const sys::cudnnGnnMhaParams_t,
    dataType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cudnnGnnMhaSimpleForward,
            stream,
            graph,
            keyFeatures,
            queryFeatures,
            valueFeatures,
            edgeFeatures,
            scoreBias,
            scoreWeight,
            dropoutMask,
            output,
            smScores,
            dimNode,
            normByDim,
            params,
            dataType,
        )
    }
}
