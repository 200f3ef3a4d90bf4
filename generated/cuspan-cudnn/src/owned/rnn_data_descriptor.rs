// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=137245deeea26bb92cc42d7e228c05931071498c5f814951635561796800f272
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The type [`RnnDataDescriptor`].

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

/// The layout and lengths of a batch of sequences, for a recurrent network.
///
/// Dropping it calls `cudnnDestroyRNNDataDescriptor`, and ignores a failure.
#[doc(alias = "cudnnRNNDataDescriptor_t")]
#[derive(Debug)]
pub struct RnnDataDescriptor {
    raw: sys::cudnnRNNDataDescriptor_t,
    marker: PhantomData<()>,
}

impl RnnDataDescriptor {
    /// Makes a descriptor for a batch of sequences for a recurrent network. Set it before you use it.
    ///
    /// Calls `cudnnCreateRNNDataDescriptor`, and returns `rnnDataDesc`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnCreateRNNDataDescriptor")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let rnn_data_desc = crate::create_rnn_data_descriptor()?;
        Ok(RnnDataDescriptor::wrap(rnn_data_desc))
    }

    /// Describes a batch of sequences for a recurrent network: their type, layout, vector size and lengths. The output's padding gets no set value.
    ///
    /// Calls `cudnnSetRNNDataDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    #[doc(alias = "cudnnSetRNNDataDescriptor")]
    #[inline]
    pub fn set(
        &mut self,
        data_type: sys::cudnnDataType_t,
        layout: sys::cudnnRNNDataLayout_t,
        max_seq_length: c_int,
        vector_size: c_int,
        seq_length_array: &[c_int],
    ) -> Result<(), Error> {
        #[inline]
        unsafe fn wrapper(
            rnn_data_desc: sys::cudnnRNNDataDescriptor_t,
            data_type: sys::cudnnDataType_t,
            layout: sys::cudnnRNNDataLayout_t,
            max_seq_length: c_int,
            vector_size: c_int,
            seq_length_array: &[c_int],
        ) -> Result<(), Error> {
            let _inside = call::delay_exit(&crate::symbols::cudnnSetRNNDataDescriptor)?;
            let batch_size = call::count(
                "cudnnSetRNNDataDescriptor",
                "seq_length_array",
                seq_length_array.len(),
            )?;
            check(
                "cudnnSetRNNDataDescriptor",
                unsafe {
                    sys::cudnnSetRNNDataDescriptor(
                        rnn_data_desc,
                        data_type,
                        layout,
                        max_seq_length,
                        batch_size,
                        vector_size,
                        call::slice_ptr(seq_length_array),
                        ptr::null_mut(),
                    )
                },
            )
        }
        unsafe {
            wrapper(
                self.raw,
                data_type,
                layout,
                max_seq_length,
                vector_size,
                seq_length_array,
            )
        }
    }

    /// Reads the type, layout, sizes, lengths and padding value of a batch of sequences for a recurrent network.
    ///
    /// Calls `cudnnGetRNNDataDescriptor`, and returns `dataType`, `layout`, `maxSeqLength`, `batchSize` and `vectorSize`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `padding_fill` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Unless null, `padding_fill` must point to one element of the descriptor's type.
    #[doc(alias = "cudnnGetRNNDataDescriptor")]
    #[inline]
    pub unsafe fn get(
        &self,
        seq_length_array: &mut [c_int],
        padding_fill: *mut c_void,
    ) -> Result<
        (sys::cudnnDataType_t, sys::cudnnRNNDataLayout_t, c_int, c_int, c_int),
        Error,
    > {
        unsafe {
            crate::get_rnn_data_descriptor(self.raw, seq_length_array, padding_fill)
        }
    }

    /// Describes a batch of sequences for a recurrent network: their type, layout, vector size and lengths. `padding_fill`, unless null, is the value that pads the output.
    ///
    /// Calls `cudnnSetRNNDataDescriptor`.
    ///
    /// Since cuDNN 9.1 or earlier.
    /// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
    ///
    /// # Safety
    ///
    /// - `padding_fill` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Unless null, `padding_fill` must point to one element of the descriptor's type.
    /// - No other thread may use the object that it changes during the call.
    #[doc(alias = "cudnnSetRNNDataDescriptor")]
    #[inline]
    pub unsafe fn set_with_padding(
        &mut self,
        data_type: sys::cudnnDataType_t,
        layout: sys::cudnnRNNDataLayout_t,
        max_seq_length: c_int,
        vector_size: c_int,
        seq_length_array: &[c_int],
        padding_fill: *mut c_void,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_rnn_data_descriptor(
                self.raw,
                data_type,
                layout,
                max_seq_length,
                vector_size,
                seq_length_array,
                padding_fill,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudnnRNNDataDescriptor_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cudnnDestroyRNNDataDescriptor`.
    #[inline]
    pub fn into_raw(self) -> sys::cudnnRNNDataDescriptor_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudnnRNNDataDescriptor_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudnnRNNDataDescriptor_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for RnnDataDescriptor {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy_rnn_data_descriptor(self.raw) };
    }
}
