//! The shape of a launch, and the launch itself.

use cuspan_driver::{self as cu, CUlaunchAttribute, CUlaunchAttributeID, CUresult};

use crate::arguments::sealed::List;
use crate::kernel::Function;
use crate::{Arguments, Error, ErrorKind, Kernel, Result, Stream};

/// The threads in a block of [`Launch::covering`].
const BLOCK: u32 = 256;
/// CUDA's limit for the first dimension of a grid.
const MOST_BLOCKS: u32 = i32::MAX as u32;

/// How many threads a kernel runs with, and how they are grouped. A grid of no blocks runs nothing.
///
/// ```
/// use cuspan_gpu::Launch;
///
/// let one_thread_each = Launch::covering(1_000_000);
/// let tiles = Launch::new([64, 64, 1], [16, 16, 1]).shared_memory(96 << 10);
/// let pairs = Launch::linear(1024, 128).cluster([2, 1, 1]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Launch {
    grid: [u32; 3],
    block: [u32; 3],
    shared_memory: u32,
    cluster: Option<[u32; 3]>,
    is_cooperative: bool,
}

impl Launch {
    /// A `grid` of blocks, each a `block` of threads, as x, y and z.
    #[inline]
    pub const fn new(grid: [u32; 3], block: [u32; 3]) -> Self {
        Self {
            grid,
            block,
            shared_memory: 0,
            cluster: None,
            is_cooperative: false,
        }
    }

    /// So many `blocks` of so many `threads`, along x alone.
    #[inline]
    pub const fn linear(blocks: u32, threads: u32) -> Self {
        Self::new([blocks, 1, 1], [threads, 1, 1])
    }

    /// At least `count` threads along x, in blocks of 256. The kernel must skip those beyond `count`.
    ///
    /// `count` is any integer. If it is negative, or too large for a grid, the launch is an error.
    #[inline]
    pub fn covering(count: impl TryInto<u64>) -> Self {
        let blocks = count.try_into().unwrap_or(u64::MAX).div_ceil(BLOCK as u64);
        Self::linear(u32::try_from(blocks).unwrap_or(u32::MAX), BLOCK)
    }

    /// Gives each block so many bytes of dynamic shared memory. The kernel's limit is raised to that.
    #[inline]
    pub const fn shared_memory(mut self, bytes: u32) -> Self {
        self.shared_memory = bytes;
        self
    }

    /// Groups the blocks in clusters of this shape, which must divide the grid. That needs compute
    /// capability 9.0.
    #[inline]
    pub const fn cluster(mut self, blocks: [u32; 3]) -> Self {
        self.cluster = Some(blocks);
        self
    }

    /// Runs all blocks at once, so that they can wait for each other with `this_grid().sync()`.
    /// [`Kernel::resident_blocks`] says how many there may be.
    #[inline]
    pub const fn cooperative(mut self) -> Self {
        self.is_cooperative = true;
        self
    }

    #[inline]
    fn check(&self) -> Result<()> {
        if self.grid[0] > MOST_BLOCKS {
            return Err(
                self.refuse("its count of threads is negative, or needs over 2^31 - 1 blocks")
            );
        }
        if self.block[0] == 0 || self.block[1] == 0 || self.block[2] == 0 {
            return Err(self.refuse("its blocks have no threads"));
        }
        if let Some(cluster) = self.cluster {
            if (0..3).any(|axis| self.grid[axis].checked_rem(cluster[axis]) != Some(0)) {
                return Err(self.refuse("its clusters don't divide its grid"));
            }
        }
        Ok(())
    }

    #[cold]
    fn refuse(&self, reason: &str) -> Error {
        Error::invalid(format!("{self:?} can't run: {reason}"))
    }
}

impl Stream {
    /// Runs `kernel` with `arguments`, a tuple with an [`Argument`](crate::Argument) for each parameter.
    ///
    /// The launch follows earlier work on the memory that is passed, and keeps that memory alive.
    ///
    /// # Safety
    ///
    /// With these arguments and this shape, and on each replay if it is captured, the kernel must:
    ///
    /// - take parameters of the types in `P`;
    /// - touch only the memory that it is passed, within its length, and its module's globals;
    /// - write nothing that it is passed as `*const`, or through a map for reading;
    /// - have no data race, in itself or over a global with launches on other streams.
    #[inline]
    pub unsafe fn launch<P>(
        &self,
        kernel: &Kernel<P>,
        launch: Launch,
        arguments: impl Arguments<P>,
    ) -> Result<()> {
        let mut list = List::new();
        arguments.push_all(&mut list);
        // SAFETY: The types tie the list to the kernel's parameters. The caller promises the rest.
        unsafe { self.launch_list(&kernel.function, &launch, &mut list) }
    }

