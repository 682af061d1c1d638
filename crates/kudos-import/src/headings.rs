//! The words that say what a column or a row is, in our export's languages and as people put it.

use serde::{Deserialize, Serialize};

use crate::digest::compact;

/// What a column can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Field {
    Date,
    Giver,
    GiverEmail,
    Recipient,
    RecipientEmail,
    Message,
    Value,
    Team,
    GiverTeam,
    /// Where it isn't with the date.
    Time,
    Sort,
    Id,
    /// The `Id` of the kudos that the row is on, or shares a card with.
    Parent,
}

/// What a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Kudos,
    TeamKudos,
    Thanks,
    Reply,
}

/// In [`compact`] form, the likeliest first.
const HEADINGS: [(Field, &str); 10] = [
    (
        Field::Date,
        "date datum fecha created createdat createdon createddate datecreated dategiven datesent \
         givenon senton sentat datetime timestamp when day erstellt erstelltam cree creele creado",
    ),
    (
        Field::Giver,
        "from giver sender givenby sentby nominator nominatedby recognizedby recognisedby von \
         absender de expediteur remitente author autor auteur createdby",
    ),
    (
        Field::Recipient,
        "to recipient receiver givento sentto nominee an empfanger a destinataire para \
         destinatario employee",
    ),
    (
        Field::Message,
        "message nachricht mensaje reason text texte texto comment kommentar commentaire \
         comentario note description body",
    ),
    (
        Field::Value,
        "value wert valeur valor companyvalue corevalue kudostype category kategorie categorie \
         categoria badge hashtag tag",
    ),
    (Field::Team, "team equipe equipo department abteilung service departement departamento dept"),
    (Field::Time, "time uhrzeit zeit heure hora"),
    (Field::Sort, "type kind art tipo"),
    (Field::Id, "id"),
    (Field::Parent, "inreplyto antwortauf enreponsea enrespuestaa parentid parent"),
];

/// What may stand before or after a person's heading, and which of their columns that makes it.
const DETAILS: [(&str, [Field; 2]); 3] = [
    (
        "emailaddress emailadresse email mail correoelectronico correo courriel upn",
        [Field::GiverEmail, Field::RecipientEmail],
    ),
    ("fullname displayname name nom nombre", [Field::Giver, Field::Recipient]),
    ("team department abteilung equipe equipo", [Field::GiverTeam, Field::Team]),
];

const SORTS: [(Sort, &str); 4] = [
    (Sort::Kudos, "kudos"),
    (Sort::TeamKudos, "kudostoateam kudosaneinteam kudosauneequipe kudosaunequipo"),
    (Sort::Thanks, "addedthanks angeschlossenerdank merciajoute agradecimientoanadido"),
    (Sort::Reply, "reply antwort reponse respuesta"),
];

/// The field that `heading` names, and how far down the likely names of that field it is.
pub fn recognise(heading: &str) -> Option<(Field, usize)> {
    const LONGEST: usize = 80;
    if heading.len() > LONGEST {
        return None;
    }
    let whole = compact(heading);
    let before_remark = compact(heading.split('(').next().unwrap_or_default());
    listed(&whole).or_else(|| detail_of_a_person(&whole)).or_else(|| listed(&before_remark))
}

/// `word` may be a plural.
fn listed(word: &str) -> Option<(Field, usize)> {
    let is_it = |known: &str| word == known || word.strip_suffix('s') == Some(known);
    HEADINGS.iter().find_map(|(field, known)| Some((*field, known.split(' ').position(is_it)?)))
}

fn detail_of_a_person(heading: &str) -> Option<(Field, usize)> {
    let details =
        DETAILS.iter().flat_map(|(words, of)| words.split(' ').map(move |word| (word, of)));
    details.into_iter().find_map(|(word, [of_giver, of_recipient])| {
        let singular = heading.strip_suffix('s').unwrap_or(heading);
        let person = (heading.strip_suffix(word).or(singular.strip_suffix(word)))
            .or(heading.strip_prefix(word))?;
        let person = ["des", "dela", "del", "du", "de", "of"]
            .iter()
            .find_map(|of| listed(person.strip_prefix(of)?))
            .or_else(|| listed(person));
        match person? {
            (Field::Giver, rank) => Some((*of_giver, rank)),
            (Field::Recipient, rank) => Some((*of_recipient, rank)),
            _ => None,
        }
    })
}

impl Sort {
    pub fn named(cell: &str) -> Option<Self> {
        let word = compact(cell);
        let found = SORTS.iter().find(|(_, known)| known.split(' ').any(|known| known == word));
        found.map(|(sort, _)| *sort)
    }
}
