// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3cf0c5931e156191b9f9cd442b1300bd05c8ad57ff6d41372322fb08ff776416
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! CUDA bindings with which one binary runs on every release from 12.4 on.
//!
//! Each library is a module behind the feature of its name, and `?` turns any of their errors
//! into `cuspan::Error`. No feature chooses a release.
//!
//! | feature | library | default |
//! | --- | --- | --- |
//! | `cublas` | cuBLAS |  |
//! | `cublaslt` | cuBLASLt |  |
//! | `cudnn` | cuDNN |  |
//! | `cufft` | cuFFT |  |
//! | `cufile` | cuFile |  |
//! | `cupti` | CUPTI |  |
//! | `curand` | cuRAND |  |
//! | `cusolver` | cuSOLVER |  |
//! | `cusparse` | cuSPARSE |  |
//! | `cutensor` | cuTENSOR |  |
//! | `driver` | the driver | yes |
//! | `nccl` | NCCL |  |
//! | `nvfatbin` | nvFatbin |  |
//! | `nvjitlink` | nvJitLink |  |
//! | `nvjpeg` | nvJPEG |  |
//! | `nvml` | NVML |  |
//! | `nvrtc` | NVRTC | yes |
//! | `nvtx` | NVTX |  |
//! | `nvvm` | NVVM |  |
//! | `runtime` | the runtime |  |
//! | `gpu` | the safe GPU layer |  |
//! | `owned` | the module `owned` of `cublaslt`, `cudnn`, `cusolver`, `cusparse`, `driver` and `runtime`; the others always have theirs |  |
//! | `all` | all of these |  |
//!
//! ```no_run
//! # #[cfg(not(all(feature = "gpu")))] fn main() {}
//! # #[cfg(all(feature = "gpu"))]
//! fn main() -> Result<(), cuspan::Error> {
//!     use cuspan::gpu::{Device, Launch};
//!
//!     let source = r#"extern "C" __global__ void twice(float *x) { x[threadIdx.x] *= 2; }"#;
//!     let device = Device::open(0)?;
//!     let stream = device.stream()?;
//!     let twice = device.compile(source)?.kernel::<(*mut f32,)>("twice")?;
//!     let mut numbers = stream.upload(&[1.0f32, 2.0, 3.0])?;
//!     // SAFETY: Each of the 3 threads touches its own element.
//!     unsafe { stream.launch(&twice, Launch::linear(1, 3), (&mut numbers,))? };
//!     assert_eq!(stream.download(&numbers)?, [2.0, 4.0, 6.0]);
//!     Ok(())
//! }
//! ```

use core::fmt;
pub use cuspan_loader::{LoadError, SettingError, Unavailable};

#[cfg(feature = "cublas")]
#[doc(no_inline)]
pub use cuspan_cublas as cublas;

#[cfg(feature = "cublaslt")]
#[doc(no_inline)]
pub use cuspan_cublaslt as cublaslt;

#[cfg(feature = "cudnn")]
#[doc(no_inline)]
pub use cuspan_cudnn as cudnn;

#[cfg(feature = "cufft")]
#[doc(no_inline)]
pub use cuspan_cufft as cufft;

#[cfg(feature = "cufile")]
#[doc(no_inline)]
pub use cuspan_cufile as cufile;

#[cfg(feature = "cupti")]
#[doc(no_inline)]
pub use cuspan_cupti as cupti;

#[cfg(feature = "curand")]
#[doc(no_inline)]
pub use cuspan_curand as curand;

#[cfg(feature = "cusolver")]
#[doc(no_inline)]
pub use cuspan_cusolver as cusolver;

#[cfg(feature = "cusparse")]
#[doc(no_inline)]
pub use cuspan_cusparse as cusparse;

#[cfg(feature = "cutensor")]
#[doc(no_inline)]
pub use cuspan_cutensor as cutensor;

#[cfg(feature = "driver")]
#[doc(no_inline)]
pub use cuspan_driver as driver;

#[cfg(feature = "nccl")]
#[doc(no_inline)]
pub use cuspan_nccl as nccl;

#[cfg(feature = "nvfatbin")]
#[doc(no_inline)]
pub use cuspan_nvfatbin as nvfatbin;

#[cfg(feature = "nvjitlink")]
#[doc(no_inline)]
pub use cuspan_nvjitlink as nvjitlink;

#[cfg(feature = "nvjpeg")]
#[doc(no_inline)]
pub use cuspan_nvjpeg as nvjpeg;

