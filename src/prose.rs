//! Small pieces of English that both games' messages use.

/// Lists items as in `a, n and t`, with `conjunction` before the last. A single item stands alone.
pub(crate) fn listed(items: impl IntoIterator<Item: ToString>, conjunction: &str) -> String {
    let mut names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} {conjunction} {last}", names.join(", ")) }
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
