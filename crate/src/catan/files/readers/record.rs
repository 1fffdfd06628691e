//! A game's record, which is a position with its moves, in JSON. `docs/interfaces.md` has the form.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::position::{Id, spot, within};
use crate::catan::files::names::no_such_resource;
use crate::catan::rules::board::Board;
use crate::catan::rules::board::face::{Resource, all_goods};
use crate::catan::rules::game::cards::{Card, Hand};
use crate::catan::rules::game::legality::IllegalMove;
use crate::catan::rules::game::limits::LARGE_BANK;
use crate::catan::rules::game::lookup::{BoardLookup, Unplayable};
use crate::catan::rules::game::moves::{Draw, Move, Phase, PlayedMove};
use crate::catan::rules::game::record::{MOST_MOVES, Record, RefusedMove};
use crate::catan::rules::ids::{Good, Seat, Spot};
use crate::engine::diagnostic::{Diagnostic, Outcome, plural, quoted};

/// Of the records that the page writes. Those of other programs need name none.
pub(crate) const VERSION: u32 = 1;

/// A count for each resource's name.
type CardCounts = BTreeMap<String, u32>;

/// The development cards' names, in the order of `Card::KINDS`.
pub(crate) const CARD_NAMES: [&str; 5] = ["knight", "point", "roads", "plenty", "monopoly"];

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Action {
    Roll,
    Discard {
        cards: CardCounts,
    },
    Rob {
        tile: Id,
        victim: Option<usize>,
    },
    Road {
        spots: [Id; 2],
    },
    Settle {
        spot: Id,
    },
    City {
        spot: Id,
    },
    Buy,
    Knight,
    Roads,
    Plenty {
        cards: CardCounts,
    },
    Monopoly {
        resource: String,
    },
    Trade {
        give: CardCounts,
        take: CardCounts,
        #[serde(skip_serializing_if = "Option::is_none")]
        with: Option<usize>,
    },
    End,
}

/// A move as a record writes it, without its seat and its draw. A road is written the same from either end.
#[derive(PartialEq, Serialize)]
pub(crate) struct WrittenMove(Action);

#[derive(Deserialize)]
struct MoveEntry {
    seat: usize,
    #[serde(flatten)]
    action: Action,
    total: Option<i64>,
    card: Option<String>,
}

#[derive(Deserialize)]
struct RecordFields {
    version: Option<u32>,
    moves: Option<Vec<Value>>,
    trading: Option<bool>,
}

/// `board` is the position that the same text holds. Returns None if the text is only that, and no game has begun.
pub(crate) fn read(text: &str, board: &Board) -> Outcome<Option<Record>> {
    let fields: RecordFields =
        serde_json::from_str(text).map_err(|error| Diagnostic::new(format!("this is not a record ({error})")))?;
    if let Some(version) = fields.version.filter(|&version| version > VERSION) {
        return Err(Diagnostic::new(format!("this record is of version {version}, from a later Quad Arcade")));
    }
    let Some(entries) = fields.moves else { return Ok(None) };
    if entries.is_empty() && !board.is_drafted() {
        return Ok(None);
    }
    check_start(board, entries.len())?;
    let lookup = BoardLookup::of(board);
    let read_entry = |(entry, number): (Value, usize)| {
        read_fields(&entry)
            .and_then(|entry| read_move(entry, board, &lookup))
            .map_err(|error| within(&format!("move {number}"), error))
    };
    let moves = entries.into_iter().zip(1..).map(read_entry).collect::<Outcome<_>>()?;
    Ok(Some(Record { board: board.without_robber(), has_trading: fields.trading.unwrap_or(true), moves }))
}

/// Refuses a board from which a record of so many moves can't start.
pub(crate) fn check_start(board: &Board, moves: usize) -> Outcome {
    if Unplayable::of(board).is_some() {
        return Err(Diagnostic::new(
            "a game needs 2 or more tiles, each with its resource and number, and up to 128 spots",
        ));
    }
    if (moves > 0 && !board.is_drafted()) || board.settled.iter().any(|pick| pick.road.is_none()) {
        return Err(Diagnostic::new("a record's moves come after a whole draft, with every road"));
    }
    if moves > MOST_MOVES {
        return Err(Diagnostic::new(format!(
            "move {}: a record has at most {}",
            MOST_MOVES + 1,
            plural(MOST_MOVES, "move")
        )));
    }
    Ok(())
}

