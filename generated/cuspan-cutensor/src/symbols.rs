// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=53f58b479b0c8de277a798c8bf9723477c14b26aaf891701af549083fd655fd0
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! How each function is looked up, and where its address is kept.

use cuspan_loader::raw::{Release, Span, Symbol};
use crate::library::LIBRARY;

const V2_0: Release = Release::new(2, 0);
const V2_3: Release = Release::new(2, 3);
const V2_9: Release = Release::new(2, 9);

pub static cutensorBlockSparseContract: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorBlockSparseContract",
    V2_3,
);

pub static cutensorContract: Symbol = Symbol::new(&LIBRARY, c"cutensorContract", V2_0);
pub static cutensorContractTrinary: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorContractTrinary",
    V2_3,
);

pub static cutensorCreate: Symbol = Symbol::new(&LIBRARY, c"cutensorCreate", V2_0);
pub static cutensorCreateBlockSparseContraction: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorCreateBlockSparseContraction",
    V2_3,
);

pub static cutensorCreateBlockSparseTensorDescriptor: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorCreateBlockSparseTensorDescriptor",
    V2_3,
);

pub static cutensorCreateContraction: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorCreateContraction",
    V2_0,
);

pub static cutensorCreateContractionTrinary: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorCreateContractionTrinary",
    V2_3,
);

pub static cutensorCreateElementwiseBinary: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorCreateElementwiseBinary",
    V2_0,
);

pub static cutensorCreateElementwiseTrinary: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorCreateElementwiseTrinary",
    V2_0,
);

pub static cutensorCreatePermutation: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorCreatePermutation",
    V2_0,
);

pub static cutensorCreatePlan: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorCreatePlan",
    V2_0,
);

pub static cutensorCreatePlanPreference: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorCreatePlanPreference",
    V2_0,
);

pub static cutensorCreateReduction: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorCreateReduction",
    V2_0,
);

pub static cutensorCreateTensorDescriptor: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorCreateTensorDescriptor",
    V2_0,
);

pub static cutensorDestroy: Symbol = Symbol::new(&LIBRARY, c"cutensorDestroy", V2_0);
pub static cutensorDestroyBlockSparseTensorDescriptor: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorDestroyBlockSparseTensorDescriptor",
    V2_3,
);

pub static cutensorDestroyOperationDescriptor: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorDestroyOperationDescriptor",
    V2_0,
);

pub static cutensorDestroyPlan: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorDestroyPlan",
    V2_0,
);

pub static cutensorDestroyPlanPreference: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorDestroyPlanPreference",
    V2_0,
);

pub static cutensorDestroyTensorDescriptor: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorDestroyTensorDescriptor",
    V2_0,
);

pub static cutensorElementwiseBinaryExecute: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorElementwiseBinaryExecute",
    V2_0,
);

pub static cutensorElementwiseTrinaryExecute: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorElementwiseTrinaryExecute",
    V2_0,
);

pub static cutensorEstimateWorkspaceSize: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorEstimateWorkspaceSize",
    V2_0,
);

pub static cutensorGetCudartVersion: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorGetCudartVersion",
    V2_0,
);

pub static cutensorGetErrorString: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorGetErrorString",
    V2_0,
);

pub static cutensorGetVersion: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorGetVersion",
    V2_0,
);

pub static cutensorHandleReadPlanCacheFromFile: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorHandleReadPlanCacheFromFile",
    V2_0,
);

pub static cutensorHandleResizePlanCache: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorHandleResizePlanCache",
    V2_0,
);

pub static cutensorHandleWritePlanCacheToFile: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorHandleWritePlanCacheToFile",
    V2_0,
);

pub static cutensorLoggerForceDisable: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorLoggerForceDisable",
    V2_0,
);

pub static cutensorLoggerOpenFile: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorLoggerOpenFile",
    V2_0,
);

pub static cutensorLoggerSetCallback: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorLoggerSetCallback",
    V2_0,
);

pub static cutensorLoggerSetFile: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorLoggerSetFile",
    V2_0,
);

pub static cutensorLoggerSetLevel: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorLoggerSetLevel",
    V2_0,
);

pub static cutensorLoggerSetMask: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorLoggerSetMask",
    V2_0,
);

pub static cutensorOperationDescriptorGetAttribute: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorOperationDescriptorGetAttribute",
    V2_0,
);

pub static cutensorOperationDescriptorSetAttribute: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorOperationDescriptorSetAttribute",
    V2_0,
);

pub static cutensorPermute: Symbol = Symbol::new(&LIBRARY, c"cutensorPermute", V2_0);
pub static cutensorPlanGetAttribute: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorPlanGetAttribute",
    V2_0,
);

pub static cutensorPlanPreferenceGetAttribute: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorPlanPreferenceGetAttribute",
    V2_9,
);

pub static cutensorPlanPreferenceSetAttribute: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorPlanPreferenceSetAttribute",
    V2_0,
);

pub static cutensorReadKernelCacheFromFile: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorReadKernelCacheFromFile",
    V2_0,
);

pub static cutensorReduce: Symbol = Symbol::new(&LIBRARY, c"cutensorReduce", V2_0);
pub static cutensorWriteKernelCacheToFile: Symbol = Symbol::new(
    &LIBRARY,
    c"cutensorWriteKernelCacheToFile",
    V2_0,
);

pub static CUTENSOR_COMPUTE_DESC_16BF: Symbol = Symbol::new(
    &LIBRARY,
    c"CUTENSOR_COMPUTE_DESC_16BF",
    V2_0,
);

pub static CUTENSOR_COMPUTE_DESC_16F: Symbol = Symbol::new(
    &LIBRARY,
    c"CUTENSOR_COMPUTE_DESC_16F",
    V2_0,
);

pub static CUTENSOR_COMPUTE_DESC_32F: Symbol = Symbol::new(
    &LIBRARY,
    c"CUTENSOR_COMPUTE_DESC_32F",
    V2_0,
);

pub static CUTENSOR_COMPUTE_DESC_3XTF32: Symbol = Symbol::new(
    &LIBRARY,
    c"CUTENSOR_COMPUTE_DESC_3XTF32",
    V2_0,
);

pub static CUTENSOR_COMPUTE_DESC_4X16F: Symbol = Symbol::new(
    &LIBRARY,
    c"CUTENSOR_COMPUTE_DESC_4X16F",
    V2_9,
);

pub static CUTENSOR_COMPUTE_DESC_64F: Symbol = Symbol::new(
    &LIBRARY,
    c"CUTENSOR_COMPUTE_DESC_64F",
    V2_0,
);

pub static CUTENSOR_COMPUTE_DESC_64F_FIXEDPOINT_EMULATED: Symbol = Symbol::new(
    &LIBRARY,
    c"CUTENSOR_COMPUTE_DESC_64F_FIXEDPOINT_EMULATED",
    V2_9,
);

pub static CUTENSOR_COMPUTE_DESC_8XINT8: Symbol = Symbol::new(
    &LIBRARY,
    c"CUTENSOR_COMPUTE_DESC_8XINT8",
    V2_9,
);

pub static CUTENSOR_COMPUTE_DESC_9X16BF: Symbol = Symbol::new(
    &LIBRARY,
    c"CUTENSOR_COMPUTE_DESC_9X16BF",
    V2_3,
);

pub static CUTENSOR_COMPUTE_DESC_TF32: Symbol = Symbol::new(
    &LIBRARY,
    c"CUTENSOR_COMPUTE_DESC_TF32",
    V2_0,
);
