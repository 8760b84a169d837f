//! Counts the towers of one weight from the strips' tables, hundreds at a time.
//!
//! # Who calls whom
//!
//! ```text
//! tower::count                  picks a thickness and a `Method`, and adds up the orbits
//!   Strips::new                 once: lists the orbits, and weighs every corner
//!   Counter::new                once: `Class::all` lays the corners out as top, left and right
//!   Counter::count              for each orbit
//!     Strips::arms              grows every arm around its inner triangle
//!     Group::new                sorts the arms by class, and halves their weights
//!     RightTable::for_group     for each W group: finds its right corners, and their mask
//!     Panel::is_too_heavy       for each panel of the right parity: skips it if it can
//!     matches::count            for each panel that is left, through a back end
//!       Tape::write             for each V arm: the deficits that left corners need
//!       differences             for each U arm too: compares those with the actual ones
//!       BitCounter::add_eights  counts the lanes that differ; each of the others is a tower
//!     correction                for the same panels: settles corners too light for a code
//!     Class::copies             the sum is divided by this, and multiplied by the orbit's size
//! ```
//!
//! # Terms
//!
//! Arms, ends, corners, orbits and classes are those of `strips`. docs/tower.md has an example.
//!
//! | Term     | Meaning                                                           | See        |
//! | -------- | ----------------------------------------------------------------- | ---------- |
//! | group    | The U, V or W arms of one class, around one inner triangle        | `panel`    |
//! | panel    | All the towers made of one U group, one V group and one W group   | `panel`    |
//! | deficit  | How much lighter a piece is than the heaviest of its kind         | `panel`    |
//! | place    | The part of the needed deficit that u and v decide                | `panel`    |
//! | start    | The part that v and w decide: the needed deficit is place - start | `panel`    |
//! | block    | Eight V arms, which are compared together                         | `class`    |
//! | mask     | What to XOR a lane by, to find its right corner in a shared table | `class`    |
//! | lane     | One bit position of a vector. Each W arm of a group has one       | `planes`   |
//! | plane    | One bit of every lane's number                                    | `planes`   |
//! | code     | Five bits that stand for a deficit from 0 to 30                   | `tape`     |
//! | tape     | A V arm's planes, with the needed deficits' codes for every place | `tape`     |
//! | window   | The five planes of a tape at one place                            | `tape`     |
//! | back end | `matches::count` for one kind of vector; the public `Kernel`      | `back_end` |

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
