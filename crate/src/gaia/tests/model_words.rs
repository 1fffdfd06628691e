//! The words that models are made of: neighbours, generations, wrapping, sliders, headings, scents and inheritance.

use super::{count, counter, counts, members, run_to, world};
use crate::engine::prelude::*;
use crate::gaia::files::kinds::sliders;
use crate::gaia::files::limits::tick_limit;
use crate::gaia::files::stored::{save, save_writer};
use crate::gaia::files::{load, rules_text};
use crate::gaia::rules::editing::edits::Editor;
use crate::gaia::rules::start::Start;
use crate::gaia::rules::world::World;

/// `a`, `b` and `c` are an ant, a bee and a cow, and `x` is an obstacle. Kinds that the rules leave out have no rules.
fn text(rows: &str, rules: &str) -> String {
    let missing: String = ["ant", "bee", "cow"]
        .iter()
        .filter(|name| !rules.contains(&format!("kind {name}")))
        .map(|name| format!("\nkind {name}"))
        .collect();
    let keys = "key . grass\nkey a grass ant\nkey b grass bee\nkey c grass cow\nkey x grass obstacle";
    format!("gaia maps 1\n{keys}\nlevel\n{}\ngaia rules 2\n{rules}{missing}", rows.replace(' ', "\n"))
}

fn map(rows: &str, rules: &str) -> World {
    world(&text(rows, rules))
}

fn rows_after(mut world: World, ms: u64) -> String {
    run_to(&mut world, ms);
    let mark = |cell| {
        world
            .at(cell)
            .map_or('.', |entity| world.kind(entity).name.chars().next().unwrap())
            .to_string()
            .replace('o', "x")
    };
    let marks: Vec<_> = world.grid().cells().map(mark).collect();
    marks.chunks(world.grid().size.x as usize).map(<[_]>::concat).collect::<Vec<_>>().join(" ")
}

fn fault(rules: &str) -> String {
    load::file(&text("a", rules), 1).err().unwrap().message
}

#[test]
fn neighbours_are_counted_at_the_sides_all_round_or_within_a_reach_and_as_a_share_of_the_occupied() {
    let holds = |condition: &str| {
        let mut world = map("..b.. .bb.. ..ac. ...b. b....", &format!("kind ant\nwhen {condition}: vanish"));
        counts(&mut world, "ant", [1000]) == [0]
    };
    for (holding, failing) in [
        ("exactly 1 of the 4 neighbours are bee", "exactly 2 of the 4 neighbours are bee"),
        ("at least 3 of the 8 neighbors are bee", "at least 4 of the 8 neighbours are bee"),
        ("fewer than 4 of the 8 neighbours are bee", "fewer than 3 of the 8 neighbours are bee"),
        ("at least 75% of the 8 neighbours are bee", "at least 76% of the 8 neighbours are bee"),
        ("at least 50 percent of the 4 neighbours are bee", "fewer than 50 % of the 4 neighbours are bee"),
        ("at least 4 of those within 2 are bee", "at least 5 of those within 2 are bee"),
        ("at least 5 of those within 3 are bee", "fewer than 80% of those within 2 are bee"),
    ] {
        assert_eq!([holding, failing].map(holds), [true, false], "{holding}");
    }
}

#[test]
fn where_all_act_at_once_each_sees_the_last_generation() {
    let rules = "world\nall act at once every 0.05 s\nkind ant\nwhen next to a bee: become a bee\nkind bee\nalways: become a cow";
    assert_eq!([50, 100, 149].map(|ms| rows_after(map("aaabaaa", rules), ms)), ["aabcbaa", "abcccba", "abcccba"]);
    let swapping = "world\nall act at once every 1 s\nkind ant\ncounter mood starts at 1\nwhen next to a bee and its mood is below 1: set mood to 0\n\
        kind bee\ncounter mood starts at 0\nwhen next to an ant and its mood is at least 1: set mood to 1";
    let mut world = map("ab .. ba", swapping);
    run_to(&mut world, 1000);
    assert_eq!(world.in_order().map(|entity| counter(&world, entity, "mood")).collect::<Vec<_>>(), [0, 1, 1, 0]);
}

#[test]
fn of_two_that_want_one_cell_neither_side_of_the_map_always_gets_it() {
    let rules = "world\nall act at once every 1 s\nkind ant\nalways: make an ant\nkind bee\nalways: make a bee";
    let ants_win = |&seed: &u64| rows_after(load::file(&text("a.b", rules), seed).unwrap().world, 1000) == "aab";
    assert!((35..=65).contains(&(0..100).filter(ants_win).count()));
}

