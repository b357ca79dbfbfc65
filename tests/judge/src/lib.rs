//! The parts of `cargo judge`. The problems' tests use them too; they are not a stable API.
//!
//! A module imports only from those before it in its row, and from the rows below.
//!
//! | Layer | Modules |
//! | --- | --- |
//! | Many runs | [`summary`], [`suite`], [`counterexample`], [`search`], [`bench`](mod@bench) |
//! | One run | [`verdict`], [`report`], [`solution`], [`progress`] |
//! | A problem with the user's settings | [`settings`], [`cases`], [`problems`], [`checker`], [`user_generator`], [`task`] |
//! | What a problem is made of | [`grid`], [`reader`], [`picture`], [`problem`], [`recipe`], [`shrink`] |
//! | Programs | [`run`], [`language`], [`program`], [`helper`] |
//! | Plumbing | [`sanitizer`], [`text`], [`files`], [`workspace`], [`shell`], [`words`], [`site`], [`seen`], [`parallel`] |
//!
//! The binary's `commands` stand on top. Each reads its options, calls these, and prints.
// `eprint!` panics if stderr is closed, and `text::tell` does not.
#![warn(clippy::print_stderr)]

pub mod bench;
pub mod cases;
pub mod checker;
pub mod counterexample;
pub mod files;
pub mod grid;
pub mod helper;
pub mod language;
pub mod parallel;
pub mod picture;
pub mod problem;
pub mod problems;
pub mod program;
pub mod progress;
pub mod reader;
pub mod recipe;
pub mod report;
pub mod run;
pub mod sanitizer;
pub mod search;
pub mod seen;
pub mod settings;
pub mod shell;
pub mod shrink;
pub mod site;
pub mod solution;
pub mod suite;
pub mod summary;
pub mod task;
pub mod text;
pub mod user_generator;
pub mod verdict;
pub mod words;
pub mod workspace;
