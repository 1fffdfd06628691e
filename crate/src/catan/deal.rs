//! Resources and number tokens, and the two ways to write them down: a deal file and a typed board.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use crate::engine::prelude::*;
use crate::engine::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    Brick,
    Forest,
    Ore,
    Sheep,
    Wheat,
    Desert,
}

use Resource::{Brick, Desert, Forest, Ore, Sheep, Wheat};

/// What can be produced. A resource's place here is its index in every table.
pub const GOODS: [Resource; 5] = [Brick, Forest, Ore, Sheep, Wheat];
pub const RESOURCES: [Resource; 6] = [Brick, Forest, Ore, Sheep, Wheat, Desert];
/// Our name first, then what players also say.
const NAMES: [&str; 6] = [
    "brick b bricks clay hill hills",
    "forest f l forests wood lumber",
    "ore o stone rock mountain mountains",
    "sheep s wool pasture",
    "wheat w g grain field fields",
    "desert d",
];

impl Resource {
    pub fn name(self) -> &'static str {
        NAMES[self as usize].split(' ').next().unwrap_or_default()
    }

    pub fn named(word: &str) -> Option<Self> {
        let is_named =
            |resource: &Self| NAMES[*resource as usize].split(' ').any(|name| name.eq_ignore_ascii_case(word));
        RESOURCES.into_iter().find(is_named)
    }
}

/// In how many of 36 ways two dice make `number`.
pub fn ways(number: u8) -> u32 {
    6u32.saturating_sub(number.abs_diff(7).into())
}

pub fn is_token(number: i64) -> bool {
    (2..=12).contains(&number) && number != 7
}

pub fn is_red(number: u8) -> bool {
    number == 6 || number == 8
}

/// What lies on a tile. While a board is being entered, either part may be missing; a missing number is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Face {
    pub resource: Option<Resource>,
    pub number: u8,
}

impl Face {
    pub fn new(resource: Option<Resource>, number: u8) -> Self {
        Self {
            resource,
            number: if resource == Some(Desert) {
                7
            } else if number == 7 {
                0
            } else {
                number
            },
        }
    }

    /// The good that it produces, where it has both a good and a number.
    pub fn good(self) -> Option<Resource> {
        self.resource.filter(|&resource| resource != Desert && self.number != 0)
    }

    pub fn name(self) -> String {
        match self.good() {
            Some(good) => format!("{} {}", self.number, good.name()),
            None => self.resource.map_or("blank", Resource::name).into(),
        }
    }
}

/// In these orders, any first so many are as near to the base game's proportions as they can be.
const GOOD_CYCLE: [Resource; 18] = [
    Forest, Sheep, Wheat, Brick, Ore, Forest, Sheep, Wheat, Brick, Ore, Forest, Sheep, Wheat, Brick, Ore, Forest,
    Sheep, Wheat,
];
const TOKEN_CYCLE: [u8; 18] = [5, 9, 4, 10, 6, 8, 3, 11, 2, 12, 5, 9, 4, 10, 6, 8, 3, 11];

/// The pieces for a board of so many tiles: the official ones for 19 and 30, and in proportion for any other.
pub fn standard_pieces(tiles: usize) -> (Vec<Resource>, Vec<u8>) {
    let producing = tiles - (tiles + 9) / 19;
    let goods = GOOD_CYCLE.into_iter().cycle().take(producing);
    let resources = goods.chain(std::iter::repeat(Desert)).take(tiles).collect();
    (resources, TOKEN_CYCLE.into_iter().cycle().take(producing).collect())
}

fn deal_words(line: &str) -> Vec<&str> {
    let mut words: Vec<_> = text::words(line).map(|word| word.trim_matches([':', '#'])).take(5).collect();
    if words.len() > 2 && words[0].eq_ignore_ascii_case("tile") && text::integer(words[1]).is_some() {
        words.remove(0);
    }
    if matches!(words[..], [_, number, name] if text::integer(number).is_some() && Resource::named(name).is_some()) {
        words.swap(1, 2);
    }
    words
}

pub fn looks_like_deal(text: &str) -> bool {
    let lines: Vec<_> = text::content_lines(text).take(20).map(|(_, line)| deal_words(line)).collect();
    let is_deal = |words: &&Vec<&str>| matches!(words[..], [_, name] | [_, name, _] if name.len() > 1 && Resource::named(name).is_some());
    lines.iter().filter(is_deal).count() * 2 > lines.len()
}

