// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=28dee666888e3ce65a125e9eeadbf54311e9673bffce08bae931172f1f0f746b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

use core::ffi::{c_int, c_longlong, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cufftCreate`, and returns `handle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[doc(alias("cufftCreate"))]
#[inline]
pub fn create() -> Result<sys::cufftHandle, Error> {
    let mut handle = 0;
    check_for("cufftCreate", unsafe { sys::cufftCreate(&raw mut handle) }, handle)
}

/// Calls `cufftDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftDestroy"))]
#[inline]
pub unsafe fn destroy(plan: sys::cufftHandle) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cufftDestroy", unsafe { sys::cufftDestroy(plan) })
}

/// Calls `cufftEstimate1d`, and returns `workSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[doc(alias("cufftEstimate1d"))]
#[inline]
pub fn estimate_1d(
    nx: c_int,
    type_: sys::cufftType,
    batch: c_int,
) -> Result<usize, Error> {
    let mut work_size = 0;
    let _turn = call::device_wait();
    check_for(
        "cufftEstimate1d",
        unsafe { sys::cufftEstimate1d(nx, type_, batch, &raw mut work_size) },
        work_size,
    )
}

/// Calls `cufftEstimate2d`, and returns `workSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[doc(alias("cufftEstimate2d"))]
#[inline]
pub fn estimate_2d(nx: c_int, ny: c_int, type_: sys::cufftType) -> Result<usize, Error> {
    let mut work_size = 0;
    let _turn = call::device_wait();
    check_for(
        "cufftEstimate2d",
        unsafe { sys::cufftEstimate2d(nx, ny, type_, &raw mut work_size) },
        work_size,
    )
}

/// Calls `cufftEstimate3d`, and returns `workSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[doc(alias("cufftEstimate3d"))]
#[inline]
pub fn estimate_3d(
    nx: c_int,
    ny: c_int,
    nz: c_int,
    type_: sys::cufftType,
) -> Result<usize, Error> {
    let mut work_size = 0;
    let _turn = call::device_wait();
    check_for(
        "cufftEstimate3d",
        unsafe { sys::cufftEstimate3d(nx, ny, nz, type_, &raw mut work_size) },
        work_size,
    )
}

/// Calls `cufftEstimateMany`, and returns `workSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftEstimateMany"))]
#[inline]
pub unsafe fn estimate_many(
    n: &[c_int],
    inembed: Option<&[c_int]>,
    istride: c_int,
    idist: c_int,
    onembed: Option<&[c_int]>,
    ostride: c_int,
    odist: c_int,
    type_: sys::cufftType,
    batch: c_int,
) -> Result<usize, Error> {
    if let Some(inembed) = &inembed {
        call::same_len("cufftEstimateMany", "inembed", n.len(), inembed.len())?;
    }
    if let Some(onembed) = &onembed {
        call::same_len("cufftEstimateMany", "onembed", n.len(), onembed.len())?;
    }
    let rank = call::count("cufftEstimateMany", "n", n.len())?;
    let mut work_size = 0;
    let _turn = call::device_wait();
    check_for(
        "cufftEstimateMany",
        unsafe {
            sys::cufftEstimateMany(
                rank,
                call::slice_ptr(n).cast_mut(),
                call::slice_ptr(inembed.unwrap_or_default()).cast_mut(),
                istride,
                idist,
                call::slice_ptr(onembed.unwrap_or_default()).cast_mut(),
                ostride,
                odist,
                type_,
                batch,
                &raw mut work_size,
            )
        },
        work_size,
    )
}

/// Calls `cufftExecC2C`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftExecC2C"))]
#[inline]
pub unsafe fn exec_c2c(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftComplex,
    odata: *mut sys::cufftComplex,
    direction: c_int,
) -> Result<(), Error> {
    check("cufftExecC2C", unsafe { sys::cufftExecC2C(plan, idata, odata, direction) })
}

