// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=91d565f02dbac869b21a19812883a0af9b33c97654c2adbd497af76d03e3a669
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The group "general".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues a planned contraction of block-sparse tensors on a stream. Each tensor is a host array with a device pointer for each stored block.
///
/// The C function `cutensorBlockSparseContract`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.3, after 2.0")]
#[inline]
pub unsafe fn cutensorBlockSparseContract(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    A: *const *const c_void,
    B: *const *const c_void,
    beta: *const c_void,
    C: *const *const c_void,
    D: *const *mut c_void,
    workspace: *mut c_void,
    workspaceSize: u64,
    stream: sys::cudaStream_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cutensorBlockSparseContract,
            handle,
            plan,
            alpha,
            A,
            B,
            beta,
            C,
            D,
            workspace,
            workspaceSize,
            stream,
        )
    }
}

/// Queues a planned contraction on a stream: `D = alpha * A * B + beta * C`. The scalars are in host memory.
///
/// The C function `cutensorContract`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorContract(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    A: *const c_void,
    B: *const c_void,
    beta: *const c_void,
    C: *const c_void,
    D: *mut c_void,
    workspace: *mut c_void,
    workspaceSize: u64,
    stream: sys::cudaStream_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cutensorContract,
            handle,
            plan,
            alpha,
            A,
            B,
            beta,
            C,
            D,
            workspace,
            workspaceSize,
            stream,
        )
    }
}

/// Queues a planned contraction of three tensors on a stream: `E = alpha * A * B * C + beta * D`. The scalars are in host memory.
///
/// The C function `cutensorContractTrinary`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.3, after 2.0")]
#[inline]
pub unsafe fn cutensorContractTrinary(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    A: *const c_void,
    B: *const c_void,
    C: *const c_void,
    beta: *const c_void,
    D: *const c_void,
    E: *mut c_void,
    workspace: *mut c_void,
    workspaceSize: u64,
    stream: sys::cudaStream_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cutensorContractTrinary,
            handle,
            plan,
            alpha,
            A,
            B,
            C,
            beta,
            D,
            E,
            workspace,
            workspaceSize,
            stream,
        )
    }
}

/// Makes a library handle for the current device, with a cache for 64 plans. Each device needs a handle of its own. Free what it makes with `cutensorDestroy`.
///
/// The C function `cutensorCreate`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorCreate(
    handle: *mut sys::cutensorHandle_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorCreate, handle) }
}

/// Describes the contraction `D = alpha * A * B + beta * C` of block-sparse tensors. Only the blocks that `D` stores are computed, and `C` and `D` must share one descriptor. Free what it makes with `cutensorDestroyOperationDescriptor`.
///
/// The C function `cutensorCreateBlockSparseContraction`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.3, after 2.0")]
#[inline]
pub unsafe fn cutensorCreateBlockSparseContraction(
    handle: sys::cutensorHandle_t,
    desc: *mut sys::cutensorOperationDescriptor_t,
    descA: sys::cutensorBlockSparseTensorDescriptor_t,
    modeA: *const i32,
    opA: sys::cutensorOperator_t,
    descB: sys::cutensorBlockSparseTensorDescriptor_t,
    modeB: *const i32,
    opB: sys::cutensorOperator_t,
    descC: sys::cutensorBlockSparseTensorDescriptor_t,
    modeC: *const i32,
    opC: sys::cutensorOperator_t,
    descD: sys::cutensorBlockSparseTensorDescriptor_t,
    modeD: *const i32,
    descCompute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cutensorCreateBlockSparseContraction,
            handle,
            desc,
            descA,
            modeA,
            opA,
            descB,
            modeB,
            opB,
            descC,
            modeC,
            opC,
            descD,
            modeD,
            descCompute,
        )
    }
}

