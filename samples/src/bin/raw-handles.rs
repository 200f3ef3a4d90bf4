//! Hands each type's handle to the wrappers, and takes it back.

use cuspan::driver;
use cuspan::gpu::{Buffer, Device, Event, Launch, Managed, Module, Pinned, Stream};
use cuspan_samples::{Result, SlowAdd, check, open_device};

const SOURCE: &str = r#"extern "C" __global__ void twice(unsigned *x) { *x *= 2; }"#;

fn main() -> Result {
    let device = open_device()?;
    // SAFETY: The wrappers use the current context, and `device` outlives their calls.
    unsafe { driver::ctx_set_current(device.as_raw_context())? };
    let stream = device.stream()?;
    let add = SlowAdd::new(&device)?;
    check("a stream and an event", stream_and_event(&device, &add))?;
    check("a buffer", buffer(&stream, &add))?;
    check(
        "pinned and managed memory",
        host_memory(&device, &stream, &add),
    )?;
    check("a module and a graph", module_and_graph(&device, &stream))
}

fn stream_and_event(device: &Device, add: &SlowAdd) -> Result {
    let stream = device.stream()?;
    let mut values = stream.zeros::<u32>(1)?;
    add.run(&stream, &mut values, 1)?;
    let (event, stream) = (stream.record()?.into_raw(), stream.into_raw());
    // SAFETY: Both are alive, of this device, and nobody's.
    let (event, stream) = unsafe {
        driver::stream_synchronize(stream)?;
        (
            Event::from_raw(device, event),
            Stream::from_raw(device, stream)?,
        )
    };
    // SAFETY: The event is alive.
    assert!(event.is_done()? && unsafe { driver::event_query(event.as_raw())? });
    add.run(&stream, &mut values, 1)?;
    assert_eq!(stream.download(&values)?, [2]);
    Ok(())
}

fn buffer(stream: &Stream, add: &SlowAdd) -> Result {
    let mut values = stream.zeros::<u32>(2)?;
    add.run(stream, &mut values, 3)?;
    let (address, mut copy) = (values.into_raw()?, [0u32; 2]);
    // SAFETY: The allocation has 2 elements, is idle, and is nobody's.
    let mut values = unsafe {
        driver::memcpy_dtoh(&mut copy, address)?;
        Buffer::<u32>::from_raw(stream, address, 2)?
    };
    assert_eq!(copy, [3, 3], "`into_raw` did not wait");

    // `enqueue` orders a wrapper's work with that of other streams.
    let other = stream.device().stream()?;
    add.run(stream, &mut values, 1)?;
    other.enqueue(&[values.view_mut().writes()], |raw| {
        // SAFETY: The buffer has this element, and is named as written.
        Ok(unsafe { driver::memset_d32_async(address, 50, 1, raw) }?)
    })?;
    assert_eq!(stream.download(&values)?, [50, 4]);
    Ok(())
}

fn host_memory(device: &Device, stream: &Stream, add: &SlowAdd) -> Result {
    let (mut pinned, mut managed) = (device.pinned::<u32>(1)?, device.managed::<u32>(1)?);
    add.run(stream, &mut pinned, 1)?;
    let pinned = pinned.into_raw()?;
    // SAFETY: It has one element, is idle, and is nobody's.
    let pinned = unsafe {
        *pinned *= 10;
        Pinned::from_raw(device, pinned, 1)
    };
    add.run(stream, &mut managed, 2)?;
    let managed = managed.into_raw()?;
    // SAFETY: As above.
    let managed = unsafe {
        *managed *= 10;
        Managed::from_raw(device, managed, 1)
    };
    assert_eq!((pinned.read()?[0], managed.read()?[0]), (10, 20));
    Ok(())
}

fn module_and_graph(device: &Device, stream: &Stream) -> Result {
    let raw = device.compile(SOURCE)?.into_raw()?;
    // SAFETY: It is loaded, of this device, and nobody's.
    let module = unsafe { Module::from_raw(device, raw) };
    let twice = module.kernel::<(*mut u32,)>("twice")?;
    // SAFETY: The module is loaded.
    let function = unsafe { driver::module_get_function(module.as_raw(), "twice")? };
    assert_eq!(twice.as_raw(), function);

    let mut value = stream.upload(&[21u32])?;
    // SAFETY: One thread touches one element.
    let graph =
        stream.capture(|it| unsafe { it.launch(&twice, Launch::linear(1, 1), (&mut value,)) })?;
    // SAFETY: All that the graph uses outlives the download, which follows it in this stream.
    unsafe { driver::graph_launch(graph.as_raw(), stream.as_raw())? };
    assert_eq!(stream.download(&value)?, [42]);
    Ok(())
}
