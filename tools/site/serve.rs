//! The server behind `make run`: one folder, on the loopback address, never cached.

use std::fs;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("jpg") => "image/jpeg",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

pub fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("can't serve on port {port} ({error}); try `make run PORT=8081`"))?;
    println!("Quad Arcade is at http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let url = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let path = Path::new(if url.is_empty() { "index.html" } else { url });
        let inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        let mut response = match inside.then(|| fs::read(site.join(path))) {
            Some(Ok(bytes)) => Response::from_data(bytes),
            _ => Response::from_string("Not found").with_status_code(404),
        };
        for (name, value) in [("Content-Type", content_type(path)), ("Cache-Control", "no-store")] {
            response.add_header(Header::from_bytes(name, value).map_err(|()| anyhow!("bad header {name}"))?);
        }
        // A browser that hangs up is no reason to stop serving.
        request.respond(response).ok();
    }
    Ok(())
}
