// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1b21edb9d389b13b83caf4ec8195826c67af9bbd3aa3b0cecc4ffbbdd9ea834e
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "ctc loss".

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;

/// Queues the CTC loss of each sequence in a batch, and its gradients, with labels and lengths in host memory. Label 0 is the blank.
///
/// Calls `cudnnCTCLoss`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `probs_desc`, `gradients_desc` and `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `probs`, `costs`, `gradients` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each of `host_labels`, `host_label_lengths` and `host_input_lengths` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - `costs` must have room for a value for each sequence.
/// - Both arrays of lengths must have an entry for each sequence, and the labels as many as their lengths add up to. Each label must be at least 1, and less than the size of the alphabet.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnCTCLoss"))]
#[inline]
pub unsafe fn ctc_loss(
    handle: sys::cudnnHandle_t,
    probs_desc: sys::cudnnTensorDescriptor_t,
    probs: *const c_void,
    host_labels: *const c_int,
    host_label_lengths: *const c_int,
    host_input_lengths: *const c_int,
    costs: *mut c_void,
    gradients_desc: sys::cudnnTensorDescriptor_t,
    gradients: *mut c_void,
    algo: sys::cudnnCTCLossAlgo_t,
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCTCLoss)?;
    check(
        "cudnnCTCLoss",
        unsafe {
            sys::cudnnCTCLoss(
                handle,
                probs_desc,
                probs,
                host_labels,
                host_label_lengths,
                host_input_lengths,
                costs,
                gradients_desc,
                gradients,
                algo,
                ctc_loss_desc,
                workspace,
                workspace_size_in_bytes,
            )
        },
    )
}

/// Queues the CTC loss of each sequence in a batch, and its gradients, with labels and lengths in device memory. Label 0 is the blank.
///
/// Calls `cudnnCTCLoss_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `ctc_loss_desc`, `probs_desc` and `gradients_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `probs`, `labels`, `label_lengths`, `input_lengths`, `costs`, `gradients` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each tensor must be device memory that covers all that its descriptor describes. No other thread may use the handle during the call.
/// - `costs` must have room for a value for each sequence.
/// - Both arrays of lengths must have an entry for each sequence, and the labels as many as their lengths add up to. Each label must be at least 1, and less than the size of the alphabet.
/// - Each buffer that comes with a size, such as a workspace, must be that many bytes of device memory.
#[doc(alias("cudnnCTCLoss_v8"))]
#[inline]
pub unsafe fn ctc_loss_v8(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnCTCLossAlgo_t,
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    probs_desc: sys::cudnnTensorDescriptor_t,
    probs: *const c_void,
    labels: *const c_int,
    label_lengths: *const c_int,
    input_lengths: *const c_int,
    costs: *mut c_void,
    gradients_desc: sys::cudnnTensorDescriptor_t,
    gradients: *mut c_void,
    workspace_size_in_bytes: usize,
    workspace: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCTCLoss_v8)?;
    check(
        "cudnnCTCLoss_v8",
        unsafe {
            sys::cudnnCTCLoss_v8(
                handle,
                algo,
                ctc_loss_desc,
                probs_desc,
                probs,
                labels,
                label_lengths,
                input_lengths,
                costs,
                gradients_desc,
                gradients,
                workspace_size_in_bytes,
                workspace,
            )
        },
    )
}

/// Makes a descriptor for a CTC (connectionist temporal classification) loss. Set it before you use it. Free what it makes with `destroy_ctc_loss_descriptor`.
///
/// Calls `cudnnCreateCTCLossDescriptor`, and returns `ctcLossDesc`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[doc(alias("cudnnCreateCTCLossDescriptor"))]
#[inline]
pub fn create_ctc_loss_descriptor() -> Result<sys::cudnnCTCLossDescriptor_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnCreateCTCLossDescriptor)?;
    let mut ctc_loss_desc = sys::cudnnCTCLossDescriptor_t::default();
    check_for(
        "cudnnCreateCTCLossDescriptor",
        unsafe { sys::cudnnCreateCTCLossDescriptor(&raw mut ctc_loss_desc) },
        ctc_loss_desc,
    )
}

/// Frees the descriptor of a CTC (connectionist temporal classification) loss.
///
/// Calls `cudnnDestroyCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may be using the object, and it must not be used or freed again, even through a descriptor that names it.
///
/// Without `unsafe`: dropping an `owned::CtcLossDescriptor`.
#[doc(alias("cudnnDestroyCTCLossDescriptor"))]
#[inline]
pub unsafe fn destroy_ctc_loss_descriptor(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnDestroyCTCLossDescriptor)?;
    check(
        "cudnnDestroyCTCLossDescriptor",
        unsafe { sys::cudnnDestroyCTCLossDescriptor(ctc_loss_desc) },
    )
}

/// Returns the type in which a CTC loss is computed.
///
/// Calls `cudnnGetCTCLossDescriptor`, and returns `compType`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `get_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::get`.
#[deprecated(note = "use `get_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnGetCTCLossDescriptor"))]
#[inline]
pub unsafe fn get_ctc_loss_descriptor(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<sys::cudnnDataType_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossDescriptor)?;
    let mut comp_type = sys::cudnnDataType_t::default();
    check_for(
        "cudnnGetCTCLossDescriptor",
        unsafe { sys::cudnnGetCTCLossDescriptor(ctc_loss_desc, &raw mut comp_type) },
        comp_type,
    )
}

