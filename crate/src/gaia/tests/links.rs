//! Sending a world as a link.

use serde_json::json;

use super::page::{empty, empty_start, kept_names, link, open_sample, place, player, run_for, send, start};
use super::{SAMPLES, sample_text};
use crate::engine::random::Random;
use crate::gaia::files::world_link::{self, LONG_LINK};

/// What stands before the query, on a site with a long name.
const ADDRESS: &str = "https://somebody-or-other.github.io/quad-arcade/#/gaia?";

/// A maze of 20 by 15 with the rules of a sample. Each of four kinds has a drawing, which has runs of about two pixels
/// in five colours, and so is busier than most that people make.
fn drawn_game() -> String {
    let random = &mut Random::new(1, "test", 0);
    let mut rows = |marks: &str, cols: usize, rows: usize, change_percent: u32| {
        let marks: Vec<_> = marks.chars().collect();
        let mut mark = marks[0];
        let mut next = |_| {
            mark = if random.below(100) < change_percent { random.pick(&marks) } else { mark };
            mark
        };
        (0..rows).map(|_| (0..cols).map(&mut next).chain(['\n']).collect::<String>()).collect::<String>()
    };
    let sample = sample_text("my-game");
    let [level, rules, drawings] = ["\nlevel", "gaia rules", "\npicture"].map(|part| sample.find(part).unwrap());
    let map = rows("......WWWC", 20, 15, 100).replacen('.', "H", 1).replacen('C', "G", 2);
    let pictures = [("hero", ".kbwt"), ("coin", ".kyow"), ("wall", "snlkg"), ("ghost", ".wlvr")]
        .map(|(kind, colors)| format!("picture {kind}\n{}", rows(colors, 12, 12, 60)));
    format!("{}\nlevel\n{map}{}\n{}", &sample[..level], &sample[rules..drawings], pictures.concat())
}

#[test]
fn a_link_to_a_sample_made_of_rules_or_a_drawn_game_is_short_and_opens_at_the_start() {
    for text in SAMPLES[4..].iter().map(|name| sample_text(name)).chain([drawn_game()]) {
        let mut sender = empty(1, 1);
        send(&mut sender, json!({"sample": text}));
        let (at_first, design) = (sender.state(), sender.game.session.world().design.clone());
        start(&mut sender, "restart");
        run_for(&mut sender, 1000);
        let query = link(&mut sender, "start");
        let name = sender.view("world")["name"].take();
        assert!(ADDRESS.len() + query.len() <= LONG_LINK, "{name}: {}", query.len());
        assert_eq!(sender.view("shared")["note"], "");

        let mut friend = empty(1, 1);
        friend.enter(&query).unwrap();
        assert_eq!((friend.state(), &friend.game.session.world().design), (at_first, &design));
        start(&mut friend, "restart");
        run_for(&mut friend, 1000);
        assert_eq!(friend.state(), sender.state(), "{name}");
    }
}

#[test]
fn a_link_replaces_nothing_and_is_kept_once_it_is_changed() {
    let mut sender = empty(1, 1);
    open_sample(&mut sender, "wolves");
    let mut friend = player("miner m 1 1 2 800 100");
    friend.enter(&link(&mut sender, "start")).unwrap();
    run_for(&mut friend, 8000);
    assert_eq!([&friend.view("world")["name"], &friend.view("world")["previous"]], ["Wolves and Sheep", "file"]);
    assert_eq!((kept_names(&mut friend), friend.effects("set_link")), (vec![json!("file")], vec![]));

    send(&mut friend, json!({"renewal": false}));
    send(&mut friend, json!("store"));
    assert_eq!(kept_names(&mut friend), ["Wolves and Sheep", "file"]);
    assert_eq!(friend.effects("set_link"), [""]);
}

#[test]
fn a_link_to_the_start_says_that_it_lacks_what_was_built_in_the_run() {
    let mut sender = empty(3, 3);
    place(&mut sender, "obstacle", 1, 1);
    link(&mut sender, "start");
    assert_eq!(sender.view("shared")["lacks_building"], true);
    start(&mut sender, "make_start");
    let mut friend = empty_start(1, 1);
    friend.enter(&link(&mut sender, "start")).unwrap();
    assert_eq!((friend.state(), &sender.view("shared")["note"]), (sender.state(), &json!("")));
}

#[test]
fn a_shared_moment_opens_whole_and_a_link_past_a_limit_is_refused() {
    let mut sender = empty(1, 1);
    open_sample(&mut sender, "wolves");
    sender.wait(400);
    let mut friend = player("miner m 1 1 2 800 100");
    friend.enter(&link(&mut sender, "moment")).unwrap();
    assert_eq!(friend.state(), sender.state());

    for (packed, cause) in [
        (String::new(), "can't be read"),
        ("AAAA".into(), "can't be read"),
        (world_link::pack(&" ".repeat(2 << 20)), "can't be read"),
        (world_link::pack(&" ".repeat((2 << 20) + 1)), "limit of 2 MB"),
        ("A".repeat(30_001), "limit of 30,000 characters"),
    ] {
        for field in ["start", "world"] {
            assert!(friend.enter(&format!("{field}={packed}")).unwrap_err().message.contains(cause), "{cause}");
            assert_eq!(friend.state(), sender.state());
        }
    }
    sender.open("background grass 119 119\ngaia rules 1\nkind ant\nacts every 1 to 99 s\nstarts on 50% of the cells\nwander").unwrap();
    assert!(link(&mut sender, "start").len() < 500);
    send(&mut sender, json!({"share": "moment"}));
    let shared = sender.view("shared");
    assert!(shared["query"].is_null() && shared["note"].as_str().unwrap().contains("too large"), "{shared}");
}
