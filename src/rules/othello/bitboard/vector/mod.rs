//! The kernels that use vector instructions. A value of either type is proof that the processor has
//! them, which is what makes each `unsafe` block here sound.

#![expect(unsafe_code, reason = "vector instructions are chosen at run time")]

mod avx2;
mod avx512;
mod eight_moves;

pub(crate) use avx2::Avx2;
pub(crate) use avx512::Avx512;
