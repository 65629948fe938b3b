//! The host's `srandom` and `random`, through FFI.
//!
//! libc has one state for the process, and macOS and FreeBSD do not lock it. A lock held from seeding to the last draw
//! would hang a thread that is handed a generator and then asks for another. So the lock is held for one call, and
//! where several generators are alive each has a state buffer, which libc is switched to when its turn comes.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};

use super::Model;
use crate::error::Error;
use crate::reading::Rng;

/// A model stands in for the host only after giving this many of its values, at a cost of a millisecond or two.
const DRAWS_COMPARED: usize = 1 << 17;

static LIBC: Mutex<Libc> = Mutex::new(Libc { buffers: Vec::new(), in_use: 0 });

thread_local!(static THIS_THREAD: ThreadId = thread::current().id());

/// The state buffers, which are reused and never freed. The first is libc's own.
struct Libc {
    buffers: Vec<Buffer>,
    in_use: usize,
}

#[derive(Default)]
struct Buffer {
    /// The thread that last used its generator; `None` if it has no generator.
    user: Option<ThreadId>,
    /// Where it is, while libc uses another.
    parked: Option<ffi::State>,
}

impl Libc {
    fn lock() -> MutexGuard<'static, Self> {
        LIBC.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn switch_to(&mut self, buffer: usize) {
        self.buffers[buffer].user = Some(THIS_THREAD.with(|id| *id));
        // On macOS and the BSDs, switching to the buffer in use would change its stream.
        if buffer != self.in_use {
            self.buffers[self.in_use].parked = Some(ffi::switch(self.buffers[buffer].parked.take()));
            self.in_use = buffer;
        }
    }
}

/// libc's generator, from seeding until dropped.
#[derive(Debug)]
pub struct Host {
    buffer: usize,
    seed: u32,
    /// Values drawn for comparison and not yet handed out. Seeding again instead would trust an unknown libc to rewind.
    ahead: VecDeque<u32>,
}

impl Host {
    pub fn seed(seed: u32) -> Result<Self, Error> {
        if cfg!(not(unix)) {
            return Err(Error::NoHost);
        }
        let (mut libc, me) = (Libc::lock(), thread::current().id());
        if libc.buffers.iter().any(|buffer| buffer.user == Some(me)) {
            return Err(Error::HostInUse);
        }
        let buffer = libc.buffers.iter().position(|buffer| buffer.user.is_none()).unwrap_or_else(|| {
            libc.buffers.push(Buffer::default());
            libc.buffers.len() - 1
        });
        libc.switch_to(buffer);
        ffi::srandom(seed);
        Ok(Self { buffer, seed, ahead: VecDeque::new() })
    }

    /// Calls `work` while libc's `random()` is this generator and no other thread's.
    pub fn lend<R>(&mut self, work: impl FnOnce() -> R) -> R {
        let mut libc = Libc::lock();
        libc.switch_to(self.buffer);
        work()
    }

    pub fn reseed(&mut self) {
        let seed = self.seed;
        self.ahead.clear();
        self.lend(|| ffi::srandom(seed));
    }

    pub fn draw(&mut self) -> u32 {
        self.ahead.pop_front().unwrap_or_else(|| self.lend(|| ffi::random() as u32))
    }

    /// The model of `rng`, if it gives the host's own values for this seed. Call it before the first draw.
    pub fn matches(&mut self, rng: Rng) -> Option<Model> {
        let model = Model::new(rng, self.seed)?;
        if self.ahead.is_empty() {
            self.ahead = self.lend(|| (0..DRAWS_COMPARED).map(|_| ffi::random() as u32).collect());
        }
        let mut copy = model.clone();
        self.ahead.iter().all(|&value| value == copy.draw()).then_some(model)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        Libc::lock().buffers[self.buffer].user = None;
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod ffi {
    use libc::{c_char, c_long, c_uint, size_t};

    // The `libc` crate declares none of these. The first two take no pointers and are called under the lock.
    unsafe extern "C" {
        // OpenBSD's `srandom` ignores its seed.
        #[cfg_attr(target_os = "openbsd", link_name = "srandom_deterministic")]
        pub safe fn srandom(seed: c_uint);
        pub safe fn random() -> c_long;
        fn initstate(seed: c_uint, state: *mut c_char, size: size_t) -> *mut c_char;
        fn setstate(state: *mut c_char) -> *mut c_char;
    }

    /// A buffer that libc has used and does not use now.
    pub struct State(*mut c_char);

    // SAFETY: only libc reads or writes the buffer, and only under the lock.
    unsafe impl Send for State {}

    /// Makes libc use this buffer, or a new one of the default size. Gives the one that it used until now.
    pub fn switch(to: Option<State>) -> State {
        // SAFETY: a `State` came from libc, a new buffer is aligned and as long as stated, and neither is ever freed.
        State(unsafe {
            match to {
                Some(State(buffer)) => setstate(buffer),
                None => initstate(1, Box::into_raw(Box::new([0_u32; 32])).cast(), 128),
            }
        })
    }
}

#[cfg(not(unix))]
mod ffi {
    pub struct State;

    pub fn srandom(_seed: libc::c_uint) {
        unreachable!("`Host::seed` refuses on this system")
    }

    pub fn random() -> libc::c_long {
        unreachable!("`Host::seed` refuses on this system")
    }

    pub fn switch(_to: Option<State>) -> State {
        State
    }
}
