//! A problem with the user's settings applied: its rules, and where inputs and answers come from.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

use crate::problem::{Input, Missing, Problem};
use crate::shell::{self, quote};
use crate::{cases, workspace, Case, Checker, Helper, Recipe, Settings, Site, Spelling};

pub struct Task {
    pub problem: &'static Problem,
    pub site: Site,
    pub time_limit: Duration,
    pub memory_mib: u64,
    /// Without one, output is compared by the site's rule.
    pub checker: Option<Checker>,
    /// These two replace the problem's own.
    pub generator: Option<Helper>,
    pub reference: Option<Helper>,
}

impl Task {
    /// The flags win over the file beside the `cases`, and that over the one beside the fixtures.
    pub fn new(problem: &'static Problem, cases: &[PathBuf], flags: Settings) -> Result<Task> {
        let mut layers = Vec::new();
        for path in cases {
            let folder = if path.is_dir() { path.clone() } else { path.with_file_name("") };
            layers.push(Settings::read(&folder)?);
        }
        layers.retain(|layer| *layer != Settings::default());
        ensure!(layers.iter().all_equal(), "the cases have different problem.toml files");
        layers.insert(0, flags.checked(Path::new(""))?);
        if let Some(fixtures) = workspace::fixtures() {
            layers.push(Settings::read(&fixtures.join(problem.name))?);
        }

        let site = layers.iter().find_map(|layer| layer.site).unwrap_or(problem.site);
        let seconds = layers.iter().find_map(|layer| layer.time_limit);
        let mib = layers.iter().find_map(|layer| layer.memory_limit);
        let helper = |role, file: &Option<PathBuf>| Some(Helper::new(role, file.clone()?, site));
        let checker = layers.iter().find_map(|layer| {
            let program = helper("checker", &layer.checker).map(Checker::Program);
            program.or(layer.tolerance.map(Checker::Tolerance))
        });
        Ok(Task {
            problem,
            site,
            time_limit: seconds.map_or(problem.time_limit, Duration::from_secs_f64),
            memory_mib: mib.map_or(problem.memory_mib, |mib| mib.get().into()),
            checker,
            generator: layers.iter().find_map(|layer| helper("generator", &layer.generator)),
            reference: layers.iter().find_map(|layer| helper("reference", &layer.reference)),
        })
    }

    /// The reference's answer.
    pub fn answer(&self, input: &[u8]) -> Result<String> {
        match (&self.reference, &self.problem.format) {
            (Some(reference), _) => cases::clean(reference.output(&[], input)?)
                .with_context(|| format!("the reference {:?} printed no text", reference.source)),
            (None, Some(format)) => format.read(input)?.0.answer(),
            (None, None) => Err(Missing("reference solver").into()),
        }
    }

    /// The case of an input from the problem's own generator, or one shrunk from that.
    pub fn case(&self, recipe: Recipe, input: &dyn Input) -> Result<Case> {
        let (text, origin) = (input.to_string().into_bytes(), recipe.command());
        let answer = if self.reference.is_some() { self.answer(&text) } else { input.answer() };
        let answer = answer.with_context(|| format!("no answer to `{origin}`"))?;
        let name = format!("{} {} #{}", recipe.shape_name(), recipe.size, recipe.seed);
        Ok(Case { name, input: text, answer, origin })
    }

    /// What the user's generator prints.
    pub fn generate(&self, seed: u64, size: usize) -> Result<Vec<u8>> {
        let generator = self.generator.as_ref().context(Missing("generator"))?;
        generator.output(&[seed.to_string().into(), size.to_string().into()], b"")
    }

    /// The case of an input from the user's generator.
    pub fn generated_case(&self, seed: u64, size: usize) -> Result<Case> {
        let source = &self.generator.as_ref().context(Missing("generator"))?.source;
        let (judge, name, file) = (shell::judge(), quote(self.problem.name), quote(source));
        let origin = format!("{judge} gen {name} --generator {file} --size {size} --seed {seed}");
        let mut input = self.generate(seed, size).with_context(|| format!("`{origin}` failed"))?;
        if let Some(format) = &self.problem.format {
            let valid = format.validate(&input, Spelling::Lenient);
            input = valid.with_context(|| format!("`{origin}` is not valid"))?.to_string().into();
        }
        let answer = self.answer(&input).with_context(|| format!("no answer to `{origin}`"))?;
        Ok(Case { name: format!("generated {size} #{seed}"), input, answer, origin })
    }
}
