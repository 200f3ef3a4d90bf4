//! The mistakes that the stand-ins for the math libraries find.

use std::ptr;

use cuspan_cublas::{self as blas, owned::Handle, sys::cudaDataType};
use cuspan_cublaslt as lt;
use cuspan_cufft::{self as fft, owned::Plan};
use cuspan_curand::{owned::Generator, sys::curandRngType_t};
use cuspan_driver as cu;
use cuspan_driver::sys::CUstream;
use cuspan_fake_driver::Misuse;

use super::{RELAXED, catches, verdict};

// SAFETY, for every block in this module: as in the one above. The stand-ins too find stale handles and
// addresses, and read the host's memory only through references that are passed to them.

const HALF: cudaDataType = cudaDataType::CUDA_R_16F;
const PRECISE: blas::cublasMath_t =
    blas::cublasMath_t::CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;

/// Multiplies the 2 × 2 `f16` at `a` by themselves, into those at `c`.
pub fn raw_product(handle: &Handle, a: u64, c: u64) -> Result<(), blas::Error> {
    let (plain, scalar) = (
        blas::cublasOperation_t::CUBLAS_OP_N,
        ptr::from_ref(&0f32).cast(),
    );
    let compute = blas::cublasComputeType_t::CUBLAS_COMPUTE_32F;
    let (handle, algorithm) = (handle.as_raw(), blas::cublasGemmAlgo_t::CUBLAS_GEMM_DEFAULT);
    #[rustfmt::skip]
    return unsafe {
        blas::gemm_ex(
            handle, plain, plain, 2, 2, 2, scalar, a as _, HALF, 2, a as _, HALF, 2, scalar, c as _, HALF, 2,
            compute, algorithm,
        )
    };
}

fn precise_handle(stream: CUstream) -> Handle {
    let handle = Handle::new().unwrap();
    unsafe { blas::set_math_mode(handle.as_raw(), PRECISE) }.unwrap();
    unsafe { blas::set_stream(handle.as_raw(), stream) }.unwrap();
    handle
}

/// A plan for one element.
fn plan() -> Result<Plan, fft::Error> {
    let (mut plan, kind) = (Plan::new()?, fft::cufftType::CUFFT_C2C);
    unsafe { plan.make_many(&[1], None, 1, 0, None, 1, 0, kind, 1, &mut 0)? };
    Ok(plan)
}

fn generator() -> Generator {
    Generator::new(curandRngType_t::CURAND_RNG_PSEUDO_PHILOX4_32_10).unwrap()
}

fn draw(generator: &Generator, to: u64, stream: CUstream) -> Result<(), cuspan_curand::Error> {
    unsafe {
        cuspan_curand::set_stream(generator.as_raw(), stream)?;
        cuspan_curand::generate(generator.as_raw(), to as _, 1)
    }
}

#[test]
fn cublas_sums_in_16_bits_by_default() {
    catches(Misuse::Precision, |stage, mistake| {
        let handle = Handle::new().unwrap();
        unsafe { blas::set_stream(handle.as_raw(), stage.first) }.unwrap();
        if !mistake {
            unsafe { blas::set_math_mode(handle.as_raw(), PRECISE) }.unwrap();
        }
        raw_product(&handle, stage.memory, stage.memory + 8).unwrap();
        stage.wait()
    });
}

#[test]
fn cublaslt_sums_in_16_bits_by_default() {
    use lt::sys::{
        cublasLtMatmulPreferenceAttributes_t as Preferred, cublasLtReductionScheme_t as Scheme,
    };
    catches(Misuse::Precision, |stage, mistake| {
        let run = || unsafe {
            let (handle, preference) = (lt::create()?, lt::matmul_preference_create()?);
            let compute = lt::sys::cublasComputeType_t::CUBLAS_COMPUTE_32F;
            let operation = lt::matmul_desc_create(compute, cudaDataType::CUDA_R_32F)?;
            let one = lt::matrix_layout_create(HALF, 1, 1, 1)?;
            if !mistake {
                let mask = Preferred::CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK;
                let scheme = ptr::from_ref(&Scheme::CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE);
                lt::matmul_preference_set_attribute(preference, mask, scheme.cast(), 4)?;
            }
            let mut best = [Default::default()];
            lt::matmul_algo_get_heuristic(
                handle, operation, one, one, one, one, preference, &mut best,
            )?;
            let [a, c, workspace] =
                [0, 4, 8].map(|it| (stage.memory + it) as *mut std::ffi::c_void);
            let (scalar, algorithm) = (ptr::from_ref(&0f32).cast(), Some(&best[0].algo));
            #[rustfmt::skip]
            lt::matmul(
                handle, operation, scalar, a, one, a, one, scalar, c, one, c, one, algorithm, workspace, 8,
                stage.first,
            )?;
            lt::matrix_layout_destroy(one)?;
            lt::matmul_desc_destroy(operation)?;
            lt::matmul_preference_destroy(preference)?;
            lt::destroy(handle)
        };
        run().unwrap();
        Ok(())
    });
}

