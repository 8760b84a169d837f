//! Robot towers (机器人塔): Lanqiao Cup, Luogu P8644.
//!
//! Reads M and N, and prints the number of towers with M A's and N B's.

fn main() {
    tally_input::run(tally_input::tower::read, |robots| robots.map_or(0, tally_core::tower::count));
}