/// Describes a tensor that is cut into blocks, of which only the listed ones are stored. Without strides, each block is packed, and its first mode varies fastest. Free what it makes with `cutensorDestroyBlockSparseTensorDescriptor`.
///
/// The C function `cutensorCreateBlockSparseTensorDescriptor`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.3, after 2.0")]
#[inline]
pub unsafe fn cutensorCreateBlockSparseTensorDescriptor(
    handle: sys::cutensorHandle_t,
    desc: *mut sys::cutensorBlockSparseTensorDescriptor_t,
    numModes: u32,
    numNonZeroBlocks: u64,
    numSectionsPerMode: *const u32,
    extent: *const i64,
    nonZeroCoordinates: *const i32,
    stride: *const i64,
    dataType: sys::cudaDataType_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cutensorCreateBlockSparseTensorDescriptor,
            handle,
            desc,
            numModes,
            numNonZeroBlocks,
            numSectionsPerMode,
            extent,
            nonZeroCoordinates,
            stride,
            dataType,
        )
    }
}

/// Describes the contraction `D = alpha * A * B + beta * C`, which sums over the modes that `D` lacks. `C` and `D` must be described alike. Free what it makes with `cutensorDestroyOperationDescriptor`.
///
/// The C function `cutensorCreateContraction`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorCreateContraction(
    handle: sys::cutensorHandle_t,
    desc: *mut sys::cutensorOperationDescriptor_t,
    descA: sys::cutensorTensorDescriptor_t,
    modeA: *const i32,
    opA: sys::cutensorOperator_t,
    descB: sys::cutensorTensorDescriptor_t,
    modeB: *const i32,
    opB: sys::cutensorOperator_t,
    descC: sys::cutensorTensorDescriptor_t,
    modeC: *const i32,
    opC: sys::cutensorOperator_t,
    descD: sys::cutensorTensorDescriptor_t,
    modeD: *const i32,
    descCompute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cutensorCreateContraction,
            handle,
            desc,
            descA,
            modeA,
            opA,
            descB,
            modeB,
            opB,
            descC,
            modeC,
            opC,
            descD,
            modeD,
            descCompute,
        )
    }
}

/// Describes a contraction of three tensors, `E = alpha * A * B * C + beta * D`. `D` and `E` must be described alike. Free what it makes with `cutensorDestroyOperationDescriptor`.
///
/// The C function `cutensorCreateContractionTrinary`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.3, after 2.0")]
#[inline]
pub unsafe fn cutensorCreateContractionTrinary(
    handle: sys::cutensorHandle_t,
    desc: *mut sys::cutensorOperationDescriptor_t,
    descA: sys::cutensorTensorDescriptor_t,
    modeA: *const i32,
    opA: sys::cutensorOperator_t,
    descB: sys::cutensorTensorDescriptor_t,
    modeB: *const i32,
    opB: sys::cutensorOperator_t,
    descC: sys::cutensorTensorDescriptor_t,
    modeC: *const i32,
    opC: sys::cutensorOperator_t,
    descD: sys::cutensorTensorDescriptor_t,
    modeD: *const i32,
    opD: sys::cutensorOperator_t,
    descE: sys::cutensorTensorDescriptor_t,
    modeE: *const i32,
    descCompute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cutensorCreateContractionTrinary,
            handle,
            desc,
            descA,
            modeA,
            opA,
            descB,
            modeB,
            opB,
            descC,
            modeC,
            opC,
            descD,
            modeD,
            opD,
            descE,
            modeE,
            descCompute,
        )
    }
}

/// Describes an operation on two tensors, element by element: `D = op_ac(alpha * op_a(A), gamma * op_c(C))`. `C` and `D` must be described alike. Free what it makes with `cutensorDestroyOperationDescriptor`.
///
/// The C function `cutensorCreateElementwiseBinary`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorCreateElementwiseBinary(
    handle: sys::cutensorHandle_t,
    desc: *mut sys::cutensorOperationDescriptor_t,
    descA: sys::cutensorTensorDescriptor_t,
    modeA: *const i32,
    opA: sys::cutensorOperator_t,
    descC: sys::cutensorTensorDescriptor_t,
    modeC: *const i32,
    opC: sys::cutensorOperator_t,
    descD: sys::cutensorTensorDescriptor_t,
    modeD: *const i32,
    opAC: sys::cutensorOperator_t,
    descCompute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cutensorCreateElementwiseBinary,
            handle,
            desc,
            descA,
            modeA,
            opA,
            descC,
            modeC,
            opC,
            descD,
            modeD,
            opAC,
            descCompute,
        )
    }
}