#[test]
fn scalars_on_the_host_in_the_device_s_mode() {
    catches(Misuse::BadCall, |stage, mistake| {
        let handle = precise_handle(stage.first);
        if mistake {
            let mode = blas::cublasPointerMode_t::CUBLAS_POINTER_MODE_DEVICE;
            unsafe { blas::set_pointer_mode(handle.as_raw(), mode) }.unwrap();
        }
        assert_eq!(
            raw_product(&handle, stage.memory, stage.memory + 8).is_err(),
            mistake
        );
        stage.wait()
    });
}

/// Each of two streams gets `work` and 32 bytes of its own. Only `state` can be what they race for.
fn races_for<T>(state: impl Fn() -> T, work: impl Fn(&T, u64, CUstream)) {
    for (seed, mistake) in [(0, false), (0, true), (1, false), (1, true)] {
        let mut found = verdict(seed, |stage| {
            stage.session.allow_device_waits();
            let (state, memory) = (state(), cu::mem_alloc(64)?);
            work(&state, memory, stage.first);
            if !mistake {
                stage.second_waits_for_first()?;
            }
            work(&state, memory + 32, stage.second);
            stage.wait()?;
            unsafe { cu::mem_free(memory) }
        });
        found.dedup();
        assert_eq!(found, Vec::from_iter(mistake.then_some(Misuse::Race)));
    }
}

#[test]
fn two_streams_at_one_workspace() {
    races_for(
        || precise_handle(CUstream::NULL),
        |handle, memory, stream| {
            unsafe { blas::set_stream(handle.as_raw(), stream) }.unwrap();
            raw_product(handle, memory, memory + 8).unwrap();
        },
    );
}

#[test]
fn two_streams_at_one_plan() {
    races_for(
        || plan().unwrap(),
        |plan, memory, stream| unsafe {
            fft::set_stream(plan.as_raw(), stream).unwrap();
            fft::set_work_area(plan.as_raw(), (memory + 16) as _).unwrap();
            fft::exec_c2c(plan.as_raw(), memory as _, (memory + 8) as _, 1).unwrap();
        },
    );
}

#[test]
fn two_streams_at_one_generator() {
    races_for(generator, |generator, memory, stream| {
        draw(generator, memory, stream).unwrap()
    });
}

#[test]
fn planning_and_a_first_draw_wait_for_the_whole_device() {
    for draws in [false, true] {
        catches(Misuse::DeviceWait, |stage, mistake| {
            if !mistake {
                stage.session.allow_device_waits();
            }
            let generator = generator();
            match draws {
                true => (0..2).for_each(|_| draw(&generator, stage.memory, stage.first).unwrap()),
                false => drop(plan().unwrap()),
            }
            stage.wait()
        });
    }
}

#[test]
fn a_first_draw_during_a_capture() {
    catches(Misuse::Capture, |stage, mistake| unsafe {
        stage.session.allow_device_waits();
        let generator = generator();
        if !mistake {
            draw(&generator, stage.memory, stage.second).unwrap();
        }
        cu::stream_begin_capture(stage.first, RELAXED)?;
        assert_eq!(
            draw(&generator, stage.memory, stage.second).is_err(),
            mistake
        );
        if let Ok(graph) = cu::stream_end_capture(stage.first) {
            cu::graph_destroy(graph)?;
        }
        stage.wait()
    });
}

#[test]
fn a_handle_that_is_destroyed_under_its_work() {
    catches(Misuse::UseAfterFree, |stage, mistake| {
        let handle = precise_handle(stage.first);
        raw_product(&handle, stage.memory, stage.memory + 8).unwrap();
        if mistake { Ok(()) } else { stage.wait() }
    });
}

#[test]
fn a_generator_that_is_never_destroyed() {
    catches(Misuse::Leak, |_, mistake| {
        let generator = generator();
        if mistake {
            generator.into_raw();
        }
        Ok(())
    });
}
