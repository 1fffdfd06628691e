//! The user's own boards outlast whatever replaces them, a reload and another tab.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::entry::WHOLE_BOARD;
use super::spots;
use super::visit::Visit;
use crate::catan::files::readers::layout::BASE_FILE;
use crate::catan::files::stored::items::Stored;
use crate::catan::rules::board::layout::Layout;
use crate::catan::rules::board::origin::Upload;
use crate::catan::rules::ids::{Spot, Tile};
use crate::catan::session::editor::Edit;
use crate::engine::collection::item::read_items;
use crate::engine::random::Random;
use crate::engine::testing::{Storage, project_file, seeded};

const TWO_TILES: &str = "a b c d e f\nc b g h i j";
const FULL_DRAFT: &str = "seed=7&settled=0.2.4.6.7.9.11.13";

fn with_own_board() -> Visit {
    let mut visit = Visit::first();
    visit.send(json!({"type": WHOLE_BOARD}));
    visit.send(json!({"enter": {"harbour": "ore"}}));
    visit.send(json!({"settle": 9}));
    visit
}

fn listed(visit: &Visit, field: &str) -> Vec<String> {
    let saved = visit.view("saved_boards");
    saved["boards"].as_array().unwrap().iter().map(|board| board[field].as_str().unwrap().into()).collect()
}

fn saved_rolls(visit: &Visit) -> Vec<u64> {
    visit.player.game.session.workspace().saved_boards().iter().map(|(_, dice)| dice.rolled).collect()
}

/// Two tabs that have each rolled one board before they heard of the other's roll.
fn rolled_apart() -> (Visit, Visit) {
    let mut one = with_own_board();
    let mut other = one.another_tab();
    one.send(json!({ "roll": 5000 }));
    other.send(json!({ "roll": 7000 }));
    one.player.catch_up();
    other.player.catch_up();
    (one, other)
}

#[test]
fn an_older_link_to_a_saved_board_leaves_it_its_newer_dice_whatever_is_done_there() {
    for command in [json!("deal_again"), json!({"retype": WHOLE_BOARD}), json!({"settle": 20}), json!({"players": 3})] {
        let mut visit = with_own_board();
        let link = super::practice::link_of(visit.board());
        visit.send(json!({ "roll": 5000 }));
        visit.follow(&link);
        visit.send(command.clone());
        assert!(saved_rolls(&visit.another_tab()).contains(&5000), "{command}");
    }
}

#[test]
fn a_board_that_is_rolled_in_two_places_at_once_opens_rolls_and_is_deleted_with_either_dice() {
    let (mut one, _) = rolled_apart();
    let names = listed(&one, "name");
    assert!(names[0].contains("7,000 rolls") && names[1].contains("5,000 rolls"), "{names:?}");
    one.send(json!({ "roll": 6000 }));
    assert_eq!(saved_rolls(&one), [7000, 6000]);
    one.send(json!({ "open_saved": 0 }));
    assert_eq!(one.editor().dice().rolled, 7000);
    one.send(json!({ "delete_saved": 1 }));
    assert_eq!(saved_rolls(&one.another_tab()), [7000]);
}

#[test]
fn rolls_that_pass_through_the_other_copys_dice_spare_that_copy() {
    let mut one = with_own_board();
    let mut other = one.another_tab();
    for rolls in [5000, 7000] {
        other.send(json!({ "roll": rolls }));
    }
    one.send(json!({ "roll": 6000 }));
    one.player.catch_up();
    one.send(json!({ "roll": 7000 }));
    assert_eq!(saved_rolls(&one), [7000]);
    one.send(json!({ "roll": 8000 }));
    assert_eq!(saved_rolls(&one), [8000, 7000]);
}

#[test]
fn a_roll_on_a_copy_that_another_tab_has_deleted_spares_the_other_copy() {
    let (mut one, mut other) = rolled_apart();
    other.send(json!({ "delete_saved": 1 }));
    one.player.catch_up();
    one.send(json!({ "roll": 6000 }));
    assert_eq!(saved_rolls(&one), [6000, 7000]);
}

