// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=10b03fe0c1ce981209e1c65749c1cd2d144797360c3b1104c0cef087470fedb6
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "ctc loss".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues the CTC loss of each sequence in a batch, and its gradients, with labels and lengths in host memory. Label 0 is the blank.
///
/// The C function `cudnnCTCLoss`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCTCLoss(
    handle: sys::cudnnHandle_t,
    probsDesc: sys::cudnnTensorDescriptor_t,
    probs: *const c_void,
    hostLabels: *const c_int,
    hostLabelLengths: *const c_int,
    hostInputLengths: *const c_int,
    costs: *mut c_void,
    gradientsDesc: sys::cudnnTensorDescriptor_t,
    gradients: *mut c_void,
    algo: sys::cudnnCTCLossAlgo_t,
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    workspace: *mut c_void,
    workSpaceSizeInBytes: usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnCTCLoss,
            handle,
            probsDesc,
            probs,
            hostLabels,
            hostLabelLengths,
            hostInputLengths,
            costs,
            gradientsDesc,
            gradients,
            algo,
            ctcLossDesc,
            workspace,
            workSpaceSizeInBytes,
        )
    }
}

/// Queues the CTC loss of each sequence in a batch, and its gradients, with labels and lengths in device memory. Label 0 is the blank.
///
/// The C function `cudnnCTCLoss_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCTCLoss_v8(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnCTCLossAlgo_t,
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    probsDesc: sys::cudnnTensorDescriptor_t,
    probs: *const c_void,
    labels: *const c_int,
    labelLengths: *const c_int,
    inputLengths: *const c_int,
    costs: *mut c_void,
    gradientsDesc: sys::cudnnTensorDescriptor_t,
    gradients: *mut c_void,
    workSpaceSizeInBytes: usize,
    workspace: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cudnnCTCLoss_v8,
            handle,
            algo,
            ctcLossDesc,
            probsDesc,
            probs,
            labels,
            labelLengths,
            inputLengths,
            costs,
            gradientsDesc,
            gradients,
            workSpaceSizeInBytes,
            workspace,
        )
    }
}

/// Makes a descriptor for a CTC (connectionist temporal classification) loss. Set it before you use it. Free what it makes with `cudnnDestroyCTCLossDescriptor`.
///
/// The C function `cudnnCreateCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateCTCLossDescriptor(
    ctcLossDesc: *mut sys::cudnnCTCLossDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateCTCLossDescriptor, ctcLossDesc) }
}

/// Frees the descriptor of a CTC (connectionist temporal classification) loss.
///
/// The C function `cudnnDestroyCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyCTCLossDescriptor(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyCTCLossDescriptor, ctcLossDesc) }
}

/// Returns the type in which a CTC loss is computed.
///
/// The C function `cudnnGetCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnGetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnGetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnGetCTCLossDescriptor(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: *mut sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetCTCLossDescriptor, ctcLossDesc, compType) }
}

/// Returns a CTC loss's compute type, whether it applies a softmax, and how its gradients treat NaN.
///
/// The C function `cudnnGetCTCLossDescriptorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnGetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnGetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnGetCTCLossDescriptorEx(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: *mut sys::cudnnDataType_t,
    normMode: *mut sys::cudnnLossNormalizationMode_t,
    gradMode: *mut sys::cudnnNanPropagation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetCTCLossDescriptorEx,
            ctcLossDesc,
            compType,
            normMode,
            gradMode,
        )
    }
}

/// Returns a CTC loss's compute type, whether it applies a softmax, how its gradients treat NaN, and its longest label.
///
/// The C function `cudnnGetCTCLossDescriptor_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnGetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnGetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnGetCTCLossDescriptor_v8(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: *mut sys::cudnnDataType_t,
    normMode: *mut sys::cudnnLossNormalizationMode_t,
    gradMode: *mut sys::cudnnNanPropagation_t,
    maxLabelLength: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetCTCLossDescriptor_v8,
            ctcLossDesc,
            compType,
            normMode,
            gradMode,
            maxLabelLength,
        )
    }
}

