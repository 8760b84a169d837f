//! The code arrives at the numbers of docs/tower.md, which were counted cell by cell.

use super::back_end::portable::Portable;
use super::class::Class;
use super::panel::{Group, Panel};
use super::planes::Planes;
use super::tape::{self, Tape};
use super::vector::Vector;
use super::{Counter, Kernel};
use crate::tower::strips::Strips;
use crate::tower::triangle::Triangle;
use std::fmt::Display;

const WIDTH: u32 = 12;
const THICKNESS: u32 = 3;
const N: i16 = 39;
const INNER: Triangle = Triangle { width: 3, bottom: 0b001 };
/// u, v and w.
const NEAR_ENDS: [usize; 3] = [5, 6, 2];

/// Asserts that some line of the page has these words in a row, however they are spaced.
#[track_caller]
fn assert_on_page(text: &str) {
    let page = std::fs::read_to_string(tally_testkit::root().join("docs/tower.md")).unwrap();
    let has_it = |line: &str| {
        format!(" {} ", joined(line.split_whitespace())).contains(&format!(" {text} "))
    };
    assert!(page.lines().any(has_it), "docs/tower.md has no {text:?}");
}

fn joined<T: Display>(words: impl IntoIterator<Item = T>) -> String {
    words.into_iter().map(|word| word.to_string()).collect::<Vec<_>>().join(" ")
}

/// The lowest `length` bits, lowest first.
fn bits(number: u64, length: u32) -> String {
    joined((0..length).map(|bit| (number >> bit) & 1))
}

/// The number in one of the first 64 lanes of some planes.
fn in_lane(planes: &[Portable], lane: usize) -> i16 {
    let is_set = |plane: &Portable| plane.and(Portable::load(&[1 << lane, 0])).count_ones();
    planes.iter().rev().fold(0, |number, plane| 2 * number + is_set(plane) as i16)
}

#[test]
fn the_tower_and_its_seven_pieces() {
    let tower = Triangle { width: WIDTH, bottom: 0b0001_1001_0100 };
    assert_eq!(tower.weight(), N as u32);
    for (row, length) in tower.rows().zip((1..=WIDTH).rev()) {
        assert_on_page(&bits(row, length));
    }

    let strips = Strips::new(WIDTH, THICKNESS);
    let arms = strips.arms(INNER);
    let [u, v, w] = NEAR_ENDS;
    let [u_arm, v_arm, w_arm] = [arms[0][u], arms[1][v], arms[2][w]];
    let arm_ends = [[u, u_arm.far], [v, v_arm.far], [w, w_arm.far]];
    let corner_ends = [[u, v], [u_arm.far, w], [v_arm.far, w_arm.far]];
    assert_on_page(&format!("its ends {}", joined([arm_ends, corner_ends].concat().concat())));

    assert_on_page("1, 2, 4 and 7:");
    let lent =
        |ends: [usize; 2]| ends.iter().filter(|end| [1, 2, 4, 7].contains(end)).count() as i16;
    let loans = [arm_ends.map(|ends| -lent(ends)), corner_ends.map(lent)].concat();
    let corners = corner_ends.map(|[x, y]| 2 * i16::from(strips.corners(x)[y]));
    let after = [[u_arm.weight, v_arm.weight, w_arm.weight], corners].concat();
    let before: Vec<i16> = after.iter().zip(&loans).map(|(weight, loan)| weight - loan).collect();
    assert_on_page(&format!("loans {}", joined(loans)));
    for weights in [before, after] {
        let sum = weights.iter().sum::<i16>() + INNER.weight() as i16;
        assert_on_page(&format!("weight {} {} {sum}", joined(weights), INNER.weight()));
    }
}

#[test]
fn the_orbits_and_their_sum() {
    let counter = Counter::new(N as u32, Strips::new(WIDTH, THICKNESS), Kernel::portable());
    let mut all = 0;
    for &orbit in &counter.strips.orbits {
        let (row, towers) = (bits(orbit.inner.bottom, INNER.width), counter.count(orbit));
        assert_on_page(&format!("{row} {} {} {towers}", orbit.size, towers / orbit.size));
        all += towers;
    }
    assert_on_page(&format!("all {all}"));
}

