//! Whom the name of a file or a folder points to.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use nqueens::StudentId;

use crate::class::roster::Student;
use crate::class::words::{cased_words, is_number, words};

/// Words of a file's name that say nothing of its owner.
const FILLER: &str = "output out result results run final late copy v hw homework lab project proj assignment p cs \
                      n nqueens queens nqueen queen main typescript script assignsubmission file \
                      txt text log c h zip tar gz tgz html md csv pdf docx rtf";

/// The most pieces that one name or login is looked for in.
const LONGEST: usize = 12;

/// Indices into the roster.
pub type Students = BTreeSet<usize>;

/// The students that a name may mean.
#[derive(Clone, Debug, Default)]
pub struct Fit {
    /// Empty if it names nobody on the roster.
    pub students: Students,
    /// Whether it names different students, rather than fitting each of them.
    pub conflict: bool,
    /// Why it might mean somebody who is not on the roster.
    pub doubt: Option<&'static str>,
    /// A G number in it that is not on the roster.
    pub stranger: Option<StudentId>,
}

impl Fit {
    /// The one student meant, beyond doubt.
    pub fn certain(&self) -> Option<usize> {
        self.students.first().copied().filter(|_| self.students.len() == 1 && self.doubt.is_none())
    }

    /// What two clues say together.
    pub fn and(self, other: Self) -> Self {
        let stranger = self.stranger.or(other.stranger);
        if self.students.is_empty() || other.students.is_empty() {
            return Self { stranger, ..if self.students.is_empty() { other } else { self } };
        }
        let both = &self.students & &other.students;
        let conflict = self.conflict || other.conflict || both.is_empty();
        let students = if conflict { &self.students | &other.students } else { both };
        Self { students, conflict, doubt: self.doubt.and(other.doubt), stranger }
    }
}

impl From<&Students> for Fit {
    fn from(students: &Students) -> Self {
        Self { students: students.clone(), ..Self::default() }
    }
}

/// A way to refer to a student.
#[derive(PartialEq, Eq, Hash)]
pub enum Key {
    Number(u32),
    Ending(u32),
    CanvasUser(u64),
    /// Its words, with spaces between: `jdoe_2` is not `jdoe2`.
    Login(String),
    /// All of its words run together, starting at any of them.
    Name(String),
    /// Without middle names.
    ShortName(String),
    NamePart(String),
}

/// The roster, indexed by every key.
pub struct Directory(HashMap<Key, Students>);

impl Directory {
    pub fn new(students: &[Student]) -> Self {
        let mut index: HashMap<Key, Students> = HashMap::new();
        for (number, student) in students.iter().enumerate() {
            let mut keys = name_keys(&student.name);
            keys.extend(student.id.iter().flat_map(|id| [Key::Number(id.number()), Key::Ending(id.seed())]));
            keys.extend(student.canvas_user.map(Key::CanvasUser));
            keys.extend(student.logins.iter().map(|login| Key::Login(words(login).join(" "))));
            for key in keys {
                index.entry(key).or_default().insert(number);
            }
        }
        Self(index)
    }

    pub fn get(&self, key: Key) -> Option<&Students> {
        self.0.get(&key)
    }

    /// Looks for G numbers, logins and names in whole words, so that Ann Lee is not found in `anna_leeds`.
    pub fn fit(&self, name: &str) -> Fit {
        let pieces = pieces(name);
        let mut hits: Vec<(Range<usize>, &Students, bool)> = Vec::new();
        let mut stranger = None;
        for span in spans(pieces.len()) {
            let run = &pieces[span.clone()];
            let text: String = run.iter().map(|piece| piece.text.as_str()).collect();
            let id =
                text.parse::<StudentId>().ok().filter(|_| text.starts_with('g') || (run.len() == 1 && text.len() >= 7));
            let by_id = id.and_then(|id| self.get(Key::Number(id.number())));
            if by_id.is_none() && text.starts_with('g') {
                stranger = stranger.or(id);
            }
            let in_words = run[0].starts_word && pieces.get(span.end).is_none_or(|next| next.starts_word);
            let by_login = self.get(Key::Login(spaced(run))).filter(|_| in_words);
            let by_name = self.get(Key::Name(text.clone())).or_else(|| self.get(Key::ShortName(text.clone())));
            hits.extend(by_id.map(|students| (span.clone(), students, true)));
            if !is_filler(&text) {
                hits.extend(by_login.into_iter().chain(by_name).map(|students| (span.clone(), students, false)));
            }
        }
        // `ann_lee_smith` means Ann Lee-Smith, not Ann Lee as well.
        let is_inside = |a: &Range<usize>, b: &Range<usize>| a != b && b.start <= a.start && a.end <= b.end;
        let outermost = hits.iter().filter(|(span, ..)| !hits.iter().any(|(other, ..)| is_inside(span, other)));
        let fit = outermost.map(|&(_, students, _)| Fit::from(students)).fold(Fit::default(), Fit::and);
        if fit.students.is_empty() {
            return Fit { stranger, ..self.partial_fit(&pieces) };
        }
        let is_explained = |(at, piece): (usize, &Piece)| {
            is_filler(&piece.text) || is_number(&piece.text) || hits.iter().any(|(span, ..)| span.contains(&at))
        };
        let is_certain = hits.iter().any(|&(_, _, by_id)| by_id) || pieces.iter().enumerate().all(is_explained);
        Fit { stranger, doubt: (!is_certain).then_some("part of its name"), ..fit }
    }

