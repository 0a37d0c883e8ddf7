//! Hangman's board, in the lines that the brief asks for, and the story of a finished game.

use anstyle::Style;

use crate::terminal::session::event::Board;
use crate::terminal::wording::story::{Chapter, Story};
use crate::terminal::wording::weasel::{self, Mood};
use crate::terminal::wording::{gallows, letter_list};

pub fn board_lines(board: &Board) -> Vec<String> {
    let bold = Style::new().bold();
    let picture = match board.words_held {
        Some(words) => {
            let mood = Mood::of(words, board.last_move, board.won);
            let mut rows = mood.draw(&weasel::SMALL);
            rows[1] += &format!(" \"{}\"", mood.face().aside);
            rows
        }
        None => gallows::SMALL.draw(board).to_vec(),
    };
    let mut lines: Vec<String> = picture.iter().map(|row| format!("  {row}").trim_end().to_owned()).collect();
    lines.push(format!("{bold}Hint: {}{bold:#}", board.hint));
    lines.extend(board.words_held.map(|words| format!("Words left: {words}")));
    lines.push(letter_list("Guessed", &board.guessed));
    lines.push(format!("Incorrect guesses left: {}", board.misses_left));
    if !board.wrong_words.is_empty() {
        lines.push(format!("Wrong words: {}", board.wrong_words.join(", ")));
    }
    lines
}

pub fn story_lines(story: &Story) -> Vec<String> {
    let digits = story.chapters.first().map_or(0, |first| first.words_held.to_string().len());
    let mut lines = vec![format!("{}:", story.title)];
    for Chapter { guess, hint, words_held, deed, turning_point } in &story.chapters {
        lines.push(format!(" {guess}  {hint}  {words_held:digits$} left: {deed}"));
        lines.extend(turning_point.iter().map(|text| format!("     {text}")));
    }
    lines.push(story.moral.clone());
    lines
}
