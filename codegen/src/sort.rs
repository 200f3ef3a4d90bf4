//! Stable sorts that share one copy of the standard library's.
//!
//! `sort_by` and `sort_by_key` are compiled anew for each closure, and are so large that those copies
//! slow the generator's build. These sort the items' indices, and then move the items.

use std::cmp::Ordering;

pub(crate) fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (a, b) in swaps(items.len(), &|a, b| compare(&items[a], &items[b])) {
        items.swap(a, b);
    }
}

pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

/// The pairs of places whose items to swap, one pair after another.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    // For each place, the place of the item that belongs there.
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for start in 0..count {
        // The item at `start` is passed along, until it is where it belongs.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #[test]
        fn the_order_is_that_of_the_standard_stable_sort(mut items: Vec<u8>) {
            let mut wanted = items.clone();
            wanted.sort_by_key(|it| it % 5);
            super::by_key(&mut items, |it| it % 5);
            proptest::prop_assert_eq!(items, wanted);
        }
    }
}
