//! What lowering a library starts from.

use serde::Serialize;

use crate::model::{Api, Function};
use crate::names;
use crate::project::{Library, Project, Series};
use crate::render::Page;

/// One library, with all that is known of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Context<'a> {
    pub project: &'a Project,
    pub library: &'a Library,
    pub api: &'a Api,
}

impl<'a> Context<'a> {
    pub(crate) fn new(project: &'a Project, api: &'a Api) -> Self {
        Self {
            project,
            library: &project.libraries[&api.library],
            api,
        }
    }

    /// The releases by which the library is numbered.
    pub(crate) fn series(&self) -> Series<'a> {
        self.project.series_of(self.library)
    }

    /// `cuspan-driver`.
    pub(crate) fn crate_name(&self) -> String {
        format!("cuspan-{}", self.api.library)
    }

    /// `cuspan_driver`.
    pub(crate) fn crate_ident(&self) -> String {
        format!("cuspan_{}", self.api.library)
    }

    /// A page at `path` within this library's crate.
    pub(crate) fn page(&self, path: &str, template: &'static str, view: &impl Serialize) -> Page {
        Page::new(
            format!("generated/{}/{path}", self.crate_name()),
            template,
            view,
        )
    }

    /// A large library without groups is split by the letter after the prefix that all names share.
    fn ungrouped_module(&self, function: &Function) -> String {
        const MOST_IN_ONE_FILE: usize = 200;
        match &self.api.functions[..] {
            all @ [first, .., last] if all.len() > MOST_IN_ONE_FILE && first.group.is_none() => {
                let shared = first
                    .name
                    .bytes()
                    .zip(last.name.bytes())
                    .take_while(|(a, b)| a == b)
                    .count();
                let letter = function
                    .name
                    .chars()
                    .skip(shared)
                    .find(char::is_ascii_alphabetic);
                format!("letter_{}", letter.unwrap_or('a').to_ascii_lowercase())
            }
            _ => "general".into(),
        }
    }

    /// The name of the file that holds `function`, from the header's API group: `mem`, `stream`.
    pub(crate) fn group_module(&self, function: &Function) -> String {
        let Some(group) = &function.group else {
            return self.ungrouped_module(function);
        };
        let mut words = names::words(group);
        let prefixes = self
            .library
            .config
            .wrappers
            .iter()
            .flat_map(|wrappers| &wrappers.prefixes);
        let is_prefix = |word: &String| {
            prefixes
                .clone()
                .any(|prefix| word.starts_with(&prefix.to_lowercase()))
        };
        if words.len() > 1 && is_prefix(&words[0]) {
            words.remove(0);
        }
        let name: String = words.join("_").chars().take(64).collect();
        let is_usable = name.starts_with(|c: char| c.is_ascii_alphabetic());
        // Windows has no files of these names.
        let is_device = matches!(
            name.trim_end_matches(char::is_numeric),
            "aux" | "com" | "con" | "lpt" | "nul" | "prn"
        );
        if is_usable && !is_device {
            names::identifier(&name)
        } else {
            format!("group_{name}")
        }
    }
}
