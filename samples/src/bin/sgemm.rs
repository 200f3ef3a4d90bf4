//! Multiplies matrices of each type and layout with cuBLAS: directly, in a graph, and from threads.

use cuspan::gpu::math::{Layout, Matrix, MatrixMut, bf16, f16};
use cuspan::gpu::{ErrorKind, Stream};
use cuspan_samples::products::{Case, Number, eighths};
use cuspan_samples::{Result, assert_same, need, open_device};

fn main() -> Result {
    let device = open_device()?;
    need(cuspan::cublas::loader::library())?;
    let stream = device.stream()?;

    // This comes first, so that the device's first handle is made during a capture.
    replayed(&stream)?;
    for case in Case::all() {
        multiply::<f16>(&stream, case)?;
        multiply::<bf16>(&stream, case)?;
        multiply::<f32>(&stream, case)?;
        multiply::<f64>(&stream, case)?;
    }
    across_threads(&stream)?;
    without_old_values(&stream)?;

    let (input, mut output) = (stream.zeros::<f32>(6)?, stream.zeros::<f32>(6)?);
    let wide = Layout::row_major(2, 3);
    let a = Matrix::new(&input, wide)?;
    let error = stream
        .matmul(a, a, MatrixMut::new(&mut output, wide)?)
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidArgument);
    assert!(Matrix::new(input.slice(1..)?, wide).is_err());
    assert!(MatrixMut::new(&mut output, wide.batch(2, 0)).is_err());

    println!("{} products match in each of 4 types", Case::all().len());
    Ok(())
}

fn multiply<T: Number>(stream: &Stream, case: Case) -> Result {
    let [a, b, c] =
        [(case.a, 1), (case.b, 2), (case.c, 3)].map(|(it, seed)| eighths::<T>(it.room(), seed));
    let (left, right) = (stream.upload(&a)?, stream.upload(&b)?);
    let left = Matrix::new(left.slice(case.a.offset..)?, case.a.layout())?;
    let right = Matrix::new(right.slice(case.b.offset..)?, case.b.layout())?;

    let mut output = stream.upload(&c)?;
    stream.matmul(
        left,
        right,
        MatrixMut::new(output.slice_mut(case.c.offset..)?, case.c.layout())?,
    )?;
    case.check(
        [&a, &b, &c, &stream.download(&output)?],
        T::TOLERANCE,
        |sum, _, _| sum,
    );

    stream.upload_to(&c, &mut output)?;
    stream.gemm(
        0.5,
        left,
        right,
        -2.0,
        MatrixMut::new(output.slice_mut(case.c.offset..)?, case.c.layout())?,
    )?;
    case.check(
        [&a, &b, &c, &stream.download(&output)?],
        T::TOLERANCE,
        |sum, old, _| 0.5 * sum - 2.0 * old,
    );
    Ok(())
}

/// A `beta` of zero, with either sign, ignores what the output held.
fn without_old_values(stream: &Stream) -> Result {
    let (layout, len) = (Layout::row_major(128, 128), 128 * 128);
    let ones = stream.upload(&vec![1.0f64; len])?;
    let a = Matrix::new(&ones, layout)?;
    for beta in [0.0, -0.0] {
        let mut output = stream.upload(&vec![f64::NAN; len])?;
        stream.gemm(1.0, a, a, beta, MatrixMut::new(&mut output, layout)?)?;
        assert_same(&stream.download(&output)?, &vec![128.0; len]);
    }
    Ok(())
}

/// A graph multiplies a matrix by its transpose, and gets a new matrix for each replay.
fn replayed(stream: &Stream) -> Result {
    let (mut input, mut output) = (stream.zeros::<f32>(6)?, stream.zeros::<f32>(4)?);
    let graph = stream.capture(|stream| {
        let a = Matrix::new(&input, Layout::row_major(2, 3))?;
        stream.matmul(
            a,
            a.transposed(),
            MatrixMut::new(&mut output, Layout::row_major(2, 2))?,
        )
    })?;
    for scale in [1.0, 3.0] {
        stream.upload_to(
            &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0].map(|it| it * scale),
            &mut input,
        )?;
        stream.replay(&graph)?;
        assert_same(
            &stream.download(&output)?,
            &[14.0, 32.0, 32.0, 77.0].map(|it| it * scale * scale),
        );
    }
    Ok(())
}

/// Threads take turns on a shared stream and their own. A long inner dimension makes cuBLAS use its
/// workspace, which would show a race.
fn across_threads(shared: &Stream) -> Result {
    const K: usize = 1 << 15;
    let accumulate = |value: f32| -> cuspan::gpu::Result<()> {
        let own = shared.device().stream()?;
        let (input, mut sums) = (own.upload(&vec![value; 8 * K])?, own.zeros::<f32>(64)?);
        let a = Matrix::new(&input, Layout::row_major(8, K))?;
        for stream in [shared, &own].repeat(8) {
            stream.gemm(
                1.0,
                a,
                a.transposed(),
                1.0,
                MatrixMut::new(&mut sums, Layout::row_major(8, 8))?,
            )?;
        }
        assert_same(
            &shared.download(&sums)?,
            &[16.0 * K as f32 * value * value; 64],
        );
        Ok(())
    };
    std::thread::scope(|scope| {
        let threads = [1.0, 2.0, 3.0].map(|value| scope.spawn(move || accumulate(value)));
        Ok(threads
            .into_iter()
            .try_for_each(|it| it.join().expect("the sums are right"))?)
    })
}
