//! A user's checker, generator or reference. Its faults are errors, and never a verdict.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use anyhow::{anyhow, ensure, Context, Error, Result};

use crate::language::Language;
use crate::report::{stderr_lines, Detail};
use crate::run::{End, Limits, Run};
use crate::{Program, Site, Toolchain};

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
        let context = || format!("cannot build the {} {:?}", self.role, self.source);
        self.program().with_context(context)?.run(arguments, input, self.limits)
    }

    pub fn fault(&self, run: &Run) -> Error {
        let stderr = stderr_lines(&run.stderr, Detail::FULL);
        anyhow!("the {} {:?} {}\n{stderr}", self.role, self.source, run.end)
    }

    /// C and C++ may include a header from beside the source, such as `testlib.h`.
    fn program(&self) -> Result<Arc<Program>> {
        let mut program = self.program.lock().expect("no holder panics");
        if program.is_none() {
            let is_c = Language::of(&self.source)?.includes_headers();
            let include = is_c.then(|| format!("-I{}", self.source.with_file_name(".").display()));
            let toolchain = Toolchain { compiler: None, flags: Vec::from_iter(include) };
            *program = Some(Arc::new(Program::build(&self.source, &toolchain, self.site)?));
        }
        Ok(program.clone().expect("it was just built"))
    }
}
