// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f5550b3ba032c02cbbf998b9dea0c240785ab86e0473724dba2046744182349d
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The type [`TensorDescriptor`].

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

/// A tensor's type, extents, strides and alignment.
///
/// Dropping it calls `cutensorDestroyTensorDescriptor`, and ignores a failure.
/// It borrows a [`Handle`](super::Handle), which must outlive it.
/// Each method runs in that value's context, and so does the drop.
#[doc(alias = "cutensorTensorDescriptor_t")]
#[derive(Debug)]
pub struct TensorDescriptor<'a> {
    raw: sys::cutensorTensorDescriptor_t,
    pub(super) context: call::Context,
    marker: PhantomData<(&'a (), ())>,
}

impl<'a> TensorDescriptor<'a> {
    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cutensorTensorDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cutensorDestroyTensorDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cutensorTensorDescriptor_t {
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
        raw: sys::cutensorTensorDescriptor_t,
        owner: &'a super::Handle,
    ) -> Self {
        Self::wrap(raw, owner.context.lend())
    }

    #[inline]
    pub(super) const fn wrap(
        raw: sys::cutensorTensorDescriptor_t,
        context: call::Context,
    ) -> Self {
        Self {
            raw,
            context,
            marker: PhantomData,
        }
    }
}

impl Drop for TensorDescriptor<'_> {
    #[inline]
    fn drop(&mut self) {
        let _entered = self.context.enter();
        let _ = unsafe { crate::destroy_tensor_descriptor(self.raw) };
    }
}
