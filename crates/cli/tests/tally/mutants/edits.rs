//! The parts that solutions are written with, so that any one of them can be edited as it runs.
//!
//! Each part is known by the place of its call, and does what it says unless that place is edited.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::ops::{Index, IndexMut, RangeInclusive};
use std::panic::{self, Location, UnwindSafe};

/// The length of every array.
const ROOM: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    line: u32,
    column: u32,
    /// Which copy of it, where code is [`pasted`].
    copy: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edit {
    place: Place,
    /// Which of that part's versions to take. The one as written is 0.
    version: usize,
}

thread_local! {
    static IN_FORCE: Cell<Option<Edit>> = const { Cell::new(None) };
    static COPY: Cell<usize> = const { Cell::new(0) };
    static MET: RefCell<BTreeSet<Edit>> = const { RefCell::new(BTreeSet::new()) };
}

impl Edit {
    /// Every edit of every part that `work` reaches.
    pub fn all_in(work: impl FnOnce()) -> BTreeSet<Edit> {
        work();
        MET.take()
    }

    /// What `solve` gives under this edit. `None` if it crashes.
    pub fn run(self, solve: impl FnOnce() -> i64 + UnwindSafe) -> Option<i64> {
        IN_FORCE.set(Some(self));
        COPY.set(0);
        let answer = panic::catch_unwind(solve).ok();
        IN_FORCE.set(None);
        answer
    }
}

impl Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Edit { place: Place { line, column, copy }, version } = self;
        write!(f, "version {version} of the part at {line}:{column} in copy {copy}")
    }
}

/// The first of these, or by an edit any other: a wrong variable, say.
#[track_caller]
pub fn first_of<T: Copy, const N: usize>(versions: [T; N]) -> T {
    let call = Location::caller();
    let place = Place { line: call.line(), column: call.column(), copy: COPY.get() };
    match IN_FORCE.get() {
        Some(edit) if edit.place == place => return versions[edit.version],
        Some(_) => {}
        None => MET.with_borrow_mut(|met| {
            if met.insert(Edit { place, version: 1 }) {
                met.extend((2..N).map(|version| Edit { place, version }));
            }
        }),
    }
    versions[0]
}

/// Code that is pasted into several branches, of which an edit changes one.
pub fn pasted<T>(copy: usize, code: impl FnOnce() -> T) -> T {
    let outer = COPY.replace(copy);
    let result = code();
    COPY.set(outer);
    result
}

/// A number, which may be off by one, left out, or of the wrong sign.
#[track_caller]
pub fn int(number: i64) -> i64 {
    first_of([number, number + 1, number - 1, 0, -number])
}

/// A comparison, which may be another one, off by one, or always the same.
#[track_caller]
pub fn is(left: i64, sign: &str, right: i64) -> bool {
    let by_sign = |sign, right| match sign {
        "<" => left < right,
        "<=" => left <= right,
        "==" => left == right,
        "!=" => left != right,
        ">=" => left >= right,
        ">" => left > right,
        _ => panic!("{sign} is no comparison"),
    };
    let [written, above, below] = [right, right + 1, right - 1].map(|right| by_sign(sign, right));
    let [a, b, c, d, e, f] = ["<", "<=", "==", "!=", ">=", ">"].map(|sign| by_sign(sign, right));
    first_of([written, above, below, a, b, c, d, e, f, true, false])
}

/// The range of a loop, of which either end may be off by one.
#[track_caller]
pub fn span(from: i64, to: i64) -> RangeInclusive<i64> {
    let (from, to) =
        first_of([(from, to), (from + 1, to), (from - 1, to), (from, to + 1), (from, to - 1)]);
    from..=to
}

/// Whether a statement is there. It may be forgotten.
#[track_caller]
pub fn written() -> bool {
    first_of([true, false])
}

/// Ends a recursion that an edit has made endless, as a full stack or the clock would.
pub fn limit_depth(depth: i64, most: i64) {
    if depth > most {
        panic::resume_unwind(Box::new(()));
    }
}

/// A contestant's global array: zeroed, and roomy enough that a stray index does no harm.
#[derive(Clone, Copy, Default)]
pub struct Array<T = i64>([T; ROOM]);

impl Array {
    /// Holds these numbers from index 1 on.
    pub fn from_one(numbers: &[i64]) -> Self {
        let mut array = Array::default();
        array.0[1..=numbers.len()].copy_from_slice(numbers);
        array
    }
}

impl<T> Index<i64> for Array<T> {
    type Output = T;

    fn index(&self, index: i64) -> &T {
        &self.0[index as usize % ROOM]
    }
}

impl<T> IndexMut<i64> for Array<T> {
    fn index_mut(&mut self, index: i64) -> &mut T {
        &mut self.0[index as usize % ROOM]
    }
}
