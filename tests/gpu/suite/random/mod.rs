//! Random programs, whose results must be those of a model that does one thing at a time.

mod model;
mod program;
mod runner;

use std::sync::Arc;
use std::thread;

use cuspan_fake_driver::Session;
use cuspan_gpu::{Device, Result};

use self::program::{Mishaps, STREAMS};
use self::runner::Runner;
use crate::harness::{cleanly_under, leaking, seeds};

fn run(session: &Session, seed: u64, mishaps: Mishaps) -> Result<()> {
    Runner::new(session, Vec::new()).run(&program::generate(seed, mishaps))
}

#[test]
fn programs_agree_with_the_model() {
    cleanly_under(seeds(600), |session, seed| {
        run(session, seed, Mishaps::default())
    });
}

#[test]
fn programs_agree_with_the_model_when_calls_fail() {
    let mishaps = Mishaps {
        failures: true,
        forgets: false,
    };
    cleanly_under(seeds(600), |session, seed| run(session, seed, mishaps));
}

#[test]
#[cfg_attr(miri, ignore = "it starts processes")]
fn programs_agree_with_the_model_when_owners_are_forgotten() {
    let mishaps = Mishaps {
        failures: true,
        forgets: true,
    };
    leaking(100, |session, seed| run(session, seed, mishaps));
}

/// Each thread opens and closes the devices for itself, while the others do.
#[test]
fn programs_on_several_threads_agree_with_the_model() {
    cleanly_under(seeds(40), |session, seed| {
        thread::scope(|scope| {
            for index in 0..3 {
                scope.spawn(move || run(session, 3 * seed + index, Mishaps::default()).unwrap());
            }
        });
        Ok(())
    });
}

/// The system orders the threads, so a seed gives the same programs, but not the same interleaving.
#[test]
fn programs_that_share_streams_between_threads_agree_with_the_model() {
    cleanly_under(seeds(40), |session, seed| {
        let stream = |index: usize| Ok(Arc::new(Device::open(index / 3)?.stream()?));
        let streams = (0..STREAMS).map(stream).collect::<Result<Vec<_>>>()?;
        thread::scope(|scope| {
            for index in 0..3 {
                let streams = streams.clone();
                let program = program::generate(3 * seed + index, Mishaps::default());
                scope.spawn(move || Runner::new(session, streams).run(&program).unwrap());
            }
        });
        Ok(())
    });
}
