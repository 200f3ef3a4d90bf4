// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=320ba7ceb1b8939790ea7a6618386186a8a37a4f3d67c888f5907a5ce6099b71
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The type [`Handle`].

use core::ffi::c_void;
use core::marker::PhantomData;
use std::path::Path;
use crate::error::Error;
use crate::sys;

/// cuTENSOR's state for the device that was current when it was made, with its cache of plans.
///
/// Dropping it calls `cutensorDestroy`, and ignores a failure.
#[doc(alias = "cutensorHandle_t")]
#[derive(Debug)]
pub struct Handle {
    raw: sys::cutensorHandle_t,
    marker: PhantomData<()>,
}

impl Handle {
    /// Calls `cutensorHandleWritePlanCacheToFile`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    #[doc(alias = "cutensorHandleWritePlanCacheToFile")]
    #[inline]
    pub fn write_plan_cache_to_file(
        &self,
        filename: impl AsRef<Path>,
    ) -> Result<(), Error> {
        unsafe { crate::handle_write_plan_cache_to_file(self.raw, filename) }
    }

    /// Calls `cutensorWriteKernelCacheToFile`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    #[doc(alias = "cutensorWriteKernelCacheToFile")]
    #[inline]
    pub fn write_kernel_cache_to_file(
        &self,
        filename: impl AsRef<Path>,
    ) -> Result<(), Error> {
        unsafe { crate::write_kernel_cache_to_file(self.raw, filename) }
    }

