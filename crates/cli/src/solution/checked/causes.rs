//! What compilers and their checks say, and what it means. gcc and clang word much of it differently.
//!
//! A message is reworded only where its pattern leaves no doubt. Any other is quoted.

/// A pattern, and the sentence that its matches become. A group named `bytes` is shown in MB or GB.
pub type Cause = (&'static str, &'static str);

const NO_RETURN: &str = "This function can end without a `return`, and then anything may happen.";

/// What went wrong in a run. Where several match one report, the first is used.
pub const FAULTS: &[Cause] = &[
    // clang gives a typedef as `'ll' (aka 'long long')`, so the type is in the last pair of quotes.
    (
        r"runtime error: signed integer overflow: (.*) cannot be represented in type .*'(int)'",
        "An `$2` overflowed: $1 does not fit.",
    ),
    (
        r"runtime error: signed integer overflow: (.*) cannot be represented in type .*'(.+)'",
        "A `$2` overflowed: $1 does not fit.",
    ),
    (
        r"runtime error: index (\S+) out of bounds for type .*'(.+)'",
        "Index $1 is outside this array of type `$2`.",
    ),
    (r"runtime error: execution reached the end of a value-returning", NO_RETURN),
    (r"runtime error: .* with insufficient space", OUTSIDE),
    (r"runtime error: (.*)", "This is undefined behaviour: $1."),
    // The global on each side of the address is named. They lie 32 bytes apart or more, so one
    // that is within 16 is the nearer.
    (
        r"located (?:\d|1[0-5]) bytes (?:to the right of|after) global variable '(.*?)'",
        "This goes out of bounds, just past the end of the array `$1`.",
    ),
    (
        r"located (?:\d|1[0-6]) bytes (?:to the left of|before) global variable '(.*?)'",
        "This goes out of bounds, just before the start of the array `$1`.",
    ),
    (r"ERROR: AddressSanitizer: \S*(?:buffer|container)-(?:over|under)flow", OUTSIDE),
    // From 2^63 bytes up.
    (
        r"ERROR: \w+Sanitizer: (?:requested allocation size 0x[89a-f][0-9a-f]{15}|calloc parameters overflow)",
        "This asks for memory with a size that is negative, or has overflowed.",
    ),
    (
        r"ERROR: \w+Sanitizer: .*(?:allocation size|trying to allocate) 0x(?<bytes>[0-9a-f]+)",
        "This asks for $bytes of memory, which was refused.",
    ),
    (
        r"ERROR: \w+Sanitizer: stack-overflow",
        "The stack overflowed. Recursion and local arrays are what fill it.",
    ),
    (
        r"ERROR: \w+Sanitizer: SEGV",
        "This uses an address that is not valid, through a bad index or pointer.",
    ),
    (r"Assertion '!this->empty\(\)' failed", EMPTY),
    (r"Assertion '__n < this->size\(\)' failed", BAD_INDEX),
    (r": Assertion '(.*)' failed", "A check in the library failed: `$1`."),
    // gcc 9 prints its assertion to standard output, and aborts without flushing it.
    // What is left is the call that made the assertion.
    (r"__replacement_assert.*\n.* std::.*::(?:front|back|top|pop\w*)\(\)", EMPTY),
    (r"__replacement_assert.*\n.* std::(?:vector|deque|array)<.*::operator\[\]", BAD_INDEX),
    (
        r"ERROR: AddressSanitizer: ABRT",
        "The program aborted here, by a failed assertion or an uncaught exception.",
    ),
    (
        r"ERROR: \w+Sanitizer: (.*?)(?: on (?:unknown )?(?:address )?0x|\r?\n)",
        "The sanitizer reports: $1.",
    ),
    (r"panicked at .*:\d+:\d+:\r?\n([^\r\n]*)", "It panicked: $1."),
    // Before 1.73, rustc puts the message first, in quotes that may span lines.
    (r"panicked at '(.*?)(?:', \S+:\d+:\d+)?\r?\n", "It panicked: $1."),
    // A wrapper, such as that of a static initialiser, says nothing. Its last cause does.
    (r#"(?s)Exception in thread ".*\nCaused by: (?:java\.\w+\.)?([^\r\n]*)"#, "It threw $1."),
    (r#"Exception in thread ".*?" (?:java\.\w+\.)?([^\r\n]*)"#, "It threw $1."),
];

const OUTSIDE: &str = "This reads or writes out of an array's bounds.";
const EMPTY: &str = "This takes from a container that is empty.";
/// A negative index fails the same check as one that is too large.
const BAD_INDEX: &str = "This index is outside its container.";

/// Old MinGW says this of every `%lld`, although its programs print them rightly.
pub const OLD_MINGW_ON_LONG_LONG: &str = "unknown conversion type character 'l'";

/// Words of the warnings about faults that the checks report too.
pub const SEEN_BY_THE_CHECKS: [&str; 5] =
    ["overflow in expression", "shift count", " by zero", "-Warray-bounds", "-Waggressive-loop"];

/// The warnings that are worth showing, the likeliest cause first. The rest are noise here.
pub const WARNINGS: &[Cause] = &[
    (
        r"return type of 'main' is not 'int'",
        "`main` must return `int`, or its exit code is left to chance.",
    ),
    (
        concat!(
            r"warning: (?:no return statement in function returning non-void",
            r"|control reaches end of non-void|non-void \w+ does not return a value)"
        ),
        NO_RETURN,
    ),
    // A number where a pointer to one belongs. For `char *`, the mistake may be a `%s` instead.
    (
        concat!(
            r"(?:expects argument of|specifies) type '(?:(?:unsigned|short|long|int|float|double) ?)+\*'",
            r".*'(?:(?:unsigned|short|long|int|float|double) ?)+'[})]? \[-Wformat"
        ),
        "This format needs a variable's address, but gets a value. Most likely `&` is missing.",
    ),
    (
        r"(?:expects argument of|specifies) type 'int ?\*?',? but .*'long long(?: int)? ?\*?'",
        "This format does not fit a `long long`, which takes `%lld`, not `%d` or `%I64d`.",
    ),
    (r"warning: (.*) \[-Wformat=?\]", "The format does not fit its arguments: $1."),
    (
        r"'([^']+)' is (?:used uninitialized|uninitialized when used).*\[-Wuninitialized\]",
        "`$1` is used before it is given a value.",
    ),
    (
        r"\[-Wsizeof-array-argument\]",
        "`sizeof` of an array parameter is the size of a pointer, not of the array.",
    ),
    // For `strncpy` and its kin, this warning is also given of an array.
    (
        r"warning: .*\bmem(?:set|cpy|move|cmp)\b.*\[-Wsizeof-pointer-memaccess\]",
        "`sizeof` here is the size of a pointer, not of what it points to.",
    ),
    (
        concat!(
            r"warning: (.*) \[-W(?:(?:integer-|shift-count-)?overflow|(?:constant|literal)-conversion",
            r"|div(?:ision)?-by-zero|array-bounds|aggressive-loop-optimizations|sequence-point",
            r"|unsequenced|implicit-function-declaration|sizeof-pointer-memaccess)[=\d]*\]"
        ),
        "In its words: $1.",
    ),
    (
        r"assignment (?:used as truth value|as a condition without parentheses)",
        "This assigns with `=`, where `==` may be meant.",
    ),
    (
        r"around comparison in operand of '[&|^]'|[&|^] has lower precedence than [=!<>]=?;",
        "The comparison is done before the bitwise operator; add parentheses.",
    ),
    (
        r"empty body in an '(?:if|else)' statement|(?:statement|loop) has empty body",
        "The `;` here ends the statement, so it guards nothing.",
    ),
    (
        r"warning: multi-line (?:// )?comment",
        "This comment ends in a backslash, so it swallows the next line.",
    ),
    (
        r"'([^']+)' (?:may be|is) used uninitialized.*\[-W(?:maybe|sometimes)-uninitialized\]",
        "`$1` may be used before it is given a value.",
    ),
];
