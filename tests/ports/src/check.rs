//! Runs the probe for one case, and judges what it prints.

use std::fmt;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use crate::Result;
use crate::port::Port;
use crate::setup::Stage;

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub not_run: usize,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (passed, failed, not_run) = (self.passed, self.failed, self.not_run);
        write!(f, "{passed} passed, {failed} failed, {not_run} not run")
    }
}

/// One run of the probe. In a step or a variable, `@/` stands for the cases' folder.
pub struct Case<'a> {
    stage: &'a Stage,
    tally: &'a mut Tally,
    name: String,
    variables: Vec<(&'a str, String)>,
    steps: Vec<String>,
    working_folder: PathBuf,
}

impl<'a> Case<'a> {
    pub fn new(stage: &'a Stage, tally: &'a mut Tally, name: &str) -> Self {
        Self {
            stage,
            tally,
            name: name.to_owned(),
            variables: Vec::new(),
            steps: Vec::new(),
            working_folder: stage.folder.clone(),
        }
    }

    pub fn set(mut self, variable: &'a str, value: &str) -> Self {
        self.variables.push((variable, self.expand(value)));
        self
    }

    pub fn steps(mut self, steps: &[&str]) -> Self {
        for step in steps {
            self.steps.push(self.expand(step));
        }
        self
    }

    pub fn in_folder(mut self, folder: &str) -> Self {
        self.working_folder.push(folder);
        self
    }

    /// Every step must succeed, and the output have each of `words`.
    pub fn prints(self, words: &[&str]) -> Result {
        self.judge(0, words)
    }

    /// A step must fail, and the output have each of `words`.
    pub fn fails_with(self, words: &[&str]) -> Result {
        self.judge(1, words)
    }

    pub fn cannot_run(self, why: &str) {
        println!("NOT RUN  {}: {why}", self.name);
        self.tally.not_run += 1;
    }

    /// Runs the probe, and returns how it ended and what it printed.
    pub fn run(&self) -> Result<(ExitStatus, String)> {
        // Wine's services would hold a pipe open for seconds after the probe has ended.
        let path = self.stage.folder.join("output.txt");
        let file = File::create(&path)?;
        let mut command = self.command();
        let status = command.stderr(file.try_clone()?).stdout(file).status()?;
        Ok((status, String::from_utf8_lossy(&fs::read(path)?).into()))
    }

    fn expand(&self, text: &str) -> String {
        let folder = self.stage.folder.display().to_string();
        let folder = match self.stage.port {
            Port::Windows if cfg!(windows) => format!("{folder}\\"),
            Port::Windows => format!("Z:{}\\", folder.replace('/', "\\")),
            Port::Arm => format!("{folder}/"),
        };
        text.replace("@/", &folder)
    }

    fn judge(self, wanted: i32, words: &[&str]) -> Result {
        let (status, printed) = self.run()?;
        if status.code() == Some(wanted) && words.iter().all(|it| printed.contains(it)) {
            println!("pass     {}", self.name);
            self.tally.passed += 1;
        } else {
            println!("FAIL     {}", self.name);
            println!("wanted status {wanted} and {words:?}; got {status}:\n{printed}");
            self.tally.failed += 1;
        }
        Ok(())
    }

    /// The probe, with none of this machine's variables that could lead it to a library.
    fn command(&self) -> Command {
        let Stage { port, probe, .. } = self.stage;
        let mut command = match port.is_native() {
            true => Command::new(probe),
            false => Command::new(port.emulator()),
        };
        command.current_dir(&self.working_folder).env_clear();
        for name in ["PATH", "SystemRoot", "TEMP", "TMP"] {
            command.envs(std::env::var_os(name).map(|value| (name, value)));
        }
        command.env("LC_ALL", "C.UTF-8");
        match port {
            _ if port.is_native() => {}
            Port::Windows => {
                command.env("WINEPREFIX", &self.stage.wine_prefix);
                command.env("HOME", &self.stage.folder);
                // No installer of .NET or of a browser, and no debugger that waits after a crash.
                command.env("WINEDLLOVERRIDES", "mscoree=;mshtml=;winedbg.exe=");
                command.env("WINEDEBUG", "-all").arg(probe);
            }
            Port::Arm => _ = command.args(["-L", "/usr/aarch64-linux-gnu"]).arg(probe),
        }
        command.arg("set=PATH=");
        for (name, value) in &self.variables {
            match port {
                Port::Windows => command.arg(format!("set={name}={value}")),
                Port::Arm => command.env(name, value),
            };
        }
        command.args(&self.steps);
        command
    }
}
