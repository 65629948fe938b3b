//! Where a page's instructions put each glyph.

use std::collections::HashMap;
use std::rc::Rc;

use hayro_syntax::content::UntypedIter;
use hayro_syntax::object::{Array, Dict, Name, Object};
use hayro_syntax::page::{Page, Resources};

use super::font::Font;

/// Forms may draw forms, and a damaged one may draw itself.
const MAX_DEPTH: usize = 8;

/// The rendering mode of the words that a scanner guesses at. A wrong guess would look like an edit.
const INVISIBLE: f64 = 3.0;

/// A glyph, in points. `x` runs along its line and `y` down from there, however the page is turned.
pub struct Glyph {
    pub text: String,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub size: f64,
}

/// `[a, b, c, d, e, f]`, as PDF writes it.
#[derive(Clone, Copy)]
struct Matrix([f64; 6]);

impl Default for Matrix {
    fn default() -> Self {
        Self::shift(0.0, 0.0)
    }
}

impl Matrix {
    fn shift(x: f64, y: f64) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, x, y])
    }

    fn then(self, next: Self) -> Self {
        let ([a, b, c, d, e, f], [g, h, i, j, k, l]) = (self.0, next.0);
        Self([a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + l])
    }
}

/// The part of the graphics state that places text.
#[derive(Clone, Default)]
struct State {
    to_page: Matrix,
    /// From the next glyph's place, and from the start of its line.
    text: Matrix,
    line: Matrix,
    font: Option<Rc<Font>>,
    size: f64,
    leading: f64,
    char_spacing: f64,
    word_spacing: f64,
    /// The horizontal scale, less 1.
    stretch: f64,
    is_invisible: bool,
}

impl State {
    fn start_line(&mut self, line: Matrix) {
        (self.line, self.text) = (line, line);
    }

    fn next_line(&mut self, x: f64, y: f64) {
        self.start_line(Matrix::shift(x, y).then(self.line));
    }

    fn advance(&mut self, by: f64) {
        self.text = Matrix::shift(by * (1.0 + self.stretch), 0.0).then(self.text);
    }

    /// Follows an instruction whose operands are all numbers.
    fn set(&mut self, operator: &[u8], numbers: &[f64]) {
        match (operator, numbers) {
            (b"cm", &[a, b, c, d, e, f]) => self.to_page = Matrix([a, b, c, d, e, f]).then(self.to_page),
            (b"Tm", &[a, b, c, d, e, f]) => self.start_line(Matrix([a, b, c, d, e, f])),
            (b"BT", _) => self.start_line(Matrix::default()),
            (b"Td", &[x, y]) => self.next_line(x, y),
            (b"TD", &[x, y]) => {
                self.leading = -y;
                self.next_line(x, y);
            }
            (b"T*", _) => self.next_line(0.0, -self.leading),
            (b"TL", &[leading]) => self.leading = leading,
            (b"Tc", &[spacing]) => self.char_spacing = spacing,
            (b"Tw", &[spacing]) => self.word_spacing = spacing,
            (b"Tz", &[percent]) => self.stretch = percent / 100.0 - 1.0,
            (b"Tr", &[mode]) => self.is_invisible = mode == INVISIBLE,
            _ => {}
        }
    }

    /// The next glyph, unless it is unseen or aslant, as a watermark is.
    fn place(&self, text: String, width: f64) -> Option<Glyph> {
        let font = Matrix([self.size * (1.0 + self.stretch), 0.0, 0.0, self.size, 0.0, 0.0]);
        let [a, b, .., e, f] = font.then(self.text).then(self.to_page).0;
        let size = a.hypot(b);
        let (cos, sin) = (a / size, b / size);
        let is_level = (cos * sin).abs() < 0.05 && (e + f).is_finite();
        let glyph = Glyph { text, x: e * cos + f * sin, y: e * sin - f * cos, width: width * size, size };
        (is_level && !self.is_invisible).then_some(glyph)
    }
}

