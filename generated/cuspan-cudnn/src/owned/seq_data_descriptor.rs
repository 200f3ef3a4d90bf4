// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=cab9f30976f4ef12e79c95e7d32ce54fa56510906065aba7cb4d62daa8baeac1
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`SeqDataDescriptor`].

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

/// The layout and lengths of a batch of sequences, for attention.
///
/// Dropping it calls `cudnnDestroySeqDataDescriptor`, and ignores a failure.
#[doc(alias = "cudnnSeqDataDescriptor_t")]
#[derive(Debug)]
pub struct SeqDataDescriptor {
    raw: sys::cudnnSeqDataDescriptor_t,
    marker: PhantomData<()>,
}

impl SeqDataDescriptor {
    /// Makes a descriptor for a batch of sequences for multi-head attention. Set it before you use it.
    ///
    /// Calls `cudnnCreateSeqDataDescriptor`, and returns `seqDataDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateSeqDataDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let seq_data_desc = crate::create_seq_data_descriptor()?;
        Ok(SeqDataDescriptor::wrap(seq_data_desc))
    }

    /// Reads the type, sizes, order of axes and lengths of a batch of sequences for attention.
    ///
    /// Calls `cudnnGetSeqDataDescriptor`, and returns `dataType`, `nbDims` and `seqLengthArraySize`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnGetSeqDataDescriptor")]
    #[inline]
    pub fn get(
        &self,
        dim_a: &mut [c_int],
        axes: &mut [sys::cudnnSeqDataAxis_t],
        seq_length_array: &mut [c_int],
    ) -> Result<(sys::cudnnDataType_t, c_int, usize), Error> {
        #[inline]
        unsafe fn wrapper(
            seq_data_desc: sys::cudnnSeqDataDescriptor_t,
            dim_a: &mut [c_int],
            axes: &mut [sys::cudnnSeqDataAxis_t],
            seq_length_array: &mut [c_int],
        ) -> Result<(sys::cudnnDataType_t, c_int, usize), Error> {
            let _inside = call::delay_exit(&crate::symbols::cudnnGetSeqDataDescriptor)?;
            call::same_len(
                "cudnnGetSeqDataDescriptor",
                "axes",
                dim_a.len(),
                axes.len(),
            )?;
            let nb_dims_requested = call::count(
                "cudnnGetSeqDataDescriptor",
                "dim_a",
                dim_a.len(),
            )?;
            let seq_length_size_requested = seq_length_array.len();
            let mut data_type = sys::cudnnDataType_t::default();
            let mut nb_dims = 0;
            let mut seq_length_array_size = 0;
            check_for(
                "cudnnGetSeqDataDescriptor",
                unsafe {
                    sys::cudnnGetSeqDataDescriptor(
                        seq_data_desc,
                        &raw mut data_type,
                        &raw mut nb_dims,
                        nb_dims_requested,
                        call::slice_ptr_mut(dim_a),
                        call::slice_ptr_mut(axes),
                        &raw mut seq_length_array_size,
                        seq_length_size_requested,
                        call::slice_ptr_mut(seq_length_array),
                        ptr::null_mut(),
                    )
                },
                (data_type, nb_dims, seq_length_array_size),
            )
        }
        unsafe { wrapper(self.raw, dim_a, axes, seq_length_array) }
    }

    /// Describes a batch of sequences for attention: the sizes and order of its time, batch, beam and vector axes, and each sequence's length.
    ///
    /// Calls `cudnnSetSeqDataDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// **Deprecated** since 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `seq_length_array` must have a length for each sequence: the batch's size times the beam's.
    /// - The size of the batch times that of the beam must fit in an `i32`.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnSetSeqDataDescriptor")]
    #[inline]
    pub unsafe fn set(
        &mut self,
        data_type: sys::cudnnDataType_t,
        dim_a: &[c_int],
        axes: &[sys::cudnnSeqDataAxis_t],
        seq_length_array: &[c_int],
    ) -> Result<(), Error> {
        #[inline]
        unsafe fn wrapper(
            seq_data_desc: sys::cudnnSeqDataDescriptor_t,
            data_type: sys::cudnnDataType_t,
            dim_a: &[c_int],
            axes: &[sys::cudnnSeqDataAxis_t],
            seq_length_array: &[c_int],
        ) -> Result<(), Error> {
            let _inside = call::delay_exit(&crate::symbols::cudnnSetSeqDataDescriptor)?;
            call::same_len(
                "cudnnSetSeqDataDescriptor",
                "axes",
                dim_a.len(),
                axes.len(),
            )?;
            let nb_dims = call::count(
                "cudnnSetSeqDataDescriptor",
                "dim_a",
                dim_a.len(),
            )?;
            let seq_length_array_size = seq_length_array.len();
            check(
                "cudnnSetSeqDataDescriptor",
                unsafe {
                    sys::cudnnSetSeqDataDescriptor(
                        seq_data_desc,
                        data_type,
                        nb_dims,
                        call::slice_ptr(dim_a),
                        call::slice_ptr(axes),
                        seq_length_array_size,
                        call::slice_ptr(seq_length_array),
                        ptr::null_mut(),
                    )
                },
            )
        }
        unsafe { wrapper(self.raw, data_type, dim_a, axes, seq_length_array) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnSeqDataDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroySeqDataDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnSeqDataDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnSeqDataDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnSeqDataDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for SeqDataDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_seq_data_descriptor(self.raw) };
    }
}
