//! Assembles the static site. All but its three entry files goes into a folder named after a hash of the
//! content, so that no cache can mix two releases.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};
use walkdir::WalkDir;

/// What the page fetches, the largest first so that it is asked for first. The other assets are compiled into the wasm.
const SHIPPED: [&str; 5] = ["pkg/quad_bg.wasm", "pkg/quad.js", "www", "assets/sprites.svg", "assets/icon.svg"];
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

/// Tells the browser of every file at once, in place of one round trip for each level of imports.
fn preload(path: &str) -> Option<String> {
    match path.rsplit('.').next()? {
        "js" => Some(format!("<link rel=\"modulepreload\" href=\"{path}\">\n")),
        "wasm" | "html" => Some(format!("<link rel=\"preload\" as=\"fetch\" crossorigin href=\"{path}\">\n")),
        "svg" if path.ends_with("/sprites.svg") => {
            Some(format!("<link rel=\"preload\" as=\"image\" href=\"{path}\">\n"))
        }
        _ => None,
    }
}

/// Drops indentation and the comments that have lines to themselves. The shell has no string that spans lines.
fn without_comments(source: &str) -> String {
    let mut in_block = false;
    let is_code = |line: &&str| {
        let is_in_comment =
            in_block || (line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len()));
        in_block = is_in_comment && !line.ends_with("*/");
        !(is_in_comment || line.is_empty() || line.starts_with("//"))
    };
    source.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

pub fn assemble(out: &Path) -> Result<()> {
    let mut files = Vec::new();
    for root in SHIPPED {
        files.extend(read_tree(root.as_ref())?);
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
        let is_source = [".js", ".css"].iter().any(|ending| path.ends_with(ending));
        fs::write(file, if is_source { without_comments(str::from_utf8(bytes)?).into_bytes() } else { bytes.clone() })?;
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

/// Fails when the site, gzipped file by file as a host would send it, is larger than `limit` bytes.
pub fn check_size(site: &Path, limit: usize) -> Result<()> {
    let mut total = 0;
    for (_, bytes) in read_tree(site)? {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bytes)?;
        total += gzip.finish()?.len();
    }
    println!("The site is {total} bytes gzipped; the limit is {limit}.");
    ensure!(total <= limit, "the site is too large");
    Ok(())
}
