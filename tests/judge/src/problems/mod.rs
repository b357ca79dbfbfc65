//! One folder for each problem, and the one list of them.

mod castle;
mod logo;
mod pool;

use crate::problem::Problem;

pub const ALL: &[&dyn Problem] =
    &[&castle::CASTLE, &logo::LOGO, &pool::POOL, &castle::IOI, &pool::JUICER];