    /// Calls `cutensorCreate`, and returns `handle`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    #[doc(alias = "cutensorCreate")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let handle = crate::create()?;
        Ok(Handle::wrap(handle))
    }

    /// Calls `cutensorCreateTensorDescriptor`, and returns `desc`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - Each argument must have a value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorCreateTensorDescriptor")]
    #[inline]
    pub unsafe fn tensor_descriptor(
        &self,
        extent: &[i64],
        stride: Option<&[i64]>,
        data_type: sys::cutensorDataType_t,
        alignment_requirement: u32,
    ) -> Result<super::TensorDescriptor<'_>, Error> {
        let desc = unsafe {
            crate::create_tensor_descriptor(
                self.raw,
                extent,
                stride,
                data_type,
                alignment_requirement,
            )
        }?;
        Ok(super::TensorDescriptor::wrap(desc))
    }

    /// Calls `cutensorCreateBlockSparseTensorDescriptor`, and returns `desc`.
    ///
    /// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `extent` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `non_zero_coordinates` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `stride` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Each argument must have a value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorCreateBlockSparseTensorDescriptor")]
    #[inline]
    pub unsafe fn block_sparse_tensor_descriptor(
        &self,
        num_non_zero_blocks: u64,
        num_sections_per_mode: &[u32],
        extent: *const i64,
        non_zero_coordinates: *const i32,
        stride: *const i64,
        data_type: sys::cudaDataType_t,
    ) -> Result<super::BlockSparseTensorDescriptor<'_>, Error> {
        let desc = unsafe {
            crate::create_block_sparse_tensor_descriptor(
                self.raw,
                num_non_zero_blocks,
                num_sections_per_mode,
                extent,
                non_zero_coordinates,
                stride,
                data_type,
            )
        }?;
        Ok(super::BlockSparseTensorDescriptor::wrap(desc))
    }

    /// Calls `cutensorCreatePlanPreference`, and returns `pref`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - Each argument must have a value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorCreatePlanPreference")]
    #[inline]
    pub unsafe fn plan_preference(
        &self,
        algo: sys::cutensorAlgo_t,
        jit_mode: sys::cutensorJitMode_t,
    ) -> Result<super::PlanPreference<'_>, Error> {
        let pref = unsafe { crate::create_plan_preference(self.raw, algo, jit_mode) }?;
        Ok(super::PlanPreference::wrap(pref))
    }

    /// Calls `cutensorCreateContraction`, and returns `desc`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_b` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `desc_compute` must be a live handle, or a special value that the reference allows.
    /// - Each list of modes must have one entry for each mode of its tensor, and the tensors' descriptors must outlive every use of the result.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorCreateContraction")]
    #[inline]
    pub unsafe fn contraction(
        &self,
        desc_a: &super::TensorDescriptor<'_>,
        mode_a: *const i32,
        op_a: sys::cutensorOperator_t,
        desc_b: &super::TensorDescriptor<'_>,
        mode_b: *const i32,
        op_b: sys::cutensorOperator_t,
        desc_c: &super::TensorDescriptor<'_>,
        mode_c: *const i32,
        op_c: sys::cutensorOperator_t,
        desc_d: &super::TensorDescriptor<'_>,
        mode_d: *const i32,
        desc_compute: sys::cutensorComputeDescriptor_t,
    ) -> Result<super::OperationDescriptor<'_>, Error> {
        let desc = unsafe {
            crate::create_contraction(
                self.raw,
                desc_a.as_raw(),
                mode_a,
                op_a,
                desc_b.as_raw(),
                mode_b,
                op_b,
                desc_c.as_raw(),
                mode_c,
                op_c,
                desc_d.as_raw(),
                mode_d,
                desc_compute,
            )
        }?;
        Ok(super::OperationDescriptor::wrap(desc))
    }

    /// Calls `cutensorCreateContractionTrinary`, and returns `desc`.
    ///
    /// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_b` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_e` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `desc_compute` must be a live handle, or a special value that the reference allows.
    /// - Each list of modes must have one entry for each mode of its tensor, and the tensors' descriptors must outlive every use of the result.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorCreateContractionTrinary")]
    #[inline]
    pub unsafe fn contraction_trinary(
        &self,
        desc_a: &super::TensorDescriptor<'_>,
        mode_a: *const i32,
        op_a: sys::cutensorOperator_t,
        desc_b: &super::TensorDescriptor<'_>,
        mode_b: *const i32,
        op_b: sys::cutensorOperator_t,
        desc_c: &super::TensorDescriptor<'_>,
        mode_c: *const i32,
        op_c: sys::cutensorOperator_t,
        desc_d: &super::TensorDescriptor<'_>,
        mode_d: *const i32,
        op_d: sys::cutensorOperator_t,
        desc_e: &super::TensorDescriptor<'_>,
        mode_e: *const i32,
        desc_compute: sys::cutensorComputeDescriptor_t,
    ) -> Result<super::OperationDescriptor<'_>, Error> {
        let desc = unsafe {
            crate::create_contraction_trinary(
                self.raw,
                desc_a.as_raw(),
                mode_a,
                op_a,
                desc_b.as_raw(),
                mode_b,
                op_b,
                desc_c.as_raw(),
                mode_c,
                op_c,
                desc_d.as_raw(),
                mode_d,
                op_d,
                desc_e.as_raw(),
                mode_e,
                desc_compute,
            )
        }?;
        Ok(super::OperationDescriptor::wrap(desc))
    }

    /// Calls `cutensorCreateBlockSparseContraction`, and returns `desc`.
    ///
    /// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_b` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `desc_compute` must be a live handle, or a special value that the reference allows.
    /// - Each list of modes must have one entry for each mode of its tensor, and the tensors' descriptors must outlive every use of the result.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorCreateBlockSparseContraction")]
    #[inline]
    pub unsafe fn block_sparse_contraction(
        &self,
        desc_a: &super::BlockSparseTensorDescriptor<'_>,
        mode_a: *const i32,
        op_a: sys::cutensorOperator_t,
        desc_b: &super::BlockSparseTensorDescriptor<'_>,
        mode_b: *const i32,
        op_b: sys::cutensorOperator_t,
        desc_c: &super::BlockSparseTensorDescriptor<'_>,
        mode_c: *const i32,
        op_c: sys::cutensorOperator_t,
        desc_d: &super::BlockSparseTensorDescriptor<'_>,
        mode_d: *const i32,
        desc_compute: sys::cutensorComputeDescriptor_t,
    ) -> Result<super::OperationDescriptor<'_>, Error> {
        let desc = unsafe {
            crate::create_block_sparse_contraction(
                self.raw,
                desc_a.as_raw(),
                mode_a,
                op_a,
                desc_b.as_raw(),
                mode_b,
                op_b,
                desc_c.as_raw(),
                mode_c,
                op_c,
                desc_d.as_raw(),
                mode_d,
                desc_compute,
            )
        }?;
        Ok(super::OperationDescriptor::wrap(desc))
    }

    /// Calls `cutensorCreatePermutation`, and returns `desc`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_b` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `desc_compute` must be a live handle, or a special value that the reference allows.
    /// - Each list of modes must have one entry for each mode of its tensor, and the tensors' descriptors must outlive every use of the result.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorCreatePermutation")]
    #[inline]
    pub unsafe fn permutation(
        &self,
        desc_a: &super::TensorDescriptor<'_>,
        mode_a: *const i32,
        op_a: sys::cutensorOperator_t,
        desc_b: &super::TensorDescriptor<'_>,
        mode_b: *const i32,
        desc_compute: sys::cutensorComputeDescriptor_t,
    ) -> Result<super::OperationDescriptor<'_>, Error> {
        let desc = unsafe {
            crate::create_permutation(
                self.raw,
                desc_a.as_raw(),
                mode_a,
                op_a,
                desc_b.as_raw(),
                mode_b,
                desc_compute,
            )
        }?;
        Ok(super::OperationDescriptor::wrap(desc))
    }

    /// Calls `cutensorCreateReduction`, and returns `desc`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `desc_compute` must be a live handle, or a special value that the reference allows.
    /// - Each list of modes must have one entry for each mode of its tensor, and the tensors' descriptors must outlive every use of the result.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorCreateReduction")]
    #[inline]
    pub unsafe fn reduction(
        &self,
        desc_a: &super::TensorDescriptor<'_>,
        mode_a: *const i32,
        op_a: sys::cutensorOperator_t,
        desc_c: &super::TensorDescriptor<'_>,
        mode_c: *const i32,
        op_c: sys::cutensorOperator_t,
        desc_d: &super::TensorDescriptor<'_>,
        mode_d: *const i32,
        op_reduce: sys::cutensorOperator_t,
        desc_compute: sys::cutensorComputeDescriptor_t,
    ) -> Result<super::OperationDescriptor<'_>, Error> {
        let desc = unsafe {
            crate::create_reduction(
                self.raw,
                desc_a.as_raw(),
                mode_a,
                op_a,
                desc_c.as_raw(),
                mode_c,
                op_c,
                desc_d.as_raw(),
                mode_d,
                op_reduce,
                desc_compute,
            )
        }?;
        Ok(super::OperationDescriptor::wrap(desc))
    }

    /// Calls `cutensorCreateElementwiseBinary`, and returns `desc`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `desc_compute` must be a live handle, or a special value that the reference allows.
    /// - Each list of modes must have one entry for each mode of its tensor, and the tensors' descriptors must outlive every use of the result.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorCreateElementwiseBinary")]
    #[inline]
    pub unsafe fn elementwise_binary(
        &self,
        desc_a: &super::TensorDescriptor<'_>,
        mode_a: *const i32,
        op_a: sys::cutensorOperator_t,
        desc_c: &super::TensorDescriptor<'_>,
        mode_c: *const i32,
        op_c: sys::cutensorOperator_t,
        desc_d: &super::TensorDescriptor<'_>,
        mode_d: *const i32,
        op_ac: sys::cutensorOperator_t,
        desc_compute: sys::cutensorComputeDescriptor_t,
    ) -> Result<super::OperationDescriptor<'_>, Error> {
        let desc = unsafe {
            crate::create_elementwise_binary(
                self.raw,
                desc_a.as_raw(),
                mode_a,
                op_a,
                desc_c.as_raw(),
                mode_c,
                op_c,
                desc_d.as_raw(),
                mode_d,
                op_ac,
                desc_compute,
            )
        }?;
        Ok(super::OperationDescriptor::wrap(desc))
    }

    /// Calls `cutensorCreateElementwiseTrinary`, and returns `desc`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `mode_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_b` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_c` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `mode_d` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `desc_compute` must be a live handle, or a special value that the reference allows.
    /// - Each list of modes must have one entry for each mode of its tensor, and the tensors' descriptors must outlive every use of the result.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorCreateElementwiseTrinary")]
    #[inline]
    pub unsafe fn elementwise_trinary(
        &self,
        desc_a: &super::TensorDescriptor<'_>,
        mode_a: *const i32,
        op_a: sys::cutensorOperator_t,
        desc_b: &super::TensorDescriptor<'_>,
        mode_b: *const i32,
        op_b: sys::cutensorOperator_t,
        desc_c: &super::TensorDescriptor<'_>,
        mode_c: *const i32,
        op_c: sys::cutensorOperator_t,
        desc_d: &super::TensorDescriptor<'_>,
        mode_d: *const i32,
        op_ab: sys::cutensorOperator_t,
        op_abc: sys::cutensorOperator_t,
        desc_compute: sys::cutensorComputeDescriptor_t,
    ) -> Result<super::OperationDescriptor<'_>, Error> {
        let desc = unsafe {
            crate::create_elementwise_trinary(
                self.raw,
                desc_a.as_raw(),
                mode_a,
                op_a,
                desc_b.as_raw(),
                mode_b,
                op_b,
                desc_c.as_raw(),
                mode_c,
                op_c,
                desc_d.as_raw(),
                mode_d,
                op_ab,
                op_abc,
                desc_compute,
            )
        }?;
        Ok(super::OperationDescriptor::wrap(desc))
    }

    /// Calls `cutensorEstimateWorkspaceSize`, and returns `workspaceSizeEstimate`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - The operation and the preference must be of this handle, and each attribute must have a value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorEstimateWorkspaceSize")]
    #[inline]
    pub unsafe fn estimate_workspace_size(
        &self,
        desc: &super::OperationDescriptor<'_>,
        plan_pref: &super::PlanPreference<'_>,
        workspace_pref: sys::cutensorWorksizePreference_t,
    ) -> Result<u64, Error> {
        unsafe {
            crate::estimate_workspace_size(
                self.raw,
                desc.as_raw(),
                plan_pref.as_raw(),
                workspace_pref,
            )
        }
    }

    /// Calls `cutensorCreatePlan`, and returns `plan`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - The operation and the preference must be of this handle, and each attribute must have a value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorCreatePlan")]
    #[inline]
    pub unsafe fn plan(
        &self,
        desc: &super::OperationDescriptor<'_>,
        pref: &super::PlanPreference<'_>,
        workspace_size_limit: u64,
    ) -> Result<super::Plan<'_>, Error> {
        let plan = unsafe {
            crate::create_plan(
                self.raw,
                desc.as_raw(),
                pref.as_raw(),
                workspace_size_limit,
            )
        }?;
        Ok(super::Plan::wrap(plan))
    }

    /// Calls `cutensorContract`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The plan must be of this handle, of this kind of operation, and true of the memory. The handle's device must be current.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorContract")]
    #[inline]
    pub unsafe fn contract(
        &self,
        plan: &super::Plan<'_>,
        alpha: *const c_void,
        a: *const c_void,
        b: *const c_void,
        beta: *const c_void,
        c: *const c_void,
        d: *mut c_void,
        workspace: *mut c_void,
        workspace_size: u64,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::contract(
                self.raw,
                plan.as_raw(),
                alpha,
                a,
                b,
                beta,
                c,
                d,
                workspace,
                workspace_size,
                stream,
            )
        }
    }

    /// Calls `cutensorContractTrinary`.
    ///
    /// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The plan must be of this handle, of this kind of operation, and true of the memory. The handle's device must be current.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorContractTrinary")]
    #[inline]
    pub unsafe fn contract_trinary(
        &self,
        plan: &super::Plan<'_>,
        alpha: *const c_void,
        a: *const c_void,
        b: *const c_void,
        c: *const c_void,
        beta: *const c_void,
        d: *const c_void,
        e: *mut c_void,
        workspace: *mut c_void,
        workspace_size: u64,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::contract_trinary(
                self.raw,
                plan.as_raw(),
                alpha,
                a,
                b,
                c,
                beta,
                d,
                e,
                workspace,
                workspace_size,
                stream,
            )
        }
    }

    /// Calls `cutensorBlockSparseContract`.
    ///
    /// Since cuTENSOR 2.3 at the latest (after 2.0, by 2.3).
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `a` must be valid for all that the reference says the call reads and writes there.
    /// - `b` must be valid for all that the reference says the call reads and writes there.
    /// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `c` must be valid for all that the reference says the call reads and writes there.
    /// - `d` must be valid for all that the reference says the call reads and writes there.
    /// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The plan must be of this handle, of this kind of operation, and true of the memory. The handle's device must be current.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorBlockSparseContract")]
    #[inline]
    pub unsafe fn block_sparse_contract(
        &self,
        plan: &super::Plan<'_>,
        alpha: *const c_void,
        a: *const *const c_void,
        b: *const *const c_void,
        beta: *const c_void,
        c: *const *const c_void,
        d: *const *mut c_void,
        workspace: *mut c_void,
        workspace_size: u64,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::block_sparse_contract(
                self.raw,
                plan.as_raw(),
                alpha,
                a,
                b,
                beta,
                c,
                d,
                workspace,
                workspace_size,
                stream,
            )
        }
    }

    /// Calls `cutensorPermute`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The plan must be of this handle, of this kind of operation, and true of the memory. The handle's device must be current.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorPermute")]
    #[inline]
    pub unsafe fn permute(
        &self,
        plan: &super::Plan<'_>,
        alpha: *const c_void,
        a: *const c_void,
        b: *mut c_void,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe { crate::permute(self.raw, plan.as_raw(), alpha, a, b, stream) }
    }

    /// Calls `cutensorReduce`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The plan must be of this handle, of this kind of operation, and true of the memory. The handle's device must be current.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorReduce")]
    #[inline]
    pub unsafe fn reduce(
        &self,
        plan: &super::Plan<'_>,
        alpha: *const c_void,
        a: *const c_void,
        beta: *const c_void,
        c: *const c_void,
        d: *mut c_void,
        workspace: *mut c_void,
        workspace_size: u64,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::reduce(
                self.raw,
                plan.as_raw(),
                alpha,
                a,
                beta,
                c,
                d,
                workspace,
                workspace_size,
                stream,
            )
        }
    }

    /// Calls `cutensorElementwiseBinaryExecute`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `gamma` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The plan must be of this handle, of this kind of operation, and true of the memory. The handle's device must be current.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorElementwiseBinaryExecute")]
    #[inline]
    pub unsafe fn elementwise_binary_execute(
        &self,
        plan: &super::Plan<'_>,
        alpha: *const c_void,
        a: *const c_void,
        gamma: *const c_void,
        c: *const c_void,
        d: *mut c_void,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::elementwise_binary_execute(
                self.raw,
                plan.as_raw(),
                alpha,
                a,
                gamma,
                c,
                d,
                stream,
            )
        }
    }

    /// Calls `cutensorElementwiseTrinaryExecute`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `beta` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `gamma` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The plan must be of this handle, of this kind of operation, and true of the memory. The handle's device must be current.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorElementwiseTrinaryExecute")]
    #[inline]
    pub unsafe fn elementwise_trinary_execute(
        &self,
        plan: &super::Plan<'_>,
        alpha: *const c_void,
        a: *const c_void,
        beta: *const c_void,
        b: *const c_void,
        gamma: *const c_void,
        c: *const c_void,
        d: *mut c_void,
        stream: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::elementwise_trinary_execute(
                self.raw,
                plan.as_raw(),
                alpha,
                a,
                beta,
                b,
                gamma,
                c,
                d,
                stream,
            )
        }
    }

    /// Calls `cutensorHandleResizePlanCache`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - There must be memory for that many entries.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorHandleResizePlanCache")]
    #[inline]
    pub unsafe fn resize_plan_cache(&mut self, num_entries: u32) -> Result<(), Error> {
        unsafe { crate::handle_resize_plan_cache(self.raw, num_entries) }
    }

    /// Calls `cutensorHandleReadPlanCacheFromFile`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - The file must be one that this release of cuTENSOR wrote.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorHandleReadPlanCacheFromFile")]
    #[inline]
    pub unsafe fn read_plan_cache_from_file(
        &mut self,
        filename: impl AsRef<Path>,
        num_cachelines_read: &mut u32,
    ) -> Result<(), Error> {
        unsafe {
            crate::handle_read_plan_cache_from_file(
                self.raw,
                filename,
                num_cachelines_read,
            )
        }
    }

    /// Calls `cutensorReadKernelCacheFromFile`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - The file must be one that this release of cuTENSOR wrote.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cutensorReadKernelCacheFromFile")]
    #[inline]
    pub unsafe fn read_kernel_cache_from_file(
        &mut self,
        filename: impl AsRef<Path>,
    ) -> Result<(), Error> {
        unsafe { crate::read_kernel_cache_from_file(self.raw, filename) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cutensorHandle_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cutensorDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::cutensorHandle_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cutensorHandle_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cutensorHandle_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for Handle {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy(self.raw) };
    }
}
