//! Work on many threads whose result does not depend on which thread is faster.

use std::sync::Mutex;

use rayon::prelude::*;

use crate::Result;

/// Maps `items` in parallel, and keeps their order. Of several errors it gives the first.
pub(crate) fn in_order<T: Send, U: Send>(
    items: impl IntoIterator<Item = T>,
    step: impl Fn(T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let mut jobs = Vec::new();
    for item in items {
        jobs.push(Mutex::new((Some(item), None)));
    }
    for_each_index(jobs.len(), &|index| {
        let mut job = jobs[index].lock().expect("one thread takes each job");
        let (item, result) = &mut *job;
        *result = item.take().map(&step);
    });
    let mut results = Vec::with_capacity(jobs.len());
    for job in jobs {
        let (_, result) = job.into_inner().expect("a panic in a job was passed on");
        results.push(result.expect("every job was done")?);
    }
    Ok(results)
}

/// This is not generic, so that rayon's iterators are compiled once and not for each caller.
fn for_each_index(count: usize, job: &(dyn Fn(usize) + Sync)) {
    // Jobs differ much in cost, so an idle thread can take any one of them.
    (0..count).into_par_iter().with_max_len(1).for_each(job);
}
