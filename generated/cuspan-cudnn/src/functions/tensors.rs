// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=cc6dbb9cfe9af23b60c32b203f2546e47d0569678ad08043363f423f0bfb108f
// Made by `cuspan-codegen regen` from cuDNN 9.1.1.17, 9.10.2.21, 9.19.1.2, 9.29.0.40.

//! The group "tensors".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Queues the addition of one tensor, such as a bias, to another: `c = alpha * a + beta * c`. Dimensions of `a` that have size 1 are broadcast.
///
/// The C function `cudnnAddTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnAddTensor(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    aDesc: sys::cudnnTensorDescriptor_t,
    A: *const c_void,
    beta: *const c_void,
    cDesc: sys::cudnnTensorDescriptor_t,
    C: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cudnnAddTensor, handle, alpha, aDesc, A, beta, cDesc, C)
    }
}

/// Makes a descriptor for an element-by-element operation on tensors. Set it before you use it. Free what it makes with `cudnnDestroyOpTensorDescriptor`.
///
/// The C function `cudnnCreateOpTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateOpTensorDescriptor(
    opTensorDesc: *mut sys::cudnnOpTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateOpTensorDescriptor, opTensorDesc) }
}

/// Makes a descriptor for a reduction of a tensor. Set it before you use it. Free what it makes with `cudnnDestroyReduceTensorDescriptor`.
///
/// The C function `cudnnCreateReduceTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateReduceTensorDescriptor(
    reduceTensorDesc: *mut sys::cudnnReduceTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cudnnCreateReduceTensorDescriptor, reduceTensorDesc)
    }
}

/// Makes a descriptor for a tensor's type, shape and strides. Set it before you use it. Free what it makes with `cudnnDestroyTensorDescriptor`.
///
/// The C function `cudnnCreateTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateTensorDescriptor(
    tensorDesc: *mut sys::cudnnTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateTensorDescriptor, tensorDesc) }
}

/// Makes a descriptor for a change of a tensor's layout. Set it before you use it. Free what it makes with `cudnnDestroyTensorTransformDescriptor`.
///
/// The C function `cudnnCreateTensorTransformDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateTensorTransformDescriptor(
    transformDesc: *mut sys::cudnnTensorTransformDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cudnnCreateTensorTransformDescriptor, transformDesc)
    }
}

/// Frees the descriptor of an element-by-element operation on tensors.
///
/// The C function `cudnnDestroyOpTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyOpTensorDescriptor(
    opTensorDesc: sys::cudnnOpTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyOpTensorDescriptor, opTensorDesc) }
}

/// Frees the descriptor of a reduction of a tensor.
///
/// The C function `cudnnDestroyReduceTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyReduceTensorDescriptor(
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cudnnDestroyReduceTensorDescriptor, reduceTensorDesc)
    }
}

/// Frees the descriptor of a tensor's type, shape and strides.
///
/// The C function `cudnnDestroyTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyTensorDescriptor(
    tensorDesc: sys::cudnnTensorDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyTensorDescriptor, tensorDesc) }
}

/// Frees the descriptor of a change of a tensor's layout.
///
/// The C function `cudnnDestroyTensorTransformDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyTensorTransformDescriptor(
    transformDesc: sys::cudnnTensorTransformDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call1(&symbols::cudnnDestroyTensorTransformDescriptor, transformDesc)
    }
}

/// Returns an element-by-element operation's kind, the type in which it computes, and how it treats NaN.
///
/// The C function `cudnnGetOpTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetOpTensorDescriptor(
    opTensorDesc: sys::cudnnOpTensorDescriptor_t,
    opTensorOp: *mut sys::cudnnOpTensorOp_t,
    opTensorCompType: *mut sys::cudnnDataType_t,
    opTensorNanOpt: *mut sys::cudnnNanPropagation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnGetOpTensorDescriptor,
            opTensorDesc,
            opTensorOp,
            opTensorCompType,
            opTensorNanOpt,
        )
    }
}

