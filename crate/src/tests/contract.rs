//! Holds the shell to the games' types: its declarations, and the commands that are written in its HTML.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use ts_rs::{Config, TS, TypeVisitor};
use walkdir::WalkDir;

use crate::arcade::{Visitor, each_game};
use crate::engine::collection::rows::StoredRows;
use crate::engine::contract::Contract;
use crate::engine::game::{CommandOf, Game, SurfaceOf};
use crate::engine::input::{Input, Key};
use crate::engine::outbox::Effect;
use crate::engine::testing::project_file;
use crate::file_detection::step::Step;
use crate::saved_data::backup::create::{BackupFile, BackupRequest};
use crate::saved_data::backup::restore::{RestoreRequest, RestoreResult};
use crate::saved_data::front_page::FrontPage;

const DECLARATIONS: &str = "www/contract.d.ts";

fn config() -> Config {
    Config::new().with_large_int("number")
}

/// Some types and all that they are made of, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only our own types have a path, and a declaration.
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config()));
            match self.0.insert(T::ident(&config()), declaration.clone()) {
                Some(known) => assert_eq!(known, declaration, "two types have one name"),
                None => T::visit_dependencies(self),
            }
        }
    }
}

struct Namespaces {
    shared: Declarations,
    text: String,
}

impl Namespaces {
    fn add(&mut self, name: &str, first_line: &str, mut own: Declarations) {
        own.0.retain(|name, declaration| self.shared.0.get(name) != Some(declaration));
        self.text +=
            &format!("\nexport namespace {name} {{\n{first_line}{}}}\n", own.0.into_values().collect::<String>());
    }
}

impl Visitor for Namespaces {
    fn visit<G: Game>(&mut self, name: &str) {
        let mut own = Declarations::default();
        own.visit::<CommandOf<G>>();
        own.visit::<<G::Contract as Contract>::View>();
        own.visit::<SurfaceOf<G>>();
        self.add(name, "export type Contract = { command: Command, view: View, surface: Surface };\n", own);
    }
}

#[test]
fn the_shells_types_are_those_of_the_core() {
    let mut shared = Declarations::default();
    shared.visit::<Input>();
    shared.visit::<Effect<(), ()>>();
    shared.visit::<StoredRows>();
    shared.visit::<crate::engine::diagnostic::Diagnostic>();
    let heading = "// Generated from the Rust types by `make contract`. Don't edit it.\n\n".to_string();
    let mut all = Namespaces { text: heading + &shared.0.values().cloned().collect::<String>(), shared };
    each_game(&mut all);
    let mut file_detection = Declarations::default();
    file_detection.visit::<Step>();
    all.add("file_detection", "", file_detection);
    let mut saved_data = Declarations::default();
    saved_data.visit::<FrontPage>();
    saved_data.visit::<BackupRequest>();
    saved_data.visit::<BackupFile>();
    saved_data.visit::<RestoreRequest>();
    saved_data.visit::<RestoreResult>();
    all.add("saved_data", "", saved_data);
    let text: String = all.text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    if std::env::var_os("WRITE_CONTRACT").is_some() {
        std::fs::write(DECLARATIONS, &text).unwrap();
    }
    assert!(project_file(DECLARATIONS) == text, "{DECLARATIONS} is out of date: run `make contract`");
}

/// Parses the JSON in each attribute of that name, and returns how many there are.
fn parse_each<T: DeserializeOwned>(html: &str, attribute: &str) -> usize {
    let opening = format!(" {attribute}=");
    let parse = |rest: &str| {
        let json = rest.strip_prefix('\'').and_then(|rest| rest.split('\'').next());
        let json = json.unwrap_or_else(|| panic!("{attribute} is JSON, in single quotes: {rest:.40}"));
        serde_json::from_str::<T>(json).unwrap_or_else(|error| panic!("{attribute}='{json}': {error}"))
    };
    html.split(&opening).skip(1).map(parse).collect::<Vec<_>>().len()
}

#[test]
fn every_command_key_and_surface_in_the_html_parses() {
    struct Check;
    impl Visitor for Check {
        fn visit<G: Game>(&mut self, name: &str) {
            let files = WalkDir::new(format!("www/games/{}", name)).into_iter().map(Result::unwrap);
            let panels = files.filter(|file| file.file_name() == "panel.html");
            let html: String = panels.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect();
            assert!(parse_each::<CommandOf<G>>(&html, "data-command") > 0, "{name}");
            parse_each::<SurfaceOf<G>>(&html, "data-surface");
            parse_each::<Key>(&html, "data-key");
        }
    }
    each_game(&mut Check);
}
