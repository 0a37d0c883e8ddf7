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

/// Makes a sentence of an error's text. The text is not capitalised, since it may begin with the player's own word.
pub(crate) fn sorry(reason: &str) -> String {
    let full_stop = if reason.ends_with('?') { "" } else { "." };
    format!("Sorry, {reason}{full_stop}")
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
