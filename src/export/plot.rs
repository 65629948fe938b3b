//! The picture of a run: how the boards tried grow, beside the boards that there are.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::outcome::{Outcome, SizeOutcome};
use crate::plan::Plan;

const FONT: &str = "sans-serif";

/// A line of the chart. The colours are Okabe and Ito's, which colour-blind readers can tell apart.
struct Curve {
    label: &'static str,
    value: fn(&SizeOutcome) -> f64,
    colour: RGBColor,
    measured: bool,
}

const SERIES: [Curve; 6] = [
    Curve {
        label: "n^n (one queen a row)",
        value: SizeOutcome::power,
        colour: RGBColor(204, 121, 167),
        measured: false,
    },
    Curve { label: "n! (permutations)", value: SizeOutcome::factorial, colour: RGBColor(230, 159, 0), measured: false },
    Curve { label: "max", value: |size| size.max() as f64, colour: RGBColor(213, 94, 0), measured: true },
    Curve { label: "mean", value: SizeOutcome::mean, colour: RGBColor(0, 114, 178), measured: true },
    Curve { label: "min", value: |size| size.min() as f64, colour: RGBColor(0, 158, 115), measured: true },
    Curve {
        label: "expected: n!/Q(n)",
        value: |size| Plan::expected_count(size.size).unwrap_or(1.0),
        colour: BLACK,
        measured: false,
    },
];

pub fn svg(plan: &Plan, outcome: &Outcome) -> Result<String> {
    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, (1000, 520)).into_drawing_area();
    page.fill(&WHITE)?;
    let title =
        format!("Boards tried to solve n-Queens: seed {}, {} trials a size, Q(n) solutions", plan.seed, plan.trials);
    let (left, right) = page.titled(&title, (FONT, 24))?.split_horizontally(500);
    // Beside n^n the measurements are squeezed flat, so they get a chart of their own too.
    chart(&left, "Against all the boards that there are", outcome, &SERIES)?;
    chart(&right, "The measurements, closer", outcome, &SERIES[2..])?;
    page.present()?;
    drop((left, right, page));
    Ok(svg)
}

fn chart(area: &DrawingArea<SVGBackend, Shift>, caption: &str, outcome: &Outcome, series: &[Curve]) -> Result<()> {
    let points = |series: &Curve| -> Vec<(f64, f64)> {
        outcome.sizes.iter().map(|size| (size.size as f64, (series.value)(size).log10())).collect()
    };
    let all: Vec<(f64, f64)> = series.iter().flat_map(points).collect();
    let (smallest, largest) = (all[0].0, all[all.len() - 1].0);
    let top = all.iter().map(|point| point.1).fold(1.0, f64::max).ceil() + 1.0;
    let mut chart =
        (ChartBuilder::on(area).caption(caption, (FONT, 19)).margin(14).x_label_area_size(46).y_label_area_size(68))
            .build_cartesian_2d(smallest - 0.5..largest + 0.5, 0.0..top)?;
    let whole = |value: &f64, text: String| if value.fract() == 0.0 { text } else { String::new() };
    (chart.configure_mesh().max_light_lines(0).bold_line_style(RGBColor(228, 228, 228)).label_style((FONT, 16)))
        .x_labels(outcome.sizes.len().min(11) + 1)
        .y_labels((top as usize).min(11) + 1)
        .x_label_formatter(&|size| whole(size, size.to_string()))
        .y_label_formatter(&|power| whole(power, power_of_ten(*power as usize)))
        .x_desc("board size n")
        .y_desc("boards (log scale)")
        .draw()?;
    for series in series {
        let style = series.colour.stroke_width(2);
        let dot = if series.measured || outcome.sizes.len() == 1 { 3 } else { 0 };
        (chart.draw_series(LineSeries::new(points(series), style.filled()).point_size(dot))?.label(series.label))
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    (chart.configure_series_labels().position(SeriesLabelPosition::UpperLeft).label_font((FONT, 16)))
        .background_style(WHITE.mix(0.85))
        .border_style(RGBColor(190, 190, 190))
        .draw()?;
    Ok(())
}

fn power_of_ten(exponent: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    "10".chars().chain(exponent.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')])).collect()
}
