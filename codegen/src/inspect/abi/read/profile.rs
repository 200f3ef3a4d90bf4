//! How a crate finds its library and tells its release, read from its `Profile`.

use std::collections::BTreeMap;

use syn::{Expr, Item};

use super::values::Setting;
use super::world::World;
use crate::Result;
use crate::inspect::rust::scopes::ScopeId;
use crate::lower::promises::Promise;

type Promises = BTreeMap<String, Promise>;

/// The promises of the constant `PROFILE` in the crate at `root`, if it has one.
pub(super) fn read(world: &World, root: ScopeId) -> Result<Option<Promises>> {
    for declared in &world.items {
        if let Item::Const(it) = &declared.item
            && it.ident == "PROFILE"
            && world.scopes.root(declared.scope) == root
        {
            let mut reader = Reader {
                world,
                scope: declared.scope,
                promises: Promises::new(),
            };
            reader.profile(&world.inlined(&it.expr, declared.scope))?;
            return Ok(Some(reader.promises));
        }
    }
    Ok(None)
}

/// `T::new(..)` and the calls chained to it.
struct Builder<'e> {
    arguments: Vec<&'e Expr>,
    calls: Vec<(String, Vec<&'e Expr>)>,
}

impl<'e> Builder<'e> {
    fn of(expression: &'e Expr) -> Self {
        match expression {
            Expr::Reference(it) => Self::of(&it.expr),
            Expr::MethodCall(call) => {
                let mut builder = Self::of(&call.receiver);
                let arguments = call.args.iter().collect();
                builder.calls.push((call.method.to_string(), arguments));
                builder
            }
            Expr::Call(call) => Self {
                arguments: call.args.iter().collect(),
                calls: Vec::new(),
            },
            other => Self {
                arguments: vec![other],
                calls: Vec::new(),
            },
        }
    }
}

/// The elements of a list, or else `expression` alone.
fn entries(expression: &Expr) -> Vec<&Expr> {
    match expression {
        Expr::Reference(it) => entries(&it.expr),
        Expr::Array(array) => array.elems.iter().collect(),
        other => vec![other],
    }
}

struct Reader<'w> {
    world: &'w World,
    scope: ScopeId,
    promises: Promises,
}

