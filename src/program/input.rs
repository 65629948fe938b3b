//! A program's standard input, kept so that each run of it gets the same.

use std::io::{self, Read, Write};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Default)]
pub struct Input(Arc<(Mutex<Received>, Condvar)>);

#[derive(Default)]
struct Received {
    bytes: Vec<u8>,
    is_open: bool,
}

impl Input {
    pub fn of(bytes: Vec<u8>) -> Self {
        Self(Arc::new((Mutex::new(Received { bytes, is_open: false }), Condvar::new())))
    }

    /// What a reader gives, as it comes.
    pub fn following(reader: impl Read + Send + 'static) -> io::Result<Self> {
        let input = Self::default();
        input.lock().is_open = true;
        let (shared, mut reader, mut buffer) = (input.clone(), reader.take(MAX_BYTES as u64), vec![0; 1 << 16]);
        let follow = move || {
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                shared.lock().bytes.extend(&buffer[..length]);
                shared.0.1.notify_all();
            }
            shared.lock().is_open = false;
            shared.0.1.notify_all();
        };
        thread::Builder::new().spawn(follow).map(|_| input)
    }

    /// What has come by now, and then the end.
    pub fn so_far(&self) -> Self {
        Self::of(self.lock().bytes.clone())
    }

    /// Copies it all, waiting for what is yet to come.
    pub fn pour(&self, into: &mut impl Write) -> io::Result<()> {
        let mut poured = 0;
        loop {
            let waited = self.0.1.wait_while(self.lock(), |it| it.is_open && it.bytes.len() == poured);
            let more = waited.unwrap_or_else(PoisonError::into_inner).bytes[poured..].to_vec();
            if more.is_empty() {
                return Ok(());
            }
            into.write_all(&more)?;
            poured += more.len();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Received> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
