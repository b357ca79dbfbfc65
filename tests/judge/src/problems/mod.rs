//! One folder for each problem that is more than its fixtures, and the one list of them.

pub mod castle;
pub mod logo;
pub mod pool;

use crate::problem::Problem;
use crate::{files, workspace};

pub const KNOWN: &[&Problem] =
    &[&castle::CASTLE, &logo::LOGO, &pool::POOL, &castle::IOI, &pool::JUICER];

/// The known problems, and one for each other folder of fixtures. They last until the program ends.
pub fn all() -> Vec<&'static Problem> {
    let folders = workspace::fixtures().and_then(|all| files::entries(&all).ok());
    let mut all = KNOWN.to_vec();
    for folder in folders.iter().flatten().filter(|path| path.is_dir()) {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if !KNOWN.iter().any(|known| known.name == name) {
            all.push(Box::leak(Box::new(Problem::named(name.leak()))));
        }
    }
    all
}
