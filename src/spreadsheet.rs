//! Text that stays text in a spreadsheet.

/// Students choose their file names, and a spreadsheet would run one that starts like a formula.
pub fn as_text(cell: String) -> String {
    let is_formula = |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    // In many locales a spreadsheet starts a new cell at each semicolon.
    let parts = cell.split(';').map(|part| if is_formula(part) { format!("'{part}") } else { part.to_owned() });
    parts.collect::<Vec<_>>().join(";")
}
