//! What is written on the field, and how play sounds.

use super::*;

#[test]
fn the_hint_to_serve_is_under_the_lowest_brick() {
    let mut player = player("");
    player.open(&level_text(&["dddddddddddddd"; 18], &[])).unwrap();
    let recording = player.screen();
    let (_, at, _) = recording.texts.iter().find(|(text, ..)| text.ends_with("to serve")).unwrap();
    assert!((395.0..430.0).contains(&at.y), "{at}");
}

#[test]
fn a_longer_combo_sounds_higher_and_fuller() {
    let notes = |combo| {
        let mut player = player("");
        player.game.session.run_mut().field.combo = combo;
        add_score(&mut player, 100);
        player.effects("sound").iter().map(|tone| tone["from_hz"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    let short = notes(1);
    let long = notes(9);
    assert!(long[0] > short[0] && long.len() > short.len(), "{short:?} {long:?}");
}

#[test]
fn bricks_that_break_together_sound_as_one() {
    let tones = |bricks| {
        let mut player = player("");
        let field = &mut player.game.session.run_mut().field;
        let cells: Vec<_> = field.bricks.iter().take(bricks).map(|brick| brick.cell).collect();
        for cell in cells {
            field.break_brick(cell);
        }
        player.wait(STEP_MS);
        player.effects("sound").len()
    };
    assert_eq!([tones(1), tones(3)], [1, 1]);
}
