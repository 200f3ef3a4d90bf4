//! How a test says that it could not run, or could run only in part.
//!
//! Rust's test harness hides what a passing test prints, and has no outcome for this. So a test adds a
//! line to a file, which `cargo xtask test` sums up at its end.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

/// The variable that names the file of waivers.
pub const VARIABLE: &str = "CUSPAN_TEST_WAIVERS";

#[derive(Clone, Debug, PartialEq)]
pub struct Waiver {
    /// The test, or the step of the command.
    pub test: String,
    /// What was not tested.
    pub what: String,
    pub why: String,
    /// How to have it tested.
    pub remedy: String,
}

impl Waiver {
    pub fn new(test: &str, what: &str, why: &str, remedy: &str) -> Self {
        Self {
            test: test.into(),
            what: what.into(),
            why: why.into(),
            remedy: remedy.into(),
        }
    }

    pub fn append_to(&self, file: &Path) -> io::Result<()> {
        let fields = [&self.test, &self.what, &self.why, &self.remedy];
        let line = fields.map(|it| it.replace(['\t', '\n'], " ")).join("\t") + "\n";
        // One write, so that the lines of tests that run at once don't mix.
        let mut file = File::options().append(true).create(true).open(file)?;
        file.write_all(line.as_bytes())
    }

    /// Hands this to `cargo xtask test`, or prints it under a bare `cargo test`.
    pub fn report(self) -> io::Result<()> {
        match std::env::var_os(VARIABLE) {
            Some(file) => self.append_to(file.as_ref()),
            // The harness would capture `eprint!`.
            None => io::stderr().write_all(summary(&[self]).as_bytes()),
        }
    }
}

/// Reports that the calling test leaves out `what`.
pub fn waive(what: &str, why: &str, remedy: &str) {
    // The harness names each thread after its test.
    let thread = std::thread::current();
    let waiver = Waiver::new(thread.name().unwrap_or("a test"), what, why, remedy);
    waiver.report().expect("a waiver must not go unreported");
}

pub fn read(file: &Path) -> io::Result<Vec<Waiver>> {
    let mut waivers = Vec::new();
    for line in std::fs::read_to_string(file)?.lines() {
        let [test, what, why, remedy] = Vec::from_iter(line.split('\t'))[..] else {
            return Err(io::Error::other(format!("{line:?} is not a waiver")));
        };
        waivers.push(Waiver::new(test, what, why, remedy));
    }
    Ok(waivers)
}

/// A paragraph for each reason, with a line for each test.
pub fn summary(waivers: &[Waiver]) -> String {
    type PartsByTest<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;
    let mut reasons: BTreeMap<String, PartsByTest<'_>> = BTreeMap::new();
    for it in waivers {
        let heading = format!("WAIVED, because {}. To run these, {}.", it.why, it.remedy);
        let tests = reasons.entry(heading).or_default();
        tests.entry(&it.test).or_default().insert(&it.what);
    }
    let mut text = String::new();
    for (heading, tests) in reasons {
        text += &format!("\n{heading}\n");
        for (test, parts) in tests {
            text += &format!("    {test}: {}\n", Vec::from_iter(parts).join("; "));
        }
    }
    text
}

/// The last line of a run in which no test failed. It is an error if `is_strict` and anything was waived.
pub fn verdict(waivers: &[Waiver], is_strict: bool) -> Result<String, String> {
    let count = BTreeSet::from_iter(waivers.iter().map(|it| &it.test)).len();
    if count == 0 {
        Ok("passed, and nothing was waived".into())
    } else if is_strict {
        Err(format!("--ci allows no waiver, and found {count}"))
    } else {
        Ok(format!("passed, with {count} waived in whole or in part"))
    }
}