/// Describes an operation on three tensors, element by element: `D = op_abc(op_ab(alpha * A, beta * B), gamma * C)`. Each input first passes through its own unary operator, and `C` and `D` must be described alike. Free what it makes with `cutensorDestroyOperationDescriptor`.
///
/// The C function `cutensorCreateElementwiseTrinary`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorCreateElementwiseTrinary(
    handle: sys::cutensorHandle_t,
    desc: *mut sys::cutensorOperationDescriptor_t,
    descA: sys::cutensorTensorDescriptor_t,
    modeA: *const i32,
    opA: sys::cutensorOperator_t,
    descB: sys::cutensorTensorDescriptor_t,
    modeB: *const i32,
    opB: sys::cutensorOperator_t,
    descC: sys::cutensorTensorDescriptor_t,
    modeC: *const i32,
    opC: sys::cutensorOperator_t,
    descD: sys::cutensorTensorDescriptor_t,
    modeD: *const i32,
    opAB: sys::cutensorOperator_t,
    opABC: sys::cutensorOperator_t,
    descCompute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cutensorCreateElementwiseTrinary,
            handle,
            desc,
            descA,
            modeA,
            opA,
            descB,
            modeB,
            opB,
            descC,
            modeC,
            opC,
            descD,
            modeD,
            opAB,
            opABC,
            descCompute,
        )
    }
}

/// Describes a scaled copy, `B = alpha * op_a(A)`, that may reorder the modes and change the element type. Free what it makes with `cutensorDestroyOperationDescriptor`.
///
/// The C function `cutensorCreatePermutation`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorCreatePermutation(
    handle: sys::cutensorHandle_t,
    desc: *mut sys::cutensorOperationDescriptor_t,
    descA: sys::cutensorTensorDescriptor_t,
    modeA: *const i32,
    opA: sys::cutensorOperator_t,
    descB: sys::cutensorTensorDescriptor_t,
    modeB: *const i32,
    descCompute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cutensorCreatePermutation,
            handle,
            desc,
            descA,
            modeA,
            opA,
            descB,
            modeB,
            descCompute,
        )
    }
}

/// Chooses the kernel for an operation on the current device, within a limit in bytes on its workspace. It can be slow if it may compile a kernel. Free what it makes with `cutensorDestroyPlan`.
///
/// The C function `cutensorCreatePlan`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorCreatePlan(
    handle: sys::cutensorHandle_t,
    plan: *mut sys::cutensorPlan_t,
    desc: sys::cutensorOperationDescriptor_t,
    pref: sys::cutensorPlanPreference_t,
    workspaceSizeLimit: u64,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cutensorCreatePlan,
            handle,
            plan,
            desc,
            pref,
            workspaceSizeLimit,
        )
    }
}

/// Makes the options that guide planning: which algorithm to use, and whether kernels may be compiled at run time. Free what it makes with `cutensorDestroyPlanPreference`.
///
/// The C function `cutensorCreatePlanPreference`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorCreatePlanPreference(
    handle: sys::cutensorHandle_t,
    pref: *mut sys::cutensorPlanPreference_t,
    algo: sys::cutensorAlgo_t,
    jitMode: sys::cutensorJitMode_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cutensorCreatePlanPreference,
            handle,
            pref,
            algo,
            jitMode,
        )
    }
}

/// Describes the reduction of `A` over the modes that the output lacks: `D = alpha * reduce(A) + beta * C`. `C` and `D` must be described alike. Free what it makes with `cutensorDestroyOperationDescriptor`.
///
/// The C function `cutensorCreateReduction`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorCreateReduction(
    handle: sys::cutensorHandle_t,
    desc: *mut sys::cutensorOperationDescriptor_t,
    descA: sys::cutensorTensorDescriptor_t,
    modeA: *const i32,
    opA: sys::cutensorOperator_t,
    descC: sys::cutensorTensorDescriptor_t,
    modeC: *const i32,
    opC: sys::cutensorOperator_t,
    descD: sys::cutensorTensorDescriptor_t,
    modeD: *const i32,
    opReduce: sys::cutensorOperator_t,
    descCompute: sys::cutensorComputeDescriptor_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cutensorCreateReduction,
            handle,
            desc,
            descA,
            modeA,
            opA,
            descC,
            modeC,
            opC,
            descD,
            modeD,
            opReduce,
            descCompute,
        )
    }
}

