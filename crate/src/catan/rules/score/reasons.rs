//! What speaks for a pick and against it, as a player would see it.

use super::scorer::{CITY_GOODS, Holdings, ROAD_GOODS, Scorer};
use crate::catan::rules::board::face::{Face, all_goods, pips_of};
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
    /// The pick brings the first good, which is spent with the second, which the first settlement brings.
    Matches(Good, Good),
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
    /// Both settlements lie on this strong tile.
    Shares(Face),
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

/// What the seat to move would have after its picks.
struct Prospect<'a> {
    scorer: &'a Scorer<'a>,
    picks: &'a [Settlement],
    /// The seat's spots, with any that it has settled already.
    spots: Vec<Spot>,
    held: Holdings,
    gained: Holdings,
    /// The open spots that the picks' roads lead to.
    onward: Vec<Spot>,
}

/// The reasons for and against a pick, or the pair of a double turn, by the seat to move.
pub(crate) fn reasons(scorer: &Scorer, picks: &[Settlement]) -> Reasons {
    let board = scorer.board;
    let first = board.first_spot_of_seat_to_move();
    let picked: Vec<_> = picks.iter().map(|pick| pick.spot).collect();
    let after = board.with_unchecked(picks);
    let prospect = Prospect {
        scorer,
        picks,
        held: scorer.holdings(first.as_slice()),
        gained: scorer.holdings(&picked),
        spots: first.into_iter().chain(picked).collect(),
        onward: picks.iter().flat_map(|&pick| next_spots(&after, pick)).collect(),
    };
    Reasons { strengths: prospect.strengths(), weaknesses: prospect.weaknesses() }
}

