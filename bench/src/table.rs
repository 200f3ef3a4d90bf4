//! Rows, their targets, and the Markdown table.

use crate::process::Cost;
use crate::stats::Summary;

#[derive(Clone, Copy)]
pub enum Unit {
    Seconds,
    Microseconds,
    Nanoseconds,
    Kilobytes,
    Megabytes,
    Count,
}

impl Unit {
    /// Writes a value that is in seconds, in bytes or a count.
    fn show(self, value: f64) -> String {
        match self {
            Self::Seconds => format!("{value:.2} s"),
            Self::Microseconds if value < 1e-4 => format!("{:.3} µs", value * 1e6),
            Self::Microseconds => format!("{:.0} µs", value * 1e6),
            Self::Nanoseconds => format!("{:.2} ns", value * 1e9),
            Self::Kilobytes => format!("{:.1} KB", value / 1e3),
            Self::Megabytes => format!("{:.0} MB", value / 1e6),
            Self::Count => format!("{value:.0}"),
        }
    }
}

/// One contender's result.
#[derive(Clone, Copy)]
pub struct Figure {
    unit: Unit,
    summary: Summary,
    cpu_seconds: Option<f64>,
}

impl Figure {
    pub fn new(unit: Unit, samples: impl IntoIterator<Item = f64>) -> Self {
        Self {
            unit,
            summary: Summary::of(samples),
            cpu_seconds: None,
        }
    }

    pub fn time(costs: &[Cost]) -> Self {
        let cpu = Summary::of(costs.iter().map(|cost| cost.cpu_seconds));
        Self {
            cpu_seconds: Some(cpu.median),
            ..Self::new(Unit::Seconds, costs.iter().map(|cost| cost.seconds))
        }
    }

    pub fn memory(costs: &[Cost]) -> Self {
        Self::new(Unit::Megabytes, costs.iter().map(|cost| cost.peak_bytes))
    }

    fn show(&self) -> String {
        let mut text = self.unit.show(self.summary.median);
        if let Some(spread) = self.summary.spread {
            text += &format!(" ±{:.0}%", spread * 100.0);
        }
        if let Some(seconds) = self.cpu_seconds {
            text += &format!(" (CPU {})", Unit::Seconds.show(seconds));
        }
        text
    }
}

/// What cuspan's median must be. All but `AtMost` compare it with the first peer's.
#[derive(Clone, Copy)]
pub enum Target {
    TimesFaster(f64),
    AtMostTimes(f64),
    AtMostMore(f64),
    AtMost(f64),
}

pub struct Row([String; 6]);

impl Row {
    pub fn new(measure: &str, ours: Figure, peers: &[(&str, Figure)], target: Target) -> Self {
        let (unit, own) = (ours.unit, ours.summary.median);
        let peer = peers.first().map_or(f64::NAN, |(_, it)| it.summary.median);
        let (ratio, target, is_met) = match target {
            Target::TimesFaster(times) => (
                format!("{:.2}× as fast", peer / own),
                format!("{times}× as fast"),
                own * times <= peer,
            ),
            Target::AtMostTimes(times) => (
                format!("{:.2}×", own / peer),
                format!("at most {times}×"),
                own <= peer * times,
            ),
            Target::AtMostMore(more) => (
                format!("{:+.0}", own - peer),
                format!("at most +{more}"),
                own <= peer + more,
            ),
            Target::AtMost(most) => (
                match peers {
                    [] => String::new(),
                    _ => format!("{:.2}×", own / peer),
                },
                format!("at most {}", unit.show(most)),
                own <= most,
            ),
        };
        let peers = peers
            .iter()
            .map(|(name, it)| format!("{name} {}", it.show()));
        let peers = peers.collect::<Vec<_>>().join("; ");
        let verdict = if is_met { "met" } else { "**missed**" }.into();
        Self([measure.into(), ours.show(), peers, ratio, target, verdict])
    }

    /// The rows of a table that [`markdown`] wrote.
    pub fn all_in(text: &str) -> Vec<Self> {
        let row = |line: &str| {
            let cells = line.strip_prefix("| ")?.strip_suffix(" |")?.split(" | ");
            let cells: Vec<_> = cells.map(String::from).collect();
            cells.try_into().ok().map(Self)
        };
        text.lines().filter_map(row).skip(2).collect()
    }

    /// Only the first line of `reason` is kept.
    pub fn not_run(measure: &str, reason: &str) -> Self {
        let reason = reason.lines().next().unwrap_or_default().replace('|', "/");
        let mut cells: [String; 6] = Default::default();
        cells[0] = measure.into();
        cells[5] = format!("not run: {reason}");
        Self(cells)
    }
}

pub fn markdown(rows: &[Row]) -> String {
    let mut text = String::from("| measure | cuspan | beside | ratio | target | result |\n");
    text += "| --- | --- | --- | --- | --- | --- |\n";
    for Row(cells) in rows {
        text += &format!("| {} |\n", cells.join(" | "));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_read_back_without_its_heading() {
        let rows = Row::all_in(&format!(
            "A GPU.\n\n{}",
            markdown(&[Row::not_run("a", "b")])
        ));
        let cells: Vec<_> = rows.into_iter().map(|it| it.0).collect();
        assert_eq!(cells, [["a", "", "", "", "", "not run: b"]]);
    }

    #[test]
    fn each_target_is_met_at_its_bound_and_missed_past_it() {
        let count = |value| Figure::new(Unit::Count, [value]);
        for (target, bound) in [
            (Target::TimesFaster(4.0), 2.0),
            (Target::AtMostTimes(2.0), 16.0),
            (Target::AtMostMore(3.0), 11.0),
            (Target::AtMost(5.0), 5.0),
        ] {
            let row = |ours| Row::new("", count(ours), &[("peer", count(8.0))], target);
            assert_eq!(row(bound).0[5], "met");
            assert_eq!(row(bound + 0.01).0[5], "**missed**");
        }
    }
}