/// Returns a CTC loss's compute type, whether it applies a softmax, how it treats samples too short for their labels, and its longest label.
///
/// The C function `cudnnGetCTCLossDescriptor_v9`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetCTCLossDescriptor_v9(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: *mut sys::cudnnDataType_t,
    normMode: *mut sys::cudnnLossNormalizationMode_t,
    ctcGradMode: *mut sys::cudnnCTCGradMode_t,
    maxLabelLength: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetCTCLossDescriptor_v9,
            ctcLossDesc,
            compType,
            normMode,
            ctcGradMode,
            maxLabelLength,
        )
    }
}

/// Returns how many bytes of workspace `cudnnCTCLoss` needs for these labels and lengths, which are in host memory.
///
/// The C function `cudnnGetCTCLossWorkspaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetCTCLossWorkspaceSize(
    handle: sys::cudnnHandle_t,
    probsDesc: sys::cudnnTensorDescriptor_t,
    gradientsDesc: sys::cudnnTensorDescriptor_t,
    labels: *const c_int,
    labelLengths: *const c_int,
    inputLengths: *const c_int,
    algo: sys::cudnnCTCLossAlgo_t,
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cudnnGetCTCLossWorkspaceSize,
            handle,
            probsDesc,
            gradientsDesc,
            labels,
            labelLengths,
            inputLengths,
            algo,
            ctcLossDesc,
            sizeInBytes,
        )
    }
}

/// Returns how many bytes of workspace `cudnnCTCLoss_v8` needs. It goes by the descriptor's longest label, and not by the labels themselves.
///
/// The C function `cudnnGetCTCLossWorkspaceSize_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetCTCLossWorkspaceSize_v8(
    handle: sys::cudnnHandle_t,
    algo: sys::cudnnCTCLossAlgo_t,
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    probsDesc: sys::cudnnTensorDescriptor_t,
    gradientsDesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetCTCLossWorkspaceSize_v8,
            handle,
            algo,
            ctcLossDesc,
            probsDesc,
            gradientsDesc,
            sizeInBytes,
        )
    }
}

/// Sets the type in which a CTC loss is computed.
///
/// The C function `cudnnSetCTCLossDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnSetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnSetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnSetCTCLossDescriptor(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: sys::cudnnDataType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnSetCTCLossDescriptor, ctcLossDesc, compType) }
}

/// Sets a CTC loss's compute type, whether it applies a softmax to its input, and how its gradients treat NaN.
///
/// The C function `cudnnSetCTCLossDescriptorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnSetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnSetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnSetCTCLossDescriptorEx(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: sys::cudnnDataType_t,
    normMode: sys::cudnnLossNormalizationMode_t,
    gradMode: sys::cudnnNanPropagation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnSetCTCLossDescriptorEx,
            ctcLossDesc,
            compType,
            normMode,
            gradMode,
        )
    }
}

/// Sets a CTC loss's compute type, whether it applies a softmax, how its gradients treat NaN, and its longest label.
///
/// The C function `cudnnSetCTCLossDescriptor_v8`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier. Use `cudnnSetCTCLossDescriptor_v9`.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[deprecated(note = "use `cudnnSetCTCLossDescriptor_v9`")]
#[inline]
pub unsafe fn cudnnSetCTCLossDescriptor_v8(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: sys::cudnnDataType_t,
    normMode: sys::cudnnLossNormalizationMode_t,
    gradMode: sys::cudnnNanPropagation_t,
    maxLabelLength: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetCTCLossDescriptor_v8,
            ctcLossDesc,
            compType,
            normMode,
            gradMode,
            maxLabelLength,
        )
    }
}

/// Sets a CTC loss's compute type, whether it applies a softmax, and its longest label. `ctc_grad_mode` chooses whether a sample too short for its label gets a zero gradient, or is skipped.
///
/// The C function `cudnnSetCTCLossDescriptor_v9`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetCTCLossDescriptor_v9(
    ctcLossDesc: sys::cudnnCTCLossDescriptor_t,
    compType: sys::cudnnDataType_t,
    normMode: sys::cudnnLossNormalizationMode_t,
    ctcGradMode: sys::cudnnCTCGradMode_t,
    maxLabelLength: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetCTCLossDescriptor_v9,
            ctcLossDesc,
            compType,
            normMode,
            ctcGradMode,
            maxLabelLength,
        )
    }
}
