// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c934056943d00bdd1f70ec64fc66d8236376632567cc7bc501643b9026ab3861
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`CtcLossDescriptor`].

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

/// How a CTC loss is computed.
///
/// Dropping it calls `cudnnDestroyCTCLossDescriptor`, and ignores a failure.
#[doc(alias = "cudnnCTCLossDescriptor_t")]
#[derive(Debug)]
pub struct CtcLossDescriptor {
    raw: sys::cudnnCTCLossDescriptor_t,
    marker: PhantomData<()>,
}

impl CtcLossDescriptor {
    /// Makes a descriptor for a CTC (connectionist temporal classification) loss. Set it before you use it.
    ///
    /// Calls `cudnnCreateCTCLossDescriptor`, and returns `ctcLossDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateCTCLossDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let ctc_loss_desc = crate::create_ctc_loss_descriptor()?;
        Ok(CtcLossDescriptor::wrap(ctc_loss_desc))
    }

    /// Returns the type in which a CTC loss is computed.
    ///
    /// Calls `cudnnGetCTCLossDescriptor`, and returns `compType`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier. Use `get_v9`.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[deprecated(note = "use `get_v9`")]
    #[doc(alias = "cudnnGetCTCLossDescriptor")]
    #[inline]
    pub fn get(&self) -> Result<sys::cudnnDataType_t, Error> {
        unsafe { crate::get_ctc_loss_descriptor(self.raw) }
    }

    /// Returns a CTC loss's compute type, whether it applies a softmax, and how its gradients treat NaN.
    ///
    /// Calls `cudnnGetCTCLossDescriptorEx`, and returns `compType`, `normMode` and `gradMode`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier. Use `get_v9`.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[deprecated(note = "use `get_v9`")]
    #[doc(alias = "cudnnGetCTCLossDescriptorEx")]
    #[inline]
    pub fn get_ex(
        &self,
    ) -> Result<
        (
            sys::cudnnDataType_t,
            sys::cudnnLossNormalizationMode_t,
            sys::cudnnNanPropagation_t,
        ),
        Error,
    > {
        unsafe { crate::get_ctc_loss_descriptor_ex(self.raw) }
    }

    /// Returns a CTC loss's compute type, whether it applies a softmax, how its gradients treat NaN, and its longest label.
    ///
    /// Calls `cudnnGetCTCLossDescriptor_v8`, and returns `compType`, `normMode`, `gradMode` and `maxLabelLength`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier. Use `get_v9`.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[deprecated(note = "use `get_v9`")]
    #[doc(alias = "cudnnGetCTCLossDescriptor_v8")]
    #[inline]
    pub fn get_v8(
        &self,
    ) -> Result<
        (
            sys::cudnnDataType_t,
            sys::cudnnLossNormalizationMode_t,
            sys::cudnnNanPropagation_t,
            c_int,
        ),
        Error,
    > {
        unsafe { crate::get_ctc_loss_descriptor_v8(self.raw) }
    }

    /// Returns a CTC loss's compute type, whether it applies a softmax, how it treats samples too short for their labels, and its longest label.
    ///
    /// Calls `cudnnGetCTCLossDescriptor_v9`, and returns `compType`, `normMode`, `ctcGradMode` and `maxLabelLength`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetCTCLossDescriptor_v9")]
    #[inline]
    pub fn get_v9(
        &self,
    ) -> Result<
        (
            sys::cudnnDataType_t,
            sys::cudnnLossNormalizationMode_t,
            sys::cudnnCTCGradMode_t,
            c_int,
        ),
        Error,
    > {
        unsafe { crate::get_ctc_loss_descriptor_v9(self.raw) }
    }

    /// Sets the type in which a CTC loss is computed.
    ///
    /// Calls `cudnnSetCTCLossDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier. Use `set_v9`.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[deprecated(note = "use `set_v9`")]
    #[doc(alias = "cudnnSetCTCLossDescriptor")]
    #[inline]
    pub fn set(&mut self, comp_type: sys::cudnnDataType_t) -> Result<(), Error> {
        unsafe { crate::set_ctc_loss_descriptor(self.raw, comp_type) }
    }

    /// Sets a CTC loss's compute type, whether it applies a softmax to its input, and how its gradients treat NaN.
    ///
    /// Calls `cudnnSetCTCLossDescriptorEx`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier. Use `set_v9`.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[deprecated(note = "use `set_v9`")]
    #[doc(alias = "cudnnSetCTCLossDescriptorEx")]
    #[inline]
    pub fn set_ex(
        &mut self,
        comp_type: sys::cudnnDataType_t,
        norm_mode: sys::cudnnLossNormalizationMode_t,
        grad_mode: sys::cudnnNanPropagation_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_ctc_loss_descriptor_ex(self.raw, comp_type, norm_mode, grad_mode)
        }
    }

    /// Sets a CTC loss's compute type, whether it applies a softmax, how its gradients treat NaN, and its longest label.
    ///
    /// Calls `cudnnSetCTCLossDescriptor_v8`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier. Use `set_v9`.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[deprecated(note = "use `set_v9`")]
    #[doc(alias = "cudnnSetCTCLossDescriptor_v8")]
    #[inline]
    pub fn set_v8(
        &mut self,
        comp_type: sys::cudnnDataType_t,
        norm_mode: sys::cudnnLossNormalizationMode_t,
        grad_mode: sys::cudnnNanPropagation_t,
        max_label_length: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_ctc_loss_descriptor_v8(
                self.raw,
                comp_type,
                norm_mode,
                grad_mode,
                max_label_length,
            )
        }
    }

    /// Sets a CTC loss's compute type, whether it applies a softmax, and its longest label. `ctc_grad_mode` chooses whether a sample too short for its label gets a zero gradient, or is skipped.
    ///
    /// Calls `cudnnSetCTCLossDescriptor_v9`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetCTCLossDescriptor_v9")]
    #[inline]
    pub fn set_v9(
        &mut self,
        comp_type: sys::cudnnDataType_t,
        norm_mode: sys::cudnnLossNormalizationMode_t,
        ctc_grad_mode: sys::cudnnCTCGradMode_t,
        max_label_length: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_ctc_loss_descriptor_v9(
                self.raw,
                comp_type,
                norm_mode,
                ctc_grad_mode,
                max_label_length,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnCTCLossDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyCTCLossDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnCTCLossDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnCTCLossDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnCTCLossDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for CtcLossDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_ctc_loss_descriptor(self.raw) };
    }
}
