//! Collects a program's output on a thread, so that a full pipe never stalls the program.

use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{mem, thread};

/// The pipe closes when the last process dies. On macOS one can escape, and hold it open.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    closed: Receiver<()>,
}

impl Capture {
    /// `trim` is called on all that has been kept, whenever it grows.
    pub fn start(
        mut pipe: impl Read + Send + 'static,
        trim: impl Fn(&mut Vec<u8>) + Send + 'static,
    ) -> Capture {
        let (sender, closed) = mpsc::channel();
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        thread::spawn(move || {
            let mut block = [0; 1 << 14];
            while let Ok(length @ 1..) = pipe.read(&mut block) {
                let mut kept = shared.lock().expect("no holder panics");
                kept.extend_from_slice(&block[..length]);
                trim(&mut kept);
            }
            sender.send(())
        });
        Capture { kept, closed }
    }

    pub fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(PATIENCE);
        mem::take(&mut self.kept.lock().expect("no holder panics"))
    }
}