/// Calls `cufftExecC2R`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftExecC2R"))]
#[inline]
pub unsafe fn exec_c2r(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftComplex,
    odata: *mut sys::cufftReal,
) -> Result<(), Error> {
    check("cufftExecC2R", unsafe { sys::cufftExecC2R(plan, idata, odata) })
}

/// Calls `cufftExecD2Z`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftExecD2Z"))]
#[inline]
pub unsafe fn exec_d2z(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftDoubleReal,
    odata: *mut sys::cufftDoubleComplex,
) -> Result<(), Error> {
    check("cufftExecD2Z", unsafe { sys::cufftExecD2Z(plan, idata, odata) })
}

/// Calls `cufftExecR2C`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftExecR2C"))]
#[inline]
pub unsafe fn exec_r2c(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftReal,
    odata: *mut sys::cufftComplex,
) -> Result<(), Error> {
    check("cufftExecR2C", unsafe { sys::cufftExecR2C(plan, idata, odata) })
}

/// Calls `cufftExecZ2D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftExecZ2D"))]
#[inline]
pub unsafe fn exec_z2d(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftDoubleComplex,
    odata: *mut sys::cufftDoubleReal,
) -> Result<(), Error> {
    check("cufftExecZ2D", unsafe { sys::cufftExecZ2D(plan, idata, odata) })
}

/// Calls `cufftExecZ2Z`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `idata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `odata` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftExecZ2Z"))]
#[inline]
pub unsafe fn exec_z2z(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftDoubleComplex,
    odata: *mut sys::cufftDoubleComplex,
    direction: c_int,
) -> Result<(), Error> {
    check("cufftExecZ2Z", unsafe { sys::cufftExecZ2Z(plan, idata, odata, direction) })
}

/// Calls `cufftGetPlanPropertyInt64`, and returns `returnPtrValue`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftGetPlanPropertyInt64"))]
#[inline]
pub unsafe fn get_plan_property_int64(
    plan: sys::cufftHandle,
    property: sys::cufftProperty,
) -> Result<c_longlong, Error> {
    let mut return_ptr_value = 0;
    check_for(
        "cufftGetPlanPropertyInt64",
        unsafe {
            sys::cufftGetPlanPropertyInt64(plan, property, &raw mut return_ptr_value)
        },
        return_ptr_value,
    )
}

/// Calls `cufftGetProperty`, and returns `value`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[doc(alias("cufftGetProperty"))]
#[inline]
pub fn get_property(type_: sys::libraryPropertyType) -> Result<c_int, Error> {
    let mut value = 0;
    check_for(
        "cufftGetProperty",
        unsafe { sys::cufftGetProperty(type_, &raw mut value) },
        value,
    )
}

/// Calls `cufftGetSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftGetSize"))]
#[inline]
pub unsafe fn get_size(
    handle: sys::cufftHandle,
    work_size: *mut usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cufftGetSize", unsafe { sys::cufftGetSize(handle, work_size) })
}

/// Calls `cufftGetSize1d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftGetSize1d"))]
#[inline]
pub unsafe fn get_size_1d(
    handle: sys::cufftHandle,
    nx: c_int,
    type_: sys::cufftType,
    batch: c_int,
    work_size: *mut usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cufftGetSize1d",
        unsafe { sys::cufftGetSize1d(handle, nx, type_, batch, work_size) },
    )
}

/// Calls `cufftGetSize2d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftGetSize2d"))]
#[inline]
pub unsafe fn get_size_2d(
    handle: sys::cufftHandle,
    nx: c_int,
    ny: c_int,
    type_: sys::cufftType,
    work_size: *mut usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cufftGetSize2d",
        unsafe { sys::cufftGetSize2d(handle, nx, ny, type_, work_size) },
    )
}

/// Calls `cufftGetSize3d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftGetSize3d"))]
#[inline]
pub unsafe fn get_size_3d(
    handle: sys::cufftHandle,
    nx: c_int,
    ny: c_int,
    nz: c_int,
    type_: sys::cufftType,
    work_size: *mut usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cufftGetSize3d",
        unsafe { sys::cufftGetSize3d(handle, nx, ny, nz, type_, work_size) },
    )
}

