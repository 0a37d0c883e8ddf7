//! Asking for one typed line.

use std::io::{self, BufRead, ErrorKind, Read, Write};

use super::normalize;

const MAX_LINE_BYTES: usize = 4096;

/// Prints `question` and returns the line typed in reply, [normalised](normalize).
///
/// # Errors
/// `UnexpectedEof` when the input has ended, and `InvalidData` for a line over 4 KiB.
pub fn ask(question: &str, input: &mut impl BufRead, output: &mut impl Write) -> io::Result<String> {
    output.write_all(question.as_bytes())?;
    output.flush()?;
    Ok(normalize(&read_line(input)?).into_owned())
}

/// Returns the next line as it was typed, without its line break. It fails as [`ask`] does.
pub fn read_line(input: &mut impl BufRead) -> io::Result<String> {
    let mut line = Vec::new();
    let most_bytes = MAX_LINE_BYTES + "\r\n".len();
    input.take(most_bytes as u64).read_until(b'\n', &mut line)?;
    if line.is_empty() {
        return Err(io::Error::new(ErrorKind::UnexpectedEof, "the input ended before the game did"));
    }
    let line = line.strip_suffix(b"\n").unwrap_or(&line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > MAX_LINE_BYTES {
        return Err(io::Error::new(ErrorKind::InvalidData, "a typed line is too long: the limit is 4 KiB"));
    }
    Ok(String::from_utf8_lossy(line).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_line_is_read_as_it_is() {
        assert_eq!(read_line(&mut " IŞIK\r\nmore".as_bytes()).unwrap(), " IŞIK");
    }
}
