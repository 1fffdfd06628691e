//! The keypad for entering a real board.

use super::contract::{Keypad, KeypadKey, Part};
use crate::catan::files::typed::write_typed;
use crate::catan::files::words;
use crate::catan::rules::board::{Board, Harbour};
use crate::catan::rules::entry::{Entry, Remaining};
use crate::catan::rules::face::{GOODS, RESOURCES, Resource, is_token};

pub(crate) fn view(board: &Board, part: Part) -> Keypad {
    let left = Remaining::on(board);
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
    Keypad { part, keys, progress: progress(board, &left), typed: write_typed(board) }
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
