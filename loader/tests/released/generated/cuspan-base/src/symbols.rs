// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6da6ced25db3e637e49160093b9fc583fff274e7a4d2aebb5994168de4f2ac12
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! How each function is looked up, and where its address is kept.

use cuspan_loader::raw::{Release, Symbol};
use crate::library::LIBRARY;

const V12_4: Release = Release::new(12, 4);

pub static baseLookUp: Symbol = Symbol::new(&LIBRARY, c"baseLookUp", V12_4);
pub static baseStream: Symbol = Symbol::new(&LIBRARY, c"baseStream", V12_4)
    .per_thread(c"baseStream_ptsz")
    .entry(c"baseStream", 2000, 7000);
pub static baseVersion: Symbol = Symbol::new(&LIBRARY, c"baseVersion", V12_4);
