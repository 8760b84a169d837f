//! The calls that build and run each language.

use super::{BuildRequest, Call, Recipe, toolchain};
use std::{env, fs};

pub fn c(request: &BuildRequest<'_>) -> Recipe {
    with_gcc("gcc -x c", "-lm", request)
}

/// A real `<bits/stdc++.h>` is found before ours.
pub fn cpp(request: &BuildRequest<'_>) -> Recipe {
    with_gcc("g++ -x c++", "-idirafter include", request)
}

/// Warnings stay on, since `-w` would silence some errors too. `-pipe` keeps the assembly off the
/// disk: that of an array can be ten times its size.
fn with_gcc(compiler: &str, last_flags: &str, request: &BuildRequest<'_>) -> Recipe {
    let BuildRequest { standard, copy, flags, .. } = request;
    let mut call =
        split_call(&format!("{compiler} -O2 -std={standard} -DONLINE_JUDGE -pipe {copy} {flags}"));
    // Windows needs this warning to see a huge array. An old gcc takes no larger number.
    call.push(format!("-Wlarger-than={}", request.memory.min(i32::MAX as u64)).into());
    let is_local_include = |line: &str| {
        line.split_once("include").is_some_and(|(before, header)| {
            before.trim_end().ends_with('#') && !header.trim_start().starts_with('<')
        })
    };
    if String::from_utf8_lossy(request.text).lines().any(is_local_include) {
        call.extend(["-iquote".into(), request.original.with_file_name("").into()]);
    }
    call.extend(toolchain::gcc_flags(request.stack).map(Into::into));
    call.extend(split_call(last_flags));
    Recipe {
        helpers: &[
            ("greeting.c", include_str!("greeting.c")),
            ("include/bits/stdc++.h", include_str!("stdc++.h")),
        ],
        ..native(call, request)
    }
}

pub fn rust(request: &BuildRequest<'_>) -> Recipe {
    let mut call = split_call("rustc -O -Awarnings --crate-name main --edition");
    call.push(request.standard.into());
    call.extend(split_call(request.flags));
    if let Some(flag) = toolchain::rustc_stack_flag(request.stack) {
        call.push(flag.into());
    }
    // rustc looks for other files only beside the one that it is given.
    let declares_a_file =
        |code: &str| code.split_whitespace().nth_back(1).is_some_and(|word| word.ends_with("mod"));
    let text = String::from_utf8_lossy(request.text);
    let needs_neighbours = text.contains("include") || text.split(';').any(declares_a_file);
    let is_in_place =
        needs_neighbours && fs::read(request.original).is_ok_and(|it| it == request.text);
    call.push(if is_in_place { request.original.into() } else { request.copy.into() });
    native(call, request)
}

/// Ends a compiler's call with the name of the program that it is to make.
fn native(mut call: Call, request: &BuildRequest<'_>) -> Recipe {
    let program = format!("program{}", env::consts::EXE_SUFFIX);
    call.extend(split_call(&format!("-o {program}")));
    let executable = request.folder.join(program);
    Recipe {
        steps: vec![call],
        // Errors and warnings are recognised by their English.
        build_environment: [("LC_ALL", Some("C".into()))].into(),
        run: vec![executable.clone().into()],
        executable: Some(executable),
        ..Recipe::default()
    }
}

/// The helper is built for Java 8, since `java` may be older than `javac`.
pub fn java(request: &BuildRequest<'_>) -> Recipe {
    let BuildRequest { memory, stack, .. } = request;
    // A small young generation leaves nearly all of the heap to one large array. With reserved
    // pages, a stack overflow would cost seven times the stack. Java 8 lacks that flag.
    // Temporary files belong in the scratch folder, which is above the one that it runs in.
    let jvm = format!(
        "java -Xmx{memory} -Xms{memory} -Xss{stack} -XX:+UseSerialGC -XX:NewRatio=15 \
         -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -XX:-UsePerfData \
         -XX:MaxJavaStackTraceDepth=20 -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
         -Djava.io.tmpdir=.. -DONLINE_JUDGE=true"
    );
    // `-Xss` is for every thread, and a 32-bit JVM has no room for so many large stacks. This
    // flag gives 4 MB to all threads but the main one.
    let small_jvm = format!("{jvm} -XX:ThreadStackSize=4096");
    // On Linux a JVM reads file names by the locale, and under `LANG=C` only those in ASCII.
    let utf8_file_names = ("LC_ALL", Some("C.UTF-8".into()));
    Recipe {
        helpers: &[("TallyBuild.java", include_str!("TallyBuild.java"))],
        steps: vec![
            split_call("javac -source 8 -target 8 -Xlint:-options -cp . -d . TallyBuild.java"),
            split_call("java -cp . TallyBuild"),
        ],
        build_environment: [utf8_file_names.clone()].into(),
        virtual_machines: vec![split_call(&jvm), split_call(&small_jvm)],
        run: vec!["-jar".into(), request.way_back.join("program.jar").into()],
        run_environment: [
            utf8_file_names,
            // The user's own options would clash with ours, or override the limits.
            ("JAVA_TOOL_OPTIONS", None),
            ("JDK_JAVA_OPTIONS", None),
            ("_JAVA_OPTIONS", None),
        ]
        .into(),
        ..Recipe::default()
    }
}

/// Python imports the first `sitecustomize` on its path as it starts: one to check, and one to run.
pub fn python(request: &BuildRequest<'_>) -> Recipe {
    let python = split_call(&format!("{} -B -X utf8", toolchain::python()));
    // From 3.13 on, `FORCE_COLOR` would fill a traceback with escapes.
    let no_colour = ("PYTHON_COLORS", Some("0".into()));
    Recipe {
        helpers: &[
            ("check/sitecustomize.py", include_str!("check/sitecustomize.py")),
            ("run/sitecustomize.py", include_str!("run/sitecustomize.py")),
        ],
        steps: vec![[&python[..], &[request.copy.into()]].concat()],
        build_environment: [("PYTHONPATH", Some("check".into())), no_colour.clone()].into(),
        run: [python, vec![request.folder.join(request.copy).into()]].concat(),
        run_environment: [
            no_colour,
            ("PYTHONPATH", Some(request.way_back.join("run").into())),
            ("TALLY_PYTHONPATH", env::var_os("PYTHONPATH")),
            ("TALLY_FOLDER", env::current_dir().ok().map(Into::into)),
            ("TALLY_SOURCE", Some(request.original.into())),
        ]
        .into(),
        ..Recipe::default()
    }
}

fn split_call(text: &str) -> Call {
    text.split_whitespace().map(Into::into).collect()
}