/// Describes a dense tensor by its extents, strides, element type and alignment in bytes. Strides count elements; without them the tensor is packed, and its first mode varies fastest. Free what it makes with `cutensorDestroyTensorDescriptor`.
///
/// The C function `cutensorCreateTensorDescriptor`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorCreateTensorDescriptor(
    handle: sys::cutensorHandle_t,
    desc: *mut sys::cutensorTensorDescriptor_t,
    numModes: u32,
    extent: *const i64,
    stride: *const i64,
    dataType: sys::cutensorDataType_t,
    alignmentRequirement: u32,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cutensorCreateTensorDescriptor,
            handle,
            desc,
            numModes,
            extent,
            stride,
            dataType,
            alignmentRequirement,
        )
    }
}

/// Frees a library handle, with its cache of plans.
///
/// The C function `cutensorDestroy`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorDestroy(
    handle: sys::cutensorHandle_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorDestroy, handle) }
}

/// Frees the description of a block-sparse tensor, but not its data.
///
/// The C function `cutensorDestroyBlockSparseTensorDescriptor`.
///
/// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.3, after 2.0")]
#[inline]
pub unsafe fn cutensorDestroyBlockSparseTensorDescriptor(
    desc: sys::cutensorBlockSparseTensorDescriptor_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorDestroyBlockSparseTensorDescriptor, desc) }
}

/// Frees the description of an operation.
///
/// The C function `cutensorDestroyOperationDescriptor`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorDestroyOperationDescriptor(
    desc: sys::cutensorOperationDescriptor_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorDestroyOperationDescriptor, desc) }
}

/// Frees a plan that `cutensorCreatePlan` made.
///
/// The C function `cutensorDestroyPlan`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorDestroyPlan(
    plan: sys::cutensorPlan_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorDestroyPlan, plan) }
}

/// Frees a set of planning options.
///
/// The C function `cutensorDestroyPlanPreference`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorDestroyPlanPreference(
    pref: sys::cutensorPlanPreference_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorDestroyPlanPreference, pref) }
}

/// Frees the description of a dense tensor, but not its data.
///
/// The C function `cutensorDestroyTensorDescriptor`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorDestroyTensorDescriptor(
    desc: sys::cutensorTensorDescriptor_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorDestroyTensorDescriptor, desc) }
}

/// Queues a planned element-by-element operation on two tensors. The scalars are in host memory.
///
/// The C function `cutensorElementwiseBinaryExecute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorElementwiseBinaryExecute(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    A: *const c_void,
    gamma: *const c_void,
    C: *const c_void,
    D: *mut c_void,
    stream: sys::cudaStream_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cutensorElementwiseBinaryExecute,
            handle,
            plan,
            alpha,
            A,
            gamma,
            C,
            D,
            stream,
        )
    }
}

/// Queues a planned element-by-element operation on three tensors. The scalars are in host memory.
///
/// The C function `cutensorElementwiseTrinaryExecute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorElementwiseTrinaryExecute(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    A: *const c_void,
    beta: *const c_void,
    B: *const c_void,
    gamma: *const c_void,
    C: *const c_void,
    D: *mut c_void,
    stream: sys::cudaStream_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cutensorElementwiseTrinaryExecute,
            handle,
            plan,
            alpha,
            A,
            beta,
            B,
            gamma,
            C,
            D,
            stream,
        )
    }
}

/// Suggests how many bytes of workspace to allow an operation. A finished plan tells exactly how many it needs.
///
/// The C function `cutensorEstimateWorkspaceSize`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorEstimateWorkspaceSize(
    handle: sys::cutensorHandle_t,
    desc: sys::cutensorOperationDescriptor_t,
    planPref: sys::cutensorPlanPreference_t,
    workspacePref: sys::cutensorWorksizePreference_t,
    workspaceSizeEstimate: *mut u64,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cutensorEstimateWorkspaceSize,
            handle,
            desc,
            planPref,
            workspacePref,
            workspaceSizeEstimate,
        )
    }
}

