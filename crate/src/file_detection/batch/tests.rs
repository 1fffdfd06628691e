use super::*;
use crate::engine::testing::project_file;
use crate::file_detection::uploads::Upload;

const SMALL_WORLD: &str = "obstacle o 0 0\n";
const LARGE_WORLD: &str = "obstacle o 0 0\nobstacle o 1 0\nobstacle o 2 0\n";
/// This text is detected as a world, and then refused by the fake game.
const FAULTY_WORLD: &str = "obstacle faulty 0 0\nobstacle o 1 0\n";
const IMAGELIST: &str = "miner images/miner1.bmp\n";
const LAYOUT: &str = "north 0 1 2 3 4 5\nsouth 4 5 6 7 8 9\n";
const DEAL: &str = "0 ore 6\n1 ore 8\n";
const PICTURE: &str = "GIF89a";
/// The fake browser fails to read a file with this text.
const UNREADABLE: &str = "unreadable";

/// Carries out a batch's steps as the shell would, and logs all but the reads.
struct FakeShell {
    batch: FileBatch,
    files: Vec<(&'static str, String)>,
    gaia_uses_pictures: bool,
    log: Vec<String>,
    bytes_read: usize,
    last_text: String,
    last_error_override: Option<String>,
}

impl FakeShell {
    fn new(files: &[(&'static str, &str)]) -> Self {
        let uploads = files.iter().map(|(path, text)| Upload { path: path.to_string(), size: text.len() });
        Self {
            batch: FileBatch::new(Uploads(uploads.collect())),
            files: files.iter().map(|&(path, text)| (path, text.into())).collect(),
            gaia_uses_pictures: false,
            log: Vec::new(),
            bytes_read: 0,
            last_text: String::new(),
            last_error_override: None,
        }
    }

    fn run(&mut self) -> BatchResult {
        self.log.clear();
        let mut step = self.batch.next_step(Reply::default());
        let mut last_read = "";
        loop {
            let mut reply = Reply::default();
            match step {
                Step::Read { file, length } => {
                    let (path, text) = &self.files[file.0];
                    let bytes = &text.as_bytes()[..length.min(text.len())];
                    last_read = path;
                    self.bytes_read += bytes.len();
                    reply.bytes = (text != UNREADABLE).then_some(bytes);
                }
                Step::Open { game, name, text, error_override } => {
                    assert_eq!(last_read.rsplit('/').next(), Some(name.as_str()));
                    self.log.push(format!("open {last_read} in {game}"));
                    reply.accepted_by = (text != FAULTY_WORLD && error_override.is_none()).then_some(game);
                    self.last_text = text;
                    self.last_error_override = error_override;
                }
                Step::OfferPictures(pictures) => {
                    let paths: Vec<_> = pictures.iter().map(|file| self.files[file.0].0).collect();
                    self.log.push(format!("offer [{}]", paths.join(", ")));
                    reply.accepted_by = self.gaia_uses_pictures.then_some("gaia");
                }
                Step::Restore { name, text } => {
                    self.log.push(format!("restore {name}"));
                    self.last_text = text;
                }
                Step::Refuse(Refusal { subject, reason }) => {
                    let Subject::File(name) = subject else { panic!("a refusal names its file") };
                    self.log.push(format!("refuse {name}: {reason}"));
                }
                Step::ShowError(message) => self.log.push(message.into()),
                Step::Finish(result) => return result,
            }
            step = self.batch.next_step(reply);
        }
    }

    fn choose(&mut self, path: &str) -> BatchResult {
        self.batch.choose(FileIndex(self.files.iter().position(|file| file.0 == path).unwrap()));
        self.run()
    }
}

fn log_of(files: &[(&'static str, &str)]) -> Vec<String> {
    let mut shell = FakeShell::new(files);
    shell.run();
    shell.log
}

/// The menu's paths, with a `*` after that of the open document.
fn menu_of(result: &BatchResult) -> Vec<String> {
    let choices = result.menu.iter().flat_map(|menu| &menu.choices);
    choices.map(|choice| format!("{}{}", choice.path, if choice.is_open { "*" } else { "" })).collect()
}

#[test]
fn a_single_file_opens_in_its_game_as_plain_text_and_has_no_menu() {
    let mut shell = FakeShell::new(&[("anything", "\u{feff}obstacle o 0 0\r\n")]);
    let result = shell.run();
    assert_eq!(shell.log, ["open anything in gaia", "offer []"]);
    assert_eq!(shell.last_text, SMALL_WORLD);
    assert_eq!(result.game.as_deref(), Some("gaia"));
    assert!(result.menu.is_none());
}

#[test]
fn a_file_of_no_known_format_is_tried_with_an_error_override() {
    let mut shell = FakeShell::new(&[("diary", "Dear diary")]);
    assert_eq!(shell.run().game, None);
    assert_eq!(shell.log, ["open diary in catan"]);
    assert!(shell.last_error_override.unwrap().starts_with("line 1: this doesn't begin"));
}

#[test]
fn each_of_several_files_is_opened_or_refused_and_those_that_opened_make_the_menu() {
    let mut shell = FakeShell::new(&[
        ("a.pdf", "%PDF-1.4"),
        ("b.sav", ""),
        ("c.sav", SMALL_WORLD),
        ("d.sav", UNREADABLE),
        ("e.sav", FAULTY_WORLD),
        ("board.in", LAYOUT),
    ]);
    let result = shell.run();
    let expected = [
        "refuse b.sav: this file is empty",
        "open c.sav in gaia",
        "refuse d.sav: the browser couldn't read it",
        "open e.sav in gaia",
        "open board.in in catan",
        "refuse a.pdf: this is a PDF, not plain text",
        "offer []",
    ];
    assert_eq!(shell.log, expected);
    assert_eq!(result.game.as_deref(), Some("catan"));
    assert_eq!(menu_of(&result), ["c.sav", "board.in*"]);
    assert_eq!(result.menu.unwrap().label, "2 files to choose from");
}

#[test]
fn a_file_that_its_head_rules_out_is_not_read_whole() {
    let mut shell = FakeShell::new(&[("book", &format!("%PDF{}", " ".repeat(2 * HEAD_BYTES)))]);
    shell.run();
    assert_eq!(shell.bytes_read, HEAD_BYTES);
}

#[test]
fn binary_data_beyond_the_head_is_refused() {
    let text = format!("{SMALL_WORLD}{}\0", " ".repeat(HEAD_BYTES));
    let log = log_of(&[("a.sav", &text)]);
    assert!(log.len() == 1 && log[0].starts_with("refuse a.sav: line 2: there is binary data"), "{log:?}");
}

#[test]
fn companions_that_were_picked_all_open_but_a_choice_from_the_menu_gets_only_those_of_its_game() {
    let mut shell =
        FakeShell::new(&[("my imagelist", IMAGELIST), ("deal", DEAL), ("a.in", LAYOUT), ("a.sav", SMALL_WORLD)]);
    assert_eq!(menu_of(&shell.run()), ["a.in", "a.sav*"]);
    assert_eq!(
        shell.log,
        ["open a.in in catan", "open a.sav in gaia", "open deal in catan", "open my imagelist in gaia", "offer []"]
    );
    let result = shell.choose("a.in");
    assert_eq!(shell.log, ["open a.in in catan", "open deal in catan", "offer []"]);
    assert_eq!(result.game.as_deref(), Some("catan"));
    assert!(result.menu.is_none());
}

#[test]
fn a_companion_without_a_document_adds_to_what_is_open() {
    assert_eq!(log_of(&[("imagelist", IMAGELIST), ("a.gif", PICTURE)]), ["open imagelist in gaia", "offer [a.gif]"]);
    assert_eq!(log_of(&[("p/imagelist", IMAGELIST)]), ["open p/imagelist in gaia", "offer []"]);
}

#[test]
fn what_came_with_a_file_that_failed_is_not_opened() {
    let files = [("a.sav", FAULTY_WORLD), ("imagelist", IMAGELIST), ("a.gif", PICTURE)];
    assert_eq!(log_of(&files), ["open a.sav in gaia"]);
    assert_eq!(log_of(&[("imagelist", ""), ("a.gif", PICTURE)]), ["refuse imagelist: this file is empty"]);
}

#[test]
fn a_folder_opens_the_fullest_document_of_the_likeliest_game_and_offers_the_rest() {
    let mut shell = FakeShell::new(&[
        ("p/board.in", &project_file("assets/catan_layout.in")),
        ("p/README", "Run it with java."),
        ("p/gaia.sav", SMALL_WORLD),
        ("p/locked.sav", UNREADABLE),
        ("p/final", LARGE_WORLD),
    ]);
    let result = shell.run();
    assert_eq!(shell.log, ["open p/final in gaia", "offer []"]);
    assert_eq!(menu_of(&result), ["p/final*", "p/gaia.sav", "p/board.in"]);
}

#[test]
fn a_folders_likeliest_file_is_refused_with_its_fault_though_another_opens() {
    assert_eq!(
        log_of(&[("p/gaia.sav", ""), ("p/old.sav", SMALL_WORLD)]),
        ["refuse gaia.sav: this file is empty", "open p/old.sav in gaia", "offer []"]
    );
}

#[test]
fn if_a_folders_fullest_document_fails_the_menu_still_offers_the_others() {
    let mut shell = FakeShell::new(&[("p/a.sav", SMALL_WORLD), ("p/b.sav", FAULTY_WORLD)]);
    let result = shell.run();
    assert_eq!(result.game, None);
    assert_eq!(menu_of(&result), ["p/b.sav", "p/a.sav"]);
    assert_eq!(shell.choose("p/a.sav").game.as_deref(), Some("gaia"));
    assert_eq!(shell.choose("p/b.sav").game, None);
}

#[test]
fn a_folders_document_gets_the_nearest_companion_of_its_game_and_the_pictures_nearest_to_that() {
    let mut shell = FakeShell::new(&[
        ("p/one/gaia.sav", SMALL_WORLD),
        ("p/one/imagelist", IMAGELIST),
        ("p/one/images/a.gif", PICTURE),
        ("p/one2/gaia.sav", LARGE_WORLD),
        ("p/one2/deal", DEAL),
        ("p/one2/imagelist", IMAGELIST),
        ("p/one2/images/a.gif", PICTURE),
    ]);
    shell.run();
    let offer = "offer [p/one2/images/a.gif, p/one/images/a.gif]";
    assert_eq!(shell.log, ["open p/one2/gaia.sav in gaia", "open p/one2/imagelist in gaia", offer]);
    shell.choose("p/one/gaia.sav");
    let offer = "offer [p/one/images/a.gif, p/one2/images/a.gif]";
    assert_eq!(shell.log, ["open p/one/gaia.sav in gaia", "open p/one/imagelist in gaia", offer]);
}

#[test]
fn pictures_go_to_a_game_that_uses_them() {
    let mut shell = FakeShell::new(&[("a.gif", PICTURE)]);
    shell.gaia_uses_pictures = true;
    assert_eq!(shell.run().game.as_deref(), Some("gaia"));
    assert_eq!(shell.log, ["offer [a.gif]"]);
}

#[test]
fn a_lone_picture_that_no_game_uses_is_refused_as_one_or_opens_if_it_is_text() {
    assert_eq!(log_of(&[("a.gif", PICTURE)]), ["offer [a.gif]", "refuse a.gif: this is a picture, not plain text"]);
    assert_eq!(log_of(&[("a.gif", SMALL_WORLD)]), ["offer [a.gif]", "open a.gif in gaia"]);
}

#[test]
fn a_batch_with_nothing_to_open_says_so() {
    assert_eq!(log_of(&[("a.gif", PICTURE), ("b.gif", PICTURE)]), ["offer [a.gif, b.gif]", NOTHING_TO_OPEN]);
    assert_eq!(log_of(&[("p/a.gif", PICTURE)]), ["offer [p/a.gif]", NOTHING_TO_OPEN]);
    assert_eq!(log_of(&[("p/LICENSE", "Version 2, June 1991")]), ["offer []", NOTHING_TO_OPEN]);
    assert_eq!(log_of(&[]), ["offer []", NOTHING_TO_OPEN]);
}

#[test]
fn a_backup_is_restored_with_its_text_unchanged_but_only_by_itself() {
    let backup = project_file("tests/fixtures/backup-v1.json").replace("pond.sav", "Ada’s “pond”");
    let mut shell = FakeShell::new(&[("backup.json", &backup)]);
    assert_eq!(shell.run().game, None);
    assert_eq!(shell.log, ["restore backup.json"]);
    assert_eq!(shell.last_text, backup);
    assert_eq!(
        log_of(&[("backup.json", &backup), ("a.sav", SMALL_WORLD)]),
        ["open a.sav in gaia", "refuse backup.json: a backup has to be opened by itself", "offer []"]
    );
}

#[test]
fn a_choice_drops_the_steps_that_an_interrupted_attempt_left() {
    let mut shell = FakeShell::new(&[("a.sav", SMALL_WORLD), ("b.sav", LARGE_WORLD)]);
    shell.run();
    shell.batch.choose(FileIndex(0));
    shell.batch.next_step(Reply::default());
    shell.choose("b.sav");
    assert_eq!(shell.log, ["open b.sav in gaia", "offer []"]);
}
