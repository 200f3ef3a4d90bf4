//! Cases for Linux on Arm.

use std::fs;

use super::{COMPILERS, Cases};
use crate::Result;

pub(super) fn run(cases: &mut Cases) -> Result {
    for target in ["sbsa-linux", "aarch64-linux"] {
        cases.place("cu13/lib", &format!("{target}/targets/{target}/lib"))?;
        cases
            .case(&format!("conda's folder for {target}"))
            .set("CONDA_PREFIX", &format!("@/{target}"))
            .steps(&["find=nvrtc"])
            .prints(&["nvrtc 13.5 by Conda"])?;
    }
    cases.place("cu13/lib", "toolkit/lib64")?;
    cases
        .case("a toolkit in CUDA_HOME")
        .set("CUDA_HOME", "@/toolkit")
        .steps(&["find=nvrtc"])
        .prints(&["nvrtc 13.5 by CudaHome"])?;
    cases
        .case("Jetson's folders are searched")
        .steps(&["find=driver"])
        .fails_with(&["/usr/lib/aarch64-linux-gnu/tegra/libcuda.so.1"])?;
    cases
        .case("paths outside ASCII reach the libraries")
        .set("VIRTUAL_ENV", "@/Zoë 显卡")
        .steps(&[COMPILERS[0], "link=@/核.ptx", "install_headers=@/头"])
        .prints(&[])?;

    // An ELF file names its machine at this offset.
    const MACHINE: usize = 18;
    const X86_64: u8 = 62;
    let mut library = fs::read(cases.stage.folder.join("driver13/libcuda.so.1"))?;
    library[MACHINE] = X86_64;
    fs::write(cases.stage.folder.join("foreign.so"), library)?;
    cases
        .case("a file for another architecture is called that")
        .set("CUSPAN_DRIVER_LIBRARY", "@/foreign.so")
        .steps(&["find=driver"])
        .fails_with(&["foreign.so: it is for another architecture"])
}