/// Goes through the pages of one file.
#[derive(Default)]
pub struct Painter {
    pub has_pictures: bool,
    /// By the bytes of their dictionaries.
    fonts: HashMap<Vec<u8>, Rc<Font>>,
    glyphs: Vec<Glyph>,
}

impl Painter {
    /// The page's glyphs, in the order in which they are drawn.
    pub fn paint(&mut self, page: &Page) -> Vec<Glyph> {
        self.run(page.operations(), page.resources(), State::default(), 0);
        std::mem::take(&mut self.glyphs)
    }

    fn run(&mut self, mut instructions: UntypedIter, resources: &Resources, mut state: State, depth: usize) {
        let mut saved = Vec::new();
        while let Some(instruction) = instructions.next() {
            let operands: Vec<&Object> = instruction.operands().collect();
            let numbers: Vec<f64> = operands.iter().filter_map(|operand| number(operand)).collect();
            match (&**instruction.operator, &operands[..]) {
                (b"q", _) => saved.push(state.clone()),
                (b"Q", _) => state = saved.pop().unwrap_or(state),
                (b"Tf", [Object::Name(name), Object::Number(size)]) => {
                    (state.font, state.size) = (resources.get_font(name).map(|font| self.font(&font)), size.as_f64());
                }
                (b"Tj" | b"TJ", [shown]) => self.show(shown, &mut state),
                (b"'" | b"\"", [.., shown]) => {
                    if let [word, char] = numbers[..] {
                        (state.word_spacing, state.char_spacing) = (word, char);
                    }
                    state.set(b"T*", &[]);
                    self.show(shown, &mut state);
                }
                (b"Do", [Object::Name(name)]) if depth < MAX_DEPTH => self.draw(name, resources, &state, depth),
                (b"BI", _) => self.has_pictures = true,
                (operator, _) => state.set(operator, &numbers),
            }
        }
    }

    fn font(&mut self, font: &Dict) -> Rc<Font> {
        self.fonts.entry(font.data().to_vec()).or_insert_with(|| Rc::new(Font::new(font))).clone()
    }

    /// Draws a picture, or a form: a piece of a page with instructions of its own.
    fn draw(&mut self, name: &Name, resources: &Resources, state: &State, depth: usize) {
        let Some(object) = resources.get_x_object(name) else { return };
        let details = object.dict();
        if details.get::<Name>("Subtype").is_some_and(|kind| kind.as_str() == "Image") {
            self.has_pictures = true;
        } else if let Ok(instructions) = object.decoded() {
            let mut state = state.clone();
            state.set(b"cm", &Vec::from_iter(details.get::<Array>("Matrix").iter().flat_map(Array::iter::<f64>)));
            let own = details.get::<Dict>("Resources").map(Resources::new);
            self.run(UntypedIter::new(&instructions), own.as_ref().unwrap_or(resources), state, depth + 1);
        }
    }

    /// Shows a string, or a list of strings and the thousandths of an em to step back between them.
    fn show(&mut self, shown: &Object, state: &mut State) {
        match (shown, state.font.clone()) {
            (Object::Array(parts), _) => parts.iter::<Object>().for_each(|part| self.show(&part, state)),
            (Object::Number(step), _) => state.advance(-step.as_f64() / 1000.0 * state.size),
            (Object::String(string), Some(font)) => {
                for bytes in string.as_bytes().chunks(font.code_bytes) {
                    let code = bytes.iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
                    self.glyphs.extend(state.place(font.text(code), font.width(code)));
                    let spacing = state.char_spacing + if bytes == b" " { state.word_spacing } else { 0.0 };
                    state.advance(font.width(code) * state.size + spacing);
                }
            }
            _ => {}
        }
    }
}

fn number(object: &Object) -> Option<f64> {
    if let Object::Number(number) = object { Some(number.as_f64()) } else { None }
}
