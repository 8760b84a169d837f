//! The integers of C++, which wrap silently.

use std::ops::{Add, Mul};

const MODULUS: i64 = 1_000_000_007;

/// In the order of rank: arithmetic on two numbers is done in the later of their types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Int,
    Unsigned,
    LongLong,
    UnsignedLongLong,
}

#[derive(Clone, Copy)]
pub struct Integer {
    /// An `unsigned long long` from 2^63 on is negative here.
    pub value: i64,
    kind: Type,
}

impl Type {
    pub const ALL: [Type; 4] = [Type::Int, Type::Unsigned, Type::LongLong, Type::UnsignedLongLong];

    /// What a variable of this type holds once it is given `value`.
    pub fn of(self, value: i64) -> Integer {
        let value = match self {
            Type::Int => (value as i32).into(),
            Type::Unsigned => (value as u32).into(),
            Type::LongLong | Type::UnsignedLongLong => value,
        };
        Integer { value, kind: self }
    }
}

impl Integer {
    pub fn to(self, kind: Type) -> Integer {
        kind.of(self.value)
    }

    /// With a `% 1000000007`, if that is there.
    pub fn reduced_if(self, is_there: bool) -> Integer {
        match self.kind {
            _ if !is_there => self,
            Type::UnsignedLongLong => self.kind.of((self.value as u64 % MODULUS as u64) as i64),
            _ => self.kind.of(self.value % MODULUS),
        }
    }
}

impl Add for Integer {
    type Output = Integer;

    fn add(self, other: Integer) -> Integer {
        self.kind.max(other.kind).of(self.value.wrapping_add(other.value))
    }
}

impl Mul for Integer {
    type Output = Integer;

    fn mul(self, other: Integer) -> Integer {
        self.kind.max(other.kind).of(self.value.wrapping_mul(other.value))
    }
}

/// The values are those of the language's rules, and of two's complement where it has none.
#[test]
fn they_wrap_and_convert_as_in_cpp() {
    let [int, unsigned, long, unsigned_long] = Type::ALL.map(|kind| kind.of(2_000_000_000));
    assert_eq!((int + int).value, -294_967_296);
    assert_eq!((int + unsigned).value, 4_000_000_000);
    assert_eq!((unsigned * long).value, 4_000_000_000_000_000_000);
    // 1.2 × 10^19 needs the 64th bit. 2 × 10^9 is -14 modulo 10^9 + 7, so the remainder is 3 × 196.
    let three = Type::Int.of(3);
    assert_eq!((unsigned_long * long * three).reduced_if(true).value, 588);
    assert!((long * long * three).reduced_if(true).value < 0);
}
