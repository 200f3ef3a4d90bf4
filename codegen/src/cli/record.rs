//! Writes accepted proposals into each `library.toml`, and keeps the rest as its author has it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::PathBuf;

use toml_edit::{InlineTable, Item, TableLike, Value};

use super::document::Document;
use crate::Result;
use crate::lower::Proposal;
use crate::pipeline::Plan;
use crate::project::Project;
use crate::spec::LibraryName;

pub(super) struct Recorder<'a> {
    project: &'a Project,
    edited: BTreeMap<LibraryName, Document>,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(project: &'a Project) -> Self {
        Self {
            project,
            edited: BTreeMap::new(),
        }
    }

    /// Records the roles of the wrappers that exist only because the rules are trusted.
    pub(super) fn record_those_in_use(&mut self, plan: &Plan) -> Result<()> {
        for contents in &plan.output.crates {
            for proposal in contents.proposals.iter().filter(|it| it.is_in_use) {
                self.record(&contents.api.library, proposal)?;
            }
        }
        Ok(())
    }

    pub(super) fn record(&mut self, library: &LibraryName, proposal: &Proposal) -> Result<()> {
        let document = match self.edited.entry(library.clone()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let path = self.project.libraries[library].config_path();
                entry.insert(Document::read(&self.project.root, &path)?)
            }
        };
        for line in proposal.toml_lines() {
            let table = table_in(&mut document.toml["wrappers"], line.table);
            put(table, &line.key, line.value);
        }
        Ok(())
    }

    /// `project` as it is once the edited files are written.
    pub(super) fn apply(&self, mut project: Project) -> Result<Project> {
        for (name, document) in &self.edited {
            project.replace_library(name, document.normalized())?;
        }
        Ok(project)
    }

    pub(super) fn files(&self) -> Vec<(PathBuf, String)> {
        let file = |(name, document): (&LibraryName, &Document)| {
            let path = self.project.libraries[name].config_path();
            (path, document.as_saved())
        };
        self.edited.iter().map(file).collect()
    }
}

fn table_in<'t>(parent: &'t mut Item, name: &str) -> &'t mut dyn TableLike {
    let empty = if parent.is_table() {
        toml_edit::table()
    } else {
        toml_edit::value(InlineTable::new())
    };
    let table = parent[name].or_insert(empty).as_table_like_mut();
    table.expect("the file was read as a configuration, which has a table here")
}

/// Sets `key`, or adds to the table that it has. A table that is sorted stays so.
fn put(table: &mut dyn TableLike, key: &str, value: Value) {
    let stated = table.get_mut(key).and_then(Item::as_table_like_mut);
    if let (Some(stated), Some(added)) = (stated, value.as_inline_table()) {
        for (name, value) in added {
            if !stated.contains_key(name) {
                stated.insert(name, toml_edit::value(value));
            }
        }
        return stated.fmt();
    }
    let was_sorted = table.iter().map(|(key, _)| key).is_sorted();
    table.insert(key, Item::Value(value));
    if was_sorted {
        table.sort_values();
    }
}
