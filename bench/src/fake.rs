//! A fake driver, and programs that run against it.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::context::Context;
use crate::{Result, files, process, project};

const COUNTED_TURNS: u32 = 100_000;

pub struct FakeDriver {
    folder: PathBuf,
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
        let mut cc = Command::new("cc");
        cc.args(["-O2", "-shared", "-fPIC", "-falign-functions=64"]);
        cc.args(["-Wl,-soname,libcuda.so.1", "-o", "libcuda.so.1", "driver.c"]);
        process::output(cc.arg("-ldl").current_dir(&folder))?;
        // cudarc asks for this name first, and a real driver's package has it.
        std::os::unix::fs::symlink("libcuda.so.1", folder.join("libcuda.so"))?;
        Ok(Self { folder })
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("LD_LIBRARY_PATH", &self.folder);
        command.envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command
    }

    /// Instructions in one turn of a program's loop: what more turns add to its whole count.
    /// `arguments` is given the number of turns.
    pub fn instructions(
        &self,
        program: &Path,
        arguments: impl Fn(String) -> [String; 3],
    ) -> Result<f64> {
        let total = |turns: u32| -> Result<f64> {
            let mut valgrind = self.command(Path::new("valgrind"));
            valgrind.args(["--tool=callgrind", "--callgrind-out-file=counts"]);
            valgrind.arg(program).args(arguments(turns.to_string()));
            process::output(valgrind.current_dir(&self.folder))?;
            let counts = files::read(&self.folder.join("counts"))?;
            let total = counts
                .lines()
                .find_map(|line| line.strip_prefix("summary: "));
            Ok(total.ok_or("callgrind wrote no summary")?.parse()?)
        };
        let added = total(2 * COUNTED_TURNS)? - total(COUNTED_TURNS)?;
        Ok((added / f64::from(COUNTED_TURNS)).round())
    }
}
