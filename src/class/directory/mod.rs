//! Whom the name of a file or a folder points to.

mod candidates;
mod pieces;

use std::collections::HashMap;
use std::ops::Range;

pub use self::candidates::Candidates;
use self::candidates::Students;
use self::pieces::{NamePiece, pieces, spaced, spans};
pub use self::pieces::{g_numbers, is_filler};
use super::roster::Student;
use super::spelling::{respellings, spelled_out, squash, words};
use super::system::System;
use crate::seed::StudentId;
use crate::text::is_digits;

/// A way to refer to a student.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    Number(u32),
    Ending(u32),
    Account(System, u64),
    /// Its words, with spaces between: `jdoe_2` is not `jdoe2`.
    Login(String),
    /// All of its words run together, starting at any of them.
    Name(String),
    /// Without middle names.
    ShortName(String),
    NamePart(String),
}

/// The roster, indexed by every key.
pub struct Directory<'a> {
    students: &'a [Student],
    index: HashMap<Key, Students>,
}

impl<'a> Directory<'a> {
    pub fn new(students: &'a [Student]) -> Self {
        let (mut index, mut respelled) = (HashMap::<Key, Students>::new(), HashMap::<Key, Students>::new());
        for (number, student) in students.iter().enumerate() {
            let mut keys = name_keys(&student.name);
            keys.extend(student.id.iter().flat_map(|id| [Key::Number(id.number()), Key::Ending(id.number() % 10_000)]));
            keys.extend(System::ALL.iter().filter_map(|&it| Some(Key::Account(it, student.account_in(it)?))));
            keys.extend(student.logins.iter().map(|login| Key::Login(words(login).join(" "))));
            for key in keys {
                index.entry(key).or_default().insert(number);
            }
            for key in respellings(&student.name).iter().flat_map(|name| name_keys(name)) {
                respelled.entry(key).or_default().insert(number);
            }
        }
        // `mueller` means Müller only if nobody is called Mueller.
        respelled.extend(index);
        Self { students, index: respelled }
    }

