//! Safe wrappers of libclang. All the extractor's `unsafe` is here.
//!
//! Every call below is sound for the same reasons: a `Unit` exists only on a thread that has
//! libclang loaded and can't leave it, and each cursor, type and file borrows the `Unit` that it
//! came from, so libclang is given only values that it made and has not yet freed.

use std::ffi::{CStr, CString, c_int, c_uint};
use std::marker::PhantomData;
use std::ptr::null_mut;
use std::sync::Arc;

use clang_sys::*;

use crate::spec::Value;

/// A file that libclang reads from memory.
pub(super) struct MemoryFile<'a> {
    pub path: String,
    pub text: &'a str,
}

/// A parsed translation unit.
pub(super) struct Unit {
    index: CXIndex,
    raw: CXTranslationUnit,
}

/// Identifies a file within one `Unit`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct File<'u>(CXFile, PhantomData<&'u Unit>);

#[derive(Clone, Copy)]
pub(super) struct Cursor<'u>(CXCursor, PhantomData<&'u Unit>);

#[derive(Clone, Copy)]
pub(super) struct Type<'u>(CXType, PhantomData<&'u Unit>);

/// An error that clang reports.
pub(super) struct Diagnostic {
    pub path: String,
    pub line: usize,
    pub column: usize,
    pub offset: usize,
    pub message: String,
}

/// Keeps the variables with which clang's driver adds to the command line from reaching it, tells
/// clang-sys which file to load, and has libclang parse on the caller's stack, which is larger.
pub(super) fn load(path: &std::path::Path) -> Result<Arc<SharedLibrary>, String> {
    let unwanted = [
        "CPATH",
        "C_INCLUDE_PATH",
        "CPLUS_INCLUDE_PATH",
        "CCC_OVERRIDE_OPTIONS",
    ];
    // SAFETY: other threads may exist, but none reads the environment from C meanwhile, and std
    // serialises its own use of it. libclang reads it, and no thread has libclang until `Libclang::get`,
    // which runs this under a `OnceLock`, returns. mimalloc and the dynamic loader read it as the
    // process starts. It can't be set that early, since the path may come from a download.
    unsafe {
        unwanted.iter().for_each(|name| std::env::remove_var(name));
        std::env::set_var("LIBCLANG_PATH", path);
        std::env::set_var("LIBCLANG_NOTHREADS", "1");
    }
    load_manually().map(Arc::new)
}

fn text(string: CXString) -> String {
    // SAFETY: the string is fresh from libclang, and is copied before it is freed.
    unsafe {
        let pointer = clang_getCString(string);
        let copy = (!pointer.is_null()).then(|| CStr::from_ptr(pointer).to_string_lossy().into());
        clang_disposeString(string);
        copy.unwrap_or_default()
    }
}

impl Unit {
    /// Parses the first of `files`. `None` means that libclang gave up, or an argument has a NUL.
    pub(super) fn parse(
        library: &Arc<SharedLibrary>,
        files: &[MemoryFile<'_>],
        arguments: &[String],
        options: CXTranslationUnit_Flags,
    ) -> Option<Self> {
        set_library(Some(library.clone()));
        let c_string = |text: &String| CString::new(&**text).ok();
        let arguments: Vec<CString> = arguments.iter().map(c_string).collect::<Option<_>>()?;
        let paths: Vec<CString> = files
            .iter()
            .map(|f| c_string(&f.path))
            .collect::<Option<_>>()?;
        let pointers: Vec<_> = arguments.iter().map(|argument| argument.as_ptr()).collect();
        let unsaved = |(file, path): (&MemoryFile<'_>, &CString)| CXUnsavedFile {
            Filename: path.as_ptr(),
            Contents: file.text.as_ptr().cast(),
            Length: file.text.len() as _,
        };
        let mut unsaved: Vec<_> = files.iter().zip(&paths).map(unsaved).collect();
        // SAFETY: every pointer is to a buffer above, with its true length; libclang copies them.
        unsafe {
            let index = clang_createIndex(0, 0);
            let raw = clang_parseTranslationUnit(
                index,
                paths.first()?.as_ptr(),
                pointers.as_ptr(),
                pointers.len() as c_int,
                unsaved.as_mut_ptr(),
                unsaved.len() as c_uint,
                options,
            );
            Some(Self { index, raw }).filter(|unit| !unit.raw.is_null())
        }
    }

    pub(super) fn root(&self) -> Cursor<'_> {
        // SAFETY: see the module's comment.
        Cursor(
            unsafe { clang_getTranslationUnitCursor(self.raw) },
            PhantomData,
        )
    }

