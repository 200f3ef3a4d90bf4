//! The public paths of an item, and the one by which other items name it.

use crate::abi::item::{Item, Shape};
use crate::model::Place;

/// Where the crate has an item's name.
#[derive(Clone, Copy)]
pub(super) enum Home {
    Sys,
    Root,
    /// In `sys` and at the root, as types and constants are.
    Both,
}

/// How a path came to lead to its item, from the most direct way to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Way {
    /// It ends in the name that the item is defined with.
    Defined,
    /// `pub use .. as`.
    Renamed,
    /// `pub type`.
    Alias,
    /// A re-export of a `pub type` under another name.
    RenamedAlias,
}

/// The order of the fields ranks the paths. The least is the item's own.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Path {
    way: Way,
    is_outside_sys: bool,
    is_in_form_module: bool,
    text: String,
    /// The module of forms that holds it.
    module: Option<String>,
}

#[derive(Default)]
pub(super) struct Paths(std::collections::BTreeSet<Path>);

impl Paths {
    pub(super) fn of(home: Home, place: Place, name: &str) -> Self {
        let mut paths = Self::default();
        paths.add(home, place, name, Way::Defined);
        paths
    }

    pub(super) fn add(&mut self, home: Home, place: Place, name: &str, way: Way) {
        let prefixes: &[&str] = match home {
            Home::Sys => &["sys::"],
            Home::Root => &[""],
            Home::Both => &["sys::", ""],
        };
        for prefix in prefixes {
            let mut add = |text, module: Option<String>| {
                self.0.insert(Path {
                    way,
                    is_outside_sys: prefix.is_empty(),
                    is_in_form_module: module.is_some(),
                    text,
                    module,
                });
            };
            if place.at_root() {
                add(format!("{prefix}{name}"), None);
            }
            if let Some(release) = place.module() {
                let module = format!("{prefix}{}", release.module());
                add(format!("{module}::{name}"), Some(module));
            }
        }
    }

    /// The item's own path.
    pub(super) fn first(&self) -> &str {
        self.0.first().map_or("", |it| &it.text)
    }

    pub(super) fn item(&self, shape: Shape) -> Item {
        let mut item = Item::new(self.first().into(), shape);
        for (index, path) in self.0.iter().enumerate() {
            item.form_modules.extend(path.module.clone());
            match path.way {
                Way::Alias | Way::RenamedAlias => item.aliases.push(path.text.clone()),
                _ if index > 0 => item.also.push(path.text.clone()),
                _ => {}
            }
        }
        item
    }
}
