//! Opens the files that earlier generators wrote. No other module knows an old format.
