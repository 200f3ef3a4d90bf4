// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=4a272e02d06d8b41c766f791c8fab15c1cd1eba1f3e766faf7b9e101d4946a49
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Enums, as integers that may hold any value.

use core::fmt;
use cuspan_loader::call;

/// The enum `CUresult`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
#[must_use]
pub struct CUresult(pub u32);

impl CUresult {
    /// Since 12.4 or earlier.
    pub const CUDA_SUCCESS: Self = Self(0);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_VALUE: Self = Self(1);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_OUT_OF_MEMORY: Self = Self(2);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_NOT_INITIALIZED: Self = Self(3);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_DEINITIALIZED: Self = Self(4);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_PROFILER_DISABLED: Self = Self(5);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_PROFILER_NOT_INITIALIZED: Self = Self(6);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_PROFILER_ALREADY_STARTED: Self = Self(7);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_PROFILER_ALREADY_STOPPED: Self = Self(8);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_STUB_LIBRARY: Self = Self(34);
    /// Since 13.0.
    pub const CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: Self = Self(36);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_DEVICE_UNAVAILABLE: Self = Self(46);
    /// Since 13.4.
    pub const CUDA_ERROR_MULTICAST_RESOURCE_FULL: Self = Self(47);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_NO_DEVICE: Self = Self(100);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_DEVICE: Self = Self(101);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_DEVICE_NOT_LICENSED: Self = Self(102);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_IMAGE: Self = Self(200);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_CONTEXT: Self = Self(201);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_CONTEXT_ALREADY_CURRENT: Self = Self(202);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_MAP_FAILED: Self = Self(205);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_UNMAP_FAILED: Self = Self(206);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_ARRAY_IS_MAPPED: Self = Self(207);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_ALREADY_MAPPED: Self = Self(208);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_NO_BINARY_FOR_GPU: Self = Self(209);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_ALREADY_ACQUIRED: Self = Self(210);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_NOT_MAPPED: Self = Self(211);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_NOT_MAPPED_AS_ARRAY: Self = Self(212);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_NOT_MAPPED_AS_POINTER: Self = Self(213);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_ECC_UNCORRECTABLE: Self = Self(214);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_UNSUPPORTED_LIMIT: Self = Self(215);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_CONTEXT_ALREADY_IN_USE: Self = Self(216);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: Self = Self(217);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_PTX: Self = Self(218);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: Self = Self(219);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_NVLINK_UNCORRECTABLE: Self = Self(220);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_JIT_COMPILER_NOT_FOUND: Self = Self(221);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_UNSUPPORTED_PTX_VERSION: Self = Self(222);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_JIT_COMPILATION_DISABLED: Self = Self(223);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: Self = Self(224);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: Self = Self(225);
    /// Since 12.8.
    pub const CUDA_ERROR_CONTAINED: Self = Self(226);
    /// Since 13.4.
    pub const CUDA_ERROR_INSUFFICIENT_LOADER_VERSION: Self = Self(227);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_SOURCE: Self = Self(300);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_FILE_NOT_FOUND: Self = Self(301);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: Self = Self(302);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: Self = Self(303);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_OPERATING_SYSTEM: Self = Self(304);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_HANDLE: Self = Self(400);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_ILLEGAL_STATE: Self = Self(401);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_LOSSY_QUERY: Self = Self(402);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_NOT_FOUND: Self = Self(500);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_NOT_READY: Self = Self(600);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_ILLEGAL_ADDRESS: Self = Self(700);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: Self = Self(701);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_LAUNCH_TIMEOUT: Self = Self(702);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: Self = Self(703);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: Self = Self(704);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: Self = Self(705);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: Self = Self(708);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_CONTEXT_IS_DESTROYED: Self = Self(709);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_ASSERT: Self = Self(710);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_TOO_MANY_PEERS: Self = Self(711);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: Self = Self(712);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: Self = Self(713);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_HARDWARE_STACK_ERROR: Self = Self(714);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_ILLEGAL_INSTRUCTION: Self = Self(715);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_MISALIGNED_ADDRESS: Self = Self(716);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_ADDRESS_SPACE: Self = Self(717);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_PC: Self = Self(718);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_LAUNCH_FAILED: Self = Self(719);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: Self = Self(720);
    /// Since 12.8.
    pub const CUDA_ERROR_TENSOR_MEMORY_LEAK: Self = Self(721);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_NOT_PERMITTED: Self = Self(800);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_NOT_SUPPORTED: Self = Self(801);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_SYSTEM_NOT_READY: Self = Self(802);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: Self = Self(803);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: Self = Self(804);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_MPS_CONNECTION_FAILED: Self = Self(805);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_MPS_RPC_FAILURE: Self = Self(806);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_MPS_SERVER_NOT_READY: Self = Self(807);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: Self = Self(808);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: Self = Self(809);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_MPS_CLIENT_TERMINATED: Self = Self(810);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_CDP_NOT_SUPPORTED: Self = Self(811);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_CDP_VERSION_MISMATCH: Self = Self(812);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: Self = Self(900);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: Self = Self(901);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_STREAM_CAPTURE_MERGE: Self = Self(902);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: Self = Self(903);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_STREAM_CAPTURE_UNJOINED: Self = Self(904);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_STREAM_CAPTURE_ISOLATION: Self = Self(905);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: Self = Self(906);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_CAPTURED_EVENT: Self = Self(907);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: Self = Self(908);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_TIMEOUT: Self = Self(909);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: Self = Self(910);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_EXTERNAL_DEVICE: Self = Self(911);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_CLUSTER_SIZE: Self = Self(912);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_FUNCTION_NOT_LOADED: Self = Self(913);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_RESOURCE_TYPE: Self = Self(914);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: Self = Self(915);
    /// Since 12.8.
    pub const CUDA_ERROR_KEY_ROTATION: Self = Self(916);
    /// Since 13.1.
    pub const CUDA_ERROR_STREAM_DETACHED: Self = Self(917);
    /// Since 13.3.
    pub const CUDA_ERROR_GRAPH_RECAPTURE_FAILURE: Self = Self(918);
    /// Since 13.4.
    pub const CUDA_ERROR_FABRIC_NOT_READY: Self = Self(919);
    /// Since 12.4 or earlier.
    pub const CUDA_ERROR_UNKNOWN: Self = Self(999);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDA_SUCCESS,\
            1=CUDA_ERROR_INVALID_VALUE,\
            2=CUDA_ERROR_OUT_OF_MEMORY,\
            3=CUDA_ERROR_NOT_INITIALIZED,\
            4=CUDA_ERROR_DEINITIALIZED,\
            5=CUDA_ERROR_PROFILER_DISABLED,\
            6=CUDA_ERROR_PROFILER_NOT_INITIALIZED,\
            7=CUDA_ERROR_PROFILER_ALREADY_STARTED,\
            8=CUDA_ERROR_PROFILER_ALREADY_STOPPED,\
            34=CUDA_ERROR_STUB_LIBRARY,\
            36=CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER,\
            46=CUDA_ERROR_DEVICE_UNAVAILABLE,\
            47=CUDA_ERROR_MULTICAST_RESOURCE_FULL,\
            100=CUDA_ERROR_NO_DEVICE,\
            101=CUDA_ERROR_INVALID_DEVICE,\
            102=CUDA_ERROR_DEVICE_NOT_LICENSED,\
            200=CUDA_ERROR_INVALID_IMAGE,\
            201=CUDA_ERROR_INVALID_CONTEXT,\
            202=CUDA_ERROR_CONTEXT_ALREADY_CURRENT,\
            205=CUDA_ERROR_MAP_FAILED,\
            206=CUDA_ERROR_UNMAP_FAILED,\
            207=CUDA_ERROR_ARRAY_IS_MAPPED,\
            208=CUDA_ERROR_ALREADY_MAPPED,\
            209=CUDA_ERROR_NO_BINARY_FOR_GPU,\
            210=CUDA_ERROR_ALREADY_ACQUIRED,\
            211=CUDA_ERROR_NOT_MAPPED,\
            212=CUDA_ERROR_NOT_MAPPED_AS_ARRAY,\
            213=CUDA_ERROR_NOT_MAPPED_AS_POINTER,\
            214=CUDA_ERROR_ECC_UNCORRECTABLE,\
            215=CUDA_ERROR_UNSUPPORTED_LIMIT,\
            216=CUDA_ERROR_CONTEXT_ALREADY_IN_USE,\
            217=CUDA_ERROR_PEER_ACCESS_UNSUPPORTED,\
            218=CUDA_ERROR_INVALID_PTX,\
            219=CUDA_ERROR_INVALID_GRAPHICS_CONTEXT,\
            220=CUDA_ERROR_NVLINK_UNCORRECTABLE,\
            221=CUDA_ERROR_JIT_COMPILER_NOT_FOUND,\
            222=CUDA_ERROR_UNSUPPORTED_PTX_VERSION,\
            223=CUDA_ERROR_JIT_COMPILATION_DISABLED,\
            224=CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY,\
            225=CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC,\
            226=CUDA_ERROR_CONTAINED,\
            227=CUDA_ERROR_INSUFFICIENT_LOADER_VERSION,\
            300=CUDA_ERROR_INVALID_SOURCE,\
            301=CUDA_ERROR_FILE_NOT_FOUND,\
            302=CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND,\
            303=CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,\
            304=CUDA_ERROR_OPERATING_SYSTEM,\
            400=CUDA_ERROR_INVALID_HANDLE,\
            401=CUDA_ERROR_ILLEGAL_STATE,\
            402=CUDA_ERROR_LOSSY_QUERY,\
            500=CUDA_ERROR_NOT_FOUND,\
            600=CUDA_ERROR_NOT_READY,\
            700=CUDA_ERROR_ILLEGAL_ADDRESS,\
            701=CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES,\
            702=CUDA_ERROR_LAUNCH_TIMEOUT,\
            703=CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING,\
            704=CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED,\
            705=CUDA_ERROR_PEER_ACCESS_NOT_ENABLED,\
            708=CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE,\
            709=CUDA_ERROR_CONTEXT_IS_DESTROYED,\
            710=CUDA_ERROR_ASSERT,\
            711=CUDA_ERROR_TOO_MANY_PEERS,\
            712=CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED,\
            713=CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED,\
            714=CUDA_ERROR_HARDWARE_STACK_ERROR,\
            715=CUDA_ERROR_ILLEGAL_INSTRUCTION,\
            716=CUDA_ERROR_MISALIGNED_ADDRESS,\
            717=CUDA_ERROR_INVALID_ADDRESS_SPACE,\
            718=CUDA_ERROR_INVALID_PC,\
            719=CUDA_ERROR_LAUNCH_FAILED,\
            720=CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE,\
            721=CUDA_ERROR_TENSOR_MEMORY_LEAK,\
            800=CUDA_ERROR_NOT_PERMITTED,\
            801=CUDA_ERROR_NOT_SUPPORTED,\
            802=CUDA_ERROR_SYSTEM_NOT_READY,\
            803=CUDA_ERROR_SYSTEM_DRIVER_MISMATCH,\
            804=CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE,\
            805=CUDA_ERROR_MPS_CONNECTION_FAILED,\
            806=CUDA_ERROR_MPS_RPC_FAILURE,\
            807=CUDA_ERROR_MPS_SERVER_NOT_READY,\
            808=CUDA_ERROR_MPS_MAX_CLIENTS_REACHED,\
            809=CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED,\
            810=CUDA_ERROR_MPS_CLIENT_TERMINATED,\
            811=CUDA_ERROR_CDP_NOT_SUPPORTED,\
            812=CUDA_ERROR_CDP_VERSION_MISMATCH,\
            900=CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED,\
            901=CUDA_ERROR_STREAM_CAPTURE_INVALIDATED,\
            902=CUDA_ERROR_STREAM_CAPTURE_MERGE,\
            903=CUDA_ERROR_STREAM_CAPTURE_UNMATCHED,\
            904=CUDA_ERROR_STREAM_CAPTURE_UNJOINED,\
            905=CUDA_ERROR_STREAM_CAPTURE_ISOLATION,\
            906=CUDA_ERROR_STREAM_CAPTURE_IMPLICIT,\
            907=CUDA_ERROR_CAPTURED_EVENT,\
            908=CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD,\
            909=CUDA_ERROR_TIMEOUT,\
            910=CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE,\
            911=CUDA_ERROR_EXTERNAL_DEVICE,\
            912=CUDA_ERROR_INVALID_CLUSTER_SIZE,\
            913=CUDA_ERROR_FUNCTION_NOT_LOADED,\
            914=CUDA_ERROR_INVALID_RESOURCE_TYPE,\
            915=CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION,\
            916=CUDA_ERROR_KEY_ROTATION,\
            917=CUDA_ERROR_STREAM_DETACHED,\
            918=CUDA_ERROR_GRAPH_RECAPTURE_FAILURE,\
            919=CUDA_ERROR_FABRIC_NOT_READY,\
            999=CUDA_ERROR_UNKNOWN,\
        ";
        call::name_of(self.0 as i64, names)
    }

    /// `Ok` for success, and this status as the error for any other.
    #[inline]
    pub const fn result(self) -> Result<(), Self> {
        if self.0 == Self::CUDA_SUCCESS.0 { Ok(()) } else { Err(self) }
    }
}

