//! An author's sprites: from an imagelist, added later, replaced, and in a save.

use serde_json::{Value, json};

use super::page::{kept_names, last_contents, player};
use crate::engine::paint::Sprite;
use crate::engine::testing::Player;
use crate::gaia::Gaia;
use crate::gaia::files::stored::{save, save_writer};

const WORLD: &str = "background grass 0 0\nminer m 0 0 2 900 100";

fn draws_own_sprite(player: &Player<Gaia>) -> bool {
    player.screen().sprites.iter().any(|sprite| matches!(sprite, Sprite::Image(_)))
}

/// Answers the latest request as the shell does, as if every image that was found were valid.
fn decode_sprites(player: &mut Player<Gaia>, id: u32) {
    let mut decode = player.view("decode_sprites");
    let sources = decode["sources"].take();
    for (frame, source) in decode["list"]["frames"].as_array_mut().unwrap().iter_mut().zip(sources.as_array().unwrap())
    {
        if !source.is_null() {
            frame["fault"] = Value::Null;
        }
    }
    player.command(
        &json!({"sprites_decoded": {"world": decode["world"], "sprite_set": {"id": id, "list": decode["list"]}}})
            .to_string(),
    );
}

fn offer_images(player: &mut Player<Gaia>, paths: &[&str], id: u32) {
    player.command(&json!({"offer_images": paths}).to_string());
    decode_sprites(player, id);
}

fn with_sprites() -> Player<Gaia> {
    let mut player = player(WORLD);
    player.open("vein lost.png\nminer ./images/Miner.bmp\nore art/ore.png").unwrap();
    offer_images(&mut player, &["p/old/miner.bmp", "p/Images/miner.bmp", "p/ore.png", "p/almost.png"], 7);
    player
}

#[test]
fn pictures_are_matched_to_an_imagelist_and_stay_with_their_world() {
    let mut player = with_sprites();
    assert_eq!(player.view("decode_sprites")["sources"], json!([null, {"offered": 1}, {"offered": 2}]));
    let panel = player.view("world");
    assert_eq!(panel["sprite_note"], "Using 2 of the author's 3 images.");
    assert!(panel["notes"][0]["message"].as_str().unwrap().starts_with("imagelist, line 1: lost.png is missing"));
    assert!(draws_own_sprite(&player) && last_contents(&player)["sprite_set"]["id"] == 7);

    player.command(r#""default_world""#);
    assert_eq!(
        (draws_own_sprite(&player), player.view("sprite_sets")),
        (false, json!({"current": null, "previous": 7}))
    );
    player.command(r#""go_back""#);
    assert!(draws_own_sprite(&player));
}

#[test]
fn an_image_that_was_missed_can_be_added_and_no_other_is_taken() {
    let mut player = with_sprites();
    player.out.effects.clear();
    player.command(r#"{"offer_images":["miner.bmp"]}"#);
    assert!(player.effects("view").iter().all(|view| view.get("decode_sprites").is_none()));

    offer_images(&mut player, &["miner.bmp", "lost.png"], 8);
    assert_eq!(player.view("decode_sprites")["sources"], json!([{"offered": 1}, {"current": 0}, {"current": 1}]));
    assert!(player.view("world")["notes"] == json!([]) && kept_names(&mut player) == ["file"]);
}

#[test]
fn other_sprites_go_on_a_copy_of_the_world_and_none_at_all_change_nothing() {
    let mut player = with_sprites();
    let first = last_contents(&player);
    player.open("miner other.png").unwrap();
    offer_images(&mut player, &["unrelated.png"], 8);
    assert!(last_contents(&player) == first && player.view("sprite_sets")["current"] == 7);

    player.open("miner other.png").unwrap();
    offer_images(&mut player, &["other.png"], 9);
    assert_eq!(last_contents(&player)["sprite_set"]["id"], 9);
    assert_eq!(kept_names(&mut player), ["file (new sprites)", "file"]);
}

#[test]
fn a_save_carries_its_sprites_through_the_command_and_the_page() {
    let mut author = with_sprites();
    author.command(r#"{"save":[{"name":"miner","png":"AAAA"}]}"#);
    let text = author.effects("download")[0]["text"].as_str().unwrap().to_string();
    let loaded = save::read(&text).unwrap();
    assert_eq!(save_writer::write(&loaded.world, &loaded.origin), text);

    let mut friend = player(&text);
    assert_eq!(friend.view("decode_sprites")["sources"], json!([{"embedded": [0, 0, 0]}]));
    decode_sprites(&mut friend, 1);
    assert!(draws_own_sprite(&friend));
    assert!(!last_contents(&friend)["save"].as_str().unwrap().contains("AAAA"), "they are stored apart from the save");
}

#[test]
fn a_save_is_named_after_its_world_but_never_as_a_course_file() {
    let names = ["gaia.sav", "world", "gaia.quad.sav", "My pond"].map(save::file_name);
    assert_eq!(names, ["gaia.quad.sav", "world.quad.sav", "gaia.quad.sav", "My pond.quad.sav"]);
}
