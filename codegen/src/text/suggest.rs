//! Finds the names that a misspelt one may have meant.

/// Up to five of `candidates` that look like `name`, best first.
pub(crate) fn similar<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Vec<&'a str> {
    let wanted = name.to_lowercase();
    let score = |candidate: &'a str| {
        let near = candidate.len().abs_diff(wanted.len()) <= 8;
        let distance = near.then(|| strsim::osa_distance(&wanted, &candidate.to_lowercase()))?;
        (distance <= (wanted.len() / 3).max(1)).then_some((distance, candidate))
    };
    let mut scored: Vec<_> = candidates.into_iter().filter_map(score).collect();
    scored.sort_unstable();
    scored.dedup();
    let best = scored.first().map_or(0, |(distance, _)| *distance);
    scored.retain(|(distance, _)| *distance <= best + 2);
    scored.into_iter().take(5).map(|(_, name)| name).collect()
}
