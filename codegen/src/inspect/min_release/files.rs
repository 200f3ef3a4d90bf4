//! Finds a user's source files, and reads each as part of its crate.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use walkdir::WalkDir;

use super::manifest::{self, Package};
use super::mentions::{Mention, Walker};
use crate::inspect::rust::scopes::{ScopeId, Scopes};
use crate::inspect::rust::source::{self, Folders};
use crate::{Error, ErrorKind, Result, limits, text};

/// A file's names may mean something else in each place that has it. This ends a cycle of files.
const MOST_READINGS: usize = 16;

/// A line of a file that was asked about.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Site {
    pub file: std::sync::Arc<str>,
    pub line: usize,
}

impl std::fmt::Display for Site {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// How a file comes into its crate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Module,
    /// By `include!`, so it may be an expression.
    Included,
}

/// Where the content of a file belongs.
pub(super) struct Reading {
    pub scope: ScopeId,
    pub folders: Folders,
    pub kind: Kind,
    /// How many files led to this one.
    pub depth: usize,
    /// Whether its items may be left out of that scope.
    pub is_conditional: bool,
}

/// What was found in a user's source.
pub(super) struct Sources {
    pub scopes: Scopes,
    pub mentions: Vec<Mention>,
    /// Calls such as `x.name()`, whose path is the name alone.
    pub method_calls: Vec<Mention>,
    /// Each path that may be a type, in any file that was read.
    pub type_paths: BTreeSet<(ScopeId, Vec<String>)>,
    /// The names of the macros that any file defines.
    pub macros: BTreeSet<String>,
    /// The scopes in which each macro is called.
    pub macro_calls: BTreeMap<String, BTreeSet<ScopeId>>,
    /// The names of the methods that any file defines.
    pub methods: BTreeSet<String>,
    /// Places that bring in code which was not read, and why.
    pub unread: BTreeSet<(Site, String)>,
    /// The files whose calls count, by their real path, with the path to print.
    pub chosen: BTreeMap<PathBuf, PathBuf>,
    /// The real path of the working folder.
    folder: PathBuf,
    /// Each file that was read, with how often each crate has it.
    loaded: FxHashMap<PathBuf, FxHashMap<ScopeId, usize>>,
}

impl Sources {
    /// Reads `paths`, which start at `folder`, into `scopes`.
    pub(super) fn read(folder: &Path, paths: &[PathBuf], scopes: Scopes) -> Result<Self> {
        let mut sources = Self {
            scopes,
            mentions: Vec::new(),
            method_calls: Vec::new(),
            type_paths: BTreeSet::new(),
            macros: BTreeSet::new(),
            macro_calls: BTreeMap::new(),
            methods: BTreeSet::new(),
            unread: BTreeSet::new(),
            chosen: BTreeMap::new(),
            folder: folder.canonicalize().unwrap_or(folder.into()),
            loaded: FxHashMap::default(),
        };
        for path in paths {
            sources.choose(path)?;
        }
        // A crate's root must come before its modules, which it then reads itself.
        let mut files: Vec<PathBuf> = sources.chosen.keys().cloned().collect();
        files.sort_by_key(|file| {
            let is_root = file.ends_with("lib.rs") || file.ends_with("main.rs");
            (
                file.components().count(),
                !is_root,
                !file.ends_with("mod.rs"),
            )
        });
        let mut packages: BTreeMap<Option<&Path>, Package> = BTreeMap::new();
        for file in &files {
            let home = manifest::folder_of(file);
            if let std::collections::btree_map::Entry::Vacant(entry) = packages.entry(home) {
                let package =
                    entry.insert(home.map(manifest::read).transpose()?.unwrap_or_default());
                // The rest of the package is read for its re-exports, chosen or not.
                if let Some((name, root)) = &package.library {
                    sources.read_crate(root, Some(name), package)?;
                }
                for root in &package.programs {
                    sources.read_crate(root, None, package)?;
                }
            }
            if !sources.loaded.contains_key(file) {
                sources.read_crate(file, None, &packages[&home])?;
            }
        }
        for (name, root) in packages.values().filter_map(|it| it.library.as_ref()) {
            sources.note_uncounted_library(name, root)?;
        }
        sources.scopes.link();
        Ok(sources)
    }

