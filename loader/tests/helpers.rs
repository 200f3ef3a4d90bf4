//! The helpers for generated wrappers, and the promises that the public types make.

use cuspan_loader::*;
use std::borrow::Cow;
use std::fmt;
use std::path::Path;

#[test]
fn errors_are_small_and_cross_threads() {
    fn error<T: std::error::Error + Copy + Send + Sync + 'static>() -> usize {
        size_of::<T>()
    }
    fn shared<T: Send + Sync>() {}
    assert!(error::<Unavailable>() <= 2 * size_of::<usize>());
    error::<LoadError>();
    error::<BadArgument>();
    error::<SettingError>();
    shared::<(Library, FunctionInfo)>();
}

#[test]
fn bad_arguments_are_named() {
    let error = call::text("f", "name", "a\0b").unwrap_err();
    assert_eq!(
        (error.function(), error.parameter(), error.kind()),
        ("f", "name", BadArgumentKind::InnerNul)
    );
    assert!(call::optional_path("f", "p", Some(Path::new("a\0"))).is_err());
    assert!(call::Texts::new("f", "p", &["a", "\0"]).is_err());
    assert_eq!(call::count::<u8>("f", "p", 255).unwrap(), 255);
    assert_eq!(
        call::count::<u8>("f", "p", 256).unwrap_err().kind(),
        BadArgumentKind::TooLong
    );
    assert_eq!(
        call::same_len("f", "p", 1, 2).unwrap_err().kind(),
        BadArgumentKind::LengthsDiffer
    );
}

#[test]
fn nothing_is_a_null_pointer() {
    assert!(call::text_ptr(&call::optional_text("f", "p", None).unwrap()).is_null());
    assert!(call::Texts::new("f", "p", &[]).unwrap().as_ptr().is_null());
    assert!(call::slice_ptr::<u8>(&[]).is_null() && call::slice_ptr_mut::<u8>(&mut []).is_null());
    assert!(
        call::optional_ptr::<u8>(None).is_null() && call::optional_ptr_mut::<u8>(None).is_null()
    );
}

#[test]
fn text_goes_to_c_and_back() {
    let texts = call::Texts::new("f", "p", &["one", "two"]).unwrap();
    // SAFETY: The array has two C strings, null is allowed, and zero is a `u32`.
    unsafe {
        assert_eq!(call::string_at(*texts.as_ptr().add(1)), "two");
        assert_eq!(call::string_at(std::ptr::null()), "");
        assert_eq!(call::zeroed_vec::<u32>(call::length(2)), [0, 0]);
    }
    assert_eq!(call::length(-1), 0);
    assert_eq!(call::string(b"a\xff\0b".to_vec()), "a\u{fffd}");
    assert_eq!(text_of(&[97, 98]), "ab");
    assert_eq!(*call::image(b"ptx"), *b"ptx\0");
    assert!(matches!(call::image(b"\x7fELF\0x"), Cow::Borrowed(_)));
}

#[test]
fn kernel_arguments_are_an_array_of_addresses() {
    let (a, b) = (1u8, 2.5f64);
    let arguments = kernel_args![a, b,];
    // SAFETY: `KernelArg` is transparent over a pointer, and the second one points to `b`.
    let second = unsafe { **arguments.as_ptr().cast::<*const f64>().add(1) };
    assert_eq!(second, b);
    assert!(kernel_args![].is_empty());
}

struct Printer(fn(&mut fmt::Formatter<'_>) -> fmt::Result);

impl fmt::Debug for Printer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

#[test]
fn failures_print_what_is_known() {
    // SAFETY: Each text is null or a C string.
    let all = unsafe {
        [
            Printer(|f| call::fmt_failure(f, "f", &1, None, std::ptr::null())),
            Printer(|f| call::fmt_failure(f, "e", &0, Some("OK"), c"OK".as_ptr())),
            Printer(|f| call::fmt_failure(f, "g", &2, None, c"".as_ptr())),
            Printer(|f| call::fmt_failure(f, "h", &3, Some("BAD"), c"bad \xff".as_ptr())),
        ]
    };
    assert_eq!(
        format!("{all:?}"),
        "[f failed with 1, e failed with 0, g failed with 2, h failed with 3: bad \u{fffd}]"
    );
}
