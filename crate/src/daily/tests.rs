//! First tries, streaks and the calendar, played through the Daily's contract.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::files::{date, stored};
use super::rules::records::{DayRecord, Records, ReportedTry};
use super::rules::round::{ROUNDS, Round};
use super::rules::twist::RoundTwist;
use super::*;
use crate::engine::daily::day::Day;
use crate::engine::daily::{RoundReport, RoundStatus};
use crate::engine::testing::{DAILY_SEED, Player, Storage, seeded};

const TODAY: &str = "2026-03-08";

fn day(text: &str) -> Day {
    date::read(text).unwrap()
}

fn tab(today: &str, query: &str) -> Player<Daily> {
    tab_in(&Storage::default(), today, query)
}

fn tab_in(storage: &Storage, today: &str, query: &str) -> Player<Daily> {
    let mut game = Daily::new(1);
    game.session.set_today(day(today));
    Player::in_storage(game, storage, query)
}

fn send(player: &mut Player<Daily>, round: Round, report: RoundReport, is_on_screen: bool) {
    player
        .command(&json!({ "report": { "round": round, "report": report, "is_on_screen": is_on_screen } }).to_string());
}

fn first_try(date: &str, status: RoundStatus, score: u32) -> RoundReport {
    RoundReport {
        seed: day(date).seed(),
        is_first_try: true,
        has_twist: true,
        status,
        progress: score,
        score,
        stars: 2,
    }
}

fn practise(player: &mut Player<Daily>, status: RoundStatus, score: u32) {
    send(player, Round::Targets, RoundReport { is_first_try: false, ..first_try(TODAY, status, score) }, true);
}

/// Reports a first try with two stars, and with progress equal to its score.
fn report(player: &mut Player<Daily>, date: &str, round: Round, status: RoundStatus, score: u32) {
    send(player, round, first_try(date, status, score), true);
}

fn set_date(player: &mut Player<Daily>, today: &str) {
    player.command(&json!({ "today": today }).to_string());
}

fn finish(player: &mut Player<Daily>, date: &str) {
    for round in ROUNDS {
        report(player, date, round, RoundStatus::Over, 30);
    }
}

fn finish_on_the_day(player: &mut Player<Daily>, dates: &[&str]) {
    for date in dates {
        set_date(player, date);
        finish(player, date);
    }
}

fn streak_on(player: &mut Player<Daily>, today: &str) -> Value {
    set_date(player, today);
    player.view("day")["streak"].clone()
}

fn result(player: &Player<Daily>, round: Round) -> Value {
    player.state()["rounds"][round.index()]["result"].clone()
}

#[test]
fn golden_day() {
    assert_eq!(day(TODAY).seed(), DAILY_SEED);
    let round =
        |game, mode| json!({"game": game, "link": format!("#/{game}?mode={mode}&seed=1020260308"), "result": null});
    let rounds = [
        round("targets", "flick&size=52&count=3&speed=150&seconds=30"),
        round("breakout", "run"),
        round("catan", "practice"),
        round("gaia", "puzzle"),
    ];
    assert_eq!(tab("2027-01-01", "date=2026-03-08").state(), json!({"date": TODAY, "rounds": rounds}));
}

#[test]
fn a_date_that_is_invalid_or_is_yet_to_come_is_refused_and_scores_nothing() {
    let mut player = tab(TODAY, "date=2026-03-09");
    for (date, cause) in
        [("2026-02-29", "no day"), ("1999-12-31", "no day"), ("8.3.2026", "no day"), ("2026-03-10", "yet")]
    {
        let refusal = player.enter(&format!("date={date}")).unwrap_err();
        assert!(refusal.message.contains(cause), "{date}");
    }
    finish(&mut player, "2026-03-10");
    assert_eq!(player.game.session.records(), &Records::default());
}

