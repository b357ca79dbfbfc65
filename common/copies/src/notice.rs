//! A copy's first line. Its checksum tells a copy that was edited from one that is only old.

pub const START: &str = "// Written by `cargo copies`";

pub fn with_notice(module: &str) -> String {
    format!("{}\n{module}", notice(&code_lines(module)))
}

/// Whether putting `fresh` in place of `copy` would lose an edit. With no checksum it cannot tell.
pub fn would_lose_edit(copy: &str, fresh: &str) -> bool {
    let written = copy.lines().find(|line| is_notice(line) && line.contains("checksum"));
    let code = code_lines(copy);
    written.is_some_and(|line| line.trim() != notice(&code)) && code != code_lines(fresh)
}

fn notice(code: &[&str]) -> String {
    let checksum = crc32fast::hash(code.join("\n").as_bytes());
    format!("{START} (checksum {checksum:08x}): edit the original, not this.")
}

fn is_notice(line: &str) -> bool {
    line.trim_start().starts_with(START)
}

/// Editors change line ends and trailing spaces unasked, so those are left out.
fn code_lines(copy: &str) -> Vec<&str> {
    copy.lines().filter(|line| !is_notice(line)).map(str::trim_end).collect()
}
