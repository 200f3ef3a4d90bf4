//! What wrappers do about libraries that write to inputs, keep them, or fail untidily.
//!
//! The `unsafe` calls of the fake are sound because it reads handles as plain numbers, but for a
//! library, which is the address of its image.

use std::hint::black_box;
use std::ptr::null_mut;
use std::rc::Rc;

use cuspan::driver::{self, CUgraphNode, CUlibrary, CUlibraryOption};
use cuspan::{cublaslt, nvfatbin, nvjitlink};
use test_support::child::{self, Child};

use crate::workspace::{library_file, root, subject, variable};
use crate::wrappers::with_fakes;

#[test]
fn an_empty_slice_asks_for_the_count_and_any_other_bounds_it() {
    with_fakes(|| {
        let split = |groups: &mut [_]| {
            let (input, flags) = Default::default();
            unsafe { driver::dev_sm_resource_split_by_count(groups, &input, flags, 16) }
        };
        assert_eq!(split(&mut []).unwrap().0, 8);
        assert_eq!(split(&mut [Default::default(); 3]).unwrap().0, 3);
    });
}

#[test]
fn an_answer_in_an_input_reaches_only_a_mutable_one() {
    with_fakes(|| unsafe {
        let which = driver::CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE;
        let mut value = driver::CUlaunchAttributeValue::default();
        value.deviceUpdatableKernelNode.deviceUpdatable = 1;
        driver::graph_kernel_node_set_attribute(CUgraphNode::NULL, which, &value).unwrap();
        assert!(
            black_box(&value)
                .deviceUpdatableKernelNode
                .devNode
                .0
                .is_null()
        );
        driver::graph_kernel_node_set_attribute_mut(CUgraphNode::NULL, which, &mut value).unwrap();
        assert_eq!(value.deviceUpdatableKernelNode.devNode.0.addr(), 77);
    });
}

const PRESERVED: &[CUlibraryOption] = &[CUlibraryOption::CU_LIBRARY_BINARY_IS_PRESERVED];

#[inline(never)]
fn load(code: impl AsRef<[u8]>, options: &[CUlibraryOption]) -> Option<CUlibrary> {
    let values = vec![null_mut(); options.len()];
    unsafe { driver::library_load_data(code, &[], &mut [], options, &values) }.ok()
}

#[test]
fn a_preserved_image_outlives_the_call() {
    with_fakes(|| {
        let borrowed = b"kept\0";
        let libraries = [
            load(borrowed, PRESERVED),
            load("kept", PRESERVED),
            load(Vec::from(borrowed), PRESERVED),
            load(*borrowed, PRESERVED),
        ];
        assert_eq!(libraries[0].unwrap().0.addr(), borrowed.as_ptr().addr());
        // These allocations would reuse the memory of anything that was freed too early.
        let others = black_box(vec![b"other".to_vec(); 64]);
        for library in libraries {
            unsafe { driver::library_unload(library.unwrap()) }.unwrap();
        }
        drop(others);
    });
}

#[test]
fn an_image_is_dropped_unless_the_library_has_it() {
    with_fakes(|| {
        let is_held = |bytes: &[u8], options| {
            let image: Rc<[u8]> = bytes.into();
            load(image.clone(), options);
            Rc::strong_count(&image) > 1
        };
        assert!(is_held(b"kept\0", PRESERVED));
        assert!(!is_held(b"kept\0", &[]));
        assert!(!is_held(b"refused\0", PRESERVED));
    });
}

#[test]
fn a_handle_that_comes_with_a_failure_is_freed() {
    with_fakes(|| {
        let alive = || nvjitlink::version().unwrap().1 - 8;
        for options in [&["fails with a handle"][..], &["fails", "without one"]] {
            assert!(nvjitlink::create(options).unwrap_err().status().is_some());
            assert!(nvfatbin::create(options).unwrap_err().status().is_some());
            assert_eq!(alive(), 0);
        }
        nvjitlink::create(&[]).unwrap();
        nvfatbin::create(&[]).unwrap();
        assert_eq!(alive(), 2);
    });
}

fn on_each_real_release(name: &str) {
    for (number, _) in subject(name).tested_releases() {
        let child = Child::new(name).env(variable(name), library_file(name, number));
        assert_eq!(child.run(), "done", "{name} {number}");
    }
}

#[test]
fn the_real_libraries_bear_the_freeing_of_such_a_handle() {
    child::enter(|name| {
        if name == "nvjitlink" {
            assert!(nvjitlink::create(&["-bad"]).unwrap_err().status().is_some());
            assert!(nvjitlink::create(&["-lto"]).unwrap_err().status().is_some());
            let error = nvjitlink::owned::Linker::new(&["-lto", "-bad"]).unwrap_err();
            assert!(error.log().contains("-bad"), "{error}");
            assert!(nvjitlink::create(&[]).unwrap_err().status().is_some());
        } else {
            assert!(nvfatbin::create(&["-bad"]).unwrap_err().status().is_some());
        }
        "done".into()
    });
    on_each_real_release("nvjitlink");
    on_each_real_release("nvfatbin");
}

#[test]
fn a_capacity_that_cublaslt_would_die_of_is_refused() {
    child::enter(|_| {
        cublaslt::heuristics_cache_set_capacity(128).unwrap();
        for capacity in [(1 << 24) + 1, 1 << 60, usize::MAX] {
            let error = cublaslt::heuristics_cache_set_capacity(capacity).unwrap_err();
            assert!(matches!(error.kind(), cublaslt::ErrorKind::Argument(_)));
        }
        assert_eq!(cublaslt::heuristics_cache_get_capacity().unwrap(), 128);
        "done".into()
    });
    on_each_real_release("cublaslt");
}

/// Each wrapper of a crate: its C name, and its text from the first line of its docs on.
fn wrappers_of(library: &str) -> Vec<(String, String)> {
    let mut wrappers = Vec::new();
    for folder in ["wrappers", "forms"] {
        let folder = root().join(format!("generated/cuspan-{library}/src/{folder}"));
        for file in folder.read_dir().into_iter().flatten() {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            for wrapper in text.replace("\n/// ", " ").split("Calls `").skip(1) {
                let (name, rest) = wrapper.split_once('`').unwrap();
                let words: Vec<&str> = rest.split_whitespace().collect();
                wrappers.push((name.into(), words.join(" ")));
            }
        }
    }
    wrappers
}

#[test]
fn each_asynchronous_copy_memset_and_node_says_that_it_uses_memory_later() {
    let mut checked = 0;
    for (name, text) in ["driver", "runtime", "cublas", "cufile"]
        .into_iter()
        .flat_map(wrappers_of)
    {
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let is_queued = has(&["Async"]) && has(&["Memcpy", "Memset", "Vector", "Matrix", "File"]);
        let is_node = has(&["MemcpyNode", "MemsetNode", "AddNode"]) && !has(&["GetParams"]);
        if is_queued || is_node {
            assert!(text.contains("is used after the call returns"), "{name}");
            checked += 1;
        }
    }
    assert!(checked > 51, "only {checked}");
}

#[test]
fn host_outputs_and_rows_are_called_what_they_are() {
    let text_of = |library, function: &str| {
        let mut wrappers = wrappers_of(library).into_iter();
        wrappers.find(|(name, _)| name == function).unwrap().1
    };
    let plan = text_of("cufft", "cufftMakePlan1d");
    assert!(plan.contains("`work_size` must point to host memory"));
    let copy = text_of("runtime", "cudaMemcpy2DToArray");
    assert!(copy.contains("w_offset: usize, h_offset: usize"));
}
