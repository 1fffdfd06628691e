//! A board as a link, which is also how it is stored. `docs/catan.md` lists the fields.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};

use crate::catan::rules::board::{Board, Harbour, PLAYERS};
use crate::catan::rules::dealer::Style;
use crate::catan::rules::dice::{DEFAULT_ROLLS, Dice};
use crate::catan::rules::face::{Face, GOODS, Resource, is_token};
use crate::catan::rules::layout::{Layout, Placement};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::geometry::ivec2;
use crate::engine::json;
use crate::engine::link::{Link, RULES_VERSION};
use crate::engine::stored::Format;

pub(crate) const STORED: Format = Format { name: "quad-catan", migrations: &[] };
const LONGEST_LAYOUT_CODE: usize = 2 << 20;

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
        BASE64.encode(json::write(&arrangement))
    })
}

fn decode_layout(code: &str) -> Option<Layout> {
    BuiltIn::ALL.into_iter().find(|built_in| built_in.code() == code).map(BuiltIn::layout).or_else(|| {
        let json = BASE64.decode(Some(code).filter(|code| code.len() <= LONGEST_LAYOUT_CODE)?).ok()?;
        let (tile_ids, spot_ids, tiles): Arrangement = serde_json::from_str(str::from_utf8(&json).ok()?).ok()?;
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
    let list = |items: &mut dyn Iterator<Item = String>| items.collect::<Vec<_>>().join(".");
    let deal = list(&mut board.faces.iter().map(|face| format!("{}{}", letter(face.resource), face.number)));
    let harbour = |(shore, harbour): (usize, &Option<Harbour>)| Some(format!("{}{shore}", letter((*harbour)?.0)));
    let harbours = list(&mut board.harbours.iter().enumerate().filter_map(harbour));
    let settled = list(&mut board.settled.iter().map(usize::to_string));
    let robber = board.robber.map_or(String::new(), |tile| format!("&robber={tile}"));
    let shuffle = if board.is_shuffle { "&shuffle=1" } else { "" };
    let (seed, rolls, players, layout) = (dice.seed, dice.wanted, board.players, encode_layout(&board.layout));
    // The layout is first and the rolls last, so that a link cut short anywhere is noticed.
    format!(
        "rules={RULES_VERSION}&layout={layout}&deal={deal}&harbours={harbours}&players={players}&settled={settled}{robber}{shuffle}&seed={seed}&rolls={rolls}"
    )
}

/// The board and dice that a link asks for, or None where it asks for nothing. A seed alone is a plain shuffle.
pub(crate) fn follow(link: &Link) -> Outcome<Option<(Board, Dice)>> {
    let (layout, seed) = (link.read("layout", decode_layout)?, link.number("seed")?);
    let Some(seed) = seed else {
        return layout.map_or(Ok(None), |_| Err(Diagnostic::new("this link is cut short; copy the whole link again")));
    };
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
    board.is_shuffle = faces.is_none() || link.get("shuffle").is_some();
    board.faces = faces.unwrap_or(board.faces);
    board.harbours = harbours.unwrap_or(board.harbours);
    board.robber = link.read("robber", |tile| tile.parse().ok().filter(|&tile| tile < tiles))?;
    board.players = link
        .read("players", |count| count.parse().ok().filter(|count| PLAYERS.contains(count)))?
        .unwrap_or(board.players);
    link.read("settled", |code| code.split_terminator('.').try_for_each(|spot| board.settle(spot.parse().ok()?).ok()))?;
    Ok(Some((board, Dice::start(seed, link.number("rolls")?.unwrap_or(DEFAULT_ROLLS))?)))
}