/// Returns the CUDA runtime version with which cuTENSOR was built, as `major * 1000 + minor * 10`.
///
/// The C function `cutensorGetCudartVersion`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorGetCudartVersion() -> Result<usize, Unavailable> {
    unsafe { Symbol::call0(&symbols::cutensorGetCudartVersion) }
}

/// Returns the text that describes a status.
///
/// The C function `cutensorGetErrorString`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorGetErrorString(
    error: sys::cutensorStatus_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorGetErrorString, error) }
}

/// Returns cuTENSOR's version as one number: `major * 10000 + minor * 100 + patch`.
///
/// The C function `cutensorGetVersion`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorGetVersion() -> Result<usize, Unavailable> {
    unsafe { Symbol::call0(&symbols::cutensorGetVersion) }
}

/// Replaces a handle's cached plans with those in a file, and reports how many there are. The file must come from the same cuTENSOR, CUDA and kind of GPU, and fit in the cache.
///
/// The C function `cutensorHandleReadPlanCacheFromFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorHandleReadPlanCacheFromFile(
    handle: sys::cutensorHandle_t,
    filename: *const c_char,
    numCachelinesRead: *mut u32,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cutensorHandleReadPlanCacheFromFile,
            handle,
            filename,
            numCachelinesRead,
        )
    }
}

/// Sets how many plans a handle's cache can hold, and discards those that it has.
///
/// The C function `cutensorHandleResizePlanCache`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorHandleResizePlanCache(
    handle: sys::cutensorHandle_t,
    numEntries: u32,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cutensorHandleResizePlanCache, handle, numEntries) }
}

/// Saves a handle's cache of plans to a file, replacing any file that is there.
///
/// The C function `cutensorHandleWritePlanCacheToFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorHandleWritePlanCacheToFile(
    handle: sys::cutensorHandle_t,
    filename: *const c_char,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cutensorHandleWritePlanCacheToFile, handle, filename)
    }
}

/// Turns cuTENSOR's log off for as long as the process runs.
///
/// The C function `cutensorLoggerForceDisable`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorLoggerForceDisable() -> Result<
    sys::cutensorStatus_t,
    Unavailable,
> {
    unsafe { Symbol::call0(&symbols::cutensorLoggerForceDisable) }
}

/// Opens the file at a path, and sends cuTENSOR's log to it.
///
/// The C function `cutensorLoggerOpenFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorLoggerOpenFile(
    logFile: *const c_char,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorLoggerOpenFile, logFile) }
}

/// Has cuTENSOR pass each message of its log to a function of yours.
///
/// The C function `cutensorLoggerSetCallback`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorLoggerSetCallback(
    callback: sys::cutensorLoggerCallback_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorLoggerSetCallback, callback) }
}

/// Sends cuTENSOR's log to a C `FILE` that is open for writing.
///
/// The C function `cutensorLoggerSetFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorLoggerSetFile(
    file: *mut sys::FILE,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorLoggerSetFile, file) }
}

/// Sets how much cuTENSOR logs, from 0 for nothing and 1 for errors up to 5 for every call.
///
/// The C function `cutensorLoggerSetLevel`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorLoggerSetLevel(
    level: i32,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorLoggerSetLevel, level) }
}

/// Chooses what cuTENSOR logs, by bits: 1 for errors, 2 for kernel launches, 4 for hints, 8 for heuristics, and 16 for calls.
///
/// The C function `cutensorLoggerSetMask`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorLoggerSetMask(
    mask: i32,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cutensorLoggerSetMask, mask) }
}

/// Reads one attribute of an operation, such as the type of its scalars, into a buffer.
///
/// The C function `cutensorOperationDescriptorGetAttribute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorOperationDescriptorGetAttribute(
    handle: sys::cutensorHandle_t,
    desc: sys::cutensorOperationDescriptor_t,
    attr: sys::cutensorOperationDescriptorAttribute_t,
    buf: *mut c_void,
    sizeInBytes: usize,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cutensorOperationDescriptorGetAttribute,
            handle,
            desc,
            attr,
            buf,
            sizeInBytes,
        )
    }
}