    /// A program runs the calls of its package's library too, so leaving that out must show.
    fn note_uncounted_library(&mut self, name: &str, root: &Path) -> Result<()> {
        if self.chosen.contains_key(root) {
            return Ok(());
        }
        let start = format!("{}::", name.replace('-', "_"));
        let library = text::slashed(root.strip_prefix(&self.folder).unwrap_or(root));
        let names_it = |line: &str| line.contains(&start) && !line.trim_start().starts_with("//");
        for (file, shown) in &self.chosen {
            if let Some(index) = text::read(file)?.lines().position(names_it) {
                let site = Site {
                    file: text::slashed(shown).into(),
                    line: index + 1,
                };
                let why = format!("this uses {library}, which is not among the paths");
                self.unread.insert((site, why));
            }
        }
        Ok(())
    }

    fn choose(&mut self, path: &Path) -> Result<()> {
        let start = self.folder.join(path);
        start
            .metadata()
            .map_err(|cause| Error::io("read", path, &cause))?;
        let is_skipped = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            // A module may be called `target` too.
            let is_output = name == "target"
                && entry.file_type().is_dir()
                && !entry.path().join("mod.rs").exists()
                && !entry.path().with_extension("rs").exists();
            entry.depth() > 0 && (name.starts_with('.') || is_output)
        };
        let mut is_empty = true;
        for entry in WalkDir::new(&start)
            .into_iter()
            .filter_entry(|it| !is_skipped(it))
        {
            let entry = entry.map_err(|cause| {
                let place = cause.path().unwrap_or(path).to_owned();
                Error::io("list", &place, &cause.into())
            })?;
            let file = entry.path();
            if entry.depth() > 0 && entry.path_is_symlink() && file.is_dir() {
                let link = file.strip_prefix(&self.folder).unwrap_or(file).display();
                progress!("warning: {link} is a link, and is not searched unless you name it");
            }
            let is_rust = entry.depth() == 0 || file.extension().is_some_and(|end| end == "rs");
            if is_rust && file.is_file() {
                let real = file
                    .canonicalize()
                    .map_err(|cause| Error::io("read", file, &cause))?;
                let shown = match path.is_relative() {
                    true => file.strip_prefix(&self.folder).unwrap_or(file),
                    false => file,
                };
                self.chosen.entry(real).or_insert(shown.into());
                is_empty = false;
            }
        }
        if is_empty {
            let remedy = "name a .rs file, or a folder that holds some";
            return Err(
                Error::new(ErrorKind::Usage, "there is no Rust source here", remedy).in_file(path),
            );
        }
        Ok(())
    }

    fn read_crate(&mut self, file: &Path, name: Option<&str>, package: &Package) -> Result<()> {
        let root = self.scopes.add_crate(name);
        for (name, package) in &package.renames {
            self.scopes.rename_crate(root, name, package);
        }
        let reading = Reading {
            scope: root,
            folders: Folders::beside(file),
            kind: Kind::Module,
            depth: 0,
            is_conditional: false,
        };
        self.read_file(file, reading, false)
    }

    /// Reads the file at the real path `file`. The modules of a chosen file are chosen.
    pub(super) fn read_file(
        &mut self,
        file: &Path,
        reading: Reading,
        is_chosen: bool,
    ) -> Result<()> {
        let short = file.strip_prefix(&self.folder).unwrap_or(file);
        if is_chosen {
            self.chosen.entry(file.into()).or_insert(short.into());
        }
        let shown = self.chosen.get(file).cloned();
        let path = shown.as_deref().unwrap_or(short);
        let crates = self.loaded.entry(file.into()).or_default();
        let readings = crates.entry(self.scopes.root(reading.scope)).or_default();
        *readings += 1;
        if *readings > MOST_READINGS {
            self.scopes.add_unknown_names(reading.scope);
            if shown.is_some() {
                let file = text::slashed(path).into();
                let why = format!("this file is in more than {MOST_READINGS} places of its crate");
                self.unread.insert((Site { file, line: 1 }, why));
            }
            return Ok(());
        }
        limits::TYPE_DEPTH
            .check(reading.depth)
            .map_err(|error| error.in_file(path))?;
        let parse = |text: String| match source::parse(path, &text) {
            Err(_) if reading.kind == Kind::Included => {
                source::parse(path, &format!("const _: () = {{ {text}\n}};"))
            }
            parsed => parsed,
        };
        let tree = match text::read(file).and_then(parse) {
            Err(error) if shown.is_none() => {
                progress!(
                    "warning: re-exports in {} are not followed: {}",
                    path.display(),
                    error.what()
                );
                return Ok(());
            }
            parsed => parsed?,
        };
        let shown = shown.map(|path| text::slashed(&path).into());
        Walker::new(self, file, shown, reading).walk(&tree)
    }
}
