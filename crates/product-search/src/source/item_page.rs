//! Links to a list's items.

use url::Url;

/// The page that shows one item of the list at `list_url`, which may be one of the list's views.
pub fn item_page(list_url: &Url, id: &str) -> String {
    let mut page = list_url.clone();
    if list_url.path().to_ascii_lowercase().ends_with(".aspx")
        && let Ok(mut path) = page.path_segments_mut()
    {
        path.pop();
    }
    let mut page = crate::http::under(&page, ["DispForm.aspx"]);
    page.set_fragment(None);
    page.query_pairs_mut().clear().append_pair("ID", id);
    page.into()
}
