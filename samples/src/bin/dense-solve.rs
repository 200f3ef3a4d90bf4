//! Solves a linear system with three of cuSOLVER's interfaces, and checks each against the CPU.

use cuspan::cusolver::owned::{DnHandle, MgGrid, MgHandle};
use cuspan::cusolver::{self, cublasOperation_t, cudaDataType, cusolverMgGridMapping_t};
use cuspan::gpu::{Buffer, Stream};
use cuspan_samples::{Result, check, need, numbers, open_device};

const SIZE: usize = 192;
const N: i32 = SIZE as i32;
const F64: cudaDataType = cudaDataType::CUDA_R_64F;
const AS_IT_IS: cublasOperation_t = cublasOperation_t::CUBLAS_OP_N;

/// `matrix` times `solution` is `right_side`, exactly. The matrix holds one column after another.
struct System {
    matrix: Vec<f64>,
    solution: Vec<f64>,
    right_side: Vec<f64>,
}

fn main() -> Result {
    let device = open_device()?;
    need(cusolver::loader::library())?;
    let (stream, system) = (device.stream()?, System::new(2));
    check("LU factors", by_factors(&stream, &system))?;
    check("refinement", by_refinement(&stream, &system))?;
    check("Mg on one GPU", by_mg(&stream, &system))
}

/// Factors once, and solves for one right side directly and for others from a graph.
fn by_factors(stream: &Stream, system: &System) -> Result {
    let mut matrix = stream.upload(&system.matrix)?;
    let (mut pivots, mut infos) = (stream.zeros::<i32>(SIZE)?, stream.upload(&[-1, -1])?);
    let (a, rows) = (matrix.as_mut_ptr(), pivots.as_mut_ptr());
    let info = infos.as_mut_ptr();

    // SAFETY: The matrix has N by N elements.
    let length = stream.enqueue_with(&[], |handle: &DnHandle| unsafe {
        Ok(cusolver::dn_dgetrf_buffer_size(
            handle.as_raw(),
            N,
            N,
            a,
            N,
        )?)
    })?;
    let mut workspace = stream.alloc::<f64>(length.try_into()?)?;
    let work = workspace.as_mut_ptr();
    stream.enqueue_with(
        &[
            matrix.view_mut().writes(),
            pivots.view_mut().writes(),
            infos.view_mut().writes(),
            workspace.view_mut().writes(),
        ],
        // SAFETY: Each buffer has the size that the reference asks for, and is named as written.
        |handle: &DnHandle| unsafe {
            Ok(cusolver::dn_dgetrf(
                handle.as_raw(),
                N,
                N,
                a,
                N,
                work,
                rows,
                info,
            )?)
        },
    )?;

    let mut solve = |stream: &Stream, vector: &mut Buffer<f64>| {
        let (b, info) = (vector.as_mut_ptr(), info.wrapping_add(1));
        stream.enqueue_with(
            &[
                matrix.view().reads(),
                pivots.view().reads(),
                vector.view_mut().writes(),
                infos.view_mut().writes(),
            ],
            // SAFETY: As above. The factors and their pivots are only read.
            |handle: &DnHandle| unsafe {
                Ok(cusolver::dn_dgetrs(
                    handle.as_raw(),
                    AS_IT_IS,
                    N,
                    1,
                    a,
                    N,
                    rows,
                    b,
                    N,
                    info,
                )?)
            },
        )
    };
    let mut vector = stream.upload(&system.right_side)?;
    solve(stream, &mut vector)?;
    system.compare(&stream.download(&vector)?);

    let graph = stream.capture(|stream| solve(stream, &mut vector))?;
    for other in [System::new(3), System::new(4)] {
        stream.upload_to(&other.right_side, &mut vector)?;
        stream.replay(&graph)?;
        other.compare(&stream.download(&vector)?);
    }
    assert_eq!(stream.download(&infos)?, [0, 0]);
    Ok(())
}

/// Factors in single precision, and refines the solution to double.
fn by_refinement(stream: &Stream, system: &System) -> Result {
    let mut matrix = stream.upload(&system.matrix)?;
    let (mut right_side, mut solution) = (stream.upload(&system.right_side)?, stream.zeros(SIZE)?);
    let (mut pivots, mut infos) = (stream.zeros::<i32>(SIZE)?, stream.upload(&[-1])?);
    let [a, b, x] = [&mut matrix, &mut right_side, &mut solution].map(|it| it.as_mut_ptr());
    let [rows, info] = [&mut pivots, &mut infos].map(|it| it.as_mut_ptr());

    // SAFETY: Each buffer has the size that the reference asks for.
    let bytes = stream.enqueue_with(&[], |handle: &DnHandle| unsafe {
        let (handle, none) = (handle.as_raw(), std::ptr::null_mut());
        Ok(cusolver::dn_dsgesv_buffer_size(
            handle, N, 1, a, N, rows, b, N, x, N, none,
        )?)
    })?;
    let mut workspace = stream.alloc::<u8>(bytes)?;
    let work = workspace.as_mut_ptr().cast();
    // SAFETY: As above, and the stream is told of each.
    let solve = |handle: &DnHandle| unsafe {
        let handle = handle.as_raw();
        Ok(cusolver::dn_dsgesv(
            handle, N, 1, a, N, rows, b, N, x, N, work, bytes, info,
        )?)
    };
    let iterations = stream.enqueue_with(
        &[
            matrix.view_mut().writes(),
            right_side.view().reads(),
            solution.view_mut().writes(),
            pivots.view_mut().writes(),
            infos.view_mut().writes(),
            workspace.view_mut().writes(),
        ],
        solve,
    )?;
    assert!(iterations > 0, "it did not refine: {iterations}");
    assert_eq!(stream.download(&infos)?, [0]);
    system.compare(&stream.download(&solution)?);
    Ok(())
}

