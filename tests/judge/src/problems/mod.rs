//! One folder for each problem that is more than its fixtures, and the one list of them.

pub mod castle;
pub mod logo;
pub mod pool;

use crate::{files, workspace, Problem, Settings};

pub const KNOWN: &[&Problem] =
    &[&castle::CASTLE, &logo::LOGO, &pool::POOL, &castle::IOI, &pool::JUICER];

/// The known problems, and one for each other folder of fixtures.
pub fn all() -> Vec<&'static Problem> {
    let folders = workspace::fixtures().and_then(|all| files::entries(&all).ok());
    let mut all = KNOWN.to_vec();
    for folder in folders.iter().flatten().filter(|path| path.is_dir()) {
        let name = files::name(folder);
        if !KNOWN.iter().any(|known| known.name == name) {
            // A fault in the file is reported when the problem is used.
            all.push(named(&name, Settings::read(folder).ok().and_then(|read| read.number)));
        }
    }
    all
}

/// A problem that has no Rust module. It lasts until the program ends.
pub fn named(name: &str, number: Option<String>) -> &'static Problem {
    let number = number.map(|number| &*number.leak());
    Box::leak(Box::new(Problem { number, ..Problem::named(name.to_owned().leak()) }))
}
