//! Uses both of each pair of names that would be one name in Rust.

use cuspan_alike::sys::{self, words};

fn main() -> Result<(), sys::Unavailable> {
    assert_eq!((sys::move__, sys::move_), (5, 6));
    assert_eq!((size_of::<sys::u8__>(), size_of::<sys::u8_>()), (1, 8));
    let all = [words::loop__, words::loop_, words::name__, words::name_];
    assert_eq!(all.map(|it| it.0), [1, 2, 3, 4]);
    assert_eq!(words::loop__.name(), Some("loop"));

    let (mut fields, mut flags) = (sys::fields::default(), sys::flags::default());
    (fields.type__, fields.type_) = (1, 2);
    flags.set_ref__(3);
    flags.set_ref_(4);
    flags.set_a__(5);
    flags.set_a_(6);
    // SAFETY: the functions take numbers only, and the variables are `int`s that nothing writes.
    unsafe {
        assert_eq!((sys::type__(9, 8)?, sys::type_()?), (1, 2));
        assert_eq!((*sys::match__()?, *sys::match_()?), (3, 4));
        println!("{}", sys::digits(fields, flags)?);
    }
    Ok(())
}
