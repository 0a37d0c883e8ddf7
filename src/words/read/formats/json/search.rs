//! Finding the list inside a JSON document, which may wrap it in objects or keep it beside other lists.
//!
//! A list is an array, or an object that is used as a map from each word to something else.

use super::value::{Json, Member};
use super::{ITEMS_COMPARED, MAX_DEPTH};
use crate::words::read::findings::Findings;
use crate::words::read::names::{LISTS, is_same_name, names_words};
use crate::words::read::options::Column;
use crate::words::read::report::{Cause, quoted, quoted_at_length};
use crate::words::read::sample::{count_different, is_nearly_all};
use crate::words::text::is_word;

/// An object is too small to be a list if another beside it has over this many times its keys.
const MOST_SIZE_RATIO: usize = 4;

pub struct FoundLists<'a> {
    /// There is only one, unless the user asked for all.
    pub lists: Vec<Json<'a>>,
    /// Whether the user's column chose these lists, and so is not a column within them.
    pub has_taken_wanted_column: bool,
}

/// Goes down through objects such as `{"title": "Animals", "words": [...]}`, until it meets a value with no list inside.
pub fn find_lists<'a>(
    root: Json<'a>,
    wanted: Option<&Column>,
    findings: &mut Findings,
) -> Result<FoundLists<'a>, Cause> {
    let mut value = root;
    for _ in 0..MAX_DEPTH {
        let members = value.few_members().unwrap_or_default();
        let lists = lists_among(&members);
        match lists[..] {
            [] => break,
            [only] => value = only.value,
            _ => {
                if let Some(found) = take_wanted(&lists, wanted)? {
                    return Ok(found);
                }
                let guess = likeliest(&lists);
                let kind = if guess.value.is_array() { "array" } else { "object" };
                findings.add_overridable_guess(format!(
                    "took the {kind} {} from among {}",
                    quoted(&guess.key),
                    keys_of(&lists)
                ));
                value = guess.value;
            }
        }
    }
    // All of a map is all of its keys, and not its values too.
    let has_taken_wanted_column = wanted == Some(&Column::All) && value.is_object();
    Ok(FoundLists { lists: vec![value], has_taken_wanted_column })
}

/// The lists that the user's column picks from several. Returns `None` if it may be a column within them.
fn take_wanted<'a>(lists: &[&Member<'a>], wanted: Option<&Column>) -> Result<Option<FoundLists<'a>>, Cause> {
    let items_have_columns = likeliest(lists).value.first_child().is_some_and(Json::is_container);
    match wanted {
        Some(Column::All) => {
            let are_maps = lists.iter().all(|list| list.value.is_object());
            Ok(Some(FoundLists {
                lists: lists.iter().map(|list| list.value).collect(),
                has_taken_wanted_column: are_maps,
            }))
        }
        Some(Column::Number(number)) if !items_have_columns => {
            let list = lists.get(number.get() - 1).ok_or_else(|| Cause::NoList(keys_of(lists)))?;
            Ok(Some(FoundLists { lists: vec![list.value], has_taken_wanted_column: true }))
        }
        // A list with this key would have been taken before the search began.
        Some(Column::Headed(_)) if !items_have_columns => Err(Cause::NoList(keys_of(lists))),
        _ => Ok(None),
    }
}

/// The list with a key such as `words`, or else with one such as `data`, or else the first.
fn likeliest<'m, 'a>(lists: &[&'m Member<'a>]) -> &'m Member<'a> {
    let named_as_words = lists.iter().find(|list| names_words(&list.key));
    let named_as_a_list = lists.iter().find(|list| LISTS.has(&list.key));
    named_as_words.or(named_as_a_list).unwrap_or(&lists[0])
}

fn keys_of(lists: &[&Member]) -> String {
    let keys: Vec<&str> = lists.iter().map(|list| list.key.as_str()).collect();
    quoted_at_length(&keys.join(", "))
}

