//! Builds a large factor on the device from its few distinct rows.

use cuspan::gpu::{Buffer, Device, Launch, Module, Pod, Result, Stream};

use crate::shape::Packed;

const SOURCE: &str = r#"
extern "C" __global__ void spread(const char *distinct, size_t count, char *output, size_t len,
                                  size_t rows, size_t columns, unsigned is_row_major, size_t size) {
    size_t index = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
    if (index >= len) return;
    size_t matrix = index / (rows * columns), within = index % (rows * columns);
    size_t row = is_row_major ? within / columns : within % rows;
    size_t column = is_row_major ? within % columns : within / rows;
    size_t from = (matrix + row) % count * columns + column;
    for (size_t byte = 0; byte < size; byte++)
        output[index * size + byte] = distinct[from * size + byte];
}
"#;

type Parameters<T> = (*const T, usize, *mut T, usize, usize, usize, u32, usize);

pub struct Spread(Module);

impl Spread {
    pub fn new(device: &Device) -> Result<Self> {
        Ok(Self(device.compile(SOURCE)?))
    }

    /// Row `r` of matrix `m` is row `m + r` of `distinct`, counted round and round.
    pub fn run<T: Pod>(
        &self,
        stream: &Stream,
        distinct: &Buffer<T>,
        shape: Packed,
    ) -> Result<Buffer<T>> {
        let kernel = self.0.kernel::<Parameters<T>>("spread")?;
        let (count, len) = (distinct.len() / shape.columns, shape.len());
        assert!(count > 0);
        let mut output = stream.alloc(len)?;
        let arguments = (
            distinct,
            count,
            &mut output,
            len,
            shape.rows,
            shape.columns,
            u32::from(shape.is_row_major),
            size_of::<T>(),
        );
        // SAFETY: Each of `len` threads writes its own element, and reads within `count` whole rows.
        unsafe { stream.launch(&kernel, Launch::covering(len), arguments)? };
        Ok(output)
    }
}
