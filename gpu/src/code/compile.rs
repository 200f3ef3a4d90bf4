//! From CUDA C++ to a module, with NVRTC.

use cuspan_nvrtc::{self as nvrtc, owned::Program};

use crate::{Device, Error, ErrorKind, Module, Result};

impl Device {
    /// Compiles CUDA C++ for this device, and loads it. An error holds the compiler's log.
    ///
    /// CUDA's own headers, such as `cuda_fp16.h`, are found if they are installed with NVRTC. The
    /// result is machine code, so NVRTC may be newer than the driver.
    pub fn compile(&self, source: &str) -> Result<Module> {
        self.compile_with(source, &[])
    }

    /// As [`Self::compile`], with options for NVRTC. One that names an architecture, such as
    /// `-arch=sm_90a`, takes the place of the device's own.
    pub fn compile_with(&self, source: &str, options: &[&str]) -> Result<Module> {
        let source = source.strip_prefix('\u{feff}').unwrap_or(source);
        let mut program = Program::new(source, "kernel.cu")?;
        let mut added = Vec::new();
        if !options.iter().any(|it| names_architecture(it)) {
            let (major, minor) = self.compute_capability()?;
            let supported = nvrtc::get_supported_archs()?;
            added.push(architecture_option(
                (10 * major + minor) as i32,
                &supported,
            )?);
        }
        // NVRTC is loaded by now, and that is all that can fail here.
        for folder in nvrtc::loader::include_dirs().unwrap_or_default() {
            added.push(format!("--include-path={}", folder.display()));
        }
        let mut all = options.to_vec();
        for option in &added {
            all.push(option);
        }
        program.compile(&all)?;

        let cubin = program.cubin()?;
        if cubin.is_empty() {
            return self.load_ptx(&program.ptx()?);
        }
        self.load_cubin(&cubin)
    }
}

fn names_architecture(option: &str) -> bool {
    let option = option.trim_start();
    option.starts_with("-arch") || option.starts_with("--gpu-architecture")
}

/// Asks for machine code. For a device that is newer than NVRTC it asks for the newest PTX, which
/// the device's driver can compile. Architectures are numbered as NVRTC does: 90 is 9.0.
fn architecture_option(device: i32, supported: &[i32]) -> Result<String> {
    match supported.iter().filter(|&&it| it <= device).max() {
        Some(&same) if same == device => Ok(format!("--gpu-architecture=sm_{device}")),
        Some(older) => Ok(format!("--gpu-architecture=compute_{older}")),
        None => Err(Error::new(
            ErrorKind::Unsupported,
            format!(
                "this NVRTC no longer compiles for the device's architecture, sm_{device}: install \
                 that of an older CUDA release"
            ),
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_gets_machine_code_or_else_the_nearest_older_ptx() {
        let option = |device| architecture_option(device, &[75, 80, 90]);
        assert_eq!(option(80).unwrap(), "--gpu-architecture=sm_80");
        assert_eq!(option(120).unwrap(), "--gpu-architecture=compute_90");
        assert_eq!(option(70).unwrap_err().kind(), ErrorKind::Unsupported);
    }

    #[test]
    fn both_spellings_name_an_architecture() {
        assert!(names_architecture("-arch=sm_90a"));
        assert!(names_architecture("--gpu-architecture=compute_80"));
        assert!(!names_architecture("-Darch=1"));
    }
}