/// Reads `TILE RESOURCE NUMBER` lines, one for each tile of `layout`.
pub fn read_deal(text: &str, layout: &Layout) -> Outcome<Vec<Face>> {
    text::check_size(text.len(), text::MEGABYTE, "a Catan deal")?;
    let mut faces = vec![Face::default(); layout.tiles.len()];
    let find_tile = |id: &str| {
        let number = text::integer(id).map(|number| number.to_string());
        let find = |is_same: &dyn Fn(&str) -> bool| layout.tiles.iter().position(|tile| is_same(&tile.id));
        find(&|known| known == number.as_deref().unwrap_or(id))
            .or_else(|| find(&|known| known.eq_ignore_ascii_case(id)))
    };
    let is_heading = |(_, line): &(usize, &str)| {
        let words = deal_words(line);
        words.iter().all(|word| Resource::named(word).is_none())
            && words.first().is_none_or(|id| find_tile(id).is_none())
    };
    let [first, last] = [0, layout.tiles.len() - 1].map(|tile| quoted(&layout.tiles[tile].id));
    let mut last_line = 1;
    for (line, content) in text::content_lines(text)
        .enumerate()
        .skip_while(|(index, row)| *index < 9 && is_heading(row))
        .map(|(_, row)| row)
    {
        let fault = |message: String| Diagnostic::at(line, message);
        let (id, name, number) = match deal_words(content)[..] {
            [id, name, number] => (id, name, number),
            [id, name] => (id, name, "0"),
            _ => return Err(fault("a line of a deal is “TILE RESOURCE NUMBER”, such as “0 wheat 6”".into())),
        };
        let tile = find_tile(id)
            .ok_or_else(|| fault(format!("the layout has no tile {}: its tiles go from {first} to {last}; renumber the deal, or open its layout first", quoted(id))))?;
        if faces[tile].resource.is_some() {
            return Err(fault(format!("tile {} is dealt twice", quoted(id))));
        }
        let resource = Resource::named(name).ok_or_else(|| fault(no_such_resource(name)))?;
        faces[tile] = match (resource, text::integer(number)) {
            (Desert, Some(0 | 7) | None) => Face::new(Some(Desert), 7),
            (Desert, _) => return Err(fault("the desert carries the 7, and no other number".into())),
            (_, Some(token)) if is_token(token) => Face::new(Some(resource), token as u8),
            _ => return Err(fault(format!("this tile needs {TOKEN_RANGE}"))),
        };
        last_line = line;
    }
    match faces.iter().position(|face| face.resource.is_none()) {
        Some(tile) => Err(Diagnostic::at(
            last_line,
            format!("the deal ends here, without tile {}", quoted(&layout.tiles[tile].id)),
        )),
        None => Ok(faces),
    }
}

const TOKEN_RANGE: &str = "a number from 2 to 12, but not 7";

fn no_such_resource(word: &str) -> String {
    format!("{} is not brick, forest, ore, sheep, wheat or desert", quoted(word))
}

/// Reads tiles as they are typed, row by row: `w6 o9 d`, `6 wheat, 9 ore`, or resources alone, as in `wod`.
pub fn read_typed(typed: &str, tiles: usize) -> Outcome<Vec<Face>> {
    let kind = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic() || !byte.is_ascii());
    let runs = typed.as_bytes().chunk_by(|a, b| kind(a) == kind(b)).filter(|run| kind(&run[0]) != (false, false));
    let (mut faces, mut waiting_number) = (Vec::<Face>::new(), 0);
    let mut numbers_lead = false;
    for word in runs.filter_map(|run| str::from_utf8(run).ok()) {
        if let Some(number) = text::integer(word) {
            let is_for_desert = faces.last().is_some_and(|face| face.resource == Some(Desert));
            numbers_lead |= faces.iter().all(|face| face.resource == Some(Desert)) && is_token(number);
            let may_be_deserts = is_for_desert || numbers_lead || faces.is_empty();
            match faces.last_mut() {
                _ if may_be_deserts && matches!(number, 0 | 7) => {}
                _ if !is_token(number) => {
                    return Err(Diagnostic::new(format!("{} is not {TOKEN_RANGE}", quoted(word))));
                }
                _ if numbers_lead && waiting_number == 0 => waiting_number = number as u8,
                Some(face) if !numbers_lead && face.number == 0 => face.number = number as u8,
                _ => return Err(Diagnostic::new(format!("the number {number} has no resource of its own"))),
            }
            continue;
        }
        let letters = || word.split_inclusive(|_| true).map(Resource::named).collect();
        let resources: Vec<_> = Resource::named(word)
            .map(|one| vec![one])
            .or_else(letters)
            .ok_or_else(|| Diagnostic::new(no_such_resource(word)))?;
        faces.extend(
            resources.into_iter().map(|resource| Face::new(Some(resource), std::mem::take(&mut waiting_number))),
        );
    }
    if faces.len() > tiles {
        return Err(Diagnostic::new(format!("that is {}, and the board has {tiles}", plural(faces.len(), "tile"))));
    }
    faces.resize(tiles, Face::default());
    Ok(faces)
}
