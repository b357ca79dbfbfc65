//! The checks that every problem gets, and helpers for those in each problem's own `tests`.

use std::collections::HashSet;
use std::path::PathBuf;

use assert_cmd::Command;
use rand::SeedableRng;
use tempfile::TempDir;

use crate::cases;
use crate::problem::{in_workspace, Problem, Rng};
use crate::problems::ALL;
use crate::reader::Spacing;
use crate::recipe::Recipe;
use crate::shrink::shrink;

/// Defines `fn $name(&str) -> String`, which runs a submission in this process.
macro_rules! in_process {
    ($name:ident, $path:literal, $($parse:ident)::+ $(, $finish:expr)?) => {
        #[allow(dead_code)]
        #[clippy::msrv = "1.56"]
        #[path = $path]
        mod $name;

        #[allow(unused_variables)]
        fn $name(input: &str) -> String {
            let (problem, warnings) = $name::fast_io::scan(input.as_bytes(), $name::$($parse)::+).unwrap();
            assert!(warnings.is_empty(), "{warnings:?} on\n{input}");
            let solve = $name::solve;
$(let solve = $finish;)?
format!("{}\n", solve(problem))
        }
    };
}
pub(crate) use in_process;

pub fn rng() -> Rng {
    Rng::seed_from_u64(1)
}

/// A source built as a judge builds it.
pub struct Binary {
    path: PathBuf,
    _folder: TempDir,
}

impl Binary {
    pub fn of(problem: &dyn Problem) -> Binary {
        Binary::build(problem, problem.statement().submission)
    }

    fn build(problem: &dyn Problem, source: &str) -> Binary {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Main").with_extension(std::env::consts::EXE_EXTENSION);
        let setting = format!("problem={:?}", problem.statement().name);
        Command::new("rustc")
            .args(["--edition", "2021", "-O", "--cfg", &setting, "-o"])
            .args([&path, &in_workspace(source)])
            .assert()
            .success();
        Binary { path, _folder: folder }
    }

    #[track_caller]
    pub fn answers(&self, input: &str, answer: &str) {
        Command::new(&self.path)
            .write_stdin(input)
            .assert()
            .code(0)
            .stdout(answer.to_owned())
            .stderr("");
    }
}

#[track_caller]
pub fn invalid(problem: &'static dyn Problem, input: &str, reason: &str) {
    let found = problem.validate(input.as_bytes(), Spacing::Exact).unwrap_err().to_string();
    assert!(found.contains(reason), "{found}");
}

/// The inputs of the fixed set.
pub fn fixed_inputs(problem: &'static dyn Problem) -> Vec<String> {
    Recipe::fixed_set(problem).into_iter().map(|(_, input)| input).collect()
}

#[test]
fn every_generated_input_is_valid() {
    for &problem in ALL {
        let sizes = problem.statement().sizes.clone();
        let sizes =
            sizes.clone().filter(|size| *size <= 64 || size % 97 == 0).chain([*sizes.end()]);
        for (size, shape) in itertools::iproduct!(sizes, 0..problem.shapes().len()) {
            for seed in 0..if size <= 10 { 20 } else { 1 } {
                let recipe = Recipe { problem, shape, size, seed };
                let input = recipe.input();
                let tidy = problem.validate(input.as_bytes(), Spacing::Exact);
                assert_eq!(
                    tidy.map_err(|error| error.to_string()),
                    Ok(input),
                    "{}",
                    recipe.command()
                );
            }
        }
    }
}

#[test]
fn the_seed_reaches_every_shape_and_both_extreme_sizes() {
    for &problem in ALL {
        let recipes: Vec<_> = (0..1000).map(|seed| Recipe::from_seed(problem, seed)).collect();
        let shapes: HashSet<_> = recipes.iter().map(Recipe::shape_name).collect();
        let sizes: HashSet<_> = recipes.iter().map(|recipe| recipe.size).collect();
        let allowed = &problem.statement().sizes;
        assert_eq!(shapes.len(), problem.shapes().len());
        assert_eq!(
            (sizes.iter().min(), sizes.iter().max()),
            (Some(allowed.start()), Some(allowed.end()))
        );
    }
}

#[test]
fn the_references_agree_with_the_fixtures() {
    for &problem in ALL {
        let mut checked = 0;
        for case in cases::fixtures(problem).unwrap() {
            if let Ok(input) = problem.validate(&case.input, Spacing::Loose) {
                let (found, stored) =
                    (problem.answer(&input).unwrap(), String::from_utf8(case.answer).unwrap());
                assert!(found.split_whitespace().eq(stored.split_whitespace()), "{}", case.origin);
                checked += 1;
            }
        }
        assert!(checked > 0);
    }
}

/// `cargo judge test` on each submission adds the fixed set, in the tests of the commands.
#[test]
fn real_binaries_agree_with_the_references_on_random_input() {
    for &problem in ALL {
        let (ours, textbook) =
            (Binary::of(problem), Binary::build(problem, problem.statement().textbook));
        for seed in 0..200 {
            let input = Recipe::from_seed(problem, seed).input();
            let answer = problem.answer(&input).unwrap();
            ours.answers(&input, &answer);
            if seed < 50 {
                textbook.answers(&input, &answer);
            }
        }
    }
}

#[test]
fn loose_spacing_reads_as_the_exact_file() {
    for &problem in ALL {
        let input = Recipe { problem, shape: 0, size: 4, seed: 1 }.input();
        for untidy in [
            input.replace('\n', "\r\n"),
            input.replace('\n', " "),
            input.replace(' ', "\t\u{a0}"),
            input.trim_end().into(),
            format!("\u{feff}{input}"),
            format!("{input}\n\x1a"),
        ] {
            assert!(problem.validate(untidy.as_bytes(), Spacing::Exact).is_err(), "{untidy:?}");
            assert_eq!(problem.validate(untidy.as_bytes(), Spacing::Loose).unwrap(), input);
        }
        for wrong in
            [format!("0{input}"), format!("+{input}"), format!("{input}1\n"), String::new()]
        {
            assert!(problem.validate(wrong.as_bytes(), Spacing::Loose).is_err(), "{wrong:?}");
        }
    }
}

#[test]
fn shrinking_offers_only_valid_input_and_ends_at_the_smallest() {
    for &problem in ALL {
        let start = Recipe { problem, shape: 0, size: 20, seed: 1 }.input();
        let end = shrink(problem, start, |input| {
            problem.validate(input.as_bytes(), Spacing::Exact).map(|_| true)
        });
        let shortest = fixed_inputs(problem).iter().map(String::len).min().unwrap();
        assert!(end.unwrap().len() <= shortest + 2, "{}", problem.statement().name);
    }
}

#[test]
fn every_shape_can_be_drawn() {
    for &problem in ALL {
        let statement = problem.statement();
        for (size, shape) in itertools::iproduct!(
            [*statement.sizes.start(), statement.tiny, 50],
            0..problem.shapes().len()
        ) {
            let picture = problem.draw(&Recipe { problem, shape, size, seed: 1 }.input()).unwrap();
            assert!(picture.canvas.width() > 0);
            let (answer, svg) = (picture.answer.clone(), picture.into_svg());
            assert!(svg.contains(&answer));
            assert!(svg::read(&svg)
                .unwrap()
                .all(|event| !matches!(event, svg::parser::Event::Error(_))));
        }
    }
}
