//! An event of the driver.

use std::sync::Arc;

use cuspan_driver::{self as cu, CUevent, CUevent_flags};

use super::failure::poll_for_hazards;
use crate::Result;
use crate::context::Context;

/// Destroys the event when dropped.
pub(crate) struct RawEvent {
    /// Null once it has been given up.
    pub raw: CUevent,
    pub context: Arc<Context>,
}

impl RawEvent {
    /// `context` must be current.
    pub fn new(context: &Arc<Context>, flags: CUevent_flags) -> Result<Self> {
        Ok(Self {
            raw: cu::event_create(flags)?,
            context: context.clone(),
        })
    }

    pub fn is_done(&self) -> Result<bool> {
        let _entered = self.context.enter_relaxed()?;
        // SAFETY: `self` keeps the event.
        Ok(unsafe { cu::event_query(self.raw)? })
    }

    pub fn synchronize(&self) -> Result<()> {
        poll_for_hazards(|| self.is_done())?;
        let _entered = self.context.enter_relaxed()?;
        // SAFETY: `self` keeps the event.
        Ok(unsafe { cu::event_synchronize(self.raw) }?)
    }
}

impl Drop for RawEvent {
    fn drop(&mut self) {
        if !self.raw.is_null() {
            let _entered = self.context.enter();
            // SAFETY: The event is ours. The driver keeps what streams that wait for it need.
            let _ = unsafe { cu::event_destroy(self.raw) };
        }
    }
}
