//! Runs the work in PyTorch, where `python3` has it.

use std::process::Command;

use crate::{FRAMES, Result};

pub struct PyTorch {
    /// A sentence on its version, or on why it has no figures.
    pub note: String,
    /// Seconds for an iteration, by the name of the work.
    samples: Vec<(String, Vec<f64>)>,
}

impl PyTorch {
    pub fn run() -> Self {
        Self::try_run().unwrap_or_else(|error| Self {
            note: format!(
                "PyTorch was not run: {}",
                error.to_string().replace('|', "/")
            ),
            samples: Vec::new(),
        })
    }

    fn try_run() -> Result<Self> {
        let mut python = Command::new("python3");
        python.args(["-c", include_str!("with_pytorch.py")]);
        let output = python
            .args(FRAMES.map(|(_, bytes)| bytes.to_string()))
            .output()?;
        if !output.status.success() {
            let complaint = String::from_utf8_lossy(&output.stderr);
            return Err(complaint.lines().last().unwrap_or("python3 failed").into());
        }
        let printed = String::from_utf8(output.stdout)?;
        let mut lines = printed.lines();
        let note = format!("PyTorch {}.", lines.next().ok_or("it printed nothing")?);
        let mut samples = Vec::new();
        for (name, numbers) in lines.filter_map(|line| line.split_once(' ')) {
            let numbers = numbers.split(' ').map(|it| Ok(it.parse()?));
            samples.push((name.into(), numbers.collect::<Result<_>>()?));
        }
        Ok(Self { note, samples })
    }

    pub fn samples(&self, work: &str) -> Option<&[f64]> {
        let found = self.samples.iter().find(|(name, _)| name == work);
        found.map(|(_, samples)| &samples[..])
    }
}