#[test]
fn a_sleeping_cell_wakes_when_the_user_changes_the_ground_or_the_rules() {
    let rules = "world\nall act at once every 0.1 s\nslider need is 2 from 1 to 2\nkind ant\nwhen on lava: vanish\nkind bee\nwhen at least need of the 4 neighbours are cow: vanish";
    let mut world = map("a.bc", rules);
    run_to(&mut world, 1000);
    let cell = world.grid().cell(IVec2::ZERO).unwrap();
    let lava = world.terrain_mut().names.number("lava").ok().unwrap();
    world.terrain_mut().set(cell, lava);
    assert_eq!(counts(&mut world, "ant", [1000, 1100, 2000]), [1, 0, 0]);
    let rulebook = sliders::moved(world.rulebook(), "need", "1").unwrap();
    Editor::new(&mut world).replace_rules(rulebook.into());
    assert_eq!(counts(&mut world, "bee", [2000, 2100]), [1, 0]);
}

#[test]
fn empty_cells_act_ten_times_a_second_in_a_world_without_generations() {
    assert_eq!(rows_after(map("a.....", "empty cell\nwhen next to an ant: become an ant"), 300), "aaaa..");
}

#[test]
fn a_world_that_wraps_has_no_edge_for_steps_or_for_what_is_near_and_counts_each_cell_once() {
    assert_eq!(rows_after(map("..a ...", "world\nwraps round\nkind ant\nalways: go ahead"), 1000), "a.. ...");
    assert_eq!(rows_after(map("..a ...", "kind ant\nalways: go ahead"), 1000), "..a ...");
    let hunter = "world\nwraps around\nkind ant\nwhen next to a bee: eat it\nwhen within 3 of a bee: chase it";
    assert_eq!(rows_after(map(".a.......b.", hunter), 3000), "..........a");
    for (least, expected) in [(1, ".b.. ...."), (2, "ab.. ....")] {
        let rules = format!("world\nwraps round\nkind ant\nwhen at least {least} of those within 16 are bee: vanish");
        assert_eq!(rows_after(map("ab.. ....", &rules), 1000), expected);
    }
}

#[test]
fn a_slider_stands_for_any_number_and_the_text_keeps_its_name() {
    let rules = "world\nslider Wait is 2 from 1 to 5 in steps of 0.5\nslider odds is 100 from 0 to 100\nkind ant\nacts every wait s\nwhen by odds% chance: vanish";
    let mut world = map("a", rules);
    let written = rules_text::write(&world, &[]);
    assert!(written.contains("acts every Wait s\n  when by odds% chance"), "{written}");
    assert_eq!(rules_text::read(&written, &world).unwrap().value.rulebook.definitions, world.rulebook().definitions);
    assert_eq!(counts(&mut world, "ant", [1999, 2000]), [1, 0]);
}

#[test]
fn a_line_that_cannot_be_meant_is_refused_with_its_cause() {
    for (rules, cause) in [
        (
            "world\nslider far is 2 from 0 to 9\nkind ant\nwhen within far of a bee: vanish",
            "“far” doesn't fit here: “0” is not a whole number from 1",
        ),
        (
            "world\nslider far is 2 from 1 to 9 in steps of 0.5\nkind ant\nalways: score far",
            "“1.5” is not a whole number",
        ),
        ("world\nslider far is 12 from 1 to 9", "goes from 1 to 9, and so can't be 12"),
        ("world\nslider far is 2 from 9 to 1", "the smaller number comes first"),
        ("world\nslider bee is 2 from 1 to 9", "“bee” already names a kind"),
        ("kind ant\nwhen by odds% chance: vanish", "“odds” is neither a number nor a slider's name"),
        ("kind ant\nwraps round", "belongs under the heading “world”"),
        ("world\nalways: wander", "belongs under a kind"),
        ("empty cell\nalways: wander", "nothing that an empty cell can do"),
        ("kind ant\nwhen at least 2 of the 6 neighbours are bee: vanish", "4 or 8 neighbours"),
        ("kind ant\nalways: leave 1 of p, leave 1 of q, leave 1 of r, leave 1 of t", "limit of 3 scents"),
    ] {
        assert!(fault(rules).contains(cause), "{}", fault(rules));
    }
}

#[test]
fn a_kind_may_still_be_named_world_or_empty() {
    let world = world("Rows: 2\nCols: 2\nworld 0 0\ngaia rules 1\nkind world\nalways: become an empty\nkind empty");
    assert_eq!(rows_after(world, 1000), "e. ..");
}

