//! Feeds a program, and stops it if it runs away. assert_cmd then checks what it left.
//!
//! assert_cmd's own feeding reads output without a limit, and starts its clock only once all input
//! is written. The judge's supervisor needs a `main` to start in, which a `#[test]` does not have.

use std::io::{Read, Write};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use judge::run::{Capture, End};

/// Stderr may take this much more than stdout, so that debug lines seldom hide a wrong answer.
const SPARE_STDERR: usize = 1 << 20;

pub fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// What the program left, and a sentence on why it was stopped, if it was. Its exit status cannot
/// tell: on Windows a process that is killed exits with 1.
pub fn watch(
    mut child: Child,
    input: &[u8],
    output_limit: usize,
    patience: Duration,
) -> (Output, Option<String>) {
    let deadline = Instant::now() + patience;
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    // A program need not read all of its input, so a failure here is no fault.
    thread::spawn(move || stdin.write_all(&input));
    let (alarm, alarms) = mpsc::channel();
    let stdout = child.stdout.take().map(|pipe| capture(pipe, "stdout", output_limit, &alarm));
    let stderr_limit = output_limit + SPARE_STDERR;
    let stderr = child.stderr.take().map(|pipe| capture(pipe, "stderr", stderr_limit, &alarm));

    let mut cause = None;
    while cause.is_none() && child.try_wait().unwrap().is_none() {
        cause = alarms.recv_timeout(Duration::from_millis(1)).ok();
        if Instant::now() > deadline {
            cause = Some(format!("had not ended after {patience:?}"));
        }
    }
    child.kill().unwrap();
    let [stdout, stderr] = [stdout, stderr].map(|pipe| pipe.map_or(Vec::new(), Capture::finish));
    let output = Output { status: child.wait().unwrap(), stdout, stderr };
    let cause = cause.or(alarms.try_recv().ok());
    (output, cause.map(|cause| format!("The program {cause}, so it was stopped.")))
}

/// Keeps no more than the `limit`, and past that gives the `alarm`.
fn capture(
    pipe: impl Read + Send + 'static,
    name: &'static str,
    limit: usize,
    alarm: &Sender<String>,
) -> Capture {
    let alarm = alarm.clone();
    Capture::start(pipe, move |kept| {
        if kept.len() > limit {
            kept.truncate(limit);
            let _ = alarm.send(format!("{} on {name}", End::TooMuchOutput { limit }));
        }
    })
}
