//! The cases of `cargo judge test`. A stored case is checked when it is added, and read again when
//! it runs, so that they are not all in memory at once.

use std::path::PathBuf;
use std::thread::{self, Scope};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::cases::{self, Case, Stored};
use crate::parallel::in_order;
use crate::problem::Input;
use crate::recipe::Recipe;
use crate::seen::Seen;
use crate::solution::Solution;
use crate::summary::Summary;
use crate::task::{NoReference, Task};
use crate::text::{first_few, note};
use crate::user_generator::{note_on_repeats, Request, UserGenerator};
use crate::verdict::Outcome;
use crate::{files, workspace};

/// How many inputs a user's generator is asked for.
const REQUESTS: usize = 100;
/// It fits on one row of a terminal.
const RESPELLED: &str = "the input was respelled; `validate` shows how the saved one differs.";

pub struct Suite<'a> {
    task: &'a Task,
    entries: Vec<Entry>,
    /// The user's generator, if its inputs follow the entries.
    generator: Option<&'a UserGenerator>,
    /// Holds the built-in fixtures, if they are in use.
    unpacked: Option<TempDir>,
}

enum Entry {
    /// A case that is tidy or has no known format. Our submission gets a forbidden one this way too.
    AsSaved(Stored),
    /// A case that the statement allows, but spells another way. Every program gets that spelling.
    Respelled(Stored),
    Generated(Recipe, Box<dyn Input>),
}

