//! Which list gives a game's guesses, and which its secrets.

use super::{Language, WordList};

/// The two lists of a game: the words that it accepts, and those that may be its secret.
///
/// ```
/// use weasel_words::words::{GameLists, Language, WordList};
///
/// let answers: WordList = ["cycle", "place"].into_iter().collect();
/// let lists = GameLists::new(None, Some(answers), Language::default());
/// assert!(lists.accepted().contains("crane") && !lists.secrets().contains("crane"));
/// ```
#[derive(Debug, Clone)]
pub struct GameLists {
    accepted: WordList,
    /// `None` where the secrets are built in.
    own_secrets: Option<WordList>,
    familiar: WordList,
    /// The answers that a puzzle has already used.
    past: Option<WordList>,
    /// What a message calls the user's own secrets, such as the name of their file.
    own_secrets_name: String,
}

impl GameLists {
    /// A `dictionary` gives the accepted words, and the secrets too unless `answers` does. The built-in lists stand in
    /// for the rest. The lists that are given should be in `language` already.
    pub fn new(dictionary: Option<WordList>, answers: Option<WordList>, language: Language) -> Self {
        Self {
            own_secrets: answers.or_else(|| dictionary.clone()),
            accepted: dictionary.unwrap_or_else(|| WordList::accepted().in_language(language)),
            familiar: WordList::familiar().in_language(language),
            past: None,
            own_secrets_name: "the list".to_owned(),
        }
    }

    pub(crate) fn built_in(language: Language) -> Self {
        Self::new(None, None, language)
    }

    pub(crate) fn with_past(self, past: Option<WordList>) -> Self {
        Self { past, ..self }
    }

    pub(crate) fn with_secrets_name(self, own_secrets_name: String) -> Self {
        Self { own_secrets_name, ..self }
    }

    /// The same lists, with `words` as guesses too.
    pub(crate) fn also_accepting(self, words: &WordList) -> Self {
        Self { accepted: self.accepted.union(words), ..self }
    }

    /// The words that may be guessed, besides the secrets.
    pub fn accepted(&self) -> &WordList {
        &self.accepted
    }

    /// The words that the computer chooses a secret from: the user's own, or else the familiar ones.
    pub fn secrets(&self) -> &WordList {
        self.own_secrets.as_ref().unwrap_or(&self.familiar)
    }

    /// The words that someone else may have chosen: the user's own secrets, or else any accepted word.
    pub fn secrets_of_others(&self) -> &WordList {
        self.own_secrets.as_ref().unwrap_or(&self.accepted)
    }

    /// Whether the secrets come from a list that was given.
    pub fn has_own_secrets(&self) -> bool {
        self.own_secrets.is_some()
    }

    pub(crate) fn past(&self) -> Option<&WordList> {
        self.past.as_ref()
    }

    /// What a message calls the list of secrets.
    pub(crate) fn secrets_name(&self) -> &str {
        if self.has_own_secrets() { &self.own_secrets_name } else { "the built-in list" }
    }

    pub(crate) fn language(&self) -> Language {
        self.secrets().language()
    }

    /// A folded `word` as its list spells it, with the accents and final forms that play ignores.
    pub(crate) fn spelling(&self, word: &str) -> String {
        self.secrets().spelling_or(&self.accepted, word).to_owned()
    }

    pub(crate) fn spellings(&self, words: impl IntoIterator<Item: AsRef<str>>) -> Vec<String> {
        words.into_iter().map(|word| self.spelling(word.as_ref())).collect()
    }
}