#[test]
fn the_first_try_counts_and_later_ones_are_practice() {
    let mut player = tab(TODAY, "");
    for (status, score) in [(RoundStatus::Fresh, 0), (RoundStatus::UnderWay, 1)] {
        report(&mut player, TODAY, Round::Targets, status, score);
        assert_eq!(
            (&player.view("bar")["status"], &player.view("bar")["next"]),
            (&json!("Gnats: first try counts"), &Value::Null)
        );
    }
    report(&mut player, TODAY, Round::Targets, RoundStatus::Over, 30);
    assert_eq!(player.view("bar")["next"]["label"], "Next: Breakout");
    for status in [RoundStatus::Fresh, RoundStatus::UnderWay, RoundStatus::Over] {
        practise(&mut player, status, 30);
        assert_eq!(
            (&player.view("bar")["status"], &player.view("bar")["result"]["score"]),
            (&json!("Practice"), &json!("30 points"))
        );
    }
    assert_eq!(result(&player, Round::Targets), json!({"score": 30, "stars": 2, "finished": true}));
    assert_eq!(player.view("day")["rounds"][0]["result"]["next_star"], "Next star at 54");
}

#[test]
fn a_tab_that_is_behind_neither_ends_a_try_nor_sets_it_back() {
    let mut player = tab(TODAY, "");
    for (status, score) in [(RoundStatus::UnderWay, 12), (RoundStatus::Fresh, 0), (RoundStatus::UnderWay, 9)] {
        report(&mut player, TODAY, Round::Targets, status, score);
    }
    assert_eq!(result(&player, Round::Targets), json!({"score": 12, "stars": 2, "finished": false}));
    for (status, score) in [(RoundStatus::UnderWay, 1), (RoundStatus::UnderWay, 40), (RoundStatus::Over, 60)] {
        report(&mut player, TODAY, Round::Targets, status, score);
    }
    assert_eq!(result(&player, Round::Targets), json!({"score": 60, "stars": 2, "finished": true}));
}

#[test]
fn a_report_from_a_round_that_is_not_on_screen_counts_and_leaves_the_bar_alone() {
    let mut player = tab(TODAY, "");
    report(&mut player, TODAY, Round::Targets, RoundStatus::UnderWay, 5);
    send(&mut player, Round::Catan, first_try(TODAY, RoundStatus::Over, 12), false);
    assert_eq!(
        (&player.view("bar")["day"]["label"], &result(&player, Round::Catan)["score"]),
        (&json!("Daily 1/4"), &json!(12))
    );
}

#[test]
fn a_draft_after_one_that_has_a_score_is_practice_even_if_its_game_has_no_trace_of_that_one() {
    let mut player = tab(TODAY, "");
    report(&mut player, TODAY, Round::Catan, RoundStatus::Over, 30);
    report(&mut player, TODAY, Round::Catan, RoundStatus::Unscored, 0);
    assert_eq!(player.view("bar")["status"], "Practice");
}

#[test]
fn a_draft_without_a_score_can_be_continued_and_begins_its_day_but_does_not_complete_it() {
    let mut player = tab(TODAY, "");
    report(&mut player, TODAY, Round::Catan, RoundStatus::Unscored, 0);
    report(&mut player, TODAY, Round::Gaia, RoundStatus::Scoring, 0);
    let mut player = tab_in(&player.storage, TODAY, "");
    assert_eq!(player.view("day")["next"]["label"], "Go on: Catan");
    assert_eq!(player.view("day")["rounds"][2]["play"]["label"], "Go on");
    assert_eq!(result(&player, Round::Catan), Value::Null);

    set_date(&mut player, "2026-03-10");
    for round in [Round::Targets, Round::Breakout, Round::Gaia] {
        report(&mut player, TODAY, round, RoundStatus::Over, 30);
    }
    assert_eq!(streak_on(&mut player, "2026-03-10"), 0);
    report(&mut player, TODAY, Round::Catan, RoundStatus::Over, 30);
    assert_eq!(streak_on(&mut player, "2026-03-10"), 1);
    assert_eq!(streak_on(&mut player, TODAY), 1);
    assert_eq!(player.view("day")["rounds"][2]["play"]["label"], "Revisit");
}

