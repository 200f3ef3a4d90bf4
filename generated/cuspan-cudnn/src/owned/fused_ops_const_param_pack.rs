// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c2c6ddc618cfddd14224f645d1731a0a3614cef8da5bc2c33d8dabedf3c0adfa
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`FusedOpsConstParamPack`].

use core::ffi::{c_int, c_void};
use core::marker::PhantomData;
use crate::error::Error;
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

    /// Calls `cudnnGetFusedOpsConstParamPackAttribute`, and returns `isNULL`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `param` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

    /// Calls `cudnnSetFusedOpsConstParamPackAttribute`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `param` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
