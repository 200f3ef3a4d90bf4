//! Convolves images with cuDNN, through its descriptors and through its graph API. Each call is
//! also captured, and replayed with new images.

use std::ffi::c_void;
use std::ptr::without_provenance_mut;

use cuspan::cudnn::owned::{
    BackendDescriptor, ConvolutionDescriptor, FilterDescriptor, Handle, TensorDescriptor,
};
use cuspan::cudnn::{
    self, cudnnBackendAttributeName_t as Name, cudnnBackendAttributeType_t as Type,
    cudnnBackendDescriptorType_t as Kind, cudnnBackendHeurMode_t, cudnnConvolutionFwdAlgoPerf_t,
    cudnnConvolutionMode_t, cudnnDataType_t, cudnnStatus_t, cudnnTensorFormat_t,
};
use cuspan::gpu::{self, Buffer, Stream};
use cuspan_samples::{Result, check, need, numbers, open_device};

/// Images, channels, rows and columns. The filter moves by 1, over a padding of 1.
const INPUT: [i32; 4] = [2, 4, 9, 12];
const FILTER: [i32; 4] = [8, 4, 3, 3];
const OUTPUT: [i32; 4] = [2, 8, 9, 12];

const FLOAT: cudnnDataType_t = cudnnDataType_t::CUDNN_DATA_FLOAT;
const MODE: cudnnConvolutionMode_t = cudnnConvolutionMode_t::CUDNN_CROSS_CORRELATION;

fn main() -> Result {
    let device = open_device()?;
    let library = need(cudnn::loader::library())?;
    let version = cudnn::get_version()?;
    let (major, minor, patch) = (version / 10_000, version / 100 % 100, version % 100);
    println!(
        "cuDNN {major}.{minor}.{patch} at {}",
        library.path().display()
    );

    let stream = device.stream()?;
    check("descriptors", with_descriptors(&stream))?;
    check("the graph API", with_graph(&stream))
}

fn with_descriptors(stream: &Stream) -> Result {
    let format = cudnnTensorFormat_t::CUDNN_TENSOR_NCHW;
    let (mut x, mut y) = (TensorDescriptor::new()?, TensorDescriptor::new()?);
    x.set_nd(FLOAT, &INPUT, &strides(INPUT))?;
    y.set_nd(FLOAT, &OUTPUT, &strides(OUTPUT))?;
    let mut w = FilterDescriptor::new()?;
    w.set_nd(FLOAT, format, &FILTER)?;
    let mut convolution = ConvolutionDescriptor::new()?;
    convolution.set_nd(&[1, 1], &[1, 1], &[1, 1], MODE, FLOAT)?;

    let mut choices = [cudnnConvolutionFwdAlgoPerf_t::default(); 8];
    // SAFETY: Each descriptor is set.
    let count = stream.enqueue_with(&[], |handle: &Handle| unsafe {
        assert_eq!(convolution.forward_output_dim_2d(&x, &w)?, OUTPUT.into());
        Ok(handle.convolution_forward_algorithm_v7(&x, &w, &convolution, &y, &mut choices)?)
    })?;
    let mut found = choices[..usize::try_from(count)?].iter();
    let best = found.find(|it| it.status == cudnnStatus_t::CUDNN_STATUS_SUCCESS);
    let algo = best.ok_or("cuDNN has no algorithm for this")?.algo;
    // SAFETY: As above.
    let size = stream.enqueue_with(&[], |handle: &Handle| unsafe {
        Ok(handle.convolution_forward_workspace_size(&x, &w, &convolution, &y, algo)?)
    })?;
    let (one, zero) = (1.0f32, 0.0f32);
    let (alpha, beta) = ((&raw const one).cast(), (&raw const zero).cast());
    run(
        stream,
        size,
        |handle, [input, filter, output, workspace]| {
            // SAFETY: `run` gives memory of these shapes, and a workspace of this size.
            Ok(unsafe {
                handle.convolution_forward(
                    alpha,
                    &x,
                    input,
                    &w,
                    filter,
                    &convolution,
                    algo,
                    workspace,
                    size,
                    beta,
                    &y,
                    output,
                )
            }?)
        },
    )
}