#[test]
fn a_links_long_run_of_dice_is_saved_beside_the_boards_own() {
    let mut visit = with_own_board();
    let link = super::practice::link_of(visit.board());
    visit.send(json!({ "roll": 5000 }));
    visit.follow(&link.replace("rolls=100", "rolls=50000000"));
    assert!(visit.editor().rolling().is_some());
    visit.send(json!({ "players": 3 }));
    visit.finish_rolling();
    assert_eq!(saved_rolls(&visit), [50_000_000, 5000]);
}

#[test]
fn undoing_a_deal_leaves_the_board_the_dice_that_another_tab_has_rolled() {
    let mut visit = with_own_board();
    let mut other = visit.another_tab();
    visit.send("deal_again");
    other.player.catch_up();
    other.send(json!({ "roll": 5000 }));
    visit.player.catch_up();
    visit.send("undo");
    visit.send("deal_again");
    assert!(saved_rolls(&visit).contains(&5000));
}

#[test]
fn whatever_replaces_a_board_leaves_it_to_be_opened_after_a_reload() {
    let replacements: [fn(&mut Visit); 9] = [
        |visit| visit.send("deal_again"),
        |visit| visit.send(json!({"layout": "large"})),
        |visit| visit.send(json!({"enter": "clear"})),
        |visit| visit.send("restart_draft"),
        |visit| visit.send(json!({"enter": "spiral"})),
        |visit| visit.upload("pair", TWO_TILES),
        |visit| visit.upload("deal.txt", &project_file("tests/fixtures/deal.txt")),
        |visit| {
            visit.follow("seed=7");
            visit.send("roll_again");
        },
        |visit| {
            visit.send(json!({"type": "w"}));
            ["w w", "w w w"].into_iter().for_each(|text| visit.send(json!({"retype": text})));
        },
    ];
    for (case, replace) in replacements.into_iter().enumerate() {
        let mut visit = with_own_board();
        let own = (visit.board().clone(), visit.state());
        replace(&mut visit);
        visit.reload();
        assert_ne!(visit.board(), &own.0, "{case}");
        visit.send(json!({"open_saved": listed(&visit, "name").len() - 1}));
        assert_eq!((visit.board().clone(), visit.state()), own, "{case}");
    }
}

#[test]
fn typing_through_the_text_of_a_saved_board_leaves_that_board() {
    let mut visit = Visit::first();
    visit.send(json!({"type": "w6 o9 s4"}));
    visit.finish_rolling();
    let passed = visit.state();
    visit.send(json!({"type": "b3 f5 b8"}));
    visit.send("roll_again");
    visit.finish_rolling();
    visit.send(json!({"type": "w6 o9 s4"}));
    visit.send(json!({"retype": "w6 o9 f2"}));
    visit.reload();
    visit.send(json!({"open_saved": listed(&visit, "name").len() - 1}));
    assert_eq!(visit.state(), passed);
}

#[test]
fn a_board_that_is_typed_key_by_key_is_one_item_and_deletes_nothing() {
    let mut visit = Visit::first();
    ["w6", "w6 o9", "w6 o9 s4"].into_iter().for_each(|text| visit.send(json!({"retype": text})));
    assert!(visit.player.effects("store").iter().all(|change| change["deleted"] == json!([])));
    assert_eq!(listed(&visit.another_tab(), "name").len(), 1);
}

#[test]
fn undo_beyond_a_board_as_it_was_opened_leaves_that_board_whole() {
    let openings: [fn(&mut Visit); 4] = [
        Visit::reload,
        |visit| [json!("deal_again"), json!({"open_saved": 0})].into_iter().for_each(|command| visit.send(command)),
        |visit| ["deal_again", "undo"].into_iter().for_each(|command| visit.send(command)),
        |visit| {
            visit.reload();
            visit.send(json!({"settle": 40}));
            visit.send("undo");
        },
    ];
    for (case, open) in openings.into_iter().enumerate() {
        let mut visit = with_own_board();
        visit.send(json!({"settle": 20}));
        let own = listed(&visit, "contents");
        open(&mut visit);
        visit.send("undo");
        assert_eq!(visit.view("saved_boards")["replaced_note"], "1 pick went. The earlier draft is kept.", "{case}");
        assert!(listed(&visit.another_tab(), "contents").contains(&own[0]), "{case}");
        visit.send("redo");
        assert_eq!(listed(&visit.another_tab(), "contents"), own, "{case}");
    }
}