/// Calls `cufftGetSizeMany`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `work_area` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftGetSizeMany"))]
#[inline]
pub unsafe fn get_size_many(
    handle: sys::cufftHandle,
    n: &[c_int],
    inembed: Option<&[c_int]>,
    istride: c_int,
    idist: c_int,
    onembed: Option<&[c_int]>,
    ostride: c_int,
    odist: c_int,
    type_: sys::cufftType,
    batch: c_int,
    work_area: *mut usize,
) -> Result<(), Error> {
    if let Some(inembed) = &inembed {
        call::same_len("cufftGetSizeMany", "inembed", n.len(), inembed.len())?;
    }
    if let Some(onembed) = &onembed {
        call::same_len("cufftGetSizeMany", "onembed", n.len(), onembed.len())?;
    }
    let rank = call::count("cufftGetSizeMany", "n", n.len())?;
    let _turn = call::device_wait();
    check(
        "cufftGetSizeMany",
        unsafe {
            sys::cufftGetSizeMany(
                handle,
                rank,
                call::slice_ptr(n).cast_mut(),
                call::slice_ptr(inembed.unwrap_or_default()).cast_mut(),
                istride,
                idist,
                call::slice_ptr(onembed.unwrap_or_default()).cast_mut(),
                ostride,
                odist,
                type_,
                batch,
                work_area,
            )
        },
    )
}

/// Calls `cufftGetSizeMany64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftGetSizeMany64"))]
#[inline]
pub unsafe fn get_size_many64(
    plan: sys::cufftHandle,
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
    if let Some(inembed) = &inembed {
        call::same_len("cufftGetSizeMany64", "inembed", n.len(), inembed.len())?;
    }
    if let Some(onembed) = &onembed {
        call::same_len("cufftGetSizeMany64", "onembed", n.len(), onembed.len())?;
    }
    let rank = call::count("cufftGetSizeMany64", "n", n.len())?;
    let _turn = call::device_wait();
    check(
        "cufftGetSizeMany64",
        unsafe {
            sys::cufftGetSizeMany64(
                plan,
                rank,
                call::slice_ptr(n).cast_mut(),
                call::slice_ptr(inembed.unwrap_or_default()).cast_mut(),
                istride,
                idist,
                call::slice_ptr(onembed.unwrap_or_default()).cast_mut(),
                ostride,
                odist,
                type_,
                batch,
                work_size,
            )
        },
    )
}

/// Calls `cufftGetVersion`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[doc(alias("cufftGetVersion"))]
#[inline]
pub fn get_version() -> Result<c_int, Error> {
    let mut version = 0;
    check_for(
        "cufftGetVersion",
        unsafe { sys::cufftGetVersion(&raw mut version) },
        version,
    )
}

/// Calls `cufftMakePlan1d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftMakePlan1d"))]
#[inline]
pub unsafe fn make_plan_1d(
    plan: sys::cufftHandle,
    nx: c_int,
    type_: sys::cufftType,
    batch: c_int,
    work_size: *mut usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cufftMakePlan1d",
        unsafe { sys::cufftMakePlan1d(plan, nx, type_, batch, work_size) },
    )
}

/// Calls `cufftMakePlan2d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftMakePlan2d"))]
#[inline]
pub unsafe fn make_plan_2d(
    plan: sys::cufftHandle,
    nx: c_int,
    ny: c_int,
    type_: sys::cufftType,
    work_size: *mut usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cufftMakePlan2d",
        unsafe { sys::cufftMakePlan2d(plan, nx, ny, type_, work_size) },
    )
}

/// Calls `cufftMakePlan3d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftMakePlan3d"))]
#[inline]
pub unsafe fn make_plan_3d(
    plan: sys::cufftHandle,
    nx: c_int,
    ny: c_int,
    nz: c_int,
    type_: sys::cufftType,
    work_size: *mut usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cufftMakePlan3d",
        unsafe { sys::cufftMakePlan3d(plan, nx, ny, nz, type_, work_size) },
    )
}

