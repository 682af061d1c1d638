//! The `ListSchema={…}` that opens "Export to CSV with schema". It is JSON, not CSV.

use quick_xml::events::Event;
use serde::Deserialize;

use super::columns::Heading;

/// The display name and the internal name of each column that the schema describes.
#[derive(Default)]
pub struct ExportSchema(Vec<[String; 2]>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Json {
    #[serde(default)]
    schema_xml_list: Vec<String>,
}

impl ExportSchema {
    /// The schema and what follows it, which may start on the same line. A schema that Excel has
    /// cut into cells is no longer JSON, and is left to be passed over like a title.
    pub fn split_from(text: &str) -> Option<(Self, &str)> {
        let text = text.strip_prefix("ListSchema=")?;
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<Json>();
        let fields = values.next()?.ok()?.schema_xml_list;
        let schema = Self(fields.iter().filter_map(|xml| names_of(xml)).collect());
        Some((schema, &text[values.byte_offset()..]))
    }

    /// Both names of the column whose header is either.
    pub fn heading<'a>(&'a self, header: &'a str) -> Heading<'a> {
        let by = |which: usize| self.0.iter().find(|names| names[which] == header);
        match by(0).or_else(|| by(1)) {
            Some([display, internal]) => Heading { display, internal },
            None => Heading { display: header, internal: header },
        }
    }
}

fn names_of(xml: &str) -> Option<[String; 2]> {
    let (Event::Start(field) | Event::Empty(field)) =
        quick_xml::Reader::from_str(xml).read_event().ok()?
    else {
        return None;
    };
    let attribute = |name: &str| {
        let attribute = field.try_get_attribute(name).ok()??;
        Some(attribute.normalized_value(quick_xml::XmlVersion::Implicit1_0).ok()?.into_owned())
    };
    Some([attribute("DisplayName")?, attribute("Name")?])
}
