//! Pages that an earlier run left among the submissions. They are nobody's work, though they show boards and statistics.

/// How the class page's title starts.
pub const CLASS_PAGE: &str = "n-Queens class report";
/// How the title of one student's page starts.
pub const EVIDENCE_PAGE: &str = "n-Queens evidence";

/// Whether a file that starts with these bytes is such a page. The title is within its first kilobyte.
pub fn is_report_page(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]);
    [CLASS_PAGE, EVIDENCE_PAGE].iter().any(|title| start.contains(&format!("<title>{title}")))
}