/// Calls `cufftMakePlanMany`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftMakePlanMany"))]
#[inline]
pub unsafe fn make_plan_many(
    plan: sys::cufftHandle,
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
    if let Some(inembed) = &inembed {
        call::same_len("cufftMakePlanMany", "inembed", n.len(), inembed.len())?;
    }
    if let Some(onembed) = &onembed {
        call::same_len("cufftMakePlanMany", "onembed", n.len(), onembed.len())?;
    }
    let rank = call::count("cufftMakePlanMany", "n", n.len())?;
    let _turn = call::device_wait();
    check(
        "cufftMakePlanMany",
        unsafe {
            sys::cufftMakePlanMany(
                plan,
                rank,
                call::slice_ptr(n).cast_mut(),
                call::slice_ptr(inembed.unwrap_or_default()).cast_mut(),
                istride,
                idist,
                call::slice_ptr(onembed.unwrap_or_default()).cast_mut(),
                ostride,
                odist,
                type_,
                batch,
                work_size,
            )
        },
    )
}

/// Calls `cufftMakePlanMany64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `work_size` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftMakePlanMany64"))]
#[inline]
pub unsafe fn make_plan_many64(
    plan: sys::cufftHandle,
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
    if let Some(inembed) = &inembed {
        call::same_len("cufftMakePlanMany64", "inembed", n.len(), inembed.len())?;
    }
    if let Some(onembed) = &onembed {
        call::same_len("cufftMakePlanMany64", "onembed", n.len(), onembed.len())?;
    }
    let rank = call::count("cufftMakePlanMany64", "n", n.len())?;
    let _turn = call::device_wait();
    check(
        "cufftMakePlanMany64",
        unsafe {
            sys::cufftMakePlanMany64(
                plan,
                rank,
                call::slice_ptr(n).cast_mut(),
                call::slice_ptr(inembed.unwrap_or_default()).cast_mut(),
                istride,
                idist,
                call::slice_ptr(onembed.unwrap_or_default()).cast_mut(),
                ostride,
                odist,
                type_,
                batch,
                work_size,
            )
        },
    )
}

/// Calls `cufftPlan1d`, and returns `plan`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[doc(alias("cufftPlan1d"))]
#[inline]
pub fn plan_1d(
    nx: c_int,
    type_: sys::cufftType,
    batch: c_int,
) -> Result<sys::cufftHandle, Error> {
    let mut plan = 0;
    let _turn = call::device_wait();
    check_for(
        "cufftPlan1d",
        unsafe { sys::cufftPlan1d(&raw mut plan, nx, type_, batch) },
        plan,
    )
}

/// Calls `cufftPlan2d`, and returns `plan`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[doc(alias("cufftPlan2d"))]
#[inline]
pub fn plan_2d(
    nx: c_int,
    ny: c_int,
    type_: sys::cufftType,
) -> Result<sys::cufftHandle, Error> {
    let mut plan = 0;
    let _turn = call::device_wait();
    check_for(
        "cufftPlan2d",
        unsafe { sys::cufftPlan2d(&raw mut plan, nx, ny, type_) },
        plan,
    )
}

/// Calls `cufftPlan3d`, and returns `plan`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[doc(alias("cufftPlan3d"))]
#[inline]
pub fn plan_3d(
    nx: c_int,
    ny: c_int,
    nz: c_int,
    type_: sys::cufftType,
) -> Result<sys::cufftHandle, Error> {
    let mut plan = 0;
    let _turn = call::device_wait();
    check_for(
        "cufftPlan3d",
        unsafe { sys::cufftPlan3d(&raw mut plan, nx, ny, nz, type_) },
        plan,
    )
}

