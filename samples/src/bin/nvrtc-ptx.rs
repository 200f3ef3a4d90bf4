//! Compiles CUDA C++ to PTX, reads a compile error's log, and includes a toolkit header.
//!
//! Needs no GPU, and no crate but `cuspan`.

#![forbid(unsafe_code)]

use std::process::ExitCode;

use cuspan::nvrtc::owned::{self, Program};
use cuspan::nvrtc::{loader, loader::LoadErrorKind, nvrtcResult};

const SCALE: &str = r#"
extern "C" __global__ void scale(float *x, float by) { x[threadIdx.x] *= by; }
"#;

const BROKEN: &str = "__global__ void broken() { misspelled(); }";

const HALVES: &str = r#"
#include <cuda_fp16.h>
extern "C" __global__ void twice(__half *x) { x[threadIdx.x] = __hadd(x[threadIdx.x], x[threadIdx.x]); }
"#;

fn main() -> Result<ExitCode, cuspan::Error> {
    match loader::library() {
        Err(error) if error.kind() != LoadErrorKind::BadSetting => {
            println!("waived: {error}");
            return Ok(ExitCode::from(77));
        }
        library => println!("using {}", library?.path().display()),
    }

    let ptx = compile(SCALE, &[])?;
    assert!(ptx.contains(".entry scale") && ptx.contains("mul.f32"));
    println!("{ptx}");

    let error = compile(BROKEN, &[]).expect_err("the source calls a function that doesn't exist");
    let status = error.cause().status();
    assert_eq!(status, Some(nvrtcResult::NVRTC_ERROR_COMPILATION));
    assert!(error.log().contains("misspelled"));
    println!("{error}");

    let dirs = loader::include_dirs()?;
    if dirs.iter().any(|dir| dir.join("cuda_fp16.h").exists()) {
        let includes: Vec<_> = dirs
            .iter()
            .map(|dir| format!("-I{}", dir.display()))
            .collect();
        let mut options = vec!["-arch=compute_80"];
        options.extend(includes.iter().map(String::as_str));
        assert!(compile(HALVES, &options)?.contains("add.f16"));
        println!("compiled with cuda_fp16.h, given {}", includes.join(" "));
    } else {
        println!("cuda_fp16.h is not installed beside this NVRTC");
    }
    Ok(ExitCode::SUCCESS)
}

fn compile(source: &str, options: &[&str]) -> Result<String, owned::Error> {
    let mut program = Program::new(source, "sample.cu")?;
    program.compile(options)?;
    program.ptx()
}
