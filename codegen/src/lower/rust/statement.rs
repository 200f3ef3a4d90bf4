//! Statements, blocks and patterns.

use std::fmt;

use super::{Commas, Expr, Type, one_or_tuple};

/// Statements, and the expression that ends them. It prints without braces.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub statements: Vec<Statement>,
    pub value: Option<Box<Expr>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Let(Pattern, Expr),
    LetTyped(Pattern, Type, Expr),
    LetElse(Pattern, Expr, Block),
    Assign(Expr, Expr),
    Expr(Expr),
    /// A local function, which is `#[inline]`.
    Function(Head, Block),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    Wildcard,
    Variable {
        name: String,
        is_mutable: bool,
    },
    Reference(Box<Pattern>),
    Tuple(Vec<Pattern>),
    /// `Some`, `Ok` or `Err`, and what it holds.
    Variant(&'static str, Box<Pattern>),
}

/// A function, up to its body.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub name: String,
    pub is_unsafe: bool,
    /// Type parameters, each of which is `Copy`.
    pub generics: Vec<String>,
    pub parameters: Vec<(String, Type)>,
    pub returns: Type,
}

impl Block {
    pub(crate) fn new(statements: impl Into<Vec<Statement>>, value: Expr) -> Self {
        Self {
            statements: statements.into(),
            value: Some(value.into()),
        }
    }

    pub(crate) fn without_value(statements: impl Into<Vec<Statement>>) -> Self {
        Self {
            statements: statements.into(),
            value: None,
        }
    }

    pub(super) fn mentions(&self, variable: &str) -> bool {
        let in_statement = |statement: &Statement| match statement {
            Statement::Let(_, it) | Statement::LetTyped(_, _, it) | Statement::Expr(it) => {
                it.mentions(variable)
            }
            Statement::LetElse(_, it, block) => it.mentions(variable) || block.mentions(variable),
            Statement::Assign(to, it) => to.mentions(variable) || it.mentions(variable),
            Statement::Function(..) => false,
        };
        self.statements.iter().any(in_statement)
            || self.value.iter().any(|it| it.mentions(variable))
    }
}

impl Statement {
    /// `let name = value;`
    pub(crate) fn bind(name: &str, value: Expr) -> Self {
        Self::Let(Pattern::variable(name, false), value)
    }

    /// `let mut name = value;`
    pub(crate) fn bind_mut(name: &str, value: Expr) -> Self {
        Self::Let(Pattern::variable(name, true), value)
    }

    /// An `if` without an `else`.
    pub(crate) fn when(condition: Expr, then: impl Into<Vec<Self>>) -> Self {
        Self::Expr(Expr::If(condition.into(), Block::without_value(then), None))
    }

    /// `if let Some(name) = value { then }`
    pub(crate) fn when_some(name: &str, value: Expr, then: impl Into<Vec<Self>>) -> Self {
        let some = Pattern::variable(name, false).within("Some");
        Self::when(Expr::Let(some, value.into()), then)
    }
}

impl From<Expr> for Statement {
    fn from(expr: Expr) -> Self {
        Self::Expr(expr)
    }
}

impl Pattern {
    pub(crate) fn variable(name: &str, is_mutable: bool) -> Self {
        let name = name.into();
        Self::Variable { name, is_mutable }
    }

    /// One variable as it is, and any other number as a tuple.
    pub(crate) fn tuple(names: &[impl AsRef<str>]) -> Self {
        let parts = names.iter().map(|it| Self::variable(it.as_ref(), false));
        one_or_tuple(parts.collect(), Self::Tuple)
    }

    pub(crate) fn within(self, variant: &'static str) -> Self {
        Self::Variant(variant, self.into())
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for statement in &self.statements {
            write!(f, "{statement} ")?;
        }
        self.value.iter().try_for_each(|it| it.fmt(f))
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Let(pattern, value) => write!(f, "let {pattern} = {value};"),
            Self::LetTyped(pattern, ty, value) => write!(f, "let {pattern}: {ty} = {value};"),
            Self::LetElse(pattern, value, otherwise) => {
                write!(f, "let {pattern} = {value} else {{ {otherwise} }};")
            }
            Self::Assign(place, value) => write!(f, "{place} = {value};"),
            Self::Expr(expr @ Expr::If(..)) => expr.fmt(f),
            Self::Expr(expr) => write!(f, "{expr};"),
            Self::Function(head, body) => write!(f, "#[inline] {head} {{ {body} }}"),
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wildcard => f.write_str("_"),
            Self::Variable { name, is_mutable } => {
                write!(f, "{}{name}", if *is_mutable { "mut " } else { "" })
            }
            Self::Reference(inner) => write!(f, "&{inner}"),
            Self::Tuple(parts) => write!(f, "({})", Commas(parts)),
            Self::Variant(name, inner) => write!(f, "{name}({inner})"),
        }
    }
}

impl fmt::Display for Head {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let qualifier = if self.is_unsafe { "unsafe " } else { "" };
        write!(f, "{qualifier}fn {}", self.name)?;
        if !self.generics.is_empty() {
            let generics = Vec::from_iter(self.generics.iter().map(|it| format!("{it}: Copy")));
            write!(f, "<{}>", Commas(&generics))?;
        }
        let parameters = self.parameters.iter();
        let parameters = Vec::from_iter(parameters.map(|(name, ty)| format!("{name}: {ty}")));
        write!(f, "({}) -> {}", Commas(&parameters), self.returns)
    }
}
