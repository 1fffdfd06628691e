//! Holds the source to the plan in `docs/architecture.md`: imports run only downward, and never in a cycle.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{Expr, ItemMod, ItemUse, UseTree, Visibility};
use walkdir::WalkDir;

use crate::arcade::{Visitor, each_game};
use crate::engine::game::Game;
use crate::engine::testing::project_file;

/// A file's module, such as `gaia::rules::world`, and the other files that it names.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// The layers, from the top. The empty name is the game's `mod.rs`.
const LAYERS: [&str; 5] = ["", "view", "session", "files", "rules"];
/// Each of these games is built on another, whose layers count as its own.
const BUILT_ON: [(&str, &str); 2] = [("puzzle", "gaia"), ("catan_play", "catan")];
const ENGINE_FOR_RULES: [&str; 6] = ["clock", "daily", "device", "geometry", "history", "random"];
const ENGINE_FOR_FILES: [&str; 8] = ["collection", "detector", "diagnostic", "json", "link", "names", "stored", "text"];

/// Every path that a file writes, outside its tests.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn of(source: &str) -> Self {
        let mut paths = Self::default();
        paths.visit_file(&syn::parse_file(source).unwrap());
        paths
    }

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

/// The text of each file that is not a test, by the parts of its module's path.
fn sources() -> BTreeMap<Vec<String>, String> {
    let mut sources = BTreeMap::new();
    for entry in WalkDir::new("crate/src").into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
        let path = entry.path().strip_prefix("crate/src").unwrap().with_extension("");
        let module: Vec<_> =
            path.iter().map(|part| part.to_str().unwrap().to_string()).filter(|part| part != "mod").collect();
        if !module.iter().any(|part| part == "tests") {
            sources.insert(module, std::fs::read_to_string(entry.path()).unwrap());
        }
    }
    sources
}

fn imports() -> Imports {
    let sources = sources();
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
        (module.join("::"), Paths::of(source).0.iter().filter_map(|path| file_named(module, path)).collect())
    };
    sources.iter().map(file).collect()
}

fn games() -> Vec<String> {
    struct Names(Vec<String>);
    impl Visitor for Names {
        fn visit<G: Game>(&mut self, name: &str) {
            self.0.push(name.into());
        }
    }
    let mut names = Names(Vec::new());
    each_game(&mut names);
    names.0
}

/// One part of a module path, such as the `rules` of `gaia::rules::world`. Empty past the path's end.
fn part(module: &str, index: usize) -> &str {
    module.split("::").nth(index).unwrap_or("")
}

/// Whether a file of a game may import another file.
fn may_import(file: &str, imported: &str) -> bool {
    let depth = |module: &str| {
        let layer = LAYERS.iter().position(|layer| *layer == part(module, 1));
        layer.unwrap_or_else(|| panic!("{module} is in no layer"))
    };
    let game = part(file, 0);
    let layer = part(file, 1);
    if part(imported, 0) == "engine" {
        let unit = part(imported, 1);
        return match layer {
            "rules" => ENGINE_FOR_RULES.contains(&unit),
            "files" | "session" => ENGINE_FOR_RULES.contains(&unit) || ENGINE_FOR_FILES.contains(&unit),
            "view" => unit != "stored",
            _ => true,
        };
    }
    let is_own = part(imported, 0) == game || BUILT_ON.contains(&(game, part(imported, 0)));
    let is_stored_form = (part(imported, 1), part(imported, 2)) == ("files", "stored");
    is_own && depth(imported) >= depth(file) && !(layer == "view" && is_stored_form)
}

#[test]
fn imports_form_no_cycle() {
    let mut left = imports();
    assert!(left["engine::host"].contains("engine::game"), "the imports are being read");
    while let Some(bottom) = left.keys().find(|file| left[*file].iter().all(|other| !left.contains_key(other))).cloned()
    {
        left.remove(&bottom);
    }
    assert!(left.is_empty(), "these are in a cycle, or import one: {:#?}", left.keys());
}

