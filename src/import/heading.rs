//! What the names of columns, and the titles of lists, look like.

use super::table::Row;
use crate::game::{Language, text};

/// What a column's name says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The words.
    Word,
    /// The clues.
    Clue,
    /// Endings and the like, to show beside the words.
    Note,
    /// Text in the language with this code, which may be either words or clues.
    Language(&'static str),
    /// Remarks, which serve as clues if nothing else does.
    Remark,
    /// Numbers, categories and other things that the game has no use for.
    Other,
}

/// The names of each role, as [`plain`] gives them.
const NAMES: [(Role, &str); 17] = [
    (
        Role::Word,
        "word,term,vocabulary,vocab,spelling,spelling word,vocabulary word,vocab word,keyword,\
         key word,key term,secret word,target word,headword,phrase,word or phrase,answer,front,\
         palabra,termino,vocabulario,respuesta,mot,terme,vocabulaire,expression,reponse,recto,\
         wort,worter,begriff,vokabel,vokabeln,wortschatz,antwort,losung,vorderseite,parola,parole,\
         palavra,woord,ord,slowo,słowo,slovo,kelime,слово,λεξη",
    ),
    (
        Role::Clue,
        "clue,hint,meaning,definition,translation,description,explanation,question,back,pista,\
         significado,definicion,definiciones,traduccion,descripcion,pregunta,indice,sens,\
         signification,traduction,verso,hinweis,hinweise,tipp,bedeutung,ubersetzung,erklarung,\
         beschreibung,frage,ruckseite,indizio,significato,definizione,traduzione,dica,traducao,\
         definicao,betekenis,vertaling,ledtrad,znaczenie,napoveda,anlam,ipucu,перевод,подсказка",
    ),
    (Role::Note, "note,ending,plural,nota,terminaison,endung"),
    (
        Role::Remark,
        "notes,comment,remark,example,example sentence,sentence,notas,ejemplo,comentario,exemple,\
         remarque,commentaire,beispiel,beispielsatz,notiz,notizen,kommentar,bemerkung",
    ),
    (
        Role::Other,
        "#,id,no,nr,n,num,number,row,index,numero,nummer,category,topic,theme,level,difficulty,\
         unit,week,lesson,chapter,page,date,tag,type,part of speech,pos,gender,article,\
         pronunciation,categoria,tema,nivel,unidad,semana,fecha,categorie,niveau,unite,semaine,\
         lecon,genre,kategorie,thema,woche,lektion,seite,datum,wortart,artikel",
    ),
    (Role::Language("en"), "english,ingles,anglais,englisch"),
    (
        Role::Language("es"),
        "spanish,espanol,castellano,espagnol,spanisch",
    ),
    (Role::Language("fr"), "french,frances,francais,franzosisch"),
    (Role::Language("de"), "german,aleman,allemand,deutsch"),
    (Role::Language("it"), "italian,italiano,italien,italienisch"),
    (
        Role::Language("pt"),
        "portuguese,portugues,portugais,portugiesisch",
    ),
    (
        Role::Language("sv"),
        "swedish,svenska,sueco,suedois,schwedisch",
    ),
    (
        Role::Language("pl"),
        "polish,polski,polaco,polonais,polnisch",
    ),
    (
        Role::Language("cs"),
        "czech,cestina,checo,tcheque,tschechisch",
    ),
    (Role::Language("tr"), "turkish,turkce,turco,turc,turkisch"),
    (Role::Language("ru"), "russian,русскии,ruso,russe,russisch"),
    (
        Role::Language("el"),
        "greek,ελληνικα,griego,grec,griechisch",
    ),
];

/// Words that make a title with a number: "Week 12".
const SECTIONS: &str = "week,unit,lesson,chapter,list,year,grade,class,module,semana,unidad,\
    leccion,tema,lista,semaine,unite,lecon,chapitre,liste,woche,lektion,kapitel,klasse";

/// Words that make a title with any others: "Spelling words".
const LISTS: &str = "vocabulary,vocab,spellings,wordlist,word list,spelling words,spelling list,\
    sight words,vocabulario,vocabulaire,vokabeln,wortschatz,wortliste,lernworter";

/// The longest text, in bytes, that may be a name or a title.
const LONGEST: usize = 120;

/// What a column with this name holds: "Meaning", "Word (es)", "French word".
pub fn role(name: &str) -> Option<Role> {
    let whole = plain(name);
    let unbracketed = || named(&plain(name.split_once('(')?.0));
    let with_language = || {
        let (first, second) = whole.split_once(' ')?;
        match (named(first)?, named(second)?) {
            (Role::Language(_), role) | (role, Role::Language(_)) => Some(role),
            (Role::Word, Role::Word) => Some(Role::Word),
            (Role::Word | Role::Clue, Role::Other) => Some(Role::Other),
            _ => None,
        }
    };
    named(&whole).or_else(unbracketed).or_else(with_language)
}

/// The language that a column's name mentions, by name or by a code in brackets.
pub fn language(name: &str) -> Option<&'static str> {
    let by_code = || Language::known_code(name.split_once('(')?.1.strip_suffix(')')?);
    let by_name = |word| match named(word)? {
        Role::Language(code) => Some(code),
        _ => None,
    };
    plain(name).split(' ').find_map(by_name).or_else(by_code)
}

/// The header of an exported list, which also carries its language.
pub fn exported(language: &str) -> [String; 3] {
    let code = Language::known_code(language).unwrap_or("en");
    [format!("Word ({code})"), "Clue".into(), "Note".into()]
}

/// Whether this is the header of an exported list.
pub fn is_exported(header: &Row) -> bool {
    language(header.first()).is_some_and(|code| header.texts().eq(&exported(code)))
}

/// Whether text heads a part of a list: "Unit 3: food", or "# Animals".
pub fn is_section(text: &str) -> bool {
    let numbered = || {
        let plain = plain(text);
        let mut pairs = plain.split(' ').zip(plain.split(' ').skip(1));
        pairs.any(|(word, next)| next.starts_with(char::is_numeric) && is_among(word, SECTIONS))
    };
    text.starts_with("# ")
        || text.starts_with("## ")
        || text.contains(char::is_numeric) && numbered()
}

/// Whether text reads as the title of a list.
pub fn is_title(text: &str) -> bool {
    let plain = plain(text);
    let names_a_list = plain.contains(' ') && LISTS.split(',').any(|name| plain.contains(name));
    names_a_list || text.starts_with('#') || text.ends_with(':') || is_section(text)
}

/// The role with exactly this plain name, or its plural.
fn named(name: &str) -> Option<Role> {
    let find = |name| NAMES.iter().find(|(_, names)| is_among(name, names));
    let (role, _) = find(name).or_else(|| find(name.strip_suffix('s')?))?;
    Some(*role)
}

/// Whether a name is one of some that commas part.
fn is_among(name: &str, names: &str) -> bool {
    names.split(',').any(|known| known == name)
}

/// Short text in lower case, without accents or punctuation. Long text gives nothing.
fn plain(text: &str) -> String {
    if text.len() > LONGEST {
        return String::new();
    }
    let lower = text::tidy(text).to_lowercase();
    let words = lower.split(|c: char| !(text::is_letter(c) || c.is_ascii_digit() || c == '#'));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().map(text::unaccented).collect()
}
