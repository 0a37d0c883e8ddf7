//! What every widget and scene draws with: blocks of text, their styles, and the canvas that takes them.

pub mod canvas;
pub mod palette;
pub mod text_block;
