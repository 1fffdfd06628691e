//! Layouts in every form, and the messages for those that are wrong.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::random_layout;
use crate::catan::files::readers::layout::{self, BASE_FILE};
use crate::catan::rules::board::hex::{self, SIDES};
use crate::catan::rules::board::layout::{Layout, SpotInfo};
use crate::catan::rules::ids::{Spot, Tile};
use crate::engine::prelude::*;
use crate::engine::testing::seeded;

pub(super) type Rows = Vec<Vec<usize>>;

pub(super) fn rows_of(layout: &Layout) -> Rows {
    layout.tiles.iter().map(|tile| tile.corners.map(|spot| spot.0).to_vec()).collect()
}

pub(super) fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn tile_rows(rows: &Rows) -> String {
    joined(rows.iter().map(|row| joined(row, " ")), "\n")
}

const FORMS: usize = 18;

/// The lines of a layout in one of the forms, and how many at the start must stay there when the rest are shuffled.
pub(super) fn write(rows: &Rows, form: usize) -> (Vec<String>, usize) {
    let tiles = rows.len();
    let spots = rows.iter().flatten().max().unwrap() + 1;
    let edges = || (0..tiles).flat_map(|tile| rows[tile].iter().map(move |&spot| (tile, spot)));
    let tiles_at = |spot: usize| (0..tiles).filter(move |&tile| rows[tile].contains(&spot));
    let bit = |tile: usize, spot: usize| u8::from(rows[tile].contains(&spot));
    let with = |first: String, rest: Vec<String>| ([vec![first], rest].concat(), 1);
    let all = tiles + spots;
    match form {
        0 => with(all.to_string(), edges().map(|(t, s)| format!("{t} {}", s + tiles)).collect()),
        1 => with(
            all.to_string(),
            edges().flat_map(|(t, s)| [format!("{s} {}", t + spots), format!("{} {s}", t + spots)]).collect(),
        ),
        2 => with(format!("{tiles} {spots}"), edges().map(|(t, s)| format!("{t}\t{s}")).collect()),
        3 => with("spot,tile".into(), edges().map(|(t, s)| format!("S{s},T{t}")).collect()),
        4 => (rows.iter().map(|row| format!("({}),", joined(row, ", "))).collect(), 0),
        5 => with(
            "My board (2nd try)".into(),
            (0..tiles).map(|t| format!("{} {}", t + 1, joined(&rows[t], " "))).collect(),
        ),
        6 => ((0..tiles).map(|t| format!("Tile {t}: {} # note", joined(&rows[t], ";"))).collect(), 0),
        7 => ((0..spots).map(|s| format!("{s}: {}", joined(tiles_at(s), ","))).collect(), 0),
        8 => (vec![format!("layout = {rows:#?}")], 1),
        9 => ((0..tiles).map(|t| joined((0..spots).map(|s| bit(t, s)), " ")).collect(), 0),
        10 => with(
            format!(",{}", joined((0..tiles).map(|t| format!("T{t}")), ",")),
            (0..spots).map(|s| format!("S{s},{}", joined((0..tiles).map(|t| bit(t, s)), ","))).collect(),
        ),
        11 => {
            let is_edge =
                |a: usize, b: usize| a.min(b) < tiles && a.max(b) >= tiles && bit(a.min(b), a.max(b) - tiles) == 1;
            ((0..all).map(|a| joined((0..all).map(|b| u8::from(is_edge(a, b))), " ")).collect(), all)
        }
        12 => (vec![format!("{{{}}}", joined((0..tiles).map(|t| format!("\"t{t}\": {:?}", rows[t])), ", "))], 1),
        13 => ((0..spots).map(|s| joined(tiles_at(s), " ")).collect(), spots),
        14 => (
            (0..spots)
                .map(|s| format!("{s} {}", joined(tiles_at(s).map(|t| t as i32).chain([-1; 2]).take(3), " ")))
                .collect(),
            0,
        ),
        15 => (edges().map(|(t, s)| format!("{t}-{s}")).collect(), 0),
        16 => {
            (vec![format!("int[][] tiles = {{{{{}}}}};", joined(rows.iter().map(|row| joined(row, ",")), "},\n{"))], 1)
        }
        17 => with("Catan".into(), (0..tiles).map(|t| format!("Tile #{t}: {}", joined(&rows[t], " "))).collect()),
        _ => unreachable!("there is no form {form}"),
    }
}

