// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ac6d81b36e5612b1dda87b772714511dc5171fc694eb222e837c68bea2d51bab
// Made by `cuspan-codegen regen` from cuTENSOR 2.0.2, 2.3.1, 2.9.0.

//! Enums, as integers that may hold any value.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::fmt;
use cuspan_loader::call;
use crate::sys;

/// The enum `cutensorAlgo_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cutensorAlgo_t(pub i32);

impl cutensorAlgo_t {
    /// Since 2.0 or earlier.
    pub const CUTENSOR_ALGO_DEFAULT_PATIENT: Self = Self(-6);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_ALGO_GETT: Self = Self(-4);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_ALGO_TGETT: Self = Self(-3);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_ALGO_TTGT: Self = Self(-2);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_ALGO_DEFAULT: Self = Self(-1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            -6=CUTENSOR_ALGO_DEFAULT_PATIENT,\
            -4=CUTENSOR_ALGO_GETT,\
            -3=CUTENSOR_ALGO_TGETT,\
            -2=CUTENSOR_ALGO_TTGT,\
            -1=CUTENSOR_ALGO_DEFAULT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cutensorAlgo_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cutensorAlgo_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cutensorAlgo_t {}
/// The enum `cutensorAutotuneMode_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cutensorAutotuneMode_t(pub u32);

impl cutensorAutotuneMode_t {
    /// Since 2.0 or earlier.
    pub const CUTENSOR_AUTOTUNE_MODE_NONE: Self = Self(0);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_AUTOTUNE_MODE_INCREMENTAL: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUTENSOR_AUTOTUNE_MODE_NONE,\
            1=CUTENSOR_AUTOTUNE_MODE_INCREMENTAL,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cutensorAutotuneMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cutensorAutotuneMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cutensorAutotuneMode_t {}
/// The enum `cutensorCacheMode_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cutensorCacheMode_t(pub u32);

impl cutensorCacheMode_t {
    /// Since 2.0 or earlier.
    pub const CUTENSOR_CACHE_MODE_NONE: Self = Self(0);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_CACHE_MODE_PEDANTIC: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUTENSOR_CACHE_MODE_NONE,\
            1=CUTENSOR_CACHE_MODE_PEDANTIC,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cutensorCacheMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cutensorCacheMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cutensorCacheMode_t {}
/// The enum `cutensorDataType_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cutensorDataType_t(pub u32);

impl cutensorDataType_t {
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_32F: Self = Self(0);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_64F: Self = Self(1);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_16F: Self = Self(2);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_8I: Self = Self(3);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_32F: Self = Self(4);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_64F: Self = Self(5);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_16F: Self = Self(6);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_8I: Self = Self(7);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_8U: Self = Self(8);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_8U: Self = Self(9);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_32I: Self = Self(10);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_32I: Self = Self(11);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_32U: Self = Self(12);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_32U: Self = Self(13);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_16BF: Self = Self(14);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_16BF: Self = Self(15);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_4I: Self = Self(16);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_4I: Self = Self(17);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_4U: Self = Self(18);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_4U: Self = Self(19);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_16I: Self = Self(20);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_16I: Self = Self(21);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_16U: Self = Self(22);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_16U: Self = Self(23);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_64I: Self = Self(24);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_64I: Self = Self(25);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_R_64U: Self = Self(26);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_C_64U: Self = Self(27);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUTENSOR_R_32F,\
            1=CUTENSOR_R_64F,\
            2=CUTENSOR_R_16F,\
            3=CUTENSOR_R_8I,\
            4=CUTENSOR_C_32F,\
            5=CUTENSOR_C_64F,\
            6=CUTENSOR_C_16F,\
            7=CUTENSOR_C_8I,\
            8=CUTENSOR_R_8U,\
            9=CUTENSOR_C_8U,\
            10=CUTENSOR_R_32I,\
            11=CUTENSOR_C_32I,\
            12=CUTENSOR_R_32U,\
            13=CUTENSOR_C_32U,\
            14=CUTENSOR_R_16BF,\
            15=CUTENSOR_C_16BF,\
            16=CUTENSOR_R_4I,\
            17=CUTENSOR_C_4I,\
            18=CUTENSOR_R_4U,\
            19=CUTENSOR_C_4U,\
            20=CUTENSOR_R_16I,\
            21=CUTENSOR_C_16I,\
            22=CUTENSOR_R_16U,\
            23=CUTENSOR_C_16U,\
            24=CUTENSOR_R_64I,\
            25=CUTENSOR_C_64I,\
            26=CUTENSOR_R_64U,\
            27=CUTENSOR_C_64U,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cutensorDataType_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cutensorDataType_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cutensorDataType_t {}
/// The enum `cutensorJitMode_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cutensorJitMode_t(pub u32);

impl cutensorJitMode_t {
    /// Since 2.0 or earlier.
    pub const CUTENSOR_JIT_MODE_NONE: Self = Self(0);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_JIT_MODE_DEFAULT: Self = Self(1);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUTENSOR_JIT_MODE_NONE,\
            1=CUTENSOR_JIT_MODE_DEFAULT,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cutensorJitMode_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cutensorJitMode_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cutensorJitMode_t {}
/// The enum `cutensorOperationDescriptorAttribute_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cutensorOperationDescriptorAttribute_t(pub u32);

impl cutensorOperationDescriptorAttribute_t {
    /// A number of yours that keeps otherwise equal operations apart in the cache of plans, as an `int32_t`. It starts as 0. Since 2.0 or earlier.
    pub const CUTENSOR_OPERATION_DESCRIPTOR_TAG: Self = Self(0);
    /// The type that `alpha` and the other scalars must have, as a `cudaDataType_t`. Since 2.0 or earlier.
    pub const CUTENSOR_OPERATION_DESCRIPTOR_SCALAR_TYPE: Self = Self(1);
    /// How many floating-point operations the operation takes if no scalar is zero, as a `float`. Since 2.0 or earlier.
    pub const CUTENSOR_OPERATION_DESCRIPTOR_FLOPS: Self = Self(2);
    /// The fewest bytes of device memory that the operation reads and writes if no scalar is zero, as a `float`. Since 2.0 or earlier.
    pub const CUTENSOR_OPERATION_DESCRIPTOR_MOVED_BYTES: Self = Self(3);
    /// How many elements of padding come before the data, as a `uint32_t` for each mode of the output. Since 2.0 or earlier.
    pub const CUTENSOR_OPERATION_DESCRIPTOR_PADDING_LEFT: Self = Self(4);
    /// How many elements of padding come after the data, as a `uint32_t` for each mode of the output. Since 2.0 or earlier.
    pub const CUTENSOR_OPERATION_DESCRIPTOR_PADDING_RIGHT: Self = Self(5);
    /// The value that fills the padding: one element of the output's type, in host memory. Since 2.0 or earlier.
    pub const CUTENSOR_OPERATION_DESCRIPTOR_PADDING_VALUE: Self = Self(6);
    /// Whether a block-sparse contraction must give the same bits on every run, which can be slower, as an `int32_t`. It starts as 0. Since 2.9 at the latest (after 2.3, by 2.9).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.9, after 2.3")]
    pub const CUTENSOR_OPERATION_DESCRIPTOR_BLOCKSPARSE_REPRODUCIBLE: Self = Self(14);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUTENSOR_OPERATION_DESCRIPTOR_TAG,\
            1=CUTENSOR_OPERATION_DESCRIPTOR_SCALAR_TYPE,\
            2=CUTENSOR_OPERATION_DESCRIPTOR_FLOPS,\
            3=CUTENSOR_OPERATION_DESCRIPTOR_MOVED_BYTES,\
            4=CUTENSOR_OPERATION_DESCRIPTOR_PADDING_LEFT,\
            5=CUTENSOR_OPERATION_DESCRIPTOR_PADDING_RIGHT,\
            6=CUTENSOR_OPERATION_DESCRIPTOR_PADDING_VALUE,\
            14=CUTENSOR_OPERATION_DESCRIPTOR_BLOCKSPARSE_REPRODUCIBLE,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cutensorOperationDescriptorAttribute_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cutensorOperationDescriptorAttribute_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cutensorOperationDescriptorAttribute_t {}
/// The enum `cutensorOperator_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cutensorOperator_t(pub u32);

impl cutensorOperator_t {
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_IDENTITY: Self = Self(1);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_SQRT: Self = Self(2);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_ADD: Self = Self(3);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_MUL: Self = Self(5);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_MAX: Self = Self(6);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_MIN: Self = Self(7);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_RELU: Self = Self(8);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_CONJ: Self = Self(9);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_RCP: Self = Self(10);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_SIGMOID: Self = Self(11);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_TANH: Self = Self(12);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_EXP: Self = Self(22);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_LOG: Self = Self(23);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_ABS: Self = Self(24);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_NEG: Self = Self(25);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_SIN: Self = Self(26);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_COS: Self = Self(27);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_TAN: Self = Self(28);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_SINH: Self = Self(29);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_COSH: Self = Self(30);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_ASIN: Self = Self(31);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_ACOS: Self = Self(32);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_ATAN: Self = Self(33);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_ASINH: Self = Self(34);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_ACOSH: Self = Self(35);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_ATANH: Self = Self(36);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_CEIL: Self = Self(37);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_FLOOR: Self = Self(38);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_MISH: Self = Self(39);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_SWISH: Self = Self(40);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_SOFT_PLUS: Self = Self(41);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_SOFT_SIGN: Self = Self(42);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_OP_UNKNOWN: Self = Self(126);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            1=CUTENSOR_OP_IDENTITY,\
            2=CUTENSOR_OP_SQRT,\
            3=CUTENSOR_OP_ADD,\
            5=CUTENSOR_OP_MUL,\
            6=CUTENSOR_OP_MAX,\
            7=CUTENSOR_OP_MIN,\
            8=CUTENSOR_OP_RELU,\
            9=CUTENSOR_OP_CONJ,\
            10=CUTENSOR_OP_RCP,\
            11=CUTENSOR_OP_SIGMOID,\
            12=CUTENSOR_OP_TANH,\
            22=CUTENSOR_OP_EXP,\
            23=CUTENSOR_OP_LOG,\
            24=CUTENSOR_OP_ABS,\
            25=CUTENSOR_OP_NEG,\
            26=CUTENSOR_OP_SIN,\
            27=CUTENSOR_OP_COS,\
            28=CUTENSOR_OP_TAN,\
            29=CUTENSOR_OP_SINH,\
            30=CUTENSOR_OP_COSH,\
            31=CUTENSOR_OP_ASIN,\
            32=CUTENSOR_OP_ACOS,\
            33=CUTENSOR_OP_ATAN,\
            34=CUTENSOR_OP_ASINH,\
            35=CUTENSOR_OP_ACOSH,\
            36=CUTENSOR_OP_ATANH,\
            37=CUTENSOR_OP_CEIL,\
            38=CUTENSOR_OP_FLOOR,\
            39=CUTENSOR_OP_MISH,\
            40=CUTENSOR_OP_SWISH,\
            41=CUTENSOR_OP_SOFT_PLUS,\
            42=CUTENSOR_OP_SOFT_SIGN,\
            126=CUTENSOR_OP_UNKNOWN,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cutensorOperator_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cutensorOperator_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cutensorOperator_t {}
/// The enum `cutensorPlanAttribute_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cutensorPlanAttribute_t(pub u32);

impl cutensorPlanAttribute_t {
    /// How many bytes of workspace the plan needs, as a `uint64_t`. Since 2.0 or earlier.
    pub const CUTENSOR_PLAN_REQUIRED_WORKSPACE: Self = Self(0);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUTENSOR_PLAN_REQUIRED_WORKSPACE,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cutensorPlanAttribute_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cutensorPlanAttribute_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cutensorPlanAttribute_t {}
/// The enum `cutensorPlanPreferenceAttribute_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cutensorPlanPreferenceAttribute_t(pub u32);

impl cutensorPlanPreferenceAttribute_t {
    /// Whether repeated plans for one operation try different kernels to find the fastest, as a `cutensorAutotuneMode_t`. Since 2.0 or earlier.
    pub const CUTENSOR_PLAN_PREFERENCE_AUTOTUNE_MODE: Self = Self(0);
    /// Whether the plan is kept in the handle's cache, as a `cutensorCacheMode_t`. Since 2.0 or earlier.
    pub const CUTENSOR_PLAN_PREFERENCE_CACHE_MODE: Self = Self(1);
    /// The most kernels that incremental autotuning tries, as an `int32_t`. Since 2.0 or earlier.
    pub const CUTENSOR_PLAN_PREFERENCE_INCREMENTAL_COUNT: Self = Self(2);
    /// The algorithm that the plan must use, as a `cutensorAlgo_t`. Since 2.0 or earlier.
    pub const CUTENSOR_PLAN_PREFERENCE_ALGO: Self = Self(3);
    /// Which of the algorithm's kernels to use, as an `int32_t`: 0 is the one expected to be fastest, 1 the next, and so on. Since 2.0 or earlier.
    pub const CUTENSOR_PLAN_PREFERENCE_KERNEL_RANK: Self = Self(4);
    /// Whether a kernel may be compiled at run time for this operation, as a `cutensorJitMode_t`. It starts as off. Since 2.0 or earlier.
    pub const CUTENSOR_PLAN_PREFERENCE_JIT: Self = Self(5);
    /// The compute capability to plan for in place of the current device's, as an `int32_t`: 90 means 9.0. Since 2.9 at the latest (after 2.3, by 2.9).
    #[cfg_attr(cuspan_releases, deprecated = "cuspan: cuTENSOR, since 2.9, after 2.3")]
    pub const CUTENSOR_PLAN_PREFERENCE_GPU_ARCH: Self = Self(6);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUTENSOR_PLAN_PREFERENCE_AUTOTUNE_MODE,\
            1=CUTENSOR_PLAN_PREFERENCE_CACHE_MODE,\
            2=CUTENSOR_PLAN_PREFERENCE_INCREMENTAL_COUNT,\
            3=CUTENSOR_PLAN_PREFERENCE_ALGO,\
            4=CUTENSOR_PLAN_PREFERENCE_KERNEL_RANK,\
            5=CUTENSOR_PLAN_PREFERENCE_JIT,\
            6=CUTENSOR_PLAN_PREFERENCE_GPU_ARCH,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cutensorPlanPreferenceAttribute_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cutensorPlanPreferenceAttribute_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cutensorPlanPreferenceAttribute_t {}
/// The enum `cutensorStatus_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
#[must_use]
pub struct cutensorStatus_t(pub u32);

impl cutensorStatus_t {
    /// The call succeeded. Work that it queued may still fail. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_SUCCESS: Self = Self(0);
    /// The handle, or another object that the call needs, was not set up. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_NOT_INITIALIZED: Self = Self(1);
    /// cuTENSOR could not get the memory or another resource that it needed. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_ALLOC_FAILED: Self = Self(3);
    /// An argument was wrong, or does not fit the others. cuTENSOR's log says which. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_INVALID_VALUE: Self = Self(7);
    /// cuTENSOR does not support this GPU, or the GPU is not ready. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_ARCH_MISMATCH: Self = Self(8);
    /// Device memory could not be reached, most often because a texture could not be bound. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_MAPPING_ERROR: Self = Self(11);
    /// A kernel could not be launched, or failed as it ran. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_EXECUTION_FAILED: Self = Self(13);
    /// Something went wrong inside cuTENSOR. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_INTERNAL_ERROR: Self = Self(14);
    /// cuTENSOR has no way to do this with these types, layouts or options. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_NOT_SUPPORTED: Self = Self(15);
    /// The feature needs a licence, and the check for one failed. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_LICENSE_ERROR: Self = Self(16);
    /// A cuBLAS call that cuTENSOR made failed. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_CUBLAS_ERROR: Self = Self(17);
    /// A CUDA call that cuTENSOR made failed. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_CUDA_ERROR: Self = Self(18);
    /// The workspace is too small for the plan, or the cache too small for the plans in a file. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_INSUFFICIENT_WORKSPACE: Self = Self(19);
    /// The installed driver is too old for this cuTENSOR. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_INSUFFICIENT_DRIVER: Self = Self(20);
    /// A file could not be read or written. Since 2.0 or earlier.
    pub const CUTENSOR_STATUS_IO_ERROR: Self = Self(21);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            0=CUTENSOR_STATUS_SUCCESS,\
            1=CUTENSOR_STATUS_NOT_INITIALIZED,\
            3=CUTENSOR_STATUS_ALLOC_FAILED,\
            7=CUTENSOR_STATUS_INVALID_VALUE,\
            8=CUTENSOR_STATUS_ARCH_MISMATCH,\
            11=CUTENSOR_STATUS_MAPPING_ERROR,\
            13=CUTENSOR_STATUS_EXECUTION_FAILED,\
            14=CUTENSOR_STATUS_INTERNAL_ERROR,\
            15=CUTENSOR_STATUS_NOT_SUPPORTED,\
            16=CUTENSOR_STATUS_LICENSE_ERROR,\
            17=CUTENSOR_STATUS_CUBLAS_ERROR,\
            18=CUTENSOR_STATUS_CUDA_ERROR,\
            19=CUTENSOR_STATUS_INSUFFICIENT_WORKSPACE,\
            20=CUTENSOR_STATUS_INSUFFICIENT_DRIVER,\
            21=CUTENSOR_STATUS_IO_ERROR,\
        ";
        call::name_of(self.0 as i64, names)
    }

    /// `Ok` for success, and this status as the error for any other.
    #[inline]
    pub const fn result(self) -> Result<(), Self> {
        if self.0 == Self::CUTENSOR_STATUS_SUCCESS.0 { Ok(()) } else { Err(self) }
    }
}

impl fmt::Debug for cutensorStatus_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(f, "cutensorStatus_t", Self::name(*self), self.0 as i64)
    }
}

impl Eq for cutensorStatus_t {}
impl fmt::Display for cutensorStatus_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl core::error::Error for cutensorStatus_t {}
/// The enum `cutensorWorksizePreference_t`. Since cuTENSOR 2.0 or earlier.
///
/// [Reference](https://docs.nvidia.com/cuda/cutensor/latest/api/index.html).
#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Hash)]
pub struct cutensorWorksizePreference_t(pub u32);

impl cutensorWorksizePreference_t {
    /// Since 2.0 or earlier.
    pub const CUTENSOR_WORKSPACE_MIN: Self = Self(1);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_WORKSPACE_DEFAULT: Self = Self(2);
    /// Since 2.0 or earlier.
    pub const CUTENSOR_WORKSPACE_MAX: Self = Self(3);
    /// The C name of this value, if the headers have one.
    #[inline]
    pub const fn name(self) -> Option<&'static str> {
        let names = "\
            1=CUTENSOR_WORKSPACE_MIN,\
            2=CUTENSOR_WORKSPACE_DEFAULT,\
            3=CUTENSOR_WORKSPACE_MAX,\
        ";
        call::name_of(self.0 as i64, names)
    }
}

impl fmt::Debug for cutensorWorksizePreference_t {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        call::fmt_enum(
            f,
            "cutensorWorksizePreference_t",
            Self::name(*self),
            self.0 as i64,
        )
    }
}

impl Eq for cutensorWorksizePreference_t {}
