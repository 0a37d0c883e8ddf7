//! A word with a weight, which is how both games' assistants hold the words that still fit.

/// A word that may be the secret. One with twice the weight of another is twice as likely.
#[derive(Clone, Copy)]
pub(crate) struct WeightedWord<'a> {
    pub word: &'a str,
    pub weight: f64,
}
