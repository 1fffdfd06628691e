//! Groups files by their names alone, so that most of a large folder is never read.

use super::detectors::DETECTORS;
use super::uploads::{FileIndex, Upload, Uploads};
use crate::engine::detector::is_picture;

/// At most this many of a folder's files with a usual name are read, and as many again without one.
const MOST_FILES_READ: usize = 300;

#[derive(Default)]
pub(super) struct FileGroups {
    /// Files that open by themselves, such as worlds and layouts, in the order in which to open them.
    /// For a folder, only the files with a usual name, the likeliest first.
    pub documents: Vec<FileIndex>,
    /// A folder's files without a usual name. Only their content can tell documents from notes and licences.
    pub possible_documents: Vec<FileIndex>,
    pub companions: Vec<Companion>,
    pub pictures: Vec<FileIndex>,
}

/// A file that adds to a document, such as Gaia's `imagelist` or Catan's `deal`.
pub(super) struct Companion {
    pub game: &'static str,
    pub file: FileIndex,
}

pub(super) fn group(uploads: &Uploads) -> FileGroups {
    let is_folder = uploads.has_folder();
    let mut groups = FileGroups::default();
    let mut files: Vec<_> = uploads.indices().collect();
    groups.pictures.extend(files.extract_if(.., |file| is_picture(&uploads[*file].path)));
    if is_folder {
        // A browser lists a folder's files in no particular order.
        files.sort_by_key(|&file| &uploads[file].path);
    }
    // A file with a usual name opens first, because the others may refer to it.
    files.sort_by_cached_key(|&file| (usual_name_rank(&uploads[file]).is_none(), uploads[file].path.len()));

    for (game, detector) in &DETECTORS {
        let Some(companion_name) = detector.companion else { continue };
        let companions = files.extract_if(.., |file| is_companion(&uploads[*file], companion_name, is_folder));
        groups.companions.extend(companions.map(|file| Companion { game, file }));
    }
    if is_folder {
        let unusual = files.extract_if(.., |file| usual_name_rank(&uploads[*file]).is_none());
        groups.possible_documents = unusual.filter(|&file| may_be_data(&uploads[file])).collect();
        groups.possible_documents.truncate(MOST_FILES_READ);
        files.sort_by_cached_key(|&file| usual_name_rank(&uploads[file]));
        files.truncate(MOST_FILES_READ);
    }
    groups.documents = files;
    groups
}

/// Where the file's name stands among all games' usual names. The likeliest has rank 0.
fn usual_name_rank(upload: &Upload) -> Option<usize> {
    let name = upload.name().to_ascii_lowercase();
    let mut patterns = DETECTORS.iter().rev().flat_map(|(_, detector)| detector.usual_names);
    patterns.position(|pattern| match pattern.strip_prefix('*') {
        Some(ending) => name.ends_with(ending),
        None => name == *pattern,
    })
}

/// A folder needs the exact name, or `Dealer.java` would count. A file that the user picked needs only to contain it.
fn is_companion(upload: &Upload, companion_name: &str, is_folder: bool) -> bool {
    let name = upload.name().to_ascii_lowercase();
    if is_folder { name.trim_end_matches(".txt") == companion_name } else { name.contains(companion_name) }
}

/// A project's folder is mostly source code and hidden files. Its data has no extension, or `.txt`.
fn may_be_data(upload: &Upload) -> bool {
    let has_extension = upload.name().to_ascii_lowercase().trim_end_matches(".txt").contains('.');
    let is_hidden = upload.path.contains("/.");
    !has_extension && !is_hidden
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files_to_read<'a>(paths: &[&'a str]) -> Vec<&'a str> {
        let groups = group(&Uploads(paths.iter().map(|&path| Upload { path: path.into(), size: 0 }).collect()));
        let companions = groups.companions.iter().map(|companion| companion.file);
        let files = groups.documents.into_iter().chain(groups.possible_documents).chain(companions);
        files.map(|file| paths[file.0]).collect()
    }

    #[test]
    fn a_companion_comes_after_its_document_and_a_folder_gives_its_likeliest_data() {
        assert_eq!(files_to_read(&["deal", "a.PNG", "catan_layout.in"]), ["catan_layout.in", "deal"]);
        let project = ["p/Main.java", "p/old/gaia.sav", "p/imagelist", "p/x.sav", "p/Gaia.sav", "p/a.in", "p/a.bmp"];
        assert_eq!(files_to_read(&project), ["p/Gaia.sav", "p/old/gaia.sav", "p/x.sav", "p/a.in", "p/imagelist"]);
        assert_eq!(files_to_read(&["p/Main.java", "p/board.in"]), ["p/board.in"]);
        assert_eq!(files_to_read(&["p/imagelist.txt", "p/a.bmp"]), ["p/imagelist.txt"]);
        assert_eq!(files_to_read(&["p/Main.java", "p/Dealer.java", "p/.git/HEAD"]), [""; 0]);
        assert_eq!(files_to_read(&["p/Castles", "p/a.levels"]), ["p/a.levels", "p/Castles"]);
    }

    #[test]
    fn the_browsers_order_of_a_folder_makes_no_difference() {
        assert_eq!(files_to_read(&["p/w2.sav", "p/w10.sav", "p/w1.sav"]), ["p/w1.sav", "p/w2.sav", "p/w10.sav"]);
    }

    #[test]
    fn only_so_many_of_a_folders_files_are_read() {
        let paths: Vec<_> = (0..1000).flat_map(|number| [format!("p/{number}.sav"), format!("p/{number}")]).collect();
        let paths: Vec<_> = paths.iter().map(String::as_str).collect();
        assert_eq!(files_to_read(&paths).len(), 2 * MOST_FILES_READ);
    }
}
