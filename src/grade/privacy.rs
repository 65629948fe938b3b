//! Whether a text that is not ours gives away another student.

use std::collections::HashSet;

use crate::class::{Student, words};
use crate::program::{Listing, Tokens, is_word};
use crate::seed::{SeedRule, StudentId};

/// A shorter number is as likely a size or a score as a seed.
const LEAST_SEED_DIGITS: usize = 3;

const WITHHELD: &str = "(A line is left out here, in case its words are personal.)";

/// What tells each student of a class.
pub struct Privacy {
    marks: Vec<Marks>,
    rule: SeedRule,
}

struct Marks {
    /// Any one of these is enough: the ID, the seed, a login.
    words: Vec<String>,
    /// The digits of the whole ID, with the G and without.
    ids: Vec<String>,
    /// One of these proves little, since `Will` and `Max` are words too.
    name: Vec<String>,
}

impl Privacy {
    pub fn new(students: &[Student], rule: SeedRule) -> Self {
        Self { marks: students.iter().map(|student| Marks::of(student, rule)).collect(), rule }
    }

    /// Whether the text holds the name, login, ID or seed of anyone but the reader.
    pub fn is_breached(&self, text: &str, reader: &Student) -> bool {
        self.tells(text, &Marks::of(reader, self.rule), 2, |marks| &marks.words)
    }

    /// The same, where one word of a name is too much: for a text that is no loss, and may hold a file's name.
    pub fn may_be_breached(&self, text: &str, reader: &Student) -> bool {
        self.tells(text, &Marks::of(reader, self.rule), 1, |marks| &marks.words)
    }

    /// The source without the lines that have another student's name or whole ID. Any number in it could be a seed, and
    /// any word a login.
    pub fn without_classmates(&self, listing: &Listing, author: &Student) -> Listing {
        // `long max` is code, though the class may have a Max Long.
        let code = Tokens::new(listing.files.iter().map(|file| file.text.as_str()));
        let identifiers: HashSet<&str> = code.all.iter().map(|token| token.text).filter(|it| is_word(it)).collect();
        let mut own = Marks::of(author, self.rule);
        own.name.extend(identifiers.into_iter().flat_map(words));

        let names_one = |text: &str| self.tells(text, &own, 2, |marks| &marks.ids);
        let mut listing = listing.clone();
        for file in listing.files.iter_mut().filter(|file| names_one(&file.text)) {
            let lines = file.text.lines().map(|line| if names_one(line) { WITHHELD } else { line });
            file.text = Vec::from_iter(lines).join("\n");
        }
        listing
    }

    /// It takes so many words of a name, or any one of those that `telling` gives.
    fn tells(&self, text: &str, own: &Marks, name_words: usize, telling: fn(&Marks) -> &[String]) -> bool {
        // An apostrophe is part of `O'Brien`, and not of `Abara's`.
        let said: HashSet<String> = words(text).into_iter().chain(words(&text.replace(['\'', '’'], " "))).collect();
        self.marks.iter().any(|other| {
            let name: Vec<&String> = other.name.iter().filter(|word| said.contains(*word)).collect();
            let is_named =
                name.len() >= other.name.len().min(name_words) && name.iter().any(|word| !own.name.contains(word));
            is_named || telling(other).iter().any(|word| said.contains(word) && !telling(own).contains(word))
        })
    }
}

impl Marks {
    fn of(student: &Student, rule: SeedRule) -> Self {
        let spellings = |&id: &StudentId| [rule.seed(id).to_string(), rule.literal(id), format!("{:08}", id.number())];
        let mut marks: Vec<String> = student.id.iter().flat_map(spellings).collect();
        marks.retain(|number| number.len() >= LEAST_SEED_DIGITS);
        marks.push(student.id_text().to_lowercase());
        marks.extend(student.logins.iter().cloned());
        let mut name = words(&student.name);
        name.retain(|word| word.len() > 1);
        let ids = student.id.iter().flat_map(|id| [format!("g{:08}", id.number()), format!("{:08}", id.number())]);
        Self { words: marks, ids: ids.collect(), name }
    }
}
