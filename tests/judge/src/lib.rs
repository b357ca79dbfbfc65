//! The parts of `cargo judge`. The problems' tests use them too; they are not a stable API.
//!
//! | Step | Modules |
//! | --- | --- |
//! | Know a problem | [`problem`] and [`problems`] in Rust, [`settings`] from the user, [`task`] for both |
//! | Get inputs | [`cases`], [`recipe`], [`reader`], [`helper`] |
//! | Build and run a solution | [`language`], [`program`], [`run`] |
//! | Judge the run and explain it | [`site`], [`checker`], [`verdict`], [`report`], [`shrink`], [`picture`] |

pub mod cases;
pub mod checker;
pub mod files;
pub mod grid;
pub mod helper;
pub mod language;
pub mod picture;
pub mod problem;
pub mod problems;
pub mod program;
pub mod reader;
pub mod recipe;
pub mod report;
pub mod run;
pub mod settings;
pub mod shell;
pub mod shrink;
pub mod site;
pub mod task;
pub mod verdict;
pub mod workspace;

pub use cases::Case;
pub use checker::Checker;
pub use grid::{Cell, Grid};
pub use helper::Helper;
pub use language::{Staged, Toolchain};
pub use picture::Picture;
pub use problem::{Bounds, Format, Generator, Input, Missing, Problem, Rng};
pub use program::Program;
pub use reader::{Fault, Reader, Spelling};
pub use recipe::Recipe;
pub use settings::Settings;
pub use site::Site;
pub use task::Task;
pub use verdict::{Outcome, Verdict};
