//! Opens the files that earlier generators wrote. No other module knows an old format.

mod single_specs;

pub(crate) use single_specs::single_spec;
