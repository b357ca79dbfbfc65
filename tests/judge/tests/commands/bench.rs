//! `bench` fills its table. How good the figures are is no business of a test.

use predicates::str::is_match;

use crate::helpers::{is_installed, judge};

tests![bench_prints_figures_for_both_sizes_and_the_worst_of_each["rustc"],];

fn bench_prints_figures_for_both_sizes_and_the_worst_of_each() {
    let counts = match is_installed("valgrind") {
        true => r"(\| +[1-9][\d,]+ ){2}\| +\d+\.\dx ",
        false => r"(\| +- ){3}",
    };
    let figures = format!(r"{counts}(\| +\d+\.\d ){{2}}(\| +[1-9]\d*\.\d ){{2}}\|\n");
    let rows =
        |shape| [50, 500].map(|size| format!(r"\| castle +\| +{size} \| {shape} +{figures}"));
    let table = format!("{}(?s:.*){}$", rows("row").concat(), rows("worst").concat());
    judge(&["bench", "castle", "--shape", "row"]).assert().code(0).stdout(is_match(table).unwrap());
}
