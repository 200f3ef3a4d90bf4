//! A graph needs about as much memory as its temporaries that are alive at one time.

use cuspan::gpu::{self, Buffer, Kernel, Launch, Stream};
use cuspan_samples::{Result, is_cache_off};

use crate::amounts::{GIB, MIB, at_most, in_use, scaled};

const SOURCE: &str = r#"
extern "C" __global__ void pass(const unsigned *last, size_t last_len, unsigned *next, size_t len) {
    size_t i = blockIdx.x * (size_t)blockDim.x + threadIdx.x;
    if (i < len) next[i] = i < last_len ? last[i] : 0;
}
"#;

type Pass = Kernel<(*const u32, usize, *mut u32, usize)>;

/// Each pattern's sizes in units, and whether its graph must stay close to the peak. In the others,
/// a temporary may fit in no block that was dropped before.
const PATTERNS: [(&str, &[usize], bool); 4] = [
    ("equal", &[4; 12], true),
    ("repeating", &[1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 1, 4], true),
    ("mixed", &[1, 3, 1, 4, 2, 5, 1, 3, 2, 4, 1, 5], false),
    ("growing", &[1, 2, 3, 4, 5, 6, 7, 8], false),
];

/// Passes a number through temporaries, each of which is dropped once the next one is written.
struct Chain<'a> {
    bytes: Vec<usize>,
    /// Without it, the steps are copies.
    kernel: Option<&'a Pass>,
}

pub fn chains(stream: &Stream) -> Result {
    let device = stream.device();
    let pass: Pass = device.compile(SOURCE)?.kernel("pass")?;
    for (way, kernel) in [("copies", None), ("kernels", Some(&pass))] {
        for (pattern, units, is_tight) in PATTERNS {
            let bytes = units.iter().map(|it| it * scaled(128 * MIB, MIB)).collect();
            let chain = Chain { bytes, kernel };
            let (peak, [taken, kept]) = (chain.peak(), chain.measure(stream)?);
            let ratio = taken as f64 / peak as f64;
            assert!(
                ratio > 0.9 || is_cache_off(),
                "{taken} bytes can't hold a peak of {peak}, so the measure is wrong"
            );
            let what = format!("{pattern} sizes through {way}, {ratio:.2}× the peak");
            at_most(
                &what,
                taken,
                if is_tight { peak * 5 / 4 } else { usize::MAX },
            )?;
            at_most("  kept after the graph's drop", kept, 64 * MIB)?;
        }
    }

    let steps = scaled(device.total_memory()? / GIB + 8, 8);
    let long = Chain {
        bytes: vec![scaled(GIB, MIB); steps],
        kernel: None,
    };
    let [taken, _] = long.measure(stream)?;
    at_most(&format!("a chain of {steps}"), taken, long.peak() * 5 / 4)
}

impl Chain<'_> {
    /// The most bytes that are alive at one time.
    fn peak(&self) -> usize {
        let pairs = self.bytes.windows(2).map(|pair| pair[0] + pair[1]);
        pairs.max().unwrap_or(0)
    }

    /// The bytes that its graph takes, and those still taken when that is dropped.
    fn measure(&self, stream: &Stream) -> Result<[usize; 2]> {
        let settled = || -> Result<usize> {
            stream.synchronize()?;
            stream.device().trim_cache()?;
            in_use(stream)
        };
        let (mut input, mut output) = (stream.upload(&[1])?, stream.zeros(1)?);
        // This loads the kernels, which take memory too.
        self.run(stream, &input, &mut output)?;
        assert_eq!(stream.download(&output)?, [1]);

        let before = settled()?;
        let graph = stream.capture(|stream| self.run(stream, &input, &mut output))?;
        for number in [2, 3] {
            stream.upload_to(&[number], &mut input)?;
            stream.replay(&graph)?;
            assert_eq!(stream.download(&output)?, [number]);
        }
        let taken = settled()?.saturating_sub(before);
        drop(graph);
        Ok([taken, settled()?.saturating_sub(before)])
    }

    fn run(
        &self,
        stream: &Stream,
        input: &Buffer<u32>,
        output: &mut Buffer<u32>,
    ) -> gpu::Result<()> {
        let mut last = self.step(stream, input, self.bytes[0])?;
        for &bytes in &self.bytes[1..] {
            last = self.step(stream, &last, bytes)?;
        }
        stream.copy(last.slice(..1)?, output)
    }

    fn step(&self, stream: &Stream, last: &Buffer<u32>, bytes: usize) -> gpu::Result<Buffer<u32>> {
        let len = bytes / size_of::<u32>();
        let mut next = stream.alloc(len)?;
        if let Some(kernel) = self.kernel {
            let arguments = (last, last.len(), &mut next, len);
            // SAFETY: The kernel is told both lengths, and each thread writes its own element.
            unsafe { stream.launch(kernel, Launch::covering(len), arguments)? };
        } else {
            let common = len.min(last.len());
            stream.copy(last.slice(..common)?, next.slice_mut(..common)?)?;
        }
        Ok(next)
    }
}
