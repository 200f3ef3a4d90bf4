// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=93ede8575392b7c757a60f134a06ca032746fce712c7ecc168706ffb45e40773
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`FusedOpsPlan`].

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

/// A plan for a fused operation.
///
/// Dropping it calls `cudnnDestroyFusedOpsPlan`, and ignores a failure.
#[doc(alias = "cudnnFusedOpsPlan_t")]
#[derive(Debug)]
pub struct FusedOpsPlan {
    raw: sys::cudnnFusedOpsPlan_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl FusedOpsPlan {
    /// Makes the plan of a fused operation. It starts empty, and serves only the sequence of operations that `ops` names.
    ///
    /// Calls `cudnnCreateFusedOpsPlan`, and returns `plan`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateFusedOpsPlan")]
    #[inline]
    pub fn new(ops: sys::cudnnFusedOps_t) -> Result<Self, Error> {
        let plan = crate::create_fused_ops_plan(ops)?;
        Ok(FusedOpsPlan::wrap(plan))
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnFusedOpsPlan_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyFusedOpsPlan`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnFusedOpsPlan_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnFusedOpsPlan_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnFusedOpsPlan_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for FusedOpsPlan {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_fused_ops_plan(self.raw) };
    }
}
