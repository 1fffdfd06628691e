//! Holds the source to the plan in `docs/architecture.md`: imports run only downward, and never in a circle.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{ItemMod, UseTree};
use walkdir::WalkDir;

use crate::arcade::{Visitor, each_game};
use crate::engine::game::Game;

/// A file's module, such as `gaia::rules::world`, and the other files that it names.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// From the top; the empty name is the game's `mod.rs`.
const ROOMS: [&str; 4] = ["", "view", "files", "rules"];
const ENGINE_FOR_RULES: [&str; 6] = ["clock", "daily", "device", "geometry", "history", "random"];
const ENGINE_FOR_FILES: [&str; 6] = ["claim", "diagnostic", "json", "link", "stored", "text"];

/// Every path that a file writes, outside its tests.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn add_tree(&mut self, mut path: Vec<String>, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.add_tree(path, &step.tree);
            }
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(path.clone(), tree)),
            UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.0.push([path, vec![ident.to_string()]].concat())
            }
            UseTree::Glob(_) => self.0.push(path),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.add_tree(Vec::new(), tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

fn imports() -> Imports {
    let mut sources = BTreeMap::new();
    for entry in WalkDir::new("crate/src").into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
        let path = entry.path().strip_prefix("crate/src").unwrap().with_extension("");
        let module: Vec<_> =
            path.iter().map(|part| part.to_str().unwrap().to_string()).filter(|part| part != "mod").collect();
        if !module.iter().any(|part| part == "tests") {
            sources.insert(module, std::fs::read_to_string(entry.path()).unwrap());
        }
    }
    let file_named = |module: &[String], path: &[String]| {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let (base, rest) =
            if path[0] == "crate" { (&[][..], &path[1..]) } else { (&module[..module.len() - ups], &path[ups..]) };
        let whole = [base, rest].concat();
        if whole.starts_with(&["engine".into(), "prelude".into()]) {
            return Some("engine::prelude".into());
        }
        let length = (1..=whole.len()).rfind(|&length| sources.contains_key(&whole[..length]))?;
        (whole[..length] != *module).then(|| whole[..length].join("::"))
    };
    let file = |(module, source): (&Vec<String>, &String)| {
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(source).unwrap());
        (module.join("::"), paths.0.iter().filter_map(|path| file_named(module, path)).collect())
    };
    sources.iter().map(file).collect()
}

#[test]
fn no_imports_run_in_a_circle() {
    let mut left = imports();
    assert!(left["gaia::rules::turns"].contains("gaia::rules::world"), "the imports are being read");
    while let Some(bottom) = left.keys().find(|file| left[*file].iter().all(|other| !left.contains_key(other))).cloned()
    {
        left.remove(&bottom);
    }
    assert!(left.is_empty(), "these are in a circle, or above one: {:#?}", left.keys());
}

#[test]
fn a_game_imports_only_down_its_rooms_and_the_engine_imports_no_game() {
    struct Check(Imports);
    impl Visitor for Check {
        fn visit<G: Game>(&mut self) {
            let part = |file: &str, index| file.split("::").nth(index).unwrap_or("").to_string();
            let floor = |file: &str| {
                ROOMS.iter().position(|room| *room == part(file, 1)).unwrap_or_else(|| panic!("{file} is in no room"))
            };
            // The puzzle is built on Gaia, whose rooms count as its own.
            let is_home = |game: &str| game == G::NAME || (G::NAME, game) == ("puzzle", "gaia");
            for (file, imported) in
                self.0.iter().flat_map(|(file, all)| all.iter().map(move |imported| (file, imported)))
            {
                let (is_engine, unit) = (part(imported, 0) == "engine", part(imported, 1));
                let is_allowed = match (part(file, 0).as_str(), part(file, 1).as_str()) {
                    ("engine", _) => is_engine,
                    (game, _) if game != G::NAME => true,
                    _ if !is_engine => is_home(&part(imported, 0)) && floor(imported) >= floor(file),
                    (_, "rules") => ENGINE_FOR_RULES.contains(&&*unit),
                    (_, "files") => ENGINE_FOR_RULES.contains(&&*unit) || ENGINE_FOR_FILES.contains(&&*unit),
                    _ => true,
                };
                assert!(is_allowed, "{file} may not import {imported}");
            }
        }
    }
    each_game(&mut Check(imports()));
}