#[cfg(feature = "nvml")]
#[doc(no_inline)]
pub use cuspan_nvml as nvml;

#[cfg(feature = "nvrtc")]
#[doc(no_inline)]
pub use cuspan_nvrtc as nvrtc;

#[cfg(feature = "nvtx")]
#[doc(no_inline)]
pub use cuspan_nvtx as nvtx;

#[cfg(feature = "nvvm")]
#[doc(no_inline)]
pub use cuspan_nvvm as nvvm;

#[cfg(feature = "runtime")]
#[doc(no_inline)]
pub use cuspan_runtime as runtime;

#[cfg(feature = "gpu")]
#[doc(no_inline)]
pub use cuspan_gpu as gpu;

/// Describes each library whose feature is on, for a bug report: its path, version and number of
/// available functions, or why it wasn't found.
///
/// This loads the libraries and looks up all their functions, so make any settings first.
#[inline]
pub fn report() -> String {
    describe(false)
}

/// The same as [`report`], with the reason for each function that can't be called.
#[inline]
pub fn verbose_report() -> String {
    describe(true)
}

#[inline]
fn describe(verbose: bool) -> String {
    let libraries: &[cuspan_loader::raw::Subject] = &[
        #[cfg(feature = "driver")]
        ("driver", driver::loader::library, driver::loader::functions),
        #[cfg(feature = "nvrtc")]
        ("nvrtc", nvrtc::loader::library, nvrtc::loader::functions),
        #[cfg(feature = "cublas")]
        ("cublas", cublas::loader::library, cublas::loader::functions),
        #[cfg(feature = "cublaslt")]
        ("cublaslt", cublaslt::loader::library, cublaslt::loader::functions),
        #[cfg(feature = "cudnn")]
        ("cudnn", cudnn::loader::library, cudnn::loader::functions),
        #[cfg(feature = "cufft")]
        ("cufft", cufft::loader::library, cufft::loader::functions),
        #[cfg(feature = "cufile")]
        ("cufile", cufile::loader::library, cufile::loader::functions),
        #[cfg(feature = "cupti")]
        ("cupti", cupti::loader::library, cupti::loader::functions),
        #[cfg(feature = "curand")]
        ("curand", curand::loader::library, curand::loader::functions),
        #[cfg(feature = "cusolver")]
        ("cusolver", cusolver::loader::library, cusolver::loader::functions),
        #[cfg(feature = "cusparse")]
        ("cusparse", cusparse::loader::library, cusparse::loader::functions),
        #[cfg(feature = "cutensor")]
        ("cutensor", cutensor::loader::library, cutensor::loader::functions),
        #[cfg(feature = "nccl")]
        ("nccl", nccl::loader::library, nccl::loader::functions),
        #[cfg(feature = "nvfatbin")]
        ("nvfatbin", nvfatbin::loader::library, nvfatbin::loader::functions),
        #[cfg(feature = "nvjitlink")]
        ("nvjitlink", nvjitlink::loader::library, nvjitlink::loader::functions),
        #[cfg(feature = "nvjpeg")]
        ("nvjpeg", nvjpeg::loader::library, nvjpeg::loader::functions),
        #[cfg(feature = "nvml")]
        ("nvml", nvml::loader::library, nvml::loader::functions),
        #[cfg(feature = "nvvm")]
        ("nvvm", nvvm::loader::library, nvvm::loader::functions),
        #[cfg(feature = "runtime")]
        ("runtime", runtime::loader::library, runtime::loader::functions),
    ];
    cuspan_loader::raw::report(libraries, verbose)
}

