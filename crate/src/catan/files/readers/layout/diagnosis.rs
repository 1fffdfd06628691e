//! Says which lines are to blame for a graph's flaws, and which are odd even where it has none.

use std::cmp::Reverse;

use super::graph::{Flaw, Graph, Mention, Nodes};
use super::shape::are_few;
use crate::engine::diagnostic::{Diagnostic, plural, quoted};
use crate::engine::text;

const ERRORS_NAMED: usize = 5;
/// A graph with more flaws than this has more than a typo, so the rest are ignored.
const FLAWS_WEIGHED: usize = 50;

/// Ids that are spelled unlike all the others, or lie far beyond the run of their numbers.
fn odd_ids(nodes: &Nodes, noun: &str) -> Vec<Diagnostic> {
    let pattern = |node: usize| {
        let id = &nodes.ids[node];
        text::trailing_number(id).map(|_| id.trim_end_matches(|c: char| c.is_ascii_digit()))
    };
    let count = nodes.ids.len();
    let (mut usual, mut odd): (Vec<_>, Vec<_>) = (0..count).partition(|&node| pattern(node) == pattern(count / 2));
    let number = |node: usize| text::trailing_number(&nodes.ids[node]).unwrap_or(0);
    if let [first, .., before, last] = usual[..] {
        let is_run = number(before) - number(first) < usual.len() as i64;
        odd.extend(usual.pop_if(|_| is_run && number(last) - number(before) > 2));
    }
    let note = |&node: &usize| {
        let [id, first, last] = [node, usual[0], usual[usual.len() - 1]].map(|node| quoted(&nodes.ids[node]));
        Diagnostic::at(nodes.lines[node], format!("{noun} {id} is unlike the others, which go from {first} to {last}"))
    };
    odd.iter().filter(|_| are_few(odd.len(), count)).map(note).collect()
}

/// Edges that are given twice where the others are given once, or the other way round.
fn odd_repeats(graph: &Graph) -> Vec<Diagnostic> {
    let times = text::tally(graph.mentions.iter().map(|mention| (mention.tile, mention.spot)));
    let usual = (graph.mentions.len() + times.len() / 2).checked_div(times.len()).unwrap_or(1);
    let note = |&Mention { tile, spot, line }: &Mention| {
        let [tile_id, spot_id] = [&graph.tiles.ids[tile], &graph.spots.ids[spot]].map(|id| quoted(id));
        let how = if times[&(tile, spot)] > usual { "more" } else { "less" };
        Diagnostic::at(line, format!("tile {tile_id} is joined to spot {spot_id} {how} often than others are"))
    };
    let odd: Vec<_> = graph.mentions.iter().filter(|mention| times[&(mention.tile, mention.spot)] != usual).collect();
    odd.iter().copied().filter(|_| are_few(odd.len(), graph.mentions.len())).map(note).collect()
}

pub(crate) fn oddities(graph: &Graph) -> Vec<Diagnostic> {
    [odd_ids(&graph.tiles, "tile"), odd_ids(&graph.spots, "spot"), odd_repeats(graph)].concat()
}

impl Flaw {
    fn involves(self, mention: &Mention, graph: &Graph) -> bool {
        match self {
            Flaw::Corners { tile } => mention.tile == tile,
            Flaw::Crowded { spot } => mention.spot == spot,
            Flaw::Shared { tiles } => {
                tiles.contains(&mention.tile)
                    && tiles.iter().all(|&tile| graph.tiles.joined[tile].contains(&mention.spot))
            }
        }
    }

    /// Returns None for a flaw that only follows from another flaw.
    pub(super) fn describe(self, graph: &Graph) -> Option<String> {
        let corners = |tile: usize| graph.tiles.joined[tile].len();
        match self {
            Flaw::Corners { tile } => {
                Some(format!("tile {} has {}, not 6", quoted(&graph.tiles.ids[tile]), plural(corners(tile), "corner")))
            }
            Flaw::Crowded { spot } => {
                let id = quoted(&graph.spots.ids[spot]);
                let tiles = graph.spots.joined[spot].len();
                Some(format!("spot {id} is on {tiles} tiles, and only 3 can meet"))
            }
            Flaw::Shared { tiles } => (tiles.map(corners) == [6, 6]).then(|| {
                let [a, b] = tiles.map(|tile| quoted(&graph.tiles.ids[tile]));
                let shared = plural(graph.shared(tiles[0], tiles[1]), "spot");
                format!("tiles {a} and {b} share {shared}, but neighbours share 2")
            }),
        }
    }
}

