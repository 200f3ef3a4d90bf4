// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a35ad0b45092497cacf1ed50e4516c1d07a2b534c10da6276767e885ed759801
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! Enums, as integers that may hold any value.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The enum `cudnnActivationMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnActivationMode_t(pub u32);

impl cudnnActivationMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_ACTIVATION_SIGMOID: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_ACTIVATION_RELU: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_ACTIVATION_TANH: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_ACTIVATION_CLIPPED_RELU: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_ACTIVATION_ELU: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_ACTIVATION_IDENTITY: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_ACTIVATION_SWISH: Self = Self(6);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_ACTIVATION_SIGMOID,\
            1=CUDNN_ACTIVATION_RELU,\
            2=CUDNN_ACTIVATION_TANH,\
            3=CUDNN_ACTIVATION_CLIPPED_RELU,\
            4=CUDNN_ACTIVATION_ELU,\
            5=CUDNN_ACTIVATION_IDENTITY,\
            6=CUDNN_ACTIVATION_SWISH,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnActivationMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnActivationMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnActivationMode_t {}
/// The enum `cudnnBackendAttributeName_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendAttributeName_t(pub u32);

impl cudnnBackendAttributeName_t {
    /// The function that is applied to each element, as a `cudnnPointwiseMode_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_POINTWISE_MODE: Self = Self(0);
    /// The type in which a pointwise function is computed, as a `cudnnDataType_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_POINTWISE_MATH_PREC: Self = Self(1);
    /// Whether a function that compares, such as ReLU, passes NaN on, as a `cudnnNanPropagation_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_POINTWISE_NAN_PROPAGATION: Self = Self(2);
    /// The input below which ReLU flattens or leaks, as a `double` or `float`. It starts as 0. Since 9.1 or earlier.
    pub const CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP: Self = Self(3);
    /// The most that ReLU gives, as a `double` or `float`. At first there is no limit. Since 9.1 or earlier.
    pub const CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP: Self = Self(4);
    /// The slope of a leaky ReLU on its low side, as a `double` or `float`. It starts as 0. Since 9.1 or earlier.
    pub const CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE: Self = Self(5);
    /// The `alpha` in ELU's `alpha * (exp(x) - 1)` for negative inputs, as a `double` or `float`. It starts as 1. Since 9.1 or earlier.
    pub const CUDNN_ATTR_POINTWISE_ELU_ALPHA: Self = Self(6);
    /// The `beta` in softplus, `ln(1 + exp(beta * x)) / beta`, as a `double` or `float`. It starts as 1. Since 9.1 or earlier.
    pub const CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA: Self = Self(7);
    /// The `beta` in swish, `x * sigmoid(beta * x)`, as a `double` or `float`. It starts as 1. Since 9.1 or earlier.
    pub const CUDNN_ATTR_POINTWISE_SWISH_BETA: Self = Self(8);
    /// The dimension along which `CUDNN_POINTWISE_GEN_INDEX` counts, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_POINTWISE_AXIS: Self = Self(9);
    /// The type in which a convolution is computed, as a `cudnnDataType_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_CONVOLUTION_COMP_TYPE: Self = Self(100);
    /// Whether the filter is flipped, as in a true convolution, or not, as a `cudnnConvolutionMode_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_CONVOLUTION_CONV_MODE: Self = Self(101);
    /// How far apart the filter's taps are, as an `int64_t` for each spatial dimension. Since 9.1 or earlier.
    pub const CUDNN_ATTR_CONVOLUTION_DILATIONS: Self = Self(102);
    /// How far the filter moves in one step, as an `int64_t` for each spatial dimension. Since 9.1 or earlier.
    pub const CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES: Self = Self(103);
    /// How many zeros go after the input, as an `int64_t` for each spatial dimension. Since 9.1 or earlier.
    pub const CUDNN_ATTR_CONVOLUTION_POST_PADDINGS: Self = Self(104);
    /// How many zeros go before the input, as an `int64_t` for each spatial dimension. Since 9.1 or earlier.
    pub const CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS: Self = Self(105);
    /// How many dimensions the filter slides along, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS: Self = Self(106);
    /// Which heuristic ranks the engines, as a `cudnnBackendHeurMode_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINEHEUR_MODE: Self = Self(200);
    /// The descriptor of the graph for which engines are ranked. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH: Self = Self(201);
    /// The suggested engine configurations, the likely fastest first, as an array of descriptors. It cannot be set. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINEHEUR_RESULTS: Self = Self(202);
    /// How many multiprocessors the suggestions should use, as an `int32_t`. 0 means all of them. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET: Self = Self(203);
    /// The descriptor of the device for which engines are ranked. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_ENGINEHEUR_DEVICEPROP: Self = Self(204);
    /// A limit in bytes on dynamic shared memory that is passed on to the suggestions, as an `int32_t`. It does not change their order, and 0 means none. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_ENGINEHEUR_SHARED_MEMORY_LIMIT: Self = Self(205);
    /// The descriptor of the engine that is configured. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINECFG_ENGINE: Self = Self(300);
    /// Descriptors of intermediate results that several runs could share. cuDNN does not offer this yet. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO: Self = Self(301);
    /// The values chosen for the engine's tuning settings, as an array of descriptors. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINECFG_KNOB_CHOICES: Self = Self(302);
    /// How many bytes of workspace the configuration needs, as an `int64_t`. It cannot be set. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE: Self = Self(303);
    /// How much shared memory the configuration's kernels use. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED: Self = Self(304);
    /// The `cudnnHandle_t` with which the plan is built. Since 9.1 or earlier.
    pub const CUDNN_ATTR_EXECUTION_PLAN_HANDLE: Self = Self(400);
    /// The descriptor of the engine configuration that the plan runs. Since 9.1 or earlier.
    pub const CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG: Self = Self(401);
    /// How many bytes of workspace the plan needs, as an `int64_t`. It cannot be set. Since 9.1 or earlier.
    pub const CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE: Self = Self(402);
    /// The IDs of intermediate results that you will supply, as an array of `int64_t`. cuDNN does not offer this yet. Since 9.1 or earlier.
    pub const CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS: Self = Self(403);
    /// The IDs of the intermediate results that the plan computes in place of the graph's outputs, as an array of `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS: Self = Self(404);
    /// The plan as JSON, in an array of `char` that ends with a NUL. Read it to save the plan, and set it to load one. Since 9.1 or earlier.
    pub const CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION: Self = Self(405);
    /// The descriptor of a cache in which the plan looks for its kernel before it compiles one. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE: Self = Self(406);
    /// The descriptor of the device for which the plan is built. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP: Self = Self(407);
    /// Whether CUDA graphs that are made from the plan can outlive it, as a `cudnnCudaGraphRetention_t`. It is not saved with the plan. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_EXECUTION_PLAN_CUDA_GRAPH_RETENTION: Self = Self(408);
    /// The ID of an intermediate result, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID: Self = Self(500);
    /// How many bytes of device memory an intermediate result takes, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_INTERMEDIATE_INFO_SIZE: Self = Self(501);
    /// The IDs of the tensors from which an intermediate result is computed, as an array of `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS: Self = Self(502);
    /// The attributes that bear on an intermediate result. cuDNN does not offer this yet. Since 9.1 or earlier.
    pub const CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES: Self = Self(503);
    /// Which tuning setting is chosen, as a `cudnnBackendKnobType_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE: Self = Self(600);
    /// The value chosen for a tuning setting, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE: Self = Self(601);
    /// The factor by which a forward convolution is scaled, as a `float` or `double`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA: Self = Self(700);
    /// The factor by which the output's old contents are scaled and added to a forward convolution, as a `float` or `double`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA: Self = Self(701);
    /// The descriptor with the padding, strides and dilation for a forward convolution. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC: Self = Self(702);
    /// The tensor with a convolution's filter. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W: Self = Self(703);
    /// The tensor that is convolved. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X: Self = Self(704);
    /// The tensor that gets a convolution's result. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y: Self = Self(705);
    /// The factor by which a convolution's input gradient is scaled, as a `float` or `double`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA: Self = Self(706);
    /// The factor by which the output's old contents are scaled and added to a convolution's input gradient, as a `float` or `double`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA: Self = Self(707);
    /// The descriptor with the padding, strides and dilation for a convolution's input gradient. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC: Self = Self(708);
    /// The tensor with the filter of the convolution whose input gradient is computed. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W: Self = Self(709);
    /// The tensor that gets the gradient of a convolution's input. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX: Self = Self(710);
    /// The tensor with the output's gradient, from which a convolution's input gradient is computed. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY: Self = Self(711);
    /// The factor by which a convolution's filter gradient is scaled, as a `float` or `double`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA: Self = Self(712);
    /// The factor by which the output's old contents are scaled and added to a convolution's filter gradient, as a `float` or `double`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA: Self = Self(713);
    /// The descriptor with the padding, strides and dilation for a convolution's filter gradient. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC: Self = Self(714);
    /// The tensor that gets the gradient of a convolution's filter. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW: Self = Self(715);
    /// The tensor with the input of the convolution whose filter gradient is computed. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X: Self = Self(716);
    /// The tensor with the output's gradient, from which a convolution's filter gradient is computed. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY: Self = Self(717);
    /// The descriptor of the function that a pointwise operation applies. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR: Self = Self(750);
    /// The tensor that is a pointwise operation's first operand. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_POINTWISE_XDESC: Self = Self(751);
    /// The tensor that is a pointwise operation's second operand, if it takes two. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_POINTWISE_BDESC: Self = Self(752);
    /// The tensor that gets a pointwise operation's result. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_POINTWISE_YDESC: Self = Self(753);
    /// The factor by which the first operand is scaled, as a `float`. It starts as 1. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1: Self = Self(754);
    /// The factor by which the second operand is scaled, as a `float`. It starts as 1. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2: Self = Self(755);
    /// The tensor that gets the gradient of an activation's input. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_POINTWISE_DXDESC: Self = Self(756);
    /// The tensor with the gradient of an activation's output. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_POINTWISE_DYDESC: Self = Self(757);
    /// The tensor of conditions by which `CUDNN_POINTWISE_BINARY_SELECT` picks the first operand or the second. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_POINTWISE_TDESC: Self = Self(758);
    /// Which statistics are gathered for each channel, as a `cudnnGenStatsMode_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_GENSTATS_MODE: Self = Self(770);
    /// The type in which the channels' statistics are computed, as a `cudnnDataType_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC: Self = Self(771);
    /// The tensor whose statistics are gathered. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_GENSTATS_XDESC: Self = Self(772);
    /// The tensor that gets each channel's sum. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC: Self = Self(773);
    /// The tensor that gets each channel's sum of squares. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC: Self = Self(774);
    /// Whether batch normalisation's statistics are finished for training or for inference, as a `cudnnBnFinalizeStatsMode_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE: Self = Self(780);
    /// The type in which batch normalisation's statistics are finished, as a `cudnnDataType_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC: Self = Self(781);
    /// The tensor with each channel's sum over the batch. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC: Self = Self(782);
    /// The tensor with each channel's sum of squares over the batch. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC: Self = Self(783);
    /// The tensor with each channel's learnt scale. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC: Self = Self(784);
    /// The tensor with each channel's learnt bias. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC: Self = Self(785);
    /// The tensor with the running mean before this batch. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC: Self = Self(786);
    /// The tensor with the running variance before this batch. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC: Self = Self(787);
    /// The tensor that gets the running mean after this batch. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC: Self = Self(
        788,
    );
    /// The tensor that gets the running variance after this batch. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC: Self = Self(
        789,
    );
    /// The tensor that gets the batch's mean, for the backward pass. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC: Self = Self(790);
    /// The tensor that gets the reciprocal of the batch's standard deviation, for the backward pass. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC: Self = Self(791);
    /// The tensor that gets `a`, where `a * x + b` does the whole normalisation. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC: Self = Self(792);
    /// The tensor that gets `b`, where `a * x + b` does the whole normalisation. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC: Self = Self(793);
    /// The scalar tensor that says how many elements went into each sum. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC: Self = Self(794);
    /// The scalar tensor that is added to the variance, so that nothing is divided by zero. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC: Self = Self(795);
    /// The scalar tensor with the weight that this batch has in the running statistics. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC: Self = Self(796);
    /// The `cudnnHandle_t` for whose device the graph is built. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATIONGRAPH_HANDLE: Self = Self(800);
    /// The graph's operations, as an array of finalised descriptors. The tensors that they share connect them. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATIONGRAPH_OPS: Self = Self(801);
    /// How many engines there are to try for the graph, as an `int64_t`. It cannot be set. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT: Self = Self(802);
    /// Whether the graph's kernels are built to serve other shapes too, through a kernel cache, as a `bool`. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED: Self = Self(803);
    /// Whether the graph's operations are connected as those of another graph are. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY: Self = Self(804);
    /// Whether a variant pack may give the tensors other shapes when the graph runs, as a `bool`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATIONGRAPH_IS_OVERRIDE_SHAPE_ENABLED: Self = Self(805);
    /// A hint of which pattern the graph is, as a `cudnnBackendOperationGraphMode_t`. Leave it automatic, since a wrong hint fails only later. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATIONGRAPH_MODE: Self = Self(806);
    /// The alignment in bytes that you promise for the tensor's address, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT: Self = Self(900);
    /// The type of the tensor's elements, as a `cudnnDataType_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_TENSOR_DATA_TYPE: Self = Self(901);
    /// The tensor's size in each dimension, as an array of `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_TENSOR_DIMENSIONS: Self = Self(902);
    /// The tensor's stride in each dimension, in elements, as an array of `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_TENSOR_STRIDES: Self = Self(903);
    /// How many values are packed into each element, as an `int64_t`. It starts as 1. Since 9.1 or earlier.
    pub const CUDNN_ATTR_TENSOR_VECTOR_COUNT: Self = Self(904);
    /// The dimension along which values are packed into vectors, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION: Self = Self(905);
    /// The number by which a graph and a variant pack know the tensor, as an `int64_t`. You choose it. Since 9.1 or earlier.
    pub const CUDNN_ATTR_TENSOR_UNIQUE_ID: Self = Self(906);
    /// Whether the tensor only passes between operations of a graph, and needs no memory from you, as a `bool`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_TENSOR_IS_VIRTUAL: Self = Self(907);
    /// Whether the tensor is a scalar that is passed from host memory, as a `bool`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_TENSOR_IS_BY_VALUE: Self = Self(908);
    /// The special order, if any, in which the tensor's elements are stored, as a `cudnnBackendTensorReordering_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_TENSOR_REORDERING_MODE: Self = Self(909);
    /// The value of a scalar tensor, if it is to be fixed when the kernel is compiled. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_TENSOR_CONSTANT_VALUE: Self = Self(910);
    /// The tensor of offsets at which each of this tensor's sequences starts, if they are packed without padding. Since 9.1 or earlier.
    pub const CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC: Self = Self(913);
    /// How many elements one unit of a ragged offset stands for, as an `int64_t`. It starts as 1. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_TENSOR_RAGGED_OFFSET_MULTIPLIER: Self = Self(914);
    /// The IDs of the tensors whose addresses the pack gives, as an array of `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS: Self = Self(1000);
    /// The address of each tensor, in the order of the IDs, as an array of `void *`. It is in device memory, unless the tensor is passed by value. Since 9.1 or earlier.
    pub const CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS: Self = Self(1001);
    /// The device addresses of intermediate results, as an array of `void *`. cuDNN does not offer this yet. Since 9.1 or earlier.
    pub const CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES: Self = Self(1002);
    /// The device address of the workspace, as a `void *`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_VARIANT_PACK_WORKSPACE: Self = Self(1003);
    /// The IDs of the tensors that have another shape in this run than in the graph. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS: Self = Self(1010);
    /// The sizes, for this run, of each tensor whose shape is overridden. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES: Self = Self(1011);
    /// The strides, for this run, of each tensor whose shape is overridden. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES: Self = Self(1012);
    /// The ID of the tensor that the advice on layout is about, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID: Self = Self(1100);
    /// The layouts that suit the engine best for that tensor, as an array of `cudnnBackendLayoutType_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_LAYOUT_INFO_TYPES: Self = Self(1101);
    /// Which tuning setting this describes, as a `cudnnBackendKnobType_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_KNOB_INFO_TYPE: Self = Self(1200);
    /// The highest value of a tuning setting, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE: Self = Self(1201);
    /// The lowest value of a tuning setting, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE: Self = Self(1202);
    /// The step between the values that a tuning setting may have, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_KNOB_INFO_STRIDE: Self = Self(1203);
    /// The descriptor of the graph that the engine is to run. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINE_OPERATION_GRAPH: Self = Self(1300);
    /// Which of the graph's engines this is, counted from 0, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINE_GLOBAL_INDEX: Self = Self(1301);
    /// The settings by which the engine can be tuned, as an array of descriptors. It cannot be set. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINE_KNOB_INFO: Self = Self(1302);
    /// What bears on the engine's results, such as tensor cores or nondeterminism, as an array of `cudnnBackendNumericalNote_t`. It cannot be set. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINE_NUMERICAL_NOTE: Self = Self(1303);
    /// The layouts that suit the engine best, as an array of descriptors. It cannot be set. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINE_LAYOUT_INFO: Self = Self(1304);
    /// What the engine needs or offers, such as compiling at run time, as an array of `cudnnBackendBehaviorNote_t`. It cannot be set. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE: Self = Self(1305);
    /// How many multiprocessors the engine should use, as an `int32_t`. 0 means all of them. Since 9.1 or earlier.
    pub const CUDNN_ATTR_ENGINE_SM_COUNT_TARGET: Self = Self(1306);
    /// The descriptor of the device on which the engine is to run. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_ENGINE_DEVICEPROP: Self = Self(1307);
    /// Whether the engine must do without kernels whose blocks cooperate in clusters. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE: Self = Self(1308);
    /// The most bytes of dynamic shared memory that the engine should use, as an `int32_t`. 0 means the device's limit, and only some engines heed it. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_ENGINE_SHARED_MEMORY_LIMIT: Self = Self(1309);
    /// The type in which a matrix product is computed, as a `cudnnDataType_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_MATMUL_COMP_TYPE: Self = Self(1500);
    /// The value with which a matrix product is padded where its data does not fill a block. Since 9.1 or earlier.
    pub const CUDNN_ATTR_MATMUL_PADDING_VALUE: Self = Self(1503);
    /// The tensor with the left factor, `M × K` in its last two dimensions. Those before them are batches. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_MATMUL_ADESC: Self = Self(1520);
    /// The tensor with the right factor, `K × N` in its last two dimensions. Those before them are batches. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_MATMUL_BDESC: Self = Self(1521);
    /// The tensor that gets the product, `M × N` in its last two dimensions. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_MATMUL_CDESC: Self = Self(1522);
    /// The descriptor with a matrix product's settings. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_MATMUL_DESC: Self = Self(1523);
    /// How many products there are in a batch that has no fixed stride, as an `int64_t`. It starts as 1. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT: Self = Self(
        1524,
    );
    /// The tensor that gives each product of a batch its own number of rows, as attention over sequences of different lengths needs. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC: Self = Self(1525);
    /// The tensor that gives each product of a batch its own number of columns, as attention over sequences of different lengths needs. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC: Self = Self(1526);
    /// The tensor that gives each product of a batch its own inner dimension, as attention over sequences of different lengths needs. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC: Self = Self(1527);
    /// How a reduction combines elements, such as by sum or maximum, as a `cudnnReduceTensorOp_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_REDUCTION_OPERATOR: Self = Self(1600);
    /// The type in which a reduction is computed, as a `cudnnDataType_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_REDUCTION_COMP_TYPE: Self = Self(1601);
    /// Whether a reduction must give the same bits on every run, as a `bool`. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC: Self = Self(1602);
    /// The tensor that is reduced. A custom reduction may have up to 8. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_REDUCTION_XDESC: Self = Self(1610);
    /// The tensor that gets the result, with size 1 in each reduced dimension. A custom reduction may have up to 8. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_REDUCTION_YDESC: Self = Self(1611);
    /// The descriptor with a reduction's operator and compute type. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_REDUCTION_DESC: Self = Self(1612);
    /// The tensor that says where each group starts, if groups are reduced apart. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_GROUP_OFFSET_DESC: Self = Self(1613);
    /// The type in which the gradients of batch normalisation's scale and bias are computed, as a `cudnnDataType_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC: Self = Self(1620);
    /// The tensor with the mean that the forward pass saved. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC: Self = Self(1621);
    /// The tensor with the reciprocal standard deviation that the forward pass saved. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC: Self = Self(1622);
    /// The tensor with each channel's learnt scale. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC: Self = Self(1623);
    /// The tensor that the forward pass normalised. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC: Self = Self(1624);
    /// The tensor with the gradient of batch normalisation's output. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC: Self = Self(1625);
    /// The tensor that gets the gradient of batch normalisation's scale. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC: Self = Self(1626);
    /// The tensor that gets the gradient of batch normalisation's bias. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC: Self = Self(1627);
    /// The tensor that gets `a`, where the input's gradient is `a * dy + b * x + c`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC: Self = Self(1628);
    /// The tensor that gets `b`, where the input's gradient is `a * dy + b * x + c`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC: Self = Self(1629);
    /// The tensor that gets `c`, where the input's gradient is `a * dy + b * x + c`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS: Self = Self(1630);
    /// The dimensions that a custom reduction runs along, in rising order. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_DIMS: Self = Self(1640);
    /// The neutral element of a custom reduction, as a pointer to a value for each output. Set the outputs, or these values' types, first. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUES: Self = Self(1641);
    /// An older name for `CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUES`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_INIT_VALUES: Self = Self(1641);
    /// The finalised graph with which a custom reduction combines two partial results. It must be associative and commutative, which cuDNN does not check. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH: Self = Self(1642);
    /// The IDs of the tensors through which one partial result enters a custom reduction's graph, one for each output. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS: Self = Self(1643);
    /// An older name for `CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_ACCUMULATOR_UIDS: Self = Self(
        1643,
    );
    /// The IDs of the tensors through which the other partial result enters a custom reduction's graph, one for each output. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS: Self = Self(1644);
    /// An older name for `CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_CURRENT_UIDS: Self = Self(1644);
    /// The IDs of the tensors through which the combined result leaves a custom reduction's graph. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_OUTPUT_UIDS: Self = Self(1645);
    /// The type in which a custom reduction computes each output, as an array of `cudnnDataType_t`. At first it is that output's own. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_COMPUTE_TYPES: Self = Self(1646);
    /// The type of each value of a custom reduction's neutral element, which must be that of its output, as an array of `cudnnDataType_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUE_TYPES: Self = Self(1647);
    /// The kind of pooling or interpolation, as a `cudnnResampleMode_t`. It starts as nearest neighbour. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RESAMPLE_MODE: Self = Self(1700);
    /// The type in which resampling is computed, as a `cudnnDataType_t`. It starts as `float`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RESAMPLE_COMP_TYPE: Self = Self(1701);
    /// How many dimensions are resampled, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS: Self = Self(1702);
    /// How much padding goes after the input, as an `int64_t` or `cudnnFraction_t` for each spatial dimension. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RESAMPLE_POST_PADDINGS: Self = Self(1703);
    /// How much padding goes before the input, as an `int64_t` or `cudnnFraction_t` for each spatial dimension. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RESAMPLE_PRE_PADDINGS: Self = Self(1704);
    /// How far the window moves in one step, as an `int64_t` or `cudnnFraction_t` for each spatial dimension. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RESAMPLE_STRIDES: Self = Self(1705);
    /// The size of the window, as an `int64_t` or `cudnnFraction_t` for each spatial dimension. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RESAMPLE_WINDOW_DIMS: Self = Self(1706);
    /// Whether resampling passes NaN on, as a `cudnnNanPropagation_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION: Self = Self(1707);
    /// Whether the padding is zero, minus infinity or the value at the edge, as a `cudnnPaddingMode_t`. It starts as zero. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RESAMPLE_PADDING_MODE: Self = Self(1708);
    /// The tensor that is pooled or interpolated. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC: Self = Self(1710);
    /// The tensor that gets the resampled values. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC: Self = Self(1711);
    /// The tensor that gets which element each window picked, for the backward pass. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC: Self = Self(1712);
    /// The factor by which the result of a resampling's forward pass is scaled, as a `double` or `float`. It starts as 1. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA: Self = Self(1713);
    /// The factor by which the output's old contents are scaled and added in a resampling's forward pass, as a `double` or `float`. It starts as 0. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA: Self = Self(1714);
    /// The descriptor with the mode, window and strides of a resampling's forward pass. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC: Self = Self(1716);
    /// The tensor that gets the gradient of a resampling's input. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC: Self = Self(1720);
    /// The tensor with the gradient of a resampling's output. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC: Self = Self(1721);
    /// The tensor that says which element each window picked in the forward pass. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC: Self = Self(1722);
    /// The factor by which the result of a resampling's backward pass is scaled, as a `double` or `float`. It starts as 1. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA: Self = Self(1723);
    /// The factor by which the output's old contents are scaled and added in a resampling's backward pass, as a `double` or `float`. It starts as 0. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA: Self = Self(1724);
    /// The descriptor with the mode, window and strides of a resampling's backward pass. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC: Self = Self(1725);
    /// The tensor with the forward pass's input, which the NCHW layout needs. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC: Self = Self(1726);
    /// The tensor with the forward pass's output, which the NCHW layout needs. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC: Self = Self(1727);
    /// The dimension along which the tensors are joined, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONCAT_AXIS: Self = Self(1800);
    /// The tensors that are joined, in order. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS: Self = Self(1801);
    /// Which input already lies at its place in the output, and need not be copied, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX: Self = Self(1802);
    /// The tensor that gets the joined inputs. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC: Self = Self(1803);
    /// Whether the operation sets a flag or waits for one, as a `cudnnSignalMode_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_SIGNAL_MODE: Self = Self(1900);
    /// The tensor that holds the flag. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC: Self = Self(1901);
    /// The value to which the flag is set, or for which the operation waits, as an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_SIGNAL_VALUE: Self = Self(1902);
    /// The tensor that passes through unchanged, and so orders the signal after the operation that makes it. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_SIGNAL_XDESC: Self = Self(1903);
    /// The tensor that comes out unchanged, and so orders the signal before the operations that read it. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_SIGNAL_YDESC: Self = Self(1904);
    /// The tensor with the pool of pages in which keys or values are cached. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC: Self = Self(1950);
    /// The virtual tensor that gets the keys or values, put together from their pages. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC: Self = Self(1951);
    /// The tensor that says how many positions to load for each sequence. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC: Self = Self(1952);
    /// The `int32_t` tensor that says which pages belong to each sequence, in order. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC: Self = Self(1953);
    /// The kind of normalisation in a forward pass, such as layer, batch or RMS, as a `cudnnBackendNormMode_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_MODE: Self = Self(2000);
    /// Whether the normalisation is for training or for inference, as a `cudnnBackendNormFwdPhase_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_PHASE: Self = Self(2001);
    /// The tensor with the normalisation's input, for its forward pass. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_XDESC: Self = Self(2002);
    /// The tensor with the mean, which training writes and inference reads. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC: Self = Self(2003);
    /// The tensor with the reciprocal of the standard deviation, which training writes and inference reads. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC: Self = Self(2004);
    /// The tensor with the normalisation's learnt scale, for its forward pass. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC: Self = Self(2005);
    /// The tensor with the normalisation's learnt bias. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC: Self = Self(2006);
    /// The scalar tensor, passed by value, that is added to the variance so that nothing is divided by zero. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC: Self = Self(2007);
    /// The scalar tensor with the weight that this batch has in the running statistics. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC: Self = Self(2008);
    /// The tensor with the running mean before this batch. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC: Self = Self(2009);
    /// The tensor with the running variance before this batch. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC: Self = Self(2010);
    /// The tensor that gets the running mean after this batch. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC: Self = Self(2011);
    /// The tensor that gets the running variance after this batch. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC: Self = Self(2012);
    /// The tensor that gets the normalised values. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_YDESC: Self = Self(2013);
    /// The tensors through which several GPUs share their statistics in batch normalisation's forward pass, usually one for each. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS: Self = Self(2014);
    /// The kind of normalisation in a backward pass, such as layer, batch or RMS, as a `cudnnBackendNormMode_t`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_BWD_MODE: Self = Self(2100);
    /// The tensor with the normalisation's input, for its backward pass. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_BWD_XDESC: Self = Self(2101);
    /// The tensor with the mean that the forward pass saved. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC: Self = Self(2102);
    /// The tensor with the reciprocal standard deviation that the forward pass saved. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC: Self = Self(2103);
    /// The tensor with the gradient of the normalisation's output. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC: Self = Self(2104);
    /// The tensor with the normalisation's learnt scale, for its backward pass. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC: Self = Self(2105);
    /// The forward pass's epsilon, as a scalar tensor passed by value. It is needed only without the saved statistics. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC: Self = Self(2106);
    /// The tensor that gets the gradient of the normalisation's scale. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC: Self = Self(2107);
    /// The tensor that gets the gradient of the normalisation's bias. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC: Self = Self(2108);
    /// The tensor that gets the gradient of the normalisation's input. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC: Self = Self(2109);
    /// The tensors through which several GPUs share their statistics in batch normalisation's backward pass, usually one for each. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS: Self = Self(2110);
    /// The tensor that is reshaped. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESHAPE_XDESC: Self = Self(2200);
    /// The tensor with the new shape. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RESHAPE_YDESC: Self = Self(2201);
    /// Whether reshaping only views the same memory anew, or may move elements, as a `cudnnBackendReshapeMode_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_RESHAPE_MODE: Self = Self(2202);
    /// The tensor with a band matrix in compact form. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC: Self = Self(2250);
    /// The tensor that gets the band matrix in full. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC: Self = Self(2251);
    /// How far the band that is expanded reaches below the diagonal. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH: Self = Self(2252);
    /// How far the band that is expanded reaches above the diagonal. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH: Self = Self(2253);
    /// The dimension along which the band is expanded. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS: Self = Self(2254);
    /// The value that the full matrix has outside the band. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE: Self = Self(2255);
    /// The tensor with the token offsets of the keys and values, for expanding a band. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC: Self = Self(
        2256,
    );
    /// The tensor with the mask that speculative decoding uses, for expanding a band. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC: Self = Self(
        2257,
    );
    /// The tensor with the full matrix whose band is extracted. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC: Self = Self(2270);
    /// The tensor that gets the band in compact form. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC: Self = Self(2271);
    /// How far the band that is extracted reaches below the diagonal. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH: Self = Self(
        2272,
    );
    /// How far the band that is extracted reaches above the diagonal. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH: Self = Self(
        2273,
    );
    /// The dimension along which the band is extracted. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS: Self = Self(2274);
    /// The value that the compact form has where the band leaves the matrix. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE: Self = Self(2275);
    /// The highest token value, for extracting a band. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE: Self = Self(2276);
    /// The distribution to draw from, as a `cudnnRngDistribution_t`. It starts as Bernoulli. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RNG_DISTRIBUTION: Self = Self(2300);
    /// The mean of a normal distribution, as a `double`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RNG_NORMAL_DIST_MEAN: Self = Self(2301);
    /// The standard deviation of a normal distribution, as a `double`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION: Self = Self(2302);
    /// The high end of a uniform distribution, as a `double`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM: Self = Self(2303);
    /// The low end of a uniform distribution, as a `double`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM: Self = Self(2304);
    /// The chance that a Bernoulli draw gives 1, as a `double`. Since 9.1 or earlier.
    pub const CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY: Self = Self(2305);
    /// The tensor that gets the random numbers. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RNG_YDESC: Self = Self(2310);
    /// The seed of the Philox generator, as an `int64_t` or a scalar tensor. It starts as 0. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RNG_SEED: Self = Self(2311);
    /// The descriptor of the distribution to draw from. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RNG_DESC: Self = Self(2312);
    /// The scalar tensor that says how far into its sequence the Philox generator starts. Since 9.1 or earlier.
    pub const CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC: Self = Self(2313);
    /// The descriptor of the graph whose kernels the cache holds. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH: Self = Self(2400);
    /// Whether the cache has the kernel of an engine configuration. Pass that descriptor as the array to read into, and the count comes back as 0 if not. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED: Self = Self(2401);
    /// The cache as JSON, in an array of `char`. Read it to save the cache, and set it to load one. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION: Self = Self(2402);
    /// A number that grows with every change to this cache, as an `int64_t`. It cannot be set. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_KERNEL_CACHE_REVISION: Self = Self(2403);
    /// How many entries the cache has, as an `int64_t`. It cannot be set. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_KERNEL_CACHE_ENTRY_COUNT: Self = Self(2404);
    /// The tensor that is quantised, block by block. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC: Self = Self(2500);
    /// The tensor that gets the quantised values. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC: Self = Self(2501);
    /// The tensor that gets a scale factor for each block. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC: Self = Self(2502);
    /// The type in which quantisation is computed, as a `cudnnDataType_t`. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC: Self = Self(2503);
    /// How many elements share one scale factor in quantisation, as an `int32_t`. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE: Self = Self(2504);
    /// The tensor with the quantised values. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC: Self = Self(2600);
    /// The tensor with a scale factor for each block. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC: Self = Self(2601);
    /// The tensor that gets the values with their blocks' scales applied. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC: Self = Self(2602);
    /// The type in which dequantisation is computed, as a `cudnnDataType_t`. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC: Self = Self(2603);
    /// How many elements share one scale factor in dequantisation, as an `int32_t`. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE: Self = Self(2604);
    /// How dequantisation treats negative scales. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE: Self = Self(2605);
    /// The ordinal of the device to describe, as an `int32_t`. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_DEVICEPROP_DEVICE_ID: Self = Self(2700);
    /// A `cudnnHandle_t` whose device is to be described. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_DEVICEPROP_HANDLE: Self = Self(2701);
    /// The device's properties as JSON, in an array of `char`. Read it to save them, and set it to plan for that device elsewhere. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION: Self = Self(2702);
    /// The tensor with the queries for forward attention, whose dimensions are batch, head, position and feature. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC: Self = Self(2800);
    /// The tensor with the keys for forward attention, whose dimensions are batch, head, position and feature. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC: Self = Self(2801);
    /// The tensor with the values for forward attention, whose dimensions are batch, head, position and feature. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC: Self = Self(2802);
    /// The tensor that gets attention's output, whose dimensions are batch, head, position and feature. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC: Self = Self(2803);
    /// The tensor that gets the log-sum-exp of each query's scores, for the backward pass. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC: Self = Self(2804);
    /// The scalar `float` tensor by which forward attention scales the scores before the softmax. Without it, they are not scaled. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC: Self = Self(2805);
    /// The tensor that says which blocks of 128 × 128 scores are masked out. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC: Self = Self(2806);
    /// The `int32_t` tensor that says which pages hold each sequence's keys. With it, the tensor of keys is a pool of pages. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC: Self = Self(2807);
    /// The `int32_t` tensor that says which pages hold each sequence's values. With it, the tensor of values is a pool of pages. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC: Self = Self(2808);
    /// The tensor that tells forward attention how many queries each sequence of the batch has. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC: Self = Self(2809);
    /// The tensor that tells forward attention how many keys and values each sequence of the batch has. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC: Self = Self(2810);
    /// The graph that changes the scores in forward attention before the softmax, as a mask or a bias does. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH: Self = Self(2811);
    /// The ID of the tensor through which the scores enter the graph that changes them in forward attention, as an `int64_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_INPUT_UID: Self = Self(2812);
    /// The ID of the tensor through which the scores leave the graph that changes them in forward attention, as an `int64_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_OUTPUT_UID: Self = Self(2813);
    /// The descriptor of attention's softmax operation, through which its further inputs and outputs are given. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SOFTMAX_DESC: Self = Self(2814);
    /// The scalar tensor with the seed for dropout in forward attention. Both passes must have the same. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_SEED_DESC: Self = Self(2815);
    /// The scalar tensor with the generator's offset for dropout in forward attention. Both passes must have the same. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_OFFSET_DESC: Self = Self(2816);
    /// The tensor that gets the random draws of attention's dropout. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_RNG_DUMP_DESC: Self = Self(2817);
    /// The chance that forward attention drops a weight, as a `float`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_PROBABILITY: Self = Self(2818);
    /// Whether the softmax multiplies and adds in two steps and not one, on compute capability 10.0. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_UNFUSE_FMA: Self = Self(2819);
    /// The tensor that tells forward attention the running total of the sequences' queries, with one more entry than the batch has sequences. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_QDESC: Self = Self(2820);
    /// The tensor that tells forward attention the running total of the sequences' keys and values, with one more entry than the batch has sequences. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_KVDESC: Self = Self(2821);
    /// The tensor with the factor, or each block's factor, that turns FP8 queries back into their true values. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_QDESC: Self = Self(2822);
    /// The tensor with the factor, or each block's factor, that turns FP8 keys back into their true values. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_KDESC: Self = Self(2823);
    /// The tensor with the factor, or each block's factor, that turns FP8 values back into their true values. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_VDESC: Self = Self(2824);
    /// The scalar `float` tensor that turns FP8 attention weights back into their true values. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_SDESC: Self = Self(2825);
    /// The scalar `float` tensor with the factor that brings the attention weights into the range of FP8. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_SDESC: Self = Self(2826);
    /// The scalar `float` tensor with the factor that brings the output of attention into the range of FP8. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_ODESC: Self = Self(2827);
    /// The scalar `float` tensor that, with FP8, gets the largest magnitude in the attention weights. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_SDESC: Self = Self(2828);
    /// The scalar `float` tensor that, with FP8, gets the largest magnitude in the output of attention. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_ODESC: Self = Self(2829);
    /// The type in which attention sums its two matrix products, as a `cudnnDataType_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_FWD_COMP_TYPE: Self = Self(2830);
    /// The tensor with the queries for backward attention, whose dimensions are batch, head, position and feature. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC: Self = Self(2851);
    /// The tensor with the keys for backward attention, whose dimensions are batch, head, position and feature. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC: Self = Self(2852);
    /// The tensor with the values for backward attention, whose dimensions are batch, head, position and feature. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC: Self = Self(2853);
    /// The tensor with the output of forward attention. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC: Self = Self(2854);
    /// The tensor with the log-sum-exp that forward attention saved, in natural logarithms. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC: Self = Self(2855);
    /// The scalar `float` tensor by which backward attention scales the scores before the softmax. Without it, they are not scaled. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC: Self = Self(2856);
    /// The tensor that tells backward attention how many queries each sequence of the batch has. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC: Self = Self(2857);
    /// The tensor that tells backward attention how many keys and values each sequence of the batch has. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC: Self = Self(2858);
    /// The tensor that gets the gradient of attention's queries. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC: Self = Self(2859);
    /// The tensor that gets the gradient of attention's keys. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC: Self = Self(2860);
    /// The tensor that gets the gradient of attention's values. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC: Self = Self(2861);
    /// The tensor with the gradient of attention's output. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC: Self = Self(2862);
    /// The tensor with the attention sinks that the forward softmax had. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SINK_DESC: Self = Self(2863);
    /// The tensor that gets the gradient of the attention sinks. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DSINK_DESC: Self = Self(2864);
    /// The most queries that all the sequences of a batch have together. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_Q: Self = Self(2865);
    /// The most keys and values that all the sequences of a batch have together. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_KV: Self = Self(2866);
    /// The graph that changes the scores in backward attention before the softmax, as a mask or a bias does. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH: Self = Self(2867);
    /// The ID of the tensor through which the scores enter the graph that changes them in backward attention, as an `int64_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_INPUT_UID: Self = Self(2868);
    /// The ID of the tensor through which the scores leave the graph that changes them in backward attention, as an `int64_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_OUTPUT_UID: Self = Self(2869);
    /// The tensor that tells backward attention the running total of the sequences' queries, with one more entry than the batch has sequences. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_QDESC: Self = Self(2870);
    /// The tensor that tells backward attention the running total of the sequences' keys and values, with one more entry than the batch has sequences. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_KVDESC: Self = Self(2871);
    /// The scalar tensor with the seed for dropout in backward attention. Both passes must have the same. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_SEED_DESC: Self = Self(2872);
    /// The scalar tensor with the generator's offset for dropout in backward attention. Both passes must have the same. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_OFFSET_DESC: Self = Self(2873);
    /// The chance that backward attention drops a weight, as a `float`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_PROBABILITY: Self = Self(2874);
    /// The tensor that gets the gradient of a bias that the subgraph adds to the scores. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SDPA_BWD_DBIAS_DESC: Self = Self(2875);
    /// Whether a mixture of experts gathers its tokens first, scatters its results afterwards, or does neither, as a `cudnnMoeGroupedMatmulMode_t`. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE: Self = Self(2900);
    /// The type in which the experts' products are computed, as a `cudnnDataType_t`. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC: Self = Self(2901);
    /// The tensor with the tokens that the experts multiply. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC: Self = Self(2902);
    /// The tensor with a weight matrix for each expert. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC: Self = Self(2903);
    /// The tensor that says where each expert's tokens start. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC: Self = Self(
        2904,
    );
    /// The tensor that gets the experts' products. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC: Self = Self(2905);
    /// The tensor that says which token each routed row stands for, when gathering or scattering. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC: Self = Self(
        2906,
    );
    /// The tensor that says which of its token's chosen experts each routed row is for, when scattering. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC: Self = Self(2907);
    /// To how many experts each token is routed, as an `int32_t`. Scattering needs it. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K: Self = Self(2908);
    /// The type in which the gradients of the experts' weights are computed, as a `cudnnDataType_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_MATH_PREC: Self = Self(2951);
    /// The tensor with the tokens that the experts multiplied in the forward pass. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_TOKEN_DESC: Self = Self(2952);
    /// The tensor that gets the gradients of the experts' weights. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DWEIGHT_DESC: Self = Self(
        2953,
    );
    /// The tensor that says where each expert's tokens start, as in the forward pass. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_FIRST_TOKEN_OFFSET_DESC: Self = Self(
        2954,
    );
    /// The tensor with the gradient of the experts' products. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DOUTPUT_DESC: Self = Self(
        2955,
    );
    /// The tensor with the scores that are masked outside a band around the diagonal. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_XDESC: Self = Self(3000);
    /// The tensor that tells a band mask how many keys and values each sequence of the batch has. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC: Self = Self(3001);
    /// The tensor that tells a band mask how many queries each sequence of the batch has. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC: Self = Self(3002);
    /// The tensor that says how far the band reaches to the left of the diagonal. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC: Self = Self(3003);
    /// The tensor that says how far the band's right edge is moved from the diagonal. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC: Self = Self(
        3004,
    );
    /// The tensor with the value that masked scores get, such as minus infinity. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_BDESC: Self = Self(3005);
    /// The tensor that gets the scores with the mask applied. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_YDESC: Self = Self(3006);
    /// The comparison that decides whether a position is inside the band, as a `cudnnPointwiseMode_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE: Self = Self(3007);
    /// The tensor that tells a band mask the running total of the sequences' keys and values, with one more entry than the batch has sequences. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_KVDESC: Self = Self(
        3008,
    );
    /// The tensor that tells a band mask the running total of the sequences' queries, with one more entry than the batch has sequences. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_QDESC: Self = Self(
        3009,
    );
    /// The tensor of whose rows the softmax is taken. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SOFTMAX_XDESC: Self = Self(3100);
    /// The tensor that gets the softmax. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SOFTMAX_YDESC: Self = Self(3101);
    /// The tensor that gets each row's log-sum-exp. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SOFTMAX_STATS_DESC: Self = Self(3102);
    /// The tensor that gets each row's largest value. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SOFTMAX_MAX_DESC: Self = Self(3103);
    /// The tensor that gets the sum of `exp(x - max)` over each row. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SOFTMAX_SUM_EXP_DESC: Self = Self(3104);
    /// The tensor with attention sinks: extra scores that take a share of the softmax, but have no output. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SOFTMAX_SINK_DESC: Self = Self(3105);
    /// Whether the log-sum-exp is written in base 2, as a `bool`. Backward attention cannot take it in that form. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SOFTMAX_STATS_LOG2: Self = Self(3106);
    /// The tensor whose dimensions are reordered. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_TRANSPOSE_XDESC: Self = Self(3200);
    /// The tensor with the dimensions in their new order. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_TRANSPOSE_YDESC: Self = Self(3201);
    /// The new order of the dimensions, as an array with an entry for each. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_TRANSPOSE_PERMUTATION: Self = Self(3202);
    /// The tensor from which a slice is taken. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SLICE_XDESC: Self = Self(3300);
    /// The tensor that gets the slice. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SLICE_YDESC: Self = Self(3301);
    /// Where the slice starts in each dimension. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SLICE_START_INDICES: Self = Self(3302);
    /// Where the slice stops in each dimension. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SLICE_LIMIT_INDICES: Self = Self(3303);
    /// The step between the slice's elements in each dimension. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_SLICE_STRIDES: Self = Self(3304);
    /// The tensor to which a rotary position embedding is applied, whose dimensions are batch, head, position and feature. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_ROPE_FWD_XDESC: Self = Self(3400);
    /// The tensor that gets the rotated features. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_ROPE_FWD_YDESC: Self = Self(3401);
    /// The tensor with an angle for each position and feature, for a rotary embedding's forward pass. cuDNN takes their sines and cosines itself. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_ROPE_FWD_FREQSDESC: Self = Self(3402);
    /// The factor by which a rotary embedding's forward pass scales its result, as a `float`. It starts as 1. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_ROPE_FWD_OUTPUT_SCALE: Self = Self(3403);
    /// How many of each head's last features a rotary embedding's forward pass rotates, as an `int64_t`. At first it is all of them. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_ROPE_FWD_ROPE_DIM: Self = Self(3404);
    /// The tensor with the gradient of a rotary position embedding's output. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_ROPE_BWD_DYDESC: Self = Self(3410);
    /// The tensor that gets the gradient of a rotary position embedding's input. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_ROPE_BWD_DXDESC: Self = Self(3411);
    /// The tensor with an angle for each position and feature, for a rotary embedding's backward pass. cuDNN takes their sines and cosines itself. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_ROPE_BWD_FREQSDESC: Self = Self(3412);
    /// The factor by which a rotary embedding's backward pass scales its result, as a `float`. It starts as 1. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_ROPE_BWD_OUTPUT_SCALE: Self = Self(3413);
    /// How many of each head's last features a rotary embedding's backward pass rotates, as an `int64_t`. At first it is all of them. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_ATTR_OPERATION_ROPE_BWD_ROPE_DIM: Self = Self(3414);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_ATTR_POINTWISE_MODE,\
            1=CUDNN_ATTR_POINTWISE_MATH_PREC,\
            2=CUDNN_ATTR_POINTWISE_NAN_PROPAGATION,\
            3=CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP,\
            4=CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP,\
            5=CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE,\
            6=CUDNN_ATTR_POINTWISE_ELU_ALPHA,\
            7=CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA,\
            8=CUDNN_ATTR_POINTWISE_SWISH_BETA,\
            9=CUDNN_ATTR_POINTWISE_AXIS,\
            100=CUDNN_ATTR_CONVOLUTION_COMP_TYPE,\
            101=CUDNN_ATTR_CONVOLUTION_CONV_MODE,\
            102=CUDNN_ATTR_CONVOLUTION_DILATIONS,\
            103=CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES,\
            104=CUDNN_ATTR_CONVOLUTION_POST_PADDINGS,\
            105=CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS,\
            106=CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS,\
            200=CUDNN_ATTR_ENGINEHEUR_MODE,\
            201=CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH,\
            202=CUDNN_ATTR_ENGINEHEUR_RESULTS,\
            203=CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET,\
            204=CUDNN_ATTR_ENGINEHEUR_DEVICEPROP,\
            205=CUDNN_ATTR_ENGINEHEUR_SHARED_MEMORY_LIMIT,\
            300=CUDNN_ATTR_ENGINECFG_ENGINE,\
            301=CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO,\
            302=CUDNN_ATTR_ENGINECFG_KNOB_CHOICES,\
            303=CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE,\
            304=CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED,\
            400=CUDNN_ATTR_EXECUTION_PLAN_HANDLE,\
            401=CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG,\
            402=CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE,\
            403=CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS,\
            404=CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS,\
            405=CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION,\
            406=CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE,\
            407=CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP,\
            408=CUDNN_ATTR_EXECUTION_PLAN_CUDA_GRAPH_RETENTION,\
            500=CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID,\
            501=CUDNN_ATTR_INTERMEDIATE_INFO_SIZE,\
            502=CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS,\
            503=CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES,\
            600=CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE,\
            601=CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE,\
            700=CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA,\
            701=CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA,\
            702=CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC,\
            703=CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W,\
            704=CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X,\
            705=CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y,\
            706=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA,\
            707=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA,\
            708=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC,\
            709=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W,\
            710=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX,\
            711=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY,\
            712=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA,\
            713=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA,\
            714=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC,\
            715=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW,\
            716=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X,\
            717=CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY,\
            750=CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR,\
            751=CUDNN_ATTR_OPERATION_POINTWISE_XDESC,\
            752=CUDNN_ATTR_OPERATION_POINTWISE_BDESC,\
            753=CUDNN_ATTR_OPERATION_POINTWISE_YDESC,\
            754=CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1,\
            755=CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2,\
            756=CUDNN_ATTR_OPERATION_POINTWISE_DXDESC,\
            757=CUDNN_ATTR_OPERATION_POINTWISE_DYDESC,\
            758=CUDNN_ATTR_OPERATION_POINTWISE_TDESC,\
            770=CUDNN_ATTR_OPERATION_GENSTATS_MODE,\
            771=CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC,\
            772=CUDNN_ATTR_OPERATION_GENSTATS_XDESC,\
            773=CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC,\
            774=CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC,\
            780=CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE,\
            781=CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC,\
            782=CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC,\
            783=CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC,\
            784=CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC,\
            785=CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC,\
            786=CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC,\
            787=CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC,\
            788=CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC,\
            789=CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC,\
            790=CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC,\
            791=CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC,\
            792=CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC,\
            793=CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC,\
            794=CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC,\
            795=CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC,\
            796=CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC,\
            800=CUDNN_ATTR_OPERATIONGRAPH_HANDLE,\
            801=CUDNN_ATTR_OPERATIONGRAPH_OPS,\
            802=CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT,\
            803=CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED,\
            804=CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY,\
            805=CUDNN_ATTR_OPERATIONGRAPH_IS_OVERRIDE_SHAPE_ENABLED,\
            806=CUDNN_ATTR_OPERATIONGRAPH_MODE,\
            900=CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT,\
            901=CUDNN_ATTR_TENSOR_DATA_TYPE,\
            902=CUDNN_ATTR_TENSOR_DIMENSIONS,\
            903=CUDNN_ATTR_TENSOR_STRIDES,\
            904=CUDNN_ATTR_TENSOR_VECTOR_COUNT,\
            905=CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION,\
            906=CUDNN_ATTR_TENSOR_UNIQUE_ID,\
            907=CUDNN_ATTR_TENSOR_IS_VIRTUAL,\
            908=CUDNN_ATTR_TENSOR_IS_BY_VALUE,\
            909=CUDNN_ATTR_TENSOR_REORDERING_MODE,\
            910=CUDNN_ATTR_TENSOR_CONSTANT_VALUE,\
            913=CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC,\
            914=CUDNN_ATTR_TENSOR_RAGGED_OFFSET_MULTIPLIER,\
            1000=CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS,\
            1001=CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS,\
            1002=CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES,\
            1003=CUDNN_ATTR_VARIANT_PACK_WORKSPACE,\
            1010=CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS,\
            1011=CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES,\
            1012=CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES,\
            1100=CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID,\
            1101=CUDNN_ATTR_LAYOUT_INFO_TYPES,\
            1200=CUDNN_ATTR_KNOB_INFO_TYPE,\
            1201=CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE,\
            1202=CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE,\
            1203=CUDNN_ATTR_KNOB_INFO_STRIDE,\
            1300=CUDNN_ATTR_ENGINE_OPERATION_GRAPH,\
            1301=CUDNN_ATTR_ENGINE_GLOBAL_INDEX,\
            1302=CUDNN_ATTR_ENGINE_KNOB_INFO,\
            1303=CUDNN_ATTR_ENGINE_NUMERICAL_NOTE,\
            1304=CUDNN_ATTR_ENGINE_LAYOUT_INFO,\
            1305=CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE,\
            1306=CUDNN_ATTR_ENGINE_SM_COUNT_TARGET,\
            1307=CUDNN_ATTR_ENGINE_DEVICEPROP,\
            1308=CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE,\
            1309=CUDNN_ATTR_ENGINE_SHARED_MEMORY_LIMIT,\
            1500=CUDNN_ATTR_MATMUL_COMP_TYPE,\
            1503=CUDNN_ATTR_MATMUL_PADDING_VALUE,\
            1520=CUDNN_ATTR_OPERATION_MATMUL_ADESC,\
            1521=CUDNN_ATTR_OPERATION_MATMUL_BDESC,\
            1522=CUDNN_ATTR_OPERATION_MATMUL_CDESC,\
            1523=CUDNN_ATTR_OPERATION_MATMUL_DESC,\
            1524=CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT,\
            1525=CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC,\
            1526=CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC,\
            1527=CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC,\
            1600=CUDNN_ATTR_REDUCTION_OPERATOR,\
            1601=CUDNN_ATTR_REDUCTION_COMP_TYPE,\
            1602=CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC,\
            1610=CUDNN_ATTR_OPERATION_REDUCTION_XDESC,\
            1611=CUDNN_ATTR_OPERATION_REDUCTION_YDESC,\
            1612=CUDNN_ATTR_OPERATION_REDUCTION_DESC,\
            1613=CUDNN_ATTR_OPERATION_REDUCTION_GROUP_OFFSET_DESC,\
            1620=CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC,\
            1621=CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC,\
            1622=CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC,\
            1623=CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC,\
            1624=CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC,\
            1625=CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC,\
            1626=CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC,\
            1627=CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC,\
            1628=CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC,\
            1629=CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC,\
            1630=CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS,\
            1640=CUDNN_ATTR_OPERATION_REDUCTION_DIMS,\
            1641=CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUES,\
            1642=CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH,\
            1643=CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_LHS_UIDS,\
            1644=CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_RHS_UIDS,\
            1645=CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_OUTPUT_UIDS,\
            1646=CUDNN_ATTR_OPERATION_REDUCTION_SUBGRAPH_COMPUTE_TYPES,\
            1647=CUDNN_ATTR_OPERATION_REDUCTION_IDENTITY_VALUE_TYPES,\
            1700=CUDNN_ATTR_RESAMPLE_MODE,\
            1701=CUDNN_ATTR_RESAMPLE_COMP_TYPE,\
            1702=CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS,\
            1703=CUDNN_ATTR_RESAMPLE_POST_PADDINGS,\
            1704=CUDNN_ATTR_RESAMPLE_PRE_PADDINGS,\
            1705=CUDNN_ATTR_RESAMPLE_STRIDES,\
            1706=CUDNN_ATTR_RESAMPLE_WINDOW_DIMS,\
            1707=CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION,\
            1708=CUDNN_ATTR_RESAMPLE_PADDING_MODE,\
            1710=CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC,\
            1711=CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC,\
            1712=CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC,\
            1713=CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA,\
            1714=CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA,\
            1716=CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC,\
            1720=CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC,\
            1721=CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC,\
            1722=CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC,\
            1723=CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA,\
            1724=CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA,\
            1725=CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC,\
            1726=CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC,\
            1727=CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC,\
            1800=CUDNN_ATTR_OPERATION_CONCAT_AXIS,\
            1801=CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS,\
            1802=CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX,\
            1803=CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC,\
            1900=CUDNN_ATTR_OPERATION_SIGNAL_MODE,\
            1901=CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC,\
            1902=CUDNN_ATTR_OPERATION_SIGNAL_VALUE,\
            1903=CUDNN_ATTR_OPERATION_SIGNAL_XDESC,\
            1904=CUDNN_ATTR_OPERATION_SIGNAL_YDESC,\
            1950=CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC,\
            1951=CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC,\
            1952=CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC,\
            1953=CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC,\
            2000=CUDNN_ATTR_OPERATION_NORM_FWD_MODE,\
            2001=CUDNN_ATTR_OPERATION_NORM_FWD_PHASE,\
            2002=CUDNN_ATTR_OPERATION_NORM_FWD_XDESC,\
            2003=CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC,\
            2004=CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC,\
            2005=CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC,\
            2006=CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC,\
            2007=CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC,\
            2008=CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC,\
            2009=CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC,\
            2010=CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC,\
            2011=CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC,\
            2012=CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC,\
            2013=CUDNN_ATTR_OPERATION_NORM_FWD_YDESC,\
            2014=CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS,\
            2100=CUDNN_ATTR_OPERATION_NORM_BWD_MODE,\
            2101=CUDNN_ATTR_OPERATION_NORM_BWD_XDESC,\
            2102=CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC,\
            2103=CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC,\
            2104=CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC,\
            2105=CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC,\
            2106=CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC,\
            2107=CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC,\
            2108=CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC,\
            2109=CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC,\
            2110=CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS,\
            2200=CUDNN_ATTR_OPERATION_RESHAPE_XDESC,\
            2201=CUDNN_ATTR_OPERATION_RESHAPE_YDESC,\
            2202=CUDNN_ATTR_OPERATION_RESHAPE_MODE,\
            2250=CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC,\
            2251=CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC,\
            2252=CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH,\
            2253=CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH,\
            2254=CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS,\
            2255=CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE,\
            2256=CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC,\
            2257=CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC,\
            2270=CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC,\
            2271=CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC,\
            2272=CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH,\
            2273=CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH,\
            2274=CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS,\
            2275=CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE,\
            2276=CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE,\
            2300=CUDNN_ATTR_RNG_DISTRIBUTION,\
            2301=CUDNN_ATTR_RNG_NORMAL_DIST_MEAN,\
            2302=CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION,\
            2303=CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM,\
            2304=CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM,\
            2305=CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY,\
            2310=CUDNN_ATTR_OPERATION_RNG_YDESC,\
            2311=CUDNN_ATTR_OPERATION_RNG_SEED,\
            2312=CUDNN_ATTR_OPERATION_RNG_DESC,\
            2313=CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC,\
            2400=CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH,\
            2401=CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED,\
            2402=CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION,\
            2403=CUDNN_ATTR_KERNEL_CACHE_REVISION,\
            2404=CUDNN_ATTR_KERNEL_CACHE_ENTRY_COUNT,\
            2500=CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC,\
            2501=CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC,\
            2502=CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC,\
            2503=CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC,\
            2504=CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE,\
            2600=CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC,\
            2601=CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC,\
            2602=CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC,\
            2603=CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC,\
            2604=CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE,\
            2605=CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE,\
            2700=CUDNN_ATTR_DEVICEPROP_DEVICE_ID,\
            2701=CUDNN_ATTR_DEVICEPROP_HANDLE,\
            2702=CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION,\
            2800=CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC,\
            2801=CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC,\
            2802=CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC,\
            2803=CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC,\
            2804=CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC,\
            2805=CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC,\
            2806=CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC,\
            2807=CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC,\
            2808=CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC,\
            2809=CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC,\
            2810=CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC,\
            2811=CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH,\
            2812=CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_INPUT_UID,\
            2813=CUDNN_ATTR_OPERATION_SDPA_FWD_SUBGRAPH_OUTPUT_UID,\
            2814=CUDNN_ATTR_OPERATION_SDPA_FWD_SOFTMAX_DESC,\
            2815=CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_SEED_DESC,\
            2816=CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_OFFSET_DESC,\
            2817=CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_RNG_DUMP_DESC,\
            2818=CUDNN_ATTR_OPERATION_SDPA_FWD_DROPOUT_PROBABILITY,\
            2819=CUDNN_ATTR_OPERATION_SDPA_FWD_UNFUSE_FMA,\
            2820=CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_QDESC,\
            2821=CUDNN_ATTR_OPERATION_SDPA_FWD_CU_SEQ_LEN_KVDESC,\
            2822=CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_QDESC,\
            2823=CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_KDESC,\
            2824=CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_VDESC,\
            2825=CUDNN_ATTR_OPERATION_SDPA_FWD_DESCALE_SDESC,\
            2826=CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_SDESC,\
            2827=CUDNN_ATTR_OPERATION_SDPA_FWD_SCALE_ODESC,\
            2828=CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_SDESC,\
            2829=CUDNN_ATTR_OPERATION_SDPA_FWD_AMAX_ODESC,\
            2830=CUDNN_ATTR_OPERATION_SDPA_FWD_COMP_TYPE,\
            2851=CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC,\
            2852=CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC,\
            2853=CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC,\
            2854=CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC,\
            2855=CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC,\
            2856=CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC,\
            2857=CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC,\
            2858=CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC,\
            2859=CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC,\
            2860=CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC,\
            2861=CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC,\
            2862=CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC,\
            2863=CUDNN_ATTR_OPERATION_SDPA_BWD_SINK_DESC,\
            2864=CUDNN_ATTR_OPERATION_SDPA_BWD_DSINK_DESC,\
            2865=CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_Q,\
            2866=CUDNN_ATTR_OPERATION_SDPA_BWD_MAX_TOTAL_SEQ_LEN_KV,\
            2867=CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH,\
            2868=CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_INPUT_UID,\
            2869=CUDNN_ATTR_OPERATION_SDPA_BWD_SUBGRAPH_OUTPUT_UID,\
            2870=CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_QDESC,\
            2871=CUDNN_ATTR_OPERATION_SDPA_BWD_CU_SEQ_LEN_KVDESC,\
            2872=CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_SEED_DESC,\
            2873=CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_OFFSET_DESC,\
            2874=CUDNN_ATTR_OPERATION_SDPA_BWD_DROPOUT_PROBABILITY,\
            2875=CUDNN_ATTR_OPERATION_SDPA_BWD_DBIAS_DESC,\
            2900=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE,\
            2901=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC,\
            2902=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC,\
            2903=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC,\
            2904=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC,\
            2905=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC,\
            2906=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC,\
            2907=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC,\
            2908=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K,\
            2951=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_MATH_PREC,\
            2952=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_TOKEN_DESC,\
            2953=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DWEIGHT_DESC,\
            2954=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_FIRST_TOKEN_OFFSET_DESC,\
            2955=CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_BWD_DOUTPUT_DESC,\
            3000=CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_XDESC,\
            3001=CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_KVDESC,\
            3002=CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SEQ_LEN_QDESC,\
            3003=CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_LEFT_BOUND_DESC,\
            3004=CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_SHIFT_RIGHT_BOUND_DESC,\
            3005=CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_BDESC,\
            3006=CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_YDESC,\
            3007=CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_COMPARISON_MODE,\
            3008=CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_KVDESC,\
            3009=CUDNN_ATTR_OPERATION_DIAGONAL_BAND_MASK_CU_SEQ_LEN_QDESC,\
            3100=CUDNN_ATTR_OPERATION_SOFTMAX_XDESC,\
            3101=CUDNN_ATTR_OPERATION_SOFTMAX_YDESC,\
            3102=CUDNN_ATTR_OPERATION_SOFTMAX_STATS_DESC,\
            3103=CUDNN_ATTR_OPERATION_SOFTMAX_MAX_DESC,\
            3104=CUDNN_ATTR_OPERATION_SOFTMAX_SUM_EXP_DESC,\
            3105=CUDNN_ATTR_OPERATION_SOFTMAX_SINK_DESC,\
            3106=CUDNN_ATTR_OPERATION_SOFTMAX_STATS_LOG2,\
            3200=CUDNN_ATTR_OPERATION_TRANSPOSE_XDESC,\
            3201=CUDNN_ATTR_OPERATION_TRANSPOSE_YDESC,\
            3202=CUDNN_ATTR_OPERATION_TRANSPOSE_PERMUTATION,\
            3300=CUDNN_ATTR_OPERATION_SLICE_XDESC,\
            3301=CUDNN_ATTR_OPERATION_SLICE_YDESC,\
            3302=CUDNN_ATTR_OPERATION_SLICE_START_INDICES,\
            3303=CUDNN_ATTR_OPERATION_SLICE_LIMIT_INDICES,\
            3304=CUDNN_ATTR_OPERATION_SLICE_STRIDES,\
            3400=CUDNN_ATTR_OPERATION_ROPE_FWD_XDESC,\
            3401=CUDNN_ATTR_OPERATION_ROPE_FWD_YDESC,\
            3402=CUDNN_ATTR_OPERATION_ROPE_FWD_FREQSDESC,\
            3403=CUDNN_ATTR_OPERATION_ROPE_FWD_OUTPUT_SCALE,\
            3404=CUDNN_ATTR_OPERATION_ROPE_FWD_ROPE_DIM,\
            3410=CUDNN_ATTR_OPERATION_ROPE_BWD_DYDESC,\
            3411=CUDNN_ATTR_OPERATION_ROPE_BWD_DXDESC,\
            3412=CUDNN_ATTR_OPERATION_ROPE_BWD_FREQSDESC,\
            3413=CUDNN_ATTR_OPERATION_ROPE_BWD_OUTPUT_SCALE,\
            3414=CUDNN_ATTR_OPERATION_ROPE_BWD_ROPE_DIM,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendAttributeName_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnBackendAttributeName_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnBackendAttributeName_t {}
