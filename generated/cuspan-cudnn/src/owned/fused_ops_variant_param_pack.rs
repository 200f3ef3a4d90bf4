// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=413dd783b93833f077e556aa498774b83f915cdfc7885d1f69388d986a8ec8b7
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`FusedOpsVariantParamPack`].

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

/// The memory and scalars for one run of a fused operation.
///
/// Dropping it calls `cudnnDestroyFusedOpsVariantParamPack`, and ignores a failure.
#[doc(alias = "cudnnFusedOpsVariantParamPack_t")]
#[derive(Debug)]
pub struct FusedOpsVariantParamPack {
    raw: sys::cudnnFusedOpsVariantParamPack_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl FusedOpsVariantParamPack {
    /// Makes the pack of addresses and scalars with which a fused operation is run. It starts empty, and serves only the sequence of operations that `ops` names.
    ///
    /// Calls `cudnnCreateFusedOpsVariantParamPack`, and returns `varPack`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateFusedOpsVariantParamPack")]
    #[inline]
    pub fn new(ops: sys::cudnnFusedOps_t) -> Result<Self, Error> {
        let var_pack = crate::create_fused_ops_variant_param_pack(ops)?;
        Ok(FusedOpsVariantParamPack::wrap(var_pack))
    }

    /// Reads one of the device addresses or scalars with which a fused operation is run.
    ///
    /// Calls `cudnnGetFusedOpsVariantParamPackAttribute`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `ptr` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - The pointer must be to the kind of object that `param_label` stands for.
    #[doc(alias = "cudnnGetFusedOpsVariantParamPackAttribute")]
    #[inline]
    pub unsafe fn attribute(
        &self,
        param_label: sys::cudnnFusedOpsVariantParamLabel_t,
        ptr: *mut c_void,
    ) -> Result<(), Error> {
        unsafe {
            crate::get_fused_ops_variant_param_pack_attribute(self.raw, param_label, ptr)
        }
    }

    /// Sets one of the device addresses or scalars with which a fused operation is run.
    ///
    /// Calls `cudnnSetFusedOpsVariantParamPackAttribute`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `ptr` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - A device address is kept, and must stay valid until all work that runs with this pack is done.
    /// - The pointer must be to the kind of object that `param_label` stands for.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnSetFusedOpsVariantParamPackAttribute")]
    #[inline]
    pub unsafe fn set_attribute(
        &mut self,
        param_label: sys::cudnnFusedOpsVariantParamLabel_t,
        ptr: *mut c_void,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_fused_ops_variant_param_pack_attribute(self.raw, param_label, ptr)
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnFusedOpsVariantParamPack_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyFusedOpsVariantParamPack`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnFusedOpsVariantParamPack_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnFusedOpsVariantParamPack_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnFusedOpsVariantParamPack_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for FusedOpsVariantParamPack {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_fused_ops_variant_param_pack(self.raw) };
    }
}
