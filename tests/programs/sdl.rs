//! Prints SDL's version, and the size of the overlap of two rectangles.

use cuspan_sdl::sys::{self, SDL_Rect};

fn square(x: i32, y: i32) -> SDL_Rect {
    let mut square = SDL_Rect::default();
    (square.x, square.y, square.w, square.h) = (x, y, 10, 10);
    square
}

fn main() -> Result<(), sys::Unavailable> {
    let (mut version, mut overlap) = (sys::SDL_version::default(), SDL_Rect::default());
    // SAFETY: each pointer is to one live value of its type.
    let overlaps = unsafe {
        sys::SDL_GetVersion(&mut version)?;
        sys::SDL_IntersectRect(&square(0, 0), &square(4, 7), &mut overlap)?
    };
    assert_eq!(overlaps, sys::SDL_bool::SDL_TRUE);
    print!("{}.{}.{} ", version.major, version.minor, version.patch);
    println!("{}x{}", overlap.w, overlap.h);
    Ok(())
}
