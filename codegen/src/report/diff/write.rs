//! A diff as text or Markdown: in full for `diff`, and in brief for `add-release`.

use std::collections::BTreeSet;

use super::{Changed, Diff, Item, LibraryDiff};
use crate::report::Printer;
use crate::report::causes::some_of;
use crate::report::changes::{Aspect, Kind};
use crate::spec::Update;
use crate::text::counted;

impl Diff {
    pub(crate) fn write(self, printer: &mut Printer) {
        self.write_with(printer, |_| Vec::new());
    }

    /// Leaves out layouts, and gives one line to each kind of change that can't harm a program.
    /// `moving` are the values that may change.
    pub(crate) fn write_briefly(self, printer: &mut Printer, moving: &BTreeSet<&str>) {
        self.write_with(printer, |library| library.take_harmless(moving));
    }

    /// `fold` takes changes out of a library, and returns the lines that stand for them.
    fn write_with(self, printer: &mut Printer, fold: impl Fn(&mut LibraryDiff) -> Vec<String>) {
        printer.heading(1, &format!("{} {} to {}", self.product, self.from, self.to));
        for mut library in self.libraries {
            let mut folded = Vec::from_iter(library.take_renamed(&self.from, &self.to));
            folded.extend(fold(&mut library));
            library.write(printer, &folded);
        }
    }
}

/// Takes out the items that are `wanted`.
fn take<T>(items: &mut Vec<T>, wanted: impl Fn(&T) -> bool) -> Vec<T> {
    let (taken, rest) = std::mem::take(items).into_iter().partition(wanted);
    *items = rest;
    taken
}

impl LibraryDiff {
    /// Takes out the symbols that end in their release, as `__nvJitLinkCreate_13_3` does.
    fn take_renamed(&mut self, from: &Update, to: &Update) -> Option<String> {
        let ending = |it: &Update| format!("_{}", it.release()).replace('.', "_");
        let (old, new) = (ending(from), ending(to));
        let renamed = take(&mut self.changed, |Changed { change, .. }| {
            let stem = change.old.strip_suffix(&old);
            change.what == Aspect::Symbol && stem.is_some() && stem == change.new.strip_suffix(&new)
        });
        // The header declares each symbol too, under a name that is skipped.
        for Changed { change, .. } in &renamed {
            let is_not = |item: &Item, name: &str| item.kind != Kind::Skipped || item.name != name;
            self.removed.retain(|it| is_not(it, &change.old));
            self.added.retain(|it| is_not(it, &change.new));
        }
        let example = &renamed.first()?.change.new;
        let count = counted(renamed.len(), "symbol");
        Some(format!(
            "{count} renamed for the release, such as {example}"
        ))
    }

    fn take_harmless(&mut self, moving: &BTreeSet<&str>) -> Vec<String> {
        let mut lines = Vec::new();
        let added = take(&mut self.added, |it| {
            !matches!(it.kind, Kind::Function | Kind::Variable | Kind::Skipped)
        });
        for items in added.chunk_by(|a, b| a.kind == b.kind) {
            let names: Vec<&str> = items.iter().map(|it| &*it.name).collect();
            let count = counted(items.len(), items[0].kind.noun());
            lines.push(format!("{count} added: {}", some_of(&names)));
        }
        let kinds = [
            (Aspect::Layout, "layout", "changed, as told above"),
            (Aspect::Value, "value", "moved, as counts and versions do"),
            (
                Aspect::ParameterNames,
                "declaration",
                "with renamed parameters",
            ),
            (Aspect::Group, "function", "in another API group"),
        ];
        for (aspect, noun, what) in kinds {
            let items = take(&mut self.changed, |it| {
                it.change.what == aspect && (aspect != Aspect::Value || moving.contains(&*it.name))
            });
            if !items.is_empty() {
                let names: Vec<&str> = items.iter().map(|it| &*it.name).collect();
                let count = counted(items.len(), noun);
                lines.push(format!("{count} {what}: {}", some_of(&names)));
            }
        }
        lines
    }

    fn write(&self, printer: &mut Printer, folded: &[String]) {
        printer.heading(2, &self.library);
        let lists = [
            ("Added", &self.added),
            ("Removed", &self.removed),
            ("Deprecated", &self.deprecated),
        ];
        if !self.no_data.is_empty() {
            let unparsed: Vec<String> = self.no_data.iter().map(Update::to_string).collect();
            let unparsed = unparsed.join(" or ");
            return printer.paragraph(&format!(
                "No data: its headers were not parsed for {unparsed}."
            ));
        }
        let has_lists = lists.iter().any(|(_, items)| !items.is_empty());
        if self.changed.is_empty() && folded.is_empty() && !has_lists {
            return printer.paragraph("No changes.");
        }
        folded.iter().for_each(|line| printer.remark(line));
        for (verb, items) in lists {
            for items in items.chunk_by(|a, b| a.kind == b.kind) {
                let noun = items[0].kind.noun();
                printer.heading(3, &format!("{verb} {noun}s ({})", items.len()));
                items
                    .iter()
                    .for_each(|item| printer.item(&item.declaration, None));
            }
        }
        for items in self.changed.chunk_by(|a, b| a.change.what == b.change.what) {
            let (_, title) = items[0].change.what.words();
            printer.heading(3, &format!("{title} ({})", items.len()));
            let lines: Vec<Vec<String>> = items.iter().map(Changed::lines).collect();
            printer.block("diff", lines.join(&String::new()));
        }
    }
}

impl Changed {
    fn lines(&self) -> Vec<String> {
        let mut lines = self.change.lines();
        let is_named = |text: &String| text.contains(&self.name);
        if !is_named(&self.change.old) || !is_named(&self.change.new) {
            lines.insert(0, format!("  {}", self.name));
        }
        lines
    }
}