/// Returns a reduction's operator, compute type and treatment of NaN, and which indices it reports.
///
/// The C function `cudnnGetReduceTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetReduceTensorDescriptor(
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
    reduceTensorOp: *mut sys::cudnnReduceTensorOp_t,
    reduceTensorCompType: *mut sys::cudnnDataType_t,
    reduceTensorNanOpt: *mut sys::cudnnNanPropagation_t,
    reduceTensorIndices: *mut sys::cudnnReduceTensorIndices_t,
    reduceTensorIndicesType: *mut sys::cudnnIndicesType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetReduceTensorDescriptor,
            reduceTensorDesc,
            reduceTensorOp,
            reduceTensorCompType,
            reduceTensorNanOpt,
            reduceTensorIndices,
            reduceTensorIndicesType,
        )
    }
}

/// Returns the element type, the four sizes and the four strides of a tensor.
///
/// The C function `cudnnGetTensor4dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetTensor4dDescriptor(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    dataType: *mut sys::cudnnDataType_t,
    n: *mut c_int,
    c: *mut c_int,
    h: *mut c_int,
    w: *mut c_int,
    nStride: *mut c_int,
    cStride: *mut c_int,
    hStride: *mut c_int,
    wStride: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cudnnGetTensor4dDescriptor,
            tensorDesc,
            dataType,
            n,
            c,
            h,
            w,
            nStride,
            cStride,
            hStride,
            wStride,
        )
    }
}

/// Returns a tensor's element type and number of dimensions, with its sizes and strides.
///
/// The C function `cudnnGetTensorNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetTensorNdDescriptor(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    nbDimsRequested: c_int,
    dataType: *mut sys::cudnnDataType_t,
    nbDims: *mut c_int,
    dimA: *mut c_int,
    strideA: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetTensorNdDescriptor,
            tensorDesc,
            nbDimsRequested,
            dataType,
            nbDims,
            dimA,
            strideA,
        )
    }
}

/// Returns how many bytes of memory a tensor with this descriptor takes.
///
/// The C function `cudnnGetTensorSizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetTensorSizeInBytes(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    size: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetTensorSizeInBytes, tensorDesc, size) }
}

/// Reads the target format, padding and folding of a change of layout.
///
/// The C function `cudnnGetTensorTransformDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetTensorTransformDescriptor(
    transformDesc: sys::cudnnTensorTransformDescriptor_t,
    nbDimsRequested: u32,
    destFormat: *mut sys::cudnnTensorFormat_t,
    padBeforeA: *mut i32,
    padAfterA: *mut i32,
    foldA: *mut u32,
    direction: *mut sys::cudnnFoldingDirection_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnGetTensorTransformDescriptor,
            transformDesc,
            nbDimsRequested,
            destFormat,
            padBeforeA,
            padAfterA,
            foldA,
            direction,
        )
    }
}

/// Queues an element-by-element operation on two scaled tensors, and adds `beta * c` to the result, which goes to `c`. Dimensions of `b` that have size 1 are broadcast.
///
/// The C function `cudnnOpTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnOpTensor(
    handle: sys::cudnnHandle_t,
    opTensorDesc: sys::cudnnOpTensorDescriptor_t,
    alpha1: *const c_void,
    aDesc: sys::cudnnTensorDescriptor_t,
    A: *const c_void,
    alpha2: *const c_void,
    bDesc: sys::cudnnTensorDescriptor_t,
    B: *const c_void,
    beta: *const c_void,
    cDesc: sys::cudnnTensorDescriptor_t,
    C: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cudnnOpTensor,
            handle,
            opTensorDesc,
            alpha1,
            aDesc,
            A,
            alpha2,
            bDesc,
            B,
            beta,
            cDesc,
            C,
        )
    }
}

/// Queues the reduction of `a` along each dimension in which `c` has size 1. Only a minimum or a maximum writes indices.
///
/// The C function `cudnnReduceTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnReduceTensor(
    handle: sys::cudnnHandle_t,
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
    indices: *mut c_void,
    indicesSizeInBytes: usize,
    workspace: *mut c_void,
    workspaceSizeInBytes: usize,
    alpha: *const c_void,
    aDesc: sys::cudnnTensorDescriptor_t,
    A: *const c_void,
    beta: *const c_void,
    cDesc: sys::cudnnTensorDescriptor_t,
    C: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cudnnReduceTensor,
            handle,
            reduceTensorDesc,
            indices,
            indicesSizeInBytes,
            workspace,
            workspaceSizeInBytes,
            alpha,
            aDesc,
            A,
            beta,
            cDesc,
            C,
        )
    }
}

