//! Compiles NVVM IR to PTX, as the back end of a compiler would.
//!
//! Needs no GPU.

use cuspan::nvvm::{self, owned::Program};
use cuspan_samples::{Result, need};

const IR: &str = r#"
target triple = "nvptx64-nvidia-cuda"
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"

define void @answer(i32* %out) {
  %product = mul i32 6, 7
  store i32 %product, i32* %out
  ret void
}

!nvvm.annotations = !{!0}
!0 = !{void (i32*)* @answer, !"kernel", i32 1}
!nvvmir.version = !{!1}
!1 = !{i32 2, i32 0}
"#;

fn main() -> Result {
    need(nvvm::loader::library())?;
    let options = ["-arch=compute_80"];

    let mut program = Program::new()?;
    // SAFETY: This is valid NVVM IR.
    unsafe { program.add_module(IR, "answer.ll")? };
    program.verify(&options)?;
    program.compile(&options)?;
    let ptx = program.ptx()?;

    assert!(ptx.contains(".entry answer"));
    assert!(ptx.contains(" 42;"), "the product was not folded");
    println!("{ptx}");
    Ok(())
}
