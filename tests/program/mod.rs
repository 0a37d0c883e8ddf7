//! The `weasel` program, as its users run it.

mod assist;
mod boards;
mod coaching;
mod command_line;
mod daily_games;
mod dialogue;
mod examples;
#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod hidden_secret;
#[cfg(unix)]
mod job_control;
mod json_games;
mod language_games;
mod manual;
mod notices;
mod opener_table;
mod pen_and_paper;
mod saved_data;
mod solve_hangman;
mod solve_wordle;
mod words_command;
