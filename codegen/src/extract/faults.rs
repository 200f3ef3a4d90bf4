//! Which of clang's errors fail a parse, and what to do about them.

use clang_sys::*;
use rustc_hash::FxHashSet;

use super::Request;
use super::clang::{Cursor, Diagnostic, Unit};
use super::declarations::top_level;
use super::source::{MAIN_FILE, is_intrinsics_stand_in};
use crate::{Error, ErrorKind};

/// The standard headers that libraries use without including them, the likeliest first.
const TAKEN_FOR_GRANTED: [&str; 10] = [
    "stddef.h",
    "stdint.h",
    "stdio.h",
    "stdbool.h",
    "stdarg.h",
    "sys/types.h",
    "time.h",
    "setjmp.h",
    "wchar.h",
    "sys/socket.h",
];

/// The errors of one parse.
pub(super) struct Faults {
    /// The first that fails the run.
    pub fatal: Option<Diagnostic>,
    /// The ids of the functions in whose bodies the others are.
    pub unread_bodies: FxHashSet<usize>,
}

impl Faults {
    /// The stand-ins for intrinsics have no functions, so a body that calls one does not compile.
    /// That changes no declaration.
    pub(super) fn of(unit: &Unit) -> Self {
        let errors = unit.errors();
        let cursors = if errors.is_empty() {
            Vec::new()
        } else {
            top_level(unit)
        };
        let has_intrinsics = cursors
            .iter()
            .filter(|it| it.kind() == CXCursor_InclusionDirective)
            .filter_map(|it| it.included_file())
            .any(|file| is_intrinsics_stand_in(&file.path()));
        let mut bodies = Vec::new();
        if has_intrinsics {
            bodies.extend(cursors.into_iter().filter_map(Body::of));
        }
        let mut faults = Self {
            fatal: None,
            unread_bodies: FxHashSet::default(),
        };
        for error in errors {
            let Some(body) = bodies.iter().find(|body| body.holds(&error)) else {
                faults.fatal = Some(error);
                break;
            };
            faults.unread_bodies.insert(body.function);
        }
        faults
    }
}

/// Where the statements of a function are.
struct Body {
    function: usize,
    path: String,
    offsets: std::ops::Range<usize>,
}

impl Body {
    fn of(function: Cursor<'_>) -> Option<Self> {
        if function.kind() != CXCursor_FunctionDecl {
            return None;
        }
        let mut children = function.children().into_iter();
        let block = children.find(|it| it.kind() == CXCursor_CompoundStmt)?;
        let (start, end) = block.extent()?;
        Some(Self {
            function: function.id(),
            path: block.position()?.0.path(),
            offsets: start..end,
        })
    }

    fn holds(&self, error: &Diagnostic) -> bool {
        // clang reports nothing more after a missing file.
        !error.is_missing_file() && self.path == error.path && self.offsets.contains(&error.offset)
    }
}

impl Diagnostic {
    pub(super) fn is_missing_file(&self) -> bool {
        self.message.contains("file not found")
    }
}

impl Request<'_> {
    /// The fewest standard headers to include first so that the library's headers parse, if any do.
    pub(super) fn headers_taken_for_granted(&self) -> Option<Vec<&'static str>> {
        let parses_after = |names: &[&str]| {
            let lines = names.iter().map(|name| format!("#include <{name}>\n"));
            let main = lines.collect::<String>() + &self.prelude();
            let unit = self.parse(&main, None, CXTranslationUnit_SkipFunctionBodies);
            unit.is_ok_and(|unit| unit.errors().is_empty())
        };
        if parses_after(&[]) {
            return None;
        }
        let mut names = TAKEN_FOR_GRANTED.to_vec();
        if let Some(&one) = names.iter().find(|name| parses_after(&[name])) {
            return Some(vec![one]);
        }
        if !parses_after(&names) {
            return None;
        }
        for name in TAKEN_FOR_GRANTED.iter().rev() {
            let others: Vec<_> = names.iter().copied().filter(|it| it != name).collect();
            if parses_after(&others) {
                names = others;
            }
        }
        Some(names)
    }

    pub(super) fn header_error(&self, diagnostic: &Diagnostic) -> Error {
        let (name, update) = (&self.library.name, self.update);
        let what = format!("{name} {update} does not parse: {}", diagnostic.message);
        let error = Error::new(ErrorKind::Header, what, self.remedy(diagnostic));
        match diagnostic.path.as_str() {
            "" | MAIN_FILE => error.in_file(self.library.config_path()),
            path => error.at(path, Some(diagnostic.line), Some(diagnostic.column)),
        }
    }

    fn remedy(&self, diagnostic: &Diagnostic) -> String {
        let config = format!("specs/{}/library.toml", self.library.name);
        if !diagnostic.is_missing_file() {
            return match self.headers_taken_for_granted() {
                Some(names) => {
                    format!("add {names:?} to `include_first` under [headers] in {config}")
                }
                None => {
                    format!("correct the header, or set `defines` or `include_first` in {config}")
                }
            };
        }
        if !self.headers().system {
            return format!("for a system header, set `system = true` in {config}");
        }
        format!(
            "install that header, or add its folder to the release's `include` in releases.toml \
             (`pkg-config --cflags` lists a library's folders); for a compiler's own header, give \
             text to read in its place under `stand_ins` in {config}"
        )
    }
}
