//! The memory that a program's global arrays take before it has run.

use crate::terminal;
use object::{File, Object, ObjectSection, ReadCache, SectionKind};
use regex_lite::Regex;
use std::fmt::{self, Display};
use std::fs;
use std::path::Path;

/// Machine code reaches its data by a signed 32-bit distance.
pub const LINKER_REACH: u64 = 1 << 31;

/// In bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct StaticSize(pub u64);

impl StaticSize {
    /// Of a program or an object file, in ELF, PE or Mach-O, or else of assembly.
    pub fn of(path: &Path) -> Option<Self> {
        use SectionKind::{Data, ReadOnlyData, Tls, UninitializedData, UninitializedTls};
        let bytes = ReadCache::new(fs::File::open(path).ok()?);
        let is_data =
            |kind| matches!(kind, Data | ReadOnlyData | UninitializedData | Tls | UninitializedTls);
        let Ok(file) = File::parse(&bytes) else {
            return Some(StaticSize::reserved_in(&String::from_utf8_lossy(&fs::read(path).ok()?)));
        };
        let data = file.sections().filter(|section| is_data(section.kind()));
        Some(StaticSize(data.map(|section| section.size()).sum()))
    }

    /// Adds up such lines as `.space 400` and `.comm table,400,32`.
    fn reserved_in(assembly: &str) -> Self {
        let line = Regex::new(r"(?m)^\s*\.(?:space|zero|zerofill|l?comm)\s(?:[^,\n]+,)*?\s*(\d+)");
        let line = line.expect("the pattern is well formed");
        let sizes = line.captures_iter(assembly).flat_map(|found| found[1].parse());
        StaticSize(sizes.fold(0, u64::saturating_add))
    }

    /// Why there can be no program of this size, if that is so.
    pub fn beyond_the_linker(self) -> Option<String> {
        (self.0 >= LINKER_REACH).then(|| format!("{self}, which is more than the linker can place"))
    }

    /// Why a program that is larger than `limit` bytes is not run.
    pub fn over(self, limit: u64) -> String {
        format!(
            "{self}, over the limit of {} MB. Luogu counts only what is touched, but most judges \
             count it all.",
            limit >> 20
        )
    }
}

impl Display for StaticSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "its static arrays take {}", terminal::size(self.0))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_assemblers_words_are_read() {
        let assembly = "\t.space 1\r\n\t.zero\t20\n\t.comm\ta1, 300, 5\n.lcomm _Z2b7,4000,32\n\
            .zerofill __DATA,__bss,_c,50000000000,4\n\t.align 32\n\t.ascii \".space 9\"\n";
        assert_eq!(super::StaticSize::reserved_in(assembly).0, 50_000_004_321);
    }
}