/// A key that is equal for boards that differ only by turning, mirroring and moving.
fn shape(layout: &Layout) -> Vec<[i32; 2]> {
    let mut hexes: Vec<_> = layout.tiles.iter().map(|tile| tile.hex).collect();
    let views = (0..12).map(|turn| {
        hexes.iter_mut().for_each(|hex| *hex = if turn == 6 { hex::mirrored(*hex) } else { hex::turned(*hex) });
        let corner = hexes.iter().fold(IVec2::MAX, |corner, &hex| corner.min(hex));
        hexes.iter().map(|&hex| (hex - corner).to_array()).collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>()
    });
    views.min().unwrap()
}

fn read(text: &str) -> Outcome<Layout> {
    layout::read(text).map(|reading| reading.value)
}

pub(super) fn error(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

#[test]
fn the_built_in_boards_have_the_known_counts_and_read_like_a_page() {
    let base = Layout::base();
    assert_eq!(read(BASE_FILE).unwrap(), base);
    let on = |tiles| base.spots.iter().filter(|spot| spot.tiles.len() == tiles).count();
    assert_eq!((base.tiles.len(), [1, 2, 3].map(on), base.coast.len()), (19, [18, 12, 24], 30));
    assert_eq!(base.reading_order, Tile::all(19).collect::<Vec<_>>());
    assert_eq!((Layout::large().tiles.len(), Layout::large().spots.len()), (30, 80));
}

#[test]
fn ids_printed_as_decimals_are_the_same_ids() {
    let rows = rows_of(&Layout::base());
    let printed = |print: fn(f64) -> String| {
        joined(rows.iter().map(|row| joined(row.iter().map(|&id| print(id as f64)), " ")), "\n")
    };
    for text in [
        printed(|id| format!("{id:.6}")),
        printed(|id| format!("{id:.18e}").replace('e', "e+0")),
        printed(|id| format!("{id:03}")),
    ] {
        assert_eq!(read(&text), read(&tile_rows(&rows)));
    }
}

#[test]
fn a_ring_of_tiles_closes_even_where_no_row_goes_round() {
    let ring: Vec<_> =
        (0..6).flat_map(|side| (0..3).map(move |step| SIDES[side] * 3 + SIDES[(side + 2) % 6] * step)).collect();
    let mut rows = rows_of(&Layout::of_hexes(&ring).unwrap());
    let mut random = Random::new(1, "test", 0);
    rows.iter_mut().for_each(|row| random.shuffle(row));
    let layout = read(&tile_rows(&rows)).unwrap();
    assert!(layout.tiles.iter().all(|tile| tile.across.iter().flatten().count() == 2));
}

#[test]
fn interchangeable_spots_follow_the_row_then_consecutive_ids_then_go_clockwise() {
    let ring = |text: &str| {
        let layout = read(text).unwrap();
        joined(layout.tiles[0].corners.map(|spot| &layout.spots[spot].id), " ").repeat(2).replace(' ', "")
    };
    let goes_round = |text: &str, order: &str| {
        ring(text).contains(order) || ring(text).contains(&order.chars().rev().collect::<String>())
    };
    assert!(goes_round("a d b c x y\nx y p q r s", "adbcxy"));
    assert!(goes_round("1 5 3 2 6 4\n5 7 6 8 9 0", "123456"));
    // The three private spots of a corner tile, where the rows are sorted and so go round nothing.
    let mut rows = rows_of(&Layout::base());
    rows.iter_mut().for_each(|row| row.sort_unstable());
    let layout = read(&tile_rows(&rows)).unwrap();
    assert!(layout.spots[1].neighbours.contains(&Spot(0)) && layout.spots[1].neighbours.contains(&Spot(2)));
}

#[test]
fn errors_are_named_by_line_under_the_nearest_reading() {
    let good = rows_of(&Layout::base());
    let with = |line: usize, row: &str| {
        joined(tile_rows(&good).lines().enumerate().map(|(at, old)| if at + 1 == line { row } else { old }), "\n")
    };
    assert_eq!(
        error(&with(4, "7 8 9 17 18")),
        "line 4: tile “3” has 5 corners, not 6, because this line has 5 ids, where the others have 6"
    );
    assert!(error(&with(1, "1 2 10 9 8")).starts_with("line 1: tile “0” has 5 corners"));
    assert!(error(&with(1, "1 2 10 9x 8 0")).starts_with("line 1: "));
    assert!(error(&with(19, "43 44")).starts_with("line 19: "));
    assert!(error(&with(19, "80 81 82 83 84 85")).contains("line 19: tile “18” isn't joined"));
    assert!(
        error("0 1 2 3 4 5\n4 3 6 7 8 9\n10 11 12 13 14 15\n14 13 16 17 18 19").contains("islands aren't supported")
    );
    assert!(error(&joined(BASE_FILE.lines().take(109), "\n")).starts_with("line 1: this line counts 73"));
    assert!(error(&format!("{good:?}")[..200]).contains("never closes"));
    assert!(error(&"1 2\n".repeat(30_000)).contains("limit of 2,000 tiles"));
    assert!(error(&"1 2\n".repeat(300_000)).contains("1 MB"));
    let long: Rows = (0..2001).map(|tile| (4 * tile..4 * tile + 6).collect()).collect();
    assert!(error(&tile_rows(&long)).contains("the limit is 2,000 tiles"));
}

#[test]
fn likely_wrong_uploads_are_told_apart() {
    let base = Layout::base();
    let roads = base.spots.iter().enumerate().map(|(spot, SpotInfo { neighbours, .. })| {
        format!("{spot} {}", joined(neighbours.iter().map(|spot| spot.0), " "))
    });
    assert!(error(&joined(roads, "\n")).contains("graph of roads"));
    assert!(error(&"wheat 6\nore 9\nwood 11\n".repeat(6)).contains("resources and numbers"));
    // Five tiles round a hole that only six could ring.
    let cone: Rows = (0..5)
        .map(|tile| vec![2 * tile, 2 * tile + 1, 20 + tile, 30 + tile, (2 * tile + 3) % 10, (2 * tile + 2) % 10])
        .collect();
    assert!(error(&tile_rows(&cone)).contains("flat board"));
}

proptest! {
    #![proptest_config(seeded(260))]

    #[test]
    fn renaming_shuffling_and_changing_the_form_give_the_same_board(seed: u64, tiles in 7..32usize, form in 0..FORMS, base: bool) {
        let original = if base { Layout::base() } else { random_layout(seed, tiles, 0) };
        let mut random = Random::new(seed, "test", 0);
        let mut rows = rows_of(&original);
        let mut names: Vec<_> = (0..original.spots.len()).collect();
        random.shuffle(&mut names);
        random.shuffle(&mut rows);
        for row in &mut rows {
            row.iter_mut().for_each(|spot| *spot = names[*spot]);
            if seed % 2 == 0 {
                random.shuffle(row);
            }
        }
        let (mut lines, fixed) = write(&rows, form);
        random.shuffle(&mut lines[fixed..]);
        let layout = read(&lines.join("\n")).unwrap();
        prop_assert_eq!((shape(&layout), layout.spots.len()), (shape(&original), original.spots.len()));
        if matches!(form, 2 | 4..=9 | 12..) {
            let graph = |rows: Rows| rows.into_iter().map(BTreeSet::from_iter).collect::<BTreeSet<_>>();
            prop_assert_eq!(graph(rows_of(&layout)), graph(rows));
        }
    }

    #[test]
    fn any_connected_flat_arrangement_is_laid_out(seed: u64, tiles in 1..45usize, wander in 1..8u32, in_order: bool) {
        let original = random_layout(seed, tiles, wander);
        let mut random = Random::new(seed, "test", 0);
        let mut rows = rows_of(&original);
        rows.iter_mut().filter(|_| !in_order).for_each(|row| random.shuffle(row));
        let layout = read(&tile_rows(&rows)).unwrap();
        prop_assert_eq!((layout.tiles.len(), layout.spots.len()), (tiles, original.spots.len()));
        prop_assert!(!in_order || shape(&layout) == shape(&original));
    }
}
