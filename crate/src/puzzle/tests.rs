mod placements;

use proptest::prelude::*;
use serde_json::json;

use super::files::{PuzzleLink, load};
use super::rules::par::ParSearch;
use super::rules::piece::{Piece, SLOTS};
use super::rules::placement::Placement;
use super::rules::valley::{SIDE, ValleyId};
use super::*;
use crate::engine::daily::twists::gaia::{GAIA, Problem};
use crate::engine::input::Point;
use crate::engine::testing::{DAILY_SEED, Player, seeded};

fn player(query: &str) -> Player<Puzzle> {
    let mut player = Player::new(Puzzle::new(1), query);
    player.input(Input::Resize(Point(600.0, 600.0)));
    player
}

fn daily_player() -> Player<Puzzle> {
    player(&format!("seed={DAILY_SEED}"))
}

fn middle(at: IVec2) -> Point {
    Point(f64::from(at.x) * 50.0 + 25.0, f64::from(at.y) * 50.0 + 25.0)
}

fn tap(player: &mut Player<Puzzle>, at: IVec2) {
    player.click(middle(at).vec());
}

fn place_all(player: &mut Player<Puzzle>) {
    for (index, piece) in player.game.session.valley().pieces().into_iter().enumerate() {
        tap(player, player.game.session.valley().allowed_cells(piece)[index]);
    }
}

fn address(player: &Player<Puzzle>) -> String {
    player.effects("set_link").pop().unwrap().as_str().unwrap().into()
}

#[test]
fn golden_day() {
    let mut player = daily_player();
    player.wait(16);
    let par = player.game.session.par().unwrap();
    assert_eq!(
        json!([
            player.game.session.baseline(),
            par.score,
            PuzzleLink::query(player.game.session.valley().id, par.placement)
        ]),
        json!([15, 47, "mode=puzzle&seed=1020260308&blacksmith=7.11&bridge=7.2&tower=2.8"])
    );
}

