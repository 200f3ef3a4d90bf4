//! The shapes of the sweep.

use cuspan::gpu::math::Layout;

/// Small outputs with long sums are those that a library splits among several blocks.
const OUTPUTS: [(usize, usize); 10] = [
    (1, 1),
    (1, 129),
    (67, 1),
    (3, 5),
    (16, 16),
    (17, 17),
    (8, 256),
    (33, 65),
    (64, 64),
    (100, 100),
];

/// Whether the two factors and the output are row-major, and how many matrices each has.
const ARRANGEMENTS: [([bool; 3], usize); 4] = [
    ([true, true, true], 1),
    ([true, false, true], 1),
    ([false, true, false], 1),
    ([false, false, false], 3),
];

/// A batch of matrices with no gaps.
#[derive(Clone, Copy, Debug)]
pub struct Packed {
    pub rows: usize,
    pub columns: usize,
    pub is_row_major: bool,
    pub batch: usize,
}

impl Packed {
    pub fn len(&self) -> usize {
        self.batch * self.rows * self.columns
    }

    pub fn layout(&self) -> Layout {
        let one = match self.is_row_major {
            true => Layout::row_major(self.rows, self.columns),
            false => Layout::column_major(self.rows, self.columns),
        };
        one.batch(self.batch, self.rows * self.columns)
    }

    pub fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
            is_row_major: !self.is_row_major,
            batch: self.batch,
        }
    }

    /// How many elements of a row or a column lie together.
    pub fn line(&self) -> usize {
        match self.is_row_major {
            true => self.columns,
            false => self.rows,
        }
    }

    /// The matrix, the row and the column of the element at `index`.
    pub fn place(&self, index: usize) -> [usize; 3] {
        let area = self.rows * self.columns;
        let (far, near) = (index % area / self.line(), index % self.line());
        match self.is_row_major {
            true => [index / area, far, near],
            false => [index / area, near, far],
        }
    }
}

/// `c` is `a · b`.
pub struct Shape {
    pub a: Packed,
    pub b: Packed,
    pub c: Packed,
}

impl Shape {
    pub fn all(inner: usize) -> Vec<Self> {
        let mut shapes = Vec::new();
        for (m, n) in OUTPUTS {
            for (orders, batch) in ARRANGEMENTS {
                let packed = |rows, columns, is_row_major| Packed {
                    rows,
                    columns,
                    is_row_major,
                    batch,
                };
                shapes.push(Self {
                    a: packed(m, inner, orders[0]),
                    b: packed(inner, n, orders[1]),
                    c: packed(m, n, orders[2]),
                });
            }
        }
        shapes
    }
}

impl std::fmt::Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { a, b, c } = self;
        let orders = [a, b, c].map(|it| if it.is_row_major { "row" } else { "column" });
        let (m, k, n, batch) = (a.rows, a.columns, b.columns, c.batch);
        write!(f, "{batch} of {m} × {k} × {n}, by {}", orders.join(", "))
    }
}
