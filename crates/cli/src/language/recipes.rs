//! The calls that build and run each language.

use super::{Call, Order, Recipe};
use crate::limiter::customs;

/// What `greeting.c` says.
pub const GREETING: &str = "tally: main is next";

pub fn c(order: &Order<'_>) -> Recipe {
    with_gcc("gcc -x c", "-lm", order)
}

/// A real `<bits/stdc++.h>` is found before ours.
pub fn cpp(order: &Order<'_>) -> Recipe {
    with_gcc("g++ -x c++", "-idirafter include", order)
}

/// Warnings stay on, since `-w` would silence some errors too.
fn with_gcc(compiler: &str, last_flags: &str, order: &Order<'_>) -> Recipe {
    let Order { standard, copy, checks, .. } = order;
    let mut call = words(&format!("{compiler} -O2 -std={standard} -DONLINE_JUDGE {copy}"));
    call.extend(checks.iter().flat_map(|flags| words(&format!("greeting.c {flags}"))));
    let is_local_include = |line: &str| {
        line.split_once("include").is_some_and(|(before, header)| {
            before.trim_end().ends_with('#') && !header.trim_start().starts_with('<')
        })
    };
    if order.text.lines().any(is_local_include) {
        call.extend(["-iquote".into(), order.original.with_file_name("").into()]);
    }
    call.extend(customs::gcc_link_flags(order.limits.stack()).map(Into::into));
    call.extend(words(last_flags));
    Recipe {
        helpers: &[
            ("greeting.c", include_str!("greeting.c")),
            ("include/bits/stdc++.h", include_str!("stdc++.h")),
        ],
        greets: checks.is_some(),
        ..native(call, order)
    }
}

pub fn rust(order: &Order<'_>) -> Recipe {
    let mut call = words("rustc -O -Awarnings --edition 2021 --crate-name main");
    call.extend(order.checks.into_iter().flat_map(words));
    call.extend(customs::rustc_stack_flag(order.limits.stack()).map(Into::into));
    // rustc looks for other files only beside the one that it is given.
    let declares_a_file =
        |code: &str| code.split_whitespace().nth_back(1).is_some_and(|word| word.ends_with("mod"));
    let needs_neighbours =
        order.text.contains("include") || order.text.split(';').any(declares_a_file);
    call.push(if needs_neighbours { order.original.into() } else { order.copy.into() });
    native(call, order)
}

/// Ends a compiler's call with the name of the program that it is to make.
fn native(mut call: Call, order: &Order<'_>) -> Recipe {
    let program = customs::program_name("program");
    call.extend(words(&format!("-o {program}")));
    let run = vec![order.folder.join(program).into()];
    Recipe { helpers: &[], steps: vec![call], run, greets: false }
}

/// The helper is built for Java 8, since `java` may be older than `javac`.
pub fn java(order: &Order<'_>) -> Recipe {
    let (memory, stack) = (order.limits.memory, order.limits.stack());
    // A small young generation leaves nearly all of the heap to one large array. With reserved
    // pages, a stack overflow would cost seven times the stack. Java 8 lacks that flag.
    let mut run = words(&format!(
        "java -Xmx{memory} -Xms{memory} -Xss{stack} -XX:+UseSerialGC -XX:NewRatio=15 \
         -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -XX:-UsePerfData \
         -XX:MaxJavaStackTraceDepth=20 -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
         -DONLINE_JUDGE=true -jar"
    ));
    run.push(order.folder.join("program.jar").into());
    Recipe {
        helpers: &[("TallyBuild.java", include_str!("TallyBuild.java"))],
        steps: vec![
            words("javac -source 8 -target 8 -Xlint:-options -cp . -d . TallyBuild.java"),
            words("java -cp . TallyBuild"),
        ],
        run,
        greets: false,
    }
}

/// The original is run, so that it finds the modules beside it.
pub fn python(order: &Order<'_>) -> Recipe {
    let python = customs::python();
    Recipe {
        helpers: &[("check.py", include_str!("check.py"))],
        steps: vec![words(&format!("{python} -I -X utf8 check.py {}", order.copy))],
        run: [words(&format!("{python} -B -X utf8")), vec![order.original.into()]].concat(),
        greets: false,
    }
}

fn words(text: &str) -> Call {
    text.split(' ').map(Into::into).collect()
}
