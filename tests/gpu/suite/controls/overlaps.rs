//! Calls that fall within another thread's launch of a graph.

use std::thread;

use cuspan_driver::sys::{self, CUgraphExec};
use cuspan_driver::{self as cu, Error};
use cuspan_fake_driver::Misuse;

use super::{Stage, catches, instantiate, on_another_thread, passes};

// SAFETY, for every block in this file: as in the parent module.

/// Two executable graphs, with no nodes, so that they race with nothing.
struct Graphs {
    launched: CUgraphExec,
    other: CUgraphExec,
}

// SAFETY: They are only handles, and it is the fake that judges how threads share them.
unsafe impl Sync for Graphs {}

/// Makes a call while another thread launches a graph on the first stream, or just after that.
fn beside_a_launch(
    stage: &Stage,
    within: bool,
    call: impl Fn(&Stage, &Graphs) -> Result<(), Error>,
) -> Result<(), Error> {
    let graph = stage.capture(|| Ok(()))?;
    let graphs = &Graphs {
        launched: instantiate(graph)?,
        other: instantiate(graph)?,
    };
    let launch = move || unsafe { cu::graph_launch(graphs.launched, stage.first) }.unwrap();
    thread::scope(|scope| {
        let held = stage.session.hold_next_graph_launch();
        scope.spawn(move || on_another_thread(launch));
        held.wait_until_entered();
        if within { call(stage, graphs) } else { Ok(()) }
    })?;
    if !within {
        call(stage, graphs)?;
    }
    unsafe {
        cu::graph_exec_destroy(graphs.launched)?;
        cu::graph_exec_destroy(graphs.other)?;
        cu::graph_destroy(graph)
    }
}

#[track_caller]
fn must_not_overlap(call: impl Fn(&Stage, &Graphs) -> Result<(), Error>) {
    catches(Misuse::Overlap, |stage, mistake| {
        beside_a_launch(stage, mistake, &call)
    });
}

#[test]
fn work_for_the_same_stream_must_not_overlap_a_launch() {
    must_not_overlap(|stage, _| stage.fill(1, stage.first));
    must_not_overlap(|stage, _| stage.fetch(stage.first));
    must_not_overlap(|stage, _| stage.second_waits_for_first());
    must_not_overlap(|stage, graphs| unsafe { cu::graph_launch(graphs.other, stage.first) });
    must_not_overlap(|stage, _| unsafe { cu::mem_free_async(cu::mem_alloc(1)?, stage.first) });
    must_not_overlap(|stage, _| unsafe {
        let memory = cu::mem_alloc_async(1, stage.first)?;
        stage.wait()?;
        cu::mem_free(memory)
    });
    must_not_overlap(|stage, _| unsafe {
        let event = cu::event_create(sys::CUevent_flags::CU_EVENT_DEFAULT)?;
        cu::stream_wait_event(
            stage.first,
            event,
            sys::CUevent_wait_flags::CU_EVENT_WAIT_DEFAULT,
        )?;
        cu::event_destroy(event)
    });
}

#[test]
fn an_executable_graph_is_not_for_two_threads_at_once() {
    must_not_overlap(|stage, graphs| unsafe { cu::graph_launch(graphs.launched, stage.second) });
}

#[test]
fn waits_and_other_streams_may_overlap_a_launch() {
    passes(|stage| {
        beside_a_launch(stage, true, |stage, graphs| unsafe {
            stage.fill(1, stage.second)?;
            cu::graph_launch(graphs.other, stage.second)?;
            stage.wait()
        })
    });
}
