//! Checks what is the same in every release, and prints what is not.

use cuspan_toy::sys::{toyBits, toyFlags, toyPoint, toyStatus};
use cuspan_toy::{self as toy, ErrorKind, loader};
use std::path::Path;

fn main() {
    // SAFETY: No function of either library asks for more than its types say.
    unsafe {
        let path = Path::new("p");
        assert_eq!(
            toy::join("a", None, path, Some(path), &["x", "y"]).unwrap(),
            "a - p p y"
        );
        assert_eq!(
            toy::join("a", Some("b"), path, None, &[]).unwrap(),
            "a b p - -"
        );
        assert_eq!(toy::dot(&[1, 2], &[3, 4]).unwrap(), 11);
        for refused in [toy::dot(&[1], &[]), toy::dot(&[0; 256], &[0; 256])] {
            assert!(matches!(
                refused.unwrap_err().kind(),
                ErrorKind::Argument(_)
            ));
        }
        assert_eq!(toy::list().unwrap(), [7, 8]);
        assert_eq!(toy::measure(&b"fourteen"[..4]).unwrap(), 4);
        assert_eq!(toy::name().unwrap(), "toy");
        assert_eq!(toy::squares().unwrap(), [1, 4, 9]);
        assert!(matches!(toy::read().unwrap_err().kind(), ErrorKind::Os(5)));

        let mut point = toyPoint::default();
        (point.x, point.y) = (1, 2);
        let by = point;
        toy::move_(Some(&by), Some(&mut point)).unwrap();
        assert_eq!(
            format!("{point:?}"),
            "toyPoint { x: 2, y: 4, _reserved0: [0, 0] }"
        );
        let error = toy::move_(None, None).unwrap_err();
        assert_eq!(
            error.to_string(),
            "toyMove failed with TOY_BAD: it went badly"
        );

        let mut bits = toyBits::default();
        bits.set_low(5);
        bits.set_high(-7);
        assert_eq!(
            (bits.low(), bits.high(), toy::sum(bits).unwrap()),
            (5, -7, -2)
        );
        let flags = toyFlags::TOY_READ | toyFlags::TOY_WRITE;
        assert!(flags.contains(toyFlags::TOY_READ));
        assert_eq!(
            format!("{flags:?} {:?}", toyStatus(9)),
            "TOY_READ | TOY_WRITE toyStatus(9)"
        );

        let library = loader::library().unwrap();
        let headers = library.path().parent().unwrap().with_file_name("include");
        assert_eq!(loader::include_dirs().unwrap(), [headers]);
        assert_eq!(loader::functions().len(), 14);
        assert!(loader::is_available("toyWiden"));
        assert!(
            std::fs::read_to_string("/proc/self/maps")
                .unwrap()
                .contains("libmate")
        );

        println!("release {}", library.release().unwrap());
        println!("old {:?}", toy::sys::toyOld().map_err(|it| it.kind()));
        println!("new {:?}", toy::sys::toyNew().map_err(|it| it.kind()));
        println!(
            "narrow {:?}",
            toy::sys::v12_4::toyWiden(100).map_err(|it| it.kind())
        );
        println!(
            "wide {:?}",
            toy::sys::v13_0::toyWiden(100).map_err(|it| it.kind())
        );
        println!("stream {}", cuspan_base::sys::baseStream().unwrap());
    }
}
