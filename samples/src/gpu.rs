//! A current context and bare kernels, for the samples that test the wrappers.

use std::cell::RefCell;

use cuspan::driver::{self, CUdevice, CUfunction};
use cuspan::gpu::{Device, Module};

use crate::{Result, open_device};

/// The first device, with its primary context current on this thread.
pub struct Gpu {
    /// The device's handle.
    pub device: CUdevice,
    modules: RefCell<Vec<Module>>,
    owner: Device,
}

impl Gpu {
    /// Opens the device, or waives the sample.
    pub fn open() -> Result<Self> {
        let owner = open_device()?;
        // SAFETY: `owner` keeps the context.
        unsafe { driver::ctx_set_current(owner.as_raw_context())? };
        Ok(Self {
            device: owner.as_raw(),
            modules: RefCell::default(),
            owner,
        })
    }

    /// Compiles `source`, and finds one kernel in it. That is valid while `self` lives.
    pub fn kernel(&self, source: &str, name: &str) -> Result<CUfunction> {
        let module = self.owner.compile(source)?;
        // SAFETY: The module is loaded.
        let kernel = unsafe { driver::module_get_function(module.as_raw(), name)? };
        self.modules.borrow_mut().push(module);
        Ok(kernel)
    }
}
