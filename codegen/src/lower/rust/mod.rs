//! Rust types, expressions and statements as data.
//!
//! They become text only when a template prints them, so any question about one is a `match`.
//! Each prints on one line, as `Display` and `Serialize`, and `render` lays the file out.
//! [`spell`] makes them from the model.

mod expr;
mod path;
pub mod spell;
mod statement;
mod ty;

use std::fmt::{self, Display};

pub use self::expr::{Elements, Expr, Infix, Literal, Prefix};
pub(crate) use self::expr::{call, number, text, variable};
pub use self::path::Path;
pub use self::statement::{Block, Head, Pattern, Statement};
pub use self::ty::Type;

/// Prints its items with commas between them.
struct Commas<'a, T>(&'a [T]);

impl<T: Display> Display for Commas<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            let comma = if index == 0 { "" } else { ", " };
            write!(f, "{comma}{item}")?;
        }
        Ok(())
    }
}

/// One part as it is, and any other number of them as a `tuple`.
fn one_or_tuple<T>(parts: Vec<T>, tuple: fn(Vec<T>) -> T) -> T {
    <[T; 1]>::try_from(parts).map_or_else(tuple, |[only]| only)
}

macro_rules! serialize_as_printed {
    ($($name:ty),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

serialize_as_printed!(Block, Expr, Path, Type);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_operand_gets_parentheses_only_where_it_binds_less_tightly() {
        let (a, b) = (|| variable("a"), || variable("b"));
        let sum = || a().infix(Infix::Add, b());
        for (expr, printed) in [
            (a().raw_borrowed().method("cast", []), "(&raw mut a).cast()"),
            (a().method("as_raw", []).borrowed(false), "&a.as_raw()"),
            (sum().infix(Infix::Divide, b()), "(a + b) / b"),
            (sum().infix(Infix::Add, sum()), "a + b + (a + b)"),
            (sum().cast(Type::named("u8")), "(a + b) as u8"),
            (number(-1).method("abs", []), "(-1).abs()"),
        ] {
            assert_eq!(expr.to_string(), printed);
        }
    }

    #[test]
    fn text_is_escaped() {
        assert_eq!(text("a\"b\\").to_string(), r#""a\"b\\""#);
    }

    #[test]
    fn a_field_or_a_text_is_no_mention_of_a_variable() {
        let expr = call("f", [variable("list").field("request"), text("request")]);
        assert!(expr.mentions("list"));
        assert!(!expr.mentions("request"));
    }

    #[test]
    fn a_type_is_written_as_an_expression_needs_it() {
        let bytes = Type::named("u8").within("Vec");
        assert_eq!(bytes.to_string(), "Vec<u8>");
        assert_eq!(bytes.item("new").to_string(), "Vec::<u8>::new");
        let array = Type::named("u8").array(2);
        assert_eq!(array.item("default").to_string(), "<[u8; 2]>::default");
    }
}
