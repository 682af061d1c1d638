use fluent_controls::Avatar;
use leptos::prelude::*;
use ui_kit::view;

use crate::Session;

/// A person's photo, or their initials.
pub fn portrait(session: Session, name: &str, sign_in_name: &str, size: u32) -> AnyView {
    let (name, photo) = (
        name.to_owned(),
        session.photos.of(session.host, untrack(|| session.site()), sign_in_name),
    );
    let photo = move || photo.read().as_ref().map(|image| image.url.clone()).unwrap_or_default();
    view! { <Avatar name photo size /> }
}
