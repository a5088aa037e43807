//! A word as a row of tiles.

use hangman::text::is_sign;
use hangman::{Board, Cluster, Face};
use play::{Case, Game, Seat};
use yew::prelude::*;

use crate::t;
use crate::table::aloud;
use crate::ui::team;
use crate::wording::{PLACEHOLDER, results};

/// The most tiles that stay readable on one line of a 320 px screen.
const LINE: usize = 24;

/// One tile.
#[derive(Default)]
struct ShownTile {
    class: &'static str,
    /// What is on it.
    text: String,
    /// The place of the team that found it.
    finder: Option<usize>,
    /// If it starts the reading of some characters: how many tiles that has, and they, once they show.
    characters: Option<(usize, String)>,
}

impl ShownTile {
    fn new(class: &'static str, text: impl Into<String>) -> Self {
        Self {
            class,
            text: text.into(),
            ..Self::default()
        }
    }
}

/// About how many plain tiles some are as wide as. Each sign, or further letter, adds a third.
fn width(tiles: &[ShownTile]) -> usize {
    let thirds = |tile: &ShownTile| 2 + tile.text.chars().count().max(1);
    tiles.iter().map(thirds).sum::<usize>().div_ceil(3)
}

/// Shows a character in the case that it was written in.
fn rewrite(cluster: &mut Cluster, written: char) {
    cluster.whole = written;
    if let [Face::Letter(shown) | Face::Given(shown)] = cluster.faces.as_mut_slice() {
        *shown = written;
    }
}

/// Adds what a character shows. While the round is open, seams part Korean syllables.
fn add_tiles(cluster: &Cluster, game: &Game, tiles: &mut Vec<ShownTile>) {
    let over = game.round().is_over();
    let tile = |class, c: char| ShownTile::new(class, String::from(c) + &cluster.signs);
    if over && cluster.faces.contains(&Face::Blank) {
        return tiles.push(tile("tile missed", cluster.whole));
    }
    if cluster.faces.len() > 1 && tiles.last().is_some_and(|last| last.text != " ") && !over {
        tiles.push(ShownTile::new("tile given seam", ""));
    }
    let keys = game.round().alphabet().keys();
    let faces = cluster.shown().into_iter().zip(cluster.tiles);
    tiles.extend(faces.map(|(face, of)| {
        match face {
            Face::Blank if cluster.signs.is_empty() => ShownTile::new("tile", ""),
            Face::Blank => tile("tile", PLACEHOLDER),
            Face::Letter(c) => ShownTile {
                finder: of
                    .key
                    .and_then(|key| game.party().finder(keys[usize::from(key.0)])),
                ..tile("tile found", c)
            },
            Face::Given(c) => tile("tile given", c),
        }
    }));
}

/// A board's tiles. Until its round is over the hidden letters are not among them, and then the blanks show what was missed.
fn tiles(board: &Board, game: &Game) -> Vec<ShownTile> {
    let (alphabet, mut tiles) = (game.round().alphabet(), Vec::new());
    let is_out = board.is_solved() || game.round().is_over();
    if is_out && alphabet.language().script().has_signs() {
        return joined(board);
    }
    let written = alphabet.as_written(board.word().letters());
    let marks = game.setup.pattern().marks(&written);
    let written = written.into_iter().zip(marks).filter(|&(c, _)| !is_sign(c));
    let clusters = board.clusters().into_iter().zip(written);
    for (place, (mut cluster, (written, is_marked))) in clusters.enumerate() {
        if game.setup.teaching.case == Case::Written {
            rewrite(&mut cluster, written);
        }
        let reading = board
            .characters()
            .iter()
            .find(|(places, _)| places.start == place);
        if reading.is_some() && alphabet.code() == "zh" {
            tiles.push(ShownTile::new("", " "));
        }
        add_tiles(&cluster, game, &mut tiles);
        let Some(tile) = tiles.last_mut() else {
            continue;
        };
        tile.characters = reading.map(|(places, characters)| {
            let is_shown = is_out || board.has_spelt(places);
            (
                places.len(),
                if is_shown {
                    characters.clone()
                } else {
                    String::new()
                },
            )
        });
        tile.class = match tile.class {
            "tile found" if is_marked && is_out => "tile found pattern",
            "tile missed" if is_marked && is_out => "tile missed pattern",
            class => class,
        };
    }
    tiles
}

/// A tile for each finished word, since tiles would pull apart letters that join.
fn joined(board: &Board) -> Vec<ShownTile> {
    let class = if board.is_solved() {
        "tile found joined"
    } else {
        "tile missed joined"
    };
    let words = board.word().as_str().split(' ');
    words
        .flat_map(|word| [ShownTile::new(class, word), ShownTile::new("", " ")])
        .collect()
}

/// A board's word, which wraps at spaces first, then shrinks, and only then breaks inside a word.
pub fn mask(board: &Board, game: &Game) -> Html {
    let (tiles, language) = (tiles(board, game), game.round().alphabet().language());
    let spoken = if game.round().is_over() {
        results::secret(board)
    } else {
        aloud::spoken_mask(board)
    };
    let name = t!("labelled", label = t!("secret-word"), text = spoken);
    let has_signs = language.script().has_signs();
    let (mut runs, mut longest, mut place) = (Vec::new(), 0, 0);
    for word in tiles
        .split(|tile| tile.text == " ")
        .filter(|word| !word.is_empty())
    {
        let pieces = width(word).div_ceil(LINE).min(word.len());
        let length = word.len().div_ceil(pieces);
        for (number, piece) in word.chunks(length).enumerate() {
            longest = longest.max(width(piece) + usize::from(pieces > 1));
            runs.push(run(
                piece,
                place,
                (number + 1) * length < word.len(),
                &game.setup.seats,
            ));
            place += piece.len();
        }
    }
    let class = classes!(
        "runs",
        has_signs.then_some("signed"),
        board.word().reading().map(|_| "read")
    );
    html! {
        <div class="mask" role="img" aria-label={name} style={format!("--longest:{longest};--tiles:{}", width(&tiles))}>
            <div {class} lang={language.code} dir={language.direction()} translate="no">{ for runs }</div>
        </div>
    }
}

/// Tiles that stay on one line, from this place in the word, with a mark if the word goes on below.
fn run(tiles: &[ShownTile], from: usize, goes_on: bool, seats: &[Seat]) -> Html {
    html! {
        <span class="run">
            for (tile, place) in tiles.iter().zip(from..) {
                <span class={classes!(tile.class, tile.finder.map(|team| team::colours(seats, team)))} style={format!("--place:{place}")}>
                    if !tile.text.is_empty() {
                        <b>{ &tile.text }</b>
                    }
                    if let Some((span, characters)) = &tile.characters {
                        <i style={format!("--span:{span}")}>{ characters }</i>
                    }
                </span>
            }
            if goes_on {
                <span class="tile given break">{ "↩" }</span>
            }
        </span>
    }
}
