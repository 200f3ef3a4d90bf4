//! Factors whose exact product is cheap: the left one repeats a few rows, and the right one a few
//! columns.

use cuspan_samples::numbers;

pub const DISTINCT_ROWS: usize = 5;
pub const DISTINCT_COLUMNS: usize = 7;

/// All are whole numbers, and no partial sum reaches 2²⁴ in any order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Values {
    /// From -8 to 7. Their sums need more bits than `f16` and `bf16` have.
    Small,
    /// The second half of each sum nearly undoes the first, which is beyond the range of `f16`.
    Cancelling,
    /// The left ones have 13 bits, and TF32 keeps 11. Only for `f32` and `f64`.
    Wide,
}

pub struct Factors {
    pub values: Values,
    pub inner: usize,
    /// The distinct rows of the left factor, one after another.
    pub rows: Vec<f64>,
    /// The distinct columns of the right factor, likewise.
    pub columns: Vec<f64>,
    /// The product of each of those rows with each of those columns.
    pub sums: Vec<Vec<f64>>,
}

impl Factors {
    pub fn new(values: Values, inner: usize) -> Self {
        let small = |seed| Vec::from_iter(numbers(inner, seed as u32).into_iter().map(f64::from));
        let rows = (0..DISTINCT_ROWS).flat_map(|it| values.row(&small(it)));
        let columns = (0..DISTINCT_COLUMNS).flat_map(|it| values.column(&small(100 + it)));
        let (rows, columns) = (Vec::from_iter(rows), Vec::from_iter(columns));
        let times_columns = |row: &[f64]| {
            let dot = |column: &[f64]| row.iter().zip(column).map(|(a, b)| a * b).sum();
            columns.chunks(inner).map(dot).collect()
        };
        Self {
            values,
            inner,
            sums: rows.chunks(inner).map(times_columns).collect(),
            rows,
            columns,
        }
    }
}

impl Values {
    fn row(self, small: &[f64]) -> Vec<f64> {
        let element = |index: usize| match self {
            Self::Small => small[index],
            Self::Cancelling => 20.0 + small[index % (small.len() / 2)],
            Self::Wide => 4115.0 + 2.0 * small[index],
        };
        (0..small.len()).map(element).collect()
    }

    fn column(self, small: &[f64]) -> Vec<f64> {
        let (len, half) = (small.len(), small.len() / 2);
        let element = |index: usize| match self {
            Self::Small => small[index],
            // The last term has no opposite, so the sums differ from each other.
            Self::Cancelling if index == len - 1 => small[index],
            Self::Cancelling if index < half => 20.0 + small[index],
            Self::Cancelling => -20.0 - small[index - half],
            // At most 1024 terms are not zero, which keeps the sums exact.
            Self::Wide if index.is_multiple_of(len.div_ceil(1024)) => small[index].signum(),
            Self::Wide => 0.0,
        };
        (0..len).map(element).collect()
    }
}
