// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=01d643b2bcd3a2d5ddabf96bf33ae12fb95c94fa0d7675793d28e90aa829969f
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`File`].

use core::ffi::{c_uint, c_void};
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// A file that is registered with cuFile. Its descriptor must stay open while this lives.
///
/// Dropping it calls `cuFileHandleDeregister`, and ignores a failure.
#[doc(alias = "CUfileHandle_t")]
#[derive(Debug)]
pub struct File {
    raw: sys::CUfileHandle_t,
    marker: PhantomData<()>,
}

impl File {
    /// Calls `cuFileHandleRegister`, and returns `fh`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `descr` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuFileHandleRegister")]
    #[inline]
    pub unsafe fn register(descr: &sys::CUfileDescr_t) -> Result<Self, Error> {
        let fh = unsafe { crate::handle_register(descr) }?;
        Ok(File::wrap(fh))
    }

    /// Calls `cuFileRead`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuFileRead")]
    #[inline]
    pub unsafe fn read(
        &self,
        buf_ptr_base: *mut c_void,
        size: usize,
        file_offset: sys::off_t,
        buf_ptr_offset: sys::off_t,
    ) -> Result<usize, Error> {
        unsafe { crate::read(self.raw, buf_ptr_base, size, file_offset, buf_ptr_offset) }
    }

    /// Calls `cuFileReadAsync`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - `size_p` is used after the call returns, and must stay valid until the library is done with it.
    /// - `file_offset_p` is used after the call returns, and must stay valid until the library is done with it.
    /// - `buf_ptr_offset_p` is used after the call returns, and must stay valid until the library is done with it.
    /// - `bytes_read_p` is used after the call returns, and must stay valid until the library is done with it.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuFileReadAsync")]
    #[inline]
    pub unsafe fn read_async(
        &self,
        buf_ptr_base: *mut c_void,
        size_p: *mut usize,
        file_offset_p: *mut sys::off_t,
        buf_ptr_offset_p: *mut sys::off_t,
        bytes_read_p: *mut isize,
        stream: sys::CUstream,
    ) -> Result<(), Error> {
        unsafe {
            crate::read_async(
                self.raw,
                buf_ptr_base,
                size_p,
                file_offset_p,
                buf_ptr_offset_p,
                bytes_read_p,
                stream,
            )
        }
    }

    /// Calls `cuFileReadv`.
    ///
    /// Since CUDA 13.4.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `iov` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuFileReadv")]
    #[inline]
    pub unsafe fn readv(
        &self,
        iov: &[sys::CUfileIOVec_t],
        file_offset: sys::off_t,
        flags: c_uint,
    ) -> Result<usize, Error> {
        unsafe { crate::readv(self.raw, iov, file_offset, flags) }
    }

    /// Calls `cuFileWrite`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuFileWrite")]
    #[inline]
    pub unsafe fn write(
        &self,
        buf_ptr_base: *const c_void,
        size: usize,
        file_offset: sys::off_t,
        buf_ptr_offset: sys::off_t,
    ) -> Result<usize, Error> {
        unsafe {
            crate::write(self.raw, buf_ptr_base, size, file_offset, buf_ptr_offset)
        }
    }

    /// Calls `cuFileWriteAsync`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - `size_p` is used after the call returns, and must stay valid until the library is done with it.
    /// - `file_offset_p` is used after the call returns, and must stay valid until the library is done with it.
    /// - `buf_ptr_offset_p` is used after the call returns, and must stay valid until the library is done with it.
    /// - `bytes_written_p` is used after the call returns, and must stay valid until the library is done with it.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuFileWriteAsync")]
    #[inline]
    pub unsafe fn write_async(
        &self,
        buf_ptr_base: *mut c_void,
        size_p: *mut usize,
        file_offset_p: *mut sys::off_t,
        buf_ptr_offset_p: *mut sys::off_t,
        bytes_written_p: *mut isize,
        stream: sys::CUstream,
    ) -> Result<(), Error> {
        unsafe {
            crate::write_async(
                self.raw,
                buf_ptr_base,
                size_p,
                file_offset_p,
                buf_ptr_offset_p,
                bytes_written_p,
                stream,
            )
        }
    }

    /// Calls `cuFileWritev`.
    ///
    /// Since CUDA 13.4.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `iov` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuFileWritev")]
    #[inline]
    pub unsafe fn writev(
        &self,
        iov: &[sys::CUfileIOVec_t],
        file_offset: sys::off_t,
        flags: c_uint,
    ) -> Result<usize, Error> {
        unsafe { crate::writev(self.raw, iov, file_offset, flags) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::CUfileHandle_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cuFileHandleDeregister`.
    #[inline]
    pub fn into_raw(self) -> sys::CUfileHandle_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::CUfileHandle_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::CUfileHandle_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for File {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::handle_deregister(self.raw) };
    }
}
