//! Carries out the panel's commands.

use super::{Presenter, go_on_storing, read_contents};
use crate::engine::diagnostic::Outcome;
use crate::gaia::files::course::export;
use crate::gaia::files::kinds::kind_lists;
use crate::gaia::files::language::script;
use crate::gaia::files::world_link::Shared;
use crate::gaia::files::{image_check, rules_text};
use crate::gaia::session::keeping::AfterReading;
use crate::gaia::session::sandbox::Action;
use crate::gaia::session::starting::StartAction;
use crate::gaia::session::{Opened, Session, kind_editing};
use crate::gaia::view::contract::{Command, NameAndTemplate, Out, View};
use crate::gaia::view::panel::{editors, messages, views};

impl Presenter {
    pub(crate) fn command(&mut self, session: &mut Session, command: Command, out: &mut Out) -> Outcome {
        let open = session.current();
        let world = open.world();
        match command {
            // Watching.
            Command::Pause => self.toggle_pause(session, out)?,
            Command::Step => {
                self.leave_start(session, out)?;
                session.current_mut().step(self.scene.selected);
            }
            Command::Speed(quarters) => session.current_mut().set_speed(quarters),
            Command::Zoom(steps) => self.scene.zoom(world, steps, self.scene.camera.screen / 2.0),
            Command::Follow => self.scene.following = !self.scene.following,

            // These come many times a second, and so refresh only what they change.
            Command::Lab(command) => return self.lab_command(session, command, out),

            // Building.
            Command::Tool(tool) => self.choose_tool(tool),
            Command::Stroke(stroke) => self.controls.stroke = stroke,
            Command::Margin(margin) => self.controls.margin = margin,
            Command::Undo | Command::Redo if open.is_full_screen() => {}
            Command::Undo => self.act(session, Action::Undo, out),
            Command::Redo => self.act(session, Action::Redo, out),
            Command::Renewal(renewal) => self.act(session, Action::Renewal(renewal), out),
            Command::Populate => {
                let edited = session.current_mut().populate();
                self.show_edit(session, edited, out);
            }

            // The start, and games.
            Command::Start(action) => self.start(session, action, out)?,
            Command::SetGame(game) => {
                let edited = session.set_game(game)?;
                self.show_edit(session, edited, out);
            }
            Command::Play => self.play(session, out)?,
            Command::LeaveFullScreen => {
                session.current_mut().leave_full_screen();
                self.publish_world(session, out);
            }
            Command::EditStart if world.is_start => {}
            Command::EditStart => self.start(session, StartAction::Edit(world.progress.level), out)?,

            // Rules.
            Command::ShowRules(kind) => {
                self.cards.choose(open, &self.scene, Some(&kind));
                self.publish_world(session, out);
            }
            Command::EditRules { kind, edit } => self.edit_card(session, &kind, edit, out)?,
            Command::Invent(NameAndTemplate { name, template }) => {
                let (change, name) = kind_editing::invent(world, &name, &template)?;
                self.cards.kind = Some(name);
                self.change_rules(session, change, out);
            }
            Command::CopyRules(NameAndTemplate { name, template }) => {
                let change = kind_editing::copy_rules(world, &name, &template)?;
                self.change_rules(session, change, out);
            }
            Command::Discard(kind) => {
                let change = kind_editing::discard(world, &kind)?;
                self.cards.unfinished.forget(&kind);
                self.change_rules(session, change, out);
            }
            Command::ShowText(shows_text) => {
                self.cards.shows_text = shows_text;
                self.cards.publish(open, out);
            }
            Command::CheckText(text) => out.view(View::TextCheck(editors::text_check(&text, world))),
            Command::ApplyText(text) => {
                let change = rules_text::read(&text, world)?.value;
                self.change_rules(session, change, out);
                // A text may differ from the world's only in its layout, which is no edit.
                self.cards.publish(session.current(), out);
            }

            // Drawings.
            Command::OpenDrawing(owner) => out.view(View::Drawing(editors::drawing_panel(world, owner)?)),
            Command::SetDrawing { owner, frames } => {
                let design = kind_editing::with_drawing(world, owner, &frames)?;
                self.act(session, Action::Redesign(design), out);
            }

            // Sprites.
            Command::UseOwnImage(kind) => {
                let change = kind_editing::remove_picture(world, &kind)?;
                out.view(View::DecodeSprites(session.current_mut().request_kind_image(&kind)));
                self.change_rules(session, change, out);
            }
            Command::OfferImages(paths) => {
                if let Some(request) = open.request_images(&paths) {
                    out.view(View::DecodeSprites(request));
                }
            }
            Command::CheckImage { head, file_bytes } => {
                // An imagelist may have thousands of images, so the panel is not refreshed for each.
                out.view(View::ImageChecked(image_check::fault_of(&head, file_bytes)));
                return Ok(());
            }
            Command::RefuseImage { name, fault } => out.view(View::ImageRefused(messages::image_refusal(&name, fault))),
            Command::SpritesDecoded { world, sprite_set } => {
                session.use_sprites(world, sprite_set, messages::name_with_new_sprites);
                self.publish_all(session, out);
            }

            // Opening worlds.
            Command::DefaultWorld => {
                let opened = session.open_default()?;
                self.show_opened(session, opened, out);
            }
            Command::Sample(text) => {
                let opened = session.open_sample(&text)?;
                self.show_opened(session, opened, out);
            }
            Command::StarterGame(text) => {
                let opened = session.open_sample(&text)?;
                self.show_opened(session, Opened { is_for_building: true, ..opened }, out);
                self.start(session, StartAction::Edit(0), out)?;
                // The panel's own note is under the tools, where a phone's user would take their game for lost.
                if let Some(previous) = session.previous() {
                    out.notify(messages::new_game_note(previous.name()));
                }
            }
            Command::New { cols, rows, cast } => {
                let opened = session.open_empty(cols, rows, cast, "New world")?;
                self.show_opened(session, opened, out);
            }
            Command::GoBack => {
                if let Some(opened) = session.go_back() {
                    self.show_opened(session, opened, out);
                }
            }

            // Downloads and links.
            Command::Save(sprites) => {
                let (name, text) = open.save_file(sprites);
                download_world(&name, text, &[], out);
            }
            Command::Export => {
                let export = export::export(world, open.origin());
                download_world("exported.sav", export.text, &export.left_out, out);
            }
            Command::SaveRules => {
                let listed = kind_lists::listed(world, open.origin()).into_iter();
                let definitions = kind_lists::definitions_to_write(world, listed);
                out.download("gaia.rules", script::write(definitions, &world.design.under(world.rulebook())));
            }
            Command::SaveCensus => out.download("census.csv", open.census().csv(views::total_name(open))),
            Command::Share(shared) => {
                let query = open.link(shared);
                let lacks_building = shared == Shared::Start && world.progress.is_built_on && query.is_some();
                out.view(View::Shared {
                    note: messages::link_note(open, query.as_deref(), lacks_building),
                    query,
                    lacks_building,
                });
            }

            // Kept worlds.
            Command::Prepare => read_contents(session.request_resume(), out),
            Command::OpenKept(item) => read_contents(session.request_open(&item), out),
            Command::ContentsRead { request, contents } => match session.take_contents(request, *contents)? {
                AfterReading::Opened(opened) => self.show_opened(session, opened, out),
                AfterReading::Followed(opened) => self.show_followed(session, opened, out),
                AfterReading::ListChanged => self.publish_all(session, out),
            },
            Command::ContentsMissing(request) => read_contents(Some(session.request_again(request)?), out),
            Command::Store => session.store_changes(),
            Command::StorePart => {
                if let Some(part) = session.is_storing_in_parts().then(|| session.autosave(1)).flatten() {
                    out.view(View::SavePart(part));
                }
                go_on_storing(session, out);
                return Ok(());
            }
            Command::ListKept => {
                out.view(View::KeptWorlds(session.kept_worlds()));
                return Ok(());
            }
            Command::RenameKept { item, name } => {
                read_contents(session.rename(&item, name), out);
                self.publish_all(session, out);
            }
            Command::DeleteKept(item) => {
                session.delete(&item);
                self.publish_all(session, out);
            }
        }
        self.publish_brush(out);
        self.refresh(session.current(), out);
        Ok(())
    }
}

fn download_world(name: &str, text: String, left_out: &[String], out: &mut Out) {
    out.view(View::Downloaded(messages::download_note(text.len(), left_out)));
    out.download(name, text);
}
