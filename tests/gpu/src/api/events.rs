//! Events: an event holds the clock of the stream that last recorded it.

use std::ffi::c_uint;

use cuspan_driver::sys::{CUevent, CUresult, CUstream};

use super::give;
use crate::clock::Clock;
use crate::driver::{Answer, DeviceId, Driver, Object};
use crate::session::Misuse;
use crate::work::Work;

const DISABLE_TIMING: c_uint = 2;

pub(crate) struct Event {
    device: DeviceId,
    timed: bool,
    /// It was last recorded in a capture, so it stands for no real work.
    captured: bool,
    clock: Clock,
}

impl Driver {
    fn event(&mut self, handle: CUevent) -> Answer<&mut Event> {
        let Some(Object::Event(event)) = self.objects.get(&handle.0.addr()) else {
            return self.stale("event");
        };
        self.check_fault(event.device)?;
        match self.objects.get_mut(&handle.0.addr()) {
            Some(Object::Event(event)) => Ok(event),
            _ => unreachable!("it was found above"),
        }
    }

    fn recorded(&mut self, handle: CUevent) -> Answer<Clock> {
        let event = self.event(handle)?;
        if event.captured {
            self.report(Misuse::Capture, "the event was recorded in a capture");
            return Err(CUresult::CUDA_ERROR_CAPTURED_EVENT);
        }
        Ok(event.clock.clone())
    }
}

functions! {
    fn cuEventCreate(driver, handle: *mut CUevent, flags: c_uint) needs Context {
        let event = Event {
            device: driver.healthy_context()?,
            timed: flags & DISABLE_TIMING == 0,
            captured: false,
            clock: Clock::default(),
        };
        give(handle, CUevent(driver.create(Object::Event(event))))
    }

    fn cuEventDestroy(driver, handle: CUevent) needs Context {
        driver.event(handle)?;
        driver.objects.remove(&handle.0.addr());
        Ok(())
    }

    fn cuEventRecord(driver, handle: CUevent, stream: CUstream) needs Context {
        let id = driver.stream(stream)?;
        if driver.event(handle)?.device != driver.streams[id].device {
            return driver.refuse(Misuse::BadCall, "the event and the stream differ in context");
        }
        driver.submit(id, Work::Mark)?;
        let captured = driver.streams[id].capture.is_some();
        let clock = driver.streams[id].clock.clone();
        let event = driver.event(handle)?;
        (event.captured, event.clock) = (captured, clock);
        Ok(())
    }

    // A capture that forks to a second stream is not modelled, and is reported.
    fn cuStreamWaitEvent(driver, stream: CUstream, handle: CUevent, _flags: c_uint) needs Context {
        let id = driver.stream(stream)?;
        driver.check_overlap(Some(id), None);
        if driver.streams[id].capture.is_some() {
            if driver.event(handle)?.captured {
                return Ok(());
            }
            return driver.break_capture(id, "it would wait for work outside the capture");
        }
        let clock = driver.recorded(handle)?;
        driver.streams[id].clock.join(&clock);
        Ok(())
    }

    fn cuEventSynchronize(driver, handle: CUevent) needs NoCapture {
        driver.blocked_until = Some(driver.recorded(handle)?);
        Ok(())
    }

    fn cuEventQuery(driver, handle: CUevent) needs NoCapture {
        let clock = driver.recorded(handle)?;
        driver.query(&clock)
    }

    // Each piece of work takes a millisecond.
    fn cuEventElapsedTime(driver, milliseconds: *mut f32, start: CUevent, end: CUevent) needs Context {
        let mut times = [0.0; 2];
        for (time, handle) in times.iter_mut().zip([start, end]) {
            if !driver.event(handle)?.timed {
                return Err(CUresult::CUDA_ERROR_INVALID_HANDLE);
            }
            let clock = driver.recorded(handle)?;
            driver.query(&clock)?;
            *time = (0..driver.streams.len()).map(|id| clock.get(id) as f32).sum();
        }
        give(milliseconds, times[1] - times[0])
    }
}
