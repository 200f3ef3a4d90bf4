//! One value of each type, made at its first use: the handles and workspaces of math libraries.

#![allow(dead_code, reason = "only the math features use it")]

use std::any::Any;
use std::sync::{Arc, Mutex};

use crate::{Result, lock};

/// A device and a stream each have one, as `cache()`, and drop its values with themselves.
///
/// - A value must not hold a `Device`, or neither is ever dropped. Buffers and `Resource`s hold none.
/// - The stream of a capture has a cache of its own. A workspace that is cached there thus belongs to
///   that one graph, which keeps it alive once work has named it.
#[derive(Default)]
pub(crate) struct Cache(Mutex<Vec<Arc<dyn Any + Send + Sync>>>);

impl Cache {
    /// The value of type `T`. `make` runs under no lock, so two threads may each make one: all
    /// later calls get the first.
    pub fn get_or_make<T: Any + Send + Sync>(
        &self,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let found = lock(&self.0).iter().find(|it| (***it).is::<T>()).cloned();
        if let Some(Ok(value)) = found.map(Arc::downcast) {
            return Ok(value);
        }
        let value = Arc::new(make()?);
        lock(&self.0).push(value.clone());
        Ok(value)
    }
}
