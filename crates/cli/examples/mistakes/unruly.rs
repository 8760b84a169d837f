//! Programs that the limiter has to cope with. The right answer is 2.

use std::hint::black_box;
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

/// A habit that starts children writes their process numbers to `pid_file`.
pub fn behave(habit: &str, pid_file: Option<&String>) {
    let start = |habit: &str| {
        let mut child = Command::new(env::current_exe().unwrap());
        // In a group of its own, a child is out of reach of a kill aimed at its parent's.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut child, 0);
        let pid = child.args(["unruly", habit]).spawn().map(|child| child.id()).unwrap();
        fs::write(pid_file.unwrap(), format!("{} {pid}\n", process::id())).unwrap();
    };
    let nap = || thread::sleep(Duration::from_secs(600));
    match habit {
        "answer" => println!("2"),
        "trailing-blanks" => print!("2  \r\n \r\n"),
        "trailing-tab" => println!("2\t"),
        "trailing-form-feed" => println!("2\x0c"),
        "no-newline" => print!("2"),
        "leading-blank" => println!(" 2"),
        "extra-line" => println!("2\n2"),
        "silent" => {}
        "print-the-temporary-folder" => println!("{:?}", env::temp_dir()),
        "escapes" => io::stdout().write_all(b"\x1b[2J\x07\xff\xef\xbb\xbf2\n").unwrap(),
        "chatty" => {
            eprint!("{}", "debug\n".repeat(1 << 20));
            println!("2");
        }
        "exit-3" => {
            println!("2");
            process::exit(3);
        }
        "chatty-crash" => {
            eprint!("{}", "debug\n".repeat(1 << 20));
            eprintln!("the cause");
            process::exit(1);
        }
        "long-line-crash" => {
            eprintln!("{}the cause", "debug ".repeat(1 << 20));
            process::exit(1);
        }
        "abort" => process::abort(),
        "loop" => {
            // One that has not read is told of that alone.
            io::stdin().lines().next();
            loop {
                black_box(());
            }
        }
        "sleep" => nap(),
        "doze" => loop {
            thread::sleep(Duration::from_micros(500));
        },
        #[cfg(target_os = "linux")]
        "work-for-150-ms" => {
            // The first number is the time on a core, in nanoseconds.
            let worked = || fs::read_to_string("/proc/self/schedstat").unwrap();
            while worked().split(' ').next().unwrap().parse::<u64>().unwrap() < 150_000_000 {}
            println!("2");
        }
        "flood-on-one-row" => {
            let is_one_row = io::stdin().lines().next().unwrap().unwrap() == "1";
            behave(if is_one_row { "flood" } else { "answer" }, None)
        }
        "flood" => loop {
            // This carries on even once the pipe is closed.
            let _ = io::stdout().write_all(&[b'2'; 4096]);
        },
        // The word after the habit is the file's length in megabytes.
        "claim-the-disk" => {
            let log = fs::File::create(env::temp_dir().join("log.txt")).unwrap();
            log.set_len(pid_file.unwrap().parse::<u64>().unwrap() << 20).unwrap();
            println!("2");
        }
        "nest-1500-folders" => {
            env::set_current_dir(env::temp_dir()).unwrap();
            for _ in 0..1500 {
                fs::create_dir("d").and_then(|()| env::set_current_dir("d")).unwrap();
            }
            // So that it is measured as it runs, and not only once it has ended.
            thread::sleep(Duration::from_millis(100));
            let megabytes = pid_file.unwrap().parse::<u64>().unwrap();
            fs::File::create("log.txt").and_then(|log| log.set_len(megabytes << 20)).unwrap();
            println!("2");
        }
        "eat-memory" => {
            let _meal = black_box(vec![1u8; 400 << 20]);
            nap();
        }
        "ask-for-a-petabyte" => drop(black_box(Vec::<u8>::with_capacity(1 << 50))),
        "log-and-ask-for-a-petabyte" => {
            eprint!("debug ");
            behave("ask-for-a-petabyte", None);
        }
        "hold-40-mb" => println!("{}", black_box(vec![2u8; 40 << 20])[0]),
        "recurse" => println!("{}", depth(500_000) / 250_000),
        "leave-a-child" => {
            start("sleep");
            println!("2");
        }
        // Fails twice, which sets `stress` shrinking, and then hangs.
        "hang-on-the-third-run" => {
            match fs::read_to_string(pid_file.unwrap()).unwrap_or_default() {
                runs if runs.len() < 2 => fs::write(pid_file.unwrap(), runs + ".").unwrap(),
                _ => {
                    start("sleep");
                    nap();
                }
            }
        }
        "answer-once-deleted" => {
            start("sleep");
            while fs::exists(pid_file.unwrap()).unwrap() {
                thread::sleep(Duration::from_millis(10));
            }
            println!("2");
        }
        "wait-for-sleep" | "wait-for-loop" | "wait-for-eat-memory" => {
            start(&habit["wait-for-".len()..]);
            nap();
        }
        _ => panic!("no such habit: {habit}"),
    }
}

/// Needs some tens of megabytes of stack, where the usual limit is 8.
fn depth(levels: u32) -> u32 {
    let frame = black_box([1u8; 100]);
    if levels == 0 { 0 } else { black_box(depth(levels - 1)) + u32::from(black_box(&frame)[0]) }
}
