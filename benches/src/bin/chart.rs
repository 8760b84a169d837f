//! `make chart`: draws the times that `make measure` recorded.

use anyhow::{Context, Result};
use plotters::prelude::*;
use std::fs;
use tally_benches::TIMES;
use tally_testkit::root;

const OURS: RGBColor = RGBColor(0, 114, 178);
const PROGRAM: RGBColor = RGBColor(0, 158, 115);
const SEARCH: RGBColor = RGBColor(213, 94, 0);
const LIMIT: RGBColor = RGBColor(90, 90, 90);
const FONT: (&str, u32) = ("sans-serif", 17);

const LIMITS: [(f64, &str); 2] =
    [(1.0, "1 s: the statement"), (10.0, "10 s: Lanqiao's practice site")];

/// A width and its seconds.
type Point = (i32, f64);

fn points(csv: &str, solver: &str) -> Result<Vec<Point>> {
    let parse = |row: &str| {
        let (width, seconds) = row.split_once(',').context("expected solver,width,seconds")?;
        Ok((width.parse()?, seconds.parse()?))
    };
    csv.lines().filter_map(|row| row.strip_prefix(solver)?.strip_prefix(',')).map(parse).collect()
}

fn main() -> Result<()> {
    let path = root().join(TIMES);
    let csv =
        fs::read_to_string(&path).with_context(|| format!("no {TIMES}; run `make measure`"))?;
    let (ours, search) = (points(&csv, "tally")?, points(&csv, "search")?);
    let program = points(&csv, "program")?;
    let &(widest, seconds) = search.last().context("no times for the search")?;
    let doubled = (widest + 1..=44).map(|width| (width, seconds * 2f64.powi(width - widest)));

    let svg = path.with_extension("svg");
    let canvas = SVGBackend::new(&svg, (800, 480)).into_drawing_area();
    canvas.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&canvas)
        .margin(15)
        .x_label_area_size(45)
        .y_label_area_size(70)
        .build_cartesian_2d(15..45, (1e-4..1e6).log_scale())?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.08))
        .label_style(FONT)
        .x_labels(16)
        .y_labels(11)
        .y_label_formatter(&|seconds| format!("{seconds:.0e}"))
        .x_desc("width of the tower, split evenly between A and B")
        .y_desc("seconds on one thread")
        .draw()?;

    for (seconds, name) in LIMITS {
        chart.draw_series(LineSeries::new([(15, seconds), (45, seconds)], LIMIT))?;
        let label = Text::new(name, (5, -16), FONT.into_font().color(&LIMIT));
        chart.draw_series([EmptyElement::at((15, seconds)) + label])?;
    }
    let series = [
        (
            "the usual search, extrapolated by doubling",
            doubled.collect(),
            SEARCH.stroke_width(1),
            4,
        ),
        ("the usual search, measured", search, SEARCH.filled(), 4),
        ("Tally's submission, measured with start-up", ours, OURS.filled(), 4),
        // Rings, since without AVX-512 they fall on the submission's dots.
        ("the tower program, likewise", program, PROGRAM.stroke_width(1), 7),
    ];
    for (name, points, style, radius) in series {
        let dots = points.into_iter().map(|point| Circle::new(point, radius, style));
        chart
            .draw_series(dots)?
            .label(name)
            .legend(move |(x, y)| Circle::new((x + 10, y), radius, style));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::UpperLeft)
        .label_font(FONT)
        .background_style(WHITE)
        .draw()?;
    canvas.present()?;
    println!("wrote {}", svg.strip_prefix(root())?.display());
    Ok(())
}
