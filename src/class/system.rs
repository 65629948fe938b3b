//! The course systems whose downloads and gradebooks are read.

/// A course system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum System {
    Blackboard,
    Moodle,
    Brightspace,
    Gradescope,
    Autolab,
    Canvas,
}

impl System {
    /// Canvas is last, since its names are the likeliest to fit by chance.
    pub const ALL: [Self; 6] =
        [Self::Blackboard, Self::Moodle, Self::Brightspace, Self::Gradescope, Self::Autolab, Self::Canvas];

    pub fn name(self) -> &'static str {
        match self {
            Self::Blackboard => "Blackboard",
            Self::Moodle => "Moodle",
            Self::Brightspace => "Brightspace",
            Self::Gradescope => "Gradescope",
            Self::Autolab => "Autolab",
            Self::Canvas => "Canvas",
        }
    }
}
