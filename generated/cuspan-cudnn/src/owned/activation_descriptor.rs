// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0b2bd0e0ae10d0086c4d64d64523c2a3fe5fb2f9901668fed79e4988e2196c5b
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`ActivationDescriptor`].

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

/// An activation function and its coefficient.
///
/// Dropping it calls `cudnnDestroyActivationDescriptor`, and ignores a failure.
#[doc(alias = "cudnnActivationDescriptor_t")]
#[derive(Debug)]
pub struct ActivationDescriptor {
    raw: sys::cudnnActivationDescriptor_t,
    marker: PhantomData<()>,
}

impl ActivationDescriptor {
    /// Makes a descriptor for an activation function. Set it before you use it.
    ///
    /// Calls `cudnnCreateActivationDescriptor`, and returns `activationDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateActivationDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let activation_desc = crate::create_activation_descriptor()?;
        Ok(ActivationDescriptor::wrap(activation_desc))
    }

    /// Returns an activation's function, its treatment of NaN, and its coefficient.
    ///
    /// Calls `cudnnGetActivationDescriptor`, and returns `mode`, `reluNanOpt` and `coef`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetActivationDescriptor")]
    #[inline]
    pub fn get(
        &self,
    ) -> Result<(sys::cudnnActivationMode_t, sys::cudnnNanPropagation_t, f64), Error> {
        unsafe { crate::get_activation_descriptor(self.raw) }
    }

    /// Returns the `beta` of a swish activation, `x * sigmoid(beta * x)`.
    ///
    /// Calls `cudnnGetActivationDescriptorSwishBeta`, and returns `swish_beta`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetActivationDescriptorSwishBeta")]
    #[inline]
    pub fn swish_beta(&self) -> Result<f64, Error> {
        unsafe { crate::get_activation_descriptor_swish_beta(self.raw) }
    }

    /// Chooses an activation function, and how it treats NaN. `coef` is the ceiling of a clipped ReLU, or the alpha of an ELU.
    ///
    /// Calls `cudnnSetActivationDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetActivationDescriptor")]
    #[inline]
    pub fn set(
        &mut self,
        mode: sys::cudnnActivationMode_t,
        relu_nan_opt: sys::cudnnNanPropagation_t,
        coef: f64,
    ) -> Result<(), Error> {
        unsafe { crate::set_activation_descriptor(self.raw, mode, relu_nan_opt, coef) }
    }

    /// Sets the `beta` of a swish activation, `x * sigmoid(beta * x)`.
    ///
    /// Calls `cudnnSetActivationDescriptorSwishBeta`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetActivationDescriptorSwishBeta")]
    #[inline]
    pub fn set_swish_beta(&mut self, swish_beta: f64) -> Result<(), Error> {
        unsafe { crate::set_activation_descriptor_swish_beta(self.raw, swish_beta) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnActivationDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyActivationDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnActivationDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnActivationDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnActivationDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for ActivationDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_activation_descriptor(self.raw) };
    }
}
