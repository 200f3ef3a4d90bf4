//! What generated types do with bits, flags and printing.

use cuspan_ffi::*;
use std::fmt;

#[test]
fn bit_fields_cross_bytes_and_leave_their_neighbours() {
    let mut bytes = [0xffu8; 9];
    // SAFETY: Every range is within the nine bytes.
    unsafe {
        set_bits(&mut bytes, 6, 4, 0xf8);
        assert_eq!(bytes[..3], [0x3f, 0xfe, 0xff]);
        assert_eq!(get_bits(&bytes, 6, 4, false), 8);
        assert_eq!(get_bits(&bytes, 6, 4, true) as i64, -8);
        set_bits(&mut bytes, 3, 64, 1 << 63 | 5);
        assert_eq!(get_bits(&bytes, 3, 64, true), 1 << 63 | 5);
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Flags(i32);

bit_operators!(Flags);

impl fmt::Debug for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt_flags(f, "Flags", self.0.into(), |value| match value {
            1 => Some("A"),
            2 => Some("B"),
            6 => Some("BOTH"),
            _ => None,
        })
    }
}

#[test]
fn flags_combine_and_print_by_name() {
    let all = [
        Flags(6),
        Flags(1) | Flags(0x42),
        Flags(0),
        !Flags(i32::MAX - 1),
    ];
    assert_eq!(
        format!("{all:?}"),
        "[BOTH, A | B | 0x40, Flags(0), A | 0x80000000]"
    );
    assert!(Flags(3).contains(Flags(2)) && !Flags(2).contains(Flags(3)));
    assert_eq!((Flags(3) & Flags(6)) ^ Flags(1), Flags(3));
}

#[test]
fn a_value_finds_its_name_however_it_is_written() {
    const NAMES: &str = "-1=NONE,0=OFF,0x1f=Ex_5,12=TWELVE,-9223372036854775808=LEAST,";
    let names = [-1, 0, 31, 12, i64::MIN].map(|value| name_of(value, NAMES).unwrap());
    assert_eq!(names, ["NONE", "OFF", "Ex_5", "TWELVE", "LEAST"]);
    assert_eq!([1, 5].map(|value| name_of(value, NAMES)), [None; 2]);
    const ALL: Option<&str> = name_of(u64::MAX as i64, "0xffffffffffffffff=ALL,");
    assert_eq!((ALL, name_of(0, "")), (Some("ALL"), None));
}

struct Printer(fn(&mut fmt::Formatter<'_>) -> fmt::Result);

impl fmt::Debug for Printer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

#[test]
fn a_struct_prints_as_its_derive_would() {
    #[derive(Debug)]
    #[allow(dead_code, reason = "it is only printed")]
    struct Pair {
        r#type: u8,
        values: [i32; 2],
    }
    let derived = Pair {
        r#type: 1,
        values: [2, 30],
    };
    let ours = Printer(|f| fmt_struct(f, "Pair", "type values", &[&1u8, &[2, 30]]));
    assert_eq!(
        format!("{ours:?} {ours:#x?}"),
        format!("{derived:?} {derived:#x?}")
    );
}

#[test]
fn a_value_without_a_name_prints_as_its_number() {
    let value = Printer(|f| fmt_enum(f, "Mode", None, -7));
    assert_eq!(format!("{value:?}"), "Mode(-7)");
}
