//! From merged specs to the text of every generated file.

use std::path::Path;

use crate::config::Kind;
use crate::lower::call_index::Index;
use crate::lower::wrappers::Coverage;
use crate::lower::{self, Context, CrateContents};
use crate::model::Api;
use crate::parallel::in_order;
use crate::project::{Project, Series};
use crate::render::{Page, Templates};
use crate::spec::{LibraryName, MergedSpec, Update};
use crate::tree::Files;
use crate::{Result, merge, seal};

#[derive(Default)]
pub(crate) struct Output {
    pub files: Files,
    /// One for each library, selected or not.
    pub crates: Vec<CrateContents>,
}

/// The line of a generated file that says where it came from.
pub(crate) fn origin<'a>(
    series: Series<'_>,
    updates: impl IntoIterator<Item = &'a Update>,
) -> String {
    let updates: Vec<String> = updates.into_iter().map(Update::to_string).collect();
    let (product, updates) = (series.product, updates.join(", "));
    format!("Made by `cuspan-codegen regen` from {product} {updates}.")
}

/// Each library's API, before any type is shared.
pub(crate) fn resolve_all(project: &Project, merged: &[MergedSpec]) -> Result<Vec<Api>> {
    in_order(merged, |spec| {
        let library = &project.libraries[&spec.library];
        merge::resolve(spec, library, project.series_of(library))
    })
}

/// The sealed files of the libraries that `selects`, and those that belong to no one library.
pub(crate) fn generate(
    project: &Project,
    merged: &[MergedSpec],
    templates: &Templates,
    selects: &(dyn Fn(&LibraryName) -> bool + Sync),
) -> Result<Output> {
    let settings = &project.releases.project;
    let mut apis = resolve_all(project, merged)?;
    apis.iter_mut().for_each(lower::make_names_distinct);
    let shared = merge::share(project, &mut apis)?;

    let contexts: Vec<Context<'_>> = apis.iter().map(|api| Context::new(project, api)).collect();
    let driver = contexts
        .iter()
        .find(|cx| cx.library.config.loading.kind == Kind::Driver);
    let lowered = in_order(&contexts, |cx| lower::library(cx, driver))?;
    let coverage: Vec<_> = lowered.iter().map(|(_, coverage)| coverage).collect();
    let common = lower::workspace(project, &contexts, &shared, &coverage)?;

    let common_origin = origin(
        project.series(),
        project.releases.releases.values().map(|it| &it.update),
    );
    let origins: Vec<String> = contexts
        .iter()
        .map(|cx| origin(cx.series(), cx.api.releases.iter().map(|it| &it.update)))
        .collect();
    let mut pages: Vec<(&Page, &String)> =
        common.iter().map(|page| (page, &common_origin)).collect();
    for ((api, (own, _)), origin) in apis.iter().zip(&lowered).zip(&origins) {
        pages.extend(
            own.iter()
                .filter(|_| selects(&api.library))
                .map(|page| (page, origin)),
        );
    }
    let render = |(page, origin): &(&Page, &String)| {
        Ok((
            page.path.clone(),
            seal::seal(&page.path, origin, &templates.render(page)?),
        ))
    };
    let mut files: Files = in_order(&pages, render)?.into_iter().collect();

    let bound = |(api, (_, coverage)): (Api, (_, Coverage))| CrateContents {
        api,
        wrappers: coverage.wrappers,
        methods: coverage.methods,
        left_to_sys: coverage.left_to_sys,
        proposals: coverage.proposals,
        undescribed: coverage.undescribed,
        promises: coverage.promises,
    };
    let crates: Vec<CrateContents> = apis.into_iter().zip(lowered).map(bound).collect();
    if settings.embed_calls {
        let path = Path::new("codegen/data/calls.json");
        files.insert(
            path.into(),
            seal::seal(path, &common_origin, &Index::new(project, &crates).write()),
        );
    }
    Ok(Output { files, crates })
}
