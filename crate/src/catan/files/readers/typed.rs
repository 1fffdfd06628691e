//! A board as it is typed into a text field.

use crate::catan::files::names::{TOKEN_RANGE, no_such_resource};
use crate::catan::rules::board::Board;
use crate::catan::rules::board::entry::{Part, clear_dealt};
use crate::catan::rules::board::face::Resource::{self, Desert};
use crate::catan::rules::board::face::{Face, RESOURCES, is_token};
use crate::catan::rules::ids::Tile;
use crate::catan::rules::illegal::IllegalAction;
use crate::engine::diagnostic::{Diagnostic, Outcome, plural, quoted};
use crate::engine::text;

/// Stands for a tile whose resource has not been entered.
const UNKNOWN: &str = "?";
/// The emoji that stand for each resource.
const EMOJI: [&str; 6] = ["🧱", "🌲🌳🪵", "⛰🏔🗻🪨⛏", "🐑🐏🧶", "🌾🌽🍞", "🌵🏜"];

/// The user's own tiles as they would be typed, up to the last that has been entered.
pub(crate) fn write_typed(board: &Board) -> String {
    let mut board = board.clone();
    clear_dealt(Part::Resources, &mut board);
    let word = |&tile: &Tile| {
        let Face { resource, number } = board.faces[tile];
        let letter = resource.map_or(UNKNOWN, |resource| &resource.name()[..1]);
        if is_token(number.into()) { format!("{letter}{number}") } else { letter.into() }
    };
    let words: Vec<_> = board.layout.reading_order.iter().map(word).collect();
    words.join(" ").trim_end_matches([' ', '?']).into()
}

/// What separates two words, from the weakest separator to the strongest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Gap {
    None,
    Space,
    Comma,
}

struct Word<'a> {
    text: &'a str,
    number: Option<i64>,
    gap_before: Gap,
}

#[derive(Clone, Copy, PartialEq)]
enum Character {
    Digit,
    Letter,
    Emoji,
    Separator,
}

fn classify(c: char) -> Character {
    match c {
        '0'..='9' => Character::Digit,
        _ if resource_shown_by(c).is_some() => Character::Emoji,
        _ if c.is_whitespace() => Character::Separator,
        // An unknown emoji counts as a letter, so that it is refused and no tile is left out.
        _ if c.is_ascii_alphabetic() || c == '?' || !c.is_ascii() => Character::Letter,
        _ => Character::Separator,
    }
}

fn resource_shown_by(emoji: char) -> Option<Resource> {
    RESOURCES.into_iter().find(|&resource| EMOJI[resource as usize].contains(emoji))
}

/// Drops the invisible marks that give an emoji its colour or its key cap, so that `6️⃣` is a plain 6.
fn without_emoji_marks(typed: &str) -> String {
    typed.replace(['\u{fe0e}', '\u{fe0f}', '\u{20e3}'], "").replace('🔟', "10")
}

fn words(mut typed: &str) -> Vec<Word<'_>> {
    let mut words: Vec<Word> = Vec::new();
    let mut gap = Gap::Comma;
    while let Some(kind) = typed.chars().next().map(classify) {
        let (text, rest) = typed.split_at(typed.find(|c| classify(c) != kind).unwrap_or(typed.len()));
        typed = rest;
        if kind == Character::Separator {
            gap = if text.contains([',', ';', '/', '\n']) { Gap::Comma } else { Gap::Space };
        } else {
            words.push(Word { text, number: text::integer(text), gap_before: gap });
            gap = Gap::None;
        }
    }
    without_illustrations(words)
}

