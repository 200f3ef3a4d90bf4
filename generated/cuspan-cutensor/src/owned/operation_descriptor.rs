// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1b4ba959dc5253e64128dab96ac0d0140640270ac6e44e9603346bd568018dbb
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The type [`OperationDescriptor`].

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

/// A contraction, reduction, permutation or operation on elements, with its tensors and modes.
///
/// Dropping it calls `cutensorDestroyOperationDescriptor`, and ignores a failure.
/// It borrows a [`Handle`](super::Handle), which must outlive it.
/// Each method runs in that value's context, and so does the drop.
#[doc(alias = "cutensorOperationDescriptor_t")]
#[derive(Debug)]
pub struct OperationDescriptor<'a> {
    raw: sys::cutensorOperationDescriptor_t,
    pub(super) context: call::Context,
    marker: PhantomData<(&'a (), core::cell::Cell<()>)>,
}

impl<'a> OperationDescriptor<'a> {
    /// Reads one attribute of an operation, such as the type of its scalars, into a buffer.
    ///
    /// Calls `cutensorOperationDescriptorGetAttribute`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `buf` must be of a type for which the bytes that arrive are valid.
    /// - `buf` must have the type and length that the reference gives the attribute, and `handle` must be the one that made this.
    #[doc(alias = "cutensorOperationDescriptorGetAttribute")]
    #[inline]
    pub unsafe fn attribute<T: Copy>(
        &self,
        handle: &super::Handle,
        attr: sys::cutensorOperationDescriptorAttribute_t,
        buf: &mut [T],
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::operation_descriptor_get_attribute(
                handle.as_raw(),
                self.raw,
                attr,
                buf,
            )
        }
    }

    /// Sets one attribute of an operation, such as its padding. Do so before you make a plan from it.
    ///
    /// Calls `cutensorOperationDescriptorSetAttribute`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `buf` must have the type and length that the reference gives the attribute, and `handle` must be the one that made this.
    /// - `buf` must hold a valid value of the attribute's type, and no other thread may use the object during the call.
    #[doc(alias = "cutensorOperationDescriptorSetAttribute")]
    #[inline]
    pub unsafe fn set_attribute<T: Copy>(
        &mut self,
        handle: &super::Handle,
        attr: sys::cutensorOperationDescriptorAttribute_t,
        buf: &[T],
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::operation_descriptor_set_attribute(
                handle.as_raw(),
                self.raw,
                attr,
                buf,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cutensorOperationDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cutensorDestroyOperationDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cutensorOperationDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    /// It must belong to `owner`.
    #[inline]
    pub const unsafe fn from_raw(
        raw: sys::cutensorOperationDescriptor_t,
        owner: &'a super::Handle,
    ) -> Self {
        Self::wrap(raw, owner.context.lend())
    }

    #[inline]
    pub(super) const fn wrap(
        raw: sys::cutensorOperationDescriptor_t,
        context: call::Context,
    ) -> Self {
        Self {
            raw,
            context,
            marker: PhantomData,
        }
    }
}

impl Drop for OperationDescriptor<'_> {
    #[inline]
    fn drop(&mut self) {
        let _entered = self.context.enter();
        let _ = unsafe { crate::destroy_operation_descriptor(self.raw) };
    }
}
