//! Reads `specs/<lib>/<release>.json`, in which earlier generators kept each release's spec.
//!
//! Their `merged.json` was only a copy, and may be missing or behind. So these files are read for
//! as long as they exist. `regen` writes their facts into `merged.json`, and removes them as strays
//! in the same step.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use crate::seal::{self, State};
use crate::spec::{
    Alias, Constant, Enum, Function, LibraryName, Record, Release, ReleaseSpec, Skipped, Typedef,
    Update, Variable, json,
};
use crate::{Result, text};

/// The only schema that these files ever had.
const SCHEMA: u32 = 1;

#[derive(Deserialize)]
struct File {
    schema: u32,
    library: LibraryName,
    release: Release,
    update: Update,
    inputs: String,
    #[serde(default)]
    local_headers: BTreeMap<String, String>,
    functions: Vec<Function>,
    variables: Vec<Variable>,
    records: Vec<Record>,
    enums: Vec<Enum>,
    typedefs: Vec<Typedef>,
    constants: Vec<Constant>,
    aliases: Vec<Alias>,
    skipped: Vec<Skipped>,
}

/// The spec in the release's own file. A file that was edited by hand is not used, and `regen`
/// does not remove it.
pub(crate) fn single_spec(
    root: &Path,
    library: &LibraryName,
    release: Release,
) -> Result<Option<ReleaseSpec>> {
    let path = Path::new("specs")
        .join(&**library)
        .join(format!("{release}.json"));
    let text = text::read_lossy(&root.join(&path))?;
    let Some(text) = text.filter(|text| seal::verify(text) == State::Intact) else {
        return Ok(None);
    };
    let remedy = "restore the file from version control, or delete it";
    let file = json::parse(&path, &text, SCHEMA, |it: &File| it.schema, remedy)?;
    let spec = ReleaseSpec {
        library: file.library,
        release: file.release,
        update: file.update,
        inputs: file.inputs,
        local_headers: file.local_headers,
        functions: file.functions,
        variables: file.variables,
        records: file.records,
        enums: file.enums,
        typedefs: file.typedefs,
        constants: file.constants,
        aliases: file.aliases,
        skipped: file.skipped,
    };
    json::validate(&spec, &path, &text).map_err(|error| error.with_remedy(remedy))?;
    Ok((spec.library == *library && spec.release == release).then_some(spec))
}
