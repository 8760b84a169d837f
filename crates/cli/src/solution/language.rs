//! The one table of languages. The help and the messages are made from it.

use std::path::Path;

/// How to compile and run one language.
///
/// A call is split at spaces. A word in capitals is then filled in by `Source::call`, and so is
/// anything in braces.
pub struct Language {
    pub name: &'static str,
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    /// The name and text of a file that compiling needs.
    pub helper: Option<(&'static str, &'static str)>,
    /// These calls are made in turn, with the source on standard input.
    pub compile: &'static [&'static str],
    pub run: &'static str,
    /// The default, and then the others that are worth a try if that does not compile.
    pub usual_standards: &'static [&'static str],
    /// More that `--std` takes.
    pub rare_standards: &'static [&'static str],
    /// Flags to add for the compiler's checks. The first set that compiles is used.
    pub checks: &'static [&'static str],
    /// Whether its comments may be in any encoding.
    pub takes_any_comment: bool,
    /// What a runtime that limits its own heap says when that is full.
    pub out_of_heap: Option<&'static str>,
}

/// MinGW has no sanitizers, so there the warnings have to serve.
const GCC_CHECKS: &[&str] = &[
    "-Wall -Wextra -O1 -g -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,float-cast-overflow",
    "-Wall -Wextra",
];

const PLAIN: Language = Language {
    name: "",
    extensions: &[],
    helper: None,
    compile: &[],
    run: "PROGRAM",
    usual_standards: &[],
    rare_standards: &[],
    checks: &[],
    takes_any_comment: false,
    out_of_heap: None,
};

/// Warnings are off, or those of a contest template would crowd the errors out of view. The flags
/// of a check stand in the place of `QUIET=…`.
pub const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        compile: &[
            "gcc -O2 QUIET=-w -std={std} -DONLINE_JUDGE GCC_STACK -x c SOURCE -o PROGRAM -lm",
        ],
        usual_standards: &["gnu11", "c99", "c89", "c2x"],
        rare_standards: &["c90", "c11", "c17", "c23", "gnu89", "gnu99", "gnu17", "gnu2x", "gnu23"],
        checks: GCC_CHECKS,
        takes_any_comment: true,
        ..PLAIN
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "C"],
        compile: &["g++ -O2 QUIET=-w -std={std} -DONLINE_JUDGE GCC_STACK -x c++ SOURCE -o PROGRAM"],
        usual_standards: &["gnu++17", "c++14", "c++20", "c++11", "c++98"],
        rare_standards: &[
            "c++03", "c++17", "c++23", "gnu++98", "gnu++03", "gnu++11", "gnu++14", "gnu++20",
            "gnu++23",
        ],
        checks: GCC_CHECKS,
        takes_any_comment: true,
        ..PLAIN
    },
    Language {
        name: "Java",
        extensions: &["java"],
        helper: Some(("TallyBuild.java", include_str!("language/TallyBuild.java"))),
        compile: &[
            "javac -cp FOLDER -d FOLDER HELPER",
            "java -cp FOLDER TallyBuild ESCAPED_NAME PROGRAM",
        ],
        // A small young generation leaves nearly all of the heap to one large array. With reserved
        // pages, a stack overflow would cost seven times the stack. Java 8 lacks that flag.
        run: "java -Xmx{memory} -Xms{memory} -Xss{stack} -XX:+UseSerialGC -XX:NewRatio=15 \
              -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -XX:-UsePerfData \
              -XX:MaxJavaStackTraceDepth=20 -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
              -DONLINE_JUDGE=true -jar PROGRAM",
        takes_any_comment: true,
        out_of_heap: Some("java.lang.OutOfMemoryError"),
        ..PLAIN
    },
    Language {
        name: "Python",
        extensions: &["py"],
        helper: Some(("check.py", include_str!("language/check.py"))),
        compile: &["PYTHON -I -X utf8 HELPER SOURCE"],
        run: "PYTHON -B -X utf8 ABSOLUTE_SOURCE",
        ..PLAIN
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        compile: &[
            "rustc -O QUIET=-Awarnings --edition 2021 RUSTC_STACK --crate-name main SOURCE -o PROGRAM",
        ],
        checks: &["-Awarnings -g -Coverflow-checks -Cdebug-assertions"],
        ..PLAIN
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

    pub fn standards(&self) -> impl Iterator<Item = &'static str> {
        self.usual_standards.iter().chain(self.rare_standards).copied()
    }
}

/// Such as "C (.c) or Rust (.rs)".
pub fn listing() -> String {
    let names: Vec<String> = LANGUAGES
        .iter()
        .map(|language| format!("{} (.{})", language.name, language.extensions[0]))
        .collect();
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