/// Calls `cufftPlanMany`, and returns `plan`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftPlanMany"))]
#[inline]
pub unsafe fn plan_many(
    n: &[c_int],
    inembed: Option<&[c_int]>,
    istride: c_int,
    idist: c_int,
    onembed: Option<&[c_int]>,
    ostride: c_int,
    odist: c_int,
    type_: sys::cufftType,
    batch: c_int,
) -> Result<sys::cufftHandle, Error> {
    if let Some(inembed) = &inembed {
        call::same_len("cufftPlanMany", "inembed", n.len(), inembed.len())?;
    }
    if let Some(onembed) = &onembed {
        call::same_len("cufftPlanMany", "onembed", n.len(), onembed.len())?;
    }
    let rank = call::count("cufftPlanMany", "n", n.len())?;
    let mut plan = 0;
    let _turn = call::device_wait();
    check_for(
        "cufftPlanMany",
        unsafe {
            sys::cufftPlanMany(
                &raw mut plan,
                rank,
                call::slice_ptr(n).cast_mut(),
                call::slice_ptr(inembed.unwrap_or_default()).cast_mut(),
                istride,
                idist,
                call::slice_ptr(onembed.unwrap_or_default()).cast_mut(),
                ostride,
                odist,
                type_,
                batch,
            )
        },
        plan,
    )
}

/// Calls `cufftResetPlanProperty`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftResetPlanProperty"))]
#[inline]
pub unsafe fn reset_plan_property(
    plan: sys::cufftHandle,
    property: sys::cufftProperty,
) -> Result<(), Error> {
    check(
        "cufftResetPlanProperty",
        unsafe { sys::cufftResetPlanProperty(plan, property) },
    )
}

/// Calls `cufftSetAutoAllocation`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftSetAutoAllocation"))]
#[inline]
pub unsafe fn set_auto_allocation(
    plan: sys::cufftHandle,
    auto_allocate: c_int,
) -> Result<(), Error> {
    check(
        "cufftSetAutoAllocation",
        unsafe { sys::cufftSetAutoAllocation(plan, auto_allocate) },
    )
}

/// Calls `cufftSetPlanPropertyInt64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftSetPlanPropertyInt64"))]
#[inline]
pub unsafe fn set_plan_property_int64(
    plan: sys::cufftHandle,
    property: sys::cufftProperty,
    input_value_int: c_longlong,
) -> Result<(), Error> {
    check(
        "cufftSetPlanPropertyInt64",
        unsafe { sys::cufftSetPlanPropertyInt64(plan, property, input_value_int) },
    )
}

/// Calls `cufftSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftSetStream"))]
#[inline]
pub unsafe fn set_stream(
    plan: sys::cufftHandle,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check("cufftSetStream", unsafe { sys::cufftSetStream(plan, stream) })
}

/// Calls `cufftSetWorkArea`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `work_area` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftSetWorkArea"))]
#[inline]
pub unsafe fn set_work_area(
    plan: sys::cufftHandle,
    work_area: *mut c_void,
) -> Result<(), Error> {
    check("cufftSetWorkArea", unsafe { sys::cufftSetWorkArea(plan, work_area) })
}

/// Calls `cufftXtClearCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtClearCallback"))]
#[inline]
pub unsafe fn xt_clear_callback(
    plan: sys::cufftHandle,
    cb_type: sys::cufftXtCallbackType,
) -> Result<(), Error> {
    check("cufftXtClearCallback", unsafe { sys::cufftXtClearCallback(plan, cb_type) })
}

/// Calls `cufftXtExec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `input` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `output` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtExec"))]
#[inline]
pub unsafe fn xt_exec(
    plan: sys::cufftHandle,
    input: *mut c_void,
    output: *mut c_void,
    direction: c_int,
) -> Result<(), Error> {
    check("cufftXtExec", unsafe { sys::cufftXtExec(plan, input, output, direction) })
}

/// Calls `cufftXtExecDescriptor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `input` must be valid for all that the reference says the call reads and writes there.
/// - `output` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtExecDescriptor"))]
#[inline]
pub unsafe fn xt_exec_descriptor(
    plan: sys::cufftHandle,
    input: *mut sys::cudaLibXtDesc,
    output: *mut sys::cudaLibXtDesc,
    direction: c_int,
) -> Result<(), Error> {
    check(
        "cufftXtExecDescriptor",
        unsafe { sys::cufftXtExecDescriptor(plan, input, output, direction) },
    )
}