#[test]
fn taps_place_the_pieces_in_turn_and_the_address_brings_them_back() {
    let mut first = daily_player();
    first.command(r#""run""#);
    assert_eq!(first.state()["phase"], "placing");
    place_all(&mut first);
    assert_eq!(first.view("panel")["can_run"], true);
    let reloaded = first.another_tab(&address(&first));
    assert_eq!(reloaded.state(), first.state());
    assert_eq!(player(first.view("panel")["link"].as_str().unwrap()).state()["pieces"], json!([]));
    let own = first.state();
    let friends = format!("seed={DAILY_SEED}&blacksmith=10.8");
    first.enter(&friends).unwrap();
    assert_eq!(first.state(), own);
}

#[test]
fn the_dailys_link_leads_back_to_the_pieces_that_made_the_score_and_other_pieces_are_practice() {
    let link = format!("seed={DAILY_SEED}");
    let mut first = daily_player();
    let mut open = first.another_tab(&link);
    place_all(&mut first);
    open.catch_up();
    assert_eq!(open.state()["pieces"], first.state()["pieces"]);
    first.command(r#""run""#);
    first.wait(600);
    first.wait(600);
    first.command(r#""skip""#);
    let (scored, report) = (first.state(), first.report());
    assert_eq!((&report["status"], &report["is_first_try"]), (&json!("over"), &json!(true)));

    first.wait(600);
    first.command(r#""again""#);
    let free = first.game.session.valley().allowed_cells(Piece::Blacksmith)[9];
    tap(&mut first, free);
    let practice_link = address(&first);
    let practice = first.another_tab(&practice_link);
    let mut revisiting = first.another_tab(&link);
    revisiting.enter(&practice_link).unwrap();
    assert_eq!(revisiting.state()["pieces"], first.state()["pieces"]);
    assert_ne!(first.state()["pieces"], scored["pieces"]);
    assert_eq!(
        (&practice.state()["pieces"], &practice.report()["is_first_try"]),
        (&first.state()["pieces"], &json!(false))
    );

    open.catch_up();
    first.enter(&link).unwrap();
    for mut tab in [first.another_tab(&link), open, first] {
        tab.wait(16);
        assert_eq!((tab.state(), tab.report()), (scored.clone(), report.clone()));
    }
}

#[test]
fn a_friends_address_brings_their_pieces_but_to_the_dailys_valley_only_on_request() {
    for (seed, shown) in [(DAILY_SEED, 0), (7, SLOTS)] {
        let mut friend = player(&format!("seed={seed}"));
        place_all(&mut friend);
        let mut opened = player(&address(&friend));
        assert_eq!(opened.game.session.placement().pieces().count(), shown);
        assert_eq!(address(&opened).contains("tower"), shown > 0);
        assert_eq!(opened.view("panel")["has_withheld_pieces"], shown == 0);
        opened.command(r#""place_withheld_pieces""#);
        assert_eq!((opened.state(), address(&opened)), (friend.state(), address(&friend)));
    }
}

#[test]
fn each_address_of_one_valley_brings_back_its_own_practice_pieces() {
    let mut player = player("seed=7");
    let cells = player.game.session.valley().allowed_cells(Piece::Blacksmith).to_vec();
    let visits = [cells[0], cells[9]].map(|cell| {
        player.command(r#"{"choose":"blacksmith"}"#);
        tap(&mut player, cell);
        (address(&player), player.game.session.placement())
    });
    assert_ne!(visits[0].1, visits[1].1);
    for (link, placement) in visits {
        player.enter(&link).unwrap();
        assert_eq!((address(&player), player.game.session.placement()), (link, placement));
    }
}

#[test]
fn a_taken_cell_is_refused_the_river_takes_the_bridge_and_a_piece_can_be_dragged() {
    let mut player = daily_player();
    let land = player.game.session.valley().allowed_cells(Piece::Blacksmith).to_vec();
    let river = player.game.session.valley().allowed_cells(Piece::Bridge).to_vec();
    let world = player.game.session.world();
    let taken = world.grid().position(world.in_order().next().unwrap().cell);
    tap(&mut player, taken);
    assert!(player.view("panel")["hint"].as_str().unwrap().contains("can't go there"));
    tap(&mut player, river[0]);
    tap(&mut player, land[0]);
    player.input(Input::Press(middle(land[0])));
    player.input(Input::Release(middle(land[5])));
    let placed: Vec<_> = player.game.session.placement().pieces().collect();
    assert_eq!(placed, [(Piece::Blacksmith, land[5]), (Piece::Bridge, river[0])]);

    let link = format!("seed={DAILY_SEED}&tower={}.{}", river[0].x, river[0].y);
    player.enter(&link).unwrap();
    player.enter("seed=7&problem=fire&tower=1.2").unwrap();
    assert_eq!(player.effects("notice").iter().filter(|notice| notice.to_string().contains("left out")).count(), 2);
    assert!(player.enter("seed=7&tower=12.0").unwrap_err().message.contains("tower"));
}

#[test]
fn the_valley_is_seen_at_work_until_the_first_piece_and_that_changes_no_result() {
    let mut watched = daily_player();
    let mut unwatched = daily_player();
    for _ in 0..100 {
        watched.wait(400);
    }
    assert!(watched.state()["delivered"].as_u64().unwrap() > 0 && watched.report()["status"] == "fresh");
    for player in [&mut watched, &mut unwatched] {
        place_all(player);
        player.wait(400);
        assert_eq!(player.state()["delivered"], 0);
        player.command(r#""run""#);
        player.wait(16);
    }
    assert_eq!(watched.report(), unwatched.report());
}

#[test]
fn the_keys_alone_place_a_piece() {
    let mut player = daily_player();
    let at = player.game.session.valley().allowed_cells(Piece::Tower)[0];
    player.press(Key::Letter('3'));
    for (key, times) in [(Key::Left, SIDE), (Key::Up, SIDE), (Key::Right, at.x), (Key::Down, at.y), (Key::Action, 1)] {
        for _ in 0..times {
            player.press(key);
        }
    }
    assert_eq!(player.state()["pieces"], json!([{"kind": "tower", "x": at.x, "y": at.y}]));
}

#[test]
fn of_two_devices_that_have_run_a_valley_the_one_with_a_score_keeps_its_pieces() {
    let [mut unscored, mut scored] = [(); 2].map(|()| daily_player());
    place_all(&mut unscored);
    unscored.command(r#""run""#);
    let valley = scored.game.session.valley();
    let blacksmith = *valley.allowed_cells(Piece::Blacksmith).last().unwrap();
    let placement = unscored.game.session.placement().with(Piece::Blacksmith, blacksmith);
    assert_ne!(placement, unscored.game.session.placement());
    scored.wait(5000);
    scored.game.session.set_placement(placement);
    scored.command(r#""run""#);
    scored.wait(16);
    scored.storage.put(unscored.storage.rows().settled);
    assert_eq!(scored.reload(&format!("seed={DAILY_SEED}")).game.session.placement(), placement);
}

#[test]
fn a_tab_that_has_run_the_valley_takes_over_the_pieces_of_a_device_that_ran_it_earlier() {
    let [mut earlier, mut later] = [(); 2].map(|()| daily_player());
    later.storage.date_after(5000);
    let cell = *later.game.session.valley().allowed_cells(Piece::Blacksmith).last().unwrap();
    place_all(&mut earlier);
    later.game.session.set_placement(earlier.game.session.placement().with(Piece::Blacksmith, cell));
    for device in [&mut earlier, &mut later] {
        device.command(r#""run""#);
        device.wait(16);
    }
    later.storage.put(earlier.storage.rows().settled);
    later.catch_up();
    assert_eq!(later.state()["pieces"], earlier.state()["pieces"]);
}

#[test]
fn the_score_is_settled_before_the_run_and_is_what_is_then_seen() {
    let mut player = daily_player();
    place_all(&mut player);
    player.command(r#""run""#);
    player.game.tick(16, &mut || false, &mut player.out);
    assert_eq!((&player.state()["phase"], &player.report()["status"]), (&json!("waiting"), &json!("scoring")));
    player.wait(16);
    let decided = player.report();
    assert_eq!(
        (&decided["status"], &player.view("panel")["caption"]),
        (&json!("decided"), &json!("The miners are at work."))
    );
    while player.state()["phase"] == "watching" {
        player.wait(37);
    }
    let state = player.state();
    let over = player.report();
    assert_eq!((&over["status"], &over["score"]), (&json!("over"), &decided["score"]));
    assert_eq!(over["score"], 100 * state["delivered"].as_u64().unwrap() / state["par"].as_u64().unwrap());

    player.command(r#""again""#);
    assert_eq!(player.state(), state, "that was the second half of a double tap");
    for command in [r#""watch_par""#, r#""skip""#] {
        player.wait(500);
        player.command(command);
    }
    assert_eq!((&player.state()["delivered"], player.report()), (&state["par"], over));
    player.wait(500);
    player.command(r#""again""#);
    assert_eq!((&player.state()["pieces"], &player.state()["delivered"]), (&state["pieces"], &json!(0)));
}

#[test]
fn a_link_without_a_seed_leaves_the_dailys_valley_for_one_that_is_not_reported() {
    let mut player = daily_player();
    player.enter("mode=puzzle").unwrap();
    assert!(player.game.session.daily_report().is_none() && !address(&player).contains(&DAILY_SEED.to_string()));
}

#[test]
fn where_the_search_is_cut_makes_no_difference() {
    let valley = load(ValleyId::new(7, Problem::Mine));
    let mut whole = ParSearch::new(&valley);
    let mut cut = ParSearch::new(&valley);
    whole.work(&valley, &mut || true);
    while cut.par().is_none() {
        let mut slices = 0..3;
        cut.work(&valley, &mut || slices.next().is_some());
    }
    assert_eq!(cut.par(), whole.par());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_valley_has_room_for_each_piece_and_burns_or_works_with_no_pieces(seed: u64, index in 0..GAIA.all().count()) {
        let twist = GAIA.all().nth(index).unwrap();
        let valley = load(ValleyId { seed, setting: twist.change, stars: twist.stars });
        prop_assert!(valley.pieces().into_iter().all(|piece| valley.allowed_cells(piece).len() >= 5));
        let baseline = valley.score(Placement::default());
        match valley.problem() {
            Problem::Mine => prop_assert!(baseline > 0),
            Problem::Fire | Problem::Harvest => prop_assert_eq!(baseline, 0),
            Problem::Ants => prop_assert!(baseline < 200),
        }
    }
}

#[test]
fn each_problem_has_its_own_pieces_which_its_address_brings_back() {
    let mut player = player("seed=7");
    for (problem, first_piece) in [("harvest", "mill"), ("fire", "wizard"), ("ants", "left"), ("mine", "blacksmith")] {
        player.game.tick(500, &mut || false, &mut player.out);
        player.command(r#""new_valley""#);
        place_all(&mut player);
        let state = player.state();
        assert_eq!(json!([state["problem"], state["pieces"][0]["kind"]]), json!([problem, first_piece]));
        assert_eq!(self::player(&address(&player)).state()["pieces"], state["pieces"]);
    }
}

#[test]
fn par_is_watched_beside_the_players_own_run() {
    let mut player = daily_player();
    place_all(&mut player);
    for command in [r#""run""#, r#""skip""#, r#""watch_par""#, r#""skip""#] {
        player.command(command);
        player.wait(500);
    }
    let session = &player.game.session;
    let screen = player.screen();
    assert!(session.score() < session.par().unwrap().score);
    for text in ["Yours".into(), session.score().to_string(), "Par".into(), session.par().unwrap().score.to_string()] {
        assert!(screen.says(&text), "{text}");
    }
}
