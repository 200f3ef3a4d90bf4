// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c16fe6520ecd2741866024302f1d4b4bc143dcb8e3d7028258a8ee5efc95e609
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! How each function is looked up, and where its address is kept.

use cuspan_loader::raw::{Release, Span, Symbol};
use crate::library::LIBRARY;

const V12_4: Release = Release::new(12, 4);
const V12_5: Release = Release::new(12, 5);
const V13_1: Release = Release::new(13, 1);

pub static nvFatbinAddCubin: Symbol = Symbol::new(&LIBRARY, c"nvFatbinAddCubin", V12_4);
pub static nvFatbinAddIndex: Symbol = Symbol::new(&LIBRARY, c"nvFatbinAddIndex", V12_5);
pub static nvFatbinAddLTOIR: Symbol = Symbol::new(&LIBRARY, c"nvFatbinAddLTOIR", V12_4);
pub static nvFatbinAddPTX: Symbol = Symbol::new(&LIBRARY, c"nvFatbinAddPTX", V12_4);
pub static nvFatbinAddReloc: Symbol = Symbol::new(&LIBRARY, c"nvFatbinAddReloc", V12_5);
pub static nvFatbinAddTileIR: Symbol = Symbol::new(
    &LIBRARY,
    c"nvFatbinAddTileIR",
    V13_1,
);

pub static nvFatbinCreate: Symbol = Symbol::new(&LIBRARY, c"nvFatbinCreate", V12_4);
pub static nvFatbinDestroy: Symbol = Symbol::new(&LIBRARY, c"nvFatbinDestroy", V12_4);
pub static nvFatbinGet: Symbol = Symbol::new(&LIBRARY, c"nvFatbinGet", V12_4);
pub static nvFatbinGetErrorString: Symbol = Symbol::new(
    &LIBRARY,
    c"nvFatbinGetErrorString",
    V12_4,
);

pub static nvFatbinSize: Symbol = Symbol::new(&LIBRARY, c"nvFatbinSize", V12_4);
pub static nvFatbinVersion: Symbol = Symbol::new(&LIBRARY, c"nvFatbinVersion", V12_4);
