//! The arrays in a program, written again as JSON. Only strings, comments and brackets are understood, in any language.

use serde_json::json;

use crate::words::read::names::{LIST_MAKERS, PROGRAM_EXTENSIONS};
use crate::words::read::report::{Refusal, quoted};

/// What follows `=` in a program, and not in a glossary.
const SIGNS_OF_CODE: [&str; 10] = ["[\"", "['", "[{", "{\"", "{'", "(\"", "('", "\"\"\"", "'''", ".split("];
/// A literal that fails is tried again from inside, so this also limits the work.
const MOST_LEVELS: usize = 8;

pub fn is_likely(extension: &str, lines: &[&str]) -> bool {
    let is_code = |line: &&str| {
        let Some((_, value)) = line.split_once('=').or_else(|| line.split_once("export default")) else { return false };
        let value = value.replace(' ', "");
        let is_left_open = value.ends_with(['[', '{', '(']) || value.matches('`').count() == 1;
        is_left_open || SIGNS_OF_CODE.iter().any(|sign| value.contains(sign))
    };
    let is_printed_value = |line: &&str| line.contains("(['") || line.contains("({'");
    PROGRAM_EXTENSIONS.has(extension) || lines.first().is_some_and(is_printed_value) || lines.iter().any(is_code)
}

/// An object with every array that the program assigns, under its name.
pub fn arrays_as_json(program: &str) -> Result<String, Refusal> {
    if ['"', '\'', '`'].iter().any(|quote| program.contains(&format!("{quote}.split("))) {
        return Err(Refusal::new("this program splits a string into words; put a word on each line of a file"));
    }
    let mut members = Vec::new();
    let mut tokens = Tokens(program);
    // The name that is being given a value, and what it would be if `=` came next.
    let (mut assigned, mut last_name) = (Some("list"), "");
    let mut is_in_type = false;
    while let Some(token) = tokens.next() {
        match token {
            Token::Name("default" | "return") => assigned = Some("default"),
            Token::Name(name) if !is_in_type => last_name = name,
            Token::Symbol(':') => (assigned, is_in_type) = (Some(last_name), true),
            Token::Symbol('=') => (assigned, is_in_type) = (Some(last_name), false),
            Token::Symbol('\n') if !tokens.0.trim_start().starts_with(['[', '{']) => {
                (assigned, is_in_type) = (None, false)
            }
            Token::Symbol(opening @ ('[' | '{' | '(')) => {
                let Some(name) = assigned else { continue };
                let is_call = opening == '(' && name != last_name && !LIST_MAKERS.has(last_name);
                let mut literal = Literal { tokens: tokens.clone(), json: String::new(), strings: 0 };
                let is_whole = literal.brackets(0).is_some();
                if is_whole && literal.strings > 1 && !is_call {
                    members.push(format!("{}:{}", json!(name), literal.json));
                    (tokens, assigned, is_in_type) = (literal.tokens, None, false);
                } else if opening == '[' && literal.strings > 1 {
                    return Err(Refusal::new(format!(
                        "the array {} is not plain data; put a word on each line",
                        quoted(name)
                    )));
                }
            }
            _ => {}
        }
    }
    if members.is_empty() {
        return Err(Refusal::new("this is a program with no array of words; put a word on each line of a file"));
    }
    // The last member shows that the names are not themselves a list of words.
    Ok(format!("{{{},\"\":0}}", members.join(",")))
}

/// Returns `None` unless the whole `text` is one array or object.
pub fn literal_as_json(text: &str) -> Option<String> {
    let mut literal = Literal { tokens: Tokens(text), json: String::new(), strings: 0 };
    literal.next()?;
    literal.brackets(0)?;
    literal.tokens.all(|token| matches!(token, Token::Symbol(';' | '\n'))).then_some(literal.json)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token<'a> {
    /// What stands between the quotes.
    Text(&'a str),
    /// An identifier or a number.
    Name(&'a str),
    Symbol(char),
}

#[derive(Clone)]
struct Tokens<'a>(&'a str);

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let text = self.0.trim_start_matches([' ', '\t', '\r']);
            let first = text.chars().next()?;
            let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
            let (token, length) = if text.starts_with("//") || first == '#' {
                (None, text.find('\n').unwrap_or(text.len()))
            } else if let Some(end) = ["/*", "\"\"\""].iter().zip(["*/", "\"\"\""]).find_map(|(opening, closing)| {
                text.strip_prefix(opening)
                    .map(|inside| inside.find(closing).map(|end| opening.len() + end + closing.len()))
            }) {
                (None, end.unwrap_or(text.len()))
            } else if let Some(length) = string_length(text) {
                (Some(Token::Text(&text[1..length - 1])), length)
            } else if is_in_name(first) {
                let length = text.find(|c| !is_in_name(c)).unwrap_or(text.len());
                (Some(Token::Name(&text[..length])), length)
            } else {
                (Some(Token::Symbol(first)), first.len_utf8())
            };
            self.0 = &text[length..];
            if token.is_some() {
                return token;
            }
        }
    }
}

/// With its quotes, if `text` opens with a string that ends on the same line.
fn string_length(text: &str) -> Option<usize> {
    let quote = text.bytes().next().filter(|first| b"\"'`".contains(first))?;
    let mut bytes = text.bytes().enumerate().skip(1).take_while(|&(_, byte)| byte != b'\n');
    loop {
        match bytes.next()? {
            (at, byte) if byte == quote => return Some(at + 1),
            (_, b'\\') => _ = bytes.next(),
            _ => {}
        }
    }
}

/// Writes a literal as JSON. Each method returns `None` at anything that is not plain data.
struct Literal<'a> {
    tokens: Tokens<'a>,
    json: String,
    strings: usize,
}

impl<'a> Literal<'a> {
    fn next(&mut self) -> Option<Token<'a>> {
        self.tokens.find(|&token| token != Token::Symbol('\n'))
    }

    /// Reads from after an opening bracket to its closing one. It is an object if a colon follows its first item.
    fn brackets(&mut self, level: usize) -> Option<()> {
        let is_object =
            self.tokens.clone().filter(|&token| token != Token::Symbol('\n')).nth(1) == Some(Token::Symbol(':'));
        self.json.push(if is_object { '{' } else { '[' });
        let mut separator = "";
        loop {
            let mut token = self.next()?;
            if matches!(token, Token::Symbol(']' | '}' | ')')) {
                break;
            }
            self.json += separator;
            separator = ",";
            if is_object {
                let (Token::Text(key) | Token::Name(key), Token::Symbol(':')) = (token, self.next()?) else {
                    return None;
                };
                self.json += &format!("{}:", json!(key));
                token = self.next()?;
            }
            self.value(token, level)?;
            match self.next()? {
                Token::Symbol(',') => {}
                Token::Symbol(']' | '}' | ')') => break,
                _ => return None,
            }
        }
        self.json.push(if is_object { '}' } else { ']' });
        Some(())
    }

    fn value(&mut self, token: Token, level: usize) -> Option<()> {
        let value = match token {
            Token::Symbol('[' | '{' | '(') if level < MOST_LEVELS => return self.brackets(level + 1),
            Token::Symbol(_) => return None,
            Token::Name(name) => json!(name.parse::<u64>().ok()),
            Token::Text(text) => {
                self.strings += 1;
                // Most languages escape as JSON does.
                serde_json::from_str(&format!("\"{text}\"")).unwrap_or_else(|_| json!(text))
            }
        };
        self.json += &value.to_string();
        Some(())
    }
}
