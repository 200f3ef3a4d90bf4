// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=78f35865b151a9a0ab481de4fcb56865ffd5de1488a52c4449dbb8e5207c4f09
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`RnnDescriptor`].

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

/// A recurrent network's cells, sizes and arithmetic.
///
/// Dropping it calls `cudnnDestroyRNNDescriptor`, and ignores a failure.
#[doc(alias = "cudnnRNNDescriptor_t")]
#[derive(Debug)]
pub struct RnnDescriptor {
    raw: sys::cudnnRNNDescriptor_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl RnnDescriptor {
    /// Makes a descriptor for a recurrent network. Set it before you use it.
    ///
    /// Calls `cudnnCreateRNNDescriptor`, and returns `rnnDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateRNNDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let rnn_desc = crate::create_rnn_descriptor()?;
        Ok(RnnDescriptor::wrap(rnn_desc))
    }

    /// Returns all the settings with which a recurrent network was described.
    ///
    /// Calls `cudnnGetRNNDescriptor_v8`, and returns `algo`, `cellMode`, `biasMode`, `dirMode`, `inputMode`, `dataType`, `mathPrec`, `mathType`, `inputSize`, `hiddenSize`, `projSize`, `numLayers`, `dropoutDesc` and `auxFlags`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetRNNDescriptor_v8")]
    #[inline]
    pub fn get_v8(
        &self,
    ) -> Result<
        (
            sys::cudnnRNNAlgo_t,
            sys::cudnnRNNMode_t,
            sys::cudnnRNNBiasMode_t,
            sys::cudnnDirectionMode_t,
            sys::cudnnRNNInputMode_t,
            sys::cudnnDataType_t,
            sys::cudnnDataType_t,
            sys::cudnnMathType_t,
            i32,
            i32,
            i32,
            i32,
            sys::cudnnDropoutDescriptor_t,
            u32,
        ),
        Error,
    > {
        unsafe { crate::get_rnn_descriptor_v8(self.raw) }
    }

    /// Returns whether an LSTM's cell state is clamped, how that treats NaN, and the two bounds.
    ///
    /// Calls `cudnnRNNGetClip_v8`, and returns `clipMode`, `clipNanOpt`, `lclip` and `rclip`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier. Use `clip_v9`.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[deprecated(note = "use `clip_v9`")]
    #[doc(alias = "cudnnRNNGetClip_v8")]
    #[inline]
    pub fn clip_v8(
        &self,
    ) -> Result<(sys::cudnnRNNClipMode_t, sys::cudnnNanPropagation_t, f64, f64), Error> {
        unsafe { crate::rnn_get_clip_v8(self.raw) }
    }

    /// Returns whether an LSTM's cell state is clamped, and the two bounds.
    ///
    /// Calls `cudnnRNNGetClip_v9`, and returns `clipMode`, `lclip` and `rclip`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnRNNGetClip_v9")]
    #[inline]
    pub fn clip_v9(&self) -> Result<(sys::cudnnRNNClipMode_t, f64, f64), Error> {
        unsafe { crate::rnn_get_clip_v9(self.raw) }
    }

    /// Chooses whether an LSTM's cell state is clamped between `lclip` and `rclip`, and how that treats NaN.
    ///
    /// Calls `cudnnRNNSetClip_v8`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier. Use `set_clip_v9`.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[deprecated(note = "use `set_clip_v9`")]
    #[doc(alias = "cudnnRNNSetClip_v8")]
    #[inline]
    pub fn set_clip_v8(
        &mut self,
        clip_mode: sys::cudnnRNNClipMode_t,
        clip_nan_opt: sys::cudnnNanPropagation_t,
        lclip: f64,
        rclip: f64,
    ) -> Result<(), Error> {
        unsafe {
            crate::rnn_set_clip_v8(self.raw, clip_mode, clip_nan_opt, lclip, rclip)
        }
    }

    /// Chooses whether an LSTM's cell state is clamped between `lclip` and `rclip`. Unlike `cudnnRNNSetClip_v8`, it has no option for NaN.
    ///
    /// Calls `cudnnRNNSetClip_v9`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnRNNSetClip_v9")]
    #[inline]
    pub fn set_clip_v9(
        &mut self,
        clip_mode: sys::cudnnRNNClipMode_t,
        lclip: f64,
        rclip: f64,
    ) -> Result<(), Error> {
        unsafe { crate::rnn_set_clip_v9(self.raw, clip_mode, lclip, rclip) }
    }

    /// Describes a recurrent network: its kind of cell, direction, sizes, layers, types, and the dropout between layers.
    ///
    /// Calls `cudnnSetRNNDescriptor_v8`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `dropout_desc` must be a live handle, or a special value that the reference allows.
    /// - The dropout descriptor, which may be null, must outlive every use of this one.
    /// - A dropout descriptor is kept and not copied, so it and its generators must last as long as this descriptor is used.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnSetRNNDescriptor_v8")]
    #[inline]
    pub unsafe fn set_v8(
        &mut self,
        algo: sys::cudnnRNNAlgo_t,
        cell_mode: sys::cudnnRNNMode_t,
        bias_mode: sys::cudnnRNNBiasMode_t,
        dir_mode: sys::cudnnDirectionMode_t,
        input_mode: sys::cudnnRNNInputMode_t,
        data_type: sys::cudnnDataType_t,
        math_prec: sys::cudnnDataType_t,
        math_type: sys::cudnnMathType_t,
        input_size: i32,
        hidden_size: i32,
        proj_size: i32,
        num_layers: i32,
        dropout_desc: sys::cudnnDropoutDescriptor_t,
        aux_flags: u32,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_rnn_descriptor_v8(
                self.raw,
                algo,
                cell_mode,
                bias_mode,
                dir_mode,
                input_mode,
                data_type,
                math_prec,
                math_type,
                input_size,
                hidden_size,
                proj_size,
                num_layers,
                dropout_desc,
                aux_flags,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnRNNDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyRNNDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnRNNDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnRNNDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnRNNDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for RnnDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_rnn_descriptor(self.raw) };
    }
}