/// The enum `cudnnBackendAttributeType_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendAttributeType_t(pub u32);

impl cudnnBackendAttributeType_t {
    /// Each element is a library handle, a `cudnnHandle_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_HANDLE: Self = Self(0);
    /// Each element names a type of number, as a `cudnnDataType_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_DATA_TYPE: Self = Self(1);
    /// Each element is a `bool`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_BOOLEAN: Self = Self(2);
    /// Each element is an `int64_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_INT64: Self = Self(3);
    /// Each element is a `float`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_FLOAT: Self = Self(4);
    /// Each element is a `double`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_DOUBLE: Self = Self(5);
    /// Each element is an address, a `void *`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_VOID_PTR: Self = Self(6);
    /// Each element is a `cudnnConvolutionMode_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_CONVOLUTION_MODE: Self = Self(7);
    /// Each element is a `cudnnBackendHeurMode_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_HEUR_MODE: Self = Self(8);
    /// Each element is a `cudnnBackendKnobType_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_KNOB_TYPE: Self = Self(9);
    /// Each element is a `cudnnNanPropagation_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_NAN_PROPOGATION: Self = Self(10);
    /// Each element is a `cudnnBackendNumericalNote_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_NUMERICAL_NOTE: Self = Self(11);
    /// Each element is a `cudnnBackendLayoutType_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_LAYOUT_TYPE: Self = Self(12);
    /// Each element names an attribute, as a `cudnnBackendAttributeName_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_ATTRIB_NAME: Self = Self(13);
    /// Each element is a `cudnnPointwiseMode_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_POINTWISE_MODE: Self = Self(14);
    /// Each element is another descriptor, a `cudnnBackendDescriptor_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_BACKEND_DESCRIPTOR: Self = Self(15);
    /// Each element is a `cudnnGenStatsMode_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_GENSTATS_MODE: Self = Self(16);
    /// Each element is a `cudnnBnFinalizeStatsMode_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_BN_FINALIZE_STATS_MODE: Self = Self(17);
    /// Each element is a `cudnnReduceTensorOp_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_REDUCTION_OPERATOR_TYPE: Self = Self(18);
    /// Each element is a `cudnnBackendBehaviorNote_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_BEHAVIOR_NOTE: Self = Self(19);
    /// Each element is a `cudnnBackendTensorReordering_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_TENSOR_REORDERING_MODE: Self = Self(20);
    /// Each element is a `cudnnResampleMode_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_RESAMPLE_MODE: Self = Self(21);
    /// Each element is a `cudnnPaddingMode_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_PADDING_MODE: Self = Self(22);
    /// Each element is an `int32_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_INT32: Self = Self(23);
    /// Each element is a `char` of a text. Since 9.1 or earlier.
    pub const CUDNN_TYPE_CHAR: Self = Self(24);
    /// Each element is a `cudnnSignalMode_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_SIGNAL_MODE: Self = Self(25);
    /// Each element is a ratio of two integers, a `cudnnFraction_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_FRACTION: Self = Self(26);
    /// Each element is a `cudnnBackendNormMode_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_NORM_MODE: Self = Self(27);
    /// Each element is a `cudnnBackendNormFwdPhase_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_NORM_FWD_PHASE: Self = Self(28);
    /// Each element is a `cudnnRngDistribution_t`. Since 9.1 or earlier.
    pub const CUDNN_TYPE_RNG_DISTRIBUTION: Self = Self(29);
    /// Each element is a `cudnnMoeGroupedMatmulMode_t`. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE: Self = Self(30);
    /// Each element is a `cudnnBackendReshapeMode_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_TYPE_RESHAPE_MODE: Self = Self(31);
    /// Each element is a `cudnnBackendOperationGraphMode_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_TYPE_OPERATIONGRAPH_MODE: Self = Self(32);
    /// Each element is a `cudnnCudaGraphRetention_t`. Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_TYPE_CUDA_GRAPH_RETENTION: Self = Self(33);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_TYPE_HANDLE,\
            1=CUDNN_TYPE_DATA_TYPE,\
            2=CUDNN_TYPE_BOOLEAN,\
            3=CUDNN_TYPE_INT64,\
            4=CUDNN_TYPE_FLOAT,\
            5=CUDNN_TYPE_DOUBLE,\
            6=CUDNN_TYPE_VOID_PTR,\
            7=CUDNN_TYPE_CONVOLUTION_MODE,\
            8=CUDNN_TYPE_HEUR_MODE,\
            9=CUDNN_TYPE_KNOB_TYPE,\
            10=CUDNN_TYPE_NAN_PROPOGATION,\
            11=CUDNN_TYPE_NUMERICAL_NOTE,\
            12=CUDNN_TYPE_LAYOUT_TYPE,\
            13=CUDNN_TYPE_ATTRIB_NAME,\
            14=CUDNN_TYPE_POINTWISE_MODE,\
            15=CUDNN_TYPE_BACKEND_DESCRIPTOR,\
            16=CUDNN_TYPE_GENSTATS_MODE,\
            17=CUDNN_TYPE_BN_FINALIZE_STATS_MODE,\
            18=CUDNN_TYPE_REDUCTION_OPERATOR_TYPE,\
            19=CUDNN_TYPE_BEHAVIOR_NOTE,\
            20=CUDNN_TYPE_TENSOR_REORDERING_MODE,\
            21=CUDNN_TYPE_RESAMPLE_MODE,\
            22=CUDNN_TYPE_PADDING_MODE,\
            23=CUDNN_TYPE_INT32,\
            24=CUDNN_TYPE_CHAR,\
            25=CUDNN_TYPE_SIGNAL_MODE,\
            26=CUDNN_TYPE_FRACTION,\
            27=CUDNN_TYPE_NORM_MODE,\
            28=CUDNN_TYPE_NORM_FWD_PHASE,\
            29=CUDNN_TYPE_RNG_DISTRIBUTION,\
            30=CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE,\
            31=CUDNN_TYPE_RESHAPE_MODE,\
            32=CUDNN_TYPE_OPERATIONGRAPH_MODE,\
            33=CUDNN_TYPE_CUDA_GRAPH_RETENTION,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendAttributeType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnBackendAttributeType_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnBackendAttributeType_t {}
/// The enum `cudnnBackendBehaviorNote_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendBehaviorNote_t(pub u32);

impl cudnnBackendBehaviorNote_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER: Self = Self(2);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API: Self = Self(3);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY: Self = Self(4);
    /// Since 9.1 or earlier. Its value is 3 from 9.1, 4 from 9.10 and 5 from 9.19.
    pub const CUDNN_BEHAVIOR_NOTE_TYPE_COUNT: Self = Self(5);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION,\
            1=CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER,\
            2=CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER,\
            3=CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API,\
            4=CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY,\
            5=CUDNN_BEHAVIOR_NOTE_TYPE_COUNT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendBehaviorNote_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnBackendBehaviorNote_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnBackendBehaviorNote_t {}
/// The enum `cudnnBackendDescriptorType_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendDescriptorType_t(pub u32);

impl cudnnBackendDescriptorType_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_POINTWISE_DESCRIPTOR: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_ENGINE_DESCRIPTOR: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_ENGINECFG_DESCRIPTOR: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR: Self = Self(6);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR: Self = Self(7);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR: Self = Self(8);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR: Self = Self(9);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR: Self = Self(10);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR: Self = Self(
        11,
    );
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR: Self = Self(
        12,
    );
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR: Self = Self(13);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR: Self = Self(14);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR: Self = Self(15);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR: Self = Self(16);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_TENSOR_DESCRIPTOR: Self = Self(17);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_MATMUL_DESCRIPTOR: Self = Self(18);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR: Self = Self(19);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR: Self = Self(20);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_REDUCTION_DESCRIPTOR: Self = Self(21);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR: Self = Self(22);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR: Self = Self(23);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_RESAMPLE_DESCRIPTOR: Self = Self(24);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR: Self = Self(25);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR: Self = Self(26);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR: Self = Self(27);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR: Self = Self(28);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR: Self = Self(29);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR: Self = Self(30);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR: Self = Self(31);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_RNG_DESCRIPTOR: Self = Self(32);
    /// Since 9.1 or earlier.
    pub const CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR: Self = Self(33);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR: Self = Self(34);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR: Self = Self(35);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR: Self = Self(36);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR: Self = Self(37);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR: Self = Self(38);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR: Self = Self(39);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR: Self = Self(40);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR: Self = Self(41);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR: Self = Self(42);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR: Self = Self(43);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_BACKEND_OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR: Self = Self(44);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_BACKEND_OPERATION_SOFTMAX_DESCRIPTOR: Self = Self(45);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_BACKEND_OPERATION_TRANSPOSE_DESCRIPTOR: Self = Self(46);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_BACKEND_OPERATION_SLICE_DESCRIPTOR: Self = Self(47);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_BWD_DESCRIPTOR: Self = Self(48);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_BACKEND_OPERATION_ROPE_FWD_DESCRIPTOR: Self = Self(49);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_BACKEND_OPERATION_ROPE_BWD_DESCRIPTOR: Self = Self(50);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_BACKEND_POINTWISE_DESCRIPTOR,\
            1=CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR,\
            2=CUDNN_BACKEND_ENGINE_DESCRIPTOR,\
            3=CUDNN_BACKEND_ENGINECFG_DESCRIPTOR,\
            4=CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR,\
            5=CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR,\
            6=CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR,\
            7=CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR,\
            8=CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR,\
            9=CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR,\
            10=CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,\
            11=CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR,\
            12=CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,\
            13=CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR,\
            14=CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR,\
            15=CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR,\
            16=CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR,\
            17=CUDNN_BACKEND_TENSOR_DESCRIPTOR,\
            18=CUDNN_BACKEND_MATMUL_DESCRIPTOR,\
            19=CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR,\
            20=CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR,\
            21=CUDNN_BACKEND_REDUCTION_DESCRIPTOR,\
            22=CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR,\
            23=CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR,\
            24=CUDNN_BACKEND_RESAMPLE_DESCRIPTOR,\
            25=CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR,\
            26=CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR,\
            27=CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR,\
            28=CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR,\
            29=CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR,\
            30=CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR,\
            31=CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR,\
            32=CUDNN_BACKEND_RNG_DESCRIPTOR,\
            33=CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR,\
            34=CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR,\
            35=CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR,\
            36=CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR,\
            37=CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR,\
            38=CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR,\
            39=CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR,\
            40=CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR,\
            41=CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR,\
            42=CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR,\
            43=CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR,\
            44=CUDNN_BACKEND_OPERATION_DIAGONAL_BAND_MASK_DESCRIPTOR,\
            45=CUDNN_BACKEND_OPERATION_SOFTMAX_DESCRIPTOR,\
            46=CUDNN_BACKEND_OPERATION_TRANSPOSE_DESCRIPTOR,\
            47=CUDNN_BACKEND_OPERATION_SLICE_DESCRIPTOR,\
            48=CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_BWD_DESCRIPTOR,\
            49=CUDNN_BACKEND_OPERATION_ROPE_FWD_DESCRIPTOR,\
            50=CUDNN_BACKEND_OPERATION_ROPE_BWD_DESCRIPTOR,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendDescriptorType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnBackendDescriptorType_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnBackendDescriptorType_t {}
/// The enum `cudnnBackendHeurMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendHeurMode_t(pub u32);

impl cudnnBackendHeurMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_HEUR_MODE_INSTANT: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_HEUR_MODE_B: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_HEUR_MODE_FALLBACK: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_HEUR_MODE_A: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_HEUR_MODES_COUNT: Self = Self(4);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_HEUR_MODE_INSTANT,\
            1=CUDNN_HEUR_MODE_B,\
            2=CUDNN_HEUR_MODE_FALLBACK,\
            3=CUDNN_HEUR_MODE_A,\
            4=CUDNN_HEUR_MODES_COUNT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendHeurMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnBackendHeurMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnBackendHeurMode_t {}
/// The enum `cudnnBackendKnobType_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendKnobType_t(pub u32);

impl cudnnBackendKnobType_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_SPLIT_K: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_SWIZZLE: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_TILE_SIZE: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_USE_TEX: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_EDGE: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_KBLOCK: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_LDGA: Self = Self(6);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_LDGB: Self = Self(7);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_CHUNK_K: Self = Self(8);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_SPLIT_H: Self = Self(9);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_WINO_TILE: Self = Self(10);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_MULTIPLY: Self = Self(11);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_SPLIT_K_BUF: Self = Self(12);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_TILEK: Self = Self(13);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_STAGES: Self = Self(14);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_REDUCTION_MODE: Self = Self(15);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE: Self = Self(16);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_SPLIT_K_SLC: Self = Self(17);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_IDX_MODE: Self = Self(18);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_SLICED: Self = Self(19);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_SPLIT_RS: Self = Self(20);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_SINGLEBUFFER: Self = Self(21);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_LDGC: Self = Self(22);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_SPECFILT: Self = Self(23);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_KERNEL_CFG: Self = Self(24);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_WORKSPACE: Self = Self(25);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_TILE_CGA: Self = Self(26);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_TILE_CGA_M: Self = Self(27);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_TILE_CGA_N: Self = Self(28);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_BLOCK_SIZE: Self = Self(29);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_OCCUPANCY: Self = Self(30);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD: Self = Self(31);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK: Self = Self(32);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_SPLIT_COLS: Self = Self(33);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_TILE_ROWS: Self = Self(34);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_TILE_COLS: Self = Self(35);
    /// Since 9.1 or earlier.
    pub const CUDNN_KNOB_TYPE_LOAD_SIZE: Self = Self(36);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_KNOB_TYPE_CTA_COUNT: Self = Self(37);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_KNOB_TYPE_STREAM_K: Self = Self(38);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_KNOB_TYPE_SPLIT_P_SLC: Self = Self(39);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_KNOB_TYPE_TILE_M: Self = Self(40);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_KNOB_TYPE_TILE_N: Self = Self(41);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_KNOB_TYPE_WARP_SPEC_CFG: Self = Self(42);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_KNOB_TYPE_SWAP_AB: Self = Self(43);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_KNOB_TYPE_INPUT_TMA_ENABLE: Self = Self(44);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_KNOB_TYPE_OUTPUT_TMA_ENABLE: Self = Self(45);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_KNOB_TYPE_FULL_PRECISION_MATH: Self = Self(46);
    /// Since 9.1 or earlier. Its value is 37 from 9.1, 43 from 9.10, 44 from 9.19 and 47 from 9.29.
    pub const CUDNN_KNOB_TYPE_COUNTS: Self = Self(47);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_KNOB_TYPE_SPLIT_K,\
            1=CUDNN_KNOB_TYPE_SWIZZLE,\
            2=CUDNN_KNOB_TYPE_TILE_SIZE,\
            3=CUDNN_KNOB_TYPE_USE_TEX,\
            4=CUDNN_KNOB_TYPE_EDGE,\
            5=CUDNN_KNOB_TYPE_KBLOCK,\
            6=CUDNN_KNOB_TYPE_LDGA,\
            7=CUDNN_KNOB_TYPE_LDGB,\
            8=CUDNN_KNOB_TYPE_CHUNK_K,\
            9=CUDNN_KNOB_TYPE_SPLIT_H,\
            10=CUDNN_KNOB_TYPE_WINO_TILE,\
            11=CUDNN_KNOB_TYPE_MULTIPLY,\
            12=CUDNN_KNOB_TYPE_SPLIT_K_BUF,\
            13=CUDNN_KNOB_TYPE_TILEK,\
            14=CUDNN_KNOB_TYPE_STAGES,\
            15=CUDNN_KNOB_TYPE_REDUCTION_MODE,\
            16=CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE,\
            17=CUDNN_KNOB_TYPE_SPLIT_K_SLC,\
            18=CUDNN_KNOB_TYPE_IDX_MODE,\
            19=CUDNN_KNOB_TYPE_SLICED,\
            20=CUDNN_KNOB_TYPE_SPLIT_RS,\
            21=CUDNN_KNOB_TYPE_SINGLEBUFFER,\
            22=CUDNN_KNOB_TYPE_LDGC,\
            23=CUDNN_KNOB_TYPE_SPECFILT,\
            24=CUDNN_KNOB_TYPE_KERNEL_CFG,\
            25=CUDNN_KNOB_TYPE_WORKSPACE,\
            26=CUDNN_KNOB_TYPE_TILE_CGA,\
            27=CUDNN_KNOB_TYPE_TILE_CGA_M,\
            28=CUDNN_KNOB_TYPE_TILE_CGA_N,\
            29=CUDNN_KNOB_TYPE_BLOCK_SIZE,\
            30=CUDNN_KNOB_TYPE_OCCUPANCY,\
            31=CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD,\
            32=CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK,\
            33=CUDNN_KNOB_TYPE_SPLIT_COLS,\
            34=CUDNN_KNOB_TYPE_TILE_ROWS,\
            35=CUDNN_KNOB_TYPE_TILE_COLS,\
            36=CUDNN_KNOB_TYPE_LOAD_SIZE,\
            37=CUDNN_KNOB_TYPE_CTA_COUNT,\
            38=CUDNN_KNOB_TYPE_STREAM_K,\
            39=CUDNN_KNOB_TYPE_SPLIT_P_SLC,\
            40=CUDNN_KNOB_TYPE_TILE_M,\
            41=CUDNN_KNOB_TYPE_TILE_N,\
            42=CUDNN_KNOB_TYPE_WARP_SPEC_CFG,\
            43=CUDNN_KNOB_TYPE_SWAP_AB,\
            44=CUDNN_KNOB_TYPE_INPUT_TMA_ENABLE,\
            45=CUDNN_KNOB_TYPE_OUTPUT_TMA_ENABLE,\
            46=CUDNN_KNOB_TYPE_FULL_PRECISION_MATH,\
            47=CUDNN_KNOB_TYPE_COUNTS,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendKnobType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnBackendKnobType_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnBackendKnobType_t {}
/// The enum `cudnnBackendLayoutType_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendLayoutType_t(pub u32);

impl cudnnBackendLayoutType_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_LAYOUT_TYPE_PREFERRED_NCHW: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_LAYOUT_TYPE_PREFERRED_NHWC: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_LAYOUT_TYPE_COUNT: Self = Self(4);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_LAYOUT_TYPE_PREFERRED_NCHW,\
            1=CUDNN_LAYOUT_TYPE_PREFERRED_NHWC,\
            2=CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK,\
            3=CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK,\
            4=CUDNN_LAYOUT_TYPE_COUNT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendLayoutType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnBackendLayoutType_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnBackendLayoutType_t {}
/// The enum `cudnnBackendNormFwdPhase_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendNormFwdPhase_t(pub u32);

impl cudnnBackendNormFwdPhase_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_NORM_FWD_INFERENCE: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_NORM_FWD_TRAINING: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_NORM_FWD_INFERENCE,\
            1=CUDNN_NORM_FWD_TRAINING,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendNormFwdPhase_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnBackendNormFwdPhase_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnBackendNormFwdPhase_t {}
/// The enum `cudnnBackendNormMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendNormMode_t(pub u32);

impl cudnnBackendNormMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_LAYER_NORM: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_INSTANCE_NORM: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_BATCH_NORM: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_GROUP_NORM: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_RMS_NORM: Self = Self(4);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_ADA_LAYER_NORM: Self = Self(5);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_LAYER_NORM,\
            1=CUDNN_INSTANCE_NORM,\
            2=CUDNN_BATCH_NORM,\
            3=CUDNN_GROUP_NORM,\
            4=CUDNN_RMS_NORM,\
            5=CUDNN_ADA_LAYER_NORM,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendNormMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnBackendNormMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnBackendNormMode_t {}
/// The enum `cudnnBackendNumericalNote_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendNumericalNote_t(pub u32);

impl cudnnBackendNumericalNote_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_NUMERICAL_NOTE_TENSOR_CORE: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_NUMERICAL_NOTE_FFT: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_NUMERICAL_NOTE_WINOGRAD: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4: Self = Self(6);
    /// Since 9.1 or earlier.
    pub const CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6: Self = Self(7);
    /// Since 9.1 or earlier.
    pub const CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13: Self = Self(8);
    /// Since 9.1 or earlier.
    pub const CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP: Self = Self(9);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_NUMERICAL_NOTE_FULL_PRECISION_MATH: Self = Self(10);
    /// Since 9.1 or earlier. Its value is 10 from 9.1 and 11 from 9.29.
    pub const CUDNN_NUMERICAL_NOTE_TYPE_COUNT: Self = Self(11);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_NUMERICAL_NOTE_TENSOR_CORE,\
            1=CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS,\
            2=CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION,\
            3=CUDNN_NUMERICAL_NOTE_FFT,\
            4=CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC,\
            5=CUDNN_NUMERICAL_NOTE_WINOGRAD,\
            6=CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4,\
            7=CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6,\
            8=CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13,\
            9=CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP,\
            10=CUDNN_NUMERICAL_NOTE_FULL_PRECISION_MATH,\
            11=CUDNN_NUMERICAL_NOTE_TYPE_COUNT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendNumericalNote_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnBackendNumericalNote_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnBackendNumericalNote_t {}
/// The enum `cudnnBackendOperationGraphMode_t`. Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendOperationGraphMode_t(pub i32);

impl cudnnBackendOperationGraphMode_t {
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_AUTO: Self = Self(-1);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_CONV_FORWARD: Self = Self(0);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_DATA: Self = Self(1);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_FILTER: Self = Self(2);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_INFER: Self = Self(17);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_TRAIN: Self = Self(18);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_NORM_BWD: Self = Self(19);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_GENERIC_CONV_FUSION: Self = Self(20);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_FWD: Self = Self(22);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_BWD: Self = Self(23);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_BLAS_MATMUL: Self = Self(25);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_GENERIC_MATMUL_FUSION: Self = Self(26);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_GENERIC_POINTWISE_FUSION: Self = Self(27);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_SDPA_FWD: Self = Self(28);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_SDPA_BWD: Self = Self(29);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_FWD: Self = Self(30);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_BWD: Self = Self(31);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            -1=CUDNN_OPERATIONGRAPH_MODE_AUTO,\
            0=CUDNN_OPERATIONGRAPH_MODE_CONV_FORWARD,\
            1=CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_DATA,\
            2=CUDNN_OPERATIONGRAPH_MODE_CONV_BWD_FILTER,\
            17=CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_INFER,\
            18=CUDNN_OPERATIONGRAPH_MODE_NORM_FWD_TRAIN,\
            19=CUDNN_OPERATIONGRAPH_MODE_NORM_BWD,\
            20=CUDNN_OPERATIONGRAPH_MODE_GENERIC_CONV_FUSION,\
            22=CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_FWD,\
            23=CUDNN_OPERATIONGRAPH_MODE_RESAMPLE_BWD,\
            25=CUDNN_OPERATIONGRAPH_MODE_BLAS_MATMUL,\
            26=CUDNN_OPERATIONGRAPH_MODE_GENERIC_MATMUL_FUSION,\
            27=CUDNN_OPERATIONGRAPH_MODE_GENERIC_POINTWISE_FUSION,\
            28=CUDNN_OPERATIONGRAPH_MODE_SDPA_FWD,\
            29=CUDNN_OPERATIONGRAPH_MODE_SDPA_BWD,\
            30=CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_FWD,\
            31=CUDNN_OPERATIONGRAPH_MODE_UNIFIED_SDPA_BWD,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendOperationGraphMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnBackendOperationGraphMode_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnBackendOperationGraphMode_t {}
/// The enum `cudnnBackendReshapeMode_t`. Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendReshapeMode_t(pub u32);

impl cudnnBackendReshapeMode_t {
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_RESHAPE_VIEW_ONLY: Self = Self(0);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_RESHAPE_LOGICAL: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_RESHAPE_VIEW_ONLY,\
            1=CUDNN_RESHAPE_LOGICAL,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendReshapeMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnBackendReshapeMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnBackendReshapeMode_t {}
/// The enum `cudnnBackendTensorReordering_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBackendTensorReordering_t(pub u32);

impl cudnnBackendTensorReordering_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_TENSOR_REORDERING_NONE: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_TENSOR_REORDERING_INT8x32: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_TENSOR_REORDERING_F16x16: Self = Self(2);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_TENSOR_REORDERING_F8_128x4: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_TENSOR_REORDERING_NONE,\
            1=CUDNN_TENSOR_REORDERING_INT8x32,\
            2=CUDNN_TENSOR_REORDERING_F16x16,\
            3=CUDNN_TENSOR_REORDERING_F8_128x4,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBackendTensorReordering_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnBackendTensorReordering_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnBackendTensorReordering_t {}
/// The enum `cudnnBatchNormMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBatchNormMode_t(pub u32);

impl cudnnBatchNormMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_BATCHNORM_PER_ACTIVATION: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_BATCHNORM_SPATIAL: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_BATCHNORM_SPATIAL_PERSISTENT: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_BATCHNORM_PER_ACTIVATION,\
            1=CUDNN_BATCHNORM_SPATIAL,\
            2=CUDNN_BATCHNORM_SPATIAL_PERSISTENT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBatchNormMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnBatchNormMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnBatchNormMode_t {}
/// The enum `cudnnBatchNormOps_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBatchNormOps_t(pub u32);

impl cudnnBatchNormOps_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_BATCHNORM_OPS_BN: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_BATCHNORM_OPS_BN_ACTIVATION: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_BATCHNORM_OPS_BN,\
            1=CUDNN_BATCHNORM_OPS_BN_ACTIVATION,\
            2=CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBatchNormOps_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnBatchNormOps_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnBatchNormOps_t {}
/// The enum `cudnnBnFinalizeStatsMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnBnFinalizeStatsMode_t(pub u32);

impl cudnnBnFinalizeStatsMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_BN_FINALIZE_STATISTICS_TRAINING: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_BN_FINALIZE_STATISTICS_INFERENCE: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_BN_FINALIZE_STATISTICS_TRAINING,\
            1=CUDNN_BN_FINALIZE_STATISTICS_INFERENCE,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnBnFinalizeStatsMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnBnFinalizeStatsMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnBnFinalizeStatsMode_t {}
/// The enum `cudnnCTCGradMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnCTCGradMode_t(pub u32);

impl cudnnCTCGradMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_CTC_ZERO_OOB_GRADIENTS: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_CTC_SKIP_OOB_GRADIENTS: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_CTC_ZERO_OOB_GRADIENTS,\
            1=CUDNN_CTC_SKIP_OOB_GRADIENTS,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnCTCGradMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnCTCGradMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnCTCGradMode_t {}
/// The enum `cudnnCTCLossAlgo_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnCTCLossAlgo_t(pub u32);

impl cudnnCTCLossAlgo_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_CTC_LOSS_ALGO_DETERMINISTIC: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_CTC_LOSS_ALGO_DETERMINISTIC,\
            1=CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnCTCLossAlgo_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnCTCLossAlgo_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnCTCLossAlgo_t {}
/// The enum `cudnnCausalConv1dActivation_t`. Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnCausalConv1dActivation_t(pub u32);

impl cudnnCausalConv1dActivation_t {
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY: Self = Self(0);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_CAUSAL_CONV1D_ACTIVATION_SILU: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_CAUSAL_CONV1D_ACTIVATION_IDENTITY,\
            1=CUDNN_CAUSAL_CONV1D_ACTIVATION_SILU,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnCausalConv1dActivation_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnCausalConv1dActivation_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnCausalConv1dActivation_t {}
/// The enum `cudnnConvolutionBwdDataAlgo_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnConvolutionBwdDataAlgo_t(pub u32);

impl cudnnConvolutionBwdDataAlgo_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_0: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_1: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT: Self = Self(6);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_CONVOLUTION_BWD_DATA_ALGO_0,\
            1=CUDNN_CONVOLUTION_BWD_DATA_ALGO_1,\
            2=CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT,\
            3=CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING,\
            4=CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD,\
            5=CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED,\
            6=CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnConvolutionBwdDataAlgo_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnConvolutionBwdDataAlgo_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnConvolutionBwdDataAlgo_t {}
/// The enum `cudnnConvolutionBwdFilterAlgo_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnConvolutionBwdFilterAlgo_t(pub u32);

impl cudnnConvolutionBwdFilterAlgo_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING: Self = Self(6);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT: Self = Self(7);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0,\
            1=CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1,\
            2=CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT,\
            3=CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3,\
            4=CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD,\
            5=CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED,\
            6=CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING,\
            7=CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnConvolutionBwdFilterAlgo_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnConvolutionBwdFilterAlgo_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnConvolutionBwdFilterAlgo_t {}
/// The enum `cudnnConvolutionFwdAlgo_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnConvolutionFwdAlgo_t(pub u32);

impl cudnnConvolutionFwdAlgo_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_FWD_ALGO_GEMM: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_FWD_ALGO_DIRECT: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_FWD_ALGO_FFT: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD: Self = Self(6);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED: Self = Self(7);
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION_FWD_ALGO_COUNT: Self = Self(8);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM,\
            1=CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM,\
            2=CUDNN_CONVOLUTION_FWD_ALGO_GEMM,\
            3=CUDNN_CONVOLUTION_FWD_ALGO_DIRECT,\
            4=CUDNN_CONVOLUTION_FWD_ALGO_FFT,\
            5=CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING,\
            6=CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD,\
            7=CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED,\
            8=CUDNN_CONVOLUTION_FWD_ALGO_COUNT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnConvolutionFwdAlgo_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnConvolutionFwdAlgo_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnConvolutionFwdAlgo_t {}
/// The enum `cudnnConvolutionMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnConvolutionMode_t(pub u32);

impl cudnnConvolutionMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_CONVOLUTION: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_CROSS_CORRELATION: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_CONVOLUTION,\
            1=CUDNN_CROSS_CORRELATION,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnConvolutionMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnConvolutionMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnConvolutionMode_t {}
/// The enum `cudnnCudaGraphRetention_t`. Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnCudaGraphRetention_t(pub u32);

impl cudnnCudaGraphRetention_t {
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_CUDA_GRAPH_RETENTION_PER_GRAPH: Self = Self(0);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_CUDA_GRAPH_RETENTION_NONE: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_CUDA_GRAPH_RETENTION_PER_GRAPH,\
            1=CUDNN_CUDA_GRAPH_RETENTION_NONE,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnCudaGraphRetention_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnCudaGraphRetention_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnCudaGraphRetention_t {}
/// The enum `cudnnDataType_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnDataType_t(pub u32);

impl cudnnDataType_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_FLOAT: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_DOUBLE: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_HALF: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_INT8: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_INT32: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_INT8x4: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_UINT8: Self = Self(6);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_UINT8x4: Self = Self(7);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_INT8x32: Self = Self(8);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_BFLOAT16: Self = Self(9);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_INT64: Self = Self(10);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_BOOLEAN: Self = Self(11);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_FP8_E4M3: Self = Self(12);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_FP8_E5M2: Self = Self(13);
    /// Since 9.1 or earlier.
    pub const CUDNN_DATA_FAST_FLOAT_FOR_FP8: Self = Self(14);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_DATA_FP8_E8M0: Self = Self(15);
    /// Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_DATA_FP4_E2M1: Self = Self(16);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_DATA_INT4: Self = Self(17);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_DATA_UINT4: Self = Self(18);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_DATA_UINT32: Self = Self(19);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_DATA_COMPLEX_FP32: Self = Self(20);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_DATA_COMPLEX_FP64: Self = Self(21);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_DATA_BYTE_BOOLEAN: Self = Self(22);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_DATA_FP8_E5M3: Self = Self(23);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_DATA_FLOAT,\
            1=CUDNN_DATA_DOUBLE,\
            2=CUDNN_DATA_HALF,\
            3=CUDNN_DATA_INT8,\
            4=CUDNN_DATA_INT32,\
            5=CUDNN_DATA_INT8x4,\
            6=CUDNN_DATA_UINT8,\
            7=CUDNN_DATA_UINT8x4,\
            8=CUDNN_DATA_INT8x32,\
            9=CUDNN_DATA_BFLOAT16,\
            10=CUDNN_DATA_INT64,\
            11=CUDNN_DATA_BOOLEAN,\
            12=CUDNN_DATA_FP8_E4M3,\
            13=CUDNN_DATA_FP8_E5M2,\
            14=CUDNN_DATA_FAST_FLOAT_FOR_FP8,\
            15=CUDNN_DATA_FP8_E8M0,\
            16=CUDNN_DATA_FP4_E2M1,\
            17=CUDNN_DATA_INT4,\
            18=CUDNN_DATA_UINT4,\
            19=CUDNN_DATA_UINT32,\
            20=CUDNN_DATA_COMPLEX_FP32,\
            21=CUDNN_DATA_COMPLEX_FP64,\
            22=CUDNN_DATA_BYTE_BOOLEAN,\
            23=CUDNN_DATA_FP8_E5M3,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnDataType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnDataType_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnDataType_t {}
/// The enum `cudnnDeterminism_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnDeterminism_t(pub u32);

impl cudnnDeterminism_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_NON_DETERMINISTIC: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_DETERMINISTIC: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_NON_DETERMINISTIC,\
            1=CUDNN_DETERMINISTIC,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnDeterminism_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnDeterminism_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnDeterminism_t {}
/// The enum `cudnnDirectionMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnDirectionMode_t(pub u32);

impl cudnnDirectionMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_UNIDIRECTIONAL: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_BIDIRECTIONAL: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_UNIDIRECTIONAL,\
            1=CUDNN_BIDIRECTIONAL,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnDirectionMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnDirectionMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnDirectionMode_t {}
/// The enum `cudnnDivNormMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnDivNormMode_t(pub u32);

impl cudnnDivNormMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_DIVNORM_PRECOMPUTED_MEANS: Self = Self(0);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_DIVNORM_PRECOMPUTED_MEANS,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnDivNormMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnDivNormMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnDivNormMode_t {}
/// The enum `cudnnErrQueryMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnErrQueryMode_t(pub u32);

impl cudnnErrQueryMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_ERRQUERY_RAWCODE: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_ERRQUERY_NONBLOCKING: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_ERRQUERY_BLOCKING: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_ERRQUERY_RAWCODE,\
            1=CUDNN_ERRQUERY_NONBLOCKING,\
            2=CUDNN_ERRQUERY_BLOCKING,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnErrQueryMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnErrQueryMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnErrQueryMode_t {}
/// The enum `cudnnFoldingDirection_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnFoldingDirection_t(pub u32);

impl cudnnFoldingDirection_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_TRANSFORM_FOLD: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_TRANSFORM_UNFOLD: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_TRANSFORM_FOLD,\
            1=CUDNN_TRANSFORM_UNFOLD,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnFoldingDirection_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnFoldingDirection_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnFoldingDirection_t {}
/// The enum `cudnnForwardMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnForwardMode_t(pub u32);

impl cudnnForwardMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_FWD_MODE_INFERENCE: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_FWD_MODE_TRAINING: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_FWD_MODE_INFERENCE,\
            1=CUDNN_FWD_MODE_TRAINING,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnForwardMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnForwardMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnForwardMode_t {}
/// The enum `cudnnFusedOpsConstParamLabel_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnFusedOpsConstParamLabel_t(pub u32);

impl cudnnFusedOpsConstParamLabel_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_XDESC: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_XDATA_PLACEHOLDER: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_MODE: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_EQSCALEBIAS_DESC: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_ACTIVATION_DESC: Self = Self(6);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_CONV_DESC: Self = Self(7);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_WDESC: Self = Self(8);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_WDATA_PLACEHOLDER: Self = Self(9);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_DWDESC: Self = Self(10);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_DWDATA_PLACEHOLDER: Self = Self(11);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_YDESC: Self = Self(12);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_YDATA_PLACEHOLDER: Self = Self(13);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_DYDESC: Self = Self(14);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_DYDATA_PLACEHOLDER: Self = Self(15);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_YSTATS_DESC: Self = Self(16);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_YSUM_PLACEHOLDER: Self = Self(17);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_YSQSUM_PLACEHOLDER: Self = Self(18);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC: Self = Self(19);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_SCALE_PLACEHOLDER: Self = Self(20);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_BIAS_PLACEHOLDER: Self = Self(21);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER: Self = Self(22);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER: Self = Self(23);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER: Self = Self(24);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER: Self = Self(25);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_ZDESC: Self = Self(26);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_ZDATA_PLACEHOLDER: Self = Self(27);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC: Self = Self(28);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER: Self = Self(29);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER: Self = Self(30);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_ACTIVATION_BITMASK_DESC: Self = Self(31);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER: Self = Self(32);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_DXDESC: Self = Self(33);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_DXDATA_PLACEHOLDER: Self = Self(34);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_DZDESC: Self = Self(35);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_DZDATA_PLACEHOLDER: Self = Self(36);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_DSCALE_PLACEHOLDER: Self = Self(37);
    /// Since 9.1 or earlier.
    pub const CUDNN_PARAM_BN_DBIAS_PLACEHOLDER: Self = Self(38);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_PARAM_XDESC,\
            1=CUDNN_PARAM_XDATA_PLACEHOLDER,\
            2=CUDNN_PARAM_BN_MODE,\
            3=CUDNN_PARAM_BN_EQSCALEBIAS_DESC,\
            4=CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER,\
            5=CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER,\
            6=CUDNN_PARAM_ACTIVATION_DESC,\
            7=CUDNN_PARAM_CONV_DESC,\
            8=CUDNN_PARAM_WDESC,\
            9=CUDNN_PARAM_WDATA_PLACEHOLDER,\
            10=CUDNN_PARAM_DWDESC,\
            11=CUDNN_PARAM_DWDATA_PLACEHOLDER,\
            12=CUDNN_PARAM_YDESC,\
            13=CUDNN_PARAM_YDATA_PLACEHOLDER,\
            14=CUDNN_PARAM_DYDESC,\
            15=CUDNN_PARAM_DYDATA_PLACEHOLDER,\
            16=CUDNN_PARAM_YSTATS_DESC,\
            17=CUDNN_PARAM_YSUM_PLACEHOLDER,\
            18=CUDNN_PARAM_YSQSUM_PLACEHOLDER,\
            19=CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC,\
            20=CUDNN_PARAM_BN_SCALE_PLACEHOLDER,\
            21=CUDNN_PARAM_BN_BIAS_PLACEHOLDER,\
            22=CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER,\
            23=CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER,\
            24=CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER,\
            25=CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER,\
            26=CUDNN_PARAM_ZDESC,\
            27=CUDNN_PARAM_ZDATA_PLACEHOLDER,\
            28=CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC,\
            29=CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER,\
            30=CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER,\
            31=CUDNN_PARAM_ACTIVATION_BITMASK_DESC,\
            32=CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER,\
            33=CUDNN_PARAM_DXDESC,\
            34=CUDNN_PARAM_DXDATA_PLACEHOLDER,\
            35=CUDNN_PARAM_DZDESC,\
            36=CUDNN_PARAM_DZDATA_PLACEHOLDER,\
            37=CUDNN_PARAM_BN_DSCALE_PLACEHOLDER,\
            38=CUDNN_PARAM_BN_DBIAS_PLACEHOLDER,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnFusedOpsConstParamLabel_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnFusedOpsConstParamLabel_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnFusedOpsConstParamLabel_t {}
/// The enum `cudnnFusedOpsPointerPlaceHolder_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnFusedOpsPointerPlaceHolder_t(pub u32);

impl cudnnFusedOpsPointerPlaceHolder_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_NULL: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_ELEM_ALIGNED: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_16B_ALIGNED: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_PTR_NULL,\
            1=CUDNN_PTR_ELEM_ALIGNED,\
            2=CUDNN_PTR_16B_ALIGNED,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnFusedOpsPointerPlaceHolder_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnFusedOpsPointerPlaceHolder_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnFusedOpsPointerPlaceHolder_t {}
/// The enum `cudnnFusedOpsVariantParamLabel_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnFusedOpsVariantParamLabel_t(pub u32);

impl cudnnFusedOpsVariantParamLabel_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_XDATA: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_EQSCALE: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_EQBIAS: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_WDATA: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_DWDATA: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_YDATA: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_DYDATA: Self = Self(6);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_YSUM: Self = Self(7);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_YSQSUM: Self = Self(8);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_WORKSPACE: Self = Self(9);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_SCALE: Self = Self(10);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_BIAS: Self = Self(11);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_SAVED_MEAN: Self = Self(12);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_SAVED_INVSTD: Self = Self(13);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_RUNNING_MEAN: Self = Self(14);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_RUNNING_VAR: Self = Self(15);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_ZDATA: Self = Self(16);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_Z_EQSCALE: Self = Self(17);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_Z_EQBIAS: Self = Self(18);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_ACTIVATION_BITMASK: Self = Self(19);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_DXDATA: Self = Self(20);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_DZDATA: Self = Self(21);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_DSCALE: Self = Self(22);
    /// Since 9.1 or earlier.
    pub const CUDNN_PTR_BN_DBIAS: Self = Self(23);
    /// Since 9.1 or earlier.
    pub const CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES: Self = Self(100);
    /// Since 9.1 or earlier.
    pub const CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT: Self = Self(101);
    /// Since 9.1 or earlier.
    pub const CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR: Self = Self(102);
    /// Since 9.1 or earlier.
    pub const CUDNN_SCALAR_DOUBLE_BN_EPSILON: Self = Self(103);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_PTR_XDATA,\
            1=CUDNN_PTR_BN_EQSCALE,\
            2=CUDNN_PTR_BN_EQBIAS,\
            3=CUDNN_PTR_WDATA,\
            4=CUDNN_PTR_DWDATA,\
            5=CUDNN_PTR_YDATA,\
            6=CUDNN_PTR_DYDATA,\
            7=CUDNN_PTR_YSUM,\
            8=CUDNN_PTR_YSQSUM,\
            9=CUDNN_PTR_WORKSPACE,\
            10=CUDNN_PTR_BN_SCALE,\
            11=CUDNN_PTR_BN_BIAS,\
            12=CUDNN_PTR_BN_SAVED_MEAN,\
            13=CUDNN_PTR_BN_SAVED_INVSTD,\
            14=CUDNN_PTR_BN_RUNNING_MEAN,\
            15=CUDNN_PTR_BN_RUNNING_VAR,\
            16=CUDNN_PTR_ZDATA,\
            17=CUDNN_PTR_BN_Z_EQSCALE,\
            18=CUDNN_PTR_BN_Z_EQBIAS,\
            19=CUDNN_PTR_ACTIVATION_BITMASK,\
            20=CUDNN_PTR_DXDATA,\
            21=CUDNN_PTR_DZDATA,\
            22=CUDNN_PTR_BN_DSCALE,\
            23=CUDNN_PTR_BN_DBIAS,\
            100=CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES,\
            101=CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT,\
            102=CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR,\
            103=CUDNN_SCALAR_DOUBLE_BN_EPSILON,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnFusedOpsVariantParamLabel_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnFusedOpsVariantParamLabel_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnFusedOpsVariantParamLabel_t {}
/// The enum `cudnnFusedOps_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnFusedOps_t(pub u32);

impl cudnnFusedOps_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM: Self = Self(6);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS,\
            1=CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD,\
            2=CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING,\
            3=CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE,\
            4=CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION,\
            5=CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK,\
            6=CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnFusedOps_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnFusedOps_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnFusedOps_t {}
/// The enum `cudnnGenStatsMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnGenStatsMode_t(pub u32);

impl cudnnGenStatsMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_GENSTATS_SUM_SQSUM: Self = Self(0);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_GENSTATS_SUM_SQSUM,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnGenStatsMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnGenStatsMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnGenStatsMode_t {}
/// The enum `cudnnGnnActivationOp_t`. Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnGnnActivationOp_t(pub u32);

impl cudnnGnnActivationOp_t {
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_GNN_ACT_LINEAR: Self = Self(0);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_GNN_ACT_RELU: Self = Self(1);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_GNN_ACT_SIGMOID: Self = Self(2);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_GNN_ACT_TANH: Self = Self(3);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_GNN_ACT_ELU: Self = Self(4);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_GNN_ACT_SCALAR: Self = Self(5);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_GNN_ACT_LEAKY_RELU: Self = Self(6);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_GNN_ACT_LINEAR,\
            1=CUDNN_GNN_ACT_RELU,\
            2=CUDNN_GNN_ACT_SIGMOID,\
            3=CUDNN_GNN_ACT_TANH,\
            4=CUDNN_GNN_ACT_ELU,\
            5=CUDNN_GNN_ACT_SCALAR,\
            6=CUDNN_GNN_ACT_LEAKY_RELU,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnGnnActivationOp_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnGnnActivationOp_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnGnnActivationOp_t {}
/// The enum `cudnnGnnAggOp_t`. Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnGnnAggOp_t(pub u32);

impl cudnnGnnAggOp_t {
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_GNN_AGG_SUM: Self = Self(0);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_GNN_AGG_MEAN: Self = Self(1);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_GNN_AGG_MAX: Self = Self(2);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    pub const CUDNN_GNN_AGG_MIN: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_GNN_AGG_SUM,\
            1=CUDNN_GNN_AGG_MEAN,\
            2=CUDNN_GNN_AGG_MAX,\
            3=CUDNN_GNN_AGG_MIN,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnGnnAggOp_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnGnnAggOp_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnGnnAggOp_t {}
/// The enum `cudnnIndicesType_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnIndicesType_t(pub u32);

impl cudnnIndicesType_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_32BIT_INDICES: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_64BIT_INDICES: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_16BIT_INDICES: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_8BIT_INDICES: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_32BIT_INDICES,\
            1=CUDNN_64BIT_INDICES,\
            2=CUDNN_16BIT_INDICES,\
            3=CUDNN_8BIT_INDICES,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnIndicesType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnIndicesType_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnIndicesType_t {}
/// The enum `cudnnLRNMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnLRNMode_t(pub u32);

impl cudnnLRNMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_LRN_CROSS_CHANNEL_DIM1: Self = Self(0);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_LRN_CROSS_CHANNEL_DIM1,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnLRNMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnLRNMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnLRNMode_t {}
/// The enum `cudnnLossNormalizationMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnLossNormalizationMode_t(pub u32);

impl cudnnLossNormalizationMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_LOSS_NORMALIZATION_NONE: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_LOSS_NORMALIZATION_SOFTMAX: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_LOSS_NORMALIZATION_NONE,\
            1=CUDNN_LOSS_NORMALIZATION_SOFTMAX,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnLossNormalizationMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnLossNormalizationMode_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnLossNormalizationMode_t {}
/// The enum `cudnnMathType_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnMathType_t(pub u32);

impl cudnnMathType_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_DEFAULT_MATH: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_TENSOR_OP_MATH: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_FMA_MATH: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_DEFAULT_MATH,\
            1=CUDNN_TENSOR_OP_MATH,\
            2=CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION,\
            3=CUDNN_FMA_MATH,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnMathType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnMathType_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnMathType_t {}
/// The enum `cudnnMoeGroupedMatmulMode_t`. Since cuDNN 9.19 at the latest (after 9.10, by 9.19).
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnMoeGroupedMatmulMode_t(pub u32);

impl cudnnMoeGroupedMatmulMode_t {
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    pub const CUDNN_MOE_GROUPED_MATMUL_MODE_NONE: Self = Self(0);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    pub const CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER: Self = Self(1);
    /// Since 9.19 at the latest (after 9.10, by 9.19).
    pub const CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_MOE_GROUPED_MATMUL_MODE_NONE,\
            1=CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER,\
            2=CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnMoeGroupedMatmulMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnMoeGroupedMatmulMode_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnMoeGroupedMatmulMode_t {}
/// The enum `cudnnMultiHeadAttnWeightKind_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnMultiHeadAttnWeightKind_t(pub u32);

impl cudnnMultiHeadAttnWeightKind_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_MH_ATTN_Q_WEIGHTS: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_MH_ATTN_K_WEIGHTS: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_MH_ATTN_V_WEIGHTS: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_MH_ATTN_O_WEIGHTS: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_MH_ATTN_Q_BIASES: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_MH_ATTN_K_BIASES: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_MH_ATTN_V_BIASES: Self = Self(6);
    /// Since 9.1 or earlier.
    pub const CUDNN_MH_ATTN_O_BIASES: Self = Self(7);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_MH_ATTN_Q_WEIGHTS,\
            1=CUDNN_MH_ATTN_K_WEIGHTS,\
            2=CUDNN_MH_ATTN_V_WEIGHTS,\
            3=CUDNN_MH_ATTN_O_WEIGHTS,\
            4=CUDNN_MH_ATTN_Q_BIASES,\
            5=CUDNN_MH_ATTN_K_BIASES,\
            6=CUDNN_MH_ATTN_V_BIASES,\
            7=CUDNN_MH_ATTN_O_BIASES,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnMultiHeadAttnWeightKind_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudnnMultiHeadAttnWeightKind_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudnnMultiHeadAttnWeightKind_t {}
/// The enum `cudnnNanPropagation_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnNanPropagation_t(pub u32);

impl cudnnNanPropagation_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_NOT_PROPAGATE_NAN: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_PROPAGATE_NAN: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_NOT_PROPAGATE_NAN,\
            1=CUDNN_PROPAGATE_NAN,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnNanPropagation_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnNanPropagation_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnNanPropagation_t {}
/// The enum `cudnnNormAlgo_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnNormAlgo_t(pub u32);

impl cudnnNormAlgo_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_NORM_ALGO_STANDARD: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_NORM_ALGO_PERSIST: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_NORM_ALGO_STANDARD,\
            1=CUDNN_NORM_ALGO_PERSIST,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnNormAlgo_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnNormAlgo_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnNormAlgo_t {}
/// The enum `cudnnNormMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnNormMode_t(pub u32);

impl cudnnNormMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_NORM_PER_ACTIVATION: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_NORM_PER_CHANNEL: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_NORM_PER_ACTIVATION,\
            1=CUDNN_NORM_PER_CHANNEL,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnNormMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnNormMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnNormMode_t {}
/// The enum `cudnnNormOps_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnNormOps_t(pub u32);

impl cudnnNormOps_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_NORM_OPS_NORM: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_NORM_OPS_NORM_ACTIVATION: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_NORM_OPS_NORM_ADD_ACTIVATION: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_NORM_OPS_NORM,\
            1=CUDNN_NORM_OPS_NORM_ACTIVATION,\
            2=CUDNN_NORM_OPS_NORM_ADD_ACTIVATION,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnNormOps_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnNormOps_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnNormOps_t {}
/// The enum `cudnnOpTensorOp_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnOpTensorOp_t(pub u32);

impl cudnnOpTensorOp_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_OP_TENSOR_ADD: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_OP_TENSOR_MUL: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_OP_TENSOR_MIN: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_OP_TENSOR_MAX: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_OP_TENSOR_SQRT: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_OP_TENSOR_NOT: Self = Self(5);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_OP_TENSOR_ADD,\
            1=CUDNN_OP_TENSOR_MUL,\
            2=CUDNN_OP_TENSOR_MIN,\
            3=CUDNN_OP_TENSOR_MAX,\
            4=CUDNN_OP_TENSOR_SQRT,\
            5=CUDNN_OP_TENSOR_NOT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnOpTensorOp_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnOpTensorOp_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnOpTensorOp_t {}
/// The enum `cudnnPaddingMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnPaddingMode_t(pub u32);

impl cudnnPaddingMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_ZERO_PAD: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_NEG_INF_PAD: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_EDGE_VAL_PAD: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_ZERO_PAD,\
            1=CUDNN_NEG_INF_PAD,\
            2=CUDNN_EDGE_VAL_PAD,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnPaddingMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnPaddingMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnPaddingMode_t {}
/// The enum `cudnnPointwiseMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnPointwiseMode_t(pub u32);

impl cudnnPointwiseMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_ADD: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_MUL: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_MIN: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_MAX: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_SQRT: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_ADD_SQUARE: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_DIV: Self = Self(6);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_MOD: Self = Self(7);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_POW: Self = Self(8);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_SUB: Self = Self(9);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_ABS: Self = Self(10);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_CEIL: Self = Self(11);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_COS: Self = Self(12);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_EXP: Self = Self(13);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_FLOOR: Self = Self(14);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_LOG: Self = Self(15);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_NEG: Self = Self(16);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_RSQRT: Self = Self(17);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_SIN: Self = Self(18);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_TAN: Self = Self(19);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_ERF: Self = Self(20);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_IDENTITY: Self = Self(21);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_RECIPROCAL: Self = Self(22);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_ATAN2: Self = Self(23);
    /// Since 9.29 at the latest (after 9.19, by 9.29).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
    pub const CUDNN_POINTWISE_FLOOR_MOD: Self = Self(24);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_RELU_FWD: Self = Self(100);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_TANH_FWD: Self = Self(101);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_SIGMOID_FWD: Self = Self(102);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_ELU_FWD: Self = Self(103);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_GELU_FWD: Self = Self(104);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_SOFTPLUS_FWD: Self = Self(105);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_SWISH_FWD: Self = Self(106);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_GELU_APPROX_TANH_FWD: Self = Self(107);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_RELU_BWD: Self = Self(200);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_TANH_BWD: Self = Self(201);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_SIGMOID_BWD: Self = Self(202);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_ELU_BWD: Self = Self(203);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_GELU_BWD: Self = Self(204);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_SOFTPLUS_BWD: Self = Self(205);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_SWISH_BWD: Self = Self(206);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_GELU_APPROX_TANH_BWD: Self = Self(207);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_CMP_EQ: Self = Self(300);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_CMP_NEQ: Self = Self(301);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_CMP_GT: Self = Self(302);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_CMP_GE: Self = Self(303);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_CMP_LT: Self = Self(304);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_CMP_LE: Self = Self(305);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_LOGICAL_AND: Self = Self(400);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_LOGICAL_OR: Self = Self(401);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_LOGICAL_NOT: Self = Self(402);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_GEN_INDEX: Self = Self(501);
    /// Since 9.1 or earlier.
    pub const CUDNN_POINTWISE_BINARY_SELECT: Self = Self(601);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_POINTWISE_ADD,\
            1=CUDNN_POINTWISE_MUL,\
            2=CUDNN_POINTWISE_MIN,\
            3=CUDNN_POINTWISE_MAX,\
            4=CUDNN_POINTWISE_SQRT,\
            5=CUDNN_POINTWISE_ADD_SQUARE,\
            6=CUDNN_POINTWISE_DIV,\
            7=CUDNN_POINTWISE_MOD,\
            8=CUDNN_POINTWISE_POW,\
            9=CUDNN_POINTWISE_SUB,\
            10=CUDNN_POINTWISE_ABS,\
            11=CUDNN_POINTWISE_CEIL,\
            12=CUDNN_POINTWISE_COS,\
            13=CUDNN_POINTWISE_EXP,\
            14=CUDNN_POINTWISE_FLOOR,\
            15=CUDNN_POINTWISE_LOG,\
            16=CUDNN_POINTWISE_NEG,\
            17=CUDNN_POINTWISE_RSQRT,\
            18=CUDNN_POINTWISE_SIN,\
            19=CUDNN_POINTWISE_TAN,\
            20=CUDNN_POINTWISE_ERF,\
            21=CUDNN_POINTWISE_IDENTITY,\
            22=CUDNN_POINTWISE_RECIPROCAL,\
            23=CUDNN_POINTWISE_ATAN2,\
            24=CUDNN_POINTWISE_FLOOR_MOD,\
            100=CUDNN_POINTWISE_RELU_FWD,\
            101=CUDNN_POINTWISE_TANH_FWD,\
            102=CUDNN_POINTWISE_SIGMOID_FWD,\
            103=CUDNN_POINTWISE_ELU_FWD,\
            104=CUDNN_POINTWISE_GELU_FWD,\
            105=CUDNN_POINTWISE_SOFTPLUS_FWD,\
            106=CUDNN_POINTWISE_SWISH_FWD,\
            107=CUDNN_POINTWISE_GELU_APPROX_TANH_FWD,\
            200=CUDNN_POINTWISE_RELU_BWD,\
            201=CUDNN_POINTWISE_TANH_BWD,\
            202=CUDNN_POINTWISE_SIGMOID_BWD,\
            203=CUDNN_POINTWISE_ELU_BWD,\
            204=CUDNN_POINTWISE_GELU_BWD,\
            205=CUDNN_POINTWISE_SOFTPLUS_BWD,\
            206=CUDNN_POINTWISE_SWISH_BWD,\
            207=CUDNN_POINTWISE_GELU_APPROX_TANH_BWD,\
            300=CUDNN_POINTWISE_CMP_EQ,\
            301=CUDNN_POINTWISE_CMP_NEQ,\
            302=CUDNN_POINTWISE_CMP_GT,\
            303=CUDNN_POINTWISE_CMP_GE,\
            304=CUDNN_POINTWISE_CMP_LT,\
            305=CUDNN_POINTWISE_CMP_LE,\
            400=CUDNN_POINTWISE_LOGICAL_AND,\
            401=CUDNN_POINTWISE_LOGICAL_OR,\
            402=CUDNN_POINTWISE_LOGICAL_NOT,\
            501=CUDNN_POINTWISE_GEN_INDEX,\
            601=CUDNN_POINTWISE_BINARY_SELECT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnPointwiseMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnPointwiseMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnPointwiseMode_t {}
/// The enum `cudnnPoolingMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnPoolingMode_t(pub u32);

impl cudnnPoolingMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_POOLING_MAX: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_POOLING_MAX_DETERMINISTIC: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_POOLING_MAX,\
            1=CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING,\
            2=CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING,\
            3=CUDNN_POOLING_MAX_DETERMINISTIC,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnPoolingMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnPoolingMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnPoolingMode_t {}
/// The enum `cudnnRNNAlgo_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnRNNAlgo_t(pub u32);

impl cudnnRNNAlgo_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_ALGO_STANDARD: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_ALGO_PERSIST_STATIC: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_ALGO_PERSIST_DYNAMIC: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_ALGO_COUNT: Self = Self(4);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_RNN_ALGO_STANDARD,\
            1=CUDNN_RNN_ALGO_PERSIST_STATIC,\
            2=CUDNN_RNN_ALGO_PERSIST_DYNAMIC,\
            3=CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H,\
            4=CUDNN_RNN_ALGO_COUNT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnRNNAlgo_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnRNNAlgo_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnRNNAlgo_t {}
/// The enum `cudnnRNNBiasMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnRNNBiasMode_t(pub u32);

impl cudnnRNNBiasMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_NO_BIAS: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_SINGLE_INP_BIAS: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_DOUBLE_BIAS: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_SINGLE_REC_BIAS: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_RNN_NO_BIAS,\
            1=CUDNN_RNN_SINGLE_INP_BIAS,\
            2=CUDNN_RNN_DOUBLE_BIAS,\
            3=CUDNN_RNN_SINGLE_REC_BIAS,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnRNNBiasMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnRNNBiasMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnRNNBiasMode_t {}
/// The enum `cudnnRNNClipMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnRNNClipMode_t(pub u32);

impl cudnnRNNClipMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_CLIP_NONE: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_CLIP_MINMAX: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_RNN_CLIP_NONE,\
            1=CUDNN_RNN_CLIP_MINMAX,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnRNNClipMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnRNNClipMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnRNNClipMode_t {}
/// The enum `cudnnRNNDataLayout_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnRNNDataLayout_t(pub u32);

impl cudnnRNNDataLayout_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED,\
            1=CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED,\
            2=CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnRNNDataLayout_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnRNNDataLayout_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnRNNDataLayout_t {}
/// The enum `cudnnRNNInputMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnRNNInputMode_t(pub u32);

impl cudnnRNNInputMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_LINEAR_INPUT: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_SKIP_INPUT: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_LINEAR_INPUT,\
            1=CUDNN_SKIP_INPUT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnRNNInputMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnRNNInputMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnRNNInputMode_t {}
/// The enum `cudnnRNNMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnRNNMode_t(pub u32);

impl cudnnRNNMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_RELU: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNN_TANH: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_LSTM: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_GRU: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_RNN_RELU,\
            1=CUDNN_RNN_TANH,\
            2=CUDNN_LSTM,\
            3=CUDNN_GRU,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnRNNMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnRNNMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnRNNMode_t {}
/// The enum `cudnnReduceTensorIndices_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnReduceTensorIndices_t(pub u32);

impl cudnnReduceTensorIndices_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_REDUCE_TENSOR_NO_INDICES: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_REDUCE_TENSOR_FLATTENED_INDICES: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_REDUCE_TENSOR_NO_INDICES,\
            1=CUDNN_REDUCE_TENSOR_FLATTENED_INDICES,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnReduceTensorIndices_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnReduceTensorIndices_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnReduceTensorIndices_t {}
/// The enum `cudnnReduceTensorOp_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnReduceTensorOp_t(pub u32);

impl cudnnReduceTensorOp_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_REDUCE_TENSOR_ADD: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_REDUCE_TENSOR_MUL: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_REDUCE_TENSOR_MIN: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_REDUCE_TENSOR_MAX: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_REDUCE_TENSOR_AMAX: Self = Self(4);
    /// Since 9.1 or earlier.
    pub const CUDNN_REDUCE_TENSOR_AVG: Self = Self(5);
    /// Since 9.1 or earlier.
    pub const CUDNN_REDUCE_TENSOR_NORM1: Self = Self(6);
    /// Since 9.1 or earlier.
    pub const CUDNN_REDUCE_TENSOR_NORM2: Self = Self(7);
    /// Since 9.1 or earlier.
    pub const CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: Self = Self(8);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_REDUCE_TENSOR_ADD,\
            1=CUDNN_REDUCE_TENSOR_MUL,\
            2=CUDNN_REDUCE_TENSOR_MIN,\
            3=CUDNN_REDUCE_TENSOR_MAX,\
            4=CUDNN_REDUCE_TENSOR_AMAX,\
            5=CUDNN_REDUCE_TENSOR_AVG,\
            6=CUDNN_REDUCE_TENSOR_NORM1,\
            7=CUDNN_REDUCE_TENSOR_NORM2,\
            8=CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnReduceTensorOp_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnReduceTensorOp_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnReduceTensorOp_t {}
/// The enum `cudnnReorderType_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnReorderType_t(pub u32);

impl cudnnReorderType_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_DEFAULT_REORDER: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_NO_REORDER: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_DEFAULT_REORDER,\
            1=CUDNN_NO_REORDER,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnReorderType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnReorderType_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnReorderType_t {}
/// The enum `cudnnResampleMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnResampleMode_t(pub u32);

impl cudnnResampleMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_RESAMPLE_NEAREST: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_RESAMPLE_BILINEAR: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_RESAMPLE_AVGPOOL: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_RESAMPLE_MAXPOOL: Self = Self(3);
    /// Since 9.1 or earlier.
    pub const CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING: Self = Self(4);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_RESAMPLE_NEAREST,\
            1=CUDNN_RESAMPLE_BILINEAR,\
            2=CUDNN_RESAMPLE_AVGPOOL,\
            3=CUDNN_RESAMPLE_MAXPOOL,\
            4=CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnResampleMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnResampleMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnResampleMode_t {}
/// The enum `cudnnRngDistribution_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnRngDistribution_t(pub u32);

impl cudnnRngDistribution_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_RNG_DISTRIBUTION_BERNOULLI: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNG_DISTRIBUTION_UNIFORM: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_RNG_DISTRIBUTION_NORMAL: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_RNG_DISTRIBUTION_BERNOULLI,\
            1=CUDNN_RNG_DISTRIBUTION_UNIFORM,\
            2=CUDNN_RNG_DISTRIBUTION_NORMAL,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnRngDistribution_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnRngDistribution_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnRngDistribution_t {}
/// The enum `cudnnSamplerType_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnSamplerType_t(pub u32);

impl cudnnSamplerType_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_SAMPLER_BILINEAR: Self = Self(0);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_SAMPLER_BILINEAR,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnSamplerType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnSamplerType_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnSamplerType_t {}
/// The enum `cudnnSeqDataAxis_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnSeqDataAxis_t(pub u32);

impl cudnnSeqDataAxis_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_SEQDATA_TIME_DIM: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_SEQDATA_BATCH_DIM: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_SEQDATA_BEAM_DIM: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_SEQDATA_VECT_DIM: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_SEQDATA_TIME_DIM,\
            1=CUDNN_SEQDATA_BATCH_DIM,\
            2=CUDNN_SEQDATA_BEAM_DIM,\
            3=CUDNN_SEQDATA_VECT_DIM,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnSeqDataAxis_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnSeqDataAxis_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnSeqDataAxis_t {}
/// The enum `cudnnSeverity_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnSeverity_t(pub u32);

impl cudnnSeverity_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_SEV_FATAL: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_SEV_ERROR: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_SEV_WARNING: Self = Self(2);
    /// Since 9.1 or earlier.
    pub const CUDNN_SEV_INFO: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_SEV_FATAL,\
            1=CUDNN_SEV_ERROR,\
            2=CUDNN_SEV_WARNING,\
            3=CUDNN_SEV_INFO,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnSeverity_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnSeverity_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnSeverity_t {}
/// The enum `cudnnSignalMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnSignalMode_t(pub u32);

impl cudnnSignalMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_SIGNAL_SET: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_SIGNAL_WAIT: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_SIGNAL_SET,\
            1=CUDNN_SIGNAL_WAIT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnSignalMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnSignalMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnSignalMode_t {}
/// The enum `cudnnSoftmaxAlgorithm_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnSoftmaxAlgorithm_t(pub u32);

impl cudnnSoftmaxAlgorithm_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_SOFTMAX_FAST: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_SOFTMAX_ACCURATE: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_SOFTMAX_LOG: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_SOFTMAX_FAST,\
            1=CUDNN_SOFTMAX_ACCURATE,\
            2=CUDNN_SOFTMAX_LOG,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnSoftmaxAlgorithm_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnSoftmaxAlgorithm_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnSoftmaxAlgorithm_t {}
/// The enum `cudnnSoftmaxMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnSoftmaxMode_t(pub u32);

impl cudnnSoftmaxMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_SOFTMAX_MODE_INSTANCE: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_SOFTMAX_MODE_CHANNEL: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_SOFTMAX_MODE_INSTANCE,\
            1=CUDNN_SOFTMAX_MODE_CHANNEL,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnSoftmaxMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnSoftmaxMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnSoftmaxMode_t {}
/// The enum `cudnnStatus_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
#[must_use]
pub struct cudnnStatus_t(pub u32);

impl cudnnStatus_t {
    /// The call succeeded. Work that it queued may still fail. Since 9.1 or earlier.
    pub const CUDNN_STATUS_SUCCESS: Self = Self(0);
    /// cuDNN could not start on the device, or a descriptor is not in the state that the call needs. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_INITIALIZED: Self = Self(1001);
    /// The parts of cuDNN that were loaded are of different versions. Look for a second installation on the library path. Since 9.1 or earlier.
    pub const CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH: Self = Self(1002);
    /// An older name for `CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH`. Since 9.1 or earlier.
    pub const CUDNN_STATUS_VERSION_MISMATCH: Self = Self(1002);
    /// The saved data, such as a plan, comes from another version of cuDNN. Build it again. Since 9.1 or earlier.
    pub const CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH: Self = Self(1003);
    /// The call used a feature that NVIDIA is phasing out. Since 9.1 or earlier.
    pub const CUDNN_STATUS_DEPRECATED: Self = Self(1004);
    /// The feature needs a licence, and the check for one failed. Since 9.1 or earlier.
    pub const CUDNN_STATUS_LICENSE_ERROR: Self = Self(1005);
    /// The kernels that were asked about have not finished yet. Since 9.1 or earlier.
    pub const CUDNN_STATUS_RUNTIME_IN_PROGRESS: Self = Self(1006);
    /// A number overflowed while a kernel ran. Since 9.1 or earlier.
    pub const CUDNN_STATUS_RUNTIME_FP_OVERFLOW: Self = Self(1007);
    /// One of the shared libraries that make up cuDNN could not be loaded. Check that all are installed. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED: Self = Self(1008);
    /// An argument was wrong, or does not fit the others. `cudnnGetLastErrorString` tells more. Since 9.1 or earlier.
    pub const CUDNN_STATUS_BAD_PARAM: Self = Self(2000);
    /// An older status for a wrong argument, whose place `CUDNN_STATUS_BAD_PARAM` has taken. Since 9.1 or earlier.
    pub const CUDNN_STATUS_INVALID_VALUE: Self = Self(2001);
    /// A pointer that the call needs was null. Since 9.1 or earlier.
    pub const CUDNN_STATUS_BAD_PARAM_NULL_POINTER: Self = Self(2002);
    /// An address lacks the alignment that it must have. Since 9.1 or earlier.
    pub const CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER: Self = Self(2003);
    /// A descriptor was used before `cudnnBackendFinalize` had succeeded on it. Since 9.1 or earlier.
    pub const CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED: Self = Self(2004);
    /// A value or an index lies outside its range. Since 9.1 or earlier.
    pub const CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND: Self = Self(2005);
    /// A buffer is too small for what must go into it. Since 9.1 or earlier.
    pub const CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT: Self = Self(2006);
    /// The stream does not go with the handle. Since 9.1 or earlier.
    pub const CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH: Self = Self(2007);
    /// The tensors' shapes do not fit together. Since 9.1 or earlier.
    pub const CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH: Self = Self(2008);
    /// A list has the same entry twice, where each must differ. Since 9.1 or earlier.
    pub const CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES: Self = Self(2009);
    /// The attribute does not have the type that was named. Since 9.1 or earlier.
    pub const CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE: Self = Self(2010);
    /// The CUDA graph is not the one that the call expects, as when another plan filled it. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH: Self = Self(2011);
    /// A descriptor is of the wrong kind. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE: Self = Self(2012);
    /// cuDNN cannot do this with these settings. Another algorithm, engine, layout or type may work. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED: Self = Self(3000);
    /// The engine cannot run this combination of operations. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN: Self = Self(3001);
    /// The operation cannot be run on tensors of these sizes. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_SHAPE: Self = Self(3002);
    /// The operation cannot be run with these types. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE: Self = Self(3003);
    /// The operation cannot be run on tensors with this layout or these strides. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_LAYOUT: Self = Self(3004);
    /// The feature does not work with the installed driver. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER: Self = Self(3005);
    /// The feature does not work with this version of the CUDA runtime. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART: Self = Self(3006);
    /// The feature does not work on a GPU of this compute capability. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH: Self = Self(3007);
    /// An older name for `CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH`. Since 9.1 or earlier.
    pub const CUDNN_STATUS_ARCH_MISMATCH: Self = Self(3007);
    /// A library that the feature needs, such as NVRTC, was not found. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING: Self = Self(3008);
    /// An older name for `CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING`. Since 9.1 or earlier.
    pub const CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING: Self = Self(3008);
    /// The feature is in a part of cuDNN that is not available. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE: Self = Self(3009);
    /// The kernel needs more shared memory than it can have. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT: Self = Self(3010);
    /// The operation cannot be run with this padding. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_PADDING: Self = Self(3011);
    /// The operation would need a kernel launch that the device does not allow. Since 9.1 or earlier.
    pub const CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM: Self = Self(3012);
    /// The engine cannot fill or update a CUDA graph itself. Capture a stream instead. Since 9.10 at the latest (after 9.1, by 9.10).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.10, after 9.1")]
    pub const CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API: Self = Self(3013);
    /// The plan cannot run with the shape that was given at run time. Since 9.19 at the latest (after 9.10, by 9.19).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.19, after 9.10")]
    pub const CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE: Self = Self(3014);
    /// Something went wrong inside cuDNN. Since 9.1 or earlier.
    pub const CUDNN_STATUS_INTERNAL_ERROR: Self = Self(4000);
    /// A kernel that cuDNN generated at run time did not compile. Since 9.1 or earlier.
    pub const CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED: Self = Self(4001);
    /// One of cuDNN's checks of its own state failed. Since 9.1 or earlier.
    pub const CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE: Self = Self(4002);
    /// cuDNN could not get the host memory that it needed. Since 9.1 or earlier.
    pub const CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED: Self = Self(4003);
    /// An older name for `CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED`. Since 9.1 or earlier.
    pub const CUDNN_STATUS_ALLOC_FAILED: Self = Self(4003);
    /// cuDNN could not get the device memory that it needed. Since 9.1 or earlier.
    pub const CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED: Self = Self(4004);
    /// cuDNN tried to launch a kernel with settings that are not valid. Since 9.1 or earlier.
    pub const CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM: Self = Self(4005);
    /// cuDNN could not make a texture that a kernel needs. Since 9.1 or earlier.
    pub const CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED: Self = Self(4006);
    /// An older name for `CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED`. Since 9.1 or earlier.
    pub const CUDNN_STATUS_MAPPING_ERROR: Self = Self(4006);
    /// A kernel could not be launched, or failed as it ran. An earlier fault in the context can be the cause. Since 9.1 or earlier.
    pub const CUDNN_STATUS_EXECUTION_FAILED: Self = Self(5000);
    /// A call that cuDNN made to the CUDA driver failed. Since 9.1 or earlier.
    pub const CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER: Self = Self(5001);
    /// A call that cuDNN made to cuBLAS failed. Since 9.1 or earlier.
    pub const CUDNN_STATUS_EXECUTION_FAILED_CUBLAS: Self = Self(5002);
    /// A call that cuDNN made to the CUDA runtime failed. Since 9.1 or earlier.
    pub const CUDNN_STATUS_EXECUTION_FAILED_CUDART: Self = Self(5003);
    /// A call that cuDNN made to cuRAND failed. Since 9.1 or earlier.
    pub const CUDNN_STATUS_EXECUTION_FAILED_CURAND: Self = Self(5004);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_STATUS_SUCCESS,\
            1001=CUDNN_STATUS_NOT_INITIALIZED,\
            1002=CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH,\
            1003=CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH,\
            1004=CUDNN_STATUS_DEPRECATED,\
            1005=CUDNN_STATUS_LICENSE_ERROR,\
            1006=CUDNN_STATUS_RUNTIME_IN_PROGRESS,\
            1007=CUDNN_STATUS_RUNTIME_FP_OVERFLOW,\
            1008=CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED,\
            2000=CUDNN_STATUS_BAD_PARAM,\
            2001=CUDNN_STATUS_INVALID_VALUE,\
            2002=CUDNN_STATUS_BAD_PARAM_NULL_POINTER,\
            2003=CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER,\
            2004=CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED,\
            2005=CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND,\
            2006=CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT,\
            2007=CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH,\
            2008=CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH,\
            2009=CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES,\
            2010=CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE,\
            2011=CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH,\
            2012=CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE,\
            3000=CUDNN_STATUS_NOT_SUPPORTED,\
            3001=CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN,\
            3002=CUDNN_STATUS_NOT_SUPPORTED_SHAPE,\
            3003=CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE,\
            3004=CUDNN_STATUS_NOT_SUPPORTED_LAYOUT,\
            3005=CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER,\
            3006=CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART,\
            3007=CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH,\
            3008=CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING,\
            3009=CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE,\
            3010=CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT,\
            3011=CUDNN_STATUS_NOT_SUPPORTED_PADDING,\
            3012=CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM,\
            3013=CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API,\
            3014=CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE,\
            4000=CUDNN_STATUS_INTERNAL_ERROR,\
            4001=CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED,\
            4002=CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE,\
            4003=CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED,\
            4004=CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED,\
            4005=CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM,\
            4006=CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED,\
            5000=CUDNN_STATUS_EXECUTION_FAILED,\
            5001=CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER,\
            5002=CUDNN_STATUS_EXECUTION_FAILED_CUBLAS,\
            5003=CUDNN_STATUS_EXECUTION_FAILED_CUDART,\
            5004=CUDNN_STATUS_EXECUTION_FAILED_CURAND,\
        ";
        call::name_of(self.0 as i64, names)
    }

