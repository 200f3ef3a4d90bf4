// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d451f1fd5a6a14a5e1f2ad35cee57628f7a3e64e08cb03e6f842b6cde3594494
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "letter f".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Queues the gradients of the input and the weights of `cudnnFFTCausalConv1dForward`.
///
/// Calls `cudnnFFTCausalConv1dBackward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight`, `dy`, `dx` and `dweight` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The signals and their gradients must be packed as `[batch, dim, seq_len]`, the weights as `[dim, kernel_size]`, and any bias as `[dim]`, all in device memory.
/// - Every buffer must be aligned to 16 bytes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnFFTCausalConv1dBackward"))]
#[inline]
pub unsafe fn fft_causal_conv_1d_backward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    dy: *const c_void,
    dx: *mut c_void,
    dweight: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnFFTCausalConv1dBackward)?;
    check(
        "cudnnFFTCausalConv1dBackward",
        unsafe {
            sys::cudnnFFTCausalConv1dBackward(
                stream,
                x,
                weight,
                dy,
                dx,
                dweight,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
            )
        },
    )
}

/// Queues a causal convolution of each channel by FFT, where a filter's first weight applies to the current step. The filter's length is a power of two, from 128 to 16384, that divides `seq_len`.
///
/// Calls `cudnnFFTCausalConv1dForward`.
///
/// Since cuDNN 9.29 at the latest (after 9.19, by 9.29).
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `weight` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The signals and their gradients must be packed as `[batch, dim, seq_len]`, the weights as `[dim, kernel_size]`, and any bias as `[dim]`, all in device memory.
/// - Every buffer must be aligned to 16 bytes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: cuDNN, since 9.29, after 9.19")]
#[doc(alias("cudnnFFTCausalConv1dForward"))]
#[inline]
pub unsafe fn fft_causal_conv_1d_forward(
    stream: sys::cudaStream_t,
    x: *const c_void,
    weight: *const c_void,
    y: *mut c_void,
    batch: c_int,
    dim: c_int,
    seq_len: c_int,
    kernel_size: c_int,
    data_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnFFTCausalConv1dForward)?;
    check(
        "cudnnFFTCausalConv1dForward",
        unsafe {
            sys::cudnnFFTCausalConv1dForward(
                stream,
                x,
                weight,
                y,
                batch,
                dim,
                seq_len,
                kernel_size,
                data_type,
            )
        },
    )
}

/// Times the algorithms for the gradient of a convolution's input in memory that it allocates, and lists them fastest first. It blocks until they have run.
///
/// Calls `cudnnFindConvolutionBackwardDataAlgorithm`, and returns `returnedAlgoCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `w_desc`, `dy_desc`, `conv_desc` and `dx_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnFindConvolutionBackwardDataAlgorithm"))]
#[inline]
pub unsafe fn find_convolution_backward_data_algorithm(
    handle: sys::cudnnHandle_t,
    w_desc: sys::cudnnFilterDescriptor_t,
    dy_desc: sys::cudnnTensorDescriptor_t,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    dx_desc: sys::cudnnTensorDescriptor_t,
    perf_results: &mut [sys::cudnnConvolutionBwdDataAlgoPerf_t],
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnFindConvolutionBackwardDataAlgorithm,
    )?;
    let requested_algo_count = call::count(
        "cudnnFindConvolutionBackwardDataAlgorithm",
        "perf_results",
        perf_results.len(),
    )?;
    let mut returned_algo_count = 0;
    let _turn = call::device_wait();
    let guard = call::Guard::new(
        &crate::symbols::cudnnFindConvolutionBackwardDataAlgorithm,
    );
    let status = unsafe {
        sys::cudnnFindConvolutionBackwardDataAlgorithm(
            handle,
            w_desc,
            dy_desc,
            conv_desc,
            dx_desc,
            requested_algo_count,
            &raw mut returned_algo_count,
            guard.inout_list(perf_results),
        )
    };
    check_for(
        "cudnnFindConvolutionBackwardDataAlgorithm",
        guard.finish(status),
        returned_algo_count,
    )
}

