//! How much of the machine other programs use while something is measured.

use std::fs;

/// Above this share of the processors, other programs move a ratio by more than its usual spread.
const DOUBTFUL_SHARE: f64 = 0.1;

/// Processor time in seconds, summed over all processors.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Load {
    /// Used or idle.
    available: f64,
    /// Used by anything but this program and its children. What a virtual machine's host takes
    /// away counts too.
    others: f64,
}

impl Load {
    /// Runs `work`, which must wait for the programs that it starts.
    pub fn during<T>(work: impl FnOnce() -> T) -> (T, Self) {
        let before = Self::since_boot();
        let result = work();
        let after = Self::since_boot();
        let load = Self {
            available: after.available - before.available,
            others: after.others - before.others,
        };
        (result, load)
    }

    fn since_boot() -> Self {
        let stat = fs::read_to_string("/proc/stat").unwrap_or_default();
        Self::from_stat(&stat, own_seconds())
    }

    /// Reads the first line of `/proc/stat`, which counts hundredths of a second.
    fn from_stat(stat: &str, own_seconds: f64) -> Self {
        let numbers = stat.split_whitespace().skip(1).take(8);
        let ticks: Vec<f64> = numbers.filter_map(|it| it.parse().ok()).collect();
        let [user, nice, system, idle, waiting, irq, soft_irq, stolen] = ticks[..] else {
            return Self::default();
        };
        let used = (user + nice + system + irq + soft_irq + stolen) / 100.0;
        Self {
            available: used + (idle + waiting) / 100.0,
            others: used - own_seconds,
        }
    }

    /// The load over both stretches of time.
    pub fn and(self, other: Self) -> Self {
        Self {
            available: self.available + other.available,
            others: self.others + other.others,
        }
    }

    /// The share that other programs used, if it is too large for a time to be trusted.
    pub fn doubtful_share(self) -> Option<f64> {
        let is_doubtful = self.available > 0.0 && self.others > DOUBTFUL_SHARE * self.available;
        is_doubtful.then_some(self.others / self.available)
    }

    #[cfg(test)]
    pub fn of_share(others: f64) -> Self {
        Self {
            available: 1.0,
            others,
        }
    }
}

/// The processor time of this program, and of the children that it has waited for.
fn own_seconds() -> f64 {
    let mut total = 0.0;
    for who in [libc::RUSAGE_SELF, libc::RUSAGE_CHILDREN] {
        // SAFETY: `rusage` is plain integers.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: The pointer is to a local.
        unsafe { libc::getrusage(who, &mut usage) };
        total += cpu_seconds(&usage);
    }
    total
}

/// User and system time together.
pub fn cpu_seconds(usage: &libc::rusage) -> f64 {
    let in_seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_time_of_other_programs_is_load() {
        // Of 20 s, 10 are used, and the host took 2 of those. A guest's 3 are within the user's 5.
        let stat = "cpu  500 100 200 900 100 0 0 200 300 0\ncpu0 1 2 3 4 5 6 7 8 9 10\n";
        assert_eq!(Load::from_stat(stat, 5.0).doubtful_share(), Some(0.25));
        assert_eq!(Load::from_stat(stat, 9.0).doubtful_share(), None);
    }

    #[test]
    fn the_kernel_counts_the_time_that_passes() {
        let ((), load) = Load::during(|| std::thread::sleep(std::time::Duration::from_millis(200)));
        assert!(load.available >= 0.1, "{load:?}");
    }
}
