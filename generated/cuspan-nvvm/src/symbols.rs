// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=72dc8f9bc58a8fe0c34b61adebf069972e4541bbd02832317d46cc07864c23ef
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! How each function is looked up, and where its address is kept.

use cuspan_loader::raw::{Release, Span, Symbol};
use crate::library::LIBRARY;

const V12_4: Release = Release::new(12, 4);
const V13_1: Release = Release::new(13, 1);

pub static nvvmAddModuleToProgram: Symbol = Symbol::new(
    &LIBRARY,
    c"nvvmAddModuleToProgram",
    V12_4,
);

pub static nvvmCompileProgram: Symbol = Symbol::new(
    &LIBRARY,
    c"nvvmCompileProgram",
    V12_4,
);

pub static nvvmCreateProgram: Symbol = Symbol::new(
    &LIBRARY,
    c"nvvmCreateProgram",
    V12_4,
);

pub static nvvmDestroyProgram: Symbol = Symbol::new(
    &LIBRARY,
    c"nvvmDestroyProgram",
    V12_4,
);

pub static nvvmGetCompiledResult: Symbol = Symbol::new(
    &LIBRARY,
    c"nvvmGetCompiledResult",
    V12_4,
);

pub static nvvmGetCompiledResultSize: Symbol = Symbol::new(
    &LIBRARY,
    c"nvvmGetCompiledResultSize",
    V12_4,
);

pub static nvvmGetErrorString: Symbol = Symbol::new(
    &LIBRARY,
    c"nvvmGetErrorString",
    V12_4,
);

pub static nvvmGetProgramLog: Symbol = Symbol::new(
    &LIBRARY,
    c"nvvmGetProgramLog",
    V12_4,
);

pub static nvvmGetProgramLogSize: Symbol = Symbol::new(
    &LIBRARY,
    c"nvvmGetProgramLogSize",
    V12_4,
);

pub static nvvmIRVersion: Symbol = Symbol::new(&LIBRARY, c"nvvmIRVersion", V12_4);
pub static nvvmLLVMVersion: Symbol = Symbol::new(&LIBRARY, c"nvvmLLVMVersion", V13_1);
pub static nvvmLazyAddModuleToProgram: Symbol = Symbol::new(
    &LIBRARY,
    c"nvvmLazyAddModuleToProgram",
    V12_4,
);

pub static nvvmVerifyProgram: Symbol = Symbol::new(
    &LIBRARY,
    c"nvvmVerifyProgram",
    V12_4,
);

pub static nvvmVersion: Symbol = Symbol::new(&LIBRARY, c"nvvmVersion", V12_4);