/// Mg takes an address on each GPU for every array, and works in streams of its own.
fn by_mg(stream: &Stream, system: &System) -> Result {
    const BLOCK: i64 = 64;
    let matrix = stream.upload(&system.matrix)?;
    // Each GPU has room for whole blocks of columns.
    let mut padded = system.right_side.clone();
    padded.resize(SIZE * BLOCK as usize, 0.0);
    let (vector, pivots) = (stream.upload(&padded)?, stream.zeros::<i32>(SIZE)?);
    let (mut a, mut b) = ([matrix.as_raw() as _], [vector.as_raw() as _]);
    let mut rows = [pivots.as_raw() as *mut i32];
    let (a, b, rows) = (a.as_mut_ptr(), b.as_mut_ptr(), rows.as_mut_ptr());

    let mut mg = MgHandle::new()?;
    let mapping = cusolverMgGridMapping_t::CUDALIBMG_GRID_MAPPING_COL_MAJOR;
    // SAFETY: Device 0 is open. Each buffer has the size that the reference asks for, is ready
    // before the work starts, and is used by nothing else until the device is idle.
    unsafe {
        mg.device_select(&[0])?;
        let grid = MgGrid::new(&[0], mapping)?;
        let of_a = grid.matrix(N.into(), N.into(), N.into(), BLOCK, F64)?;
        let of_b = grid.matrix(N.into(), 1, N.into(), BLOCK, F64)?;
        let to_factor = mg.getrf_buffer_size(N, N, a, 1, 1, &of_a, rows, F64)?;
        let to_solve =
            mg.getrs_buffer_size(AS_IT_IS, N, 1, a, 1, 1, &of_a, rows, b, 1, 1, &of_b, F64)?;
        let length = to_factor.max(to_solve);
        let workspace = stream.zeros::<f64>(length.try_into()?)?;
        let mut work = [workspace.as_raw() as _];
        let work = work.as_mut_ptr();

        wait_for_device(stream)?;
        assert_eq!(mg.getrf(N, N, a, 1, 1, &of_a, rows, F64, work, length)?, 0);
        let info = mg.getrs(
            AS_IT_IS, N, 1, a, 1, 1, &of_a, rows, b, 1, 1, &of_b, F64, work, length,
        )?;
        wait_for_device(stream)?;
        assert_eq!(info, 0);
        system.compare(&stream.download(vector.slice(..SIZE)?)?);

        // A singular matrix is no error: the result counts the first pivot that is zero, from 1.
        let zeros = stream.zeros::<f64>(SIZE * SIZE)?;
        *a = zeros.as_raw() as _;
        wait_for_device(stream)?;
        let info = mg.getrf(N, N, a, 1, 1, &of_a, rows, F64, work, length)?;
        wait_for_device(stream)?;
        assert_eq!(info, 1);
    }
    Ok(())
}

fn wait_for_device(stream: &Stream) -> Result {
    Ok(stream.enqueue(&[], |_| Ok(cuspan::driver::ctx_synchronize()?))?)
}

impl System {
    /// All have one matrix, and `seed` chooses the solution.
    fn new(seed: u32) -> Self {
        let whole = |count, seed| Vec::from_iter(numbers(count, seed).into_iter().map(f64::from));
        let (mut matrix, solution) = (whole(SIZE * SIZE, 1), whole(SIZE, seed));
        let mut right_side = vec![0.0; SIZE];
        for (index, column) in matrix.chunks_mut(SIZE).enumerate() {
            // Large elements off the diagonal make it regular, and make the solvers swap rows.
            column[(index + 1) % SIZE] += 2000.0;
            for (sum, value) in right_side.iter_mut().zip(column) {
                *sum += *value * solution[index];
            }
        }
        Self {
            matrix,
            solution,
            right_side,
        }
    }

    #[track_caller]
    fn compare(&self, actual: &[f64]) {
        assert_eq!(actual.len(), SIZE);
        for (index, (actual, expected)) in actual.iter().zip(&self.solution).enumerate() {
            assert!(
                (actual - expected).abs() < 1e-10,
                "unknown {index} is {actual}, not {expected}"
            );
        }
    }
}