/// The error of any of the libraries.
#[derive(Clone)]
#[non_exhaustive]
pub enum Error {
    /// A function in `sys` is not there.
    Unavailable(Unavailable),
    /// A library could not be loaded.
    Load(LoadError),
    /// A setting is wrong, or came too late.
    Setting(SettingError),
    /// A call to cuBLAS failed.
    #[cfg(feature = "cublas")]
    Cublas(cuspan_cublas::Error),
    /// A call to cuBLASLt failed.
    #[cfg(feature = "cublaslt")]
    Cublaslt(cuspan_cublaslt::Error),
    /// A call to cuDNN failed.
    #[cfg(feature = "cudnn")]
    Cudnn(cuspan_cudnn::Error),
    /// A call to cuFFT failed.
    #[cfg(feature = "cufft")]
    Cufft(cuspan_cufft::Error),
    /// A call to cuFile failed.
    #[cfg(feature = "cufile")]
    Cufile(cuspan_cufile::Error),
    /// A call to CUPTI failed.
    #[cfg(feature = "cupti")]
    Cupti(cuspan_cupti::Error),
    /// A call to cuRAND failed.
    #[cfg(feature = "curand")]
    Curand(cuspan_curand::Error),
    /// A call to cuSOLVER failed.
    #[cfg(feature = "cusolver")]
    Cusolver(cuspan_cusolver::Error),
    /// A call to cuSPARSE failed.
    #[cfg(feature = "cusparse")]
    Cusparse(cuspan_cusparse::Error),
    /// A call to cuTENSOR failed.
    #[cfg(feature = "cutensor")]
    Cutensor(cuspan_cutensor::Error),
    /// A call to the driver failed.
    #[cfg(feature = "driver")]
    Driver(cuspan_driver::Error),
    /// A call to NCCL failed.
    #[cfg(feature = "nccl")]
    Nccl(cuspan_nccl::Error),
    /// A call to nvFatbin failed.
    #[cfg(feature = "nvfatbin")]
    Nvfatbin(cuspan_nvfatbin::Error),
    /// A call to nvJitLink failed.
    #[cfg(feature = "nvjitlink")]
    Nvjitlink(cuspan_nvjitlink::Error),
    /// A method in the `owned` of nvJitLink failed, and this has the log.
    #[cfg(feature = "nvjitlink")]
    NvjitlinkWithLog(cuspan_nvjitlink::owned::Error),
    /// A call to nvJPEG failed.
    #[cfg(feature = "nvjpeg")]
    Nvjpeg(cuspan_nvjpeg::Error),
    /// A call to NVML failed.
    #[cfg(feature = "nvml")]
    Nvml(cuspan_nvml::Error),
    /// A call to NVRTC failed.
    #[cfg(feature = "nvrtc")]
    Nvrtc(cuspan_nvrtc::Error),
    /// A method in the `owned` of NVRTC failed, and this has the log.
    #[cfg(feature = "nvrtc")]
    NvrtcWithLog(cuspan_nvrtc::owned::Error),
    /// A call to NVVM failed.
    #[cfg(feature = "nvvm")]
    Nvvm(cuspan_nvvm::Error),
    /// A method in the `owned` of NVVM failed, and this has the log.
    #[cfg(feature = "nvvm")]
    NvvmWithLog(cuspan_nvvm::owned::Error),
    /// A call to the runtime failed.
    #[cfg(feature = "runtime")]
    Runtime(cuspan_runtime::Error),
    /// A call to the safe GPU layer failed.
    #[cfg(feature = "gpu")]
    Gpu(cuspan_gpu::Error),
}

impl Error {
    /// Why no call was made, if the library or the function is not there.
    #[inline]
    pub fn unavailable(&self) -> Option<Unavailable> {
        match self {
            Self::Unavailable(cause) => Some(*cause),
            Self::Load(_) | Self::Setting(_) => None,
            #[cfg(feature = "cublas")]
            Self::Cublas(error) => error.unavailable(),
            #[cfg(feature = "cublaslt")]
            Self::Cublaslt(error) => error.unavailable(),
            #[cfg(feature = "cudnn")]
            Self::Cudnn(error) => error.unavailable(),
            #[cfg(feature = "cufft")]
            Self::Cufft(error) => error.unavailable(),
            #[cfg(feature = "cufile")]
            Self::Cufile(error) => error.unavailable(),
            #[cfg(feature = "cupti")]
            Self::Cupti(error) => error.unavailable(),
            #[cfg(feature = "curand")]
            Self::Curand(error) => error.unavailable(),
            #[cfg(feature = "cusolver")]
            Self::Cusolver(error) => error.unavailable(),
            #[cfg(feature = "cusparse")]
            Self::Cusparse(error) => error.unavailable(),
            #[cfg(feature = "cutensor")]
            Self::Cutensor(error) => error.unavailable(),
            #[cfg(feature = "driver")]
            Self::Driver(error) => error.unavailable(),
            #[cfg(feature = "nccl")]
            Self::Nccl(error) => error.unavailable(),
            #[cfg(feature = "nvfatbin")]
            Self::Nvfatbin(error) => error.unavailable(),
            #[cfg(feature = "nvjitlink")]
            Self::Nvjitlink(error) => error.unavailable(),
            #[cfg(feature = "nvjitlink")]
            Self::NvjitlinkWithLog(error) => error.cause().unavailable(),
            #[cfg(feature = "nvjpeg")]
            Self::Nvjpeg(error) => error.unavailable(),
            #[cfg(feature = "nvml")]
            Self::Nvml(error) => error.unavailable(),
            #[cfg(feature = "nvrtc")]
            Self::Nvrtc(error) => error.unavailable(),
            #[cfg(feature = "nvrtc")]
            Self::NvrtcWithLog(error) => error.cause().unavailable(),
            #[cfg(feature = "nvvm")]
            Self::Nvvm(error) => error.unavailable(),
            #[cfg(feature = "nvvm")]
            Self::NvvmWithLog(error) => error.cause().unavailable(),
            #[cfg(feature = "runtime")]
            Self::Runtime(error) => error.unavailable(),
            #[cfg(feature = "gpu")]
            Self::Gpu(error) => error.unavailable(),
        }
    }
}

