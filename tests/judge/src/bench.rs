//! Measures a submission beside its textbook solution: instructions, time and memory.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{ensure, Context, Result};

use crate::language::Toolchain;
use crate::problem::Problem;
use crate::program::Program;
use crate::recipe::Recipe;
use crate::run::{catch_interrupts, End, Limits, Run};
use crate::site::Site;
use crate::text::tell;
use crate::workspace;

const TIMED_RUNS: usize = 5;

#[derive(Clone, Copy)]
pub struct Cost {
    /// `None` if valgrind is missing.
    pub instructions: Option<u64>,
    pub time: Duration,
    pub memory: u64,
}

impl Cost {
    fn worse_of_each(self, other: Cost) -> Cost {
        Cost {
            instructions: self.instructions.max(other.instructions),
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Costs {
    pub ours: Cost,
    /// `None` if there is no textbook solution, or it would take minutes.
    pub textbook: Option<Cost>,
}

impl Costs {
    pub fn worse_of_each(self, other: Costs) -> Costs {
        let textbooks = self.textbook.zip(other.textbook);
        Costs {
            ours: self.ours.worse_of_each(other.ours),
            textbook: textbooks.map(|(one, other)| one.worse_of_each(other)),
        }
    }
}

/// A problem's two programs, built.
pub struct Rivals {
    ours: Program,
    textbook: Option<Program>,
}

impl Rivals {
    pub fn build(problem: &Problem) -> Result<Rivals> {
        let files = workspace::fresh_submission(problem.name)?;
        let ours = build(&files.source)?;
        let textbook = if files.textbook.exists() { Some(build(&files.textbook)?) } else { None };
        Ok(Rivals { ours, textbook })
    }
}

pub struct Meter {
    /// The instructions that any Rust program spends, or `None` if valgrind is missing.
    floor: Option<u64>,
}

impl Meter {
    pub fn calibrate() -> Result<Meter> {
        if Command::new("valgrind").arg("--version").output().is_err() {
            tell("warning: valgrind is not installed, so instructions are not counted\n");
            return Ok(Meter { floor: None });
        }
        catch_interrupts();
        let folder = tempfile::tempdir()?;
        let source = folder.path().join("empty.rs");
        fs::write(&source, "fn main() {}")?;
        Ok(Meter { floor: Some(count_instructions(&build(&source)?, "")?) })
    }

    /// What both programs cost on the recipe's input. They must give the same output.
    pub fn compare(&self, rivals: &Rivals, recipe: Recipe) -> Result<Costs> {
        let input = recipe.input().to_string();
        let (ours, our_output) = self.measure(&rivals.ours, &input)?;
        let generator = recipe.generator;
        let too_slow = generator.textbook_is_quadratic && recipe.size == generator.huge;
        match &rivals.textbook {
            Some(program) if !too_slow => {
                let (textbook, output) = self.measure(program, &input)?;
                ensure!(our_output == output, "the submission and the textbook solution disagree");
                Ok(Costs { ours, textbook: Some(textbook) })
            }
            _ => Ok(Costs { ours, textbook: None }),
        }
    }

    /// The program's cost, and its output.
    fn measure(&self, program: &Program, input: &str) -> Result<(Cost, Vec<u8>)> {
        let mut cost = Cost { instructions: None, time: Duration::MAX, memory: 0 };
        if let Some(floor) = self.floor {
            cost.instructions = Some(count_instructions(program, input)?.saturating_sub(floor));
        }
        let mut output = Vec::new();
        for _ in 0..TIMED_RUNS {
            let run = run_to_end(program, input)?;
            cost.time = cost.time.min(run.elapsed);
            cost.memory = cost.memory.max(run.usage.memory);
            output = run.stdout;
        }
        Ok((cost, output))
    }
}

fn build(source: &Path) -> Result<Program> {
    Program::build(source, &Toolchain::default(), Site::Baekjoon)
        .with_context(|| format!("cannot build {source:?}"))
}

/// The count comes from cachegrind's file, whose format is fixed, and not from its messages.
fn count_instructions(program: &Program, input: &str) -> Result<u64> {
    let file = tempfile::NamedTempFile::new()?;
    // Valgrind expands a percent sign in the path.
    let path = file.path().to_string_lossy().replace('%', "%%");
    let out_file = format!("--cachegrind-out-file={path}");
    let valgrind = ["valgrind", "--tool=cachegrind", "--cache-sim=no", &out_file];
    let words = valgrind.map(OsString::from).into_iter().chain(program.invocation.words.clone());
    run_to_end(&Program::given(words.collect()), input)?;

    let profile = fs::read_to_string(file.path())?;
    let total = profile.lines().find_map(|line| line.strip_prefix("summary:"));
    Ok(total.context("valgrind gave no count")?.trim().parse()?)
}

fn run_to_end(program: &Program, input: &str) -> Result<Run> {
    let run = program.run(&[], input.as_bytes(), Limits::generous(600))?;
    ensure!(run.end == End::Success, "a run {}: {}", run.end, run.stderr);
    Ok(run)
}
