//! Assembles the static site. All but its three entry files goes into a folder named after a hash of the
//! content, so that no cache can mix two releases.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::join;
use crate::minify::minified;

/// What the page fetches. The other assets are compiled into the modules.
const SHIPPED: [&str; 5] = ["pkg", "www", "assets/icon.svg", "assets/pictures", "assets/worlds"];
/// These keep their addresses from one release to the next. The page is first.
const ENTRIES: [&str; 3] = ["index.html", "manifest.webmanifest", "sw.js"];

fn read_tree(root: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(root).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && entry.path().extension().is_none_or(|extension| extension != "ts") {
            files.push((entry.path().to_string_lossy().replace('\\', "/"), fs::read(entry.path())?));
        }
    }
    Ok(files)
}

fn move_to_end(files: &mut Vec<(String, Vec<u8>)>, from: &str, into: &str) -> Result<()> {
    let place_of = |wanted: &str| files.iter().position(|(path, _)| path == wanted).context(wanted.to_owned());
    let (from, into) = (place_of(from)?, place_of(into)?);
    let bytes = std::mem::take(&mut files[from].1);
    files[into].1.extend(bytes);
    files.remove(from);
    Ok(())
}

/// Moves each panel's other stylesheets, in the order of their names, into the `panel.css` that the shell fetches.
fn join_panels_styles(files: &mut Vec<(String, Vec<u8>)>) -> Result<()> {
    let is_part =
        |path: &String| path.matches('/').count() > 1 && path.ends_with(".css") && !path.ends_with("/panel.css");
    let parts: Vec<_> = files.iter().map(|(path, _)| path.clone()).filter(is_part).collect();
    for part in parts {
        let (folder, _) = part.rsplit_once('/').context("a panel has a folder")?;
        move_to_end(files, &part, &format!("{folder}/panel.css"))?;
    }
    Ok(())
}

/// Moves the page's later stylesheets into its first, which then compress as one. Returns the page without their links.
fn join_styles(page: &str, files: &mut Vec<(String, Vec<u8>)>) -> Result<String> {
    let mut links = page.lines().filter_map(|line| {
        let path = line.strip_prefix("<link rel=\"stylesheet\" href=\"")?.strip_suffix("\">")?;
        Some((line, path))
    });
    let (_, first) = links.next().context("the page has no stylesheet")?;
    let mut page = page.to_owned();
    for (link, path) in links {
        move_to_end(files, path, first)?;
        page = page.replace(&format!("{link}\n"), "");
    }
    Ok(page)
}

/// `address` is where the site will be, or empty. Some services fetch a link's preview only by its whole address.
pub fn assemble(out: &Path, address: &str) -> Result<()> {
    let mut files = Vec::new();
    for root in SHIPPED {
        files.extend(read_tree(root.as_ref())?);
    }
    join::shell_scripts(&mut files)?;
    for (path, bytes) in &mut files {
        *bytes = minified(path, std::mem::take(bytes)).with_context(|| path.clone())?;
    }
    let mut entries = ENTRIES.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    entries[0] = join_styles(&entries[0], &mut files)?;
    join_panels_styles(&mut files)?;
    let mut hasher = DefaultHasher::new();
    (&files, &entries).hash(&mut hasher);
    let release = format!("r{:010x}", hasher.finish() >> 24);

    if out.exists() {
        fs::remove_dir_all(out)?;
    }
    let mut paths = Vec::new();
    for (path, bytes) in &files {
        let path = format!("{release}/{path}");
        let file = out.join(&path);
        fs::create_dir_all(file.parent().unwrap_or(out))?;
        fs::write(file, bytes)?;
        paths.push(path);
    }

    let address = if address.is_empty() { String::new() } else { format!("{}/", address.trim_end_matches('/')) };
    for (name, text) in ENTRIES.iter().zip(entries) {
        let text = text
            .replace("\"www/", &format!("\"{release}/www/"))
            .replace("\"assets/", &format!("\"{release}/assets/"))
            .replace("og:image\" content=\"", &format!("og:image\" content=\"{address}"))
            .replace("</head>", &format!("<meta name=\"release\" content=\"{release}\">\n</head>"))
            .replace("@RELEASE@", &release)
            .replace("@FILES@", &paths.join(" "));
        fs::write(out.join(name), text)?;
    }
    Ok(())
}
