//! The verdicts, and what each comes to.

use crate::named::named_enum;

named_enum! {
    /// Where the boards and counts came from. A match shows the seed, not the author.
    Verdict {
        /// The bytes that the C reference prints.
        Identical = "identical",
        /// The reference reading's boards and counts for this seed, in another layout.
        Reproduced = "reproduced",
        /// From this ID, under another reading, another spelling of the seed or a known slip.
        Variant = "variant",
        /// Reproducible, but from a seed that is not this student's.
        OtherSeed = "other-seed",
        /// Follows a seed beyond chance, but a value does not.
        Diverges = "diverges",
        /// Readable, and no seed or reading fits. The program may still be honest.
        Unexplained = "unexplained",
        /// Too little in the file to tell, or not all of it could be compared.
        Inconclusive = "inconclusive",
        /// No boards or statistics were found.
        Unreadable = "unreadable",
        /// There was no submission.
        Missing = "missing",
        /// The source that was handed in gives other boards or statistics.
        NotFromSource = "not-from-source",
        /// The source shows boards that its own search did not find, whatever its seed.
        Canned = "canned",
    }
}

impl Verdict {
    pub(crate) fn is_pass(self) -> bool {
        self.standing() == Standing::Passed
    }

    pub(crate) fn is_failure(self) -> bool {
        self.standing() == Standing::Failed
    }

    /// What it comes to, findings and `--strict` aside.
    pub(crate) fn standing(self) -> Standing {
        match self {
            Self::Identical | Self::Reproduced | Self::Variant => Standing::Passed,
            Self::OtherSeed | Self::Diverges | Self::Unexplained | Self::NotFromSource | Self::Canned => {
                Standing::Failed
            }
            Self::Inconclusive | Self::Unreadable | Self::Missing => Standing::Unsettled,
        }
    }

    /// `--strict` asks for the reference's numbers, and no finding.
    pub(crate) fn fails_only_if_strict(self, has_findings: bool) -> bool {
        self.is_pass() && (self == Self::Variant || has_findings)
    }

    pub(crate) fn exit_status(self, strict: bool, has_findings: bool) -> u8 {
        let standing =
            if strict && self.fails_only_if_strict(has_findings) { Standing::Failed } else { self.standing() };
        standing.exit_status()
    }
}

/// What a verdict and its findings come to. The most urgent sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Failed,
    Unsettled,
    PassedWithFindings,
    Passed,
}

impl Standing {
    pub const ALL: [Self; 4] = [Self::Failed, Self::Unsettled, Self::PassedWithFindings, Self::Passed];

    pub fn is_pass(self) -> bool {
        matches!(self, Self::Passed | Self::PassedWithFindings)
    }

    pub fn exit_status(self) -> u8 {
        match self {
            Self::Passed | Self::PassedWithFindings => 0,
            Self::Failed => 1,
            Self::Unsettled => 2,
        }
    }
}

/// How a source and an output compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProgramStatus {
    /// The source gives the output's boards and statistics.
    Same,
    /// There is no output to compare it with.
    OnlySource,
    /// It gives other boards or statistics, every time.
    Differs,
    /// Two runs differ, or two compilers could.
    Varies,
    NoSource,
    BuildFailed,
    /// It crashed before all could be compared.
    Crashed,
    /// It reached a limit, or its end, before all could be compared.
    Stopped,
}

impl ProgramStatus {
    /// The name used in JSON and on the pages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::OnlySource => "only-source",
            Self::Differs => "differs",
            Self::Varies => "varies",
            Self::NoSource => "no-source",
            Self::BuildFailed => "build-failed",
            Self::Crashed => "crashed",
            Self::Stopped => "stopped",
        }
    }
}
