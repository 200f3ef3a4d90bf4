//! Uses NVTX in the way that its argument names. `nvtx.c` makes the calls of the first two in C.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fmt, mem, ptr, thread};

use cuspan::nvtx::{self, Domain, Event, mark, range, start, sys};

fn main() {
    match &*std::env::args().nth(1).unwrap() {
        "every-function" => unsafe { every_function() },
        "safe-layer" => safe_layer(),
        "disorder" => disorder(),
        "threads" => threads(),
        "re-entry" => re_entry(),
        "idle" => idle(),
        "source" => match nvtx::loader::profiler() {
            Ok(source) => {
                let wants = ["nvtxMark", "nvtxMarkEx", "nonsense"].map(nvtx::loader::is_available);
                println!("{source:?} {wants:?}");
            }
            Err(error) => println!("{error}"),
        },
        other => panic!("{other}"),
    }
}

macro_rules! show {
    ($result:expr $(, $field:tt)?) => {{
        let it = $result;
        println!("= {}", it$(.$field)? as i64);
        it
    }};
}

macro_rules! text {
    ($type:ident, $words:expr) => {{
        let mut it = sys::$type::default();
        it.messageType = sys::nvtxMessageType_t::NVTX_MESSAGE_TYPE_ASCII.0 as i32;
        it.message.ascii = $words.as_ptr();
        it
    }};
}

/// Through the wrapper where there is one, which calls `sys`.
unsafe fn every_function() {
    let (event, wide) = (&text!(nvtxEventAttributes_t, c"event"), ['w' as sys::wchar_t, 0]);
    let w = wide.as_ptr();
    macro_rules! name {
        ($narrow:ident, $wide:ident, $it:expr) => {
            nvtx::$narrow($it, "a");
            sys::$wide($it, w);
        };
    }
    unsafe {
        nvtx::initialize(ptr::null());
        nvtx::mark_ex(event);
        nvtx::mark_text("a");
        sys::nvtxMarkW(w);
        nvtx::range_end(show!(nvtx::range_start_ex(event)));
        show!(nvtx::range_start("a"));
        show!(sys::nvtxRangeStartW(w));
        show!(nvtx::range_push_ex(event));
        show!(nvtx::range_push("a"));
        show!(sys::nvtxRangePushW(w));
        show!(nvtx::range_pop());
        name!(name_category, nvtxNameCategoryW, 1);
        name!(name_os_thread, nvtxNameOsThreadW, 0);
        name!(name_cu_device, nvtxNameCuDeviceW, 3);
        name!(name_cu_context, nvtxNameCuContextW, sys::CUcontext(4 as _));
        name!(name_cu_stream, nvtxNameCuStreamW, sys::CUstream(5 as _));
        name!(name_cu_event, nvtxNameCuEventW, sys::CUevent(6 as _));
        name!(name_cuda_device, nvtxNameCudaDeviceW, 7);
        name!(name_cuda_stream, nvtxNameCudaStreamW, sys::cudaStream_t(8 as _));
        name!(name_cuda_event, nvtxNameCudaEventW, sys::cudaEvent_t(9 as _));
        let domain = show!(nvtx::domain_create("a"), 0);
        nvtx::domain_destroy(show!(sys::nvtxDomainCreateW(w), 0));
        nvtx::domain_mark_ex(domain, event);
        nvtx::domain_range_end(domain, show!(nvtx::domain_range_start_ex(domain, event)));
        show!(nvtx::domain_range_push_ex(domain, event));
        show!(nvtx::domain_range_pop(domain));
        nvtx::domain_name_category(domain, 1, "a");
        sys::nvtxDomainNameCategoryW(domain, 2, w);
        show!(nvtx::domain_register_string(domain, "a"), 0);
        show!(sys::nvtxDomainRegisterStringW(domain, w), 0);
        let mut resource = text!(nvtxResourceAttributes_t, c"resource");
        resource.identifierType = sys::nvtxResourceGenericType_t::NVTX_RESOURCE_TYPE_GENERIC_HANDLE.0 as i32;
        resource.identifier.ullValue = 77;
        nvtx::domain_resource_destroy(show!(nvtx::domain_resource_create(domain, &mut resource), 0));
        let lock = text!(nvtxSyncUserAttributes_t, c"lock");
        let lock = show!(nvtx::domain_sync_user_create(domain, &lock), 0);
        nvtx::domain_sync_user_acquire_start(lock);
        nvtx::domain_sync_user_acquire_failed(lock);
        nvtx::domain_sync_user_acquire_success(lock);
        nvtx::domain_sync_user_releasing(lock);
        nvtx::domain_sync_user_destroy(lock);
    }
}

fn safe_layer() {
    nvtx::name_thread("main");
    Domain::GLOBAL.name_category(2, "two");
    let _outer = range(Event::new("coloured").category(2).color(0x76b900));
    let number = Event::new("number");
    mark(number.payload(1u32));
    mark(number.payload(1usize << 40));
    mark(number.payload(-3i32));
    mark(number.payload(-4i64));
    mark(number.payload(0.5f32));
    mark(number.payload(0.25f64));
    mark(format_args!("step {}", std::hint::black_box(7)));
    mark("cut\0here");
    for length in 254..258 {
        mark(&"x".repeat(length));
    }
    let started = start("größe");
    thread::spawn(move || drop(started)).join().unwrap();

    let io = Domain::new("io");
    io.name_category(3, "three");
    drop(range(io.register("read")));
    mark(io.event_fmt(format_args!("block {}", 8)));
    drop(start(io.event("wait")));
}

fn disorder() {
    let io = Domain::new("io");
    let outer = range("outer");
    let first = range("first");
    let other = range(io.event("other"));
    let second = range("second");
    mem::forget(range("forgotten"));
    println!("drop first");
    drop(first);
    let third = range("third");
    println!("drop second");
    drop(second);
    println!("drop other");
    drop(other);
    println!("drop third");
    drop(third);
    println!("drop outer");
    drop(outer);

    // The guard is dropped as its thread ends, after the crate's own variables of that thread.
    thread_local!(static KEPT: std::cell::Cell<Option<nvtx::Range>> = const { std::cell::Cell::new(None) });
    let keep = || KEPT.with(|kept| kept.set(Some(range("kept"))));
    thread::spawn(keep).join().unwrap();
}

fn threads() {
    let barrier = std::sync::Barrier::new(8);
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                barrier.wait();
                drop(range("raced"));
            });
        }
    });
}

fn re_entry() {
    extern "C" fn callback() {
        println!("called back");
        drop(range("from the profiler"));
    }
    // SAFETY: There is one thread.
    unsafe { std::env::set_var("PROFILER_CALLBACK", (callback as extern "C" fn() as usize).to_string()) };
    nvtx::name_category(1, "one");
}

static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        unsafe { System.dealloc(address, layout) }
    }
}

/// Says whether calls allocate or format.
fn idle() {
    let (long, formatted) = ("x".repeat(1000), AtomicUsize::new(0));
    struct Counted<'a>(&'a AtomicUsize);
    impl fmt::Display for Counted<'_> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{}", self.0.fetch_add(1, Relaxed))
        }
    }
    nvtx::loader::is_attached();
    let before = ALLOCATIONS.load(Relaxed);
    nvtx::mark_text(&long);
    drop(range(&long));
    drop(start(format_args!("{}", Counted(&formatted))));
    let allocated = ALLOCATIONS.load(Relaxed) > before;
    println!("allocated: {allocated}, formatted: {}", formatted.load(Relaxed));
}
