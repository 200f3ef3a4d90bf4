//! Work on many threads whose result does not depend on which thread is faster.

use rayon::prelude::*;

use crate::Result;

/// Maps `items` in parallel, and keeps their order. Of several errors it gives the first.
pub(crate) fn in_order<I, U>(
    items: I,
    step: impl Fn(I::Item) -> Result<U> + Sync + Send,
) -> Result<Vec<U>>
where
    I: IntoParallelIterator<Iter: IndexedParallelIterator>,
    U: Send,
{
    // Items differ much in cost, so each is a job of its own that an idle thread can take.
    let results: Vec<Result<U>> = items.into_par_iter().with_max_len(1).map(step).collect();
    results.into_iter().collect()
}
