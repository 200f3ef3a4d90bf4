// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5cc395a27f65d748739f722ae72e4ea108fdad5beb36f5048cb7d20330d5e358
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! How each function is looked up, and where its address is kept.

use cuspan_loader::raw::{Release, Symbol};
use crate::library::LIBRARY;

const V12_4: Release = Release::new(12, 4);

pub static cufftCreate: Symbol = Symbol::new(&LIBRARY, c"cufftCreate", V12_4);
pub static cufftDestroy: Symbol = Symbol::new(&LIBRARY, c"cufftDestroy", V12_4);
pub static cufftEstimate1d: Symbol = Symbol::new(&LIBRARY, c"cufftEstimate1d", V12_4);
pub static cufftEstimate2d: Symbol = Symbol::new(&LIBRARY, c"cufftEstimate2d", V12_4);
pub static cufftEstimate3d: Symbol = Symbol::new(&LIBRARY, c"cufftEstimate3d", V12_4);
pub static cufftEstimateMany: Symbol = Symbol::new(
    &LIBRARY,
    c"cufftEstimateMany",
    V12_4,
);

pub static cufftExecC2C: Symbol = Symbol::new(&LIBRARY, c"cufftExecC2C", V12_4);
pub static cufftExecC2R: Symbol = Symbol::new(&LIBRARY, c"cufftExecC2R", V12_4);
pub static cufftExecD2Z: Symbol = Symbol::new(&LIBRARY, c"cufftExecD2Z", V12_4);
pub static cufftExecR2C: Symbol = Symbol::new(&LIBRARY, c"cufftExecR2C", V12_4);
pub static cufftExecZ2D: Symbol = Symbol::new(&LIBRARY, c"cufftExecZ2D", V12_4);
pub static cufftExecZ2Z: Symbol = Symbol::new(&LIBRARY, c"cufftExecZ2Z", V12_4);
pub static cufftGetPlanPropertyInt64: Symbol = Symbol::new(
    &LIBRARY,
    c"cufftGetPlanPropertyInt64",
    V12_4,
);

pub static cufftGetProperty: Symbol = Symbol::new(&LIBRARY, c"cufftGetProperty", V12_4);
pub static cufftGetSize: Symbol = Symbol::new(&LIBRARY, c"cufftGetSize", V12_4);
pub static cufftGetSize1d: Symbol = Symbol::new(&LIBRARY, c"cufftGetSize1d", V12_4);
pub static cufftGetSize2d: Symbol = Symbol::new(&LIBRARY, c"cufftGetSize2d", V12_4);
pub static cufftGetSize3d: Symbol = Symbol::new(&LIBRARY, c"cufftGetSize3d", V12_4);
pub static cufftGetSizeMany: Symbol = Symbol::new(&LIBRARY, c"cufftGetSizeMany", V12_4);
pub static cufftGetSizeMany64: Symbol = Symbol::new(
    &LIBRARY,
    c"cufftGetSizeMany64",
    V12_4,
);

pub static cufftGetVersion: Symbol = Symbol::new(&LIBRARY, c"cufftGetVersion", V12_4);
pub static cufftMakePlan1d: Symbol = Symbol::new(&LIBRARY, c"cufftMakePlan1d", V12_4);
pub static cufftMakePlan2d: Symbol = Symbol::new(&LIBRARY, c"cufftMakePlan2d", V12_4);
pub static cufftMakePlan3d: Symbol = Symbol::new(&LIBRARY, c"cufftMakePlan3d", V12_4);
pub static cufftMakePlanMany: Symbol = Symbol::new(
    &LIBRARY,
    c"cufftMakePlanMany",
    V12_4,
);

pub static cufftMakePlanMany64: Symbol = Symbol::new(
    &LIBRARY,
    c"cufftMakePlanMany64",
    V12_4,
);

pub static cufftPlan1d: Symbol = Symbol::new(&LIBRARY, c"cufftPlan1d", V12_4);
pub static cufftPlan2d: Symbol = Symbol::new(&LIBRARY, c"cufftPlan2d", V12_4);
pub static cufftPlan3d: Symbol = Symbol::new(&LIBRARY, c"cufftPlan3d", V12_4);
pub static cufftPlanMany: Symbol = Symbol::new(&LIBRARY, c"cufftPlanMany", V12_4);
pub static cufftResetPlanProperty: Symbol = Symbol::new(
    &LIBRARY,
    c"cufftResetPlanProperty",
    V12_4,
);

pub static cufftSetAutoAllocation: Symbol = Symbol::new(
    &LIBRARY,
    c"cufftSetAutoAllocation",
    V12_4,
);

pub static cufftSetPlanPropertyInt64: Symbol = Symbol::new(
    &LIBRARY,
    c"cufftSetPlanPropertyInt64",
    V12_4,
);

pub static cufftSetStream: Symbol = Symbol::new(&LIBRARY, c"cufftSetStream", V12_4);
pub static cufftSetWorkArea: Symbol = Symbol::new(&LIBRARY, c"cufftSetWorkArea", V12_4);
