//! The parts of `cargo judge`. The problems' tests use them too; they are not a stable API.
//!
//! | Step | Modules |
//! | --- | --- |
//! | Know a problem | [`problem`], and a folder for each in [`problems`] |
//! | Get inputs | [`cases`], [`recipe`], [`reader`] |
//! | Build and run a solution | [`language`], [`run`] |
//! | Judge the run and explain it | [`verdict`], [`report`], [`shrink`], [`picture`] |

pub mod cases;
pub mod files;
pub mod grid;
pub mod language;
pub mod picture;
pub mod problem;
pub mod problems;
pub mod program;
pub mod reader;
pub mod recipe;
pub mod report;
pub mod run;
pub mod shrink;
pub mod site;
pub mod verdict;
pub mod workspace;
