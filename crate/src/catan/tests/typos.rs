//! Layouts and deals as people type them: with titles, headers and remarks, with a typo, or not layouts at all.

use proptest::prelude::*;

use super::layouts::{error, joined, rows_of, write};
use crate::catan::files::readers::deal::read_deal;
use crate::catan::files::readers::layout::{BASE_FILE, read, summary};
use crate::catan::rules::board::layout::Layout;
use crate::engine::diagnostic::Diagnostic;
use crate::engine::testing::seeded;

/// The forms that have a line for each row, as numbered by `write`.
const LINED_FORMS: [usize; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 9];

fn lines_of(layout: &Layout, form: usize) -> Vec<String> {
    let (lines, headings) = write(&rows_of(layout), form);
    // Counts stay, but a form's own title or header would be a note.
    lines[if matches!(form, 3 | 5) { headings } else { 0 }..].to_vec()
}

fn base_less_a_row() -> Layout {
    Layout::of_hexes(&Layout::base().tiles[..16].iter().map(|tile| tile.hex).collect::<Vec<_>>()).unwrap()
}

fn noted_lines(notes: &[Diagnostic]) -> Vec<usize> {
    notes.iter().filter_map(|note| note.line).collect()
}

#[test]
fn a_line_that_is_unlike_the_others_is_skipped_and_named_wherever_it_stands() {
    let strays = ["Our island", "Figure 2", "Rows of 3-4-5-4-3", "Saved 7/4/2021", "THE END", "1999-12-31"];
    for (layout, form) in
        [Layout::base(), base_less_a_row()].iter().flat_map(|layout| LINED_FORMS.map(|form| (layout, form)))
    {
        let lines = lines_of(layout, form);
        let clean = read(&lines.join("\n")).unwrap();
        assert_eq!(clean.notes, [], "form {form}");
        // Among rows of numbers, a stray number is a typo and not a remark.
        let places = |stray: &'static str| {
            [0, lines.len(), 9].into_iter().take(if stray.contains(' ') { 3 } else { 2 }).map(move |at| (stray, at))
        };
        for (stray, at) in strays.into_iter().flat_map(places) {
            let text = [&lines[..at], &[stray.into()], &lines[at..]].concat().join("\n");
            let reading = read(&text).unwrap_or_else(|error| panic!("form {form}, {stray} at {at}: {error}"));
            assert!(
                reading.value == clean.value && noted_lines(&reading.notes) == [at + 1],
                "form {form}, {stray} at {at}"
            );
        }
    }
}

#[test]
fn headers_and_columns_of_remarks_are_passed_over() {
    for layout in [Layout::base(), base_less_a_row()] {
        let rows: Vec<_> = lines_of(&layout, 5).iter().map(|line| line.replace(' ', ",")).collect();
        let clean = read(&rows.join("\n")).unwrap().value;
        for header in [
            "Hex,Corner 1,Corner 2,Corner 3,Corner 4,Corner 5,Corner 6",
            "id,c1,c2,c3,c4,c5,c6",
            ",1,2,3,4,5,6",
            "0,1,2,3,4,5,6",
        ] {
            let reading = read(&format!("{header}\n{}", rows.join("\n"))).unwrap();
            assert!(reading.value == clean && noted_lines(&reading.notes) == [1], "{header}");
        }
        for (remark, every) in [("by the sea", 4), ("near a 3:1 port", 5), ("wheat", 5), ("11", 1)] {
            let remarked =
                rows.iter().zip(0..).map(|(row, at)| format!("{row},{}", if at % every == 0 { remark } else { "" }));
            let reading = read(&joined(remarked, "\n")).unwrap();
            assert!(reading.value == clean && reading.notes.len() == rows.len().div_ceil(every), "{remark}");
        }
    }
}