/// Returns a CTC loss's compute type, whether it applies a softmax, and how its gradients treat NaN.
///
/// Calls `cudnnGetCTCLossDescriptorEx`, and returns `compType`, `normMode` and `gradMode`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `get_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::get_ex`.
#[deprecated(note = "use `get_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnGetCTCLossDescriptorEx"))]
#[inline]
pub unsafe fn get_ctc_loss_descriptor_ex(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<
    (
        sys::cudnnDataType_t,
        sys::cudnnLossNormalizationMode_t,
        sys::cudnnNanPropagation_t,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossDescriptorEx)?;
    let mut comp_type = sys::cudnnDataType_t::default();
    let mut norm_mode = sys::cudnnLossNormalizationMode_t::default();
    let mut grad_mode = sys::cudnnNanPropagation_t::default();
    check_for(
        "cudnnGetCTCLossDescriptorEx",
        unsafe {
            sys::cudnnGetCTCLossDescriptorEx(
                ctc_loss_desc,
                &raw mut comp_type,
                &raw mut norm_mode,
                &raw mut grad_mode,
            )
        },
        (comp_type, norm_mode, grad_mode),
    )
}

/// Returns a CTC loss's compute type, whether it applies a softmax, how its gradients treat NaN, and its longest label.
///
/// Calls `cudnnGetCTCLossDescriptor_v8`, and returns `compType`, `normMode`, `gradMode` and `maxLabelLength`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `get_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::get_v8`.
#[deprecated(note = "use `get_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnGetCTCLossDescriptor_v8"))]
#[inline]
pub unsafe fn get_ctc_loss_descriptor_v8(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<
    (
        sys::cudnnDataType_t,
        sys::cudnnLossNormalizationMode_t,
        sys::cudnnNanPropagation_t,
        c_int,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossDescriptor_v8)?;
    let mut comp_type = sys::cudnnDataType_t::default();
    let mut norm_mode = sys::cudnnLossNormalizationMode_t::default();
    let mut grad_mode = sys::cudnnNanPropagation_t::default();
    let mut max_label_length = 0;
    check_for(
        "cudnnGetCTCLossDescriptor_v8",
        unsafe {
            sys::cudnnGetCTCLossDescriptor_v8(
                ctc_loss_desc,
                &raw mut comp_type,
                &raw mut norm_mode,
                &raw mut grad_mode,
                &raw mut max_label_length,
            )
        },
        (comp_type, norm_mode, grad_mode, max_label_length),
    )
}

/// Returns a CTC loss's compute type, whether it applies a softmax, how it treats samples too short for their labels, and its longest label.
///
/// Calls `cudnnGetCTCLossDescriptor_v9`, and returns `compType`, `normMode`, `ctcGradMode` and `maxLabelLength`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::get_v9`.
#[doc(alias("cudnnGetCTCLossDescriptor_v9"))]
#[inline]
pub unsafe fn get_ctc_loss_descriptor_v9(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<
    (
        sys::cudnnDataType_t,
        sys::cudnnLossNormalizationMode_t,
        sys::cudnnCTCGradMode_t,
        c_int,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossDescriptor_v9)?;
    let mut comp_type = sys::cudnnDataType_t::default();
    let mut norm_mode = sys::cudnnLossNormalizationMode_t::default();
    let mut ctc_grad_mode = sys::cudnnCTCGradMode_t::default();
    let mut max_label_length = 0;
    check_for(
        "cudnnGetCTCLossDescriptor_v9",
        unsafe {
            sys::cudnnGetCTCLossDescriptor_v9(
                ctc_loss_desc,
                &raw mut comp_type,
                &raw mut norm_mode,
                &raw mut ctc_grad_mode,
                &raw mut max_label_length,
            )
        },
        (comp_type, norm_mode, ctc_grad_mode, max_label_length),
    )
}