fn with_graph(stream: &Stream) -> Result {
    let (x, w, y) = (tensor(0, INPUT)?, tensor(1, FILTER)?, tensor(2, OUTPUT)?);
    let mut convolution = BackendDescriptor::new(Kind::CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)?;
    let mut operation =
        BackendDescriptor::new(Kind::CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR)?;
    let mut graph = BackendDescriptor::new(Kind::CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR)?;
    let mut heuristic = BackendDescriptor::new(Kind::CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR)?;
    let config = BackendDescriptor::new(Kind::CUDNN_BACKEND_ENGINECFG_DESCRIPTOR)?;
    let mut plan = BackendDescriptor::new(Kind::CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR)?;
    let mut size = [0i64];
    // SAFETY: Each list has the type that is named beside it, and each descriptor is dropped
    // before those that it names. The device keeps the handle after it has lent it.
    stream.enqueue_with(&[], |handle: &Handle| unsafe {
        let it = &mut convolution;
        it.set_attribute(
            Name::CUDNN_ATTR_CONVOLUTION_COMP_TYPE,
            Type::CUDNN_TYPE_DATA_TYPE,
            &[FLOAT],
        )?;
        it.set_attribute(
            Name::CUDNN_ATTR_CONVOLUTION_CONV_MODE,
            Type::CUDNN_TYPE_CONVOLUTION_MODE,
            &[MODE],
        )?;
        set_integers(it, Name::CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, &[2])?;
        set_integers(it, Name::CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, &[1, 1])?;
        set_integers(it, Name::CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, &[1, 1])?;
        set_integers(it, Name::CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, &[1, 1])?;
        set_integers(it, Name::CUDNN_ATTR_CONVOLUTION_DILATIONS, &[1, 1])?;
        it.finalize()?;

        let it = &mut operation;
        link(it, Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X, &x)?;
        link(it, Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, &w)?;
        link(it, Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y, &y)?;
        link(
            it,
            Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC,
            &convolution,
        )?;
        for (name, scale) in [
            (Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA, 1.0f32),
            (Name::CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA, 0.0),
        ] {
            it.set_attribute(name, Type::CUDNN_TYPE_FLOAT, &[scale])?;
        }
        it.finalize()?;

        let raw = [handle.as_raw()];
        graph.set_attribute(
            Name::CUDNN_ATTR_OPERATIONGRAPH_HANDLE,
            Type::CUDNN_TYPE_HANDLE,
            &raw,
        )?;
        link(&mut graph, Name::CUDNN_ATTR_OPERATIONGRAPH_OPS, &operation)?;
        graph.finalize()?;

        let mode = [cudnnBackendHeurMode_t::CUDNN_HEUR_MODE_A];
        link(
            &mut heuristic,
            Name::CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH,
            &graph,
        )?;
        heuristic.set_attribute(
            Name::CUDNN_ATTR_ENGINEHEUR_MODE,
            Type::CUDNN_TYPE_HEUR_MODE,
            &mode,
        )?;
        heuristic.finalize()?;
        // An empty list asks for the count. Descriptors in a list are filled where they are.
        let (results, of) = (
            Name::CUDNN_ATTR_ENGINEHEUR_RESULTS,
            Type::CUDNN_TYPE_BACKEND_DESCRIPTOR,
        );
        let mut best = [config.as_raw()];
        let count = heuristic.attribute(results, of, &mut best[..0])?;
        println!("{count} engine configurations fit");
        assert_eq!(heuristic.attribute(results, of, &mut best)?, 1);

        plan.set_attribute(
            Name::CUDNN_ATTR_EXECUTION_PLAN_HANDLE,
            Type::CUDNN_TYPE_HANDLE,
            &raw,
        )?;
        link(
            &mut plan,
            Name::CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG,
            &config,
        )?;
        plan.finalize()?;
        plan.attribute(
            Name::CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE,
            Type::CUDNN_TYPE_INT64,
            &mut size,
        )?;
        Ok(())
    })?;

    run(
        stream,
        usize::try_from(size[0])?,
        |handle, [input, filter, output, workspace]| {
            let mut pack = BackendDescriptor::new(Kind::CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR)?;
            let (data, pointer) = ([input, filter, output], Type::CUDNN_TYPE_VOID_PTR);
            // SAFETY: `run` gives memory of the tensors' shapes, and a workspace of the plan's size.
            unsafe {
                set_integers(
                    &mut pack,
                    Name::CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS,
                    &[0, 1, 2],
                )?;
                pack.set_attribute(Name::CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, pointer, &data)?;
                pack.set_attribute(
                    Name::CUDNN_ATTR_VARIANT_PACK_WORKSPACE,
                    pointer,
                    &[workspace],
                )?;
                pack.finalize()?;
                Ok(handle.execute(&plan, &pack)?)
            }
        },
    )
}

/// A packed tensor of the graph API, which a variant pack knows by `id`.
fn tensor(id: i64, shape: [i32; 4]) -> Result<BackendDescriptor> {
    let mut it = BackendDescriptor::new(Kind::CUDNN_BACKEND_TENSOR_DESCRIPTOR)?;
    // SAFETY: Each list has the type that is named beside it, and none holds a pointer.
    unsafe {
        it.set_attribute(
            Name::CUDNN_ATTR_TENSOR_DATA_TYPE,
            Type::CUDNN_TYPE_DATA_TYPE,
            &[FLOAT],
        )?;
        set_integers(&mut it, Name::CUDNN_ATTR_TENSOR_UNIQUE_ID, &[id])?;
        set_integers(&mut it, Name::CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, &[16])?;
        set_integers(
            &mut it,
            Name::CUDNN_ATTR_TENSOR_DIMENSIONS,
            &shape.map(i64::from),
        )?;
        set_integers(
            &mut it,
            Name::CUDNN_ATTR_TENSOR_STRIDES,
            &strides(shape).map(i64::from),
        )?;
        it.finalize()?;
    }
    Ok(it)
}

