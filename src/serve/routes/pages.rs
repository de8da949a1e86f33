//! The rooms' page, and the site. Every address in them is relative, so that a proxy can serve them
//! under any path.

use std::path::Path as FolderPath;
use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Redirect};
use axum::routing::get;
use tower_http::services::ServeDir;

use crate::page_files;
use crate::serve::Server;

/// The page is the same for every code, so it tells nobody whether a guess is right.
pub fn of_rooms() -> Router<Arc<Server>> {
    let page = get(async || page_files::serve("room.html"));
    Router::new()
        .route("/rooms", get(async || Redirect::temporary("rooms/")))
        .route("/rooms/", page.clone())
        .route("/rooms/{code}", page)
        .route("/rooms/page/{*file}", get(file_of_page))
}

/// The page is about a hundred small files. A browser may keep them for a while, so that a reload in
/// the middle of a race costs little time.
async fn file_of_page(Path(name): Path<String>) -> impl IntoResponse {
    ([(header::CACHE_CONTROL, "max-age=1800")], page_files::serve(&name))
}

/// Adds the `site` at the root. With no site, the root leads to the rooms.
pub fn with_front_page(
    router: Router<Arc<Server>>,
    site: Option<&FolderPath>,
) -> Router<Arc<Server>> {
    match site {
        Some(folder) => router.fallback_service(ServeDir::new(folder)),
        None => router.route("/", get(async || Redirect::temporary("rooms/"))),
    }
}
