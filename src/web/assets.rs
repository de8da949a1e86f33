//! The page's files, built into the binary. A request can name these and nothing else.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

macro_rules! embed {
    ($($name:literal,)*) => { &[$(($name, include_str!(concat!("../../web/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embed![
    "index.html",
    "icon.svg",
    "css/board.css",
    "css/page.css",
    "css/theme.css",
    "js/api.js",
    "js/board.js",
    "js/campaign.js",
    "js/connection.js",
    "js/dom.js",
    "js/form.js",
    "js/game.js",
    "js/input.js",
    "js/main.js",
    "js/menu.js",
    "js/review.js",
    "js/statistics.js",
];

pub fn serve(name: &str) -> Response {
    let Some(&(name, content)) = FILES.iter().find(|file| file.0 == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], content).into_response()
}
