//! Feeds a program in a `#[test]`, and stops it if it floods or hangs, which assert_cmd would not.
//! The fixtures' relay does more, but needs a `main` to start in.

use std::io::{Read, Write};
use std::process::{Child, Command, Output, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use judge::run::{Capture, End};

/// One starts at a time, because on macOS a child can inherit a pipe that is just being made.
pub fn start(command: &mut Command) -> Child {
    static STARTING: Mutex<()> = Mutex::new(());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    STARTING.lock().map(|_turn| command.spawn()).unwrap().unwrap()
}

/// What the program left, and a sentence on why it was stopped, if it was. The `limit` is for
/// each of its two streams.
pub fn watch(
    mut child: Child,
    input: &[u8],
    limit: usize,
    patience: Duration,
) -> (Output, Option<String>) {
    let deadline = Instant::now() + patience;
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_vec());
    // A program need not read all of its input, so a failure here is no fault.
    thread::spawn(move || stdin.write_all(&input));
    let flooded = Arc::new(AtomicBool::new(false));
    let stdout = child.stdout.take().map(|pipe| capture(pipe, limit, Arc::clone(&flooded)));
    let stderr = child.stderr.take().map(|pipe| capture(pipe, limit, Arc::clone(&flooded)));

    let mut cause = None;
    while cause.is_none() && !flooded.load(Ordering::SeqCst) && child.try_wait().unwrap().is_none()
    {
        thread::sleep(Duration::from_millis(1));
        cause = (Instant::now() > deadline).then(|| format!("had not ended after {patience:?}"));
    }
    child.kill().unwrap();
    let [stdout, stderr] = [stdout, stderr].map(|pipe| pipe.map_or(Vec::new(), Capture::finish));
    if flooded.load(Ordering::SeqCst) {
        cause = Some(End::TooMuchOutput { limit }.to_string());
    }
    let output = Output { status: child.wait().unwrap(), stdout, stderr };
    (output, cause.map(|cause| format!("The program {cause}, so it was stopped.")))
}

fn capture(pipe: impl Read + Send + 'static, limit: usize, flooded: Arc<AtomicBool>) -> Capture {
    Capture::start(pipe, move |kept| {
        flooded.fetch_or(kept.len() > limit, Ordering::SeqCst);
        kept.truncate(limit);
    })
}
