//! What can be saved of damaged settings.

use kudos_core::programme::{Boards, CompanyValue, Settings};
use kudos_core::store::StoreResult;
use serde_json::{Deserializer, Value};

use super::catalogue::SettingsRow;
use crate::settings;
use crate::site::Site;

/// The last version that could be read, and over it whatever the damaged text still says.
#[derive(Default)]
pub(super) struct Remains {
    pub time_zone: Option<String>,
    boards: Option<Boards>,
    values: Vec<CompanyValue>,
}

impl Remains {
    pub async fn of(site: &Site, damaged: &SettingsRow) -> StoreResult<Self> {
        let versions = damaged.versions(site).await?;
        let last_good = versions.iter().find_map(|stored| settings::read(stored).ok());
        Ok(Self::read(&damaged.stored, last_good))
    }

    /// `starting`, with all that was saved. The owners may have turned the boards off, so where
    /// that choice is lost they are off.
    pub fn restore(&self, starting: Settings) -> Settings {
        let values = if self.values.is_empty() { &starting.values } else { &self.values }.clone();
        Settings { boards: self.boards.unwrap_or(Boards::Off), values, ..starting }
    }

    fn read(damaged: &str, last_good: Option<Settings>) -> Self {
        let field = |name: &str| {
            let (_, rest) = damaged.split_once(&format!("\"{name}\""))?;
            leading_json(rest.trim_start().strip_prefix(':')?)
        };
        let objects =
            damaged.match_indices('{').filter_map(|(start, _)| leading_json(&damaged[start..]));
        let readable: Vec<_> =
            objects.filter_map(|object| settings::company_value(&object)).collect();

        let mut values = last_good.as_ref().map(|good| good.values.clone()).unwrap_or_default();
        for value in readable {
            match values.iter_mut().find(|known| known.key == value.key) {
                Some(known) => *known = value,
                None => values.push(value),
            }
        }
        let time_zone = field("timeZone").and_then(|zone| zone.as_str().map(str::to_owned));
        let boards = field("boards").as_ref().and_then(settings::boards);
        Self {
            boards: boards.or(last_good.as_ref().map(|good| good.boards)),
            time_zone: time_zone.or(last_good.map(|good| good.time_zone)),
            values,
        }
    }
}

/// The JSON value that `text` starts with, whatever follows it.
fn leading_json(text: &str) -> Option<Value> {
    Deserializer::from_str(text).into_iter().next()?.ok()
}
