//! Calls through a [`Symbol`], one method for each number of arguments.
//!
//! These make a generated function's body a single call, which is what keeps a crate of 500
//! functions quick to compile. The rare function with more than 32 parameters casts its address
//! itself, so that no other crate pays for it.

// The methods mirror C signatures, and an argument shares its name with its type.
#![allow(clippy::too_many_arguments, non_snake_case)]

use super::{Symbol, Unavailable};
use std::mem::transmute;

type Address = std::ptr::NonNull<std::ffi::c_void>;

macro_rules! call {
    ($method:ident $($A:ident)*) => {
        /// Calls the function, resolving it first if need be.
        ///
        /// # Safety
        ///
        /// The types must be those of the C function, and its own requirements must be met.
        #[inline]
        pub unsafe fn $method<$($A,)* R>(&'static self, $($A: $A),*) -> Result<R, Unavailable> {
            match self.address() {
                // SAFETY: The caller vouches for the signature and the arguments, and the library
                // is never unloaded.
                Ok(address) => Ok(unsafe {
                    transmute::<Address, unsafe extern "C" fn($($A),*) -> R>(address)($($A),*)
                }),
                Err(error) => Err(error),
            }
        }
    };
}

impl Symbol {
    call!(call0);
    call!(call1 A);
    call!(call2 A B);
    call!(call3 A B C);
    call!(call4 A B C D);
    call!(call5 A B C D E);
    call!(call6 A B C D E F);
    call!(call7 A B C D E F G);
    call!(call8 A B C D E F G H);
    call!(call9 A B C D E F G H I);
    call!(call10 A B C D E F G H I J);
    call!(call11 A B C D E F G H I J K);
    call!(call12 A B C D E F G H I J K L);
    call!(call13 A B C D E F G H I J K L M);
    call!(call14 A B C D E F G H I J K L M N);
    call!(call15 A B C D E F G H I J K L M N O);
    call!(call16 A B C D E F G H I J K L M N O P);
    call!(call17 A B C D E F G H I J K L M N O P Q);
    call!(call18 A B C D E F G H I J K L M N O P Q S);
    call!(call19 A B C D E F G H I J K L M N O P Q S T);
    call!(call20 A B C D E F G H I J K L M N O P Q S T U);
    call!(call21 A B C D E F G H I J K L M N O P Q S T U V);
    call!(call22 A B C D E F G H I J K L M N O P Q S T U V W);
    call!(call23 A B C D E F G H I J K L M N O P Q S T U V W X);
    call!(call24 A B C D E F G H I J K L M N O P Q S T U V W X Y);
    call!(call25 A B C D E F G H I J K L M N O P Q S T U V W X Y Z);
    call!(call26 A B C D E F G H I J K L M N O P Q S T U V W X Y Z AA);
    call!(call27 A B C D E F G H I J K L M N O P Q S T U V W X Y Z AA AB);
    call!(call28 A B C D E F G H I J K L M N O P Q S T U V W X Y Z AA AB AC);
    call!(call29 A B C D E F G H I J K L M N O P Q S T U V W X Y Z AA AB AC AD);
    call!(call30 A B C D E F G H I J K L M N O P Q S T U V W X Y Z AA AB AC AD AE);
    call!(call31 A B C D E F G H I J K L M N O P Q S T U V W X Y Z AA AB AC AD AE AF);
    call!(call32 A B C D E F G H I J K L M N O P Q S T U V W X Y Z AA AB AC AD AE AF AG);
}
