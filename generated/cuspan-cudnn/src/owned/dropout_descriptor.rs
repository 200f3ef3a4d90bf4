// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b172f578f2f6d3e69b16b9af141291c8770fad56e093aefc3ad59911972e4dde
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`DropoutDescriptor`].

use core::ffi::{c_ulonglong, c_void};
use core::marker::PhantomData;
use crate::error::Error;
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

    /// Calls `cudnnGetDropoutDescriptor`, and returns `dropout`, `states` and `seed`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each descriptor must have been set, to values that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cudnnGetDropoutDescriptor")]
    #[inline]
    pub unsafe fn get(
        &self,
        handle: &super::Handle,
    ) -> Result<(f32, *mut c_void, c_ulonglong), Error> {
        unsafe { crate::get_dropout_descriptor(self.raw, handle.as_raw()) }
    }

    /// Calls `cudnnSetDropoutDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `states` is used after the call returns, and must stay valid until the library is done with it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

    /// Calls `cudnnRestoreDropoutDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `states` is used after the call returns, and must stay valid until the library is done with it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
