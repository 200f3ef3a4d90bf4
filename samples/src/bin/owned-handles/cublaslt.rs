//! What cuBLASLt does only with a GPU: its handle, and what an algorithm can do.

use std::ptr::null_mut;

use cuspan::cublaslt::owned::Handle;
use cuspan::cublaslt::{
    cublasComputeType_t, cublasLtMatmulAlgoCapAttributes_t as Cap, cudaDataType,
    matmul_algo_cap_get_attribute,
};
use cuspan_samples::Result;

use crate::sizes::{Sizes, check};

const F32: cudaDataType = cudaDataType::CUDA_R_32F;
const COMPUTE: cublasComputeType_t = cublasComputeType_t::CUBLAS_COMPUTE_32F;

pub fn run(sizes: &mut Sizes) -> Result {
    let handle = Handle::new()?;
    let mut ids = [0; 4];
    assert!(handle.algo_ids(COMPUTE, F32, F32, F32, F32, F32, &mut ids)? > 0);
    assert!(
        handle
            .algo(COMPUTE, F32, F32, F32, F32, F32, i32::MAX)
            .is_err()
    );
    let algo = handle.algo(COMPUTE, F32, F32, F32, F32, F32, ids[0])?;
    assert_eq!(algo.id()?, ids[0]);

    // SAFETY: A size of 0 asks only for the size.
    let measure =
        |key| unsafe { matmul_algo_cap_get_attribute(&algo.as_raw(), key, null_mut(), 0) }.ok();
    assert_eq!(
        measure(Cap::CUBLASLT_ALGO_CAP_TILE_IDS),
        Some(size_of_val(&*algo.tile_ids()?))
    );
    assert_eq!(
        measure(Cap::CUBLASLT_ALGO_CAP_STAGES_IDS),
        Some(size_of_val(&*algo.stages_ids()?))
    );
    check!(
        sizes, algo, Cap, measure,
        cta_swizzling_support: CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT,
        custom_memory_order: CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER as i32,
        custom_option_max: CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX,
        epilogue_mask: CUBLASLT_ALGO_CAP_EPILOGUE_MASK,
        floating_point_emulation_support: CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT as i32,
        ld_negative: CUBLASLT_ALGO_CAP_LD_NEGATIVE as i32,
        min_alignment_a_bytes: CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES,
        min_alignment_b_bytes: CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES,
        min_alignment_c_bytes: CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES,
        min_alignment_d_bytes: CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES,
        numerical_impl_flags: CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS,
        out_of_place_result_support: CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT as i32,
        pointer_array_batch_support: CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT as i32,
        pointer_array_grouped_support: CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT as i32,
        pointer_mode_mask: CUBLASLT_ALGO_CAP_POINTER_MODE_MASK,
        reduction_scheme_mask: CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK,
        splitk_support: CUBLASLT_ALGO_CAP_SPLITK_SUPPORT as i32,
        strided_batch_support: CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT as i32,
        uplo_support: CUBLASLT_ALGO_CAP_UPLO_SUPPORT as i32,
    );
    Ok(())
}
