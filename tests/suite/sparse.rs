//! What the real cuSPARSE and cuSOLVER do without a GPU.

use std::ptr::without_provenance_mut;

use cuspan::cusolver::owned::{IrsParams, MgGrid};
use cuspan::cusolver::{self, cusolverMgGridMapping_t};
use cuspan::cusparse::owned::{MatDescr, SpMat};
use cuspan::cusparse::{
    self, cudaDataType, cusparseDiagType_t, cusparseFillMode_t, cusparseFormat_t,
    cusparseIndexBase_t, cusparseIndexType_t, cusparseSpMatStorage_t, cusparseSymmetryType_t,
};
use test_support::child::{self, Child};

use crate::workspace::{dependency_path, library_file, release, subject, variable};

fn on_each_release(name: &str) {
    for (number, _) in subject(name).tested_releases() {
        Child::new(&number.to_string())
            .env(variable(name), library_file(name, number))
            .env("LD_LIBRARY_PATH", dependency_path(name, number))
            .run();
    }
}

#[test]
fn a_sparse_matrix_gives_back_its_parts_and_attributes() {
    child::enter(|number| {
        let [offsets, columns, values] = [0x1000, 0x2000, 0x3000].map(without_provenance_mut);
        let (index, base, element) = (
            cusparseIndexType_t::CUSPARSE_INDEX_64I,
            cusparseIndexBase_t::CUSPARSE_INDEX_BASE_ONE,
            cudaDataType::CUDA_C_32F,
        );
        // SAFETY: No work uses the matrix, so nothing follows its addresses.
        let mut matrix = unsafe {
            SpMat::new_csr(
                5, 6, 7, offsets, columns, values, index, index, base, element,
            )
            .unwrap()
        };
        assert_eq!(
            matrix.format().unwrap(),
            cusparseFormat_t::CUSPARSE_FORMAT_CSR
        );
        assert_eq!(
            // SAFETY: It has that format.
            unsafe { matrix.csr() }.unwrap(),
            (
                5, 6, 7, offsets, columns, values, index, index, base, element
            )
        );

        // The library refuses an attribute whose size is not its own.
        let upper = cusparseFillMode_t::CUSPARSE_FILL_MODE_UPPER;
        let unit = cusparseDiagType_t::CUSPARSE_DIAG_TYPE_UNIT;
        matrix.set_fill_mode(upper).unwrap();
        matrix.set_diag_type(unit).unwrap();
        assert_eq!(matrix.fill_mode().unwrap(), upper);
        assert_eq!(matrix.diag_type().unwrap(), unit);
        if release(number) >= release("13.5") {
            let storage = cusparseSpMatStorage_t::CUSPARSE_STORE_UPPER;
            let symmetry = cusparseSymmetryType_t::CUSPARSE_GENERAL;
            matrix.set_storage(storage).unwrap();
            matrix.set_symmetry_type(symmetry).unwrap();
            assert_eq!(matrix.storage().unwrap(), storage);
            assert_eq!(matrix.symmetry_type().unwrap(), symmetry);
        } else {
            assert!(matrix.storage().unwrap_err().status().is_some());
        }

        let error = MatDescr::new()
            .unwrap()
            .set_index_base(cusparseIndexBase_t(9));
        let message = error.unwrap_err().to_string();
        assert!(message.contains("invalid value"), "{message}");
        assert!(cusparse::get_error_name(cusparse::cusparseStatus_t(999)).is_ok());
        String::new()
    });
    on_each_release("cusparse");
}

#[test]
fn the_file_of_mg_is_loaded_only_for_its_own_functions() {
    child::enter(|_| {
        let is_loaded = || {
            let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
            maps.contains("libcusolverMg")
        };
        let mut settings = IrsParams::new().unwrap();
        settings.set_max_iters(17).unwrap();
        assert_eq!(settings.max_iters().unwrap(), 17);
        assert!(!is_loaded());

        let mapping = cusolverMgGridMapping_t::CUDALIBMG_GRID_MAPPING_COL_MAJOR;
        // SAFETY: No work uses the grid, so nothing looks for its device.
        let grid = unsafe { MgGrid::new(&[0], mapping) }.unwrap();
        assert!(is_loaded() && !grid.as_raw().is_null());
        String::new()
    });
    on_each_release("cusolver");
}

#[test]
fn cusolver_takes_the_types_of_cusparse_and_cublas() {
    use std::any::TypeId;
    let pairs = [
        [
            TypeId::of::<cusolver::cusparseMatDescr_t>(),
            TypeId::of::<cusparse::cusparseMatDescr_t>(),
        ],
        [
            TypeId::of::<cusolver::cublasSideMode_t>(),
            TypeId::of::<cuspan::cublas::cublasSideMode_t>(),
        ],
        [
            TypeId::of::<cusolver::cuComplex>(),
            TypeId::of::<cuspan::cublas::cuComplex>(),
        ],
    ];
    for [ours, theirs] in pairs {
        assert_eq!(ours, theirs);
    }
}