/// An emoji beside its resource's name, as in `🌲 wood 5`, is not a second tile.
fn without_illustrations(words: Vec<Word<'_>>) -> Vec<Word<'_>> {
    let illustrates = |emoji: &Word, name: &Word| {
        let shown = emoji.text.parse().ok().and_then(resource_shown_by);
        shown.is_some() && name.text.len() > 1 && Resource::named(name.text) == shown
    };
    let mut kept = Vec::new();
    let mut words = words.into_iter().peekable();
    while let Some(word) = words.next() {
        words.next_if(|next| next.gap_before != Gap::Comma && (illustrates(&word, next) || illustrates(next, &word)));
        kept.push(word);
    }
    kept
}

/// Whether the text puts numbers before their resources. This settles a number that is equally near two names.
fn numbers_lead(words: &[Word]) -> bool {
    let mut opening = words.iter().take_while(|word| word.number.is_none());
    let opens_with_deserts = opening.all(|word| resource_named(word.text) == Some(Desert));
    let [first, last] = [words.first(), words.last()].map(|word| word.is_some_and(|word| word.number.is_some()));
    let first_is_token = words.iter().find_map(|word| word.number).is_some_and(is_token);
    first || (opens_with_deserts && first_is_token && !last)
}

fn resource_named(name: &str) -> Option<Resource> {
    Resource::named(name).or_else(|| resource_shown_by(name.parse().ok()?))
}

/// Reads one resource's name, or a run of initials or emoji.
fn faces_in(word: &str) -> Outcome<Vec<Face>> {
    let face = |name: &str| match name {
        UNKNOWN => Some(Face::default()),
        _ => resource_named(name).map(|resource| Face::new(Some(resource), 0)),
    };
    let initials = || word.split_inclusive(|_| true).map(face).collect();
    face(word).map(|one| vec![one]).or_else(initials).ok_or_else(|| Diagnostic::new(no_such_resource(word)))
}

fn put_number(number: i64, word: &str, face: Option<&mut Face>) -> Outcome {
    match face {
        Some(Face { resource: Some(Desert), .. }) if matches!(number, 0 | 7) => Ok(()),
        Some(Face { resource: Some(Desert), .. }) => Err(IllegalAction::NumberOnDesert.into()),
        _ if !is_token(number) => Err(Diagnostic::new(format!("{} is not {TOKEN_RANGE}", quoted(word)))),
        Some(face) if face.number == 0 => {
            face.number = number as u8;
            Ok(())
        }
        Some(_) | None => Err(Diagnostic::new(format!("the number {number} has no resource of its own"))),
    }
}

/// Reads tiles as they are typed, row by row: `w6 o9 d`, `6 wheat, 9 ore`, `🌾6 🌲9`, `wheat ore 6 9`, or resources
/// alone, as in `wod`. There may be fewer than `tiles`.
pub(crate) fn read_typed(typed: &str, tiles: usize) -> Outcome<Vec<Face>> {
    let typed = without_emoji_marks(typed);
    let words = words(&typed);
    let faces = match read_pairs(&words) {
        Err(_) if let Some(blocks) = blocks(&words) => read_blocks(&blocks)?,
        paired => paired?,
    };
    if faces.len() > tiles {
        return Err(Diagnostic::new(format!("that is {}, and the board has {tiles}", plural(faces.len(), "tile"))));
    }
    Ok(faces)
}

/// Several resources, with all their numbers after them or before them.
struct Block<'a> {
    names: &'a [Word<'a>],
    numbers: &'a [Word<'a>],
}

/// None unless the text is lists of names and lists of numbers in turn. A number that touches a name belongs to it, so
/// such a text has no blocks.
fn blocks<'a>(words: &'a [Word<'a>]) -> Option<Vec<Block<'a>>> {
    let runs: Vec<_> = words.chunk_by(|a, b| a.number.is_some() == b.number.is_some()).collect();
    let block = |pair: &[&'a [Word<'a>]]| match *pair {
        [numbers, names] if numbers[0].number.is_some() => Some(Block { names, numbers }),
        [names, numbers] => Some(Block { names, numbers }),
        _ => None,
    };
    let blocks: Vec<_> = runs.chunks(2).map(block).collect::<Option<_>>()?;
    let are_apart = runs.iter().all(|run| run[0].gap_before != Gap::None);
    (are_apart && blocks.first()?.numbers.len() > 1).then_some(blocks)
}

/// A block's numbers go to its tiles in order. A desert's 7 may be left out.
fn read_blocks(blocks: &[Block]) -> Outcome<Vec<Face>> {
    let mut faces: Vec<Face> = Vec::new();
    for Block { names, numbers } in blocks {
        // Only the last block can be unfinished. In an earlier one, nothing says which number was left out.
        if let Some(face) = faces.iter().find(|face| face.number == 0) {
            return Err(Diagnostic::new(format!("a number is missing, so none is left for {}", face.name())));
        }
        let first = faces.len();
        for name in *names {
            faces.extend(faces_in(name.text)?);
        }
        let mut unnumbered = faces[first..].iter_mut();
        for (number, digits) in numbers.iter().filter_map(|word| Some((word.number?, word.text))) {
            put_number(number, digits, unnumbered.find(|face| face.resource != Some(Desert) || !is_token(number)))?;
        }
    }
    Ok(faces)
}

/// Gives each number to the name that it stands nearer to.
fn read_pairs(words: &[Word]) -> Outcome<Vec<Face>> {
    let numbers_lead = numbers_lead(words);
    let mut faces = Vec::new();
    let mut waiting = None;
    for (index, word) in words.iter().enumerate() {
        let Some(number) = word.number else {
            let first = faces.len();
            faces.extend(faces_in(word.text)?);
            if let Some((number, digits)) = waiting.take() {
                // Without this check, “6 gold” would be read as grain, ore, lumber and a desert.
                if faces.len() > first + 1 && word.gap_before != Gap::None {
                    return Err(Diagnostic::new(no_such_resource(word.text)));
                }
                put_number(number, digits, faces.get_mut(first))?;
            }
            continue;
        };
        let is_for_next = words.get(index + 1).filter(|next| next.number.is_none()).is_some_and(|next| {
            index == 0 || next.gap_before < word.gap_before || (next.gap_before == word.gap_before && numbers_lead)
        });
        let is_for_last =
            index > 0 && words[index - 1].number.is_none() && !(numbers_lead && word.gap_before == Gap::Comma);
        if is_for_next {
            waiting = Some((number, word.text));
        } else {
            put_number(number, word.text, faces.last_mut().filter(|_| is_for_last))?;
        }
    }
    Ok(faces)
}
