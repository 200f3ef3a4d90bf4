// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1cd751580ab25c398177d6b9f1d97eaca6947a10cdfff44449b977b22591d114
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`LrnDescriptor`].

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

/// The window and coefficients of a local response normalization.
///
/// Dropping it calls `cudnnDestroyLRNDescriptor`, and ignores a failure.
#[doc(alias = "cudnnLRNDescriptor_t")]
#[derive(Debug)]
pub struct LrnDescriptor {
    raw: sys::cudnnLRNDescriptor_t,
    marker: PhantomData<()>,
}

impl LrnDescriptor {
    /// Makes a descriptor for a local response normalisation. Set it before you use it.
    ///
    /// Calls `cudnnCreateLRNDescriptor`, and returns `normDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateLRNDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let norm_desc = crate::create_lrn_descriptor()?;
        Ok(LrnDescriptor::wrap(norm_desc))
    }

    /// Returns the window width, `alpha`, `beta` and `k` of a local response normalisation.
    ///
    /// Calls `cudnnGetLRNDescriptor`, and returns `lrnN`, `lrnAlpha`, `lrnBeta` and `lrnK`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetLRNDescriptor")]
    #[inline]
    pub fn get(&self) -> Result<(c_uint, f64, f64, f64), Error> {
        unsafe { crate::get_lrn_descriptor(self.raw) }
    }

    /// Sets the window width, `alpha`, `beta` and `k` of a local response or divisive normalisation. They start as 5, 0.0001, 0.75 and 2.
    ///
    /// Calls `cudnnSetLRNDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetLRNDescriptor")]
    #[inline]
    pub fn set(
        &mut self,
        lrn_n: c_uint,
        lrn_alpha: f64,
        lrn_beta: f64,
        lrn_k: f64,
    ) -> Result<(), Error> {
        unsafe { crate::set_lrn_descriptor(self.raw, lrn_n, lrn_alpha, lrn_beta, lrn_k) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnLRNDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyLRNDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnLRNDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnLRNDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnLRNDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for LrnDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_lrn_descriptor(self.raw) };
    }
}
