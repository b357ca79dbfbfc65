//! `cargo judge stress`

use std::io::{self, IsTerminal, Stdout, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{value_parser, Args};
use judge::cases::Case;
use judge::counterexample::{Counterexample, Shrinking};
use judge::files::{check_new, write_new};
use judge::picture::Picture;
use judge::problem::Problem;
use judge::report::explain;
use judge::search::{Found, Search};
use judge::task::Task;
use judge::text::{note_line, printable, tell, Detail};
use judge::verdict::Outcome;

use super::judging;
use super::screen::{fits, fullest};
use super::show::show_command;

const NEEDS: &str = "It needs a generator and a reference: the problem's own, or those of \
    --generator and --reference or a problem.toml. It runs no stored case, and --cases only names \
    the folder of a problem.toml.";

#[derive(Args)]
#[command(after_help = NEEDS)]
pub struct Options {
    #[command(flatten)]
    judging: judging::Options,
    /// Another seed tries other inputs
    #[arg(long, value_name = "K", default_value_t = 1)]
    seed: u64,
    /// How many inputs to try. One that repeats another is not run
    #[arg(long, value_name = "N", default_value_t = 3000)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    runs: u64,
    /// Write the shrunk input to this new file and, if it is NAME.in, its answer to NAME.out
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let task = options.judging.task()?;
    let save = options.save.as_deref().map(Save::checked).transpose()?;
    task.check_can_make_cases()?;
    let Some(solution) = options.judging.solution(&task, out)? else { return Ok(false) };

    let mut search = Search::new(&solution, options.seed, options.runs);
    let found = search.find()?;
    let runs = search.runs();
    let seed = options.seed;
    match found {
        Found::Nothing { note } => {
            drop(search);
            if task.checker.is_some() {
                tell(solution.limits());
            }
            if let Some(note) = note {
                tell(note_line(note));
            }
            writeln!(out, "No failure in {runs} runs from seed {seed}.")?;
            Ok(true)
        }
        Found::Failure(mut found) => {
            // The smallest failure so far is worth showing even if Ctrl-C cuts this short.
            let shrinking = search.shrink(&mut found);
            tell(solution.limits());
            let origin = printable(&found.outcome.case.origin.to_string());
            let heading = format!(
                "Run {runs} from seed {seed} failed: {origin}\n{} {} on",
                how_it_gets(&shrinking, &found),
                found.outcome.verdict
            );
            save_and_report(&task, &found, &heading, save, out)?;
            shrinking?;
            Ok(false)
        }
    }
}

fn how_it_gets(shrinking: &Result<Shrinking>, found: &Counterexample) -> &'static str {
    match shrinking {
        Ok(Shrinking::Done) => "Shrunk, it gets",
        Ok(Shrinking::CutShort) => "Partly shrunk, it gets",
        Err(_) if found.parsed.is_some() => "Partly shrunk, it gets",
        Ok(Shrinking::NothingSmaller) | Err(_) => "It gets",
        Ok(Shrinking::Flaky) => {
            "The failure did not repeat: the same input also passed. Only sometimes, it gets"
        }
    }
}

/// The input is saved before the report, and an error in saving or remaking it is returned after.
/// So no failure of one step loses the result of another.
fn save_and_report(
    task: &Task,
    found: &Counterexample,
    heading: &str,
    save: Option<Save>,
    out: &mut Stdout,
) -> Result<()> {
    let outcome = &found.outcome;
    let saved = save.as_ref().map_or(Ok(()), |save| save.write(&outcome.case));
    let remaking = match (&task.generator, outcome.request) {
        (Some(generator), Some(request)) => {
            generator.note_if_not_remade(request, &outcome.case.input)
        }
        _ => Ok(None),
    };
    let picture = match &found.parsed {
        Some((_, input)) => input.draw().ok(),
        None => task.problem.picture(&outcome.case.input),
    };

    let mut notes = String::new();
    if let Ok(Some(note)) = &remaking {
        notes += &note_line(note);
    }
    if let Some(picture) = picture.as_ref().filter(|picture| picture.is_too_wide()) {
        notes += &how_to_draw(task.problem, picture, save.as_ref());
    }
    let (input_line, answer_line) = save.as_ref().map(Save::lines).unwrap_or_default();
    let after = format!("{notes}{input_line}{answer_line}");
    write!(out, "{}", report(heading, outcome, picture.as_ref(), &after))?;
    tell(notes);
    saved?;
    write!(out, "{input_line}")?;
    tell(answer_line);
    remaking?;
    Ok(())
}

fn how_to_draw(problem: &Problem, picture: &Picture, save: Option<&Save>) -> String {
    match save {
        Some(save) => format!("To draw it: {}\n", show_command(problem, &save.input, picture)),
        None => {
            let show = show_command(problem, Path::new("found.in"), picture);
            format!("To draw it, add --save found.in, and then run: {show}\n")
        }
    }
}

/// The input may exist nowhere else, so it is never cut. If all is too tall for the terminal, the
/// input and the picture go first, and they are what scrolls away. It leaves room for `after`.
fn report(heading: &str, outcome: &Outcome, picture: Option<&Picture>, after: &str) -> String {
    let picture = picture.map_or(String::new(), Picture::for_stdout);
    let input = printable(&String::from_utf8_lossy(&outcome.case.input));
    let input = input.strip_suffix('\n').unwrap_or(&input);
    let whole = format!("{heading}:\n\n{input}\n\n{}\n{picture}", explain(outcome, Detail::FULL));
    if !io::stdout().is_terminal() || fits(&format!("{whole}{after}")) {
        return whole;
    }
    let end = fullest(
        |detail| format!("{heading} the input above:\n\n{}", explain(outcome, detail)),
        after,
    );
    format!("{input}\n\n{picture}\n{end}")
}

/// The files of `--save`.
struct Save {
    input: PathBuf,
    answer: Option<PathBuf>,
}

impl Save {
    fn checked(input: &Path) -> Result<Save> {
        check_new(input)?;
        let mut answer = None;
        if input.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")) {
            check_new(answer.insert(input.with_extension("out")))?;
        }
        Ok(Save { input: input.into(), answer })
    }

    fn write(&self, case: &Case) -> Result<()> {
        write_new(&self.input, &case.input)?;
        if let Some(path) = &self.answer {
            write_new(path, &case.answer)?;
        }
        Ok(())
    }

    /// What to say of the input, on stdout, and of its answer, on stderr.
    fn lines(&self) -> (String, String) {
        let answer = self.answer.as_ref().map(|path| format!("Saved its answer as {path:?}.\n"));
        (format!("Saved the input as {:?}.\n", self.input), answer.unwrap_or_default())
    }
}
