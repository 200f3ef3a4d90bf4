// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=346b92a9bda0b634d0c1bab2b7526435b48815c6f5f6c5d66f6b67d757e843a5
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The type [`Plan`].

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

/// An operation, with the kernel that was chosen for it.
///
/// Dropping it calls `cutensorDestroyPlan`, and ignores a failure.
/// It borrows a [`Handle`](super::Handle), which must outlive it.
/// Each method runs in that value's context, and so does the drop.
#[doc(alias = "cutensorPlan_t")]
#[derive(Debug)]
pub struct Plan<'a> {
    raw: sys::cutensorPlan_t,
    pub(super) context: call::Context,
    marker: PhantomData<(&'a (), core::cell::Cell<()>)>,
}

impl<'a> Plan<'a> {
    /// Reads one attribute of a plan, such as the workspace that it needs, into a buffer.
    ///
    /// Calls `cutensorPlanGetAttribute`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `buf` must be of a type for which the bytes that arrive are valid.
    /// - `buf` must have the type and length that the reference gives the attribute, and `handle` must be the one that made this.
    #[doc(alias = "cutensorPlanGetAttribute")]
    #[inline]
    pub unsafe fn attribute<T: Copy>(
        &self,
        handle: &super::Handle,
        attr: sys::cutensorPlanAttribute_t,
        buf: &mut [T],
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe { crate::plan_get_attribute(handle.as_raw(), self.raw, attr, buf) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cutensorPlan_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cutensorDestroyPlan`.
    #[inline]
    pub fn into_raw(self) -> sys::cutensorPlan_t {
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
        raw: sys::cutensorPlan_t,
        owner: &'a super::Handle,
    ) -> Self {
        Self::wrap(raw, owner.context.lend())
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cutensorPlan_t, context: call::Context) -> Self {
        Self {
            raw,
            context,
            marker: PhantomData,
        }
    }
}

impl Drop for Plan<'_> {
    #[inline]
    fn drop(&mut self) {
        let _entered = self.context.enter();
        let _ = unsafe { crate::destroy_plan(self.raw) };
    }
}
