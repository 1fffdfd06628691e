//! Chooses picks by looking ahead to the end of the draft.

use super::openings::OpeningRater;
use crate::catan::rules::board::{Board, Settlement};
use crate::catan::rules::game::limits::MOST_SEATS;
use crate::catan::rules::game::lookup::BoardLookup;
use crate::catan::rules::game::rng::GameRng;
use crate::catan::rules::game::spot_set::SpotSet;
use crate::catan::rules::ids::Spot;
use crate::catan::rules::ranking::sort_best_first;
use crate::catan::rules::score::fitted::FITTED;
use crate::catan::rules::score::scorer::Scorer;

/// In a simulated draft, up to this much is added to each candidate's value at random. The value misses much that
/// decides a game, so a pick must not be judged by one expected course of the draft.
pub(crate) const DRAFT_NOISE: u32 = 400;
/// A bot looks ahead from this many spots.
const CANDIDATES: usize = 6;
/// A first settlement's best partners get taken, so it is ranked by its value with the partner at this index.
const LIKELY_PARTNER: usize = 10;
/// In a list of pairs, no spot appears more often than this, so that the games get different ideas to try.
const MOST_PAIRS_WITH_A_SPOT: usize = 6;

/// The spots of a draft, in order.
#[derive(Clone, Copy)]
struct Draft {
    spots: [Spot; 2 * MOST_SEATS],
    placed: usize,
    free: SpotSet,
    built: SpotSet,
}

/// Drafts on from the position on its scorer's board.
pub(crate) struct Drafter<'a> {
    rater: OpeningRater<'a>,
    board: &'a Board,
    start: Draft,
    /// The picks that are on the board, each with a road.
    settled: Vec<Settlement>,
    /// For each first and second spot, their `pair_value`.
    pair_values: Vec<Vec<i32>>,
    /// For each first spot, the second ones that the distance rule allows, best first.
    partners: Vec<Vec<Spot>>,
    /// The spots as first settlements, best first.
    ranking: Vec<Spot>,
}

/// Calls `draft` with a drafter that has the fitted weights. The board must not be `Unplayable`.
pub(crate) fn with_drafter<T>(board: &Board, draft: impl FnOnce(&Drafter) -> T) -> T {
    let board = board.without_robber();
    let rater =
        OpeningRater { scorer: &Scorer::new(&board), lookup: &BoardLookup::of(&board), weights: &FITTED.opening };
    draft(&Drafter::new(rater))
}

impl<'a> Drafter<'a> {
    pub(crate) fn new(rater: OpeningRater<'a>) -> Self {
        let all = rater.lookup.all_spots;
        let values_with = |first| all.into_iter().map(|second| rater.pair_value([first, second])).collect();
        let pair_values: Vec<Vec<i32>> = all.into_iter().map(values_with).collect();
        let partners_of = |first: Spot| {
            let mut partners: Vec<_> = (all - rater.lookup.spots[first].around).into_iter().collect();
            sort_best_first(&mut partners, |second| pair_values[first.0][second.0]);
            partners
        };
        let partners: Vec<_> = all.into_iter().map(partners_of).collect();
        let mut ranking: Vec<_> = all.into_iter().collect();
        sort_best_first(&mut ranking, |first| {
            let likely = partners[first.0].iter().take(LIKELY_PARTNER + 1).next_back();
            likely.map_or(0, |second| pair_values[first.0][second.0])
        });
        let board = rater.scorer.board;
        let start = Draft { spots: Default::default(), placed: 0, free: all, built: SpotSet::default() };
        let mut drafter = Self { rater, board, start, settled: Vec::new(), pair_values, partners, ranking };
        drafter.start = board.settled.iter().fold(start, |draft, pick| drafter.with(draft, pick.spot));
        let expected = drafter.finished(drafter.start);
        drafter.settled =
            (0..).zip(&board.settled).map(|(turn, &pick)| drafter.with_road(pick, turn, &expected)).collect();
        drafter
    }

    /// The best options for the seat to move, best first. On a double turn, an option is a pair.
    pub(crate) fn suggest(&self, count: usize) -> Vec<Vec<Settlement>> {
        let mut options: Vec<_> = self.candidates(&self.start).flat_map(|spot| self.options_from(spot)).collect();
        options.retain(|option| *option == self.in_better_order(option));
        let mut uses = vec![0; self.ranking.len()];
        let is_varied = |option: &Vec<Settlement>| {
            let has_room = option.iter().all(|pick| uses[pick.spot.0] < MOST_PAIRS_WITH_A_SPOT);
            option.iter().for_each(|pick| uses[pick.spot.0] += usize::from(has_room));
            has_room
        };
        self.ranked(options).filter(is_varied).take(count).map(|option| self.with_roads(&option)).collect()
    }

    /// The best options that begin with this free spot, best first and without roads. There are several only on a
    /// double turn.
    pub(crate) fn suggest_from(&self, spot: Spot, count: usize) -> Vec<Vec<Settlement>> {
        self.ranked(self.options_from(spot)).take(count).collect()
    }