impl Reader<'_> {
    fn profile(&mut self, expression: &Expr) -> Result<()> {
        let profile = Builder::of(expression);
        // The title and the product only word messages.
        if let [_title, variable, _product, oldest, newest] = profile.arguments[..] {
            self.add("variable", Promise::Is(self.text(variable)?));
            let [oldest, newest] = [oldest, newest].map(|it| Builder::of(it).arguments);
            if let ([oldest, _], [newest, _]) = (&oldest[..], &newest[..]) {
                self.majors("majors", oldest, newest)?;
            }
        }
        self.calls("", &profile)
    }

    /// A call that is not named here says where else to look, so it may be added and must stay.
    fn calls(&mut self, prefix: &str, builder: &Builder<'_>) -> Result<()> {
        for (method, arguments) in &builder.calls {
            let topic = format!("{prefix}{method}");
            match (&**method, &arguments[..]) {
                // One says where wrappers are guarded, and the other has its own baseline.
                ("read" | "driver", _) => {}
                ("kind" | "lookup" | "stub_status" | "cuda_version", [value]) => {
                    self.add(&topic, Promise::Is(self.text(value)?));
                }
                ("same_build_companions" | "compiler" | "linker", []) => {
                    self.add(&topic, Promise::Demands("yes".into()));
                }
                ("annex", [annex]) => self.calls("annex ", &Builder::of(annex))?,
                ("addon", [oldest, newest, addon]) => {
                    self.majors("majors of CUDA", oldest, newest)?;
                    self.calls("", &Builder::of(addon))?;
                }
                ("probes", [probes]) => self.probes(probes)?,
                (_, []) => self.add(&topic, Promise::has("yes")),
                _ => {
                    let listed = self.texts(arguments.iter().flat_map(|it| entries(it)))?;
                    if let Some(first) = listed.first().filter(|_| topic.ends_with("sublibraries"))
                    {
                        self.add(
                            &format!("first of {topic}"),
                            Promise::Demands(first.clone()),
                        );
                    }
                    self.add(&topic, Promise::Has(listed));
                }
            }
        }
        Ok(())
    }

    /// A library of any other major is refused.
    fn majors(&mut self, topic: &str, oldest: &Expr, newest: &Expr) -> Result<()> {
        let (oldest, newest) = (self.text(oldest)?, self.text(newest)?);
        if let (Ok(oldest), Ok(newest)) = (oldest.parse::<u16>(), newest.parse()) {
            let majors = (oldest..=newest).map(|it| it.to_string());
            self.add(topic, Promise::Has(majors.collect()));
        }
        Ok(())
    }

    fn probes(&mut self, list: &Expr) -> Result<()> {
        let mut probes = Vec::new();
        for probe in entries(list).into_iter().map(Builder::of) {
            let (mut name, mut rows) = (self.texts(probe.arguments)?.join(", "), Vec::new());
            for (method, arguments) in probe.calls {
                if let ("own_versions", [parts, table]) = (&*method, &arguments[..]) {
                    name += &format!(" by {} own numbers", self.text(parts)?);
                    rows = entries(table);
                } else {
                    name += &format!(" {method} {}", self.texts(arguments)?.join(", "));
                }
            }
            if !rows.is_empty() {
                self.add(&format!("rows of {name}"), self.own_versions(rows)?);
            }
            probes.push(name);
        }
        self.add("probes", Promise::Tries(probes));
        Ok(())
    }

    /// Rows that a template writes in another way than `([1, 14, 0], release)` are kept as text.
    fn own_versions(&self, rows: Vec<&Expr>) -> Result<Promise> {
        let texts = self.texts(rows)?;
        let parse = |text: &String| {
            let (version, release) = text.split_once(" is ")?;
            Some((version.parse().ok()?, release.parse().ok()?))
        };
        Ok(match texts.iter().map(parse).collect() {
            Some(rows) => Promise::Versions(rows),
            None => Promise::Has(texts),
        })
    }

    fn add(&mut self, topic: &str, promise: Promise) {
        self.promises.insert(topic.into(), promise);
    }

    fn texts<'e>(&self, all: impl IntoIterator<Item = &'e Expr>) -> Result<Vec<String>> {
        all.into_iter().map(|it| self.text(it)).collect()
    }

    /// `expression` in one spelling, without the paths and the quotes that say nothing.
    fn text(&self, expression: &Expr) -> Result<String> {
        let last = |path: &syn::ExprPath| {
            let last = path.path.segments.last();
            last.map_or(String::new(), |it| it.ident.to_string())
        };
        let setting = Setting {
            scope: self.scope,
            owner: None,
        };
        Ok(match expression {
            Expr::Reference(it) => self.text(&it.expr)?,
            Expr::Array(it) => self.texts(&it.elems)?.join("."),
            Expr::Tuple(it) => self.texts(&it.elems)?.join(" is "),
            Expr::Path(path) => last(path),
            Expr::Call(call) => match &*call.func {
                Expr::Path(path) if last(path) == "new" => self.texts(&call.args)?.join("."),
                other => format!(
                    "{}({})",
                    self.text(other)?,
                    self.texts(&call.args)?.join(", ")
                ),
            },
            Expr::MethodCall(call) => {
                let arguments = self.texts(&call.args)?.join(", ");
                format!("{} {} {arguments}", self.text(&call.receiver)?, call.method)
            }
            Expr::Lit(syn::ExprLit {
                lit: syn::Lit::Str(text),
                ..
            }) => text.value(),
            Expr::Lit(syn::ExprLit {
                lit: syn::Lit::CStr(text),
                ..
            }) => text.value().to_string_lossy().into_owned(),
            other => self.world.value(other, setting, 0)?,
        })
    }
}
