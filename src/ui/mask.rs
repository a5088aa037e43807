//! A word as letters on drawn lines.

use crate::Board;
use crate::game::Face;
use crate::text::{labels, moves};
use yew::prelude::*;

use super::controls::{tag, text};

/// The most tiles that stay readable on one line of a 320 px screen.
const LINE: usize = 24;

/// One tile: its class, and what is on it.
type Tile = (&'static str, Option<char>);

/// What a mask shows. Until the round is over, the hidden letters are not in it.
#[derive(Properties, PartialEq)]
pub struct Props {
    tiles: Vec<Tile>,
    name: String,
    lang: &'static str,
}

impl Props {
    /// A board's tiles. Once its round is over, the blanks show what was missed.
    pub fn of(board: &Board, lang: &'static str, over: bool) -> Self {
        let secret = board.secret();
        let tile = |(face, letter)| match face {
            Face::Blank if over => ("tile missed", Some(letter)),
            Face::Blank => ("tile", None),
            Face::Letter(c) => ("tile found", Some(c)),
            Face::Given(c) => ("tile given", Some(c)),
        };
        let spoken = if over {
            secret.clone()
        } else {
            moves::spoken_mask(board)
        };
        Self {
            tiles: board.faces().zip(secret.chars()).map(tile).collect(),
            name: format!("{}: {spoken}", labels::SECRET_WORD),
            lang,
        }
    }
}

/// The tiles, which wrap at spaces first, then shrink, and only then break inside a word.
pub struct Mask;

impl Component for Mask {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { tiles, name, lang } = context.props();
        let (mut runs, mut longest, mut place) = (Vec::new(), 0, 0);
        for word in tiles
            .split(|(_, shown)| *shown == Some(' '))
            .filter(|word| !word.is_empty())
        {
            let pieces = word.len().div_ceil(LINE);
            for (number, piece) in word.chunks(word.len().div_ceil(pieces)).enumerate() {
                let goes_on = number + 1 < pieces;
                longest = longest.max(piece.len() + usize::from(pieces > 1));
                runs.push(run(piece, place, goes_on));
                place += piece.len();
            }
        }
        let style = format!("--longest:{longest};--tiles:{}", tiles.len());
        html! {
            <div class="mask" role="img" aria-label={name.clone()} {style}>
                <div class="runs" lang={*lang} translate="no">{ for runs }</div>
            </div>
        }
    }
}

/// Tiles that stay on one line, from this place in the word, with a mark if the word goes on below.
fn run(tiles: &[Tile], from: usize, goes_on: bool) -> Html {
    let tile = |((class, shown), place): (&Tile, usize)| {
        let letter = shown.map(|letter| text("b", "", &letter.to_string()));
        html! { <span class={*class} style={format!("--place:{place}")}>{ letter }</span> }
    };
    let mut tiles: Vec<Html> = tiles.iter().zip(from..).map(tile).collect();
    tiles.extend(goes_on.then(|| text("span", "tile given break", labels::WORD_GOES_ON)));
    tag("span", "run", tiles)
}
