//! The sizes of a Fourier transform.

use crate::{Error, Result};

/// A checked shape, and how many elements a whole batch has.
#[derive(Debug)]
pub(super) struct Extent {
    pub shape: Vec<i32>,
    pub batch: i32,
    pub len: usize,
    /// Of the spectrum of real numbers, without the half that mirrors the other.
    pub half_len: usize,
}

impl Extent {
    pub fn new(shape: &[usize], batch: usize) -> Result<Self> {
        let (Some(&last), 1..=3) = (shape.last(), shape.len()) else {
            return Err(Error::invalid(format!(
                "a transform has 1 to 3 dimensions, and the shape {shape:?} has {}",
                shape.len()
            )));
        };
        let len = shape
            .iter()
            .fold(batch, |len, &side| len.saturating_mul(side));
        if shape
            .iter()
            .chain([&batch, &len])
            .any(|&size| size > i32::MAX as usize)
        {
            return Err(Error::invalid(format!(
                "the size of {batch} transforms of the shape {shape:?} overflows C's `int`: transform less at a time"
            )));
        }
        Ok(Self {
            shape: shape.iter().map(|&side| side as i32).collect(),
            batch: batch as i32,
            len,
            half_len: len.checked_div(last).unwrap_or(0) * (last / 2 + 1),
        })
    }

    /// `lens` and `expected` are of the input and the output.
    pub fn check(&self, lens: [usize; 2], expected: [usize; 2]) -> Result<()> {
        if lens == expected {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "{} transforms of the shape {:?} turn {} elements into {}, but the input has {} and the output {}",
            self.batch, self.shape, expected[0], expected[1], lens[0], lens[1]
        )))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_spectrum_keeps_each_column_that_does_not_come_after_its_mirror() {
        for case in 0..3 * 3 * 8 {
            let (batch, rows, columns) = (case % 3, case / 3 % 3, case / 9);
            let all = 0..batch * rows * columns;
            let kept = all.clone().filter(|i| i % columns <= columns - i % columns);
            let extent = Extent::new(&[rows, columns], batch).unwrap();
            assert_eq!((extent.len, extent.half_len), (all.count(), kept.count()));
        }
    }

    #[test]
    fn a_wrong_length_is_explained() {
        let error = Extent::new(&[4], 2).unwrap().check([7, 8], [8, 8]);
        assert_eq!(
            error.unwrap_err().to_string(),
            "2 transforms of the shape [4] turn 8 elements into 8, but the input has 7 and the output 8"
        );
    }

    #[test]
    fn other_ranks_and_sizes_that_overflow_are_refused() {
        assert!(Extent::new(&[], 1).is_err());
        assert!(Extent::new(&[2; 4], 1).is_err());
        assert!(Extent::new(&[1 << 15, 1 << 15], 1).is_ok());
        assert!(Extent::new(&[1 << 15, 1 << 15], 2).is_err());
        assert!(Extent::new(&[1 << 30; 3], 1 << 30).is_err());
        assert!(Extent::new(&[0, usize::MAX], 1).is_err());
    }
}
