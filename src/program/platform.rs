//! The systems that a student may have run a program on.

use crate::reading::Rng;

/// A C library's `random()` and `rand()`. Where they are one generator, they share its state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Platform {
    pub name: &'static str,
    pub streams: [Rng; 2],
}

impl Platform {
    pub const LINUX: Self = Self { name: "Linux", streams: [Rng::Glibc; 2] };

    /// Windows has no `random()`, and students there write `rand()` for it.
    pub const ALL: [Self; 5] = [
        Self::LINUX,
        Self { name: "macOS", streams: [Rng::Macos, Rng::MacosRand] },
        Self { name: "Windows", streams: [Rng::WindowsRand; 2] },
        Self { name: "Alpine Linux", streams: [Rng::Musl, Rng::MuslRand] },
        Self { name: "FreeBSD", streams: [Rng::Freebsd; 2] },
    ];

    /// This machine's.
    pub fn host() -> Self {
        if cfg!(target_os = "macos") {
            Self::with(Rng::Macos)
        } else if cfg!(target_os = "freebsd") {
            Self::with(Rng::Freebsd)
        } else {
            Self::LINUX
        }
    }

    pub fn with(rng: Rng) -> Self {
        Self::ALL.into_iter().find(|platform| platform.streams.contains(&rng)).unwrap_or_else(Self::host)
    }

    pub fn has_one_stream(self) -> bool {
        self.streams[0] == self.streams[1]
    }

    pub fn is_windows(self) -> bool {
        self.streams[0] == Rng::WindowsRand
    }

    pub fn rand_max(self) -> u32 {
        if self.is_windows() { 0x7fff } else { 0x7fff_ffff }
    }

    /// The run-time library's number for how a stream steps.
    pub fn recurrence(self, stream: usize) -> u32 {
        match self.streams[stream] {
            Rng::MacosRand => 1,
            Rng::WindowsRand => 2,
            Rng::MuslRand => 3,
            _ => 0,
        }
    }
}
