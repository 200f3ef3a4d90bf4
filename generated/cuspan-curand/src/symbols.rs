// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2250729736a53de4bcdd206780a96c069a906cb0e9ec4df31ced76903617eb6e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! How each function is looked up, and where its address is kept.

use cuspan_loader::raw::{Release, Span, Symbol};
use crate::library::LIBRARY;

const V12_4: Release = Release::new(12, 4);

pub static curandCreateGenerator: Symbol = Symbol::new(
    &LIBRARY,
    c"curandCreateGenerator",
    V12_4,
);

pub static curandCreateGeneratorHost: Symbol = Symbol::new(
    &LIBRARY,
    c"curandCreateGeneratorHost",
    V12_4,
);

pub static curandCreatePoissonDistribution: Symbol = Symbol::new(
    &LIBRARY,
    c"curandCreatePoissonDistribution",
    V12_4,
);

pub static curandDestroyDistribution: Symbol = Symbol::new(
    &LIBRARY,
    c"curandDestroyDistribution",
    V12_4,
);

pub static curandDestroyGenerator: Symbol = Symbol::new(
    &LIBRARY,
    c"curandDestroyGenerator",
    V12_4,
);

pub static curandGenerate: Symbol = Symbol::new(&LIBRARY, c"curandGenerate", V12_4);
pub static curandGenerateBinomial: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGenerateBinomial",
    V12_4,
);

pub static curandGenerateBinomialMethod: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGenerateBinomialMethod",
    V12_4,
);

pub static curandGenerateLogNormal: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGenerateLogNormal",
    V12_4,
);

pub static curandGenerateLogNormalDouble: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGenerateLogNormalDouble",
    V12_4,
);

pub static curandGenerateLongLong: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGenerateLongLong",
    V12_4,
);

pub static curandGenerateNormal: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGenerateNormal",
    V12_4,
);

pub static curandGenerateNormalDouble: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGenerateNormalDouble",
    V12_4,
);

pub static curandGeneratePoisson: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGeneratePoisson",
    V12_4,
);

pub static curandGeneratePoissonMethod: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGeneratePoissonMethod",
    V12_4,
);

pub static curandGenerateSeeds: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGenerateSeeds",
    V12_4,
);

pub static curandGenerateUniform: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGenerateUniform",
    V12_4,
);

pub static curandGenerateUniformDouble: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGenerateUniformDouble",
    V12_4,
);

pub static curandGetDirectionVectors32: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGetDirectionVectors32",
    V12_4,
);

pub static curandGetDirectionVectors64: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGetDirectionVectors64",
    V12_4,
);

pub static curandGetProperty: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGetProperty",
    V12_4,
);

pub static curandGetScrambleConstants32: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGetScrambleConstants32",
    V12_4,
);

pub static curandGetScrambleConstants64: Symbol = Symbol::new(
    &LIBRARY,
    c"curandGetScrambleConstants64",
    V12_4,
);

pub static curandGetVersion: Symbol = Symbol::new(&LIBRARY, c"curandGetVersion", V12_4);
pub static curandSetGeneratorOffset: Symbol = Symbol::new(
    &LIBRARY,
    c"curandSetGeneratorOffset",
    V12_4,
);

pub static curandSetGeneratorOrdering: Symbol = Symbol::new(
    &LIBRARY,
    c"curandSetGeneratorOrdering",
    V12_4,
);

pub static curandSetPseudoRandomGeneratorSeed: Symbol = Symbol::new(
    &LIBRARY,
    c"curandSetPseudoRandomGeneratorSeed",
    V12_4,
);

pub static curandSetQuasiRandomGeneratorDimensions: Symbol = Symbol::new(
    &LIBRARY,
    c"curandSetQuasiRandomGeneratorDimensions",
    V12_4,
);

pub static curandSetStream: Symbol = Symbol::new(&LIBRARY, c"curandSetStream", V12_4);
