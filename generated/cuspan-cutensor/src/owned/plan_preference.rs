// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a4d11d67aef2b0adb9730a33586fd45f61f357b6ac93fe203e7e4d3a76bf3b5b
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! The type [`PlanPreference`].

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

/// What the search for a kernel may choose from.
///
/// Dropping it calls `cutensorDestroyPlanPreference`, and ignores a failure.
/// It borrows a [`Handle`](super::Handle), which must outlive it.
/// Each method runs in that value's context, and so does the drop.
#[doc(alias = "cutensorPlanPreference_t")]
#[derive(Debug)]
pub struct PlanPreference<'a> {
    raw: sys::cutensorPlanPreference_t,
    pub(super) context: call::Context,
    marker: PhantomData<(&'a (), core::cell::Cell<()>)>,
}

impl<'a> PlanPreference<'a> {
    /// Reads one planning option into a buffer.
    ///
    /// Calls `cutensorPlanPreferenceGetAttribute`.
    ///
    /// Since cuTENSOR 2.9 at the latest (after 2.3, by 2.9).
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `buf` must be of a type for which the bytes that arrive are valid.
    /// - `buf` must have the type and length that the reference gives the attribute, and `handle` must be the one that made this.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.9, after 2.3")]
    #[doc(alias = "cutensorPlanPreferenceGetAttribute")]
    #[inline]
    pub unsafe fn attribute<T: Copy>(
        &self,
        handle: &super::Handle,
        attr: sys::cutensorPlanPreferenceAttribute_t,
        buf: &mut [T],
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::plan_preference_get_attribute(handle.as_raw(), self.raw, attr, buf)
        }
    }

    /// Sets one planning option, such as autotuning or caching.
    ///
    /// Calls `cutensorPlanPreferenceSetAttribute`.
    ///
    /// Since cuTENSOR 2.0 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
    ///
    /// # Safety
    ///
    /// - `buf` must have the type and length that the reference gives the attribute, and `handle` must be the one that made this.
    /// - `buf` must hold a valid value of the attribute's type, and no other thread may use the object during the call.
    #[doc(alias = "cutensorPlanPreferenceSetAttribute")]
    #[inline]
    pub unsafe fn set_attribute<T: Copy>(
        &mut self,
        handle: &super::Handle,
        attr: sys::cutensorPlanPreferenceAttribute_t,
        buf: &[T],
    ) -> Result<(), Error> {
        let _entered = self.context.enter();
        unsafe {
            crate::plan_preference_set_attribute(handle.as_raw(), self.raw, attr, buf)
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cutensorPlanPreference_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cutensorDestroyPlanPreference`.
    #[inline]
    pub fn into_raw(self) -> sys::cutensorPlanPreference_t {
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
        raw: sys::cutensorPlanPreference_t,
        owner: &'a super::Handle,
    ) -> Self {
        Self::wrap(raw, owner.context.lend())
    }

    #[inline]
    pub(super) const fn wrap(
        raw: sys::cutensorPlanPreference_t,
        context: call::Context,
    ) -> Self {
        Self {
            raw,
            context,
            marker: PhantomData,
        }
    }
}

impl Drop for PlanPreference<'_> {
    #[inline]
    fn drop(&mut self) {
        let _entered = self.context.enter();
        let _ = unsafe { crate::destroy_plan_preference(self.raw) };
    }
}
