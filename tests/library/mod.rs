//! The library, as another crate uses it.

mod hangman_api;
mod hangman_assistant;
mod hangman_play;
mod hangman_rules;
mod hangman_solver;
mod languages;
mod list_formats;
mod list_manual;
mod list_properties;
mod list_weights;
mod public_api;
mod word_lists;
mod wordle_assistant;
mod wordle_coach;
mod wordle_rules;
mod wordle_shortest_win;
mod wordle_solver;
