// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a9c21fce160a9c341b6e37b0f5e8bb9f0003e6d3a3965a421a085dd8849d9632
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! How each function is looked up, and where its address is kept.

use cuspan_loader::raw::{Release, Span, Symbol};
use crate::library::LIBRARY;

const V12_4: Release = Release::new(12, 4);
const V12_9: Release = Release::new(12, 9);
const V13_0: Release = Release::new(13, 0);

pub static nvjpegBufferDeviceCreate: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegBufferDeviceCreate",
    V12_4,
);

pub static nvjpegBufferDeviceCreateV2: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegBufferDeviceCreateV2",
    V12_4,
);

pub static nvjpegBufferDeviceDestroy: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegBufferDeviceDestroy",
    V12_4,
);

pub static nvjpegBufferDeviceResize: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegBufferDeviceResize",
    V12_4,
);

pub static nvjpegBufferDeviceRetrieve: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegBufferDeviceRetrieve",
    V12_4,
);

pub static nvjpegBufferPinnedCreate: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegBufferPinnedCreate",
    V12_4,
);

pub static nvjpegBufferPinnedCreateV2: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegBufferPinnedCreateV2",
    V12_4,
);

pub static nvjpegBufferPinnedDestroy: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegBufferPinnedDestroy",
    V12_4,
);

pub static nvjpegBufferPinnedResize: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegBufferPinnedResize",
    V12_4,
);

pub static nvjpegBufferPinnedRetrieve: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegBufferPinnedRetrieve",
    V12_4,
);

pub static nvjpegCreate: Symbol = Symbol::new(&LIBRARY, c"nvjpegCreate", V12_4);
pub static nvjpegCreateEx: Symbol = Symbol::new(&LIBRARY, c"nvjpegCreateEx", V12_4);
pub static nvjpegCreateExV2: Symbol = Symbol::new(&LIBRARY, c"nvjpegCreateExV2", V12_4);
pub static nvjpegCreateSimple: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegCreateSimple",
    V12_4,
);

pub static nvjpegDecode: Symbol = Symbol::new(&LIBRARY, c"nvjpegDecode", V12_4);
pub static nvjpegDecodeBatched: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeBatched",
    V12_4,
);

pub static nvjpegDecodeBatchedEx: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeBatchedEx",
    V12_4,
);

pub static nvjpegDecodeBatchedInitialize: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeBatchedInitialize",
    V12_4,
);

pub static nvjpegDecodeBatchedParseJpegTables: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeBatchedParseJpegTables",
    V12_4,
);

pub static nvjpegDecodeBatchedPreAllocate: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeBatchedPreAllocate",
    V12_4,
);

pub static nvjpegDecodeBatchedSupported: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeBatchedSupported",
    V12_4,
);

pub static nvjpegDecodeBatchedSupportedEx: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeBatchedSupportedEx",
    V12_4,
);

pub static nvjpegDecodeJpeg: Symbol = Symbol::new(&LIBRARY, c"nvjpegDecodeJpeg", V12_4);
pub static nvjpegDecodeJpegDevice: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeJpegDevice",
    V12_4,
);

pub static nvjpegDecodeJpegHost: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeJpegHost",
    V12_4,
);

pub static nvjpegDecodeJpegTransferToDevice: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeJpegTransferToDevice",
    V12_4,
);

pub static nvjpegDecodeParamsCreate: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeParamsCreate",
    V12_4,
);

pub static nvjpegDecodeParamsDestroy: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeParamsDestroy",
    V12_4,
);

pub static nvjpegDecodeParamsSetAllowCMYK: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeParamsSetAllowCMYK",
    V12_4,
);

pub static nvjpegDecodeParamsSetExifOrientation: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeParamsSetExifOrientation",
    V12_4,
);

pub static nvjpegDecodeParamsSetOutputFormat: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeParamsSetOutputFormat",
    V12_4,
);

pub static nvjpegDecodeParamsSetROI: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeParamsSetROI",
    V12_4,
);

pub static nvjpegDecodeParamsSetScaleFactor: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecodeParamsSetScaleFactor",
    V12_4,
);

pub static nvjpegDecoderCreate: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecoderCreate",
    V12_4,
);

pub static nvjpegDecoderDestroy: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecoderDestroy",
    V12_4,
);

pub static nvjpegDecoderJpegSupported: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecoderJpegSupported",
    V12_4,
);

pub static nvjpegDecoderStateCreate: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegDecoderStateCreate",
    V12_4,
);

pub static nvjpegDestroy: Symbol = Symbol::new(&LIBRARY, c"nvjpegDestroy", V12_4);
pub static nvjpegEncode: Symbol = Symbol::new(&LIBRARY, c"nvjpegEncode", V12_9);
pub static nvjpegEncodeGetBufferSize: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncodeGetBufferSize",
    V12_4,
);