#[test]
fn an_entity_goes_straight_at_any_angle_and_not_between_two_corners() {
    let once = |turn: &str| {
        format!(
            "kind ant\ncounter done starts at 0\nwhen done is below 1: {turn}, set done to 1, go on\nalways: go ahead"
        )
    };
    let mut world =
        map(&format!("a{} {}", ".".repeat(39), vec![".".repeat(40); 29].join(" ")), &once("turn right 30°"));
    run_to(&mut world, 40_000);
    // 40 cells at 30° are 34.6 across and 20 down.
    assert_eq!(world.grid().position(members(&world, "ant").next().unwrap().cell), ivec2(35, 20));
    assert_eq!(rows_after(map("ax. x.. ...", &once("turn right 45 degrees")), 5000), "ax. x.. ...");
    assert_eq!(rows_after(map("... ... a..", &once("turn left 90 degrees")), 5000), "a.. ... ...");
}

#[test]
fn what_is_ahead_hides_what_is_behind_it_and_going_ahead_stops_at_it() {
    let rules = "kind ant\nwhen seeing a bee up to 4 ahead: eat it\nalways: go ahead by 9 cells";
    let after = |rows| rows_after(map(rows, rules), 1000);
    assert_eq!(["a...b.", "a....b", "a.c.b."].map(after), ["a.....", "....ab", ".ac.b."]);
}

#[test]
fn a_scent_spreads_evenly_keeps_its_sum_stops_at_walls_and_can_be_followed() {
    let source = "kind bee\nacts every 0.1 s\nalways: leave 1000 of musk, vanish";
    let mut world =
        map("...x. .b.x. ...x.", &format!("world\nscent musk spreads 40% and fades 0% each tick\n{source}"));
    let strengths =
        |world: &World| world.grid().cells().map(|cell| world.scents()[0].at(cell).round() as u32).collect::<Vec<_>>();
    run_to(&mut world, 200);
    assert_eq!(strengths(&world), [0, 100, 0, 0, 0, 100, 600, 100, 0, 0, 0, 100, 0, 0, 0]);
    run_to(&mut world, 30_000);
    assert_eq!(strengths(&world), [111, 111, 111, 0, 0].repeat(3));

    let mut world = map("b", &format!("world\nscent musk spreads 40% and fades 50% each tick\n{source}"));
    run_to(&mut world, 400);
    assert_eq!(strengths(&world), [125]);

    let rules = "kind bee\nacts every 0.1 s\nalways: leave 9 of musk\nkind ant\nacts every 0.5 s\nwhen within 1 of a bee: eat it\nalways: turn towards more musk, go ahead";
    let mut world = map("a........ ......... ......... ......... ......... ....b.... .........", rules);
    assert_eq!(counts(&mut world, "bee", [6000]), [0]);
}

#[test]
fn a_child_has_its_makers_counter_give_or_take_and_a_counter_can_set_the_pace() {
    let rules = "kind ant\nacts every 0.1 s\ncounter size starts at 50\nalways: make a bee within 16\nkind bee\ncounter size starts at 0\ninherits size give or take 2";
    let mut world = map(&format!("a{}", &["........."; 9].join(" ")[1..]), rules);
    run_to(&mut world, 8000);
    let mut sizes: Vec<_> = members(&world, "bee").map(|bee| counter(&world, bee, "size")).collect();
    sizes.sort_unstable();
    sizes.dedup();
    assert_eq!(sizes, [48, 49, 50, 51, 52]);

    let mut world = map("a", "kind ant\nacts speed times every 2 s\ncounter speed starts at 8\nalways: score 1");
    run_to(&mut world, 10_000);
    assert_eq!(world.stats.delivered, 40);
}

#[test]
fn a_jump_reaches_any_free_cell_and_fails_in_a_full_world() {
    let rules = "kind ant\nalways: jump to a free cell\nalways: vanish";
    assert_eq!(rows_after(map("abbb bbb.", rules), 1000), ".bbb bbba");
    assert_eq!(rows_after(map("ab", rules), 1000), ".b");
}

#[test]
fn rules_that_would_hold_up_the_page_wait_and_say_so() {
    let rules = "gaia rules 2\nempty cell\nwhen fewer than 1 of those within 16 are ant: become an ant\nkind ant";
    let mut large = world(&format!("Rows: 600\nCols: 600\n{rules}"));
    run_to(&mut large, 1000);
    assert!(count(&large, "ant") == 0 && tick_limit(&large).unwrap().contains("150,000,000 cells"));
    let mut scented = world("Rows: 600\nCols: 600\nant 0 0\ngaia rules 2\nkind ant\nalways: leave 1 of musk");
    run_to(&mut scented, 2000);
    assert!(scented.scents()[0].is_empty() && tick_limit(&scented).unwrap().contains("262,144 cells"));
}