impl fmt::Debug for CUresult {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "CUresult", Self::name(*self), self.0 as i64)
    }
}

impl Eq for CUresult {}
impl fmt::Display for CUresult {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl core::error::Error for CUresult {}
/// The enum `cublasComputeType_t`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cublasComputeType_t(pub u32);

impl cublasComputeType_t {
    /// Since 12.4 or earlier.
    pub const CUBLAS_COMPUTE_16F: Self = Self(64);
    /// Since 12.4 or earlier.
    pub const CUBLAS_COMPUTE_16F_PEDANTIC: Self = Self(65);
    /// Since 12.4 or earlier.
    pub const CUBLAS_COMPUTE_32F: Self = Self(68);
    /// Since 12.4 or earlier.
    pub const CUBLAS_COMPUTE_32F_PEDANTIC: Self = Self(69);
    /// Since 12.4 or earlier.
    pub const CUBLAS_COMPUTE_64F: Self = Self(70);
    /// Since 12.4 or earlier.
    pub const CUBLAS_COMPUTE_64F_PEDANTIC: Self = Self(71);
    /// Since 12.4 or earlier.
    pub const CUBLAS_COMPUTE_32I: Self = Self(72);
    /// Since 12.4 or earlier.
    pub const CUBLAS_COMPUTE_32I_PEDANTIC: Self = Self(73);
    /// Since 12.4 or earlier.
    pub const CUBLAS_COMPUTE_32F_FAST_16F: Self = Self(74);
    /// Since 12.4 or earlier.
    pub const CUBLAS_COMPUTE_32F_FAST_16BF: Self = Self(75);
    /// Since 12.4 or earlier.
    pub const CUBLAS_COMPUTE_32F_FAST_TF32: Self = Self(77);
    /// Since 12.9.
    pub const CUBLAS_COMPUTE_32F_EMULATED_16BFX9: Self = Self(78);
    /// Since 13.0.
    pub const CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: Self = Self(79);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            64=CUBLAS_COMPUTE_16F,\
            65=CUBLAS_COMPUTE_16F_PEDANTIC,\
            68=CUBLAS_COMPUTE_32F,\
            69=CUBLAS_COMPUTE_32F_PEDANTIC,\
            70=CUBLAS_COMPUTE_64F,\
            71=CUBLAS_COMPUTE_64F_PEDANTIC,\
            72=CUBLAS_COMPUTE_32I,\
            73=CUBLAS_COMPUTE_32I_PEDANTIC,\
            74=CUBLAS_COMPUTE_32F_FAST_16F,\
            75=CUBLAS_COMPUTE_32F_FAST_16BF,\
            77=CUBLAS_COMPUTE_32F_FAST_TF32,\
            78=CUBLAS_COMPUTE_32F_EMULATED_16BFX9,\
            79=CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cublasComputeType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cublasComputeType_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cublasComputeType_t {}
/// The enum `cublasEmulationStrategy_t`. Since CUDA 12.9.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cublasEmulationStrategy_t(pub u32);

impl cublasEmulationStrategy_t {
    /// Since 12.9.
    pub const CUBLAS_EMULATION_STRATEGY_DEFAULT: Self = Self(0);
    /// Since 12.9.
    pub const CUBLAS_EMULATION_STRATEGY_PERFORMANT: Self = Self(1);
    /// Since 12.9.
    pub const CUBLAS_EMULATION_STRATEGY_EAGER: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUBLAS_EMULATION_STRATEGY_DEFAULT,\
            1=CUBLAS_EMULATION_STRATEGY_PERFORMANT,\
            2=CUBLAS_EMULATION_STRATEGY_EAGER,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cublasEmulationStrategy_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cublasEmulationStrategy_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cublasEmulationStrategy_t {}
/// The enum `cublasFillMode_t`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cublasFillMode_t(pub u32);

impl cublasFillMode_t {
    /// Since 12.4 or earlier.
    pub const CUBLAS_FILL_MODE_LOWER: Self = Self(0);
    /// Since 12.4 or earlier.
    pub const CUBLAS_FILL_MODE_UPPER: Self = Self(1);
    /// Since 12.4 or earlier.
    pub const CUBLAS_FILL_MODE_FULL: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUBLAS_FILL_MODE_LOWER,\
            1=CUBLAS_FILL_MODE_UPPER,\
            2=CUBLAS_FILL_MODE_FULL,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cublasFillMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cublasFillMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cublasFillMode_t {}
/// The enum `cublasOperation_t`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cublasOperation_t(pub u32);

impl cublasOperation_t {
    /// Since 12.4 or earlier.
    pub const CUBLAS_OP_N: Self = Self(0);
    /// Since 12.4 or earlier.
    pub const CUBLAS_OP_T: Self = Self(1);
    /// Since 12.4 or earlier.
    pub const CUBLAS_OP_C: Self = Self(2);
    /// Since 12.4 or earlier.
    pub const CUBLAS_OP_HERMITAN: Self = Self(2);
    /// Since 12.4 or earlier.
    pub const CUBLAS_OP_CONJG: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUBLAS_OP_N,\
            1=CUBLAS_OP_T,\
            2=CUBLAS_OP_C,\
            3=CUBLAS_OP_CONJG,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cublasOperation_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cublasOperation_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cublasOperation_t {}
/// The enum `cublasStatus_t`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
#[must_use]
pub struct cublasStatus_t(pub u32);

impl cublasStatus_t {
    /// Since 12.4 or earlier.
    pub const CUBLAS_STATUS_SUCCESS: Self = Self(0);
    /// Since 12.4 or earlier.
    pub const CUBLAS_STATUS_NOT_INITIALIZED: Self = Self(1);
    /// Since 12.4 or earlier.
    pub const CUBLAS_STATUS_ALLOC_FAILED: Self = Self(3);
    /// Since 12.4 or earlier.
    pub const CUBLAS_STATUS_INVALID_VALUE: Self = Self(7);
    /// Since 12.4 or earlier.
    pub const CUBLAS_STATUS_ARCH_MISMATCH: Self = Self(8);
    /// Since 12.4 or earlier.
    pub const CUBLAS_STATUS_MAPPING_ERROR: Self = Self(11);
    /// Since 12.4 or earlier.
    pub const CUBLAS_STATUS_EXECUTION_FAILED: Self = Self(13);
    /// Since 12.4 or earlier.
    pub const CUBLAS_STATUS_INTERNAL_ERROR: Self = Self(14);
    /// Since 12.4 or earlier.
    pub const CUBLAS_STATUS_NOT_SUPPORTED: Self = Self(15);
    /// Since 12.4 or earlier.
    pub const CUBLAS_STATUS_LICENSE_ERROR: Self = Self(16);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUBLAS_STATUS_SUCCESS,\
            1=CUBLAS_STATUS_NOT_INITIALIZED,\
            3=CUBLAS_STATUS_ALLOC_FAILED,\
            7=CUBLAS_STATUS_INVALID_VALUE,\
            8=CUBLAS_STATUS_ARCH_MISMATCH,\
            11=CUBLAS_STATUS_MAPPING_ERROR,\
            13=CUBLAS_STATUS_EXECUTION_FAILED,\
            14=CUBLAS_STATUS_INTERNAL_ERROR,\
            15=CUBLAS_STATUS_NOT_SUPPORTED,\
            16=CUBLAS_STATUS_LICENSE_ERROR,\
        ";
        call::name_of(self.0 as i64, names)
    }

