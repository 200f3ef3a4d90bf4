// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c02c872cf4fdfc633a3d4d4bf5813141a77ffa4508f15ce0134e567f1a8579c8
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "execution context".

use core::ffi::{c_int, c_uint, c_ulonglong};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cudaDevResourceGenerateDesc`, and returns `phDesc`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `resources` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaDevResourceGenerateDesc"))]
#[inline]
pub unsafe fn dev_resource_generate_desc(
    resources: &[sys::cudaDevResource],
) -> Result<sys::cudaDevResourceDesc_t, Error> {
    let nb_resources = call::count(
        "cudaDevResourceGenerateDesc",
        "resources",
        resources.len(),
    )?;
    let mut desc = sys::cudaDevResourceDesc_t::default();
    let guard = call::Guard::new(&crate::symbols::cudaDevResourceGenerateDesc);
    let status = unsafe {
        sys::cudaDevResourceGenerateDesc(
            &raw mut desc,
            guard.input_list(resources).cast_mut(),
            nb_resources,
        )
    };
    check_for("cudaDevResourceGenerateDesc", guard.finish(status), desc)
}

/// Calls `cudaDevSmResourceSplit`, and returns `remainder`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `result` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `input` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaDevSmResourceSplit"))]
#[inline]
pub unsafe fn dev_sm_resource_split(
    result: Option<&mut [sys::cudaDevResource]>,
    input: &sys::cudaDevResource,
    flags: c_uint,
    group_params: &mut [sys::cudaDevSmResourceGroupParams],
) -> Result<sys::cudaDevResource, Error> {
    if let Some(result) = &result {
        call::same_len(
            "cudaDevSmResourceSplit",
            "result",
            group_params.len(),
            result.len(),
        )?;
    }
    let nb_groups = call::count(
        "cudaDevSmResourceSplit",
        "group_params",
        group_params.len(),
    )?;
    let mut remainder = sys::cudaDevResource::default();
    let guard = call::Guard::new(&crate::symbols::cudaDevSmResourceSplit);
    let status = unsafe {
        sys::cudaDevSmResourceSplit(
            guard.inout_list(result.unwrap_or_default()),
            nb_groups,
            guard.input(ptr::from_ref(input)),
            guard.output(&raw mut remainder),
            flags,
            guard.inout_list(group_params),
        )
    };
    check_for("cudaDevSmResourceSplit", guard.finish(status), remainder)
}

/// Calls `cudaDevSmResourceSplitByCount`, and returns `nbGroups` and `remaining`.
///
/// The count is how many of `result` were filled. An empty slice is passed as null, and the count is then whatever the library answers.
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `input` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaDevSmResourceSplitByCount"))]
#[inline]
pub unsafe fn dev_sm_resource_split_by_count(
    result: &mut [sys::cudaDevResource],
    input: &sys::cudaDevResource,
    flags: sys::cudaDevSmResourceSplitByCount_flags,
    min_count: c_uint,
) -> Result<(usize, sys::cudaDevResource), Error> {
    let mut nb_groups = call::count(
        "cudaDevSmResourceSplitByCount",
        "result",
        result.len(),
    )?;
    let mut remaining = sys::cudaDevResource::default();
    let guard = call::Guard::new(&crate::symbols::cudaDevSmResourceSplitByCount);
    let status = unsafe {
        sys::cudaDevSmResourceSplitByCount(
            guard.output_list(result),
            &raw mut nb_groups,
            guard.input(ptr::from_ref(input)),
            guard.output(&raw mut remaining),
            flags.0 as _,
            min_count,
        )
    };
    check("cudaDevSmResourceSplitByCount", guard.finish(status))?;
    Ok((call::filled(nb_groups, result.len()), remaining))
}

/// Calls `cudaDeviceGetDevResource`, and returns `resource`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias("cudaDeviceGetDevResource"))]
#[inline]
pub fn device_get_dev_resource(
    device: c_int,
    type_: sys::cudaDevResourceType,
) -> Result<sys::cudaDevResource, Error> {
    let mut resource = sys::cudaDevResource::default();
    let guard = call::Guard::new(&crate::symbols::cudaDeviceGetDevResource);
    let status = unsafe {
        sys::cudaDeviceGetDevResource(device, guard.output(&raw mut resource), type_)
    };
    check_for("cudaDeviceGetDevResource", guard.finish(status), resource)
}

/// Calls `cudaDeviceGetExecutionCtx`, and returns `ctx`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
#[doc(alias("cudaDeviceGetExecutionCtx"))]
#[inline]
pub fn device_get_execution_ctx(
    device: c_int,
) -> Result<sys::cudaExecutionContext_t, Error> {
    let mut ctx = sys::cudaExecutionContext_t::default();
    check_for(
        "cudaDeviceGetExecutionCtx",
        unsafe { sys::cudaDeviceGetExecutionCtx(&raw mut ctx, device) },
        ctx,
    )
}

/// Calls `cudaExecutionCtxDestroy`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaExecutionCtxDestroy"))]
#[inline]
pub unsafe fn execution_ctx_destroy(
    ctx: sys::cudaExecutionContext_t,
) -> Result<(), Error> {
    check("cudaExecutionCtxDestroy", unsafe { sys::cudaExecutionCtxDestroy(ctx) })
}

/// Calls `cudaExecutionCtxGetDevResource`, and returns `resource`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaExecutionCtxGetDevResource"))]
#[inline]
pub unsafe fn execution_ctx_get_dev_resource(
    ctx: sys::cudaExecutionContext_t,
    type_: sys::cudaDevResourceType,
) -> Result<sys::cudaDevResource, Error> {
    let mut resource = sys::cudaDevResource::default();
    let guard = call::Guard::new(&crate::symbols::cudaExecutionCtxGetDevResource);
    let status = unsafe {
        sys::cudaExecutionCtxGetDevResource(ctx, guard.output(&raw mut resource), type_)
    };
    check_for("cudaExecutionCtxGetDevResource", guard.finish(status), resource)
}

/// Calls `cudaExecutionCtxGetDevice`, and returns `device`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaExecutionCtxGetDevice"))]
#[inline]
pub unsafe fn execution_ctx_get_device(
    ctx: sys::cudaExecutionContext_t,
) -> Result<c_int, Error> {
    let mut device = 0;
    check_for(
        "cudaExecutionCtxGetDevice",
        unsafe { sys::cudaExecutionCtxGetDevice(&raw mut device, ctx) },
        device,
    )
}

/// Calls `cudaExecutionCtxGetId`, and returns `ctxId`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaExecutionCtxGetId"))]
#[inline]
pub unsafe fn execution_ctx_get_id(
    ctx: sys::cudaExecutionContext_t,
) -> Result<c_ulonglong, Error> {
    let mut ctx_id = 0;
    check_for(
        "cudaExecutionCtxGetId",
        unsafe { sys::cudaExecutionCtxGetId(ctx, &raw mut ctx_id) },
        ctx_id,
    )
}

/// Calls `cudaExecutionCtxRecordEvent`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaExecutionCtxRecordEvent"))]
#[inline]
pub unsafe fn execution_ctx_record_event(
    ctx: sys::cudaExecutionContext_t,
    event: sys::cudaEvent_t,
) -> Result<(), Error> {
    check(
        "cudaExecutionCtxRecordEvent",
        unsafe { sys::cudaExecutionCtxRecordEvent(ctx, event) },
    )
}

/// Calls `cudaExecutionCtxStreamCreate`, and returns `phStream`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaExecutionCtxStreamCreate"))]
#[inline]
pub unsafe fn execution_ctx_stream_create(
    ctx: sys::cudaExecutionContext_t,
    flags: c_uint,
    priority: c_int,
) -> Result<sys::cudaStream_t, Error> {
    let mut stream = sys::cudaStream_t::default();
    check_for(
        "cudaExecutionCtxStreamCreate",
        unsafe {
            sys::cudaExecutionCtxStreamCreate(&raw mut stream, ctx, flags, priority)
        },
        stream,
    )
}

/// Calls `cudaExecutionCtxSynchronize`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaExecutionCtxSynchronize"))]
#[inline]
pub unsafe fn execution_ctx_synchronize(
    ctx: sys::cudaExecutionContext_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cudaExecutionCtxSynchronize",
        unsafe { sys::cudaExecutionCtxSynchronize(ctx) },
    )
}

/// Calls `cudaExecutionCtxWaitEvent`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `ctx` must be a live handle, or a special value that the reference allows.
/// - `event` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaExecutionCtxWaitEvent"))]
#[inline]
pub unsafe fn execution_ctx_wait_event(
    ctx: sys::cudaExecutionContext_t,
    event: sys::cudaEvent_t,
) -> Result<(), Error> {
    check(
        "cudaExecutionCtxWaitEvent",
        unsafe { sys::cudaExecutionCtxWaitEvent(ctx, event) },
    )
}

/// Calls `cudaGreenCtxCreate`, and returns `phCtx`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `desc` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaGreenCtxCreate"))]
#[inline]
pub unsafe fn green_ctx_create(
    desc: sys::cudaDevResourceDesc_t,
    device: c_int,
    flags: c_uint,
) -> Result<sys::cudaExecutionContext_t, Error> {
    let mut ctx = sys::cudaExecutionContext_t::default();
    check_for(
        "cudaGreenCtxCreate",
        unsafe { sys::cudaGreenCtxCreate(&raw mut ctx, desc, device, flags) },
        ctx,
    )
}

/// Calls `cudaStreamGetDevResource`, and returns `resource`.
///
/// Since CUDA 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__EXECUTION__CONTEXT.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cudaStreamGetDevResource"))]
#[inline]
pub unsafe fn stream_get_dev_resource(
    stream: sys::cudaStream_t,
    type_: sys::cudaDevResourceType,
) -> Result<sys::cudaDevResource, Error> {
    let mut resource = sys::cudaDevResource::default();
    let guard = call::Guard::new(&crate::symbols::cudaStreamGetDevResource);
    let status = unsafe {
        sys::cudaStreamGetDevResource(stream, guard.output(&raw mut resource), type_)
    };
    check_for("cudaStreamGetDevResource", guard.finish(status), resource)
}
