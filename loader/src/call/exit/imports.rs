//! Redirects a function that the program, or the shared library that holds this code, imports.

use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};
use std::ptr::with_exposed_provenance_mut;
use std::slice;
use std::sync::atomic::{AtomicPtr, Ordering};

const PT_LOAD: u32 = 1;
const PT_DYNAMIC: u32 = 2;
const PT_GNU_RELRO: u32 = 0x6474_e552;

const DT_NULL: isize = 0;
const DT_PLTRELSZ: isize = 2;
const DT_STRTAB: isize = 5;
const DT_SYMTAB: isize = 6;
const DT_RELA: isize = 7;
const DT_RELASZ: isize = 8;
const DT_JMPREL: isize = 23;

/// The relocations `GLOB_DAT` and `JUMP_SLOT`, each of which fills in one import's address.
const IMPORTS: &[usize] = if cfg!(target_arch = "x86_64") {
    &[6, 7]
} else if cfg!(target_arch = "aarch64") {
    &[1025, 1026]
} else {
    &[]
};

const AT_PAGESZ: c_ulong = 6;
const PROT_READ: c_int = 1;
const PROT_WRITE: c_int = 2;

/// The first fields of `dl_phdr_info`.
#[repr(C)]
struct Object {
    base: usize,
    name: *const c_char,
    segments: *const Segment,
    segment_count: u16,
}

/// `Elf64_Phdr`.
#[repr(C)]
struct Segment {
    kind: u32,
    flags: u32,
    file_offset: usize,
    address: usize,
    physical_address: usize,
    file_size: usize,
    size: usize,
    align: usize,
}

/// `Elf64_Dyn`.
#[repr(C)]
struct Tag {
    tag: isize,
    value: usize,
}

/// `Elf64_Rela`.
#[repr(C)]
struct Relocation {
    address: usize,
    symbol_and_kind: usize,
    addend: isize,
}

/// `Elf64_Sym`.
#[repr(C)]
struct ElfSymbol {
    name: u32,
    rest: [u32; 5],
}

type Visitor = unsafe extern "C" fn(*const Object, usize, *mut c_void) -> c_int;

unsafe extern "C" {
    fn dl_iterate_phdr(visitor: Visitor, data: *mut c_void) -> c_int;
    fn mprotect(start: *mut c_void, length: usize, protection: c_int) -> c_int;
    safe fn getauxval(key: c_ulong) -> c_ulong;
}

/// Makes this module's calls of `name` go to `replacement`, as far as the system allows.
///
/// # Safety
///
/// `replacement` must be a function of this module that can stand in for `name`. No other thread
/// may be in this function.
pub(super) unsafe fn redirect(name: &CStr, replacement: *const c_void) {
    if !IMPORTS.is_empty() {
        let mut request = (name, replacement);
        // SAFETY: `visit` takes the data as this pair, which outlives the call.
        unsafe { dl_iterate_phdr(visit, (&raw mut request).cast()) };
    }
}

unsafe extern "C" fn visit(object: *const Object, _size: usize, data: *mut c_void) -> c_int {
    // SAFETY: `redirect` passes this pair, and the system an object that lasts for this call.
    let (object, (name, replacement)) =
        unsafe { (&*object, *data.cast::<(&CStr, *const c_void)>()) };
    if !object.has(PT_LOAD, replacement.addr()) {
        return 0;
    }
    for slot in object.slots_of(name).into_iter().flatten() {
        // SAFETY: The slot is this object's, and `redirect`'s caller vouches for the rest.
        unsafe { object.fill(slot, replacement) };
    }
    1
}

impl Object {
    fn segments(&self, kind: u32) -> impl Iterator<Item = std::ops::Range<usize>> {
        // SAFETY: The system gives the address and the number of the object's segments.
        let all = unsafe { slice::from_raw_parts(self.segments, self.segment_count.into()) };
        let of_kind = all.iter().filter(move |it| it.kind == kind);
        of_kind.map(|it| self.base + it.address..self.base + it.address + it.size)
    }

    fn has(&self, kind: u32, address: usize) -> bool {
        self.segments(kind).any(|it| it.contains(&address))
    }

    fn value(&self, wanted: isize) -> Option<usize> {
        let dynamic = self.segments(PT_DYNAMIC).next()?;
        let start = with_exposed_provenance_mut::<Tag>(dynamic.start);
        // SAFETY: That segment is a list of tags, and stays mapped.
        let tags = unsafe { slice::from_raw_parts(start, dynamic.len() / size_of::<Tag>()) };
        let mut tags = tags.iter().take_while(|it| it.tag != DT_NULL);
        Some(tags.find(|it| it.tag == wanted)?.value)
    }

    /// glibc has added the base to a table's address, unless the tags are read-only.
    fn table<T>(&self, tag: isize) -> Option<*const T> {
        let value = self.value(tag)?;
        let mut addresses = [value, value.wrapping_add(self.base)].into_iter();
        let address = addresses.find(|it| self.has(PT_LOAD, *it))?;
        Some(with_exposed_provenance_mut::<T>(address).cast_const())
    }

    fn relocations(&self, table: isize, size: isize) -> &[Relocation] {
        match (self.table(table), self.value(size)) {
            // SAFETY: The two tags give the list's place and its size in bytes.
            (Some(start), Some(size)) => unsafe {
                slice::from_raw_parts(start, size / size_of::<Relocation>())
            },
            _ => &[],
        }
    }

    /// The places where the object keeps the address of the import `name`.
    fn slots_of(&self, name: &CStr) -> Option<impl Iterator<Item = usize>> {
        let symbols = self.table::<ElfSymbol>(DT_SYMTAB)?;
        let names = self.table::<c_char>(DT_STRTAB)?;
        let is_named = move |relocation: &&Relocation| {
            let info = relocation.symbol_and_kind as u64;
            let (index, kind) = ((info >> 32) as usize, info as u32 as usize);
            // SAFETY: Such a relocation has the index of a symbol, and that the offset of its name.
            IMPORTS.contains(&kind)
                && unsafe { CStr::from_ptr(names.add((*symbols.add(index)).name as usize)) } == name
        };
        let at_load = self.relocations(DT_RELA, DT_RELASZ).iter();
        let all = at_load.chain(self.relocations(DT_JMPREL, DT_PLTRELSZ));
        Some(all.filter(is_named).map(|it| self.base + it.address))
    }

    /// # Safety
    ///
    /// `slot` must be one of [`Self::slots_of`], and `function` must be able to stand in there.
    unsafe fn fill(&self, slot: usize, function: *const c_void) {
        let page_size = getauxval(AT_PAGESZ) as usize;
        let page_of = |address: usize| address - address % page_size;
        // glibc leaves the last page of the segment writable if other data shares it.
        let is_read_only = self
            .segments(PT_GNU_RELRO)
            .any(|it| (page_of(it.start)..page_of(it.end)).contains(&slot));
        let page = with_exposed_provenance_mut(page_of(slot));
        // SAFETY: The page stays readable throughout, and gets its protection back. The slot is an
        // aligned pointer, so a thread that calls through it meanwhile gets one function or the other.
        unsafe {
            if is_read_only && mprotect(page, page_size, PROT_READ | PROT_WRITE) != 0 {
                return;
            }
            let slot = AtomicPtr::<c_void>::from_ptr(with_exposed_provenance_mut(slot));
            slot.store(function.cast_mut(), Ordering::SeqCst);
            if is_read_only {
                mprotect(page, page_size, PROT_READ);
            }
        }
    }
}