pub static nvjpegEncodeImage: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncodeImage",
    V12_4,
);

pub static nvjpegEncodeRetrieveBitstream: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncodeRetrieveBitstream",
    V12_4,
);

pub static nvjpegEncodeRetrieveBitstreamDevice: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncodeRetrieveBitstreamDevice",
    V12_4,
);

pub static nvjpegEncodeYUV: Symbol = Symbol::new(&LIBRARY, c"nvjpegEncodeYUV", V12_4);
pub static nvjpegEncoderParamsCopyHuffmanTables: Symbol = Symbol::new(
        &LIBRARY,
        c"nvjpegEncoderParamsCopyHuffmanTables",
        V12_4,
    )
    .removed(V13_0);
pub static nvjpegEncoderParamsCopyMetadata: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderParamsCopyMetadata",
    V12_4,
);

pub static nvjpegEncoderParamsCopyQuantizationTables: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderParamsCopyQuantizationTables",
    V12_4,
);

pub static nvjpegEncoderParamsCreate: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderParamsCreate",
    V12_4,
);

pub static nvjpegEncoderParamsDestroy: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderParamsDestroy",
    V12_4,
);

pub static nvjpegEncoderParamsSetEncoding: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderParamsSetEncoding",
    V12_4,
);

pub static nvjpegEncoderParamsSetOptimizedHuffman: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderParamsSetOptimizedHuffman",
    V12_4,
);

pub static nvjpegEncoderParamsSetQuality: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderParamsSetQuality",
    V12_4,
);

pub static nvjpegEncoderParamsSetRestartInterval: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderParamsSetRestartInterval",
    V12_9,
);

pub static nvjpegEncoderParamsSetSamplingFactors: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderParamsSetSamplingFactors",
    V12_4,
);

pub static nvjpegEncoderStateCreate: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderStateCreate",
    V12_4,
);

pub static nvjpegEncoderStateCreateWithBackend: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderStateCreateWithBackend",
    V12_9,
);

pub static nvjpegEncoderStateDestroy: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegEncoderStateDestroy",
    V12_4,
);

pub static nvjpegGetCudartProperty: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegGetCudartProperty",
    V12_4,
);

pub static nvjpegGetDeviceMemoryPadding: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegGetDeviceMemoryPadding",
    V12_4,
);

pub static nvjpegGetHardwareDecoderInfo: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegGetHardwareDecoderInfo",
    V12_4,
);

pub static nvjpegGetHardwareEncoderInfo: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegGetHardwareEncoderInfo",
    V12_9,
);

pub static nvjpegGetImageInfo: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegGetImageInfo",
    V12_4,
);

pub static nvjpegGetPinnedMemoryPadding: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegGetPinnedMemoryPadding",
    V12_4,
);

pub static nvjpegGetProperty: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegGetProperty",
    V12_4,
);

pub static nvjpegJpegStateCreate: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStateCreate",
    V12_4,
);

pub static nvjpegJpegStateDestroy: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStateDestroy",
    V12_4,
);

pub static nvjpegJpegStreamCreate: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamCreate",
    V12_4,
);

pub static nvjpegJpegStreamDestroy: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamDestroy",
    V12_4,
);

pub static nvjpegJpegStreamGetChromaSubsampling: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamGetChromaSubsampling",
    V12_4,
);

pub static nvjpegJpegStreamGetComponentDimensions: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamGetComponentDimensions",
    V12_4,
);

pub static nvjpegJpegStreamGetComponentsNum: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamGetComponentsNum",
    V12_4,
);

pub static nvjpegJpegStreamGetExifOrientation: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamGetExifOrientation",
    V12_4,
);

pub static nvjpegJpegStreamGetFrameDimensions: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamGetFrameDimensions",
    V12_4,
);

pub static nvjpegJpegStreamGetJpegEncoding: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamGetJpegEncoding",
    V12_4,
);

pub static nvjpegJpegStreamGetSamplePrecision: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamGetSamplePrecision",
    V12_4,
);

pub static nvjpegJpegStreamParse: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamParse",
    V12_4,
);

pub static nvjpegJpegStreamParseHeader: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamParseHeader",
    V12_4,
);

pub static nvjpegJpegStreamParseTables: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegJpegStreamParseTables",
    V12_4,
);

pub static nvjpegSetDeviceMemoryPadding: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegSetDeviceMemoryPadding",
    V12_4,
);

pub static nvjpegSetPinnedMemoryPadding: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegSetPinnedMemoryPadding",
    V12_4,
);

pub static nvjpegStateAttachDeviceBuffer: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegStateAttachDeviceBuffer",
    V12_4,
);

pub static nvjpegStateAttachPinnedBuffer: Symbol = Symbol::new(
    &LIBRARY,
    c"nvjpegStateAttachPinnedBuffer",
    V12_4,
);
