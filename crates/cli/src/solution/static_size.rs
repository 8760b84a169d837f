//! The memory that a program's global arrays take before it has run.

use object::{File, Object, ObjectSection, ReadCache, SectionKind};
use std::fmt::{self, Display};
use std::fs;
use std::path::Path;

/// In bytes.
#[derive(Clone, Copy, Default)]
pub struct StaticSize(pub u64);

impl StaticSize {
    /// Of a program or an object file, in ELF, PE or Mach-O. `None` for any other file.
    pub fn of(file: &Path) -> Option<Self> {
        use SectionKind::{Data, ReadOnlyData, Tls, UninitializedData, UninitializedTls};
        let bytes = ReadCache::new(fs::File::open(file).ok()?);
        let is_data =
            |kind| matches!(kind, Data | ReadOnlyData | UninitializedData | Tls | UninitializedTls);
        let file = File::parse(&bytes).ok()?;
        let data = file.sections().filter(|section| is_data(section.kind()));
        Some(StaticSize(data.map(|section| section.size()).sum()))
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
        match self.0.div_ceil(1 << 20) {
            megabytes @ ..10_000 => write!(f, "its static arrays take {megabytes} MB"),
            megabytes => write!(f, "its static arrays take {} GB", megabytes >> 10),
        }
    }
}