/// Queues the scaling of a tensor in place: `y = alpha * y`.
///
/// The C function `cudnnScaleTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnScaleTensor(
    handle: sys::cudnnHandle_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    alpha: *const c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cudnnScaleTensor, handle, yDesc, y, alpha) }
}

/// Chooses an element-by-element operation, the type in which it computes, and how it treats NaN.
///
/// The C function `cudnnSetOpTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetOpTensorDescriptor(
    opTensorDesc: sys::cudnnOpTensorDescriptor_t,
    opTensorOp: sys::cudnnOpTensorOp_t,
    opTensorCompType: sys::cudnnDataType_t,
    opTensorNanOpt: sys::cudnnNanPropagation_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnSetOpTensorDescriptor,
            opTensorDesc,
            opTensorOp,
            opTensorCompType,
            opTensorNanOpt,
        )
    }
}

/// Chooses a reduction's operator, compute type and treatment of NaN, and whether it reports where a minimum or maximum lies.
///
/// The C function `cudnnSetReduceTensorDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetReduceTensorDescriptor(
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
    reduceTensorOp: sys::cudnnReduceTensorOp_t,
    reduceTensorCompType: sys::cudnnDataType_t,
    reduceTensorNanOpt: sys::cudnnNanPropagation_t,
    reduceTensorIndices: sys::cudnnReduceTensorIndices_t,
    reduceTensorIndicesType: sys::cudnnIndicesType_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnSetReduceTensorDescriptor,
            reduceTensorDesc,
            reduceTensorOp,
            reduceTensorCompType,
            reduceTensorNanOpt,
            reduceTensorIndices,
            reduceTensorIndicesType,
        )
    }
}

/// Queues the filling of a tensor with one value, which is in host memory and has the tensor's element type.
///
/// The C function `cudnnSetTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensor(
    handle: sys::cudnnHandle_t,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
    valuePtr: *const c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cudnnSetTensor, handle, yDesc, y, valuePtr) }
}

/// Describes a packed tensor by its layout, element type, batch size, channels, height and width.
///
/// The C function `cudnnSetTensor4dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensor4dDescriptor(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    format: sys::cudnnTensorFormat_t,
    dataType: sys::cudnnDataType_t,
    n: c_int,
    c: c_int,
    h: c_int,
    w: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnSetTensor4dDescriptor,
            tensorDesc,
            format,
            dataType,
            n,
            c,
            h,
            w,
        )
    }
}

/// Describes a tensor by its element type, batch size, channels, height and width, with a stride in elements for each.
///
/// The C function `cudnnSetTensor4dDescriptorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensor4dDescriptorEx(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    dataType: sys::cudnnDataType_t,
    n: c_int,
    c: c_int,
    h: c_int,
    w: c_int,
    nStride: c_int,
    cStride: c_int,
    hStride: c_int,
    wStride: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cudnnSetTensor4dDescriptorEx,
            tensorDesc,
            dataType,
            n,
            c,
            h,
            w,
            nStride,
            cStride,
            hStride,
            wStride,
        )
    }
}

/// Describes a tensor of up to 8 dimensions by its element type, sizes, and strides in elements. Most operations want at least 4, so pad with sizes of 1.
///
/// The C function `cudnnSetTensorNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensorNdDescriptor(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    dataType: sys::cudnnDataType_t,
    nbDims: c_int,
    dimA: *const c_int,
    strideA: *const c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetTensorNdDescriptor,
            tensorDesc,
            dataType,
            nbDims,
            dimA,
            strideA,
        )
    }
}