#[test]
fn a_game_imports_only_down_its_layers_and_the_engine_imports_no_game() {
    let games = games();
    let mut faults = Vec::new();
    for (file, all_imported) in imports() {
        for imported in all_imported {
            let is_allowed = match part(&file, 0) {
                "engine" => part(&imported, 0) == "engine",
                game if games.iter().any(|name| name == game) => may_import(&file, &imported),
                _ => true,
            };
            if !is_allowed {
                faults.push(format!("{file} may not import {imported}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_rule_of_layers_refuses_each_kind_of_wrong_import() {
    assert!(may_import("gaia::view::draw", "gaia::session::undo"));
    for (file, imported) in [
        ("gaia::session::undo", "gaia::view::draw"),
        ("gaia::files::save", "gaia::session"),
        ("gaia::session", "engine::paint"),
        ("gaia::session", "engine::outbox"),
        ("gaia::view::panel", "gaia::files::stored::save"),
        ("gaia::rules::world", "engine::link"),
        ("gaia::rules::world", "catan::rules::dice"),
    ] {
        assert!(!may_import(file, imported), "{file} imports {imported}");
    }
}

/// Counts the `use` items in a file that are not private.
#[derive(Default)]
struct ReExports(usize);

impl Visit<'_> for ReExports {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.0 += usize::from(!matches!(item.vis, Visibility::Inherited));
    }
}

/// Says how a game's file could let a view reach `files::stored` by a path that `imports` doesn't trace there.
///
/// `imports` takes each path as it is written. It follows neither a re-export, nor a name that a `use` has brought in,
/// as in `use crate::gaia::files;` and then `files::stored::read`.
fn indirect_import_fault(file: &str, source: &str) -> Option<String> {
    match part(file, 1) {
        "files" | "session" => {
            let mut re_exports = ReExports::default();
            re_exports.visit_file(&syn::parse_file(source).unwrap());
            (re_exports.0 > 0).then(|| format!("{file} may not re-export; import from the file that has the item"))
        }
        "view" => {
            let names_stored = Paths::of(source).0.iter().flatten().any(|segment| segment == "stored");
            names_stored.then(|| format!("{file} may not have `stored` in a path"))
        }
        _ => None,
    }
}

#[test]
fn no_view_can_reach_the_stored_forms_indirectly() {
    let games = games();
    let faults: Vec<_> = sources()
        .into_iter()
        .filter(|(module, _)| games.contains(&module[0]))
        .filter_map(|(module, source)| indirect_import_fault(&module.join("::"), &source))
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_indirect_way_to_the_stored_forms_is_refused() {
    for (file, source) in [
        ("gaia::files", "pub(crate) use stored::save;"),
        ("gaia::files", "pub(super) use self::stored::*;"),
        ("gaia::files::load", "use super::stored::save; pub(crate) use save::read as open;"),
        ("gaia::session", "pub use super::files::stored;"),
        ("gaia::session::undo", "pub(crate) mod forms { pub(crate) use crate::gaia::files::stored::save; }"),
        ("gaia::view::panel", "use crate::gaia::files; fn open() { files::stored::save::read(); }"),
        ("gaia::view::panel", "use crate::gaia::files::*; fn open() { stored::save::read(); }"),
    ] {
        assert!(indirect_import_fault(file, source).is_some(), "{file}: {source}");
    }
    for (file, source) in [
        ("gaia::files", "pub(crate) mod stored;"),
        ("gaia::session", "use super::files::stored;"),
        ("gaia::view::contract", "pub(crate) use board::*;"),
    ] {
        assert_eq!(indirect_import_fault(file, source), None);
    }
}

/// Counts the branches and loops in a file.
#[derive(Default)]
struct Decisions(usize);

impl Visit<'_> for Decisions {
    fn visit_expr(&mut self, expr: &Expr) {
        self.0 += usize::from(matches!(
            expr,
            Expr::If(_) | Expr::Match(_) | Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_)
        ));
        visit::visit_expr(self, expr);
    }
}

#[test]
fn a_games_mod_rs_only_delegates() {
    for game in games() {
        let mut decisions = Decisions::default();
        decisions.visit_file(&syn::parse_file(&project_file(&format!("crate/src/{game}/mod.rs"))).unwrap());
        assert_eq!(decisions.0, 0, "{game}/mod.rs has branches or loops, which belong in its session or view");
    }
}