/// How likely a mention is to be the typo. The fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Suspicion {
    flaws_of_line: usize,
    flaws_of_tile: usize,
    lines_from_its_tile: usize,
    line: usize,
}

/// Blames each flaw on a line. One typo causes several flaws, so it is sought on the line that they have in common.
fn errors(graph: &Graph) -> Vec<Diagnostic> {
    let flaws = &graph.flaws[..graph.flaws.len().min(FLAWS_WEIGHED)];
    let involved = |flaw: &Flaw| graph.mentions.iter().filter(|mention| flaw.involves(mention, graph)).collect();
    let suspects: Vec<Vec<&Mention>> = flaws.iter().map(involved).collect();
    let flaws_by = |key: fn(&Mention) -> usize| {
        text::tally(suspects.iter().flat_map(|each| text::tally(each.iter().map(|mention| key(mention))).into_keys()))
    };
    let by_line = flaws_by(|mention| mention.line);
    let by_tile = flaws_by(|mention| mention.tile);
    let mut lines_of_tile = vec![Vec::new(); graph.tiles.ids.len()];
    graph.mentions.iter().for_each(|mention| lines_of_tile[mention.tile].push(mention.line));
    let suspicion = |&&Mention { tile, line, .. }: &&Mention| Suspicion {
        flaws_of_line: by_line[&line],
        flaws_of_tile: by_tile[&tile],
        lines_from_its_tile: line.abs_diff(lines_of_tile[tile][lines_of_tile[tile].len() / 2]),
        line,
    };
    let blame = |(flaw, suspects): (&Flaw, &Vec<&Mention>)| {
        let likeliest = suspects.iter().map(suspicion).max()?;
        let mut message = flaw.describe(graph)?;
        // If two tiles disagree and nothing else is wrong, the typo may be in either tile's line.
        let is_rival =
            |other: &Suspicion| other.line != likeliest.line && other.flaws_of_line == likeliest.flaws_of_line;
        if let (Flaw::Shared { .. }, Some(rival)) = (flaw, suspects.iter().map(suspicion).filter(is_rival).max()) {
            message += &format!(" (see line {} too)", rival.line);
        }
        Some((likeliest, message))
    };
    let mut errors: Vec<_> = flaws.iter().zip(&suspects).filter_map(blame).collect();
    errors.sort_by_key(|(suspicion, _)| {
        (Reverse(suspicion.flaws_of_line), Reverse(suspicion.flaws_of_tile), suspicion.line)
    });
    errors.into_iter().map(|(suspicion, message)| Diagnostic::at(suspicion.line, message)).collect()
}

/// Builds the error for a graph, with the likeliest causes first and at most one for each line. Where lines have `slips`,
/// the flaws on other lines are taken to follow from them, and are not named.
pub(crate) fn refusal(graph: &Graph, odd_lines: &[Diagnostic], slips: &[Diagnostic]) -> Diagnostic {
    let errors = errors(graph);
    let error_on = |line| errors.iter().find(|error| error.line == line);
    let with_effect = |slip: &Diagnostic| match error_on(slip.line) {
        Some(error) => Diagnostic { message: format!("{}, because {}", error.message, slip.message), ..slip.clone() },
        None => slip.clone(),
    };
    let slips: Vec<_> = graph.false_count.iter().chain(slips).map(with_effect).collect();
    if !slips.is_empty() {
        return listed(slips.iter());
    }
    let odd = [&odd_lines[..odd_lines.len().min(ERRORS_NAMED)], &graph.duplicate_rows, &oddities(graph)].concat();
    let on_odd_lines = odd.iter().map(|oddity| error_on(oddity.line).unwrap_or(oddity));
    // A wrong id makes the counts wrong too, so a bad count is named last.
    listed(graph.bad_lines.iter().chain(on_odd_lines).chain(&errors).chain(&graph.bad_counts))
}

fn listed<'a>(causes: impl Iterator<Item = &'a Diagnostic>) -> Diagnostic {
    let mut named: Vec<&Diagnostic> = Vec::new();
    for cause in causes {
        if named.len() <= ERRORS_NAMED && named.iter().all(|earlier| earlier.line != cause.line) {
            named.push(cause);
        }
    }
    let mut refusal = named[0].clone();
    named.iter().take(ERRORS_NAMED).skip(1).for_each(|cause| refusal.message += &format!("; {cause}"));
    if named.len() > ERRORS_NAMED {
        refusal.message += "; and more";
    }
    refusal
}