/// Describes a packed tensor of up to 8 dimensions by its layout, element type and sizes. The sizes start with batch and channels, whatever the layout.
///
/// The C function `cudnnSetTensorNdDescriptorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensorNdDescriptorEx(
    tensorDesc: sys::cudnnTensorDescriptor_t,
    format: sys::cudnnTensorFormat_t,
    dataType: sys::cudnnDataType_t,
    nbDims: c_int,
    dimA: *const c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetTensorNdDescriptorEx,
            tensorDesc,
            format,
            dataType,
            nbDims,
            dimA,
        )
    }
}

/// Describes a change of layout: the format to convert to, the padding of each dimension, and how spatial dimensions fold into channels.
///
/// The C function `cudnnSetTensorTransformDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetTensorTransformDescriptor(
    transformDesc: sys::cudnnTensorTransformDescriptor_t,
    nbDims: u32,
    destFormat: sys::cudnnTensorFormat_t,
    padBeforeA: *const i32,
    padAfterA: *const i32,
    foldA: *const u32,
    direction: sys::cudnnFoldingDirection_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnSetTensorTransformDescriptor,
            transformDesc,
            nbDims,
            destFormat,
            padBeforeA,
            padAfterA,
            foldA,
            direction,
        )
    }
}

/// Queues a scaled copy between tensors of one shape but different strides: `y = alpha * x + beta * y`.
///
/// The C function `cudnnTransformTensor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnTransformTensor(
    handle: sys::cudnnHandle_t,
    alpha: *const c_void,
    xDesc: sys::cudnnTensorDescriptor_t,
    x: *const c_void,
    beta: *const c_void,
    yDesc: sys::cudnnTensorDescriptor_t,
    y: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnTransformTensor,
            handle,
            alpha,
            xDesc,
            x,
            beta,
            yDesc,
            y,
        )
    }
}

/// Queues a scaled copy of a tensor into another layout, with the padding and folding that a descriptor gives.
///
/// The C function `cudnnTransformTensorEx`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnTransformTensorEx(
    handle: sys::cudnnHandle_t,
    transDesc: sys::cudnnTensorTransformDescriptor_t,
    alpha: *const c_void,
    srcDesc: sys::cudnnTensorDescriptor_t,
    srcData: *const c_void,
    beta: *const c_void,
    destDesc: sys::cudnnTensorDescriptor_t,
    destData: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnTransformTensorEx,
            handle,
            transDesc,
            alpha,
            srcDesc,
            srcData,
            beta,
            destDesc,
            destData,
        )
    }
}

/// Makes a descriptor for a convolution's filter. Set it before you use it. Free what it makes with `cudnnDestroyFilterDescriptor`.
///
/// The C function `cudnnCreateFilterDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnCreateFilterDescriptor(
    filterDesc: *mut sys::cudnnFilterDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnCreateFilterDescriptor, filterDesc) }
}

/// Frees the descriptor of a convolution's filter.
///
/// The C function `cudnnDestroyFilterDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnDestroyFilterDescriptor(
    filterDesc: sys::cudnnFilterDescriptor_t,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cudnnDestroyFilterDescriptor, filterDesc) }
}

/// Returns a filter's element type, layout, output and input channels, height and width.
///
/// The C function `cudnnGetFilter4dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetFilter4dDescriptor(
    filterDesc: sys::cudnnFilterDescriptor_t,
    dataType: *mut sys::cudnnDataType_t,
    format: *mut sys::cudnnTensorFormat_t,
    k: *mut c_int,
    c: *mut c_int,
    h: *mut c_int,
    w: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnGetFilter4dDescriptor,
            filterDesc,
            dataType,
            format,
            k,
            c,
            h,
            w,
        )
    }
}

/// Returns a filter's element type, layout and number of dimensions, with its sizes.
///
/// The C function `cudnnGetFilterNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetFilterNdDescriptor(
    filterDesc: sys::cudnnFilterDescriptor_t,
    nbDimsRequested: c_int,
    dataType: *mut sys::cudnnDataType_t,
    format: *mut sys::cudnnTensorFormat_t,
    nbDims: *mut c_int,
    filterDimA: *mut c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudnnGetFilterNdDescriptor,
            filterDesc,
            nbDimsRequested,
            dataType,
            format,
            nbDims,
            filterDimA,
        )
    }
}

