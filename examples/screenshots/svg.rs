//! A terminal's screen as an SVG picture.

use std::fmt::Write;

use vt100::{Cell, Color, Screen};

const CELL_WIDTH: f32 = 10.0;
const CELL_HEIGHT: f32 = 20.0;
const MARGIN: f32 = 16.0;
const FONT: &str = "DejaVu Sans Mono, Menlo, Consolas, monospace";

const BASIC_COLORS: [u32; 16] = [
    0x000000, 0xcd3131, 0x0dbc79, 0xe5e510, 0x2472c8, 0xbc3fbc, 0x11a8cd, 0xe5e5e5, //
    0x666666, 0xf14c4c, 0x23d18b, 0xf5f543, 0x3b8eea, 0xd670d6, 0x29b8db, 0xffffff,
];

/// Box-drawing characters by their arms: up, down, left, right. 1 is light, and 2 heavy.
const BOXES: [(&str, [u8; 4]); 17] = [
    ("─", [0, 0, 1, 1]),
    ("│", [1, 1, 0, 0]),
    ("┌", [0, 1, 0, 1]),
    ("┐", [0, 1, 1, 0]),
    ("└", [1, 0, 0, 1]),
    ("┘", [1, 0, 1, 0]),
    ("╭", [0, 1, 0, 1]),
    ("╮", [0, 1, 1, 0]),
    ("╰", [1, 0, 0, 1]),
    ("╯", [1, 0, 1, 0]),
    ("┴", [1, 0, 1, 1]),
    ("┬", [0, 1, 1, 1]),
    ("━", [0, 0, 2, 2]),
    ("┃", [2, 2, 0, 0]),
    ("┏", [0, 2, 0, 2]),
    ("┑", [0, 1, 2, 0]),
    ("┻", [2, 0, 2, 2]),
];

/// `ink` and `paper` are the terminal's own colours.
pub fn picture(screen: &Screen, ink: u32, paper: u32) -> String {
    let (rows, columns) = screen.size();
    let (rows, columns) = (rows.get(), columns.get());
    let width = f32::from(columns) * CELL_WIDTH + 2.0 * MARGIN;
    let height = f32::from(rows) * CELL_HEIGHT + 2.0 * MARGIN;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='{FONT}' font-size='16' text-anchor='middle'>\n\
         <rect width='{width}' height='{height}' rx='8' fill='#{paper:06x}'/>\n"
    );
    for row in 0..rows {
        for column in 0..columns {
            let corner = (MARGIN + f32::from(column) * CELL_WIDTH, MARGIN + f32::from(row) * CELL_HEIGHT);
            svg.extend(screen.cell(row, column).map(|cell| draw(cell, corner, ink, paper)));
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

/// Blocks and lines are drawn as shapes, as terminals do, since a font would leave gaps between them.
fn draw(cell: &Cell, (x, y): (f32, f32), default_ink: u32, default_paper: u32) -> String {
    let (mut ink, mut paper) = (rgb(cell.fgcolor(), default_ink), rgb(cell.bgcolor(), default_paper));
    if cell.inverse() {
        (ink, paper) = (paper, ink);
    }
    if cell.dim() {
        ink = halfway(ink, paper);
    }
    let (width, height) = (CELL_WIDTH * if cell.is_wide() { 2.0 } else { 1.0 }, CELL_HEIGHT);
    let block = |top: f32, width: f32, height: f32, color: u32| {
        format!("<path d='M{x} {top}h{width}v{height}h-{width}z' fill='#{color:06x}' shape-rendering='crispEdges'/>")
    };
    let stroke = |path: String, weight: u8| {
        format!("<path d='{path}' stroke='#{ink:06x}' stroke-width='{}'/>", f32::from(weight) * 1.5)
    };
    let (middle_x, middle_y) = (x + width / 2.0, y + height / 2.0);

    let mut svg = if paper == default_paper { String::new() } else { block(y, width, height, paper) };
    let text = cell.contents();
    if let Some((_, arms)) = BOXES.iter().find(|(symbol, _)| *symbol == text) {
        let ends = [(middle_x, y), (middle_x, y + height), (x, middle_y), (x + width, middle_y)];
        for ((end_x, end_y), &weight) in ends.into_iter().zip(arms).filter(|&(_, &weight)| weight > 0) {
            svg += &stroke(format!("M{middle_x} {middle_y}L{end_x} {end_y}"), weight);
        }
        return svg;
    }
    match text {
        "" | " " => {}
        "▀" => svg += &block(y, width, height / 2.0, ink),
        "▄" => svg += &block(middle_y, width, height / 2.0, ink),
        "▆" => svg += &block(y + height / 4.0, width, height * 0.75, ink),
        "╱" => svg += &stroke(format!("M{x} {}l{width} -{height}", y + height), 1),
        "╲" => svg += &stroke(format!("M{x} {y}l{width} {height}"), 1),
        _ => {
            if let Some(eighths) = "▏▎▍▌▋▊▉█".chars().position(|bar| text.starts_with(bar)) {
                return svg + &block(y + 1.0, width * (eighths + 1) as f32 / 8.0, height - 2.0, ink);
            }
            let weight = if cell.bold() { " font-weight='bold'" } else { "" };
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let _ = write!(svg, "<text x='{middle_x}' y='{}' fill='#{ink:06x}'{weight}>{text}</text>", y + 15.5);
        }
    }
    svg
}

fn rgb(color: Color, default: u32) -> u32 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match color {
        Color::Default => return default,
        Color::Idx(basic @ 0..16) => return BASIC_COLORS[usize::from(basic)],
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube) => [(cube - 16) / 36, (cube - 16) / 6 % 6, (cube - 16) % 6].map(level),
        Color::Rgb(red, green, blue) => [red, green, blue],
    };
    u32::from_be_bytes([0, red, green, blue])
}

fn halfway(one: u32, other: u32) -> u32 {
    let (one, other) = (one.to_be_bytes(), other.to_be_bytes());
    u32::from_be_bytes(std::array::from_fn(|channel| one[channel].midpoint(other[channel])))
}
