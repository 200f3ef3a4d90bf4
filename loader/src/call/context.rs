//! The driver's context in which a library's handle keeps its state.
//!
//! A library's crate does not depend on the driver's, so the few functions are looked up here.

use crate::bind::Loader;
use crate::os::Handle;
use crate::search;
use std::ffi::{CStr, c_int, c_uint, c_void};
use std::marker::PhantomData;
use std::sync::OnceLock;
use std::{fmt, mem, ptr};

type Raw = *mut c_void;

struct Driver {
    init: unsafe extern "C" fn(c_uint) -> c_int,
    get_current: unsafe extern "C" fn(*mut Raw) -> c_int,
    set_current: unsafe extern "C" fn(Raw) -> c_int,
    push: unsafe extern "C" fn(Raw) -> c_int,
    pop: unsafe extern "C" fn(*mut Raw) -> c_int,
    get_device: unsafe extern "C" fn(*mut c_int) -> c_int,
    get_id: unsafe extern "C" fn(Raw, *mut u64) -> c_int,
    primary_state: unsafe extern "C" fn(c_int, *mut c_uint, *mut c_int) -> c_int,
    retain: unsafe extern "C" fn(*mut Raw, c_int) -> c_int,
    release: unsafe extern "C" fn(c_int) -> c_int,
}

/// A context to enter. A primary one is kept alive, since safe code can release it. Any other ends
/// only by an `unsafe` call, whose caller answers for what still uses it.
pub struct Context {
    /// With none there is no context, and entering does nothing.
    driver: Option<&'static Driver>,
    raw: Raw,
    /// The device whose primary context this has retained.
    retained: Option<c_int>,
}

// SAFETY: Only the driver follows the pointer, and any thread may use a context.
unsafe impl Send for Context {}
// SAFETY: As for `Send`.
unsafe impl Sync for Context {}

/// While this lives, the context is current. Then the thread has its earlier one again.
#[must_use]
pub struct Entered(Option<&'static Driver>, PhantomData<*const ()>);

impl Context {
    /// No context: calls are made in whichever is current.
    pub const NONE: Self = Self {
        driver: None,
        raw: ptr::null_mut(),
        retained: None,
    };

    /// The context in which `library` would make a handle now. Without a driver or a GPU there is
    /// none, and the library is left to say so.
    #[inline]
    pub fn current(library: &Loader) -> Self {
        let mut context = Self::borrow_current(library);
        if let Some(driver) = context.driver {
            context.retained = driver.retain_if_primary(context.raw);
            return context;
        }
        match Driver::of(library) {
            Some(driver) if driver.start_first_device() => Self::borrow_current(library),
            _ => context,
        }
    }

    /// The current context, which the caller must keep alive.
    #[inline]
    pub(super) fn borrow_current(library: &Loader) -> Self {
        let driver = Driver::of(library);
        let raw = driver.map_or(ptr::null_mut(), Driver::current);
        Self {
            driver: driver.filter(|_| !raw.is_null()),
            raw,
            retained: None,
        }
    }

    /// The same context, for a handle that can't outlive the holder of this one.
    #[inline]
    pub const fn lend(&self) -> Self {
        Self {
            driver: self.driver,
            raw: self.raw,
            retained: None,
        }
    }

    /// Makes it current, unless it is. That fails only once the driver has shut down, which the
    /// library's call then reports.
    #[inline]
    pub fn enter(&self) -> Entered {
        let other = self.driver.filter(|driver| driver.current() != self.raw);
        // SAFETY: The context is alive, as the type's docs explain.
        let pushed = other.filter(|driver| unsafe { (driver.push)(self.raw) } == 0);
        Entered(pushed, PhantomData)
    }
}

impl Drop for Context {
    #[inline]
    fn drop(&mut self) {
        if let (Some(driver), Some(device)) = (self.driver, self.retained) {
            // SAFETY: This gives back the value's own reference.
            unsafe { (driver.release)(device) };
        }
    }
}

impl fmt::Debug for Context {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.raw.fmt(f)
    }
}

impl Drop for Entered {
    #[inline]
    fn drop(&mut self) {
        if let Some(driver) = self.0 {
            // SAFETY: This thread pushed the context, and the pointer is to a live value.
            unsafe { (driver.pop)(&mut ptr::null_mut()) };
        }
    }
}

impl Driver {
    #[inline]
    fn of(library: &Loader) -> Option<&'static Self> {
        static DRIVER: OnceLock<Driver> = OnceLock::new();
        if DRIVER.get().is_none() {
            // The search runs outside the lock, which would deadlock with the system loader's.
            let _ = DRIVER.set(Self::look_up(search::driver::of(&library.profile)?.ok()?)?);
        }
        DRIVER.get()
    }

    #[inline]
    fn look_up(file: Handle) -> Option<Self> {
        /// # Safety
        ///
        /// `F` must be the type of a pointer to the function `name`.
        unsafe fn function<F>(file: Handle, name: &CStr) -> Option<F> {
            // SAFETY: The caller vouches for the type.
            Some(unsafe { mem::transmute_copy(&file.symbol(name)?) })
        }
        // SAFETY: Each field has the signature of that export, which the driver never changes.
        unsafe {
            Some(Self {
                init: function(file, c"cuInit")?,
                get_current: function(file, c"cuCtxGetCurrent")?,
                set_current: function(file, c"cuCtxSetCurrent")?,
                push: function(file, c"cuCtxPushCurrent_v2")?,
                pop: function(file, c"cuCtxPopCurrent_v2")?,
                get_device: function(file, c"cuCtxGetDevice")?,
                get_id: function(file, c"cuCtxGetId")?,
                primary_state: function(file, c"cuDevicePrimaryCtxGetState")?,
                retain: function(file, c"cuDevicePrimaryCtxRetain")?,
                release: function(file, c"cuDevicePrimaryCtxRelease_v2")?,
            })
        }
    }

    /// Null if there is none, as before `cuInit`.
    #[inline]
    fn current(&self) -> Raw {
        let mut raw = ptr::null_mut();
        // SAFETY: The pointer is to a live value.
        unsafe { (self.get_current)(&mut raw) };
        raw
    }

    /// Does what a library does on a thread with no context: it makes the first device's primary
    /// context current, and keeps that for the rest of the process.
    #[inline]
    fn start_first_device(&self) -> bool {
        let mut raw = ptr::null_mut();
        // SAFETY: The pointer is to a live value, and the context is never released.
        unsafe {
            (self.init)(0) == 0 && (self.retain)(&mut raw, 0) == 0 && (self.set_current)(raw) == 0
        }
    }

    /// Retains `current` if it is a device's primary context, and returns that device.
    #[inline]
    fn retain_if_primary(&self, current: Raw) -> Option<c_int> {
        let (mut device, mut is_active, mut primary) = (0, 0, ptr::null_mut());
        // SAFETY: The pointers are to live values, the driver checks the context that it has just
        // named, and only the reference that was taken here is released.
        unsafe {
            if (self.get_device)(&mut device) != 0 {
                return None;
            }
            // A primary context stays current after its last release, and is then started anew.
            // But one that is not in use is too costly to start, only to compare with a live one.
            (self.primary_state)(device, &mut 0, &mut is_active);
            if is_active == 0 && (self.get_id)(current, &mut 0) == 0 {
                return None;
            }
            if (self.retain)(&mut primary, device) != 0 {
                return None;
            }
            if primary != current {
                (self.release)(device);
                return None;
            }
        }
        Some(device)
    }
}
