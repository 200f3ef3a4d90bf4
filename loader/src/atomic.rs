//! Publishes a value to other threads without a lock.

use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering};

/// An `Option<&'static T>` that threads share. Unlike `OnceLock`, it never makes one wait.
pub(crate) struct AtomicRef<T: Sync>(AtomicPtr<T>);

impl<T: Sync> AtomicRef<T> {
    pub const fn none() -> Self {
        Self(AtomicPtr::new(ptr::null_mut()))
    }

    pub fn get(&self) -> Option<&'static T> {
        // SAFETY: The pointer is null, or was made from a `&'static T`.
        unsafe { self.0.load(Ordering::Acquire).as_ref() }
    }

    pub fn set(&self, new: &'static T) {
        self.0
            .store(ptr::from_ref(new).cast_mut(), Ordering::Release);
    }

    /// Stores `new` if this still holds `old`, and returns whether it did.
    pub fn replace(&self, old: Option<&T>, new: &'static T) -> bool {
        let old = old.map_or(ptr::null(), ptr::from_ref).cast_mut();
        let new = ptr::from_ref(new).cast_mut();
        let exchange = self
            .0
            .compare_exchange(old, new, Ordering::AcqRel, Ordering::Acquire);
        exchange.is_ok()
    }
}
