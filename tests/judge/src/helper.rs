//! A user's checker, generator or reference. Its faults are errors, and never a verdict.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{anyhow, ensure, Context, Error, Result};

use crate::language::{Language, Toolchain};
use crate::program::Program;
use crate::run::{End, Limits, Run};
use crate::site::Site;
use crate::text::{labelled, Detail};

pub const LIMITS: Limits = Limits::generous(20);

pub struct Helper {
    pub source: PathBuf,
    pub limits: Limits,
    role: &'static str,
    site: Site,
    /// It is built when it is first needed.
    program: Mutex<Option<Arc<Program>>>,
}

impl Helper {
    pub fn new(role: &'static str, source: PathBuf, site: Site) -> Helper {
        Helper { source, limits: LIMITS, role, site, program: Mutex::default() }
    }

    /// What it prints, if it ends well.
    pub fn output(&self, arguments: &[OsString], input: &[u8]) -> Result<Vec<u8>> {
        let run = self.run(arguments, input)?;
        ensure!(run.end == End::Success, self.fault(&run));
        Ok(run.stdout)
    }

    pub fn run(&self, arguments: &[OsString], input: &[u8]) -> Result<Run> {
        let mut run = self.program()?.run(arguments, input, self.limits)?;
        if run.end == End::Success && Language::of(&self.source)?.shows_thread_crash(&run.stderr) {
            run.end = End::Failure("a crash in a thread".into());
        }
        Ok(run)
    }

    pub fn fault(&self, run: &Run) -> Error {
        let stderr = labelled("stderr", &run.stderr, Detail::FULL);
        anyhow!("the {} {:?} {}\n{stderr}", self.role, self.source, run.end)
    }

    fn program(&self) -> Result<Arc<Program>> {
        let context = || format!("cannot build the {} {:?}", self.role, self.source);
        let mut built = self.program.lock().expect("no holder panics");
        let program = match &*built {
            Some(program) => program,
            None => built.insert(Arc::new(self.build().with_context(context)?)),
        };
        Ok(Arc::clone(program))
    }

    /// C and C++ may include a header from beside the source, such as `testlib.h`.
    fn build(&self) -> Result<Program> {
        let mut toolchain = Toolchain::default();
        if Language::of(&self.source)?.includes_headers() {
            toolchain.flags.push(format!("-I{}", self.source.with_file_name(".").display()));
        }
        Program::build(&self.source, &toolchain, self.site)
    }
}
