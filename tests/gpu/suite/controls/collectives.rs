//! The mistakes that the stand-in for NCCL finds.

use std::thread;

use cuspan_driver as cu;
use cuspan_fake_driver::Misuse;
use cuspan_nccl::{self as nccl, ncclComm_t, ncclDataType_t, ncclRedOp_t, ncclUniqueId};

use super::{Stage, catches, new_pool, verdict};

// SAFETY, for every block in this module: as in the one above. The stand-in too finds stale handles and
// addresses.

/// A rank whose peer is in another process.
fn join() -> ncclComm_t {
    nccl::comm_init_rank(2, ncclUniqueId { internal: [1; 128] }, 0).unwrap()
}

fn reduce(stage: &Stage, comm: ncclComm_t, at: u64) {
    let (element, sum) = (ncclDataType_t::ncclUint32, ncclRedOp_t::ncclSum);
    unsafe { nccl::all_reduce(at as _, at as _, 4, element, sum, comm, stage.first) }.unwrap();
}

#[test]
fn a_wait_for_a_dead_peer() {
    catches(Misuse::Hang, |stage, mistake| {
        let comm = join();
        stage.session.kill_peers();
        reduce(stage, comm, stage.memory);
        if mistake {
            stage.wait()?;
        }
        unsafe { nccl::comm_abort(comm) }.unwrap();
        Ok(())
    });
}

#[test]
fn a_destroy_where_only_an_abort_would_end() {
    catches(Misuse::Hang, |stage, mistake| {
        let comm = join();
        stage.session.kill_peers();
        reduce(stage, comm, stage.memory);
        let end = if mistake {
            nccl::comm_destroy
        } else {
            nccl::comm_abort
        };
        unsafe { end(comm) }.unwrap();
        Ok(())
    });
}

#[test]
fn a_destroy_after_an_abort() {
    catches(Misuse::UseAfterFree, |_, mistake| {
        let comm = join();
        unsafe { nccl::comm_abort(comm) }.unwrap();
        if mistake {
            unsafe { nccl::comm_destroy(comm) }.unwrap_err();
        }
        Ok(())
    });
}

/// The mistake takes seconds to tell, so it has one seed.
#[test]
fn an_abort_on_the_thread_that_would_destroy_its_graph() {
    for mistake in [false, true] {
        let found = verdict(0, |stage| unsafe {
            let comm = join();
            let graph = stage.capture(|| {
                reduce(stage, comm, stage.memory);
                Ok(())
            })?;
            if mistake {
                nccl::comm_abort(comm).unwrap();
            }
            cu::graph_destroy(graph)?;
            if !mistake {
                nccl::comm_abort(comm).unwrap();
            }
            Ok(())
        });
        assert_eq!(found, Vec::from_iter(mistake.then_some(Misuse::Hang)));
    }
}

#[test]
fn ranks_of_one_process_on_a_pool_s_memory_before_2_24() {
    catches(Misuse::BadCall, |stage, mistake| unsafe {
        stage
            .session
            .set_nccl_version(if mistake { 22304 } else { 22403 });
        let (id, context) = (nccl::get_unique_id().unwrap(), cu::ctx_get_current()?);
        let peer = thread::spawn(move || {
            cu::ctx_set_current(context).unwrap();
            drop(nccl::owned::Comm::new(2, id, 1).unwrap());
        });
        let comm = nccl::owned::Comm::new(2, id, 0).unwrap();
        peer.join().unwrap();
        let pool = new_pool()?;
        let pooled = cu::mem_alloc_from_pool_async(16, pool, stage.first)?;
        reduce(stage, comm.as_raw(), pooled);
        cu::mem_free_async(pooled, stage.first)?;
        cu::mem_pool_destroy(pool)
    });
}
