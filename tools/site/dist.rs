//! Assembles the static site. All but its three entry files goes into a folder named after a hash of the
//! content, so that no cache can mix two releases.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::minify::minified;

/// What the page fetches. The other assets are compiled into the modules.
const SHIPPED: [&str; 3] = ["pkg", "www", "assets/icon.svg"];
/// These keep their addresses from one release to the next.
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

/// Tells the browser of all the shell's scripts at once, in place of one round trip for each level of imports.
fn preload(path: &str) -> Option<String> {
    let is_shell = path.ends_with(".js") && Path::new(path).parent()?.ends_with("www");
    is_shell.then(|| format!("<link rel=\"modulepreload\" href=\"{path}\">\n"))
}

pub fn assemble(out: &Path) -> Result<()> {
    let mut files = Vec::new();
    for root in SHIPPED {
        for (path, bytes) in read_tree(root.as_ref())? {
            let shipped = minified(&path, bytes).with_context(|| path.clone())?;
            files.push((path, shipped));
        }
    }
    let entries = ENTRIES.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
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

    let preloads: String = paths.iter().filter_map(|path| preload(path)).collect();
    for (name, text) in ENTRIES.iter().zip(entries) {
        let text = text
            .replace("\"www/", &format!("\"{release}/www/"))
            .replace("\"assets/", &format!("\"{release}/assets/"))
            .replace("</head>", &format!("<meta name=\"release\" content=\"{release}\">\n{preloads}</head>"))
            .replace("@RELEASE@", &release)
            .replace("@FILES@", &paths.join(" "));
        fs::write(out.join(name), text)?;
    }
    Ok(())
}
