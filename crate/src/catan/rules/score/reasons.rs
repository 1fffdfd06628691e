//! What speaks for a pick and against it, as a player would see it.

use super::scorer::Scorer;
use crate::catan::rules::board::face::{all_goods, pips_of};
use crate::catan::rules::board::{Board, Harbour, Settlement};
use crate::catan::rules::ids::{Good, Spot, Tile};

/// This many pips make a tile worth having, and are enough of a good for a plan to rest on.
const STRONG: i32 = 4;
/// One settlement is rich from this many pips, and poor up to `POOR`.
const RICH: i32 = 11;
const POOR: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Strength {
    /// No other tile of this good has four pips.
    OnlyStrongTile(Good),
    /// The pick brings a good that the first settlement lacks.
    Brings(Good),
    AllFive,
    CityGoods,
    RoadGoods,
    Plenty(Good),
    Rich(i32),
    /// The pick has a fair number of pips, which is said only if it has no other strength.
    Fair(i32),
    On(Harbour),
    /// The pick's road leads to this harbour.
    Opens(Harbour),
    /// The pick's road leads to a spot with this many pips.
    Room(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Weakness {
    Lacks(Good),
    /// The seat would have only one or two pips of this good.
    Little(Good),
    Poor(i32),
    /// The spot has this number twice, so it pays less often than its pips suggest.
    Repeats(u8),
    DeadEnd,
}

/// Both lists have their weightiest reason first.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Reasons {
    pub strengths: Vec<Strength>,
    pub weaknesses: Vec<Weakness>,
}

impl Reasons {
    /// For a best pick, which must not be described by its faults alone.
    pub(crate) fn drop_lone_weaknesses(&mut self) {
        if self.strengths.is_empty() {
            self.weaknesses.clear();
        }
    }

    /// Leaves what sets this pick apart from a worse one. This pick loses its weaknesses and the strengths that both
    /// have, and the worse one loses the weaknesses that both have.
    pub(crate) fn keep_differences(&mut self, worse: &mut Reasons) {
        let is_shared = |strength: &Strength| match strength {
            Strength::Rich(pips) => {
                worse.strengths.iter().any(|other| matches!(other, Strength::Rich(more) if more >= pips))
            }
            Strength::Room(pips) => {
                worse.strengths.iter().any(|other| matches!(other, Strength::Room(more) if more >= pips))
            }
            other => worse.strengths.contains(other),
        };
        if !self.strengths.iter().all(is_shared) {
            self.strengths.retain(|strength| !is_shared(strength));
        }
        // Each pick keeps at least one reason.
        if !worse.strengths.is_empty() {
            worse.weaknesses.retain(|weakness| !self.weaknesses.contains(weakness));
        }
        if !self.strengths.is_empty() {
            self.weaknesses.clear();
        }
    }
}

/// The goods, from the one that players miss most to the one that they miss least.
const NEEDS: [Good; 5] = [Good::WHEAT, Good::ORE, Good::BRICK, Good::FOREST, Good::SHEEP];

/// The reasons for and against a pick by the seat to move.
pub(crate) fn reasons(scorer: &Scorer, pick: Settlement) -> Reasons {
    let board = scorer.board;
    let first =
        board.seat_to_move().and_then(|seat| board.settled.get(board.turns_of(seat)[0])).map(|first| first.spot);
    let held = scorer.holdings(first.as_slice());
    let here = scorer.spot_holdings[pick.spot];
    let both = held + here;
    let is_useful = |harbour: &Harbour| harbour.good().is_none_or(|good| both.pips[good] >= STRONG);
    let next_spots = next_spots(board, pick);
    let room = next_spots.iter().map(|&spot| scorer.spot_holdings[spot].total_pips()).max();

    let mut strengths = Vec::new();
    let mut add_if = |applies: bool, strength: Strength| strengths.extend(applies.then_some(strength));
    for good in NEEDS {
        let is_strong = |tile: &Tile| {
            board.faces[*tile].good() == Some(good) && pips_of(board.faces[*tile].number) as i32 >= STRONG
        };
        let is_only = board.layout.all_tiles().filter(is_strong).count() == 1;
        add_if(is_only && board.layout.spots[pick.spot].tiles.iter().any(is_strong), Strength::OnlyStrongTile(good));
    }
    let has_all = both.pips.iter().all(|&pips| pips > 0);
    add_if(has_all, Strength::AllFive);
    add_if(both.city_pairs() >= STRONG && both.city_pairs() > held.city_pairs(), Strength::CityGoods);
    add_if(both.road_pairs() >= STRONG && both.road_pairs() > held.road_pairs(), Strength::RoadGoods);
    let brought = NEEDS.into_iter().find(|&good| held.pips[good] == 0 && here.pips[good] >= 3);
    if let Some(good) = brought {
        add_if(first.is_some() && !has_all, Strength::Brings(good));
    }
    add_if(here.total_pips() >= RICH, Strength::Rich(here.total_pips()));
    board.harbours_at(pick.spot).for_each(|harbour| add_if(is_useful(&harbour), Strength::On(harbour)));
    let opened = next_spots.iter().flat_map(|&spot| board.harbours_at(spot)).find(is_useful);
    if let Some(harbour) = opened {
        add_if(!both.has_harbour(harbour), Strength::Opens(harbour));
    }
    let most = all_goods().max_by_key(|&good| here.pips[good]).unwrap_or(Good::WHEAT);
    let is_named = strengths.contains(&Strength::OnlyStrongTile(most)) || strengths.contains(&Strength::Brings(most));
    strengths.extend((here.pips[most] > STRONG && !is_named).then_some(Strength::Plenty(most)));
    // Room counts only for a second settlement, because much of it is taken during the first round.
    strengths.extend(room.filter(|&pips| pips >= POOR && first.is_some()).map(Strength::Room));
    if strengths.is_empty() && here.total_pips() > POOR {
        strengths.push(Strength::Fair(here.total_pips()));
    }

    let mut weaknesses = Vec::new();
    weaknesses.extend((here.total_pips() <= POOR).then_some(Weakness::Poor(here.total_pips())));
    // One settlement can't have everything, but it is hard to win without wheat.
    let needs = if first.is_some() { &NEEDS[..] } else { &NEEDS[..1] };
    weaknesses.extend(needs.iter().filter(|&&good| both.pips[good] == 0).map(|&good| Weakness::Lacks(good)));
    let is_little = |good: &&Good| first.is_some() && (1..=2).contains(&both.pips[**good]);
    weaknesses.extend(NEEDS[..2].iter().filter(is_little).map(|&good| Weakness::Little(good)));
    weaknesses.extend((pick.road.is_some() && room.is_none()).then_some(Weakness::DeadEnd));
    let numbers: Vec<_> = board.yields(pick.spot).map(|(_, number)| number).collect();
    weaknesses.extend(
        (1..numbers.len()).find(|&at| numbers[..at].contains(&numbers[at])).map(|at| Weakness::Repeats(numbers[at])),
    );
    Reasons { strengths, weaknesses }
}

/// The open spots that one more road would reach.
pub(crate) fn next_spots(board: &Board, pick: Settlement) -> Vec<Spot> {
    let onward = pick.road.map_or(&[][..], |road| &board.layout.spots[road].neighbours);
    onward.iter().copied().filter(|&spot| spot != pick.spot && board.is_open(spot)).collect()
}
