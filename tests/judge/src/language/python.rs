//! Finds Python's interpreters. What is on the path is often a launcher, such as pyenv's, which
//! takes longer than a whole run. So each is asked once for the real program behind it.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use crate::files;
use crate::text::note;

/// On Windows `python3` is often missing, or only opens the Store.
const CPYTHON_NAMES: [&str; 3] = ["python3", "python", "py"];
/// Python 2 refuses this.
const PRINT_PATH: [&str; 4] = ["-X", "utf8", "-c", "import sys; print(sys.executable, end='')"];

static CPYTHON: LazyLock<Option<String>> =
    LazyLock::new(|| CPYTHON_NAMES.into_iter().find_map(real_program));
static PYPY: LazyLock<Option<String>> = LazyLock::new(|| real_program("pypy3"));

/// Python 3 or, if it is missing, its usual name.
pub fn python() -> &'static str {
    CPYTHON.as_deref().unwrap_or("python3")
}

/// PyPy or, if it is missing, its usual name. A wrapper round something else is run as it is.
pub fn pypy() -> &'static str {
    PYPY.as_deref().filter(|path| files::name(Path::new(path)).contains("pypy")).unwrap_or("pypy3")
}

/// Whether the `compiler`'s name asks for PyPy or, without one, a comment on the first line does.
/// A `#!` line insists. Any other comment may only mention PyPy, so it counts if that is installed.
pub fn wants_pypy(source: &Path, text: &str, compiler: Option<&Path>) -> bool {
    if let Some(compiler) = compiler {
        return files::name(compiler).to_lowercase().contains("pypy");
    }
    let first_line = text.split(['\r', '\n']).next().unwrap_or_default().to_lowercase();
    if !first_line.starts_with('#') || !first_line.contains("pypy") {
        return false;
    }
    if first_line.starts_with("#!") || PYPY.is_some() {
        return true;
    }
    note(format_args!("{source:?} mentions PyPy, which is not installed, so CPython runs it"));
    false
}

/// It asks from the temporary folder, where solutions run, since a launcher may choose by folder.
fn real_program(name: &str) -> Option<String> {
    let mut command = Command::new(name);
    command.args(PRINT_PATH).current_dir(env::temp_dir()).stdin(Stdio::null());
    let reply = command.output().ok().filter(|reply| reply.status.success())?;
    let path = String::from_utf8_lossy(&reply.stdout).into_owned();
    Some(if Path::new(&path).is_file() { path } else { name.into() })
}