#[test]
fn an_entity_is_never_its_own_neighbour_or_victim() {
    let lonely = "when at least 1 of the 8 neighbours are ant: vanish";
    let moving = format!("world\nall act at once every 1 s\nkind ant\nalways: go ahead, go on\n{lonely}");
    assert_eq!(rows_after(map("... a.. ...", &moving), 1000), "... .a. ...");
    let ring =
        format!("world\nwraps round\nkind ant\ntramples an ant\n{lonely}\nalways: turn left 90 degrees, go ahead");
    assert_eq!(rows_after(map(".a..", &ring), 1000), ".a..");
}

#[test]
fn a_thing_dead_ahead_is_turned_from_to_either_side() {
    let rules = "kind ant\nwhen next to a bee: Turn away from it up to 90 Degree, go ahead by 1 cell";
    let goes_up =
        |&seed: &u64| rows_after(load::file(&text(".. ab ..", rules), seed).unwrap().world, 1000) == "a. .b ..";
    assert!((35..=65).contains(&(0..100).filter(goes_up).count()));
}

#[test]
fn a_chart_changes_nothing_in_the_world() {
    let rules = "world\nchart the number of cow\nkind bee\nalways: leave 1000 of musk";
    let mut world = map("b.c.", rules);
    run_to(&mut world, 5000);
    assert_eq!(
        world.grid().cells().map(|cell| world.scents()[0].at(cell) > 0.0).collect::<Vec<_>>(),
        [true, true, false, false]
    );
}

#[test]
fn a_cell_that_another_disturbs_in_a_generation_does_the_same_whether_or_not_it_slept() {
    let eating = "kind bee\ncounter load starts at 1\nwhen load is below 1: vanish\nkind ant\nwhen after 0.5 s and next to a bee: take 1 load from it";
    let painting =
        "empty cell\nwhen on red: become a cow\nkind ant\nwhen after 0.5 s: jump to a free cell, paint the ground red";
    for (rules, seed) in [eating, painting].into_iter().flat_map(|rules| (0..4).map(move |seed| (rules, seed))) {
        let text = text("ab..ab.. ........ ab..ab..", &format!("world\nall act at once every 0.1 s\n{rules}"));
        let [straight, mut stopped] = [(); 2].map(|()| load::file(&text, seed).unwrap());
        run_to(&mut stopped.world, 400);
        let resumed = save::read(&save_writer::write(&stopped.world, &stopped.origin)).unwrap();
        assert_eq!(rows_after(resumed.world, 500), rows_after(straight.world, 500));
    }
}

#[test]
fn a_world_whose_generations_are_left_out_can_still_be_saved_and_opened() {
    let rules = "world\nall act at once every 0.1 s\nempty cell\nwhen within 16 of an ant: become an ant\nkind ant\nacts every 0.5 s\nalways: vanish";
    let mut loaded = super::loaded(&format!("background grass 449 449\nant 0 0\ngaia rules 2\n{rules}"));
    run_to(&mut loaded.world, 2000);
    assert_eq!(count(&save::read(&save_writer::write(&loaded.world, &loaded.origin)).unwrap().world, "ant"), 1);
}

#[test]
fn only_a_slider_scatters_a_stock_kind_and_never_one_that_is_placed() {
    assert_eq!(count(&map("....", "kind tree\nstarts on 50% of the cells"), "tree"), 0);
    let start = Start::of(&map(
        "a... ....",
        "world\nslider odds is 0 from 0 to 100\nkind ant\nstarts on odds% of the cells\nkind tree\nstarts on odds% of the cells",
    ));
    let at = |odds| {
        let world = start.under(sliders::moved(&start.rulebook, "odds", odds).unwrap()).run(0).world;
        ["ant", "tree"].map(|kind| count(&world, kind))
    };
    assert_eq!(["0", "25", "50"].map(at), [[1, 0], [1, 2], [1, 4]]);
}

#[test]
fn a_new_seed_draws_anew_what_a_things_line_left_open() {
    let text = "background grass 3 3\nbug 1 1\ngaia rules 1\nkind bug\nacts every 1 to 9 s\ncounter size starts at 0 to 1000\nalways: stroll";
    let values =
        |world: &World| world.in_order().map(|bug| (bug.state.period_ms, bug.state.counters)).collect::<Vec<_>>();
    let start = Start::of(&world(text));
    for seed in 2..5 {
        assert_eq!(
            values(&Start { seed, ..start.clone() }.run(0).world),
            values(&load::file(text, seed).unwrap().world)
        );
    }
}
