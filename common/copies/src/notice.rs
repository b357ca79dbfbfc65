//! A copy's first line. Its checksum tells a copy that was edited from one that is only old.

const START: &str = "// Written by `cargo copies`";
const END: &str = ": edit the original, not this.";

pub fn is_notice(line: &str) -> bool {
    line.trim_start().starts_with(START)
}

/// Editors change line ends and trailing spaces unasked, so the checksum leaves those out.
pub fn notice(code: &str) -> String {
    let lines = Vec::from_iter(code.lines().filter(|line| !is_notice(line)).map(str::trim_end));
    format!("{START} (checksum {:08x}){END}", crc32fast::hash(lines.join("\n").as_bytes()))
}

/// Whether a checksum in `head` says that `cargo copies` wrote the `code`.
pub fn vouches_for(head: &str, code: &str) -> bool {
    let notice = notice(code);
    head.lines().any(|line| line.trim() == notice)
}

/// Whether the only notice in `head` is an early release's, which has no checksum.
pub fn is_early(head: &str) -> bool {
    head.lines().filter(|line| is_notice(line)).map(str::trim).eq([format!("{START}{END}")])
}