    /// Puts a pair in the order that gives the better starting cards. Either order of a pair gives the same result.
    pub(crate) fn in_better_order(&self, picks: &[Settlement]) -> Vec<Settlement> {
        let merit = |first: Spot, second: Spot| (self.pair_values[first.0][second.0], second);
        match *picks {
            [a, b] if merit(b.spot, a.spot) > merit(a.spot, b.spot) => vec![b, a],
            _ => picks.to_vec(),
        }
    }

    /// Gives a road to each of the next picks that has none.
    pub(crate) fn with_roads(&self, picks: &[Settlement]) -> Vec<Settlement> {
        let end = self.finished(self.after(picks));
        (self.start.placed..).zip(picks).map(|(turn, &pick)| self.with_road(pick, turn, &end)).collect()
    }

    /// The whole draft, with the picks that are still to come and every road.
    pub(crate) fn complete(&self, noise: u32, rng: &mut GameRng) -> Vec<Settlement> {
        let mut picks = self.settled.clone();
        let mut draft = self.start;
        loop {
            let turn = draft.placed;
            let ends = self.candidates(&draft).take(CANDIDATES).map(|spot| self.finished(self.with(draft, spot)));
            let Some(end) = ends.max_by_key(|end| self.value(turn, end) + rng.draw(noise) as i32) else { return picks };
            self.place(&mut draft, end.spots[turn]);
            picks.push(self.with_road(Settlement::roadless(end.spots[turn]), turn, &end));
        }
    }

    fn options_from(&self, spot: Spot) -> Vec<Vec<Settlement>> {
        let first = Settlement::roadless(spot);
        let draft = self.with(self.start, spot);
        let seconds = self.candidates(&draft).filter(|_| self.board.is_double_turn());
        let pairs: Vec<_> = seconds.map(|second| vec![first, Settlement::roadless(second)]).collect();
        if pairs.is_empty() { vec![vec![first]] } else { pairs }
    }

    fn ranked(&self, mut options: Vec<Vec<Settlement>>) -> impl Iterator<Item = Vec<Settlement>> {
        sort_best_first(&mut options, |option| self.value(self.start.placed, &self.finished(self.after(option))));
        options.into_iter()
    }

    fn place(&self, draft: &mut Draft, spot: Spot) {
        draft.spots[draft.placed] = spot;
        draft.placed += 1;
        draft.free = draft.free - self.rater.lookup.spots[spot].around;
        draft.built.insert(spot);
    }

    fn with(&self, mut draft: Draft, spot: Spot) -> Draft {
        self.place(&mut draft, spot);
        draft
    }

    fn after(&self, picks: &[Settlement]) -> Draft {
        picks.iter().fold(self.start, |draft, pick| self.with(draft, pick.spot))
    }

    /// The free spots for the seat to move, best first by the look of them. There are none once the draft is over.
    fn candidates(&self, draft: &Draft) -> impl Iterator<Item = Spot> {
        let spots = match self.board.seat(draft.placed) {
            None => &[][..],
            Some(_) if draft.placed < self.board.players => &self.ranking,
            Some(seat) => &self.partners[draft.spots[seat.0].0],
        };
        let free = draft.free;
        spots.iter().copied().filter(move |&spot| free.contains(spot))
    }

    /// The end of the draft, if every seat takes its first candidate.
    fn finished(&self, mut draft: Draft) -> Draft {
        loop {
            let Some(spot) = self.candidates(&draft).next() else { return draft };
            self.place(&mut draft, spot);
        }
    }

    /// The spots of the seat that places in this turn. The second is None if the board filled up before it.
    fn opening(&self, turn: usize, end: &Draft) -> (Spot, Option<Spot>) {
        let [first, second] = self.board.turns_of(self.board.seat(turn).unwrap_or_default());
        (end.spots[first], (second < end.placed).then(|| end.spots[second]))
    }

    /// The value of a finished draft to the seat that places in this turn.
    fn value(&self, turn: usize, end: &Draft) -> i32 {
        match self.opening(turn, end) {
            (first, Some(second)) => {
                self.pair_values[first.0][second.0] + self.rater.position_value([first, second], end.built, end.free)
            }
            (first, None) => self.rater.scorer.score(self.rater.scorer.spot_holdings[first]).total(),
        }
    }

    /// Keeps the pick's road, or points one at what is left when the draft ends as expected.
    fn with_road(&self, pick: Settlement, turn: usize, end: &Draft) -> Settlement {
        let scorer = self.rater.scorer;
        let best_road = || {
            let (first, second) = self.opening(turn, end);
            let holdings = scorer.spot_holdings[first] + scorer.holdings(second.as_slice());
            scorer.road(pick.spot, holdings, |spot| end.built.contains(spot), |spot| end.free.contains(spot))
        };
        Settlement { road: Some(pick.road.unwrap_or_else(best_road)), ..pick }
    }
}
