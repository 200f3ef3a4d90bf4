//! Has clang evaluate the macros that initialize a struct, one field at a time.

use std::collections::HashMap;
use std::fmt::Write;

use clang_sys::{CXCursor_VarDecl, CXTranslationUnit_SkipFunctionBodies};

use super::Request;
use super::clang::Cursor;
use super::declarations::top_level;
use super::types::Types;
use crate::spec::{CType, Name, TypeName, Value};
use crate::{Error, Result};

const VALUE: &str = "cuspan_initial_";
const IS_NULL: &str = "cuspan_is_null_";

/// One field whose initial value is asked for.
struct Question<'a> {
    typedef: &'a Name,
    initializer: &'a Name,
    record: TypeName,
    field: Name,
}

/// Gives each struct under `initializers` that this release has the initial value of each field.
pub(super) fn evaluate(request: &Request<'_>, types: &mut Types<'_, '_>) -> Result<()> {
    let questions = questions(request, types)?;
    if questions.is_empty() {
        return Ok(());
    }
    let mut main = request.prelude();
    for (index, it) in questions.iter().enumerate() {
        let value = format!("(({}){}).{}", it.typedef, it.initializer, it.field);
        let _ = writeln!(main, "static __typeof__({value}) {VALUE}{index} = {value};");
        let _ = writeln!(main, "static int {IS_NULL}{index} = !{value};");
    }
    let unit = request.parse(&main, None, CXTranslationUnit_SkipFunctionBodies)?;
    let cursors = top_level(&unit).into_iter();
    let probes: HashMap<String, Cursor<'_>> = cursors
        .filter(|cursor| cursor.kind() == CXCursor_VarDecl)
        .map(|cursor| (cursor.spelling(), cursor))
        .collect();
    for (index, question) in questions.into_iter().enumerate() {
        let answer = |prefix: &str| probes.get(&format!("{prefix}{index}"))?.evaluate();
        let value = match (answer(VALUE), answer(IS_NULL)) {
            (Some(Value::Integer(number)), _) => Value::Integer(number),
            (Some(Value::Float(number)), _) if number.is_finite() => Value::Float(number),
            (None, Some(Value::Integer(1))) => Value::Integer(0),
            _ => {
                let (initializer, field) = (question.initializer, &question.field);
                let what = format!("`{initializer}` gives `{field}` no number or null pointer");
                return Err(refusal(request, question.typedef, &what));
            }
        };
        if let Some(record) = types.records.get_mut(&question.record) {
            record.initial.insert(question.field, value);
        }
    }
    Ok(())
}

fn questions<'a>(request: &'a Request<'_>, types: &Types<'_, '_>) -> Result<Vec<Question<'a>>> {
    let mut questions = Vec::new();
    for (typedef, initializer) in &request.headers().initializers {
        // The struct may be new in a later release.
        let Some(declared) = types.typedefs.get(typedef) else {
            continue;
        };
        let CType::Record(record) = &declared.ty else {
            let what = format!("`{typedef}` is no typedef of a struct");
            return Err(refusal(request, typedef, &what));
        };
        for field in types.records[record].fields() {
            let (Some(name), None) = (&field.name, field.bits) else {
                let what = format!("`{typedef}` has a bit-field or an anonymous member");
                return Err(refusal(request, typedef, &what));
            };
            questions.push(Question {
                typedef,
                initializer,
                record: record.clone(),
                field: name.clone(),
            });
        }
    }
    Ok(questions)
}

fn refusal(request: &Request<'_>, typedef: &Name, what: &str) -> Error {
    request.library.error_at(
        &["headers", "initializers", typedef],
        format!("in {}, {what}", request.update),
        "name a macro in braces for a struct of numbers and pointers, or remove the entry",
    )
}
