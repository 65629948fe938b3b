//! Ctrl-C, and the other signals that end a command. None of them leaves a temporary file behind.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use anyhow::{Result, anyhow};

/// Held while a temporary file exists.
static WRITING: Mutex<()> = Mutex::new(());
static ON_INTERRUPT: Mutex<Option<Box<dyn Fn() + Send>>> = Mutex::new(None);

/// Has Ctrl-C do this, and not end the command.
pub fn on_interrupt(action: impl Fn() + Send + 'static) -> Result<()> {
    *lock(&ON_INTERRUPT) = Some(Box::new(action));
    listen_once()
}

/// A signal waits until this is dropped.
pub fn hold_back() -> MutexGuard<'static, ()> {
    // With no listener a signal may leave a file behind, which is no reason not to write.
    listen_once().ok();
    lock(&WRITING)
}

fn listen_once() -> Result<()> {
    static LISTENING: OnceLock<Result<(), String>> = OnceLock::new();
    let listening = LISTENING.get_or_init(|| listen().map_err(|error| error.to_string()));
    listening.clone().map_err(|error| anyhow!("cannot listen for Ctrl-C: {error}"))
}

#[cfg(unix)]
fn listen() -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    const ENDING: [i32; 3] = [SIGINT, SIGTERM, SIGHUP];
    // As under `nohup`, or in a script's background.
    let ignored = Vec::from_iter(ENDING.into_iter().filter(|&signal| is_ignored(signal)));
    let mut signals = signal_hook::iterator::Signals::new(ENDING)?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _no_temporary_file = lock(&WRITING);
            match &*lock(&ON_INTERRUPT) {
                Some(action) if signal == SIGINT => action(),
                _ if ignored.contains(&signal) => {}
                _ => drop(signal_hook::low_level::emulate_default_handler(signal)),
            }
        }
    })?;
    Ok(())
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "only the C library can say")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new one the call only fills it in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0 && current.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn listen() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        let _no_temporary_file = lock(&WRITING);
        match &*lock(&ON_INTERRUPT) {
            Some(action) => action(),
            None => std::process::exit(super::output::INTERRUPTED.into()),
        }
    })?)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
