// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1a8e08e23988e8e2ae40eb7bfcdcf0ef96e2a27087164fbbdb80512858649165
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`AttnDescriptor`].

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

/// The heads, sizes and arithmetic of multi-head attention.
///
/// Dropping it calls `cudnnDestroyAttnDescriptor`, and ignores a failure.
#[doc(alias = "cudnnAttnDescriptor_t")]
#[derive(Debug)]
pub struct AttnDescriptor {
    raw: sys::cudnnAttnDescriptor_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl AttnDescriptor {
    /// Makes a descriptor for a multi-head attention layer. Set it before you use it.
    ///
    /// Calls `cudnnCreateAttnDescriptor`, and returns `attnDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateAttnDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let attn_desc = crate::create_attn_descriptor()?;
        Ok(AttnDescriptor::wrap(attn_desc))
    }

    /// Returns all the settings with which a multi-head attention layer was described.
    ///
    /// Calls `cudnnGetAttnDescriptor`, and returns `attnMode`, `nHeads`, `smScaler`, `dataType`, `computePrec`, `mathType`, `attnDropoutDesc`, `postDropoutDesc`, `qSize`, `kSize`, `vSize`, `qProjSize`, `kProjSize`, `vProjSize`, `oProjSize`, `qoMaxSeqLength`, `kvMaxSeqLength`, `maxBatchSize` and `maxBeamSize`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetAttnDescriptor")]
    #[inline]
    pub fn get(
        &self,
    ) -> Result<
        (
            c_uint,
            c_int,
            f64,
            sys::cudnnDataType_t,
            sys::cudnnDataType_t,
            sys::cudnnMathType_t,
            sys::cudnnDropoutDescriptor_t,
            sys::cudnnDropoutDescriptor_t,
            c_int,
            c_int,
            c_int,
            c_int,
            c_int,
            c_int,
            c_int,
            c_int,
            c_int,
            c_int,
            c_int,
        ),
        Error,
    > {
        unsafe { crate::get_attn_descriptor(self.raw) }
    }

    /// Describes a multi-head attention layer: its heads, types, vector and projection sizes, dropouts, and the largest batch that it takes.
    ///
    /// Calls `cudnnSetAttnDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - Each of `attn_dropout_desc` and `post_dropout_desc` must be a live handle, or a special value that the reference allows.
    /// - The dropout descriptors, which may be null, must outlive every use of this one.
    /// - A dropout descriptor is kept and not copied, so it and its generators must last as long as this descriptor is used.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnSetAttnDescriptor")]
    #[inline]
    pub unsafe fn set(
        &mut self,
        attn_mode: c_uint,
        n_heads: c_int,
        sm_scaler: f64,
        data_type: sys::cudnnDataType_t,
        compute_prec: sys::cudnnDataType_t,
        math_type: sys::cudnnMathType_t,
        attn_dropout_desc: sys::cudnnDropoutDescriptor_t,
        post_dropout_desc: sys::cudnnDropoutDescriptor_t,
        q_size: c_int,
        k_size: c_int,
        v_size: c_int,
        q_proj_size: c_int,
        k_proj_size: c_int,
        v_proj_size: c_int,
        o_proj_size: c_int,
        qo_max_seq_length: c_int,
        kv_max_seq_length: c_int,
        max_batch_size: c_int,
        max_beam_size: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_attn_descriptor(
                self.raw,
                attn_mode,
                n_heads,
                sm_scaler,
                data_type,
                compute_prec,
                math_type,
                attn_dropout_desc,
                post_dropout_desc,
                q_size,
                k_size,
                v_size,
                q_proj_size,
                k_proj_size,
                v_proj_size,
                o_proj_size,
                qo_max_seq_length,
                kv_max_seq_length,
                max_batch_size,
                max_beam_size,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnAttnDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyAttnDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnAttnDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnAttnDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnAttnDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for AttnDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_attn_descriptor(self.raw) };
    }
}
