//! What is kept of a course system's export, so that grades can go back in the same shape.

use super::columns::Columns;
use super::line::SheetRow;
use super::sheet::{Form, Sheet};
use crate::class::spelling::squash;
use crate::class::system::System;

/// A sheet that a course system exported. Each student holds their own row of it. Columns count from 0.
#[derive(Clone, Debug)]
pub struct Gradebook {
    pub system: System,
    pub form: Form,
    pub header: SheetRow,
    /// Canvas's row `Points Possible`.
    pub points: Option<SheetRow>,
    /// The column of G numbers.
    pub id: usize,
    pub names: Vec<usize>,
    /// Whether the column of the system's own numbers still holds them.
    pub has_accounts: bool,
}

impl Gradebook {
    pub(super) fn of(sheet: &Sheet, columns: &Columns) -> Option<Self> {
        let is_points = |line: &&SheetRow| line.filled().take(3).any(|cell| squash(cell) == "pointspossible");
        Some(Self {
            system: columns.export.system?,
            form: sheet.form,
            header: columns.header.clone()?,
            points: sheet.lines.iter().find(is_points).cloned(),
            id: columns.id,
            names: columns.name.clone(),
            has_accounts: columns.export.accounts.is_some(),
        })
    }

    /// The first column with this title, whatever its case and spacing.
    pub fn titled(&self, title: &str) -> Option<usize> {
        self.header.columns().find(|&column| squash(self.header.cell(column)) == squash(title))
    }

    /// Whether another sheet has the same columns.
    pub fn is_like(&self, other: &Self) -> bool {
        self.header.columns().eq(other.header.columns()) && self.header.filled().eq(other.header.filled())
    }
}
