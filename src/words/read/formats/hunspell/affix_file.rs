//! What a hunspell `.aff` file says about which entries are words by themselves, and how they are spelt.

use std::borrow::Cow;
use std::collections::HashMap;

/// No real entry has more flags, nor a flag more empty suffixes. The limit keeps each entry quick to check.
const MOST_TRIED: usize = 256;

#[derive(Default)]
pub struct AffixFile<'a> {
    flag_style: FlagStyle,
    /// The flag of misspellings.
    forbidden: Option<&'a str>,
    /// The flag of parts that only stand in compounds.
    only_in_compound: Option<&'a str>,
    /// The flag of stems that need an affix.
    needs_affix: Option<&'a str>,
    /// If there are any, flags are written as a number from 1 into this table.
    aliases: Vec<&'a str>,
    /// The suffixes that leave a stem as it is, by their flag. In French, most nouns need an affix, and get their
    /// singular from such a suffix.
    empty_suffixes: HashMap<&'a str, Vec<EmptySuffix<'a>>>,
    /// What the dictionary stores, and what is written for it. The Dutch one stores `ij` as a single character.
    conversions: Vec<(&'a str, &'a str)>,
}

/// How several flags are written together.
#[derive(Default)]
enum FlagStyle {
    #[default]
    OneCharacter,
    TwoCharacters,
    NumbersWithCommas,
}

/// A suffix rule that takes `ending` off a stem, and puts it back.
struct EmptySuffix<'a> {
    ending: &'a str,
    /// The flags of the result.
    flags: &'a str,
}

impl<'a> AffixFile<'a> {
    pub fn parse(text: &'a str) -> Self {
        let mut file = Self::default();
        let mut has_passed_alias_count = false;
        for line in text.lines() {
            let parts: Vec<&str> = line.split_ascii_whitespace().take(4).collect();
            match parts[..] {
                ["FLAG", "long", ..] => file.flag_style = FlagStyle::TwoCharacters,
                ["FLAG", "num", ..] => file.flag_style = FlagStyle::NumbersWithCommas,
                ["FORBIDDENWORD", flag, ..] => file.forbidden = Some(flag),
                ["ONLYINCOMPOUND", flag, ..] => file.only_in_compound = Some(flag),
                ["NEEDAFFIX" | "PSEUDOROOT", flag, ..] => file.needs_affix = Some(flag),
                ["AF", ..] if !has_passed_alias_count => has_passed_alias_count = true,
                ["AF", ..] => file.aliases.push(parts.get(1).copied().unwrap_or_default()),
                ["OCONV", stored, written, ..] if file.conversions.len() < MOST_TRIED => {
                    file.conversions.push((stored, written))
                }
                ["SFX", flag, removed, added] => file.add_suffix(flag, removed, added),
                _ => {}
            }
        }
        file
    }

    fn add_suffix(&mut self, flag: &'a str, removed: &'a str, added: &'a str) {
        let (added, flags) = added.split_once('/').unwrap_or((added, ""));
        if added == removed {
            // `0` stands for no letters.
            let ending = if added == "0" { "" } else { added };
            self.empty_suffixes.entry(flag).or_default().push(EmptySuffix { ending, flags });
        }
    }

    pub fn as_it_is_written(&self, stem: &'a str) -> Cow<'a, str> {
        // The limits stop a spoilt file from making a stem grow without end.
        let needed = self.conversions.iter().filter(|(stored, written)| stem.contains(stored) && written.len() <= 8);
        needed.take(4).fold(stem.into(), |stem, (stored, written)| stem.replace(stored, written).into())
    }

    /// Whether an entry is a misspelling, a part of compounds, or a stem that has no form without an affix.
    pub fn marks_as_no_word(&self, stem: &str, flags: &'a str) -> bool {
        if self.has_flag(flags, self.forbidden) || self.has_flag(flags, self.only_in_compound) {
            return true;
        }
        self.has_flag(flags, self.needs_affix) && !self.has_bare_form(stem, flags)
    }

    fn has_bare_form(&self, stem: &str, flags: &'a str) -> bool {
        let restrictions = [self.forbidden, self.only_in_compound, self.needs_affix];
        let is_free = |suffix: &EmptySuffix<'a>| !restrictions.iter().any(|&flag| self.has_flag(suffix.flags, flag));
        let suffixes = self.split_flags(flags).filter_map(|flag| self.empty_suffixes.get(flag)).flatten();
        suffixes.take(MOST_TRIED).any(|suffix| stem.ends_with(suffix.ending) && is_free(suffix))
    }

    fn has_flag(&self, flags: &'a str, wanted: Option<&str>) -> bool {
        wanted.is_some_and(|wanted| self.split_flags(flags).any(|flag| flag == wanted))
    }

    fn split_flags(&self, written: &'a str) -> impl Iterator<Item = &'a str> {
        let mut rest = if self.aliases.is_empty() { written } else { self.alias(written).unwrap_or_default() };
        let flags = std::iter::from_fn(move || {
            let end = match self.flag_style {
                FlagStyle::OneCharacter => rest.char_indices().nth(1).map(|(at, _)| at),
                FlagStyle::TwoCharacters => rest.char_indices().nth(2).map(|(at, _)| at),
                FlagStyle::NumbersWithCommas => rest.find(',').map(|comma| comma + 1),
            };
            let (flag, after) = rest.split_at(end.unwrap_or(rest.len()));
            rest = after;
            match self.flag_style {
                _ if flag.is_empty() => None,
                FlagStyle::NumbersWithCommas => Some(flag.trim_end_matches(',')),
                _ => Some(flag),
            }
        });
        flags.take(MOST_TRIED)
    }

    fn alias(&self, number: &str) -> Option<&'a str> {
        self.aliases.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied()
    }
}
