//! Which word lists a request is about, and reading them.

use std::path::{Path, PathBuf};

use super::message::{Naming, Notice, NoticeKind, Notify, RequestError};
use crate::prose::count;
use crate::words::{Column, Encoding, GameLists, Language, ReadError, Reader, Remark, WordList, is_word};

/// The user's own lists, and how to read them. The default is the built-in lists.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ListRequest {
    /// The accepted words, and the secrets too unless there are `answers`.
    pub dictionary: Option<ListSource>,
    /// The words that may be the secret.
    pub answers: Option<ListSource>,
    /// The answers that the puzzle has already used.
    pub past: Option<ListSource>,
    /// Without one, it is that of any [`ListSource::List`].
    pub language: Option<Language>,
    /// The encoding of the files.
    pub encoding: Option<Encoding>,
    /// Where the words are, in a file that has a choice.
    pub column: Option<Column>,
}

/// Where one list comes from.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum ListSource {
    /// A file, in any form that a [`Reader`] takes.
    File(PathBuf),
    /// One entry for each word, with its weight if it has one.
    Entries(Vec<(String, Option<f64>)>),
    /// A list that was read before.
    List(WordList),
}

/// What a list is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Dictionary,
    Answers,
    Past,
}

impl ListSource {
    fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

impl ListRequest {
    fn source(&self, role: Role) -> Option<&ListSource> {
        match role {
            Role::Dictionary => self.dictionary.as_ref(),
            Role::Answers => self.answers.as_ref(),
            Role::Past => self.past.as_ref(),
        }
    }

    fn sources(&self) -> impl Iterator<Item = &ListSource> {
        [&self.dictionary, &self.answers, &self.past].into_iter().flatten()
    }

    /// Whether any list is in a file, and so may take a while to read.
    pub fn has_files(&self) -> bool {
        self.sources().any(|source| source.path().is_some())
    }

    /// What a message calls the list that has this `role`, if it was given.
    pub(crate) fn name_of(&self, role: Role) -> Option<String> {
        let option = match role {
            Role::Dictionary => "dictionary",
            Role::Answers => "answers",
            Role::Past => "past",
        };
        Some(self.source(role)?.path().map_or(option.to_owned(), |path| path.display().to_string()))
    }

    /// The language that was asked for, or else that of any list which was read with one.
    pub(crate) fn language(&self) -> Result<Language, RequestError> {
        if let Some(language) = self.language {
            return Ok(language);
        }
        let mut languages = self.sources().filter_map(|source| match source {
            ListSource::List(list) if list.language() != Language::default() => Some(list.language()),
            _ => None,
        });
        let first = languages.next().unwrap_or_default();
        match languages.find(|&other| other != first) {
            Some(other) => Err(RequestError::bad_options(|name| {
                format!("the lists are in {first} and {other}: choose one with {}", name.option("language"))
            })),
            None => Ok(first),
        }
    }

    /// Reads the lists. The built-in ones stand in for those that are not given.
    ///
    /// # Errors
    /// When a list cannot be read or has no word, or the options do not suit the lists.
    pub fn read(&self, notify: Notify) -> Result<GameLists, RequestError> {
        self.refuse_unused_options()?;
        let language = self.language()?;
        let dictionary_path = self.dictionary.as_ref().and_then(ListSource::path);
        // A pipe cannot be read twice.
        let has_one_file =
            dictionary_path.is_some() && dictionary_path == self.answers.as_ref().and_then(ListSource::path);
        let answers_role = if has_one_file { None } else { Some(Role::Answers) };
        let [dictionary, answers, past] =
            self.read_together([Some(Role::Dictionary), answers_role, Some(Role::Past)], language, notify)?;
        if let (Some(file), Some(past)) = (self.name_of(Role::Past), &past) {
            // A wrong file would otherwise go unnoticed.
            notify(Notice::new(NoticeKind::Confirmation, |_| format!("{file}: {}", summary_of_past(past))));
        }
        let secrets_name = self.name_of(Role::Answers).or(self.name_of(Role::Dictionary)).unwrap_or_default();
        Ok(GameLists::new(dictionary, answers, language).with_past(past).with_secrets_name(secrets_name))
    }

    fn refuse_unused_options(&self) -> Result<(), RequestError> {
        let option = match (&self.column, self.encoding) {
            _ if self.has_files() => return Ok(()),
            (Some(_), _) => "column",
            (None, Some(_)) => "encoding",
            (None, None) => return Ok(()),
        };
        Err(RequestError::bad_options(|name| match name {
            Naming::Flags => format!("--{option} is for a list of your own: give one with --dictionary"),
            Naming::Keywords => format!("{option} is only for a list that is read from a file"),
        }))
    }

