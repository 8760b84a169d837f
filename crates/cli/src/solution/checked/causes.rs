//! What compilers and their checks say, and what it means. gcc and clang word much of it differently.

/// A pattern, and the sentence that its matches become.
pub type Cause = (&'static str, &'static str);

const NO_RETURN: &str = "This function can end without a `return`, and then anything may happen.";

/// What went wrong in a run. Where several match one report, the first is used.
pub const FAULTS: &[Cause] = &[
    (
        r"runtime error: signed integer overflow: (.*) cannot be represented in type '(int)'",
        "An `$2` overflowed: $1 does not fit.",
    ),
    (
        r"runtime error: signed integer overflow: (.*) cannot be represented in type '(.*)'",
        "A `$2` overflowed: $1 does not fit.",
    ),
    (
        r"runtime error: index (\S+) out of bounds for type '(.*)'",
        "Index $1 is outside this array of type `$2`.",
    ),
    (r"runtime error: execution reached the end of a value-returning", NO_RETURN),
    (r"runtime error: .* with insufficient space", OUTSIDE),
    (r"runtime error: (.*)", "This is undefined behaviour: $1."),
    (
        r"ERROR: AddressSanitizer: global-buffer-overflow(?s:.*?)(?:right of|after) global variable '(.*?)'",
        "This goes out of bounds, past the end of the array `$1`.",
    ),
    (r"ERROR: AddressSanitizer: \S*(?:buffer|container)-(?:over|under)flow", OUTSIDE),
    (
        r"ERROR: \w+Sanitizer: stack-overflow",
        "The stack overflowed: the recursion is too deep, or a local array too large.",
    ),
    (
        r"ERROR: \w+Sanitizer: SEGV",
        "This uses an address that is not valid, through a bad index or pointer.",
    ),
    (r"ERROR: \w+Sanitizer: FPE", "This divides by zero."),
    (r"Assertion '!this->empty\(\)' failed", "This takes from a container that is empty."),
    (r"Assertion '__n < this->size\(\)' failed", "This index is past the end of its container."),
    (
        r"ERROR: AddressSanitizer: ABRT",
        "The program aborted here, by a failed assertion or an uncaught exception.",
    ),
    (r"ERROR: AddressSanitizer: (\S+)", "This is a bad use of memory: $1."),
    (r"panicked at .*\n(.*)", "It panicked: $1."),
    (r#"Exception in thread ".*?" (?:java\.\w+\.)?([^\r\n]*)"#, "It threw $1."),
];

const OUTSIDE: &str = "This reads or writes out of an array's bounds.";

/// Old MinGW says this of every `%lld`, although its programs print them rightly.
pub const OLD_MINGW_ON_LONG_LONG: &str = "unknown conversion type character 'l'";

/// The warnings that are worth showing, the likeliest cause first. The rest are noise here.
pub const WARNINGS: &[Cause] = &[
    (
        r"return type of 'main' is not 'int'",
        "`main` must return `int`, or its exit code is left to chance.",
    ),
    (r"\[-Wreturn-type\]", NO_RETURN),
    (
        r"long long(?: unsigned)?(?: int)? ?\*?'[)}]? \[-Wformat=?\]",
        "This format does not fit a `long long`, which takes `%lld`, not `%d` or `%I64d`.",
    ),
    (r"warning: (.*) \[-Wformat=?\]", "The format does not fit its arguments: $1."),
    (r"warning: .*?'(.*?)' .*\[-Wuninitialized\]", "`$1` is used before it is given a value."),
    (
        concat!(
            r"warning: (.*) \[-W(?:(?:integer-|shift-count-)?overflow|(?:constant|literal)-conversion",
            r"|div(?:ision)?-by-zero|array-bounds|aggressive-loop-optimizations|sequence-point",
            r"|unsequenced|implicit-function-declaration)[=\d]*\]"
        ),
        "In its words: $1.",
    ),
    (
        r"warning: .*assignment.*\[-Wparentheses\]",
        "This assigns with `=`, where `==` may be meant.",
    ),
    (
        r"suggest parentheses around comparison|has lower precedence than [=!<>]=?;",
        "The comparison is done before the bitwise operator; add parentheses.",
    ),
    (r"\[-Wempty-body\]", "The `;` here ends the statement, so it guards nothing."),
    (
        r"warning: multi-line (?:// )?comment",
        "This comment ends in a backslash, so it swallows the next line.",
    ),
    (
        r"warning: .*?'(.*?)' .*\[-W(?:maybe|sometimes)-uninitialized\]",
        "`$1` may be used before it is given a value.",
    ),
];
