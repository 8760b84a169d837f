//! Keeps a solution's writes inside its scratch folder, with Landlock.

use landlock::{
    ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, path_beneath_rules,
};
use std::path::Path;

/// Holds for this process and all that it starts. An old kernel enforces what it can, or nothing.
pub fn allow_writes_only_in(folder: &Path) -> Result<(), RulesetError> {
    let writes = AccessFs::from_write(ABI::V3);
    Ruleset::default()
        .handle_access(writes)?
        .create()?
        // Python's `multiprocessing` keeps its locks in /dev/shm.
        .add_rules(path_beneath_rules([folder, Path::new("/dev/shm")], writes))?
        .add_rules(path_beneath_rules(["/dev"], AccessFs::WriteFile))?
        .restrict_self()?;
    Ok(())
}
