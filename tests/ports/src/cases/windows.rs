//! Cases for Windows.

use std::fs;

use super::{COMPILERS, Cases, RELEASES};
use crate::Result;

const TOOLKITS: &str = "Programs/NVIDIA GPU Computing Toolkit/CUDA";

pub(super) fn run(cases: &mut Cases) -> Result {
    installs(cases)?;
    paths_outside_ascii(cases)?;
    refusals(cases)?;
    for (major, release) in RELEASES {
        cases
            .with_wheels(&format!("runtime {release} tells its release"))
            .set("CUSPAN_CUDA_MAJOR", major)
            .steps(&["find=runtime"])
            .prints(&[&format!("runtime {release} by")])?;
        let linker = format!("by_name=nvJitLink_{major}0_0.dll");
        let compiler = format!("by_name=nvrtc64_{major}0_0.dll");
        let builtins = format!("by_name=nvrtc-builtins64_{}.dll", release.replace('.', ""));
        cases
            .with_wheels(&format!("cuFFT {release} can reach what it loads late"))
            .set("CUSPAN_CUDA_MAJOR", major)
            .steps(&["find=cufft", &linker, &compiler, &builtins])
            .prints(&[])?;
    }
    cases.place("cu13/bin/x86_64/nvrtc64_130_0.dll", "own/nvrtc64_130_0.dll")?;
    cases
        .case("cuFFT doesn't decide which NVRTC the program gets")
        .set(
            "CUSPAN_CUFFT_LIBRARY",
            "@/conda13/Library/bin/x64/cufft64_12.dll",
        )
        .set("PATH", "@/own")
        .steps(&["find=cufft", "find=nvrtc"])
        .prints(&[r"own\nvrtc64_130_0.dll"])?;
    cases
        .with_wheels("without cuFFT, nothing puts those in reach")
        .steps(&["find=runtime", "by_name=nvJitLink_130_0.dll"])
        .fails_with(&["out of reach"])
}

/// Lays out the toolkit of a major in `folder`.
fn toolkit(cases: &Cases, major: &str, folder: &str) -> Result {
    let parts: &[_] = match major {
        "12" => &[
            ("cuda_nvrtc/bin", "bin"),
            ("nvjitlink/bin", "bin"),
            ("nvfatbin/bin", "bin"),
            ("cuda_nvcc/nvvm/bin", "nvvm/bin"),
            ("cuda_runtime/include", "include"),
        ],
        _ => &[
            ("cu13/bin/x86_64", "bin/x64"),
            (
                "cu13/bin/x86_64/nvvm64_40_0.dll",
                "nvvm/bin/x64/nvvm64_40_0.dll",
            ),
            ("cu13/include", "include"),
        ],
    };
    for (from, to) in parts {
        cases.place(from, &format!("{folder}/{to}"))?;
    }
    Ok(())
}

fn installs(cases: &mut Cases) -> Result {
    for (major, release) in RELEASES {
        let (installed, conda) = (format!("{TOOLKITS}/v{release}"), format!("conda{major}"));
        toolkit(cases, major, &installed)?;
        toolkit(cases, major, &format!("{conda}/Library"))?;
        for (variable, folder, source) in [
            ("CUDA_PATH", &*installed, "CudaHome"),
            ("CONDA_PREFIX", &*conda, "Conda"),
            ("ProgramFiles", "Programs", "DefaultFolder"),
        ] {
            cases
                .case(&format!("{release} in {variable}"))
                .set(variable, &format!("@/{folder}"))
                .set("CUSPAN_CUDA_MAJOR", major)
                .steps(&["find=nvrtc"])
                .steps(&COMPILERS)
                .prints(&[&format!("nvrtc {release} by {source}")])?;
        }
    }
    fs::create_dir(cases.stage.folder.join("junk"))?;
    fs::write(cases.stage.folder.join("junk/nvrtc64_130_0.dll"), "junk")?;
    cases
        .case("PATH, past junk, with quotes and in another letter case")
        .set("PATH", r#"relative;@/junk;"@/CONDA13\library\bin\x64\""#)
        .steps(&["find=nvrtc", "link=@/k.ptx"])
        .prints(&["nvrtc 13.5 by System"])?;
    cases
        .case("a relative path in the library's variable")
        .set("CUSPAN_NVRTC_LIBRARY", "../Library/bin/nvrtc64_120_0.dll")
        .in_folder("conda12/Library")
        .steps(&["find=nvrtc", COMPILERS[0]])
        .prints(&["nvrtc 12.9 by Variable"])
}

fn paths_outside_ascii(cases: &mut Cases) -> Result {
    const REFUSAL: &str = "no short name";
    let folder = cases.stage.folder.clone();
    fs::create_dir(folder.join("empty"))?;
    cases
        .with_wheels("a new name outside ASCII is refused")
        .steps(&["install_headers=@/empty/头"])
        .fails_with(&["was not called", REFUSAL])?;

    fs::create_dir(folder.join("été"))?;
    let case = cases
        .case("names outside ASCII that exist reach the libraries")
        .set("VIRTUAL_ENV", "@/Zoë 显卡")
        .steps(&["link=@/核.ptx", "link=été/k.ptx", "include=mma.h"])
        .steps(&["install_headers=@/été/new"]);
    // Wine has short names everywhere, and Windows only on the volumes that are set to.
    if cfg!(windows) && case.run()?.1.contains(REFUSAL) {
        case.cannot_run("this volume has no short names; see `fsutil 8dot3name`");
        return Ok(());
    }
    case.prints(&[])
}

fn refusals(cases: &mut Cases) -> Result {
    let stage = cases.stage;
    stage.compile("needy.c", "away/needed.dll", &["-DNEEDED"])?;
    stage.compile("needy.c", "needy/nvcuda.dll", &["away/needed.dll"])?;
    cases
        .case("a missing dependency is named")
        .set("PATH", "@/needy")
        .steps(&["find=driver"])
        .fails_with(&["exists, but needs needed.dll, which"])?;
    cases
        .case("a file that is no DLL is called that")
        .set("CUSPAN_NVRTC_LIBRARY", "@/junk/nvrtc64_130_0.dll")
        .steps(&["find=nvrtc"])
        .fails_with(&["is damaged or is for another architecture"])?;
    cases
        .case("NVVM 12 isn't taken for 13")
        .set("CUDA_PATH", &format!("@/{TOOLKITS}/v12.9"))
        .set("CUSPAN_CUDA_MAJOR", "13")
        .steps(&["find=nvvm"])
        .fails_with(&["it is for CUDA 12"])?;
    cases
        .case("cuFile doesn't exist here")
        .steps(&["find=cufile"])
        .fails_with(&["not available on windows"])
}
