//! The graph that a capture gives, from which the one that runs is made.

use cuspan_driver::{self as cu, CUgraph, CUgraphNode, CUresult};

use crate::Result;

/// Destroys the graph when dropped. Its context must be current for each call.
pub(super) struct Template(pub CUgraph);

/// A place in a graph: behind the nodes `earlier`, and ahead of the nodes `later`.
pub(super) struct Gap {
    pub earlier: Vec<CUgraphNode>,
    pub later: Vec<CUgraphNode>,
}

impl Template {
    /// The place ahead of all nodes.
    pub fn start(&self) -> Result<Gap> {
        Ok(Gap {
            earlier: Vec::new(),
            // SAFETY: The graph is ours.
            later: unsafe { cu::graph_get_root_nodes(self.0)? },
        })
    }

    /// The place right behind one of its nodes.
    pub fn behind(&self, node: CUgraphNode) -> Result<Gap> {
        // SAFETY: The graph is ours, and so is each of its nodes.
        let (later, _) = unsafe { cu::graph_node_get_dependent_nodes_v2(node)? };
        let earlier = vec![node];
        Ok(Gap { earlier, later })
    }

    /// Takes out one of its nodes, and the order that went through that. It gives `None`, and leaves the
    /// node, if the graph allocates memory of the driver's.
    ///
    /// With the node only switched off, and a copy beside it, replays lost their order on driver 580.
    pub fn remove(&mut self, node: CUgraphNode) -> Result<Option<Gap>> {
        let later = self.behind(node)?.later;
        // SAFETY: The graph is ours, and so is each of its nodes.
        unsafe {
            let (earlier, _) = cu::graph_node_get_dependencies_v2(node)?;
            match cu::graph_destroy_node(node) {
                Err(error) if error.status() == Some(CUresult::CUDA_ERROR_NOT_SUPPORTED) => {
                    Ok(None)
                }
                outcome => Ok(outcome.map(|()| Some(Gap { earlier, later }))?),
            }
        }
    }

    /// Makes each later node of the gap follow each earlier one.
    pub fn connect(&mut self, gap: &Gap) -> Result<()> {
        for &node in &gap.later {
            // SAFETY: The nodes are of our graph, and the new edges go the way of the old ones.
            unsafe {
                let (known, _) = cu::graph_node_get_dependencies_v2(node)?;
                for &earlier in gap.earlier.iter().filter(|it| !known.contains(it)) {
                    cu::graph_add_dependencies_v2(self.0, &[earlier], &[node], None)?;
                }
            }
        }
        Ok(())
    }
}

impl Drop for Template {
    fn drop(&mut self) {
        // SAFETY: It is ours, and what was made from it doesn't need it.
        let _ = unsafe { cu::graph_destroy(self.0) };
    }
}