    /// A surname alone or the last four digits count only where the name says nothing else.
    fn partial_fit(&self, pieces: &[Piece]) -> Fit {
        let telling = pieces.iter().map(|piece| piece.text.as_str()).filter(|text| !is_filler(text));
        let (numbers, words): (Vec<&str>, Vec<&str>) = telling.partition(|text| is_number(text));
        // Beside a name, three digits are a course or a section.
        let text: String = numbers
            .into_iter()
            .filter(|number| number.len() > 2 + usize::from(!words.is_empty()))
            .chain(words.clone())
            .collect();
        let (students, doubt) = match text.parse() {
            Ok(number) if text.len() == 4 => (self.get(Key::Ending(number)), "the last digits of the ID"),
            Ok(number) => (self.get(Key::Number(number)), "the last digits of the ID"),
            Err(_) => (self.get(Key::NamePart(text)), "part of the student's name"),
        };
        students.map(|students| Fit { doubt: Some(doubt), ..students.into() }).unwrap_or_default()
    }
}

/// The G numbers written out in a path.
pub fn g_numbers(path: &str) -> Vec<StudentId> {
    let is_g_number = |pair: &&[Piece]| pair[0].text == "g" && pair[1].text.len() == 8;
    pieces(path).windows(2).filter(is_g_number).filter_map(|pair| pair[1].text.parse().ok()).collect()
}

fn name_keys(name: &str) -> Vec<Key> {
    let (given, family) = match name.split_once(',') {
        Some((family, given)) => (words(given), words(family)),
        None => {
            let mut given = words(name);
            let family = given.split_off(given.len().min(1));
            (given, family)
        }
    };
    let all = [given.as_slice(), &family].concat();
    let mut keys: Vec<Key> = (0..all.len()).map(|at| Key::Name(all[at..].concat() + &all[..at].concat())).collect();
    // Without a comma there is no telling where the surname starts.
    let surnames = (0..family.len()).flat_map(|at| [family[at..].concat(), family[at].clone()]);
    for surname in surnames.filter(|surname| surname.len() > 1) {
        let first = given.first().into_iter();
        keys.extend(
            first.flat_map(|first| [format!("{first}{surname}"), format!("{surname}{first}")]).map(Key::ShortName),
        );
        keys.push(Key::NamePart(surname));
    }
    keys.extend(given.into_iter().filter(|word| word.len() > 1).map(Key::NamePart));
    keys
}

/// A word, or the part of one up to a change of case or between letters and digits.
struct Piece {
    text: String,
    starts_word: bool,
}

fn pieces(name: &str) -> Vec<Piece> {
    let joined = |a: &u8, b: &u8| {
        a.is_ascii_digit() == b.is_ascii_digit() && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    };
    let piece = |(at, bytes): (usize, &[u8])| Piece {
        text: String::from_utf8_lossy(bytes).to_ascii_lowercase(),
        starts_word: at == 0,
    };
    cased_words(name).iter().flat_map(|word| word.as_bytes().chunk_by(joined).enumerate().map(piece)).collect()
}

fn spans(pieces: usize) -> impl Iterator<Item = Range<usize>> {
    (0..pieces).flat_map(move |start| (start + 1..=pieces.min(start + LONGEST)).map(move |end| start..end))
}

fn spaced(run: &[Piece]) -> String {
    let text: String = run.iter().flat_map(|piece| [if piece.starts_word { " " } else { "" }, &piece.text]).collect();
    text.trim_start().to_owned()
}

fn is_filler(word: &str) -> bool {
    FILLER.split(' ').any(|filler| filler == word)
}
