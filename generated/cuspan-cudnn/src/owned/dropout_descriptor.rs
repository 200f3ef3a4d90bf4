// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f226389a7b71a7c7b8fb7015b239e469be5c44967267290c5932d508ff330759
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`DropoutDescriptor`].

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

/// A dropout's rate, and where its random state is.
///
/// Dropping it calls `cudnnDestroyDropoutDescriptor`, and ignores a failure.
#[doc(alias = "cudnnDropoutDescriptor_t")]
#[derive(Debug)]
pub struct DropoutDescriptor {
    raw: sys::cudnnDropoutDescriptor_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl DropoutDescriptor {
    /// Makes a descriptor for a dropout layer. Set it before you use it.
    ///
    /// Calls `cudnnCreateDropoutDescriptor`, and returns `dropoutDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateDropoutDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let dropout_desc = crate::create_dropout_descriptor()?;
        Ok(DropoutDescriptor::wrap(dropout_desc))
    }

    /// Returns a dropout's probability, the device address of its generators, and its seed.
    ///
    /// Calls `cudnnGetDropoutDescriptor`, and returns `dropout`, `states` and `seed`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    #[doc(alias = "cudnnGetDropoutDescriptor")]
    #[inline]
    pub unsafe fn get(
        &self,
        handle: &super::Handle,
    ) -> Result<(f32, *mut c_void, c_ulonglong), Error> {
        unsafe { crate::get_dropout_descriptor(self.raw, handle.as_raw()) }
    }

    /// Sets the probability with which dropout zeroes an element, and seeds its generators in `states`. Seeding is slow, and a null `states` skips it.
    ///
    /// Calls `cudnnSetDropoutDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `states` is used after the call returns, and must stay valid until the library is done with it.
    /// - No other thread may use the handle during the call.
    /// - Unless null, `states` must be `state_size_in_bytes` bytes of device memory, which nothing else touches while this descriptor is in use.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnSetDropoutDescriptor")]
    #[inline]
    pub unsafe fn set(
        &mut self,
        handle: &super::Handle,
        dropout: f32,
        states: *mut c_void,
        state_size_in_bytes: usize,
        seed: c_ulonglong,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_dropout_descriptor(
                self.raw,
                handle.as_raw(),
                dropout,
                states,
                state_size_in_bytes,
                seed,
            )
        }
    }

    /// Sets a dropout's probability, and gives it generators that were seeded before, which go on where they stopped.
    ///
    /// Calls `cudnnRestoreDropoutDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `states` is used after the call returns, and must stay valid until the library is done with it.
    /// - No other thread may use the handle during the call.
    /// - `states` must hold generators that `cudnnSetDropoutDescriptor` seeded.
    /// - No other thread may use the object that it changes during the call.
    /// - Unless null, `states` must be `state_size_in_bytes` bytes of device memory, which nothing else touches while this descriptor is in use.
    #[doc(alias = "cudnnRestoreDropoutDescriptor")]
    #[inline]
    pub unsafe fn restore(
        &mut self,
        handle: &super::Handle,
        dropout: f32,
        states: *mut c_void,
        state_size_in_bytes: usize,
        seed: c_ulonglong,
    ) -> Result<(), Error> {
        unsafe {
            crate::restore_dropout_descriptor(
                self.raw,
                handle.as_raw(),
                dropout,
                states,
                state_size_in_bytes,
                seed,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnDropoutDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyDropoutDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnDropoutDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnDropoutDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnDropoutDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for DropoutDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_dropout_descriptor(self.raw) };
    }
}
