//! Missing waits, and what a wait includes.

use std::collections::BTreeSet;

use cuspan_driver as cu;
use cuspan_fake_driver::Misuse;

use super::{catches, passes, verdict};

// SAFETY, for every block in this file: as in the parent module.

#[test]
fn a_missing_wait_is_a_race() {
    catches(Misuse::Race, |stage, mistake| {
        stage.fill(1, stage.first)?;
        if !mistake {
            stage.second_waits_for_first()?;
        }
        stage.fetch(stage.second)
    });
}

#[test]
fn a_missing_wait_gives_results_that_depend_on_the_seed() {
    let mut results = BTreeSet::new();
    for seed in 0..12 {
        verdict(seed, |stage| {
            stage.fill(1, stage.first)?;
            stage.fill(2, stage.second)?;
            stage.session.run_work();
            stage.fetch(stage.first)?;
            stage.wait()?;
            results.insert(stage.host_copy()[0]);
            Ok(())
        });
    }
    assert_eq!(results, BTreeSet::from([1, 2]));
}

#[test]
fn reading_host_memory_before_its_copy_is_known_to_be_over_is_a_race() {
    catches(Misuse::Race, |stage, mistake| {
        stage.fetch(stage.first)?;
        stage.session.run_work();
        if !mistake {
            stage.wait()?;
        }
        stage.session.host_reads(stage.host_copy());
        Ok(())
    });
}

#[test]
fn waiting_for_the_whole_device_is_reported() {
    catches(Misuse::DeviceWait, |stage, mistake| {
        if mistake {
            cu::ctx_synchronize()
        } else {
            stage.wait()
        }
    });
}

#[test]
fn a_wait_for_the_whole_device_can_be_intended() {
    passes(|stage| {
        stage.session.allow_device_waits();
        stage.fetch(stage.first)?;
        cu::ctx_synchronize()?;
        stage.session.host_reads(stage.host_copy());
        Ok(())
    });
}

#[test]
fn a_wait_runs_only_the_held_work_that_it_is_for() {
    passes(|stage| unsafe {
        stage.session.hold_work();
        stage.fill(1, stage.first)?;
        stage.second_waits_for_first()?;
        stage.fetch(stage.first)?;
        assert_eq!(stage.session.pending_work(), 2);
        cu::stream_synchronize(stage.second)?;
        assert_eq!(stage.session.pending_work(), 1);
        stage.wait()?;
        assert_eq!(stage.session.pending_work(), 0);
        Ok(())
    });
}

#[test]
fn a_copy_within_pinned_memory_waits_for_the_earlier_work_of_its_stream() {
    catches(Misuse::Race, |stage, mistake| unsafe {
        stage.session.hold_work();
        let other = cu::mem_alloc_host(32)?;
        let address = other.addr() as u64;
        stage.fetch(stage.first)?;
        let stream = if mistake { stage.second } else { stage.first };
        cu::memcpy_async(address, address + 16, 16, stream)?;
        stage.session.host_reads(stage.host_copy());
        stage.wait()?;
        cu::mem_free_host(other)
    });
}
