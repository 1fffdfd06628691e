//! What the words of an invented kind's name and ids say about it.

use super::entity_lines::EntityLine;
use crate::gaia::files::kinds::pictures::{Art, SHORTEST_INNER_WORD};
use crate::gaia::files::kinds::stock::{STOCK, stock_named};
use crate::gaia::rules::kinds::language::KindId;

/// What sort of thing a word names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Noun {
    Creature,
    /// A place that loads may be brought to.
    Building,
    /// What walls and landscapes are made of.
    Scenery,
    /// Anything else that stands still.
    Thing,
}

/// Nouns beyond those that our pictures go by.
const NOUNS: [(Noun, &str); 3] = [
    (
        Noun::Creature,
        "animal astronaut bandit bat boss butterfly chief cop creature deer dolphin elephant giant jellyfish monkey \
         moose ninja panda penguin pirate police robber squirrel troll vampire whale",
    ),
    (
        Noun::Building,
        "bank bin burrow camp cave church city den depot farm hive hole lair market nest palace school shed shop \
         smith station store town village warehouse",
    ),
    (Noun::Scenery, "barrier block border bush fence fountain hedge lamp mountain obstacle pebble pipe sign torch"),
];

/// These end a name such as `dudeNotFull` or `ghost_left`, and say only what state the thing is in.
const STATES: [&str; 7] = ["not", "full", "notfull", "empty", "left", "right", "new"];

/// The words of `darkElf`, `dark_elf_2` or `DARK-ELF`, in lower case. Single letters and states are left out.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for letter in name.chars() {
        if letter.is_uppercase() && follows_lower_case {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        follows_lower_case = letter.is_lowercase();
    }
    spaced.split(' ').filter(|word| word.len() > 1 && !STATES.contains(word)).map(String::from).collect()
}

/// The stock kind that the words end with. `seaGrass` takes two of them.
fn final_stock_kind(words: &[String]) -> Option<KindId> {
    let last_two = words.last_chunk::<2>().and_then(|pair| stock_named(&pair.concat()));
    last_two.or_else(|| stock_named(words.last()?))
}

/// The stock kind that ends a name, as in `goldVein`.
pub(super) fn stock_kind_in_name(name: &str) -> Option<KindId> {
    final_stock_kind(&words(name))
}

/// The courses' kind that an invented entity's id names, as in `tutor seaGrass_4_4`. An id that only repeats the
/// entity's own kind, as in `fishShop fishShop_1`, names none.
pub(super) fn stock_kind_in_id(entry: &EntityLine) -> Option<KindId> {
    let id = words(entry.id);
    let own_name = words(entry.kind);
    let rest = id.strip_prefix(own_name.as_slice()).unwrap_or(&id);
    let is_of_a_course = |&kind: &KindId| STOCK[kind].cast.is_some() || STOCK[kind].name == "obstacle";
    (1..=rest.len()).rev().filter_map(|end| final_stock_kind(&rest[..end])).find(is_of_a_course)
}

fn noun_of_picture(art: Art) -> Noun {
    use Art::*;
    match art {
        House | Cottage | Tower | Mill | Smithy | Atlantis => Noun::Building,
        Boulder | Coral | Fire | Flower | Pine | Rubble | Stump | Tree | Wall | Water => Noun::Scenery,
        _ if art.is_creature() => Noun::Creature,
        _ => Noun::Thing,
    }
}

fn known_noun(word: &str) -> Option<Noun> {
    let listed = NOUNS.iter().find(|(_, nouns)| nouns.split(' ').any(|noun| noun == word));
    listed.map(|&(noun, _)| noun).or_else(|| Art::named(word).map(noun_of_picture))
}

/// What a name's last word is, if we know it. Only that word counts, because a `foxDen` is no fox.
pub(super) fn noun(name: &str) -> Option<Noun> {
    let last = words(name).pop()?;
    let whole_word = known_noun(&last).or_else(|| known_noun(last.strip_suffix('s')?));
    // Words may be run together, as in `redghost`.
    let endings = last.char_indices().map(|(at, _)| &last[at..]);
    whole_word.or_else(|| endings.filter(|ending| ending.len() >= SHORTEST_INNER_WORD).find_map(known_noun))
}
