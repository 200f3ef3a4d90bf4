//! The crate `cuspan-types`, which defines the types that libraries share.

use serde::Serialize;

use super::Context;
use super::manifest::{About, Dependency, Example, Package, UNSHARED};
use super::types::{Modules, Types};
use crate::model::{Api, SharedTypes, TypeKind};
use crate::project::Project;
use crate::render::Page;
use crate::{Result, names};

const SRC: &str = "generated/cuspan-types/src";

fn is_all_shared(cx: &Context<'_>) -> bool {
    cx.library.config.types.all_shared
}

/// How the crate of a library depends on this one, if it does.
pub(super) fn dependency(cx: &Context<'_>) -> Option<Dependency> {
    let has_shared = cx.api.types.iter().any(|def| def.shared.is_some());
    has_shared.then(|| {
        let mut dependency = Dependency::sibling(cx.project, "cuspan-types".into(), None);
        dependency.turns_on = is_all_shared(cx).then_some(UNSHARED);
        dependency
    })
}

pub(super) fn pages(
    project: &Project,
    libraries: &[Context<'_>],
    shared: &SharedTypes,
) -> Result<Vec<Page>> {
    #[derive(Serialize)]
    struct Root<'a> {
        package: &'a Package<'a>,
        summary: String,
        types: Modules,
        /// The module of the optional types, behind the feature of the same name.
        optional: Option<&'static str>,
    }
    // Within this crate, each type goes by the name that its owner gives it.
    let renamed = |cx: &Context<'_>| {
        let mut api = Api {
            types: cx.api.types.clone(),
            library: cx.api.library.clone(),
            releases: Vec::new(),
            functions: Vec::new(),
            variables: Vec::new(),
            constants: Vec::new(),
        };
        for def in &mut api.types {
            (def.name, def.place) = def.shared.clone().unwrap_or((def.name.clone(), def.place));
        }
        api
    };
    let apis: Vec<Api> = libraries.iter().map(renamed).collect();
    let mut defs: Vec<_> = shared
        .iter()
        .map(|it| (it, apis[it.library].def(it.id)))
        .collect();
    defs.sort_by_key(|(_, def)| &def.name);
    let (mut types, mut optional) = (Types::shared(), Types::shared());
    for (it, def) in &defs {
        let cx = Context::new(project, &apis[it.library]);
        if it.is_optional {
            optional.define(&cx, def);
        } else {
            types.define(&cx, def);
        }
    }
    let (mut pages, types) = types.pages(SRC);
    let (optional_pages, optional) = optional.pages_in(SRC, UNSHARED);
    pages.extend(optional_pages);
    for (file, template) in [("bits", "call-bits.rs.j2"), ("print", "call-print.rs.j2")] {
        let path = format!("{SRC}/call/{file}.rs");
        pages.push(Page::new(path, template, &()));
    }
    let description = format!(
        "The types that several {} libraries share, for the cuspan crates",
        project.releases.project.product
    );
    let handle = defs.iter().find(|(it, def)| {
        !it.is_optional && def.place.at_root() && matches!(def.kind, TypeKind::Handle(_))
    });
    let example = handle.map(|(_, def)| {
        format!(
            "let handle = cuspan_types::{}::NULL;\nassert!(handle.is_null());",
            names::item(&def.name)
        )
    });
    let package = Package {
        name: "cuspan-types".into(),
        description: &description,
        numbering: super::availability::numbering(project.series()),
        keywords: project
            .releases
            .project
            .umbrella
            .as_ref()
            .map_or(&[], |umbrella| &umbrella.keywords),
        dependencies: Vec::new(),
        default_features: None,
        owned_feature: None,
        all_feature: None,
        about: About::SharedTypes {
            feature: libraries.iter().any(is_all_shared).then_some(UNSHARED),
        },
        example: example.map(|it| Example::new(&it, "std::convert::Infallible")),
    };
    pages.extend(package.pages(project)?);
    let root = Root {
        summary: package.summary(),
        package: &package,
        types,
        optional: optional.has_types.then_some(UNSHARED),
    };
    pages.push(Page::new(format!("{SRC}/lib.rs"), "shared.rs.j2", &root));
    Ok(pages)
}
