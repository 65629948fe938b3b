//! Comparing a value with a printed number, at the precision printed.

use crate::outcome::exponential;
use crate::transcript::Number;

/// What `printf` does with a value halfway between two that it can print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    ToEven,
    /// Microsoft's libraries have done both.
    Either,
}

/// Whether `printf`, at this number's precision, prints the value so.
pub fn agrees(number: &Number, value: f64, ties: Ties) -> bool {
    let units_off = (number.value - value).abs() / number.unit;
    number.value == value
        || units_off < 0.500_001
            && (ties == Ties::Either
                || number.text.ends_with(['k', 'K', 'M'])
                || like(number, value).parse() == Ok(number.value))
}

/// Whether the number is how the value begins, as where a program is stopped in the middle of printing it.
pub fn begins(number: &Number, value: f64) -> bool {
    let digits = |text: &str| -> String {
        text.chars().take_while(|c| !"eE".contains(*c)).filter(char::is_ascii_digit).collect()
    };
    let start = digits(&number.text);
    // Whatever the precision was to be, rounding to it gives one of these.
    (0..20).any(|decimals| digits(&exponential(value, decimals)).starts_with(start.trim_start_matches('0')))
}

/// The value in the number's notation and precision.
pub fn like(number: &Number, value: f64) -> String {
    let last_digit = number.unit.log10().round();
    if number.text.contains(['e', 'E']) || last_digit > 0.0 {
        let first_digit = if number.value == 0.0 { 0.0 } else { (number.value.abs().log10() + 1e-12).floor() };
        exponential(value, (first_digit - last_digit).clamp(0.0, 30.0) as usize)
    } else {
        format!("{value:.*}", (-last_digit).clamp(0.0, 30.0) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str, unit: f64) -> Number {
        assert_eq!(Number::read(text).unit, unit);
        Number::read(text)
    }

    #[test]
    fn only_what_printf_would_print_agrees() {
        for (value, unit, right, wrong) in [
            (12.5, 1.0, "12", "13"),
            (13.5, 1.0, "14", "13"),
            (214.3, 0.1, "214.3", "214.4"),
            (214.3, 1e-6, "214.300000", "214.300001"),
            (125.0, 10.0, "1.2e+02", "1.3e+02"),
            (0.7, 0.001, "7.00e-01", "7.01e-01"),
            (996.0, 100.0, "1.0e+03", "1.1e+03"),
        ] {
            assert!(agrees(&number(right, unit), value, Ties::ToEven), "{right}");
            assert!(!agrees(&number(wrong, unit), value, Ties::ToEven), "{wrong}");
        }
        assert!(!agrees(&number("1.0e+03", 100.0), 960.0, Ties::ToEven));
        assert!(!agrees(&number("nan", 1.0), 960.0, Ties::Either));
        assert!(agrees(&number("1.3e+02", 10.0), 125.0, Ties::Either));
    }
}
