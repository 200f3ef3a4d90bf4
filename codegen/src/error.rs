//! The generator's one error type: what happened, where, and what to do.

use std::fmt;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

/// The result of anything in the generator that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of input or tool that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The command line asks for something that does not exist.
    Usage,
    /// A file could not be read or written.
    Io,
    /// `releases.toml` or a `library.toml` is wrong.
    Config,
    /// A package could not be downloaded, verified or unpacked.
    Fetch,
    /// pip, libclang or another tool is missing or failed.
    Tool,
    /// A header does not parse.
    Header,
    /// A spec or baseline is broken.
    Spec,
    /// A file is in a newer format than this program reads.
    Schema,
    /// A generated file was edited by hand.
    Edited,
    /// Rust source does not parse.
    Source,
    /// A template fails, or renders something that is not Rust.
    Template,
    /// A test or another task of the project failed.
    Failed,
    /// Input is past a stated limit.
    Limit,
}

/// A place in a file. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub column: Option<usize>,
}

/// A failure that ends the run with exit status 2.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    what: String,
    location: Option<Location>,
    needle: Option<String>,
    remedy: String,
}

impl Error {
    /// Every error names its remedy.
    pub fn new(kind: ErrorKind, what: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            what: what.into(),
            location: None,
            needle: None,
            remedy: remedy.into(),
        }))
    }

    /// A failure to `action` ("read", "write") the file at `path`.
    pub fn io(action: &str, path: &Path, cause: &std::io::Error) -> Self {
        use std::io::ErrorKind as Cause;
        let remedy = match cause.kind() {
            Cause::NotFound => "check the path, or restore the file from version control",
            Cause::StorageFull | Cause::QuotaExceeded => "free some disk space and run again",
            _ => "check the path and its permissions, then run again",
        };
        Self::new(ErrorKind::Io, format!("cannot {action}: {cause}"), remedy).in_file(path)
    }

    /// A file whose format has a number that this program does not know.
    pub(crate) fn unknown_schema(found: u32, newest: u32) -> Self {
        Self::new(
            ErrorKind::Schema,
            format!("this file has schema {found}, and this program reads up to schema {newest}"),
            "update cuspan-codegen, or restore the file from version control",
        )
    }

    /// Adds detail on lines of its own, such as a tool's output.
    #[must_use]
    pub fn with_detail(mut self, detail: &str) -> Self {
        for line in detail.lines().filter(|line| !line.trim().is_empty()) {
            self.0.what += &format!("\n    {line}");
        }
        self
    }

    /// Replaces the remedy, where the caller knows a better one.
    #[must_use]
    pub(crate) fn with_remedy(mut self, remedy: &str) -> Self {
        self.0.remedy = remedy.into();
        self
    }

    /// Names the file at fault.
    #[must_use]
    pub(crate) fn in_file(self, path: impl Into<PathBuf>) -> Self {
        self.at(path, None, None)
    }

    /// Names the file and the place in it.
    #[must_use]
    pub fn at(
        mut self,
        path: impl Into<PathBuf>,
        line: Option<usize>,
        column: Option<usize>,
    ) -> Self {
        self.0.location = Some(Location {
            path: path.into(),
            line,
            column,
        });
        self
    }

    /// Names the place that is `offset` bytes into `text`, the content of `path`.
    #[must_use]
    pub(crate) fn at_offset(self, path: impl Into<PathBuf>, text: &str, offset: usize) -> Self {
        let before = text.get(..offset).unwrap_or(text);
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        self.at(path, Some(line), Some(column))
    }

    /// Names the place where the file first has `needle`, for [`Self::relative_to`] to find.
    #[must_use]
    pub(crate) fn near(mut self, path: impl Into<PathBuf>, needle: &str) -> Self {
        self.0.needle = Some(needle.into());
        self.in_file(path)
    }

    /// The text that [`Self::near`] was given.
    pub(crate) fn needle(&self) -> Option<&str> {
        self.0.needle.as_deref()
    }

    /// Writes the place from the project's `root`, where it is within the project.
    #[must_use]
    pub fn relative_to(mut self, root: &Path) -> Self {
        let Some(location) = &mut self.0.location else {
            return self;
        };
        if let Ok(inside) = location.path.strip_prefix(root) {
            location.path = inside.into();
        }
        let path = location.path.clone();
        let found = self.0.needle.take().and_then(|needle| {
            let text = std::fs::read_to_string(root.join(&path)).ok()?;
            Some((text.find(&needle)?, text))
        });
        match found {
            Some((offset, text)) => self.at_offset(path, &text, offset),
            None => self,
        }
    }

    /// What happened, without the place and the remedy.
    pub fn what(&self) -> &str {
        &self.0.what
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = &self.0.location {
            write!(f, "{}", location.path.display())?;
            for number in [location.line, location.column].into_iter().flatten() {
                write!(f, ":{number}")?;
            }
            f.write_str(": ")?;
        }
        write!(f, "{}\n  help: {}", self.0.what, self.0.remedy)
    }
}

impl std::error::Error for Error {}

/// Collects the results of parallel work. Of several errors it returns the first in input order,
/// where rayon's own `collect` would return whichever a thread reached first.
pub(crate) trait TryCollectInOrder<T: Send>:
    IndexedParallelIterator<Item = Result<T>>
{
    fn try_collect_in_order(self) -> Result<Vec<T>> {
        // Jobs differ much in cost, so let an idle thread take any one of them.
        let results: Vec<Result<T>> = self.with_max_len(1).collect();
        results.into_iter().collect()
    }
}

impl<T: Send, I: IndexedParallelIterator<Item = Result<T>>> TryCollectInOrder<T> for I {}
