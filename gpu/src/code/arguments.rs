//! Which Rust values may be passed for which parameters of a kernel.

use cuspan_driver::KernelArg;

use crate::{Access, Pod, View, ViewMut};

/// The length of the longest tuple below.
const MOST_PARAMETERS: usize = 16;

/// A tuple of up to 16 types that mirrors a kernel's parameters: see
/// [`Module::kernel`](crate::Module::kernel). One parameter is `(T,)`.
#[diagnostic::on_unimplemented(
    note = "a kernel's parameters are a tuple of up to 16 types: write one as `(T,)`"
)]
pub trait Parameters: sealed::Sizes {}

/// What may be passed for a kernel's parameter of type `P`.
///
/// | `P` | argument |
/// | --- | --- |
/// | `*const T` | `&` any memory of `T`, or a [`View`] |
/// | `*mut T` | `&mut` any memory of `T`, or a [`ViewMut`] |
/// | a [`Pod`] | a value of just that type |
/// | [`CUtensorMap`](crate::CUtensorMap) | `&` a [`TensorMap`](crate::TensorMap) |
#[diagnostic::on_unimplemented(
    message = "`{Self}` can't be passed for a kernel's parameter of type `{P}`",
    note = "pass `&buffer` for `*const T`, `&mut buffer` for `*mut T`, and a value of just that type for any other"
)]
pub trait Argument<P>: sealed::Push<P> {}

/// A tuple with an [`Argument`] for each of the [`Parameters`] `P`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` are not the arguments of a kernel that takes `{P}`",
    note = "pass a tuple with one argument for each parameter"
)]
pub trait Arguments<P>: sealed::PushAll<P> {}

/// Other crates can't name these traits, and so can't add to the ones above.
pub(crate) mod sealed {
    use super::{Access, KernelArg, MOST_PARAMETERS};

    pub trait Sizes {
        const SIZES: &'static [usize];
    }

    pub trait Push<P> {
        fn push<'a>(&'a self, list: &mut List<'a>);
    }

    pub trait PushAll<P> {
        fn push_all<'a>(&'a self, list: &mut List<'a>);
    }

    /// The arguments of one launch, and what it uses: its module, and at most one more for each.
    pub struct List<'a> {
        pub(super) values: [KernelArg<'a>; MOST_PARAMETERS],
        pub(super) value_count: usize,
        pub(super) accesses: [Access<'a>; MOST_PARAMETERS + 1],
        pub(super) access_count: usize,
    }
}

impl<'a> sealed::List<'a> {
    #[inline]
    pub(crate) fn new(module: Access<'a>) -> Self {
        Self {
            values: [KernelArg::new(&0u8); MOST_PARAMETERS],
            value_count: 0,
            accesses: [module; MOST_PARAMETERS + 1],
            access_count: 1,
        }
    }

    #[inline]
    pub(crate) fn push_value(&mut self, value: KernelArg<'a>) {
        self.values[self.value_count] = value;
        self.value_count += 1;
    }

    #[inline]
    pub(crate) fn push_access(&mut self, access: Access<'a>) {
        self.accesses[self.access_count] = access;
        self.access_count += 1;
    }

    #[inline]
    pub(crate) fn values(&self) -> &[KernelArg<'a>] {
        &self.values[..self.value_count]
    }

    #[inline]
    pub(crate) fn accesses(&self) -> &[Access<'a>] {
        &self.accesses[..self.access_count]
    }
}

impl<T: Pod> Argument<T> for T {}

impl<T: Pod> sealed::Push<T> for T {
    #[inline]
    fn push<'a>(&'a self, list: &mut sealed::List<'a>) {
        list.push_value(KernelArg::new(self));
    }
}

pointer_argument!(const Read View<'_, T>);
pointer_argument!(const Read &View<'_, T>);
pointer_argument!(mut Write ViewMut<'_, T>);

/// Implements the traits for one tuple, given each place's index, parameter and argument.
macro_rules! tuple {
    ($($index:tt $P:ident $A:ident)*) => {
        impl<$($P),*> Parameters for ($($P,)*) {}

        impl<$($P),*> sealed::Sizes for ($($P,)*) {
            const SIZES: &'static [usize] = &[$(size_of::<$P>()),*];
        }

        impl<$($P, $A: Argument<$P>),*> Arguments<($($P,)*)> for ($($A,)*) {}

        impl<$($P, $A: Argument<$P>),*> sealed::PushAll<($($P,)*)> for ($($A,)*) {
            #[inline]
            fn push_all<'a>(&'a self, _list: &mut sealed::List<'a>) {
                $(sealed::Push::<$P>::push(&self.$index, _list);)*
            }
        }
    };
}

/// Calls `tuple!` for the places in brackets, and again after adding each of the rest.
macro_rules! tuples {
    ([$($places:tt)*]) => {
        tuple!($($places)*);
    };
    ([$($places:tt)*] $index:tt $P:ident $A:ident $($rest:tt)*) => {
        tuple!($($places)*);
        tuples!([$($places)* $index $P $A] $($rest)*);
    };
}

tuples!([]
    0 P0 A0  1 P1 A1  2 P2 A2  3 P3 A3  4 P4 A4  5 P5 A5  6 P6 A6  7 P7 A7
    8 P8 A8  9 P9 A9  10 P10 A10  11 P11 A11  12 P12 A12  13 P13 A13  14 P14 A14  15 P15 A15
);