/// Calls `cufftXtExecDescriptorC2C`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `input` must be valid for all that the reference says the call reads and writes there.
/// - `output` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtExecDescriptorC2C"))]
#[inline]
pub unsafe fn xt_exec_descriptor_c2c(
    plan: sys::cufftHandle,
    input: *mut sys::cudaLibXtDesc,
    output: *mut sys::cudaLibXtDesc,
    direction: c_int,
) -> Result<(), Error> {
    check(
        "cufftXtExecDescriptorC2C",
        unsafe { sys::cufftXtExecDescriptorC2C(plan, input, output, direction) },
    )
}

/// Calls `cufftXtExecDescriptorC2R`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `input` must be valid for all that the reference says the call reads and writes there.
/// - `output` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtExecDescriptorC2R"))]
#[inline]
pub unsafe fn xt_exec_descriptor_c2r(
    plan: sys::cufftHandle,
    input: *mut sys::cudaLibXtDesc,
    output: *mut sys::cudaLibXtDesc,
) -> Result<(), Error> {
    check(
        "cufftXtExecDescriptorC2R",
        unsafe { sys::cufftXtExecDescriptorC2R(plan, input, output) },
    )
}

/// Calls `cufftXtExecDescriptorD2Z`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `input` must be valid for all that the reference says the call reads and writes there.
/// - `output` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtExecDescriptorD2Z"))]
#[inline]
pub unsafe fn xt_exec_descriptor_d2z(
    plan: sys::cufftHandle,
    input: *mut sys::cudaLibXtDesc,
    output: *mut sys::cudaLibXtDesc,
) -> Result<(), Error> {
    check(
        "cufftXtExecDescriptorD2Z",
        unsafe { sys::cufftXtExecDescriptorD2Z(plan, input, output) },
    )
}

/// Calls `cufftXtExecDescriptorR2C`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `input` must be valid for all that the reference says the call reads and writes there.
/// - `output` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtExecDescriptorR2C"))]
#[inline]
pub unsafe fn xt_exec_descriptor_r2c(
    plan: sys::cufftHandle,
    input: *mut sys::cudaLibXtDesc,
    output: *mut sys::cudaLibXtDesc,
) -> Result<(), Error> {
    check(
        "cufftXtExecDescriptorR2C",
        unsafe { sys::cufftXtExecDescriptorR2C(plan, input, output) },
    )
}

/// Calls `cufftXtExecDescriptorZ2D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `input` must be valid for all that the reference says the call reads and writes there.
/// - `output` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtExecDescriptorZ2D"))]
#[inline]
pub unsafe fn xt_exec_descriptor_z2d(
    plan: sys::cufftHandle,
    input: *mut sys::cudaLibXtDesc,
    output: *mut sys::cudaLibXtDesc,
) -> Result<(), Error> {
    check(
        "cufftXtExecDescriptorZ2D",
        unsafe { sys::cufftXtExecDescriptorZ2D(plan, input, output) },
    )
}

/// Calls `cufftXtExecDescriptorZ2Z`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `input` must be valid for all that the reference says the call reads and writes there.
/// - `output` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtExecDescriptorZ2Z"))]
#[inline]
pub unsafe fn xt_exec_descriptor_z2z(
    plan: sys::cufftHandle,
    input: *mut sys::cudaLibXtDesc,
    output: *mut sys::cudaLibXtDesc,
    direction: c_int,
) -> Result<(), Error> {
    check(
        "cufftXtExecDescriptorZ2Z",
        unsafe { sys::cufftXtExecDescriptorZ2Z(plan, input, output, direction) },
    )
}

