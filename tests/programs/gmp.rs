//! Prints GMP's version, and -(3^80).

use std::ffi::CStr;

use cuspan_gmp::sys;

fn main() -> Result<(), sys::Unavailable> {
    let mut storage = sys::mpz_t::default();
    let (number, mut digits) = (storage.as_mut_ptr(), [0; 64]);
    // SAFETY: the number is initialized before it is used, and its 39 digits and sign fit the buffer.
    unsafe {
        sys::mpz_init(number)?;
        sys::mpz_ui_pow_ui(number, 3, 80)?;
        sys::mpz_neg(number, number)?;
        assert_eq!(sys::mpn_popcount([0b1011].as_ptr(), 1)?, 3);
        let text = CStr::from_ptr(sys::mpz_get_str(digits.as_mut_ptr(), 10, number)?);
        let version = CStr::from_ptr(*sys::gmp_version()?);
        println!("{} {}", version.to_string_lossy(), text.to_string_lossy());
        sys::mpz_clear(number)
    }
}
