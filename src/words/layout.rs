//! Finding a list's entries in its text, whatever its layout.

pub(super) fn entries(text: &str, found: &mut dyn FnMut(&str)) -> serde_json::Result<()> {
    text.lines().for_each(found);
    Ok(())
}
