//! The file of pinyin, which is downloaded when a Chinese word first lacks its reading.

use std::rc::Rc;

use words::pinyin::Pinyin;

use super::Editor;
use crate::teacher::context::{Context, Effect};

/// How far its download has got.
#[derive(Debug, Default)]
pub enum Download {
    #[default]
    Unasked,
    Asked,
    Failed,
    Come(Rc<Pinyin>),
}

impl Download {
    pub fn is_awaited(&self) -> bool {
        matches!(self, Self::Asked)
    }

    /// Takes the file, if it came. Says whether someone was left waiting for it.
    pub fn end(&mut self, file: Option<&str>) -> bool {
        match file.and_then(Pinyin::read) {
            Some(pinyin) => *self = Self::Come(pinyin.into()),
            None => return self.give_up(),
        }
        false
    }

    /// Stops waiting. Says whether it was.
    pub fn give_up(&mut self) -> bool {
        let was_awaited = self.is_awaited();
        if was_awaited {
            *self = Self::Failed;
        }
        was_awaited
    }

    /// Lets it be asked for again, unless it has come.
    pub fn retry(&mut self) {
        if !matches!(self, Self::Come(_)) {
            *self = Self::Unasked;
        }
    }

    /// Gives an editor the pinyin, or asks for it, if that is wanted.
    pub fn supply(&mut self, editor: &mut Editor, cx: &mut Context) {
        match self {
            _ if !editor.entries().wants_pinyin => {}
            Self::Come(pinyin) => editor.take_pinyin(pinyin.clone()),
            Self::Unasked => {
                *self = Self::Asked;
                cx.run(Effect::FetchPinyin);
            }
            Self::Asked | Self::Failed => {}
        }
    }
}
