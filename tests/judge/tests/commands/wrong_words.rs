//! When a report names the first wrong word, and how it shows that word.

use itertools::{iproduct, Itertools};
use judge::cases::{Case, Origin};
use judge::checker::Checker;
use judge::site::Site;
use predicates::str::contains;

use crate::helpers::stdout;
use crate::marked_lines::{hundred, stressed, LUOGU};
use crate::verdicts::compared;

tests![
    a_word_past_the_first_marked_line_is_named,
    a_missing_or_an_extra_last_word_is_named,
    no_word_is_named_where_the_lines_pair_up,
    what_the_site_ignores_is_no_wrong_word,
    a_long_word_is_shown_round_its_difference,
    a_word_is_escaped_as_in_the_table,
    bytes_that_are_not_utf_8_are_shown_as_printed,
    stress_names_the_word_too["gcc"],
];

/// The sentence on a word, in the report of a failure.
fn named(settings: &str, answer: &str, output: &str) -> Option<String> {
    let report = stdout(&compared(settings, answer, output).code(1));
    report.lines().map(str::trim).find(|line| line.starts_with("Word ")).map(String::from)
}

/// Both sites and a tolerance all give this sentence.
#[track_caller]
fn all_say(answer: &str, output: &str, sentence: &str) {
    for (settings, end) in [("", "."), (LUOGU, "."), ("tolerance = 1e-9", " (tolerance 1e-9).")] {
        assert_eq!(named(settings, answer, output), Some(format!("{sentence}{end}")));
    }
}

fn a_word_past_the_first_marked_line_is_named() {
    let many = (1..=1000).join("\n");
    let (one, early_break) = (many.replace('\n', " "), many.replacen("2\n", "2 ", 1));
    for (answer, output) in [(&many, &one), (&one, &many), (&many, &early_break)] {
        all_say(answer, &output.replace("700", "701"), r#"Word 700 is "701", not "700""#);
    }
    // The first marked line has the right words, or none.
    for output in ["1  2\nx\n", " 1 2\nx\n", "\n1 2\nx\n"] {
        all_say("1 2\n3\n", output, r#"Word 3 is "x", not "3""#);
    }
}

fn a_missing_or_an_extra_last_word_is_named() {
    for (longer, shorter) in [("1\n2\n3\n", "1 2\n"), ("1 2 3\n", "1\n2\n")] {
        all_say(longer, shorter, r#"Word 3, "3", is missing: the output ends before it"#);
        all_say(shorter, longer, r#"Word 3, "3", is extra: the answer ends before it"#);
    }
}

fn no_word_is_named_where_the_lines_pair_up() {
    let (right, wrong) = (hundred(""), hundred("x"));
    let pairs = [
        (&*right, &*wrong),
        (&right, &format!("{right}101\n")),
        (&right, &wrong.replace('\n', "  \t\n")),
        ("1\n2 3\n", "1\n2\n\n"),
        ("1\n", ""),
        // The lines part only after the wrong word.
        ("1 2\n3\n", "1 x 3\n"),
    ];
    for (settings, (one, other)) in iproduct!(["", LUOGU], pairs) {
        assert_eq!(named(settings, one, other), None, "{one:?} {other:?}");
        assert_eq!(named(settings, other, one), None, "{other:?} {one:?}");
    }
}

fn what_the_site_ignores_is_no_wrong_word() {
    let (answer, output) = ("1\n2\n3\n", "1 2NUL\r\nx\r\n");
    assert_eq!(named("", answer, output).unwrap(), r#"Word 2 is "2\x00", not "2"."#);
    assert_eq!(named(LUOGU, answer, output).unwrap(), r#"Word 3 is "x", not "3"."#);
    assert_eq!(named(LUOGU, answer, "1 2NUL\n3\n"), None);
}

fn a_long_word_is_shown_round_its_difference() {
    let a = |count| "a".repeat(count);
    let shown = |middle| format!("...\"{}{middle}{}\"...", a(20), a(19));
    let [right, wrong] = ["b", "c"].map(|middle| format!("{}{middle}{}", a(500), a(500)));
    let sentence = format!("Word 2 is {}, not {}", shown("c"), shown("b"));
    all_say(&format!("1\n{right}\n"), &format!("1 {wrong}\n"), &sentence);

    let sentence = format!("Word 2, \"{}\"..., is missing: the output ends before it", a(40));
    all_say(&format!("1\n{right}\n"), " 1\n", &sentence);

    // The last characters differ only in their last byte.
    for count in 0..50 {
        let [answer, output] = ["1\n_합", "1 _핫"].map(|text| text.replace('_', &a(count)));
        let cause = Site::Baekjoon.cause(output.as_bytes(), &answer).unwrap();
        assert!(cause.contains("핫\", not ") && cause.ends_with("합\"."), "{cause}");
    }
}

fn a_word_is_escaped_as_in_the_table() {
    let sentence = r#"Word 2 is "\x1b[1m합\xe2\x80\x8b", not "합""#;
    all_say("1\n합\n", "1 \x1b[1m합\u{200b}\n", sentence);
}

fn bytes_that_are_not_utf_8_are_shown_as_printed() {
    let (answer, output) = ("1\n합\n", b"1 \xc7\xd5\n");
    let origin = Origin::Command(String::new());
    let case = Case { name: String::new(), input: Vec::new(), answer: answer.into(), origin };
    let objection = Checker::Tolerance(1e-9).objection(&case, output).unwrap();
    for cause in [Site::Baekjoon.cause(output, answer), objection].map(Option::unwrap) {
        assert!(cause.starts_with(r#"Word 2 is "\xc7\xd5", not "합""#), "{cause}");
    }
}

fn stress_names_the_word_too() {
    let run = stressed(&hundred("x").replace('\n', " ")).code(1);
    run.stdout(contains("\nWord 60 is \"60x\", not \"60\".\n"));
}