/// # Safety
///
/// The attribute must be a list of this many integers.
unsafe fn set_integers(of: &mut BackendDescriptor, name: Name, values: &[i64]) -> gpu::Result<()> {
    // SAFETY: The elements are of the type that is named.
    Ok(unsafe { of.set_attribute(name, Type::CUDNN_TYPE_INT64, values) }?)
}

/// # Safety
///
/// `to` must outlive every use of `from`.
unsafe fn link(
    from: &mut BackendDescriptor,
    name: Name,
    to: &BackendDescriptor,
) -> gpu::Result<()> {
    // SAFETY: The element is a descriptor, and the caller keeps it alive.
    Ok(unsafe { from.set_attribute(name, Type::CUDNN_TYPE_BACKEND_DESCRIPTOR, &[to.as_raw()]) }?)
}

/// Gives `convolve` a handle, the input, the filter, the output and a workspace. Checks the output of
/// a direct call, and of replays with other images.
fn run(
    stream: &Stream,
    workspace_size: usize,
    convolve: impl Fn(&Handle, [*mut c_void; 4]) -> gpu::Result<()>,
) -> Result {
    let (images, weights) = (numbers(len(INPUT), 1), numbers(len(FILTER), 2));
    let (mut input, filter) = (stream.upload(&images)?, stream.upload(&weights)?);
    let mut output = stream.zeros::<f32>(len(OUTPUT))?;
    let mut workspace = stream.alloc::<u8>(workspace_size)?;
    let addresses = [
        input.as_raw(),
        filter.as_raw(),
        output.as_raw(),
        workspace.as_raw(),
    ];
    let pointers = addresses.map(|it| without_provenance_mut(it as usize));
    let mut enqueue = |stream: &Stream, input: &Buffer<f32>, output: &mut Buffer<f32>| {
        let (mut written, mut scratch) = (output.view_mut(), workspace.view_mut());
        let accesses = [
            input.view().reads(),
            filter.view().reads(),
            written.writes(),
            scratch.writes(),
        ];
        stream.enqueue_with(&accesses, |handle: &Handle| convolve(handle, pointers))
    };
    enqueue(stream, &input, &mut output)?;
    compare(stream.download(&output)?, on_cpu(&images, &weights));

    let graph = stream.capture(|stream| enqueue(stream, &input, &mut output))?;
    for seed in [3, 4] {
        let images = numbers(len(INPUT), seed);
        stream.upload_to(&images, &mut input)?;
        stream.replay(&graph)?;
        compare(stream.download(&output)?, on_cpu(&images, &weights));
    }
    Ok(())
}

#[track_caller]
fn compare(actual: Vec<f32>, expected: Vec<f32>) {
    assert_eq!(actual.len(), expected.len());
    for (index, (actual, expected)) in actual.into_iter().zip(expected).enumerate() {
        // The sums are whole numbers, but Winograd's algorithm and the FFT round on the way.
        assert!(
            (actual - expected).abs() < 0.25,
            "element {index} is {actual}, and not {expected}"
        );
    }
}

fn on_cpu(images: &[f32], weights: &[f32]) -> Vec<f32> {
    let [_, channels, rows, columns] = INPUT;
    let sum_at = |[image, map, row, column]: [i32; 4]| {
        let mut sum = 0.0;
        for [_, channel, down, across] in places([1, channels, FILTER[2], FILTER[3]]) {
            let (row, column) = (row + down - 1, column + across - 1);
            if (0..rows).contains(&row) && (0..columns).contains(&column) {
                sum += images[offset(INPUT, [image, channel, row, column])]
                    * weights[offset(FILTER, [map, channel, down, across])];
            }
        }
        sum
    };
    places(OUTPUT).map(sum_at).collect()
}

fn len(shape: [i32; 4]) -> usize {
    shape.iter().product::<i32>() as usize
}

fn strides([_, channels, rows, columns]: [i32; 4]) -> [i32; 4] {
    [channels * rows * columns, rows * columns, columns, 1]
}

fn offset(shape: [i32; 4], place: [i32; 4]) -> usize {
    let steps = strides(shape).into_iter().zip(place);
    steps.map(|(stride, at)| stride * at).sum::<i32>() as usize
}

/// Each place in a tensor of this shape, in the order of memory.
fn places(shape: [i32; 4]) -> impl Iterator<Item = [i32; 4]> {
    let strides = strides(shape);
    (0..len(shape) as i32).map(move |at| [0, 1, 2, 3].map(|axis| at / strides[axis] % shape[axis]))
}
