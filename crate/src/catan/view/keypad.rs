//! The keypad for entering a real board.

use super::contract::{Keypad, KeypadKey};
use crate::catan::files::typed::{read_typed, write_typed};
use crate::catan::files::words;
use crate::catan::rules::board::{Board, Harbour};
use crate::catan::rules::entry::{Entry, Part, Remaining, make_way_for};
use crate::catan::rules::face::{GOODS, RESOURCES, Resource, is_token};

/// `unread` is typed text with a fault, which stays in its field until it is mended.
pub(crate) fn view(board: &Board, part: Part, unread: Option<&str>) -> Keypad {
    let mut own = board.clone();
    make_way_for(part, &mut own);
    let left = Remaining::on(&own);
    let resource = |resource: Resource| KeypadKey {
        entry: Entry::Resource(resource),
        icon: Some(resource),
        label: resource.name().into(),
        left: left.resources[resource as usize],
    };
    let number = |number: u8| KeypadKey {
        entry: Entry::Number(number),
        icon: None,
        label: number.to_string(),
        left: left.numbers[usize::from(number)],
    };
    let harbour = |good: Option<Resource>| KeypadKey {
        entry: Entry::Harbour(Harbour(good)),
        icon: good,
        label: good.map_or("3:1", Resource::name).into(),
        left: left.harbours[Harbour(good).kind()],
    };
    let keys = match part {
        Part::Resources => RESOURCES.into_iter().map(resource).collect(),
        Part::Numbers => (2..=12).filter(|&number: &u8| is_token(number.into())).map(number).collect(),
        Part::Harbours => GOODS.into_iter().map(Some).chain([None]).map(harbour).collect(),
    };
    Keypad {
        part,
        keys,
        progress: shuffle_warning(board, &own, part).map_or_else(|| progress(board, &left), String::from),
        typed: unread.map_or_else(|| write_typed(board), String::from),
        fault: unread.and_then(|text| read_typed(text, board.faces.len()).err()).map(|fault| fault.to_string()),
    }
}

/// What the next entry will do to a shuffle, of which it leaves `own`.
fn shuffle_warning(board: &Board, own: &Board, part: Part) -> Option<&'static str> {
    (board.dealt != own.dealt).then_some(match part {
        _ if !board.settled.is_empty() => {
            "An entry corrects this deal, and its picks stay. Start blank to enter another board."
        }
        Part::Resources => "These tiles were dealt at random. Your first entry clears them for your own.",
        Part::Numbers => "These numbers were dealt at random. Your first entry clears them for your own.",
        Part::Harbours => "These harbours were dealt at random. Your first entry clears them for your own.",
    })
}

fn progress(board: &Board, left: &Remaining) -> String {
    let harbours = left.harbours.iter().sum::<i32>().max(0) as usize;
    let to_place = [("resources", left.blank_tiles), ("numbers", left.unnumbered_tiles), ("harbours", harbours)];
    let missing: Vec<_> =
        to_place.iter().filter(|(_, count)| *count > 0).map(|(what, count)| format!("{what} {count}")).collect();
    let state = match missing.is_empty() {
        true => "The board is full. Start blank to enter your own.".into(),
        false => format!("Left to place: {}.", missing.join(", ")),
    };
    match &words::surplus(board)[..] {
        [] => state,
        surplus => format!("{state} Not the standard mix: {}.", surplus.join(", ")),
    }
}