    pub(super) fn errors(&self) -> Vec<Diagnostic> {
        // SAFETY: see the module's comment. Each diagnostic is read before it is freed.
        let error = |index| unsafe {
            let raw = clang_getDiagnostic(self.raw, index);
            let error = (clang_getDiagnosticSeverity(raw) >= CXDiagnostic_Error).then(|| {
                let (mut file, mut line, mut column, mut offset) = (null_mut(), 0, 0, 0);
                let location = clang_getDiagnosticLocation(raw);
                clang_getExpansionLocation(
                    location,
                    &mut file,
                    &mut line,
                    &mut column,
                    &mut offset,
                );
                Diagnostic {
                    path: text(clang_getFileName(file)),
                    line: line as usize,
                    column: column as usize,
                    offset: offset as usize,
                    message: text(clang_getDiagnosticSpelling(raw)),
                }
            });
            clang_disposeDiagnostic(raw);
            error
        };
        // SAFETY: see the module's comment.
        (0..unsafe { clang_getNumDiagnostics(self.raw) })
            .filter_map(error)
            .collect()
    }

    /// The bytes that clang read for `file`.
    pub(crate) fn contents<'u>(&'u self, file: File<'u>) -> &'u [u8] {
        let mut size = 0;
        // SAFETY: the buffer has `size` bytes and lives as long as the unit.
        unsafe {
            let start = clang_getFileContents(self.raw, file.0, &mut size);
            if start.is_null() {
                &[]
            } else {
                std::slice::from_raw_parts(start.cast(), size)
            }
        }
    }

    /// Whether the `#include` at `directive` has quotes, and not angle brackets.
    pub(super) fn is_quoted(&self, directive: Cursor<'_>) -> bool {
        let tokens = self.tokens(directive);
        tokens.last().is_some_and(|name| name.starts_with('"'))
    }

    /// The spelling of each token of `cursor`, without comments.
    pub(super) fn tokens(&self, cursor: Cursor<'_>) -> Vec<String> {
        let (mut start, mut count) = (null_mut(), 0);
        // SAFETY: libclang gives `count` tokens at `start`, which are read before they are freed.
        unsafe {
            clang_tokenize(
                self.raw,
                clang_getCursorExtent(cursor.0),
                &mut start,
                &mut count,
            );
            if start.is_null() {
                return Vec::new();
            }
            let tokens = std::slice::from_raw_parts(start, count as usize).iter();
            let spellings = tokens
                .filter(|&&token| clang_getTokenKind(token) != CXToken_Comment)
                .map(|&token| text(clang_getTokenSpelling(self.raw, token)))
                // A token at the start of a continued line is spelled with the continuation.
                .map(|token| token.trim_start_matches(['\\', '\r', '\n']).into())
                .collect();
            clang_disposeTokens(self.raw, start, count);
            spellings
        }
    }
}

impl Drop for Unit {
    fn drop(&mut self) {
        // SAFETY: nothing borrows the unit any more, and both calls accept what `parse` stored.
        unsafe {
            clang_disposeTranslationUnit(self.raw);
            clang_disposeIndex(self.index);
        }
    }
}

impl File<'_> {
    pub(super) fn path(self) -> String {
        // SAFETY: see the module's comment.
        text(unsafe { clang_getFileName(self.0) })
    }
}

