//! What a host weighed before it replied.

/// One reply, explained: the groups that the guess made of the possible words, and the one chosen.
#[derive(Debug, Clone)]
pub struct Decision {
    groups: Vec<Group>,
    chosen: usize,
    rule: &'static str,
}

/// The possible words that would all get the same reply.
#[derive(Debug, Clone)]
pub struct Group {
    pub(crate) reply: String,
    pub(crate) words: Vec<String>,
    pub(crate) forces: Option<usize>,
    pub(crate) proven: bool,
}

impl Decision {
    /// `chosen` must be the reply of one of `groups`.
    pub(crate) fn new(mut groups: Vec<Group>, chosen: &str, rule: &'static str) -> Self {
        groups.sort_by_key(|group| std::cmp::Reverse(group.words.len()));
        let chosen = groups.iter().position(|group| group.reply == chosen).expect("the chosen group is listed");
        Self { groups, chosen, rule }
    }

    /// Every group, largest first.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The group whose reply was given.
    pub fn chosen(&self) -> &Group {
        &self.groups[self.chosen]
    }

    /// The rule that decided, in words meant for people.
    pub fn rule(&self) -> &str {
        self.rule
    }
}

impl Group {
    pub(crate) fn new(reply: String, words: Vec<String>) -> Self {
        Self { reply, words, forces: None, proven: true }
    }

    /// The reply as the player sees it: a hint such as `ab--`, or a result such as `a__(d)`.
    pub fn reply(&self) -> &str {
        &self.reply
    }

    /// The words, sorted.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }

    /// What a perfect host found that this reply forces on a perfect player: misses in Hangman,
    /// this one included, or further guesses in Wordle. Other hosts do not look ahead.
    pub fn forces(&self) -> Option<usize> {
        self.forces
    }

    /// False when the search ran out of budget, so that the reply may force more.
    pub fn is_proven(&self) -> bool {
        self.proven
    }
}
