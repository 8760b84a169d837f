//! Counts the towers of one weight from the strips' tables, hundreds at a time.
//!
//! # Who calls whom
//!
//! ```text
//! Counter::new                once for a count
//!   Class::all                lays out the table of corners three ways: top, left and right
//! Counter::count              for each orbit
//!   Side::new                 sorts the arms into classes, and halves their weights
//!   Panel::is_too_heavy       for each panel of the right parity: skips it if it can
//!   matches::count            for each panel that is left, in a back end
//!     Tape::write             for each V arm: the deficits that left corners need
//!     differences             for each U arm too: compares those with the actual ones
//!     BitCounter::add_eights  counts the lanes that agree, each of which is a tower
//!   correction                for the same panels: settles corners too light for a code
//! ```
//!
//! # Terms
//!
//! Arms, ends, corners, orbits and classes are those of `strips`. docs/tower.md has an example.
//!
//! | Term     | Meaning                                                           | See        |
//! | -------- | ----------------------------------------------------------------- | ---------- |
//! | side     | The U, V or W arms of one class, around one inner triangle        | `panel`    |
//! | panel    | All the towers made of one U side, one V side and one W side      | `panel`    |
//! | deficit  | How much lighter a piece is than the heaviest of its kind         | `panel`    |
//! | place    | The part of the needed deficit that U decides                     | `panel`    |
//! | start    | The part that W decides: the needed deficit is place - start      | `panel`    |
//! | block    | Eight V arms, which are compared together                         | `class`    |
//! | mask     | What to XOR a lane by, to find its right corner in a shared table | `class`    |
//! | lane     | One bit position of a vector. Each W arm of a side has one        | `planes`   |
//! | plane    | One bit of every lane's number                                    | `planes`   |
//! | code     | Five bits that stand for a deficit from 0 to 30                   | `tape`     |
//! | tape     | A V arm's planes, with the needed deficits' codes for every place | `tape`     |
//! | window   | The five planes of a tape at one place                            | `tape`     |
//! | back end | `matches::count`, compiled for one kind of vector                 | `back_end` |

mod counter;
mod panel;
mod class;
mod planes;
mod tape;
mod matches;
mod adder;
mod correction;
mod vector;
mod back_end;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod worked_example;

pub use self::back_end::Kernel;
pub use self::counter::Counter;