impl fmt::Display for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unavailable(error) => error.fmt(f),
            Self::Load(error) => error.fmt(f),
            Self::Setting(error) => error.fmt(f),
            #[cfg(feature = "cublas")]
            Self::Cublas(error) => error.fmt(f),
            #[cfg(feature = "cublaslt")]
            Self::Cublaslt(error) => error.fmt(f),
            #[cfg(feature = "cudnn")]
            Self::Cudnn(error) => error.fmt(f),
            #[cfg(feature = "cufft")]
            Self::Cufft(error) => error.fmt(f),
            #[cfg(feature = "cufile")]
            Self::Cufile(error) => error.fmt(f),
            #[cfg(feature = "cupti")]
            Self::Cupti(error) => error.fmt(f),
            #[cfg(feature = "curand")]
            Self::Curand(error) => error.fmt(f),
            #[cfg(feature = "cusolver")]
            Self::Cusolver(error) => error.fmt(f),
            #[cfg(feature = "cusparse")]
            Self::Cusparse(error) => error.fmt(f),
            #[cfg(feature = "cutensor")]
            Self::Cutensor(error) => error.fmt(f),
            #[cfg(feature = "driver")]
            Self::Driver(error) => error.fmt(f),
            #[cfg(feature = "nccl")]
            Self::Nccl(error) => error.fmt(f),
            #[cfg(feature = "nvfatbin")]
            Self::Nvfatbin(error) => error.fmt(f),
            #[cfg(feature = "nvjitlink")]
            Self::Nvjitlink(error) => error.fmt(f),
            #[cfg(feature = "nvjitlink")]
            Self::NvjitlinkWithLog(error) => error.fmt(f),
            #[cfg(feature = "nvjpeg")]
            Self::Nvjpeg(error) => error.fmt(f),
            #[cfg(feature = "nvml")]
            Self::Nvml(error) => error.fmt(f),
            #[cfg(feature = "nvrtc")]
            Self::Nvrtc(error) => error.fmt(f),
            #[cfg(feature = "nvrtc")]
            Self::NvrtcWithLog(error) => error.fmt(f),
            #[cfg(feature = "nvvm")]
            Self::Nvvm(error) => error.fmt(f),
            #[cfg(feature = "nvvm")]
            Self::NvvmWithLog(error) => error.fmt(f),
            #[cfg(feature = "runtime")]
            Self::Runtime(error) => error.fmt(f),
            #[cfg(feature = "gpu")]
            Self::Gpu(error) => error.fmt(f),
        }
    }
}

/// The same text as `Display`, since this is what `main` and `unwrap` print.
impl fmt::Debug for Error {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}
impl From<Unavailable> for Error {
    #[inline]
    fn from(error: Unavailable) -> Self {
        Self::Unavailable(error)
    }
}