    /// # Safety
    ///
    /// As for [`Self::launch`], and `list` must have the number and sizes of the kernel's parameters.
    unsafe fn launch_list<'a>(
        &self,
        function: &'a Function,
        launch: &Launch,
        list: &mut List<'a>,
    ) -> Result<()> {
        launch.check()?;
        list.push_access(function.module.loaded.reads());
        let _work = self.begin(list.accesses(), &[])?;
        let ([x, y, z], [width, height, depth]) = (launch.grid, launch.block);
        if x == 0 || y == 0 || z == 0 {
            return Ok(());
        }
        let (shared, stream, values) = (launch.shared_memory, self.as_raw(), list.values());
        function.allow_shared_memory(shared)?;
        let launched = if launch.cluster.is_none() && !launch.is_cooperative {
            // SAFETY: The handles are alive, the memory is named, and the caller vouches for the kernel.
            unsafe {
                cu::launch_kernel(
                    function.raw,
                    x,
                    y,
                    z,
                    width,
                    height,
                    depth,
                    shared,
                    stream,
                    values,
                )
            }
        } else {
            let mut attributes = [CUlaunchAttribute::default(); 2];
            let mut config = cu::CUlaunchConfig::default();
            (config.gridDimX, config.gridDimY, config.gridDimZ) = (x, y, z);
            (config.blockDimX, config.blockDimY, config.blockDimZ) = (width, height, depth);
            config.sharedMemBytes = shared;
            config.hStream = stream;
            config.numAttrs = fill_attributes(launch, &mut attributes);
            config.attrs = attributes.as_mut_ptr();
            // SAFETY: As above, and `config` counts the attributes that it points to.
            unsafe { cu::launch_kernel_ex(&config, function.raw, values) }
        };
        launched.map_err(|cause| explain(cause, function, launch))
    }
}

/// Returns how many it has filled.
fn fill_attributes(launch: &Launch, attributes: &mut [CUlaunchAttribute; 2]) -> u32 {
    let mut count = 0;
    if let Some([x, y, z]) = launch.cluster {
        attributes[count].id = CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
        attributes[count].value.clusterDim.x = x;
        attributes[count].value.clusterDim.y = y;
        attributes[count].value.clusterDim.z = z;
        count += 1;
    }
    if launch.is_cooperative {
        attributes[count].id = CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_COOPERATIVE;
        attributes[count].value.cooperative = 1;
        count += 1;
    }
    count as u32
}

#[cold]
fn explain(cause: cu::Error, function: &Function, launch: &Launch) -> Error {
    let error = Error::from(cause);
    match cause.status() {
        Some(
            CUresult::CUDA_ERROR_INVALID_VALUE
            | CUresult::CUDA_ERROR_INVALID_CLUSTER_SIZE
            | CUresult::CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES
            | CUresult::CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE,
        ) => {
            let name = &function.name;
            let explanation = format!("{launch:?} is beyond the limits of the device for `{name}`");
            error.explained(ErrorKind::InvalidArgument, &explanation)
        }
        _ => error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn covering_rounds_up_to_whole_blocks() {
        for (count, blocks) in [(0usize, 0), (1, 1), (256, 1), (257, 2)] {
            assert_eq!(Launch::covering(count), Launch::linear(blocks, 256));
        }
        assert_eq!(Launch::covering(1u64 << 32), Launch::linear(1 << 24, 256));
    }

    #[test]
    fn a_count_that_no_grid_covers_is_an_error() {
        let most = 256 * (i32::MAX as u64);
        Launch::covering(most).check().unwrap();
        for launch in [
            Launch::covering(most + 1),
            Launch::covering(1u64 << 40),
            Launch::covering(-1),
        ] {
            assert_eq!(
                launch.check().unwrap_err().kind(),
                ErrorKind::InvalidArgument
            );
        }
    }

    #[test]
    fn blocks_need_threads_and_clusters_must_divide_the_grid() {
        let launch = Launch::new([6, 4, 1], [32, 1, 1]);
        launch.cluster([2, 2, 1]).check().unwrap();
        assert!(launch.cluster([4, 1, 1]).check().is_err());
        assert!(launch.cluster([2, 0, 1]).check().is_err());
        assert!(Launch::linear(1, 0).check().is_err());
    }
}
