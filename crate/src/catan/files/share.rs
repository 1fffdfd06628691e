//! A board as a link. `docs/catan.md` lists the fields.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::catan::rules::board::{Board, Harbour, PLAYERS, Settlement};
use crate::catan::rules::dealer::Style;
use crate::catan::rules::dice::{DEFAULT_ROLLS, Dice};
use crate::catan::rules::face::{Face, GOODS, Resource, is_token};
use crate::catan::rules::layout::{Layout, Placement};
use crate::catan::rules::origin::Dealt;
use crate::engine::diagnostic::Outcome;
use crate::engine::geometry::ivec2;
use crate::engine::json;
use crate::engine::link::{self, Link};

const LONGEST_LAYOUT_CODE: usize = 2 << 20;
/// The values of `shuffle`.
const SHUFFLES: [(&str, Dealt); 7] = [
    ("plain", Dealt::Everything(Some(Style::Plain))),
    ("spiral", Dealt::Everything(Some(Style::Spiral))),
    ("reds_apart", Dealt::Everything(Some(Style::RedsApart))),
    ("balanced", Dealt::Everything(Some(Style::Balanced))),
    ("1", Dealt::Everything(None)),
    ("tiles", Dealt::Tiles),
    ("resources", Dealt::Resources),
];

/// Tile ids, spot ids, and for each tile its hex and six corners.
type Arrangement = (Vec<String>, Vec<String>, Vec<Vec<i32>>);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum BuiltIn {
    Base,
    Large,
}

impl BuiltIn {
    const ALL: [BuiltIn; 2] = [BuiltIn::Base, BuiltIn::Large];

    pub(crate) fn of(layout: &Layout) -> Option<Self> {
        Self::ALL.into_iter().find(|built_in| built_in.layout() == *layout)
    }

    pub(crate) fn layout(self) -> Layout {
        match self {
            BuiltIn::Base => Layout::base(),
            BuiltIn::Large => Layout::large(),
        }
    }

    fn code(self) -> &'static str {
        match self {
            BuiltIn::Base => "base",
            BuiltIn::Large => "large",
        }
    }
}

/// In characters that a link needn't escape.
pub(crate) fn encode_json(value: &impl Serialize) -> String {
    BASE64.encode(json::write(value))
}

pub(crate) fn decode_json<T: DeserializeOwned>(code: &str) -> Option<T> {
    let json = BASE64.decode(code).ok()?;
    serde_json::from_str(str::from_utf8(&json).ok()?).ok()
}

fn encode_layout(layout: &Layout) -> String {
    BuiltIn::of(layout).map(|built_in| built_in.code().into()).unwrap_or_else(|| {
        let arrangement: Arrangement = (
            layout.tiles.iter().map(|tile| tile.id.clone()).collect(),
            layout.spots.iter().map(|spot| spot.id.clone()).collect(),
            layout
                .tiles
                .iter()
                .map(|tile| [&tile.hex.to_array()[..], &tile.corners.map(|spot| spot as i32)].concat())
                .collect(),
        );
        encode_json(&arrangement)
    })
}

fn decode_layout(code: &str) -> Option<Layout> {
    BuiltIn::ALL.into_iter().find(|built_in| built_in.code() == code).map(BuiltIn::layout).or_else(|| {
        let (tile_ids, spot_ids, tiles): Arrangement =
            decode_json(Some(code).filter(|code| code.len() <= LONGEST_LAYOUT_CODE)?)?;
        let placement = |tile: &Vec<i32>| {
            let [q, r, corners @ ..]: [i32; 8] = tile[..].try_into().ok()?;
            Some(Placement { hex: ivec2(q, r), corners: corners.map(|spot| spot as usize) })
        };
        Layout::new(&tile_ids, &spot_ids, &tiles.iter().map(placement).collect::<Option<Vec<_>>>()?)
    })
}

/// `x` stands for no resource.
fn letter(resource: Option<Resource>) -> &'static str {
    resource.map_or("x", |resource| &resource.name()[..1])
}

/// Reads a list such as `w6.x0` into resources and numbers.
fn decode_list(code: &str) -> Option<Vec<(Option<Resource>, usize)>> {
    let item = |item: &str| {
        let (letter, number) = item.split_at_checked(1)?;
        Some((if letter == "x" { None } else { Some(Resource::named(letter)?) }, number.parse().ok()?))
    };
    code.split_terminator('.').map(item).collect()
}

pub(crate) fn query(board: &Board, dice: &Dice) -> String {
    link::seal(crate::catan::rules::VERSION, &fields(board, dice))
}