    pub fn student(&self, at: usize) -> &'a Student {
        &self.students[at]
    }

    pub fn by_account(&self, system: System, number: u64) -> Option<Candidates> {
        self.get(Key::Account(system, number)).map(Candidates::from)
    }

    pub fn by_id(&self, id: StudentId) -> Option<Candidates> {
        self.get(Key::Number(id.number())).map(Candidates::from)
    }

    /// By a username or an address. Some schools use the G number for it.
    pub fn by_login(&self, login: &str) -> Option<Candidates> {
        let login = login.split('@').next().filter(|login| !login.is_empty())?;
        let id = || if login.len() >= 7 { login.parse().ok() } else { None };
        self.get(Key::Login(words(login).join(" "))).map(Candidates::from).or_else(|| self.by_id(id()?))
    }

    /// By the whole name of an account, which may have middle names that the roster lacks.
    pub fn by_name(&self, name: &str) -> Candidates {
        let whole = |name: &str| Some(self.fit(name)).filter(|fit| fit.doubt.is_none() && !fit.students.is_empty());
        let outer = || match &name.split_whitespace().collect::<Vec<_>>()[..] {
            [first, _, .., last] => whole(&format!("{first} {last}")),
            _ => None,
        };
        let in_part = || Some(Candidates { doubt: Some("the first and last of the account's names"), ..outer()? });
        whole(name).or_else(in_part).unwrap_or_default()
    }

    /// Whether `label` may be this student's name run together, were it a former or a preferred one.
    pub fn may_be_called(&self, at: usize, label: &str) -> bool {
        let (name, label) = (&self.students[at].name, squash(label));
        let parts: Vec<String> = respellings(name).iter().chain([name]).flat_map(|name| words(name)).collect();
        let is_at_an_end = |part: &String| part.len() > 1 && (label.starts_with(part) || label.ends_with(part));
        // Canvas may leave nothing of a name in another script.
        parts.is_empty() || label.is_empty() || parts.iter().any(is_at_an_end)
    }

    /// Whether a folder is one student's. A number among other words is no sign of that: systems number their exports.
    pub fn is_named_after_one(&self, folder: &str) -> bool {
        let (numbers, rest): (Vec<String>, _) =
            words(folder).into_iter().partition(|it| is_digits(it) && it.len() >= 7);
        let is_export = !numbers.is_empty() && !rest.is_empty() && g_numbers(folder).is_empty();
        self.fit(&if is_export { rest.join(" ") } else { folder.to_owned() }).certain().is_some()
    }

    /// Looks for G numbers, logins and names in whole words, so that Ann Lee is not found in `anna_leeds`.
    pub fn fit(&self, name: &str) -> Candidates {
        let fit = self.fit_as_spelled(name);
        let respelled = || spelled_out(name).map(|name| self.fit_as_spelled(&name));
        match fit.certain().is_none().then(respelled).flatten() {
            Some(other) if fit.students.is_empty() || (fit.doubt.is_some() && other.certain().is_some()) => other,
            _ => fit,
        }
    }

    fn get(&self, key: Key) -> Option<&Students> {
        self.index.get(&key)
    }

    fn fit_as_spelled(&self, name: &str) -> Candidates {
        let pieces = pieces(name);
        let mut hits: Vec<(Range<usize>, &Students, bool)> = Vec::new();
        let mut stranger = None;
        for span in spans(pieces.len()) {
            let run = &pieces[span.clone()];
            let text: String = run.iter().map(|piece| piece.text.as_str()).collect();
            let looks_like_id = text.starts_with('g') || (run.len() == 1 && text.len() >= 7);
            let id = if looks_like_id { text.parse::<StudentId>().ok() } else { None };
            let by_id = id.and_then(|id| self.get(Key::Number(id.number())));
            if by_id.is_none() && text.starts_with('g') {
                stranger = stranger.or(id);
            }
            let in_words = run[0].starts_word && pieces.get(span.end).is_none_or(|next| next.starts_word);
            let by_login = if in_words { self.get(Key::Login(spaced(run))) } else { None };
            let by_name = self.get(Key::Name(text.clone())).or_else(|| self.get(Key::ShortName(text.clone())));
            hits.extend(by_id.map(|students| (span.clone(), students, true)));
            if !is_filler(&text) {
                hits.extend(by_login.into_iter().chain(by_name).map(|students| (span.clone(), students, false)));
            }
        }
        // `ann_lee_smith` means Ann Lee-Smith, not Ann Lee as well.
        let is_inside = |a: &Range<usize>, b: &Range<usize>| a != b && b.start <= a.start && a.end <= b.end;
        let outermost = hits.iter().filter(|(span, ..)| !hits.iter().any(|(other, ..)| is_inside(span, other)));
        let fit =
            outermost.map(|&(_, students, _)| Candidates::from(students)).fold(Candidates::default(), Candidates::and);
        if fit.students.is_empty() {
            return Candidates { stranger, ..self.partial_fit(&pieces) };
        }
        let is_explained = |(at, piece): (usize, &NamePiece)| {
            is_filler(&piece.text) || is_digits(&piece.text) || hits.iter().any(|(span, ..)| span.contains(&at))
        };
        let is_certain = hits.iter().any(|&(_, _, by_id)| by_id) || pieces.iter().enumerate().all(is_explained);
        Candidates { stranger, doubt: (!is_certain).then_some("part of its name"), ..fit }
    }

    /// A surname alone or the last four digits count only where the name says nothing else.
    fn partial_fit(&self, pieces: &[NamePiece]) -> Candidates {
        let telling = pieces.iter().map(|piece| piece.text.as_str()).filter(|text| !is_filler(text));
        let (numbers, words): (Vec<&str>, Vec<&str>) = telling.partition(|text| is_digits(text));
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
        students.map(|students| Candidates { doubt: Some(doubt), ..students.into() }).unwrap_or_default()
    }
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
