//! Profile photos, each asked for once.

use std::rc::Rc;

use copilot_host::{Host, session, view};
use fluent_controls::Avatar;
use kudos_m365::M365Directory;
use leptos::prelude::*;

use crate::Session;

#[derive(Clone, Copy)]
pub(crate) struct Photos {
    host: Host,
    cache: StoredValue<Cache, LocalStorage>,
}

struct Cache {
    /// `None` for demo data, and once Graph has refused us.
    directory: Option<Rc<M365Directory>>,
    /// Each sign-in name with its photo's address, which is empty while there is none.
    asked: Vec<(String, ArcRwSignal<String>)>,
}

impl Photos {
    pub fn new(host: Host, directory: Option<Rc<M365Directory>>) -> Self {
        Self { host, cache: StoredValue::new_local(Cache { directory, asked: Vec::new() }) }
    }

    fn of(self, sign_in_name: &str) -> ArcRwSignal<String> {
        let cache = &mut *self.cache.write_value();
        if let Some((_, photo)) = cache.asked.iter().find(|(name, _)| name == sign_in_name) {
            return photo.clone();
        }
        let photo = ArcRwSignal::<String>::default();
        cache.asked.push((sign_in_name.into(), photo.clone()));
        // Every card is a new frame, so a miss is remembered where the next card can see it.
        let miss = format!("kudos-wall no photo {sign_in_name}");
        let url = cache.directory.as_ref().and_then(|directory| directory.photo_url(sign_in_name));
        if let (Some(url), None) = (url, session::get(&miss)) {
            let photo = photo.clone();
            self.host.spawn(async move {
                match self.host.graph_image(&url).await {
                    Ok(answer) if answer.status == 200 => photo.set(answer.text),
                    Ok(answer) if answer.status == 404 => session::set(&miss, "1"),
                    Ok(answer) if !matches!(answer.status, 401 | 403) => {}
                    _ => _ = self.cache.try_update_value(|cache| cache.directory = None),
                }
            });
        }
        photo
    }
}

/// A person's photo, or their initials.
pub fn portrait(session: Session, name: &str, sign_in_name: &str, size: u32) -> AnyView {
    let (name, photo) = (name.to_owned(), session.photos.of(sign_in_name));
    view! { <Avatar name photo=move || photo.get() size /> }
}
