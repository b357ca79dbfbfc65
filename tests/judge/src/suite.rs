//! The cases of `cargo judge test`. A stored case is checked when it is added, and read again when
//! it runs, so that they are not all in memory at once.

use std::path::PathBuf;
use std::thread::{self, Scope};

use anyhow::{Context, Error, Result};
use tempfile::TempDir;

use crate::cases::{self, Case, Stored};
use crate::parallel::in_order;
use crate::problem::Input;
use crate::reader::Spelling;
use crate::recipe::Recipe;
use crate::seen::Seen;
use crate::solution::Solution;
use crate::summary::Summary;
use crate::task::{NoReference, Task};
use crate::text::note;
use crate::user_generator::{note_on_repeats, Request, UserGenerator};
use crate::verdict::Outcome;
use crate::workspace;

/// How many inputs a user's generator is asked for.
const REQUESTS: usize = 100;

pub struct Suite<'a> {
    task: &'a Task,
    entries: Vec<Entry>,
    /// The user's generator, if its inputs follow the entries.
    generator: Option<&'a UserGenerator>,
    /// Holds the built-in fixtures, if they are in use.
    unpacked: Option<TempDir>,
}

enum Entry {
    /// A case that the statement allows. Every program gets it as the statement spells it.
    Allowed(Stored),
    /// Only our submission gets one of these, and it is not respelled.
    Forbidden(Stored),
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
        for stored in cases::find_and_note(paths)? {
            let input = self.answerable_input(&stored)?;
            match self.objection(&input) {
                Some(_) if is_ours => self.entries.push(Entry::Forbidden(stored)),
                Some(reason) => skipped.push(format!(
                    "skipped {}, which the statement does not allow: {reason}",
                    stored.name
                )),
                None => self.entries.push(Entry::Allowed(stored)),
            }
        }
        Ok(skipped)
    }

    /// Adds the fixtures that the statement allows, and keeps any folder they were `unpacked` to.
    pub fn add_fixtures(&mut self, fixtures: Vec<Stored>, unpacked: Option<TempDir>) -> Result<()> {
        self.unpacked = unpacked;
        let mut skipped = Vec::new();
        for stored in fixtures {
            stored.read_answer()?;
            match self.objection(&stored.read_input()?) {
                Some(_) => skipped.push(stored.name),
                None => self.entries.push(Entry::Allowed(stored)),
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
                solution.judge(self.case(entry)?)
            });
        let requested = self.generator.map(|generator| {
            let requests = (1..=REQUESTS).map(request).collect();
            solution.judge_requests(scope, generator, requests, seen)
        });
        listed.chain(requested.into_iter().flatten())
    }

    /// The case's input, once it is known to have an answer. A fixture must have one of its own.
    /// For any other case the reference may stand in.
    fn answerable_input(&self, stored: &Stored) -> Result<Vec<u8>> {
        let input = stored.read_input()?;
        if stored.has_answer || workspace::is_fixture(&stored.input) {
            stored.read_answer()?;
        } else {
            self.task.check_can_answer(&input).with_context(|| no_answer(stored))?;
        }
        Ok(input)
    }

    /// Why the statement does not allow the input, if it does not.
    fn objection(&self, input: &[u8]) -> Option<Error> {
        self.task.problem.format.as_ref()?.validate(input, Spelling::Lenient).err()
    }

    fn case(&self, entry: &Entry) -> Result<Case> {
        match entry {
            Entry::Allowed(stored) => {
                self.stored_case(stored, self.task.problem.respell(stored.read_input()?)?)
            }
            Entry::Forbidden(stored) => self.stored_case(stored, stored.read_input()?),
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