impl<'a> Suite<'a> {
    pub fn new(task: &'a Task) -> Suite<'a> {
        Suite { task, entries: Vec::new(), generator: None, unpacked: None }
    }

    /// How many cases there are, if the user's generator never repeats itself.
    pub fn most_cases(&self) -> usize {
        let requests = if self.generator.is_some() { REQUESTS } else { 0 };
        self.entries.len() + requests
    }

    /// Adds the cases that the user named. Another's solution gets only those that the statement
    /// allows, and this returns a line for each of the rest.
    pub fn add_cases(&mut self, paths: &[PathBuf], is_ours: bool) -> Result<Vec<String>> {
        let mut skipped = Vec::new();
        let mut respelled = Vec::new();
        for stored in cases::find_and_note(paths)? {
            let saved = files::read(&stored.input)?;
            self.check_has_answer(&stored, &saved)?;
            match self.needs_respelling(&saved) {
                Ok(true) => {
                    respelled.push(format!("{:?}", stored.input));
                    self.entries.push(Entry::Respelled(stored));
                }
                Ok(false) => self.entries.push(Entry::AsSaved(stored)),
                Err(_) if is_ours => self.entries.push(Entry::AsSaved(stored)),
                Err(reason) => skipped.push(format!(
                    "skipped {}, which the statement does not allow: {reason}",
                    stored.name
                )),
            }
        }
        if !respelled.is_empty() {
            let names = first_few(respelled.into_iter());
            note(format_args!(
                "respelled {names}: the program gets each input as the statement spells it, and \
                 `validate` shows where the saved one first differs"
            ));
        }
        Ok(skipped)
    }

    /// Adds the fixtures that the statement allows, and keeps any folder they were `unpacked` to.
    pub fn add_fixtures(&mut self, fixtures: Vec<Stored>, unpacked: Option<TempDir>) -> Result<()> {
        self.unpacked = unpacked;
        let mut skipped = Vec::new();
        for stored in fixtures {
            stored.read_answer()?;
            match self.needs_respelling(&files::read(&stored.input)?) {
                Ok(true) => self.entries.push(Entry::Respelled(stored)),
                Ok(false) => self.entries.push(Entry::AsSaved(stored)),
                Err(_) => skipped.push(stored.name),
            }
        }
        if !skipped.is_empty() {
            let names = skipped.join(", ");
            note(format_args!("left out fixtures that the statement does not allow: {names}"));
        }
        Ok(())
    }

    /// Adds the inputs of the user's generator. Without one it adds the problem's fixed set, if the
    /// problem has a generator and a reference. One case is made now, to find any fault early.
    pub fn add_generated(&mut self) -> Result<()> {
        let task = self.task;
        if let Some(generator) = &task.generator {
            task.check_can_make_cases()?;
            task.requested_case(request(1), generator.input(request(1))?)?;
            self.generator = Some(generator);
        } else if task.problem.generator.is_some() {
            let set = Recipe::fixed_set(task.problem)?;
            match set.first().map(|(recipe, input)| task.case(*recipe, &**input)) {
                Some(Err(error)) if error.is::<NoReference>() => {
                    note(format_args!("no input was generated, since {NoReference}"));
                    return Ok(());
                }
                Some(Err(error)) => return Err(error),
                Some(Ok(_)) | None => {}
            }
            for (recipe, input) in set {
                self.entries.push(Entry::Generated(recipe, input));
            }
        }
        Ok(())
    }

    /// Judges the solution on each case, and hands the outcomes to `watch` in order.
    pub fn run(
        &self,
        solution: &Solution,
        fail_fast: bool,
        mut watch: impl FnMut(&Outcome) -> Result<()>,
    ) -> Result<Summary> {
        let mut summary = Summary::default();
        let mut seen = Seen::default();
        thread::scope(|scope| {
            for outcome in self.outcomes(scope, solution, &mut seen) {
                let outcome = outcome?;
                watch(&outcome)?;
                summary.add(outcome);
                if fail_fast && !summary.passed() {
                    summary.not_run = self.most_cases() - summary.count();
                    break;
                }
            }
            anyhow::Ok(())
        })?;
        if let Some(generator) = self.generator {
            summary.notes = review(generator, seen, &summary)?;
        }
        Ok(summary)
    }

    fn outcomes<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        solution: &'scope Solution<'scope>,
        seen: &'scope mut Seen,
    ) -> impl Iterator<Item = Result<Outcome>> + 'scope {
        let listed =
            in_order(scope, self.entries.iter(), solution.jobs, Outcome::bytes, move |entry| {
                self.judge(solution, entry)
            });
        let requested = self.generator.map(|generator| {
            let requests = (1..=REQUESTS).map(request).collect();
            solution.judge_requests(scope, generator, requests, seen)
        });
        listed.chain(requested.into_iter().flatten())
    }

    /// A fixture must have an answer of its own. For any other case the reference may stand in.
    fn check_has_answer(&self, stored: &Stored, saved: &[u8]) -> Result<()> {
        if stored.has_answer || workspace::is_fixture(&stored.input) {
            stored.read_answer()?;
        } else {
            self.task.check_can_answer(&cases::clean(saved)).with_context(|| no_answer(stored))?;
        }
        Ok(())
    }

    /// Whether the statement's spelling differs from a file's bytes, if only by an editor's mark.
    /// The error says why the statement does not allow the input.
    fn needs_respelling(&self, saved: &[u8]) -> Result<bool> {
        let problem = self.task.problem;
        Ok(problem.format.is_some() && problem.respell(cases::clean(saved))? != saved)
    }

    fn judge(&self, solution: &Solution, entry: &Entry) -> Result<Outcome> {
        let mut outcome = solution.judge(self.case(entry)?)?;
        if outcome.failed() && matches!(entry, Entry::Respelled(_)) {
            outcome.hint.get_or_insert(RESPELLED);
        }
        Ok(outcome)
    }

    fn case(&self, entry: &Entry) -> Result<Case> {
        match entry {
            Entry::AsSaved(stored) => self.stored_case(stored, stored.read_input()?),
            Entry::Respelled(stored) => {
                self.stored_case(stored, self.task.problem.respell(stored.read_input()?)?)
            }
            Entry::Generated(recipe, input) => self.task.case(*recipe, &**input),
        }
    }

    fn stored_case(&self, stored: &Stored, input: Vec<u8>) -> Result<Case> {
        let answer = if stored.has_answer {
            stored.read_answer()?
        } else {
            self.task.answer(&input).with_context(|| no_answer(stored))?
        };
        Ok(stored.case(input, answer))
    }
}

fn no_answer(stored: &Stored) -> String {
    format!("there is no {:?}, the answer for {:?}", stored.answer, stored.input)
}

/// The run's number is its seed.
fn request(run: usize) -> Request {
    Request::for_run(run as u64, run as u64)
}

/// Notes on what the user's generator has and has not shown. A pass on its only input is an error.
fn review(generator: &UserGenerator, seen: Seen, summary: &Summary) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    if summary.not_run == 0 {
        notes.extend(note_on_repeats(REQUESTS, &seen));
    }
    if let Some((request, input)) = &summary.requested_failure {
        notes.extend(generator.note_if_not_remade(*request, input)?);
    }
    if summary.passed() {
        generator.check_varies(seen)?;
        notes.push(format!(
            "the generated inputs were small, with a SIZE of at most {}, so they say little about \
             time or memory.",
            request(REQUESTS).size
        ));
    }
    Ok(notes)
}
