//! Work on several threads, with the results in order.

use std::collections::VecDeque;
use std::iter;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::Scope;

/// An item, and where to send its result.
type Job<T, R> = (T, Sender<R>);

/// Like `items.map(work)`, on several threads. It works only a few items ahead of its reader, so
/// results do not pile up behind a slow one. If it is dropped, no more work begins.
pub fn in_order<'scope, T: Send + 'scope, R: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    items: impl Iterator<Item = T>,
    threads: usize,
    work: impl Fn(T) -> R + Copy + Send + 'scope,
) -> impl Iterator<Item = R> {
    let most_items = items.size_hint().1.unwrap_or(usize::MAX);
    let threads = threads.min(most_items).max(1);
    // With no room in the channel, a job is sent only when a thread is free to take it.
    let (jobs, queue) = mpsc::sync_channel(0);
    let queue = Arc::new(Mutex::new(queue));
    for _ in 0..threads {
        let queue = Arc::clone(&queue);
        scope.spawn(move || {
            while let Some((item, reply)) = next_job(&queue) {
                // The reader may have stopped.
                let _ = reply.send(work(item));
            }
        });
    }

    let most_ahead = 2 * threads - 1;
    let mut items = items.fuse();
    let mut results = VecDeque::new();
    iter::from_fn(move || {
        for item in items.by_ref().take(most_ahead - results.len()) {
            let (reply, result) = mpsc::channel();
            jobs.send((item, reply)).expect("no work panics");
            results.push_back(result);
        }
        Some(results.pop_front()?.recv().expect("no work panics"))
    })
}

fn next_job<T, R>(queue: &Mutex<Receiver<Job<T, R>>>) -> Option<Job<T, R>> {
    queue.lock().expect("no holder panics").recv().ok()
}
