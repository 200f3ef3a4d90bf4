//! Each rule for wrappers against a fake that checks its arguments and fills its buffers.
//!
//! The `unsafe` calls here are sound because the fake reads handles as plain numbers.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::path::PathBuf;
use std::ptr::{null_mut, without_provenance_mut as address};
use std::sync::LazyLock;

use cuspan::driver::{self, CUfunction, CUgraph, CUgraphNode, CUstream};
use cuspan::{cufile, nvml, nvrtc};
use test_support::child::{self, Child};

use crate::tools::shared_library;
use crate::workspace::variable;

/// Counts allocations, and aborts if anything wrote past the end of one.
struct Guarded;

const GUARD: [u8; 32] = [0xa5; 32];

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

// SAFETY: each block is the system allocator's, longer by the guard, and is freed as it was made.
unsafe impl GlobalAlloc for Guarded {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the guard is written within the longer block.
        unsafe {
            let block = System.alloc(Layout::from_size_align_unchecked(
                layout.size() + GUARD.len(),
                layout.align(),
            ));
            if !block.is_null() {
                block.add(layout.size()).cast::<[u8; 32]>().write(GUARD);
            }
            block
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `alloc` made this block, with the guard after `layout.size()` bytes.
        unsafe {
            if block.add(layout.size()).cast::<[u8; 32]>().read() != GUARD {
                std::process::abort();
            }
            System.dealloc(
                block,
                Layout::from_size_align_unchecked(layout.size() + GUARD.len(), layout.align()),
            );
        }
    }
}

#[global_allocator]
static ALLOCATOR: Guarded = Guarded;

static FAKE: LazyLock<PathBuf> =
    LazyLock::new(|| shared_library("wrapped.so", include_str!("../fakes/wrapped.c"), &[]));

fn child_with_fakes(version: &str) -> Child {
    let libraries = ["driver", "nvml", "nvrtc", "cufile", "nvjitlink", "nvfatbin"].into_iter();
    libraries.fold(
        Child::new(version).env("FAKE_VERSION", version),
        |child, name| child.env(variable(name), &*FAKE),
    )
}

pub fn with_fakes(body: impl FnOnce()) {
    child::enter(|_| {
        body();
        "done".into()
    });
    assert_eq!(child_with_fakes("12080").run(), "done");
}

#[test]
#[expect(deprecated, reason = "it is the simplest function with two outputs")]
fn outputs_are_returned_only_after_success() {
    with_fakes(|| {
        assert_eq!(driver::device_compute_capability(0).unwrap(), (9, 1));
        assert_eq!(
            driver::device_compute_capability(101)
                .unwrap_err()
                .function(),
            "cuDeviceComputeCapability"
        );
        assert_eq!(
            driver::device_get_luid(0).unwrap(),
            ([1, 0, 0, 0, 0, 0, 0, 8], 5)
        );
    });
}

#[test]
fn an_error_has_the_function_the_status_and_the_library_s_words() {
    with_fakes(|| {
        assert_eq!(
            driver::init(100).unwrap_err().to_string(),
            "cuInit failed with CUDA_ERROR_NO_DEVICE: nothing here"
        );
        let unknown = driver::init(12345).unwrap_err();
        assert_eq!(unknown.status(), Some(driver::CUresult(12345)));
        assert_eq!(
            cuspan::Error::from(unknown).to_string(),
            "cuInit failed with CUresult(12345)"
        );
    });
}

#[test]
fn text_and_paths_go_in_and_come_out() {
    with_fakes(|| unsafe {
        assert_eq!(driver::device_get_by_pci_bus_id("0:1").unwrap(), 3);
        assert!(matches!(
            driver::device_get_by_pci_bus_id("0\0").unwrap_err().kind(),
            driver::ErrorKind::Argument(_)
        ));
        driver::module_load("déjà vu/k.ptx").unwrap();
        assert_eq!(driver::device_get_name(0).unwrap(), "x".repeat(256));
        assert_eq!(driver::func_get_name(CUfunction::NULL).unwrap(), "kernel");
        assert_eq!(
            nvrtc::create_program("", Some("n"), &["a", "b"], &["a.h", "b.h"])
                .unwrap()
                .0
                .addr(),
            12
        );
        assert_eq!(
            nvrtc::create_program("", None, &[], &[]).unwrap().0.addr(),
            0
        );
        assert!(
            nvrtc::create_program("", None, &["a"], &[])
                .unwrap_err()
                .status()
                .is_none()
        );
    });
}

