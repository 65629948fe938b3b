//! Numbers as other countries write them: `12,5`, `1.209,0`, `823'543`.

/// The line with such numbers as C's own locale prints them.
pub(super) fn normalise(line: String) -> String {
    if !line.contains([',', '\'', '_']) {
        return line;
    }
    let is_numeric = |c: char| c.is_ascii_digit() || ",.'_eE+".contains(c);
    // Each piece is a number, if any, and the one character after it.
    let pieces = || {
        line.split_inclusive(|c| !is_numeric(c))
            .map(|piece| piece.split_at(piece.trim_end_matches(|c: char| !c.is_ascii_digit()).len()))
    };
    let fractions =
        || pieces().filter(|(_, after)| !after.contains([')', ']', '}', '>'])).filter_map(|it| fraction(it.0));
    // `0,1 1,3 2,0 3,2` are places on a board, and `8,30` alone is a pair.
    let lower = line.to_lowercase();
    let is_row = pieces().filter(|(number, _)| !number.is_empty()).count() > 3;
    let commas = fractions().any(|digits| digits > 3)
        || (1..=3).contains(&fractions().count())
            && (is_row || ["mean", "avg", "aver"].iter().any(|it| lower.contains(it)));
    let plain = |(number, after): (&str, &str)| {
        let number = if commas && (fraction(number).is_some() || is_grouped(number, '.')) {
            number.replace('.', "").replace(',', ".")
        } else {
            let whole = number.split('.').next().unwrap_or(number);
            ['\'', '_']
                .into_iter()
                .find(|&mark| is_grouped(whole, mark))
                .map_or(number.into(), |mark| number.replace(mark, ""))
        };
        number + after
    };
    pieces().map(plain).collect()
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_grouped(text: &str, mark: char) -> bool {
    text.split_once(mark).is_some_and(|(first, rest)| {
        is_digits(first) && first.len() <= 3 && rest.split(mark).all(|group| is_digits(group) && group.len() == 3)
    })
}

/// How many digits follow a decimal comma. Three would be thousands.
fn fraction(number: &str) -> Option<usize> {
    let mantissa = number.split_once("e+").filter(|(_, exponent)| is_digits(exponent)).map_or(number, |it| it.0);
    let (whole, digits) = mantissa.split_once(',')?;
    (is_digits(digits) && (digits.len() != 3 || mantissa != number) && (is_digits(whole) || is_grouped(whole, '.')))
        .then_some(digits.len())
}
