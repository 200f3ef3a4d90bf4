//! Runs a test under many seeds.

/// `count` seeds, or the one in `CUSPAN_TEST_SEED`. `CUSPAN_TEST_SEEDS` gives another count.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    let number = |name| {
        let text = std::env::var(name).ok()?;
        Some(
            text.parse::<u64>()
                .unwrap_or_else(|_| panic!("{name} must be a number, not {text:?}")),
        )
    };
    match number("CUSPAN_TEST_SEED") {
        Some(seed) => seed..seed + 1,
        None => 0..number("CUSPAN_TEST_SEEDS").unwrap_or(if cfg!(miri) { 1 } else { count }),
    }
}