#[test]
fn an_image_of_text_gets_its_nul() {
    with_fakes(|| unsafe {
        assert_eq!(
            driver::module_load_data(&"some PTX and more"[..8])
                .unwrap()
                .0
                .addr(),
            8
        );
        assert_eq!(driver::module_load_data(b"PTX\0").unwrap().0.addr(), 3);
    });
}

#[test]
fn slices_options_flags_and_kernel_arguments_arrive_whole() {
    with_fakes(|| unsafe {
        let nodes = [1, 2, 3, 4].map(|number| CUgraphNode(address(number)));
        driver::graph_add_dependencies_v2(CUgraph::NULL, &nodes[..2], &nodes[2..], None).unwrap();
        driver::graph_add_dependencies_v2(CUgraph::NULL, &[], &[], None).unwrap();
        let uneven =
            driver::graph_add_dependencies_v2(CUgraph::NULL, &nodes[..2], &nodes[2..], Some(&[]));
        assert!(matches!(
            uneven.unwrap_err().kind(),
            driver::ErrorKind::Argument(_)
        ));

        let (resource, texture, view) = Default::default();
        assert_eq!(
            driver::tex_object_create(&resource, &texture, None).unwrap(),
            0
        );
        assert_eq!(
            driver::tex_object_create(&resource, &texture, Some(&view)).unwrap(),
            1
        );
        assert_eq!(
            driver::stream_create(driver::CUstream_flags::CU_STREAM_NON_BLOCKING)
                .unwrap()
                .0
                .addr(),
            1
        );

        driver::memcpy_htod(0, &[1.0f32, 2.0, 3.0]).unwrap();
        let mut host = [0u16; 4];
        driver::memcpy_dtoh(&mut host[1..3], 0).unwrap();
        assert_eq!(host, [0, 257, 257, 0]);

        let mut groups = vec![driver::CUdevResource::default(); 3];
        assert_eq!(
            driver::dev_sm_resource_split_by_count(
                &mut groups,
                &Default::default(),
                Default::default(),
                1
            )
            .unwrap()
            .0,
            2
        );
        driver::launch_kernel(
            CUfunction::NULL,
            1,
            2,
            3,
            4,
            5,
            6,
            0,
            CUstream::NULL,
            &driver::kernel_args![7, 0.5f64],
        )
        .unwrap();
    });
}

#[test]
fn asking_the_size_and_filling_is_one_call() {
    with_fakes(|| unsafe {
        let program = |size| nvrtc::nvrtcProgram(address(size));
        assert_eq!(nvrtc::get_cubin(program(9)).unwrap(), [0; 9]);
        assert_eq!(nvrtc::get_program_log(program(5)).unwrap(), "warn");
        assert_eq!(nvrtc::get_program_log(program(0)).unwrap(), "");
        assert_eq!(nvrtc::get_supported_archs().unwrap(), [80, 90]);
        let (from, to) = driver::graph_get_edges(CUgraph(address(3))).unwrap();
        assert_eq!((from.len(), to.len(), to[2].0.addr()), (3, 3, 3));
        assert_eq!(
            driver::graph_get_edges(CUgraph::NULL).unwrap(),
            (vec![], vec![])
        );
    });
}

#[test]
fn a_list_may_grow_between_the_calls() {
    with_fakes(|| unsafe {
        let device = nvml::nvmlDevice_t::NULL;
        assert_eq!(
            nvml::device_get_accounting_pids(device).unwrap(),
            [100, 101, 102, 103, 104]
        );
        assert_eq!(
            nvml::device_get_pgpu_metadata_string(device).unwrap(),
            "hello"
        );
        let endless = nvml::device_get_supported_memory_clocks(device).unwrap_err();
        assert_eq!(
            endless.status(),
            Some(nvml::nvmlReturn_t::NVML_ERROR_INSUFFICIENT_SIZE)
        );
    });
}