#[test]
fn a_first_try_whose_end_was_never_reported_stands_as_it_was_once_practice_begins() {
    let mut player = tab(TODAY, "");
    report(&mut player, TODAY, Round::Targets, RoundStatus::UnderWay, 10);
    practise(&mut player, RoundStatus::Over, 0);
    assert_eq!(result(&player, Round::Targets), json!({"score": 10, "stars": 2, "finished": true}));
}

#[test]
fn a_decided_score_is_kept_at_once_and_shown_only_at_the_end() {
    let mut player = tab(TODAY, "");
    report(&mut player, TODAY, Round::Gaia, RoundStatus::Decided, 88);
    assert_eq!(
        (&result(&player, Round::Gaia)["finished"], &player.view("bar")["result"]),
        (&json!(true), &Value::Null)
    );
    report(&mut player, TODAY, Round::Gaia, RoundStatus::Over, 88);
    assert_eq!(
        (&player.view("bar")["result"]["score"], &player.view("bar")["next"]["label"]),
        (&json!("88% of par"), &json!("Next: Targets"))
    );
}

#[test]
fn midnight_in_mid_round_keeps_the_score_the_next_round_and_the_streak() {
    let mut player = tab(TODAY, "");
    report(&mut player, TODAY, Round::Targets, RoundStatus::UnderWay, 5);
    set_date(&mut player, "2026-03-09");
    assert_eq!(player.view("day")["catch_up"]["link"], "#/daily?date=2026-03-08");
    report(&mut player, TODAY, Round::Targets, RoundStatus::Over, 30);
    assert_eq!(player.view("bar")["next"]["link"], "#/breakout?mode=run&seed=1020260308");
    finish(&mut player, TODAY);
    assert_eq!(streak_on(&mut player, "2026-03-09"), 1);
}

#[test]
fn a_streak_outlasts_a_date_that_is_skipped_or_comes_again_but_not_two_missed_days() {
    let mut player = tab("2028-02-27", "");
    finish_on_the_day(&mut player, &["2028-02-27", "2028-02-28", "2028-02-29"]);
    assert_eq!(streak_on(&mut player, "2028-02-28"), 3);
    assert_eq!(streak_on(&mut player, "2028-03-02"), 3);
    assert_eq!(player.view("day")["catch_up"]["label"], "Play yesterday's to keep your streak");
    finish(&mut player, "2028-03-02");
    finish(&mut player, "2028-03-01");
    assert_eq!(streak_on(&mut player, "2028-03-02"), 5);
    assert_eq!(streak_on(&mut player, "2028-03-05"), 0);
    for date in ["2028-03-03", "2028-03-04", "2028-03-05"] {
        finish(&mut player, date);
    }
    assert_eq!(streak_on(&mut player, "2028-03-05"), 2);
    let calendar = player.view("calendar");
    assert_eq!([&calendar["streak"], &calendar["longest_streak"]], ["2 days", "5 days"]);
}

#[test]
fn tomorrows_rounds_say_so_and_add_to_the_streak_only_after_todays() {
    let mut player = tab(TODAY, "");
    finish_on_the_day(&mut player, &["2026-03-05", "2026-03-06", "2026-03-07"]);
    assert_eq!(streak_on(&mut player, TODAY), 3);
    finish(&mut player, "2026-03-09");
    assert_eq!(player.view("bar")["day"]["label"], "Tomorrow's Daily 4/4");
    player.enter("date=2026-03-09").unwrap();
    assert_eq!(player.view("day")["title"], "Tomorrow's Daily");
    assert_eq!(streak_on(&mut player, TODAY), 3);
    finish(&mut player, TODAY);
    assert_eq!(streak_on(&mut player, TODAY), 5);
}

#[test]
fn one_star_is_singular() {
    let mut player = tab(TODAY, "");
    send(&mut player, Round::Targets, RoundReport { stars: 1, ..first_try(TODAY, RoundStatus::Over, 20) }, true);
    assert_eq!(player.view("calendar")["days"][7]["notes"], json!(["today", "1 star"]));
}

