//! Builds the view of one day. The front page shows it too, so it needs only the records and no session.

use super::contract::{DayView, LabelledLink, RoundCard, Share};
use super::parts::{link_to_day, link_to_round, try_result};
use super::words;
use crate::daily::files::link;
use crate::daily::rules::day_stars::DayStars;
use crate::daily::rules::records::{DayRecord, Records};
use crate::daily::rules::round::{ROUNDS, Round};
use crate::daily::rules::streak;
use crate::daily::rules::twist::RoundTwist;
use crate::engine::daily::day::Day;

pub(crate) fn view(records: &Records, day: Day, today: Day) -> DayView {
    let record = records.day(day);
    let friends = records.friends_stars(day);
    let is_today = day == today;
    let streak = streak::current(records, today);
    let catch_up = catch_up(records, day, today);
    let back_to_today = LabelledLink { label: "Go to today's Daily".into(), link: link::TO_TODAY.into() };
    // The current streak has nothing to do with the result of an older day.
    let streak_to_share = if day.days_after(today).abs() <= 1 { streak } else { 0 };
    let share = || Share {
        text: words::share_text(day, record, streak_to_share),
        link: link::to_share(day, record.stars_by_round()),
    };
    DayView {
        date: day.to_string(),
        is_today,
        title: match day.days_after(today) {
            0 => "Today's Daily",
            1 => "Tomorrow's Daily",
            _ => "Another day's Daily",
        },
        description: description(record, is_today),
        difficulty: words::difficulty(day),
        against_friend: friends.map(|friends| words::against_friend(record, friends)),
        rounds: ROUNDS.map(|round| round_card(day, record, friends, round)).into(),
        is_begun: record.is_begun(),
        stars: words::stars_of_day(record),
        next: next_round(day, record),
        streak,
        other_day: catch_up.clone().or((!is_today).then_some(back_to_today)),
        catch_up,
        share: record.is_begun().then(share),
    }
}

fn description(record: DayRecord, is_today: bool) -> String {
    let stars = words::stars_of_day(record);
    match record.round_to_play() {
        Some(_) if record.is_begun() => "Only your first try at each counts.".into(),
        Some(_) => "Four short rounds, the same for everyone. Only your first try at each counts.".into(),
        None if is_today => format!("You won {stars}. Four new rounds come at midnight."),
        None => format!("You won {stars}."),
    }
}

fn round_card(day: Day, record: DayRecord, friends: Option<DayStars>, round: Round) -> RoundCard {
    let twist = RoundTwist::on(day, round);
    let first = record.first_try(round);
    let label = match first {
        _ if record.is_under_way(round) => "Go on",
        Some(_) => "Revisit",
        None => "Play",
    };
    RoundCard {
        game: round,
        name: words::name(round),
        twist: first.map_or(Some(twist), |first| first.twist).map(|twist| twist.name),
        task: twist.summary,
        friends_stars: friends.and_then(|friends| friends.in_round(round)),
        result: first.map(|first| try_result(round, first)),
        play: link_to_round(label, day, round),
    }
}

fn next_round(day: Day, record: DayRecord) -> Option<LabelledLink> {
    let round = record.round_to_play()?;
    let label = if record.is_begun() { format!("Go on: {}", words::name(round)) } else { "Play".into() };
    Some(link_to_round(label, day, round))
}

fn catch_up(records: &Records, open_day: Day, today: Day) -> Option<LabelledLink> {
    let yesterday = streak::day_to_catch_up(records, today).filter(|&yesterday| yesterday != open_day)?;
    let is_begun = records.day(yesterday).is_begun();
    let label = if is_begun { "Finish yesterday's rounds" } else { "Play yesterday's to keep your streak" };
    Some(link_to_day(label, yesterday))
}
