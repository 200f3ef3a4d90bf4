// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b9d75bf05ad219e49a9eb688092156c9dab2f7b9eb52ce5d2b1160b181373fb8
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`CtcLossDescriptor`].

use core::ffi::c_int;
use core::marker::PhantomData;
use crate::error::Error;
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

    /// Calls `cudnnGetCTCLossDescriptor`, and returns `compType`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetCTCLossDescriptor")]
    #[inline]
    pub fn get(&self) -> Result<sys::cudnnDataType_t, Error> {
        unsafe { crate::get_ctc_loss_descriptor(self.raw) }
    }

    /// Calls `cudnnGetCTCLossDescriptorEx`, and returns `compType`, `normMode` and `gradMode`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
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

    /// Calls `cudnnGetCTCLossDescriptor_v8`, and returns `compType`, `normMode`, `gradMode` and `maxLabelLength`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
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

    /// Calls `cudnnSetCTCLossDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetCTCLossDescriptor")]
    #[inline]
    pub fn set(&mut self, comp_type: sys::cudnnDataType_t) -> Result<(), Error> {
        unsafe { crate::set_ctc_loss_descriptor(self.raw, comp_type) }
    }

    /// Calls `cudnnSetCTCLossDescriptorEx`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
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

    /// Calls `cudnnSetCTCLossDescriptor_v8`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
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
