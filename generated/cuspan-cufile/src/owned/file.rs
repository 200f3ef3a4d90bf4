// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3176836a2704a926ab4b6c897ca5302b5805733039c669a27eca98f568d32b4c
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`File`].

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

/// A file that is registered with cuFile. Its descriptor must stay open while this lives.
///
/// Dropping it calls `cuFileHandleDeregister`, and ignores a failure.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
#[doc(alias = "CUfileHandle_t")]
#[derive(Debug)]
pub struct File {
    raw: sys::CUfileHandle_t,
    marker: PhantomData<()>,
}

impl File {
    /// Registers an open file, and returns the handle that reads and writes take. Direct transfers need it to be opened with `O_DIRECT`.
    ///
    /// Calls `cuFileHandleRegister`, and returns `fh`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `descr` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - The member of `descr` that its type names must be the one that is set. The file must stay open, and any table of operations valid, until the handle is released.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
    #[doc(alias = "cuFileHandleRegister")]
    #[inline]
    pub unsafe fn register(descr: &sys::CUfileDescr_t) -> Result<Self, Error> {
        let fh = unsafe { crate::handle_register(descr) }?;
        Ok(File::wrap(fh))
    }

    /// Reads from a file into device or host memory, and returns how many bytes it read. It blocks, and the size and offsets are in bytes.
    ///
    /// Calls `cuFileRead`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - Nothing else, on the host or the GPU, may touch the memory during the call, which waits for no stream.
    /// - The buffer must hold as many bytes as its offset and the size add up to.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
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

    /// Queues a read from a file in a stream. The size and offsets may be fetched only when it runs, and it then stores the bytes read or a negative error.
    ///
    /// Calls `cuFileReadAsync`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - Each of `size_p`, `file_offset_p`, `buf_ptr_offset_p` and `bytes_read_p` is used after the call returns, and must stay valid until the library is done with it.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The buffer must hold as many bytes as its offset and the size add up to.
    /// - The file must stay registered until the work is done. A size that is filled in later must start as the largest that it can be.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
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

    /// Reads one stretch of a file into several device or host buffers, and returns how many bytes it read. It blocks, and `flags` should be 0.
    ///
    /// Calls `cuFileReadv`.
    ///
    /// Since CUDA 13.4.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `iov` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - Nothing else, on the host or the GPU, may touch the memory during the call, which waits for no stream.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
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

    /// Writes device or host memory to a file, and returns how many bytes it wrote. It blocks, and the size and offsets are in bytes.
    ///
    /// Calls `cuFileWrite`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - The buffer must hold as many bytes as its offset and the size add up to.
    /// - Nothing, on the host or the GPU, may write the memory during the call, which waits for no stream.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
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

    /// Queues a write to a file in a stream. The size and offsets may be fetched only when it runs, and it then stores the bytes written or a negative error.
    ///
    /// Calls `cuFileWriteAsync`.
    ///
    /// Since CUDA 12.6 or earlier.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `buf_ptr_base` must point to what the reference requires, of the right size and in the right kind of memory.
    /// - Each of `size_p`, `file_offset_p`, `buf_ptr_offset_p` and `bytes_written_p` is used after the call returns, and must stay valid until the library is done with it.
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - The buffer must hold as many bytes as its offset and the size add up to.
    /// - The file must stay registered until the work is done. A size that is filled in later must start as the largest that it can be.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, unknown before 12.6")]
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

    /// Writes several device or host buffers to one stretch of a file, and returns how many bytes it wrote. It blocks, and `flags` should be 0.
    ///
    /// Calls `cuFileWritev`.
    ///
    /// Since CUDA 13.4.
    /// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
    ///
    /// # Safety
    ///
    /// - `iov` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
    /// - Nothing, on the host or the GPU, may write the memory during the call, which waits for no stream.
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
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
