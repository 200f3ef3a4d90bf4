// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5c0460dded0ae1532f1e8791a7304bcf4c620df06ed2ca14fc87b5061abbb52c
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`OpTensorDescriptor`].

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

/// An operation on two tensors, element by element.
///
/// Dropping it calls `cudnnDestroyOpTensorDescriptor`, and ignores a failure.
#[doc(alias = "cudnnOpTensorDescriptor_t")]
#[derive(Debug)]
pub struct OpTensorDescriptor {
    raw: sys::cudnnOpTensorDescriptor_t,
    marker: PhantomData<()>,
}

impl OpTensorDescriptor {
    /// Makes a descriptor for an element-by-element operation on tensors. Set it before you use it.
    ///
    /// Calls `cudnnCreateOpTensorDescriptor`, and returns `opTensorDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateOpTensorDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let op_tensor_desc = crate::create_op_tensor_descriptor()?;
        Ok(OpTensorDescriptor::wrap(op_tensor_desc))
    }

    /// Returns an element-by-element operation's kind, the type in which it computes, and how it treats NaN.
    ///
    /// Calls `cudnnGetOpTensorDescriptor`, and returns `opTensorOp`, `opTensorCompType` and `opTensorNanOpt`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetOpTensorDescriptor")]
    #[inline]
    pub fn get(
        &self,
    ) -> Result<
        (sys::cudnnOpTensorOp_t, sys::cudnnDataType_t, sys::cudnnNanPropagation_t),
        Error,
    > {
        unsafe { crate::get_op_tensor_descriptor(self.raw) }
    }

    /// Chooses an element-by-element operation, the type in which it computes, and how it treats NaN.
    ///
    /// Calls `cudnnSetOpTensorDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetOpTensorDescriptor")]
    #[inline]
    pub fn set(
        &mut self,
        op_tensor_op: sys::cudnnOpTensorOp_t,
        op_tensor_comp_type: sys::cudnnDataType_t,
        op_tensor_nan_opt: sys::cudnnNanPropagation_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_op_tensor_descriptor(
                self.raw,
                op_tensor_op,
                op_tensor_comp_type,
                op_tensor_nan_opt,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnOpTensorDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyOpTensorDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnOpTensorDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnOpTensorDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnOpTensorDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for OpTensorDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_op_tensor_descriptor(self.raw) };
    }
}
