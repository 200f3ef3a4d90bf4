//! Which enumerators *move*: their value may change without giving their enum a new form.
//!
//! One that counts the others may: `CU_DEVICE_ATTRIBUTE_MAX` goes from 144 to 148 in 13.0, and no
//! call takes it. But no header tells it from the `OP_MAX` of a reduction, which is last too, and
//! whose old value comes to mean another operation. So `library.toml` lists them. A file of schema 1
//! was written when the name decided, and there it still does, unless the enum speaks against it.

use super::entities::Graph;
use crate::config::Exception;
use crate::names::words;
use crate::spec::{Enum, Enumerator, Name};

const TOTALS: [&str; 6] = ["count", "end", "last", "max", "num", "total"];

/// Words of the values beside which one of [`TOTALS`] is a value like them.
const PEERS: [&str; 8] = [
    "avg", "average", "begin", "first", "mean", "min", "start", "sum",
];

/// Whether `name` sounds like a count, and no other enumerator differs from it just as `OP_MIN` does
/// from `OP_MAX`, or `SEEK_START` from `SEEK_END`.
fn sounds_like_a_count(item: &Enum, name: &str) -> bool {
    let own = words(name);
    let is_total = |word: &String| TOTALS.contains(&word.as_str());
    let is_peer = |other: &Enumerator| {
        let other = words(&other.name);
        let mut differences = own.iter().zip(&other).filter(|(a, b)| a != b);
        let first = differences.next();
        own.len() == other.len()
            && first.is_some_and(|(a, b)| is_total(a) && PEERS.contains(&b.as_str()))
            && differences.next().is_none()
    };
    own.iter().any(is_total) && !item.enumerators.iter().any(is_peer)
}

/// The enumerators but for a last one that only makes the enum 32 bits wide, as
/// `CUPTI_ACTIVITY_KIND_FORCE_INT = 0x7fffffff` does after `CUPTI_ACTIVITY_KIND_COUNT`.
fn without_widener(item: &Enum) -> &[Enumerator] {
    match &item.enumerators[..] {
        [others @ .., last] if [i32::MAX.into(), u32::MAX.into()].contains(&last.value) => others,
        all => all,
    }
}

impl Graph<'_> {
    /// Whether the enumerator at `index` may change its value without harm.
    pub(super) fn moves(&self, item: &Enum, index: usize) -> bool {
        self.guesses_counters && self.counts(item, index)
            || Exception::reason_for(&self.config.moving, &item.enumerators[index].name).is_some()
    }

    /// Whether the enumerator at `index` seems to count those before it. It must be last, or have
    /// come as the last and still end the sequence: 13.4 puts `…_RESERVED = 0x7f` after
    /// `CUBLASLT_MATMUL_MATRIX_SCALE_END`.
    fn counts(&self, item: &Enum, index: usize) -> bool {
        let Some(([.., before, it], after)) = without_widener(item).split_at_checked(index + 1)
        else {
            return false;
        };
        let ends_the_sequence = after.iter().all(|later| later.value > it.value + 1);
        it.value == before.value + 1
            && ends_the_sequence
            && sounds_like_a_count(item, &it.name)
            && (after.is_empty() || self.came_as_last(&it.name))
    }

    /// Whether the enumerator `name` is the last of its enum in the first release that brought it.
    fn came_as_last(&self, name: &Name) -> bool {
        let timeline = self.timeline;
        let mut enums = timeline.by_turn(timeline.all()).into_iter().flat_map(|at| {
            let histories = self.spec.enums.iter();
            histories.filter_map(move |it| it.at(timeline.release(at)))
        });
        enums
            .find(|item| item.enumerators.iter().any(|it| it.name == *name))
            .and_then(|item| without_widener(item).last())
            .is_some_and(|last| last.name == *name)
    }
}
