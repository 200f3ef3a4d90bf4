//! What the committed specs say of the real headers.

use cuspan_codegen::model::{Place, Target};

use crate::workspace::{SUBJECTS, release, subject};

#[test]
fn every_function_up_to_13_1_is_there() {
    let counts = [
        ("driver", 501),
        ("runtime", 380),
        ("nvml", 380),
        ("cufile", 45),
        ("nvrtc", 26),
        ("nvjitlink", 14),
        ("nvvm", 14),
        ("nvfatbin", 12),
    ];
    for (name, count) in counts {
        let functions = subject(name).spec.functions.iter();
        assert_eq!(
            functions
                .filter(|it| it.introduced() <= release("13.1"))
                .count(),
            count,
            "{name}"
        );
    }
}

#[test]
fn the_eight_core_libraries_have_1460_functions_up_to_13_5() {
    let core = [
        "cufile",
        "driver",
        "nvfatbin",
        "nvjitlink",
        "nvml",
        "nvrtc",
        "nvvm",
        "runtime",
    ];
    let functions = core
        .into_iter()
        .flat_map(|name| &subject(name).spec.functions);
    assert_eq!(
        functions
            .filter(|it| it.introduced() <= release("13.5"))
            .count(),
        1460
    );
}

#[test]
fn arrival_and_entry_point_are_two_facts() {
    for (name, introduced, version) in [
        ("cuLogsCurrent", "12.9", 12090),
        ("cuMemBatchDecompressAsync", "12.8", 12060),
        ("cuMulticastBindMem_v2", "13.1", 13010),
    ] {
        let function = &subject("driver").api.forms_of(name)[0];
        let entry_point = function
            .bindings()
            .next()
            .unwrap()
            .entry_point
            .as_ref()
            .unwrap();
        assert_eq!(
            (function.lifetime.introduced, entry_point.version),
            (release(introduced), version)
        );
    }
    assert_eq!(
        subject("nvfatbin").api.forms_of("nvFatbinAddReloc")[0]
            .lifetime
            .to_string(),
        "12.5"
    );
    assert_eq!(
        subject("cufile").api.forms_of("cuFileRead")[0]
            .lifetime
            .to_string(),
        "12.6 or earlier"
    );
}

#[test]
fn only_functions_whose_abi_changed_lose_their_root_name() {
    let by_name = SUBJECTS
        .iter()
        .flat_map(|it| it.api.functions.chunk_by(|a, b| a.name == b.name));
    let names: Vec<&str> = by_name
        .filter(|forms| !forms.iter().any(|it| it.place.at_root()))
        .map(|forms| &*forms[0].name)
        .collect();
    let expected = "nvmlGpmMetricsGet cudaChooseDevice cudaGetDeviceProperties cudaGraphAddDependencies cudaGraphAddNode \
        cudaGraphGetEdges cudaGraphNodeGetDependencies cudaGraphNodeGetDependentNodes cudaGraphRemoveDependencies \
        cudaMemAdvise cudaMemPrefetchAsync cudaMemcpy3DBatchAsync cudaMemcpyBatchAsync cudaStreamGetCaptureInfo \
        cudaStreamUpdateCaptureDependencies";
    assert_eq!(names.join(" "), expected);
}

#[test]
fn a_struct_that_grew_within_a_major_is_not_trusted_on_unread_releases() {
    let nvml = subject("nvml");
    let mut unread = nvml.spec.releases.last().unwrap().release;
    unread.minor += 1;
    let newest = nvml.api.forms_of("nvmlGpmMetricsGet").last().unwrap();
    assert!(matches!(newest.place, Place::Form(_)));
    assert_eq!(*newest.target_on(unread), Target::Unverified);
    assert!(matches!(
        nvml.api.forms_of("nvmlDeviceGetName")[0].target_on(unread),
        Target::Bound(_)
    ));
}

#[test]
fn shared_types_are_one_type_and_values_print_by_name() {
    use cuspan::{cublas, cufft, cufile, driver, runtime};
    let stream: cublas::cudaStream_t = driver::CU_STREAM_PER_THREAD;
    assert_eq!(stream, runtime::cudaStreamPerThread);
    let _: runtime::cudaArray_t = driver::CUarray::NULL;
    let _: cufft::cufftComplex = runtime::float2 { x: 0.0, y: 1.0 };
    assert_eq!(
        cufile::CUfileError_t::default().cu_err,
        driver::CUresult::CUDA_SUCCESS
    );

    assert_eq!(format!("{:?}", driver::CUresult(12345)), "CUresult(12345)");
    assert_eq!(
        driver::CUresult(100).result().unwrap_err().to_string(),
        "CUDA_ERROR_NO_DEVICE"
    );
    let flags = driver::CUevent_flags::CU_EVENT_BLOCKING_SYNC
        | driver::CUevent_flags::CU_EVENT_DISABLE_TIMING;
    assert_eq!(
        format!("{flags:?}"),
        "CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING"
    );

    // The field has moved into an anonymous union in the newest headers.
    let mut location = driver::CUmemLocation {
        type_: driver::CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE,
        id: 0,
    };
    location.id += 3;
    assert_eq!((location.id, size_of_val(&location)), (3, 8));
}
