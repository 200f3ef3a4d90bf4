// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=838a4b7e784223d94ecb415c1eaf48d84678054f8da0d64295eab7943ab64af7
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`BackendDescriptor`].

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

/// Any object of the graph API: a tensor, an operation, a graph, an engine, a plan or its arguments.
///
/// Dropping it calls `cudnnBackendDestroyDescriptor`, and ignores a failure.
#[doc(alias = "cudnnBackendDescriptor_t")]
#[derive(Debug)]
pub struct BackendDescriptor {
    raw: sys::cudnnBackendDescriptor_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl BackendDescriptor {
    /// Makes an empty descriptor of the graph interface, such as a tensor, an operation or a plan. Set its attributes, and then finalise it.
    ///
    /// Calls `cudnnBackendCreateDescriptor`, and returns `descriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnBackendCreateDescriptor")]
    #[inline]
    pub fn new(
        descriptor_type: sys::cudnnBackendDescriptorType_t,
    ) -> Result<Self, Error> {
        let descriptor = crate::backend_create_descriptor(descriptor_type)?;
        Ok(BackendDescriptor::wrap(descriptor))
    }

    /// Reads one attribute of a finalised descriptor into an array, and returns how many values it has. To read descriptors, fill the array with empty ones of the right kind first.
    ///
    /// Calls `cudnnBackendGetAttribute`, and returns `elementCount`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `array_of_elements` must have elements of the type that the other arguments name, and any pointers and handles among them must stay valid for as long as the library uses them.
    /// - The descriptors, handles and memory that its attributes name must still be valid.
    /// - No other thread may use a descriptor or plan that it fills in during the call.
    #[doc(alias = "cudnnBackendGetAttribute")]
    #[inline]
    pub unsafe fn attribute<T: Copy>(
        &self,
        attribute_name: sys::cudnnBackendAttributeName_t,
        attribute_type: sys::cudnnBackendAttributeType_t,
        array_of_elements: &mut [T],
    ) -> Result<i64, Error> {
        unsafe {
            crate::backend_get_attribute(
                self.raw,
                attribute_name,
                attribute_type,
                array_of_elements,
            )
        }
    }

    /// Sets one attribute of a descriptor that is not yet finalised, from an array of one or more values.
    ///
    /// Calls `cudnnBackendSetAttribute`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `array_of_elements` must have elements of the type that the other arguments name, and any pointers and handles among them must stay valid for as long as the library uses them.
    /// - The descriptor may keep the descriptors, handles and addresses that it is given, so they must outlive every use of it.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnBackendSetAttribute")]
    #[inline]
    pub unsafe fn set_attribute<T: Copy>(
        &mut self,
        attribute_name: sys::cudnnBackendAttributeName_t,
        attribute_type: sys::cudnnBackendAttributeType_t,
        array_of_elements: &[T],
    ) -> Result<(), Error> {
        unsafe {
            crate::backend_set_attribute(
                self.raw,
                attribute_name,
                attribute_type,
                array_of_elements,
            )
        }
    }

    /// Checks a descriptor's attributes and freezes them, which makes it usable. For a plan, this may compile kernels and take a while.
    ///
    /// Calls `cudnnBackendFinalize`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - The descriptors, handles and memory that its attributes name must still be valid.
    /// - It follows the descriptors and handles that were set as attributes, so none may have been freed.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnBackendFinalize")]
    #[inline]
    pub unsafe fn finalize(&mut self) -> Result<(), Error> {
        unsafe { crate::backend_finalize(self.raw) }
    }

    /// Sets a descriptor of the graph interface up afresh, in the memory that it already has.
    ///
    /// Calls `cudnnBackendInitialize`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.10 at the latest (after 9.1, by 9.10). Use `new`.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - No other descriptor may name this one.
    /// - It discards what the descriptor held, so no thread, queued work or other descriptor may still use that.
    #[deprecated(note = "use `new`")]
    #[doc(alias = "cudnnBackendInitialize")]
    #[inline]
    pub unsafe fn initialize(&mut self) -> Result<(), Error> {
        unsafe { crate::backend_initialize(self.raw) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnBackendDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnBackendDestroyDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnBackendDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnBackendDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnBackendDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for BackendDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::backend_destroy_descriptor(self.raw) };
    }
}
