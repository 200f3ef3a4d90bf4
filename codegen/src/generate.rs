//! From merged specs to the text of every generated file.

use std::path::PathBuf;

use rayon::prelude::*;

use crate::config::Kind;
use crate::config::project::{Project, Series};
use crate::error::TryCollectInOrder;
use crate::lower::wrappers::Coverage;
use crate::lower::{self, Context, CrateContents, UmbrellaExports};
use crate::model::{Api, SharedTypes};
use crate::render::{Page, Templates};
use crate::spec::{LibraryName, MergedSpec, Update};
use crate::tree::Files;
use crate::{Result, merge, seal};

#[derive(Default)]
pub(crate) struct Output {
    pub files: Files,
    /// One for each library, selected or not.
    pub crates: Vec<CrateContents>,
    pub shared: SharedTypes,
    pub umbrella: Option<UmbrellaExports>,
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
    merged
        .par_iter()
        .map(|spec| {
            let library = &project.libraries[&spec.library];
            merge::resolve(spec, library, project.series_of(library))
        })
        .try_collect_in_order()
}

/// Each library's API as its crate has it, and the types that they share.
pub(crate) fn model(project: &Project, merged: &[MergedSpec]) -> Result<(Vec<Api>, SharedTypes)> {
    let mut apis = resolve_all(project, merged)?;
    apis.par_iter_mut().for_each(lower::make_names_distinct);
    let shared = merge::share(project, &mut apis)?;
    Ok((apis, shared))
}

/// The sealed files of the libraries that `selects`, and those that belong to no one library.
pub(crate) fn generate(
    project: &Project,
    merged: &[MergedSpec],
    templates: &Templates,
    selects: &(dyn Fn(&LibraryName) -> bool + Sync),
) -> Result<Output> {
    let (apis, shared) = model(project, merged)?;

    let contexts: Vec<Context<'_>> = apis.iter().map(|api| Context::new(project, api)).collect();
    let driver = contexts
        .iter()
        .find(|cx| cx.library.config.loading.kind == Kind::Driver);
    // A library is rendered as soon as it is lowered, so that no thread waits for the slowest one.
    let lowered = contexts
        .par_iter()
        .map(|cx| {
            let (mut pages, coverage) = lower::library(cx, driver)?;
            if !selects(&cx.api.library) {
                pages.clear();
            }
            let origin = origin(cx.series(), cx.api.releases.iter().map(|it| &it.update));
            Ok((render(templates, pages, &origin), coverage))
        })
        .try_collect_in_order()?;
    let (rendered, coverage): (Vec<_>, Vec<Coverage>) = lowered.into_iter().unzip();
    let (common, umbrella) =
        lower::workspace(project, &contexts, &shared, &Vec::from_iter(&coverage))?;

    let common_origin = origin(
        project.series(),
        project.releases.releases.values().map(|it| &it.update),
    );
    let mut files = Files::new();
    files.extend(render(templates, common, &common_origin)?);
    for own in rendered {
        files.extend(own?);
    }

    let bound = |(api, coverage): (Api, Coverage)| CrateContents {
        api,
        left_to_sys: coverage.left_to_sys,
        proposals: coverage.proposals,
        undescribed: coverage.undescribed,
        promises: coverage.promises,
        exports: coverage.exports,
    };
    let crates: Vec<CrateContents> = apis.into_iter().zip(coverage).map(bound).collect();
    Ok(Output {
        files,
        crates,
        shared,
        umbrella,
    })
}

/// The path and the sealed text of each page.
fn render(templates: &Templates, pages: Vec<Page>, origin: &str) -> Result<Vec<(PathBuf, String)>> {
    pages
        .into_par_iter()
        .map(|page| {
            let text = seal::seal(&page.path, origin, &templates.render(&page)?);
            Ok((page.path, text))
        })
        .try_collect_in_order()
}