#[test]
fn keys_in_json_are_not_ids() {
    let rows = rows_of(&Layout::base());
    let tiles = rows.iter().zip(0..).map(|(row, id)| format!(r#"{{"id": {id}, "corners": {row:?}}}"#));
    let reading = read(&format!(r#"{{"tiles": [{}]}}"#, joined(tiles, ",\n"))).unwrap();
    assert_eq!((rows_of(&reading.value).len(), reading.notes), (19, vec![]));
}

#[test]
fn what_was_read_is_said() {
    assert_eq!(summary(&read(BASE_FILE).unwrap().value), "19 tiles, 54 spots: the base board");
    assert_eq!(summary(&Layout::large()), "30 tiles, 80 spots: the 5–6 player board");
    let cut = lines_of(&Layout::base(), 4)[..12].join("\n");
    assert_eq!(summary(&read(&cut).unwrap().value), "12 tiles, 38 spots: not a standard board");
}

#[test]
fn a_bad_cell_of_a_matrix_is_blamed_on_its_line() {
    for (form, line, cell) in [(9, 1, "?x"), (9, 12, "2"), (10, 2, "n/a"), (10, 30, "")] {
        let mut lines = write(&rows_of(&Layout::base()), form).0;
        let last_zero = lines[line - 1][..12].rfind('0').unwrap();
        lines[line - 1].replace_range(last_zero..=last_zero, cell);
        assert!(error(&lines.join("\n")).starts_with(&format!("line {line}: ")), "{cell}");
    }
}

/// What is said of the default layout, with or without its count, once a line of it has been rewritten.
fn errors_with(rewrite: fn(&str, &str) -> String) -> impl Iterator<Item = (usize, String, String)> {
    [0, 1].into_iter().flat_map(move |skipped| {
        let lines: Vec<_> = BASE_FILE.lines().skip(skipped).collect();
        (1 - skipped..24).chain([lines.len() - 1]).map(move |at| {
            let (tile, spot) = lines[at].split_once(' ').unwrap();
            let slip = rewrite(tile, spot);
            let text = [&lines[..at], &[&slip], &lines[at + 1..]].concat().join("\n");
            let said = read(&text).map_or_else(|error| error.to_string(), |reading| reading.notes[0].to_string());
            (at + 1, slip, said)
        })
    })
}

#[test]
fn a_letter_in_a_number_is_named_and_nothing_else_is_blamed() {
    for (line, slip, said) in errors_with(|tile, spot| format!("{tile} {}x{}", &spot[..1], &spot[1..])) {
        let cause = format!("“{}” is not a number, as the other ids are", slip.split_once(' ').unwrap().1);
        assert!(said.starts_with(&format!("line {line}: ")) && said.ends_with(&cause), "{slip}: {said}");
    }
}

#[test]
fn a_line_that_has_lost_an_id_is_named_even_where_a_count_could_stand() {
    for (line, slip, said) in errors_with(|tile, _| tile.into()).chain(errors_with(|_, spot| spot.into())) {
        assert_eq!(said, format!("line {line}: this line has 1 id, where the others have 2"), "{slip}");
    }
}

#[test]
fn a_foreign_file_is_told_what_was_expected() {
    let pairs = joined((0..9000).map(|n| format!("k{n}={n}:v")), " ");
    for text in [
        "Remember to write the layout tomorrow",
        "name = Island\nplayers = 4\npoints = 10\n",
        "day,rain,wind,sun,low,high\n101,32,17,41,55,68\n102,30,19,44,57,71\n103,28,12,47,58,73\n",
        r#"{"hexes": [{"q": 0, "r": 1}, {"q": 1, "r": 1}]}"#,
        &pairs,
    ] {
        let error = error(text);
        assert!(error.contains("a layout says which six spots") && !error.contains("tile “"), "{error}");
    }
}

#[test]
fn a_deal_reads_whatever_punctuation_separates_its_words_and_names_what_it_skips() {
    let layout = read("A: 0 1 2 3 4 5\nB: 4 3 6 7 8 9").unwrap().value;
    let clean = read_deal("A ore 6\nB desert", &layout).unwrap();
    for (text, noted) in [
        ("A. ore (6)\nB) desert [7]", &[][..]),
        ("Tile A = ore #6\nb -> desert", &[]),
        ("A is ore with 6\nB is desert", &[1, 2]),
        ("Robber: desert\nA game with ore on 8\nA ore 6\nB desert\nThe end", &[1, 2, 5]),
        ("A good game\nA,6,ore,our best\nB,desert\nThe end", &[1, 2, 4]),
    ] {
        let reading = read_deal(text, &layout).unwrap();
        assert_eq!((reading.value, &noted_lines(&reading.notes)[..]), (clean.value.clone(), noted), "{text}");
    }
}

#[test]
fn a_typo_in_a_deal_is_refused_on_its_own_line() {
    let layout = read("A: 0 1 2 3 4 5\nB: 4 3 6 7 8 9").unwrap().value;
    for typo in ["A ore 2 1", "A weat 8 next to ore", "A wheat B, was 9", "wheat 8", "Awheat 8 ore"] {
        assert_eq!(read_deal(&format!("{typo}\nB desert"), &layout).err().unwrap().line, Some(1), "{typo}");
    }
}

#[test]
fn a_header_with_a_tiles_shape_is_no_island_and_two_rows_on_a_line_are_no_remark() {
    let rows = rows_of(&Layout::base());
    let row = |tile: usize, label: String| {
        format!("{label},{}", joined(rows[tile].iter().map(|spot| format!("S{spot}")), ","))
    };
    for label in [|tile| format!("T{tile}"), |tile| char::from(b'A' + tile as u8).to_string()] {
        let clean = joined((0..19).map(|tile| row(tile, label(tile))), "\n");
        let reading = read(&format!("tile,c1,c2,c3,c4,c5,c6\n{clean}")).unwrap();
        assert!(reading.value == read(&clean).unwrap().value && noted_lines(&reading.notes) == [1]);
        assert!(error(&format!("{clean}\n{},a1,a2,a3,a4,a5,a6", label(19))).contains("islands"));
        assert!(error(&clean.replacen('\n', " ", 1)).starts_with("line 1: "));
    }
    assert!(error(&"1".repeat(200_000)).contains("more than a layout"));
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Changing one word never passes in silence, and what is said names its line.
    #[test]
    fn a_typo_is_blamed_on_its_own_line(form in prop::sample::select(&[0, 1, 3, 5][..]), at: prop::sample::Index, typo in 0..5) {
        let mut lines = lines_of(&Layout::base(), form);
        let at = 1 + at.index(lines.len() - 1);
        let (start, last) = lines[at].split_at(lines[at].rfind([' ', ',']).unwrap());
        lines[at] = match typo {
            0 => start.into(),
            1 => format!("{start} what"),
            2 => format!("{start}{last}00"),
            3 => format!("{start}{last}q"),
            _ => format!("{start}{last}{last}77"),
        };
        // An extra zero after a zero gives the same id.
        prop_assume!(!lines[at].ends_with(" 000"));
        let said = read(&lines.join("\n")).map_or_else(|error| vec![error], |reading| reading.notes);
        prop_assert!(noted_lines(&said).contains(&(at + 1)), "{}: {:?}", lines[at], said);
    }
}
