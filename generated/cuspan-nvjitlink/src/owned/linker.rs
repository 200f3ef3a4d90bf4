// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=323b1bd8dbb56ec7cb9c506acdb614cc099ce6bee1d7bfc5b4598fd79e5bf69d
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Linker`].

use core::marker::PhantomData;
use core::ptr;
use std::path::Path;
use cuspan_loader::code::{Cubin, Fatbin, LtoIr};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// One link: add the inputs, complete it, and take the result.
///
/// Dropping it calls `nvJitLinkDestroy`, and ignores a failure.
/// Each error holds the log from `nvJitLinkGetErrorLog`.
#[doc(alias = "nvJitLinkHandle")]
#[derive(Debug)]
pub struct Linker {
    raw: sys::nvJitLinkHandle,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl Linker {
    /// Calls `nvJitLinkCreate`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    #[doc(alias = "nvJitLinkCreate")]
    #[inline]
    pub fn new(options: &[&str]) -> Result<Self, super::Error> {
        #[inline]
        unsafe fn wrapper(
            handle: &mut sys::nvJitLinkHandle,
            options: &[&str],
        ) -> Result<(), Error> {
            let num_options = call::count("nvJitLinkCreate", "options", options.len())?;
            let options = call::Texts::new("nvJitLinkCreate", "options", options)?;
            check(
                "nvJitLinkCreate",
                unsafe {
                    sys::nvJitLinkCreate(
                        ptr::from_mut(handle),
                        num_options,
                        options.as_ptr().cast_mut(),
                    )
                },
            )
        }
        let mut raw = Default::default();
        let result = unsafe { wrapper(&mut raw, options) };
        if raw.is_null() {
            return result.map(|()| Self::wrap(raw)).map_err(Into::into);
        }
        let made = Self::wrap(raw);
        made.logged(result)?;
        Ok(made)
    }

    /// Calls `nvJitLinkGetErrorLog`, and returns `log`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    #[doc(alias = "nvJitLinkGetErrorLog")]
    #[inline]
    pub fn error_log(&self) -> Result<String, super::Error> {
        self.logged(unsafe { crate::get_error_log(self.raw) })
    }

    /// Calls `nvJitLinkGetInfoLog`, and returns `log`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    #[doc(alias = "nvJitLinkGetInfoLog")]
    #[inline]
    pub fn info_log(&self) -> Result<String, super::Error> {
        self.logged(unsafe { crate::get_info_log(self.raw) })
    }

    /// Calls `nvJitLinkGetLinkedPtx`, and returns `ptx`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    #[doc(alias = "nvJitLinkGetLinkedPtx")]
    #[inline]
    pub fn ptx(&self) -> Result<String, super::Error> {
        self.logged(unsafe { crate::get_linked_ptx(self.raw) })
    }

    /// Calls `nvJitLinkGetLinkedCubin`, and returns `cubin`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    #[doc(alias = "nvJitLinkGetLinkedCubin")]
    #[inline]
    pub fn cubin(&self) -> Result<Cubin, super::Error> {
        let cubin = self.logged(unsafe { crate::get_linked_cubin(self.raw) })?;
        Ok(unsafe { Cubin::from_bytes(cubin) })
    }

    /// Calls `nvJitLinkGetLinkedLTOIR`, and returns `ltoir`.
    ///
    /// Since CUDA 13.3.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    #[doc(alias = "nvJitLinkGetLinkedLTOIR")]
    #[inline]
    pub fn lto_ir(&self) -> Result<LtoIr, super::Error> {
        let ltoir = self.logged(unsafe { crate::get_linked_lto_ir(self.raw) })?;
        Ok(unsafe { LtoIr::from_bytes(ltoir) })
    }

    /// Calls `nvJitLinkAddData`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    #[doc(alias = "nvJitLinkAddData")]
    #[inline]
    pub fn add_cubin(&mut self, data: &Cubin, name: &str) -> Result<(), super::Error> {
        self.logged(unsafe {
            crate::add_data(
                self.raw,
                sys::nvJitLinkInputType::NVJITLINK_INPUT_CUBIN,
                call::not_empty("nvJitLinkAddData", "data", data).map_err(Error::from)?,
                name,
            )
        })
    }

    /// Calls `nvJitLinkAddData`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    #[doc(alias = "nvJitLinkAddData")]
    #[inline]
    pub fn add_fatbin(&mut self, data: &Fatbin, name: &str) -> Result<(), super::Error> {
        self.logged(unsafe {
            crate::add_data(
                self.raw,
                sys::nvJitLinkInputType::NVJITLINK_INPUT_FATBIN,
                call::not_empty("nvJitLinkAddData", "data", data).map_err(Error::from)?,
                name,
            )
        })
    }

    /// Calls `nvJitLinkAddData`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    #[doc(alias = "nvJitLinkAddData")]
    #[inline]
    pub fn add_lto_ir(&mut self, data: &LtoIr, name: &str) -> Result<(), super::Error> {
        self.logged(unsafe {
            crate::add_data(
                self.raw,
                sys::nvJitLinkInputType::NVJITLINK_INPUT_LTOIR,
                call::not_empty("nvJitLinkAddData", "data", data).map_err(Error::from)?,
                name,
            )
        })
    }

    /// Calls `nvJitLinkAddData`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    #[doc(alias = "nvJitLinkAddData")]
    #[inline]
    pub fn add_ptx(&mut self, data: &str, name: &str) -> Result<(), super::Error> {
        self.logged(unsafe {
            crate::add_data(
                self.raw,
                sys::nvJitLinkInputType::NVJITLINK_INPUT_PTX,
                call::source("nvJitLinkAddData", "data", data).map_err(Error::from)?,
                name,
            )
        })
    }

    /// Calls `nvJitLinkComplete`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    #[doc(alias = "nvJitLinkComplete")]
    #[inline]
    pub fn complete(&mut self) -> Result<(), super::Error> {
        self.logged(unsafe { crate::complete(self.raw) })
    }

    /// Calls `nvJitLinkAddData`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    ///
    /// # Safety
    ///
    /// - `data` must be well formed: the library trusts the sizes and offsets in it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvJitLinkAddData")]
    #[inline]
    pub unsafe fn add_data(
        &mut self,
        input_type: sys::nvJitLinkInputType,
        data: impl AsRef<[u8]>,
        name: &str,
    ) -> Result<(), super::Error> {
        self.logged(unsafe { crate::add_data(self.raw, input_type, data, name) })
    }

    /// Calls `nvJitLinkAddFile`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/nvjitlink/index.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "nvJitLinkAddFile")]
    #[inline]
    pub unsafe fn add_file(
        &mut self,
        input_type: sys::nvJitLinkInputType,
        file_name: impl AsRef<Path>,
    ) -> Result<(), super::Error> {
        self.logged(unsafe { crate::add_file(self.raw, input_type, file_name) })
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::nvJitLinkHandle {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `nvJitLinkDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::nvJitLinkHandle {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::nvJitLinkHandle) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::nvJitLinkHandle) -> Self {
        Self { raw, marker: PhantomData }
    }

    #[inline]
    fn logged<T>(&self, result: Result<T, Error>) -> Result<T, super::Error> {
        result
            .map_err(|cause| {
                let log = match cause.status() {
                    Some(_) => {
                        unsafe { crate::get_error_log(self.raw) }.unwrap_or_default()
                    }
                    None => String::new(),
                };
                super::Error { cause, log }
            })
    }
}

impl Drop for Linker {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy(&mut { self.raw }) };
    }
}
