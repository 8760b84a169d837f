//! The one table of languages. The help and the messages are made from it.
//!
//! A compiler works in a folder of its own, on a copy of the source, and is given names relative to
//! that folder. Some cannot open a path that is not ASCII, and others print it in an unknown encoding.

mod recipes;
mod toolchain;

use crate::limiter::Environment;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A program and its arguments.
pub type Call = Vec<OsString>;

/// How to compile and run one language.
pub struct Language {
    pub name: &'static str,
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    pub recipe: fn(&BuildRequest<'_>) -> Recipe,
    /// A program that any working compiler builds.
    pub trivial: &'static str,
    /// The default, and then the others that are worth a try if a source does not compile.
    pub usual_standards: &'static [&'static str],
    /// More that `--std` takes.
    pub rare_standards: &'static [&'static str],
    /// The default for a compiler that cannot do the usual one.
    pub old_standard: Option<&'static str>,
    /// A later set serves if an earlier one cannot start.
    pub checks: &'static [Checks],
    /// What goes with any of those sets.
    pub check_flags: &'static str,
    /// Whether a checked program has `greeting.c`, and so says when it gets as far as `main`.
    pub greets: bool,
    /// Flags for the warnings alone, where there is no build with the checks.
    pub warnings: Option<&'static str>,
    /// Flags that stop before any step which could write out, refuse or cut a large array.
    pub unlinked: Option<&'static str>,
    /// A JVM limits its own heap, and names the line of a fault without any checks.
    pub is_java: bool,
}

/// Flags that make a program check itself.
pub struct Checks {
    pub flags: &'static str,
    /// Whether they see an access outside any memory that the program has.
    pub cover_memory: bool,
}

/// What is to be built.
pub struct BuildRequest<'a> {
    /// The full path of the user's file.
    pub original: &'a Path,
    pub text: &'a [u8],
    /// The name of its copy in `folder`.
    pub copy: &'a str,
    pub folder: &'a Path,
    /// The way there from a run's folder. Unlike the full path, it is safe in a list of paths.
    pub way_back: &'a Path,
    pub standard: &'a str,
    /// The bytes of memory and of stack that the program is to have.
    pub memory: u64,
    pub stack: u64,
    /// More flags, if this is not the build that is judged.
    pub flags: &'a str,
}

/// How to build it, and how to run the result.
#[derive(Default)]
pub struct Recipe {
    /// The name and text of each file that the steps need in the folder.
    pub helpers: &'static [(&'static str, &'static str)],
    pub steps: Vec<Call>,
    pub build_environment: Box<Environment>,
    /// Ways to start a virtual machine. The first that can answer `-version` goes before `run`.
    pub virtual_machines: Vec<Call>,
    pub run: Call,
    pub run_environment: Box<Environment>,
    /// The file of machine code that it makes.
    pub executable: Option<PathBuf>,
}

/// A language with one standard and no checks.
const fn plain(
    name: &'static str,
    extensions: &'static [&'static str],
    recipe: fn(&BuildRequest<'_>) -> Recipe,
) -> Language {
    Language {
        name,
        extensions,
        recipe,
        trivial: "",
        usual_standards: &[],
        rare_standards: &[],
        old_standard: None,
        checks: &[],
        check_flags: "",
        greets: false,
        warnings: None,
        unlinked: None,
        is_java: false,
    }
}

const C: Language = Language {
    trivial: "int main(void) { return 0; }\n",
    usual_standards: &["gnu11", "c89", "c2x"],
    rare_standards: &[
        "c90", "c99", "c11", "c17", "c23", "gnu89", "gnu99", "gnu17", "gnu2x", "gnu23",
    ],
    checks: &[
        // As two shared libraries, gcc's sanitizers do not both write where they are told to. And
        // their sized `delete` would be given the memory of a solution's own `new`.
        Checks {
            flags: "-fsanitize=address,undefined,float-cast-overflow -fno-sized-deallocation \
                    -static-libasan -static-libubsan",
            cover_memory: true,
        },
        Checks {
            flags: "-fsanitize=address,undefined,float-cast-overflow -fno-sized-deallocation",
            cover_memory: true,
        },
        Checks { flags: "-fsanitize=undefined,float-cast-overflow", cover_memory: false },
    ],
    // The calls that led to an allocation are found by their frame pointers.
    check_flags: "greeting.c -Wall -Wextra -O1 -g -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS",
    greets: true,
    warnings: Some("-Wall -Wextra -c"),
    // Outside a section of its own, MinGW cuts a `static` array's size even in the assembly.
    unlinked: Some("-S -fdata-sections"),
    ..plain("C", &["c"], recipes::c)
};

pub const LANGUAGES: &[Language] = &[
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "C"],
        recipe: recipes::cpp,
        // MinGW 8 takes the flag for C++17, but then cannot compile its own headers.
        trivial: "#if defined __MINGW32__ && __GNUC__ == 8\n#include <bits/stdc++.h>\n#endif\n\
                  int main() {}\n",
        usual_standards: &["gnu++17", "c++14", "c++20", "c++98"],
        rare_standards: &[
            "c++03", "c++11", "c++17", "c++23", "gnu++98", "gnu++03", "gnu++11", "gnu++14",
            "gnu++20", "gnu++23",
        ],
        old_standard: Some("gnu++14"),
        ..C
    },
    Language {
        trivial: "class Main { public static void main(String[] args) {} }\n",
        is_java: true,
        ..plain("Java", &["java"], recipes::java)
    },
    Language {
        // The syntax check must end before the first statement.
        trivial: "raise SystemExit('it ignores PYTHONPATH, which the syntax check needs')\n",
        ..plain("Python", &["py"], recipes::python)
    },
    Language {
        trivial: "fn main() {}\n",
        usual_standards: &["2021", "2024", "2018"],
        rare_standards: &["2015"],
        checks: &[Checks { flags: "-g -Coverflow-checks -Cdebug-assertions", cover_memory: true }],
        unlinked: Some("--emit=obj"),
        ..plain("Rust", &["rs"], recipes::rust)
    },
];

impl Language {
    /// An extension may be in any letter case, but by custom `.C` is C++.
    pub fn of(source: &Path) -> Option<&'static Language> {
        let extension = source.extension()?.to_str()?;
        let find =
            |extension| LANGUAGES.iter().find(|language| language.extensions.contains(&extension));
        find(extension).or(find(&extension.to_lowercase()))
    }

    /// The name that its compiler knows any source by.
    pub fn alias(&self) -> String {
        format!("TallySource.{}", self.extensions[0])
    }

    pub fn standards(&self) -> impl Iterator<Item = &'static str> {
        self.usual_standards.iter().chain(self.rare_standards).copied()
    }
}

/// Such as "C (.c) or Rust (.rs)".
pub fn listing() -> String {
    let entry = |language: &Language| format!("{} (.{})", language.name, language.extensions[0]);
    let names = Vec::from_iter(LANGUAGES.iter().map(entry));
    let (last, others) = names.split_last().expect("the table has rows");
    format!("{} or {last}", others.join(", "))
}

/// Such as "gnu11 for C, gnu++17 for C++".
pub fn default_standards() -> String {
    let default = |language: &Language| {
        Some(format!("{} for {}", language.usual_standards.first()?, language.name))
    };
    LANGUAGES.iter().filter_map(default).collect::<Vec<_>>().join(", ")
}
