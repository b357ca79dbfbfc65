//! The rules of docs/input.md that hold for every submission.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use assert_cmd::assert::OutputAssertExt;
use itertools::Itertools;
use predicates::prelude::*;
use predicates::str::{contains, is_match};
use rand::seq::IndexedRandom;
use rand::RngExt;

use super::{answers, feed, rejects, rng, warns, ERROR_LINE, WARNING_LINE};
use crate::SUBMISSION;

const INPUT: &str = SUBMISSION.sample.0;
const ANSWER: &str = SUBMISSION.sample.1;

#[test]
fn spacing_does_not_matter() {
    for line_break in ["\n", "\r\n", "\r", "\n\n\n", "  \n", "\t\r\n ", " ", "\u{a0}\n"] {
        for space in [" ", "\t", "   ", "\u{a0}"] {
            answers(INPUT.replace(' ', space).replace('\n', line_break), ANSWER);
        }
    }
    answers(INPUT.trim_end(), ANSWER);
    answers(format!("\n \n{INPUT}"), ANSWER);
    answers(INPUT.replacen(' ', "\n", 1), ANSWER);
    answers(INPUT.replace(' ', "\n"), ANSWER);
}

#[test]
fn marks_at_either_end_do_not_matter() {
    answers(format!("\u{feff}{INPUT}"), ANSWER);
    answers(format!("{INPUT}\x1a"), ANSWER);
    answers(format!("\u{feff}{}\x1a", INPUT.trim_end()), ANSWER);
}

#[test]
fn leftover_data_gets_a_warning_with_its_line() {
    let line = INPUT.lines().count() + 2;
    for line_break in ["\n", "\r\n", "\r"] {
        let input = format!("{INPUT}\n7 \x1b more\nand more").replace('\n', line_break);
        warns(input, ANSWER, &format!("line {line}: ignored"));
    }
}

#[test]
fn empty_or_cut_off_input_is_an_error() {
    for empty in ["", " \n", "\u{feff}", "\x1a"] {
        rejects(empty, "found the end of the input");
    }
    for (end, _) in INPUT.trim_end().match_indices([' ', '\n']) {
        let line = INPUT[..end].lines().count();
        rejects(&INPUT[..end], &format!("line {line}: "));
    }
}

#[test]
fn a_bad_word_anywhere_is_an_error_that_quotes_it() {
    let lines = INPUT.lines().map(|line| line.split(' ').collect_vec()).collect_vec();
    for (y, line) in lines.iter().enumerate() {
        for x in 0..line.len() {
            for bad in ["Input:", "3,", "1.0", "-", "2000000000", "4294967299"] {
                let mut lines = lines.clone();
                lines[y][x] = bad;
                let input = lines.iter().map(|line| line.join(" ")).join("\n");
                rejects(&input, &format!("line {}: expected ", y + 1));
                rejects(&input, &format!(", found \"{bad}\""));
            }
        }
    }
}

#[test]
fn what_was_found_is_short_and_escaped() {
    rejects(b"\x1b[2J\x07\xff\x00", r#"found "\u{1b}[2J\u{7}\u{fffd}\u{0}""#);
    rejects("9".repeat(100_000), r#"found "99999999999999999999..." (100000 bytes)"#);
}

#[test]
fn utf_16_is_named() {
    for text in [INPUT.to_owned(), format!("\u{feff}{INPUT}")] {
        rejects(text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec(), "UTF-16");
        rejects(text.encode_utf16().flat_map(u16::to_be_bytes).collect_vec(), "UTF-16");
    }
}

#[test]
fn more_than_128_mib_is_an_error() {
    // `rejects` would spend seconds on copies of this input.
    let mut input = INPUT.as_bytes().to_vec();
    input.resize((128 << 20) + 1, b' ');
    run_into(Stdio::null(), &input)
        .assert()
        .code(1)
        .stderr(is_match(ERROR_LINE).unwrap().and(contains("128 MiB")));
}

/// Runs with `stdout`, which is closed first if it is a pipe.
fn run_into(stdout: Stdio, input: &[u8]) -> Output {
    let mut command = Command::new(SUBMISSION.binary);
    let mut child =
        command.stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn a_closed_stdout_ends_quietly() {
    let output = run_into(Stdio::piped(), INPUT.as_bytes());
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let output = run_into(std::fs::File::create("/dev/full").unwrap().into(), INPUT.as_bytes());
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"error: cannot write the answer"));
}

#[test]
fn mangled_input_gets_an_answer_or_an_error() {
    let (error, warning) = (is_match(ERROR_LINE).unwrap(), is_match(WARNING_LINE).unwrap());
    let bytes = b"00112233456789  \n\n\r\t-+.x\0\x1a\xa0\xc2\xff";
    let mut rng = rng();
    for _ in 0..400 {
        let mut input = INPUT.as_bytes().to_vec();
        for _ in 0..rng.random_range(1..=3) {
            let at = rng.random_range(0..input.len());
            let removed = at..at + rng.random_range(0..=1);
            let added = rng.random_range(0..=2);
            input.splice(removed, bytes.sample(&mut rng, added).copied());
        }
        let run = feed(SUBMISSION.binary, &input);
        if run.get_output().status.success() {
            run.stdout(is_match(r"\A\d+\n").unwrap()).stderr(predicate::eq("").or(warning.clone()));
        } else {
            run.code(1).stdout("").stderr(error.clone());
        }
    }
}
