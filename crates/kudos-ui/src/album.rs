//! Large photos of just the people who are wanted now, for a screen that is never reloaded.

use copilot_host::{Host, Image};
use fluent_controls::Avatar;
use kudos_core::kudos::Member;
use kudos_m365::site::Site;
use leptos::prelude::*;
use ui_kit::view;

#[derive(Clone, Copy, Default)]
pub struct Album {
    /// By sign-in name. `None` for somebody who has no photo.
    photos: StoredValue<Vec<(String, Option<Image>)>>,
    /// A signal remembers every view that has read it, so each change has a trigger of its own.
    next_change: StoredValue<ArcTrigger>,
    /// The size of SharePoint's grey figure, which is how it is told from a photo.
    no_photo_bytes: StoredValue<Option<u32>>,
}

impl Album {
    /// Lets go of everybody else's. A photo that fails to load is asked for at the next call.
    pub async fn hold(self, host: Host, site: &Site, sign_in_names: &[String]) -> Option<()> {
        self.photos.write_value().retain(|(name, _)| sign_in_names.contains(name));
        self.notify();
        let fetch = async |name: &str| host.sharepoint_image(&site.photo_url(name, true)).await;
        for name in sign_in_names {
            if self.photos.read_value().iter().any(|(held, _)| held == name) {
                continue;
            }
            if self.no_photo_bytes.get_value().is_none() {
                self.no_photo_bytes.set_value(Some(fetch("").await?.bytes));
            }
            let Some(image) = fetch(name).await else { continue };
            let is_photo = Some(image.bytes) != self.no_photo_bytes.get_value();
            self.photos.write_value().push((name.clone(), is_photo.then_some(image)));
            self.notify();
        }
        Some(())
    }

    fn notify(self) {
        let change = std::mem::take(&mut *self.next_change.write_value());
        change.notify();
    }

    pub(crate) fn portrait(self, person: &Member, size: u32) -> AnyView {
        let (name, wanted) = (person.name.clone(), person.sign_in_name().to_owned());
        let photo = move || {
            self.next_change.read_value().track();
            let photos = self.photos.read_value();
            let image = photos
                .iter()
                .find(|(name, _)| *name == wanted)
                .and_then(|(_, image)| image.as_ref());
            image.map(|image| image.url.clone()).unwrap_or_default()
        };
        view! { <Avatar name photo size /> }
    }
}
