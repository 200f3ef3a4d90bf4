//! A fake driver, and programs that run against it.

use std::path::Path;

use xshell::{Cmd, Shell, cmd};

use crate::context::Context;
use crate::{Result, files, project};

const COUNTED_ITERATIONS: u32 = 100_000;

pub struct FakeDriver {
    /// Runs in the driver's folder.
    sh: Shell,
}

impl FakeDriver {
    /// Compiles `written`, with a stub that returns `status` for each function that it lacks.
    pub fn new(cx: &Context, name: &str, written: &str, status: &str) -> Result<Self> {
        let folder = cx.scratch.join(name);
        let mut source = written.to_owned();
        for name in project::functions(&cx.root, "driver")? {
            if !written.contains(&format!("int {name}(")) {
                source += &format!("int {name}(void) {{ return {status}; }}\n");
            }
        }
        files::remove_folder(&folder)?;
        files::write(&folder.join("driver.c"), source)?;
        let sh = Shell::new()?;
        sh.change_dir(&folder);
        cmd!(
            sh,
            "cc -O2 -shared -fPIC -falign-functions=64 driver.c -ldl"
        )
        .args(["-Wl,-soname,libcuda.so.1", "-o", "libcuda.so.1"])
        .quiet()
        .run()?;
        // cudarc asks for this name first, and a real driver's package has it.
        std::os::unix::fs::symlink("libcuda.so.1", folder.join("libcuda.so"))?;
        Ok(Self { sh })
    }

    /// `program`, with no driver to find but this one.
    pub fn command(&self, program: &Path) -> Cmd<'_> {
        self.sh
            .cmd(program)
            .quiet()
            .env_clear()
            .env("LD_LIBRARY_PATH", self.sh.current_dir())
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
    }

    /// Instructions in one iteration of a program's loop: what more iterations add to its whole count.
    /// `arguments` is given the number of iterations.
    pub fn instructions(
        &self,
        program: &Path,
        arguments: impl Fn(String) -> [String; 3],
    ) -> Result<f64> {
        let total = |iterations: u32| -> Result<f64> {
            self.command(Path::new("valgrind"))
                .args(["--quiet", "--tool=callgrind", "--callgrind-out-file=counts"])
                .arg(program)
                .args(arguments(iterations.to_string()))
                .ignore_stdout()
                .run()?;
            let counts = self.sh.read_file("counts")?;
            let total = counts
                .lines()
                .find_map(|line| line.strip_prefix("summary: "));
            Ok(total.ok_or("callgrind wrote no summary")?.parse()?)
        };
        let added = total(2 * COUNTED_ITERATIONS)? - total(COUNTED_ITERATIONS)?;
        Ok((added / f64::from(COUNTED_ITERATIONS)).round())
    }
}
