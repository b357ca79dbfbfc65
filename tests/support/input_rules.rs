//! The rules of docs/input.md that hold for every submission.

use std::process::{Command, Stdio};

use itertools::Itertools;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

use super::{
    answers, binary, feed, feed_for, mangled, rejects, started, warns, ERROR_LINE, WARNING_LINE,
};
use crate::SUBMISSION;

const INPUT: &str = SUBMISSION.sample.0;
const ANSWER: &str = SUBMISSION.sample.1;

#[test]
fn spacing_does_not_matter() {
    let unicode = ["\u{a0}\n", "\u{200b}\n", "\u{3000}\r\n"];
    for line_break in ["\n", "\r\n", "\r", "\n\n\n", "  \n", "\t\r\n ", " "].iter().chain(&unicode)
    {
        for space in [" ", "\t", "   ", "\u{a0}", "\u{3000}", "\u{2009}"] {
            answers(INPUT.replace(' ', space).replace('\n', line_break), ANSWER);
        }
    }
    answers(INPUT.trim_end(), ANSWER);
    answers(format!("\n \n{INPUT}"), ANSWER);
    answers(INPUT.replacen(' ', "\n", 1), ANSWER);
    answers(INPUT.replace(' ', "\n"), ANSWER);
}

#[test]
fn a_character_of_no_width_does_not_matter_anywhere() {
    for unseen in ["\u{200b}", "\u{200b}\u{200b}", "\u{200e}", "\u{feff}"] {
        answers(INPUT.replace("", unseen), ANSWER);
        answers(INPUT.replace('\n', &format!(" {unseen}\n{unseen}\n")), ANSWER);
    }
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
fn a_bad_word_in_place_of_any_number_is_an_error_that_quotes_it() {
    let too_large = ["2000000000", "4294967299", "18446744073709551619"];
    let too_large = too_large
        .into_iter()
        .filter(|bad| bad.parse::<u128>().unwrap() > SUBMISSION.largest_number);
    let lines = INPUT.lines().map(|line| line.split(' ').collect_vec()).collect_vec();
    for (y, line) in lines.iter().enumerate() {
        for x in line.iter().positions(|word| word.parse::<i128>().is_ok()) {
            for bad in ["Input:", "3,", "1.0", "-", "\u{ff11}"].into_iter().chain(too_large.clone())
            {
                let mut lines = lines.clone();
                lines[y][x] = bad;
                let input = lines.iter().map(|line| line.join(" ")).join("\n");
                let quoted = format!(", found \"{}\"", bad.escape_default());
                rejects(&input, &format!("line {}: expected ", y + 1)).stderr(contains(quoted));
            }
        }
    }
}

#[test]
fn what_was_found_is_short_and_escaped() {
    rejects("\x1b[2J\x07\u{e9}\x00", r#"found "\u{1b}[2J\u{7}\u{e9}\u{0}""#);
    rejects("9".repeat(100_000), r#"found "99999999999999999999..." (100000 bytes)"#);
}

#[test]
fn a_file_in_another_encoding_is_to_be_saved_as_utf_8() {
    let advice = "found text that is not UTF-8; save the file as UTF-8";
    let marked = format!("\u{feff}{INPUT}");
    rejects(marked.encode_utf16().flat_map(u16::to_le_bytes).collect_vec(), advice);
    rejects(marked.encode_utf16().flat_map(u16::to_be_bytes).collect_vec(), advice);
    // Latin-1's no-break space, past the header, so that it reaches the submission's own reader.
    let (header, body) = INPUT.split_once('\n').unwrap();
    rejects([header.as_bytes(), b"\n\xa0", body.as_bytes()].concat(), advice);
}

#[test]
fn more_than_128_mib_is_an_error() {
    let mut input = INPUT.as_bytes().to_vec();
    input.resize((128 << 20) + 1, b' ');
    rejects(input, "128 MiB");
}

#[test]
fn a_closed_stdout_ends_quietly() {
    let mut program = started();
    drop(program.stdout.take());
    feed_for(ANSWER, program, INPUT.as_bytes()).code(0).stderr("");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_full_disk_is_an_error() {
    let mut command = Command::new(binary());
    command.stdin(Stdio::piped()).stderr(Stdio::piped());
    let program = command.stdout(std::fs::File::create("/dev/full").unwrap()).spawn().unwrap();
    let run = feed_for(ANSWER, program, INPUT.as_bytes());
    run.code(1).stderr(starts_with("error: cannot write the answer"));
}

#[test]
fn mangled_input_gets_an_answer_or_an_error() {
    // The answer has the sample's form, where that starts with a line of one number.
    let is_number = ANSWER.lines().next().unwrap().parse::<u64>().is_ok();
    let answer = is_match(if is_number { r"\A\d+\n" } else { r"\n\z" }).unwrap();
    let (error, warning) = (ERROR_LINE.clone(), WARNING_LINE.clone());
    for input in mangled(INPUT, 400) {
        let run = feed(binary(), &input);
        if run.get_output().status.success() {
            run.stdout(answer.clone()).stderr(predicate::eq("").or(warning.clone()));
        } else {
            run.code(1).stdout("").stderr(error.clone());
        }
    }
}
