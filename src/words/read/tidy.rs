//! Blanking what would mislead the CSV reader: comments, stray quotes, and the code around an array.

/// The delimiters of tables and of separated words.
pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// Besides `#`: a program's comment, a chat's code fence, and Excel's note of the delimiter.
const COMMENTS: [&str; 3] = ["//", "```", "sep="];

/// The text from its first line that is no comment.
pub fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if !text.starts_with('#') && !COMMENTS.iter().any(|opening| text.starts_with(opening)) {
            return text;
        }
        text = text.trim_start_matches(|c| c != '\n' && c != '\r');
    }
}

/// Every line then ends in LF. Also returns whether the text is an array, as a program writes or prints one.
pub fn tidy(text: String) -> (String, bool) {
    let swap = |text: String, (odd, usual)| if text.contains(odd) { text.replace(odd, usual) } else { text };
    let text = [("，", ","), ("、", ","), ("،", ","), ("\u{2028}", "\n"), ("\x0b", "\n")].into_iter().fold(text, swap);
    let code = code_around_array(&text);
    let mark = text.len() - text.trim_start_matches('\u{feff}').len();
    let mut bytes = text.into_bytes();
    code.iter().flatten().cloned().chain(std::iter::once(0..mark)).for_each(|span| bytes[span].fill(b' '));

    // Where the cell began, if only spaces have come since, and whether the line has had only blanks.
    let (mut at, mut cell_start, mut is_line_start) = (0, Some(0), true);
    while let Some(&byte) = bytes.get(at) {
        let opens_comment = || match byte {
            // `c#` is an entry, and so is a colour or a rank in a tab-separated table.
            b'#' => is_line_start || bytes[at - 1] == b' ' || bytes[at - 1..].starts_with(b"\t# "),
            _ => is_line_start && COMMENTS.iter().any(|opening| bytes[at..].starts_with(opening.as_bytes())),
        };
        match byte {
            b'#' | b'/' | b'`' | b's' if opens_comment() => {
                bytes[at..].iter_mut().take_while(|byte| !b"\r\n".contains(byte)).for_each(|byte| *byte = b' ');
            }
            b'\r' if bytes.get(at + 1) == Some(&b'\n') => bytes[at] = b' ',
            b'\r' | b'\n' => (bytes[at], cell_start, is_line_start) = (b'\n', Some(at + 1), true),
            b' ' => {}
            b'\t' => cell_start = Some(at + 1),
            b';' | b',' | b'|' => (cell_start, is_line_start) = (Some(at + 1), false),
            b'"' => {
                match cell_start.take().map(|start| (start, closing_quote(&bytes, at))) {
                    Some((start, Some(end))) => {
                        // CSV knows a quote only at the very start of a cell.
                        bytes.swap(start, at);
                        at = end;
                    }
                    Some((_, None)) => bytes[at] = b'\'',
                    None => {}
                }
                is_line_start = false;
            }
            _ => (cell_start, is_line_start) = (None, false),
        }
        at += 1;
    }
    (String::from_utf8(bytes).expect("only whole characters are overwritten"), code.is_some())
}

/// A quote that is closed on a later line must end a cell there. Otherwise it would swallow the rows between.
fn closing_quote(bytes: &[u8], opening: usize) -> Option<usize> {
    let mut at = opening + 1;
    loop {
        at += bytes.get(at..)?.iter().position(|&byte| byte == b'"')?;
        if bytes.get(at + 1) != Some(&b'"') {
            let is_one_line = !bytes[opening..at].iter().any(|byte| b"\r\n".contains(byte));
            let next = bytes[at + 1..].iter().find(|&&byte| byte != b' ');
            return (is_one_line || next.is_none_or(|next| b"\t;,|\r\n".contains(next))).then_some(at);
        }
        at += 2;
    }
}

/// The `const WORDS = [` and the `];`, or the bare brackets around a whole text.
fn code_around_array(text: &str) -> Option<[std::ops::Range<usize>; 2]> {
    let code = after_comments(text).trim_end().trim_end_matches('`').trim_end();
    let first_line = code.split(['\n', '\r', '"', '\'', ',', '\t']).next()?;
    let opening = first_line.rfind(['[', '{', '('])? + 1;
    let closing = opening + code[opening..].find([']', '}', ')'])?;
    let after = code[closing..].trim_start_matches(|c| c != '\n' && c != '\r');
    let is_code = first_line[..opening].contains('=') || first_line.starts_with("export ");
    let is_assigned = is_code && after_comments(&code[opening..]).starts_with(['"', '\'']);
    let start = text.len() - after_comments(text).len();
    (is_assigned || opening == 1 && closing + 1 == code.len())
        .then_some([start..start + opening, start + closing..start + code.len() - after.len()])
}