/// Methods that pass the value to one function of libclang, and convert what it gives.
macro_rules! queries {
    ($($(#[$doc:meta])* $name:ident -> $result:ty = $function:ident, $convert:expr;)*) => {$(
        $(#[$doc])*
        pub(super) fn $name(self) -> $result {
            // SAFETY: see the module's comment.
            $convert(unsafe { $function(self.0) })
        }
    )*};
}

fn position<'u>(location: CXSourceLocation) -> Option<(File<'u>, usize)> {
    let (mut file, mut offset) = (null_mut(), 0);
    // SAFETY: see the module's comment; libclang accepts null for what is not wanted.
    unsafe { clang_getExpansionLocation(location, &mut file, null_mut(), null_mut(), &mut offset) };
    (!file.is_null()).then_some((File(file, PhantomData), offset as usize))
}

fn cursor<'u>(raw: CXCursor) -> Cursor<'u> {
    Cursor(raw, PhantomData)
}

fn ty<'u>(raw: CXType) -> Type<'u> {
    Type(raw, PhantomData)
}

fn is_set(flag: c_uint) -> bool {
    flag != 0
}

fn measure(number: impl TryInto<u64>) -> Option<u64> {
    number.try_into().ok()
}

impl<'u> Cursor<'u> {
    queries! {
        spelling -> String = clang_getCursorSpelling, text;
        ty -> Type<'u> = clang_getCursorType, ty;
        /// The file and offset of the name, or of the macro use that makes it.
        position -> Option<(File<'u>, usize)> = clang_getCursorLocation, position;
        canonical -> Self = clang_getCanonicalCursor, cursor;
        referenced -> Self = clang_getCursorReferenced, cursor;
        definition -> Option<Self> = clang_getCursorDefinition,
            |raw| Some(cursor(raw)).filter(|found: &Self| found.kind() != CXCursor_InvalidFile);
        typedef_target -> Type<'u> = clang_getTypedefDeclUnderlyingType, ty;
        enum_integer -> Type<'u> = clang_getEnumDeclIntegerType, ty;
        signed_value -> i128 = clang_getEnumConstantDeclValue, i128::from;
        unsigned_value -> i128 = clang_getEnumConstantDeclUnsignedValue, i128::from;
        offset_in_bits -> Option<u64> = clang_Cursor_getOffsetOfField, measure;
        bit_width -> Option<u64> = clang_getFieldDeclBitWidth, measure;
        is_function_like -> bool = clang_Cursor_isMacroFunctionLike, is_set;
        is_static -> bool = clang_Cursor_getStorageClass, |class| class == CX_SC_Static;
        is_extern -> bool = clang_Cursor_getStorageClass, |class| class == CX_SC_Extern;
        is_inline -> bool = clang_Cursor_isFunctionInlined, is_set;
        is_thread_local -> bool = clang_getCursorTLSKind, |kind| kind != CXTLS_None;
        is_deprecated -> bool = clang_getCursorAvailability, |it| it == CXAvailability_Deprecated;
        /// The symbol that the linker sees.
        symbol -> String = clang_Cursor_getMangling, text;
        included_file -> Option<File<'u>> = clang_getIncludedFile,
            |file: CXFile| (!file.is_null()).then_some(File(file, PhantomData));
    }

    pub(super) fn kind(self) -> CXCursorKind {
        self.0.kind
    }

    /// An id that is equal for any two cursors on one declaration.
    pub(super) fn id(self) -> usize {
        self.canonical().0.data[0] as usize
    }

    /// The offsets at which the cursor's text starts and ends.
    pub(crate) fn extent(self) -> Option<(usize, usize)> {
        // SAFETY: see the module's comment.
        let (start, end) = unsafe {
            let range = clang_getCursorExtent(self.0);
            (clang_getRangeStart(range), clang_getRangeEnd(range))
        };
        Some((position(start)?.1, position(end)?.1))
    }

    /// The tag of a struct, union or enum. What libclang spells for one without a tag differs by
    /// version, but its location is always its keyword.
    pub(super) fn tag(self) -> Option<String> {
        // SAFETY: see the module's comment.
        let at_keyword = unsafe {
            let start = clang_getRangeStart(clang_getCursorExtent(self.0));
            clang_equalLocations(start, clang_getCursorLocation(self.0))
        };
        (at_keyword == 0).then(|| self.spelling())
    }

    pub(crate) fn children(self) -> Vec<Self> {
        extern "C" fn collect(child: CXCursor, _: CXCursor, list: CXClientData) -> c_int {
            // SAFETY: `list` is the vector below, which nothing else uses during the visit.
            unsafe { (*list.cast::<Vec<Cursor<'_>>>()).push(cursor(child)) };
            CXChildVisit_Continue
        }
        let mut list = Vec::new();
        // SAFETY: see the module's comment.
        unsafe { clang_visitChildren(self.0, collect, (&raw mut list).cast()) };
        list
    }

    /// The parameters of a function, or the arguments of a call.
    pub(super) fn arguments(self) -> Vec<Self> {
        // SAFETY: see the module's comment.
        unsafe {
            let count = clang_Cursor_getNumArguments(self.0).max(0) as c_uint;
            (0..count)
                .map(|index| cursor(clang_Cursor_getArgument(self.0, index)))
                .collect()
        }
    }

    /// The value of a variable's initializer.
    pub(crate) fn evaluate(self) -> Option<Value> {
        // SAFETY: see the module's comment. The result is read as its kind says, then freed.
        unsafe {
            let result = clang_Cursor_Evaluate(self.0);
            if result.is_null() {
                return None;
            }
            let value = match clang_EvalResult_getKind(result) {
                CXEval_Int if clang_EvalResult_isUnsignedInt(result) != 0 => Some(Value::Integer(
                    clang_EvalResult_getAsUnsigned(result).into(),
                )),
                CXEval_Int => Some(Value::Integer(
                    clang_EvalResult_getAsLongLong(result).into(),
                )),
                CXEval_Float => Some(Value::Float(clang_EvalResult_getAsDouble(result))),
                CXEval_StrLiteral => {
                    let text = CStr::from_ptr(clang_EvalResult_getAsStr(result));
                    text.to_str().ok().map(|text| Value::Text(text.into()))
                }
                _ => None,
            };
            clang_EvalResult_dispose(result);
            value
        }
    }
}

impl<'u> Type<'u> {
    queries! {
        spelling -> String = clang_getTypeSpelling, text;
        canonical -> Self = clang_getCanonicalType, ty;
        declaration -> Cursor<'u> = clang_getTypeDeclaration, cursor;
        named -> Self = clang_Type_getNamedType, ty;
        pointee -> Self = clang_getPointeeType, ty;
        element -> Self = clang_getArrayElementType, ty;
        returns -> Self = clang_getResultType, ty;
        array_len -> Option<u64> = clang_getArraySize, measure;
        size -> Option<u64> = clang_Type_getSizeOf, measure;
        align -> Option<u64> = clang_Type_getAlignOf, measure;
        is_const -> bool = clang_isConstQualifiedType, is_set;
        is_variadic -> bool = clang_isFunctionTypeVariadic, is_set;
        has_c_convention -> bool = clang_getFunctionTypeCallingConv, |it| it == CXCallingConv_C;
    }

    pub(super) fn kind(self) -> CXTypeKind {
        self.0.kind
    }

    pub(super) fn parameters(self) -> Vec<Self> {
        // SAFETY: see the module's comment.
        unsafe {
            let count = clang_getNumArgTypes(self.0).max(0) as c_uint;
            (0..count)
                .map(|index| ty(clang_getArgType(self.0, index)))
                .collect()
        }
    }

    /// A record's fields, with the unnamed ones that hold anonymous members.
    pub(super) fn fields(self) -> Vec<Cursor<'u>> {
        extern "C" fn collect(field: CXCursor, list: CXClientData) -> c_int {
            // SAFETY: `list` is the vector below, which nothing else uses during the visit.
            unsafe { (*list.cast::<Vec<Cursor<'_>>>()).push(cursor(field)) };
            CXVisit_Continue
        }
        let mut list = Vec::new();
        // SAFETY: see the module's comment.
        unsafe { clang_Type_visitFields(self.0, collect, (&raw mut list).cast()) };
        list
    }
}
