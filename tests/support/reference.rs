//! The tests for a submission whose problem has a parser, a generator, a reference and a textbook
//! solution.

use judge::cases::{self, Case};
use judge::problem::Problem;
use judge::recipe::Recipe;
use judge::{problems, workspace};

use crate::support::source::{build_alone, passes};
use crate::support::{answers, binary, feed, mangled};
use crate::SUBMISSION;

fn problem() -> &'static Problem {
    problems::named(SUBMISSION.name)
}

/// Their answers are the reference's.
fn random_cases(count: u64) -> impl Iterator<Item = Case> {
    (0..count).map(|seed| {
        let recipe = Recipe::from_seed(problem(), seed).unwrap();
        let input = recipe.input();
        Case {
            name: seed.to_string(),
            input: input.to_string().into(),
            answer: input.answer().unwrap(),
            origin: cases::Origin::Command(recipe.command()),
        }
    })
}

#[test]
fn the_binary_agrees_on_random_input() {
    random_cases(200).for_each(|case| answers(case.input, &case.answer));
}

/// It trusts its input, so it gets only the valid fixtures, as the statement spells them.
#[test]
fn the_textbook_solution_alone_in_edition_2021() {
    let built = build_alone(&workspace::submission(SUBMISSION.name).unwrap().textbook, "2021");
    let mut allowed = Vec::new();
    for case in cases::fixtures(problem()).unwrap() {
        if let Ok(input) = problem().respell(case.input) {
            allowed.push(Case { input, ..case });
        }
    }
    assert!(allowed.iter().any(|case| case.name == "sample-1"));
    allowed
        .into_iter()
        .chain(random_cases(50))
        .for_each(|case| passes(&built, &case, problem().site));
}

#[test]
fn the_judge_and_the_binary_both_read_a_number_of_any_length() {
    let (sample, answer) = SUBMISSION.sample;
    let padded = "0".repeat(30) + sample;
    let (read, _) = problem().format().unwrap().read(padded.as_bytes()).unwrap();
    assert_eq!(read.answer().unwrap(), answer);
    answers(padded, answer);
}

/// Each has its own list of them.
#[test]
fn the_judge_and_the_binary_look_past_the_same_characters() {
    for symbol in ('\u{2009}'..='\u{2011}').chain('\u{205e}'..='\u{2065}').chain(['\u{feff}']) {
        let input = format!("0{symbol}{}", SUBMISSION.sample.0);
        let read = problem().format().unwrap().read(input.as_bytes());
        let answer = read.and_then(|(input, _)| input.answer()).unwrap_or_default();
        feed(binary(), input.as_bytes()).stdout(answer);
    }
}

#[test]
fn the_judge_reads_every_spelling_as_the_binary_does() {
    let sample = SUBMISSION.sample.0;
    // A space between all digits makes pool's spaced rows, and more numbers for the others.
    let spaced = String::from_iter(sample.chars().flat_map(|symbol| [symbol, ' ']));
    for sample in [sample.into(), sample.replace('\n', " "), spaced.replace('\n', " "), spaced] {
        for input in mangled(&sample, 250) {
            let run = feed(binary(), &input);
            let ours = Some(run.get_output()).filter(|output| output.status.success());
            let read = problem().format().unwrap().read(&input);
            let answer = read.and_then(|(input, _)| input.answer()).map(String::into_bytes).ok();
            assert_eq!(ours.map(|run| &run.stdout), answer.as_ref(), "{}", input.escape_ascii());
        }
    }
}
