// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0fcaade6d06b8f33f5a69abc916093a68b787c58429743c9130bdcf830800726
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`ReduceTensorDescriptor`].

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::marker::PhantomData;
use core::ptr;
use std::path::Path;
use cuspan_loader::code::{Cubin, Fatbin, LtoIr};
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// A reduction, and the indices that it gives.
///
/// Dropping it calls `cudnnDestroyReduceTensorDescriptor`, and ignores a failure.
#[doc(alias = "cudnnReduceTensorDescriptor_t")]
#[derive(Debug)]
pub struct ReduceTensorDescriptor {
    raw: sys::cudnnReduceTensorDescriptor_t,
    marker: PhantomData<()>,
}

impl ReduceTensorDescriptor {
    /// Makes a descriptor for a reduction of a tensor. Set it before you use it.
    ///
    /// Calls `cudnnCreateReduceTensorDescriptor`, and returns `reduceTensorDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateReduceTensorDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let reduce_tensor_desc = crate::create_reduce_tensor_descriptor()?;
        Ok(ReduceTensorDescriptor::wrap(reduce_tensor_desc))
    }

    /// Returns a reduction's operator, compute type and treatment of NaN, and which indices it reports.
    ///
    /// Calls `cudnnGetReduceTensorDescriptor`, and returns `reduceTensorOp`, `reduceTensorCompType`, `reduceTensorNanOpt`, `reduceTensorIndices` and `reduceTensorIndicesType`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetReduceTensorDescriptor")]
    #[inline]
    pub fn get(
        &self,
    ) -> Result<
        (
            sys::cudnnReduceTensorOp_t,
            sys::cudnnDataType_t,
            sys::cudnnNanPropagation_t,
            sys::cudnnReduceTensorIndices_t,
            sys::cudnnIndicesType_t,
        ),
        Error,
    > {
        unsafe { crate::get_reduce_tensor_descriptor(self.raw) }
    }

    /// Chooses a reduction's operator, compute type and treatment of NaN, and whether it reports where a minimum or maximum lies.
    ///
    /// Calls `cudnnSetReduceTensorDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetReduceTensorDescriptor")]
    #[inline]
    pub fn set(
        &mut self,
        reduce_tensor_op: sys::cudnnReduceTensorOp_t,
        reduce_tensor_comp_type: sys::cudnnDataType_t,
        reduce_tensor_nan_opt: sys::cudnnNanPropagation_t,
        reduce_tensor_indices: sys::cudnnReduceTensorIndices_t,
        reduce_tensor_indices_type: sys::cudnnIndicesType_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_reduce_tensor_descriptor(
                self.raw,
                reduce_tensor_op,
                reduce_tensor_comp_type,
                reduce_tensor_nan_opt,
                reduce_tensor_indices,
                reduce_tensor_indices_type,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnReduceTensorDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyReduceTensorDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnReduceTensorDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnReduceTensorDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnReduceTensorDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for ReduceTensorDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_reduce_tensor_descriptor(self.raw) };
    }
}