/// Calls `cufftXtFree`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `descriptor` must be valid for all that the reference says the call reads and writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtFree"))]
#[inline]
pub unsafe fn xt_free(descriptor: *mut sys::cudaLibXtDesc) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cufftXtFree", unsafe { sys::cufftXtFree(descriptor) })
}

/// Calls `cufftXtGetSizeMany`, and returns `workSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtGetSizeMany"))]
#[inline]
pub unsafe fn xt_get_size_many(
    plan: sys::cufftHandle,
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
    if let Some(inembed) = &inembed {
        call::same_len("cufftXtGetSizeMany", "inembed", n.len(), inembed.len())?;
    }
    if let Some(onembed) = &onembed {
        call::same_len("cufftXtGetSizeMany", "onembed", n.len(), onembed.len())?;
    }
    let rank = call::count("cufftXtGetSizeMany", "n", n.len())?;
    let mut work_size = [0; 64];
    let _turn = call::device_wait();
    let guard = call::Guard::new(&crate::symbols::cufftXtGetSizeMany);
    let status = unsafe {
        sys::cufftXtGetSizeMany(
            plan,
            rank,
            call::slice_ptr(n).cast_mut(),
            call::slice_ptr(inembed.unwrap_or_default()).cast_mut(),
            istride,
            idist,
            inputtype,
            call::slice_ptr(onembed.unwrap_or_default()).cast_mut(),
            ostride,
            odist,
            outputtype,
            batch,
            guard.output_list(&mut work_size),
            executiontype,
        )
    };
    check_for("cufftXtGetSizeMany", guard.finish(status), work_size)
}

/// Calls `cufftXtMakePlanMany`, and returns `workSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtMakePlanMany"))]
#[inline]
pub unsafe fn xt_make_plan_many(
    plan: sys::cufftHandle,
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
    if let Some(inembed) = &inembed {
        call::same_len("cufftXtMakePlanMany", "inembed", n.len(), inembed.len())?;
    }
    if let Some(onembed) = &onembed {
        call::same_len("cufftXtMakePlanMany", "onembed", n.len(), onembed.len())?;
    }
    let rank = call::count("cufftXtMakePlanMany", "n", n.len())?;
    let mut work_size = [0; 64];
    let _turn = call::device_wait();
    let guard = call::Guard::new(&crate::symbols::cufftXtMakePlanMany);
    let status = unsafe {
        sys::cufftXtMakePlanMany(
            plan,
            rank,
            call::slice_ptr(n).cast_mut(),
            call::slice_ptr(inembed.unwrap_or_default()).cast_mut(),
            istride,
            idist,
            inputtype,
            call::slice_ptr(onembed.unwrap_or_default()).cast_mut(),
            ostride,
            odist,
            outputtype,
            batch,
            guard.output_list(&mut work_size),
            executiontype,
        )
    };
    check_for("cufftXtMakePlanMany", guard.finish(status), work_size)
}

/// Calls `cufftXtMalloc`, and returns `descriptor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtMalloc"))]
#[inline]
pub unsafe fn xt_malloc(
    plan: sys::cufftHandle,
    format: sys::cufftXtSubFormat,
) -> Result<*mut sys::cudaLibXtDesc, Error> {
    let mut descriptor = ptr::null_mut();
    let _turn = call::device_wait();
    check_for(
        "cufftXtMalloc",
        unsafe { sys::cufftXtMalloc(plan, &raw mut descriptor, format) },
        descriptor,
    )
}

/// Calls `cufftXtMemcpy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `dst_pointer` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `src_pointer` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtMemcpy"))]
#[inline]
pub unsafe fn xt_memcpy(
    plan: sys::cufftHandle,
    dst_pointer: *mut c_void,
    src_pointer: *mut c_void,
    type_: sys::cufftXtCopyType,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cufftXtMemcpy",
        unsafe { sys::cufftXtMemcpy(plan, dst_pointer, src_pointer, type_) },
    )
}