#[test]
fn the_calendar_leads_to_past_days_and_turns_no_further_than_today() {
    let mut player = tab(TODAY, "");
    player.command(r#""later_month""#);
    let march = player.view("calendar");
    let links = march["days"].as_array().unwrap().iter().filter(|day| day["link"].is_string());
    assert_eq!((&march["blanks"], links.count(), &march["has_later"]), (&json!(6), 8, &json!(false)));
    player.command(r#""earlier_month""#);
    assert_eq!(player.view("calendar")["days"].as_array().unwrap().last().unwrap()["link"], "#/daily?date=2026-02-28");
}

#[test]
fn the_result_to_share_has_only_stars_and_the_streak() {
    let mut player = tab(TODAY, "");
    finish_on_the_day(&mut player, &["2026-03-07", TODAY]);
    set_date(&mut player, TODAY);
    let text = "Quad Arcade Daily 2026-03-08: 8/12\n🎯🟨🟨⬛\n🧱🟨🟨⬛\n🎲🟨🟨⬛\n🌳🟨🟨⬛\n🔥 2 days in a row";
    assert_eq!(player.view("day")["share"], json!({"text": text, "link": "#/daily?date=2026-03-08&stars=2222"}));
}

#[test]
fn a_friends_stars_stay_beside_the_players_and_count_for_nothing() {
    let mut player = tab(TODAY, "date=2026-03-08&stars=3x01");
    assert_eq!(
        (player.view("day")["is_begun"].as_bool(), player.game.session.records().days().count()),
        (Some(false), 0)
    );
    finish(&mut player, TODAY);
    let day = tab_in(&player.storage, TODAY, "").view("day");
    let friends: Vec<_> = (0..4).map(|round| day["rounds"][round]["friends_stars"].clone()).collect();
    assert_eq!(json!([friends, day["against_friend"]]), json!([[3, null, 0, 1], "You beat your friend's 4 stars!"]));
    assert_eq!(tab_in(&player.storage, TODAY, "date=2026-03-08&stars=2222").view("day"), day);
    for damaged in ["3x0", "3x04", "3x011", "xxxx"] {
        assert!(tab(TODAY, &format!("date=2026-03-08&stars={damaged}")).view("day")["against_friend"].is_null());
    }
}

#[test]
fn no_round_has_a_twist_twice_in_a_week_and_no_day_is_like_another_in_a_fortnight() {
    let names = |offset| ROUNDS.map(|round| RoundTwist::on(day(TODAY).plus(offset).unwrap(), round).name);
    for first in 0..100 {
        for later in 1..14 {
            let shared = names(first).into_iter().zip(names(first + later)).filter(|(one, other)| one == other).count();
            assert!(shared <= if later < 7 { 0 } else { 2 }, "{first} {later}");
        }
    }
}

#[test]
fn a_score_is_worded_by_the_twist_that_it_was_made_under_and_catans_rises_as_its_loss_falls() {
    let card = |has_twist, round: Round, score| {
        // The third of March has a round of Track.
        let mut player = tab(TODAY, "date=2026-03-03");
        send(&mut player, round, RoundReport { has_twist, ..first_try("2026-03-03", RoundStatus::Over, score) }, true);
        let card = tab_in(&player.storage, TODAY, "date=2026-03-03").view("day")["rounds"][round.index()].clone();
        json!([card["twist"], card["result"]["score"], result(&player, round)["score"]])
    };
    assert_eq!(card(true, Round::Targets, 21_340), json!(["Slow chase", "21.3 s on target", 21_340]));
    assert_eq!(card(false, Round::Targets, 42), json!([null, "42 points", 42]));
    assert_eq!(
        [0, 65, 400].map(|loss| card(true, Round::Catan, loss)[1].clone()),
        ["100 of 100", "74 of 100", "0 of 100"]
    );
}

#[test]
fn a_second_tab_gives_no_second_try() {
    let mut first = tab(TODAY, "");
    let mut second = tab_in(&first.storage, TODAY, "");
    report(&mut first, TODAY, Round::Targets, RoundStatus::Over, 10);
    report(&mut second, TODAY, Round::Targets, RoundStatus::Over, 60);
    report(&mut second, TODAY, Round::Gaia, RoundStatus::Over, 90);
    second.catch_up();
    assert_eq!(
        (&result(&second, Round::Targets)["score"], &result(&second, Round::Gaia)["score"]),
        (&json!(10), &json!(90))
    );
}

#[test]
fn only_a_report_that_changes_something_is_stored_or_changes_the_bar() {
    let mut player = tab(TODAY, "");
    for (status, score) in [(RoundStatus::Fresh, 0), (RoundStatus::UnderWay, 1), (RoundStatus::UnderWay, 1)] {
        report(&mut player, TODAY, Round::Targets, status, score);
    }
    let bars_sent = player.effects("view").iter().filter(|view| view.get("bar").is_some()).count();
    assert_eq!((player.effects("store").len(), bars_sent), (1, 1));
}

#[test]
fn the_description_follows_the_days_progress() {
    let mut player = tab(TODAY, "date=2026-03-08");
    let description = |player: &Player<Daily>| player.view("day")["description"].clone();
    assert_eq!(description(&player), "Four short rounds, the same for everyone. Only your first try at each counts.");
    assert!(player.view("day")["share"].is_null());
    report(&mut player, TODAY, Round::Targets, RoundStatus::Over, 30);
    assert_eq!(description(&player), "Only your first try at each counts.");
    finish(&mut player, TODAY);
    assert_eq!(description(&player), "You won 8 of 12 stars. Four new rounds come at midnight.");
    assert!(player.view("day")["other_day"].is_null());

    set_date(&mut player, "2026-03-09");
    assert_eq!(description(&player), "You won 8 of 12 stars.");
    assert_eq!(player.view("day")["title"], "Another day's Daily");
    assert_eq!(player.view("day")["other_day"], json!({"label": "Go to today's Daily", "link": "#/daily"}));
}

#[test]
fn the_calendar_describes_a_played_day_in_words() {
    let mut player = tab(TODAY, "");
    finish(&mut player, TODAY);
    let calendar = player.view("calendar");
    let stars_and_notes = |index: usize| json!([calendar["days"][index]["stars"], calendar["days"][index]["notes"]]);
    assert_eq!(stars_and_notes(6), json!(["", []]));
    assert_eq!(stars_and_notes(7), json!(["8★", ["today", "8 stars", "in a streak"]]));
    assert_eq!(calendar["streak"], "1 day");
}

fn any_records() -> impl Strategy<Value = Records> {
    prop::collection::vec((0..3i64, 0..4usize, 0..6u32, 0..99u32), 0..20).prop_map(|reports| {
        let mut records = Records::default();
        for (days_ago, round, progress, score) in reports {
            let status = match progress {
                4 => RoundStatus::Over,
                5 => RoundStatus::Unscored,
                _ => RoundStatus::UnderWay,
            };
            let today = day(TODAY);
            let day = today.plus(-days_ago).unwrap();
            let reported = ReportedTry {
                day,
                round: ROUNDS[round],
                report: RoundReport {
                    seed: day.seed(),
                    is_first_try: true,
                    has_twist: true,
                    status,
                    progress,
                    score,
                    stars: 1,
                },
            };
            records.add(reported, today);
            assert!(!records.add(reported, today));
        }
        records
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_day_is_read_back_from_its_seed_and_from_its_date(days in 0..2_900_000i64) {
        let named = Day::default().plus(days).unwrap();
        prop_assert_eq!((Day::from_seed(named.seed()), day(&named.to_string())), (Some(named), named));
    }

    #[test]
    fn records_are_stored_whole(records in any_records()) {
        let facts: Vec<_> = records.days().flat_map(|(day, record)| stored::facts_of(day, record)).collect();
        let again = stored::to_records(facts.iter());
        let shown = |records: &Records| {
            let day = |(day, record): (Day, DayRecord)| (day, record.was_begun_in_time, record.first_tries, ROUNDS.map(|round| record.is_under_way(round)));
            records.days().map(day).collect::<Vec<_>>()
        };
        prop_assert_eq!(shown(&again), shown(&records));
    }
}
