//! Holds a getter's type against the bytes that the library writes.

use std::ffi::c_void;
use std::fmt::{Debug, Display};

use cuspan_samples::{Result, WAIVED_IN_PART};

#[derive(Default)]
pub struct Sizes {
    checked: usize,
    refused: Vec<&'static str>,
    faults: Vec<String>,
}

/// Checks each `getter: KEY`. One that C holds in another type than it returns adds `as` that type.
macro_rules! check {
    ($sizes:expr, $owner:expr, $keys:ty, $measure:expr, $($getter:ident: $key:ident $(as $held:ty)?,)*) => {$(
        let held = [$(size_of::<$held>())?].first().copied();
        $sizes.check(stringify!($key), $owner.$getter(), held, $measure(<$keys>::$key));
    )*};
}
pub(crate) use check;

/// How many bytes `get` writes. No byte can equal both of the patterns that it is given.
pub fn written<E>(get: impl Fn(*mut c_void) -> std::result::Result<(), E>) -> Option<usize> {
    let mut size = 0;
    for pattern in [0x55, 0xAA] {
        let mut room = [u64::from_ne_bytes([pattern; 8]); 32];
        get(room.as_mut_ptr().cast()).ok()?;
        let bytes = room.map(u64::to_ne_bytes).concat();
        let last = bytes.iter().rposition(|&byte| byte != pattern);
        size = size.max(last.map_or(0, |index| index + 1));
    }
    Some(size)
}

impl Sizes {
    /// `measured` is `None` if the library refuses the attribute, as one of an older release does.
    pub fn check<T: Debug, E: Display>(
        &mut self,
        name: &'static str,
        value: std::result::Result<T, E>,
        held: Option<usize>,
        measured: Option<usize>,
    ) {
        let stated = held.unwrap_or(size_of::<T>());
        match (value, measured) {
            (Ok(value), Some(size)) if size == stated => {
                println!("{name} = {value:?}");
                self.checked += 1;
            }
            (Err(_), None) => self.refused.push(name),
            (Err(error), _) => self.faults.push(format!("{name}: {error}")),
            (Ok(_), _) => self
                .faults
                .push(format!("{name} has {measured:?} bytes, not {stated}")),
        }
    }

    pub fn finish(self) -> Result {
        if !self.refused.is_empty() {
            println!(
                "{WAIVED_IN_PART}these releases refuse {}",
                self.refused.join(", ")
            );
        }
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
        assert!(self.checked > self.refused.len());
        println!("{} attributes have their stated size", self.checked);
        Ok(())
    }
}