/// Calls `cufftXtQueryPlan`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `query_struct` must point to what the reference requires, of the right size and in the right kind of memory.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtQueryPlan"))]
#[inline]
pub unsafe fn xt_query_plan(
    plan: sys::cufftHandle,
    query_struct: *mut c_void,
    query_type: sys::cufftXtQueryType,
) -> Result<(), Error> {
    check(
        "cufftXtQueryPlan",
        unsafe { sys::cufftXtQueryPlan(plan, query_struct, query_type) },
    )
}

/// Calls `cufftXtSetCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `callback_routine` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `caller_info` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtSetCallback"))]
#[inline]
pub unsafe fn xt_set_callback(
    plan: sys::cufftHandle,
    callback_routine: *mut *mut c_void,
    cb_type: sys::cufftXtCallbackType,
    caller_info: *mut *mut c_void,
) -> Result<(), Error> {
    check(
        "cufftXtSetCallback",
        unsafe { sys::cufftXtSetCallback(plan, callback_routine, cb_type, caller_info) },
    )
}

/// Calls `cufftXtSetCallbackSharedSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtSetCallbackSharedSize"))]
#[inline]
pub unsafe fn xt_set_callback_shared_size(
    plan: sys::cufftHandle,
    cb_type: sys::cufftXtCallbackType,
    shared_size: usize,
) -> Result<(), Error> {
    check(
        "cufftXtSetCallbackSharedSize",
        unsafe { sys::cufftXtSetCallbackSharedSize(plan, cb_type, shared_size) },
    )
}

/// Calls `cufftXtSetGPUs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtSetGPUs"))]
#[inline]
pub unsafe fn xt_set_gpus(
    handle: sys::cufftHandle,
    which_gpus: &[c_int],
) -> Result<(), Error> {
    let n_gpus = call::count("cufftXtSetGPUs", "which_gpus", which_gpus.len())?;
    check(
        "cufftXtSetGPUs",
        unsafe {
            sys::cufftXtSetGPUs(handle, n_gpus, call::slice_ptr(which_gpus).cast_mut())
        },
    )
}

/// Calls `cufftXtSetJITCallback`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `lto_callback_fatbin` must be well formed: the library trusts the sizes and offsets in it.
/// - `caller_info` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtSetJITCallback"))]
#[inline]
pub unsafe fn xt_set_jit_callback(
    plan: sys::cufftHandle,
    lto_callback_symbol_name: Option<&str>,
    lto_callback_fatbin: impl AsRef<[u8]>,
    type_: sys::cufftXtCallbackType,
    caller_info: *mut *mut c_void,
) -> Result<(), Error> {
    let lto_callback_fatbin = lto_callback_fatbin.as_ref();
    let lto_callback_fatbin_size = lto_callback_fatbin.len();
    let lto_callback_symbol_name = call::optional_text(
        "cufftXtSetJITCallback",
        "lto_callback_symbol_name",
        lto_callback_symbol_name,
    )?;
    check(
        "cufftXtSetJITCallback",
        unsafe {
            sys::cufftXtSetJITCallback(
                plan,
                call::text_ptr(&lto_callback_symbol_name),
                lto_callback_fatbin.as_ptr().cast::<c_void>(),
                lto_callback_fatbin_size,
                type_,
                caller_info,
            )
        },
    )
}

/// Calls `cufftXtSetWorkArea`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `work_area` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtSetWorkArea"))]
#[inline]
pub unsafe fn xt_set_work_area(
    plan: sys::cufftHandle,
    work_area: *mut *mut c_void,
) -> Result<(), Error> {
    check("cufftXtSetWorkArea", unsafe { sys::cufftXtSetWorkArea(plan, work_area) })
}

/// Calls `cufftXtSetWorkAreaPolicy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cufftXtSetWorkAreaPolicy"))]
#[inline]
pub unsafe fn xt_set_work_area_policy(
    plan: sys::cufftHandle,
    policy: sys::cufftXtWorkAreaPolicy,
    work_size: &mut usize,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cufftXtSetWorkAreaPolicy",
        unsafe { sys::cufftXtSetWorkAreaPolicy(plan, policy, ptr::from_mut(work_size)) },
    )
}
