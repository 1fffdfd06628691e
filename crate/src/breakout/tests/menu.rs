//! When the menu is open, and what leaving it does.

use super::*;

fn page_phase(player: &Player<Breakout>) -> Value {
    player.view("phase")
}

#[test]
fn the_menus_button_opens_it_between_levels_and_pauses_in_play() {
    let mut player = player("seed=7");
    let toggle = |player: &mut Player<Breakout>| {
        player.command(r#""menu""#);
        [page_phase(player), player.state()["phase"].clone()]
    };
    assert_eq!([toggle(&mut player), toggle(&mut player)], [["menu", "serve"], ["between", "serve"]]);
    player.press(Key::Action);
    player.wait(STEP_MS);
    assert_eq!([toggle(&mut player), toggle(&mut player)], [["menu", "paused"], ["playing", "playing"]]);
    lose_ball(&mut player);
    assert_eq!(page_phase(&player), "playing");
    clear_level(&mut player);
    assert_eq!(page_phase(&player), "between");
}

#[test]
fn what_closes_the_menu_neither_serves_nor_pauses_nor_starts_again() {
    let ways_out: [fn(&mut Player<Breakout>); 3] = [
        |player| player.click(vec2(400.0, 300.0)),
        |player| player.press(Key::Action),
        |player| player.press(Key::Escape),
    ];
    for leave in ways_out {
        for is_over in [false, true] {
            let mut player = player("seed=7");
            if is_over {
                lose_game(&mut player);
            }
            player.wait(MESSAGE_GUARD_MS);
            let before = player.state();
            player.command(r#""menu""#);
            leave(&mut player);
            assert_eq!((page_phase(&player), player.state()), ("between".into(), before));
        }
    }
}

#[test]
fn the_notes_on_a_file_stay_open_as_the_page_comes_to_them_but_a_link_closes_them() {
    let mut player = player("");
    player.open(&format!("{CAMPAIGN}\nLevel:\nunfinished")).unwrap();
    enter(&mut player, "");
    assert_eq!(page_phase(&player), "menu");
    enter(&mut player, "seed=7&level=2");
    assert_eq!(page_phase(&player), "between");
}
