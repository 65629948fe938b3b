//! How well a name points to students.

use std::collections::BTreeSet;

use crate::seed::StudentId;

/// Indices into the roster.
pub type Students = BTreeSet<usize>;

/// The students that a name may mean.
#[derive(Clone, Debug, Default)]
pub struct Candidates {
    /// Empty if it names nobody on the roster.
    pub students: Students,
    /// Whether it names different students, rather than fitting each of them.
    pub conflict: bool,
    /// Why it might mean somebody who is not on the roster.
    pub doubt: Option<&'static str>,
    /// A G number in it that is not on the roster.
    pub stranger: Option<StudentId>,
}

impl Candidates {
    /// The one student meant, beyond doubt.
    pub fn certain(&self) -> Option<usize> {
        if self.students.len() == 1 && self.doubt.is_none() { self.students.first().copied() } else { None }
    }

    /// What two clues say together.
    pub fn and(self, other: Self) -> Self {
        let stranger = self.stranger.or(other.stranger);
        if self.students.is_empty() || other.students.is_empty() {
            return Self { stranger, ..if self.students.is_empty() { other } else { self } };
        }
        let both = &self.students & &other.students;
        let conflict = self.conflict || other.conflict || both.is_empty();
        let students = if conflict { &self.students | &other.students } else { both };
        Self { students, conflict, doubt: self.doubt.and(other.doubt), stranger }
    }

    /// This fit, which is by a number or a login, unless the name beside it is plainly someone else's.
    pub fn unless_contradicted(self, by_name: Self) -> Self {
        if by_name.doubt.is_none() && by_name.students.is_disjoint(&self.students) { self.and(by_name) } else { self }
    }
}

impl From<&Students> for Candidates {
    fn from(students: &Students) -> Self {
        Self { students: students.clone(), ..Self::default() }
    }
}
