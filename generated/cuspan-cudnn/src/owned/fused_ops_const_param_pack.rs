// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7eed3f3a25a2179e7d8f6ef49e06385e0e18da90cd3be23803dae24dba971104
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`FusedOpsConstParamPack`].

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

/// What a fused operation is planned for.
///
/// Dropping it calls `cudnnDestroyFusedOpsConstParamPack`, and ignores a failure.
#[doc(alias = "cudnnFusedOpsConstParamPack_t")]
#[derive(Debug)]
pub struct FusedOpsConstParamPack {
    raw: sys::cudnnFusedOpsConstParamPack_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl FusedOpsConstParamPack {
    /// Makes the pack of descriptors and settings from which a fused operation is planned. It starts empty, and serves only the sequence of operations that `ops` names.
    ///
    /// Calls `cudnnCreateFusedOpsConstParamPack`, and returns `constPack`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateFusedOpsConstParamPack")]
    #[inline]
    pub fn new(ops: sys::cudnnFusedOps_t) -> Result<Self, Error> {
        let const_pack = crate::create_fused_ops_const_param_pack(ops)?;
        Ok(FusedOpsConstParamPack::wrap(const_pack))
    }

    /// Reads one of the descriptors or settings from which a fused operation is planned, and returns whether it is null.
    ///
    /// Calls `cudnnGetFusedOpsConstParamPackAttribute`, and returns `isNULL`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `param` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - The pointer must be to the kind of object that `param_label` stands for.
    #[doc(alias = "cudnnGetFusedOpsConstParamPackAttribute")]
    #[inline]
    pub unsafe fn attribute(
        &self,
        param_label: sys::cudnnFusedOpsConstParamLabel_t,
        param: *mut c_void,
    ) -> Result<c_int, Error> {
        unsafe {
            crate::get_fused_ops_const_param_pack_attribute(self.raw, param_label, param)
        }
    }

    /// Sets one of the descriptors or settings from which a fused operation is planned.
    ///
    /// Calls `cudnnSetFusedOpsConstParamPackAttribute`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `param` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - The pointer must be to the kind of object that `param_label` stands for.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnSetFusedOpsConstParamPackAttribute")]
    #[inline]
    pub unsafe fn set_attribute(
        &mut self,
        param_label: sys::cudnnFusedOpsConstParamLabel_t,
        param: *const c_void,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_fused_ops_const_param_pack_attribute(self.raw, param_label, param)
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnFusedOpsConstParamPack_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyFusedOpsConstParamPack`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnFusedOpsConstParamPack_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnFusedOpsConstParamPack_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnFusedOpsConstParamPack_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for FusedOpsConstParamPack {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_fused_ops_const_param_pack(self.raw) };
    }
}