    /// `Ok` for success, and this status as the error for any other.
    #[inline]
    pub const fn result(self) -> Result<(), Self> {
        if self.0 == Self::CUBLAS_STATUS_SUCCESS.0 { Ok(()) } else { Err(self) }
    }
}

impl fmt::Debug for cublasStatus_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cublasStatus_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cublasStatus_t {}
impl fmt::Display for cublasStatus_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl core::error::Error for cublasStatus_t {}
/// The enum `cudaDataType`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudaDataType(pub u32);

impl cudaDataType {
    /// Since 12.4 or earlier.
    pub const CUDA_R_32F: Self = Self(0);
    /// Since 12.4 or earlier.
    pub const CUDA_R_64F: Self = Self(1);
    /// Since 12.4 or earlier.
    pub const CUDA_R_16F: Self = Self(2);
    /// Since 12.4 or earlier.
    pub const CUDA_R_8I: Self = Self(3);
    /// Since 12.4 or earlier.
    pub const CUDA_C_32F: Self = Self(4);
    /// Since 12.4 or earlier.
    pub const CUDA_C_64F: Self = Self(5);
    /// Since 12.4 or earlier.
    pub const CUDA_C_16F: Self = Self(6);
    /// Since 12.4 or earlier.
    pub const CUDA_C_8I: Self = Self(7);
    /// Since 12.4 or earlier.
    pub const CUDA_R_8U: Self = Self(8);
    /// Since 12.4 or earlier.
    pub const CUDA_C_8U: Self = Self(9);
    /// Since 12.4 or earlier.
    pub const CUDA_R_32I: Self = Self(10);
    /// Since 12.4 or earlier.
    pub const CUDA_C_32I: Self = Self(11);
    /// Since 12.4 or earlier.
    pub const CUDA_R_32U: Self = Self(12);
    /// Since 12.4 or earlier.
    pub const CUDA_C_32U: Self = Self(13);
    /// Since 12.4 or earlier.
    pub const CUDA_R_16BF: Self = Self(14);
    /// Since 12.4 or earlier.
    pub const CUDA_C_16BF: Self = Self(15);
    /// Since 12.4 or earlier.
    pub const CUDA_R_4I: Self = Self(16);
    /// Since 12.4 or earlier.
    pub const CUDA_C_4I: Self = Self(17);
    /// Since 12.4 or earlier.
    pub const CUDA_R_4U: Self = Self(18);
    /// Since 12.4 or earlier.
    pub const CUDA_C_4U: Self = Self(19);
    /// Since 12.4 or earlier.
    pub const CUDA_R_16I: Self = Self(20);
    /// Since 12.4 or earlier.
    pub const CUDA_C_16I: Self = Self(21);
    /// Since 12.4 or earlier.
    pub const CUDA_R_16U: Self = Self(22);
    /// Since 12.4 or earlier.
    pub const CUDA_C_16U: Self = Self(23);
    /// Since 12.4 or earlier.
    pub const CUDA_R_64I: Self = Self(24);
    /// Since 12.4 or earlier.
    pub const CUDA_C_64I: Self = Self(25);
    /// Since 12.4 or earlier.
    pub const CUDA_R_64U: Self = Self(26);
    /// Since 12.4 or earlier.
    pub const CUDA_C_64U: Self = Self(27);
    /// Since 12.4 or earlier.
    pub const CUDA_R_8F_E4M3: Self = Self(28);
    /// Since 12.8.
    pub const CUDA_R_8F_UE4M3: Self = Self(28);
    /// Since 12.4 or earlier.
    pub const CUDA_R_8F_E5M2: Self = Self(29);
    /// Since 12.8.
    pub const CUDA_R_8F_UE8M0: Self = Self(30);
    /// Since 12.8.
    pub const CUDA_R_6F_E2M3: Self = Self(31);
    /// Since 12.8.
    pub const CUDA_R_6F_E3M2: Self = Self(32);
    /// Since 12.8.
    pub const CUDA_R_4F_E2M1: Self = Self(33);
    /// Since 13.4.
    pub const CUDA_R_8F_UE5M3: Self = Self(34);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDA_R_32F,\
            1=CUDA_R_64F,\
            2=CUDA_R_16F,\
            3=CUDA_R_8I,\
            4=CUDA_C_32F,\
            5=CUDA_C_64F,\
            6=CUDA_C_16F,\
            7=CUDA_C_8I,\
            8=CUDA_R_8U,\
            9=CUDA_C_8U,\
            10=CUDA_R_32I,\
            11=CUDA_C_32I,\
            12=CUDA_R_32U,\
            13=CUDA_C_32U,\
            14=CUDA_R_16BF,\
            15=CUDA_C_16BF,\
            16=CUDA_R_4I,\
            17=CUDA_C_4I,\
            18=CUDA_R_4U,\
            19=CUDA_C_4U,\
            20=CUDA_R_16I,\
            21=CUDA_C_16I,\
            22=CUDA_R_16U,\
            23=CUDA_C_16U,\
            24=CUDA_R_64I,\
            25=CUDA_C_64I,\
            26=CUDA_R_64U,\
            27=CUDA_C_64U,\
            28=CUDA_R_8F_E4M3,\
            29=CUDA_R_8F_E5M2,\
            30=CUDA_R_8F_UE8M0,\
            31=CUDA_R_6F_E2M3,\
            32=CUDA_R_6F_E3M2,\
            33=CUDA_R_4F_E2M1,\
            34=CUDA_R_8F_UE5M3,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudaDataType {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cudaDataType", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cudaDataType {}
/// The enum `cudaEmulationMantissaControl`. Since CUDA 13.0.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudaEmulationMantissaControl(pub u32);

impl cudaEmulationMantissaControl {
    /// Since 13.0.
    pub const CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: Self = Self(0);
    /// Since 13.0.
    pub const CUDA_EMULATION_MANTISSA_CONTROL_FIXED: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC,\
            1=CUDA_EMULATION_MANTISSA_CONTROL_FIXED,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudaEmulationMantissaControl {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudaEmulationMantissaControl",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudaEmulationMantissaControl {}
/// The enum `cudaEmulationSpecialValuesSupport`. Since CUDA 13.0.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cudaEmulationSpecialValuesSupport(pub u32);

impl cudaEmulationSpecialValuesSupport {
    /// Since 13.0.
    pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: Self = Self(0);
    /// Since 13.0.
    pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: Self = Self(1);
    /// Since 13.0.
    pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: Self = Self(2);
    /// Since 13.0.
    pub const CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: Self = Self(0xffff);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE,\
            1=CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY,\
            2=CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN,\
            0xffff=CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cudaEmulationSpecialValuesSupport {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cudaEmulationSpecialValuesSupport",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cudaEmulationSpecialValuesSupport {}
/// The enum `libraryPropertyType`. Since CUDA 12.4 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct libraryPropertyType(pub u32);

impl libraryPropertyType {
    /// Since 12.4 or earlier.
    pub const MAJOR_VERSION: Self = Self(0);
    /// Since 12.4 or earlier.
    pub const MINOR_VERSION: Self = Self(1);
    /// Since 12.4 or earlier.
    pub const PATCH_LEVEL: Self = Self(2);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=MAJOR_VERSION,\
            1=MINOR_VERSION,\
            2=PATCH_LEVEL,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for libraryPropertyType {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "libraryPropertyType", Self::name(*self), self.0 as i64)
    }
}

impl Eq for libraryPropertyType {}
