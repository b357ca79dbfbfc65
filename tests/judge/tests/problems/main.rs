//! The checks that every known problem gets, and helpers for each problem's own tests.

mod castle;
mod logo;
mod pool;

use std::collections::HashSet;

use itertools::{iproduct, Itertools};
use svg::parser::Event;

use judge::cases;
use judge::picture::Picture;
use judge::problem::{Format, Generator, Input, Missing, Problem};
use judge::problems::{pool::POOL, KNOWN};
use judge::reader::Spelling::{Exact, Lenient};
use judge::recipe::Recipe;
use judge::shrink::{shrink, Shrunk, Trial};

#[track_caller]
fn invalid(problem: &Problem, input: &str, reason: &str) {
    let found = problem.format().unwrap().validate(input.as_bytes(), Exact).err().unwrap();
    assert!(found.to_string().contains(reason), "{found}");
}

fn picture(problem: &Problem, input: &str) -> Picture {
    problem.format().unwrap().read(input.as_bytes()).unwrap().0.draw().unwrap()
}

fn fixed_inputs(problem: &'static Problem) -> Vec<Box<dyn Input>> {
    Recipe::fixed_set(problem).unwrap().into_iter().map(|(_, input)| input).collect()
}

/// The problems that have both a parser and a generator.
fn generated() -> impl Iterator<Item = (&'static Problem, &'static Format, &'static Generator)> {
    KNOWN.iter().filter_map(|&problem| {
        Some((problem, problem.format.as_ref()?, problem.generator.as_ref()?))
    })
}

/// Fails on any error but that of an optional part.
fn if_present<T>(result: anyhow::Result<T>) -> Option<T> {
    result.map_err(|error| error.downcast::<Missing>().unwrap()).ok()
}

#[test]
fn every_generated_input_is_valid() {
    for (problem, format, generator) in generated() {
        let sizes = generator.sizes.clone().filter(|size| *size <= 64 || size % 97 == 0);
        let sizes = sizes.chain([*generator.sizes.end()]);
        for (size, shape) in iproduct!(sizes, 0..(generator.shapes)().len()) {
            for seed in 0..if size <= 10 { 20 } else { 1 } {
                let recipe = Recipe::new(problem, shape, size, seed).unwrap();
                let text = recipe.input().to_string();
                let read = format.validate(text.as_bytes(), Exact);
                let read = read.map_or_else(|error| error.to_string(), |input| input.to_string());
                assert_eq!(read, text, "{}", recipe.command());
            }
        }
    }
}

#[test]
fn the_seed_reaches_every_shape_and_both_extreme_sizes() {
    for (problem, _, generator) in generated() {
        let recipes = (0..1000).map(|seed| Recipe::from_seed(problem, seed).unwrap()).collect_vec();
        let shapes: HashSet<_> = recipes.iter().map(Recipe::shape_name).collect();
        assert_eq!(shapes.len(), (generator.shapes)().len());
        let sizes = recipes.iter().map(|recipe| recipe.size).minmax().into_option();
        assert_eq!(sizes, Some(generator.sizes.clone().into_inner()));
    }
}

#[test]
fn the_references_agree_with_every_fixture() {
    for problem in KNOWN {
        let Some(format) = &problem.format else { continue };
        for case in cases::fixtures(problem).unwrap() {
            let origin = case.origin.to_string();
            let (input, _) = format.read(&case.input).expect(&origin);
            let Some(answer) = if_present(input.answer()) else { break };
            assert!(answer.split_whitespace().eq(case.answer.split_whitespace()), "{origin}");
        }
    }
}

#[test]
fn the_tests_get_a_fixture_as_it_is_spelled() {
    let fixtures = cases::fixtures(&POOL).unwrap();
    let untidy = fixtures.iter().find(|case| case.name == "signed-and-spaced").unwrap();
    assert_eq!(untidy.input, "+3\u{3000}04\n9 9 9 9\n9 1 2 9\n9 9 9 9\n".as_bytes());
}

#[test]
fn untidy_spelling_is_not_exact_but_reads_as_the_exact_file() {
    for (problem, format, generator) in generated() {
        let input = Recipe::new(problem, 0, generator.tiny, 1).unwrap().input().to_string();
        let mut spellings = vec![
            input.replace('\n', "\r\n"),
            input.replace('\n', " "),
            input.replace('\n', "\t\u{a0}\n").replace(' ', "\u{3000}"),
            input.trim_end().into(),
            format!("\u{feff}{input}"),
            format!("{input}\n\x1a"),
        ];
        if input.starts_with(|first: char| first.is_ascii_digit()) {
            spellings.extend([format!("0{input}"), format!("+{input}")]);
        }
        for untidy in spellings {
            assert!(format.validate(untidy.as_bytes(), Exact).is_err(), "{untidy:?}");
            assert_eq!(format.validate(untidy.as_bytes(), Lenient).unwrap().to_string(), input);
        }
        for wrong in [format!("{input}1\n"), String::new()] {
            assert!(format.validate(wrong.as_bytes(), Lenient).is_err(), "{wrong:?}");
        }
    }
}

#[test]
fn shrinking_offers_only_valid_input_and_ends_at_the_smallest() {
    for (problem, format, generator) in generated() {
        let size = 20.min(*generator.sizes.end());
        let mut input = Recipe::new(problem, 0, size, 1).unwrap().input();
        let shrinks = input.simpler().next().is_some();
        let shrunk = shrink(&mut input, |simpler| {
            format.validate(simpler.to_string().as_bytes(), Exact)?;
            Ok(Trial::Fails)
        });
        assert_eq!(shrunk.unwrap(), Shrunk::Fully);
        let fixed = fixed_inputs(problem);
        let shortest = fixed.iter().map(|input| input.to_string().len()).min().unwrap();
        assert!(!shrinks || input.to_string().len() <= shortest + 2, "{input}");
    }
}

#[test]
fn every_shape_can_be_drawn() {
    for (problem, _, generator) in generated() {
        let sizes = [*generator.sizes.start(), generator.tiny, 50.min(*generator.sizes.end())];
        for (size, shape) in iproduct!(sizes, 0..(generator.shapes)().len()) {
            let input = Recipe::new(problem, shape, size, 1).unwrap().input();
            let Some(picture) = if_present(input.draw()) else { break };
            assert!(picture.canvas.width() > 0);
            let (answer, svg) = (picture.answer.clone(), picture.into_svg());
            assert!(svg.contains(&answer));
            assert!(svg::read(&svg).unwrap().all(|event| !matches!(event, Event::Error(_))));
        }
    }
}
