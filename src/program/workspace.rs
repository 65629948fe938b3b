//! The private folder in which all is built and run, and the processes at work in it. Neither outlives nqueens.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use super::confine::{self, Layers, Rules};

pub struct Workspace {
    root: PathBuf,
    pub layers: Layers,
    /// `None` once it is closed.
    open: Mutex<Option<Open>>,
}

struct Open {
    root: TempDir,
    sweeper: Option<Child>,
    groups: BTreeSet<u32>,
}

impl Workspace {
    pub fn new(layers: Layers) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let root = builder.prefix("nqueens-").tempdir()?;
        let (path, sweeper) = (root.path().canonicalize()?, confine::sweeper(root.path()));
        Ok(Self { root: path, layers, open: Mutex::new(Some(Open { root, sweeper, groups: BTreeSet::new() })) })
    }

    pub fn ensure_open(&self) -> io::Result<()> {
        self.lock().as_ref().map(drop).ok_or(io::ErrorKind::Interrupted.into())
    }

    /// A new folder, which goes when it is dropped.
    pub fn folder(&self) -> io::Result<TempDir> {
        self.ensure_open()?;
        tempfile::Builder::new().prefix("").tempdir_in(&self.root)
    }

    /// Starts a process that keeps these open files. It dies with the thread that starts it.
    pub fn start(&self, command: &mut Command, rules: &Rules, kept: Vec<i32>) -> io::Result<Child> {
        confine::restrict(command.current_dir(&rules.folder), rules, self.layers, kept)?;
        let mut open = self.lock();
        let groups = &mut open.as_mut().ok_or(io::ErrorKind::Interrupted)?.groups;
        command.spawn().inspect(|child| groups.extend([child.id()]))
    }

    /// Ends a process, and whatever it started.
    pub fn end(&self, child: &mut Child) {
        if self.lock().as_mut().is_some_and(|open| open.groups.remove(&child.id())) {
            confine::end_group(child.id());
        }
        // An unconfined program can leave its group.
        child.kill().and_then(|()| child.wait()).ok();
    }

    /// Ends every process and removes every file. Threads that are still at work can start nothing more.
    pub fn close(&self) {
        // The lock is held throughout, so that no thread goes on to exit before this is done.
        let mut open = self.lock();
        let Some(Open { root, sweeper, groups }) = open.take() else { return };
        groups.into_iter().for_each(confine::end_group);
        // A process that is dying, or another thread, can still add a file.
        for _ in (0..50).take_while(|_| std::fs::remove_dir_all(root.path()).is_err() && root.path().exists()) {
            std::thread::sleep(Duration::from_millis(10));
        }
        sweeper.map(|mut sweeper| sweeper.wait());
    }

    fn lock(&self) -> MutexGuard<'_, Option<Open>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        self.close();
    }
}
