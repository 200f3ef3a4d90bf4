//! Releases (`12.4`) and their updates (`12.4.1`).

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::checked::parse_text;

/// Text that is not a release or an update.
#[derive(Debug, thiserror::Error)]
pub enum BadVersion {
    #[error("{0:?} is not a release: write two numbers, such as 12.4")]
    Release(String),
    #[error("{0:?} is not an update: write two to four numbers, such as 12.4.1")]
    Update(String),
}

/// A major and a minor number. Releases sort by number: 12.10 follows 12.9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Release {
    pub major: u16,
    pub minor: u16,
}

impl Release {
    pub const fn new(major: u16, minor: u16) -> Self {
        Self { major, minor }
    }

    /// Whether no release can lie between this one and `next`.
    pub(crate) fn is_followed_by(self, next: Self) -> bool {
        self.major == next.major && self.minor.checked_add(1) == Some(next.minor)
    }

    /// The name of the module for forms that this release first had: `v12_4`.
    pub fn module(self) -> String {
        format!("v{}_{}", self.major, self.minor)
    }
}

/// The exact version of a release that was parsed.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Update {
    release: Release,
    rest: Vec<u16>,
}

impl Update {
    pub fn release(&self) -> Release {
        self.release
    }
}

fn numbers(text: &str) -> Option<Vec<u16>> {
    let number = |part: &str| {
        part.bytes()
            .all(|b| b.is_ascii_digit())
            .then(|| part.parse().ok())?
    };
    text.split('.').map(number).collect()
}

impl FromStr for Release {
    type Err = BadVersion;

    fn from_str(text: &str) -> Result<Self, BadVersion> {
        match numbers(text).as_deref() {
            Some(&[major, minor]) => Ok(Self { major, minor }),
            _ => Err(BadVersion::Release(text.into())),
        }
    }
}

impl FromStr for Update {
    type Err = BadVersion;

    fn from_str(text: &str) -> Result<Self, BadVersion> {
        match numbers(text).as_deref() {
            Some(&[major, minor, ref rest @ ..]) if rest.len() <= 2 => Ok(Self {
                release: Release { major, minor },
                rest: rest.to_vec(),
            }),
            _ => Err(BadVersion::Update(text.into())),
        }
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)
    }
}

impl fmt::Display for Update {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.release)?;
        self.rest
            .iter()
            .try_for_each(|number| write!(f, ".{number}"))
    }
}

macro_rules! written_as_text {
    ($($name:ident),*) => {$(
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                parse_text(deserializer)
            }
        }
    )*};
}

written_as_text!(Release, Update);
