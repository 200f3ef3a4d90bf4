//! The cases. Toolkit and conda folders are laid out from the wheels' files.

mod arm;
mod windows;

use crate::Result;
use crate::check::{Case, Tally};
use crate::files::mirror;
use crate::port::Port;
use crate::setup::Stage;

/// Steps that put every compiler to work.
const COMPILERS: [&str; 4] = ["include=cuda_fp16.h", "link=@/a b.ptx", "fatbin", "nvvm"];

/// Each major, with the release that the wheels have of it.
const RELEASES: [(&str, &str); 2] = [("12", "12.9"), ("13", "13.5")];

struct Cases<'a> {
    stage: &'a Stage,
    tally: Tally,
}

pub fn run(stage: &Stage) -> Result<Tally> {
    let mut cases = Cases {
        stage,
        tally: Tally::default(),
    };
    for environment in ["venv", "Zoë 显卡"] {
        let site = stage.port.wheels_in_environment();
        cases.place("", &format!("{environment}/{site}"))?;
    }
    cases.nothing_installed()?;
    cases.wheels()?;
    cases.drivers()?;
    match stage.port {
        Port::Windows => windows::run(&mut cases)?,
        Port::Arm => arm::run(&mut cases)?,
    }
    Ok(cases.tally)
}

impl Cases<'_> {
    fn case(&mut self, name: &str) -> Case<'_> {
        Case::new(self.stage, &mut self.tally, name)
    }

    /// A case in which the wheels of both majors are in the active environment.
    fn with_wheels(&mut self, name: &str) -> Case<'_> {
        self.case(name).set("VIRTUAL_ENV", "@/venv")
    }

    /// Puts a file or a folder of the wheels among the cases' files.
    fn place(&self, from: &str, to: &str) -> Result {
        mirror(&self.stage.wheels.join(from), &self.stage.folder.join(to))
    }

    fn nothing_installed(&mut self) -> Result {
        self.case("without NVRTC, the error has advice")
            .steps(&["find=nvrtc"])
            .fails_with(&["CUSPAN_NVRTC_LIBRARY"])?;
        self.case("without a driver, the error has advice")
            .steps(&["driver"])
            .fails_with(&["Install the NVIDIA driver"])
    }

    fn wheels(&mut self) -> Result {
        for (major, release) in RELEASES {
            self.with_wheels(&format!("the compilers of {release} work"))
                .set("CUSPAN_CUDA_MAJOR", major)
                .steps(&["threads", "find=nvrtc"])
                .steps(&COMPILERS)
                .prints(&[&format!("nvrtc {release} by")])?;
            self.with_wheels(&format!("headers of {release} find those they include"))
                .set("CUSPAN_CUDA_MAJOR", major)
                .steps(&["include=mma.h", "include=cooperative_groups.h"])
                .prints(&[])?;
            self.with_wheels(&format!("runtime {release} binds without a driver"))
                .set("CUSPAN_CUDA_MAJOR", major)
                .steps(&["find=runtime", "runtime"])
                .prints(&[", 0 unverified"])?;
            self.with_wheels(&format!("runtime {release} blames the missing driver"))
                .set("CUSPAN_CUDA_MAJOR", major)
                .steps(&["devices"])
                .fails_with(&["cudaErrorInsufficientDriver"])?;
        }
        // On Windows, runtime 13 leaves even this to the driver.
        self.with_wheels("a struct is returned by value")
            .set("CUSPAN_CUDA_MAJOR", "12")
            .steps(&["runtime"])
            .prints(&["[8, 16, 24, 32]"])?;
        self.case("libraries load from a folder outside ASCII")
            .set("VIRTUAL_ENV", "@/Zoë 显卡")
            .steps(&["find=nvrtc", "link=@/k.ptx", "nvvm"])
            .prints(&["Zoë 显卡"])
    }

    fn drivers(&mut self) -> Result {
        const SEEN: &str = "alloc 10 GiB; launch 1 2 3 4 5 6 7 8 9 (3, -4) 0; import 11 12 GiB 1; ";
        let (port, wheels) = (self.stage.port, &self.stage.wheels);
        for ((major, release), headers) in RELEASES.into_iter().zip(["cuda_runtime", "cu13"]) {
            let include = format!("-I{}", wheels.join(headers).join("include").display());
            let file = format!("driver{major}/{}", port.driver_file());
            self.stage.compile("driver.c", &file, &[&include])?;
            self.with_wheels(&format!(
                "a driver of {release} is called, and picks the major"
            ))
            .set(port.library_path(), &format!("@/driver{major}"))
            .steps(&["find=nvrtc", "driver"])
            .prints(&[&format!("nvrtc {release}"), SEEN])?;
        }
        self.case("the per-thread default stream is asked for")
            .set(port.library_path(), "@/driver13")
            .set("CUSPAN_PER_THREAD_DEFAULT_STREAM", "1")
            .steps(&["driver"])
            .prints(&["per-thread launch 1 2 3"])?;
        self.case("the working folder is never used")
            .set(port.library_path(), ".")
            .in_folder("driver13")
            .steps(&["find=driver"])
            .fails_with(&["could not load"])
    }
}
