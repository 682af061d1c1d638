//! What the search knows of a language: its word forms, and the words that people put around their point.

use std::borrow::Cow;

use frostem::{Algorithm, Stemmer};

use super::words::is_ampersand;

/// In each language: its grammar, the words of asking, and those that describe every row alike.
/// They are written as `words` folds them. None negates, and none is a common acronym, as `IT` is.
const ENGLISH: &str = "a an the and or of for to in into on at by from with about as that this \
    these those there is are am be do does did have has can could would should what which who how \
    where i me my we our you your any anything some something all please show find list give \
    get got tell like need want looking sell sells offer offers provide buy made related relating regarding \
    product products service services offering offerings solution solutions item items";
const FRENCH: &str = "le la les l un une des de d du et ou a au aux en pour par avec sur dans qui \
    que qu quel quelle quels quelles est ce sont je j nous vous nos vos avons avez cherche vendons \
    vendez proposons proposez produit produits service services offre offres solution solutions";
const GERMAN: &str = "der die das den dem des ein eine einen einem einer und oder fur von zu zum \
    zur mit im in an auf uber ist sind gibt es was welche welcher welches ich wir sie unsere haben \
    etwas alle bitte zeige suche brauche verkaufen bieten produkt produkte leistung leistungen \
    dienstleistung dienstleistungen angebot angebote losung losungen";
const SPANISH: &str = "el la los las un una unos unas de del y o a al en para por con sobre que \
    cual cuales es son hay algo algun alguna tenemos tienen busco necesito vendemos venden \
    ofrecemos producto productos servicio servicios oferta ofertas solucion soluciones";

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum Language {
    #[default]
    English,
    French,
    German,
    Spanish,
}

impl Language {
    /// What `battery` and `batteries` share.
    pub(super) fn stem(self, word: &str) -> Cow<'_, str> {
        let algorithm = match self {
            Self::English => Algorithm::English,
            Self::French => Algorithm::French,
            Self::German => Algorithm::German,
            Self::Spanish => Algorithm::Spanish,
        };
        Stemmer::new(algorithm).stem(word)
    }

    /// Whether a product can match without `word`.
    pub(super) fn is_filler(self, word: &str) -> bool {
        let fillers = match self {
            Self::English => ENGLISH,
            Self::French => FRENCH,
            Self::German => GERMAN,
            Self::Spanish => SPANISH,
        };
        is_ampersand(word) || fillers.split(' ').any(|filler| filler == word)
    }

    /// Whether this filler, before another word, is part of a name. In French it is as often none.
    pub fn can_start_a_name(self, word: &str) -> bool {
        matches!((self, word), (Self::English, "product" | "service" | "solution" | "item"))
    }
}