/// Times the algorithms for the gradient of a convolution's input in your tensors and workspace, and lists them fastest first. It blocks until they have run, and overwrites the output.
///
/// Calls `cudnnFindConvolutionBackwardDataAlgorithmEx`, and returns `returnedAlgoCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `w_desc`, `dy_desc`, `conv_desc` and `dx_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `w`, `dy`, `dx` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - It runs each algorithm on these buffers, so nothing else may write the inputs, or touch the output or the workspace, during the call.
#[doc(alias("cudnnFindConvolutionBackwardDataAlgorithmEx"))]
#[inline]
pub unsafe fn find_convolution_backward_data_algorithm_ex(
    handle: sys::cudnnHandle_t,
    w_desc: sys::cudnnFilterDescriptor_t,
    w: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    dy: *const c_void,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    dx_desc: sys::cudnnTensorDescriptor_t,
    dx: *mut c_void,
    perf_results: &mut [sys::cudnnConvolutionBwdDataAlgoPerf_t],
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnFindConvolutionBackwardDataAlgorithmEx,
    )?;
    let requested_algo_count = call::count(
        "cudnnFindConvolutionBackwardDataAlgorithmEx",
        "perf_results",
        perf_results.len(),
    )?;
    let mut returned_algo_count = 0;
    let _turn = call::device_wait();
    let guard = call::Guard::new(
        &crate::symbols::cudnnFindConvolutionBackwardDataAlgorithmEx,
    );
    let status = unsafe {
        sys::cudnnFindConvolutionBackwardDataAlgorithmEx(
            handle,
            w_desc,
            w,
            dy_desc,
            dy,
            conv_desc,
            dx_desc,
            dx,
            requested_algo_count,
            &raw mut returned_algo_count,
            guard.inout_list(perf_results),
            workspace,
            workspace_size_in_bytes,
        )
    };
    check_for(
        "cudnnFindConvolutionBackwardDataAlgorithmEx",
        guard.finish(status),
        returned_algo_count,
    )
}

/// Times the algorithms for the gradient of a convolution's filter in memory that it allocates, and lists them fastest first. It blocks until they have run.
///
/// Calls `cudnnFindConvolutionBackwardFilterAlgorithm`, and returns `returnedAlgoCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `dy_desc`, `conv_desc` and `dw_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnFindConvolutionBackwardFilterAlgorithm"))]
#[inline]
pub unsafe fn find_convolution_backward_filter_algorithm(
    handle: sys::cudnnHandle_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    dy_desc: sys::cudnnTensorDescriptor_t,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    dw_desc: sys::cudnnFilterDescriptor_t,
    perf_results: &mut [sys::cudnnConvolutionBwdFilterAlgoPerf_t],
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnFindConvolutionBackwardFilterAlgorithm,
    )?;
    let requested_algo_count = call::count(
        "cudnnFindConvolutionBackwardFilterAlgorithm",
        "perf_results",
        perf_results.len(),
    )?;
    let mut returned_algo_count = 0;
    let _turn = call::device_wait();
    let guard = call::Guard::new(
        &crate::symbols::cudnnFindConvolutionBackwardFilterAlgorithm,
    );
    let status = unsafe {
        sys::cudnnFindConvolutionBackwardFilterAlgorithm(
            handle,
            x_desc,
            dy_desc,
            conv_desc,
            dw_desc,
            requested_algo_count,
            &raw mut returned_algo_count,
            guard.inout_list(perf_results),
        )
    };
    check_for(
        "cudnnFindConvolutionBackwardFilterAlgorithm",
        guard.finish(status),
        returned_algo_count,
    )
}

/// Times the algorithms for the gradient of a convolution's filter in your tensors and workspace, and lists them fastest first. It blocks until they have run, and overwrites the output.
///
/// Calls `cudnnFindConvolutionBackwardFilterAlgorithmEx`, and returns `returnedAlgoCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `dy_desc`, `conv_desc` and `dw_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y`, `dw` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - It runs each algorithm on these buffers, so nothing else may write the inputs, or touch the output or the workspace, during the call.
#[doc(alias("cudnnFindConvolutionBackwardFilterAlgorithmEx"))]
#[inline]
pub unsafe fn find_convolution_backward_filter_algorithm_ex(
    handle: sys::cudnnHandle_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    dy_desc: sys::cudnnTensorDescriptor_t,
    y: *const c_void,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    dw_desc: sys::cudnnFilterDescriptor_t,
    dw: *mut c_void,
    perf_results: &mut [sys::cudnnConvolutionBwdFilterAlgoPerf_t],
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnFindConvolutionBackwardFilterAlgorithmEx,
    )?;
    let requested_algo_count = call::count(
        "cudnnFindConvolutionBackwardFilterAlgorithmEx",
        "perf_results",
        perf_results.len(),
    )?;
    let mut returned_algo_count = 0;
    let _turn = call::device_wait();
    let guard = call::Guard::new(
        &crate::symbols::cudnnFindConvolutionBackwardFilterAlgorithmEx,
    );
    let status = unsafe {
        sys::cudnnFindConvolutionBackwardFilterAlgorithmEx(
            handle,
            x_desc,
            x,
            dy_desc,
            y,
            conv_desc,
            dw_desc,
            dw,
            requested_algo_count,
            &raw mut returned_algo_count,
            guard.inout_list(perf_results),
            workspace,
            workspace_size_in_bytes,
        )
    };
    check_for(
        "cudnnFindConvolutionBackwardFilterAlgorithmEx",
        guard.finish(status),
        returned_algo_count,
    )
}

