//! Work for several threads.

use std::thread;

/// Fewer guesses than this are sifted before a thread has started.
const SMALLEST: usize = 250;

/// Does the work in a share for each thread, and gives the results in order.
pub fn in_shares<T: Sync, R: Send>(items: &[T], threads: usize, work: impl Fn(&[T]) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let (shares, work) = (items.chunks(items.len().div_ceil(threads).max(SMALLEST)), &work);
        // The first share stays on this thread, and so does any that the system has no thread for.
        let spawn = |share| thread::Builder::new().spawn_scoped(scope, move || work(share)).ok();
        let workers: Vec<_> =
            shares.enumerate().map(|(at, share)| (share, (at > 0).then(|| spawn(share)).flatten())).collect();
        let results = workers.into_iter().map(|(share, worker)| match worker {
            Some(worker) => worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            None => work(share),
        });
        results.collect()
    })
}