impl Prospect<'_> {
    fn is_whole(&self) -> bool {
        self.spots.len() == 2
    }

    /// Scales a number of pips that is meant for one settlement.
    fn for_each_pick(&self, pips: i32) -> i32 {
        pips * self.picks.len() as i32
    }

    fn has_only_strong_tile(&self, good: Good) -> bool {
        let board = self.scorer.board;
        let is_strong = |tile: &Tile| board.faces[*tile].good() == Some(good) && is_strong(board.faces[*tile]);
        board.layout.all_tiles().filter(is_strong).count() == 1
            && self.picks.iter().any(|pick| board.layout.spots[pick.spot].tiles.iter().any(is_strong))
    }

    /// `strength`, if the picks add to two goods that are spent together, or `Matches` if they bring only one of them.
    fn pairing(&self, [a, b]: [Good; 2], strength: Strength) -> Option<Strength> {
        let after = (self.held + self.gained).matched_pips([a, b]);
        (after >= STRONG && after > self.held.matched_pips([a, b])).then_some(
            match (self.gained.pips[a], self.gained.pips[b]) {
                (_, 0) => Strength::Matches(a, b),
                (0, _) => Strength::Matches(b, a),
                _ => strength,
            },
        )
    }

    fn strengths(&self) -> Vec<Strength> {
        let &Self { scorer, held, gained, .. } = self;
        let both = held + gained;
        let pips = gained.total_pips();
        let has_all = both.pips.iter().all(|&pips| pips > 0);
        let mut strengths: Vec<_> =
            NEEDS.into_iter().filter(|&good| self.has_only_strong_tile(good)).map(Strength::OnlyStrongTile).collect();
        strengths.extend(has_all.then_some(Strength::AllFive));
        strengths.extend(self.pairing(CITY_GOODS, Strength::CityGoods));
        strengths.extend(self.pairing(ROAD_GOODS, Strength::RoadGoods));

        let is_new = |good: Good| held.pips[good] == 0 && gained.pips[good] >= 3;
        let brought = NEEDS.into_iter().find(|&good| is_new(good) && !is_named(good, &strengths));
        strengths.extend(brought.filter(|_| self.spots.len() > self.picks.len() && !has_all).map(Strength::Brings));
        strengths.extend((pips >= self.for_each_pick(RICH)).then_some(Strength::Rich(pips)));

        let is_useful = |harbour: &Harbour| harbour.good().is_none_or(|good| both.pips[good] >= STRONG);
        let harbours_at = |spot: Spot| scorer.board.harbours_at(spot).filter(is_useful);
        strengths.extend(self.picks.iter().flat_map(|pick| harbours_at(pick.spot)).next().map(Strength::On));
        let opened = self.onward.iter().flat_map(|&spot| harbours_at(spot)).next();
        strengths.extend(opened.filter(|&harbour| !both.has_harbour(harbour)).map(Strength::Opens));

        let most = all_goods().max_by_key(|&good| gained.pips[good]).unwrap_or(Good::WHEAT);
        let is_plenty = gained.pips[most] > self.for_each_pick(STRONG) && !is_named(most, &strengths);
        strengths.extend((is_plenty && pips > self.for_each_pick(POOR)).then_some(Strength::Plenty(most)));
        // Room counts only for a whole opening, because much of it is taken during the first round.
        let room = self.onward.iter().map(|&spot| scorer.spot_holdings[spot].total_pips()).max();
        strengths.extend(room.filter(|&pips| pips >= POOR && self.is_whole()).map(Strength::Room));
        if strengths.is_empty() && pips > self.for_each_pick(POOR) {
            strengths.push(Strength::Fair(pips));
        }
        strengths
    }

    fn weaknesses(&self) -> Vec<Weakness> {
        let board = self.scorer.board;
        let both = self.held + self.gained;
        let pips = self.gained.total_pips();
        let mut weaknesses = Vec::from_iter((pips <= self.for_each_pick(POOR)).then_some(Weakness::Poor(pips)));
        let lacks = |good: &Good| (both.pips[*good] == 0).then_some(Weakness::Lacks(*good));
        // One settlement can't have everything, but it is hard to win without wheat.
        weaknesses.extend(lacks(&NEEDS[0]));
        if let [first, second] = self.spots[..] {
            let shared = board.tiles_at(first).into_iter().filter(|tile| board.tiles_at(second).contains(tile));
            weaknesses.extend(shared.map(|tile| board.faces[tile]).find(|&face| is_strong(face)).map(Weakness::Shares));
            weaknesses.extend(NEEDS[1..].iter().filter_map(lacks));
            let is_little = |good: &&Good| (1..=2).contains(&both.pips[**good]);
            weaknesses.extend(NEEDS[..4].iter().filter(is_little).map(|&good| Weakness::Little(good)));
        }
        let has_roads = self.picks.iter().all(|pick| pick.road.is_some());
        weaknesses.extend((has_roads && self.onward.is_empty()).then_some(Weakness::DeadEnd));
        let repeated = |pick: &Settlement| {
            let numbers: Vec<_> = board.yields(pick.spot).map(|(_, number)| number).collect();
            (1..numbers.len()).find(|&at| numbers[..at].contains(&numbers[at])).map(|at| numbers[at])
        };
        weaknesses.extend(self.picks.iter().find_map(repeated).map(Weakness::Repeats));
        weaknesses
    }
}

fn is_strong(face: Face) -> bool {
    face.good().is_some() && pips_of(face.number) as i32 >= STRONG
}

/// Whether one of the strengths is about this good alone, so that another would only repeat it.
fn is_named(good: Good, strengths: &[Strength]) -> bool {
    strengths.iter().any(|strength| {
        let (Strength::OnlyStrongTile(named) | Strength::Brings(named) | Strength::Matches(named, _)) = *strength
        else {
            return false;
        };
        named == good
    })
}

/// The open spots that one more road would reach.
pub(crate) fn next_spots(board: &Board, pick: Settlement) -> Vec<Spot> {
    let onward = pick.road.map_or(&[][..], |road| &board.layout.spots[road].neighbours);
    onward.iter().copied().filter(|&spot| spot != pick.spot && board.is_open(spot)).collect()
}