/// Sets one attribute of an operation, such as its padding. Do so before you make a plan from it.
///
/// The C function `cutensorOperationDescriptorSetAttribute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorOperationDescriptorSetAttribute(
    handle: sys::cutensorHandle_t,
    desc: sys::cutensorOperationDescriptor_t,
    attr: sys::cutensorOperationDescriptorAttribute_t,
    buf: *const c_void,
    sizeInBytes: usize,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cutensorOperationDescriptorSetAttribute,
            handle,
            desc,
            attr,
            buf,
            sizeInBytes,
        )
    }
}

/// Queues a planned permutation on a stream, which writes `alpha * A` to `B` in another order of modes. The scalar is in host memory.
///
/// The C function `cutensorPermute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorPermute(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    A: *const c_void,
    B: *mut c_void,
    stream: sys::cudaStream_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cutensorPermute, handle, plan, alpha, A, B, stream)
    }
}

/// Reads one attribute of a plan, such as the workspace that it needs, into a buffer.
///
/// The C function `cutensorPlanGetAttribute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorPlanGetAttribute(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    attr: sys::cutensorPlanAttribute_t,
    buf: *mut c_void,
    sizeInBytes: usize,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cutensorPlanGetAttribute,
            handle,
            plan,
            attr,
            buf,
            sizeInBytes,
        )
    }
}

/// Reads one planning option into a buffer.
///
/// The C function `cutensorPlanPreferenceGetAttribute`.
///
/// Since cuTENSOR 2.9 at the latest (after 2.3, by 2.9).
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.9, after 2.3")]
#[inline]
pub unsafe fn cutensorPlanPreferenceGetAttribute(
    handle: sys::cutensorHandle_t,
    pref: sys::cutensorPlanPreference_t,
    attr: sys::cutensorPlanPreferenceAttribute_t,
    buf: *mut c_void,
    sizeInBytes: usize,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cutensorPlanPreferenceGetAttribute,
            handle,
            pref,
            attr,
            buf,
            sizeInBytes,
        )
    }
}

/// Sets one planning option, such as autotuning or caching.
///
/// The C function `cutensorPlanPreferenceSetAttribute`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorPlanPreferenceSetAttribute(
    handle: sys::cutensorHandle_t,
    pref: sys::cutensorPlanPreference_t,
    attr: sys::cutensorPlanPreferenceAttribute_t,
    buf: *const c_void,
    sizeInBytes: usize,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cutensorPlanPreferenceSetAttribute,
            handle,
            pref,
            attr,
            buf,
            sizeInBytes,
        )
    }
}

/// Loads saved kernels, so that cuTENSOR need not compile them again. The file must come from the same cuTENSOR, CUDA and kind of GPU.
///
/// The C function `cutensorReadKernelCacheFromFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorReadKernelCacheFromFile(
    handle: sys::cutensorHandle_t,
    filename: *const c_char,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cutensorReadKernelCacheFromFile, handle, filename) }
}

/// Queues a planned reduction on a stream: `D = alpha * reduce(A) + beta * C`. The scalars are in host memory.
///
/// The C function `cutensorReduce`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorReduce(
    handle: sys::cutensorHandle_t,
    plan: sys::cutensorPlan_t,
    alpha: *const c_void,
    A: *const c_void,
    beta: *const c_void,
    C: *const c_void,
    D: *mut c_void,
    workspace: *mut c_void,
    workspaceSize: u64,
    stream: sys::cudaStream_t,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cutensorReduce,
            handle,
            plan,
            alpha,
            A,
            beta,
            C,
            D,
            workspace,
            workspaceSize,
            stream,
        )
    }
}

/// Saves the kernels that cuTENSOR compiled at run time, for any handle, replacing any file that is there.
///
/// The C function `cutensorWriteKernelCacheToFile`.
///
/// Since cuTENSOR 2.0 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[inline]
pub unsafe fn cutensorWriteKernelCacheToFile(
    handle: sys::cutensorHandle_t,
    filename: *const c_char,
) -> Result<sys::cutensorStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cutensorWriteKernelCacheToFile, handle, filename) }
}
