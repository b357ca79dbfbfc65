//! Work on several threads, with the results in order.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

/// Hands each item's result to `take` on this thread, until that gives a value or fails. Work that
/// has begun by then is finished and dropped.
pub fn in_order<T: Sync, R: Send, B>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Result<R> + Sync,
    mut take: impl FnMut(&T, R) -> Result<Option<B>>,
) -> Result<Option<B>> {
    let (next, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(0);
        for sender in vec![sender; threads.clamp(1, items.len().max(1))] {
            scope.spawn(move || loop {
                let place = next.fetch_add(1, Ordering::Relaxed);
                if items.get(place).is_none_or(|item| sender.send((place, work(item))).is_err()) {
                    break;
                }
            });
        }
        let (mut early, mut wanted) = (HashMap::new(), 0);
        for (place, result) in results {
            early.insert(place, result);
            while let Some(result) = early.remove(&wanted) {
                if let Some(value) = take(&items[wanted], result?)? {
                    return Ok(Some(value));
                }
                wanted += 1;
            }
        }
        Ok(None)
    })
}