#[test]
fn a_text_with_a_slip_outlasts_another_tabs_change_until_it_is_corrected() {
    let mut typist = Visit::first();
    let mut other = typist.another_tab();
    typist.send(json!({"type": "w6 z o9"}));
    other.player.catch_up();
    ["z", "b3", "b3 z", "b3 f5"].into_iter().for_each(|text| other.send(json!({"retype": text})));
    typist.player.catch_up();
    let text = |visit: &Visit| visit.player.game.session.workspace().invalid_text().map(String::from);
    assert_eq!([text(&typist), text(&typist.another_tab())], [Some("w6 z o9".into()), Some("w6 z o9".into())]);
    assert_eq!(text(&other), None);
    typist.send(json!({"retype": "w6 o9"}));
    assert_eq!(text(&typist.another_tab()), None);
}

#[test]
fn a_tab_with_an_older_text_that_has_a_slip_does_not_replace_what_was_typed_since() {
    let mut typist = Visit::first();
    typist.send(json!({"type": "w6 z"}));
    let mut other = typist.another_tab();
    typist.send(json!({"retype": "w6 z o9 b3"}));
    other.player.catch_up();
    other.send(json!({"retype": "f5"}));
    assert_eq!(other.another_tab().player.game.session.workspace().invalid_text(), Some("w6 z o9 b3"));
}

#[test]
fn a_board_is_listed_once_however_it_is_edited_and_a_mere_shuffle_not_at_all() {
    let mut visit = Visit::first();
    visit.send("deal_again");
    visit.send(json!({"robber": 3}));
    assert!(listed(&visit, "name").is_empty());
    let mut visit = with_own_board();
    for command in [json!({"enter": {"resource": "wheat"}}), json!({"players": 3}), json!("roll_again")] {
        visit.send(command);
    }
    visit.send(json!({"settle": 20}));
    visit.send("undo");
    assert_eq!(listed(&visit, "contents"), ["19 tiles, 1 harbour, 1 pick, 3 players: 10 wheat · 2 sheep · 9 forest …"]);
}

#[test]
fn an_uploaded_layout_is_listed_once_by_its_name_and_says_what_was_read() {
    let mut visit = Visit::first();
    visit.send(json!({"tab": "board"}));
    visit.upload("pair.in", TWO_TILES);
    assert_eq!(visit.view("panel")["tab"], "analysis");
    (0..3).for_each(|_| visit.send("deal_again"));
    visit.upload("catan_layout.in", BASE_FILE);
    visit.reload();
    assert_eq!(listed(&visit, "name"), ["catan_layout.in", "pair.in"]);
    visit.send(json!({"open_saved": 1}));
    let read =
        json!([{"name": "pair.in", "summary": "was read as 2 tiles, 10 spots: not a standard board.", "notes": []}]);
    assert_eq!(visit.view("panel")["files"], read);
}

#[test]
fn a_files_notes_outlast_a_reload_whatever_is_in_them() {
    let mut visit = Visit::first();
    let upload = Upload { name: "a&seed=1 é.in".into(), notes: vec!["line 1: “x\"\n&” is skipped".into()] };
    visit.player.game.session.edit(Edit::Layout(Layout::large(), Some(upload.clone()))).unwrap();
    visit.send("deal_again");
    visit.reload();
    let file = &visit.view("panel")["files"][0];
    assert_eq!((&file["name"], &file["notes"]), (&json!(upload.name), &json!(upload.notes)));
}

