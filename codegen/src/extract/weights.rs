//! How many parts a type has when it is written out in full.
//!
//! libclang and the merge visit each part, and a few lines of C can have billions.

use std::collections::HashMap;

use clang_sys::*;

use super::basics::{Converted, Refusal, unelaborated};
use super::clang::Type;
use crate::limits;

/// The counts so far, by the declaration of each typedef and record.
#[derive(Default)]
pub(super) struct Weights(HashMap<usize, u64>);

impl Weights {
    pub(super) fn check(&mut self, ty: Type<'_>) -> Converted<()> {
        let within_limit = limits::TYPE_PARTS.check(self.of(ty));
        within_limit.map_err(|_| Refusal::Past(limits::TYPE_PARTS))
    }

    fn of(&mut self, ty: Type<'_>) -> u64 {
        let ty = unelaborated(ty);
        match ty.kind() {
            CXType_Pointer if ty.pointee().canonical().kind() == CXType_Record => 1,
            CXType_Pointer => self.of(ty.pointee()),
            CXType_ConstantArray | CXType_IncompleteArray => self.of(ty.element()),
            CXType_FunctionProto => self.sum(ty.parameters().into_iter().chain([ty.returns()])),
            CXType_Typedef | CXType_Record => self.of_named(ty),
            _ => 1,
        }
    }

    fn of_named(&mut self, ty: Type<'_>) -> u64 {
        let declaration = ty.declaration();
        if let Some(&weight) = self.0.get(&declaration.id()) {
            return weight;
        }
        // A record may have a callback that takes the record.
        self.0.insert(declaration.id(), 1);
        let weight = match ty.kind() {
            CXType_Typedef => self.of(declaration.typedef_target()),
            _ => self.sum(ty.fields().into_iter().map(|field| field.ty())),
        };
        self.0.insert(declaration.id(), weight);
        weight
    }

    fn sum<'u>(&mut self, types: impl Iterator<Item = Type<'u>>) -> u64 {
        types.fold(1, |total, ty| total.saturating_add(self.of(ty)))
    }
}
