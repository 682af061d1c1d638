//! Profile photos, each asked for once.

use copilot_host::storage::TAB;
use copilot_host::{Host, Image};

use kudos_m365::site::Site;
use leptos::prelude::*;

/// The size of SharePoint's grey figure, which is how it is told from a photo.
const NO_PHOTO_BYTES_KEY: &str = "kudos-wall no photo";

/// Each sign-in name with its photo, once there is one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Photos(StoredValue<Vec<(String, Photo)>>);

type Photo = ArcRwSignal<Option<Image>>;

impl Photos {
    /// `site` is `None` for demo data.
    pub fn of(self, host: Host, site: Option<Site>, sign_in_name: &str) -> Photo {
        let asked = &mut *self.0.write_value();
        if let Some((_, photo)) = asked.iter().find(|(name, _)| name == sign_in_name) {
            return photo.clone();
        }
        let photo = Photo::default();
        if let Some(site) = site {
            asked.push((sign_in_name.into(), photo.clone()));
            let (photo, name) = (photo.clone(), sign_in_name.to_owned());
            host.task().run(async move { photo.set(fetch(host, &site, &name).await) });
        }
        photo
    }
}

async fn fetch(host: Host, site: &Site, sign_in_name: &str) -> Option<Image> {
    // Every card is a new frame, so a miss is remembered where the next card can see it.
    let miss = format!("{NO_PHOTO_BYTES_KEY} {sign_in_name}");
    if TAB.get(&miss).is_some() {
        return None;
    }
    let image = host.sharepoint_image(&site.photo_url(sign_in_name, false)).await?;
    let mut no_photo = TAB.get(NO_PHOTO_BYTES_KEY);
    if no_photo.is_none() {
        no_photo = host
            .sharepoint_image(&site.photo_url("", false))
            .await
            .map(|grey| grey.bytes.to_string());
        no_photo.iter().for_each(|bytes| TAB.set(NO_PHOTO_BYTES_KEY, bytes));
    }
    if no_photo == Some(image.bytes.to_string()) {
        TAB.set(&miss, "1");
        return None;
    }
    Some(image)
}