/// Returns how many bytes of workspace `cudnnCTCLoss` needs for these labels and lengths, which are in host memory.
///
/// Calls `cudnnGetCTCLossWorkspaceSize`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `probs_desc`, `gradients_desc` and `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - Each of `labels`, `label_lengths` and `input_lengths` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Both arrays of lengths must have an entry for each sequence, and the labels as many as their lengths add up to. Each label must be at least 1, and less than the size of the alphabet.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetCTCLossWorkspaceSize"))]
#[inline]
pub unsafe fn get_ctc_loss_workspace_size(
    handle: sys::cudnnHandle_t,
    probs_desc: sys::cudnnTensorDescriptor_t,
    gradients_desc: sys::cudnnTensorDescriptor_t,
    labels: *const c_int,
    label_lengths: *const c_int,
    input_lengths: *const c_int,
    algo: sys::cudnnCTCLossAlgo_t,
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossWorkspaceSize)?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetCTCLossWorkspaceSize",
        unsafe {
            sys::cudnnGetCTCLossWorkspaceSize(
                handle,
                probs_desc,
                gradients_desc,
                labels,
                label_lengths,
                input_lengths,
                algo,
                ctc_loss_desc,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
}

/// Returns how many bytes of workspace `cudnnCTCLoss_v8` needs. It goes by the descriptor's longest label, and not by the labels themselves.
///
/// Calls `cudnnGetCTCLossWorkspaceSize_v8`, and returns `sizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - Each of `handle`, `ctc_loss_desc`, `probs_desc` and `gradients_desc` must be a live handle, or a special value that the reference allows.
/// - cuDNN may not notice a descriptor that was never set, or one that names a freed descriptor, so pass neither.
#[doc(alias("cudnnGetCTCLossWorkspaceSize_v8"))]
#[inline]
pub unsafe fn get_ctc_loss_workspace_size_v8(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnCTCLossAlgo_t,
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    probs_desc: sys::cudnnTensorDescriptor_t,
    gradients_desc: sys::cudnnTensorDescriptor_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnGetCTCLossWorkspaceSize_v8)?;
    let mut size_in_bytes = 0;
    check_for(
        "cudnnGetCTCLossWorkspaceSize_v8",
        unsafe {
            sys::cudnnGetCTCLossWorkspaceSize_v8(
                handle,
                algo,
                ctc_loss_desc,
                probs_desc,
                gradients_desc,
                &raw mut size_in_bytes,
            )
        },
        size_in_bytes,
    )
}

/// Sets the type in which a CTC loss is computed.
///
/// Calls `cudnnSetCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `set_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::set`.
#[deprecated(note = "use `set_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnSetCTCLossDescriptor"))]
#[inline]
pub unsafe fn set_ctc_loss_descriptor(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    comp_type: sys::cudnnDataType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetCTCLossDescriptor)?;
    check(
        "cudnnSetCTCLossDescriptor",
        unsafe { sys::cudnnSetCTCLossDescriptor(ctc_loss_desc, comp_type) },
    )
}

/// Sets a CTC loss's compute type, whether it applies a softmax to its input, and how its gradients treat NaN.
///
/// Calls `cudnnSetCTCLossDescriptorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `set_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::set_ex`.
#[deprecated(note = "use `set_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnSetCTCLossDescriptorEx"))]
#[inline]
pub unsafe fn set_ctc_loss_descriptor_ex(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    comp_type: sys::cudnnDataType_t,
    norm_mode: sys::cudnnLossNormalizationMode_t,
    grad_mode: sys::cudnnNanPropagation_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetCTCLossDescriptorEx)?;
    check(
        "cudnnSetCTCLossDescriptorEx",
        unsafe {
            sys::cudnnSetCTCLossDescriptorEx(
                ctc_loss_desc,
                comp_type,
                norm_mode,
                grad_mode,
            )
        },
    )
}

/// Sets a CTC loss's compute type, whether it applies a softmax, how its gradients treat NaN, and its longest label.
///
/// Calls `cudnnSetCTCLossDescriptor_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `set_ctc_loss_descriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::set_v8`.
#[deprecated(note = "use `set_ctc_loss_descriptor_v9`")]
#[doc(alias("cudnnSetCTCLossDescriptor_v8"))]
#[inline]
pub unsafe fn set_ctc_loss_descriptor_v8(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    comp_type: sys::cudnnDataType_t,
    norm_mode: sys::cudnnLossNormalizationMode_t,
    grad_mode: sys::cudnnNanPropagation_t,
    max_label_length: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetCTCLossDescriptor_v8)?;
    check(
        "cudnnSetCTCLossDescriptor_v8",
        unsafe {
            sys::cudnnSetCTCLossDescriptor_v8(
                ctc_loss_desc,
                comp_type,
                norm_mode,
                grad_mode,
                max_label_length,
            )
        },
    )
}

/// Sets a CTC loss's compute type, whether it applies a softmax, and its longest label. `ctc_grad_mode` chooses whether a sample too short for its label gets a zero gradient, or is skipped.
///
/// Calls `cudnnSetCTCLossDescriptor_v9`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
///
/// # Safety
///
/// - `ctc_loss_desc` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that it changes during the call.
///
/// Without `unsafe`: `owned::CtcLossDescriptor::set_v9`.
#[doc(alias("cudnnSetCTCLossDescriptor_v9"))]
#[inline]
pub unsafe fn set_ctc_loss_descriptor_v9(
    ctc_loss_desc: sys::cudnnCTCLossDescriptor_t,
    comp_type: sys::cudnnDataType_t,
    norm_mode: sys::cudnnLossNormalizationMode_t,
    ctc_grad_mode: sys::cudnnCTCGradMode_t,
    max_label_length: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cudnnSetCTCLossDescriptor_v9)?;
    check(
        "cudnnSetCTCLossDescriptor_v9",
        unsafe {
            sys::cudnnSetCTCLossDescriptor_v9(
                ctc_loss_desc,
                comp_type,
                norm_mode,
                ctc_grad_mode,
                max_label_length,
            )
        },
    )
}
