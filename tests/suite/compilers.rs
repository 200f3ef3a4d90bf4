//! The compilers and linkers through their owning types, on each real release.

use cuspan::nvfatbin::owned::Builder;
use cuspan::nvjitlink::owned::Linker;
use cuspan::{nvrtc, nvvm};

use crate::child::{self, Child};
use crate::workspace::{library_file, subject, variable};

const SOURCE: &str = r#"extern "C" __global__ void twice(float *x) { x[threadIdx.x] *= 2; }"#;

fn on_each_release(body: fn() -> Result<(), cuspan::Error>) {
    child::enter(|_| format!("{:?}", body()));
    for (release, _) in subject("nvrtc").tested_releases() {
        let mut child = Child::new("");
        for name in ["nvrtc", "nvjitlink", "nvfatbin", "nvvm"] {
            child = child.env(variable(name), library_file(name, release));
        }
        assert_eq!(child.run(), "Ok(())", "{release}");
    }
}

fn compiled(options: &[&str]) -> Result<nvrtc::owned::Program, cuspan::Error> {
    let mut program = nvrtc::owned::Program::new(SOURCE, "kernel.cu")?;
    program.compile(options)?;
    Ok(program)
}

#[test]
fn source_becomes_a_fat_binary() {
    on_each_release(|| {
        let ptx = compiled(&["--gpu-architecture=compute_80"])?.ptx()?;
        assert!(ptx.contains(".entry twice"));
        let mut linker = Linker::new(&["-arch=sm_80"])?;
        linker.add_ptx(&ptx, "kernel.ptx")?;
        linker.complete()?;
        let cubin = linker.cubin()?;
        assert!(cubin.starts_with(b"\x7fELF"));

        let mut builder = Builder::new(&["-compress=false"])?;
        builder.add_cubin(&cubin, "80", "twice")?;
        builder.add_ptx(&ptx, "80", "twice", "")?;
        let fatbin = builder.build()?;
        assert!(fatbin.windows(cubin.len()).any(|it| *it == *cubin));
        Ok(())
    });
}

#[test]
fn each_error_prints_its_log() {
    on_each_release(|| {
        let mut program = nvrtc::owned::Program::new("int x = misspelt;", "kernel.cu")?;
        let error = cuspan::Error::from(program.compile(&[]).unwrap_err()).to_string();
        assert!(error.contains("NVRTC_ERROR_COMPILATION") && error.contains("misspelt"));

        let error = Linker::new(&["-arch=sm_80", "-misspelt"]).unwrap_err();
        assert!(error.log().contains("misspelt"), "{error}");
        let mut linker = Linker::new(&["-arch=sm_80"])?;
        let added = linker.add_ptx(".version 8.0\n.target sm_80\nmisspelt\n", "bad.ptx");
        let error = added.and_then(|()| linker.complete()).unwrap_err();
        assert!(error.log().contains("misspelt"), "{error}");

        let mut program = nvvm::owned::Program::new()?;
        // SAFETY: The text does not parse.
        unsafe { program.add_module("define misspelt", "bad.ll")? };
        let error = program.compile(&[]).unwrap_err();
        assert!(error.log().contains("bad.ll"), "{error}");
        Ok(())
    });
}

#[test]
fn code_that_a_library_would_read_past_is_refused() {
    on_each_release(|| {
        // For a virtual architecture there is no cubin.
        let empty = compiled(&["--gpu-architecture=compute_80"])?.cubin()?;
        let mut linker = Linker::new(&["-arch=sm_80"])?;
        let error = linker.add_cubin(&empty, "empty").unwrap_err();
        assert!(error.to_string().contains("is empty"), "{error}");
        let error = linker.add_ptx("\x7fELF\0", "binary").unwrap_err();
        assert!(error.to_string().contains("NUL"), "{error}");
        Ok(())
    });
}
