// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=81bf451ee476ff23222eee7eda8d989123b230f3905400766ae0c524c9d94f2e
// Made by `cuspan-codegen regen` from Toy 12.4, 12.8, 13.0.

//! How each function is looked up, and where its address is kept.

use cuspan_loader::raw::{Release, Span, Symbol};
use crate::library::LIBRARY;

const V12_4: Release = Release::new(12, 4);
const V13_0: Release = Release::new(13, 0);

pub static toyDescribe: Symbol = Symbol::new(&LIBRARY, c"toyDescribe", V12_4);
pub static toyDot: Symbol = Symbol::new(&LIBRARY, c"toyDot", V12_4);
pub static toyJoin: Symbol = Symbol::new(&LIBRARY, c"toyJoin", V12_4);
pub static toyList: Symbol = Symbol::new(&LIBRARY, c"toyList", V12_4);
pub static toyMeasure: Symbol = Symbol::new(&LIBRARY, c"toyMeasure", V12_4);
pub static toyMove: Symbol = Symbol::new(&LIBRARY, c"toyMove", V12_4);
pub static toyName: Symbol = Symbol::new(&LIBRARY, c"toyName", V12_4);
pub static toyNew: Symbol = Symbol::new(&LIBRARY, c"toyNew", V13_0);
pub static toyOld: Symbol = Symbol::new(&LIBRARY, c"toyOld", V12_4).removed(V13_0);
pub static toyRead: Symbol = Symbol::new(&LIBRARY, c"toyRead", V12_4);
pub static toySquares: Symbol = Symbol::new(&LIBRARY, c"toySquares", V12_4);
pub static toySum: Symbol = Symbol::new(&LIBRARY, c"toySum", V12_4);
pub static toyVersion: Symbol = Symbol::new(&LIBRARY, c"toyVersion", V12_4);
pub static v12_4_toyWiden: Symbol = Symbol::new(&LIBRARY, c"toyWiden", V12_4)
    .removed(V13_0)
    .spans(&[Span::bound(V12_4, c"toyWiden", None), Span::other_form(V13_0, V13_0)]);
pub static v13_0_toyWiden: Symbol = Symbol::new(&LIBRARY, c"toyWiden", V13_0)
    .spans(&[Span::other_form(V12_4, V12_4), Span::bound(V13_0, c"toyWiden", None)]);
