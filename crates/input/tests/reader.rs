//! The reader on input that trickles in, fails, or is noise.

use std::io::{self, ErrorKind, Read};
use tally_input::{dice, mines, tower};
use tally_testkit::{Sample, check, own_samples, spellings};

/// Gives one byte a call, with an interruption before each.
struct Trickle<'a> {
    bytes: &'a [u8],
    interrupted: bool,
}

fn trickle(bytes: &[u8]) -> Trickle<'_> {
    Trickle { bytes, interrupted: false }
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupted = !self.interrupted;
        if self.interrupted {
            return Err(ErrorKind::Interrupted.into());
        }
        self.bytes.read(&mut buffer[..1])
    }
}

/// Stands for a terminal where nothing more will be typed.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader would wait here for ever")
    }
}

fn refusal(input: impl Read) -> String {
    mines::read(input).unwrap_err().to_string()
}

#[test]
fn the_projects_own_inputs_earn_no_warning() {
    fn check(problem: &str, warning: fn(&[u8]) -> Option<String>) {
        for Sample { name, input, .. } in own_samples(problem) {
            assert_eq!(warning(&input), None, "{name}");
        }
    }
    check("mines", |input| mines::read(input).unwrap().warning);
    check("tower", |input| tower::read(input).unwrap().warning);
    check("dice", |input| dice::read(input).unwrap().warning);
}

#[test]
fn every_spelling_may_arrive_a_byte_at_a_time() {
    for spelling in spellings("4\n1 20 3 0\n") {
        let input = mines::read(trickle(&spelling)).unwrap();
        assert_eq!(input.value, [1, 20, 3, 0], "{}", spelling.escape_ascii());
        assert!(input.warning.is_none());
    }
}

#[test]
fn nothing_is_read_past_the_line_of_the_last_number() {
    for end in ["\n", "\r\n", " \x1a\n", "\nhalf a line"] {
        let text = format!("1\n\n2{end}");
        assert!(tower::read(trickle(text.as_bytes()).chain(Silence)).is_ok());
        assert!(tower::read(text.as_bytes().chain(Silence)).is_ok());
    }
}

#[test]
fn each_line_ending_counts_once() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = "3\n1\n\n1 \n\n x\n1\n".replace('\n', ending);
        let expected = "line 6: expected clue 3 of 3, found \"x\": invalid digit found in string";
        assert_eq!(refusal(text.as_bytes()), expected);
        assert_eq!(refusal(trickle(text.as_bytes())), expected);
    }
}

#[test]
fn an_endless_stream_is_refused() {
    for byte in [b' ', b'\n', 0, 0xff] {
        assert!(refusal(b"2 1 ".chain(io::repeat(byte))).ends_with("the input is over 64 MB"));
    }
}

#[test]
#[ignore = "slow: make test-slow"]
fn the_longest_board_fits_the_limit_even_in_full_width() {
    let text = format!("10000000\r\n{}\r\n", "１\u{3000}".repeat(10_000_000));
    assert!(mines::read(text.as_bytes().chain(Silence)).unwrap().value == vec![1; 10_000_000]);
}

#[test]
fn a_long_word_is_quoted_in_part() {
    let expected = format!("found \"{}\": invalid digit found in string", "x".repeat(40));
    assert!(refusal("x".repeat(100_000).as_bytes()).ends_with(&expected));
}

#[test]
fn half_a_character_is_not_dropped() {
    assert!(refusal(&b"1 1\xef\xbc"[..]).contains("not UTF-8"));
    let input = mines::read(&b"1 1 \xe3"[..]).unwrap();
    assert_eq!((input.value, input.warning.is_some()), (vec![1], true));
}

#[test]
fn an_invisible_mark_does_not_split_a_number() {
    for mark in ['\u{200b}', '\u{feff}'] {
        let input = mines::read(format!("1 1{mark}2{mark}\n{mark}").as_bytes()).unwrap();
        assert_eq!((input.value, input.warning), (vec![12], None));
    }
}

#[test]
fn what_only_resembles_a_digit_is_refused() {
    for word in ["10⁹", "②", "½"] {
        assert!(refusal(format!("1 {word}").as_bytes()).contains(&format!("found \"{word}\"")));
    }
}

#[test]
fn a_read_error_is_named() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::new(ErrorKind::Other, "bad disk"))
        }
    }
    assert_eq!(refusal(b"2 ".chain(Broken)), "bad disk");
}

/// Whether the outcome is the same in one piece and in single bytes, and a refusal is one line.
fn reads_calmly(bytes: Vec<u8>) -> bool {
    let values = |[first, second, third]: [&mut dyn Read; 3]| {
        (
            mines::read(first).map(|input| input.value).map_err(|cause| cause.to_string()),
            tower::read(second).map(|input| input.value).map_err(|cause| cause.to_string()),
            dice::read(third).map(|input| input.value).map_err(|cause| cause.to_string()),
        )
    };
    let whole = values([&mut &bytes[..], &mut &bytes[..], &mut &bytes[..]]);
    let trickled = values([&mut trickle(&bytes), &mut trickle(&bytes), &mut trickle(&bytes)]);
    let same = whole == trickled;
    let mut refusals = [whole.0.err(), whole.1.err(), whole.2.err()].into_iter().flatten();
    same && refusals.all(|refusal| !refusal.contains(char::is_control))
}

#[test]
fn arbitrary_bytes_are_read_calmly() {
    check(3000, 40, reads_calmly as fn(_) -> _);
}

#[test]
fn arbitrary_near_misses_are_read_calmly() {
    fn property(picks: Vec<u8>) -> bool {
        let alphabet = b"0112233 \n \n \n\r\r-+\x1a\xff\xfe\xc2\xa0\0";
        let pick = |index| alphabet[usize::from(index) % alphabet.len()];
        reads_calmly(picks.into_iter().map(pick).collect())
    }
    check(20_000, 20, property as fn(_) -> _);
}

#[test]
fn a_bad_byte_is_refused_without_a_wait_and_on_its_own_line() {
    let expected = "line 2: expected clue 1 of 1, found text that is not UTF-8; save it as UTF-8";
    assert_eq!(refusal(b"1\n\xff\n".chain(Silence)), expected);
}

#[test]
fn a_real_character_is_not_called_a_bad_byte() {
    assert!(refusal(trickle("1 😀 ".as_bytes())).contains("found \"😀\""));
}
