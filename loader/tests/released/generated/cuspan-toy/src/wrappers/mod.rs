// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5716882d57d2161fcaa5a9338a5b9b25b17829303164440abec90a7bfc044f8e
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! The wrappers, by API group.

mod general;

pub use self::general::*;