#[test]
fn the_equation_and_the_tape() {
    let strips = &Strips::new(WIDTH, THICKNESS);
    let (classes, arms) = (Class::all(strips, Portable::WORDS), strips.arms(INNER));
    // Each arm of the example: its group, and its index there.
    let [(u, i), (v, j), (w, lane)] = &[0, 1, 2].map(|arm| {
        let index = |class: &Class| class.ends.iter().position(|&end| end == NEAR_ENDS[arm]);
        classes
            .iter()
            .find_map(|class| Some((Group::new(class, &arms[arm]), index(class)?)))
            .unwrap()
    });
    let (u_arm, v_arm, w_arm) = (u.arms[*i], v.arms[*j], w.arms[*lane]);
    let goal = (N - INNER.weight() as i16 - u.base_weight - v.base_weight - w.base_weight) / 2;
    assert_on_page(&format!(
        "(39 − 3 − {} − {} − {}) / 2 = {goal},",
        u.base_weight, v.base_weight, w.base_weight
    ));
    let corner = |x, y: usize| i16::from(strips.corners(x)[y]);
    let top = corner(NEAR_ENDS[0], NEAR_ENDS[1]);
    let (left, right) = (corner(u_arm.far, NEAR_ENDS[2]), corner(v_arm.far, w_arm.far));
    let terms = [u_arm.weight, v_arm.weight, w_arm.weight, top, left, right];
    assert_on_page(&format!("{} = {goal}", joined(terms).replace(' ', " + ")));

    let right = classes.iter().find_map(|class| class.right.for_group(w.arms[0].far)).unwrap();
    let [_, _, around_zeros] = strips.arms(Triangle { bottom: 0, ..INNER });
    let table = joined(w.class.ends[..4].iter().map(|&near| around_zeros[near].far));
    assert_on_page(&format!("has {} in its table,", table.replace(' ', ", ")));
    assert_on_page(&format!("by {}, which gives", around_zeros[NEAR_ENDS[2]].far ^ w_arm.far));
    let panel = Panel { strips, u, v, w, right, goal, is_symmetric: false };
    let (place, offset) = (u_arm.weight + top, panel.offset(v_arm));
    assert_on_page(&format!("the place is {place} and the offset is {offset}."));

    let lanes = |planes: &[Portable]| [0, 1, 2, 3].map(|lane| in_lane(planes, lane));
    let w_deficits = lanes(&panel.w_deficits().load(0, 0, 0));
    let right_deficits = lanes(&right.deficits(v_arm.far, 0));
    let starts = [0, 1, 2, 3].map(|lane| offset + w_deficits[lane] + right_deficits[lane]);
    let ends = &w.class.ends[..4];
    let actual = ends.iter().map(|&end| i16::from(strips.heaviest_corner) - corner(u_arm.far, end));
    assert_on_page(&format!("w {}", joined(ends)));
    assert_on_page(&format!("W's far end {}", joined(w.arms[..4].iter().map(|arm| arm.far))));
    assert_on_page(&format!("W's deficit {}", joined(w_deficits)));
    assert_on_page(&format!("right's deficit {}", joined(right_deficits)));
    assert_on_page(&format!("start {}", joined(starts)));
    assert_on_page(&format!("needed {}", joined(starts.map(|start| place - start))));
    assert_on_page(&format!("actual {}", joined(actual)));

    let tape = Tape::<Portable>::new(2 * tape::CODE_BITS);
    let row = starts.map(|start| start as u8);
    tape.write(0, &Planes::new(&[&row], &[0, 1, 2, 3], Portable::WORDS, |it| it).load(0, 0, 0));
    let needed = lanes(&tape.window(place as usize).clone().map(|plane| plane.get()));
    let actual = lanes(&w.class.left.codes.load(u_arm.far, 0, 0));
    for lane in 0..4 {
        let code = |codes: [i16; 4]| bits(codes[lane] as u64, tape::CODE_BITS as u32);
        let after_window = [9, 10, 11].map(|at| in_lane(&[tape.window(at - 4)[4].get()], lane));
        let differs = u8::from(needed[lane] != actual[lane]);
        assert_on_page(&format!(
            "[{}] {} {} {differs}",
            code(needed),
            joined(after_window),
            code(actual)
        ));
    }
}
