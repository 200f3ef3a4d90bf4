//! Lets `?` turn a library's error into ours.

macro_rules! library_error {
    ($feature:literal $library:ident $status:ident $out_of_memory:ident) => {
        #[cfg(feature = $feature)]
        impl From<$library::Error> for crate::Error {
            #[cold]
            fn from(cause: $library::Error) -> Self {
                let kind = match cause.status() {
                    Some($library::sys::$status::$out_of_memory) => crate::ErrorKind::OutOfMemory,
                    _ => crate::ErrorKind::Library,
                };
                Self::of_call(kind, &cause, cause.unavailable())
            }
        }
    };
}

library_error!("cublas" cuspan_cublas cublasStatus_t CUBLAS_STATUS_ALLOC_FAILED);
library_error!("cublaslt" cuspan_cublaslt cublasStatus_t CUBLAS_STATUS_ALLOC_FAILED);
library_error!("cudnn" cuspan_cudnn cudnnStatus_t CUDNN_STATUS_ALLOC_FAILED);
library_error!("cufft" cuspan_cufft cufftResult CUFFT_ALLOC_FAILED);
library_error!("curand" cuspan_curand curandStatus_t CURAND_STATUS_ALLOCATION_FAILED);
library_error!("cusolver" cuspan_cusolver cusolverStatus_t CUSOLVER_STATUS_ALLOC_FAILED);
library_error!("cusparse" cuspan_cusparse cusparseStatus_t CUSPARSE_STATUS_ALLOC_FAILED);