/// Refuses a field that the move doesn't have. Misspelt, `with` would turn a trade into one with the bank.
fn read_fields(written: &Value) -> Outcome<MoveEntry> {
    let fields = written.as_object().ok_or_else(|| Diagnostic::new(r#"a move looks like {"seat": 1, "do": "end"}"#))?;
    let entry = MoveEntry::deserialize(written).map_err(|error| Diagnostic::new(error.to_string()))?;
    let drawn = match entry.action {
        Action::Roll => Some("total"),
        Action::Rob { .. } | Action::Buy => Some("card"),
        _ => None,
    };
    let known = serde_json::to_value(&entry.action).expect("an action is plain data");
    let is_known = |name: &str| name == "seat" || Some(name) == drawn || known.get(name).is_some();
    match fields.iter().find(|(name, value)| !is_known(name) && !value.is_null()) {
        Some((name, _)) => Err(Diagnostic::new(format!("this kind of move has no {}", quoted(name)))),
        None => Ok(entry),
    }
}

fn read_move(
    MoveEntry { seat, action, total, card }: MoveEntry,
    board: &Board,
    lookup: &BoardLookup,
) -> Outcome<PlayedMove> {
    let spot = |id: &Id| spot(id, &board.layout);
    let seat_numbered = |number| seat_numbered(number, board);
    let chosen = match &action {
        Action::Roll => Move::Roll,
        Action::Discard { cards } => Move::Discard(hand(cards)?),
        Action::Rob { tile: Id(id), victim } => {
            let tile = board.layout.all_tiles().find(|&tile| board.layout.tiles[tile].id == *id);
            let tile = tile.ok_or_else(|| Diagnostic::new(format!("there is no tile {}", quoted(id))))?;
            Move::Rob { tile, victim: victim.map(seat_numbered).transpose()? }
        }
        Action::Road { spots: [from, to] } => {
            let edge = lookup.edge(spot(from)?, spot(to)?);
            Move::Road(edge.ok_or_else(|| Diagnostic::new("a road's two spots must be neighbours"))?)
        }
        Action::Settle { spot: id } => Move::Settle(spot(id)?),
        Action::City { spot: id } => Move::City(spot(id)?),
        Action::Buy => Move::BuyCard,
        Action::Knight => Move::Knight,
        Action::Roads => Move::RoadBuilding,
        Action::Plenty { cards } => Move::Plenty(hand(cards)?),
        Action::Monopoly { resource } => Move::Monopoly(good(resource)?),
        Action::Trade { give, take, with } => {
            Move::Trade { give: hand(give)?, take: hand(take)?, with: with.map(seat_numbered).transpose()? }
        }
        Action::End => Move::End,
    };
    let draw = match (chosen, total, card) {
        (Move::Roll, Some(total @ 2..=12), _) => Draw::Total(total as u8),
        (Move::Roll, ..) => return Err(Diagnostic::new("a roll needs its “total”, from 2 to 12")),
        (Move::Rob { .. }, _, Some(name)) => Draw::Stolen(good(&name)?),
        (Move::BuyCard, _, Some(name)) => Draw::Bought(development_card(&name)?),
        (Move::BuyCard, ..) => return Err(Diagnostic::new("a purchase needs the “card” that was drawn")),
        _ => Draw::Nothing,
    };
    Ok(PlayedMove { seat: seat_numbered(seat)?, chosen, draw })
}

pub(crate) fn seat_numbered(number: usize, board: &Board) -> Outcome<Seat> {
    let seat = board.seats().find(|seat| seat.number() == number);
    seat.ok_or_else(|| Diagnostic::new(format!("there is no seat {number}")))
}

fn good(name: &str) -> Outcome<Good> {
    Resource::named(name).and_then(Resource::good).ok_or_else(|| Diagnostic::new(no_such_resource(name)))
}

fn hand(counts: &CardCounts) -> Outcome<Hand> {
    counts.iter().try_fold(Hand::NONE, |hand, (name, &count)| {
        let good = good(name)?;
        if hand.count(good) > 0 {
            return Err(Diagnostic::new(format!("{} is counted twice", good.name())));
        }
        if count > LARGE_BANK {
            return Err(Diagnostic::new(format!("no game has {count} cards of {}", good.name())));
        }
        Ok(hand + Hand::one(good) * count)
    })
}

fn development_card(name: &str) -> Outcome<Card> {
    let index = CARD_NAMES.iter().position(|&known| known == name);
    let unknown = || Diagnostic::new(format!("{} is not a card; those are {}", quoted(name), CARD_NAMES.join(", ")));
    index.map(|index| Card::KINDS[index]).ok_or_else(unknown)
}

impl WrittenMove {
    pub(crate) fn of(chosen: Move, board: &Board, lookup: &BoardLookup) -> Self {
        let id = |spot: Spot| Id(board.layout.spots[spot].id.clone());
        let counts = |hand: Hand| {
            let held = all_goods().filter(|&good| hand.count(good) > 0);
            held.map(|good| (good.name().into(), hand.count(good))).collect()
        };
        Self(match chosen {
            Move::Roll => Action::Roll,
            Move::Discard(cards) => Action::Discard { cards: counts(cards) },
            Move::Rob { tile, victim } => {
                Action::Rob { tile: Id(board.layout.tiles[tile].id.clone()), victim: victim.map(Seat::number) }
            }
            Move::Road(edge) => {
                let far_end = lookup.far_end(edge);
                Action::Road { spots: [edge.from.min(far_end), edge.from.max(far_end)].map(id) }
            }
            Move::Settle(spot) => Action::Settle { spot: id(spot) },
            Move::City(spot) => Action::City { spot: id(spot) },
            Move::BuyCard => Action::Buy,
            Move::Knight => Action::Knight,
            Move::RoadBuilding => Action::Roads,
            Move::Plenty(cards) => Action::Plenty { cards: counts(cards) },
            Move::Monopoly(good) => Action::Monopoly { resource: good.name().into() },
            Move::Trade { give, take, with } => {
                Action::Trade { give: counts(give), take: counts(take), with: with.map(Seat::number) }
            }
            Move::End => Action::End,
        })
    }
}

impl From<RefusedMove> for Diagnostic {
    fn from(RefusedMove { number, cause, due: (seat, phase) }: RefusedMove) -> Self {
        let due = match phase {
            Phase::Roll => "roll",
            Phase::Discard => "discard",
            Phase::Robber => "move the robber",
            Phase::FreeRoads(_) => "lay a free road",
            Phase::Build | Phase::SpecialBuild | Phase::Won => "build or end its turn",
        };
        let due = format!("seat {} is to {due}", seat.number());
        let cause = match cause {
            IllegalMove::GameIsOver => "the game is over",
            IllegalMove::WrongSeat => &format!("that seat is not to move; {due}"),
            IllegalMove::WrongPhase => &format!("it can't be made at this point of the turn; {due}"),
            IllegalMove::NoSuchSpot => "there is no such spot",
            IllegalMove::NoSuchTile => "there is no such tile",
            IllegalMove::NoSuchGood => "there is no such resource",
            IllegalMove::CardsNotHeld => "the seat doesn't hold the cards for it",
            IllegalMove::WrongNumberOfCards => "it has the wrong number of cards",
            IllegalMove::BankIsShort => "the bank doesn't have those cards",
            IllegalMove::NotAnExchange => "each side of a trade needs a card, and no resource may be on both",
            IllegalMove::WrongRate => "the bank doesn't trade with this seat at that rate",
            IllegalMove::NoTrading => "the seats may not trade with each other in this game",
            IllegalMove::NoSuchPartner => "a trade needs another seat",
            IllegalMove::PartnerLacksCards => "the other seat doesn't hold those cards",
            IllegalMove::DeckIsEmpty => "no development card is left",
            IllegalMove::CardNotPlayable => "the seat didn't have that card as its turn began, or has played one since",
            IllegalMove::NoPieceLeft => "the seat has no such piece left",
            IllegalMove::NoRoomForRoad => "the seat has no road left, or nowhere to lay one",
            IllegalMove::NoFreeEdge => "that edge has a road already",
            IllegalMove::NotConnected => "the seat's roads don't lead there",
            IllegalMove::TooNearABuilding => "a settlement can't stand on or next to another building",
            IllegalMove::NoSettlementThere => "a city replaces one of the seat's own settlements",
            IllegalMove::RobberMustMove => "the robber must move to another tile",
            IllegalMove::WrongVictim => "the victim must be a rival on that tile who holds a card, if there is one",
            IllegalMove::ImpossibleRoll => "a roll needs its total, from 2 to 12",
            IllegalMove::ImpossibleDraw => "its “card” must be one that the victim holds, or that is left in the deck",
        };
        Diagnostic::new(format!("move {number}: {cause}"))
    }
}
