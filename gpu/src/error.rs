//! The crate's one error.

use std::fmt;
use std::sync::Arc;

use cuspan_driver::{self as cu, CUresult};
use cuspan_loader::Unavailable;

/// A result with this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong. `Debug` prints the same text as `Display`, with the log if there is one.
#[derive(Clone)]
pub struct Error(Arc<Details>);

#[derive(Clone)]
struct Details {
    kind: ErrorKind,
    message: String,
    log: String,
    status: Option<CUresult>,
    unavailable: Option<Unavailable>,
}

/// The kinds of [`Error`] that a program may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A library, or a function of one, is not there.
    Unavailable,
    /// The driver failed. After a kernel's fault every call does, until the process ends.
    Driver,
    /// A math library or NCCL failed.
    Library,
    /// The device or the host has too little memory.
    OutOfMemory,
    /// Source or PTX did not compile. [`Error::log`] says why.
    Compile,
    /// An image is cut short, of an unknown format, or not for this device and driver.
    Image,
    /// There is no such device, kernel or global.
    NotFound,
    /// A kernel's parameters or a global's size are not what the program says.
    Signature,
    /// A length, a range, a shape or a handle is wrong.
    InvalidArgument,
    /// Memory, a kernel or a graph belongs to another device than the stream.
    WrongDevice,
    /// The call can't be part of a capture.
    Capture,
    /// A graph can't be replayed while the host borrows its memory.
    Busy,
    /// The device can't do this.
    Unsupported,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Arc::new(Details {
            kind,
            message: message.into(),
            log: String::new(),
            status: None,
            unavailable: None,
        }))
    }

    #[cold]
    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidArgument, message)
    }

    /// Work names a buffer whose capture is still under way, from outside that capture.
    #[cold]
    pub(crate) fn reserved() -> Self {
        Self::new(
            ErrorKind::Capture,
            "this buffer was made in a capture that is still under way: until that ends, give its \
             work to the stream that the closure was passed",
        )
    }

    /// The failure of a call to a library: of `kind`, unless the call could not be made.
    #[cold]
    pub(crate) fn of_call(
        kind: ErrorKind,
        cause: &dyn fmt::Display,
        unavailable: Option<Unavailable>,
    ) -> Self {
        let kind = unavailable.map_or(kind, |_| ErrorKind::Unavailable);
        let mut error = Self::new(kind, cause.to_string());
        Arc::make_mut(&mut error.0).unavailable = unavailable;
        error
    }

    /// The same failure as another kind, with `explanation` before the library's own words.
    pub(crate) fn explained(mut self, kind: ErrorKind, explanation: &str) -> Self {
        let details = Arc::make_mut(&mut self.0);
        details.kind = kind;
        // Any further line is a wrapper's advice, which the explanation replaces.
        let words = details.message.lines().next().unwrap_or_default();
        details.message = format!("{explanation} ({words})");
        self
    }

    pub(crate) fn with_log(mut self, log: &str) -> Self {
        Arc::make_mut(&mut self.0).log = log.trim_end().to_owned();
        self
    }

    /// Which kind of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The compiler's log. It is empty for an error that has none.
    pub fn log(&self) -> &str {
        &self.0.log
    }

    /// The status that the driver returned, if this failure is the driver's.
    pub fn status(&self) -> Option<CUresult> {
        self.0.status
    }

    /// Why no call was made, if a library or a function is not there.
    pub fn unavailable(&self) -> Option<Unavailable> {
        self.0.unavailable
    }
}

impl From<cu::Error> for Error {
    #[cold]
    fn from(cause: cu::Error) -> Self {
        let kind = match cause.status() {
            Some(CUresult::CUDA_ERROR_OUT_OF_MEMORY) => ErrorKind::OutOfMemory,
            Some(CUresult::CUDA_ERROR_NOT_SUPPORTED) => ErrorKind::Unsupported,
            Some(_) => ErrorKind::Driver,
            None => ErrorKind::InvalidArgument,
        };
        let mut error = Self::of_call(kind, &cause, cause.unavailable());
        Arc::make_mut(&mut error.0).status = cause.status();
        error
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)?;
        if !self.0.log.is_empty() {
            write!(f, "\n{}", self.0.log)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
