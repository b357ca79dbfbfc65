//! A problem with the user's settings applied: its rules, and where inputs and answers come from.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;

use crate::cases::{self, Case, Origin};
use crate::checker::Checker;
use crate::helper::Helper;
use crate::problem::{Input, Missing, Problem};
use crate::recipe::Recipe;
use crate::settings::{self, Settings};
use crate::site::Site;
use crate::text::tell;
use crate::user_generator::{Request, UserGenerator};
use crate::workspace;

pub struct Task {
    pub problem: &'static Problem,
    pub site: Site,
    pub time_limit: Duration,
    /// It is false if the statement says "no extra time", which holds every language to that limit.
    pub extra_time: bool,
    pub memory_mib: u64,
    /// Without one, output is compared by the site's rule.
    pub checker: Option<Checker>,
    /// These two replace the problem's own.
    pub generator: Option<UserGenerator>,
    pub reference: Option<Helper>,
}

impl Task {
    pub fn new(problem: &'static Problem, cases: &[PathBuf], flags: Settings) -> Result<Task> {
        let layers = layers(problem, cases, flags)?;
        let site = layers.iter().find_map(|layer| layer.site).unwrap_or(problem.site);
        let seconds = layers.iter().find_map(|layer| layer.time_limit);
        let mib = layers.iter().find_map(|layer| layer.memory_limit);
        let generator = layers.iter().find_map(|layer| layer.generator.clone());
        let generator = generator.map(|source| Helper::new("generator", source, site));
        let reference = layers.iter().find_map(|layer| layer.reference.clone());
        let checker = layers.iter().find_map(|layer| checker_of(layer, site));
        if let Some(Checker::Tolerance(tolerance @ 1.0..)) = checker {
            tell(format_args!(
                "warning: a tolerance of {tolerance:e} accepts nearly any number; a small one is \
                 written as 1e-9\n"
            ));
        }
        Ok(Task {
            problem,
            site,
            time_limit: seconds.map_or(problem.time_limit, Duration::from_secs_f64),
            extra_time: layers.iter().find_map(|layer| layer.extra_time).unwrap_or(true),
            memory_mib: mib.map_or(problem.memory_mib, |mib| mib.get().into()),
            checker,
            generator: generator.map(|helper| UserGenerator { problem, helper }),
            reference: reference.map(|source| Helper::new("reference", source, site)),
        })
    }

    pub fn has_generator(&self) -> bool {
        self.generator.is_some() || self.problem.generator.is_some()
    }

    /// A problem's own reference needs its parser.
    pub fn may_have_reference(&self) -> bool {
        self.reference.is_some() || self.problem.format.is_some()
    }

    /// Finds out, before anything is built, that there is nothing to make cases with.
    pub fn check_can_make_cases(&self) -> Result<()> {
        match (self.has_generator(), self.may_have_reference()) {
            (false, false) => bail!(
                "this problem has no generator and no reference solver; give them with \
                 --generator FILE and --reference FILE, or in its problem.toml"
            ),
            (false, true) => bail!(NoGenerator),
            // A problem's own generator may give inputs that can answer for themselves.
            (true, false) if self.generator.is_some() => bail!(NoReference),
            (true, _) => Ok(()),
        }
    }

    /// Finds out, without running a reference, that there is none or that it cannot read the input.
    pub fn check_can_answer(&self, input: &[u8]) -> Result<()> {
        if self.reference.is_none() {
            self.problem.format.as_ref().context(NoReference)?.read(input)?;
        }
        Ok(())
    }

    /// The reference's answer to a clean input. It gets an LF for each CRLF.
    pub fn answer(&self, input: &[u8]) -> Result<String> {
        match (&self.reference, &self.problem.format) {
            (Some(reference), _) => {
                cases::clean_answer(&reference.output(&[], &cases::with_lf(input.into()))?)
                    .with_context(|| {
                        format!("the reference {:?} printed no text", reference.source)
                    })
            }
            (None, Some(format)) => own_answer(&*format.read(input)?.0),
            (None, None) => bail!(NoReference),
        }
    }

    /// The case of an input from the problem's own generator, or one shrunk from that.
    pub fn case(&self, recipe: Recipe, input: &dyn Input) -> Result<Case> {
        let text = input.to_string().into_bytes();
        let origin = recipe.command();
        let answer = if self.reference.is_some() { self.answer(&text) } else { own_answer(input) };
        let answer = answer.with_context(|| format!("no answer to `{origin}`"))?;
        let name = format!("{} {} #{}", recipe.shape_name(), recipe.size, recipe.seed);
        Ok(Case { name, input: text, answer, origin: Origin::Command(origin) })
    }

    /// The case of an input from the user's generator.
    pub fn requested_case(&self, request: Request, input: Vec<u8>) -> Result<Case> {
        let origin = self.generator.as_ref().context(NoGenerator)?.command(request);
        let answer = self.answer(&input).with_context(|| format!("no answer to `{origin}`"))?;
        let name = format!("generated {} #{}", request.size, request.seed);
        Ok(Case { name, input, answer, origin: Origin::Command(origin) })
    }
}

/// The settings, strongest first: the flags, the file beside the `cases`, and the one beside the
/// fixtures.
fn layers(problem: &Problem, cases: &[PathBuf], flags: Settings) -> Result<Vec<Settings>> {
    let mut folders: Vec<_> = cases.iter().map(|path| folder_of(path)).try_collect()?;
    let mut layers: Vec<_> = folders.iter().map(|folder| Settings::read(folder)).try_collect()?;
    layers.retain(|layer| *layer != Settings::default());
    ensure!(layers.iter().all_equal(), "the cases have different problem.toml files");
    layers.insert(0, flags.checked(Path::new(""))?);

    let fixtures = workspace::fixtures_of(problem.name);
    if let Some(folder) = &fixtures {
        layers.push(Settings::read(folder)?);
        folders.push(folder.clone());
    }
    let searched = cases.iter().chain(&fixtures).filter(|path| path.is_dir()).collect_vec();
    settings::note_unread(&searched, &folders);
    Ok(layers)
}

fn folder_of(cases: &Path) -> Result<PathBuf> {
    let found = cases.metadata().context(format!("cannot read the folder or case {cases:?}"))?;
    Ok(if found.is_dir() { cases.into() } else { cases.with_file_name("") })
}

fn checker_of(layer: &Settings, site: Site) -> Option<Checker> {
    match &layer.checker {
        Some(source) => Some(Checker::Program(Helper::new("checker", source.clone(), site))),
        None => layer.tolerance.map(Checker::Tolerance),
    }
}

/// The answer of the problem's own reference.
pub fn own_answer(input: &dyn Input) -> Result<String> {
    match input.answer() {
        Err(error) if error.is::<Missing>() => bail!(NoReference),
        answer => answer,
    }
}

#[derive(Debug, derive_more::Display, derive_more::Error)]
#[display("this problem has no generator; give one with --generator FILE, or in its problem.toml")]
pub struct NoGenerator;

#[derive(Debug, derive_more::Display, derive_more::Error)]
#[display(
    "this problem has no reference solver; give one to test or stress with --reference FILE, or \
     in its problem.toml"
)]
pub struct NoReference;
