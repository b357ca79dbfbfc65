//! The judge rejects each solution in `tests/wrong` as its opening comment says.

use std::fs;
use std::path::{Path, PathBuf};

use copies::is_hidden;
use itertools::Itertools;
use judge::files::entries;
use libtest_mimic::Trial;
use predicates::str::is_match;

use crate::helpers::{judge, stdout, Folder};

/// One for each solution, and one for the report. A hidden file, such as an editor's lock, has none.
pub fn tests() -> Vec<Trial> {
    let (module, needs) = (module_path!(), &["rustc"]);
    let mut tests = vec![crate::trial(
        module,
        "the_report_remakes_a_generated_failure",
        needs,
        Box::new(remakes),
    )];
    let problems = entries(&folder()).unwrap();
    let files = problems.iter().flat_map(|problem| entries(problem).unwrap_or_default());
    for file in files.filter(|file| !is_hidden(file)) {
        let name = format!("{}/{}", problem(&file), file.file_stem().unwrap().display());
        tests.push(crate::trial(module, &name, needs, Box::new(move || is_caught(&file))));
    }
    tests
}

fn folder() -> PathBuf {
    judge::workspace::root().unwrap().join("tests/wrong")
}

fn problem(file: &Path) -> &str {
    file.parent().unwrap().file_name().unwrap().to_str().unwrap()
}

fn is_caught(file: &Path) {
    let source = fs::read_to_string(file).unwrap();
    let promise = |words| source.split_once(words)?.1.split([' ', '.']).next();
    let run = |command: &[&str]| {
        judge(command).arg(problem(file)).arg(file).args(["--time-limit", "60"]).assert().code(1)
    };
    let verdict = promise("//! Gets ").unwrap_or("(WA|TLE|MLE|RE)");
    let rejected = is_match(format!(r"\nRejected: (\d+ AC, )?1 {verdict} of ")).unwrap();
    run(&["test", "--fail-fast"]).stdout(rejected);

    let Some(most) = promise("Shrinks to at most ") else { return };
    let report = stdout(&run(&["stress"]));
    let input = report.split_inclusive("\n\n").nth(1).unwrap().strip_suffix('\n').unwrap();
    let header =
        input.lines().next().unwrap().split(' ').map(|word| word.parse::<usize>().unwrap());
    assert!(header.product::<usize>() <= most.parse().unwrap(), "{report}");
    let picture = stdout(&judge(&["show", problem(file)]).write_stdin(input).assert());
    assert!(report.ends_with(&picture), "{report}");
}

/// The command in the report makes an input whose answer is the one that the report expected.
fn remakes() {
    let (folder, file) = (Folder::empty(), folder().join("castle/room-joined-with-itself.rs"));
    // In a workspace whose one fixture it passes, the first failure is a generated one.
    folder.write("common/src/lib.rs", "").write("tests/fixtures/castle/a.in", "2 1\n15 15\n");
    folder.write("tests/fixtures/castle/a.out", "2\n1\n2\n");
    let test = ["test", "castle", "--time-limit", "60", "--fail-fast", file.to_str().unwrap()];
    let report = stdout(&folder.judge(&test).code(1));
    let (before, after) = report.rsplit_once("\n    input: cargo judge ").unwrap();
    let command = after.lines().next().unwrap().split(' ').collect_vec();
    let rows = before.rsplit_once("actual\n").unwrap().1.lines();
    let expected = rows.map(|row| row.split('"').nth(1).unwrap()).join("").replace(r"\n", "\n");
    let input = stdout(&judge(&command).assert().code(0));
    judge(&["answer", "castle"]).write_stdin(input).assert().code(0).stdout(expected);
}