#[test]
fn a_link_that_is_only_looked_at_and_a_file_that_is_refused_store_nothing() {
    let mut visit = with_own_board();
    let stored = visit.player.stored_text();
    assert!(visit.player.open("a b c d e f\nc b g h i").is_err());
    visit.follow(FULL_DRAFT);
    visit.send(json!({"tab": "draft"}));
    assert_eq!(visit.player.stored_text(), stored);
}

#[test]
fn undoing_a_link_that_carries_a_saved_draft_on_leaves_that_draft_alone() {
    let mut visit = Visit::first();
    visit.follow("seed=7&settled=0");
    visit.send(json!({"settle": 2}));
    let own = listed(&visit, "contents");
    visit.follow("seed=7&settled=0.2.4");
    (0..3).for_each(|_| visit.send("undo"));
    assert_eq!((visit.board().settled.len(), listed(&visit, "contents")), (0, own));
}

#[test]
fn the_picks_that_fewer_players_drop_are_named_and_can_be_had_back() {
    let mut visit = Visit::first();
    visit.follow(FULL_DRAFT);
    let drafted = visit.board().clone();
    visit.send(json!({"players": 3}));
    visit.send(json!({"players": 4}));
    assert_eq!(visit.view("saved_boards")["replaced_note"], "2 picks went. The earlier draft is kept.");
    visit.send("go_back");
    assert_eq!(visit.board(), &drafted);
}

#[test]
fn a_deleted_board_is_gone_for_good() {
    for is_open in [false, true] {
        let mut visit = with_own_board();
        let own = visit.board().clone();
        if !is_open {
            visit.send("deal_again");
        }
        visit.send(json!({"delete_saved": 0}));
        visit.send("undo");
        assert_eq!(visit.view("saved_boards"), json!({"boards": [], "replaced_note": null}));
        visit.reload();
        assert!(listed(&visit, "name").is_empty() && visit.board().faces != own.faces);
    }
}

#[test]
fn two_tabs_keep_each_others_boards_edits_and_deletions() {
    let mut one = with_own_board();
    let mut other = one.another_tab();
    one.send(json!({"settle": 20}));
    other.send(json!({"enter": {"harbour": null}}));
    other.upload("pair.in", TWO_TILES);
    let kinds = |visit: &Visit| -> Vec<String> {
        listed(visit, "contents").iter().map(|contents| contents.split(':').next().unwrap().into()).collect()
    };
    let all = ["2 tiles, 10 spots", "19 tiles, 2 harbours, 1 pick", "19 tiles, 1 harbour, 2 picks"];
    assert_eq!(kinds(&one.another_tab()), all);

    one.player.catch_up();
    one.send(json!({"delete_saved": 1}));
    other.send("roll_again");
    assert_eq!(kinds(&one.another_tab()), [all[0], all[2]]);
}

#[test]
fn a_board_that_is_open_in_two_tabs_follows_the_edits_of_either_and_stays_one_board() {
    let mut one = with_own_board();
    let mut other = one.another_tab();
    one.send(json!({"settle": 20}));
    other.player.catch_up();
    assert_eq!(other.state(), one.state());
    other.send(json!({"settle": 40}));
    one.player.catch_up();
    assert_eq!((spots(one.board()), listed(&one, "name").len()), ([9, 20, 40].map(Spot).into(), 1));
}

#[test]
fn a_board_that_two_tabs_have_each_entered_is_listed_once_and_deleted_at_once() {
    let mut tabs = [Visit::first(), Visit::first()];
    tabs[1] = tabs[0].another_tab();
    for tab in &mut tabs {
        tab.send(json!({"type": WHOLE_BOARD}));
    }
    let mut later = tabs[0].another_tab();
    assert_eq!(listed(&later, "name").len(), 1);
    later.send(json!({"delete_saved": 0}));
    assert!(listed(&later.another_tab(), "name").is_empty());
}

