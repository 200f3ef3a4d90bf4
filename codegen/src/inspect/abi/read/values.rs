//! The values of constants, so that `0x10` and `16` are the same.

use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{BinOp, Expr, ImplItem, Item, Lit, UnOp};

use super::world::{World, outside_name};
use crate::inspect::rust::scopes::{Meaning, ScopeId, Space};
use crate::{Result, limits};

/// Where an expression stands.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub scope: ScopeId,
    /// What `Self` is.
    pub owner: Option<usize>,
}

impl World {
    /// A number where it can be worked out, and otherwise the expression in one spelling.
    pub(super) fn value(&self, expression: &Expr, setting: Setting, depth: u64) -> Result<String> {
        limits::TYPE_DEPTH.check(depth)?;
        let value = |inner| self.value(inner, setting, depth + 1);
        let written = || expression.to_token_stream().to_string();
        Ok(match expression {
            Expr::Lit(literal) => match &literal.lit {
                Lit::Int(number) => number.base10_digits().into(),
                Lit::Float(number) => number
                    .base10_parse()
                    .map_or_else(|_| written(), |it: f64| format!("{it:?}")),
                Lit::Str(text) => format!("{:?}", text.value()),
                Lit::CStr(text) => format!("c{:?}", text.value()),
                _ => written(),
            },
            Expr::Paren(inner) => value(&inner.expr)?,
            Expr::Unary(it) if matches!(it.op, UnOp::Neg(_)) => format!("-{}", value(&it.expr)?),
            Expr::Binary(it) => {
                let (left, right) = (value(&it.left)?, value(&it.right)?);
                let number = left
                    .parse()
                    .ok()
                    .zip(right.parse().ok())
                    .and_then(|(left, right)| apply(it.op, left, right));
                number.map_or_else(
                    || format!("({left} {} {right})", it.op.to_token_stream()),
                    |it| it.to_string(),
                )
            }
            Expr::Call(call) => {
                let arguments = call
                    .args
                    .iter()
                    .map(value)
                    .collect::<Result<Vec<_>>>()?
                    .join(", ");
                match &*call.func {
                    // A newtype's value is that of its field.
                    Expr::Path(it) if self.type_at(&it.path, setting).is_some() => arguments,
                    function => format!("{}({arguments})", value(function)?),
                }
            }
            Expr::Path(it) => match self.constant(&it.path, setting) {
                Some((expression, setting)) => self.value(expression, setting, depth + 1)?,
                None => match self.resolve(setting.scope, &it.path, Space::Value) {
                    Some(Meaning::Outside(path)) => outside_name(&path),
                    _ => written(),
                },
            },
            // `E::NAME.0`
            Expr::Field(it) if matches!(&it.member, syn::Member::Unnamed(_)) => {
                Some(value(&it.base)?)
                    .filter(|it| it.parse::<i128>().is_ok())
                    .unwrap_or_else(written)
            }
            _ => written(),
        })
    }

    /// `expression`, with each constant that it names replaced by what that is defined as.
    pub(super) fn inlined(&self, expression: &Expr, scope: ScopeId) -> Expr {
        struct Inliner<'w>(&'w World, ScopeId);
        impl VisitMut for Inliner<'_> {
            fn visit_expr_mut(&mut self, expression: &mut Expr) {
                let Expr::Path(it) = expression else {
                    return visit_mut::visit_expr_mut(self, expression);
                };
                if let Some(Meaning::Item(number)) = self.0.resolve(self.1, &it.path, Space::Value)
                    && let Item::Const(constant) = &self.0.items[number].item
                {
                    *expression = (*constant.expr).clone();
                }
            }
        }
        let mut expression = expression.clone();
        Inliner(self, scope).visit_expr_mut(&mut expression);
        expression
    }

    fn type_at(&self, path: &syn::Path, setting: Setting) -> Option<usize> {
        if path.is_ident("Self") {
            return setting.owner;
        }
        self.nominal(setting.scope, &syn::parse2(path.to_token_stream()).ok()?)
    }

    /// The definition of the constant at `path`.
    fn constant(&self, path: &syn::Path, setting: Setting) -> Option<(&Expr, Setting)> {
        if let Some(Meaning::Item(number)) = self.resolve(setting.scope, path, Space::Value) {
            let declared = &self.items[number];
            return match &declared.item {
                Item::Const(it) => Some((
                    &it.expr,
                    Setting {
                        scope: declared.scope,
                        owner: None,
                    },
                )),
                _ => None,
            };
        }
        let before = path
            .segments
            .iter()
            .take(path.segments.len().saturating_sub(1));
        let ty = syn::Path {
            leading_colon: path.leading_colon,
            segments: before.cloned().collect(),
        };
        let (owner, name) = (self.type_at(&ty, setting)?, &path.segments.last()?.ident);
        self.inherent(owner)
            .find_map(|(scope, _, item)| match item {
                ImplItem::Const(it) if it.ident == *name => Some((
                    &it.expr,
                    Setting {
                        scope,
                        owner: Some(owner),
                    },
                )),
                _ => None,
            })
    }
}

fn apply(operator: BinOp, left: i128, right: i128) -> Option<i128> {
    match operator {
        BinOp::Add(_) => left.checked_add(right),
        BinOp::Sub(_) => left.checked_sub(right),
        BinOp::Mul(_) => left.checked_mul(right),
        BinOp::Div(_) => left.checked_div(right),
        BinOp::BitOr(_) => Some(left | right),
        BinOp::BitAnd(_) => Some(left & right),
        BinOp::Shl(_) => left.checked_shl(right.try_into().ok()?),
        _ => None,
    }
}