impl From<LoadError> for Error {
    #[inline]
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

impl From<SettingError> for Error {
    #[inline]
    fn from(error: SettingError) -> Self {
        Self::Setting(error)
    }
}

#[cfg(feature = "cublas")]
impl From<cuspan_cublas::Error> for Error {
    #[inline]
    fn from(error: cuspan_cublas::Error) -> Self {
        Self::Cublas(error)
    }
}

#[cfg(feature = "cublaslt")]
impl From<cuspan_cublaslt::Error> for Error {
    #[inline]
    fn from(error: cuspan_cublaslt::Error) -> Self {
        Self::Cublaslt(error)
    }
}

#[cfg(feature = "cudnn")]
impl From<cuspan_cudnn::Error> for Error {
    #[inline]
    fn from(error: cuspan_cudnn::Error) -> Self {
        Self::Cudnn(error)
    }
}

#[cfg(feature = "cufft")]
impl From<cuspan_cufft::Error> for Error {
    #[inline]
    fn from(error: cuspan_cufft::Error) -> Self {
        Self::Cufft(error)
    }
}

#[cfg(feature = "cufile")]
impl From<cuspan_cufile::Error> for Error {
    #[inline]
    fn from(error: cuspan_cufile::Error) -> Self {
        Self::Cufile(error)
    }
}

#[cfg(feature = "cupti")]
impl From<cuspan_cupti::Error> for Error {
    #[inline]
    fn from(error: cuspan_cupti::Error) -> Self {
        Self::Cupti(error)
    }
}

#[cfg(feature = "curand")]
impl From<cuspan_curand::Error> for Error {
    #[inline]
    fn from(error: cuspan_curand::Error) -> Self {
        Self::Curand(error)
    }
}

#[cfg(feature = "cusolver")]
impl From<cuspan_cusolver::Error> for Error {
    #[inline]
    fn from(error: cuspan_cusolver::Error) -> Self {
        Self::Cusolver(error)
    }
}

#[cfg(feature = "cusparse")]
impl From<cuspan_cusparse::Error> for Error {
    #[inline]
    fn from(error: cuspan_cusparse::Error) -> Self {
        Self::Cusparse(error)
    }
}

#[cfg(feature = "cutensor")]
impl From<cuspan_cutensor::Error> for Error {
    #[inline]
    fn from(error: cuspan_cutensor::Error) -> Self {
        Self::Cutensor(error)
    }
}

#[cfg(feature = "driver")]
impl From<cuspan_driver::Error> for Error {
    #[inline]
    fn from(error: cuspan_driver::Error) -> Self {
        Self::Driver(error)
    }
}

#[cfg(feature = "nccl")]
impl From<cuspan_nccl::Error> for Error {
    #[inline]
    fn from(error: cuspan_nccl::Error) -> Self {
        Self::Nccl(error)
    }
}

#[cfg(feature = "nvfatbin")]
impl From<cuspan_nvfatbin::Error> for Error {
    #[inline]
    fn from(error: cuspan_nvfatbin::Error) -> Self {
        Self::Nvfatbin(error)
    }
}

#[cfg(feature = "nvjitlink")]
impl From<cuspan_nvjitlink::Error> for Error {
    #[inline]
    fn from(error: cuspan_nvjitlink::Error) -> Self {
        Self::Nvjitlink(error)
    }
}

#[cfg(feature = "nvjitlink")]
impl From<cuspan_nvjitlink::owned::Error> for Error {
    #[inline]
    fn from(error: cuspan_nvjitlink::owned::Error) -> Self {
        Self::NvjitlinkWithLog(error)
    }
}

#[cfg(feature = "nvjpeg")]
impl From<cuspan_nvjpeg::Error> for Error {
    #[inline]
    fn from(error: cuspan_nvjpeg::Error) -> Self {
        Self::Nvjpeg(error)
    }
}

#[cfg(feature = "nvml")]
impl From<cuspan_nvml::Error> for Error {
    #[inline]
    fn from(error: cuspan_nvml::Error) -> Self {
        Self::Nvml(error)
    }
}

#[cfg(feature = "nvrtc")]
impl From<cuspan_nvrtc::Error> for Error {
    #[inline]
    fn from(error: cuspan_nvrtc::Error) -> Self {
        Self::Nvrtc(error)
    }
}

#[cfg(feature = "nvrtc")]
impl From<cuspan_nvrtc::owned::Error> for Error {
    #[inline]
    fn from(error: cuspan_nvrtc::owned::Error) -> Self {
        Self::NvrtcWithLog(error)
    }
}

#[cfg(feature = "nvvm")]
impl From<cuspan_nvvm::Error> for Error {
    #[inline]
    fn from(error: cuspan_nvvm::Error) -> Self {
        Self::Nvvm(error)
    }
}

#[cfg(feature = "nvvm")]
impl From<cuspan_nvvm::owned::Error> for Error {
    #[inline]
    fn from(error: cuspan_nvvm::owned::Error) -> Self {
        Self::NvvmWithLog(error)
    }
}

#[cfg(feature = "runtime")]
impl From<cuspan_runtime::Error> for Error {
    #[inline]
    fn from(error: cuspan_runtime::Error) -> Self {
        Self::Runtime(error)
    }
}

#[cfg(feature = "gpu")]
impl From<cuspan_gpu::Error> for Error {
    #[inline]
    fn from(error: cuspan_gpu::Error) -> Self {
        Self::Gpu(error)
    }
}
