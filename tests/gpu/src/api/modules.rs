//! Modules, their kernels and their one global, and launches.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};

use cuspan_driver::sys::{
    CUfunction, CUfunction_attribute, CUjit_option, CUlaunchConfig, CUmodule, CUresult, CUstream,
};

use super::give;
use crate::clock::Clock;
use crate::driver::{Answer, DeviceId, Driver, Object};
use crate::kernels::{Kernel, Launch};
use crate::memory::{Kind, span};
use crate::session::Misuse;
use crate::work::Work;

const TABLE_BYTES: usize = 16;

pub(crate) struct Module {
    device: DeviceId,
    table: u64,
    pub launches: Clock,
}

#[derive(Clone, Copy)]
pub(crate) struct Function {
    module: usize,
    kernel: Kernel,
}

struct Shape {
    grid: [c_uint; 3],
    block: [c_uint; 3],
}

impl Driver {
    pub(crate) fn module(&mut self, handle: usize) -> Answer<&mut Module> {
        if !matches!(self.objects.get(&handle), Some(Object::Module(_))) {
            return self.stale("module");
        }
        match self.objects.get_mut(&handle) {
            Some(Object::Module(module)) => Ok(module),
            _ => unreachable!("it was found above"),
        }
    }

    fn function(&mut self, handle: CUfunction) -> Answer<Function> {
        let Some(&Object::Function(function)) = self.objects.get(&handle.0.addr()) else {
            return self.stale("function");
        };
        self.module(function.module)?;
        Ok(function)
    }

    fn load(&mut self) -> Answer<CUmodule> {
        let device = self.healthy_context()?;
        let table = self.allocate(Kind::Global, device, TABLE_BYTES)?;
        self.resolve(span(table, TABLE_BYTES), None)?
            .write(&[0; TABLE_BYTES]);
        let module = Module {
            device,
            table,
            launches: Clock::default(),
        };
        Ok(CUmodule(self.create(Object::Module(module))))
    }

    /// # Safety
    ///
    /// `parameters` must point to a value for each of the kernel's parameters.
    unsafe fn launch(
        &mut self,
        handle: CUfunction,
        shape: Shape,
        stream: CUstream,
        parameters: *mut *mut c_void,
    ) -> Answer {
        let id = self.stream(stream)?;
        let Function { module, kernel } = self.function(handle)?;
        let device = self.module(module)?.device;
        if device != self.streams[id].device || device != self.healthy_context()? {
            return self.refuse(
                Misuse::BadCall,
                "the kernel, stream and thread differ in context",
            );
        }
        let size = |sides: [c_uint; 3]| {
            sides
                .iter()
                .fold(1u64, |all, &it| all.saturating_mul(it.into()))
        };
        let threads = size(shape.grid).saturating_mul(size(shape.block));
        if threads == 0 || size(shape.block) > 1024 {
            return Err(CUresult::CUDA_ERROR_INVALID_VALUE);
        }
        let mut arguments = Vec::new();
        for (index, &size) in kernel.parameter_sizes().iter().enumerate() {
            let mut bytes = [0; 8];
            // SAFETY: The caller vouches for the parameter, which has at most 8 bytes.
            unsafe {
                bytes
                    .as_mut_ptr()
                    .copy_from(parameters.add(index).read().cast(), size)
            };
            arguments.push(u64::from_le_bytes(bytes));
        }
        self.submit(
            id,
            Work::Launch(Launch {
                kernel,
                module,
                threads,
                arguments,
            }),
        )
    }
}

functions! {
    fn cuModuleLoadData(driver, module: *mut CUmodule, _image: *const c_void) needs Context {
        give(module, driver.load()?)
    }

    fn cuModuleLoadDataEx(
        driver, module: *mut CUmodule, _image: *const c_void, _count: c_uint,
        _options: *mut CUjit_option, _values: *mut *mut c_void,
    ) needs Context {
        give(module, driver.load()?)
    }

    fn cuModuleUnload(driver, handle: CUmodule) needs NoCaptureOnDevice {
        let module = driver.module(handle.0.addr())?;
        let (table, launches) = (module.table, module.launches.clone());
        if !driver.host.covers(&launches) {
            driver.report(Misuse::UseAfterFree, "a kernel of the module may still run");
        }
        driver.objects.remove(&handle.0.addr());
        driver.free(table, &driver.host.clone(), None)
    }

    fn cuModuleGetFunction(
        driver, handle: *mut CUfunction, module: CUmodule, name: *const c_char,
    ) needs Context {
        let module = module.0.addr();
        driver.module(module)?;
        let kernel = Kernel::named(CStr::from_ptr(name).to_bytes());
        let kernel = kernel.ok_or(CUresult::CUDA_ERROR_NOT_FOUND)?;
        give(handle, CUfunction(driver.create(Object::Function(Function { module, kernel }))))
    }

    fn cuModuleGetGlobal(
        driver, address: *mut u64, len: *mut usize, module: CUmodule, name: *const c_char,
    ) needs Context {
        let table = driver.module(module.0.addr())?.table;
        if CStr::from_ptr(name) != c"table" {
            return Err(CUresult::CUDA_ERROR_NOT_FOUND);
        }
        give(address, table)?;
        give(len, TABLE_BYTES)
    }

    fn cuFuncGetParamInfo(
        driver, function: CUfunction, index: usize, offset: *mut usize, size: *mut usize,
    ) needs Context {
        let sizes = driver.function(function)?.kernel.parameter_sizes();
        give(size, *sizes.get(index).ok_or(CUresult::CUDA_ERROR_INVALID_VALUE)?)?;
        give(offset, sizes[..index].iter().sum())
    }

    fn cuFuncSetAttribute(
        driver, function: CUfunction, _attribute: CUfunction_attribute, _value: c_int,
    ) needs Context {
        driver.function(function).map(drop)
    }

    fn cuLaunchKernel(
        driver, function: CUfunction, grid_x: c_uint, grid_y: c_uint, grid_z: c_uint,
        block_x: c_uint, block_y: c_uint, block_z: c_uint, _shared_bytes: c_uint, stream: CUstream,
        parameters: *mut *mut c_void, _extra: *mut *mut c_void,
    ) needs Context {
        let shape = Shape { grid: [grid_x, grid_y, grid_z], block: [block_x, block_y, block_z] };
        driver.launch(function, shape, stream, parameters)
    }

    fn cuLaunchKernelEx(
        driver, config: *const CUlaunchConfig, function: CUfunction,
        parameters: *mut *mut c_void, _extra: *mut *mut c_void,
    ) needs Context {
        let config = &*config;
        let shape = Shape {
            grid: [config.gridDimX, config.gridDimY, config.gridDimZ],
            block: [config.blockDimX, config.blockDimY, config.blockDimZ],
        };
        driver.launch(function, shape, config.hStream, parameters)
    }
}
