//! Drawing a terminal's screen as an SVG picture. Colours are written as 0xRRGGBB.

use vt100::{Cell, Color, Screen};

const CELL_WIDTH: f32 = 10.0;
const CELL_HEIGHT: f32 = 20.0;
const MARGIN: f32 = 16.0;
/// How far below the top of its cell a letter stands.
const BASELINE: f32 = 15.5;
const SECONDS_PER_FRAME: usize = 2;
const FONT: &str = "DejaVu Sans Mono, Menlo, Consolas, monospace";

const DEFAULT_FOREGROUND: u32 = 0xdddddd;
const DEFAULT_BACKGROUND: u32 = 0x16181d;
const BASIC_COLORS: [u32; 16] = [
    0x000000, 0xcd3131, 0x0dbc79, 0xe5e510, 0x2472c8, 0xbc3fbc, 0x11a8cd, 0xe5e5e5, //
    0x666666, 0xf14c4c, 0x23d18b, 0xf5f543, 0x3b8eea, 0xd670d6, 0x29b8db, 0xffffff,
];

/// The blocks of a bar chart, from one eighth of a cell wide to the whole cell.
const BAR_BLOCKS: &str = "▏▎▍▌▋▊▉█";

/// Each box-drawing character, with the weights of its arms up, down, left and right: 0 is none, 1 light and 2 heavy.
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

/// A rectangle of the picture.
#[derive(Clone, Copy)]
struct Area {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

/// Several `frames` are shown in turn, for ever. A viewer that cannot animate shows one from late in the game.
pub fn picture(frames: &[Screen]) -> String {
    let (rows, columns) = frames[0].size();
    let width = f32::from(columns.get()) * CELL_WIDTH + 2.0 * MARGIN;
    let height = f32::from(rows.get()) * CELL_HEIGHT + 2.0 * MARGIN;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='{FONT}' font-size='16' text-anchor='middle'>\n\
         <rect width='{width}' height='{height}' rx='8' fill='#{DEFAULT_BACKGROUND:06x}'/>\n"
    );
    for (number, screen) in frames.iter().enumerate() {
        let display_at = |turn: usize| if turn == number { "inline" } else { "none" };
        svg += &format!("<g display='{}'>", display_at(frames.len() * 2 / 3));
        if frames.len() > 1 {
            let values = Vec::from_iter((0..frames.len()).map(display_at)).join(";");
            let seconds = SECONDS_PER_FRAME * frames.len();
            svg += &format!(
                "<animate attributeName='display' values='{values}' dur='{seconds}s' repeatCount='indefinite'/>"
            );
        }
        svg += &draw_screen(screen);
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

fn draw_screen(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let mut svg = String::new();
    for row in 0..rows.get() {
        for column in 0..columns.get() {
            let Some(cell) = screen.cell(row, column) else { continue };
            let area = Area {
                x: MARGIN + f32::from(column) * CELL_WIDTH,
                y: MARGIN + f32::from(row) * CELL_HEIGHT,
                width: if cell.is_wide() { 2.0 * CELL_WIDTH } else { CELL_WIDTH },
                height: CELL_HEIGHT,
            };
            svg += &draw_cell(cell, area);
        }
        svg.push('\n');
    }
    svg
}

fn draw_cell(cell: &Cell, area: Area) -> String {
    let mut foreground = rgb(cell.fgcolor(), DEFAULT_FOREGROUND);
    let mut background = rgb(cell.bgcolor(), DEFAULT_BACKGROUND);
    if cell.inverse() {
        std::mem::swap(&mut foreground, &mut background);
    }
    if cell.dim() {
        foreground = halfway(foreground, background);
    }
    let mut svg = String::new();
    if background != DEFAULT_BACKGROUND {
        svg += &rectangle(area, background);
    }
    if !matches!(cell.contents(), "" | " ") {
        svg += &shape(cell.contents(), area, foreground).unwrap_or_else(|| text(cell, area, foreground));
    }
    svg
}

/// Draws a block or a line character as a shape, as terminals do, since a font would leave gaps between them.
/// Returns `None` for any other symbol.
fn shape(symbol: &str, area: Area, color: u32) -> Option<String> {
    let Area { x, y, width, height } = area;
    if let Some(&(_, arm_weights)) = BOXES.iter().find(|(known, _)| *known == symbol) {
        return Some(box_lines(arm_weights, area, color));
    }
    if let Some(index) = BAR_BLOCKS.chars().position(|block| symbol.starts_with(block)) {
        let eighths = (index + 1) as f32;
        // A gap above and below keeps the bars of a chart apart.
        return Some(rectangle(Area { x, y: y + 1.0, width: width * eighths / 8.0, height: height - 2.0 }, color));
    }
    match symbol {
        "▀" => Some(rectangle(Area { height: height / 2.0, ..area }, color)),
        "▄" => Some(rectangle(Area { y: y + height / 2.0, height: height / 2.0, ..area }, color)),
        "▆" => Some(rectangle(Area { y: y + height / 4.0, height: height * 0.75, ..area }, color)),
        "╱" => Some(stroke(&format!("M{x} {}l{width} -{height}", y + height), 1, color)),
        "╲" => Some(stroke(&format!("M{x} {y}l{width} {height}"), 1, color)),
        _ => None,
    }
}

/// A line from the middle of the cell to each edge that the character reaches.
fn box_lines(arm_weights: [u8; 4], Area { x, y, width, height }: Area, color: u32) -> String {
    let middle_x = x + width / 2.0;
    let middle_y = y + height / 2.0;
    let arm_ends = [(middle_x, y), (middle_x, y + height), (x, middle_y), (x + width, middle_y)];
    let mut svg = String::new();
    for ((end_x, end_y), weight) in arm_ends.into_iter().zip(arm_weights) {
        if weight > 0 {
            svg += &stroke(&format!("M{middle_x} {middle_y}L{end_x} {end_y}"), weight, color);
        }
    }
    svg
}

fn rectangle(Area { x, y, width, height }: Area, color: u32) -> String {
    format!("<path d='M{x} {y}h{width}v{height}h-{width}z' fill='#{color:06x}' shape-rendering='crispEdges'/>")
}

fn stroke(path: &str, weight: u8, color: u32) -> String {
    format!("<path d='{path}' stroke='#{color:06x}' stroke-width='{}'/>", f32::from(weight) * 1.5)
}

fn text(cell: &Cell, area: Area, color: u32) -> String {
    let x = area.x + area.width / 2.0;
    let y = area.y + BASELINE;
    let weight = if cell.bold() { " font-weight='bold'" } else { "" };
    let escaped = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
    format!("<text x='{x}' y='{y}' fill='#{color:06x}'{weight}>{escaped}</text>")
}

/// Looks a colour up in xterm's palette: 16 basic colours, a cube of 6 by 6 by 6, and 24 greys.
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

/// The colour halfway between two others.
fn halfway(one: u32, other: u32) -> u32 {
    let one = one.to_be_bytes();
    let other = other.to_be_bytes();
    u32::from_be_bytes(std::array::from_fn(|channel| one[channel].midpoint(other[channel])))
}