/// Returns how many bytes of memory a filter with this descriptor takes.
///
/// The C function `cudnnGetFilterSizeInBytes`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetFilterSizeInBytes(
    filterDesc: sys::cudnnFilterDescriptor_t,
    size: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cudnnGetFilterSizeInBytes, filterDesc, size) }
}

/// Describes a filter by its element type and layout, `k` output channels, `c` input channels, and its height and width.
///
/// The C function `cudnnSetFilter4dDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetFilter4dDescriptor(
    filterDesc: sys::cudnnFilterDescriptor_t,
    dataType: sys::cudnnDataType_t,
    format: sys::cudnnTensorFormat_t,
    k: c_int,
    c: c_int,
    h: c_int,
    w: c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudnnSetFilter4dDescriptor,
            filterDesc,
            dataType,
            format,
            k,
            c,
            h,
            w,
        )
    }
}

/// Describes a filter by its element type, layout and sizes: output channels, input channels, and then the spatial ones.
///
/// The C function `cudnnSetFilterNdDescriptor`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnSetFilterNdDescriptor(
    filterDesc: sys::cudnnFilterDescriptor_t,
    dataType: sys::cudnnDataType_t,
    format: sys::cudnnTensorFormat_t,
    nbDims: c_int,
    filterDimA: *const c_int,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnSetFilterNdDescriptor,
            filterDesc,
            dataType,
            format,
            nbDims,
            filterDimA,
        )
    }
}

/// Queues a scaled copy of a filter into another layout, with the padding and folding that a descriptor gives.
///
/// The C function `cudnnTransformFilter`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnTransformFilter(
    handle: sys::cudnnHandle_t,
    transDesc: sys::cudnnTensorTransformDescriptor_t,
    alpha: *const c_void,
    srcDesc: sys::cudnnFilterDescriptor_t,
    srcData: *const c_void,
    beta: *const c_void,
    destDesc: sys::cudnnFilterDescriptor_t,
    destData: *mut c_void,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudnnTransformFilter,
            handle,
            transDesc,
            alpha,
            srcDesc,
            srcData,
            beta,
            destDesc,
            destData,
        )
    }
}

/// Returns how many bytes a reduction between these tensors needs for its indices.
///
/// The C function `cudnnGetReductionIndicesSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetReductionIndicesSize(
    handle: sys::cudnnHandle_t,
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
    aDesc: sys::cudnnTensorDescriptor_t,
    cDesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetReductionIndicesSize,
            handle,
            reduceTensorDesc,
            aDesc,
            cDesc,
            sizeInBytes,
        )
    }
}

/// Returns how many bytes of workspace a reduction between these tensors needs.
///
/// The C function `cudnnGetReductionWorkspaceSize`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnGetReductionWorkspaceSize(
    handle: sys::cudnnHandle_t,
    reduceTensorDesc: sys::cudnnReduceTensorDescriptor_t,
    aDesc: sys::cudnnTensorDescriptor_t,
    cDesc: sys::cudnnTensorDescriptor_t,
    sizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudnnGetReductionWorkspaceSize,
            handle,
            reduceTensorDesc,
            aDesc,
            cDesc,
            sizeInBytes,
        )
    }
}

/// Sets `dest_desc` to the tensor that a change of layout would produce, and returns its size in bytes.
///
/// The C function `cudnnInitTransformDest`.
///
/// Since cuDNN 9.1 or earlier.
/// **Deprecated** since 9.1 or earlier.
/// [Reference](https://docs.nvidia.com/deeplearning/cudnn/backend/latest/api/overview.html).
#[inline]
pub unsafe fn cudnnInitTransformDest(
    transformDesc: sys::cudnnTensorTransformDescriptor_t,
    srcDesc: sys::cudnnTensorDescriptor_t,
    destDesc: sys::cudnnTensorDescriptor_t,
    destSizeInBytes: *mut usize,
) -> Result<sys::cudnnStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudnnInitTransformDest,
            transformDesc,
            srcDesc,
            destDesc,
            destSizeInBytes,
        )
    }
}
