//! The originals of the modules that the submissions share.
//!
//! A judge takes one file, so no solution depends on this crate: each carries marked copies at its
//! foot. Edit a module here, then run `cargo copies`. To add one, see `docs/testing.md`.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod fast_io;
pub mod union_find;

/// Runs the manual's examples as doctests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/scanner.md")]
struct Manual;

// Several problems use these, but they are no part of the API. Only their copies are called.
#[allow(dead_code)]
mod planes;
#[allow(dead_code)]
mod row_reader;
