//! Says why Windows would not load a file. Its own messages name neither the file nor what it lacks.

use super::{Handle, variable};
use std::fs::File;
use std::io::{Error, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

const ERROR_MOD_NOT_FOUND: i32 = 126;
const ERROR_PROC_NOT_FOUND: i32 = 127;
const ERROR_BAD_EXE_FORMAT: i32 = 193;

/// The reason for `error`, which loading `file`, an absolute path or a bare name, gave.
pub(super) fn explain(file: &Path, error: &Error) -> String {
    match error.raw_os_error() {
        Some(ERROR_MOD_NOT_FOUND) => match on_disk(file) {
            Some(file) => missing_dependency(&file),
            None => String::from("no such file"),
        },
        Some(ERROR_PROC_NOT_FOUND) => {
            String::from("a DLL that it needs lacks a function, and may be of another release")
        }
        Some(ERROR_BAD_EXE_FORMAT) => {
            String::from("it, or a DLL that it needs, is damaged or is for another architecture")
        }
        // The system leaves a place for the file's name in some messages.
        _ => error.to_string().replace("%1", "the file"),
    }
}

/// The file itself or, for a bare name, the one in the program's folder or in `System32`.
pub(super) fn on_disk(file: &Path) -> Option<PathBuf> {
    let program = std::env::current_exe().map(|it| it.with_file_name(""));
    let system = variable("SystemRoot").map(|it| Path::new(&it).join("System32"));
    let folders = program.into_iter().chain(system);
    folders.map(|it| it.join(file)).find(|it| it.exists())
}

fn missing_dependency(file: &Path) -> String {
    let mut names = imports(file).unwrap_or_default();
    names.retain(|name| {
        // These are names of interfaces, which the system maps to its own files.
        let is_api_set = name.starts_with("api-ms-") || name.starts_with("ext-ms-");
        !is_api_set
            && !file.with_file_name(name).exists()
            && on_disk(Path::new(name)).is_none()
            && Handle::in_process(name).is_none()
    });
    let missing = match names.is_empty() {
        true => String::from("another DLL"),
        false => names.join(" and "),
    };
    format!("the file exists, but needs {missing}, which must be in its folder or the program's")
}

/// The DLLs in the import table of a 64-bit PE file.
pub(super) fn imports(file: &Path) -> Option<Vec<String>> {
    // Offsets from the PE signature, and sizes, as the format fixes them.
    const SECTION_COUNT: u64 = 6;
    const OPTIONAL_HEADER_SIZE: u64 = 20;
    const OPTIONAL_HEADER: u64 = 24;
    const IMPORT_TABLE: u64 = OPTIONAL_HEADER + 120;
    const SECTION_SIZE: u64 = 40;
    const IMPORT_SIZE: u64 = 20;

    let image = Image(File::open(file).ok()?);
    let header = image.u32(0x3c)?;
    let sections = header + OPTIONAL_HEADER + image.u16(header + OPTIONAL_HEADER_SIZE)?;
    let count = image.u16(header + SECTION_COUNT)?;
    // Tables refer to addresses in memory, and each section says where its own are in the file.
    let in_file = |address: u64| {
        (0..count).find_map(|index| {
            let section = sections + index * SECTION_SIZE;
            let (start, size) = (image.u32(section + 12)?, image.u32(section + 16)?);
            let within = address.checked_sub(start).filter(|it| *it < size)?;
            Some(image.u32(section + 20)? + within)
        })
    };
    let mut entry = in_file(image.u32(header + IMPORT_TABLE)?)?;
    let mut names = Vec::new();
    // The last entry is all zeros, which is an address in no section.
    while let Some(name) = in_file(image.u32(entry + 12)?) {
        let bytes = image.bytes(name, 256)?;
        let name = bytes.split(|byte| *byte == 0).next()?;
        names.push(String::from_utf8_lossy(name).into_owned());
        entry += IMPORT_SIZE;
    }
    Some(names)
}

/// A file that is read in small pieces, since a DLL may have hundreds of megabytes.
struct Image(File);

impl Image {
    fn bytes(&self, offset: u64, at_most: u64) -> Option<Vec<u8>> {
        let (mut file, mut bytes) = (&self.0, Vec::new());
        file.seek(SeekFrom::Start(offset)).ok()?;
        file.take(at_most).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    fn u16(&self, offset: u64) -> Option<u64> {
        Some(u16::from_le_bytes(self.bytes(offset, 2)?.try_into().ok()?).into())
    }

    fn u32(&self, offset: u64) -> Option<u64> {
        Some(u32::from_le_bytes(self.bytes(offset, 4)?.try_into().ok()?).into())
    }
}
