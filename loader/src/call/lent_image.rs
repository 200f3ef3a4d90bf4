//! An image that the library may go on reading after the call.

use std::borrow::Cow;
use std::mem;

/// What the caller gave as an image, and the copy that gives text its NUL.
pub struct LentImage<T> {
    owner: Owner<T>,
    copy: Vec<u8>,
}

enum Owner<T> {
    ForTheCall(T),
    /// One element. It is on the heap, since an array passed by value would go with the wrapper's
    /// frame, and in no `Box`, since moving one ends all loans of its content.
    Kept(Vec<T>),
}

impl<T: AsRef<[u8]>> LentImage<T> {
    /// `is_kept` says whether the library will hold on to the address.
    #[inline]
    pub fn new(image: T, is_kept: bool) -> Self {
        let owner = if is_kept {
            Owner::Kept(vec![image])
        } else {
            Owner::ForTheCall(image)
        };
        let copy = Vec::new();
        Self { owner, copy }
    }

    /// The address of the bytes, as [`image`](super::image) gives them.
    #[inline]
    pub fn as_ptr(&mut self) -> *const u8 {
        let given = match &self.owner {
            Owner::ForTheCall(image) => image,
            Owner::Kept(images) => &images[0],
        };
        match super::image(given.as_ref()) {
            Cow::Borrowed(bytes) => bytes.as_ptr(),
            Cow::Owned(copy) => {
                self.copy = copy;
                self.copy.as_ptr()
            }
        }
    }

    /// Ends a call that succeeded. What the library holds on to is never freed.
    #[inline]
    pub fn hand_over(self) {
        match self.owner {
            Owner::ForTheCall(_) => {}
            Owner::Kept(images) if self.copy.is_empty() => mem::forget(images),
            Owner::Kept(_) => mem::forget(self.copy),
        }
    }
}
