//! Random choices that a seed repeats.

pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        // Knuth's linear congruential generator, whose high bits are the good ones.
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    /// Microseconds for a kernel to pause. Most don't, which keeps the steps quick.
    pub fn pause(&mut self) -> u32 {
        match self.below(16) {
            0 => 150,
            1..=3 => 20,
            _ => 0,
        }
    }
}