/// Times the algorithms for a forward convolution in memory that it allocates, and lists them fastest first. It blocks until they have run.
///
/// Calls `cudnnFindConvolutionForwardAlgorithm`, and returns `returnedAlgoCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `w_desc`, `conv_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the handle during the call.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnFindConvolutionForwardAlgorithm"))]
#[inline]
pub unsafe fn find_convolution_forward_algorithm(
    handle: sys::cudnnHandle_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    w_desc: sys::cudnnFilterDescriptor_t,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    y_desc: sys::cudnnTensorDescriptor_t,
    perf_results: &mut [sys::cudnnConvolutionFwdAlgoPerf_t],
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnFindConvolutionForwardAlgorithm,
    )?;
    let requested_algo_count = call::count(
        "cudnnFindConvolutionForwardAlgorithm",
        "perf_results",
        perf_results.len(),
    )?;
    let mut returned_algo_count = 0;
    let _turn = call::device_wait();
    let guard = call::Guard::new(&crate::symbols::cudnnFindConvolutionForwardAlgorithm);
    let status = unsafe {
        sys::cudnnFindConvolutionForwardAlgorithm(
            handle,
            x_desc,
            w_desc,
            conv_desc,
            y_desc,
            requested_algo_count,
            &raw mut returned_algo_count,
            guard.inout_list(perf_results),
        )
    };
    check_for(
        "cudnnFindConvolutionForwardAlgorithm",
        guard.finish(status),
        returned_algo_count,
    )
}

/// Times the algorithms for a forward convolution in your tensors and workspace, and lists them fastest first. It blocks until they have run, and overwrites the output.
///
/// Calls `cudnnFindConvolutionForwardAlgorithmEx`, and returns `returnedAlgoCount`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `x_desc`, `w_desc`, `conv_desc` and `y_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `w`, `y` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
/// - It runs each algorithm on these buffers, so nothing else may write the inputs, or touch the output or the workspace, during the call.
#[doc(alias("cudnnFindConvolutionForwardAlgorithmEx"))]
#[inline]
pub unsafe fn find_convolution_forward_algorithm_ex(
    handle: sys::cudnnHandle_t,
    x_desc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    w_desc: sys::cudnnFilterDescriptor_t,
    w: *const c_void,
    conv_desc: sys::cudnnConvolutionDescriptor_t,
    y_desc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    perf_results: &mut [sys::cudnnConvolutionFwdAlgoPerf_t],
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cudnnFindConvolutionForwardAlgorithmEx,
    )?;
    let requested_algo_count = call::count(
        "cudnnFindConvolutionForwardAlgorithmEx",
        "perf_results",
        perf_results.len(),
    )?;
    let mut returned_algo_count = 0;
    let _turn = call::device_wait();
    let guard = call::Guard::new(
        &crate::symbols::cudnnFindConvolutionForwardAlgorithmEx,
    );
    let status = unsafe {
        sys::cudnnFindConvolutionForwardAlgorithmEx(
            handle,
            x_desc,
            x,
            w_desc,
            w,
            conv_desc,
            y_desc,
            y,
            requested_algo_count,
            &raw mut returned_algo_count,
            guard.inout_list(perf_results),
            workspace,
            workspace_size_in_bytes,
        )
    };
    check_for(
        "cudnnFindConvolutionForwardAlgorithmEx",
        guard.finish(status),
        returned_algo_count,
    )
}

/// Queues a planned fused operation on the handle's stream, with the memory that a pack names.
///
/// Calls `cudnnFusedOpsExecute`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `plan` and `var_pack` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each address in the pack must have the size and alignment that the plan was made for, and the workspace must be as large as the plan needs.
/// - No other thread may use the handle during the call.
#[doc(alias("cudnnFusedOpsExecute"))]
#[inline]
pub unsafe fn fused_ops_execute(
    handle: sys::cudnnHandle_t,
    plan: sys::cudnnFusedOpsPlan_t,
    var_pack: sys::cudnnFusedOpsVariantParamPack_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnFusedOpsExecute)?;
    check(
        "cudnnFusedOpsExecute",
        unsafe { sys::cudnnFusedOpsExecute(handle, plan, var_pack) },
    )
}
