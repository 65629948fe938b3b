//! A row for each requirement, as plain text.

use textwrap::core::display_width;

use super::wrap::wrapping;
use crate::assess::Assessment;
use crate::class::Line;

/// With less room than this beside a row, its reason goes below it.
const LEAST_ROOM: usize = 36;

/// Each line's name, status and points, and the reason for any that is not met.
pub fn rows<'a>(lines: impl IntoIterator<Item = &'a Line>, assessment: &Assessment, width: usize) -> String {
    let lines: Vec<&Line> = lines.into_iter().collect();
    let widest = |text: fn(&Line) -> String| lines.iter().map(|line| display_width(&text(line))).max().unwrap_or(0);
    let points = |line: &Line| line.points_text().map(|text| text + "  ").unwrap_or_default();
    let (name_width, status_width, points_width) =
        (widest(|line| line.name.clone()), widest(|line| line.status().name().into()), widest(points));
    let mut text = String::new();
    for line in &lines {
        let start = format!(
            "  {:name_width$}  {:status_width$}  {:>points_width$}",
            line.name,
            line.status().name(),
            points(line)
        );
        let (reason, indent) = (line.reason(assessment, &|_| true), " ".repeat(display_width(&start)));
        if reason.is_empty() {
            text += start.trim_end();
        } else if indent.len() + LEAST_ROOM <= width {
            text += &textwrap::fill(&reason, wrapping(width).initial_indent(&start).subsequent_indent(&indent));
        } else {
            let below = textwrap::fill(&reason, wrapping(width).initial_indent("    ").subsequent_indent("    "));
            text += &format!("{}\n{below}", start.trim_end());
        }
        text += "\n";
    }
    text
}
