//! Refusing a file takes little more memory than reading it.

use std::process::Command;

use predicates::str::is_match;

use crate::support::{binary, feed_for, start};
use crate::SUBMISSION;

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs ulimit -v")]
fn a_large_file_that_is_not_ascii_is_refused_within_128_mib() {
    // After a good first line, so that the file also reaches each submission's own reader.
    let header = SUBMISSION.sample.0.split_inclusive('\n').next().unwrap().as_bytes();
    for filler in [&b"\xff\xfe\xfd"[..], "수\u{2212}".as_bytes()] {
        let input = [header, &filler.repeat(40_000_000 / filler.len())].concat();
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -v 131072 && exec \"$0\""]).arg(binary());
        feed_for("", start(&mut capped), &input)
            .code(1)
            .stderr(is_match(r"\Aerror: line 2: [ -~]+\n\z").unwrap());
    }
}
