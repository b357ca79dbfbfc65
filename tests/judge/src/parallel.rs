//! Work on several threads, with the results in order.

use std::collections::HashMap;
use std::iter;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread::Scope;

use anyhow::Result;

/// No more work begins while the results that wait for a slow one hold this many bytes.
pub const MOST_WAITING: usize = 64 << 20;

/// Like `items.map(work)`, on several threads. `bytes` tells what a result holds. Work begins only
/// while the reader waits, so it stops when the reader does.
pub fn in_order<'scope, T: Send + 'scope, R: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    items: impl Iterator<Item = T>,
    threads: usize,
    bytes: fn(&R) -> usize,
    work: impl Fn(T) -> Result<R> + Copy + Send + 'scope,
) -> impl Iterator<Item = Result<R>> {
    let most_items = items.size_hint().1.unwrap_or(usize::MAX);
    let threads = threads.min(most_items).max(1);
    let (jobs, queue) = mpsc::channel();
    let (reply, results) = mpsc::channel();
    let queue = Arc::new(Mutex::new(queue));
    for _ in 0..threads {
        let (queue, reply) = (Arc::clone(&queue), reply.clone());
        scope.spawn(move || {
            while let Some((place, item)) = next_job(&queue) {
                // A panic is passed on, or the reader would wait for ever. It may have stopped.
                let _ = reply.send((place, panic::catch_unwind(AssertUnwindSafe(|| work(item)))));
            }
        });
    }

    // A reader stops at an error, so no work should begin after one.
    let weight = move |result: &Result<R>| result.as_ref().map_or(MOST_WAITING, bytes);
    let mut items = items.enumerate().fuse();
    let mut waiting = HashMap::new();
    let (mut wanted, mut running) = (0, 0);
    iter::from_fn(move || {
        while !waiting.contains_key(&wanted) {
            if waiting.values().map(weight).sum::<usize>() < MOST_WAITING {
                for job in items.by_ref().take(threads - running) {
                    jobs.send(job).expect("the threads outlive the jobs");
                    running += 1;
                }
            }
            if running == 0 {
                return None;
            }
            let (place, result) = results.recv().expect("each job gets a reply");
            waiting.insert(place, result.expect("no work panics"));
            running -= 1;
        }
        wanted += 1;
        waiting.remove(&(wanted - 1))
    })
}

fn next_job<T>(queue: &Mutex<Receiver<T>>) -> Option<T> {
    queue.lock().expect("no holder panics").recv().ok()
}