    /// `Ok` for success, and this status as the error for any other.
    #[inline]
    pub const fn result(self) -> Result<(), Self> {
        if self.0 == Self::CUDNN_STATUS_SUCCESS.0 { Ok(()) } else { Err(self) }
    }
}

impl fmt::Debug for cudnnStatus_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnStatus_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnStatus_t {}
impl fmt::Display for cudnnStatus_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl core::error::Error for cudnnStatus_t {}
/// The enum `cudnnTensorFormat_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnTensorFormat_t(pub u32);

impl cudnnTensorFormat_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_TENSOR_NCHW: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_TENSOR_NHWC: Self = Self(1);
    /// Since 9.1 or earlier.
    pub const CUDNN_TENSOR_NCHW_VECT_C: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_TENSOR_NCHW,\
            1=CUDNN_TENSOR_NHWC,\
            2=CUDNN_TENSOR_NCHW_VECT_C,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnTensorFormat_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnTensorFormat_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnTensorFormat_t {}
/// The enum `cudnnWgradMode_t`. Since cuDNN 9.1 or earlier.
///
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudnnWgradMode_t(pub u32);

impl cudnnWgradMode_t {
    /// Since 9.1 or earlier.
    pub const CUDNN_WGRAD_MODE_ADD: Self = Self(0);
    /// Since 9.1 or earlier.
    pub const CUDNN_WGRAD_MODE_SET: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDNN_WGRAD_MODE_ADD,\
            1=CUDNN_WGRAD_MODE_SET,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudnnWgradMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudnnWgradMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudnnWgradMode_t {}
