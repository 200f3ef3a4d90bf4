//! Prints facts of the generated types as C literals. The test adds `main`.
#![allow(dead_code)]

use std::ffi::CStr;
use std::mem::offset_of;

trait Literal {
    fn literal(&self) -> String;
}

macro_rules! literals {
    ($($ty:ty)* => |$it:ident| $text:expr) => {$(
        impl Literal for $ty {
            fn literal(&self) -> String {
                let $it = *self;
                $text
            }
        }
    )*};
}

literals!(i8 i16 i32 i64 isize => |it| format!("{it}LL"));
literals!(u8 u16 u32 u64 usize => |it| format!("{it}ULL"));
literals!(f32 f64 => |it| format!("{:?}", f64::from(it)));
literals!(&CStr => |it| format!("{it:?}"));

fn show(value: impl Literal) {
    println!("{}", value.literal());
}

/// The size of the field that `field` points to.
fn field_size<T, F>(_field: fn(&T) -> *const F) -> usize {
    size_of::<F>()
}

/// The bytes of a number or a pointer.
fn bits_of<T>(value: T) -> u64 {
    assert!(size_of::<T>() <= 8);
    let mut bits = 0u64;
    // SAFETY: `bits` has room for the value, which has no padding.
    unsafe { (&raw mut bits).cast::<T>().write(value) };
    bits
}

/// The sum of the squared places of the bits that `set` sets, which tells where and how many they are.
fn set_bits<T>(set: fn(&mut T)) -> usize {
    // SAFETY: it is C data, for which any bytes will do.
    let mut value: T = unsafe { std::mem::zeroed() };
    set(&mut value);
    // SAFETY: every byte of `value` is set.
    let bytes = unsafe { std::slice::from_raw_parts((&raw const value).cast::<u8>(), size_of::<T>()) };
    let places = (0..8 * bytes.len()).filter(|place| bytes[place / 8] >> (place % 8) & 1 == 1);
    places.map(|place| (place + 1) * (place + 1)).sum()
}

/// The offset and size of the bytes that `set` writes.
fn written<T, F>(set: fn(&mut T, F)) -> (usize, usize) {
    // SAFETY: it is C data, for which any bytes will do.
    let mut value: T = unsafe { std::mem::zeroed() };
    // SAFETY: so is the field, and every byte of `value` is set.
    let bytes = unsafe {
        let mut ones = std::mem::MaybeUninit::<F>::uninit();
        ones.as_mut_ptr().write_bytes(1, 1);
        set(&mut value, ones.assume_init());
        std::slice::from_raw_parts((&raw const value).cast::<u8>(), size_of::<T>())
    };
    (bytes.iter().position(|byte| *byte != 0).unwrap(), size_of::<F>())
}
