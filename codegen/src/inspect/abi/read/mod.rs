//! Reads a crate's public items from its source.

mod attributes;
mod layout;
mod macros;
mod profile;
mod shapes;
mod spelling;
mod values;
mod world;

use std::collections::BTreeMap;
use std::path::Path;

pub(crate) use attributes::Hidden;
pub(crate) use world::Reader;

use super::item::{Item, Shape};
use crate::inspect::rust::scopes::{Meaning, ScopeId};
use crate::{Result, limits};
use shapes::Describer;
use world::World;

/// One public path to something. The first in order is the one that it goes by.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    is_alias: bool,
    is_renamed: bool,
    is_outside_sys: bool,
    length: usize,
    path: String,
    gates: Vec<String>,
}

/// The items of the first of `crates`, each a name and a folder. It may re-export from the others.
pub(super) fn items(
    crates: &[(&str, &Path)],
    hidden: Hidden,
    read: Reader<'_>,
) -> Result<Vec<Item>> {
    let mut world = World {
        hidden,
        ..World::default()
    };
    let roots = crates
        .iter()
        .map(|(name, folder)| world.add_crate(name, folder, read));
    let Some(&root) = roots.collect::<Result<Vec<_>>>()?.first() else {
        return Ok(Vec::new());
    };
    world.link();
    let (mut items, routes) = walk(&world, root)?;
    let paths = routes
        .iter()
        .map(|(number, routes)| (*number, routes[0].path.clone()))
        .collect();
    let describer = Describer {
        world: &world,
        root,
        paths: &paths,
    };
    for (number, routes) in routes {
        let declared = &world.items[number];
        let place = |error: crate::Error| match error.location() {
            Some(_) => error,
            None => error
                .with_detail(&format!("in {}", routes[0].path))
                .in_file(&*declared.file),
        };
        let paths = |is_alias| {
            let routes = routes
                .iter()
                .enumerate()
                .filter(|(at, it)| it.is_alias == is_alias && (*at > 0 || is_alias));
            routes.map(|(_, it)| it.path.clone()).collect()
        };
        items.push(Item {
            also: paths(false),
            aliases: paths(true),
            cfg: routes[0].gates.iter().cloned().collect(),
            ..Item::new(
                routes[0].path.clone(),
                describer.shape(number).map_err(place)?,
            )
        });
        items.extend(describer.associated(number).map_err(place)?);
    }
    if let Some(promises) = profile::read(&world, root)? {
        items.push(Item {
            promises,
            ..Item::new("(loading)".into(), Shape::Settings {})
        });
    }
    items.sort_by(|a, b| (&a.path, a.space()).cmp(&(&b.path, b.space())));
    Ok(items)
}

type Routes = BTreeMap<usize, Vec<Route>>;

/// The public modules and re-exports of other crates, and the routes to each item, in order.
fn walk(world: &World, root: ScopeId) -> Result<(Vec<Item>, Routes)> {
    let (mut items, mut routes) = (Vec::new(), Routes::new());
    let mut modules = vec![(vec![root], String::new(), Vec::new())];
    while let Some((trail, prefix, outer)) = modules.pop() {
        limits::DECLARATIONS.check(items.len())?;
        for (name, meaning, gates) in world.scopes.exports(trail[trail.len() - 1]) {
            let (mut path, gates) = (format!("{prefix}{name}"), [&outer[..], &gates].concat());
            let shape = match meaning {
                Meaning::Item(number) => {
                    let declared = &world.items[*number];
                    let (target, ident) = match &declared.item {
                        syn::Item::Type(it) if is_plain(it) => {
                            (world.nominal(declared.scope, &it.ty), Some(&it.ident))
                        }
                        syn::Item::Struct(it) => (None, Some(&it.ident)),
                        syn::Item::Union(it) => (None, Some(&it.ident)),
                        syn::Item::Fn(it) => (None, Some(&it.sig.ident)),
                        _ => (None, None),
                    };
                    routes
                        .entry(target.unwrap_or(*number))
                        .or_default()
                        .push(Route {
                            is_alias: target.is_some(),
                            is_renamed: ident.is_some_and(|ident| ident != name),
                            is_outside_sys: !path.starts_with("sys::"),
                            length: trail.len(),
                            path,
                            gates,
                        });
                    continue;
                }
                Meaning::Module(module)
                    if world.scopes.root(*module) != root || trail.contains(module) =>
                {
                    Shape::Use(world.modules[module].clone())
                }
                Meaning::Module(module) => {
                    modules.push((
                        [&trail[..], &[*module]].concat(),
                        format!("{path}::"),
                        gates.clone(),
                    ));
                    Shape::Mod {}
                }
                Meaning::Member(_, variant) => Shape::Use(variant.clone()),
                Meaning::Outside(target) => {
                    if name == "*" {
                        path = format!("{prefix}{{{}::*}}", target.join("::"));
                    }
                    Shape::Use(world::outside_name(target))
                }
            };
            items.push(Item {
                cfg: gates.into_iter().collect(),
                ..Item::new(path, shape)
            });
        }
    }
    for routes in routes.values_mut() {
        routes.sort();
    }
    Ok((items, routes))
}

/// Whether `alias` is only another name, with no generics on either side.
fn is_plain(alias: &syn::ItemType) -> bool {
    let has_arguments =
        matches!(&*alias.ty, syn::Type::Path(it) if !world::type_arguments(&it.path).is_empty());
    alias.generics.params.is_empty() && !has_arguments
}
