//! A back end that is wrong in one operation must be caught, and passed over.

use bytemuck::bytes_of_mut;

use super::super::trust::{BOARDS, EXERCISES, SelfCheck, Trust};
use super::*;
use crate::simd::{Portable, Words};

type Vector = <Portable as Simd>::Vector;

/// The portable back end, but for the operation with this name, which gets a bit wrong in every eighth lane. A
/// wrong `max` just gives its first argument.
#[derive(Clone, Copy)]
struct Wrong(&'static str);

impl Wrong {
    #[inline(never)]
    fn spoil(self, operation: &str, mut vector: Vector) -> Vector {
        if operation == self.0 {
            bytes_of_mut(&mut vector).iter_mut().step_by(8).for_each(|byte| *byte ^= 2);
        }
        vector
    }
}

macro_rules! spoilt {
    ($($name:ident($($argument:ident: $type:ty),*);)+) => {
        const OPERATIONS: &[&str] = &[$(stringify!($name),)+ "zip", "table", "max", "zeros"];

        impl Simd for Wrong {
            type Vector = Vector;
            type Divisor = <Portable as Simd>::Divisor;
            type Table = <Portable as Simd>::Table;

            const IS_TUNED: bool = false;

            fn enable<R>(self, work: impl FnOnce() -> R) -> R {
                work()
            }

            fn zip(self, a: Vector, b: Vector) -> [Vector; 2] {
                Portable.zip(a, b).map(|half| self.spoil("zip", half))
            }

            fn table(self, halves: [Vector; 2]) -> Self::Table {
                Portable.table(halves.map(|half| self.spoil("table", half)))
            }

            fn max(self, a: Vector, b: Vector) -> Vector {
                if self.0 == "max" { a } else { Portable.max(a, b) }
            }

            fn zeros(self, a: Vector) -> u64 {
                Portable.zeros(self.spoil("zeros", a))
            }

            $(#[inline(never)]
            fn $name(self, $($argument: $type),*) -> Vector {
                self.spoil(stringify!($name), Portable.$name($($argument),*))
            })+
        }
    };
}

spoilt! {
    splat(byte: u8);
    xor(a: Vector, b: Vector);
    or(a: Vector, b: Vector);
    add(a: Vector, b: Vector);
    multiply(a: Vector, by: u32);
    multiply_high(a: Vector, by: u32);
    shift(a: Vector, by: u32);
    if_equal(a: Vector, b: Vector, new: Vector, old: Vector);
    narrow(words: Words<Portable>);
    remainders(words: Words<Portable>, divisor: &<Portable as Simd>::Divisor);
    look_up(table: &<Portable as Simd>::Table, indices: Vector);
    attacks(a: (usize, Vector), b: (usize, Vector));
    scale(columns: Vector);
}

#[test]
fn the_self_check_passes_every_real_back_end_and_no_wrong_one() {
    for isa in Isa::tested() {
        assert_eq!((trust::choose(isa), isa.has_failed()), (Some(isa), false));
    }
    assert!(SelfCheck.run(Wrong("nothing")));
    for operation in OPERATIONS {
        assert!(!SelfCheck.run(Wrong(operation)), "{operation}");
    }
}

#[test]
fn the_exercises_have_their_solutions_inside_a_block() {
    for exercise in &EXERCISES[..5] {
        let (shuffler, mut model) = exercise.set_up();
        let Searched { boards, solved } = shuffler.search(&mut model, &mut { IDENTITY }, BOARDS);
        assert!(solved && (100..=1024).contains(&boards), "{shuffler:?}");
    }
}

#[test]
fn a_wrong_back_end_is_checked_once_and_the_next_best_takes_over() {
    let isas = Isa::tested();
    for wrong in 1..=isas.len() {
        let trust = Trust::new();
        let passes = |isa: Isa| {
            if isas[..wrong].contains(&isa) {
                SelfCheck.run(Wrong("remainders"))
            } else {
                isa.dispatch(SelfCheck).unwrap()
            }
        };
        assert_eq!(trust.choose(Isa::Auto, passes), isas.get(wrong).copied());
        assert_eq!(trust.choose(isas[0], |_| unreachable!()), isas.get(wrong).copied());
        let failed: Vec<Isa> = Isa::ALL.iter().copied().filter(|&isa| trust.has_failed(isa)).collect();
        assert_eq!(failed, isas[..wrong]);
    }
}
