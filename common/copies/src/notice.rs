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

/// Whether the notices in `head` say that `cargo copies` wrote the `code`. An early release's has no
/// checksum, and is taken at its word.
pub fn vouches_for(head: &str, code: &str) -> bool {
    let notices = Vec::from_iter(head.lines().filter(|line| is_notice(line)).map(str::trim));
    notices == [format!("{START}{END}")] || notices.contains(&notice(code).as_str())
}
