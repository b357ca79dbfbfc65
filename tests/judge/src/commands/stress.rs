//! `cargo judge stress`

use std::io::{self, IsTerminal, Stdout, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{value_parser, Args};
use indicatif::{ProgressBar, ProgressFinish};
use judge::files::{check_new, write_new};
use judge::report::{explain, printable, Detail};
use judge::{Case, Outcome, Picture, Rng};
use rand::SeedableRng;

use super::screen::{fits, fullest};
use super::search::{Search, Shrinking};
use super::show::show_command;
use super::solution;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    solution: solution::Options,
    /// Another seed tries other inputs
    #[arg(long, value_name = "K", default_value_t = 1)]
    seed: u64,
    /// How many different inputs to try
    #[arg(long, value_name = "N", default_value_t = 3000, value_parser = value_parser!(u64).range(1..))]
    runs: u64,
    /// Write the shrunk input to this new file and, if it is NAME.in, its answer to NAME.out
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn execute(options: Options, out: &mut Stdout) -> Result<bool> {
    let task = options.solution.task()?;
    let answer_file = options.save.as_deref().and_then(answer_file);
    options.save.iter().chain(&answer_file).try_for_each(|path| check_new(path))?;
    if task.generator.is_none() {
        task.problem.generator()?;
    }
    let Some(solution) = options.solution.prepare(&task, out)? else { return Ok(false) };
    let bar = ProgressBar::new(options.runs).with_finish(ProgressFinish::AndClear);
    let mut search = Search { task: &task, solution, rng: Rng::seed_from_u64(options.seed), bar };
    let (found, runs) = (search.find(options.runs)?, search.bar.position());
    let Some(mut found) = found else {
        search.bar.finish_and_clear();
        writeln!(out, "No failure in {runs} runs from seed {}.", options.seed)?;
        return Ok(true);
    };
    // The smallest failure so far is worth showing even if Ctrl-C cuts this short.
    let shrinking = search.confirm_and_shrink(&mut found);
    search.bar.finish_and_clear();
    let how = match shrinking {
        Ok(Shrinking::Done) => "Shrunk, it gets",
        Ok(Shrinking::CutShort) => "Partly shrunk, it gets",
        Err(_) if found.parsed.is_some() => "Partly shrunk, it gets",
        Ok(Shrinking::NothingSmaller) | Err(_) => "It gets",
        Ok(Shrinking::Flaky) => {
            "The failure did not repeat: the same input also passed. Only sometimes, it gets"
        }
    };

    // Saved first and reported last, so that a failure of either does not lose the other.
    let saved = options.save.as_deref().map(|path| save(&found.outcome.case, path));
    eprint!("{}", search.solution.limits());
    let Outcome { case, verdict, .. } = &found.outcome;
    let run = format!("Run {runs} from seed {} failed: {}", options.seed, printable(&case.origin));
    let picture = match &found.parsed {
        Some((_, input)) => input.draw().ok(),
        None => task.problem.picture(&case.input),
    };
    let heading = format!("{run}\n{how} {verdict} on");
    // The lines on saving and drawing will follow, and need room.
    let has_notes = saved.is_some() || picture.iter().any(Picture::is_too_wide);
    let notes = if has_notes { "\n\n\n\n" } else { "" };
    write!(out, "{}", report(&heading, &found.outcome, picture.as_ref(), notes))?;
    if let Some(picture) = picture.filter(Picture::is_too_wide) {
        let first = if saved.is_some() { "" } else { ", add --save found.in, and then run" };
        let file = options.save.as_deref().unwrap_or(Path::new("found.in"));
        eprintln!("To draw it{first}: {}", show_command(task.problem, file, &picture));
    }
    saved.transpose()?;
    if let Some(path) = options.save {
        writeln!(out, "Saved the input as {path:?}.")?;
    }
    if let Some(path) = answer_file {
        eprintln!("Saved its answer as {path:?}.");
    }
    shrinking?;
    Ok(false)
}

fn answer_file(input: &Path) -> Option<PathBuf> {
    input.extension().is_some_and(|end| end == "in").then(|| input.with_extension("out"))
}

fn save(case: &Case, path: &Path) -> Result<()> {
    write_new(path, &case.input)?;
    answer_file(path).map_or(Ok(()), |path| write_new(&path, &case.answer))
}

/// The input may exist nowhere else, so it is never cut. If all is too tall for the terminal, the
/// input and the picture go first, and they are what scrolls away.
fn report(heading: &str, outcome: &Outcome, picture: Option<&Picture>, after: &str) -> String {
    let picture = picture.map_or(String::new(), Picture::for_stdout);
    let input = printable(&String::from_utf8_lossy(&outcome.case.input));
    let input = input.strip_suffix('\n').unwrap_or(&input);
    let whole = format!("{heading}:\n\n{input}\n\n{}\n{picture}", explain(outcome, Detail::FULL));
    if !io::stdout().is_terminal() || fits(&format!("{whole}{after}")) {
        return whole;
    }
    let last = |detail| format!("{heading} the input above:\n\n{}", explain(outcome, detail));
    format!("{input}\n\n{picture}\n{}", fullest(last, after))
}
