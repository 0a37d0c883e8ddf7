//! The ways in which people write marks. The errors are reasons, in words meant for people.

use super::Mark;
use crate::words::normalize;

/// Reads one symbol or shortcode for each mark.
pub fn read_symbols(text: &str) -> Result<Vec<Mark>, String> {
    let text = normalize(text);
    let mut symbols = visible_symbols(&text);
    let mut marks = Vec::new();
    while let Some(symbol) = symbols.next() {
        marks.push(match symbol {
            'g' | '2' | '🟩' | '🟧' => Mark::Right,
            'y' | '1' | '🟨' | '🟦' => Mark::Misplaced,
            '-' | 'b' | 'x' | '.' | '_' | '0' | '⬛' | '⬜' => Mark::Absent,
            ':' => read_shortcode(&symbols.by_ref().take_while(|&next| next != ':').collect::<String>())?,
            _ => return Err(format!("\"{symbol}\" is not a mark: use g (right), y (misplaced) or - (absent)")),
        });
    }
    Ok(marks)
}

/// Chat programs differ in whether a square is "large", and in where they say so.
fn read_shortcode(name: &str) -> Result<Mark, String> {
    match name.replace("large_", "").as_str() {
        "green_square" | "orange_square" => Ok(Mark::Right),
        "yellow_square" | "blue_square" => Ok(Mark::Misplaced),
        "black_square" | "white_square" => Ok(Mark::Absent),
        _ => Err(format!("\":{name}:\" is not a green, yellow, black or white square")),
    }
}

/// Reads the brief's result for `guess`: a right letter as itself, a misplaced one in brackets, and `_` for the rest.
pub fn read_result(guess: &str, text: &str) -> Result<Vec<Mark>, String> {
    let text = normalize(text);
    let mut symbols = visible_symbols(&text);
    let mut marks = Vec::new();
    while let Some(symbol) = symbols.next() {
        let (shown, mark) = match symbol {
            '_' => (None, Mark::Absent),
            '(' => match (symbols.next(), symbols.next()) {
                (Some(letter), Some(')')) => (Some(letter), Mark::Misplaced),
                _ => return Err("a misplaced letter stands alone in brackets, as in _(l)_(c)e".to_owned()),
            },
            letter => (Some(letter), Mark::Right),
        };
        if let (Some(shown), Some(guessed)) = (shown, guess.chars().nth(marks.len()))
            && shown != guessed
        {
            return Err(format!("the result shows {shown} as letter {}, where {guess} has {guessed}", marks.len() + 1));
        }
        marks.push(mark);
    }
    Ok(marks)
}

/// Pasted squares often bring a variation selector along.
fn visible_symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|symbol| !symbol.is_whitespace() && !matches!(symbol, '\u{fe0e}' | '\u{fe0f}'))
}
