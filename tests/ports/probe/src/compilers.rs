//! Steps that use the libraries that compile and link, none of which needs a GPU.

use cuspan::{nvfatbin, nvjitlink, nvrtc, nvvm};

use crate::Result;

const SOURCE: &str = r#"extern "C" __global__ void halve(float *x) { x[threadIdx.x] /= 2; }"#;

const IR: &str = r#"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
define void @halve() { ret void }
!nvvmir.version = !{!0}
!nvvm.annotations = !{!1}
!0 = !{i32 2, i32 0}
!1 = !{void ()* @halve, !"kernel", i32 1}
"#;

/// Succeeds if `output` has the bytes that mark its format.
fn expect(output: &[u8], mark: &[u8]) -> Result {
    if !output.windows(mark.len()).any(|part| part == mark) {
        return Err(format!("the output lacks {}", mark.escape_ascii()).into());
    }
    Ok(format!("{} bytes", output.len()))
}

fn ptx(source: &str, options: &[String]) -> Result {
    let mut all = vec!["-arch=compute_80"];
    all.extend(options.iter().map(String::as_str));
    let program = nvrtc::create_program(source, None, &[], &[])?;
    // SAFETY: The program was just made, and is never destroyed.
    unsafe {
        match nvrtc::compile_program(program, &all) {
            Ok(()) => Ok(nvrtc::get_ptx(program)?),
            Err(error) => Err(format!("{error}: {}", nvrtc::get_program_log(program)?).into()),
        }
    }
}

/// Compiles with a header that is found through `include_dirs()`.
pub fn include(header: &str) -> Result {
    let folders = nvrtc::loader::include_dirs()?;
    let options = folders.iter().map(|it| format!("-I{}", it.display()));
    let source = format!("#include <{header}>\n{SOURCE}");
    let ptx = ptx(&source, &options.collect::<Vec<_>>())?;
    expect(ptx.as_bytes(), b".entry halve")
}

/// Writes PTX to `file`, and has nvJitLink read it from there.
pub fn link(file: &str) -> Result {
    std::fs::write(file, ptx(SOURCE, &[])?)?;
    let linker = nvjitlink::create(&["-arch=sm_80"])?;
    let kind = nvjitlink::nvJitLinkInputType::NVJITLINK_INPUT_PTX;
    // SAFETY: The linker was just made, and the file holds NVRTC's own output.
    let cubin = unsafe {
        nvjitlink::add_file(linker, kind, file)?;
        nvjitlink::complete(linker)?;
        nvjitlink::get_linked_cubin(linker)?
    };
    expect(&cubin, b".text.halve")
}

pub fn fatbin() -> Result {
    let ptx = ptx(SOURCE, &[])?;
    // SAFETY: The handle was just made, and the PTX is NVRTC's own output.
    let fatbin = unsafe {
        let handle = nvfatbin::create(&["-compress=false"])?;
        nvfatbin::add_ptx(handle, ptx, "80", "halve", "")?;
        nvfatbin::get(handle)?
    };
    expect(&fatbin, b".entry halve")
}

pub fn nvvm() -> Result {
    let program = nvvm::create_program()?;
    // SAFETY: The program was just made, and the IR is well formed.
    let ptx = unsafe {
        nvvm::add_module_to_program(program, IR, None)?;
        nvvm::compile_program(program, &["-arch=compute_80"])?;
        nvvm::get_compiled_result(program)?
    };
    expect(&ptx, b".entry halve")
}

/// Has NVRTC write its own headers into `folder`, and looks for them there.
pub fn install_headers(folder: &str) -> Result {
    // SAFETY: No log is asked for.
    unsafe { nvrtc::install_bundled_headers(folder, 0, None)? };
    match std::fs::read_dir(folder)?.count() {
        0 => Err("the headers went elsewhere".into()),
        count => Ok(format!("{count} entries")),
    }
}
