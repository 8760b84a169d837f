//! An explanation in parts, since each view shows only some of them.

/// Empty, if the answers show nothing.
#[derive(Default)]
pub struct Explanation {
    /// The lines that can stand alone, for a view that has no room for more.
    pub gist: Vec<String>,
    /// What was to be counted, which `stress` draws anyway.
    pub picture: Option<String>,
    /// Further sentences and drawings.
    pub details: Vec<String>,
    /// Whether it says what is odd about the input, and not what is wrong with the solution.
    pub is_of_the_input: bool,
}

impl Explanation {
    pub fn of(parts: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let mut explanation = Explanation::default();
        parts.into_iter().for_each(|part| explanation.add(part));
        explanation
    }

    /// The first part is the gist, and later ones are details.
    pub fn add(&mut self, part: impl Into<String>) {
        if self.gist.is_empty() { &mut self.gist } else { &mut self.details }.push(part.into());
    }

    pub fn unless_empty(self) -> Option<Self> {
        (!self.gist.is_empty()).then_some(self)
    }

    /// All of it, in order.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.gist.iter().chain(&self.picture).chain(&self.details).flat_map(|part| part.lines())
    }
}
