//! Small pieces of English that many messages use.

/// A number with its noun: `1 word`, `2 words`.
pub(crate) fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// Lists items as in `a, n and t`, with `conjunction` before the last. A single item stands alone.
pub(crate) fn listed(items: impl IntoIterator<Item: ToString>, conjunction: &str) -> String {
    let mut names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} {conjunction} {last}", names.join(", ")) }
}

/// A chance from 0 to 1 as a percentage. Only an impossible event is 0%, and only a certain one is 100%.
pub(crate) fn percent(chance: f64) -> String {
    /// A sum of chances that should be 1 can fall short by this much.
    const ROUNDING_ERROR: f64 = 1e-9;
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 - ROUNDING_ERROR => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// The same with a decimal for a small chance, since even a small risk of losing can decide between two guesses.
pub(crate) fn fine_percent(chance: f64) -> String {
    match chance * 100.0 {
        ..=0.0 | 9.95.. => percent(chance),
        ..0.05 => "<0.1%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}

/// `loses 12% of games from here`. `None` if the risk is too small to be worth mentioning.
pub(crate) fn risk(chance_of_losing: Option<f64>) -> Option<String> {
    const LEAST_RISK_MENTIONED: f64 = 0.005;
    let chance = chance_of_losing.filter(|&chance| chance >= LEAST_RISK_MENTIONED)?;
    Some(format!("loses {} of games from here", fine_percent(chance)))
}

/// Makes a sentence of an error's text. The text is not capitalised, since it may begin with the player's own word.
pub(crate) fn sorry(reason: &str) -> String {
    let full_stop = if reason.ends_with('?') { "" } else { "." };
    format!("Sorry, {reason}{full_stop}")
}

/// `text` as one word of a command line. Double quotes work on Windows too, so they are used where they are safe.
pub(crate) fn shell_word(text: &str) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "._-/:,".contains(symbol);
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if text.contains(['$', '`', '"', '!']) || text.contains(r"\\") || text.ends_with('\\') {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        format!("\"{text}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::listed;

    #[test]
    fn only_the_last_item_gets_the_conjunction() {
        assert_eq!(listed(['a'], "and"), "a");
        assert_eq!(listed(['a', 'n'], "or"), "a or n");
        assert_eq!(listed([1, 3, 4], "and"), "1, 3 and 4");
    }
}
