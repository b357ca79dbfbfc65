//! A macro works in a copy as it does in its original.

use crate::{built_alone, copies, marks, workspace};

const SUM: &str = "#[macro_export]
macro_rules! sum {
    ($last:expr) => { $last };
    ($first:expr, $($rest:expr),+) => { $first + $crate::sum!($($rest),+) };
}
";

/// A program prints this expression, and has a copy of each original at its foot.
#[track_caller]
fn prints(expression: &str, originals: &[(&str, &str)], output: &'static str) {
    let mut program = format!("fn main() {{ print!(\"{{}}\", {expression}); }}\n");
    program.extend(originals.iter().map(|(path, _)| marks(path)));
    let folder = workspace(&[originals, &[("a/src/main.rs", &program)]].concat());
    copies().current_dir(&folder).assert().success();
    copies().current_dir(&folder).arg("--check").assert().success();
    built_alone(&folder, "a/src/main.rs").assert().success().stdout(output);
}

#[test]
fn a_macro_has_its_path_alone_in_edition_2021() {
    prints("sum!(1, 2, 3) * crate::sum!(4, 6)", &[("common/src/sum.rs", SUM)], "60");
}

#[test]
fn local_inner_macros_work_alone_in_edition_2021() {
    let original = SUM.replace("export", "export(local_inner_macros)").replace("$crate::", "");
    prints("sum!(1, 2, 3)", &[("common/src/sum.rs", &original)], "6");
}

#[test]
fn a_macro_shadows_one_of_std_alone_in_edition_2021() {
    let original = "#[macro_export]\nmacro_rules! dbg { ($value:expr) => { -$value }; }\n";
    prints("dbg!(7)", &[("common/src/debug.rs", original)], "-7");
}

#[test]
fn a_macro_may_be_nested_or_conditional_alone_in_edition_2021() {
    let conditional = SUM.replace("macro_export", "cfg_attr(not(test), macro_export)");
    prints("sum!(1, 2)", &[("common/src/sum.rs", &format!("mod inner {{\n{conditional}}}"))], "3");
}

#[test]
fn other_modules_import_a_macro_by_either_path_alone_in_edition_2021() {
    let user = |path| format!("use {path};\npub fn twice(n: u8) -> u8 {{ sum!(n, n) }}\n");
    let originals = [
        ("common/src/sums.rs", &*format!("{SUM}pub use sum;\n")),
        ("common/src/by_root.rs", &user("crate::sum")),
        ("common/src/by_module.rs", &user("crate::sums::sum")),
    ];
    prints("sum!(by_root::twice(1), by_module::twice(2))", &originals, "6");
}
