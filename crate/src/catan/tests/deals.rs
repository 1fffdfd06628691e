//! Dealing, and reading a deal.

use proptest::prelude::*;

use super::random_layout;
use crate::catan::files::readers::deal::read_deal;
use crate::catan::files::readers::typed::read_typed;
use crate::catan::rules::board::dealer::{Style, deal, lay_spiral};
use crate::catan::rules::board::face::{Face, GOODS, RESOURCES, is_red, pips_of, standard_pieces};
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::ids::Tile;
use crate::catan::rules::illegal::IllegalAction;
use crate::catan::view::draw::palette::ROBBER_ROW;
use crate::engine::testing::{seeded, sheet_rows};

fn names(faces: &[Face]) -> String {
    faces.iter().map(|face| face.name()).collect::<Vec<_>>().join(", ")
}

fn pieces(faces: &[Face]) -> ([usize; 6], Vec<usize>) {
    let resources = RESOURCES.map(|resource| faces.iter().filter(|face| face.resource == Some(resource)).count());
    (resources, (2..=12).map(|number| faces.iter().filter(|face| face.number == number).count()).collect())
}

fn neighbouring_numbers<'a>(layout: &'a Layout, faces: &'a [Face]) -> impl Iterator<Item = (u8, u8)> {
    layout.tiles.iter().zip(faces).flat_map(move |(tile, face)| {
        tile.across.iter().flatten().map(move |&other| (face.number, faces[other].number))
    })
}

#[test]
fn the_sprite_sheet_has_the_resources_in_order() {
    assert_eq!(sheet_rows("catan")[..6], RESOURCES.map(|resource| resource.name()));
    assert_eq!(sheet_rows("catan")[ROBBER_ROW as usize], "robber");
}

#[test]
fn the_spiral_runs_counter_clockwise_from_a_corner_and_skips_the_desert() {
    let layout = Layout::base();
    let mut faces = read_typed("www wwww wwwww wdww www", 19).unwrap();
    lay_spiral(&layout, &mut faces, Tile(0)).unwrap();
    assert_eq!(
        faces.iter().map(|face| face.number).collect::<Vec<_>>(),
        [5, 10, 8, 2, 9, 3, 4, 6, 4, 11, 6, 11, 3, 7, 5, 12, 8, 10, 9]
    );
    assert_eq!(lay_spiral(&layout, &mut faces, Tile(1)), Err(IllegalAction::SpiralNeedsCorner));
    assert_eq!(lay_spiral(&layout, &mut [Face::default(); 19], Tile(0)), Err(IllegalAction::SpiralNeedsDeserts(1)));
    assert_eq!(deal(&random_layout(1, 12, 0), Style::Spiral, 1), Err(IllegalAction::SpiralNeedsOfficialBoard));
}

#[test]
fn a_constraint_that_cannot_be_met_is_reported() {
    // Its 6 and 8 can be kept apart, but one tile of each resource can't all be served alike.
    let layout = random_layout(1, 6, 0);
    assert!(deal(&layout, Style::RedsApart, 1).is_ok());
    let failures = (1..14).filter_map(|tiles| deal(&random_layout(1, tiles, 0), Style::Balanced, 1).err());
    assert!(failures.into_iter().any(|error| error == IllegalAction::NoDealIsBalanced));
}

#[test]
fn a_deal_file_reads_in_players_words_and_its_errors_are_named() {
    let layout = random_layout(1, 3, 0);
    let read = |text: &str| read_deal(text, &layout).map(|deal| names(&deal.value)).map_err(|error| error.to_string());
    assert_eq!(
        read("Our game\ntile;resource;number\n2;WOOD;06\nTile 0: desert\n1,11,clay\n").unwrap(),
        "desert, 11 brick, 6 forest"
    );
    assert_eq!(read("0 ore 6\n1 ore 5").unwrap_err(), "line 2: the deal ends here, without tile “2”");
    for (line, cause) in [
        ("1 ore 7", "not 7"),
        ("1 ore", "needs a number"),
        ("1 gold 5", "“gold”"),
        ("9 ore 5", "no tile “9”"),
        ("0 ore 5", "twice"),
    ] {
        let error = read(&format!("0 ore 6\n{line}\n2 ore 4")).unwrap_err();
        assert!(error.starts_with("line 2") && error.contains(cause), "{error}");
    }
}

#[test]
fn golden_seed_7() {
    let first = |style| names(&deal(&Layout::base(), style, 7).unwrap()[..6]);
    assert_eq!(
        [Style::Plain, Style::Spiral, Style::RedsApart, Style::Balanced].map(first),
        [
            "4 wheat, 5 sheep, 11 forest, 10 wheat, 12 forest, 9 sheep",
            "8 wheat, 3 sheep, 6 forest, 10 wheat, 5 forest, 4 sheep",
            "4 wheat, 5 sheep, 11 forest, 9 wheat, 6 forest, 2 sheep",
            "8 wheat, 10 sheep, 9 forest, 12 wheat, 4 forest, 6 sheep"
        ]
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_style_uses_the_official_pieces_and_meets_its_constraint(seed: u64, is_large: bool) {
        let layout = if is_large { Layout::large() } else { Layout::base() };
        let official = match is_large {
            true => ([5, 6, 5, 6, 6, 2], vec![2, 3, 3, 3, 3, 2, 3, 3, 3, 3, 2]),
            false => ([3, 4, 3, 4, 4, 1], vec![1, 2, 2, 2, 2, 1, 2, 2, 2, 2, 1]),
        };
        let [plain, spiral, apart, balanced] = [Style::Plain, Style::Spiral, Style::RedsApart, Style::Balanced].map(|style| deal(&layout, style, seed).unwrap());
        for faces in [&plain, &spiral, &apart, &balanced] {
            prop_assert_eq!(&pieces(faces), &official);
            prop_assert!(faces.iter().all(|face| (face.number == 7) == face.good().is_none()));
        }
        prop_assert!(neighbouring_numbers(&layout, &apart).all(|(a, b)| !(is_red(a) && is_red(b))));
        prop_assert!(neighbouring_numbers(&layout, &balanced).all(|(a, b)| !(is_red(a) && is_red(b)) && (a != b || a == 7)));
        let tokens = standard_pieces(layout.tiles.len()).1;
        let mean = f64::from(tokens.iter().map(|&token| pips_of(token)).sum::<u32>()) / tokens.len() as f64;
        for good in GOODS {
            let pips: Vec<_> = balanced.iter().filter(|face| face.good() == Some(good)).map(|face| f64::from(pips_of(face.number))).collect();
            prop_assert!((pips.iter().sum::<f64>() - mean * pips.len() as f64).abs() <= 1.0);
        }
    }

    #[test]
    fn any_board_is_dealt_in_proportion(seed: u64, tiles in 1..200usize) {
        let (resources, _) = pieces(&deal(&random_layout(seed, tiles, 1), Style::Plain, seed).unwrap());
        for (count, share) in resources.into_iter().zip([3.0, 4.0, 3.0, 4.0, 4.0, 1.0]) {
            prop_assert!((count as f64 - tiles as f64 * share / 19.0).abs() <= 1.0);
        }
    }
}