#[test]
fn a_list_that_never_stops_growing_is_an_error_and_not_cut_short() {
    with_fakes(|| unsafe {
        let error = nvml::device_get_active_vgpus(nvml::nvmlDevice_t::NULL).unwrap_err();
        assert!(matches!(error.kind(), nvml::ErrorKind::KeptGrowing));
        assert_eq!(
            error.to_string(),
            "nvmlDeviceGetActiveVgpus gave a longer list in each of 16 calls"
        );
    });
}

#[test]
fn each_version_of_a_struct_is_stamped() {
    with_fakes(|| unsafe {
        let device = nvml::nvmlDevice_t::NULL;
        assert_eq!(nvml::device_get_gpu_fabric_info_v(device).unwrap().state, 2);
        assert_eq!(
            nvml::device_get_gpu_fabric_info_v_as_v3(device)
                .unwrap()
                .healthSummary,
            3
        );
        let mut limit = nvml::nvmlPowerValue_v2_t::default();
        limit.powerValueMw = 250;
        nvml::device_set_power_management_limit_v2(device, &limit).unwrap();
    });
}

#[test]
fn a_form_makes_no_call_on_a_release_that_may_write_more() {
    child::enter(|_| {
        let mut metrics = nvml::v12_4::nvmlGpmMetricsGet_t::default();
        match unsafe { nvml::v12_4::gpm_metrics_get(&mut metrics) }.map_err(|error| error.kind()) {
            Err(nvml::ErrorKind::Unavailable(cause)) => format!("{:?}", cause.kind()),
            other => format!("{other:?}"),
        }
    });
    for (version, expected) in [
        ("12.570.86", "Ok(())"),
        ("12.575.51", "OtherForm"),
        ("19.990.10", "OtherForm"),
    ] {
        assert_eq!(child_with_fakes(version).run(), expected);
    }
}

#[test]
fn not_ready_is_false_and_other_failures_are_errors() {
    with_fakes(|| {
        let query = |status| unsafe { driver::stream_query(CUstream(address(status))) }.ok();
        assert_eq!([0, 600, 700].map(query), [Some(true), Some(false), None]);
    });
}

#[test]
fn cufile_s_status_has_two_parts_and_its_counts_three_meanings() {
    with_fakes(|| {
        assert_eq!(cufile::get_version().unwrap(), 1130);
        let error = cufile::driver_open().unwrap_err();
        assert_eq!(
            error.to_string(),
            "cuFileDriverOpen failed with CU_FILE_CUDA_DRIVER_ERROR, cu_err CUDA_ERROR_NO_DEVICE"
        );
        let read = |result| unsafe {
            cufile::read(cufile::CUfileHandle_t::NULL, null_mut(), 0, result, 0)
        };
        assert_eq!(read(4096).unwrap(), 4096);
        assert!(matches!(
            read(-1).unwrap_err().kind(),
            cufile::ErrorKind::Os(9)
        ));
        assert_eq!(
            read(-5001).unwrap_err().status().unwrap().err,
            cufile::CUfileOpError::CU_FILE_DRIVER_NOT_INITIALIZED
        );
    });
}

#[test]
#[expect(deprecated, reason = "it is the simplest function with two outputs")]
fn nothing_allocates_unless_it_returns_owned_data_or_converts_text() {
    with_fakes(|| {
        driver::init(0).unwrap();
        let before = ALLOCATIONS.get();
        unsafe {
            driver::device_compute_capability(0).unwrap();
            driver::memcpy_htod(0, &[1.0f32, 2.0, 3.0]).unwrap();
            driver::module_load_data(b"\x7fELF\0").unwrap();
            driver::launch_kernel(
                CUfunction::NULL,
                1,
                2,
                3,
                4,
                5,
                6,
                0,
                CUstream::NULL,
                &driver::kernel_args![7, 0.5f64],
            )
            .unwrap();
            driver::init(100).unwrap_err();
        }
        assert_eq!(ALLOCATIONS.get(), before);
        driver::device_get_name(0).unwrap();
        assert!(ALLOCATIONS.get() > before);
    });
}
