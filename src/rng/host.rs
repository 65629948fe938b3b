//! The host's `srandom` and `random`, through FFI.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread::{self, ThreadId};

use super::Model;
use crate::error::Error;
use crate::reading::Rng;

/// A model stands in for the host only after giving this many of its values, at a cost of a millisecond or two.
const DRAWS_COMPARED: usize = 1 << 17;

/// libc has one state for the process, and macOS and FreeBSD do not lock it. A plain mutex guard would hang a thread
/// that asks twice, so the holder is recorded.
static HOLDER: Mutex<Option<ThreadId>> = Mutex::new(None);
static RELEASED: Condvar = Condvar::new();

/// The sole use of libc's generator, from seeding until dropped.
#[derive(Debug)]
pub struct Host {
    seed: u32,
    /// Values drawn for comparison and not yet handed out. Seeding again instead would trust an unknown libc to rewind.
    ahead: VecDeque<u32>,
}

impl Host {
    pub fn seed(seed: u32) -> Result<Self, Error> {
        if cfg!(not(unix)) {
            return Err(Error::NoHost);
        }
        let me = Some(thread::current().id());
        let holder = HOLDER.lock().unwrap_or_else(PoisonError::into_inner);
        let mut holder = RELEASED
            .wait_while(holder, |holder| holder.is_some() && *holder != me)
            .unwrap_or_else(PoisonError::into_inner);
        if *holder == me {
            return Err(Error::HostInUse);
        }
        *holder = me;
        ffi::srandom(seed);
        Ok(Self { seed, ahead: VecDeque::new() })
    }

    pub fn draw(&mut self) -> u32 {
        self.ahead.pop_front().unwrap_or_else(|| ffi::random() as u32)
    }

    /// The model of `rng`, if it gives the host's own values for this seed. Call it before the first draw.
    pub fn matches(&mut self, rng: Rng) -> Option<Model> {
        let model = Model::new(rng, self.seed)?;
        let mut copy = model.clone();
        let same = (0..DRAWS_COMPARED).all(|index| {
            if index == self.ahead.len() {
                self.ahead.push_back(ffi::random() as u32);
            }
            self.ahead[index] == copy.draw()
        });
        same.then_some(model)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        *HOLDER.lock().unwrap_or_else(PoisonError::into_inner) = None;
        RELEASED.notify_all();
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod ffi {
    // The `libc` crate declares neither. They take no pointers, and only a `Host` calls them, so they are safe.
    unsafe extern "C" {
        // OpenBSD's `srandom` ignores its seed.
        #[cfg_attr(target_os = "openbsd", link_name = "srandom_deterministic")]
        pub safe fn srandom(seed: libc::c_uint);
        pub safe fn random() -> libc::c_long;
    }
}

#[cfg(not(unix))]
mod ffi {
    pub fn srandom(_seed: libc::c_uint) {
        unreachable!("`Host::seed` refuses on this system")
    }

    pub fn random() -> libc::c_long {
        unreachable!("`Host::seed` refuses on this system")
    }
}
