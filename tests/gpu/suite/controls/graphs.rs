//! A replay follows a graph's edges, and nothing else.

use std::collections::BTreeSet;

use cuspan_driver::sys::{CUgraph, CUgraphExec, CUgraphNode};
use cuspan_driver::{self as cu, Error};
use cuspan_fake_driver::Misuse;

use super::{RELAXED, Stage, catches, instantiate, passes, verdict};

// SAFETY, for every block in this file: as in the parent module.

/// A graph with a fill of 1 and a fill of 2, of the same memory, and no edge.
fn two_fills(stage: &Stage) -> Result<(CUgraph, [CUgraphNode; 2]), Error> {
    unsafe {
        let graph = stage.capture(|| stage.fill(1, stage.first))?;
        let one = cu::graph_get_root_nodes(graph)?[0];
        cu::stream_begin_capture_to_graph(stage.second, graph, &[], None, RELAXED)?;
        stage.fill(2, stage.second)?;
        let (_, _, captured, last, _, count) = cu::stream_get_capture_info_v3(stage.second)?;
        assert_eq!((captured, count), (graph, 1));
        let two = *last;
        cu::stream_end_capture(stage.second)?;
        Ok((graph, [one, two]))
    }
}

/// The value that a replay leaves in the memory.
fn replay(stage: &Stage, exec: CUgraphExec) -> Result<u32, Error> {
    unsafe { cu::graph_launch(exec, stage.first)? };
    stage.fetch(stage.first)?;
    stage.wait()?;
    Ok(stage.host_copy()[0])
}

fn replay_once(stage: &Stage, graph: CUgraph) -> Result<u32, Error> {
    let exec = instantiate(graph)?;
    unsafe { cu::graph_destroy(graph)? };
    let value = replay(stage, exec)?;
    unsafe { cu::graph_exec_destroy(exec)? };
    Ok(value)
}

#[test]
fn a_missing_edge_is_a_race() {
    catches(Misuse::Race, |stage, mistake| unsafe {
        let (graph, [one, two]) = two_fills(stage)?;
        if mistake {
            return replay_once(stage, graph).map(drop);
        }
        cu::graph_add_dependencies_v2(graph, &[two], &[one], None)?;
        assert_eq!(cu::graph_get_root_nodes(graph)?, [two]);
        assert_eq!(cu::graph_node_get_dependent_nodes_v2(two)?.0, [one]);
        assert_eq!(replay_once(stage, graph)?, 1);
        Ok(())
    });
}

#[test]
fn a_missing_edge_gives_results_that_depend_on_the_seed() {
    let mut results = BTreeSet::new();
    for seed in 0..12 {
        verdict(seed, |stage| {
            results.insert(replay_once(stage, two_fills(stage)?.0)?);
            Ok(())
        });
    }
    assert_eq!(results, BTreeSet::from([1, 2]));
}

#[test]
fn a_capture_into_a_graph_follows_the_nodes_that_it_is_given() {
    catches(Misuse::Race, |stage, mistake| unsafe {
        let graph = stage.capture(|| stage.fill(1, stage.first))?;
        let after = if mistake {
            Vec::new()
        } else {
            cu::graph_get_root_nodes(graph)?
        };
        cu::stream_begin_capture_to_graph(stage.first, graph, &after, None, RELAXED)?;
        stage.fill(2, stage.first)?;
        replay_once(stage, cu::stream_end_capture(stage.first)?).map(drop)
    });
}

#[test]
fn an_edge_is_not_added_twice_and_a_cycle_is_not_instantiated() {
    for backwards in [false, true] {
        catches(Misuse::BadCall, |stage, mistake| unsafe {
            let (graph, [one, two]) = two_fills(stage)?;
            cu::graph_add_dependencies_v2(graph, &[one], &[two], None)?;
            if mistake && backwards {
                cu::graph_add_dependencies_v2(graph, &[two], &[one], None)?;
                instantiate(graph).unwrap_err();
            } else if mistake {
                cu::graph_add_dependencies_v2(graph, &[one], &[two], None).unwrap_err();
            }
            cu::graph_destroy(graph)
        });
    }
}

#[test]
fn a_node_that_is_destroyed_does_nothing() {
    passes(|stage| unsafe {
        let (graph, [one, two]) = two_fills(stage)?;
        cu::graph_add_dependencies_v2(graph, &[one], &[two], None)?;
        assert_eq!(cu::graph_node_get_dependencies_v2(two)?.0, [one]);
        cu::graph_destroy_node(two)?;
        let exec = instantiate(graph)?;
        assert_eq!(replay(stage, exec)?, 1);
        cu::graph_destroy(graph)?;
        cu::graph_exec_destroy(exec)
    });
}

#[test]
fn a_node_ends_with_its_graph() {
    catches(Misuse::UseAfterFree, |stage, mistake| unsafe {
        let (graph, [one, _]) = two_fills(stage)?;
        let exec = instantiate(graph)?;
        cu::graph_node_get_dependencies_v2(one)?;
        cu::graph_destroy(graph)?;
        if mistake {
            cu::graph_node_get_dependencies_v2(one).unwrap_err();
        }
        cu::graph_exec_destroy(exec)
    });
}
