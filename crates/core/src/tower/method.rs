//! Picks a way to count.

use super::counter::Counter;
use super::kernel::Kernel;
use super::strips::Strips;
use super::{Robots, cells};

pub enum Method {
    Impossible,
    Search(Robots),
    Strips(Counter),
}

impl Method {
    pub fn fastest(robots: Robots, thickness: u32) -> Self {
        // With so few B's, a search ends before the strips' tables would be built.
        if robots.b() <= 2 * robots.width() {
            return Method::Search(robots);
        }
        Method::strips(robots, Kernel::fastest(), thickness)
    }

    pub fn strips(robots: Robots, kernel: Kernel, thickness: u32) -> Self {
        // No tower has more B's than two thirds of its cells, rounded up.
        if robots.b() > (2 * cells(robots.width()) + 2) / 3 {
            return Method::Impossible;
        }
        Method::Strips(Counter::new(robots.b(), Strips::new(robots.width(), thickness), kernel))
    }
}

/// Thick strips fill the lanes, and thin ones need smaller tables. The steps were measured.
pub fn fastest_thickness(width: u32) -> u32 {
    if width < 21 { width / 3 } else { (7 + (width - 21) / 5).min(10) }
}
