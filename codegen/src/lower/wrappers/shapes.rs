//! Questions about the shape of a C type, which rules and plans both ask.

use crate::model::{Api, Function, Ty};
use crate::spec::Builtin;

/// What a pointer leads to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Target<'a> {
    pub ty: &'a Ty,
    pub is_const: bool,
}

pub(crate) fn integer(api: &Api, ty: &Ty) -> Option<Builtin> {
    match api.resolve(ty) {
        Ty::Builtin(builtin) if builtin.is_integer() => Some(*builtin),
        _ => None,
    }
}

pub(crate) fn pointee<'a>(api: &'a Api, ty: &'a Ty) -> Option<Target<'a>> {
    match api.resolve(ty) {
        Ty::Pointer { to, is_const } => Some(Target {
            ty: to,
            is_const: *is_const,
        }),
        _ => None,
    }
}

/// Whether the function may write through a parameter of this type.
pub(crate) fn is_mutable_pointer(api: &Api, ty: &Ty) -> bool {
    pointee(api, ty).is_some_and(|it| !it.is_const)
}

/// Whether a pointer to `ty` is one to plain bytes.
pub(crate) fn is_bytes(api: &Api, ty: &Ty) -> bool {
    *api.resolve(ty) == Ty::Void || integer(api, ty).is_some_and(|it| it.size() == 1)
}

/// Whether `ty` is `const char *`.
pub(crate) fn is_text(api: &Api, ty: &Ty) -> bool {
    pointee(api, ty).is_some_and(|it| it.is_const && integer(api, it.ty) == Some(Builtin::Char))
}

/// Whether `size` takes the parameters of `function`, with a pointer to a number at `index`, as
/// `nvrtcGetPTXSize` does those of `nvrtcGetPTX`.
pub(crate) fn gives_size(api: &Api, size: &Function, function: &Function, index: usize) -> bool {
    let (own, theirs) = (&function.signature.parameters, &size.signature.parameters);
    let fits = |at: usize| {
        if at == index {
            let target = pointee(api, &theirs[at].ty);
            target.is_some_and(|it| !it.is_const && integer(api, it.ty).is_some())
        } else {
            own[at].ty == theirs[at].ty && pointee(api, &own[at].ty).is_none()
        }
    };
    size.signature.returns == function.signature.returns
        && own.len() == theirs.len()
        && (0..own.len()).all(fits)
}