    fn read_together(
        &self,
        roles: [Option<Role>; 3],
        language: Language,
        notify: Notify,
    ) -> Result<[Option<WordList>; 3], RequestError> {
        let reader = self.reader(language);
        let mut files = roles.map(|role| Some(reader.open(self.source(role?)?.path()?)));
        // Of several files, the column may be meant for only one.
        let may_lack_column = self.column.is_some() && files.iter().flatten().any(Result::is_ok);
        let mut lists = [const { None }; 3];
        let mut has_suggested_language = false;
        for (place, role) in roles.into_iter().enumerate() {
            let Some(role) = role else { continue };
            let (Some(source), Some(list_name)) = (self.source(role), self.name_of(role)) else { continue };
            let list = match (source, files[place].take()) {
                (ListSource::File(path), Some(outcome)) => {
                    let (list, remarks) = match outcome {
                        Err(error) if may_lack_column && path.is_file() => {
                            self.read_without_column(path, &error, notify)
                        }
                        outcome => outcome,
                    }
                    .map_err(|error| RequestError::bad_file(path, |_| error.to_string()))?;
                    self.tell_remarks(path, &remarks, true, notify);
                    list
                }
                // A program that gathers past answers as it goes starts with none.
                (ListSource::Entries(entries), _) if role == Role::Past && entries.is_empty() => continue,
                (ListSource::Entries(entries), _) => collect(&list_name, entries, language, notify)?,
                (ListSource::List(list), _) => {
                    lists[place] = Some(if list.language() == language {
                        list.clone()
                    } else {
                        list.clone().in_language(language)
                    });
                    continue;
                }
                (ListSource::File(_), None) => continue,
            };
            has_suggested_language = has_suggested_language || suggest_language(&list_name, &list, notify);
            lists[place] = Some(list);
        }
        Ok(lists)
    }

    pub(crate) fn reader(&self, language: Language) -> Reader {
        let mut reader = Reader::new().language(language);
        if let Some(encoding) = self.encoding {
            reader = reader.encoding(encoding);
        }
        if let Some(column) = &self.column {
            reader = reader.column(column.clone());
        }
        reader
    }

    fn read_without_column(
        &self,
        path: &Path,
        error: &ReadError,
        notify: Notify,
    ) -> Result<(WordList, Vec<Remark>), ReadError> {
        let reading = Self { column: None, ..self.clone() }.reader(self.language.unwrap_or_default()).open(path)?;
        notify(Notice::new(NoticeKind::List, |name| {
            format!("{error}, so it was read without {}", name.option("column"))
        }));
        Ok(reading)
    }

    /// Gives a notice for each remark, with the option that overrides it.
    pub(crate) fn tell_remarks(&self, path: &Path, remarks: &[Remark], points_to_words: bool, notify: Notify) {
        for (place, remark) in remarks.iter().enumerate() {
            notify(Notice::new(NoticeKind::List, |name| {
                let remedy = match remark {
                    Remark::AssumedWindows1252 => format!(" ({} names another)", name.option("encoding")),
                    Remark::GuessedLayout(_) => {
                        format!(" ({} chooses a heading, a number or all)", name.option("column"))
                    }
                    _ => String::new(),
                };
                let mut line = format!("{}: {remark}{remedy}", path.display());
                if points_to_words && matches!(name, Naming::Flags) && place + 1 == remarks.len() {
                    line += &self.pointer_to_words(path);
                }
                line
            }));
        }
    }

    fn pointer_to_words(&self, path: &Path) -> String {
        let name = path.display().to_string();
        let needs_quotes = name.contains(|c: char| !c.is_alphanumeric() && !"._-/\\:".contains(c));
        let name = if needs_quotes { format!("\"{name}\"") } else { name };
        let has_flags = self.language.is_some() || self.encoding.is_some() || self.column.is_some();
        let flags = if has_flags { ", with the same flags" } else { "" };
        format!(". To see the words{flags}: weasel words {name}")
    }
}

/// Makes a list of `entries`, and says which of them are not words.
fn collect(
    list_name: &str,
    entries: &[(String, Option<f64>)],
    language: Language,
    notify: Notify,
) -> Result<WordList, RequestError> {
    let list = WordList::from_entries(entries.iter().map(|(text, weight)| (text, *weight)), language);
    let is_skipped = |text: &&String| !text.trim().is_empty() && !is_word(&language.fold(text));
    let skipped: Vec<&String> = entries.iter().map(|(text, _)| text).filter(is_skipped).collect();
    let remark = skipped.first().map(|example| {
        format!("skipped what is not a word of letters only ({} in all), such as {example:?}", skipped.len())
    });
    match (remark, list.is_empty()) {
        (None, true) => return Err(RequestError::of(format!("{list_name}: the word list is empty"))),
        (Some(remark), true) => {
            return Err(RequestError::of(format!("{list_name}: the list has no usable words: {remark}")));
        }
        (Some(remark), false) => notify(Notice::new(NoticeKind::List, |_| format!("{list_name}: {remark}"))),
        (None, false) => {}
    }
    Ok(list)
}

/// Says which language would suit the list, and returns whether any would.
pub(crate) fn suggest_language(list_name: &str, list: &WordList, notify: Notify) -> bool {
    let Some(language) = list.suggested_language() else { return false };
    notify(Notice::new(NoticeKind::List, |name| {
        let option = name.text("language", &language.to_string());
        format!("{list_name}: {option} would treat its letters as that language's word games do")
    }));
    true
}

/// Such as `1292 past answers, of 5 letters`.
fn summary_of_past(past: &WordList) -> String {
    let answers = count(past.len(), "past answer", "past answers");
    match past.lengths()[..] {
        [shortest, .., longest] => format!("{answers}, of {shortest} to {longest} letters"),
        [only] => format!("{answers}, of {}", count(only, "letter", "letters")),
        [] => answers,
    }
}
