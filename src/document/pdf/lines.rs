//! Glyphs set as lines of text, with spaces for the gaps between them.

use super::content::Glyph;
use crate::facts::{DoubtfulLine, LayoutCause};
use crate::sorting::Sort;

/// In ems, more than kerning opens between letters, and less than TeX shrinks a space to (0.22).
const WORD_GAP: f64 = 0.2;

/// In ems, how far off its line a glyph may stand, as a raised `*` or an exponent does.
const OFF_LINE: f64 = 0.5;

/// In ems, a step back up the page that starts another column or frame.
const STEP_BACK: f64 = 3.0;

/// In usual steps from line to line, a step that leaves room for an empty line.
const APART: f64 = 1.5;

/// The rows of a board or of the table may be numbered too, but there are no more of them than this.
const MOST_ROWS: usize = *crate::plan::Plan::SIZES.end();

/// No output has a wider gap, and a damaged file may have any.
const MAX_SPACES: f64 = 200.0;

pub struct PageLine {
    pub text: String,
    /// Where it starts, and where its last mark ends.
    pub x: f64,
    pub end: f64,
    /// Where it is, and where its rest is if it was broken.
    pub y: f64,
    pub last_y: f64,
    /// The width of a space.
    pub space: f64,
    pub doubt: Option<LayoutCause>,
}

/// A page's lines, column by column.
pub fn gather(glyphs: Vec<Glyph>) -> Vec<PageLine> {
    let columns = glyphs.chunk_by(|a, b| b.y > a.y - STEP_BACK * a.size);
    let mut lines = Vec::new();
    for column in columns {
        let mut column: Vec<&Glyph> = column.iter().collect();
        column.order_by(|a, b| a.y.total_cmp(&b.y));
        for line in column.chunk_by_mut(|a, b| b.y - a.y < OFF_LINE * a.size.max(b.size)) {
            let y = line[line.len() / 2].y;
            line.order_by(|a, b| a.x.total_cmp(&b.x));
            lines.push(set(line, y));
        }
    }
    lines.retain(|line| !line.text.trim().is_empty());
    lines
}

fn set(glyphs: &[&Glyph], y: f64) -> PageLine {
    let first = glyphs[0];
    let usual = glyphs[glyphs.len() / 2];
    let alike = glyphs.iter().filter(|glyph| (glyph.width - usual.width).abs() < 0.01 * usual.size).count();
    // In a font of fixed pitch, a space is as wide as any glyph. In others a digit is half an em.
    let space = if 2 * alike > glyphs.len() { usual.width.max(usual.size / 2.0) } else { usual.size / 2.0 };
    let mut text = first.text.clone();
    for pair in glyphs.windows(2) {
        let (last, glyph) = (pair[0], pair[1]);
        let gap = glyph.x - last.x - last.width;
        // A font with no bold is made so by drawing it twice.
        if glyph.text == last.text && glyph.x - last.x < last.width / 4.0 {
            continue;
        }
        if gap > WORD_GAP * last.size.max(glyph.size) {
            text += &spaces((gap / space).max(1.0));
        }
        text += &glyph.text;
    }
    let end = glyphs.iter().rfind(|glyph| !glyph.text.trim().is_empty()).map_or(first.x, |last| last.x + last.width);
    PageLine { text, x: first.x, end, y, last_y: y, space, doubt: None }
}

fn spaces(count: f64) -> String {
    " ".repeat(count.min(MAX_SPACES).round() as usize)
}

/// The least step between lines that leaves an empty line: well over the median step.
pub fn apart(pages: &[Vec<PageLine>]) -> f64 {
    let steps = pages.iter().flat_map(|page| page.windows(2)).map(|pair| pair[1].y - pair[0].last_y);
    let mut steps: Vec<f64> = steps.filter(|&step| step > 0.0).collect();
    steps.order_by(f64::total_cmp);
    steps.get(steps.len() / 2).map_or(f64::INFINITY, |usual| APART * usual)
}

/// The pages as one text. Nothing marks the end of a page, which may fall in the middle of a board.
pub fn text(pages: &[Vec<PageLine>]) -> (String, Vec<DoubtfulLine>) {
    let apart = apart(pages);
    let (mut text, mut number, mut doubtful_lines) = (String::new(), 0, Vec::new());
    for column in pages.iter().flat_map(|page| page.chunk_by(|a, b| b.y > a.y)) {
        // Each has its own margin, as columns and facing pages do.
        let margin = column.iter().map(|line| line.x).fold(f64::INFINITY, f64::min);
        let mut last = column[0].y;
        for line in column {
            if line.y - last > apart {
                text.push('\n');
                number += 1;
            }
            text += &format!("{}{}\n", spaces((line.x - margin) / line.space), line.text);
            number += 1 + line.text.matches('\n').count();
            doubtful_lines.extend(line.doubt.map(|cause| DoubtfulLine { line: number, cause }));
            last = line.last_y;
        }
    }
    (without_line_numbers(&text), doubtful_lines)
}

/// Removes the numbers that a listing has down its side.
fn without_line_numbers(text: &str) -> String {
    let numbered = |line| {
        let rest = str::trim_start(line).trim_start_matches(|c: char| c.is_ascii_digit());
        let number = line[..line.len() - rest.len()].trim_start().parse::<u32>().ok();
        let stands_apart = rest.starts_with(char::is_whitespace);
        (if stands_apart { number.map(u64::from) } else { None }, line, rest)
    };
    let lines: Vec<(Option<u64>, &str, &str)> = text.split_inclusive('\n').map(numbered).collect();
    let runs = lines.chunk_by(|a, b| a.0.is_some_and(|number| Some(number + 1) == b.0));
    runs.flat_map(|run| run.iter().map(|&(_, line, rest)| if run.len() > MOST_ROWS { rest } else { line })).collect()
}
