//! Types.

use std::fmt;

use super::{Commas, Expr, Path, one_or_tuple};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// A path and its generic arguments: `u8`, `Vec<u8>`.
    Named(Path, Vec<Type>),
    /// A generic argument that is a lifetime, with its apostrophe.
    Lifetime(&'static str),
    Pointer {
        to: Box<Type>,
        is_const: bool,
    },
    Reference {
        to: Box<Type>,
        is_mutable: bool,
    },
    Slice(Box<Type>),
    Array(Box<Type>, u64),
    Tuple(Vec<Type>),
    /// `impl` and a trait.
    Impl(Box<Type>),
    /// A pointer to a C function, which is never null.
    Function {
        parameters: Vec<Type>,
        is_variadic: bool,
        returns: Option<Box<Type>>,
    },
}

impl Type {
    pub(crate) const UNIT: Self = Self::Tuple(Vec::new());

    pub(crate) fn named(path: impl Into<Path>) -> Self {
        Self::Named(path.into(), Vec::new())
    }

    /// The type at `path`, with `lifetime` as its argument if it has one.
    pub(crate) fn with_lifetime(path: impl Into<Path>, lifetime: Option<&'static str>) -> Self {
        Self::Named(path.into(), Vec::from_iter(lifetime.map(Self::Lifetime)))
    }

    /// One part as it is, and any other number as a tuple.
    pub(crate) fn tuple(parts: Vec<Self>) -> Self {
        one_or_tuple(parts, Self::Tuple)
    }

    /// `generic<Self>`.
    pub(crate) fn within(self, generic: &str) -> Self {
        Self::Named(generic.into(), vec![self])
    }

    pub(crate) fn pointer(self, is_const: bool) -> Self {
        let to = self.into();
        Self::Pointer { to, is_const }
    }

    pub(crate) fn borrowed(self, is_mutable: bool) -> Self {
        let to = self.into();
        Self::Reference { to, is_mutable }
    }

    pub(crate) fn slice(self) -> Self {
        Self::Slice(self.into())
    }

    pub(crate) fn array(self, len: u64) -> Self {
        Self::Array(self.into(), len)
    }

    /// Its associated function or constant `name`.
    pub(crate) fn item(self, name: &str) -> Expr {
        match self {
            Self::Named(path, arguments) if arguments.is_empty() => Expr::Path(path.join(name)),
            ty => Expr::Associated(ty, name.into()),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(path, arguments) if arguments.is_empty() => path.fmt(f),
            Self::Named(path, arguments) => write!(f, "{path}<{}>", Commas(arguments)),
            Self::Lifetime(name) => f.write_str(name),
            Self::Pointer { to, is_const } => {
                write!(f, "*{} {to}", if *is_const { "const" } else { "mut" })
            }
            Self::Reference { to, is_mutable } => {
                write!(f, "&{}{to}", if *is_mutable { "mut " } else { "" })
            }
            Self::Slice(element) => write!(f, "[{element}]"),
            Self::Array(element, len) => write!(f, "[{element}; {len}]"),
            Self::Tuple(parts) => write!(f, "({})", Commas(parts)),
            Self::Impl(bound) => write!(f, "impl {bound}"),
            Self::Function {
                parameters,
                is_variadic,
                returns,
            } => {
                let rest = match (is_variadic, parameters.is_empty()) {
                    (false, _) => "",
                    (true, true) => "...",
                    (true, false) => ", ...",
                };
                write!(f, "unsafe extern \"C\" fn({}{rest})", Commas(parameters))?;
                returns.iter().try_for_each(|it| write!(f, " -> {it}"))
            }
        }
    }
}
