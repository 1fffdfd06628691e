//! A board and its dice as a link.

use std::fmt::Display;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::values::{Dotted, LayoutCode, ResourceCode, RoadCode};
use crate::catan::files::board_data::LayoutData;
use crate::catan::rules::VERSION;
use crate::catan::rules::board::dealer::Style;
use crate::catan::rules::board::face::Face;
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::board::origin::Dealt;
use crate::catan::rules::board::{Board, Harbour, PLAYERS, Settlement};
use crate::catan::rules::dice::{DEFAULT_ROLLS, Dice};
use crate::catan::rules::ids::{Shore, Spot, Tile};
use crate::engine::diagnostic::{Diagnostic, Outcome};
use crate::engine::link::{self, Link};

/// The values of `shuffle`. A board that has none of these was entered by its user.
const SHUFFLES: [(&str, Dealt); 7] = [
    ("plain", Dealt::Everything(Some(Style::Plain))),
    ("spiral", Dealt::Everything(Some(Style::Spiral))),
    ("reds_apart", Dealt::Everything(Some(Style::RedsApart))),
    ("balanced", Dealt::Everything(Some(Style::Balanced))),
    ("1", Dealt::Everything(None)),
    ("tiles", Dealt::Tiles),
    ("resources", Dealt::Resources),
];

/// Only `seed` is needed. It deals whatever the other fields leave out.
#[derive(Serialize, Deserialize)]
pub(crate) struct BoardFields {
    layout: Option<LayoutCode>,
    deal: Option<Dotted<ResourceCode<u8>>>,
    harbours: Option<Dotted<ResourceCode<usize>>>,
    players: Option<usize>,
    settled: Option<Dotted<usize>>,
    roads: Option<Dotted<RoadCode>>,
    robber: Option<usize>,
    shuffle: Option<String>,
    seed: u64,
    rolls: Option<u64>,
}

/// The fields whose mere presence shows whether a link has a board, and whether it is whole.
#[derive(Deserialize)]
struct Outline {
    rules: Option<String>,
    layout: Option<String>,
    seed: Option<String>,
}

pub(crate) fn write(board: &Board, dice: &Dice) -> String {
    link::sealed(VERSION, &BoardFields::of(board, dice))
}

/// The board and dice that a link asks for, or None if it has no seed.
pub(crate) fn read(link: &Link) -> Outcome<Option<(Board, Dice)>> {
    let Outline { rules, layout, seed } = link.fields()?;
    // An unsealed link has no end mark. It was cut short if it has the fields that we write first, but no seed.
    if (rules.is_some() || layout.is_some()) && seed.as_ref().is_none_or(String::is_empty) {
        return Err(link::cut_short());
    }
    if seed.is_none() {
        return Ok(None);
    }
    let fields: BoardFields = link.fields()?;
    let mut board = fields.to_undrafted_board()?;
    fields.add_draft(&mut board)?;
    Ok(Some((board, Dice::start(fields.seed, fields.rolls.unwrap_or(DEFAULT_ROLLS))?)))
}

fn damaged(name: &str, value: impl Display) -> Diagnostic {
    link::damaged(name, &value.to_string())
}

impl BoardFields {
    pub(crate) fn of(board: &Board, dice: &Dice) -> Self {
        let has_roads = board.settled.iter().any(|pick| pick.road.is_some());
        Self {
            layout: Some(LayoutCode(LayoutData::of(&board.layout))),
            deal: Some(board.faces.iter().map(|face| ResourceCode(face.resource, face.number)).collect()),
            harbours: Some(
                board.placed_harbours().map(|(shore, Harbour(resource))| ResourceCode(resource, shore.0)).collect(),
            ),
            players: Some(board.players),
            settled: Some(board.settled.iter().map(|pick| pick.spot.0).collect()),
            roads: has_roads.then(|| board.settled.iter().map(|pick| RoadCode(pick.road)).collect()),
            robber: board.robber.map(|tile| tile.0),
            shuffle: SHUFFLES.iter().find(|(_, dealt)| *dealt == board.dealt).map(|&(code, _)| code.into()),
            seed: dice.seed,
            rolls: Some(dice.wanted),
        }
    }

    fn to_undrafted_board(&self) -> Outcome<Board> {
        let layout = match &self.layout {
            Some(code) => code.0.to_layout().ok_or_else(|| damaged("layout", code))?,
            None => Layout::base(),
        };
        let mut board = Board::dealt(Rc::new(layout), Style::Plain, self.seed)?;
        if let Some(deal) = &self.deal {
            let faces: Option<Vec<_>> =
                deal.0.iter().map(|&ResourceCode(resource, number)| Face::checked(resource, number)).collect();
            board.faces =
                faces.filter(|faces| faces.len() == board.faces.len()).ok_or_else(|| damaged("deal", deal))?;
            board.dealt = self.dealt();
        }
        if let Some(harbours) = &self.harbours {
            board.harbours.fill(None);
            for &ResourceCode(resource, index) in &harbours.0 {
                board.set_harbour(Shore(index), Harbour(resource)).ok_or_else(|| damaged("harbours", harbours))?;
            }
        }
        board.robber = self.robber.map(Tile);
        if let Some(Tile(index)) = board.robber.filter(|&tile| !board.layout.has_tile(tile)) {
            return Err(damaged("robber", index));
        }
        board.players = self.players.unwrap_or(board.players);
        if !PLAYERS.contains(&board.players) {
            return Err(damaged("players", board.players));
        }
        Ok(board)
    }

    fn dealt(&self) -> Dealt {
        let Some(shuffle) = &self.shuffle else { return Dealt::Nothing };
        SHUFFLES.iter().find(|(code, _)| code == shuffle).map_or(Dealt::Everything(None), |&(_, dealt)| dealt)
    }

    fn add_draft(&self, board: &mut Board) -> Outcome {
        if let Some(settled) = &self.settled {
            for &index in &settled.0 {
                board.settle(Settlement { spot: Spot(index), road: None }).map_err(|_| damaged("settled", settled))?;
            }
        }
        if let Some(roads) = &self.roads {
            if roads.0.len() != board.settled.len() {
                return Err(damaged("roads", roads));
            }
            for (pick, &RoadCode(road)) in std::mem::take(&mut board.settled).into_iter().zip(&roads.0) {
                board.settle(Settlement { road, ..pick }).map_err(|_| damaged("roads", roads))?;
            }
        }
        Ok(())
    }
}