pub(crate) fn fields(board: &Board, dice: &Dice) -> String {
    let list = |items: &mut dyn Iterator<Item = String>| items.collect::<Vec<_>>().join(".");
    let deal = list(&mut board.faces.iter().map(|face| format!("{}{}", letter(face.resource), face.number)));
    let harbour = |(shore, harbour): (usize, &Option<Harbour>)| Some(format!("{}{shore}", letter((*harbour)?.0)));
    let harbours = list(&mut board.harbours.iter().enumerate().filter_map(harbour));
    let settled = list(&mut board.settled.iter().map(|pick| pick.spot.to_string()));
    let roads = list(&mut board.settled.iter().map(|pick| pick.road.map_or("x".into(), |road| road.to_string())));
    let has_roads = board.settled.iter().any(|pick| pick.road.is_some());
    let roads = if has_roads { format!("&roads={roads}") } else { String::new() };
    let robber = board.robber.map_or(String::new(), |tile| format!("&robber={tile}"));
    let shuffle = SHUFFLES.iter().find(|(_, dealt)| *dealt == board.dealt);
    let shuffle = shuffle.map_or(String::new(), |(code, _)| format!("&shuffle={code}"));
    let (seed, rolls, players, layout) = (dice.seed, dice.wanted, board.players, encode_layout(&board.layout));
    format!(
        "layout={layout}&deal={deal}&harbours={harbours}&players={players}&settled={settled}{roads}{robber}{shuffle}&seed={seed}&rolls={rolls}"
    )
}

/// The first release's links have no seal, and show only a cut before their seed.
fn is_cut_short(link: &Link) -> bool {
    (link.has("rules") || link.get("layout").is_some()) && !link.has("seed")
}

fn follow_draft(link: &Link, board: &mut Board) -> Outcome {
    link.read("settled", |code| {
        let settle = |spot: &str| board.settle(Settlement { spot: spot.parse().ok()?, road: None }).ok();
        code.split_terminator('.').try_for_each(settle)
    })?;
    link.read("roads", |code| {
        let mut roads = code.split_terminator('.');
        for pick in std::mem::take(&mut board.settled) {
            let road = roads.next()?;
            board
                .settle(Settlement { road: if road == "x" { None } else { Some(road.parse().ok()?) }, ..pick })
                .ok()?;
        }
        roads.next().is_none().then_some(())
    })?;
    Ok(())
}

/// The board and dice that a link asks for, or None where it asks for nothing. A seed alone is a plain shuffle.
pub(crate) fn follow(link: &Link) -> Outcome<Option<(Board, Dice)>> {
    if is_cut_short(link) {
        return Err(link::cut_short());
    }
    let Some(seed) = link.number("seed")? else { return Ok(None) };
    let layout = link.read("layout", decode_layout)?;
    let mut board = Board::dealt(Rc::new(layout.unwrap_or_else(Layout::base)), Style::Plain, seed)?;
    let (tiles, shores) = (board.faces.len(), board.harbours.len());
    let faces = link.read("deal", |code| {
        let face = |(resource, number): (_, usize)| {
            (matches!(number, 0 | 7) || is_token(number as i64)).then(|| Face::new(resource, number as u8))
        };
        decode_list(code)?.into_iter().map(face).collect::<Option<Vec<_>>>().filter(|faces| faces.len() == tiles)
    })?;
    let harbours = link.read("harbours", |code| {
        let mut harbours = vec![None; shores];
        for (good, shore) in decode_list(code)? {
            *harbours.get_mut(shore).filter(|_| good.is_none_or(|good| GOODS.contains(&good)))? = Some(Harbour(good));
        }
        Some(harbours)
    })?;
    if let Some(faces) = faces {
        let dealt =
            |code| SHUFFLES.iter().find(|(known, _)| *known == code).map_or(Dealt::Everything(None), |known| known.1);
        board.dealt = link.get("shuffle").map_or(Dealt::Nothing, dealt);
        board.faces = faces;
    }
    board.harbours = harbours.unwrap_or(board.harbours);
    board.robber = link.read("robber", |tile| tile.parse().ok().filter(|&tile| tile < tiles))?;
    board.players = link
        .read("players", |count| count.parse().ok().filter(|count| PLAYERS.contains(count)))?
        .unwrap_or(board.players);
    follow_draft(link, &mut board)?;
    Ok(Some((board, Dice::start(seed, link.number("rolls")?.unwrap_or(DEFAULT_ROLLS))?)))
}