/// The members of an object that may be the list, with arrays first. There are none if the object is itself the list.
fn lists_among<'m, 'a>(members: &'m [Member<'a>]) -> Vec<&'m Member<'a>> {
    let arrays: Vec<&Member> = members.iter().filter(|member| member.value.is_array()).collect();
    let mut lists: Vec<&Member> = arrays.iter().copied().filter(|array| holds_a_word(array.value, 0)).collect();

    // Lists hold single words, and definitions hold phrases. So if most arrays have no single word in them, as in
    // `{"otter": ["a swimmer"], "heron": ["a wader"]}`, they define their keys, and the keys are the list.
    // An array of words under a key such as `words` overrules that.
    let arrays_without_a_word = arrays.len() - lists.len();
    let arrays_are_definitions = arrays.len() > 1 && arrays_without_a_word > lists.len();
    if arrays_are_definitions && !lists.iter().any(|array| names_words(&array.key)) {
        return Vec::new();
    }

    // Beside a longer array, an object only describes the list.
    let mut maps = maps_among(members);
    if !maps.is_empty() {
        let longest_array = lists.iter().map(|array| array.value.count_children()).max().unwrap_or(0);
        maps.retain(|map| map.value.count_children() > longest_array);
    }
    lists.append(&mut maps);

    // An array without a word is still the list, so that the refusal can show what it holds.
    if lists.is_empty() { arrays } else { lists }
}

/// The objects among `members` that are lists, and not the details of one entry as in `"otter": {"pos": "noun"}`.
fn maps_among<'m, 'a>(members: &'m [Member<'a>]) -> Vec<&'m Member<'a>> {
    let mut objects: Vec<&Member> = members.iter().filter(|member| member.value.is_object()).collect();
    if let Some(&named) = objects.iter().find(|object| is_same_name(&object.key, "words")) {
        return vec![named];
    }
    if are_details_of_entries(&objects) {
        return Vec::new();
    }
    let wraps_something = matches!(objects[..], [only] if has_container_inside(only.value));
    let are_categories = objects.len() > 1 && objects.iter().all(|object| object.value.first_children(2).len() == 2);
    if !wraps_something && !are_categories {
        // Either the parent's keys are the words, and this object is the details of one, or the parent is a wrapper,
        // as in `{"title": "Rivers", "counts": {"otter": 9, "heron": 5, "vole": 2}}`. A list has many words, while a
        // wrapper or an entry has few fields, so the one with more keys is taken for the list.
        let is_larger_than_its_parent = |object: &Member| object.value.count_children() > members.len();
        objects.retain(|object| LISTS.has(&object.key) || is_larger_than_its_parent(object));
    }
    // A far smaller object describes the others, as `"meta": {"language": "en", "version": 2}` does.
    if objects.len() > 1 {
        let largest = objects.iter().map(|object| object.value.count_children()).max().unwrap_or(0);
        objects.retain(|object| MOST_SIZE_RATIO * object.value.count_children() >= largest);
    }
    objects
}

/// The details of entries repeat keys such as `meaning`, while lists have different words.
fn are_details_of_entries(objects: &[&Member]) -> bool {
    if objects.len() < 2 {
        return false;
    }
    if objects.iter().any(|object| object.value.is_record_of_a_word()) {
        return true;
    }
    let members = objects.iter().flat_map(|object| object.value.first_members(ITEMS_COMPARED));
    let keys: Vec<String> = members.map(|member| member.key).collect();
    !is_nearly_all(count_different(&keys), keys.len())
}

fn has_container_inside(value: Json) -> bool {
    value.first_children(ITEMS_COMPARED).into_iter().any(Json::is_container)
}

/// Whether `value` is a word, or has one inside it.
fn holds_a_word(value: Json, depth: usize) -> bool {
    let mut has_found = value.is_string() && is_word(&value.as_cell());
    if depth < MAX_DEPTH {
        value.for_each_child(|_, child| has_found = has_found || holds_a_word(child, depth + 1));
    }
    has_found
}
