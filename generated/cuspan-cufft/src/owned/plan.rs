// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2ae492b08209013d6fa365888552e5855b5ba7678ca3b63efb6214a5ebb229b3
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Plan`].

use core::ffi::{c_int, c_longlong, c_void};
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// A plan for transforms of one size and type, with its work area.
///
/// Dropping it calls `cufftDestroy`, and ignores a failure.
#[doc(alias = "cufftHandle")]
#[derive(Debug)]
pub struct Plan {
    raw: sys::cufftHandle,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl Plan {
    /// Calls `cufftCreate`, and returns `handle`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    #[doc(alias = "cufftCreate")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let handle = crate::create()?;
        Ok(Plan::wrap(handle))
    }

    /// Calls `cufftGetPlanPropertyInt64`, and returns `returnPtrValue`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    #[doc(alias = "cufftGetPlanPropertyInt64")]
    #[inline]
    pub fn property_int64(
        &self,
        property: sys::cufftProperty,
    ) -> Result<c_longlong, Error> {
        unsafe { crate::get_plan_property_int64(self.raw, property) }
    }

    /// Calls `cufftPlan1d`, and returns `plan`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    #[doc(alias = "cufftPlan1d")]
    #[inline]
    pub fn new_1d(
        nx: c_int,
        type_: sys::cufftType,
        batch: c_int,
    ) -> Result<Self, Error> {
        let plan = crate::plan_1d(nx, type_, batch)?;
        Ok(Plan::wrap(plan))
    }

    /// Calls `cufftPlan2d`, and returns `plan`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    #[doc(alias = "cufftPlan2d")]
    #[inline]
    pub fn new_2d(nx: c_int, ny: c_int, type_: sys::cufftType) -> Result<Self, Error> {
        let plan = crate::plan_2d(nx, ny, type_)?;
        Ok(Plan::wrap(plan))
    }

    /// Calls `cufftPlan3d`, and returns `plan`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    #[doc(alias = "cufftPlan3d")]
    #[inline]
    pub fn new_3d(
        nx: c_int,
        ny: c_int,
        nz: c_int,
        type_: sys::cufftType,
    ) -> Result<Self, Error> {
        let plan = crate::plan_3d(nx, ny, nz, type_)?;
        Ok(Plan::wrap(plan))
    }

    /// Calls `cufftResetPlanProperty`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    #[doc(alias = "cufftResetPlanProperty")]
    #[inline]
    pub fn reset_property(&mut self, property: sys::cufftProperty) -> Result<(), Error> {
        unsafe { crate::reset_plan_property(self.raw, property) }
    }

    /// Calls `cufftSetPlanPropertyInt64`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    #[doc(alias = "cufftSetPlanPropertyInt64")]
    #[inline]
    pub fn set_property_int64(
        &mut self,
        property: sys::cufftProperty,
        input_value_int: c_longlong,
    ) -> Result<(), Error> {
        unsafe { crate::set_plan_property_int64(self.raw, property, input_value_int) }
    }

    /// Calls `cufftPlanMany`, and returns `plan`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftPlanMany")]
    #[inline]
    pub unsafe fn new_many(
        n: &[c_int],
        inembed: Option<&[c_int]>,
        istride: c_int,
        idist: c_int,
        onembed: Option<&[c_int]>,
        ostride: c_int,
        odist: c_int,
        type_: sys::cufftType,
        batch: c_int,
    ) -> Result<Self, Error> {
        let plan = unsafe {
            crate::plan_many(
                n,
                inembed,
                istride,
                idist,
                onembed,
                ostride,
                odist,
                type_,
                batch,
            )
        }?;
        Ok(Plan::wrap(plan))
    }

    /// Calls `cufftGetSize`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftGetSize")]
    #[inline]
    pub unsafe fn work_size(&self, work_size: *mut usize) -> Result<(), Error> {
        unsafe { crate::get_size(self.raw, work_size) }
    }

    /// Calls `cufftExecC2C`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftExecC2C")]
    #[inline]
    pub unsafe fn exec_c2c(
        &mut self,
        idata: *mut sys::cufftComplex,
        odata: *mut sys::cufftComplex,
        direction: c_int,
    ) -> Result<(), Error> {
        unsafe { crate::exec_c2c(self.raw, idata, odata, direction) }
    }

    /// Calls `cufftExecC2R`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftExecC2R")]
    #[inline]
    pub unsafe fn exec_c2r(
        &mut self,
        idata: *mut sys::cufftComplex,
        odata: *mut sys::cufftReal,
    ) -> Result<(), Error> {
        unsafe { crate::exec_c2r(self.raw, idata, odata) }
    }

    /// Calls `cufftExecD2Z`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftExecD2Z")]
    #[inline]
    pub unsafe fn exec_d2z(
        &mut self,
        idata: *mut sys::cufftDoubleReal,
        odata: *mut sys::cufftDoubleComplex,
    ) -> Result<(), Error> {
        unsafe { crate::exec_d2z(self.raw, idata, odata) }
    }

    /// Calls `cufftExecR2C`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftExecR2C")]
    #[inline]
    pub unsafe fn exec_r2c(
        &mut self,
        idata: *mut sys::cufftReal,
        odata: *mut sys::cufftComplex,
    ) -> Result<(), Error> {
        unsafe { crate::exec_r2c(self.raw, idata, odata) }
    }

    /// Calls `cufftExecZ2D`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftExecZ2D")]
    #[inline]
    pub unsafe fn exec_z2d(
        &mut self,
        idata: *mut sys::cufftDoubleComplex,
        odata: *mut sys::cufftDoubleReal,
    ) -> Result<(), Error> {
        unsafe { crate::exec_z2d(self.raw, idata, odata) }
    }

    /// Calls `cufftExecZ2Z`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftExecZ2Z")]
    #[inline]
    pub unsafe fn exec_z2z(
        &mut self,
        idata: *mut sys::cufftDoubleComplex,
        odata: *mut sys::cufftDoubleComplex,
        direction: c_int,
    ) -> Result<(), Error> {
        unsafe { crate::exec_z2z(self.raw, idata, odata, direction) }
    }

    /// Calls `cufftMakePlan1d`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftMakePlan1d")]
    #[inline]
    pub unsafe fn make_1d(
        &mut self,
        nx: c_int,
        type_: sys::cufftType,
        batch: c_int,
        work_size: *mut usize,
    ) -> Result<(), Error> {
        unsafe { crate::make_plan_1d(self.raw, nx, type_, batch, work_size) }
    }

    /// Calls `cufftMakePlan2d`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftMakePlan2d")]
    #[inline]
    pub unsafe fn make_2d(
        &mut self,
        nx: c_int,
        ny: c_int,
        type_: sys::cufftType,
        work_size: *mut usize,
    ) -> Result<(), Error> {
        unsafe { crate::make_plan_2d(self.raw, nx, ny, type_, work_size) }
    }

    /// Calls `cufftMakePlan3d`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftMakePlan3d")]
    #[inline]
    pub unsafe fn make_3d(
        &mut self,
        nx: c_int,
        ny: c_int,
        nz: c_int,
        type_: sys::cufftType,
        work_size: *mut usize,
    ) -> Result<(), Error> {
        unsafe { crate::make_plan_3d(self.raw, nx, ny, nz, type_, work_size) }
    }

    /// Calls `cufftMakePlanMany`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftMakePlanMany")]
    #[inline]
    pub unsafe fn make_many(
        &mut self,
        n: &[c_int],
        inembed: Option<&[c_int]>,
        istride: c_int,
        idist: c_int,
        onembed: Option<&[c_int]>,
        ostride: c_int,
        odist: c_int,
        type_: sys::cufftType,
        batch: c_int,
        work_size: *mut usize,
    ) -> Result<(), Error> {
        unsafe {
            crate::make_plan_many(
                self.raw,
                n,
                inembed,
                istride,
                idist,
                onembed,
                ostride,
                odist,
                type_,
                batch,
                work_size,
            )
        }
    }

    /// Calls `cufftMakePlanMany64`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftMakePlanMany64")]
    #[inline]
    pub unsafe fn make_many64(
        &mut self,
        n: &[c_longlong],
        inembed: Option<&[c_longlong]>,
        istride: c_longlong,
        idist: c_longlong,
        onembed: Option<&[c_longlong]>,
        ostride: c_longlong,
        odist: c_longlong,
        type_: sys::cufftType,
        batch: c_longlong,
        work_size: *mut usize,
    ) -> Result<(), Error> {
        unsafe {
            crate::make_plan_many64(
                self.raw,
                n,
                inembed,
                istride,
                idist,
                onembed,
                ostride,
                odist,
                type_,
                batch,
                work_size,
            )
        }
    }

    /// Calls `cufftSetAutoAllocation`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftSetAutoAllocation")]
    #[inline]
    pub unsafe fn set_auto_allocation(
        &mut self,
        auto_allocate: c_int,
    ) -> Result<(), Error> {
        unsafe { crate::set_auto_allocation(self.raw, auto_allocate) }
    }

    /// Calls `cufftSetStream`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `stream` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftSetStream")]
    #[inline]
    pub unsafe fn set_stream(&mut self, stream: sys::cudaStream_t) -> Result<(), Error> {
        unsafe { crate::set_stream(self.raw, stream) }
    }

    /// Calls `cufftSetWorkArea`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `work_area` is used after the call returns, and must stay valid until the library is done with it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftSetWorkArea")]
    #[inline]
    pub unsafe fn set_work_area(&mut self, work_area: *mut c_void) -> Result<(), Error> {
        unsafe { crate::set_work_area(self.raw, work_area) }
    }

    /// Calls `cufftXtExec`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - `input` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `output` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftXtExec")]
    #[inline]
    pub unsafe fn xt_exec(
        &mut self,
        input: *mut c_void,
        output: *mut c_void,
        direction: c_int,
    ) -> Result<(), Error> {
        unsafe { crate::xt_exec(self.raw, input, output, direction) }
    }

    /// Calls `cufftXtMakePlanMany`, and returns `workSize`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cufftXtMakePlanMany")]
    #[inline]
    pub unsafe fn xt_make_many(
        &mut self,
        n: &[c_longlong],
        inembed: Option<&[c_longlong]>,
        istride: c_longlong,
        idist: c_longlong,
        inputtype: sys::cudaDataType,
        onembed: Option<&[c_longlong]>,
        ostride: c_longlong,
        odist: c_longlong,
        outputtype: sys::cudaDataType,
        batch: c_longlong,
        executiontype: sys::cudaDataType,
    ) -> Result<[usize; 64], Error> {
        unsafe {
            crate::xt_make_plan_many(
                self.raw,
                n,
                inembed,
                istride,
                idist,
                inputtype,
                onembed,
                ostride,
                odist,
                outputtype,
                batch,
                executiontype,
            )
        }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cufftHandle {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cufftDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::cufftHandle {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cufftHandle) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cufftHandle) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for Plan {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy(self.raw) };
    }
}
