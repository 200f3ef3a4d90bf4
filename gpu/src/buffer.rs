//! Memory on a device.

use std::marker::PhantomData;

use cuspan_driver::{self as cu, CUdeviceptr, CUpointer_attribute};

use crate::ledger::{Disposal, Hold};
use crate::view::{Place, Span, size_of_allocation};
use crate::{Device, Error, ErrorKind, Pod, Result, Stream};

/// Elements in a device's memory. Any stream of that device may use it.
///
/// It may be dropped while work uses it: the memory is freed after that work.
///
/// ```no_run
/// # let stream = cuspan_gpu::Device::open(0)?.stream()?;
/// let mut buffer = stream.zeros::<u16>(4)?;
/// stream.upload_to(&[7, 8], buffer.slice_mut(2..)?)?;
/// assert_eq!(stream.download(&buffer)?, [0, 0, 7, 8]);
/// # Ok::<(), cuspan_gpu::Error>(())
/// ```
pub struct Buffer<T> {
    span: Span,
    hold: Hold,
    elements: PhantomData<T>,
}

writable_memory!(Buffer<T>);

impl Stream {
    /// A buffer of `len` elements, which hold whatever was in that memory before.
    ///
    /// In a capture it is allocated once, and the graph keeps it for all replays.
    #[inline]
    pub fn alloc<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        let (address, hold) = self.alloc_bytes(size_of_allocation::<T>(len)?)?;
        Ok(Buffer::new(
            self.device(),
            Place::Device,
            address,
            len,
            hold,
        ))
    }

    #[inline]
    fn alloc_bytes(&self, bytes: usize) -> Result<(CUdeviceptr, Hold)> {
        let device = self.device();
        if bytes == 0 || !device.has_pools() {
            return alloc_without_pool(device, bytes);
        }
        // SAFETY: `self` keeps the stream, or is a capture within a borrow of it.
        let allocate = || unsafe { cu::mem_alloc_async(bytes, self.live) };
        let address = device.context().call_allocator(self.live, allocate)?;
        Ok((address, Hold::after(self.queue, Disposal::Pooled(address))))
    }

    /// A buffer of `len` elements whose bytes are zero. In a capture, each replay zeroes it.
    pub fn zeros<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        let mut buffer = self.alloc(len)?;
        self.zero(&mut buffer)?;
        Ok(buffer)
    }

    /// A buffer with a copy of `source`. It waits, as [`Self::upload_to`] does.
    pub fn upload<T: Pod>(&self, source: &[T]) -> Result<Buffer<T>> {
        let mut buffer = self.alloc(source.len())?;
        self.upload_to(source, &mut buffer)?;
        Ok(buffer)
    }
}

impl<T> Buffer<T> {
    #[inline]
    pub(crate) fn new(
        device: &Device,
        place: Place,
        address: CUdeviceptr,
        len: usize,
        hold: Hold,
    ) -> Self {
        Self {
            span: Span::new(device, place, address, len, &hold),
            hold,
            elements: PhantomData,
        }
    }

    /// Waits for all work on the memory, and gives it up without freeing it. `cuMemFree` frees it,
    /// unless it is empty, borrowed or a module's global. It is valid while the device is open.
    pub fn into_raw(self) -> Result<CUdeviceptr> {
        self.hold.disown()?;
        Ok(self.span.address)
    }
}

impl<T: Pod> Buffer<T> {
    /// Takes over an allocation, and frees it with `cuMemFree` when dropped. After an error it is
    /// still the caller's.
    ///
    /// # Safety
    ///
    /// `address` must be the start of a device allocation of at least `len` elements, or 0 with none.
    /// All work on it so far must be done or in `stream`, and nothing else may use or free it.
    pub unsafe fn from_raw(stream: &Stream, address: CUdeviceptr, len: usize) -> Result<Self> {
        let bytes = size_of_allocation::<T>(len)?;
        check_foreign(stream.device(), address, bytes, align_of::<T>())?;
        let disposal = match address {
            0 => Disposal::Nothing,
            _ => Disposal::Plain(address),
        };
        let hold = Hold::after(stream.queue, disposal);
        Ok(Self::new(
            stream.device(),
            Place::Device,
            address,
            len,
            hold,
        ))
    }

    /// Uses another library's device memory, such as a PyTorch tensor's, which is ready in `stream`.
    ///
    /// Dropping the buffer frees nothing. It makes `stream` wait for the work that other streams have
    /// on the memory, so that its owner can go on there. If `stream` was dropped first, the host waits.
    ///
    /// ```no_run
    /// # use cuspan_driver::CUstream;
    /// # use cuspan_gpu::{Buffer, Device, Result, Stream};
    /// unsafe fn clear(device: &Device, stream: CUstream, address: u64, len: usize) -> Result<()> {
    ///     // SAFETY: The caller lends a live stream, and `len` floats that are ready in it.
    ///     let stream = unsafe { Stream::borrow_raw(device, stream)? };
    ///     let mut tensor = unsafe { Buffer::<f32>::borrow_raw(&stream, address, len)? };
    ///     stream.zero(&mut tensor)
    /// }
    /// ```
    ///
    /// # Safety
    ///
    /// - `address` must point to `len` elements of device memory, and all work on them so far must be
    ///   done or in `stream`.
    /// - Until the buffer and every graph that uses it are dropped, nothing else may use or free them.
    /// - After that, what uses or frees them must follow the work in `stream`.
    pub unsafe fn borrow_raw(stream: &Stream, address: CUdeviceptr, len: usize) -> Result<Self> {
        let bytes = size_of_allocation::<T>(len)?;
        check_foreign(stream.device(), address, bytes, align_of::<T>())?;
        let hold = Hold::borrowed(stream.queue);
        Ok(Self::new(
            stream.device(),
            Place::Device,
            address,
            len,
            hold,
        ))
    }
}

#[cold]
fn alloc_without_pool(device: &Device, bytes: usize) -> Result<(CUdeviceptr, Hold)> {
    if bytes == 0 {
        return Ok((0, Hold::new(device.ordinal(), Disposal::Nothing)));
    }
    let _entered = device.enter()?;
    let address = cu::mem_alloc(bytes)?;
    let hold = Hold::new(device.ordinal(), Disposal::Plain(address));
    Ok((address, hold))
}

/// Refuses memory from elsewhere that is misaligned, unknown to CUDA, or on another device.
fn check_foreign(
    device: &Device,
    address: CUdeviceptr,
    bytes: usize,
    alignment: usize,
) -> Result<()> {
    if address % alignment as CUdeviceptr != 0 {
        return Err(Error::invalid(format!(
            "the address {address:#x} lacks the alignment of its elements, which is {alignment}"
        )));
    }
    if bytes == 0 {
        return Ok(());
    }
    let _entered = device.enter()?;
    let mut owner = 0i32;
    let attribute = CUpointer_attribute::CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL;
    // SAFETY: This attribute is an `int`, and the driver only looks the address up.
    unsafe { cu::pointer_get_attribute((&raw mut owner).cast(), attribute, address)? };
    if owner as usize != device.ordinal() {
        let message = format!(
            "the memory at {address:#x} is on device {owner}, and the stream on device {}: \
             pass a stream of the memory's device",
            device.ordinal()
        );
        return Err(Error::new(ErrorKind::WrongDevice, message));
    }
    Ok(())
}