#[test]
fn a_typed_board_that_is_undone_in_one_step_is_still_saved() {
    let mut visit = Visit::first();
    visit.send(json!({"type": WHOLE_BOARD}));
    let typed = visit.board().clone();
    visit.send("undo");
    assert_eq!(visit.view("saved_boards")["replaced_note"], "Your earlier board is kept.");
    visit.reload();
    visit.send(json!({"open_saved": 0}));
    assert_eq!(visit.board(), &typed);
}

#[test]
fn leaving_links_that_were_only_looked_at_brings_the_users_own_board_back() {
    let mut visit = with_own_board();
    let own = visit.state();
    for query in [FULL_DRAFT, "seed=8", ""] {
        visit.follow(query);
        assert_eq!(visit.state() == own, query.is_empty());
    }
}

#[test]
fn version_1s_board_is_among_the_saved_ones() {
    let released = project_file("tests/fixtures/catan-v1.json");
    let mut visit = Visit::with(&Storage::with_text(&released));
    visit.send("deal_again");
    visit.reload();
    visit.send(json!({"open_saved": 0}));
    let shown = Visit::with(&Storage::with_text(&released));
    assert_eq!((visit.board(), visit.state()), (shown.board(), shown.state()));
    assert_eq!((spots(visit.board()), visit.board().robber), (vec![Spot(9), Spot(12)], Some(Tile(4))));
}

#[test]
fn a_board_that_breaks_the_rules_is_damaged() {
    let stored = with_own_board().player.stored_text();
    for (whole, damaged) in [(r#""number":10"#, r#""number":13"#), (r#""counts":["#, r#""counts":[1"#)] {
        assert!(read_items::<Stored>(&stored.replace(whole, damaged)).is_err(), "{damaged}");
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn nothing_but_a_roll_or_a_deletion_takes_a_saved_boards_dice(seed: u64) {
        let commands = [
            json!("deal_again"),
            json!("restart_draft"),
            json!("undo"),
            json!("undo"),
            json!("redo"),
            json!({"open_saved": 0}),
            json!({"open_saved": 1}),
            json!({"enter": "clear"}),
            json!({"enter": {"harbour": null}}),
            json!({"retype": WHOLE_BOARD}),
            json!({"retype": "w6 f9"}),
            json!({"players": 3}),
            json!({"players": 4}),
        ];
        let mut tabs = <[Visit; 2]>::from(rolled_apart());
        let old_link = super::practice::link_of(tabs[0].board());
        let mut random = Random::new(seed, "test", 0);
        for _ in 0..30 {
            let tab = &mut tabs[random.index(2)];
            match random.index(8) {
                0 => tab.follow(&old_link),
                1 => tab.reload(),
                2 | 3 => tab.player.catch_up(),
                _ => tab.send(commands[random.index(commands.len())].clone()),
            }
            let rolls = saved_rolls(&tab.another_tab());
            prop_assert!(rolls.contains(&5000) && rolls.contains(&7000), "{rolls:?}");
        }
    }

    #[test]
    fn undo_and_then_redo_changes_nothing_that_is_shown_or_stored(seed: u64) {
        let commands = [
            json!("deal_again"),
            json!("roll_again"),
            json!("restart_draft"),
            json!("undo"),
            json!("redo"),
            json!({"enter": "clear"}),
            json!({"enter": {"resource": "ore"}}),
            json!({"enter": {"harbour": null}}),
            json!({"type": "w6 o9 s4"}),
            json!({"retype": "w6 f9"}),
            json!({"players": 3}),
        ];
        let mut visit = with_own_board();
        let mut random = Random::new(seed, "test", 0);
        let seen = |visit: &Visit| -> (Value, _, _) {
            let reloaded = visit.another_tab();
            let mut saved = listed(&reloaded, "contents");
            saved.sort();
            (visit.state(), visit.editor().cursor(), (reloaded.state(), saved))
        };
        for _ in 0..20 {
            visit.send(commands[random.index(commands.len())].clone());
            if visit.editor().can_undo() {
                let before = seen(&visit);
                visit.send("undo");
                visit.send("redo");
                prop_assert_eq!(seen(&visit), before);
            }
        }
    }
}
